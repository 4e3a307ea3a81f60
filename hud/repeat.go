package hud

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A repeat makes further steps while a stick or a direction pad is held.
type repeat struct {
	owner     *seat // of the pad
	cause     input.Event
	direction mgl32.Vec2
	due       state.Ticks
}

// repeats are those that are under way: one at most for each seat.
type repeats []repeat

func (all *repeats) start(owner *seat, cause *input.Event, direction mgl32.Vec2, now state.Ticks, theme *Theme) {
	wait := theme.RepeatDelay
	if cause.Repeat {
		wait = theme.RepeatInterval
	}
	all.stop(func(r repeat) bool { return r.owner == owner })
	*all = append(*all, repeat{owner: owner, cause: *cause, direction: direction, due: now + min(max(wait.Ceil(), 1), state.Never-now)})
}

func (all *repeats) stop(matches func(repeat) bool) { *all = slices.DeleteFunc(*all, matches) }

func (all *repeats) stopFor(released source) {
	all.stop(func(r repeat) bool { return sourceOf(&r.cause) == released })
}

// wait returns the ticks until the next step, or state.Never.
func (all *repeats) wait(now state.Ticks) state.Ticks {
	soonest := state.Ticks(state.Never)
	for i := range *all {
		soonest = min(soonest, max((*all)[i].due-now, 0))
	}
	return soonest
}

// takeNext stops the repeat whose step comes first, and returns it. There must be one.
func (all *repeats) takeNext() repeat {
	next := slices.MinFunc(*all, func(a, b repeat) int { return cmp.Compare(a.due, b.due) })
	all.stop(func(r repeat) bool { return r.owner == next.owner })
	return next
}

// repeatNavigation takes the steps that are due, each of which starts its repeat again.
func (h *HUD) repeatNavigation() {
	for h.controls.repeat.wait(h.Now()) == 0 {
		r := h.controls.repeat.takeNext()
		// A pad that has changed hands would never end the repeat of its last owner.
		if h.ownerOf(&r.cause) == r.owner && h.seatFor(&r.cause).listener() != nil {
			r.cause.Repeat = true
			h.narrator.noteInput()
			h.navigate(r.direction, &r.cause)
		}
	}
}
