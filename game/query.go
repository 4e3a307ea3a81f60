package game

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"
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

func (f *found) hit(pos, normal mgl32.Vec2) Hit {
	hit := Hit{Collider: f.collider, Pos: pos, Normal: normal}
	if f.part != nil {
		hit.Part = *f.part
	}
	return hit
}

func (h Hit) oneWay() bool { return h.Collider != nil && h.Collider.OneWay || h.Part.OneWay }

func (f *found) cast(start, way mgl32.Vec2) (t float32, normal mgl32.Vec2, hit bool) {
	if f.edge != nil {
		return f.edge.cast(start, way)
	}
	return f.shape.cast(start, way)
}

// Ray returns the first collider in those layers, solid or not, that a line from
// start to end enters. It passes out of any that it starts in.
func (w *World) Ray(start, end mgl32.Vec2, layers Layers) (hit Hit, found bool) {
	way := end.Sub(start)
	length := way.Len()
	if !(length > 0 && length < mgl32.InfPos) {
		return hit, false
	}
	w.refreshBetweenSteps()
	nearest := mgl32.InfPos
	for from, to := range stretches(length) {
		if nearest <= from/length {
			break
		}
		first, last := start.Add(way.Mul(from/length)), start.Add(way.Mul(to/length))
		near := w.space.gather(union(sprite.Rect{Min: first, Max: first}, sprite.Rect{Min: last, Max: last}), layers)
		for i := range near {
			if t, normal, ok := near[i].cast(start, way); ok && t < nearest {
				hit, found, nearest = near[i].hit(start.Add(way.Mul(t)), normal), true, t
			}
		}
	}
	return hit, found
}

// stretches cuts up a length, so that a long slanted way does not ask about all
// that lies beside it. Far off they grow, so that any length has few.
func stretches(length float32) iter.Seq2[float32, float32] {
	return func(yield func(from, to float32) bool) {
		for from := float32(0); from < length; {
			to := min(from+max(128, from/8), length)
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}

// AppendInCircle appends the colliders in those layers that overlap a circle, in order of adding.
func (w *World) AppendInCircle(out []*Collider, center mgl32.Vec2, radius float32, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := circle(center, radius)
	return w.space.appendOverlapping(out, &area, layers, nil)
}

// AppendInBox appends the colliders in those layers that overlap a rectangle, in order of adding.
func (w *World) AppendInBox(out []*Collider, r sprite.Rect, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := box(sprite.Identity(), r)
	return w.space.appendOverlapping(out, &area, layers, nil)
}

// refreshBetweenSteps is for queries that follow changes made outside any update.
func (w *World) refreshBetweenSteps() {
	if !w.stepping {
		w.space.refresh()
	}
}
