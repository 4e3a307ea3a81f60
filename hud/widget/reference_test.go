package widget_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
)

// describe writes a graph as the reference does: each state with its legs, the entry first.
func describe(w hud.Widget) string {
	diagram := w.Base().Graph().Mermaid()
	states := regexp.MustCompile(`state "(.*)" as (\w+)`).FindAllStringSubmatch(diagram, -1)
	names := map[string]string{}
	for _, s := range states {
		names[s[2]] = s[1]
	}
	var lines []string
	for _, s := range states {
		var legs []string
		for _, link := range regexp.MustCompile(` `+s[2]+` --> (\w+): (.*)`).FindAllStringSubmatch(diagram, -1) {
			legs = append(legs, link[2]+" → "+names[link[1]])
		}
		lines = append(lines, strings.TrimSpace("**"+s[1]+"** "+strings.Join(legs, ", ")))
	}
	return strings.Join(lines, "<br>")
}

// The names of states and legs are part of the API, and the reference is their record.
func TestTheReferenceListsEveryStateAndLeg(t *testing.T) {
	reference, err := os.ReadFile("../../docs/widgets.md")
	if err != nil {
		t.Fatal(err)
	}
	empty := hud.NewObject
	for _, w := range []hud.Widget{
		widget.NewButton("", nil), widget.NewCheckbox("", nil), widget.NewToggle("", nil), widget.NewRadioGroup(nil, nil),
		widget.NewSlider(0, 1, nil), widget.NewDropdown(nil, nil), widget.NewKeyField(nil, nil), widget.NewCooldown(nil, 1, nil),
		widget.NewRedSpin(nil, 1, nil), widget.NewTabs(), widget.NewTextField(""), widget.NewScrollView(empty()), widget.NewList(0, nil),
		widget.NewInventory(1, 1), widget.NewModelView(nil), widget.NewLabel(""), widget.NewImage(nil), widget.NewPanel(), widget.NewToasts(),
		widget.NewAnimation(nil), widget.NewGauge(), widget.NewSegments(1), widget.NewCounter(""), widget.NewRadar(1),
		widget.NewMarker(empty(), nil), widget.NewFloatingText("", nil), widget.NewDialogue(), widget.NewToasts().Show(""),
		widget.AddTooltip(empty(), ""), widget.NewWindow(""), widget.NewDialog(""), widget.NewScreens("", empty()),
		widget.NewMeter(), widget.NewPrompt(""), widget.NewStick(nil), widget.NewWheel(nil), firstRepeatRow(t),
		widget.NewRepeat[int](nil, nil, nil), widget.NewTable(0), widget.NewTree(widget.TreeModel[int]{}, nil), widget.NewNumberField(nil), widget.NewPlot(),
	} {
		name, _, _ := strings.Cut(strings.TrimPrefix(fmt.Sprintf("%T", w), "*widget."), "[")
		row := regexp.MustCompile("`" + name + "`[^|]*\\| " + regexp.QuoteMeta(describe(w)) + ` \|`)
		if err := w.Base().Graph().Validate(); err != nil || !row.Match(reference) {
			t.Errorf("%v; the reference should say: | `%s` | %s |", err, name, describe(w))
		}
	}
}

func firstRepeatRow(t *testing.T) (first *widget.RepeatRow) {
	one := func() int { return 1 }
	hudtest.New(t).HUD.Add(widget.NewRepeat(one, func(index int) int { return index }, func(row *widget.RepeatRow) func() {
		first = row
		return nil
	}), hud.Center)
	return first
}
