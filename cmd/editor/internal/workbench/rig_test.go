package workbench

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A rig is the editor on a file of its own, and a designer who works it through ordinary events.
type rig struct {
	*workbench
	t      *testing.T
	runner *game.Runner
	screen *hudtest.Driver // finds things; its own input would pass the scene by
	list   sprite.List
}

// openText opens a file that has the text, paused at its first second.
func openText(t *testing.T, text string) *rig { return openWith(t, text, Settings{At: state.Second}) }

func openWith(t *testing.T, text string, settings Settings) *rig {
	t.Helper()
	settings.File = filepath.Join(t.TempDir(), "hud.xml")
	settings.Size = mgl32.Vec2{1280, 800}
	settings.Wait = true
	r := &rig{t: t}
	r.writeTo(settings.File, text)
	config := Config(settings)
	config.Start = func(s *game.Scene) (err error) {
		r.workbench, err = open(s, settings)
		return err
	}
	var err error
	if r.runner, err = game.NewRunner(config, game.Options{}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.runner.Close() })
	r.screen = hudtest.Drive(t, r.scene.HUD)
	r.wait(50)
	return r
}

func (r *rig) writeTo(path, text string) {
	r.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
}

// writeOutside saves the file as a text editor would, and gives the editor time to see that.
func (r *rig) writeOutside(text string) {
	r.t.Helper()
	r.writeTo(r.settings.File, text)
	r.wait(state.Second + 50)
}

func (r *rig) onDisk() string {
	r.t.Helper()
	text, err := os.ReadFile(r.settings.File)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(text)
}

// saved saves the file, and returns it.
func (r *rig) saved() string {
	r.t.Helper()
	r.press(input.KeyS, input.Ctrl)
	return r.onDisk()
}

func (r *rig) wait(ticks state.Ticks) {
	r.t.Helper()
	for end := r.runner.Now() + ticks; r.runner.Now() < end && !r.runner.Done(); {
		if err := r.runner.Step(); err != nil {
			r.t.Fatal(err)
		}
	}
}

func (r *rig) send(events ...input.Event) {
	r.t.Helper()
	for _, e := range events {
		r.runner.Send(e)
		r.wait(10)
	}
	r.list.Reset(sprite.Screen{Pixels: image.Pt(1280, 800)})
	r.runner.Draw(&r.list)
}

func (r *rig) press(key input.Key, mods input.Mods) {
	r.t.Helper()
	r.send(input.Event{Kind: input.KeyPress, Key: key, Mods: mods}, input.Event{Kind: input.KeyRelease, Key: key, Mods: mods})
}

// enter types over what the field with the focus has, and commits it.
func (r *rig) enter(text string) {
	r.t.Helper()
	r.press(input.KeyA, input.Ctrl)
	r.send(input.Event{Kind: input.TextInput, Text: text})
	r.press(input.KeyEnter, 0)
	r.wait(50) // for a dialog to close
}

func (r *rig) drag(points ...mgl32.Vec2) {
	r.t.Helper()
	r.send(input.Event{Kind: input.MouseMove, Pos: points[0]}, input.Event{Kind: input.MousePress, Pos: points[0], Button: input.MouseLeft, Clicks: 1})
	for _, p := range points[1:] {
		r.send(input.Event{Kind: input.MouseMove, Pos: p})
	}
	r.send(input.Event{Kind: input.MouseRelease, Pos: points[len(points)-1], Button: input.MouseLeft})
}

// click takes an id, a text or a name in the editor's own window.
func (r *rig) click(what string) {
	r.t.Helper()
	r.wait(50) // for a dialog to open
	r.drag(r.screen.Middle(r.screen.Find(what)))
}

func (r *rig) clickRole(role semantic.Role, name string) {
	r.t.Helper()
	o, _ := r.screen.FindRole(role, name)
	r.drag(r.screen.Middle(o))
}

// shown drives the HUD of the active view.
func (r *rig) shown() *hudtest.Driver { return hudtest.Drive(r.t, r.stage.active.reel.Frame.HUD) }

// inWindow returns where a point of the edited HUD is.
func (r *rig) inWindow(p mgl32.Vec2) mgl32.Vec2 {
	c := r.stage.active.canvas
	return c.Transform().Apply(c.view().Apply(p))
}

// middleOf takes an id or a text in the edited HUD.
func (r *rig) middleOf(what string) mgl32.Vec2 {
	r.t.Helper()
	return r.inWindow(r.shown().Middle(r.shown().Find(what)))
}

func (r *rig) areaOf(what string) sprite.Rect {
	r.t.Helper()
	o := r.shown().Find(what)
	return o.Transform().Bounds(o.Bounds())
}

// onDiagram returns the middle of a state or, with a leg, of that.
func (r *rig) onDiagram(state, leg string) mgl32.Vec2 {
	return r.graph.diagram.Transform().Apply(r.graph.diagram.Area(state, leg).Center())
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s:\n%v\nwant\n%v", what, got, wanted)
	}
}
