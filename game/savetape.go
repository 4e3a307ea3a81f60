package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/tickhud/tickhud/game/internal/store"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// saveTape makes saves behave in a replay as they did in the recorded run. Both runs
// read a copy in memory, so what other programs do to the files meanwhile is not seen.
// The recording gets what a copy cannot tell: the files' times, and the changes that failed.
type saveTape struct {
	runner   *Runner
	original *Saves // nil in a replay

	times         saveTimes
	timesRecorded bool

	changes  int                 // how many have been tried
	failures map[int]saveFailure // a replay's, by their Change
}

// saveTimes is the value of a saveTimesUpdate. Its times keep their zone's offset,
// so that they read the same in a replay elsewhere.
type saveTimes struct {
	Start time.Time            `json:"start"` // of the run; zero if its saves are in memory
	Files map[string]time.Time `json:"files"`
}

// saveFailure is the value of a saveFailureUpdate, and the error that a replay returns.
type saveFailure struct {
	Change  int    `json:"change"`
	Message string `json:"message"`
	Damaged bool   `json:"damaged,omitempty"`
	Newer   bool   `json:"newer,omitempty"`
}

func (f saveFailure) Error() string { return f.Message }

func (f saveFailure) Is(target error) bool {
	return f.Damaged && target == ErrDamagedSave || f.Newer && target == ErrNewerSave
}

// recordedSaves returns a copy of the original, whose changes are made there too.
func recordedSaves(r *Runner, original *Saves) *Saves {
	tape := &saveTape{runner: r, original: original}
	files := original.store.Snapshot()
	if original.store.OnDisk() {
		tape.times = saveTimes{time.Now().Truncate(time.Second), map[string]time.Time{}}
		for name := range files {
			tape.times.Files[name] = original.store.Time(name)
		}
	}
	return tape.saves(files)
}

func replayedSaves(r *Runner, recording *input.Recording) (*Saves, error) {
	tape := &saveTape{runner: r, failures: map[int]saveFailure{}}
	for i := range recording.Events {
		var err error
		next := &recording.Events[i]
		switch next.Update.Name {
		case saveTimesUpdate:
			tape.times, err = input.Decode[saveTimes](next.Update)
		case saveFailureUpdate:
			var failure saveFailure
			failure, err = input.Decode[saveFailure](next.Update)
			tape.failures[failure.Change] = failure
		}
		if err != nil {
			return nil, fmt.Errorf("tick %d: %w", next.Tick, err)
		}
	}
	return tape.saves(recording.Saves), nil
}

func (t *saveTape) saves(files map[string]string) *Saves {
	saves := &Saves{store: store.InMemory(files), tape: t}
	if t.times.Start.IsZero() {
		return saves
	}
	t.times.Start = inFixedZone(t.times.Start)
	for name, stored := range t.times.Files {
		t.times.Files[name] = inFixedZone(stored)
	}
	saves.store.SetClock(t.times.Files, t.now)
	return saves
}

func inFixedZone(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.In(time.FixedZone("", offset))
}

// now is the time of day by the run's own clock.
func (t *saveTape) now() time.Time {
	return t.times.Start.Add(time.Duration(t.runner.tick/state.Second) * time.Second)
}

// recordTimes waits until the game asks for a time, so that other recordings do not differ by their date.
func (t *saveTape) recordTimes() {
	if !t.timesRecorded && !t.times.Start.IsZero() {
		t.timesRecorded = true
		recordValue(t.runner, saveTimesUpdate, t.times)
	}
}

// change edits the original or, in a replay, fails if that did.
func (t *saveTape) change(edit func(*store.Store) error) (err error) {
	t.changes++
	if t.original != nil {
		err = t.original.change(edit)
	} else if failure, ok := t.failures[t.changes]; ok {
		err = failure
	}
	if err != nil {
		failure := saveFailure{t.changes, err.Error(), errors.Is(err, ErrDamagedSave), errors.Is(err, ErrNewerSave)}
		recordValue(t.runner, saveFailureUpdate, failure)
	}
	return err
}
