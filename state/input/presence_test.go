package input_test

import (
	"fmt"
	"testing"

	"github.com/tickhud/tickhud/state/input"
	"pgregory.net/rapid"
)

func plug(pad int, identity string) input.Event {
	return input.Event{Kind: input.PadAdded, Pad: pad, Text: identity}
}

func unplug(pad int) input.Event { return input.Event{Kind: input.PadRemoved, Pad: pad} }

func TestPadsGoBackToTheirPlayersInAnyOrderAndUnderNewNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const count = 4
		var players input.Players
		assigned := rapid.Bool().Draw(t, "assigned")
		var pads [count]int // 0 while it is unplugged
		for i := range pads {
			pads[i] = i + 1
			players.Handle(plug(pads[i], fmt.Sprint("pad ", i)))
		}
		for i := 0; assigned && i < count; i++ {
			players.Assign(i+1, input.Devices{Pads: []int{pads[i]}})
		}
		for turn, i := range rapid.SliceOf(rapid.IntRange(0, count-1)).Draw(t, "turns") {
			if pads[i] == 0 {
				pads[i] = 100 + turn
				players.Handle(plug(pads[i], fmt.Sprint("pad ", i)))
			} else {
				players.Handle(unplug(pads[i]))
				pads[i] = 0
			}
			for i, pad := range pads {
				got := players.Devices(i + 1).Pads
				if pad == 0 && len(got) != 0 || pad != 0 && (len(got) != 1 || got[0] != pad) {
					t.Fatalf("player %d has %v, want %d", i+1, got, pad)
				}
			}
		}
	})
}

func TestAGameLearnsOfJoiningAndLeaving(t *testing.T) {
	var players input.Players
	players.Assign(1, input.Devices{Keyboard: true})
	players.Assign(2, input.Devices{NextPad: true})
	players.EndStep()
	handle := func(e input.Event) func() { return func() { players.Handle(e) } }
	for i, c := range []struct {
		do           func()
		presence     input.Presence
		joined, left bool
	}{
		{handle(plug(1, "a")), input.Absent, false, false},
		{handle(pressOn(1)), input.Present, true, false},
		{handle(pressOn(1)), input.Present, false, false},
		{handle(unplug(1)), input.Away, false, true},
		{handle(plug(2, "b")), input.Away, false, false},
		{handle(plug(3, "a")), input.Present, false, false},
		{handle(unplug(3)), input.Away, false, true},
		{func() { players.Assign(2, input.Devices{NextPad: true}) }, input.Absent, false, true},
		{handle(plug(4, "a")), input.Absent, false, false},
	} {
		c.do()
		if players.Presence(2) != c.presence || players.Joined(2) != c.joined || players.Left(2) != c.left {
			t.Errorf("step %d: presence %d, joined %v, left %v", i, players.Presence(2), players.Joined(2), players.Left(2))
		}
		if players.Joined(1) || players.Left(1) || players.Joined(0) || players.Left(input.MaxPlayers+1) {
			t.Errorf("step %d: somebody else came or went", i)
		}
		players.EndStep()
	}
}

func TestAKeptPlaceGoesToAnotherPadOnlyIfNoOtherIsOpen(t *testing.T) {
	var players input.Players
	for number := 1; number <= 2; number++ {
		players.Assign(number, input.Devices{NextPad: true})
	}
	for _, e := range []input.Event{plug(1, "a"), pressOn(1), unplug(1), plug(2, "b"), pressOn(2)} {
		players.Handle(e)
	}
	expectPads(t, &players, nil, []int{2})
	for _, e := range []input.Event{plug(3, "spare"), pressOn(3), plug(4, "a")} {
		players.Handle(e)
	}
	expectPads(t, &players, []int{3}, []int{2})
}

func TestAPadThatComesBackBeforeItHasGoneIsKnownByItsPress(t *testing.T) {
	var players input.Players
	players.Assign(1, input.Devices{NextPad: true})
	players.Assign(2, input.Devices{Pads: []int{1}})
	for _, e := range []input.Event{plug(1, "a"), plug(2, "a"), unplug(1), pressOn(2)} {
		players.Handle(e)
	}
	expectPads(t, &players, nil, []int{2})
}

func TestAPlayerWhoseKeysStillWorkIsAwayUntilUsingThem(t *testing.T) {
	var players input.Players
	for _, e := range []input.Event{plug(1, ""), pressOn(1), unplug(1)} {
		players.Handle(e)
	}
	away := players.Presence(1)
	players.Handle(input.Event{Kind: input.KeyPress, Key: input.KeyA})
	if away != input.Away || players.Presence(1) != input.Present {
		t.Errorf("the presence was %d, and then %d", away, players.Presence(1))
	}
}
