package main

import (
	"image"
	"runtime"
	"testing"

	_ "github.com/tickhud/tickhud/.ci/testenv" // keeps caches out of the user's folders
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

func TestEveryPageRunsWithSoundGraphsAndShowsLiveStates(t *testing.T) {
	for i, name := range pageNames() {
		config, err := load(name, []string{"dark", "light"}[i%2])
		if err != nil {
			t.Fatal(err)
		}
		r, err := game.NewRunner(config, game.Options{Autoplay: true, StopAt: 5 * state.Second})
		for err == nil && !r.Done() {
			err = r.Step()
		}
		if err != nil {
			t.Fatal(name, err)
		}
		d := hudtest.Drive(t, r.Scene().HUD)
		for o := range d.HUD.Root().All() {
			if g := o.Graph(); g != nil && g.Validate() != nil {
				t.Errorf("%T: %v", o.Widget(), g.Validate())
			}
		}
		if shown := hudtest.Widget[*widget.Tabs](d, "Controls").Selected(); shown != i {
			t.Errorf("-page %s shows page %d", name, shown)
		}
		if d.Click("Controls"); !d.Press(d.Middle(d.Find("Fire"))) || !d.Shows("pressed") {
			t.Error("the button's state is not shown")
		}
	}
	if _, err := load("nowhere", "dark"); err == nil {
		t.Error("an unknown page is no error")
	}
}

func TestAllPagesAuditCleanInBothThemes(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("its Japanese and Arabic are as large as the installed fonts make them")
	}
	for _, theme := range []string{"dark", "light"} {
		config, err := load("controls", theme)
		if err != nil {
			t.Fatal(err)
		}
		r, err := game.NewRunner(config, game.Options{StopAt: state.Second / 2})
		for err == nil && !r.Done() {
			err = r.Step()
		}
		if err != nil {
			t.Fatal(err)
		}
		// The gallery has one size, which its window magnifies.
		hudtest.Drive(t, r.Scene().HUD).Audit(image.Pt(int(config.Size[0]), int(config.Size[1])))
	}
}
