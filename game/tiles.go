package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

// Tiles draws a map with its origin at its actor's position, and makes its
// solid tiles part of the world's collisions. Convex shapes of up to eight
// corners, such as slopes, and circles count as they are; others as their box.
type Tiles struct {
	Map *tilemap.Map
	// Collider stands for the whole map in contacts and hits. Of its settings,
	// only Is, Solid and OneWay count.
	Collider Collider
	// LayersOf, unless it is nil, says what each tile or object is, in place of
	// Collider.Is. It must change nothing, and must ask the world nothing.
	LayersOf func(part *tilemap.Solid) Layers

	elapsed state.Ticks
	solids  []tilemap.Solid
}

// NewTiles returns a map that is solid, and is layer 1.
func NewTiles(m *tilemap.Map) *Tiles { return &Tiles{Map: m, Collider: Collider{Is: 1, Solid: true}} }

// Update lets animated tiles play.
func (t *Tiles) Update(_ *Actor, dt state.Ticks) { t.elapsed += dt }

// Draw is part of [Drawer].
func (t *Tiles) Draw(a *Actor, view *View) {
	if t.Map != nil {
		view.List.Push(sprite.Translate(view.Of(a).Pos))
		t.Map.Draw(view.List, t.elapsed)
		view.List.Pop()
	}
}

// Attach is part of [Attacher].
func (t *Tiles) Attach(a *Actor) {
	if t.Collider.attached {
		t.Collider.actor.Remove(t)
	}
	t.Collider.join(a)
	a.world.space.tiles = append(a.world.space.tiles, t)
}

// Detach is part of [Attacher].
func (t *Tiles) Detach(a *Actor) {
	t.Collider.attached = false
	a.world.space.tiles = slices.DeleteFunc(a.world.space.tiles, func(other *Tiles) bool { return other == t })
}

func (t *Tiles) appendShapes(out []found, area sprite.Rect, layers Layers) []found {
	if t.Map == nil || t.LayersOf == nil && t.Collider.Is&layers == 0 {
		return out
	}
	origin := t.Collider.actor.Pos
	t.solids = t.Map.AppendSolids(t.solids[:0], sprite.Rect{Min: area.Min.Sub(origin), Max: area.Max.Sub(origin)})
	for i := range t.solids {
		if part := &t.solids[i]; t.LayersOf == nil || t.LayersOf(part)&layers != 0 {
			out = append(out, found{&t.Collider, tileShape(part, sprite.Translate(origin)), part})
		}
	}
	return out
}

func tileShape(solid *tilemap.Solid, toWorld sprite.Affine) shape {
	size := solid.Box.Size()
	switch o := solid.Shape; {
	case o == nil:
	case o.Shape == tilemap.Ellipse && o.Size[0] == o.Size[1] && o.Angle == 0 && size[0] == size[1]:
		return circle(toWorld.Apply(solid.Box.Center()), size[0]/2)
	case o.Shape == tilemap.Rectangle:
		corner := mgl32.Vec2{-o.Pivot[0] * o.Size[0], -o.Pivot[1] * o.Size[1]}
		return box(toWorld.Mul(solid.Transform), sprite.Rect{Min: corner, Max: corner.Add(o.Size)})
	case len(o.Points) > 2 && len(o.Points) <= maxCorners && convex(o.Points):
		return polygon(toWorld.Mul(solid.Transform), o.Points)
	}
	return box(toWorld, solid.Box)
}
