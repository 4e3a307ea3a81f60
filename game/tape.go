package game

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The updates that a runner records of its own accord.
const (
	loadsUpdate       = "game.loads"      // call number "call" of [Runner.Poll] in that step, from 0, took in "count" preloads
	fullscreenUpdate  = "game.fullscreen" // true or false: the user has changed it between steps
	saveTimesUpdate   = "game.save-times"
	saveFailureUpdate = "game.save-failure"
)

// replay is what a runner has still to play of a recording.
type replay struct {
	events      []input.Stamped
	checkpoints []input.Checkpoint
	compares    bool
	olderRules  bool         // the recording's HUDs answered input in another way
	loads       map[poll]int // how many outcomes each recorded poll had
}

// preloads is what [Runner.Poll] keeps.
type preloads struct {
	polls     int               // since the last step ended
	libraries []*assets.Library // those that it waits for, which Close drains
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
// Under other rules than input.CurrentRules, hashes count only until a HUD has widgets.
func Replay(config Config, path string) (*Runner, error) {
	recording, err := input.LoadRecording(path)
	if err != nil {
		return nil, err
	}
	r, err := NewRunner(config, Options{Replay: recording})
	for err == nil && !r.Done() {
		err = r.Step()
	}
	if err == nil && r.tick < recording.End && !recording.CutShort && r.replay.compares {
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
		outcomes = library.Await(r.replay.loads[poll{r.tick, r.preloads.polls}])
	case r.options.RealTime:
		outcomes = library.Poll()
	default:
		outcomes = library.Await(1)
	}
	if waits := r.options.Replay != nil || !r.options.RealTime; waits && !slices.Contains(r.preloads.libraries, library) {
		r.preloads.libraries = append(r.preloads.libraries, library)
	}
	if len(outcomes) > 0 {
		recordValue(r, loadsUpdate, loads{r.preloads.polls, len(outcomes)})
	}
	r.preloads.polls++
	return outcomes
}

// startReplay gives the run the seed, step, saves and input of Options.Replay, if there is one.
func (r *Runner) startReplay() (err error) {
	recording := r.options.Replay
	if recording == nil {
		return nil
	}
	r.options.Seed = recording.Seed
	r.config.Step = max(recording.Step, 1)
	r.Saves, err = replayedSaves(r, recording)
	if err != nil {
		return err
	}
	r.replay.events = recording.Events
	r.replay.checkpoints = recording.Checkpoints
	r.replay.compares = recording.Version == r.config.Version
	r.replay.olderRules = recording.Rules != input.CurrentRules
	r.replay.loads, err = loadsOf(recording)
	return err
}

// newWorld returns the world of a scene.
func (r *Runner) newWorld() *World {
	w := NewWorld(r.Size(), r.random.Uint64())
	if r.options.Replay != nil && r.options.Replay.Rules == 0 {
		w.rulesOf1 = true
		w.space.exhaustive = true
		w.Camera.SetRules(r.options.Replay.Rules)
	}
	return w
}

// startRecorder writes the header to Options.Record, if there is one. The errors of
// later writes are left for Close to report, so that a full disk does not end the game.
func (r *Runner) startRecorder() (err error) {
	if r.options.Record == nil {
		return nil
	}
	if r.options.Replay == nil {
		r.Saves = recordedSaves(r, r.Saves)
	}
	header := input.Header{
		Seed:    r.options.Seed,
		Step:    r.config.Step,
		Version: r.config.Version,
		Saves:   r.Saves.store.Snapshot(),
		Rules:   input.CurrentRules,
	}
	r.recorder, err = input.NewRecorder(r.options.Record, header)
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

// takeInput applies a step's updates, and returns its events. The slice is good until the next call.
func (r *Runner) takeInput() []input.Event {
	for _, s := range r.scenes { // drawing and bots make queries that a replay does not
		s.World.space.sweeps = 0
	}
	events := r.queue
	r.queue = r.spareQueue[:0]
	updates := r.Inbox.Take()
	if r.options.Replay == nil {
		if r.Fullscreen != r.wasFullscreen {
			recordValue(r, fullscreenUpdate, r.Fullscreen)
		}
		for _, u := range updates {
			r.apply(u)
		}
	}
	for len(r.replay.events) > 0 && r.replay.events[0].Tick <= r.tick {
		next := &r.replay.events[0]
		r.replay.events = r.replay.events[1:]
		switch next.Update.Name {
		case "":
			events = append(events, next.Event)
		case loadsUpdate, saveTimesUpdate, saveFailureUpdate: // those were read at the start
		default:
			r.apply(next.Update)
		}
	}
	r.spareQueue = events
	return events
}

// deliver records an event, and hands it to the running scene. Events are recorded
// one by one, since any of them may give the focus to a password field.
func (r *Runner) deliver(e input.Event) {
	if scene := r.Scene(); r.recorder != nil && scene != nil {
		live, recorded := r.redactor.Redact(scene.HUD, e)
		if live.Kind != e.Kind { // it has been dropped
			return
		}
		if r.recorder != nil { // a callback may have closed the run
			_ = r.recorder.Record(r.tick, recorded)
		}
		e = live
	}
	r.note(e)
	r.dispatch(e)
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
	r.fail(err)
	if err == nil {
		_ = r.recorder.Update(r.tick, u)
	}
}

// checkpoint ends a step: it records the hash, and compares it with a replay's.
func (r *Runner) checkpoint() {
	r.preloads.polls = 0
	r.wasFullscreen = r.Fullscreen
	if r.recorder != nil {
		_ = r.recorder.Check(input.Checkpoint{Tick: r.tick, Hash: r.Hash()})
	}
	if r.replay.olderRules && slices.ContainsFunc(r.scenes, hasWidgets) {
		r.replay.compares = false
	}
	for len(r.replay.checkpoints) > 0 && r.replay.checkpoints[0].Tick <= r.tick {
		want := r.replay.checkpoints[0]
		r.replay.checkpoints = r.replay.checkpoints[1:]
		if want.Tick == r.tick && r.replay.compares {
			r.fail(want.Compare(r.Hash()))
		}
	}
}

func hasWidgets(s *Scene) bool { return len(s.HUD.Root().Children()) > 0 }

func (r *Runner) endRecording() error {
	// Preloads that were left waiting would be counted among those of the next run.
	for _, library := range r.preloads.libraries {
		done, total := library.Progress()
		library.Await(total - done)
	}
	recorder := r.recorder
	r.recorder = nil
	if recorder == nil {
		return nil
	}
	return recorder.End(r.tick)
}
