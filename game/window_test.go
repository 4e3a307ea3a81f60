package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func TestRumbleReachesAPlayersPadsWithinLimits(t *testing.T) {
	var got []string
	r := start(t, game.Options{Rumble: func(pad int, low, high float32, length time.Duration) {
		got = append(got, fmt.Sprint(pad, low, high, length))
	}}, nothing)
	stepWith(t, r, input.Event{Kind: input.PadAdded, Pad: 7}, input.Event{Kind: input.PadAdded, Pad: 9})
	r.Rumble(2, 0.5, 3, state.Seconds(0.2))
	r.Rumble(3, 1, 1, state.Second)
	r.Rumble(0, mgl32.NaN, 1, 1e30)
	if want := []string{"9 0.5 1 200ms", "7 0 1 1m0s", "9 0 1 1m0s"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALockedPointerIsTheGamesAndNotTheHUDs(t *testing.T) {
	clicks, seen := 0, 0
	button := widget.NewButton("Look", func() { clicks++ })
	r := start(t, game.Options{}, func(s *game.Scene) error {
		s.HUD.Add(button, hud.Fill)
		s.OnEvent = func(input.Event) { seen++ }
		return nil
	})
	mouse := func(kind input.Kind) input.Event {
		return input.Event{Kind: kind, Pos: mgl32.Vec2{500, 400}, Button: input.MouseLeft}
	}
	stepWith(t, r, mouse(input.MousePress))
	r.Window.LockPointer = true
	stepWith(t, r, mouse(input.MouseRelease))
	stepWith(t, r, mouse(input.MouseMove), mouse(input.MousePress), mouse(input.MouseRelease))
	if clicks != 1 || seen != 3 || button.Hovered() {
		t.Errorf("%d clicks, and the game has seen %d events; hovered: %v", clicks, seen, button.Hovered())
	}
}
