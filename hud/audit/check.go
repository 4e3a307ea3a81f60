package audit

import (
	"fmt"
	"reflect"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
)

// Check is a kind of fault.
type Check uint8

// The checks.
const (
	// Cut: text is cut off, or overflows its box.
	Cut Check = iota
	// Screen: a widget is off the screen, or outside the safe area.
	Screen
	// Overlap: two controls overlap.
	Overlap
	// Reach: a pad cannot get to a control.
	Reach
	// Stuck: a pad cannot leave a place.
	Stuck
	// Glyph: no font has a character.
	Glyph
	// Translation: a catalog lacks a text.
	Translation
	// Contrast: text is under 4.5:1 against its panel or its outline.
	Contrast
	// Size: a control is under 24 pixels on a side at 1280×720.
	Size
	// Name: a control has no name to speak.
	Name
)

// String returns the name by which a file waives the check: "cut".
func (c Check) String() string {
	if names := seam.CheckNames(); int(c) < len(names) {
		return names[c]
	}
	return fmt.Sprintf("Check(%d)", uint8(c))
}

// Waive exempts a widget, and all under it, from checks. In a file, that is the attribute waive.
func Waive(w hud.Widget, checks ...Check) {
	if v := reflect.ValueOf(w); !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return
	}
	for _, check := range checks {
		seam.TagOf(w.Base()).Waived |= 1 << check
	}
}
