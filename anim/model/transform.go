package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Transform scales, then rotates, then moves. Its zero value is not the identity.
type Transform struct {
	Pos      mgl32.Vec3
	Rotation mgl32.Quat
	Scale    mgl32.Vec3
}

// At returns the transform that only moves to pos.
func At(pos mgl32.Vec3) Transform { return Transform{pos, mgl32.QuatIdent(), mgl32.Vec3{1, 1, 1}} }

// Decompose returns the transform that m is, but for any shear. A mirror
// becomes a negative scale.
func Decompose(m mgl32.Mat4) Transform {
	t := At(m.Col(3).Vec3())
	var axes [3]mgl32.Vec3
	for i := range axes {
		t.Scale[i], axes[i] = m.Col(i).Vec3().Len(), unit(m.Col(i).Vec3(), mgl32.Vec3{})
	}
	if axes[0].Cross(axes[1]).Dot(axes[2]) < 0 {
		t.Scale = t.Scale.Mul(-1)
		axes = [3]mgl32.Vec3{axes[0].Mul(-1), axes[1].Mul(-1), axes[2].Mul(-1)}
	}
	for i := range axes {
		if t.Scale[i] == 0 { // the other two still tell the rotation
			axes[i] = axes[(i+1)%3].Cross(axes[(i+2)%3])
		}
	}
	t.Rotation = unitQuat(mgl32.Mat4ToQuat(mgl32.Mat3FromCols(axes[0], axes[1], axes[2]).Mat4()))
	return t
}

// Mat4 returns t as a matrix.
func (t Transform) Mat4() mgl32.Mat4 {
	var m affine
	t.write(&m)
	return expand(&m)
}

func (t *Transform) write(m *affine) {
	w, x, y, z := t.Rotation.W, t.Rotation.V[0], t.Rotation.V[1], t.Rotation.V[2]
	sx, sy, sz := 2*t.Scale[0], 2*t.Scale[1], 2*t.Scale[2]
	m[0], m[1], m[2] = (0.5-y*y-z*z)*sx, (x*y+w*z)*sx, (x*z-w*y)*sx
	m[3], m[4], m[5] = (x*y-w*z)*sy, (0.5-x*x-z*z)*sy, (y*z+w*x)*sy
	m[6], m[7], m[8] = (x*z+w*y)*sz, (y*z-w*x)*sz, (0.5-x*x-y*y)*sz
	m[9], m[10], m[11] = t.Pos[0], t.Pos[1], t.Pos[2]
}

// An affine is a matrix without its constant last row.
type affine = mgl32.Mat3x4

func compact(m mgl32.Mat4) affine {
	return affine{m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]}
}

func expand(m *affine) mgl32.Mat4 {
	return mgl32.Mat4{m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, m[9], m[10], m[11], 1}
}

func linear(m *affine) mgl32.Mat3 { return mgl32.Mat3(m[:9]) }

// multiply sets out, which may be b but not a, to a×b. It is the inner loop of posing.
func multiply(out, a, b *affine) {
	x, y, z := b[0], b[1], b[2]
	out[0], out[1], out[2] = a[0]*x+a[3]*y+a[6]*z, a[1]*x+a[4]*y+a[7]*z, a[2]*x+a[5]*y+a[8]*z
	x, y, z = b[3], b[4], b[5]
	out[3], out[4], out[5] = a[0]*x+a[3]*y+a[6]*z, a[1]*x+a[4]*y+a[7]*z, a[2]*x+a[5]*y+a[8]*z
	x, y, z = b[6], b[7], b[8]
	out[6], out[7], out[8] = a[0]*x+a[3]*y+a[6]*z, a[1]*x+a[4]*y+a[7]*z, a[2]*x+a[5]*y+a[8]*z
	x, y, z = b[9], b[10], b[11]
	out[9], out[10], out[11] = a[0]*x+a[3]*y+a[6]*z+a[9], a[1]*x+a[4]*y+a[7]*z+a[10], a[2]*x+a[5]*y+a[8]*z+a[11]
}

// inverse works at any scale, where mathgl gives up on small ones. The inverse
// of a matrix that flattens space is not finite.
func inverse(m mgl32.Mat3) mgl32.Mat3 {
	x, y, z := m.Cols()
	return mgl32.Mat3FromRows(y.Cross(z), z.Cross(x), x.Cross(y)).Mul(1 / m.Det())
}

// unit returns v with a length of 1, or fallback if it has no direction.
func unit(v, fallback mgl32.Vec3) mgl32.Vec3 {
	x, y, z := float64(v[0]), float64(v[1]), float64(v[2])
	length := math.Sqrt(x*x + y*y + z*z)
	if !(length > 0) || math.IsInf(length, 0) {
		return fallback
	}
	return mgl32.Vec3{float32(x / length), float32(y / length), float32(z / length)}
}

func unitQuat(q mgl32.Quat) mgl32.Quat {
	if length := q.Len(); length > 0 && finite(length) {
		return q.Scale(1 / length)
	}
	return mgl32.QuatIdent()
}

// slerp sets out, which may be a or b, to a rotation between two of unit
// length. Unlike mathgl's, it goes the short way.
func slerp(out, a, b *mgl32.Quat, t float32) {
	dot, sign := a.W*b.W+a.V[0]*b.V[0]+a.V[1]*b.V[1]+a.V[2]*b.V[2], float32(1)
	if dot < 0 {
		dot, sign = -dot, -1
	}
	s := 1 - t
	if dot > 0.95 {
		// Neighbouring keys are this close, and one term of the sine's series is enough.
		bend := (1 - dot) * (1.0 / 3)
		s, t = s*(1+(1-s*s)*bend), t*(1+(1-t*t)*bend)
	} else {
		angle := math.Acos(float64(dot))
		s, t = float32(math.Sin(float64(s)*angle)), float32(math.Sin(float64(t)*angle))
	}
	t *= sign
	w, x, y, z := s*a.W+t*b.W, s*a.V[0]+t*b.V[0], s*a.V[1]+t*b.V[1], s*a.V[2]+t*b.V[2]
	scale := 1 / float32(math.Sqrt(float64(w*w+x*x+y*y+z*z)))
	out.W, out.V[0], out.V[1], out.V[2] = w*scale, x*scale, y*scale, z*scale
}

func lerp(out, a, b *mgl32.Vec3, t float32) {
	out[0], out[1], out[2] = a[0]+(b[0]-a[0])*t, a[1]+(b[1]-a[1])*t, a[2]+(b[2]-a[2])*t
}

func finite(values ...float32) bool {
	for _, v := range values {
		if v-v != 0 {
			return false
		}
	}
	return true
}

func sincos(angle float32) (sin, cos float32) {
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}

// shortest returns the same turn, from -π to π.
func shortest(turn float32) float32 { return float32(math.Remainder(float64(turn), 2*math.Pi)) }

func up() mgl32.Vec3 { return mgl32.Vec3{0, 1, 0} }
