package sdlhud_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/inspector"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

func TestARunOnTheWallClockReplaysWithoutAWindow(t *testing.T) {
	build := func(h *hud.HUD) *widget.Slider {
		slider := widget.NewSlider(0, 100, nil)
		h.Add(slider, hud.BottomLeft)
		return slider
	}
	h := newHost(t, "software", 640, 400)
	live := build(h.ui.HUD)
	inspector.Add(h.ui.HUD)
	path := filepath.Join(t.TempDir(), "bug.rec")
	file, err := os.Create(path)
	h.check(err, h.ui.Record(file, input.Header{Version: "1"}), h.ui.Frame())
	if !h.ui.Handle(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, WindowID: h.id, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_F3}}) {
		t.Error("F3 reached the host")
	}
	for x := int32(30); x < 180; x += 20 {
		h.click(x, 375)
		h.click(500, 150) // on the inspector
		h.check(h.ui.Advance(7), h.ui.Frame())
	}
	ticks := h.ui.Now()
	h.ui.Close()
	h.check(file.Close())

	d := hudtest.New(t)
	replayed := build(d.HUD)
	d.Replay(path, "1", func(e input.Event) {
		if e.Kind == input.MousePress {
			t.Errorf("the recording holds the inspector's %v", e)
		}
	})
	if live.Value() < 50 || replayed.Value() != live.Value() || d.HUD.Now() != ticks {
		t.Errorf("the slider is at %v at tick %d, and was at %v at tick %d", replayed.Value(), d.HUD.Now(), live.Value(), ticks)
	}
}
