package game

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/prefetch"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Draw adds the world to list as it was a fraction, from 0 to 1, of the way
// through the last step.
func (w *World) Draw(list *sprite.List, fraction float32) {
	w.view = View{List: list, Camera: w.cameraAt(fraction), fraction: fraction}
	list.Push(w.view.Camera.Transform())
	for i := range w.drawers {
		if i+lookAhead < len(w.drawers) {
			prefetch.Object(w.drawers[i+lookAhead].actor, prefetch.Line)
			prefetch.Value(&w.drawers[i+lookAhead].drawer, prefetch.Line)
		}
		if e := &w.drawers[i]; e.drawer != nil && e.actor.status != Dead {
			e.drawer.Draw(e.actor, &w.view)
		}
	}
	list.Pop()
}

func (w *World) cameraAt(fraction float32) sprite.Camera {
	if w.cut {
		return w.Camera
	}
	return w.Camera.Since(&w.cameraBefore, fraction)
}

// View is a moment between two steps, for drawing.
type View struct {
	// List takes the world's units.
	List *sprite.List
	// Camera is the world's at this moment.
	Camera sprite.Camera

	fraction float32
}

// Of returns where an actor is at this moment.
func (v *View) Of(a *Actor) Transform {
	x, y, angle, scaleX, scaleY := a.at(v.fraction)
	return Transform{mgl32.Vec2{x, y}, angle, mgl32.Vec2{scaleX, scaleY}}
}

// Ago returns by how much this moment lies before the end of an actor's last update.
func (v *View) Ago(a *Actor) state.Span {
	if !a.updated {
		return 0
	}
	return state.Span(1-v.fraction) * state.Span(a.world.lastStep)
}

// Add draws a sprite whose position, angle and scale are relative to an actor's.
func (v *View) Add(a *Actor, s *sprite.Sprite) {
	if s == nil || v.List == nil {
		return
	}
	x, y, angle, scaleX, scaleY := a.at(v.fraction)
	if s.Pos[0] != 0 || s.Pos[1] != 0 || s.Angle != 0 {
		v.List.Push(sprite.Place(mgl32.Vec2{x, y}, angle, mgl32.Vec2{scaleX, scaleY}))
		v.List.Add(s)
		v.List.Pop()
		return
	}
	// The usual case needs no matrix, and keeps to the list's cheap path.
	v.List.AddAt(s, x, y, angle, s.Scale[0]*scaleX, s.Scale[1]*scaleY)
}
