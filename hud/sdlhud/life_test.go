package sdlhud_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/veandco/go-sdl2/sdl"
)

func TestANameTagFindsWhatTheHostDraws(t *testing.T) {
	h := newHost(t, "software", 800, 600)
	r := h.renderer
	for i, set := range []func() error{
		func() error { return nil },
		func() error { return r.SetLogicalSize(320, 180) },
		func() error {
			return errors.Join(r.SetScale(2, 3), r.SetViewport(&sdl.Rect{X: 40, Y: 20, W: 200, H: 150}))
		},
	} {
		h.check(r.SetDrawColor(0, 0, 0, 255), r.Clear(), set(), r.SetDrawColor(255, 0, 0, 255), r.FillRect(&sdl.Rect{X: 99, Y: 49, W: 2, H: 2}))
		if at := h.ui.FromRenderer(mgl32.Vec2{100, 50}); h.pixels().RGBAAt(int(at[0]), int(at[1])).R != 255 {
			t.Errorf("setting %d: the host's mark is not at %v", i, at)
		}
	}
}

func TestEveryMethodIsHarmlessWhenMinimisedOrClosed(t *testing.T) {
	h, field := newHost(t, "software", 100, 100), widget.NewTextField("")
	tool := inspector.Add(h.ui.HUD)
	tool.SetOpen(true)
	h.ui.Add(field, hud.Center)
	field.Edit()
	window, err := sdl.GetWindowFromID(h.id)
	h.check(err)
	window.SetSize(1, 1)
	window.Minimize()
	h.click(0, 0)
	h.check(h.ui.Frame())
	window.Restore()
	window.SetSize(100, 100)
	sdl.PumpEvents()
	if h.check(h.ui.Frame()); h.ui.Size() != (mgl32.Vec2{100, 100}) {
		t.Error("restored, its size is", h.ui.Size())
	}

	h.ui.Close()
	h.check(h.renderer.Destroy())
	// These are handed something to fill or to read.
	needs := []string{"Hash", "Inspect", "Replay", "Record"}
	for method, call := range reflect.ValueOf(h.ui).Methods() {
		var arguments []reflect.Value
		for in := range call.Type().Ins() {
			arguments = append(arguments, reflect.Zero(in))
		}
		if !slices.Contains(needs, method.Name) {
			call.Call(arguments)
		}
	}
	tool.SetOpen(false)
	tool.SetOpen(true)
	_, consumed := h.click(50, 50)
	if h.ui.Frame() == nil || h.ui.Update() == nil || h.ui.CatchUp(1) == nil || h.ui.Draw() == nil || consumed || h.ui.NeedsRedraw() || !tool.IsOpen() {
		t.Error("a closed HUD still works")
	}
}
