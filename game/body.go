package game

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Body moves its actor among the solids that its collider sees. With no gravity
// it glides along them all alike, as in a game that is seen from above. With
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
	hits     []Hit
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
	b.actor, b.rank, a.world.bodies = a, len(a.world.bodies), append(a.world.bodies, b)
}

// Detach is part of [Attacher].
func (b *Body) Detach(a *Actor) {
	if b.actor == a {
		b.actor, b.sliding, b.ground, b.sinking, b.crushed = nil, nil, Hit{}, false, false
		a.world.bodies[b.rank] = nil
	}
}

// Update moves the actor.
func (b *Body) Update(a *Actor, dt state.Ticks) {
	c, err := b.check(a)
	if b.sliding, b.hits = c, b.hits[:0]; err != nil {
		a.fail(err)
		return
	}
	b.keepUp()
	if b.Gravity == (mgl32.Vec2{}) {
		b.glide(dt.Seconds())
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
	c.hits, b.hits = b.hits, c.hits // the collider notes them until finish
	if under := b.ground.Collider; under != nil && !under.present() {
		b.ground = Hit{}
	} else if under != nil && under.actor.Transform != b.anchor {
		now := under.actor
		way := now.Pos.Sub(b.anchor.Pos)
		if turn := now.Angle - b.anchor.Angle; turn != 0 && b.ground.Part.Layer == nil {
			arm := b.ground.Pos.Sub(b.anchor.Pos)
			way = way.Add(sprite.Place(mgl32.Vec2{}, turn, mgl32.Vec2{1, 1}).Apply(arm).Sub(arm))
		}
		b.ground.Pos = b.ground.Pos.Add(way)
		c.slide(way, passage{skips: func(f *found) bool { return f.collider.actor == now }}, glide)
	}
	return c.stepOut()
}

func (b *Body) finish() {
	c := b.sliding
	if b.OnGround() {
		c.note(b.ground)
		b.anchor = b.ground.Collider.actor.Transform
	}
	c.hits, b.hits = b.hits, c.hits
	c.actor.refreshColliders()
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
		if b.crushed = b.keepUp(); b.OnGround() && dt > 0 {
			b.drift = b.ground.Collider.actor.stride().Mul(1 / dt.Seconds())
		}
		b.finish()
	} else if b.OnGround() {
		b.anchor = b.ground.Collider.actor.Transform // what moves on meanwhile leaves it behind
	}
	if b.sliding != nil {
		b.sliding.dropped = false
	}
}

func (b *Body) glide(seconds float32) {
	b.ground = Hit{}
	if b.sliding.slide(b.Velocity.Mul(seconds), passage{}, func(way, normal mgl32.Vec2) mgl32.Vec2 {
		if b.stepAside(way, normal) {
			b.sliding.forget(normal)
			return way
		}
		b.Velocity = glide(b.Velocity, normal)
		return glide(way, normal)
	}) {
		b.Velocity = mgl32.Vec2{}
	}
}

func (b *Body) fall(seconds float32) {
	c, t := b.sliding, newTerrain(b.Gravity, b.MaxSlope)
	t.step = b.stepHeight(t.up)
	b.sinking = b.sinking && !b.OnGround() && !t.rises(b.Velocity)
	if b.dropping && b.ground.oneWay() {
		// One that is in a platform is not held by it. A solid floor beside it pushes the body back.
		c.actor.Pos[1], c.dropped, b.sinking = c.actor.Pos[1]+3*c.shapeSlack(), true, true
		c.stepOut()
		b.ground, b.Velocity = Hit{}, b.Velocity.Add(t.up.Mul(min(b.drift.Dot(t.up), 0)))
	}
	if t.step > 0 && !b.OnGround() && !b.sinking && !t.rises(b.Velocity) {
		b.mount(t)
	}
	start, grounded := c.actor.Pos, b.OnGround() && !t.rises(b.Velocity)
	if grounded {
		b.walk(t, seconds)
	} else {
		grounded = b.fly(t, seconds)
	}
	var reach, slip float32
	if gone := c.actor.Pos.Sub(start); grounded { // as far as the ground can have sloped away
		reach, slip = max(gone.Dot(t.up), 0)+t.level(gone).Len()*t.steepest+t.step, t.step
	}
	if b.ground = (Hit{}); !t.rises(b.Velocity) {
		b.land(t, reach, slip)
	}
}

func (b *Body) fly(t terrain, seconds float32) (landed bool) {
	b.Velocity = b.Velocity.Add(b.Gravity.Mul(seconds))
	if b.sliding.slide(b.Velocity.Mul(seconds), passage{}, func(way, normal mgl32.Vec2) mgl32.Vec2 {
		if !t.isGround(normal) {
			b.Velocity = t.fend(b.Velocity, normal)
			return t.fend(way, normal)
		}
		if landed = !t.rises(b.Velocity); landed {
			b.Velocity = t.level(b.Velocity)
		}
		return t.follow(way, normal)
	}) {
		b.Velocity = mgl32.Vec2{}
	}
	return landed
}

func (b *Body) walk(t terrain, seconds float32) {
	const mostSteps = 16
	b.Velocity = t.level(b.Velocity)
	c, ground := b.sliding, b.ground.Normal
	if !t.isGround(ground) { // gravity has turned
		ground = t.up
	}
	way, p := b.Velocity.Mul(seconds), passage{kerb: kerb{up: t.up, height: t.step}}
	for range mostSteps {
		start, wall := c.actor.Pos, mgl32.Vec2{}
		p.kerb.ground = ground
		c.slide(t.follow(way, ground), p, func(way, normal mgl32.Vec2) mgl32.Vec2 {
			if t.isGround(normal) {
				ground = normal
				return t.follow(way, normal)
			}
			wall = normal
			return mgl32.Vec2{}
		})
		if wall == (mgl32.Vec2{}) {
			return
		}
		var climbed bool
		if t.step > 0 {
			ground, climbed = b.stepUp(t, unit(way), ground)
		}
		if !climbed && (!c.hits[len(c.hits)-1].oneWay() || fromAbove(wall)) {
			b.Velocity = mgl32.Vec2{}
			return
		} else if !climbed {
			p.kerb.height = 0 // it walks through the platform's side
		}
		c.forget(wall)
		if way = way.Sub(t.level(c.actor.Pos.Sub(start))); way.Dot(b.Velocity) <= 0 {
			return
		}
	}
}

// land puts the body on any ground within reach below it, or within slip down a wall that is.
func (b *Body) land(t terrain, reach, slip float32) {
	c := b.sliding
	start, down := c.actor.Pos, t.up.Mul(-2*c.shapeSlack())
	_, hit := c.advance(down.Sub(t.up.Mul(reach)), passage{kerb: kerb{t.up, t.up, slip}})
	if hit.Collider != nil && !t.isGround(hit.Normal) {
		// A wall holds it if it cannot slip down: at its foot, or wedged against another.
		if _, hit = c.advance(unit(glide(down, hit.Normal)).Mul(down.Len()+slip), passage{}); hit.Collider != nil && !t.isGround(hit.Normal) {
			hit.Normal = t.up
		}
	}
	// A move of less than the rounding would make it creep.
	if hit.Collider == nil || c.actor.Pos.Sub(start).Len() < down.Len()/16 {
		c.actor.Pos = start
	}
	if hit.Collider != nil {
		b.ground, b.Velocity = hit, t.level(b.Velocity)
	}
}

// Hash adds the motion, and how the body stands.
func (b *Body) Hash(h *state.Hash) {
	h.Float(b.Velocity[0], b.Velocity[1], b.Gravity[0], b.Gravity[1], b.MaxSlope, b.StepHeight, b.ground.Normal[0], b.ground.Normal[1])
	h.Bool(b.dropping)
	h.Bool(b.sinking)
	h.Bool(b.crushed)
}
