package hudtest

import "github.com/tickhud/tickhud/hud/semantic"

// Said returns what the HUD has narrated since the last call. The first call turns
// narration on, in place of any other, and so returns what is said of the screen that is open.
func (d *Driver) Said() []string {
	d.mustBeMade()
	d.t.Helper()
	if d.said == nil {
		d.said = new([]string)
	}
	d.HUD.SetNarrator(func(u semantic.Utterance) { *d.said = append(*d.said, u.Text) })
	d.Advance(0)
	said := *d.said
	*d.said = nil
	return said
}
