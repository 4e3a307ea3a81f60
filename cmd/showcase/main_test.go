package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo/huds"
	"github.com/tickhud/tickhud/cmd/internal/desktop"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show"
	"github.com/tickhud/tickhud/cmd/showcase/internal/show/showtest"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestMain(m *testing.M) { desktop.Main(m, main) }

func TestTheMenuOpensEachHUDAndIsComeBackTo(t *testing.T) {
	config, err := load("", "1280x720", "")
	if err != nil {
		t.Fatal(err)
	}
	runner, err := game.NewRunner(config, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	press := func(key input.Key, scene string) {
		t.Helper()
		runner.Send(input.Event{Kind: input.KeyPress, Key: key})
		runner.Send(input.Event{Kind: input.KeyRelease, Key: key})
		if err := errors.Join(runner.Step(), runner.Step()); err != nil || runner.SceneName() != scene {
			t.Fatalf("after %v the scene is %q, want %q: %v", key, runner.SceneName(), scene, err)
		}
	}
	for index, name := range names() {
		press(input.Key1+input.Key(index), name)
		press(input.KeyF9, "menu")
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for cause, flags := range map[string][2]string{`no HUD "rts" among adventure`: {"rts", "640x360"}, `size "640"`: {"", "640"}} {
		if _, err := load(flags[0], flags[1], ""); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("the error is %v, want %s", err, cause)
		}
	}
}

func TestEachFileIsAliveOnItsSampleAlone(t *testing.T) {
	for _, name := range names() {
		d := hudtest.New(t)
		file, err := markup.Load(d.HUD, huds.FS, name+".xml", markup.Options{StandIns: true})
		if err != nil {
			t.Fatal(err)
		}
		d.Advance(state.Second)
		before := d.Texts()
		changed := false
		for range 20 {
			d.Advance(state.Second)
			changed = changed || !slices.Equal(d.Texts(), before)
		}
		if err := errors.Join(file.Warnings()...); err != nil || !changed {
			t.Errorf("%s: its texts have changed: %v; %v", name, changed, err)
		}
	}
}

// BenchmarkLoad is of a file with all its art, fonts and sounds, none of which has been decoded before.
func BenchmarkLoad(b *testing.B) {
	for _, e := range entries() {
		b.Run(e.Name, func(b *testing.B) {
			var values map[string]markup.Value
			var runner *game.Runner
			keep := func(s *game.Scene, library *assets.Library) (_ map[string]markup.Value, err error) {
				runner = s.Runner
				values, err = e.Start(s, library)
				return values, err
			}
			showtest.Play(b, show.Demo{Name: e.Name, Start: keep})
			for b.Loop() {
				b.StopTimer()
				h := hud.New(hud.Options{})
				h.SetSize(runner.Config().Size)
				b.StartTimer()
				if _, err := markup.Load(h, huds.FS, e.Name+".xml", markup.Options{Values: values}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkFrame is of a step of the toy game and its HUD under autoplay, and the drawing of the HUD into a list.
func BenchmarkFrame(b *testing.B) {
	for _, e := range entries() {
		b.Run(e.Name, func(b *testing.B) {
			p := showtest.PlayWith(b, e.Demo, mgl32.Vec2{1280, 720}, game.Options{Autoplay: true})
			var list sprite.List
			frame := func() {
				if err := p.Runner.Step(); err != nil {
					b.Fatal(err)
				}
				list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
				p.Screen.HUD.Draw(&list)
			}
			for range 60 * 60 { // until most of its texts have been seen
				frame()
			}
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
		})
	}
}
