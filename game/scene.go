package game

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Setup fills a new scene.
type Setup func(s *Scene) error

// Scene is one screen of a game: a world with a HUD over it. Scenes are the
// states of the runner's stack, so only the top one runs. Its functions may be nil.
type Scene struct {
	Runner *Runner
	World  *World
	HUD    *hud.HUD
	// Overlay lets the scene below show through, as under a pause menu.
	Overlay bool

	// OnEvent gets the events that the HUD has left.
	OnEvent func(e input.Event)
	// OnUpdate is called in each step, after the world's.
	OnUpdate func(dt state.Ticks)
	// OnSleep and OnWake are called when another scene covers and uncovers it.
	OnSleep, OnWake func()
	OnExit          func()
	// OnQuit is called in place of quitting, within a step, when the user closes the
	// window or presses Ctrl+C. It may call [Runner.Quit], or ask first.
	OnQuit func()
	// OnHash adds what the scene keeps outside its world and its HUD.
	OnHash func(h *state.Hash)
	// OnInspect adds what an inspector is to show of the scene. It must change nothing else.
	OnInspect func(r *state.Report)
	// Bot plays the scene when the run is on autoplay, by sending ordinary
	// events before each step. It must change nothing, and must not use the world's random source.
	Bot func(send func(input.Event))

	name      string
	steppedTo state.Ticks // the runner's tick after the scene's last step
	notes     *sceneNotes
}

// fraction is 1 for a scene that is not running, which would otherwise tremble.
func (s *Scene) fraction() float32 {
	if s.Runner == nil || s.steppedTo != s.Runner.tick {
		return 1
	}
	return s.Runner.fraction
}

// Project returns where a point of the world is drawn, in the units of the HUD's host.
func (s *Scene) Project(p mgl32.Vec2) mgl32.Vec2 { return s.ProjectIn(nil, p) }

// ProjectIn is [Scene.Project] for one of the world's cameras. Nil means [World.Camera].
func (s *Scene) ProjectIn(camera *sprite.Camera, p mgl32.Vec2) mgl32.Vec2 {
	view := s.view(camera)
	return view.Camera.ToScreen(p)
}

// Locate returns where an actor is drawn, in the units of the HUD's host: for a
// widget.Marker. A nil actor is nowhere, which is NaN.
func (s *Scene) Locate(a *Actor) mgl32.Vec2 { return s.LocateIn(nil, a) }

// LocateIn is [Scene.Locate] for one of the world's cameras. Nil means [World.Camera].
func (s *Scene) LocateIn(camera *sprite.Camera, a *Actor) mgl32.Vec2 {
	if a == nil {
		return mgl32.Vec2{mgl32.NaN, mgl32.NaN}
	}
	view := s.view(camera)
	return view.Camera.ToScreen(view.Of(a).Pos)
}

// view returns the moment that is being drawn, with no list.
func (s *Scene) view(camera *sprite.Camera) View {
	view := View{Camera: sprite.NewCamera(mgl32.Vec2{}), fraction: s.fraction()}
	if s.World != nil {
		camera = cmp.Or(camera, &s.World.Camera)
		view.Camera = s.World.trackOf(camera).at(camera, view.fraction)
	}
	return view
}

func (s *Scene) drawWorld(list *sprite.List) {
	config := &s.Runner.config
	var backdrop color.NRGBA
	if !s.Overlay {
		backdrop = config.Backdrop
	}
	list.Push(sprite.Identity())
	if config.PixelArt {
		list.Filter(sprite.Nearest)
	}
	s.World.draw(list, s.fraction(), backdrop)
	list.Pop()
}

// suspendHUD makes the HUD let go of its presses and of the pointer.
func (s *Scene) suspendHUD() {
	s.HUD.Handle(input.Event{Kind: input.FocusLost})
	s.HUD.Handle(input.Event{Kind: input.MouseLeave})
}

// resumeHUD tells the HUD what it has missed.
func (s *Scene) resumeHUD() {
	s.HUD.Handle(s.Runner.lastFocus)
	s.HUD.Handle(s.Runner.lastMouse)
}

// offerHUD reports whether the HUD has consumed an event. A locked pointer is over
// nothing, and only ends the press that the HUD had before.
func (s *Scene) offerHUD(e input.Event) (consumed bool) {
	fromMouse := e.Points() && e.Kind < input.TouchPress
	if !fromMouse || !s.Runner.Window.LockPointer {
		return s.HUD.Handle(e)
	}
	consumed = e.Kind == input.MouseRelease && s.HUD.Handle(e)
	s.HUD.Handle(input.Event{Kind: input.MouseLeave})
	return consumed
}

// sceneState keeps the methods of a state out of Scene's API.
type sceneState struct {
	state.Base[*Runner]
	name  string
	setup Setup
	scene *Scene
}

func (st *sceneState) Enter(r *Runner) {
	notes := &sceneNotes{runner: r, running: true, since: r.spent()}
	st.scene = &Scene{
		Runner: r, World: r.newWorld(), name: st.name, steppedTo: -1, notes: notes,
		HUD: hud.New(hud.Options{
			Theme: r.theme, Setter: &r.setter, Copy: r.options.Copy, Keycap: r.options.Keycap, Clock: r.Now, Taped: r.Taped(),
			Note: notes.writer(),
		}),
	}
	st.scene.World.clock = r.Now
	if r.config.PixelArt {
		st.scene.World.Camera.Whole = true
		st.scene.HUD.Root().SetFilter(sprite.Nearest)
	}
	st.scene.HUD.SetSize(r.Size())
	st.scene.HUD.SetPlayers(&r.Players, &r.Actions)
	st.scene.HUD.SetDensity(r.density.applied)
	r.scenes = append(r.scenes, st.scene)
	r.followNarration()
	if st.setup != nil {
		if err := st.setup(st.scene); err != nil {
			r.fail(fmt.Errorf("state %q: %w", st.name, err))
		}
	}
	st.scene.resumeHUD()
}

func (st *sceneState) Update(r *Runner, dt state.Ticks) state.Result {
	s := st.scene
	switch {
	case r.err != nil: // the scene may be half made
		return state.Stay()
	case dt == 0:
		return state.Fail(s.HUD.Advance(0))
	}
	s.steppedTo = r.tick + dt
	r.notes.steppedTo = s.steppedTo
	err := s.HUD.Advance(dt)
	s.notes.advanced(s.steppedTo)
	err = cmp.Or(err, s.World.Step(dt))
	if s.OnUpdate != nil {
		s.OnUpdate(dt)
	}
	return state.Fail(err)
}

func (st *sceneState) Handle(r *Runner, e input.Event) (state.Result, bool) {
	consumed := st.scene.offerHUD(e)
	// A press may have gone to the game under another scene, so it sees all releases.
	if !consumed || e.Kind == input.KeyRelease || e.Kind == input.MouseRelease || e.Kind == input.PadRelease {
		r.Actions.Handle(e)
		r.Players.Handle(e)
	}
	if !consumed && st.scene.OnEvent != nil {
		st.scene.OnEvent(e)
	}
	return state.Stay(), consumed
}

func (st *sceneState) Exit(r *Runner) {
	call(st.scene.OnExit)
	st.scene.World.Clear()
	for _, o := range st.scene.HUD.Root().Children() {
		o.Remove() // which stops its graphs
	}
	st.scene.notes.end()
	r.scenes[len(r.scenes)-1] = nil
	r.scenes = r.scenes[:len(r.scenes)-1]
}

func (st *sceneState) Sleep(*Runner) {
	st.scene.suspendHUD()
	call(st.scene.OnSleep)
	st.scene.notes.setRunning(false)
}

func (st *sceneState) Wake(r *Runner) {
	st.scene.notes.setRunning(true)
	r.followNarration()
	st.scene.resumeHUD()
	call(st.scene.OnWake)
}

func (st *sceneState) Hash(h *state.Hash) {
	st.scene.World.Hash(h)
	st.scene.HUD.Hash(h)
	if st.scene.OnHash != nil {
		st.scene.OnHash(h)
	}
}

func call(callback func()) {
	if callback != nil {
		callback()
	}
}
