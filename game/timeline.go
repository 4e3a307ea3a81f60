package game

import (
	"errors"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state"
)

// Timeline is a replay that can go to any tick. It goes back by starting the
// game afresh, so it keeps no snapshots and asks nothing more of a game. Make one
// with [NewTimeline].
type Timeline struct {
	config  Config
	options Options
	runner  *Runner
	// restarting is set from closing one run until the next has started, which may fail.
	restarting bool
	unheard    [sound.Rate / state.Second]sound.Frame // one tick's
}

// NewTimeline starts options.Replay. As in any replay, saves stay in memory; it
// also leaves the clipboard alone.
func NewTimeline(config Config, options Options) (*Timeline, error) {
	if options.Replay == nil || options.Record != nil {
		return nil, errors.New("game: a timeline needs a recording to replay, and cannot make one")
	}
	options.Copy = nil
	runner, err := NewRunner(config, options)
	if err != nil {
		return nil, err
	}
	return &Timeline{config: config, options: options, runner: runner}, nil
}

// Runner returns the run, for the caller to advance, draw and in the end close.
// After a seek backwards it is a new one.
func (t *Timeline) Runner() *Runner { return t.runner }

// End returns the tick at which the recording ends.
func (t *Timeline) End() state.Ticks {
	if t.options.Replay == nil {
		return 0
	}
	return t.options.Replay.End
}

// Seek goes to the end of the last step that is over by tick, or to the end of
// the run. Hashes are compared on the way, and it stops at an *input.Divergence.
// Nothing is narrated on the way.
func (t *Timeline) Seek(tick state.Ticks) error {
	if t.runner == nil || !t.runner.running && !t.restarting {
		return errors.New("game: the timeline's run is not open")
	}
	tick = min(max(tick, 0), t.End())
	t.runner.setSeeking(true)
	defer func() { t.runner.setSeeking(false) }()
	if tick < t.runner.tick || t.restarting {
		t.restarting = true
		_ = t.runner.Close() // only a recording can fail to close
		fresh, err := newRunner(t.config, t.options, true)
		if err != nil {
			return err
		}
		t.runner = fresh
		t.restarting = false
	}
	r := t.runner
	for r.tick+r.config.Step <= tick && !r.Done() {
		r.step()
		t.skipSound(tick - r.tick)
	}
	r.betweenSteps = false
	return r.err
}

// skipSound plays the last seconds of a seek to nobody, or the sounds that were
// started on the way would all be heard on arrival.
func (t *Timeline) skipSound(toGo state.Ticks) {
	const longestEffect = 4 * state.Second
	if toGo < longestEffect {
		for range min(t.runner.config.Step, longestEffect) {
			_ = t.runner.Mixer.Mix(t.unheard[:]) // a stream that fails is only dropped
		}
	}
}
