package game

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Body moves its actor among the solids that its collider sees. With no gravity
// it slides along them all alike, as in a game that is seen from above. With
// gravity it stands still on slopes, keeps to the ground over hills, and rides
// on what it stands on. To jump, give it a velocity against gravity.
type Body struct {
	// Velocity is in units a second. What goes into a solid is lost. On the
	// ground it stays level, and the body follows the slope at that level speed.
	Velocity mgl32.Vec2
	// Gravity is in units a second squared, and says which way is down.
	Gravity mgl32.Vec2
	// MaxSlope is the steepest ground, in radians, below π/2. What is steeper is a wall. 0 means 50°.
	MaxSlope float32
	// StepHeight is the highest step, solid or one-way, that it walks up and down
	// without leaving the ground. With no gravity, a box steps that far aside for
	// a ledge in a wall. 0 means 1/16 of the collider's height, which is for
	// shapes that do not quite meet. Below 0 means none.
	StepHeight float32
	// Collider is the one of its actor's that slides. Nil means the first.
	Collider *Collider

	actor    *Actor
	rank     int       // among the world's bodies
	sliding  *Collider // in the last update
	hits     hitList
	ground   Hit
	anchor   Transform  // of the ground, when the body last kept up with it
	drift    mgl32.Vec2 // the ground's velocity
	dropping bool
	sinking  bool // it has dropped, and has neither landed nor risen since
	crushed  bool
}

// Ground returns what the body stands on. Its Collider is nil if there is nothing.
func (b *Body) Ground() Hit { return b.ground }

// OnGround reports whether the body stands on something.
func (b *Body) OnGround() bool { return b.ground.Collider != nil }

// Hits returns what it has run into, or been pushed by, since its last update
// began, with the ground. Do not change or keep the slice.
func (b *Body) Hits() []Hit { return b.hits }

// Crushed reports whether the last step left the body in a solid, because another
// was in its way out. Hits then has both.
func (b *Body) Crushed() bool { return b.crushed }

// Drop lets the body fall, in its next update, through a one-way platform that it stands on.
func (b *Body) Drop() { b.dropping = true }

// Attach is part of [Attacher].
func (b *Body) Attach(a *Actor) {
	if b.actor != nil {
		b.actor.Remove(b)
	}
	b.actor = a
	b.rank = len(a.world.bodies)
	a.world.bodies = append(a.world.bodies, b)
}

// Detach is part of [Attacher].
func (b *Body) Detach(a *Actor) {
	if b.actor == a {
		b.actor = nil
		b.sliding = nil
		b.ground = Hit{}
		b.sinking = false
		b.crushed = false
		a.world.bodies[b.rank] = nil
	}
}

// Update moves the actor.
func (b *Body) Update(a *Actor, dt state.Ticks) {
	c, err := b.check(a)
	b.sliding = c
	b.hits = b.hits[:0]
	if err != nil {
		a.fail(err)
		return
	}
	b.keepUp()
	if b.Gravity == (mgl32.Vec2{}) {
		b.slide(dt.Seconds())
	} else {
		b.fall(dt.Seconds())
	}
	b.dropping = false
	b.finish()
}

func (b *Body) check(a *Actor) (*Collider, error) {
	c := b.Collider
	if c == nil && len(a.colliders) > 0 {
		c = a.colliders[0]
	}
	switch {
	case c == nil:
		return nil, errors.New("it has a Body, and no collider")
	case !slices.Contains(a.colliders, c):
		return nil, errors.New("the Collider of its Body has not been added to it")
	case !(b.Velocity.Len()+b.Gravity.Len()+mgl32.Abs(b.MaxSlope)+mgl32.Abs(b.StepHeight) < mgl32.InfPos):
		return nil, fmt.Errorf("its Body's Velocity %v, Gravity %v, MaxSlope %v or StepHeight %v is not finite", b.Velocity, b.Gravity, b.MaxSlope, b.StepHeight)
	case b.MaxSlope >= math.Pi/2:
		return nil, fmt.Errorf("its Body's MaxSlope %v is not below π/2: it is in radians", b.MaxSlope)
	}
	return c, nil
}

// keepUp follows what has moved since the body did: the ground, and solids that push it.
func (b *Body) keepUp() (crushed bool) {
	c := b.sliding
	if under := b.ground.Collider; under != nil && !under.present() {
		b.ground = Hit{}
	} else if under != nil && under.actor.Transform != b.anchor {
		platform := under.actor
		displacement := platform.Pos.Sub(b.anchor.Pos)
		if turn := platform.Angle - b.anchor.Angle; turn != 0 && b.ground.Part.Layer == nil {
			arm := b.ground.Pos.Sub(b.anchor.Pos)
			displacement = displacement.Add(sprite.Place(mgl32.Vec2{}, turn, mgl32.Vec2{1, 1}).Apply(arm).Sub(arm))
		}
		b.ground.Pos = b.ground.Pos.Add(displacement)
		isPlatform := func(other *candidate) bool { return other.collider.actor == platform }
		c.slide(displacement, filter{skips: isPlatform}, &b.hits, slideAlong)
	}
	return c.stepOut(&b.hits)
}

// finish ends a move: it notes the ground, and shows queries where the body is.
func (b *Body) finish() {
	if b.OnGround() {
		b.hits.add(b.ground)
		b.anchor = b.ground.Collider.actor.Transform
	}
	b.sliding.actor.refreshColliders()
}

// settleBodies runs after all updates, so that it does not matter whether a platform moves before its rider.
func (w *World) settleBodies(dt state.Ticks) {
	w.bodies = slices.DeleteFunc(w.bodies, func(b *Body) bool { return b == nil })
	for i, b := range w.bodies {
		b.rank = i
		b.settle(dt)
	}
}

func (b *Body) settle(dt state.Ticks) {
	if c := b.sliding; c != nil && c.present() && c.actor == b.actor && b.actor.status == Active {
		b.crushed = b.keepUp()
		if b.OnGround() && dt > 0 {
			b.drift = b.ground.Collider.actor.displacement().Mul(1 / dt.Seconds())
		}
		b.finish()
	} else if b.OnGround() {
		b.anchor = b.ground.Collider.actor.Transform // a platform leaves a paused body behind
	}
	if b.sliding != nil {
		b.sliding.dropped = false
	}
}

// slide moves a body that has no gravity.
func (b *Body) slide(seconds float32) {
	b.ground = Hit{}
	deflect := func(rest, normal mgl32.Vec2, obstacle geom.Shape) mgl32.Vec2 {
		passed := b.stepAside(&obstacle, rest, normal)
		if passed {
			b.hits.dropLast(normal)
			return rest
		}
		b.Velocity = geom.Slide(b.Velocity, normal)
		return geom.Slide(rest, normal)
	}
	cornered := b.sliding.slide(b.Velocity.Mul(seconds), filter{}, &b.hits, deflect)
	if cornered {
		b.Velocity = mgl32.Vec2{}
	}
}

// fall moves a body that has gravity, on the ground or in the air.
func (b *Body) fall(seconds float32) {
	c := b.sliding
	t := geom.NewTerrain(b.Gravity, b.MaxSlope)
	t.StepHeight = b.stepHeight(t.Up)
	b.sinking = b.sinking && !b.OnGround() && !t.Rises(b.Velocity)
	if b.dropping && b.ground.oneWay() {
		b.dropThrough(t)
	}
	if t.StepHeight > 0 && !b.OnGround() && !b.sinking && !t.Rises(b.Velocity) {
		b.mount(t)
	}
	start := c.actor.Pos
	grounded := b.OnGround() && !t.Rises(b.Velocity)
	if grounded {
		b.walk(t, seconds)
	} else {
		grounded = b.fly(t, seconds)
	}
	var reach, slip float32
	if grounded {
		// Look as far down as the ground can have sloped away.
		moved := c.actor.Pos.Sub(start)
		reach = max(moved.Dot(t.Up), 0) + t.Level(moved).Len()*t.Steepest + t.StepHeight
		slip = t.StepHeight
	}
	b.ground = Hit{}
	if !t.Rises(b.Velocity) {
		b.land(t, reach, slip)
	}
}

// dropThrough sinks the body just into the one-way platform that it stands on,
// which then no longer holds it. A solid floor beside that pushes the body back.
func (b *Body) dropThrough(t geom.Terrain) {
	c := b.sliding
	c.actor.Pos[1] += 3 * c.slack()
	c.dropped = true
	b.sinking = true
	c.stepOut(&b.hits)
	b.ground = Hit{}
	b.Velocity = b.Velocity.Add(t.Up.Mul(min(b.drift.Dot(t.Up), 0)))
}

// fly moves a body that is in the air.
func (b *Body) fly(t geom.Terrain, seconds float32) (landed bool) {
	b.Velocity = b.Velocity.Add(b.Gravity.Mul(seconds))
	deflect := func(rest, normal mgl32.Vec2, _ geom.Shape) mgl32.Vec2 {
		if !t.IsGround(normal) {
			b.Velocity = t.Slide(b.Velocity, normal)
			return t.Slide(rest, normal)
		}
		landed = !t.Rises(b.Velocity)
		if landed {
			b.Velocity = t.Level(b.Velocity)
		}
		return t.Follow(rest, normal)
	}
	cornered := b.sliding.slide(b.Velocity.Mul(seconds), filter{}, &b.hits, deflect)
	if cornered {
		b.Velocity = mgl32.Vec2{}
	}
	return landed
}

// walk moves a body along the ground and up steps, until a wall stops it.
func (b *Body) walk(t geom.Terrain, seconds float32) {
	const mostSteps = 16
	c := b.sliding
	b.Velocity = t.Level(b.Velocity)
	ground := b.ground.Normal
	if !t.IsGround(ground) { // gravity has turned
		ground = t.Up
	}
	displacement := b.Velocity.Mul(seconds)
	step := geom.Step{Up: t.Up, Height: t.StepHeight}
	for range mostSteps {
		start := c.actor.Pos
		var wallNormal mgl32.Vec2
		var wall geom.Shape
		deflect := func(rest, normal mgl32.Vec2, obstacle geom.Shape) mgl32.Vec2 {
			if t.IsGround(normal) {
				ground = normal
				return t.Follow(rest, normal)
			}
			wallNormal = normal
			wall = obstacle
			return mgl32.Vec2{}
		}
		step.Ground = ground
		c.slide(t.Follow(displacement, ground), filter{step: step}, &b.hits, deflect)
		if wallNormal == (mgl32.Vec2{}) {
			return
		}
		var climbed bool
		if t.StepHeight > 0 {
			ground, climbed = b.stepUp(t, &wall, geom.Unit(displacement), ground)
		}
		if !climbed {
			if !b.hits.last().oneWay() || geom.FacesUp(wallNormal) {
				b.Velocity = mgl32.Vec2{}
				return
			}
			step.Height = 0 // it walks through the one-way platform's side
		}
		b.hits.dropLast(wallNormal)
		displacement = displacement.Sub(t.Level(c.actor.Pos.Sub(start)))
		if displacement.Dot(b.Velocity) <= 0 {
			return
		}
	}
}

// land puts the body on any ground within reach below it, or within slip down a wall that is.
func (b *Body) land(t geom.Terrain, reach, slip float32) {
	c := b.sliding
	start := c.actor.Pos
	down := t.Up.Mul(-2 * c.slack())
	step := geom.Step{Up: t.Up, Ground: t.Up, Height: slip}
	_, hit, _ := c.advance(down.Sub(t.Up.Mul(reach)), filter{step: step})
	if hit.Collider != nil && !t.IsGround(hit.Normal) {
		// A wall holds it if it cannot slip down: at its foot, or wedged against another.
		downWall := geom.Unit(geom.Slide(down, hit.Normal))
		_, hit, _ = c.advance(downWall.Mul(down.Len()+slip), filter{})
		if hit.Collider != nil && !t.IsGround(hit.Normal) {
			hit.Normal = t.Up
		}
	}
	// A move of less than the rounding would make it creep.
	if hit.Collider == nil || c.actor.Pos.Sub(start).Len() < down.Len()/16 {
		c.actor.Pos = start
	}
	if hit.Collider != nil {
		b.ground = hit
		b.Velocity = t.Level(b.Velocity)
	}
}

// Hash adds the motion, and how the body stands.
func (b *Body) Hash(h *state.Hash) {
	h.Float(b.Velocity[0], b.Velocity[1], b.Gravity[0], b.Gravity[1], b.MaxSlope, b.StepHeight, b.ground.Normal[0], b.ground.Normal[1])
	h.Bool(b.dropping)
	h.Bool(b.sinking)
	h.Bool(b.crushed)
}
