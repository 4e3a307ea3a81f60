package reel

import (
	"io/fs"
	"sync/atomic"

	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

const (
	// nearby is how far the frame that shows is played on at once. It is also the piece after which a job looks up.
	nearby = state.Second / 2
	// far is from where on a rough frame is made first, and the exact one after it.
	far = 20 * state.Second
)

// A Reel shows one frame while it makes the next. Its methods never wait, but for [Reel.Wait].
type Reel struct {
	// Frame is nil until the file has loaded once.
	Frame *Frame
	// Mistakes are those of the script's file. The frame is then of the last that had none.
	Mistakes error

	script  Script
	version int
	tried   int              // the last version that a job has been done for
	good    *source.Snapshot // the files that last loaded
	tick    state.Ticks
	kits    [2]*kit
	job     *job // nil while the frame is the one that is wanted
}

// A job makes one frame.
type job struct {
	script  Script
	good    *source.Snapshot
	version int
	rough   bool
	goal    atomic.Int64 // which moves on as the editor plays; below 0 it gives up

	done     chan struct{}
	frame    *Frame // nil if it gave up, or no file has loaded
	mistakes error
}

// New returns a reel whose pictures, fonts and catalogs come from art.
func New(art fs.FS, script Script) *Reel {
	return &Reel{script: script, version: 1, kits: [2]*kit{newKit(art), newKit(art)}}
}

// FallBackOn has a new reel show the last good files of another, if its own do not load.
func (r *Reel) FallBackOn(other *Reel) { r.good = other.good }

// Script returns the one that it is to play.
func (r *Reel) Script() Script { return r.script }

// SetScript has it played again from the start.
func (r *Reel) SetScript(s Script) {
	r.script = s
	r.version++
}

// Hold changes a value from now on, as the game would. It counts from the start once the reel is played again.
func (r *Reel) Hold(name, value string) {
	if !r.UpToDate() || r.Frame.Playback.Hold(name, value) != nil {
		r.version++
	}
	r.script = r.script.WithHold(name, value)
}

// Add adds a cue at the tick that shows, in place of any later ones.
func (r *Reel) Add(cue Cue) {
	cue.Tick = r.tick
	r.script = r.script.withCue(cue)
}

// UpToDate reports whether the frame is of the present script, at the tick that was last wanted.
func (r *Reel) UpToDate() bool { return r.isNear(r.Frame) && r.Frame.Playback.Now() >= r.tick }

// Current reports whether the frame is of the present script, at whatever tick.
func (r *Reel) Current() bool { return r.Frame != nil && r.Frame.version == r.version }

// Busy reports whether another frame is being made.
func (r *Reel) Busy() bool { return r.job != nil }

func (r *Reel) isNear(f *Frame) bool {
	if f == nil || f.version != r.version {
		return false
	}
	ahead := r.tick - f.Playback.Now()
	return ahead >= 0 && ahead <= nearby
}

// Seek says which tick is wanted, and takes a step towards showing it. Call it in each frame.
func (r *Reel) Seek(tick state.Ticks) {
	if r.job != nil && tick < r.tick && !r.job.rough { // it may be past that
		r.job.goal.Store(-1)
	}
	r.tick = tick
	r.collect()
	near := r.isNear(r.Frame)
	if near {
		r.Frame.playTo(r.script, tick, (*markup.Playback).AdvanceTo)
	}
	if r.Frame != nil {
		r.Frame.reveal()
	}
	switch j := r.job; {
	case j != nil && j.rough: // it is soon done, and shows how far a scrub has got
	case j != nil && (j.version != r.version || !near && r.Frame != nil && r.Frame.rough):
		j.goal.Store(-1)
	case j != nil && j.goal.Load() >= 0:
		j.goal.Store(int64(tick))
	case j != nil:
	case near && r.Frame.rough:
		r.start(false)
	case !near && (r.Frame != nil || r.tried != r.version):
		r.start(true)
	}
}

// Wait waits until the exact frame shows, or the file has turned out not to load.
func (r *Reel) Wait() {
	for r.job != nil {
		<-r.job.done
		r.Seek(r.tick)
	}
}

// Stop ends any work on other goroutines soon.
func (r *Reel) Stop() {
	if r.job != nil {
		r.job.goal.Store(-1)
	}
}

// ArtChanged reports whether a picture, a font or a catalog has been saved since it was loaded.
func (r *Reel) ArtChanged() bool { return r.Frame != nil && len(r.Frame.kit.library.Reload()) > 0 }

func (r *Reel) collect() {
	j := r.job
	if j == nil {
		return
	}
	select {
	case <-j.done:
	default:
		return
	}
	r.job = nil
	r.tried = j.version
	r.Mistakes = j.mistakes
	if j.mistakes == nil {
		r.good = j.script.FS
	}
	if j.frame != nil && j.goal.Load() >= 0 {
		r.Frame = j.frame
	}
}

// start begins a job. One that is not to refine a rough frame is always seen through.
func (r *Reel) start(rough bool) {
	spare := r.kits[0]
	if r.Frame != nil && r.Frame.kit == spare {
		spare = r.kits[1]
	}
	r.job = &job{script: r.script, good: r.good, version: r.version, rough: rough, done: make(chan struct{})}
	r.job.goal.Store(int64(r.tick))
	go r.job.run(spare)
}

func (j *job) run(k *kit) {
	defer close(j.done)
	script := j.script
	f, err := k.load(script)
	j.mistakes = err
	if err != nil && j.good != nil {
		script.FS = j.good
		f, err = k.load(script)
	}
	if err != nil {
		return
	}
	f.version = j.version
	j.frame = f
	if goal := state.Ticks(j.goal.Load()); j.rough {
		f.rough = goal-f.Playback.Now() > far
		goTo := (*markup.Playback).AdvanceTo
		if f.rough {
			goTo = (*markup.Playback).SkipTo
		}
		f.playTo(script, goal, goTo)
		return
	}
	for goal := j.goal.Load(); state.Ticks(goal) > f.Playback.Now(); goal = j.goal.Load() {
		f.playTo(script, min(state.Ticks(goal), f.Playback.Now()+nearby), (*markup.Playback).AdvanceTo)
	}
}
