package hud_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func onHost(w hud.Widget) sprite.Rect { return w.Base().Transform().Bounds(w.Base().Bounds()) }

func TestTheFocusPassesOverWhatCannotBeSeen(t *testing.T) {
	for name, conceal := range map[string]func(holder, button *hud.Object){
		"faded":          func(holder, _ *hud.Object) { holder.Color.A = 0 },
		"shrunk":         func(holder, _ *hud.Object) { holder.Scale[1] = 0 },
		"off the screen": func(holder, _ *hud.Object) { holder.Pos[0] = -900 },
		"invisible":      func(holder, _ *hud.Object) { holder.SetInvisible(true) },
		"clipped": func(holder, button *hud.Object) {
			holder.SetClipping(true)
			button.Pos[1] = 40
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			concealed := func() hud.Widget {
				button := r.button("concealed")
				holder := widget.Column(button)
				conceal(holder, button.Base())
				return holder
			}
			column := widget.Column(concealed())
			r.HUD.Add(column, hud.Center)
			r.expect(!r.Key(input.KeyTab) && !r.Key(input.KeyTab, input.Shift), "Tab was kept from the host")

			column.Append(r.button("A"), concealed(), r.button("B"), concealed())
			column.SetTrap(hud.Menu)
			r.expectFocus("A")
			r.Pad(input.PadDown, input.PadDown)
			r.expectFocus("B")
			r.Key(input.KeyTab)
			r.expectFocus("A")
		})
	}
}

func TestAMenuCanBeUsedWhileItFadesInOrOverhangsTheScreen(t *testing.T) {
	r := newRig(t)
	menu := r.rows(30)
	menu.SetTrap(hud.Menu)
	menu.Color.A = 0
	r.HUD.Add(menu, hud.Top)
	r.expectFocus("0")
	for range 29 {
		r.Pad(input.PadDown)
	}
	r.expectFocus("29")
}

func TestTheFocusEntersAScrollViewWhereThatIs(t *testing.T) {
	for name, enter := range map[string]func(r *rig, view *widget.ScrollView){
		"pad from above": func(r *rig, _ *widget.ScrollView) { r.Find("above").Focus(); r.Pad(input.PadDown) },
		"pad from below": func(r *rig, _ *widget.ScrollView) { r.Find("below").Focus(); r.Pad(input.PadUp) },
		"tab":            func(r *rig, _ *widget.ScrollView) { r.Find("above").Focus(); r.Key(input.KeyTab) },
		"tab back":       func(r *rig, _ *widget.ScrollView) { r.Find("below").Focus(); r.Key(input.KeyTab, input.Shift) },
		"as a trap":      func(_ *rig, view *widget.ScrollView) { view.SetTrap(hud.Menu) },
	} {
		r := newRig(t)
		view := sizedView(300, 200, r.rows(30))
		r.HUD.Add(widget.Column(r.button("above"), view, r.button("below")), hud.Center)
		view.ScrollTo(mgl32.Vec2{0, 500})
		enter(r, view)
		if focus := r.HUD.FocusedObject(); !view.Holds(focus) || mgl32.Abs(view.Offset()[1]-500) > 46 {
			t.Errorf("%s: the view holds the focus: %v; its offset is %v", name, view.Holds(focus), view.Offset())
		}
	}
}

func TestTabAndArrowsReachEveryRowOfAScrollView(t *testing.T) {
	for _, keys := range [][2]input.Key{{input.KeyTab, input.KeyTab}, {input.KeyDown, input.KeyUp}} {
		r := newRig(t)
		view := sizedView(300, 200, r.rows(20))
		menu := widget.Column(r.button("above"), view, r.button("below"))
		menu.SetTrap(hud.Menu)
		r.HUD.Add(menu, hud.Center)
		view.ScrollTo(mgl32.Vec2{0, 400})
		reached := map[*hud.Object]bool{}
		for _, key := range keys {
			for range 22 {
				r.Key(key)
				reached[r.HUD.FocusedObject()] = true
			}
		}
		if len(reached) != 22 {
			t.Errorf("%v reached %d of 22 buttons", keys, len(reached))
		}
	}
}

func TestAPadReadsAllThatLiesBetweenControls(t *testing.T) {
	for name, layout := range map[string]hud.Layout{"down": hud.Column{}, "across": hud.Row{}} {
		r := newRig(t)
		content := hud.NewObject()
		content.SetLayout(layout)
		var marks []*hud.Object
		for i := range 60 {
			if i%20 == 10 {
				content.Append(r.button(strings.Repeat("I", 1+i/20)))
			}
			mark := hud.NewObject()
			mark.SetSize(30, 30)
			content.Append(mark)
			marks = append(marks, mark)
		}
		view := sizedView(200, 200, content)
		view.SetTrap(hud.Menu)
		r.HUD.Add(view, hud.Center)
		ways := map[string][]input.PadButton{"down": {input.PadDown, input.PadUp}, "across": {input.PadRight, input.PadLeft}}
		for _, way := range ways[name] {
			seen := map[*hud.Object]bool{}
			focused := map[*hud.Object]bool{}
			for range 80 {
				focus := r.HUD.FocusedObject()
				focused[focus] = true
				r.expect(onHost(view).Contains(onHost(focus).Clamp(onHost(view).Center())), "the focus is out of view")
				for _, mark := range marks {
					if onHost(view).Contains(onHost(mark).Center()) {
						seen[mark] = true
					}
				}
				r.Pad(way)
			}
			if len(seen) != len(marks) || len(focused) != 4 {
				t.Errorf("%v: %d of %d marks were seen, and %d of the view and 3 buttons focused", way, len(seen), len(marks), len(focused))
			}
		}
	}
}

func TestAScrollViewKeepsItsChoiceOfFocus(t *testing.T) {
	r := newRig(t)
	text := hud.NewObject()
	text.SetSize(100, 900)
	view := sizedView(200, 200, text)
	r.HUD.Add(view, hud.Center)
	r.expect(r.Key(input.KeyTab) && view.Focused(), "a view that overflows cannot be scrolled by keys")
	r.Key(input.KeyEscape)
	view.SetFocusable(false)
	text.SetSize(100, 1000)
	r.expect(!r.Key(input.KeyTab), "a layout made the view focusable again")
}

func TestAKeyThatTheHUDTookIsItsUntilItIsUp(t *testing.T) {
	r := newRig(t)
	r.HUD.Add(r.button("A"), hud.Center)
	r.Key(input.KeyTab)
	r.Send(input.Event{Kind: input.PadPress, PadButton: input.PadB})
	r.Advance(state.Second)
	r.expect(r.HUD.FocusedObject() == nil && r.HUD.WantsKeyboard(), "a host that polls would see the B")
	r.Send(input.Event{Kind: input.FocusLost})
	r.expect(!r.HUD.WantsKeyboard(), "a release that may never come keeps the keyboard")
}

func TestThePadEntersAWidgetOfManyPartsWhereThatShows(t *testing.T) {
	options := make([]string, 40)
	for name, build := range map[string]func() (w hud.Widget, offset func() float64){
		"inventory":   func() (hud.Widget, func() float64) { return scrolledTo500(widget.NewInventory(2, 30)) },
		"radio group": func() (hud.Widget, func() float64) { return scrolledTo500(widget.NewRadioGroup(options, nil)) },
		"list": func() (hud.Widget, func() float64) {
			list := widget.NewList(99, nil)
			list.ScrollTo(500)
			return list, list.Offset
		},
	} {
		r := newRig(t)
		w, offset := build()
		menu := widget.Column(r.button("above"), w)
		menu.SetTrap(hud.Menu)
		r.HUD.Add(menu, hud.Center)
		r.Pad(input.PadDown, input.PadDown)
		focus := r.HUD.FocusedObject()
		if _, onView := focus.Widget().(*widget.ScrollView); onView || !w.Base().Holds(focus) || offset() < 440 || offset() > 560 {
			t.Errorf("%s: the focus is on a %T, and the offset is %v", name, focus.Widget(), offset())
		}
	}
}

func scrolledTo500(content hud.Widget) (w hud.Widget, offset func() float64) {
	view := sizedView(300, 200, content)
	view.ScrollTo(mgl32.Vec2{0, 500})
	return view, func() float64 { return float64(view.Offset()[1]) }
}

func TestKeysDoNotActOnAFocusThatHasBeenScrolledAway(t *testing.T) {
	r := newRig(t)
	view := r.page(r.button("top"))
	view.SetTrap(hud.Menu)
	r.expectFocus("top")
	view.ScrollTo(mgl32.Vec2{0, 700})
	r.Pad(input.PadA)
	r.expectClicks()
	r.expect(view.Offset()[1] == 0, "confirming did not show the focus")
	view.ScrollTo(mgl32.Vec2{0, 690})
	r.Pad(input.PadDown)
	r.expectFocus("14")
}

func TestWhatIsPutAwayLeavesTheKeysToTheHostUntilItIsBack(t *testing.T) {
	for _, trap := range []hud.Trap{hud.NoTrap, hud.Menu} {
		r := newRig(t)
		drawer := r.menu("A")
		drawer.SetTrap(trap)
		r.Key(input.KeyTab)
		r.Advance(1)
		drawer.Pos[0] = 900
		r.expect(!r.Key(input.KeySpace) && !r.Key(input.KeyTab) && !r.HUD.WantsKeyboard(), "it still takes keys")
		drawer.Pos[0] = 0
		r.Key(input.KeySpace)
		r.expectClicks("A")
	}
}

func TestTheFocusGoesBehindAClipOnlyIfThatScrolls(t *testing.T) {
	for scrolls, want := range map[bool]string{false: "1", true: "5"} {
		r := newRig(t)
		rows := r.rows(9)
		frame := widget.Column(rows)
		frame.SetSize(100, 90)
		frame.SetClipping(true)
		frame.SetTrap(hud.Menu)
		frame.Observe(func(e hud.Event) {
			if e.Kind == hud.Reveal && scrolls {
				rows.Pos[1] -= max(e.Area.Max[1]-90, 0)
			}
		})
		r.HUD.Add(frame, hud.Center)
		for range 5 {
			r.Pad(input.PadDown)
		}
		r.expectFocus(want)
	}
}
