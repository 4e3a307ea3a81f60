package widget_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// These tests are about widgets that meet each other, or are changed while in use.

func TestACooldownsLengthChangesAtOnce(t *testing.T) {
	c := widget.NewCooldown(nil, 900, nil)
	d := showing(t, c)
	c.Activate()
	d.Advance(5)
	c.SetLength(100)
	same(t, "what is left", c.Remaining(), 95)
	c.SetLength(0)
	d.Screenshot()
	same(t, "the state", c.State(), "idle")
}

func TestAFieldOnANewScreenShowsItsTextAndWaitsForAPad(t *testing.T) {
	d, field := hudtest.New(t), widget.NewTextField("")
	field.SetText("Alice")
	page := widget.Column(field, widget.NewButton("Done", nil))
	var screens *widget.Screens
	screens = widget.NewScreens("main", widget.NewButton("Name", func() { screens.Push("name", page) }))
	screens.Transition = nil
	d.HUD.Add(screens, hud.Fill)
	d.Key(input.KeyEnter)
	caret, _ := d.HUD.Caret()
	same(t, "whether the caret is after the text", caret.Min[0] > d.Point(field, 0.2, 0)[0], true)
	screens.Pop()
	d.Pad(input.PadA, input.PadDown)
	same(t, "the result of the pad", fmt.Sprint(field.Text(), d.Find("Done").Focused()), "Alicetrue")

	screens.Push("again", page)
	screens.Pop()
	d.Advance(state.Second)
	same(t, "whether a page that was pushed twice shows", d.Shows("Done"), true)
}

func TestAKeyThatTheHostHoldsTypesNothing(t *testing.T) {
	field := widget.NewTextField("")
	d := showing(t, field)
	d.Send(input.Event{Kind: input.KeyPress, Key: input.KeyT})
	field.Edit()
	d.Type("t")
	d.Send(input.Event{Kind: input.KeyPress, Key: input.KeyT, Repeat: true})
	d.Type("t")
	d.Send(input.Event{Kind: input.KeyPress, Key: input.KeyA})
	d.Type("a")
	same(t, "the text", field.Text(), "a")
}

func TestAFieldCanBeBoundBothWaysAndKeptOpen(t *testing.T) {
	y := typing(t, "world")
	text := y.field.Text()
	y.field.OnChange(func(now string) { text = now })
	hud.Bind(y.field, func() string { return text }, y.field.SetText)
	y.field.OnSubmit(func(string) { y.field.Edit() })
	y.Key(input.KeyHome)
	y.Type("abc")
	y.Key(input.KeyEnter)
	y.Type("d")
	y.expect("abcd[]world")
}

func TestPopUpsThatOpenEachOtherGiveTheFocusBackToWhereItWas(t *testing.T) {
	for _, focused := range []bool{false, true} {
		opener, box := widget.NewButton("Delete", nil), widget.NewDialogue()
		d := showing(t, widget.NewButton("Quit", nil), opener, widget.NewButton("Other", nil))
		d.HUD.Add(box, hud.Bottom)
		var ask func(more int)
		ask = func(more int) {
			dialog := widget.NewDialog("Sure?")
			dialog.OnClose(nil)
			dialog.AddButton("Yes", func() {
				if more > 0 {
					ask(more - 1)
				}
			})
			d.HUD.Add(dialog, hud.Fill)
		}
		box.OnFinish(func() { ask(1) })
		if focused {
			opener.Focus()
		}
		box.Say(widget.Line{Text: "Hello"})
		d.Advance(20)
		d.HUD.Add(box, hud.Top)
		for range 3 {
			d.Advance(state.Second)
			d.Pad(input.PadA)
		}
		d.Advance(state.Second)
		same(t, "the focus", d.HUD.FocusedObject(), map[bool]*hud.Object{true: opener.Base()}[focused])
		same(t, "what shows", fmt.Sprint(d.Texts()), "[Quit Delete Other]")
	}
}

func TestAClosingDialogsButtonsAreDead(t *testing.T) {
	d, dialog, bought := hudtest.New(t), widget.NewDialog("Buy?"), 0
	buy := dialog.AddButton("Buy", func() { bought++ })
	d.HUD.Add(dialog, hud.Fill)
	d.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	d.Key(input.KeyEscape)
	d.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyEnter})
	buy.Activate()
	same(t, "the purchases", bought, 0)
}

func TestAPressNeverPassesToTheRowThatTakesAnothersPlace(t *testing.T) {
	fired := ""
	list := widget.NewListOf(100, func() *widget.Button {
		b := widget.NewButton("", nil)
		b.OnClick(func() { fired += b.Label.String() })
		return b
	}, func(b *widget.Button, i int) { b.Label.Set(fmt.Sprint(i)) })
	d := showing(t, list)
	row := d.Find("1")
	d.Press(d.Middle(row))
	d.Wheel(-2)
	d.Move(d.Middle(row))
	d.Release()
	d.Find("5").Focus()
	d.Pad(input.PadDown, input.PadA)
	same(t, "what fired", fired, "")
}

func TestPopUpsAndWindowsStayInReachAtALargerScale(t *testing.T) {
	d, window := hudtest.New(t), widget.NewWindow("Map")
	menu := widget.NewDropdown(strings.Split("a b c d e f g", " "), nil)
	window.Pos = mgl32.Vec2{700, 520}
	d.HUD.Add(window, hud.TopLeft)
	d.HUD.Add(menu, hud.Center)
	d.HUD.SetScale(2)
	same(t, "whether the title is on the screen", sprite.Box(0, 0, 800, 600).Contains(d.Point(d.Find("Map"), 0, 0.5)), true)
	d.Click("a")
	d.Move(d.Middle(d.Find("b")))
	d.Wheel(-9)
	d.Click("g")
	same(t, "the choice", menu.Selected(), 6)
}

func TestKeysScrollPastDisabledControlsAndAfterAListsSelection(t *testing.T) {
	accept, list := widget.NewButton("Accept", nil), widget.NewList(30, func(i int) string { return fmt.Sprint(i) })
	accept.SetDisabled(true)
	list.SetSize(0, 900)
	for _, content := range []hud.Widget{widget.Column(widget.NewLabel(strings.Repeat("terms\n", 40)), accept), list} {
		view := widget.NewScrollView(content)
		d := showing(t, view)
		d.Key(input.KeyTab)
		for range 20 {
			d.Key(input.KeyDown)
		}
		same(t, fmt.Sprint("whether ", view.Offset(), " is far"), view.Offset()[1] > 300, true)
	}
}

func TestChangesFromOutsideLeaveNothingBehind(t *testing.T) {
	toasts, bag, slider := widget.NewToasts(), widget.NewInventory(2, 1), widget.NewSlider(0, 10, nil)
	d := showing(t, toasts, bag, slider)
	for i := range 7 {
		toasts.Show(fmt.Sprint(i))
	}
	d.Advance(0)
	for _, toast := range toasts.Children() {
		toast.Remove()
	}
	same(t, "whether the waiting toasts come", d.Shows("6"), true)

	bag.SetItem(0, widget.Item{Name: "a"})
	bag.SetItem(1, widget.Item{Name: "b"})
	d.Press(d.Point(bag, 0.25, 0.5))
	d.Move(d.Point(bag, 0.75, 0.5))
	bag.SetItem(0, widget.Item{})
	d.Release()
	same(t, "the item that was not dragged", bag.Item(1).Name, "b")

	slider.SetStep(3)
	slider.SetValue(10)
	slider.Focus()
	d.Key(input.KeyLeft)
	same(t, "a step down from an odd end", slider.Value(), 9)
	same(t, "whether an endless advance is refused", d.HUD.Advance(state.Never) != nil, true)
}
