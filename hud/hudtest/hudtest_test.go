package hudtest_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// witness notes why a test would have ended.
type witness struct {
	testing.TB
	said string
}

func (w *witness) Fatalf(format string, args ...any) {
	w.said = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestAClickThatCannotArriveEndsTheTest(t *testing.T) {
	for want, hinder := range map[string]func(*hud.HUD, *widget.Button){
		"it is disabled":                       func(_ *hud.HUD, b *widget.Button) { b.SetDisabled(true) },
		"is off the screen":                    func(_ *hud.HUD, b *widget.Button) { b.Pos[0] = 900 },
		`covered by the *widget.Button "Over"`: func(h *hud.HUD, _ *widget.Button) { h.Add(widget.NewButton("Over", nil), hud.Center) },
		`covered by the *widget.Dialog "Sure?"`: func(h *hud.HUD, b *widget.Button) {
			b.SetAnchor(hud.TopLeft)
			h.Add(widget.NewDialog("Sure?"), hud.Fill)
		},
		"cut off by the edge of the *widget.ScrollView": func(h *hud.HUD, b *widget.Button) {
			b.SetMargin(hud.Insets{Top: 150})
			view := widget.NewScrollView(b)
			view.SetSize(200, 50)
			h.Add(view, hud.Center)
		},
	} {
		w := &witness{TB: t}
		d, button := hudtest.New(w), widget.NewButton("Go", func() { t.Errorf("%s: it fired", want) })
		d.HUD.Add(button, hud.Center)
		hinder(d.HUD, button)
		var test sync.WaitGroup
		test.Go(func() { d.Click("Go") })
		if test.Wait(); !strings.Contains(w.said, want) {
			t.Errorf("it said %q, want %q", w.said, want)
		}
	}
}

func TestOnlyTextsThatAreDrawnAreListed(t *testing.T) {
	d, field, cooldown := hudtest.New(t), widget.NewTextField("Name"), widget.NewCooldown(nil, 5, nil)
	d.HUD.Add(widget.Column(field, widget.NewKeyField(input.KeyF, nil), cooldown), hud.Center)
	expect := func(want ...string) {
		t.Helper()
		if got := d.Texts(); !slices.Equal(got, want) || d.Shows("Name") != slices.Contains(want, "Name") {
			t.Errorf("the texts are %q, want %q", got, want)
		}
	}
	expect("Name", "F")
	d.Click("Name")
	d.Type("Ada")
	cooldown.Activate()
	d.Advance(5)
	d.Click("F")
	expect("Ada", "Press…")
}
