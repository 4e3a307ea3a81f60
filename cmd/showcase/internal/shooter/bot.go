package shooter

import (
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The bot's script is in beats, and starts again after the last.
const (
	beat  = state.Second / 4
	beats = 80
)

// script has each player open the wheel, the scores and their menu, on a pad of their own.
var script = [...]struct {
	from, to state.Ticks
	pad      int
	button   input.PadButton
}{
	{1, 2, 0, input.PadX}, {2, 3, 1, input.PadX},
	{16, 26, 1, input.PadLeftShoulder}, {18, 19, 1, input.PadRight}, {21, 22, 1, input.PadRight},
	{22, 34, 0, input.PadBack},
	{40, 41, 0, input.PadStart}, {42, 43, 1, input.PadStart},
	{44, 45, 0, input.PadDown}, {45, 46, 1, input.PadDown}, {47, 48, 1, input.PadDown},
	{52, 53, 0, input.PadB}, {54, 55, 1, input.PadB},
	{60, 68, 0, input.PadLeftShoulder}, {63, 64, 0, input.PadRight},
	{66, 76, 1, input.PadBack},
}

// demonstrate sends what the script has for the step that starts now. The autopilots do the shooting.
func demonstrate(now state.Ticks, send func(input.Event)) {
	for _, press := range script {
		switch now % (beats * beat) {
		case press.from * beat:
			send(input.Event{Kind: input.PadPress, Pad: press.pad, PadButton: press.button})
		case press.to * beat:
			send(input.Event{Kind: input.PadRelease, Pad: press.pad, PadButton: press.button})
		}
	}
}
