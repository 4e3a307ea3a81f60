package hud

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/state/input"
)

// A seat is the state of the input to one player's objects. The shared seat, whose
// number is 0, has that of the objects that are everybody's.
type seat struct {
	number  int
	focus   focus
	traps   traps
	gaze    gaze
	stick   stick
	grabber *Object
}

// seating says whose devices and objects are whose.
type seating struct {
	seat // the shared one
	// seats are in order of number, from the shared one on. A player gets one with
	// their first object, so a HUD without players has no other.
	seats []*seat

	players    *input.Players
	ownPlayers input.Players
}

func (h *HUD) hasPlayers() bool { return len(h.seats) > 1 }

// addSeat makes a new slice, since a loop over the old one may be under way.
func (h *HUD) addSeat(s *seat) {
	s.focus.hud = h
	s.focus.seat = s
	h.seats = append(slices.Clip(h.seats), s)
	slices.SortFunc(h.seats, func(a, b *seat) int { return a.number - b.number })
}

// seatOf returns nil for a player who has had no object.
func (h *HUD) seatOf(number int) *seat {
	for _, s := range h.seats {
		if s.number == number {
			return s
		}
	}
	return nil
}

// seat returns the seat of an object that is, or has been, on a HUD.
func (o *Object) seat() *seat {
	h := o.tree.hud
	if !h.hasPlayers() {
		return &h.seat
	}
	return cmp.Or(h.seatOf(o.PlayerNumber()), &h.seat)
}

// hears reports whether the device of an event may reach a seat's objects.
func (h *HUD) hears(s *seat, e *input.Event) bool {
	return s.number == 0 || h.players.Owns(s.number, *e)
}

func (h *HUD) hearsMouse(s *seat) bool { return s.number == 0 || h.players.Devices(s.number).Mouse }

// ownerOf returns the seat of the first player who owns an event, or else the shared one.
func (h *HUD) ownerOf(e *input.Event) *seat {
	for _, s := range h.seats[1:] {
		if h.hears(s, e) {
			return s
		}
	}
	return &h.seat
}

// seatFor returns the seat whose focus gets a key, a button or a stick: that of the
// device's player while they have a focus or a trap, and otherwise the shared one.
func (h *HUD) seatFor(e *input.Event) *seat {
	if !h.hasPlayers() {
		return &h.seat
	}
	// A line of chat that is everybody's takes the keyboard from a player's menu.
	typed := e.Kind == input.KeyPress || e.Kind == input.TextInput || e.Kind == input.TextEdit
	if typed && h.traps.current == nil && h.seat.typing() && !h.keepsFrom(h.focus.current, e) {
		return &h.seat
	}
	for _, s := range h.seats[1:] {
		if h.hears(s, e) && s.listener() != nil {
			return s
		}
	}
	return &h.seat
}

// listener returns where the seat's keys start to bubble, or nil if it has no use for them.
func (s *seat) listener() *Object {
	if s.focus.dormant() {
		return nil
	}
	return cmp.Or(s.focus.current, s.ownTrap())
}

// keepsFrom reports whether an event is kept from o, or from the host if o is nil:
// by a modal object, or because o is another player's.
func (h *HUD) keepsFrom(o *Object, e *input.Event) bool {
	if !h.hasPlayers() {
		return h.traps.blocks(o)
	}
	if o != nil {
		if s := h.seatOf(o.PlayerNumber()); s != nil && s != &h.seat {
			return !h.hears(s, e) || s.traps.blocks(o)
		}
	}
	return h.traps.blocks(o) || h.blocksOwners(o, e)
}

// blocksOwners reports whether the event has players, and modal objects keep them all from o.
func (h *HUD) blocksOwners(o *Object, e *input.Event) (blocked bool) {
	for number := 1; number <= input.MaxPlayers; number++ {
		if !h.players.Owns(number, *e) {
			continue
		}
		if s := h.seatOf(number); s == nil || !s.traps.blocks(o) {
			return false
		}
		blocked = true
	}
	return blocked
}

// mayFocus reports whether cause may move a focus to o, as far as players go.
func (h *HUD) mayFocus(o *Object, cause *input.Event) bool {
	return !h.hasPlayers() || !h.keepsFrom(o, cause) && o.seat().traps.admits(o)
}

// noteDevice tells each focus that a press concerns what kind it is. A key or a
// pad's button that goes to its player's focus does not concern everybody's.
func (h *HUD) noteDevice(e *input.Event) {
	shared := e.Points() || h.seatFor(e) == &h.seat
	for _, s := range h.seats {
		if h.hears(s, e) && (shared || s != &h.seat) {
			s.focus.noteDevice(e)
		}
	}
}
