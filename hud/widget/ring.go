package widget

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// ring is the layout of a [Wheel]: evenly round a circle, clockwise from the top.
type ring struct {
	owner *hud.Object
	// These are as they were last arranged.
	items  []*hud.Object
	radius float32 // of the circle through their middles
	band   float32 // the width that they take up across it
}

// bandFor returns the side of a square that holds any of the children, with a gap around it.
func (r *ring) bandFor(children []*hud.Object) (band float32) {
	for _, child := range children {
		size := child.Measure(hud.Unbounded)
		band = max(band, size[0], size[1])
	}
	theme := r.owner.Theme()
	return max(band, theme.ControlHeight) + 2*theme.Gap
}

// Measure is part of [hud.Layout].
func (r *ring) Measure(children []*hud.Object, _ float32) mgl32.Vec2 {
	band := r.bandFor(children)
	radius := band / 2 / float32(math.Sin(math.Pi/float64(max(len(children), 6)))) // neighbours are a band apart
	return mgl32.Vec2{1, 1}.Mul(2*radius + band)
}

// Arrange is part of [hud.Layout].
func (r *ring) Arrange(children []*hud.Object, room sprite.Rect) {
	clear(r.items)
	r.items = append(r.items[:0], children...)
	side := max(min(room.Size()[0], room.Size()[1]), 0)
	r.band = min(max(r.bandFor(children), side/4), side/2)
	r.radius = (side - r.band) / 2
	for place, child := range children {
		middle := room.Center().Add(sprite.Heading(r.angle(float32(place))).Mul(r.radius))
		child.Place(sprite.Centered(middle, child.Measure(hud.Unbounded)), hud.Center)
	}
}

// angle returns the direction of a place, which may lie between two items.
func (r *ring) angle(place float32) float32 {
	return math.Pi/2 - 2*math.Pi*place/float32(len(r.items))
}

// hub returns the radius of the room inside the items.
func (r *ring) hub() float32 { return r.radius - r.band/2 }

// towards returns the item that lies most nearly in a direction, or nil.
func (r *ring) towards(way mgl32.Vec2) (nearest *hud.Object) {
	most := -hud.Unbounded
	for place, item := range r.items {
		if along := way.Dot(sprite.Heading(r.angle(float32(place)))); along > most {
			nearest = item
			most = along
		}
	}
	return nearest
}
