package game

import (
	"image/color"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Lighting darkens all that is drawn below its order to an ambient colour, but where its lights
// are. It covers the view wherever its actor is.
type Lighting struct {
	sprite.Lights
	removed bool
}

// NewLighting returns a layer of lights at a draw order.
func NewLighting(order int, ambient color.NRGBA) *Lighting {
	return &Lighting{Lights: sprite.Lights{Order: order, Ambient: ambient}}
}

// Attach turns the layer on again after [Lighting.Detach].
func (l *Lighting) Attach(*Actor) { l.removed = false }

// Detach turns the layer off, even if some of its lights are still on actors.
func (l *Lighting) Detach(*Actor) { l.removed = true }

// Update does nothing.
func (*Lighting) Update(*Actor, state.Ticks) {}

// Draw is part of [Drawer].
func (l *Lighting) Draw(_ *Actor, view *View) { l.Lights.Draw(view.List) }

// Light shines from its actor. Its position, angle and radius are relative to the actor's.
type Light struct {
	sprite.Light
	// Lighting is the layer that it shines on. With nil it does not shine.
	Lighting *Lighting
}

// NewLight returns a round light for an actor to carry.
func (l *Lighting) NewLight(radius float32, c color.NRGBA) *Light {
	return &Light{sprite.Light{Radius: radius, Color: c}, l}
}

// Update does nothing.
func (*Light) Update(*Actor, state.Ticks) {}

// Draw is part of [Drawer].
func (l *Light) Draw(a *Actor, view *View) {
	if l.Lighting == nil || l.Lighting.removed {
		return
	}
	at := view.Of(a)
	view.List.Push(sprite.Place(at.Pos, at.Angle, at.Scale))
	l.Lighting.Add(view.List, l.Light)
	view.List.Pop()
}
