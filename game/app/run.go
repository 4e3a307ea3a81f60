package app

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"os"
	"time"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// run is one call of Run.
type run struct {
	Options
	name    string
	runner  *game.Runner
	window  *Window
	speaker speaker
	pads    pads
	list    sprite.List

	showing    bool // the list that is being filled will be drawn
	fullscreen bool
}

func (r *run) notice(err error) {
	if err != nil {
		fmt.Fprintf(cmp.Or[io.Writer](r.Output, os.Stderr), "%s: %v\n", r.name, err)
	}
}

func (r *run) copy(text string) { r.window.port.Copy(text) }

func (r *run) close() {
	r.speaker.close()
	r.pads.close()
	r.window.Close()
}

func (r *run) play() error {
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
		_, err = fmt.Fprintf(cmp.Or[io.Writer](r.Output, os.Stdout), "tick=%d hash=%016x\n", r.runner.Tick(), r.runner.Hash())
	}
	return err
}

func (r *run) loopHeadless() error {
	at := func(frame int) time.Duration { return time.Duration(float64(frame) * float64(time.Second) / r.FPS) }
	for frame := 0; !r.runner.Done(); frame++ {
		if err := r.runner.Advance(at(frame+1) - at(frame)); err != nil {
			return err
		}
		r.fill()
		// SDL turns Ctrl+C into an event.
		if sdl.PumpEvents(); sdl.HasEvent(sdl.QUIT) {
			return fmt.Errorf("stopped at tick %d", r.runner.Tick())
		}
	}
	return nil
}

func (r *run) loopOnTheWall() error {
	r.notice(r.pads.open())
	r.speaker.open()
	sdl.StopTextInput() // or an input method would take the game's keys
	pace := newPacer()
	for last := time.Now(); !r.runner.Done(); pace.wait() {
		if err := r.pollEvents(); err != nil {
			return err
		}
		now := time.Now()
		if err := r.runner.Advance(now.Sub(last)); err != nil {
			return err
		}
		last = now
		r.notice(r.speaker.feed(&r.runner.Mixer))
		r.followRunner()
		if r.window.window.GetFlags()&sdl.WINDOW_MINIMIZED == 0 {
			if err := r.draw(); err != nil {
				return err
			}
			r.window.Present()
		}
	}
	return nil
}

func (r *run) screen() sprite.Screen {
	return sprite.Screen{Pixels: r.window.Pixels(), Logical: r.runner.Config().Size}
}

func (r *run) fill() {
	r.list.Reset(r.screen())
	r.runner.Draw(&r.list)
}

func (r *run) draw() error {
	r.showing = true
	r.fill()
	r.showing = false
	return r.window.Backend.Draw(&r.list)
}

func (r *run) pollEvents() error {
	for e := sdl.PollEvent(); e != nil; e = sdl.PollEvent() {
		switch e := e.(type) {
		case *sdl.QuitEvent:
			r.runner.Quit()
		case *sdl.ControllerDeviceEvent:
			r.pads.follow(e)
		case *sdl.RenderEvent:
			if err := r.window.reset(); err != nil {
				return err
			}
		}
		if translated, ok := r.window.port.Translate(e); ok {
			r.send(translated)
		}
	}
	return nil
}

func (r *run) send(e input.Event) {
	if e.Kind == input.KeyPress && (e.Key == input.KeyF11 || e.Key == input.KeyEnter && e.Mods&input.Alt != 0) {
		r.runner.Fullscreen = r.runner.Fullscreen != !e.Repeat
		return
	}
	if e.Points() {
		toLogical, ok := r.screen().Transform().Inverse()
		if !ok {
			return
		}
		e.Pos = toLogical.Apply(e.Pos)
	}
	r.runner.Send(e)
}

// followRunner gives the game what it wants of the window.
func (r *run) followRunner() {
	caret, editing := r.runner.Scene().HUD.Caret()
	r.window.port.EditText(r.screen().Transform().Bounds(caret), editing)
	if r.runner.Fullscreen != r.fullscreen {
		var mode uint32
		if r.fullscreen = r.runner.Fullscreen; r.fullscreen {
			mode = sdl.WINDOW_FULLSCREEN_DESKTOP
		}
		r.notice(r.window.window.SetFullscreen(mode))
	}
}

func (r *run) newView() sprite.View3D { return &view{run: r} }

// view is made when it is first shown, and skips the frames that a headless run does not draw.
type view struct {
	run  *run
	real sprite.View3D
	err  error
}

func (v *view) Render(scene *model.Scene, size image.Point) (*sprite.Texture, error) {
	if !v.run.showing || v.err != nil {
		return nil, v.err
	}
	if v.real == nil {
		made, err := v.run.window.NewView()
		if v.err = err; err != nil {
			return nil, err
		}
		v.real = made
	}
	return v.real.Render(scene, size)
}
