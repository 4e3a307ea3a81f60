package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// EventKind says what has happened to an object.
type EventKind uint8

// The kinds of event. Those that bubble go on to the object's ancestors until a
// state consumes them.
const (
	// Enter and Leave: the mouse has come onto the object or its children, or gone.
	Enter EventKind = iota + 1
	Leave
	// Hover: the mouse has moved on the object, or that under it, with no button down. It bubbles.
	Hover
	// Press: the left button or a finger has gone down on the object, or Enter,
	// Space or the pad's A while it has the focus. It bubbles. Whoever consumes
	// it holds it, and later gets exactly one Release or Cancel. That of a hot key
	// does not bubble, and is held even if it is not consumed.
	Press
	// Within: a pointer is about to press the object or something that it holds.
	Within
	// Drag: a held pointer has moved. It bubbles, and an ancestor that consumes
	// it takes over the press. Those that compete for it are each a [Claimer].
	Drag
	Release
	// Cancel ends a press or a grab early. Its Input is the Escape or the pad's B, if
	// that has cancelled a drag.
	Cancel
	// Wheel bubbles.
	Wheel
	// FocusIn and FocusOut: the object has got or lost the focus.
	FocusIn
	FocusOut
	// Key: a key or a pad's button has gone down while the object has the focus,
	// or another mouse button on it. It bubbles, and if nobody consumes it, may
	// come again as a Press, a Navigate or a Back.
	Key
	// Navigate: an arrow, the direction pad or the left stick. It bubbles, and
	// then moves the focus.
	Navigate
	// Back: Escape or the pad's B. It bubbles.
	Back
	// Typed: text, or a composition, for an [Editor] that has the focus.
	Typed
	// Grabbed: any press, tilt or wheel, for the object that has called [Object.Grab].
	Grabbed
	// Reveal: Area should be scrolled into view. Every ancestor of the focus gets it.
	Reveal
	// Signal comes from [Object.Signal].
	Signal
	// AttentionIn and AttentionOut are for a hint: see [Object.SetHint].
	AttentionIn
	AttentionOut
	// Steer: the mouse or a stick has moved, for an object that has called [Object.SetSteerable].
	Steer
)

// Event is what an object's graph is told. Positions are in the coordinates of
// the object that is told.
type Event struct {
	Kind EventKind
	// Input is what the HUD was handed, if the event comes from that.
	Input input.Event
	// Pointer is set for the mouse and for fingers. Without it, Pos is the
	// middle of the object.
	Pointer bool
	Pos     mgl32.Vec2
	// Start is where the press began, for Drag and Release.
	Start mgl32.Vec2
	// Inside is set for a Release on the object, which makes it a click, but not
	// after a swipe of a finger within a [Claimer], nor after [Object.NoteHintShown].
	Inside bool
	// Direction is (±1, 0) or (0, ±1), y down, for Navigate. For a Steer without
	// Pointer it is the tilt of the stick.
	Direction mgl32.Vec2
	// Area is for Reveal. For a FocusIn by which keys or a pad enter a [FocusShaper]
	// it is the part that can be seen, where its cursor should go. For AttentionIn
	// it is what clips leave of the screen around the object, in the host's units.
	Area sprite.Rect
	// Name is for Signal.
	Name string
	// Dragged is set for Drag and Release once the pointer has gone too far for a
	// click. In a Drag for a [Claimer] that competes, it is set only if that has won.
	Dragged bool
}
