package hud_test

import (
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

func TestRemovableTakesBackOnlyWhatItAdded(t *testing.T) {
	r := newRig(t)
	note := func(word string) { r.clicks = append(r.clicks, word) }
	box := widget.NewCheckbox("A", func(bool) { note("kept") })
	r.HUD.Add(box, hud.Center)
	value := 0
	remove := box.Removable(func() {
		box.OnChange(func(bool) { note("change") })
		box.Removable(func() { box.OnClick(func() { note("click") }) })
		hud.Bind(box, func() int { return value }, func(int) { note("bound") })
	})
	r.Click("A")
	r.expectClicks("bound", "kept", "change", "click")
	remove()
	remove()
	value++
	r.Click("A")
	r.expectClicks("kept")
}

func TestACallbackCanRemoveItselfAndTheNext(t *testing.T) {
	r := newRig(t)
	label := widget.NewLabel("A")
	r.HUD.Add(label, hud.Center)
	var remove func()
	remove = label.Removable(func() {
		label.OnClick(func() { remove() })
		label.OnClick(func() { t.Error("it was called after its removal") })
	})
	r.expect(r.Click("A"), "the label was not solid while it could be clicked")
	r.expect(!r.Click("A") && !label.Clickable(), "the label still keeps clicks from the host")
}
