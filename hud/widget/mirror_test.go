package widget_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func mirrored(t *testing.T, w hud.Widget) *hudtest.Driver {
	d := hudtest.New(t)
	d.HUD.Add(w, hud.Center)
	d.Advance(1)
	d.HUD.Root().SetMirrored(true)
	d.Advance(1)
	return d
}

func TestMirroredWidgetsAreDrawnFlipped(t *testing.T) {
	toggle, slider, gauge, segments := widget.NewToggle("", nil), widget.NewSlider(0, 1, nil), widget.NewGauge(), widget.NewSegments(4)
	toggle.SetOn(true)
	slider.SetValue(0.25)
	gauge.SetValue(0.25)
	segments.SetValue(1)
	list := widget.NewList(30, nil)
	list.Select(1)
	tabs := widget.NewTabs()
	tabs.AddPage("", hud.NewObject())
	tabs.AddPage("", hud.NewObject())
	toasts := widget.NewToasts()
	toasts.Show("")
	large := widget.NewPanel()
	large.SetSize(500, 500)
	button := widget.NewButton("   ", nil)
	button.SetIcon(new(sprite.Atlas).Add(image.NewGray(image.Rect(0, 0, 4, 4)), sprite.Nearest))
	for _, w := range []hud.Widget{
		toggle, slider, gauge, segments, list, tabs, toasts, button, widget.NewScrollView(large),
		widget.NewCheckbox("", nil), widget.NewRadioGroup([]string{"", ""}, nil), widget.NewDropdown(nil, nil),
	} {
		d := hudtest.New(t)
		d.HUD.SetSize(mgl32.Vec2{224, 124})
		d.HUD.Add(w, hud.Fill)
		d.Advance(state.Second)
		plain := d.Screenshot()
		w.Base().SetMirrored(true)
		flipped := d.Screenshot()
		var unflipped, wrong int
		for y := range 124 {
			for x := range 224 {
				unflipped += differs(plain.RGBAAt(x, y), flipped.RGBAAt(x, y))
				wrong += differs(plain.RGBAAt(223-x, y), flipped.RGBAAt(x, y))
			}
		}
		if wrong*3 >= unflipped { // edges may round the other way
			t.Errorf("a %T has %d pixels that are wrong, and %d that have changed", w, wrong, unflipped)
		}
	}
}

func differs(a, b color.RGBA) int {
	if max(a.G, b.G)-min(a.G, b.G) > 8 || max(a.A, b.A)-min(a.A, b.A) > 8 {
		return 1
	}
	return 0
}

func TestASliderRunsTheWayThatItIsDrawn(t *testing.T) {
	slider := widget.NewSlider(0, 10, nil)
	slider.SetStep(1)
	d := mirrored(t, slider)
	d.ClickAt(d.Point(slider, 0.01, 0.5))
	slider.Focus()
	d.Key(input.KeyRight)
	if slider.Value() != 9 {
		t.Errorf("mirrored, it is at %v", slider.Value())
	}
	slider.SetVertical(true)
	d.Swipe(d.Point(slider, 0.5, 0.5), d.Point(slider, 0.5, 0.99))
	slider.Focus()
	d.Key(input.KeyUp)
	d.Key(input.KeyLeft)
	if slider.Value() != 1 || slider.Size()[1] <= slider.Size()[0] {
		t.Errorf("vertical, it is at %v with a size of %v", slider.Value(), slider.Size())
	}
}

func TestMirroredTabsTurnTheWayThatKeysPoint(t *testing.T) {
	tabs := widget.NewTabs()
	for _, title := range []string{"a", "b", "c", "d", "e"} {
		tabs.AddPage(title, hud.NewObject())
	}
	d := mirrored(t, tabs)
	d.Key(input.KeyTab)
	d.Key(input.KeyLeft)
	d.Pad(input.PadLeftShoulder)
	d.Key(input.KeyTab, input.Ctrl)
	if tabs.Selected() != 3 {
		t.Errorf("page %d shows", tabs.Selected())
	}
}

func TestAMirroredInventoryCarriesItemsLeftwards(t *testing.T) {
	bag := widget.NewInventory(4, 1)
	bag.SetItem(0, widget.Item{Name: "key"})
	d := mirrored(t, bag)
	bag.Focus()
	d.Pad(input.PadA, input.PadLeft, input.PadA)
	d.Press(bag.Transform().Apply(bag.SlotBounds(1).Center()))
	to := bag.Transform().Apply(bag.SlotBounds(3).Center())
	d.Move(to)
	if ghost, _ := d.FindRole("img", "key"); d.Middle(ghost).Sub(to).Len() > 0.01 {
		t.Errorf("the item is at %v, and the mouse at %v", d.Middle(ghost), to)
	}
	d.Release()
	if bag.Item(3).Name != "key" {
		t.Error("the item has not arrived")
	}
}

func TestAMirroredViewStartsAtTheRight(t *testing.T) {
	row := widget.Row()
	for _, name := range strings.Split("abcdefghijklmnop", "") {
		row.Append(widget.NewButton(name, nil))
	}
	view := widget.NewScrollView(row)
	view.SetSize(200, 70)
	d := mirrored(t, view)
	d.Click("a")
	d.Swipe(d.Point(view, 0.2, 0.3), d.Point(view, 0.7, 0.3))
	if got := view.Offset()[0]; mgl32.Abs(got-100) > 0.01 {
		t.Errorf("a swipe to the right has scrolled it by %v", got)
	}
	d.Find("p").Reveal()
	d.Click("p")
	d.Drag(d.Point(view, 0.05, 0.92), d.Point(view, 1, 0.92))
	if view.Offset()[0] != 0 {
		t.Errorf("with the thumb at the right, the offset is %v", view.Offset())
	}
}

func TestAMirroredListHasItsBarOnTheLeft(t *testing.T) {
	list := widget.NewList(100, nil)
	d := mirrored(t, list)
	d.ClickAt(d.Point(list, 0.95, 0.05))
	d.ClickAt(d.Point(list, 0.05, 0.9))
	if list.Selected() != 0 || list.Offset() < 1000 {
		t.Errorf("row %d is selected, at an offset of %v", list.Selected(), list.Offset())
	}
}

func TestAMirroredDropdownsListHangsFromItsRightAndStaysOnScreen(t *testing.T) {
	dropdown := widget.NewDropdown([]string{"a", strings.Repeat("long ", 9)}, nil)
	d := mirrored(t, dropdown)
	list := dropdown.Children()[0]
	dropdown.Open()
	if got, want := d.Point(list, 1, 0)[0], d.Point(dropdown, 1, 0)[0]; mgl32.Abs(got-want) > 0.01 {
		t.Errorf("the list ends at %v, want %v", got, want)
	}
	dropdown.Close()
	dropdown.SetAnchor(hud.Right)
	d.Advance(0)
	dropdown.Open()
	if got := d.Point(list, 0, 0)[0]; mgl32.Abs(got) > 0.01 {
		t.Errorf("at the screen's edge, the list starts at %v", got)
	}
}

func TestRichTextWithNoLetterOfItsOwnFollowsTheMirroring(t *testing.T) {
	icon := whiteSquare()
	for parts, follows := range map[string]bool{
		"icon| |<سلمى":      true,
		"<Ann|: |<12":       true,
		"icon| 1,200":       true,
		"icon| |<3/10":      true,
		"icon| and |<سلمى":  false,
		"1920 × 1080":       false,
		"<1920| × |<1080":   false,
		"icon| 1920 × 1080": false,
		"icon| |<3|/|<10":   false,
	} {
		var content []byte
		var spans []hud.Span
		for part := range strings.SplitSeq(parts, "|") {
			part, isolate := strings.CutPrefix(part, "<")
			span := text.Span{Len: len(part), Isolate: isolate}
			if part == "icon" {
				span.Picture = icon
			}
			content = append(content, part...)
			spans = append(spans, hud.Span{Span: span})
		}
		label := widget.NewLabel("")
		label.SetRich(content, spans)
		rightToLeft := func() bool { return label.Block(hud.Unbounded).RightToLeft() }
		same(t, parts+" running leftwards unmirrored", rightToLeft(), false)
		mirrored(t, label)
		same(t, parts+" running leftwards", rightToLeft(), follows)
		label.SetRich([]byte("Ann"), nil)
		same(t, "a word running leftwards", rightToLeft(), false)
	}
}

func TestRowsStartWhereTheLayoutDoes(t *testing.T) {
	for _, mirrors := range []bool{false, true} {
		for _, option := range []string{"Hebrew", "עברית"} {
			shown := ""
			list := widget.NewList(1, func(int) string { return shown })
			list.SetMirrored(mirrors)
			d := showing(t, list)
			blank := d.Screenshot()
			shown = option
			list.SetCount(1)
			shot := d.Screenshot()
			first := 0
			for first < len(shot.Pix) && shot.Pix[first] == blank.Pix[first] {
				first++
			}
			same(t, option+" being drawn", first < len(shot.Pix), true)
			same(t, option+" lying at the right", float32(first%shot.Stride/4) > d.Middle(list)[0], mirrors)
		}
	}
}
