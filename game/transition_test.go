package game_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestATransitionCoversChangesAndUncovers(t *testing.T) {
	half := color.RGBA{R: 128, B: 127, A: 255}
	for name, c := range map[string]struct {
		wipe        mgl32.Vec2
		first, last [2]color.RGBA // two corners, a quarter and three quarters of the way
	}{
		"fade":     {first: [2]color.RGBA{half, half}, last: [2]color.RGBA{half, half}},
		"right":    {mgl32.Vec2{1, 0}, [2]color.RGBA{opaqueRed, opaqueBlue}, [2]color.RGBA{opaqueBlue, opaqueRed}},
		"up":       {mgl32.Vec2{0, -5}, [2]color.RGBA{opaqueBlue, opaqueRed}, [2]color.RGBA{opaqueRed, opaqueBlue}},
		"diagonal": {mgl32.Vec2{3, 1}, [2]color.RGBA{opaqueRed, opaqueBlue}, [2]color.RGBA{opaqueBlue, opaqueRed}},
	} {
		r := runOf(t, game.Config{Size: mgl32.Vec2{40, 20}, PixelArt: true, Backdrop: color.NRGBA{B: 255}, Start: nothing})
		r.Transition(game.Transition{Length: 100, Color: color.NRGBA{R: 255}, Wipe: c.wipe}, func() { r.Reset("next", nothing) })
		expect := func(scene string, running bool, want [2]color.RGBA) {
			t.Helper()
			for range 5 {
				stepWith(t, r)
			}
			frame := frameOf(t, r, image.Pt(120, 60))
			got := [2]color.RGBA{frame.RGBAAt(0, 0), frame.RGBAAt(119, 59)}
			if got != want || r.SceneName() != scene || r.InTransition() != running {
				t.Errorf("%s: at tick %d %q shows %v, want %v; under way: %v", name, r.Now(), r.SceneName(), got, want, r.InTransition())
			}
		}
		expect("start", true, c.first)
		expect("next", true, [2]color.RGBA{opaqueRed, opaqueRed})
		expect("next", true, c.last)
		expect("next", false, [2]color.RGBA{opaqueBlue, opaqueBlue})
	}
}

func TestNoFrameShowsTheNextSceneBeforeTheCoverIsWhole(t *testing.T) {
	r := runOf(t, game.Config{Backdrop: color.NRGBA{B: 255}, Start: nothing})
	r.Transition(game.Transition{Length: 12}, func() { r.Reset("next", nothing) })
	for r.SceneName() != "next" {
		if err := r.Advance(time.Second / 144); err != nil {
			t.Fatal(err)
		}
	}
	if got := frameOf(t, r, image.Pt(4, 3)).RGBAAt(1, 1); got != opaqueBlack {
		t.Error("its first frame is", got)
	}
}

func TestAGameFadesInAndCanLeaveBeforeThatIsOver(t *testing.T) {
	r := runOf(t, game.Config{Backdrop: color.NRGBA{B: 255}, Start: func(s *game.Scene) error {
		s.Runner.Transition(game.Transition{Length: 100}, nil)
		return nil
	}})
	var blues []uint8
	for step := range 6 {
		if step == 3 {
			r.Transition(game.Transition{Length: 100}, func() { r.Reset("next", nothing) })
		}
		blues = append(blues, (frameOf(t, r, image.Pt(4, 3)).RGBAAt(1, 1).B+12)/25)
		stepWith(t, r)
	}
	if !slices.Equal(blues, []uint8{0, 1, 2, 3, 2, 1}) || r.SceneName() != "next" {
		t.Errorf("the tenths that show are %v, and then the scene is %q", blues, r.SceneName())
	}
}

// rooms is a game in which Space leads to the next room. It logs all that reaches each.
type rooms struct{ log []string }

func (g *rooms) room(number int) game.Setup {
	return func(s *game.Scene) error {
		r := s.Runner
		note := func(what string) { g.log = append(g.log, fmt.Sprint(number, " ", what)) }
		r.Actions.Bind("walk", input.KeyD)
		s.HUD.Add(widget.NewButton("Button", func() { note("click") }), hud.Center)
		s.OnQuit = func() { note("quit") }
		s.OnEvent = func(e input.Event) {
			switch {
			case e.Kind == input.KeyPress && e.Key == input.KeySpace:
				r.Transition(game.Transition{Length: 40}, func() { r.Reset("room", g.room(number+1)) })
			case e.Kind == input.PadRemoved:
				note("unplugged")
			case e.Kind == input.KeyRelease:
				note("release")
			case !e.Points():
				note("other")
			}
		}
		s.OnUpdate = func(state.Ticks) {
			if r.Actions.Pressed("walk") {
				note("pressed")
			}
		}
		return nil
	}
}

func TestInputDuringATransitionReachesNoWrongSceneAndIsReplayed(t *testing.T) {
	middle := mgl32.Vec2{512, 384}
	down := input.Event{Kind: input.MousePress, Pos: middle, Button: input.MouseLeft}
	up := input.Event{Kind: input.MouseRelease, Pos: middle, Button: input.MouseLeft}
	script := map[int][]input.Event{
		1:  {down},
		2:  {keyDown(input.KeySpace), keyUp(input.KeySpace), keyDown(input.KeySpace), up}, // covering
		3:  {keyUp(input.KeySpace), down, up, {Kind: input.TextInput, Text: "x"}, {Kind: input.PadRemoved, Pad: 3}},
		7:  {keyDown(input.KeyD), down, up, down}, // uncovering
		12: {up, {Kind: input.KeyPress, Key: input.KeyD, Repeat: true}},
		14: {keyUp(input.KeyD)},
		20: {down, up, keyDown(input.KeyD)},
	}
	g := new(rooms)
	config := game.Config{Start: g.room(1)}
	tape, hashes := tapeOf(t, config, func(r *game.Runner, step int) {
		for _, e := range script[step] {
			r.Send(e)
		}
		if step == 3 {
			r.RequestQuit()
		}
		if held := r.Actions.Held("walk"); held != (7 < step && step <= 14 || step > 20) {
			t.Errorf("before step %d walk is held: %v", step, held)
		}
	})
	want := []string{"1 release", "2 unplugged", "2 quit", "2 click", "2 other", "2 pressed"}
	if !slices.Equal(g.log, want) {
		t.Errorf("the rooms got %q, want %q", g.log, want)
	}
	g.log = nil
	r := replayOf(t, config, tape)
	for !r.Done() {
		if err := r.Advance(time.Second / 23); err != nil {
			t.Fatal(err)
		}
	}
	if r.Hash() != hashes[len(hashes)-1] || !slices.Equal(g.log, want) {
		t.Errorf("in the replay the rooms got %q", g.log)
	}
}

func TestASceneStandsStillWhileItIsCoveredAndThenGoesOn(t *testing.T) {
	changes := 0
	r := start(t, game.Options{}, func(s *game.Scene) error {
		s.OnUpdate = func(state.Ticks) {
			if changes == 0 {
				s.Runner.Transition(game.Transition{Length: 100}, func() { changes++ })
			}
		}
		return nil
	})
	for range 30 {
		stepWith(t, r)
	}
	if got := r.Scene().World.Now(); changes != 1 || got != 150-45 {
		t.Errorf("%d changes, and the world has run for %d ticks", changes, got)
	}
}

func TestAHUDUnderAnOverlayFollowsItsValuesWithoutRunning(t *testing.T) {
	gold, label := 100, widget.NewLabel("")
	r := start(t, game.Options{}, func(s *game.Scene) error {
		s.HUD.Add(label, hud.TopLeft)
		hud.Bind(label, func() int { return gold }, func(gold int) { label.Set(strconv.Itoa(gold)) })
		return nil
	})
	below := r.Scene().HUD
	r.Push("shop", func(s *game.Scene) error {
		s.Overlay = true
		return nil
	})
	gold = 40
	stepWith(t, r)
	if label.String() != "40" || below.Now() != 0 {
		t.Errorf("the label shows %q at tick %d", label.String(), below.Now())
	}
}

func TestASceneHearsOfAPlayerWhoJoinedDuringATransition(t *testing.T) {
	for _, at := range []int{0, 5, 14, 20} {
		joined := 0
		r := start(t, game.Options{}, func(s *game.Scene) error {
			s.Runner.Players.Assign(2, input.Devices{NextPad: true})
			s.OnUpdate = func(state.Ticks) {
				if s.Runner.Players.Joined(2) {
					joined++
				}
			}
			return nil
		})
		r.Transition(game.Transition{Length: 150}, func() {})
		for step := range 40 {
			if step == at {
				r.Send(input.Event{Kind: input.PadPress, Pad: 3, PadButton: input.PadA})
			}
			succeed(t, r.Step())
		}
		check(t, "the steps that heard of it", joined, 1)
	}
}
