package app

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// run is one call of Run.
type run struct {
	Options
	name string
	live
	replay     *replay // nil unless there is a timeline
	inspector  *inspector.Inspector
	window     *Window
	speaker    speaker
	voice      voice
	pads       pads
	list       sprite.List
	interrupts chan os.Signal

	showing         bool // the list that is being filled will be drawn
	closed          bool
	interrupted     bool // there has been a signal
	shown           shown
	wantsFullscreen bool // the watcher of a replay does
}

// voice is where narration goes.
type voice interface {
	Say(semantic.Utterance)
	// Err returns, once, why nothing can be spoken.
	Err() error
	Close()
}

func (r *run) notice(err error) {
	if err != nil {
		fmt.Fprintf(cmp.Or[io.Writer](r.Output, os.Stderr), "%s: %v\n", r.name, err)
	}
}

func (r *run) copy(text string) { r.window.copy(text) }

func (r *run) keycap(key input.Key) string { return r.window.keycap(key) }

func (r *run) noticeVoice() {
	if err := r.voice.Err(); err != nil {
		r.notice(fmt.Errorf("nothing will be spoken: %w", err))
	}
}

func (r *run) close() {
	r.voice.Close()
	r.noticeVoice()
	r.speaker.close()
	r.pads.close()
	r.window.Close()
}

func (r *run) play() error {
	// Ctrl+C does what closing the window does, so that the game can save.
	r.interrupts = make(chan os.Signal, 2)
	signal.Notify(r.interrupts, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(r.interrupts)
	loop := r.loopOnTheWall
	if r.Headless {
		loop = r.loopHeadless
	}
	// A run that has failed is drawn too: its last frame shows where.
	err := cmp.Or(loop(), r.draw())
	if r.Screenshot != "" {
		err = cmp.Or(err, r.window.Screenshot(r.Screenshot))
	}
	if r.Headless && err == nil {
		_, err = fmt.Fprintf(cmp.Or[io.Writer](r.Output, os.Stdout), "tick=%d hash=%016x\n", r.runner.Now(), r.runner.Hash())
	}
	return err
}

func (r *run) loopHeadless() error {
	at := func(frame int) time.Duration { return time.Duration(float64(frame) * float64(time.Second) / r.FPS) }
	for frame := 0; !r.runner.Done(); frame++ {
		r.followWindow()
		if err := r.runner.Advance(at(frame+1) - at(frame)); err != nil {
			return err
		}
		r.fill()
		if len(r.interrupts) > 0 {
			return fmt.Errorf("stopped at tick %d", r.runner.Now())
		}
	}
	return nil
}

func (r *run) loopOnTheWall() error {
	r.notice(r.startInput())
	r.speaker.open(r.window)
	defer r.speaker.pause() // before the scenes exit, and close the files that are playing
	pace := newPacer(r.window)
	for !r.over() {
		if err := r.pollEvents(); err != nil {
			return err
		}
		r.followWindow()
		r.advance(pace.elapsed())
		if r.inspector.Speed() > 0 && !r.runner.Done() {
			r.notice(r.speaker.play(&r.runner.Mixer))
		} else {
			r.speaker.pause()
		}
		r.noticeVoice()
		r.followRunner()
		if r.window.visible() {
			if err := r.draw(); err != nil {
				return err
			}
			r.window.swap()
		}
		if !r.over() { // a page that is being left gets no more frames
			pace.wait()
		}
	}
	return r.err
}

func (r *run) screen() sprite.Screen { return r.runner.Screen(r.window.Pixels()) }

// followWindow gives the game the window's density and, if it is elastic, its size.
func (r *run) followWindow() {
	screen := r.screen()
	if r.runner.Config().Elastic && !r.Headless && r.Replay == "" {
		screen.Logical = r.elasticSize(screen)
		r.runner.SetSize(screen.Logical)
	}
	density, _ := screen.Transform().Scale()
	r.runner.SetDensity(density)
}

// elasticSize returns the size of a field that fills the window.
func (r *run) elasticSize(screen sprite.Screen) mgl32.Vec2 {
	points := r.window.points()
	scale := float32(r.Scale)
	if !screen.Whole {
		return mgl32.Vec2{max(points[0]/scale, 1), max(points[1]/scale, 1)}
	}
	pixelsPerUnit := max(int(scale*float32(screen.Pixels.X)/points[0]+0.5), 1)
	size := screen.Pixels.Div(pixelsPerUnit)
	return mgl32.Vec2{float32(max(size.X, 1)), float32(max(size.Y, 1))}
}

func (r *run) fill() {
	r.list.Reset(r.screen())
	r.runner.Draw(&r.list)
}

func (r *run) draw() error {
	r.showing = true
	r.fill()
	r.inspector.Draw(&r.list)
	r.showing = false
	return r.window.drawError(r.window.Backend.Draw(&r.list))
}

// requestQuit leaves it to the scene's OnQuit, if there is one.
func (r *run) requestQuit() {
	r.runner.RequestQuit()
	r.closed = r.runner.Done()
	if !r.closed {
		r.inspector.SetOpen(false) // a paused run could not ask, and the panel might cover the question
	}
}

// interrupt answers a signal. The second ends the run, whatever the game says.
func (r *run) interrupt() {
	if r.interrupted {
		r.runner.Quit()
	}
	r.interrupted = true
	r.requestQuit()
}

func (r *run) pollEvents() error {
	for len(r.interrupts) > 0 {
		<-r.interrupts
		r.interrupt()
	}
	return r.pollSystem()
}

func (r *run) send(e input.Event) {
	if e.Kind == input.KeyPress && (e.Key == input.KeyF11 || e.Key == input.KeyEnter && e.Mods&input.Alt != 0) {
		wish := r.fullscreenWish()
		*wish = *wish != !e.Repeat
		return
	}
	if e.Points() {
		toLogical, ok := r.screen().Transform().Inverse()
		if !ok {
			return
		}
		e.Pos = toLogical.Apply(e.Pos)
	}
	if r.Release || !r.inspector.Handle(e) {
		r.runner.Send(e)
	}
}
