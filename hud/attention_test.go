package hud_test

import (
	"bytes"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestWhatMovesUnderAStillMouseLooksAsIfTheMouseHadMoved(t *testing.T) {
	for name, build := range map[string]func() hud.Widget{
		"list":        func() hud.Widget { return widget.NewList(50, strconv.Itoa) },
		"inventory":   func() hud.Widget { return widget.NewInventory(2, 4) },
		"radio group": func() hud.Widget { return widget.NewRadioGroup([]string{"a", "b", "c", "d", "e", "f"}, nil) },
	} {
		picture := func(mouseMovesAgain bool) []byte {
			r := newRig(t)
			w := build()
			r.HUD.Add(w, hud.Center)
			at := r.Point(w, 0.3, 0.2)
			r.Move(at)
			r.Screenshot()
			w.Base().Pos[1] = -70
			r.Advance(5)
			r.Wheel(-1)
			if mouseMovesAgain {
				r.Move(at)
			}
			r.Advance(state.Second)
			return r.Screenshot().Pix
		}
		if !bytes.Equal(picture(false), picture(true)) {
			t.Errorf("%s: its highlight is out of date", name)
		}
	}
}

func TestAStillMouseLeavesTheCursorToKeys(t *testing.T) {
	r := newRig(t)
	bag := widget.NewInventory(1, 20)
	view := sizedView(100, 200, bag)
	r.HUD.Add(view, hud.Center)
	r.Move(r.Point(bag, 0.3, 0.01))
	bag.Focus()
	for range 10 {
		r.Key(input.KeyDown)
		r.Advance(5)
	}
	r.expect(view.Offset()[1] > 0 && bag.Cursor() == 10, "scrolling moved the cursor back to the mouse")
}

func TestATooltipComesByEachDeviceAndGoesWithItsWidget(t *testing.T) {
	comings := map[string]func(*rig, *hud.Object){
		"mouse":  func(r *rig, o *hud.Object) { r.Move(r.Middle(o)) },
		"finger": func(r *rig, o *hud.Object) { r.touch(input.TouchPress, r.Middle(o)) },
		"keys":   func(r *rig, _ *hud.Object) { r.Key(input.KeyTab) },
	}
	goings := map[string]func(*widget.ScrollView){
		"scrolled": func(v *widget.ScrollView) { v.ScrollTo(mgl32.Vec2{0, 300}) },
		"faded":    func(v *widget.ScrollView) { v.Color.A = 0 },
		"slid off": func(v *widget.ScrollView) { v.Pos[0] = 900 },
	}
	for device, come := range comings {
		for way, leave := range goings {
			r := newRig(t)
			button := r.button("A")
			widget.AddTooltip(button, "tip")
			view := r.page(button)
			come(r, button.Base())
			r.Advance(2 * state.Second)
			came := r.Shows("tip")
			leave(view)
			r.Advance(1)
			if !came || r.Shows("tip") {
				t.Errorf("%s, %s: it came: %v; it still shows: %v", device, way, came, r.Shows("tip"))
			}
		}
	}
}

func TestADisabledWidgetExplainsItself(t *testing.T) {
	r := newRig(t)
	button := r.button("A")
	tip := widget.AddTooltip(button, "why not")
	panel := widget.NewPanel(button)
	panel.SetDisabled(true)
	r.HUD.Add(panel, hud.Center)
	plain := r.Screenshot().Pix
	r.Move(r.Middle(button))
	r.Advance(2 * state.Second)
	r.expect(r.Shows("why not") && !button.Hovered(), "the tooltip is missing, or the button lights up")
	tip.Label.Set("")
	r.expect(bytes.Equal(r.Screenshot().Pix, plain), "a tooltip with no text is drawn")
}

func TestOnlyTheInnermostTooltipShowsAndAPressSendsItAway(t *testing.T) {
	r := newRig(t)
	button := r.button("A")
	panel := widget.NewPanel(button)
	widget.AddTooltip(panel, "outer")
	r.HUD.Add(panel, hud.Center)
	r.touch(input.TouchPress, r.Middle(button))
	r.Send(input.Event{Kind: input.FocusLost}) // so the finger is never lifted
	r.Move(r.Middle(button))
	widget.AddTooltip(button, "inner")
	r.Advance(2 * state.Second)
	r.expect(r.Shows("inner") && !r.Shows("outer"), "the wrong tooltips show")
	r.Click("A")
	r.Advance(2 * state.Second)
	r.expect(!r.Shows("inner") && !r.Shows("outer"), "a tooltip shows after the click")
}
