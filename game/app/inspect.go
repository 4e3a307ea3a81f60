package app

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/state"
)

// longestSeek is what one frame runs of a seek, so that the window answers during a long one.
const longestSeek = 120 * state.Second

// live is a run as the inspector sees it.
type live struct {
	runner *game.Runner
	err    error
}

func (l *live) Inspect(r *state.Report) { l.runner.Inspect(r) }
func (l *live) Size() mgl32.Vec2        { return l.runner.Size() }
func (l *live) Now() state.Ticks        { return l.runner.Now() }
func (l *live) Step()                   { l.err = l.runner.Step() }

// replay is a run in which the inspector can seek.
type replay struct {
	*live
	timeline *game.Timeline
	seeking  bool
	goal     state.Ticks
}

func (r *replay) End() state.Ticks { return r.timeline.End() }
func (r *replay) Err() error       { return r.err }

// Seek only notes the goal: a drag names many in one frame, and the last one counts.
func (r *replay) Seek(tick state.Ticks) { r.seeking, r.goal = true, tick }

func (r *replay) seekOn() {
	from := r.Now()
	if r.goal < from {
		from = 0
	}
	stage := from + min(r.goal-from, longestSeek)
	r.err = r.timeline.Seek(stage)
	r.runner = r.timeline.Runner()
	r.seeking = stage < r.goal && !r.runner.Done() && r.Now() > from
}

// start makes the runner, and the inspector that looks into it.
func (r *run) start(config game.Config, options game.Options) (err error) {
	if options.Replay == nil || options.Record != nil {
		r.runner, err = game.NewRunner(config, options)
		r.inspector = inspector.New(&r.live)
		return err
	}
	timeline, err := game.NewTimeline(config, options)
	if err != nil {
		return err
	}
	r.runner, r.replay = timeline.Runner(), &replay{live: &r.live, timeline: timeline}
	r.inspector = inspector.New(r.replay)
	return nil
}

// advance passes one frame's wall time on, at the inspector's speed.
func (r *run) advance(frame time.Duration) {
	if r.replay != nil && r.replay.seeking {
		r.speaker.pause() // a seek mixes to nobody
		r.replay.seekOn()
	} else if r.err == nil {
		r.err = r.runner.Advance(time.Duration(float64(frame) * r.inspector.Speed()))
	}
}

// over is false at the end of a replay whose timeline is open, since it can still go back.
func (r *run) over() bool {
	return r.closed || r.runner.Done() && (r.replay == nil || !r.inspector.IsOpen())
}
