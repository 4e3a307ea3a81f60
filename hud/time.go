package hud

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// Now returns the ticks that the HUD has been given.
func (h *HUD) Now() state.Ticks { return h.now }

// Advance applies what has been posted, fed or bound, and then lets dt ticks
// pass. The result does not depend on how time is cut up, and idle objects cost
// nothing. It returns the first fault since the last call: in a graph, a font or the tree.
func (h *HUD) Advance(dt state.Ticks) error { return h.advanceOnTape(0, h.pace(dt)) }

// longestFrame is the part of a catching up that counts as an ordinary frame.
const longestFrame = state.Second / 20

// CatchUp is [HUD.Advance] for time that has gone by already, as while the host
// slept or loaded a level. Whatever has been posted, fed, bound or set off by
// the host meanwhile gets only the last twentieth of a second, so that a toast
// is not over before it has been seen.
func (h *HUD) CatchUp(dt state.Ticks) error {
	dt = max(h.pace(dt), 0)
	return h.advanceOnTape(max(dt-longestFrame, 0), min(dt, longestFrame))
}

func (h *HUD) pace(dt state.Ticks) state.Ticks {
	if tool := h.overlay(); tool != nil {
		return tool.Pace(dt)
	}
	return dt
}

func (h *HUD) checkReach(dt state.Ticks) error {
	if dt > state.Never/2-h.now {
		return fmt.Errorf("hud: cannot advance by %d ticks: it would never end", dt)
	}
	return nil
}

func (h *HUD) advance(dt state.Ticks) error {
	if err := h.checkReach(dt); err != nil {
		return err
	}
	h.takeInputs()
	h.pass(dt, &h.watched)
	h.endCall()
	err := cmp.Or(h.err, h.options.Setter.Err())
	h.err = nil
	return err
}

// sleep lets ticks pass without any input, and without the graphs that the host
// has moved on since the last call.
func (h *HUD) sleep(dt state.Ticks) {
	late := h.late[:0]
	h.late, h.asleep = nil, true
	h.awake = slices.DeleteFunc(h.awake, func(o *Object) bool {
		if o.movedIn == h.calls {
			late = append(late, o)
		}
		return o.movedIn == h.calls
	})
	h.refresh()
	h.pass(dt, new(state.Ticks))
	h.awake = append(h.awake, late...)
	clear(late)
	h.late, h.asleep = late, false
}

func (h *HUD) endCall() { h.calls, h.moved = h.calls+1, false }

// pass adds the ticks to count as they go by.
func (h *HUD) pass(dt state.Ticks, count *state.Ticks) {
	for dt > 0 {
		// The tick on which something happens always goes alone, so that objects
		// that affect each other meet in the same order in any run.
		wake := h.nextChange()
		slice := min(max(wake-1, 1), dt)
		h.now, *count, dt = h.now+slice, *count+slice, dt-slice
		for _, o := range h.awake {
			o.advance(slice, wake <= 1)
		}
		h.repeatNavigation()
		if wake <= 1 {
			h.refresh()
		}
	}
}

func (h *HUD) takeInputs() {
	h.mutex.Lock()
	posted := h.posted
	h.posted = nil
	h.mutex.Unlock()
	for _, change := range posted {
		change()
	}
	for _, o := range h.bound {
		for _, poll := range o.bindings {
			if o.attachedTo(h) {
				poll()
			}
		}
	}
	h.bound = slices.DeleteFunc(h.bound, func(o *Object) bool { return !o.attachedTo(h) })
	h.refresh()
}

// refresh follows whatever has moved, appeared or gone.
func (h *HUD) refresh() {
	h.settle()
	h.refreshHover()
	h.awake = slices.DeleteFunc(h.awake, func(o *Object) bool {
		idle := !o.attachedTo(h) || o.graph == nil || o.graph.NextWake() == state.Never || o.pausesHidden && !o.Visible()
		if idle && o.awakeIn == h {
			o.awakeIn = nil
		}
		return idle
	})
}

func (h *HUD) nextChange() state.Ticks {
	wake := h.nextRepeat()
	for _, o := range h.awake {
		if o.attachedTo(h) && o.graph != nil {
			wake = min(wake, o.graph.NextWake())
		}
	}
	return wake
}

// NextWake returns the ticks until the HUD changes by itself, or state.Never.
// Bound values are read only when it advances, so they do not count.
func (h *HUD) NextWake() state.Ticks {
	h.mutex.Lock()
	posted := len(h.posted) > 0
	h.mutex.Unlock()
	switch {
	case posted || !h.inbox.Empty():
		return 0
	case h.now < h.movingUntil || h.shownOverlay() != nil:
		return 1
	}
	wake := h.nextChange()
	if h.moved && wake != state.Never {
		return min(wake, 1) // or CatchUp would keep the sleep that follows from that graph
	}
	return wake
}

// Ticked reports whether a tick has passed since the object came onto its HUD.
// Until then a widget jumps to the values that it is given, and does not glide.
func (o *Object) Ticked() bool { return o.attached && *o.age > o.attachedAt }

// SetPausesHidden stops the time of the object's graph while it is not visible.
// It is for something that is only to be looked at and never rests, which would
// otherwise keep waking the host.
func (o *Object) SetPausesHidden(pauses bool) {
	o.pausesHidden = pauses
	o.wake()
}
