package semantic

// Utterance is one thing that a HUD says to a player who cannot see it: see hud.HUD.SetNarrator.
type Utterance struct {
	// Text is plain words, in valid UTF-8 on one line. It is never markup, though
	// it may hold whatever a user has typed. One character alone is to be spelt.
	Text string
	// Language is a tag such as "de" or "pt-BR", or "" if the HUD has not been told.
	Language string
	// Player is the number of the player that it is for, or 0 for everybody.
	Player int
	// Interrupts is set if it takes the place of what is being said or waits to
	// be, unless that is for another player. Otherwise it waits its turn.
	Interrupts bool
}

// Cuts reports whether u takes the place of an earlier utterance.
func (u Utterance) Cuts(earlier Utterance) bool {
	return u.Interrupts && (u.Player == earlier.Player || u.Player == 0 || earlier.Player == 0)
}
