package input_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

func pressOn(pad int) input.Event {
	return input.Event{Kind: input.PadPress, Pad: pad, PadButton: input.PadA}
}

func mouseAt(x float32) input.Event { return input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{x, 0}} }

func expectPads(t *testing.T, players *input.Players, want ...[]int) {
	t.Helper()
	for i, pads := range want {
		if got := players.Devices(i + 1).Pads; !slices.Equal(got, pads) {
			t.Errorf("player %d has the pads %v, want %v", i+1, got, pads)
		}
	}
}

func hashOf(players *input.Players) uint64 {
	var h state.Hash
	players.Hash(&h)
	return h.Sum()
}

func TestPadsAreDealtInOrderAndALostOneIsReplaced(t *testing.T) {
	var players input.Players
	players.Handle(input.Event{Kind: input.PadAdded, Pad: 7})
	players.Handle(pressOn(3)) // it was never announced
	expectPads(t, &players, []int{7}, []int{3}, nil)
	players.Handle(input.Event{Kind: input.PadRemoved, Pad: 7})
	players.Handle(pressOn(3))
	expectPads(t, &players, nil, []int{3}, nil)
	players.Handle(input.Event{Kind: input.PadAdded, Pad: 8})
	expectPads(t, &players, []int{8}, []int{3}, nil)
	key := input.Event{Kind: input.KeyPress, Key: input.KeyA}
	if !players.Owns(1, key) || players.Owns(2, key) || players.Owns(0, key) || players.Owns(1, input.Event{Kind: input.FocusLost}) {
		t.Error("the keyboard is not player 1's alone, or the window is too")
	}
}

func TestAPlayerJoinsByPressingAFreePad(t *testing.T) {
	var players input.Players
	players.Handle(input.Event{Kind: input.PadAdded, Pad: 5})
	players.Assign(1, input.Devices{Keyboard: true, Pads: []int{4}})
	players.Assign(2, input.Devices{NextPad: true})
	players.Actions(2).Bind("join", input.PadA)
	players.Handle(pressOn(4))
	players.Handle(input.Event{Kind: input.PadMove, Pad: 5, Axis: input.AxisLeftX, Value: 1})
	expectPads(t, &players, []int{4}, nil)
	players.Handle(pressOn(6))
	players.Handle(pressOn(5))
	expectPads(t, &players, []int{4}, []int{6}, nil)
	if got := players.Actions(2).Presses("join"); got != 1 {
		t.Errorf("the player has pressed %d times, want once", got)
	}
	players.Assign(1, input.Devices{Pads: []int{6}})
	expectPads(t, &players, []int{6}, nil)
	if players.Actions(2).Held("join") {
		t.Error("a button is still held on a pad that has been taken away")
	}
}

func TestBindingsHearOnlyTheirPlayersDevices(t *testing.T) {
	var players input.Players
	players.Assign(1, input.Devices{Keyboard: true, Pads: []int{1}})
	players.Assign(2, input.Devices{Keyboard: true, Pads: []int{2}})
	players.Actions(1).Bind("fire", input.KeyF, input.PadA)
	players.Actions(2).Bind("fire", input.KeyEnter, input.PadA)
	for _, c := range []struct {
		event    input.Event
		one, two bool
	}{
		{pressOn(2), false, true},
		{input.Event{Kind: input.KeyPress, Key: input.KeyF}, true, true},
		{input.Event{Kind: input.PadRemoved, Pad: 2}, true, false},
		{input.Event{Kind: input.KeyPress, Key: input.KeyEnter}, true, true},
		{input.Event{Kind: input.FocusLost}, false, false},
	} {
		players.Handle(c.event)
		if one, two := players.Actions(1).Held("fire"), players.Actions(2).Held("fire"); one != c.one || two != c.two {
			t.Errorf("after %v they hold %v and %v", c.event, one, two)
		}
	}
}

func TestNoiseAndJitterAreNoUseOfADevice(t *testing.T) {
	var players input.Players
	if players.LastDevice(0) != input.Keyboard || players.LastDevice(1) != input.Keyboard || players.LastDevice(2) != input.Gamepad {
		t.Error("the devices before any use are wrong")
	}
	for _, c := range []struct {
		event    input.Event
		one, all input.Device
	}{
		{mouseAt(100), input.Keyboard, input.Keyboard},
		{input.Event{Kind: input.PadMove, Axis: input.AxisLeftX, Value: -0.3}, input.Keyboard, input.Keyboard},
		{input.Event{Kind: input.PadMove, Axis: input.AxisLeftX, Value: -0.8}, input.Gamepad, input.Gamepad},
		{mouseAt(105), input.Gamepad, input.Gamepad},
		{mouseAt(96), input.Gamepad, input.Gamepad},
		{input.Event{Kind: input.KeyPress, Key: input.KeyW, Repeat: true}, input.Gamepad, input.Gamepad},
		{mouseAt(110), input.Mouse, input.Mouse},
		{input.Event{Kind: input.TouchPress}, input.Touch, input.Touch},
		{pressOn(9), input.Touch, input.Gamepad},
	} {
		players.Notice(c.event)
		if one, all := players.LastDevice(1), players.LastDevice(0); one != c.one || all != c.all {
			t.Errorf("after %v player 1 uses %v, and anybody %v", c.event, one, all)
		}
	}
	if players.LastPlayer() != 2 || hashOf(&players) != 0 {
		t.Errorf("the last player is %d, and players that are not set up hash to %x", players.LastPlayer(), hashOf(&players))
	}
}

func TestNoticingAnEventAgainChangesNothing(t *testing.T) {
	events := []input.Event{
		pressOn(1), pressOn(2), pressOn(3), {Kind: input.PadRemoved, Pad: 1}, {Kind: input.PadAdded, Pad: 2},
		mouseAt(0), mouseAt(6), mouseAt(12), {Kind: input.KeyPress, Key: input.KeyA}, {Kind: input.FocusLost},
	}
	rapid.Check(t, func(t *rapid.T) {
		var once, twice input.Players
		joining := rapid.Bool().Draw(t, "joining")
		for _, players := range []*input.Players{&once, &twice} {
			for number := 1; number <= 2; number++ {
				players.Actions(number).Bind("go", input.PadA, input.KeyA)
				if joining {
					players.Assign(number, input.Devices{Mouse: true, NextPad: true})
				}
			}
		}
		for _, e := range rapid.SliceOf(rapid.SampledFrom(events)).Draw(t, "events") {
			once.Handle(e)
			twice.Notice(e)
			twice.Handle(e)
			if hashOf(&once) != hashOf(&twice) {
				t.Fatalf("they differ after %v", e)
			}
		}
	})
}

func TestTheHashOfPlayersCoversDevicesBindingsAndUse(t *testing.T) {
	var players input.Players
	seen := map[uint64]bool{0: true}
	for i, change := range []func(){
		func() { players.Actions(1).Bind("go", input.KeyA) },
		func() { players.Actions(1).Bind("go", input.KeyB) },
		func() { players.Handle(input.Event{Kind: input.PadAdded}) },
		func() { players.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyA}) },
		func() { players.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyB}) },
		func() { players.Assign(2, input.Devices{Touch: true}) },
	} {
		change()
		if seen[hashOf(&players)] {
			t.Errorf("change %d is not in the hash", i)
		}
		seen[hashOf(&players)] = true
	}
}

func TestChordsAreReadAndWritten(t *testing.T) {
	for text, want := range map[string]string{"1": "1", "shift+ctrl+s": "Ctrl+Shift+S", "Alt+MouseLeft": "Alt+MouseLeft", "RightTrigger": "RightTrigger"} {
		chord, err := input.ParseChord(text)
		if err != nil || chord.String() != want {
			t.Errorf("%q gives %v, %v; want %s", text, chord, err, want)
		}
	}
	for text, want := range map[string]string{
		"": `named ""`, "Ctrl+": `named ""`, "Ctrl+Esc": `named "Esc"`, "Ctl+S": `not "Ctl"`, "A+B": `not "A"`,
		"Alt+Alt+S": "Alt comes twice", "Ctrl+PadA": "no modifier",
	} {
		_, err := input.ParseChord(text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want one with %s", text, err, want)
		}
	}
}
