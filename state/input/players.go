package input

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// MaxPlayers is the highest number of a player. The lowest is 1.
const MaxPlayers = 8

// Devices are what one player plays with. Several players may have the keyboard,
// the mouse or the touch screen, but a pad is one player's.
type Devices struct {
	Keyboard, Mouse, Touch bool
	// Pads are named as in [Event]. One that is unplugged leaves the list until it comes back.
	Pads []int
	// NextPad makes a player who has no pad take the next free one on which a
	// button is pressed. That press is the player's already. Low numbers go first,
	// but those who are [Away] go last.
	NextPad bool
}

func (d *Devices) have(device Device, pad int) bool {
	switch device {
	case Keyboard:
		return d.Keyboard
	case Mouse:
		return d.Mouse
	case Touch:
		return d.Touch
	case Gamepad:
		return slices.Contains(d.Pads, pad)
	}
	return false
}

// Players shares the devices out among players, who each have their own bindings.
// All that it knows comes from events and calls, so it replays.
//
// In the zero Players, player 1 has the keyboard, the mouse and the touch screen,
// and each pad that appears goes to the lowest number that has none: the second
// pad to player 2.
//
// A pad that is plugged in again goes to whoever lost it, whatever its new number.
// It is known by the Text of its [PadAdded]; pads that are alike in that go back to
// the lowest number first.
type Players struct {
	players  [MaxPlayers]player
	assigned bool // the program decides who has what
	plugged  []pluggedPad
	anybody  usage
	latest   int // the number of the player who has last used a device
}

type player struct {
	devices Devices // Pads is replaced and never overwritten, as it is handed out
	actions Actions
	usage   usage
	lost    []string // the identities of the pads that have been unplugged
	before  Presence // when the last step ended
}

func (ps *Players) find(number int) *player {
	if number < 1 || number > MaxPlayers {
		return nil
	}
	return &ps.players[number-1]
}

// Assign gives a player those devices and no others, and takes the pads among them
// from whoever had them. The first call ends the default: from then on all players
// have only what they are assigned. The player stops waiting for any unplugged pad,
// so this is also how one leaves. A number out of range is ignored.
func (ps *Players) Assign(number int, devices Devices) {
	p := ps.find(number)
	if p == nil {
		return
	}
	if !ps.assigned {
		ps.assigned = true
		for i := range ps.players {
			ps.players[i].devices = Devices{}
			ps.players[i].lost = nil
		}
	}
	if slices.Equal(devices.Pads, p.devices.Pads) {
		devices.Pads = p.devices.Pads
	} else {
		devices.Pads = slices.Clone(devices.Pads)
		for _, pad := range devices.Pads {
			ps.free(pad)
		}
	}
	p.devices = devices
	p.lost = nil
	for i := range ps.players {
		ps.players[i].actions.keepOnly(&ps.players[i].devices)
	}
}

// Devices returns what a player has now. Do not change its Pads.
func (ps *Players) Devices(number int) Devices {
	p := ps.find(number)
	switch {
	case p == nil:
		return Devices{}
	case number == 1 && !ps.assigned:
		return Devices{Keyboard: true, Mouse: true, Touch: true, Pads: p.devices.Pads}
	}
	return p.devices
}

// Actions returns a player's bindings, which hear that player's devices only. Those
// of a number out of range hear nothing.
func (ps *Players) Actions(number int) *Actions {
	if p := ps.find(number); p != nil {
		return &p.actions
	}
	return new(Actions)
}

// Owns reports whether an event comes from a device of that player.
func (ps *Players) Owns(number int, e Event) bool { return ps.has(number, e.device(), e.Pad) }

func (ps *Players) has(number int, device Device, pad int) bool {
	if number == 1 && !ps.assigned && device != Gamepad {
		return device != 0
	}
	p := ps.find(number)
	return p != nil && p.devices.have(device, pad)
}

// LastDevice returns the kind of device that a player has used last or, for 0, that
// anybody has. A stick counts from half its travel, and the mouse once it has moved
// 8 units. Before any use it is a kind that the player has, or else a pad.
func (ps *Players) LastDevice(number int) Device {
	p := ps.find(number)
	if p == nil {
		return cmp.Or(ps.anybody.last, Keyboard)
	}
	for _, device := range [...]Device{p.usage.last, Keyboard, Mouse, Touch} {
		if device == Gamepad || ps.has(number, device, noPad) {
			return device
		}
	}
	return Gamepad
}

// LastPlayer returns the number of the player who has used a device last. It starts at 1.
func (ps *Players) LastPlayer() int { return max(ps.latest, 1) }

// Notice keeps track of pads that come, go and join, and of the devices in use, but presses no
// action. Use it for an event that something else may consume: a HUD calls it for every event
// that it is handed. Noticing the same event again changes nothing.
func (ps *Players) Notice(e Event) {
	device := e.device()
	if e.Kind == PadRemoved {
		ps.unplug(e.Pad)
		for i := range ps.players {
			ps.players[i].actions.Handle(e)
		}
	} else if device == Gamepad {
		ps.deal(&e)
	}
	ps.anybody.notice(&e)
	if e.Kind == MouseMove && !ps.assigned { // the commonest event, which nobody else can own
		ps.noticeFor(1, &e)
		return
	}
	for number := MaxPlayers; number > 0; number-- { // of those who share a device, the lowest is the latest
		if ps.has(number, device, e.Pad) {
			ps.noticeFor(number, &e)
		}
	}
}

func (ps *Players) noticeFor(number int, e *Event) {
	used := ps.find(number).usage.notice(e)
	if used {
		ps.latest = number
	}
}

// Handle notices an event, and gives it to the actions of the players that own it.
func (ps *Players) Handle(e Event) {
	ps.Notice(e)
	for i := range ps.players {
		if e.Kind == FocusLost || ps.has(i+1, e.device(), e.Pad) {
			ps.players[i].actions.Handle(e)
		}
	}
}

// EndStep calls [Actions.EndStep] for each player, and forgets who has joined and left.
func (ps *Players) EndStep() {
	for i := range ps.players {
		ps.players[i].actions.EndStep()
		ps.players[i].before = ps.Presence(i + 1)
	}
}

// Hash adds each player's devices, bindings and held actions, and the device last
// used. It adds nothing until a player has been assigned devices or given bindings.
func (ps *Players) Hash(h *state.Hash) {
	for i := range ps.players {
		p := &ps.players[i]
		if !ps.assigned && len(p.actions.actions) == 0 {
			continue
		}
		h.Int(int64(i))
		h.Bool(p.devices.Keyboard)
		h.Bool(p.devices.Mouse)
		h.Bool(p.devices.Touch)
		h.Bool(p.devices.NextPad)
		h.Int(int64(len(p.devices.Pads)))
		for _, pad := range p.devices.Pads {
			h.Int(int64(pad))
		}
		h.Int(int64(p.usage.last))
		p.actions.hash(h)
	}
}
