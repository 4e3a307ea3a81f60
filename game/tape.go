package game

import (
	"fmt"
	"maps"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Divergence is the error of a replay that no longer matches its recording.
type Divergence struct {
	// Tick is the end of the first step whose hash differs.
	Tick           state.Ticks
	Recorded, Hash uint64
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("the run differs from its recording: the hash is %016x, and was %016x", d.Hash, d.Recorded)
}

// tape is a runner's recording and replaying.
type tape struct {
	recorder    *input.Recorder
	replayed    []input.Stamped    // those that are still to come
	checkpoints []input.Checkpoint // the same
}

func (r *Runner) loadTape() (err error) {
	if replay := r.options.Replay; replay != nil {
		r.options.Seed, r.config.Step = replay.Seed, max(replay.Step, 1)
		r.Saves, r.replayed = &Saves{memory: maps.Clone(replay.Saves)}, replay.Events
		if replay.Version == r.config.Version {
			r.checkpoints = replay.Checkpoints
		}
	}
	if r.options.Record != nil {
		header := input.Header{Seed: r.options.Seed, Step: r.config.Step, Version: r.config.Version, Saves: r.Saves.snapshot()}
		r.recorder, err = input.NewRecorder(r.options.Record, header)
	}
	return err
}

func (r *Runner) appendReplayed(events []input.Event) []input.Event {
	for ; len(r.replayed) > 0 && r.replayed[0].Tick <= r.tick; r.replayed = r.replayed[1:] {
		events = append(events, r.replayed[0].Event)
	}
	return events
}

// record leaves a failed write for Close to report, so that a full disk does not end the game.
func (r *Runner) record() {
	if r.recorder != nil {
		_ = r.recorder.Record(r.tick, r.events...)
	}
}

func (r *Runner) checkpoint() {
	if r.recorder != nil {
		_ = r.recorder.Check(input.Checkpoint{Tick: r.tick, Hash: r.Hash()}) // as in record
	}
	for ; len(r.checkpoints) > 0 && r.checkpoints[0].Tick <= r.tick; r.checkpoints = r.checkpoints[1:] {
		if want := r.checkpoints[0]; want.Tick == r.tick && want.Hash != r.Hash() {
			r.fail(&Divergence{Tick: r.tick, Recorded: want.Hash, Hash: r.Hash()})
		}
	}
}

func (r *Runner) endTape() error {
	recorder := r.recorder
	if r.recorder = nil; recorder == nil {
		return nil
	}
	return recorder.End(r.tick)
}

// Taped reports whether the run is being recorded or replayed. What a recording
// cannot hold, such as hot reload, must then stay off.
func (r *Runner) Taped() bool { return r.options.Record != nil || r.options.Replay != nil }
