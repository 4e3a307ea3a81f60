package game

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/game/internal/grid"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Layers is a set of up to 32 kinds of collider, one for each bit.
type Layers uint32

// AllLayers holds every layer.
const AllLayers Layers = math.MaxUint32

// Collider gives its actor a shape, which moves, turns and scales with it. Make
// one with [NewCircle] or [NewBox].
//
// Queries see it where, and as what, its actor's last update or teleport left it;
// contacts are found after all actors have updated. What else has changed it, or its
// actor, is sure to be seen by those, by the next step, and by the first query after a step.
type Collider struct {
	// Radius makes it a circle, and otherwise it is a box of Size.
	Radius float32
	Size   mgl32.Vec2
	// Offset is its middle, in the actor's coordinates.
	Offset mgl32.Vec2

	// Is says what the collider is, and Sees which others it touches and slides along.
	Is, Sees Layers
	// Solid stops colliders that slide.
	Solid bool
	// OneWay stops only those that come down on its top, whether it is Solid or not.
	OneWay bool
	// OnEnter is called when it begins to touch a collider that it sees, unless
	// an earlier callback has killed either. OnExit is called when that ends, or
	// the other has gone. Either may be nil. Colliders touch if they overlap, or
	// if one slides and lies against the other, which stops it.
	OnEnter, OnExit func(other *Collider)

	actor    *Actor
	attached bool
	dropped  bool // through a one-way platform in this step
	slides   bool // it has slid, so solids that it lies against count as touched
	id       uint64
	rank     int // in the space's list of all

	// Where the space last placed it.
	placement placement
	shape     geom.Shape
	gridEntry grid.Entry[*Collider]
	group     *group // whose grid has the entry
	listedAs  kind

	touching []*Collider // by id, as the callbacks have been told
	answer   []*Collider // the buffer that Touching returns
	hits     hitList     // the buffer that Slide returns
}

// NewCircle returns a round collider that is layer 1, and sees all.
func NewCircle(radius float32) *Collider { return &Collider{Radius: radius, Is: 1, Sees: AllLayers} }

// NewBox returns a rectangular collider that is layer 1, and sees all.
func NewBox(width, height float32) *Collider {
	return &Collider{Size: mgl32.Vec2{width, height}, Is: 1, Sees: AllLayers}
}

// Actor returns the actor that the collider is, or was, part of.
func (c *Collider) Actor() *Actor { return c.actor }

// Touching returns the colliders that it sees and touches now, in order of
// adding. The slice is good until the next call.
func (c *Collider) Touching() []*Collider {
	if !c.present() || !slices.Contains(c.actor.colliders, c) {
		return nil
	}
	w := c.actor.world
	w.refreshBetweenSteps()
	w.space.place(c)
	c.answer = w.space.appendOverlapping(c.answer[:0], &c.shape, c.Sees, c)
	return c.answer
}

// Update does nothing.
func (c *Collider) Update(*Actor, state.Ticks) {}

// Attach is part of [Attacher].
func (c *Collider) Attach(a *Actor) {
	if c.attached {
		c.actor.Remove(c)
	}
	c.join(a)
	a.colliders = append(a.colliders, c)
	a.collides = true
	a.world.space.add(c)
}

func (c *Collider) join(a *Actor) {
	a.world.lastID++
	c.actor = a
	c.attached = true
	c.id = a.world.lastID
	c.touching = nil
}

// Detach is part of [Attacher].
func (c *Collider) Detach(a *Actor) {
	if c.actor == a && c.attached {
		c.attached = false
		c.touching = nil
		a.colliders = slices.DeleteFunc(a.colliders, func(other *Collider) bool { return other == c })
		a.world.space.remove(c)
	}
}

func (c *Collider) present() bool { return c.attached && c.actor.status != Dead }

func (c *Collider) currentShape() geom.Shape {
	a := c.actor
	if c.Radius > 0 {
		return geom.Circle(a.Affine().Apply(c.Offset), c.Radius*max(mgl32.Abs(a.Scale[0]), mgl32.Abs(a.Scale[1])))
	}
	return geom.Box(a.Affine(), sprite.Centered(c.Offset, c.Size))
}
