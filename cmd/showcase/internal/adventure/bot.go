package adventure

import (
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A script is input by the tick at which it is due.
type script struct {
	events map[state.Ticks]input.Event
	length state.Ticks
}

// then adds an event, and a wait of so many seconds after it.
func (s *script) then(e input.Event, seconds float32) {
	s.events[s.length] = e
	s.length += state.Ticks(seconds * state.Second)
}

func (s *script) keys(wait float32, keys ...input.Key) {
	for _, key := range keys {
		s.then(input.Event{Kind: input.KeyPress, Key: key}, 0.1)
		s.then(input.Event{Kind: input.KeyRelease, Key: key}, wait)
	}
}

func (s *script) pad(wait float32, buttons ...input.PadButton) {
	for _, button := range buttons {
		s.then(input.Event{Kind: input.PadPress, PadButton: button}, 0.1)
		s.then(input.Event{Kind: input.PadRelease, PadButton: button}, wait)
	}
}

// newBot returns one that talks to the elder and moves the sword to Q with the keys, fights its way to
// the witch with a pad, walks home by touch, and starts again.
func newBot(scene *game.Scene) func(send func(input.Event)) {
	s := script{events: map[state.Ticks]input.Event{}, length: state.Second}
	s.keys(2.9, input.KeyE, input.KeyEnter)
	s.keys(0.9, input.KeyE, input.KeyEscape)
	s.keys(0.6, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyEnter)
	s.pad(0.5, input.PadRightShoulder)
	s.keys(0.5, input.KeyDown, input.KeyEnter, input.KeyQ)
	s.pad(0.5, input.PadLeftShoulder)
	s.keys(0.9, input.KeyEscape, input.KeyQ)
	s.then(input.Event{Kind: input.PadMove, Axis: input.AxisLeftX, Value: 1}, 0.1)
	s.pad(0.4, input.PadB, input.PadX, input.PadB, input.PadB, input.PadB)
	s.then(input.Event{Kind: input.PadMove, Axis: input.AxisLeftX}, 1)
	s.pad(2.4, input.PadA, input.PadA)
	s.pad(0.9, input.PadA)
	s.then(input.Event{Kind: input.TouchPress}, 0.1)
	s.then(input.Event{Kind: input.TouchRelease}, 4)
	return func(send func(input.Event)) {
		for tick := range scene.Runner.Config().Step {
			if e, due := s.events[(scene.World.Now()+tick)%s.length]; due {
				e.Pos = scene.Project(home) // only the touch has use for it
				send(e)
			}
		}
	}
}
