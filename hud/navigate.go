package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A stick points from stickOn until it falls to stickOff, so that noise makes no new steps.
const stickOn, stickOff = 0.6, 0.35

// navigation repeats the steps of a held stick or direction pad. Keyboards
// repeat by themselves.
type navigation struct {
	stick          mgl32.Vec2
	stickDirection mgl32.Vec2

	repeating       source
	repeatCause     input.Event
	repeatDirection mgl32.Vec2 // zero while nothing repeats
	repeatAt        state.Ticks
}

func directionOf(e *input.Event) mgl32.Vec2 {
	switch {
	case e.Key == input.KeyLeft || e.PadButton == input.PadLeft:
		return mgl32.Vec2{-1, 0}
	case e.Key == input.KeyRight || e.PadButton == input.PadRight:
		return mgl32.Vec2{1, 0}
	case e.Key == input.KeyUp || e.PadButton == input.PadUp:
		return mgl32.Vec2{0, -1}
	case e.Key == input.KeyDown || e.PadButton == input.PadDown:
		return mgl32.Vec2{0, 1}
	}
	return mgl32.Vec2{}
}

// listener returns where keys start to bubble, or nil if they are the host's.
func (h *HUD) listener() *Object {
	if h.focus != nil {
		return h.focus
	}
	return h.trap
}

// pressControl routes the press of a key or of a pad's button.
func (h *HUD) pressControl(e *input.Event) (holder *Object, consumed bool) {
	from, modal := h.listener(), h.modal != nil
	if h.bubble(from, Event{Kind: Key, Input: *e}, e.Pos) != nil {
		return nil, true
	}
	switch direction := directionOf(e); {
	case e.Mods&(input.Ctrl|input.Alt|input.Super) != 0: // the host's shortcuts
	case e.Key == input.KeyTab:
		consumed = h.tab(e)
	case h.focus == nil && h.trap == nil:
	case direction != mgl32.Vec2{}:
		h.navigate(direction, e)
		consumed = true
	case e.Repeat:
	case e.Key == input.KeyEnter || e.Key == input.KeyNumEnter || e.Key == input.KeySpace || e.PadButton == input.PadA:
		holder = h.bubble(from, Event{Kind: Press, Input: *e}, e.Pos)
		consumed = holder != nil
	case e.Key == input.KeyEscape || e.PadButton == input.PadB:
		if consumed = h.bubble(from, Event{Kind: Back, Input: *e}, e.Pos) != nil; !consumed && h.trap == nil {
			h.setFocus(nil, *e)
			consumed = true
		}
	}
	return holder, consumed || modal
}

func (h *HUD) tab(cause *input.Event) bool {
	candidates := h.focusable()
	if len(candidates) == 0 {
		return false
	}
	i := slices.Index(candidates, h.focus)
	if cause.Mods&input.Shift != 0 {
		i = max(i, 0) + len(candidates) - 2
	} else if i < 0 { // not onto a title bar
		i = max(slices.IndexFunc(candidates, func(o *Object) bool { return o.focusRank >= 0 }), 0) - 1
	}
	h.setFocus(candidates[(i+1)%len(candidates)], *cause)
	return true
}

func (h *HUD) navigate(direction mgl32.Vec2, cause *input.Event) {
	if cause.Kind != input.KeyPress {
		wait := h.Theme().RepeatDelay
		if cause.Repeat {
			wait = h.Theme().RepeatInterval
		}
		h.repeating, h.repeatCause, h.repeatDirection = sourceOf(cause), *cause, direction
		h.repeatAt = h.now + min(max(wait.Ceil(), 1), state.Never-h.now)
	}
	h.ringShown(true)
	if h.bubble(h.listener(), Event{Kind: Navigate, Input: *cause, Direction: direction}, cause.Pos) == nil && h.focus != nil {
		if next := h.neighbour(direction); next != nil {
			h.setFocus(next, *cause)
		}
	}
}

// neighbour returns the nearest object in a direction, where being out of line
// counts for more than being far.
func (h *HUD) neighbour(direction mgl32.Vec2) (best *Object) {
	const outOfLine = 4
	along := 0
	if direction[0] == 0 {
		along = 1
	}
	across, from, least := 1-along, h.focus.focusAreaOnHost(), Unbounded
	for _, o := range h.focusable() {
		to := o.focusAreaOnHost()
		apart, reach := to.Center().Sub(from.Center()), to.Size().Add(from.Size()).Mul(0.5)
		ahead := apart[along] * direction[along]
		if o == h.focus || ahead < max(to.Size()[along], from.Size()[along])/2 {
			continue
		}
		aside := max(mgl32.Abs(apart[across])-reach[across], 0)
		if cost := ahead - reach[along] + outOfLine*aside + mgl32.Abs(to.Min[across]-from.Min[across])/100; cost < least {
			best, least = o, cost
		}
	}
	return best
}

// routeStick lets the host see the stick come to rest, in case it saw it move.
func (h *HUD) routeStick(e *input.Event) bool {
	if h.inBackground {
		return false
	}
	tilted := mgl32.Abs(e.Value) > stickOff
	grabbed := h.offerGrabber(e)
	if e.Axis != input.AxisLeftX && e.Axis != input.AxisLeftY {
		return tilted && (grabbed || h.modal != nil)
	}
	listening := grabbed || h.listener() != nil
	h.stick[e.Axis-input.AxisLeftX] = e.Value
	if h.stick.Dot(h.stickDirection) > stickOff {
		return tilted && listening
	}
	if h.stickDirection = (mgl32.Vec2{}); h.repeatCause.Kind == input.PadMove {
		h.stopRepeat()
	}
	for axis, tilt := range h.stick {
		if size := mgl32.Abs(tilt); size >= stickOn && size >= mgl32.Abs(h.stick[1-axis]) {
			h.stickDirection[axis] = tilt / size
			if listening && !grabbed {
				h.navigate(h.stickDirection, e)
			}
			break
		}
	}
	return tilted && listening
}

func (h *HUD) stopRepeat() { h.repeatDirection = mgl32.Vec2{} }

func (h *HUD) nextRepeat() state.Ticks {
	if h.repeatDirection == (mgl32.Vec2{}) {
		return state.Never
	}
	return h.repeatAt - h.now
}

func (h *HUD) repeatNavigation() {
	switch {
	case h.nextRepeat() > 0:
	case h.listener() == nil:
		h.stopRepeat()
	default:
		h.repeatCause.Repeat = true
		h.navigate(h.repeatDirection, &h.repeatCause)
	}
}
