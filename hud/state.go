package hud

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Reply is a [State]'s answer: [Pass], [Keep], or the name of a leg to leave by.
type Reply string

const (
	// Pass stays, and lets an event go on.
	Pass Reply = ""
	// Keep stays, and consumes an event. Leaving consumes it too.
	Keep Reply = "-"
	// Done is the leg that a state with a Length leaves by. It is a name, and may be
	// anywhere among the legs, whereas state.Done is the leg numbered 0: link it
	// with node.Link(node.Leg("done"), next).
	Done Reply = "done"
)

// State is a state for an object's graph, made of functions that may each be
// nil. Without Length and OnTick it costs nothing while it waits.
type State struct {
	LegNames []string
	// OnEnter may leave at once, which makes a state that only acts or decides. If
	// it panics and the host recovers, such a state leaves by its only leg, or fails.
	OnEnter func() Reply
	OnEvent func(Event) Reply
	// OnTick is called for each tick, with the ticks since entering.
	OnTick func(elapsed state.Ticks) Reply
	// Length is asked on entering. Once it has passed, the state leaves by [Done].
	Length func() state.Span
	OnExit func()

	elapsed, end state.Ticks
	pending      Reply
	entering     bool
}

// Legs returns LegNames and, if the state has a Length and they lack it, "done"
// after them. The graph's Validate so finds a state that has nowhere to go.
func (s *State) Legs() []string {
	if s.Length != nil && !slices.Contains(s.LegNames, string(Done)) {
		return append(slices.Clip(s.LegNames), string(Done))
	}
	return s.LegNames
}

// Enter calls OnEnter and Length.
func (s *State) Enter(*Object) {
	s.elapsed = 0
	s.end = state.Never
	s.pending = Pass
	s.entering = true
	if s.OnEnter != nil {
		s.pending = s.OnEnter()
	}
	s.finishEntering()
}

func (s *State) finishEntering() {
	if s.Length != nil {
		s.end = s.Length().Ceil()
	}
	s.entering = false
}

// Update calls OnTick, and leaves when a reply or the length says so.
func (s *State) Update(_ *Object, dt state.Ticks) state.Result {
	if s.entering { // there has been a panic, so OnEnter's reply is not known
		s.finishEntering()
		if s.OnEvent == nil && s.OnTick == nil && s.Length == nil {
			return s.leaveAfterPanic(dt)
		}
	}
	reply := s.pending
	s.pending = Pass
	for reply.stays() && dt > 0 && s.elapsed < s.end {
		ticks := min(dt, s.NextWake())
		s.elapsed += ticks
		dt -= ticks
		if s.OnTick != nil {
			reply = s.OnTick(s.elapsed)
		}
	}
	if reply.stays() && s.elapsed >= s.end {
		reply = Done
	}
	return s.step(reply, dt)
}

// leaveAfterPanic is for a state that nothing but OnEnter could have ended.
func (s *State) leaveAfterPanic(unused state.Ticks) state.Result {
	if len(s.LegNames) != 1 {
		return state.Fail(errors.New("its OnEnter has panicked, and it cannot go on without a reply"))
	}
	return state.Leave(0, unused)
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
	case s.entering:
		return 0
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
	if leg := slices.Index(s.Legs(), string(reply)); leg >= 0 {
		return state.Leave(state.Leg(leg), unused)
	}
	return state.Fail(fmt.Errorf("there is no leg %q among %q", reply, s.LegNames))
}
