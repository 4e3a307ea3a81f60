package widget_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestRepeatFollowsItsRecordsThroughATransition(t *testing.T) {
	names := []string{"Ash", "Wren"}
	made := 0
	repeat := widget.NewRepeat(func() int { return len(names) }, func(index int) string { return names[index] }, func(row *widget.RepeatRow) func() {
		made++
		label := widget.NewLabel("")
		row.Append(label)
		return func() { label.Set(fmt.Sprint(row.Index(), names[row.Index()])) }
	})
	repeat.Transition = widget.Fade
	d := hudtest.New(t)
	d.HUD.Add(repeat, hud.TopLeft)
	check := func(ticks state.Ticks, texts string) {
		t.Helper()
		d.Advance(ticks)
		if got := strings.Join(d.Texts(), " "); got != texts {
			t.Errorf("the rows are %s, want %s", got, texts)
		}
	}
	check(5, "0Ash 1Wren")
	names = []string{"Cy", "Wren"}
	check(10, "0Cy 0Ash 1Wren")
	for _, text := range []string{"0Cy", "0Ash"} {
		if opacity := d.Find(text).Parent().Color.A; opacity == 0 || opacity == 255 {
			t.Errorf("%s has the opacity %d as it fades", text, opacity)
		}
	}
	check(state.Second, "0Cy 1Wren")
	names = []string{"Wren", "Cy"}
	check(state.Second, "0Wren 1Cy")
	if made != 3 || d.HUD.NextWake() != state.Never {
		t.Errorf("%d rows have been made, want 3; the next wake is in %d ticks, want none", made, d.HUD.NextWake())
	}
}
