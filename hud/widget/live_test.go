package widget_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestAViewFollowsItsEndUnlessItIsScrolledAway(t *testing.T) {
	log := widget.Column()
	view := widget.NewScrollView(log)
	view.SetSize(200, 100)
	view.SetFollowsEnd(true)
	d := showing(t, view)
	growsToEnd := func() bool {
		for range 10 {
			log.Append(widget.NewLabel("line"))
		}
		view.SetFollowsEnd(true)
		d.Advance(1)
		seen, content := view.Viewport()
		return mgl32.Abs(seen.Max[1]-content.Max[1]) < 0.01
	}
	for range 2 {
		if !growsToEnd() {
			t.Fatal("it does not follow")
		}
	}
	d.Move(d.Middle(view))
	d.Wheel(1)
	before := view.Offset()
	if growsToEnd() || view.Offset() != before {
		t.Error("it has moved under the reader")
	}
	d.Wheel(-100)
	if !growsToEnd() {
		t.Error("it does not follow again")
	}
}

func TestTitlesAndOptionsChangeLive(t *testing.T) {
	tabs := widget.NewTabs()
	group := widget.NewRadioGroup([]string{"a", "b", "c"}, nil)
	tabs.AddPage("Sound", group)
	d := showing(t, tabs)
	group.Select(2)
	tabs.Title(0).Set("Ton")
	group.SetOptions([]string{"x", "y"})
	if group.Selected() != 1 || !d.Shows("Ton") || !d.Shows("x") || d.Shows("c") || tabs.Title(1) != nil {
		t.Errorf("option %d is chosen, and the texts are %q", group.Selected(), d.Texts())
	}
	group.SetOptions(nil)
	group.SetOptions([]string{"p", "q", "r", "s"})
	d.Click("s")
	if group.Selected() != 3 {
		t.Errorf("option %d is chosen", group.Selected())
	}
}

func TestATooltipShowsAnyWidgetClearOfItsTarget(t *testing.T) {
	button := widget.NewButton("Sword", nil)
	d := showing(t, button)
	button.SetAnchor(hud.Center)
	card := widget.NewPanel(widget.NewLabel("Sharp"))
	card.SetSize(100, 400)
	tip := widget.AddTooltip(button, "A sword")
	tip.SetContent(card)
	d.Move(d.Middle(button))
	d.Advance(state.Second)
	if !d.Shows("Sharp") || pixelsOf(card).Overlaps(pixelsOf(button)) || d.HUD.Covers(d.Middle(card)) {
		t.Errorf("the card at %v is not shown, covers %v, or takes the pointer", pixelsOf(card), pixelsOf(button))
	}
	tip.SetContent(nil)
	if d.Shows("Sharp") || !d.Shows("A sword") {
		t.Errorf("the texts are %q", d.Texts())
	}
}
