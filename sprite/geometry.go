package sprite

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Rect holds the points from Min up to, but without, Max.
type Rect struct{ Min, Max mgl32.Vec2 }

// Box returns the rectangle with that top left corner and size.
func Box(x, y, width, height float32) Rect {
	return Rect{mgl32.Vec2{x, y}, mgl32.Vec2{x + width, y + height}}
}

// Centered returns the rectangle with that centre and size.
func Centered(center, size mgl32.Vec2) Rect {
	x, y := size[0]/2, size[1]/2
	return Rect{mgl32.Vec2{center[0] - x, center[1] - y}, mgl32.Vec2{center[0] + x, center[1] + y}}
}

// Size returns the width and height.
func (r Rect) Size() mgl32.Vec2 { return mgl32.Vec2{r.Max[0] - r.Min[0], r.Max[1] - r.Min[1]} }

// Center returns the middle.
func (r Rect) Center() mgl32.Vec2 {
	return mgl32.Vec2{(r.Min[0] + r.Max[0]) / 2, (r.Min[1] + r.Max[1]) / 2}
}

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return !(r.Min[0] < r.Max[0] && r.Min[1] < r.Max[1]) }

// Contains reports whether p is in r.
func (r Rect) Contains(p mgl32.Vec2) bool {
	return r.Min[0] <= p[0] && p[0] < r.Max[0] && r.Min[1] <= p[1] && p[1] < r.Max[1]
}

// Inset returns r with each side moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float32) Rect {
	return Rect{mgl32.Vec2{r.Min[0] + d, r.Min[1] + d}, mgl32.Vec2{r.Max[0] - d, r.Max[1] - d}}
}

// Clamp returns the point nearest to p that is in r or on its edge.
func (r Rect) Clamp(p mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{min(max(p[0], r.Min[0]), r.Max[0]), min(max(p[1], r.Min[1]), r.Max[1])}
}

func (r Rect) corners() [4]mgl32.Vec2 {
	return [4]mgl32.Vec2{r.Min, {r.Max[0], r.Min[1]}, r.Max, {r.Min[0], r.Max[1]}}
}

// Affine is a 2×3 transform, by columns: where the x axis goes, where the y
// axis goes, and where the origin goes. Its zero value is not the identity.
type Affine mgl32.Mat2x3

// Identity returns the transform that changes nothing.
func Identity() Affine { return Translate(mgl32.Vec2{}) }

// Translate returns the transform that moves by offset.
func Translate(offset mgl32.Vec2) Affine { return Affine{1, 0, 0, 1, offset[0], offset[1]} }

// Place returns the transform that scales, then turns, then moves to pos.
func Place(pos mgl32.Vec2, angle float32, scale mgl32.Vec2) Affine {
	sin, cos := batch.Sincos(angle)
	return Affine{cos * scale[0], -sin * scale[0], sin * scale[1], cos * scale[1], pos[0], pos[1]}
}

// Mul returns the transform that applies inner first, and then m.
func (m Affine) Mul(inner Affine) Affine {
	return Affine{
		m[0]*inner[0] + m[2]*inner[1], m[1]*inner[0] + m[3]*inner[1],
		m[0]*inner[2] + m[2]*inner[3], m[1]*inner[2] + m[3]*inner[3],
		m[0]*inner[4] + m[2]*inner[5] + m[4], m[1]*inner[4] + m[3]*inner[5] + m[5],
	}
}

// Apply transforms a point.
func (m Affine) Apply(p mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{m[0]*p[0] + m[2]*p[1] + m[4], m[1]*p[0] + m[3]*p[1] + m[5]}
}

// Scale returns the lengths that m gives to a step along x, and to one along y.
func (m Affine) Scale() (x, y float32) {
	return float32(math.Sqrt(float64(m[0]*m[0] + m[1]*m[1]))), float32(math.Sqrt(float64(m[2]*m[2] + m[3]*m[3])))
}

// Inverse returns the transform that undoes m. There is none if m flattens the
// plane or is not finite.
func (m Affine) Inverse() (inverse Affine, ok bool) {
	d := m[0]*m[3] - m[1]*m[2]
	inverse = Affine{m[3] / d, -m[1] / d, -m[2] / d, m[0] / d, (m[2]*m[5] - m[3]*m[4]) / d, (m[1]*m[4] - m[0]*m[5]) / d}
	return inverse, finite(inverse[0] + inverse[1] + inverse[2] + inverse[3] + inverse[4] + inverse[5])
}

// Bounds returns the smallest rectangle that holds r once it is transformed.
func (m Affine) Bounds(r Rect) Rect {
	size := r.Size()
	return Centered(m.Apply(r.Center()), mgl32.Vec2{
		mgl32.Abs(m[0]*size[0]) + mgl32.Abs(m[2]*size[1]),
		mgl32.Abs(m[1]*size[0]) + mgl32.Abs(m[3]*size[1]),
	})
}

// Heading returns the unit vector of an angle: (1, 0) for 0, and up the screen,
// (0, -1), for a quarter turn.
func Heading(angle float32) mgl32.Vec2 {
	sin, cos := batch.Sincos(angle)
	return mgl32.Vec2{cos, -sin}
}

// AngleOf returns the angle in which v points, from -π to π.
func AngleOf(v mgl32.Vec2) float32 { return float32(math.Atan2(float64(0-v[1]), float64(v[0]))) }

// Turn returns the shortest turn from one angle to another, from -π to π.
func Turn(from, to float32) float32 {
	turn := to - from
	if -math.Pi <= turn && turn <= math.Pi {
		return turn
	}
	return float32(math.Remainder(float64(turn), 2*math.Pi))
}

func finite(v float32) bool { return v-v == 0 }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

func lerp2(a, b mgl32.Vec2, t float32) mgl32.Vec2 {
	return mgl32.Vec2{lerp(a[0], b[0], t), lerp(a[1], b[1], t)}
}
