package game

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/prefetch"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Draw adds the world to list as it was a fraction, from 0 to 1, of the way
// through the last step, once for each camera.
func (w *World) Draw(list *sprite.List, fraction float32) { w.draw(list, fraction, color.NRGBA{}) }

// draw puts backdrop behind each added camera, which may lie over another.
func (w *World) draw(list *sprite.List, fraction float32, backdrop color.NRGBA) {
	first := w.cameras.first.at(&w.Camera, fraction)
	w.drawThrough(list, first, fraction)
	for _, added := range w.cameras.added {
		list.Break()
		if backdrop.A > 0 {
			list.Fill(added.camera.Area(), sprite.Tint(backdrop))
			list.Break()
		}
		w.drawThrough(list, added.track.at(&added.camera, fraction), fraction)
	}
	w.view.Camera = first // for the inspector
}

func (w *World) drawThrough(list *sprite.List, camera sprite.Camera, fraction float32) {
	w.view = View{List: list, Camera: camera, fraction: fraction}
	list.PushCamera(&w.view.Camera)
	const fetchRun = 4
	entries := w.drawers.entries
	for i := range entries {
		if first := i + 2*lookAhead; i%fetchRun == 0 && first+fetchRun <= len(entries) {
			run := entries[first : first+fetchRun]
			prefetch.Objects(run, &run[0].actor, prefetch.Line)
			prefetch.Values(run, &run[0].drawer, prefetch.Line)
		}
		if e := &entries[i]; e.drawer != nil && e.actor.status != Dead {
			e.drawer.Draw(e.actor, &w.view)
		}
	}
	list.Pop()
}

// View is a moment between two steps, for drawing.
type View struct {
	// List takes the world's units.
	List *sprite.List
	// Camera is the one that is being drawn through, at this moment.
	Camera sprite.Camera

	fraction float32
}

// Of returns where an actor is at this moment. Under a camera that is Whole, that is on a whole unit.
func (v *View) Of(a *Actor) Transform {
	x, y, angle, scaleX, scaleY := a.at(v.fraction)
	if v.Camera.Whole {
		x, y = nearestUnit(x), nearestUnit(y)
	}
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
	if v.Camera.Whole {
		x, y = nearestUnit(x), nearestUnit(y)
	}
	if s.Pos[0] != 0 || s.Pos[1] != 0 || s.Angle != 0 {
		v.List.Push(sprite.Place(mgl32.Vec2{x, y}, angle, mgl32.Vec2{scaleX, scaleY}))
		v.List.Add(s)
		v.List.Pop()
		return
	}
	// The usual case needs no matrix, and keeps to the list's cheap path.
	v.List.AddAt(s, x, y, angle, s.Scale[0]*scaleX, s.Scale[1]*scaleY)
}
