// Package seam joins the inspector and HUD files to a HUD without becoming part of the public API.
package seam

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Overlay is a tool that lies over a HUD without being part of it. It is in
// neither the HUD's hash nor its recording.
type Overlay interface {
	// Handle sees each event first. The HUD never learns of those that it consumes.
	Handle(e input.Event) (consumed bool)
	// Pace returns how many ticks the HUD gets of an advance by dt.
	Pace(dt state.Ticks) state.Ticks
	// Draw is called after the HUD has been drawn.
	Draw(list *sprite.List)
	IsOpen() bool
	// WantsPointer and Covers are asked only while it is open.
	WantsPointer() bool
	Covers(p mgl32.Vec2) bool
}

// Seal is embedded in a hud.HUD. Its one method can be called only from here.
type Seal struct {
	overlay Overlay
	journal *Journal // behind a pointer, so that a Seal stays comparable
	insider Insider
}

func (s *Seal) seal() *Seal { return s }

// Sealed is a *hud.HUD.
type Sealed interface{ seal() *Seal }

// SetOverlay lays a tool over a HUD.
func SetOverlay(h Sealed, overlay Overlay) { h.seal().overlay = overlay }

// OverlayOf returns the tool that lies over a HUD, or nil.
func OverlayOf(s *Seal) Overlay { return s.overlay }
