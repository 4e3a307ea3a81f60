package hud

import (
	"slices"
	"strings"

	"github.com/tickhud/tickhud/state/input"
)

// SetReserved keeps a control for the host, or gives it back. The
// HUD never sees or consumes it, nor the text that it types, even while a field is
// being edited or a [Modal] object shows.
func (h *HUD) SetReserved(control input.Control, reserved bool) {
	h.ensureRoot()
	j := h.journal()
	j.Reserved = slices.DeleteFunc(j.Reserved, func(other input.Control) bool { return other == control })
	if reserved {
		j.Reserved = append(j.Reserved, control)
	}
}

// reserves reports whether e is the press, the turn or the tilt of a control that the host keeps.
func (h *HUD) reserves(e *input.Event) bool {
	return slices.ContainsFunc(h.journal().Reserved, func(control input.Control) bool {
		switch control := control.(type) {
		case input.Key:
			return e.Kind == input.KeyPress && e.Key == control
		case input.MouseButton:
			return e.Kind == input.MousePress && e.Button == control
		case input.WheelTurn:
			return e.Kind == input.MouseWheel && e.Turn() == control
		case input.PadButton:
			return e.Kind == input.PadPress && e.PadButton == control
		case input.Tilt:
			negative, positive := e.Axis.Tilts()
			return e.Kind == input.PadMove && (e.Value < -stickOff && control == negative || e.Value > stickOff && control == positive)
		}
		return false
	})
}

// SetConfirmSwapped makes the pad's B confirm and its A go back, for pads that are
// labelled the other way round.
func (h *HUD) SetConfirmSwapped(swapped bool) {
	h.ensureRoot()
	h.journal().Swapped = swapped
}

// Modal returns the object that keeps all input from the host, or nil. One that
// belongs to a player does not count.
func (h *HUD) Modal() *Object {
	h.ensureRoot()
	h.revalidate()
	return h.traps.modal
}

// ControlName returns what to show the player for a control: for a key, what
// [Options.Keycap] says. Names that are stored come from the control's String.
func (h *HUD) ControlName(control input.Control) string {
	if control == nil {
		return ""
	}
	if key, ok := control.(input.Key); ok && h.options.Keycap != nil {
		if name := h.options.Keycap(key); name != "" {
			return name
		}
	}
	return control.String()
}

// shortNames are for the controls whose names are too long for a cap or a line of text.
var shortNames = map[input.Control]string{
	input.MouseLeft: "LMB", input.MouseMiddle: "MMB", input.MouseRight: "RMB",
	input.PadLeftStick: "LS", input.PadRightStick: "RS",
	input.PadLeftShoulder: "LB", input.PadRightShoulder: "RB",
	input.LeftTrigger: "LT", input.RightTrigger: "RT",
	input.LeftStickLeft: "LS Left", input.LeftStickRight: "LS Right", input.LeftStickUp: "LS Up", input.LeftStickDown: "LS Down",
	input.RightStickLeft: "RS Left", input.RightStickRight: "RS Right", input.RightStickUp: "RS Up", input.RightStickDown: "RS Down",
}

// ShortControlName is [HUD.ControlName] for where the device is known, as on a
// prompt's cap: "X" for PadX, "RT", "LS Up", "LMB". A key keeps its name.
func (h *HUD) ShortControlName(control input.Control) string {
	if _, isKey := control.(input.Key); isKey {
		return h.ControlName(control)
	}
	if name, found := shortNames[control]; found {
		return name
	}
	return strings.TrimPrefix(h.ControlName(control), "Pad")
}
