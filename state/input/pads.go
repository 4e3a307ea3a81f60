package input

import "slices"

// pluggedPad is a pad that has been announced, and has not been unplugged since.
type pluggedPad struct {
	number   int
	identity string
}

func (ps *Players) identity(pad int) string {
	for _, plugged := range ps.plugged {
		if plugged.number == pad {
			return plugged.identity
		}
	}
	return ""
}

func (ps *Players) forget(pad int) {
	ps.plugged = slices.DeleteFunc(ps.plugged, func(p pluggedPad) bool { return p.number == pad })
}

func (ps *Players) owner(pad int) *player {
	for i := range ps.players {
		if p := &ps.players[i]; slices.Contains(p.devices.Pads, pad) {
			return p
		}
	}
	return nil
}

// deal gives the pad of an event, if it is free, to the player who lost it, or else
// to the first who wants one.
func (ps *Players) deal(e *Event) {
	if e.Kind == PadAdded {
		ps.forget(e.Pad)
		ps.plugged = append(ps.plugged, pluggedPad{e.Pad, e.Text})
	}
	if ps.owner(e.Pad) != nil {
		return
	}
	// A press counts too, as a pad may be announced again before its old self has gone.
	if (e.Kind == PadAdded || e.Kind == PadPress) && ps.giveBack(e.Pad) {
		return
	}
	if taker := ps.taker(e.Kind); taker != nil {
		taker.devices.Pads = []int{e.Pad}
		taker.lost = nil
	}
}

// giveBack reports whether a player had lost the pad.
func (ps *Players) giveBack(pad int) bool {
	identity := ps.identity(pad)
	for i := range ps.players {
		p := &ps.players[i]
		if at := slices.Index(p.lost, identity); at >= 0 {
			p.lost = slices.Delete(p.lost, at, at+1)
			p.devices.Pads = append(slices.Clip(p.devices.Pads), pad)
			return true
		}
	}
	return false
}

// taker returns the player who gets a free pad that nobody has lost, or nil. A place
// that is being kept goes to another pad only if there is no other to take.
func (ps *Players) taker(kind Kind) *player {
	if ps.assigned && kind != PadPress {
		return nil
	}
	var waiting *player
	for i := range ps.players {
		switch p := &ps.players[i]; {
		case len(p.devices.Pads) > 0:
		case !ps.assigned, p.devices.NextPad && len(p.lost) == 0:
			return p
		case len(p.lost) > 0 && waiting == nil:
			waiting = p
		}
	}
	return waiting
}

// unplug takes a pad from its player, who then waits for it.
func (ps *Players) unplug(pad int) {
	if p := ps.owner(pad); p != nil {
		p.lost = append(p.lost, ps.identity(pad))
	}
	ps.free(pad)
	ps.forget(pad)
}

// free takes a pad from its player, if it has one.
func (ps *Players) free(pad int) {
	if p := ps.owner(pad); p != nil {
		p.devices.Pads = slices.DeleteFunc(slices.Clone(p.devices.Pads), func(other int) bool { return other == pad })
	}
}
