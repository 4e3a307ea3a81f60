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
	legs       []string // "done" is first, if there is a length
	conditions []condition
	signals    map[string]string // the leg for each
	duration   source[state.Span]
	frames     float64 // 0 unless it is a tween that jumps
	sound      func()
	begin      func()               // may be nil
	pose       func(t *state.Timer) // may be nil

	length           state.Span
	timer            state.Timer
	running, entered bool // entered lasts until the first update
	held             bool
}

// A condition is a leg that is taken for as long as something holds, and not when it happens.
type condition struct {
	leg   string
	holds func() bool
}

const (
	// conditionSignal wakes a state one of whose conditions holds.
	conditionSignal = "markup.met"

	// These tell a graph that runs beside a widget's own of the widget's events.
	enterSignal = "markup.enter"
	leaveSignal = "markup.leave"
	pressSignal = "markup.press"
	clickSignal = "markup.click"
)

func (h *behaviour) stock(e *Element) *stockState {
	s := &stockState{behaviour: h, signals: map[string]string{}, duration: fixed[state.Span](0)}
	s.sound = e.player(sourceOf(e, "sound", e.soundSyntax()))
	switch e.node.Name {
	case "call":
		if !e.has("sound") {
			e.require("action")
		}
		s.legs = []string{"done"}
		s.begin = e.Action("action")
		return s
	case "play":
		s.readPlay(e)
	default:
		if e.has("for") || e.node.Name == "wait" {
			s.duration = sourceOf(e, "for", spanSyntax())
		}
	}
	if _, hasLength := e.find("for"); s.timed() || hasLength {
		s.legs = append(s.legs, "done")
	}
	if s.has("done") || e.builder.schema != nil {
		e.ask("done", nil) // before a tween takes it for an attribute to change
	}
	s.readConditions(e)
	s.readPointerLegs(e)
	s.readOn(e)
	if e.node.Name == "tween" {
		s.readTween(e)
	}
	return s
}

func (s *stockState) timed() bool { return s.duration.get != nil }

func (s *stockState) readPointerLegs(e *Element) {
	o := s.owner.object()
	for _, leg := range []string{"press", "click", "enter", "leave"} {
		if e.has(leg) {
			s.legs = append(s.legs, leg)
			s.signals["markup."+leg] = leg
			s.owner.needSolid()
		}
	}
	if s.has("press") && s.has("click") {
		e.Fail("click", errors.New("a state that leaves on the press never sees the click"))
	}
	if !s.has("press") && !s.has("click") {
		return
	}
	s.takesPresses = true
	if _, chosen := s.owner.find("focusable"); !chosen {
		o.SetFocusable(true)
	}
	if s.runner != o {
		o.OnClick(func() {}) // so that it takes presses
	}
}

func (s *stockState) readConditions(e *Element) {
	o := s.owner.object()
	if e.has("until") || e.builder.schema != nil {
		s.await("met", readUntil(e))
		e.ask("met", nil)
	}
	shows := func() bool { return o.Visible() && !s.owner.made.hidden && !e.context.row.leaving() }
	for _, c := range []condition{
		{"focus", func() bool { return holdsFocus(o) }},
		{"blur", func() bool { return !holdsFocus(o) }},
		{"show", shows},
		{"hide", func() bool { return !shows() }},
	} {
		if e.has(c.leg) {
			s.await(c.leg, c.holds)
		}
	}
	if len(s.conditions) == 0 {
		return
	}
	check := func() {
		if s.running && s.legThatHolds() != "" {
			s.runner.Signal(conditionSignal)
		}
	}
	e.guard(check)
	e.made.departures = append(e.made.departures, check)
}

func readUntil(e *Element) func() bool {
	e.builder.schema.noteKind(e, "until", "value")
	if _, bound := reference(e.raw("until")); !bound {
		e.Fail("until", errors.New("want a condition in braces, such as {lives == 0}"))
	} else if until := sourceOf(e, "until", boolSyntax()).get; until != nil {
		return func() bool { return !e.context.row.leaving() && until() }
	}
	return func() bool { return false }
}

func (s *stockState) await(leg string, holds func() bool) {
	s.legs = append(s.legs, leg)
	s.conditions = append(s.conditions, condition{leg, holds})
}

// legThatHolds returns "" if no condition does.
func (s *stockState) legThatHolds() string {
	for _, c := range s.conditions {
		if c.holds() {
			return c.leg
		}
	}
	return ""
}

func (s *stockState) has(leg string) bool { return slices.Contains(s.legs, leg) }

func (s *stockState) leave(leg string, unused state.Ticks) state.Result {
	return state.Leave(state.Leg(slices.Index(s.legs, leg)), unused)
}

// leavesOnEntering reports whether a leg needs neither time nor a new event.
func (s *stockState) leavesOnEntering(leg string) bool {
	if leg == "done" {
		return s.duration.constant && s.duration.get().Ceil() == 0 && len(s.legs) == 1
	}
	return leg == "enter" || leg == "leave" || slices.ContainsFunc(s.conditions, func(c condition) bool { return c.leg == leg })
}

func (s *stockState) Legs() []string { return s.legs }

func (s *stockState) Enter(*hud.Object) {
	s.timer = state.Timer{}
	s.running = true
	s.entered = true
	s.held = false
	if s.timed() {
		s.length = s.duration.get()
	}
	if s.duration.varies() { // a cycle must not come to take no time
		s.length = max(s.length, 1)
	}
	s.sound()
	if s.begin != nil {
		s.begin()
	}
}

func (s *stockState) Exit(*hud.Object) { s.running = false }

// Update looks at the conditions only on entering. Later they are inputs, which
// come at the start of an advance, so how time is cut up does not matter.
func (s *stockState) Update(o *hud.Object, dt state.Ticks) state.Result {
	if s.entered {
		s.entered = false
		switch leg := s.legThatHolds(); {
		case leg != "":
			return s.leave(leg, dt)
		case s.has("enter") && o.Hovered():
			return s.leave("enter", dt)
		case s.has("leave") && !o.Hovered():
			return s.leave("leave", dt)
		}
	}
	if !s.timed() {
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
	case e.Kind == hud.Signal:
		return s.hear(e.Name)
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

func (s *stockState) hear(signal string) (step state.Result, consumed bool) {
	leg := s.signals[signal]
	if signal == conditionSignal {
		leg = s.legThatHolds()
	}
	if leg == "" {
		return state.Stay(), false
	}
	return s.leave(leg, 0), true
}

func (s *stockState) NextWake() state.Ticks {
	switch {
	case !s.timed():
		return state.Never
	case s.pose != nil:
		return s.untilNextFrame()
	}
	return s.timer.Left(s.length)
}
