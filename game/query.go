package game

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// Hit is where a ray, or a collider that slides, meets a collider.
type Hit struct {
	Collider *Collider
	// Pos is in the world, and Normal is a unit vector that points away from the collider.
	Pos, Normal mgl32.Vec2
	// Part is the tile or object, if the collider is that of a map. Otherwise its Layer is nil.
	Part tilemap.Solid
}

func (h Hit) oneWay() bool { return h.Collider != nil && h.Collider.OneWay || h.Part.OneWay }

// Ray returns the first collider in those layers, solid or not, that a line from
// start to end enters. It passes out of any that it starts in.
func (w *World) Ray(start, end mgl32.Vec2, layers Layers) (hit Hit, found bool) {
	ray := end.Sub(start)
	length := ray.Len()
	if !(length > 0 && length < mgl32.InfPos) {
		return hit, false
	}
	w.refreshBetweenSteps()
	nearest := mgl32.InfPos
	for from, to := range geom.Segments(length) {
		if nearest <= from/length {
			break
		}
		first := start.Add(ray.Mul(from / length))
		last := start.Add(ray.Mul(to / length))
		near := w.space.query(geom.Union(sprite.Rect{Min: first, Max: first}, sprite.Rect{Min: last, Max: last}), kind{layers: layers})
		for i := range near {
			if t, normal, ok := near[i].cast(start, ray); ok && t < nearest {
				hit = near[i].hit(start.Add(ray.Mul(t)), normal)
				found = true
				nearest = t
			}
		}
	}
	return hit, found
}

// AppendInCircle appends the colliders in those layers that overlap a circle, in order of adding.
func (w *World) AppendInCircle(out []*Collider, center mgl32.Vec2, radius float32, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := geom.Circle(center, radius)
	return w.space.appendOverlapping(out, &area, layers, nil)
}

// AppendInBox appends the colliders in those layers that overlap a rectangle, in order of adding.
func (w *World) AppendInBox(out []*Collider, r sprite.Rect, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := geom.Box(sprite.Identity(), r)
	return w.space.appendOverlapping(out, &area, layers, nil)
}

// refreshBetweenSteps is for queries that follow changes made outside any update.
func (w *World) refreshBetweenSteps() {
	if !w.stepping {
		w.space.catchUp()
	}
}
