package model

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const defaultFieldOfView = math.Pi / 4

// Camera is a perspective view with y up. If it looks straight down, -z is up the picture.
type Camera struct {
	Eye, Target mgl32.Vec3
	// FieldOfView is the angle across the picture's shorter side. 0 means 45°.
	FieldOfView float32
	// Near and Far bound the distances that are drawn. 0 means a fiftieth of the
	// distance to the target, and no end.
	Near, Far float32
}

// ground returns the directions, with no y, that are forward and right in the picture.
func (c Camera) ground() (forward, right mgl32.Vec3) {
	look := c.Target.Sub(c.Eye)
	forward = unit(mgl32.Vec3{look[0], 0, look[2]}, mgl32.Vec3{0, 0, -1})
	return forward, forward.Cross(up())
}

// View returns the matrix from the world to the camera's space.
func (c Camera) View() mgl32.Mat4 {
	forward, right := c.ground()
	back := unit(c.Eye.Sub(c.Target), forward.Mul(-1))
	return mgl32.Mat3FromRows(right, back.Cross(right), back).Mat4().Mul4(mgl32.Translate3D(c.Eye.Mul(-1).Elem()))
}

// Projection returns the matrix from the camera's space to OpenGL's clip space,
// for a picture that is aspect times as wide as it is high.
func (c Camera) Projection(aspect float32) mgl32.Mat4 {
	zoom := float32(1 / math.Tan(float64(cmp.Or(c.FieldOfView, defaultFieldOfView))/2))
	near := cmp.Or(c.Near, c.Target.Sub(c.Eye).Len()/50, 0.1)
	m := mgl32.Mat4{0: zoom / max(aspect, 1), 5: zoom * min(aspect, 1), 10: -1, 11: -1, 14: -2 * near}
	if c.Far > near {
		m[10], m[14] = (near+c.Far)/(near-c.Far), 2*near*c.Far/(near-c.Far)
	}
	return m
}

// Steer turns keys or a stick into a direction on the ground, as the picture
// shows it. The result is never longer than 1, so diagonals are no faster.
func (c Camera) Steer(right, forward float32) mgl32.Vec3 {
	ahead, across := c.ground()
	sum := ahead.Mul(forward).Add(across.Mul(right))
	if sum.Len() <= 1 {
		return sum
	}
	return unit(sum, mgl32.Vec3{})
}

// Orbit is a camera that circles a target. With no yaw and no pitch it looks from +z.
type Orbit struct {
	Target mgl32.Vec3
	// Yaw moves the eye counter-clockwise, seen from above, and Pitch raises it.
	Yaw, Pitch float32
	Distance   float32
	// MinDistance and MaxDistance bound [Orbit.Zoom]. 0 is no bound.
	MinDistance, MaxDistance float32
}

// Fit aims at the middle of box, from just far enough that all of it is in
// the picture at any angle. It lets zooming go eight times as near, or as far.
func (o *Orbit) Fit(box Box) {
	o.Target, o.Distance = box.Center(), box.Size().Len()/2/float32(math.Sin(defaultFieldOfView/2))
	if !(o.Distance > 0) || !finite(o.Distance) {
		o.Distance = 1
	}
	o.MinDistance, o.MaxDistance = o.Distance/8, o.Distance*8
}

// Turn adds to the angles, and stops short of the poles.
func (o *Orbit) Turn(yaw, pitch float32) {
	const steepest = math.Pi/2 - 0.01
	if finite(yaw, pitch) {
		o.Yaw, o.Pitch = shortest(o.Yaw+yaw), mgl32.Clamp(o.Pitch+pitch, -steepest, steepest)
	}
}

// Zoom makes things look factor times as large.
func (o *Orbit) Zoom(factor float32) {
	if distance := o.Distance / factor; distance > 0 && finite(distance) {
		o.Distance = max(min(distance, cmp.Or(o.MaxDistance, distance)), o.MinDistance)
	}
}

// Camera returns the view from where the orbit is.
func (o Orbit) Camera() Camera {
	rise, reach := sincos(o.Pitch)
	return Camera{Eye: o.Target.Add(turned(mgl32.Vec3{0, rise, reach}, o.Yaw).Mul(o.Distance)), Target: o.Target}
}
