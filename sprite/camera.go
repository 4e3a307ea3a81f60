package sprite

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Camera chooses which part of a world is seen. Make one with [NewCamera], and
// draw through it with [List.PushCamera].
type Camera struct {
	// Size is that of the screen, in logical units.
	Size mgl32.Vec2
	// Viewport, unless empty, is the part of the screen that shows the view, in
	// fractions of Size: Box(0.5, 0, 0.5, 1) is the right half.
	Viewport Rect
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
	// Whole keeps the view on whole units of the world, for pixel art, while it is
	// upright and its zoom is a whole number. Center still moves smoothly.
	Whole bool

	shake       state.Timer
	shakeLength state.Span
	shakeReach  float32
	jolt        mgl32.Vec2
	rulesOf1    bool
}

// NewCamera returns a camera that shows the world from (0, 0) to size.
func NewCamera(size mgl32.Vec2) Camera { return Camera{Size: size, Center: size.Mul(0.5), Zoom: 1} }

// Follow moves the camera for dt ticks towards target. It starts from what is
// shown, so even a dt of 0 brings Center within the bounds.
func (c *Camera) Follow(target mgl32.Vec2, dt state.Ticks) {
	if c.rulesOf1 {
		c.followByRulesOf1(target, dt)
		return
	}
	from := c.keepInBounds(c.Center)
	if !finite(from[0] + from[1]) {
		from = target
	}
	goal := c.keepInBounds(Centered(target, c.DeadZone).Clamp(from))
	if !finite(goal[0] + goal[1]) {
		return
	}
	c.Center = lerp2(goal, from, c.wayLeft(dt))
	for axis := range goal {
		// Far from the origin a slow camera's step is lost in rounding, and it would stop short.
		const unseen = 1.0 / 16
		if dt > 0 && c.Center[axis] == from[axis] && abs(goal[axis]-from[axis]) > unseen {
			c.Center[axis] = math.Nextafter32(from[axis], goal[axis])
		}
	}
}

// wayLeft returns the share of the way to a goal that is left after dt ticks.
func (c *Camera) wayLeft(dt state.Ticks) float32 {
	if c.Lag > 0 {
		return float32(math.Exp2(-float64(dt) / float64(c.Lag)))
	}
	return 0
}

// Shake jolts the view by up to reach logical units, dying down over length. It
// does not cut short a stronger shake.
func (c *Camera) Shake(reach float32, length state.Span) {
	if reach >= c.shakeLeft() {
		c.shake, c.shakeReach, c.shakeLength = state.Timer{}, reach, length
	}
}

// Advance lets dt ticks of shaking pass. It also unwinds an angle of more than 32
// turns, to which small steps could no longer be added exactly.
func (c *Camera) Advance(dt state.Ticks) {
	if abs(c.Angle) > 64*math.Pi && !c.rulesOf1 {
		c.Angle = Turn(0, c.Angle)
	}
	c.shake.Run(dt, c.shakeLength, state.Done)
	// Waves of unrelated rates look random, and need no random source.
	const period = 1 << 16 // keeps the waves within a float32's precision
	t := float32(c.shake.Elapsed % period)
	c.jolt = mgl32.Vec2{Heading(0.37 * t)[1], Heading(0.29 * t)[0]}.Mul(c.shakeLeft())
}

func (c *Camera) shakeLeft() float32 {
	left := 1 - c.shake.Progress(c.shakeLength)
	return c.shakeReach * left * left
}

// Since returns the camera as it was a fraction t of the way from before to c.
func (c *Camera) Since(before *Camera, t float32) Camera {
	mixed := *c
	mixed.Center = lerp2(before.keepInBounds(before.Center), c.keepInBounds(c.Center), t)
	mixed.jolt = lerp2(before.jolt, c.jolt, t)
	mixed.Zoom = lerp(before.Zoom, c.Zoom, t)
	mixed.Angle = c.Angle + Turn(c.Angle, before.Angle)*(1-t)
	return mixed
}

// Area returns the part of the screen that shows the view, in logical units.
func (c *Camera) Area() Rect {
	if c.Viewport.Empty() {
		return Rect{Max: c.Size}
	}
	toScreen := Affine{c.Size[0], 0, 0, c.Size[1], 0, 0}
	area := Rect{toScreen.Apply(c.Viewport.Min), toScreen.Apply(c.Viewport.Max)}
	if c.Whole {
		return Rect{nearestUnit(area.Min), nearestUnit(area.Max)}
	}
	return area
}

// Transform returns the transform from the world to the screen.
func (c *Camera) Transform() Affine {
	view := Place(c.Area().Center().Add(c.jolt), -c.Angle, mgl32.Vec2{c.Zoom, c.Zoom})
	m := view.Mul(Translate(c.shownCenter().Mul(-1)))
	if c.snaps() {
		m[4], m[5] = nearestPixel(m[4]), nearestPixel(m[5])
	}
	return m
}

// ToScreen returns the point of the screen at which a point of the world is seen.
// It may lie outside [Camera.Area].
func (c *Camera) ToScreen(p mgl32.Vec2) mgl32.Vec2 { return c.Transform().Apply(p) }

// ToWorld returns the point of the world that is seen at a point of the screen.
func (c *Camera) ToWorld(p mgl32.Vec2) mgl32.Vec2 {
	if inverse, ok := c.Transform().Inverse(); ok {
		return inverse.Apply(p)
	}
	return c.Center
}

// Scroll returns how far the camera is from showing the world from (0, 0), where
// [NewCamera] put it.
func (c *Camera) Scroll() mgl32.Vec2 { return c.shownCenter().Sub(c.Area().Size().Mul(0.5)) }

func (c *Camera) snaps() bool {
	return c.Whole && c.Angle == 0 && c.Zoom >= 1 && c.Zoom == nearestPixel(c.Zoom)
}

// shownCenter returns the point of the world in the middle of the view, but for shaking.
func (c *Camera) shownCenter() mgl32.Vec2 {
	center := c.keepInBounds(c.Center)
	if !c.snaps() {
		return center
	}
	half := c.Area().Size().Mul(0.5 / c.Zoom)
	return c.keepInBounds(nearestUnit(center.Sub(half)).Add(half))
}

// keepInBounds works from each edge, so that a far or infinite one does not blur the other.
func (c *Camera) keepInBounds(center mgl32.Vec2) mgl32.Vec2 {
	if c.Bounds.Empty() {
		return center
	}
	toWorld := Place(mgl32.Vec2{}, c.Angle, mgl32.Vec2{1 / c.Zoom, 1 / c.Zoom})
	if c.rulesOf1 {
		return c.keepByRulesOf1(center, &toWorld)
	}
	half := toWorld.Bounds(Centered(mgl32.Vec2{}, c.Area().Size())).Max
	for axis := range center {
		low, high := c.Bounds.Min[axis]+half[axis], c.Bounds.Max[axis]-half[axis]
		if low <= high {
			center[axis] = min(max(center[axis], low), high)
		} else {
			center[axis] = c.Bounds.Center()[axis]
		}
	}
	return center
}

func nearestUnit(p mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{nearestPixel(p[0]), nearestPixel(p[1])} }

// PushCamera is [List.Push] of a camera's transform. It also clips to the camera's
// viewport, if that is set, and for a camera that is Whole it calls [List.Snap].
func (l *List) PushCamera(c *Camera) {
	l.Push(Identity())
	if !c.Viewport.Empty() {
		l.Clip(c.Area())
		l.clip.views = l.clip.box != everywhere()
	}
	l.setTransform(l.transform.Mul(c.Transform()))
	if c.Whole {
		l.Snap()
	}
}
