package input

// Presence says whether a player is in the game.
type Presence uint8

const (
	// Absent is a player who has no device, such as one who has yet to press a button.
	Absent Presence = iota
	// Present is a player who has a device to play with.
	Present
	// Away is a player whose pad has been unplugged, and whose place is kept. One who
	// also has the keyboard, the mouse or the touch screen is present on using that.
	Away
)

// Presence returns whether a player is in the game.
func (ps *Players) Presence(number int) Presence {
	devices := ps.Devices(number)
	switch p := ps.find(number); {
	case p == nil:
		return Absent
	case len(devices.Pads) > 0:
		return Present
	case len(p.lost) > 0 && ps.LastDevice(number) == Gamepad:
		return Away
	case devices.Keyboard || devices.Mouse || devices.Touch:
		return Present
	}
	return Absent
}

// Joined reports whether a player who was absent has come in this step. Coming back
// from being away is not joining.
func (ps *Players) Joined(number int) bool {
	return ps.Presence(number) != Absent && ps.find(number).before == Absent
}

// Left reports whether a player has gone away, or become absent, in this step.
func (ps *Players) Left(number int) bool {
	p := ps.find(number)
	if p == nil || p.before == Absent {
		return false
	}
	now := ps.Presence(number)
	return now != Present && now != p.before
}
