package hudtest

import (
	"image"

	"github.com/tickhud/tickhud/hud/audit"
)

// Audit fails the test once for each fault that [audit.Run] finds, at those sizes or else at
// the usual ones. It opens tabs, dropdowns, tooltips and hidden panels by itself, and presses
// nothing: call it again for a dialog or a screen that only the program can bring up.
func (d *Driver) Audit(sizes ...image.Point) {
	d.mustBeMade()
	d.t.Helper()
	findings, err := audit.Run(d.HUD, sizes...)
	if err != nil {
		d.t.Fatal(err)
	}
	for _, finding := range findings {
		d.t.Error(finding)
	}
	d.Advance(0)
}
