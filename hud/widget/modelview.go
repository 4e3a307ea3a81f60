package widget

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const (
	radiansPerUnit = 0.01
	radiansPerKey  = 0.15
	zoomPerNotch   = 1.12
	largestView    = 4096 // pixels
)

// ModelView shows a 3D scene, at the resolution at which it is drawn. Dragging
// orbits and the wheel zooms; with keys or a pad, confirming starts and ends
// steering, in which left and right orbit, and up and down zoom. Where 3D
// cannot be drawn it shows why.
type ModelView struct {
	hud.Object
	// Scene is what is shown. Its camera is taken from Orbit.
	Scene model.Scene
	Orbit model.Orbit
	// OwnLights keeps the scene's lights. Otherwise a studio's follow the camera.
	OwnLights bool
	// Player, unless it is nil, is advanced with the HUD and poses the first figure.
	Player *model.Player

	view    sprite.View3D
	spin    float32
	last    mgl32.Vec2
	problem *hud.Text
}

// NewModelView returns an empty scene that is drawn by view. With a nil view it shows nothing.
func NewModelView(view sprite.View3D) *ModelView {
	v := &ModelView{view: view, Orbit: model.Orbit{Yaw: 0.5, Pitch: 0.25, Distance: 5}}
	v.Init(v)
	v.problem = v.NewText("", hud.Small)
	v.problem.SetStyle(text.Style{Align: text.Center})
	v.SetSolid(true)
	v.SetFocusable(true)
	v.SetVolatile(true)
	starts := legs{{"drag", "dragging"}, {"steer", "steering"}}
	animated := func(onEvent func(hud.Event) hud.Reply, spins bool) hud.State {
		return hud.State{OnEvent: onEvent, OnTick: func(state.Ticks) hud.Reply { return v.tick(spins) }}
	}
	behave(&v.Object,
		node{"playing", append(legs{{"rest", "still"}}, starts...), animated(v.whileFree, true)},
		node{"still", append(legs{{"play", "playing"}}, starts...), hud.State{OnEvent: func(e hud.Event) hud.Reply {
			return cmp.Or(onSignal("play")(e), v.whileFree(e))
		}}},
		node{"dragging", legs{{"release", "playing"}}, animated(v.whileDragging, false)},
		node{"steering", legs{{"release", "playing"}}, animated(v.whileSteering, false)},
	)
	return v
}

// Show makes m the only figure, frames it, and plays its first clip. A nil model shows nothing.
func (v *ModelView) Show(m *model.Model) {
	if v.Scene.Figures, v.Player = nil, nil; m != nil {
		v.Scene.Figures, v.Player = []model.Figure{model.NewFigure(m)}, model.NewPlayer(m)
		if clips := m.Clips(); len(clips) > 0 {
			v.Player.Start(clips[0], model.Playback{})
		}
	}
	v.Frame()
}

// Frame aims the orbit so that the player's model stays in view throughout its clip.
func (v *ModelView) Frame() {
	if v.Player != nil {
		v.Orbit.Frame(reach(v.Player))
	}
	v.Refresh()
}

// reach returns the box around a few poses of the clip that is playing.
func reach(player *model.Player) model.Box {
	const poses = 8
	box, clip := player.Pose().Bounds(), player.Clip()
	if clip == nil {
		return box
	}
	// A paused player shows the same pose at any offset.
	defer player.SetSpeed(player.Speed())
	player.SetSpeed(1)
	for i := 1; i < poses; i++ {
		posed := player.PoseAt(clip.Length() * state.Span(i) / poses).Bounds()
		for axis := range box.Min {
			box.Min[axis], box.Max[axis] = min(box.Min[axis], posed.Min[axis]), max(box.Max[axis], posed.Max[axis])
		}
	}
	return box
}

// Refresh says that the scene or the player has been changed from outside. The
// view sleeps while it has no clip and no spin.
func (v *ModelView) Refresh() {
	v.Redraw()
	v.Signal("play")
}

// SetSpin turns the view by so many radians a second while the user leaves it alone.
func (v *ModelView) SetSpin(spin float32) {
	v.spin = spin
	v.Refresh()
}

// Hash adds the orbit, and the player's clip and time.
func (v *ModelView) Hash(h *state.Hash) {
	h.Float(v.Orbit.Yaw, v.Orbit.Pitch, v.Orbit.Distance)
	if v.Player != nil {
		v.Player.Hash(h)
	}
}

func (v *ModelView) tick(spins bool) hud.Reply {
	if v.Player != nil {
		v.Player.Advance(1)
	}
	v.Orbit.Turn(oneIf(spins)*v.spin*state.Ticks(1).Seconds(), 0)
	return when(spins && v.spin == 0 && (v.Player == nil || v.Player.Clip() == nil), "rest")
}

func (v *ModelView) whileFree(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Wheel:
		v.Orbit.Zoom(float32(math.Pow(zoomPerNotch, float64(e.Input.Wheel[1]))))
		return hud.Keep
	case hud.Press:
		v.last = e.Pos
		return cmp.Or(when(e.Pointer, "drag"), "steer")
	}
	return hud.Pass
}

func (v *ModelView) whileDragging(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		moved := e.Pos.Sub(v.last).Mul(radiansPerUnit)
		v.last = e.Pos
		v.Orbit.Turn(-moved[0], moved[1])
		return hud.Keep
	}
	return when(e.Kind == hud.Release || e.Kind == hud.Cancel, "release")
}

func (v *ModelView) whileSteering(e hud.Event) hud.Reply {
	if e.Kind == hud.Navigate {
		v.Orbit.Turn(-e.Direction[0]*radiansPerKey, 0)
		v.Orbit.Zoom(float32(math.Pow(zoomPerNotch, -float64(e.Direction[1]))))
		return hud.Keep
	}
	return when(e.Kind == hud.Press || e.Kind == hud.Back || e.Kind == hud.FocusOut, "release")
}

// MeasureContent is part of [hud.Measurer].
func (v *ModelView) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{7, 6}.Mul(v.Theme().ControlHeight)
}

// Draw is part of [hud.Drawer].
func (v *ModelView) Draw(p *hud.Painter) {
	if v.view == nil {
		return
	}
	if v.Scene.Camera = v.Orbit.Camera(); !v.OwnLights {
		v.Scene.LightFromCamera()
	}
	if v.Player != nil && len(v.Scene.Figures) > 0 {
		v.Scene.Figures[0].Pose = v.Player.Pose()
	}
	// Steps of an eighth keep a view that grows from getting a new texture in every frame.
	scale, _ := p.Transform().Scale()
	area := v.Content()
	size := area.Size().Mul(float32(math.Ceil(8*float64(scale)-0.01)) / 8)
	size = size.Mul(min(largestView/max(size[0], size[1]), 1))
	texture, err := v.view.Render(&v.Scene, image.Pt(int(clamp(size[0]+0.5, 0, largestView)), int(clamp(size[1]+0.5, 0, largestView))))
	if err == nil {
		p.Stretch(texture, area, sprite.Plain())
		return
	}
	v.problem.Set(err.Error())
	block := v.problem.Block(area.Size()[0])
	block.Draw(p.List, hud.Center.Place(block.Size(), area).Min, sprite.Tint(p.Theme.Muted))
}
