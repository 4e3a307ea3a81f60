package widget

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// longPress is how long a finger must rest on a source to drag it the way that a view scrolls.
const longPress = state.Second * 2 / 5

// DragSource lets a widget be dragged to a [DropTarget], by a pointer or by keys
// and a pad. It is a child of that widget which shows nothing: disable it to keep
// the widget in its place, or remove it.
//
//	idle       drag → dragging, pick → carrying
//	dragging   drop → dropped, cancel → returning, reuse → idle
//	carrying   drop → dropped, cancel → returning, reuse → idle
//	dropped    done → idle, reuse → idle
//	returning  done → idle, pick → carrying, reuse → idle
type DragSource[T any] struct {
	hud.Object
	// Kind decides which targets take it.
	Kind string
	// Value is for the program to know it by. It is not hashed.
	Value T

	group     *DragGroup[T]
	owner     *hud.Object
	player    int            // who drags it, or 0
	target    *DropTarget[T] // that it is over, or nil
	pressedAt state.Ticks
	flight    flight
	cursor    *dropCursor[T] // nil until it is first carried
	rows      []func()       // each stops watching a row that it is in
}

// AddSource makes w solid and focusable, and a source of a kind. A widget can be one source.
func (g *DragGroup[T]) AddSource(w hud.Widget, kind string) *DragSource[T] {
	if isNil(w) {
		w = hud.NewObject()
	}
	if g.sources == nil {
		g.sources = map[*hud.Object]*DragSource[T]{}
	}
	s := &DragSource[T]{Kind: kind, group: g, owner: w.Base()}
	s.flight = flight{object: s.owner}
	s.Init(s)
	s.SetFloating(true)
	held := legs{{"drop", "dropped"}, {"cancel", "returning"}, {"reuse", "idle"}}
	behave(&s.Object,
		node{"idle", legs{{"drag", "dragging"}, {"pick", "carrying"}}, s.phase(hud.State{OnEvent: s.whileIdle})},
		node{"dragging", held, s.aloft(hud.State{OnEnter: stay(s.begin), OnEvent: s.whileDragging, OnTick: s.hover, OnExit: s.end})},
		node{"carrying", held, s.aloft(hud.State{
			OnEnter: stay(s.carry), OnEvent: onSignal("drop", "cancel", "reuse"), OnTick: s.checkCarry, OnExit: s.endCarry,
		})},
		node{"dropped", legs{{"done", "idle"}, {"reuse", "idle"}}, s.aloft(hud.State{
			OnEnter: stay(func() { s.target.onDrop.Call(s) }), OnEvent: onSignal("reuse"), OnTick: s.linger,
		})},
		node{"returning", legs{{"done", "idle"}, {"pick", "carrying"}, {"reuse", "idle"}}, s.aloft(hud.State{
			OnEnter: stay(s.flight.goHome), OnEvent: s.whileReturning, Length: func() state.Span { return s.Theme().Slide },
		})},
	)
	s.owner.SetSolid(true)
	s.owner.SetFocusable(true)
	s.owner.SetDragger(s)
	s.owner.Observe(s.watchOwner)
	s.owner.Append(s)
	return s
}

// Dragged reports whether the widget is being dragged by a pointer, or carried by keys or a pad.
func (s *DragSource[T]) Dragged() bool {
	mustBeMade(s.Base(), "DragGroup.AddSource")
	return slices.Contains(s.group.lifted, s)
}

// PickUp starts to carry the widget, as confirming does on one that has no click of its
// own. It does nothing if the widget cannot be used, or if no target would take it.
func (s *DragSource[T]) PickUp() { s.Signal("pick") }

// Cancel sends the widget back, if it is being dragged.
func (s *DragSource[T]) Cancel() { s.Signal("cancel") }

// Claims is part of [hud.Claimer]. A finger that has not rested first is left to
// whatever scrolls that way.
func (s *DragSource[T]) Claims(press hud.Event, direction mgl32.Vec2) bool {
	if direction == (mgl32.Vec2{}) {
		return false
	}
	if press.Input.Kind != input.TouchPress || s.HUD().Now()-s.pressedAt >= longPress {
		return true
	}
	toHost := s.Transform()
	for o := s.owner.Parent(); o != nil; o = o.Parent() {
		rival, ok := o.Widget().(hud.Claimer)
		if !ok {
			continue
		}
		way := o.ToLocal(toHost.Apply(direction)).Sub(o.ToLocal(toHost.Apply(mgl32.Vec2{})))
		axis := mgl32.Vec2{1, 0}
		if mgl32.Abs(way[vertical]) > mgl32.Abs(way[horizontal]) {
			axis = mgl32.Vec2{0, 1}
		}
		press.Pos = o.ToLocal(press.Input.Pos)
		press.Start = press.Pos
		if rival.Claims(press, axis) || rival.Claims(press, axis.Mul(-1)) {
			return false
		}
	}
	return true
}

// Hash adds the kind, and where the widget is being dragged to.
func (s *DragSource[T]) Hash(h *state.Hash) {
	h.Text(s.Kind)
	if s.Dragged() {
		h.Float(s.flight.goal[0], s.flight.goal[1], s.flight.grip[0], s.flight.grip[1])
		h.Bool(s.target != nil)
	}
}

// phase keeps the source in its group while the state lasts. All exit as it leaves the HUD.
func (s *DragSource[T]) phase(st hud.State) hud.State {
	return framed(st, func() { s.group.sources[s.owner] = s }, func() { delete(s.group.sources, s.owner) })
}

// aloft is a phase in which the widget is out of its place.
func (s *DragSource[T]) aloft(st hud.State) hud.State { return s.phase(framed(st, s.lift, s.land)) }

// framed calls before as st is about to be entered, and after once it has been left.
func framed(st hud.State, before, after func()) hud.State {
	enter := st.OnEnter
	exit := st.OnExit
	st.OnEnter = func() hud.Reply {
		before()
		if enter == nil {
			return hud.Pass
		}
		return enter()
	}
	st.OnExit = func() {
		if exit != nil {
			exit()
		}
		after()
	}
	return st
}

func (s *DragSource[T]) lift() {
	s.flight.lift()
	for o := s.owner; o != nil; o = o.Parent() {
		if _, ok := o.Widget().(*RepeatRow); ok {
			s.rows = append(s.rows, o.Removable(func() { o.Observe(s.watchRow) }))
		}
	}
}

func (s *DragSource[T]) land() {
	s.flight.land()
	for _, stop := range s.rows {
		stop()
	}
	s.rows = nil
}

func (s *DragSource[T]) watchRow(e hud.Event) {
	if e.Kind == hud.Signal && e.Name == "reuse" {
		s.Signal("reuse")
	}
}

func (s *DragSource[T]) watchOwner(e hud.Event) {
	switch {
	case e.Kind == hud.Within:
		s.pressedAt = s.owner.HUD().Now()
	case e.Kind == hud.Release && !e.Pointer && !s.owner.Clickable():
		if _, ok := s.owner.Widget().(*Button); ok { // which takes presses even if it has no use for them
			s.PickUp()
		}
	}
}

func (s *DragSource[T]) begin() { s.group.lifted = append(s.group.lifted, s) }

func (s *DragSource[T]) end() {
	s.group.lifted = slices.DeleteFunc(s.group.lifted, func(other *DragSource[T]) bool { return other == s })
}

func (s *DragSource[T]) whileIdle(e hud.Event) hud.Reply {
	// If it holds the press already, then that drag has been called off.
	if e.Kind == hud.Drag && e.Dragged && !s.Held() {
		s.player = cmp.Or(s.PlayerNumber(), playerOf(s.HUD(), e.Input))
		s.flight.grasp(s.Transform().Apply(e.Start), e.Input.Pos)
		s.target = s.targetAt(e.Input.Pos)
		return "drag"
	}
	if !s.asksToPick(e) {
		return hud.Pass
	}
	s.flight.rest()
	return s.pick()
}

func (s *DragSource[T]) whileReturning(e hud.Event) hud.Reply {
	if s.asksToPick(e) {
		return s.pick()
	}
	return when(e.Kind == hud.Signal && e.Name == "reuse", "reuse")
}

// playerOf returns the first player who owns an event, or 0.
func playerOf(h *hud.HUD, e input.Event) int {
	for number := 1; number <= input.MaxPlayers; number++ {
		if h.Players().Owns(number, e) {
			return number
		}
	}
	return 0
}

func (s *DragSource[T]) whileDragging(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag:
		s.flight.goal = e.Input.Pos
		s.target = s.targetAt(e.Input.Pos)
		return hud.Keep
	case e.Kind == hud.Release:
		s.flight.goal = e.Input.Pos
		s.target = s.targetAt(e.Input.Pos)
		return cmp.Or(when(s.target != nil, "drop"), "cancel")
	case e.Kind == hud.Cancel, e.Kind == hud.Signal && e.Name == "cancel":
		return "cancel"
	}
	return when(e.Kind == hud.Signal && e.Name == "reuse", "reuse")
}

// hover follows the targets that move, come or go under a pointer at rest.
func (s *DragSource[T]) hover(state.Ticks) hud.Reply {
	s.target = s.targetAt(s.flight.goal)
	return hud.Pass
}

// targetAt returns the innermost target at a point of the host that takes the source, or nil.
func (s *DragSource[T]) targetAt(p mgl32.Vec2) *DropTarget[T] {
	for o := s.HUD().At(p); o != nil; o = o.Parent() {
		if t := s.group.targets[o]; t.takes(s) {
			return t
		}
	}
	return nil
}

// linger lets a row that the drop has used up leave from where it was dropped.
func (s *DragSource[T]) linger(state.Ticks) hud.Reply {
	return when(!inLeavingRow(s.owner) || !s.Visible(), hud.Done)
}
