package game

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game/internal/store"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The updates that a runner records of its own accord.
const loadsUpdate, fullscreenUpdate = "game.loads", "game.fullscreen"

// tape is a runner's recording and replaying. A failed write is left for Close
// to report, so that a full disk does not end the game.
type tape struct {
	recorder    *input.Recorder
	replayed    []input.Stamped    // those that are still to come
	checkpoints []input.Checkpoint // the same
	loads       map[poll]int       // how many outcomes each recorded poll had

	polls         int // since the last step ended
	libraries     []*assets.Library
	wasFullscreen bool // when the last step ended
}

// poll names one call of [Runner.Poll].
type poll struct {
	tick state.Ticks
	call int
}

// loads is the value of a loadsUpdate.
type loads struct {
	Call  int `json:"call"`
	Count int `json:"count"`
}

// Replay plays the recording in a file to its end, with no display, sound or
// save files, and returns the runner as it ended. A run that differs from the
// recording gives an *input.Divergence. It is the one call that a test needs.
func Replay(config Config, path string) (*Runner, error) {
	recording, err := input.LoadRecording(path)
	if err != nil {
		return nil, err
	}
	r, err := NewRunner(config, Options{Replay: recording})
	for err == nil && !r.Done() {
		err = r.Step()
	}
	if err == nil && r.tick < recording.End && !recording.CutShort && recording.Version == config.Version {
		err = fmt.Errorf("tick %d: the game has quit, and the recording goes on to tick %d", r.tick, recording.End)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Taped reports whether the run is being recorded or replayed. What a recording
// cannot hold, such as hot reload, must then stay off.
func (r *Runner) Taped() bool { return r.options.Record != nil || r.options.Replay != nil }

// Poll is library.Poll for a run that can be repeated. A replay takes in each
// preload at the tick at which the recorded run did, and any other run that is
// not in [Options.RealTime] takes in one for each call. Both wait if need be.
func (r *Runner) Poll(library *assets.Library) (outcomes []assets.Outcome) {
	switch {
	case library == nil || !r.running:
		return nil
	case r.options.Replay != nil:
		outcomes = library.Await(r.loads[poll{r.tick, r.polls}])
	case r.options.RealTime:
		outcomes = library.Poll()
	default:
		outcomes = library.Await(1)
	}
	if waits := r.options.Replay != nil || !r.options.RealTime; waits && !slices.Contains(r.libraries, library) {
		r.libraries = append(r.libraries, library)
	}
	if len(outcomes) > 0 {
		recordValue(r, loadsUpdate, loads{r.polls, len(outcomes)})
	}
	r.polls++
	return outcomes
}

func (r *Runner) loadTape() (err error) {
	if replay := r.options.Replay; replay != nil {
		r.options.Seed, r.config.Step = replay.Seed, max(replay.Step, 1)
		r.Saves, r.replayed = &Saves{store.InMemory(replay.Saves)}, replay.Events
		if replay.Version == r.config.Version {
			r.checkpoints = replay.Checkpoints
		}
		if r.loads, err = loadsOf(replay); err != nil {
			return err
		}
	}
	if r.options.Record != nil {
		header := input.Header{Seed: r.options.Seed, Step: r.config.Step, Version: r.config.Version, Saves: r.Saves.store.Snapshot()}
		r.recorder, err = input.NewRecorder(r.options.Record, header)
	}
	return err
}

func loadsOf(recording *input.Recording) (map[poll]int, error) {
	counts := map[poll]int{}
	for i := range recording.Events {
		if next := &recording.Events[i]; next.Update.Name == loadsUpdate {
			value, err := input.Decode[loads](next.Update)
			if err != nil {
				return nil, fmt.Errorf("tick %d: %w", next.Tick, err)
			}
			counts[poll{next.Tick, value.Call}] = value.Count
		}
	}
	return counts, nil
}

// takeInput applies a step's updates, and leaves its events in r.events.
func (r *Runner) takeInput() {
	r.queue, r.events = r.events[:0], r.queue
	if updates := r.Inbox.Take(); r.options.Replay == nil {
		if r.Fullscreen != r.wasFullscreen {
			recordValue(r, fullscreenUpdate, r.Fullscreen)
		}
		for _, u := range updates {
			r.apply(u)
		}
	}
	for ; len(r.replayed) > 0 && r.replayed[0].Tick <= r.tick; r.replayed = r.replayed[1:] {
		switch next := &r.replayed[0]; next.Update.Name {
		case "":
			r.events = append(r.events, next.Event)
		case loadsUpdate: // Poll sees to those
		default:
			r.apply(next.Update)
		}
	}
	if r.recorder != nil {
		_ = r.recorder.Record(r.tick, r.events...)
	}
}

func (r *Runner) apply(u input.Update) {
	if r.recorder != nil {
		_ = r.recorder.Update(r.tick, u)
	}
	var err error
	if u.Name == fullscreenUpdate {
		r.Fullscreen, err = input.Decode[bool](u)
	} else {
		err = r.Inbox.Apply(u)
	}
	r.fail(err)
}

func recordValue[T any](r *Runner, name string, value T) {
	if r.recorder == nil {
		return
	}
	u, err := input.NewUpdate(name, value)
	if r.fail(err); err == nil {
		_ = r.recorder.Update(r.tick, u)
	}
}

func (r *Runner) checkpoint() {
	r.polls, r.wasFullscreen = 0, r.Fullscreen
	if r.recorder != nil {
		_ = r.recorder.Check(input.Checkpoint{Tick: r.tick, Hash: r.Hash()})
	}
	for ; len(r.checkpoints) > 0 && r.checkpoints[0].Tick <= r.tick; r.checkpoints = r.checkpoints[1:] {
		if want := r.checkpoints[0]; want.Tick == r.tick {
			r.fail(want.Compare(r.Hash()))
		}
	}
}

func (r *Runner) endTape() error {
	// Preloads that were left waiting would be counted among those of the next run.
	for _, library := range r.libraries {
		done, total := library.Progress()
		library.Await(total - done)
	}
	recorder := r.recorder
	if r.recorder = nil; recorder == nil {
		return nil
	}
	return recorder.End(r.tick)
}
