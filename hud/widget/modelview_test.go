package widget_test

import (
	"errors"
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// whiteView3D stands in for a renderer, and keeps what it was asked for.
type whiteView3D struct {
	atlas sprite.Atlas
	scene model.Scene
	size  image.Point
	err   error
}

func (v *whiteView3D) Render(scene *model.Scene, size image.Point) (*sprite.Texture, error) {
	v.scene, v.size = *scene, size
	pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, color.White)
	return v.atlas.Add(pixel, sprite.Nearest), v.err
}

// showSlidingCube shows a cube that goes from x = 0 to 16 in two seconds.
func showSlidingCube(t *testing.T, renderer sprite.View3D) (*hudtest.Driver, *widget.ModelView) {
	mesh, meshErr := model.NewMesh(model.Cube(mgl32.Vec3{1, 1, 1}))
	cube, err := model.New(model.Source{
		Nodes: []model.Node{{Parts: []model.Part{{Mesh: mesh}}}},
		Clips: []model.ClipSource{{Tracks: []model.Track{
			{Property: model.Position, Times: []float32{0, 2}, Values: []mgl32.Vec4{{}, {16}}},
		}}},
	})
	if err := errors.Join(meshErr, err); err != nil {
		t.Fatal(err)
	}
	d, view := hudtest.New(t), widget.NewModelView(renderer)
	view.SetSize(200, 100)
	view.Show(cube)
	d.HUD.Add(view, hud.Center)
	d.Advance(0)
	return d, view
}

func TestModelViewDrawsItsClipAtTheScreensResolution(t *testing.T) {
	renderer := new(whiteView3D)
	d, _ := showSlidingCube(t, renderer)
	d.HUD.SetScale(2)
	d.Advance(state.Second / 2)
	if middle := d.Screenshot().RGBAAt(400, 300); middle != (color.RGBA{255, 255, 255, 255}) || renderer.size != image.Pt(400, 200) {
		t.Errorf("a picture of %v shows as %v", renderer.size, middle)
	}
	if x := renderer.scene.Figures[0].Pose.Bounds().Center()[0]; x != 4 || len(renderer.scene.Lights) == 0 {
		t.Errorf("the cube is at x = %v, under %d lights", x, len(renderer.scene.Lights))
	}
}

func TestModelViewFramesAllOfAPausedClip(t *testing.T) {
	_, view := showSlidingCube(t, nil)
	view.Player().SetSpeed(0)
	view.Orbit = model.Orbit{}
	view.Fit()
	if o := view.Orbit; o.Target[0] < 6 || o.Distance < 16 || view.Player().Speed() != 0 || view.Player().Time() != 0 {
		t.Errorf("the orbit is %+v, and the player is at %v with the speed %v", o, view.Player().Time(), view.Player().Speed())
	}
}

func TestModelViewOrbitsAndZooms(t *testing.T) {
	for name, steer := range map[string]func(*hudtest.Driver, *widget.ModelView){
		"mouse": func(d *hudtest.Driver, view *widget.ModelView) {
			d.Drag(d.Middle(view), d.Point(view, 0.9, 0.5))
			d.Wheel(1)
		},
		"pad": func(d *hudtest.Driver, view *widget.ModelView) {
			view.Focus()
			d.Pad(input.PadA, input.PadRight, input.PadUp, input.PadB)
		},
	} {
		d, view := showSlidingCube(t, nil)
		before := view.Orbit
		steer(d, view)
		if o := view.Orbit; o.Yaw >= before.Yaw || o.Distance >= before.Distance || view.State() != "playing" {
			t.Errorf("%s: the orbit went from %+v to %+v, and the state is %s", name, before, o, view.State())
		}
	}
}

func TestModelViewSleepsUnlessSomethingMoves(t *testing.T) {
	d, view := showSlidingCube(t, nil)
	view.Show(nil)
	if d.Advance(1); d.HUD.NextWake() != state.Never {
		t.Error("an empty view stays awake")
	}
	before := view.Orbit.Yaw
	view.SetSpin(1)
	if d.Advance(state.Second); mgl32.Abs(view.Orbit.Yaw-before-1) > 1e-3 {
		t.Errorf("it spun by %v in a second", view.Orbit.Yaw-before)
	}
}

func TestModelViewRestsWithItsPlayerAndKeepsIt(t *testing.T) {
	d, view := showSlidingCube(t, nil)
	player, cube := view.Player(), view.Scene.Figures[0].Model
	for range 2 {
		player.Play(cube.Clips()[0], model.Playback{Once: true})
		if d.Advance(3 * state.Second); !player.Done() || d.HUD.NextWake() != state.Never {
			t.Errorf("the player is at %v, and the view is %s", player.Time(), view.State())
		}
	}
	player.Lock = model.AxisX
	if view.Show(cube); view.Player() != player || player.Lock != model.AxisX {
		t.Error("showing a model lost the player")
	}
}

func TestModelViewFitsAllFiguresAndBoundsItsZoom(t *testing.T) {
	d, view := showSlidingCube(t, nil)
	high := model.NewFigure(view.Scene.Figures[0].Model)
	high.Place = mgl32.Translate3D(0, 40, 0)
	view.Scene.Figures = append(view.Scene.Figures, high)
	view.Fit()
	fitted := view.Orbit
	d.Move(d.Middle(view))
	for notches, want := range map[float32]float32{100: fitted.Distance / 8, -300: fitted.Distance * 8} {
		if d.Wheel(notches); view.Orbit.Distance != want || fitted.Target[1] != 20 {
			t.Errorf("fitted as %+v, %v notches give %v", fitted, notches, view.Orbit.Distance)
		}
	}
}

func TestModelViewTellsAClickFromADrag(t *testing.T) {
	d, view := showSlidingCube(t, nil)
	clicks := 0
	view.OnClick(func() { clicks++ })
	d.ClickAt(d.Middle(view))
	d.Drag(d.Middle(view), d.Middle(view).Add(mgl32.Vec2{30, 0}))
	view.Focus()
	if d.Key(input.KeyEnter); clicks != 2 || view.State() != "playing" {
		t.Errorf("%d clicks, and it is %s", clicks, view.State())
	}
}

func TestAPropKeepsUpWithItsBone(t *testing.T) {
	renderer := new(whiteView3D)
	d, view := showSlidingCube(t, renderer)
	view.Scene.Figures = append(view.Scene.Figures, view.Scene.Figures[0])
	view.OnPose(func(pose *model.Pose) { view.Scene.Figures[1].Place = pose.World(0) })
	d.Advance(state.Second / 2)
	if d.Screenshot(); renderer.scene.Figures[1].Place[12] != 4 {
		t.Error("the prop is at", renderer.scene.Figures[1].Place.Col(3))
	}
}

func TestModelViewSaysWhyItCannotDraw(t *testing.T) {
	d, _ := showSlidingCube(t, &whiteView3D{err: errors.New("no OpenGL")})
	if d.Screenshot(); !d.Shows("no OpenGL") {
		t.Errorf("the texts are %q", d.Texts())
	}
}

func TestModelViewLeavesOtherFiguresTheirPoses(t *testing.T) {
	_, other := showSlidingCube(t, nil)
	figure, renderer := other.Scene.Figures[0], new(whiteView3D)
	figure.Place, figure.Pose = mgl32.Scale3D(50, 50, 50), model.NewPose(figure.Model)
	d, view := hudtest.New(t), widget.NewModelView(renderer)
	view.Scene.Figures = append(view.Scene.Figures, figure)
	view.Fit()
	d.HUD.Add(view, hud.Center)
	if d.Screenshot(); renderer.scene.Figures[0] != figure || view.Orbit.Distance < 50 {
		t.Errorf("the figure is %+v, seen from %v", renderer.scene.Figures[0], view.Orbit.Distance)
	}
}

func TestModelViewWakesOnTheTickThatItsPlayerChanges(t *testing.T) {
	for _, cut := range []state.Ticks{300, 5, 1} {
		d, view := showSlidingCube(t, nil)
		view.Player().SetSpeed(0)
		timer := hud.NewObject()
		timer.SetGraph(state.NewGraph(timer))
		timer.Graph().Add("wait", state.Wait[*hud.Object](12)).Link(state.Done, timer.Graph().Add("over", &state.Func[*hud.Object]{
			OnEnter: func(*hud.Object) { view.Player().SetSpeed(1) },
		}))
		d.HUD.Add(timer, hud.Center)
		for range 300 / cut {
			d.Advance(cut)
		}
		if view.Player().Time() != 288 {
			t.Errorf("cuts of %d: the clip is at %v", cut, view.Player().Time())
		}
	}
}

func TestASleepingHostSeesWhatThePlayerIsGiven(t *testing.T) {
	d, view := showSlidingCube(t, new(whiteView3D))
	player := view.Player()
	player.Play(player.Clip(), model.Playback{Once: true})
	if err := d.HUD.CatchUp(10 * state.Second); err != nil || player.Done() {
		t.Error("the clip is over unseen:", err)
	}
	player.SetSpeed(0)
	d.Advance(5)
	d.Screenshot()
	if player.Seek(100); !d.HUD.NeedsRedraw() {
		t.Error("seeking asks for no redraw")
	}
}
