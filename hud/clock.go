package hud

import (
	"cmp"
	"fmt"

	"github.com/tickhud/tickhud/state"
)

// clock hands ticks to the graphs that have a use for them.
type clock struct {
	hud     *HUD
	now     state.Ticks
	watched state.Ticks // now, less what the host has slept through
	asleep  bool        // the ticks that are passing are such

	awake       roster      // in order of waking, which is the order in which they get ticks
	movingUntil state.Ticks // the end of the last Motion

	calls        uint64 // the events and advances that are over
	transitioned bool   // a graph has made a transition since the last of them
}

// Now returns the ticks that the HUD has been given.
func (h *HUD) Now() state.Ticks {
	h.mustExist()
	return h.clock.now
}

// Advance applies what has been posted, fed or bound, and then lets dt ticks
// pass. The result does not depend on how time is cut up, and idle objects cost
// nothing. It returns the first fault since the last call: in a graph, a font or the tree.
func (h *HUD) Advance(dt state.Ticks) error {
	h.ensureRoot()
	return h.recorder.advance(0, h.pace(dt))
}

// longestFrame is the part of a catching up that counts as an ordinary frame.
const longestFrame = state.Second / 20

// CatchUp is [HUD.Advance] for time that has gone by already, as while the host
// slept or loaded a level. Whatever has been posted, fed, bound or set off by
// the host meanwhile gets only the last twentieth of a second, so that a toast
// is not over before it has been seen.
func (h *HUD) CatchUp(dt state.Ticks) error {
	h.ensureRoot()
	dt = max(h.pace(dt), 0)
	return h.recorder.advance(max(dt-longestFrame, 0), min(dt, longestFrame))
}

// NextWake returns the ticks until the HUD changes by itself, or state.Never.
// Bound values are read only when it advances, so they do not count.
func (h *HUD) NextWake() state.Ticks {
	h.ensureRoot()
	c := &h.clock
	switch {
	case h.posts.count() > 0 || h.recorder.hasUpdates() || h.interrupted.count() > 0:
		return 0
	case c.now < c.movingUntil || h.shownOverlay() != nil:
		return 1
	}
	wake := c.nextChange(func(*Object) {}) // a replay does not ask, so asking must change nothing
	if c.transitioned && wake != state.Never {
		wake = min(wake, 1) // or CatchUp would keep the sleep that follows from that graph
	}
	return min(wake, h.narrator.nextWake())
}

func (h *HUD) pace(dt state.Ticks) state.Ticks {
	if tool := h.overlay(); tool != nil {
		return tool.Pace(dt)
	}
	return dt
}

// advance is [HUD.Advance] without the recorder.
func (h *HUD) advance(dt state.Ticks) error {
	if err := h.clock.checkReach(dt); err != nil {
		return err
	}
	h.posts.apply()
	h.pollBindings()
	h.noteVisibility()
	h.refresh()
	h.narrate()
	h.clock.pass(dt)
	h.clock.endCall()
	err := cmp.Or(h.err, h.options.Setter.Err())
	h.err = nil
	return err
}

func (c *clock) checkReach(dt state.Ticks) error {
	if dt > state.Never/2-c.now {
		return fmt.Errorf("hud: cannot advance by %d ticks: it would never end", dt)
	}
	return nil
}

// pass lets ticks go by, in slices that end where a graph wakes.
func (c *clock) pass(dt state.Ticks) {
	for dt > 0 {
		// The tick on which something happens always goes alone, so that objects
		// that affect each other meet in the same order in any run.
		wake := c.nextChange(c.awake.remove)
		slice := min(max(wake-1, 1), dt)
		dt -= slice
		c.skipTo(c.now + slice)
		for o := range c.awake.each {
			if c.serves(o) {
				o.advance(slice, wake <= 1)
			}
		}
		c.hud.repeatNavigation()
		if wake <= 1 && c.hud.journal().Hasty {
			c.hud.revalidate()
		} else if wake <= 1 {
			c.hud.refresh()
		}
		c.hud.narrate()
	}
}

// skipTo moves the time on without telling any graph.
func (c *clock) skipTo(tick state.Ticks) {
	if !c.asleep {
		c.watched += tick - c.now
	}
	c.now = tick
}

// sleep lets ticks pass without any input, and without the graphs that the host
// has moved on since the last call.
func (c *clock) sleep(dt state.Ticks) {
	for o := range c.awake.each {
		o.behaviour.late = o.behaviour.transitionCall == c.calls
	}
	c.asleep = true
	defer func() { c.asleep = false }()
	c.hud.refresh()
	c.pass(dt)
}

// serves reports whether an object that is awake gets the ticks that are passing.
func (c *clock) serves(o *Object) bool { return !c.asleep || !o.behaviour.late }

// nextChange returns the ticks until a graph wakes, or a held direction repeats.
// It calls idle for each graph that has no use for ticks.
func (c *clock) nextChange(idle func(*Object)) state.Ticks {
	soonest := c.hud.controls.repeat.wait(c.now)
	for o := range c.awake.each {
		if !c.serves(o) {
			continue
		}
		if wake := o.nextWake(); wake == state.Never {
			idle(o)
		} else {
			soonest = min(soonest, wake)
		}
	}
	return soonest
}

func (c *clock) countAwake() int {
	count := c.awake.count()
	c.nextChange(func(*Object) { count-- })
	return count
}

// age returns a count of ticks that includes those slept through, or does not.
func (c *clock) age(withSleep bool) state.Ticks {
	if withSleep {
		return c.now
	}
	return c.watched
}

func (c *clock) keepMoving(until state.Ticks) { c.movingUntil = max(c.movingUntil, until) }

// noteTransition returns the number of the call that is under way, or comes next.
func (c *clock) noteTransition() uint64 {
	c.transitioned = true
	return c.calls
}

func (c *clock) endCall() {
	c.calls++
	c.transitioned = false
}
