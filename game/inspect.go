package game

import (
	"reflect"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Inspect is part of state.Inspectable. It adds the stack of scenes, which are the run's parts.
func (r *Runner) Inspect(report *state.Report) {
	report.Kind = "Game"
	report.Name = r.config.Name
	report.Add("version", r.config.Version)
	report.Add("step", "%d ticks", float64(r.config.Step))
	if r.stack != nil {
		r.stack.Inspect(report)
	}
	for _, s := range r.scenes {
		report.Parts = append(report.Parts, s)
	}
}

// Inspect is part of state.Inspectable. A scene's parts are its world and its HUD.
func (s *Scene) Inspect(r *state.Report) {
	r.Kind = "Scene"
	r.Name = s.name
	r.Hidden = true
	if s.Runner == nil {
		return
	}
	for _, shown := range s.Runner.shownScenes() {
		r.Hidden = r.Hidden && shown != s
	}
	if s.OnInspect != nil {
		s.OnInspect(r)
	}
	r.Parts = append(r.Parts, s.World, s.HUD)
}

// Inspect is part of state.Inspectable. A world's parts are its actors.
func (w *World) Inspect(r *state.Report) {
	r.Kind = "World"
	r.Add("ticks", "%d", float64(w.now))
	r.Add("actors", "%d", float64(len(w.actors)))
	r.Add("camera", "%.1f, %.1f  ×%.2f", float64(w.Camera.Center[0]), float64(w.Camera.Center[1]), float64(w.Camera.Zoom))
	for _, a := range w.actors {
		r.Parts = append(r.Parts, a)
	}
}

// Inspect is part of state.Inspectable. A component that has more to tell is a state.Describer.
func (a *Actor) Inspect(r *state.Report) {
	r.Kind = "Actor"
	r.Name = a.Name
	r.Add("position", "%.1f, %.1f", float64(a.Pos[0]), float64(a.Pos[1]))
	r.Add("angle", "%.1f°", float64(mgl32.RadToDeg(a.Angle)))
	r.Add("scale", "%.2f × %.2f", float64(a.Scale[0]), float64(a.Scale[1]))
	r.Add("status", [...]string{Active: "active", Paused: "paused", Dead: "dead"}[a.status])
	for _, s := range a.slots {
		r.Add("component", reflect.TypeOf(s.component).String())
		if describer, ok := s.component.(state.Describer); ok {
			describer.Describe(r)
		}
	}
	toHost := a.drawnTransform()
	area := a.extent()
	for i, corner := range [...]mgl32.Vec2{area.Min, {area.Max[0], area.Min[1]}, area.Max, {area.Min[0], area.Max[1]}} {
		r.Outline[i] = toHost.Apply(corner)
	}
}

// drawnTransform leads to where the actor was last drawn, between two steps.
func (a *Actor) drawnTransform() sprite.Affine {
	if a.world == nil {
		return a.Affine()
	}
	view := &a.world.view
	if view.List == nil {
		return a.world.Camera.Transform().Mul(a.Affine())
	}
	at := view.Of(a)
	return view.Camera.Transform().Mul(at.Affine())
}

// extent is that of the actor's first sprite or else collider, in its own coordinates.
func (a *Actor) extent() sprite.Rect {
	if picture, ok := Find[interface{ picture() *sprite.Sprite }](a); ok {
		s := picture.picture()
		size := s.Texture.Size()
		area := sprite.Box(-s.Pivot[0]*size[0], -s.Pivot[1]*size[1], size[0], size[1])
		return sprite.Place(s.Pos, s.Angle, s.Scale).Bounds(area)
	}
	switch c, ok := Find[*Collider](a); {
	case !ok:
		return sprite.Box(-8, -8, 16, 16)
	case c.Radius > 0:
		return sprite.Centered(c.Offset, mgl32.Vec2{2 * c.Radius, 2 * c.Radius})
	default:
		return sprite.Centered(c.Offset, c.Size)
	}
}

func (s *Sprite) picture() *sprite.Sprite { return &s.Sprite }

func (s *Strip) picture() *sprite.Sprite { return &s.Sprite }

// Describe adds the machine's states, legs and last transitions.
func (m *Machine) Describe(r *state.Report) {
	if m.machine != nil {
		m.machine.Inspect(r)
	}
}

// Describe adds the velocity.
func (m *Mover) Describe(r *state.Report) {
	r.Add("velocity", "%.1f, %.1f", float64(m.Velocity[0]), float64(m.Velocity[1]))
}

// Describe adds the velocity, and what the body stands on.
func (b *Body) Describe(r *state.Report) {
	r.Add("velocity", "%.1f, %.1f", float64(b.Velocity[0]), float64(b.Velocity[1]))
	if b.OnGround() {
		r.Add("ground", "%.0f° from level", float64(mgl32.RadToDeg(sprite.Turn(sprite.AngleOf(b.Gravity.Mul(-1)), sprite.AngleOf(b.ground.Normal)))))
	}
}
