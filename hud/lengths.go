package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Insets are a width for each side of a rectangle.
type Insets struct{ Left, Top, Right, Bottom float32 }

// Inset returns insets of x on the left and right, and y above and below.
func Inset(x, y float32) Insets { return Insets{x, y, x, y} }

// Shrink returns r without the insets.
func (in Insets) Shrink(r sprite.Rect) sprite.Rect {
	return sprite.Rect{
		Min: mgl32.Vec2{r.Min[0] + in.Left, r.Min[1] + in.Top},
		Max: mgl32.Vec2{r.Max[0] - in.Right, r.Max[1] - in.Bottom},
	}
}

func (in Insets) size() mgl32.Vec2 { return mgl32.Vec2{in.Left + in.Right, in.Top + in.Bottom} }

// Unbounded is the width that is offered to an object that may be as wide as it likes.
const Unbounded float32 = math.MaxFloat32

// bounded allows for Unbounded having been shared out, which leaves it huge.
func bounded(width float32) bool { return width < Unbounded/(1<<20) }

// farthest is the largest length. Up to it, a float32 is exact to a unit.
const farthest = 1 << 24

// clamp also turns NaN into 0.
func clamp(v, low, high float32) float32 {
	if math.IsNaN(float64(v)) {
		return 0
	}
	return min(max(v, low), high)
}

func saneLength(v float32) float32 { return clamp(v, -farthest, farthest) }

func saneSize(width, height float32) mgl32.Vec2 {
	return mgl32.Vec2{clamp(width, 0, farthest), clamp(height, 0, farthest)}
}

func (in Insets) sane() Insets {
	return Insets{saneLength(in.Left), saneLength(in.Top), saneLength(in.Right), saneLength(in.Bottom)}
}

func round(v float32) float32 {
	if float32(int32(v)) == v { // as most lengths are, and what follows then need not wait
		return v
	}
	return float32(math.Floor(float64(v) + 0.5))
}

func larger(a, b mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{max(a[0], b[0]), max(a[1], b[1])} }

func smaller(a, b mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{min(a[0], b[0]), min(a[1], b[1])} }

// intersect returns an empty rectangle if a and b do not overlap.
func intersect(a, b sprite.Rect) sprite.Rect {
	return sprite.Rect{Min: larger(a.Min, b.Min), Max: smaller(a.Max, b.Max)}
}

func overlap(a, b sprite.Rect) bool { return !intersect(a, b).Empty() }

// mainDirection returns the nearest of (±1, 0) and (0, ±1), or zero for a vector that has none.
func mainDirection(v mgl32.Vec2) (direction mgl32.Vec2) {
	axis := horizontal
	if mgl32.Abs(v[vertical]) > mgl32.Abs(v[horizontal]) {
		axis = vertical
	}
	switch {
	case v[axis] > 0:
		direction[axis] = 1
	case v[axis] < 0:
		direction[axis] = -1
	}
	return direction
}
