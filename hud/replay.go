package hud

import (
	"cmp"
	"fmt"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Replay plays all of a recording into a HUD that has been built as the recorded
// one was. If version is the recording's, and its rules are input.CurrentRules,
// the first advance that ends with another hash is an *input.Divergence. host,
// unless it is nil, gets the events that the HUD does not consume.
func (h *HUD) Replay(recording *input.Recording, version string, host func(input.Event)) error {
	h.ensureRoot()
	if h.Now() > 0 || h.Taped() {
		return errUnderWay
	}
	h.SetDensity(1) // a recording holds only other densities
	h.recorder.replaying = true
	defer func() {
		h.recorder.replaying = false
		h.recorder.inbox.Take() // what was sent meanwhile is no part of the run
	}()
	r := replay{
		hud:       h,
		recording: recording,
		host:      host,
		compares:  version == recording.Version && recording.Rules == input.CurrentRules,
	}
	if err := r.playAll(); err != nil {
		return fmt.Errorf("tick %d: %w", h.Now(), err)
	}
	return nil
}

// A replay is one playing of a recording.
type replay struct {
	hud       *HUD
	recording *input.Recording
	host      func(input.Event)
	compares  bool
	played    int // of the recording's events
}

func (r *replay) playAll() error {
	h := r.hud
	for _, want := range r.recording.Checkpoints {
		if err := r.reach(want); err != nil {
			return err
		}
	}
	if err := r.playUpTo(len(r.recording.Events)); err != nil {
		return err
	}
	if rest := r.recording.End - h.Now(); rest > 0 && !r.recording.CutShort {
		return h.advance(rest)
	}
	return h.err
}

// reach makes one advance for each hash, since bound values are read in those.
func (r *replay) reach(want input.Checkpoint) error {
	if err := r.playUpTo(want.After); err != nil {
		return err
	}
	err := r.hud.advance(want.Tick - r.hud.Now())
	if err != nil || !r.compares {
		return err
	}
	return want.Compare(r.hud.recorder.hash())
}

func (r *replay) playUpTo(count int) error {
	for ; r.played < min(count, len(r.recording.Events)); r.played++ {
		if err := r.play(r.recording.Events[r.played]); err != nil {
			return err
		}
	}
	return nil
}

func (r *replay) play(next input.Stamped) error {
	h := r.hud
	if next.Tick > h.Now() { // only where there is no hash
		if err := h.advance(next.Tick - h.Now()); err != nil {
			return err
		}
	}
	switch u := next.Update; u.Name {
	case "":
		consumed := h.handle(next.Event)
		if !consumed && r.host != nil {
			r.host(next.Event)
		}
		return nil
	case panicUpdate:
		return h.advance(0)
	case sleepUpdate:
		slept, err := input.Decode[state.Ticks](u)
		err = cmp.Or(err, h.clock.checkReach(slept))
		if err == nil {
			h.clock.sleep(slept)
		}
		return err
	case backgroundUpdate:
		return decodeInto(u, h.controls.setBackground)
	case sizeUpdate:
		return decodeInto(u, h.SetSize)
	case scaleUpdate:
		return decodeInto(u, h.SetScale)
	case densityUpdate:
		return decodeInto(u, h.SetDensity)
	default:
		return h.recorder.inbox.Apply(u)
	}
}

func decodeInto[T any](u input.Update, set func(T)) error {
	value, err := input.Decode[T](u)
	if err == nil {
		set(value)
	}
	return err
}
