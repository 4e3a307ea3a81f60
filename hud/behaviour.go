package hud

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Graph returns the graph of the object's behaviour, or nil. Its states are
// handed the object, and take an [Event] as a state.Handler. It may be relinked.
func (o *Object) Graph() *state.Graph[*Object] { return o.graph }

// SetGraph stops the object's graph and gives it another. It runs while the
// object is on a HUD.
func (o *Object) SetGraph(graph *state.Graph[*Object]) {
	if o.graph != nil {
		o.graph.Stop()
	}
	if o.graph = graph; graph != nil {
		graph.OnTransition(func(state.Transition) {
			o.Redraw()
			o.wake()
		})
	}
	o.start()
}

// State returns the name of the running state, or "".
func (o *Object) State() string {
	if o.graph == nil {
		return ""
	}
	return o.graph.Current()
}

// start is a signal that nobody knows, and not an advance, since that is queued
// if the object is being added again from inside one of its own callbacks.
func (o *Object) start() {
	if o.attached && o.graph != nil {
		o.graph.StampWith(o.hud.options.Clock)
	}
	o.Signal("")
}

func (o *Object) wake() {
	if o.attached && o.graph != nil && o.awakeIn != o.hud {
		o.awakeIn, o.hud.awake = o.hud, append(o.hud.awake, o)
	}
}

func (o *Object) advance(dt state.Ticks, mayChange bool) {
	if !o.attached || o.graph == nil {
		return
	}
	if mayChange && o.graph.NextWake() <= dt {
		o.Redraw()
	}
	o.hud.fail(o, o.graph.Advance(dt))
}

// Signal sends the object's graph an event of the kind [Signal], and is how a
// widget's methods reach its states. It does nothing while the object is on no HUD.
func (o *Object) Signal(name string) { o.send(Event{Kind: Signal, Name: name}) }

// Activate presses and releases the object as the keyboard would, if it is
// visible and enabled: for hot keys.
func (o *Object) Activate() {
	if middle := o.size.Mul(0.5); o.usable(o.hud) && o.send(Event{Kind: Press, Pos: middle}) {
		o.send(Event{Kind: Release, Pos: middle, Start: middle, Inside: true})
	}
}

// OnClick adds a callback, and makes the object solid. An object without a
// graph is clicked by a press and a release on it; a graph decides for itself.
func (o *Object) OnClick(callback func()) {
	if callback != nil {
		o.onClick, o.solid = append(o.onClick, callback), true
	}
}

// Clickable reports whether the object has a click callback.
func (o *Object) Clickable() bool { return len(o.onClick) > 0 }

// RunClickCallbacks runs them in order of adding, whatever the object's status. It
// is for a widget's own states: to click from outside, call [Object.Activate].
func (o *Object) RunClickCallbacks() {
	for _, callback := range o.onClick {
		callback()
	}
}

// Observe adds a function that sees each of the object's events before its graph does.
func (o *Object) Observe(observer func(Event)) { o.observers = append(o.observers, observer) }

func (o *Object) send(e Event) (consumed bool) {
	for _, observe := range o.observers {
		observe(e)
	}
	switch {
	case !o.attached:
	case o.graph != nil:
		h := o.hud
		var err error
		consumed, err = state.Send(o.graph, e)
		h.fail(o, err)
		o.wake()
	case o.Clickable():
		if consumed = e.Kind == Press; e.Kind == Release && e.Inside {
			o.RunClickCallbacks()
		}
	}
	if consumed {
		o.Redraw()
	}
	return consumed
}

// Bind calls apply with the value of source when the widget first advances, and
// again whenever that has changed at the start of an advance.
func Bind[T comparable](w Widget, source func() T, apply func(T)) {
	var last T
	applied := false
	o := w.Base()
	o.bindings = append(o.bindings, func() {
		if value := source(); value != last || !applied {
			last, applied = value, true
			apply(value)
		}
	})
	if o.attached {
		o.hud.bind(o)
	}
}

func (h *HUD) bind(o *Object) {
	if !slices.Contains(h.bound, o) {
		h.bound = append(h.bound, o)
	}
}

// Reply is a [State]'s answer: [Pass], [Keep], or the name of a leg to leave by.
type Reply string

const (
	// Pass stays, and lets an event go on.
	Pass Reply = ""
	// Keep stays, and consumes an event. Leaving consumes it too.
	Keep Reply = "-"
	// Done is the leg that a state with a Length leaves by.
	Done Reply = "done"
)

// State is a state for an object's graph, made of functions that may each be
// nil. Without Length and OnTick it costs nothing while it waits.
type State struct {
	LegNames []string
	// OnEnter may leave at once, which makes a state that only acts or decides.
	OnEnter func() Reply
	OnEvent func(Event) Reply
	// OnTick is called for each tick, with the ticks since entering.
	OnTick func(elapsed state.Ticks) Reply
	// Length is asked on entering. Once it has passed, the state leaves by [Done].
	Length func() state.Span
	OnExit func()

	elapsed, end state.Ticks
	pending      Reply
}

// Legs returns LegNames.
func (s *State) Legs() []string { return s.LegNames }

// Enter calls OnEnter and Length.
func (s *State) Enter(*Object) {
	s.elapsed, s.end, s.pending = 0, state.Never, Pass
	if s.OnEnter != nil {
		s.pending = s.OnEnter()
	}
	if s.Length != nil {
		s.end = s.Length().Ceil()
	}
}

// Update calls OnTick, and leaves when a reply or the length says so.
func (s *State) Update(_ *Object, dt state.Ticks) state.Result {
	reply := s.pending
	for s.pending = Pass; reply.stays() && dt > 0 && s.elapsed < s.end; {
		ticks := min(dt, s.NextWake())
		s.elapsed, dt = s.elapsed+ticks, dt-ticks
		if s.OnTick != nil {
			reply = s.OnTick(s.elapsed)
		}
	}
	if reply.stays() && s.elapsed >= s.end {
		reply = Done
	}
	return s.step(reply, dt)
}

// Handle calls OnEvent.
func (s *State) Handle(_ *Object, e Event) (state.Result, bool) {
	if s.OnEvent == nil {
		return state.Stay(), false
	}
	reply := s.OnEvent(e)
	return s.step(reply, 0), reply != Pass
}

// Exit calls OnExit.
func (s *State) Exit(*Object) {
	if s.OnExit != nil {
		s.OnExit()
	}
}

// NextWake returns the ticks until the next call of OnTick, or the end.
func (s *State) NextWake() state.Ticks {
	switch {
	case s.OnTick != nil:
		return 1
	case s.end == state.Never:
		return state.Never
	}
	return s.end - s.elapsed
}

func (r Reply) stays() bool { return r == Pass || r == Keep }

func (s *State) step(reply Reply, unused state.Ticks) state.Result {
	if reply.stays() {
		return state.Stay()
	}
	if leg := slices.Index(s.LegNames, string(reply)); leg >= 0 {
		return state.Leave(state.Leg(leg), unused)
	}
	return state.Fail(fmt.Errorf("there is no leg %q among %q", reply, s.LegNames))
}
