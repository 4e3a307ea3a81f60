package hud_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// rows returns a column of buttons named by their numbers.
func (r *rig) rows(count int) *hud.Object {
	column := widget.Column()
	for i := range count {
		column.Append(r.button(fmt.Sprint(i)))
	}
	return column
}

func sizedView(width, height float32, content hud.Widget) *widget.ScrollView {
	view := widget.NewScrollView(content)
	view.SetSize(width, height)
	return view
}

// page adds a view of 300 by 200 that holds w, and much more below it.
func (r *rig) page(w hud.Widget) *widget.ScrollView {
	view := sizedView(300, 200, widget.Column(w, r.rows(30)))
	r.HUD.Add(view, hud.Center)
	return view
}

func (r *rig) swipeBy(from mgl32.Vec2, x, y float32) { r.Swipe(from, from.Add(mgl32.Vec2{x, y})) }

func (r *rig) touch(kind input.Kind, at mgl32.Vec2) { r.Send(input.Event{Kind: kind, Pos: at}) }

func TestASwipeAcrossAControlScrollsAndOneAlongItDoesNot(t *testing.T) {
	for name, build := range map[string]func() (w hud.Widget, used func() bool){
		"slider": func() (hud.Widget, func() bool) {
			slider := widget.NewSlider(0, 1, nil)
			return slider, func() bool { return slider.Value() != 0 }
		},
		"text field": func() (hud.Widget, func() bool) {
			field := widget.NewTextField("")
			field.SetText("a line that fills the field from end to end")
			return field, field.Focused
		},
		"model view": func() (hud.Widget, func() bool) {
			view := widget.NewModelView(nil)
			before := view.Orbit
			return view, func() bool { return view.Orbit != before }
		},
	} {
		for _, angle := range []float32{0, math.Pi / 2} {
			r := newRig(t)
			w, used := build()
			view := r.page(w)
			view.Angle = angle
			r.Swipe(r.Point(w, 0.5, 0.5), w.Base().Transform().Apply(w.Base().Bounds().Center().Add(mgl32.Vec2{3, -40})))
			if used() || view.Offset()[1] < 39 {
				t.Errorf("%s at %v: after a swipe across it, used is %v and the offset %v", name, angle, used(), view.Offset())
			}
			view.ScrollTo(mgl32.Vec2{})
			r.Advance(state.Second)
			r.Swipe(r.Point(w, 0.3, 0.5), r.Point(w, 0.8, 0.2))
			if name != "model view" && view.Offset()[1] != 0 || !used() {
				t.Errorf("%s at %v: after a swipe along it, used is %v and the offset %v", name, angle, used(), view.Offset())
			}
		}
	}
}

func TestASliderInAScrollViewTakesATapAndEveryMouseDrag(t *testing.T) {
	r := newRig(t)
	slider := widget.NewSlider(0, 1, nil)
	view := r.page(slider)
	r.touch(input.TouchPress, r.Point(slider, 0.5, 0.5))
	r.expect(slider.Value() == 0, "the slider jumped before the gesture was decided")
	r.touch(input.TouchRelease, r.Point(slider, 0.5, 0.5))
	r.expect(math.Abs(slider.Value()-0.5) < 0.01, "a tap did not set the slider")
	r.Drag(r.Point(slider, 0.9, 0.5), r.Point(slider, 0.9, -3))
	r.expect(slider.Value() > 0.85 && view.Offset()[1] == 0, "the mouse scrolled in place of sliding")
}

func TestNestedScrollersShareSwipesByDirection(t *testing.T) {
	r := newRig(t)
	wide := r.button("wide")
	wide.SetSize(900, 0)
	shelf := sizedView(0, 60, wide)
	page := r.page(shelf)
	r.swipeBy(r.Middle(shelf), -60, -12)
	r.expect(shelf.Offset()[0] == 60 && page.Offset()[1] == 0, "a swipe to the side was not the shelf's alone")
	shelf.ScrollTo(mgl32.Vec2{})
	r.Advance(state.Second)
	r.swipeBy(r.Middle(shelf), -12, -50)
	r.expect(shelf.Offset()[0] == 0 && page.Offset()[1] == 50, "a swipe up was not the page's alone")
	r.expectClicks()
}

func TestAScrollerAtItsEndLeavesASwipeToTheOneAroundIt(t *testing.T) {
	r := newRig(t)
	list := widget.NewList(5, func(int) string { return "row" })
	list.SetSize(0, 100)
	page := r.page(list)
	r.swipeBy(r.Middle(list), 0, -90)
	r.Advance(state.Second)
	r.expect(list.Offset() > 0 && page.Offset()[1] == 0, "the first swipe was not the list's alone")
	r.swipeBy(r.Middle(list), 0, -40)
	r.expect(page.Offset()[1] == 40 && list.Selected() < 0, "the second swipe did not go to the page")
}

func TestTheSlopIsInTheHostsUnits(t *testing.T) {
	for _, scale := range []float32{0.5, 1, 2.5} {
		r := newRig(t)
		r.HUD.SetScale(scale)
		tall := r.button("tall")
		tall.SetSize(0, 100)
		r.page(tall)
		r.swipeBy(r.Middle(tall), 0, -7)
		r.expectClicks("tall")
		r.swipeBy(r.Middle(tall), 0, -9)
		r.expectClicks()
	}
}

func TestATapThatStopsAFlingDoesNothingElse(t *testing.T) {
	r := newRig(t)
	sliders := widget.Column()
	sliders.SetLayout(hud.Column{})
	for range 100 {
		sliders.Append(widget.NewSlider(0, 1, func(float64) { r.clicks = append(r.clicks, "slid") }))
	}
	view := r.page(sliders)
	view.OnClick(func() { r.clicks = append(r.clicks, "view") })
	for _, tap := range []func(){func() { r.swipeBy(r.Middle(view), 0, 0) }, func() { r.ClickAt(r.Middle(view)) }} {
		r.swipeBy(r.Middle(view), 0, -60)
		r.Advance(30)
		tap()
		stopped := view.Offset()
		r.Advance(state.Second)
		r.expect(view.Offset() == stopped, "it ran on")
		r.expectClicks()
		tap()
		r.expectClicks("slid")
	}
}

func TestEscapeAndBCancelEveryKindOfDrag(t *testing.T) {
	for name, build := range map[string]func() (w hud.Widget, moved func() float32){
		"inventory": func() (hud.Widget, func() float32) {
			bag := widget.NewInventory(3, 1)
			bag.SetItem(0, widget.Item{Count: 1})
			return bag, func() float32 { return float32(1 - bag.Item(0).Count) }
		},
		"window": func() (hud.Widget, func() float32) {
			window := widget.NewWindow("A window with a title")
			window.OnClose(func() { t.Error("the window was closed") })
			return window, func() float32 { return window.Pos.Len() }
		},
		"slider": func() (hud.Widget, func() float32) {
			slider := widget.NewSlider(0, 1, nil)
			return slider, func() float32 { return float32(slider.Value()) }
		},
	} {
		for _, cancel := range []func(*rig) bool{
			func(r *rig) bool { return r.Key(input.KeyEscape) },
			func(r *rig) bool { return r.Pad(input.PadB) },
		} {
			r := newRig(t)
			w, moved := build()
			r.HUD.Add(w, hud.Center)
			last := r.Point(w, 0.9, 0.5)
			r.Press(r.Point(w, 0.1, 0.5))
			r.Move(r.Point(w, 0.5, 0.5))
			consumed := cancel(r)
			r.Move(last)
			released := r.Release()
			if !consumed || !released || moved() != 0 || cancel(r) {
				t.Errorf("%s: consumed %v, release consumed %v, moved %v", name, consumed, released, moved())
			}
		}
	}
}

func TestAnObjectThatClaimsNothingStillTakesOverDrags(t *testing.T) {
	r := newRig(t)
	var got []hud.EventKind
	drawer := widget.Column(sizedView(300, 200, r.rows(30)))
	g := state.NewGraph(drawer)
	g.Add("any", &hud.State{OnEvent: func(e hud.Event) hud.Reply {
		if e.Kind != hud.Drag && e.Kind != hud.Release {
			return hud.Pass
		}
		got = append(got, e.Kind)
		return hud.Keep
	}})
	drawer.SetGraph(g)
	r.HUD.Add(drawer, hud.Center)
	r.swipeBy(r.Middle(r.Find("1")), 80, 0)
	r.expect(slices.Equal(got, []hud.EventKind{hud.Drag, hud.Drag, hud.Drag, hud.Release}), "the drawer did not get a swipe to the side")
	got = nil
	r.swipeBy(r.Middle(r.Find("1")), 0, -20) // whose first move is within the slop
	r.expect(got == nil, "the drawer took a swipe from the view")
	r.expectClicks()
}

func TestTheWheelStaysWithWhatItHasBeenTurning(t *testing.T) {
	r := newRig(t)
	list := widget.NewList(100, func(int) string { return "row" })
	page := r.page(widget.Column(r.button("A"), r.button("B"), list))
	r.Move(r.Middle(r.Find("B")))
	r.Wheel(-1)
	r.Wheel(-1)
	r.expect(list.Hovered() && list.Offset() == 0 && page.Offset()[1] > 100, "the list took the wheel as it passed")
	r.Advance(state.Second)
	r.Wheel(-1)
	r.expect(list.Offset() > 0, "the list did not get the wheel after a pause")
}

func TestASecondFingerThatGoesAlongPressesNothing(t *testing.T) {
	r := newRig(t)
	view := r.page(r.button("top"))
	fingers := []mgl32.Vec2{r.Middle(r.Find("1")), r.Middle(r.Find("2"))}
	for step, kind := range []input.Kind{input.TouchPress, input.TouchMove, input.TouchMove, input.TouchRelease} {
		for finger, at := range fingers {
			r.Send(input.Event{Kind: kind, Finger: int64(finger), Pos: at.Sub(mgl32.Vec2{0, 25 * float32(min(step, 2))})})
		}
	}
	r.expect(view.Offset()[1] == 50, "the view did not follow the first finger alone")
	r.expectClicks()
}

func TestASwipeThatScrollsNothingIsStillNoTap(t *testing.T) {
	r := newRig(t)
	r.page(r.button("top"))
	r.swipeBy(r.Middle(r.Find("1")), 100, 0)
	r.expectClicks()
	r.Drag(r.Middle(r.Find("1")), r.Point(r.Find("1"), 0.9, 0.5))
	r.expectClicks("1")
}

func TestAWithheldPressIsDroppedIfItsTargetMovesAway(t *testing.T) {
	r := newRig(t)
	slider := widget.NewSlider(0, 1, nil)
	view := r.page(slider)
	at := r.Middle(slider)
	r.touch(input.TouchPress, at)
	view.ScrollTo(mgl32.Vec2{0, 100})
	r.touch(input.TouchRelease, at)
	r.expect(slider.Value() == 0, "a slider that had gone was set")
}
