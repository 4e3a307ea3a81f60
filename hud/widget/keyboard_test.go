package widget_test

import (
	"fmt"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

func TestEnterGoesToThePrimaryButton(t *testing.T) {
	d, dialog, chosen := hudtest.New(t), widget.NewDialog("", widget.NewCheckbox("Remember", nil)), ""
	dialog.Title.Set("Quit?")
	dialog.AddButton("Leave", func() { chosen = "Leave" })
	dialog.AddButton("Stay", func() { chosen = "Stay" }).SetPrimary(true)
	d.HUD.Add(dialog, hud.Fill)
	same(t, "whether the title shows", d.Shows("Quit?"), true)
	d.Key(input.KeyEnter)
	same(t, "the choice", chosen, "Stay")
}

func TestAWindowThatCanBeClosedTakesBack(t *testing.T) {
	for _, trap := range []hud.Trap{hud.NoTrap, hud.Menu, hud.Modal} {
		d, w, closes := hudtest.New(t), widget.NewWindow("Map", widget.NewButton("Inside", nil)), 0
		w.SetTrap(trap)
		d.HUD.Add(w, hud.Center)
		d.Key(input.KeyEscape)
		same(t, "whether one without OnClose stays", w.Visible(), true)
		for range 2 {
			w.OnClose(func() { closes++ })
		}
		for _, back := range []func(){func() { d.Key(input.KeyEscape) }, func() { d.Pad(input.PadB) }} {
			if w.SetHidden(false); trap == hud.NoTrap {
				d.Key(input.KeyTab)
			}
			same(t, "the texts", fmt.Sprint(d.Texts()), "[Map × Inside]")
			same(t, "the first focus", d.HUD.FocusedObject(), d.Find("Inside"))
			back()
			same(t, "whether it shows, or keeps the keys", w.Visible() || d.HUD.WantsKeyboard(), false)
		}
		same(t, "the callbacks", closes, 4)
	}
}

func TestAFieldGivesTheKeyboardBack(t *testing.T) {
	for _, end := range []input.Key{input.KeyEnter, input.KeyEscape} {
		field, button := widget.NewTextField("Chat"), widget.NewButton("Map", nil)
		d := showing(t, button, field)
		for what, c := range map[string]struct {
			open func()
			want *hud.Object
		}{
			"Edit":               {field.Edit, nil},
			"a click":            {func() { d.ClickAt(d.Middle(field)) }, nil},
			"Edit from a button": {func() { button.Focus(); field.Edit() }, button.Base()},
			"Tab":                {func() { d.Key(input.KeyTab); d.Key(input.KeyTab) }, field.Base()},
		} {
			d.HUD.Blur()
			c.open()
			same(t, "whether it types after "+what, d.Type("a"), true)
			d.Key(end)
			same(t, "the focus after "+what, d.HUD.FocusedObject(), c.want)
			same(t, "whether Space is the HUD's after "+what, d.Key(input.KeySpace), c.want != nil)
		}
		d.HUD.Root().SetTrap(hud.Menu)
		button.Focus()
		field.Edit()
		d.Key(end)
		same(t, "the focus in a trap", d.HUD.FocusedObject(), field.Base())
	}
}
