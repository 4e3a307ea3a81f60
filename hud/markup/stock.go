package markup

import (
	"errors"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// A stockState is a <wait>, a <tween>, a <play> or a <call>. They differ only in
// what they do meanwhile: all wait for the same things.
type stockState struct {
	*behaviour
	legs   []string // "done" is first, if there is a length
	length state.Span
	timed  bool
	until  func() bool          // may be nil
	begin  func()               // may be nil
	pose   func(t *state.Timer) // may be nil

	timer            state.Timer
	running, entered bool // entered lasts until the first update
	held             bool
}

// conditionMet is the signal that wakes a state whose condition holds.
const conditionMet = "markup.met"

func (h *behaviour) stock(e *Element) *stockState {
	s := &stockState{behaviour: h, timed: true}
	switch e.node.name {
	case "call":
		e.require("action")
		s.legs, s.begin = []string{"done"}, e.Action("action")
		return s
	case "tween":
		s.readTween(e)
	case "play":
		s.readPlay(e)
	default:
		s.timed, s.length = e.has("for"), e.Span("for", 0)
	}
	if s.timed {
		s.legs = append(s.legs, "done")
	}
	s.readUntil(e)
	for _, leg := range []string{"press", "click", "enter", "leave"} {
		if e.has(leg) {
			s.legs = append(s.legs, leg)
			h.owner.Base().SetSolid(true)
		}
	}
	if s.has("press") && s.has("click") {
		e.Fail("click", errors.New("a state that leaves on the press never sees the click"))
	}
	if s.has("press") || s.has("click") {
		h.takesPresses = true
		h.owner.Base().SetFocusable(true)
	}
	return s
}

func (s *stockState) readUntil(e *Element) {
	expression, bound := reference(e.Text("until", ""))
	switch {
	case !e.has("until"):
		return
	case bound:
		s.until = e.condition("until", expression)
	default:
		e.Fail("until", errors.New("want a condition in braces, such as {lives == 0}"))
		s.until = func() bool { return false }
	}
	s.legs = append(s.legs, "met")
	// Counting makes each advance at which the condition holds a change, even if
	// an action has cleared it and the game has set it again since the last.
	times := 0
	hud.Bind(s.owner, func() int {
		if s.running && s.until() {
			times++
		}
		return times
	}, func(int) { s.owner.Base().Signal(conditionMet) })
}

func (s *stockState) has(leg string) bool { return slices.Contains(s.legs, leg) }

func (s *stockState) leave(leg string, unused state.Ticks) state.Result {
	return state.Leave(state.Leg(slices.Index(s.legs, leg)), unused)
}

// leavesOnEntering reports whether a leg needs neither time nor a new event.
func (s *stockState) leavesOnEntering(leg string) bool {
	if leg == "done" {
		return s.timed && s.length.Ceil() == 0 && len(s.legs) == 1
	}
	return leg == "met" || leg == "enter" || leg == "leave"
}

func (s *stockState) Legs() []string { return s.legs }

func (s *stockState) Enter(*hud.Object) {
	s.timer, s.running, s.entered, s.held = state.Timer{}, true, true, false
	if s.begin != nil {
		s.begin()
	}
}

func (s *stockState) Exit(*hud.Object) { s.running = false }

// Update looks at the condition only on entering. Later it is an input, which
// comes at the start of an advance, so how time is cut up does not matter.
func (s *stockState) Update(o *hud.Object, dt state.Ticks) state.Result {
	if s.entered {
		switch s.entered = false; {
		case s.until != nil && s.until():
			return s.leave("met", dt)
		case s.has("enter") && o.Hovered():
			return s.leave("enter", dt)
		case s.has("leave") && !o.Hovered():
			return s.leave("leave", dt)
		}
	}
	if !s.timed {
		return state.Stay()
	}
	step := s.timer.Run(dt, s.length, state.Done)
	if s.pose != nil {
		s.pose(&s.timer)
	}
	return step
}

func (s *stockState) Handle(o *hud.Object, e hud.Event) (step state.Result, consumed bool) {
	switch {
	case e.Kind == hud.Signal && e.Name == conditionMet && s.until != nil && s.until():
		return s.leave("met", 0), true
	case e.Kind == hud.Enter && s.has("enter"):
		return s.leave("enter", 0), true
	case e.Kind == hud.Leave && s.has("leave"):
		return s.leave("leave", 0), true
	case e.Kind == hud.Press && s.has("press"):
		o.RunClickCallbacks()
		return s.leave("press", 0), true
	case e.Kind == hud.Press:
		s.held = true
		return state.Stay(), s.takesPresses
	case e.Kind == hud.Release && e.Inside && s.held && s.has("click"):
		o.RunClickCallbacks()
		return s.leave("click", 0), true
	}
	return state.Stay(), false
}

func (s *stockState) NextWake() state.Ticks {
	switch {
	case !s.timed:
		return state.Never
	case s.pose != nil:
		return 1
	}
	return s.timer.Left(s.length)
}
