// Package showtest plays a demo with no display.
package showtest

import (
	"errors"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A Player sends input through the runner, so what the HUD leaves reaches the game.
// Whatever goes wrong ends the test.
type Player struct {
	Runner *game.Runner
	// Screen finds things. Its own input would pass the game by.
	Screen *hudtest.Driver

	t    testing.TB
	file *markup.File
}

// config returns the game of one demo, and sets *file when that starts.
func config(d show.Demo, size mgl32.Vec2, file **markup.File) game.Config {
	files := show.Open(huds.FS)
	return game.Config{Name: d.Name, Size: size, Atlas: files.Library.Atlas(), Start: func(s *game.Scene) (err error) {
		*file, err = d.Setup(s, files)
		return err
	}}
}

// Play starts a demo at 1280 by 720.
func Play(t testing.TB, d show.Demo) *Player {
	t.Helper()
	return PlayWith(t, d, mgl32.Vec2{1280, 720}, game.Options{})
}

// PlayWith starts a demo, and takes its first step.
func PlayWith(t testing.TB, d show.Demo, size mgl32.Vec2, options game.Options) *Player {
	t.Helper()
	p := &Player{t: t}
	var err error
	if p.Runner, err = game.NewRunner(config(d, size, &p.file), options); err != nil {
		t.Fatal(err)
	}
	p.Wait(1)
	p.Screen = hudtest.Drive(t, p.Runner.Scene().HUD)
	return p
}

// Wait takes steps until so many ticks have passed.
func (p *Player) Wait(ticks state.Ticks) {
	p.t.Helper()
	for end := p.Runner.Now() + ticks; p.Runner.Now() < end && !p.Runner.Done(); {
		if err := p.Runner.Step(); err != nil {
			p.t.Fatal(err)
		}
	}
	if err := errors.Join(p.file.Warnings()...); err != nil {
		p.t.Fatal(err)
	}
}

// Send sends events, and lets the game and the HUD each see what the other makes of them.
func (p *Player) Send(events ...input.Event) {
	p.t.Helper()
	for _, e := range events {
		p.Runner.Send(e)
		p.Wait(15)
	}
}

// Key presses and releases each key.
func (p *Player) Key(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Send(input.Event{Kind: input.KeyPress, Key: key}, input.Event{Kind: input.KeyRelease, Key: key})
	}
}

// Pad presses and releases each button of a pad.
func (p *Player) Pad(pad int, buttons ...input.PadButton) {
	p.t.Helper()
	for _, button := range buttons {
		p.Send(input.Event{Kind: input.PadPress, Pad: pad, PadButton: button}, input.Event{Kind: input.PadRelease, Pad: pad, PadButton: button})
	}
}

// Middle returns where the object with that id or text is.
func (p *Player) Middle(idOrText string) mgl32.Vec2 {
	p.t.Helper()
	return p.Screen.Middle(p.Screen.Find(idOrText))
}

// Click clicks the object with that id or text with the mouse.
func (p *Player) Click(idOrText string) {
	p.t.Helper()
	at := p.Middle(idOrText)
	p.Send(
		input.Event{Kind: input.MouseMove, Pos: at},
		input.Event{Kind: input.MousePress, Pos: at, Button: input.MouseLeft, Clicks: 1},
		input.Event{Kind: input.MouseRelease, Pos: at, Button: input.MouseLeft},
	)
}

// Tap touches the object with that id or text.
func (p *Player) Tap(idOrText string) {
	p.t.Helper()
	at := p.Middle(idOrText)
	p.Send(input.Event{Kind: input.TouchPress, Pos: at}, input.Event{Kind: input.TouchRelease, Pos: at})
}

// Allocations returns the fewest of three runs of frames. The runtime allocates for
// itself now and then, as when it caches a type assertion.
func Allocations(frames func()) float64 {
	return min(testing.AllocsPerRun(1, frames), testing.AllocsPerRun(1, frames), testing.AllocsPerRun(1, frames))
}
