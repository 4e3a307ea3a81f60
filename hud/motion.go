package hud

import (
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
)

// Motion is a number that glides to wherever it is aimed, for a widget's look:
// a glow, a knob, a bar. It is a function of the HUD's time, so it needs no
// updates. The zero Motion rests at 0.
type Motion struct {
	from, to float32
	start    state.Ticks
	length   state.Span
}

// Aim starts a glide from the present value, and has o redrawn while it lasts.
// While o is not on a HUD, the value jumps.
func (m *Motion) Aim(o *Object, to float32, length state.Span) {
	if to == m.to && length > 0 {
		return
	}
	o.invalidate(needsRetouch)
	if !o.tree.attached || length.Ceil() == state.Never {
		*m = Motion{to: to}
		return
	}
	clock := &o.tree.hud.clock
	*m = Motion{from: m.Value(o), to: to, start: clock.now, length: length}
	end := clock.now + length.Ceil()
	o.paint.keepMoving(end)
	clock.keepMoving(end)
}

// Value returns the number as it is now. It starts fast and ends slowly.
func (m *Motion) Value(o *Object) float32 {
	if o.tree.hud == nil || m.length == 0 {
		return m.to
	}
	elapsed := o.tree.hud.Now() - m.start
	if elapsed < 0 || elapsed >= m.length.Ceil() {
		return m.to
	}
	left := 1 - float32(state.Span(elapsed)/m.length)
	return m.to + (m.from-m.to)*anim.Cubic(left)
}
