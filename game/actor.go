package game

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/prefetch"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// DefaultOrder is the update order of components that are not given another.
const DefaultOrder = 100

// Component is one part of what an actor does. Add it as a pointer, and to one
// actor only. It may also be a [Drawer], an [Attacher] or a state.Hasher.
type Component interface {
	Update(a *Actor, dt state.Ticks)
}

// Drawer is a component that draws. Within one draw order, drawers draw in the
// order in which they were added to the world.
type Drawer interface {
	// Draw must change nothing but the view's list.
	Draw(a *Actor, view *View)
}

// Attacher is a component that wants to know when it joins and leaves an actor.
type Attacher interface {
	Attach(a *Actor)
	// Detach is also called when the actor has died, at the end of the step.
	Detach(a *Actor)
}

// Status says whether an actor updates and draws.
type Status uint8

// Active actors update and draw, and paused ones only draw. Dead ones go at the
// end of the step, and stay dead for ever.
const (
	Active Status = iota
	Paused
	Dead
)

// Transform is where an actor is.
type Transform struct {
	Pos mgl32.Vec2
	// Angle is in radians, counter-clockwise on the screen.
	Angle float32
	Scale mgl32.Vec2
}

// Forward returns the unit vector in which the actor faces: right, at an angle of 0.
func (t *Transform) Forward() mgl32.Vec2 { return sprite.Heading(t.Angle) }

// AngleTo returns the angle at which the actor would face p.
func (t *Transform) AngleTo(p mgl32.Vec2) float32 { return sprite.AngleOf(p.Sub(t.Pos)) }

// Affine returns the transform from the actor's coordinates to the world's.
func (t *Transform) Affine() sprite.Affine { return sprite.Place(t.Pos, t.Angle, t.Scale) }

// Actor is a thing in a [World]: a transform, and components. Make one with [World.Spawn].
type Actor struct {
	// It takes three cache lines. Drawing reads the first, and an update the first two.

	Transform
	before   Transform // at the start of the last step
	status   Status
	jumped   bool  // it is not interpolated over the last step
	updated  bool  // in the last step
	collides bool  // it has had a collider, so an update reads the third line too
	index    int32 // in the world's actors, from the start of a step until the dead go
	// OnUpdate runs after the components. It may be nil.
	OnUpdate func(a *Actor, dt state.Ticks)
	world    *World

	firstSlots [2]slot // spares most actors an allocation and a cache miss
	slots      []slot  // by order

	// Name is for debugging.
	Name       string
	colliders  []*Collider
	teleported bool // and no Follow has seen that yet
}

// A slot holds a component. The world's orders have its order, which an update does not need.
type slot struct {
	component Component
	// id grows with each adding. Its lowest byte is how much of the component is worth fetching ahead.
	id uint64
}

// orders holds the update orders of a world's components by id, where they are not the default.
type orders map[uint64]int

func (o *orders) set(id uint64, order int) {
	if order == DefaultOrder {
		return
	}
	if *o == nil {
		*o = orders{}
	}
	(*o)[id] = order
}

func (o *orders) of(id uint64) int {
	if order, found := (*o)[id]; found {
		return order
	}
	return DefaultOrder
}

// World returns the world that the actor is, or was, in.
func (a *Actor) World() *World { return a.world }

// Status returns whether the actor is active, paused or dead.
func (a *Actor) Status() Status { return a.status }

// Alive reports whether there is an actor, and it is not dead.
func (a *Actor) Alive() bool { return a != nil && a.status != Dead && a.world != nil }

// SetPaused stops or resumes the actor's updates and contacts, unless it is dead.
func (a *Actor) SetPaused(paused bool) {
	switch {
	case a.status == Dead:
	case paused:
		a.status = Paused
	default:
		a.status = Active
	}
}

// Kill stops the actor at once. It goes, with its components, at the end of the step.
func (a *Actor) Kill() {
	if a.Alive() {
		a.status = Dead
		a.world.dead = append(a.world.dead, a)
	}
}

func (a *Actor) fail(err error) {
	if err != nil {
		a.world.Fail(fmt.Errorf("actor %q: %w", a.Name, err))
	}
}

// Teleport moves the actor without drawing it on the way. It leaves behind what
// it stands on, and what stands on it.
func (a *Actor) Teleport(pos mgl32.Vec2) {
	a.Pos = pos
	a.jumped = true
	a.teleported = true
	if a.world == nil {
		return
	}
	a.refreshColliders()
	for _, b := range a.world.bodies {
		if b != nil && (b.actor == a || b.OnGround() && b.ground.Collider.actor == a) {
			b.ground = Hit{}
			b.sinking = false
		}
	}
}

// displacement returns how far the actor has moved in this step.
func (a *Actor) displacement() mgl32.Vec2 {
	if a.jumped {
		return mgl32.Vec2{}
	}
	return a.Pos.Sub(a.before.Pos)
}

// Add adds a component at [DefaultOrder].
func (a *Actor) Add(c Component) { a.AddOrdered(DefaultOrder, c) }

// AddOrdered adds a component, unless it is nil or the actor is dead. Components
// update by ascending order, which counts within the range of an int32, and ties
// in order of adding. One that is added during its actor's update first updates
// in the next step.
func (a *Actor) AddOrdered(order int, c Component) {
	if isNil(c) || !a.Alive() {
		return
	}
	w := a.world
	w.lastID++
	added := slot{c, w.lastID<<8 | uint64(prefetch.Extent(c))}
	order = min(max(order, math.MinInt32), math.MaxInt32)
	w.orders.set(added.id, order)
	at := len(a.slots)
	for at > 0 && w.orders.of(a.slots[at-1].id) > order {
		at--
	}
	if at < len(a.slots) { // an update may be looping over the old slice
		a.slots = slices.Clone(a.slots)
	}
	a.slots = slices.Insert(a.slots, at, added)
	if drawer, ok := c.(Drawer); ok {
		w.drawers.add(added.id, a, drawer)
	}
	if attacher, ok := c.(Attacher); ok {
		attacher.Attach(a)
	}
}

// isNil also knows a nil pointer within an interface.
func isNil[T any](value T) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}

// Remove takes a component from the actor at once, if it has it.
func (a *Actor) Remove(c Component) {
	if c == nil || !reflect.TypeOf(c).Comparable() {
		return
	}
	if at := slices.IndexFunc(a.slots, func(s slot) bool { return s.component == c }); at >= 0 {
		removed := a.slots[at]
		a.slots = slices.Delete(slices.Clone(a.slots), at, at+1)
		a.release(removed)
		a.world.drawers.flush()
	}
}

func (a *Actor) release(s slot) {
	delete(a.world.orders, s.id)
	if _, draws := s.component.(Drawer); draws {
		a.world.drawers.remove(s.id)
	}
	if attacher, ok := s.component.(Attacher); ok {
		attacher.Detach(a)
	}
}

func (a *Actor) strip() {
	slots := a.slots
	a.slots = nil
	a.OnUpdate = nil
	for _, s := range slots {
		a.release(s)
	}
	a.firstSlots = [2]slot{}
}

// Find returns the actor's first component of type C, which may be an interface.
func Find[C any](a *Actor) (component C, found bool) {
	if a == nil {
		return component, false
	}
	for _, s := range a.slots {
		if c, ok := s.component.(C); ok {
			return c, true
		}
	}
	return component, false
}

func (a *Actor) update(dt state.Ticks) {
	a.updated = true
	slots := a.slots
	for i := range slots {
		if a.status != Active {
			break
		}
		// Removing a component moves the others to a new array.
		if len(a.slots) > 0 && &a.slots[0] == &slots[0] || a.has(slots[i].id) {
			slots[i].component.Update(a, dt)
		}
	}
	if a.OnUpdate != nil && a.status == Active {
		a.OnUpdate(a, dt)
	}
	a.refreshColliders()
}

func (a *Actor) has(id uint64) bool {
	return slices.ContainsFunc(a.slots, func(s slot) bool { return s.id == id })
}

func (a *Actor) refreshColliders() {
	if !a.collides {
		return
	}
	for _, c := range a.colliders {
		a.world.space.place(c)
	}
}

// at goes back from the present, so that a fraction of 1 is exact. It returns
// plain numbers because Go keeps those in registers.
func (a *Actor) at(fraction float32) (x, y, angle, scaleX, scaleY float32) {
	x, y = a.Pos[0], a.Pos[1]
	angle = a.Angle
	scaleX, scaleY = a.Scale[0], a.Scale[1]
	if a.jumped {
		return x, y, angle, scaleX, scaleY
	}
	back := 1 - fraction
	was := &a.before
	turn := was.Angle - angle
	if turn*turn > 9 { // a smaller turn is the short way already, and a call would spill the registers
		turn = sprite.Turn(angle, was.Angle)
	}
	return x + (was.Pos[0]-x)*back, y + (was.Pos[1]-y)*back, angle + turn*back,
		scaleX + (was.Scale[0]-scaleX)*back, scaleY + (was.Scale[1]-scaleY)*back
}
