package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// RepeatRow holds the widgets of one record of a [Repeat]. Its observers get the
// signals "enter" and "leave" as the record comes and goes; then "spare" and "reuse" as
// the row is kept and taken for another, or "drop" once it has gone for good.
type RepeatRow struct {
	hud.Object
	// Life, unless it is 0, is the longest that the row stays, even if its record stays longer.
	Life state.Span
	// Linger is the least time that it takes to leave.
	Linger state.Span
	// Single keeps the row from being used again for another record.
	Single bool

	holder rowHolder
	update func()

	index    int // at the last look
	position int // among the rows
	order    int
	twin     *RepeatRow

	entering, leaving, gone bool
	slide                   rowSlide
}

// A rowHolder is a Repeat of any kind of key.
type rowHolder interface {
	transition() Transition
	expire(*RepeatRow)
	finish(*RepeatRow)
}

func newRepeatRow(holder rowHolder) *RepeatRow {
	r := &RepeatRow{holder: holder}
	r.Init(r)
	entering := hud.State{OnEnter: r.begin, OnEvent: onSignal("leave"), Length: r.transitionLength}
	leaving := hud.State{Length: func() state.Span { return max(r.Linger, r.transitionLength()) }}
	if holder.transition() != nil {
		entering.OnTick = r.posing(1, 0)
		leaving.OnTick = r.posing(0, -1)
	}
	behave(&r.Object,
		node{"entering", legs{{"done", "shown"}, {"leave", "leaving"}}, entering},
		node{"shown", legs{{"done", "expired"}, {"leave", "leaving"}}, hud.State{OnEvent: onSignal("leave"), Length: r.life}},
		node{"expired", legs{{"leave", "leaving"}}, hud.State{OnEnter: stay(func() { holder.expire(r) }), OnEvent: onSignal("leave")}},
		node{"leaving", legs{{"done", "gone"}}, leaving},
		node{name: "gone", state: hud.State{OnEnter: stay(func() { holder.finish(r) })}},
	)
	return r
}

// Index returns where the row's record was in the list at the start of the advance, or -1 once the row is leaving.
func (r *RepeatRow) Index() int { return r.index }

func (r *RepeatRow) assign(index int) {
	r.index = index
	r.order = 2*index + 1
}

func (r *RepeatRow) show() {
	if !r.leaving && r.update != nil {
		r.update()
	}
}

func (r *RepeatRow) begin() hud.Reply {
	entering := r.entering
	r.entering = false
	switch {
	case r.leaving: // it has been taken off the HUD and put back
		return "leave"
	case !entering:
		r.pose(0)
		return hud.Done
	}
	r.pose(1)
	r.Signal("enter")
	return hud.Pass
}

func (r *RepeatRow) life() state.Span {
	if r.Life > 0 {
		return r.Life
	}
	return state.Span(state.Never)
}

func (r *RepeatRow) transitionLength() state.Span {
	if r.holder.transition() == nil {
		return 0
	}
	return r.Theme().Slide
}

func (r *RepeatRow) posing(from, to float32) func(state.Ticks) hud.Reply {
	return func(elapsed state.Ticks) hud.Reply {
		r.pose(from + (to-from)*progress(elapsed, r.transitionLength()))
		return hud.Pass
	}
}

func (r *RepeatRow) pose(place float32) {
	if transition := r.holder.transition(); transition != nil {
		transition(&r.Object, place)
	}
}

func (r *RepeatRow) leave() {
	r.leaving = true
	r.index = -1
	r.SetInert(true)
	r.Signal("leave")
}

func (r *RepeatRow) reuse() {
	r.leaving = false
	r.gone = false
	r.SetInert(false)
	r.SetInvisible(false)
	r.slide.noted = false
	r.slide.start(&r.Object, mgl32.Vec2{}, 0)
	r.Signal("reuse")
}

// inLeavingRow reports whether o belongs to a record that has gone.
func inLeavingRow(o *hud.Object) bool {
	for ; o != nil; o = o.Parent() {
		if row, ok := o.Widget().(*RepeatRow); ok && row.leaving {
			return true
		}
	}
	return false
}

// A rowSlide is how far a row still is from its slot.
type rowSlide struct {
	x, y     hud.Motion
	from     mgl32.Vec2
	noted    bool
	tracking bool
}

func (s *rowSlide) offset(o *hud.Object) mgl32.Vec2 { return mgl32.Vec2{s.x.Value(o), s.y.Value(o)} }

func (s *rowSlide) start(o *hud.Object, offset mgl32.Vec2, length state.Span) {
	s.x.Aim(o, offset[0], 0)
	s.y.Aim(o, offset[1], 0)
	s.x.Aim(o, 0, length)
	s.y.Aim(o, 0, length)
}

func (r *RepeatRow) notePlace() {
	r.slide.from = slotWithin(&r.Object, nil)
	r.slide.noted = true
}

func (r *RepeatRow) slideFromNotedPlace(length state.Span) {
	s := &r.slide
	moved := s.from.Sub(slotWithin(&r.Object, nil))
	noted := s.noted
	s.noted = false
	if !noted || moved.Len() < 0.5 {
		return
	}
	s.start(&r.Object, s.offset(&r.Object).Add(moved), length)
	if !s.tracking {
		s.tracking = true
		r.Track(func() mgl32.Vec2 { return s.offset(&r.Object) })
	}
}

// slotWithin returns where layout has put o, in an ancestor or, with nil, on the HUD.
// So rows also slide when their repeat moves by growing, as one at the bottom does.
func slotWithin(o, ancestor *hud.Object) (corner mgl32.Vec2) {
	for ; o != ancestor; o = o.Parent() {
		corner = corner.Add(o.Slot().Min)
	}
	return corner
}
