package sprite

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Camera chooses which part of a world is seen. Make one with [NewCamera], and
// push its [Camera.Transform] on a list.
type Camera struct {
	// Size is that of the view, in logical units.
	Size mgl32.Vec2
	// Center is the point of the world in the middle of the view.
	Center mgl32.Vec2
	// Zoom above 1 magnifies.
	Zoom  float32
	Angle float32
	// Bounds, unless empty, is the part of the world that the view stays in. A
	// view that is larger is centred on it.
	Bounds Rect
	// DeadZone is the size of the middle in which a target moves unfollowed.
	DeadZone mgl32.Vec2
	// Lag is the time in which following halves the distance. 0 keeps up.
	Lag state.Span

	shake       state.Timer
	shakeLength state.Span
	shakeReach  float32
	jolt        mgl32.Vec2
}

// NewCamera returns a camera that shows the world from (0, 0) to size.
func NewCamera(size mgl32.Vec2) Camera { return Camera{Size: size, Center: size.Mul(0.5), Zoom: 1} }

// Follow moves the camera for dt ticks towards target.
func (c *Camera) Follow(target mgl32.Vec2, dt state.Ticks) {
	goal := c.keepInBounds(Centered(target, c.DeadZone).Clamp(c.Center))
	if !finite(goal[0] + goal[1]) {
		return
	}
	var left float32
	if c.Lag > 0 {
		left = float32(math.Exp2(-float64(dt) / float64(c.Lag)))
	}
	c.Center = lerp2(goal, c.Center, left)
}

// Shake jolts the view by up to reach logical units, dying down over length. It
// does not cut short a stronger shake.
func (c *Camera) Shake(reach float32, length state.Span) {
	if reach >= c.shakeLeft() {
		c.shake, c.shakeReach, c.shakeLength = state.Timer{}, reach, length
	}
}

// Advance lets dt ticks of shaking pass.
func (c *Camera) Advance(dt state.Ticks) {
	c.shake.Run(dt, c.shakeLength, state.Done)
	// Waves of unrelated rates look random, and need no random source.
	t := float32(c.shake.Elapsed)
	c.jolt = mgl32.Vec2{Heading(0.37 * t)[1], Heading(0.29 * t)[0]}.Mul(c.shakeLeft())
}

func (c *Camera) shakeLeft() float32 {
	left := 1 - c.shake.Progress(c.shakeLength)
	return c.shakeReach * left * left
}

// Since returns the camera as it was a fraction t of the way from before to c.
func (c *Camera) Since(before *Camera, t float32) Camera {
	mixed := *c
	mixed.Center, mixed.jolt = lerp2(before.Center, c.Center, t), lerp2(before.jolt, c.jolt, t)
	mixed.Zoom = lerp(before.Zoom, c.Zoom, t)
	mixed.Angle = c.Angle + Turn(c.Angle, before.Angle)*(1-t)
	return mixed
}

// Transform returns the transform from the world to the view.
func (c *Camera) Transform() Affine {
	view := Place(c.Size.Mul(0.5).Add(c.jolt), -c.Angle, mgl32.Vec2{c.Zoom, c.Zoom})
	return view.Mul(Translate(c.keepInBounds(c.Center).Mul(-1)))
}

// ToWorld returns the point of the world that is seen at a point of the view.
func (c *Camera) ToWorld(p mgl32.Vec2) mgl32.Vec2 {
	if inverse, ok := c.Transform().Inverse(); ok {
		return inverse.Apply(p)
	}
	return c.Center
}

// Scroll returns how far the camera is from where [NewCamera] put it.
func (c *Camera) Scroll() mgl32.Vec2 { return c.keepInBounds(c.Center).Sub(c.Size.Mul(0.5)) }

func (c *Camera) keepInBounds(center mgl32.Vec2) mgl32.Vec2 {
	if c.Bounds.Empty() {
		return center
	}
	seen := Place(mgl32.Vec2{}, c.Angle, mgl32.Vec2{1 / c.Zoom, 1 / c.Zoom}).Bounds(Rect{Max: c.Size}).Size()
	room := c.Bounds.Size().Sub(seen)
	return Centered(c.Bounds.Center(), mgl32.Vec2{max(room[0], 0), max(room[1], 0)}).Clamp(center)
}
