package widget

import (
	"cmp"
	"iter"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// asksToPick reports whether e is a call of PickUp, or a confirming that the widget had no use for.
func (s *DragSource[T]) asksToPick(e hud.Event) bool {
	return e.Kind == hud.Signal && e.Name == "pick" || e.Kind == hud.Press && !e.Pointer && s.owner.Focused()
}

// pick leaves for the state "carrying", if there is a target to start at.
func (s *DragSource[T]) pick() hud.Reply {
	if !s.Visible() || !s.Enabled() {
		return hud.Pass
	}
	middle := middleOnHost(s.owner)
	if o := s.owner.Obstacle(middle); o != nil && o.Trap() == hud.Modal && !o.Holds(s.owner) {
		return hud.Pass
	}
	s.player = cmp.Or(s.PlayerNumber(), s.HUD().Players().LastPlayer())
	s.target = s.nearestTarget(middle)
	return when(s.target != nil, "pick")
}

func (s *DragSource[T]) carry() {
	if s.cursor == nil {
		s.cursor = newDropCursor(s)
	}
	// A player has one focus, and so carries one thing.
	for _, other := range s.group.lifted {
		if other.State() == "carrying" && other.PlayerNumber() == s.PlayerNumber() {
			other.Cancel()
			break
		}
	}
	s.begin()
	s.cursor.SetPlayer(s.PlayerNumber())
	s.carryTo(s.target)
}

func (s *DragSource[T]) endCarry() {
	s.end()
	s.cursor.Remove()
}

// carryTo does nothing with nil.
func (s *DragSource[T]) carryTo(t *DropTarget[T]) {
	if t == nil {
		return
	}
	s.target = t
	t.owner.Append(s.cursor)
	t.owner.Reveal()
	s.flight.glideTo(middleOnHost(t.owner))
	s.cursor.Focus()
	s.cursor.Grab(true)
}

// checkCarry follows what the program does to the source, the target and the focus.
func (s *DragSource[T]) checkCarry(state.Ticks) hud.Reply {
	if !s.Visible() || !s.Enabled() {
		return "cancel"
	}
	if !s.target.takes(s) {
		next := s.nearestTarget(s.flight.goal)
		s.carryTo(next)
		return when(next == nil, "cancel")
	}
	s.flight.goal = middleOnHost(s.target.owner)
	return when(!s.cursor.Focused(), "cancel")
}

// takers yields the targets that take the source, in the order of the tree.
func (s *DragSource[T]) takers() iter.Seq[*DropTarget[T]] {
	return func(yield func(*DropTarget[T]) bool) {
		for o := range s.HUD().Root().All() {
			if t := s.group.targets[o]; t.takes(s) && !yield(t) {
				return
			}
		}
	}
}

// nearestTarget takes a point of the host, and returns nil if no target takes the source.
func (s *DragSource[T]) nearestTarget(p mgl32.Vec2) (nearest *DropTarget[T]) {
	least := hud.Unbounded
	for t := range s.takers() {
		if distance := middleOnHost(t.owner).Sub(p).Len(); distance < least {
			nearest = t
			least = distance
		}
	}
	return nearest
}

// targetToward returns the next target in a direction, or nil. Being out of line counts for more than being far.
func (s *DragSource[T]) targetToward(direction mgl32.Vec2) (best *DropTarget[T]) {
	const outOfLine = 4
	from := middleOnHost(s.target.owner)
	least := hud.Unbounded
	for t := range s.takers() {
		way := middleOnHost(t.owner).Sub(from)
		ahead := way.Dot(direction)
		cost := ahead + outOfLine*way.Sub(direction.Mul(ahead)).Len()
		if ahead >= 1 && cost < least {
			best = t
			least = cost
		}
	}
	return best
}

// targetInTurn returns the target after the present one, or that before it, going round.
func (s *DragSource[T]) targetInTurn(backwards bool) *DropTarget[T] {
	var first, last, before, after *DropTarget[T]
	for t := range s.takers() {
		first = cmp.Or(first, t)
		if t == s.target {
			before = last
		}
		if last == s.target {
			after = t
		}
		last = t
	}
	if backwards {
		return cmp.Or(before, last)
	}
	return cmp.Or(after, first)
}

func middleOnHost(o *hud.Object) mgl32.Vec2 { return o.Transform().Apply(o.Bounds().Center()) }

// A dropCursor has the focus while a source is carried. It is a child of the target, so
// that this need not be focusable, and is not clicked. As a trap, it comes before hot
// keys, and hands the focus back when it goes.
type dropCursor[T any] struct {
	hud.Object
	source *DragSource[T]
	naming bool // it is looking for the target's node
}

func newDropCursor[T any](source *DragSource[T]) *dropCursor[T] {
	c := &dropCursor[T]{source: source}
	c.Init(c)
	c.SetFloating(true)
	c.SetFocusable(true)
	c.SetTrap(hud.Menu)
	behave(&c.Object, node{name: "choosing", state: hud.State{OnEvent: c.onEvent}})
	return c
}

// FocusArea is part of [hud.FocusShaper]. It is all of the target.
func (c *dropCursor[T]) FocusArea() sprite.Rect {
	corner := c.Slot().Min.Mul(-1)
	return sprite.Rect{Min: corner, Max: corner.Add(c.source.target.owner.Size())}
}

// Semantics is part of [hud.Accessible]. It has the name of the target.
func (c *dropCursor[T]) Semantics(n semantic.Node) semantic.Node {
	n.Role = "button"
	if c.naming {
		return n
	}
	c.naming = true
	defer func() { c.naming = false }()
	for o, node := range c.HUD().Semantics() {
		if c.source.target.owner.Holds(o) && node.Name != "" {
			n.Name = node.Name
			break
		}
	}
	return n
}

func (c *dropCursor[T]) onEvent(e hud.Event) hud.Reply {
	s := c.source
	switch {
	case e.Kind == hud.Navigate:
		s.carryTo(s.targetToward(e.Direction))
	case e.Kind == hud.Key && e.Input.Key == input.KeyTab:
		s.carryTo(s.targetInTurn(e.Input.Mods&input.Shift != 0))
	case e.Kind == hud.Press:
		c.dropOn(s.target)
	case e.Kind == hud.Grabbed && (e.Input.Kind == input.MousePress || e.Input.Kind == input.TouchPress):
		c.dropOn(s.targetAt(e.Input.Pos))
	case e.Kind == hud.Back:
		s.Cancel()
	default:
		return hud.Pass
	}
	return hud.Keep
}

// dropOn cancels unless t, which may be nil, takes the source.
func (c *dropCursor[T]) dropOn(t *DropTarget[T]) {
	s := c.source
	if !t.takes(s) || !s.Visible() || !s.Enabled() {
		s.Cancel()
		return
	}
	s.target = t
	s.Signal("drop")
}
