package hud

import (
	"fmt"

	"github.com/tickhud/tickhud/state/input"
)

// SetPlayers hands the HUD the program's players, and the bindings that are for all
// of them. Either may be nil: the players are then a zero input.Players of the HUD's own.
//
// The HUD has the players notice each event that it is handed, and reads the bindings
// whenever it needs them, so it follows any change. A player's binding of an action
// comes before the one for all.
func (h *HUD) SetPlayers(players *input.Players, shared *input.Actions) {
	h.ensureRoot()
	if players == nil {
		players = &h.ownPlayers
	}
	h.players = players
	h.journal().Shared = shared
}

// Players returns the players that were given to [HUD.SetPlayers], or else the HUD's own.
func (h *HUD) Players() *input.Players {
	h.ensureRoot()
	return h.players
}

// SetPlayer gives the object, and all under it, to the player of that number. Only that
// player's devices reach it, and the player has a focus, traps and a grab of their own there.
// With 0 it belongs to its parent's player or, if there is none, to everybody. A number beyond
// input.MaxPlayers, or below 0, is an error of the next advance.
func (o *Object) SetPlayer(number int) {
	if number < 0 || number > input.MaxPlayers {
		o.report(fmt.Errorf("there is no player %d: they are numbered from 1 to %d", number, input.MaxPlayers))
		return
	}
	set(o, &o.status.player, uint8(number), needsInput)
	o.enrol()
}

// PlayerNumber returns the number of the player that the object belongs to, or 0
// if it is everybody's.
func (o *Object) PlayerNumber() int {
	for next := o; next != nil; next = next.Parent() {
		if next.status.player != 0 {
			return int(next.status.player)
		}
	}
	return 0
}

// LastDevice returns the kind of device that the object's player has used last or,
// if it is everybody's, that anybody has.
func (o *Object) LastDevice() input.Device {
	if o.tree.hud == nil {
		return input.Keyboard
	}
	return or(o.tree.hud.journal().Device, o.tree.hud.players.LastDevice(o.PlayerNumber()))
}

// BoundControl returns the first control that the object's player has for an action
// and that suits [Object.LastDevice], or nil. For an object that is everybody's, it
// asks the player who has been active last. It allocates nothing.
func (o *Object) BoundControl(action string) input.Control {
	h := o.tree.hud
	if h == nil {
		return nil
	}
	device := o.LastDevice()
	for control := range h.bindingsOf(or(o.PlayerNumber(), h.players.LastPlayer()), action).Controls(action) {
		if device.Suits(control) {
			return control
		}
	}
	return nil
}

// bindingsOf returns the player's own if they have the action, and otherwise those for all.
func (h *HUD) bindingsOf(number int, action string) *input.Actions {
	own := h.players.Actions(number)
	for range own.Controls(action) {
		return own
	}
	return or(h.journal().Shared, own)
}
