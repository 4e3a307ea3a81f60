package hud_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

func (r *rig) narration() (lines []string) {
	for _, node := range r.HUD.Semantics() {
		line := fmt.Sprintf("%s%s %s", strings.Repeat("  ", node.Depth), node.Role, node.Name)
		if node.Value != "" {
			line += " = " + node.Value
		}
		lines = append(lines, line)
	}
	return lines
}

func TestSemanticsNameEachControlAsAUserWould(t *testing.T) {
	r := newRig(t)
	field := widget.NewTextField("Your name")
	field.SetText("Ada")
	icon := widget.NewButton("", nil)
	widget.AddTooltip(icon, "Repair")
	named := widget.NewGauge()
	named.SetName("Hull")
	card := widget.NewPanel(widget.NewLabel("Buy"))
	card.OnClick(func() {})
	unseen := r.button("unseen")
	unseen.SetInvisible(true)
	window := widget.NewWindow("Options",
		widget.Row(widget.NewLabel("Volume"), widget.NewSlider(0, 10, nil)),
		widget.Row(widget.NewLabel("Mode"), widget.NewDropdown([]string{"Window"}, nil)),
		field, icon, named, card, unseen, widget.NewRadioGroup([]string{"Easy", "Hard"}, nil))
	window.OnClose(nil)
	r.HUD.Add(window, hud.Center)
	want := []string{
		"dialog Options", "  group Options", "    text Options", "    button Close",
		"  text Volume", "  slider Volume", "  text Mode", "  combobox Mode = Window",
		"  textbox Your name = Ada", "  button Repair", "  meter Hull", "  button Buy", "    text Buy",
		"  radiogroup  = Easy", "    radio Easy", "    radio Hard",
	}
	if diff := cmp.Diff(want, r.narration()); diff != "" {
		t.Error(diff)
	}
	r.Click("Close")
	r.expect(r.narration() == nil, "a closed window is still told of")
}

func TestSemanticsFollowStateAndClips(t *testing.T) {
	r := newRig(t)
	box := widget.NewCheckbox("Subtitles", nil)
	view := r.page(box)
	r.Key(input.KeyTab)
	r.Key(input.KeySpace)
	found, node := r.FindRole("checkbox", "Subtitles")
	r.expect(found == box.Base() && node.Bounds == onHost(box), "it is not found where it is")
	r.expect(node.State == semantic.State{Focusable: true, Focused: true, Checked: true}, "its state is wrong")

	view.ScrollTo(mgl32.Vec2{0, 14})
	_, node = r.FindRole("checkbox", "Subtitles")
	r.expect(node.Bounds.Min[1] == onHost(view).Min[1] && node.Bounds.Max == onHost(box).Max, "its bounds are not cut by the view")
	view.ScrollTo(mgl32.Vec2{0, 300})
	view.SetDisabled(true)
	_, node = r.FindRole("checkbox", "Subtitles")
	r.expect(node.Bounds == sprite.Rect{} && node.State.Disabled, "it has bounds while out of view, or is not disabled")
}

func TestTheRowsOfAScrolledListAreReadInOrder(t *testing.T) {
	r := newRig(t)
	list := widget.NewList(900, func(i int) string { return strconv.Itoa(100 + i) })
	r.HUD.Add(list, hud.Center)
	list.Select(404)
	lines := r.narration()
	r.expect(lines[0] == "listbox  = 504" && len(lines) > 7 && slices.IsSorted(lines[1:]), fmt.Sprint(lines))
}
