//go:build js

package browser

import (
	"fmt"
	"hash/fnv"
	"syscall/js"
	"time"

	"github.com/tickhud/tickhud/state/input"
)

// The places of the standard gamepad.
const (
	standardButtons = 17
	standardAxes    = 4
	leftTrigger     = 6
	rightTrigger    = 7
)

// padButton returns 0 for a trigger.
func padButton(place int) input.PadButton {
	return [standardButtons]input.PadButton{
		input.PadA, input.PadB, input.PadX, input.PadY, input.PadLeftShoulder, input.PadRightShoulder, 0, 0,
		input.PadBack, input.PadStart, input.PadLeftStick, input.PadRightStick,
		input.PadUp, input.PadDown, input.PadLeft, input.PadRight, input.PadGuide,
	}[place]
}

// pads are those that have been announced. A browser tells of one once a button on it has been pressed.
type pads struct {
	plugged []*pad // by the browser's index; nil where there is none
	added   int    // so far
	inUse   bool   // one has been announced, so they have to be polled
}

// pad is the state that the game has been told of.
type pad struct {
	id      int
	stamp   float64
	buttons [standardButtons]float32
	axes    [standardAxes]float32
}

func (p *Page) watchPads() {
	p.pads.inUse = true // one may have been announced while the game was loading
	p.listeners.add(js.Global(), "gamepadconnected", func(js.Value) { p.pads.inUse = true })
	// Another may take its index before the next frame.
	p.listeners.add(js.Global(), "gamepaddisconnected", func(event js.Value) { p.unplug(event.Get("gamepad").Get("index").Int()) })
}

// gamepads returns no array where the page may not have them.
func gamepads() (js.Value, bool) {
	if !navigator().Get("getGamepads").Truthy() {
		return js.Undefined(), false
	}
	all, err := try(func() js.Value { return navigator().Call("getGamepads") })
	return all, err == nil
}

func (p *Page) pollPads() {
	if !p.pads.inUse {
		return
	}
	p.pads.inUse = false
	all, ok := gamepads()
	if !ok {
		return
	}
	for index := range all.Length() {
		if index == len(p.pads.plugged) {
			p.pads.plugged = append(p.pads.plugged, nil)
		}
		gamepad := all.Index(index)
		if !gamepad.Truthy() {
			p.unplug(index)
			continue
		}
		p.pads.inUse = true
		if p.pads.plugged[index] == nil {
			p.plug(index, text(gamepad.Get("id")))
		}
		p.readPad(p.pads.plugged[index], gamepad)
	}
}

func (p *Page) plug(index int, model string) {
	added := &pad{id: p.pads.added, stamp: -1}
	p.pads.added++
	p.pads.plugged[index] = added
	identity := fnv.New64a()
	identity.Write([]byte(model))
	p.emit(input.Event{Kind: input.PadAdded, Pad: added.id, Text: fmt.Sprintf("%016x", identity.Sum64())})
}

func (p *Page) unplug(index int) {
	if index < len(p.pads.plugged) && p.pads.plugged[index] != nil {
		p.emit(input.Event{Kind: input.PadRemoved, Pad: p.pads.plugged[index].id})
		p.pads.plugged[index] = nil
	}
}

// readPad takes a pad that the browser has no mapping for as if it had the standard one.
func (p *Page) readPad(known *pad, gamepad js.Value) {
	stamp := gamepad.Get("timestamp").Float()
	if stamp == known.stamp {
		return
	}
	known.stamp = stamp
	buttons, axes := gamepad.Get("buttons"), gamepad.Get("axes")
	for place := range min(buttons.Length(), standardButtons) {
		p.setButton(known, place, float(buttons.Index(place), "value"))
	}
	for place := range min(axes.Length(), standardAxes) {
		if value := float32(axes.Index(place).Float()); value != known.axes[place] {
			known.axes[place] = value
			p.emit(input.Event{Kind: input.PadMove, Pad: known.id, Axis: input.AxisLeftX + input.Axis(place), Value: value})
		}
	}
}

func (p *Page) setButton(known *pad, place int, value float32) {
	const halfway = 0.5
	before := known.buttons[place]
	known.buttons[place] = value
	switch {
	case value == before:
	case place == leftTrigger || place == rightTrigger:
		p.emit(input.Event{Kind: input.PadMove, Pad: known.id, Axis: input.AxisLeftTrigger + input.Axis(place-leftTrigger), Value: value})
	case before < halfway && value >= halfway:
		p.emit(input.Event{Kind: input.PadPress, Pad: known.id, PadButton: padButton(place)})
		p.gesture()
	case before >= halfway && value < halfway:
		p.emit(input.Event{Kind: input.PadRelease, Pad: known.id, PadButton: padButton(place)})
	}
}

// Rumble takes strengths from 0 to 1. Browsers stop after five seconds at most.
func (p *Page) Rumble(id int, low, high float32, length time.Duration) {
	const longest = 5 * time.Second
	all, ok := gamepads()
	for index, known := range p.pads.plugged {
		if ok && known != nil && known.id == id && all.Index(index).Truthy() {
			effect := options{"duration": min(length, longest).Milliseconds(), "strongMagnitude": low, "weakMagnitude": high}
			request(all.Index(index).Get("vibrationActuator"), "playEffect", "dual-rumble", effect)
		}
	}
}
