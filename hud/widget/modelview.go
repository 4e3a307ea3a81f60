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
// steering, in which left and right orbit, and up and down zoom. With a click
// callback, confirming and a press that drags nothing are clicks. Make a view
// inert to have it only show, as on a button. Where 3D cannot be drawn it shows why.
type ModelView struct {
	hud.Object
	// Scene is what is shown. Its camera is taken from Orbit. For a host that
	// sleeps, call Redraw after changing either.
	Scene model.Scene
	Orbit model.Orbit
	// OwnLights keeps the scene's lights. Otherwise a studio's follow the camera.
	OwnLights bool

	view    sprite.View3D
	player  *model.Player
	spin    float32
	last    mgl32.Vec2
	problem *hud.Text
	onPose  hud.Callbacks[*model.Pose]
}

// NewModelView returns an empty scene that is drawn by view, which must serve
// no other. With a nil view it shows nothing.
func NewModelView(view sprite.View3D) *ModelView {
	v := &ModelView{view: view, player: model.NewPlayer(nil), Orbit: model.Orbit{Yaw: 0.5, Pitch: 0.25, Distance: 5}}
	v.Init(v)
	v.problem = v.NewText("", hud.Small)
	v.problem.SetStyle(text.Style{Align: text.Center})
	v.SetSolid(true)
	v.SetFocusable(true)
	v.SetVolatile(true)
	v.SetPausesHidden(true)
	starts := legs{{"play", "playing"}, {"drag", "dragging"}, {"steer", "steering"}}
	animated := func(onEvent func(hud.Event) hud.Reply, spins bool) hud.State {
		return hud.State{OnEvent: onEvent, OnTick: func(state.Ticks) hud.Reply { return v.tick(spins) }}
	}
	behave(&v.Object,
		node{"playing", append(legs{{"rest", "still"}}, starts...), animated(v.whileFree, true)},
		node{"still", starts, hud.State{OnEvent: v.whileFree}},
		node{"dragging", legs{{"release", "playing"}}, animated(v.whileDragging, false)},
		node{"steering", legs{{"release", "playing"}}, animated(v.whileSteering, false)},
	)
	v.player.OnChange(v.wake)
	return v
}

// Player returns the view's own player, which is advanced with the HUD. It poses
// the first figure, if that is of its model.
func (v *ModelView) Player() *model.Player { return v.player }

func (v *ModelView) posed() bool {
	return len(v.Scene.Figures) > 0 && v.Scene.Figures[0].Model == v.player.Model()
}

// Show makes m the only figure, plays its first clip, and fits the view to that.
// A nil model shows nothing.
func (v *ModelView) Show(m *model.Model) {
	mustBeMade(v.Base(), "NewModelView")
	v.player.SetModel(m)
	v.Scene.Figures = nil
	if m != nil {
		v.Scene.Figures = []model.Figure{model.NewFigure(m)}
		if clips := m.Clips(); len(clips) > 0 {
			v.player.Play(clips[0], model.Playback{})
		}
	}
	v.Fit()
}

// Fit aims the orbit so that all figures are in view, and the first stays so
// throughout its clip. It skins that one on the CPU, so it is not for every frame.
func (v *ModelView) Fit() {
	var all space
	for i, f := range v.Scene.Figures {
		if i == 0 && v.posed() {
			all.addClip(v.player, f.Place)
		} else if f.Model != nil {
			all.add(cmp.Or(f.Pose, f.Model.Rest()).Bounds(), f.Place)
		}
	}
	v.Orbit.Fit(all.Box)
	v.Redraw()
}

// space is a box that grows to hold others.
type space struct {
	model.Box
	begun bool
}

func (s *space) add(box model.Box, place mgl32.Mat4) {
	ends := [2]mgl32.Vec3{box.Min, box.Max}
	for corner := range 8 {
		p := mgl32.TransformCoordinate(mgl32.Vec3{ends[corner&1][0], ends[corner>>1&1][1], ends[corner>>2][2]}, place)
		if !s.begun {
			*s = space{Box: model.Box{Min: p, Max: p}, begun: true}
		}
		for axis := range p {
			s.Min[axis] = min(s.Min[axis], p[axis])
			s.Max[axis] = max(s.Max[axis], p[axis])
		}
	}
}

// addClip adds a few poses of the clip that is playing.
func (s *space) addClip(player *model.Player, place mgl32.Mat4) {
	const poses = 8
	// A paused player shows the same pose at any offset.
	defer player.SetSpeed(player.Speed())
	player.SetSpeed(1)
	for i := 0; i == 0 || i < poses && player.Clip() != nil; i++ {
		s.add(player.PoseAt(player.Clip().Length()*state.Span(i)/poses).Bounds(), place)
	}
}

// OnPose adds a callback that sees the player's pose before each drawing. It may
// change the pose and the scene, as to put a sword in a hand, and nothing else.
func (v *ModelView) OnPose(callback func(pose *model.Pose)) {
	v.onPose.Add(&v.Object, callback)
}

// Claims is part of [hud.Claimer]: under a finger, a swipe up or down may scroll.
func (v *ModelView) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return fingerSideways(press, direction)
}

func (v *ModelView) moving() bool {
	return v.spin != 0 || v.player.NextWake() != state.Never
}

func (v *ModelView) wake() {
	v.Redraw()
	if v.moving() {
		v.Signal("play")
	}
}

// Describe adds the clip and the orbit.
func (v *ModelView) Describe(r *state.Report) {
	r.Add("clip", v.player.Clip().Name())
	r.Add("time", "%.1f of %.1f", float64(v.player.Time()), float64(v.player.Clip().Length()))
	r.Add("orbit", "yaw %.2f, pitch %.2f, distance %.2f", float64(v.Orbit.Yaw), float64(v.Orbit.Pitch), float64(v.Orbit.Distance))
}

// SetSpin turns the view by so many radians a second while the user leaves it alone.
func (v *ModelView) SetSpin(spin float32) {
	v.spin = spin
	v.wake()
}

// Hash adds the orbit, and the player's clip and time.
func (v *ModelView) Hash(h *state.Hash) {
	h.Float(v.Orbit.Yaw, v.Orbit.Pitch, v.Orbit.Distance)
	v.player.Hash(h)
}

func (v *ModelView) tick(spins bool) hud.Reply {
	v.player.Advance(1)
	v.Orbit.Turn(oneIf(spins)*v.spin*state.Ticks(1).Seconds(), 0)
	return when(spins && !v.moving(), "rest")
}

func (v *ModelView) whileFree(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Signal:
		return when(e.Name == "play", "play")
	case hud.Wheel:
		v.Orbit.Zoom(float32(math.Pow(zoomPerNotch, float64(e.Input.Wheel[1]))))
		return hud.Keep
	case hud.Press:
		v.last = e.Pos
		if e.Pointer || v.Clickable() {
			return "drag"
		}
		return "steer"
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
	if e.Kind == hud.Release && e.Inside && !e.Dragged {
		v.RunClickCallbacks()
	}
	return when(endsPress(e), "release")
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
	v.Scene.Camera = v.Orbit.Camera()
	if !v.OwnLights {
		v.Scene.LightFromCamera()
	}
	if v.posed() {
		pose := v.player.Pose()
		v.Scene.Figures[0].Pose = pose
		v.onPose.Call(pose)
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
