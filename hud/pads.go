package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// pullAt is where a tilt becomes a press. It is short of where input.Actions holds
// one, so that the host never acts on the start of a hot key.
const pullAt = 0.5

// A pad is where the sticks and triggers of one gamepad are.
type pad struct {
	id     int
	axes   [input.AxisRightTrigger + 1]float32
	pulled [input.RightTrigger + 1]bool // from pullAt until it falls to stickOff
}

// pad returns a result that is good until the next event.
func (c *controls) pad(id int) *pad {
	for i := range c.pads {
		if c.pads[i].id == id {
			return &c.pads[i]
		}
	}
	c.pads = append(c.pads, pad{id: id})
	return &c.pads[len(c.pads)-1]
}

// pointing returns the tilt of the right stick or, while that rests, of the left one.
func (p *pad) pointing() mgl32.Vec2 {
	if right := (mgl32.Vec2{p.axes[input.AxisRightX], p.axes[input.AxisRightY]}); right.Len() > stickOff {
		return right
	}
	return mgl32.Vec2{p.axes[input.AxisLeftX], p.axes[input.AxisLeftY]}
}

func tiltSource(pad int, tilt input.Tilt) source {
	return source{kind: input.PadMove, pad: pad, code: int64(tilt)}
}

// tiltsOf returns the end of its axis that a move is towards, and the other. Each may be 0.
func tiltsOf(e *input.Event) (towards, away input.Tilt) {
	negative, positive := e.Axis.Tilts()
	if e.Value < 0 {
		return negative, positive
	}
	return positive, negative
}

// moveAxis releases the tilts that a move lets go of, and returns the one that it pulls, or 0.
func (h *HUD) moveAxis(e *input.Event) (pulled input.Tilt) {
	towards, away := tiltsOf(e)
	if towards == 0 && away == 0 {
		return 0
	}
	p := h.controls.pad(e.Pad)
	p.axes[e.Axis] = e.Value
	travel := mgl32.Abs(e.Value)
	if travel >= pullAt && !p.pulled[towards] {
		pulled = towards
	}
	p.pulled[towards] = travel >= pullAt || p.pulled[towards] && travel > stickOff
	p.pulled[away] = false
	h.presses.release(tiltSource(e.Pad, away), e)
	if travel <= stickOff {
		h.presses.release(tiltSource(e.Pad, towards), e)
	}
	return pulled
}

// holdsTilt reports whether a move is that of a hot key which is down.
func (h *HUD) holdsTilt(e *input.Event) bool {
	towards, _ := tiltsOf(e)
	p := h.presses.find(tiltSource(e.Pad, towards))
	return p != nil && !p.abandoned
}
