// Package geom is the geometry of collisions: convex shapes and outlines, how
// they overlap, where one that moves meets another, and which surfaces are
// ground. It knows nothing of actors, and keeps nothing between calls.
//
// The y axis points down. Recordings hash positions, so even a change in the
// order of float operations here makes old ones diverge.
package geom

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Parallel is the sine of the angle below which a motion counts as running along a surface.
const Parallel = 1e-5

// Unit returns v scaled to length 1, or zero if v has no length.
func Unit(v mgl32.Vec2) mgl32.Vec2 {
	if length := float32(math.Sqrt(float64(v.Dot(v)))); length > 0 {
		return mgl32.Vec2{v[0] / length, v[1] / length}
	}
	return mgl32.Vec2{}
}

// cross rounds each product, so that no processor fuses them and parallel vectors give exactly 0.
func cross(a, b mgl32.Vec2) float32 { return float32(a[0]*b[1]) - float32(a[1]*b[0]) }

// Slide returns v without the part that goes against a surface's normal.
func Slide(v, normal mgl32.Vec2) mgl32.Vec2 { return v.Sub(normal.Mul(min(v.Dot(normal), 0))) }

// FacesUp reports whether a surface is within 60° of level, and faces up the screen.
func FacesUp(normal mgl32.Vec2) bool { return normal[1] < -0.499 }

// Union returns the bounds of two rectangles. Those with no area count too.
func Union(a, b sprite.Rect) sprite.Rect {
	return sprite.Rect{
		Min: mgl32.Vec2{min(a.Min[0], b.Min[0]), min(a.Min[1], b.Min[1])},
		Max: mgl32.Vec2{max(a.Max[0], b.Max[0]), max(a.Max[1], b.Max[1])},
	}
}

// Touch reports whether two rectangles share a point, if only on their edges.
func Touch(a, b *sprite.Rect) bool {
	return a.Min[0] <= b.Max[0] && b.Min[0] <= a.Max[0] && a.Min[1] <= b.Max[1] && b.Min[1] <= a.Max[1]
}

// Moved returns r moved by an offset.
func Moved(r sprite.Rect, offset mgl32.Vec2) sprite.Rect {
	return sprite.Rect{Min: r.Min.Add(offset), Max: r.Max.Add(offset)}
}

// Segments cuts a path's length into pieces that are queried one by one, as the
// bounds of a long diagonal would cover much that lies beside it. Later pieces
// are longer, so that any length has few.
func Segments(length float32) iter.Seq2[float32, float32] {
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
