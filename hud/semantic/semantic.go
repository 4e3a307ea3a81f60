// Package semantic says what the objects of a HUD are to a user, apart from how
// they look. Tests, audits and narrators read it, through hud.HUD.Semantics.
package semantic

import "github.com/tickhud/tickhud/sprite"

// Role is a kind of control or content, by its name in WAI-ARIA: "button",
// "checkbox", "slider". Plain words are "text".
type Role string

// Node describes one object. Nodes can be compared, to find what has changed.
type Node struct {
	// ID is the object's.
	ID   string
	Role Role
	// Name is what a user would call it.
	Name string
	// Description says more, as a tooltip or a placeholder does.
	Description string
	// Value is what it is set to, in words. It is empty where Range or State says all.
	Value string
	Range Range
	State State
	// Bounds is what clips and the screen leave of it, in the host's units. It is
	// the zero Rect while none of it can be seen.
	Bounds sprite.Rect
	// Depth is how many nodes hold it.
	Depth int
}

// Range is a number between two ends. It is zero for what has none.
type Range struct{ Now, Min, Max float64 }

// State is the things that may be true of a node.
type State struct {
	Disabled           bool
	Focusable, Focused bool
	// Checked is for what is on or off, and Selected for one of several.
	Checked, Selected bool
	// Expanded is set while its pop-up or its children show, and Collapsed for a node of a tree whose children do not.
	Expanded, Collapsed bool
	// Busy is set while it cannot be used for a time, or waits for input.
	Busy bool
	// Modal is set if it keeps input from all that it does not hold.
	Modal bool
	// Secret is set for a password field, whose Value is only its bullets.
	Secret bool
	// Multiline is set for a text field in which Enter starts a new line.
	Multiline bool
}
