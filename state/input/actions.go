package input

import (
	"iter"
	"slices"

	"github.com/tickhud/tickhud/state"
)

const (
	// deadZone is the part of a stick's travel that counts as rest.
	deadZone = 0.2
	// A tilt is held from pressAt until it falls to releaseAt. The gap keeps a
	// trembling stick from pressing again and again.
	pressAt, releaseAt = 0.5, 0.3
)

// Actions turns events into named actions. Give it every event with
// [Actions.Handle], read it, and call [Actions.EndStep] once a step. All
// gamepads act together, and one that is unplugged lets go of what it held.
//
// The zero Actions has no bindings. An unknown action is never held.
type Actions struct {
	actions []action
	active  []activeControl
	notches NotchCounter
}

type action struct {
	name              string
	controls          []Control
	value             float32
	held              bool
	presses, releases int
}

type activeControl struct {
	control Control
	pad     int
	value   float32
}

// noPad stands for the keyboard and the mouse.
const noPad = -1

// Bind makes the controls trigger the action, in place of those that did.
func (a *Actions) Bind(name string, controls ...Control) {
	if a.find(name) == nil {
		a.actions = append(a.actions, action{name: name})
	}
	a.find(name).controls = slices.Clone(controls)
	a.refresh()
}

// Bound returns a copy of the action's controls.
func (a *Actions) Bound(name string) []Control { return slices.Clone(a.get(name).controls) }

// Controls yields the action's controls, without the copy that [Actions.Bound] makes.
func (a *Actions) Controls(name string) iter.Seq[Control] { return slices.Values(a.get(name).controls) }

// Names yields the actions that have been bound, in that order.
func (a *Actions) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range a.actions {
			if !yield(a.actions[i].name) {
				return
			}
		}
	}
}

// Handle takes one event.
func (a *Actions) Handle(e Event) {
	switch e.Kind {
	case KeyPress:
		if !e.Repeat {
			a.set(e.Key, noPad, 1)
		}
	case KeyRelease:
		a.set(e.Key, noPad, 0)
	case MousePress:
		a.set(e.Button, noPad, 1)
	case MouseRelease:
		a.set(e.Button, noPad, 0)
	case MouseWheel:
		for range a.notches.Count(e) {
			a.set(e.Turn(), noPad, 1)
			a.refresh()
			a.set(e.Turn(), noPad, 0)
			a.refresh()
		}
		return
	case PadPress:
		a.set(e.PadButton, e.Pad, 1)
	case PadRelease:
		a.set(e.PadButton, e.Pad, 0)
	case PadMove:
		negative, positive := e.Axis.Tilts()
		a.set(negative, e.Pad, (-e.Value-deadZone)/(1-deadZone))
		a.set(positive, e.Pad, (e.Value-deadZone)/(1-deadZone))
	case PadRemoved:
		a.active = slices.DeleteFunc(a.active, func(c activeControl) bool { return c.pad == e.Pad })
	case FocusLost:
		a.active = a.active[:0]
	default:
		return
	}
	a.refresh()
}

// EndStep forgets the presses and releases so far.
func (a *Actions) EndStep() {
	for i := range a.actions {
		a.actions[i].presses, a.actions[i].releases = 0, 0
	}
}

// Held reports whether the action is down now.
func (a *Actions) Held(name string) bool { return a.get(name).held }

// Pressed reports whether the action went down in this step, even if it is up again.
func (a *Actions) Pressed(name string) bool { return a.Presses(name) > 0 }

// Presses returns how often the action went down in this step.
func (a *Actions) Presses(name string) int { return a.get(name).presses }

// Take reports whether the action went down in this step, and uses that press
// up. States that follow each other within a step then never see the same one.
func (a *Actions) Take(name string) bool {
	found := a.find(name)
	if found == nil || found.presses == 0 {
		return false
	}
	found.presses--
	return true
}

// Released reports whether the action went up in this step.
func (a *Actions) Released(name string) bool { return a.get(name).releases > 0 }

// Value returns how far the action is down: 0 or 1 for a button, and anything
// between for a stick beyond its dead zone of 0.2.
func (a *Actions) Value(name string) float32 { return a.get(name).value }

// Axis returns the value of one action less that of another, so that opposite
// keys cancel.
func (a *Actions) Axis(negative, positive string) float32 {
	return a.Value(positive) - a.Value(negative)
}

func (a *Actions) find(name string) *action {
	for i := range a.actions {
		if a.actions[i].name == name {
			return &a.actions[i]
		}
	}
	return nil
}

func (a *Actions) get(name string) action {
	if found := a.find(name); found != nil {
		return *found
	}
	return action{}
}

func (a *Actions) set(control Control, pad int, value float32) {
	a.active = slices.DeleteFunc(a.active, func(c activeControl) bool { return c.control == control && c.pad == pad })
	if value > 0 {
		a.active = append(a.active, activeControl{control, pad, min(value, 1)})
	}
}

// keepOnly lets go of what is held on any other devices.
func (a *Actions) keepOnly(devices *Devices) {
	a.active = slices.DeleteFunc(a.active, func(c activeControl) bool {
		switch c.control.(type) {
		case Key:
			return !devices.Keyboard
		case MouseButton:
			return !devices.Mouse
		}
		return !devices.have(Gamepad, c.pad)
	})
	a.refresh()
}

func (a *Actions) hash(h *state.Hash) {
	for i := range a.actions {
		act := &a.actions[i]
		h.Text(act.name)
		h.Float(act.value)
		h.Bool(act.held)
		for _, control := range act.controls {
			if control != nil {
				h.Text(control.String())
			}
		}
	}
}

func (a *Actions) refresh() {
	for i := range a.actions {
		act := &a.actions[i]
		act.value = 0
		for _, c := range a.active {
			if slices.Contains(act.controls, c.control) {
				act.value = max(act.value, c.value)
			}
		}
		switch {
		case !act.held && act.value >= pressAt:
			act.held = true
			act.presses++
		case act.held && act.value <= releaseAt:
			act.held = false
			act.releases++
		}
	}
}
