//go:build !js

package view3d

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/veandco/go-sdl2/sdl"
)

type vec3 = mgl32.Vec3

const side, middle = 96, side / 2

var (
	size             = image.Pt(side, side)
	white, backdrop  = color.NRGBA{255, 255, 255, 255}, color.NRGBA{0, 0, 80, 255}
	red, green, blue = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a host program. It fails, and does not skip, where SDL or OpenGL is missing.
type rig struct {
	testing.TB
	window   *sdl.Window
	context  sdl.GLContext
	host     *sdl.Renderer
	backend  sprite.Backend
	renderer *Renderer
	view     *View
}

func (r *rig) check(errs ...error) {
	r.Helper()
	for _, err := range errs {
		if err != nil {
			r.Fatal(err)
		}
	}
}

func newWindow(t testing.TB, driver string, flags uint32) *rig {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", driver)
	r := &rig{TB: t}
	r.check(sdl.Init(sdl.INIT_VIDEO))
	t.Cleanup(sdl.Quit)
	r.window = must(sdl.CreateWindow("", 0, 0, side, side, flags))
	return r
}

func onContext(t testing.TB) *rig {
	r := newWindow(t, testenv.VideoDriver(), sdl.WINDOW_OPENGL)
	for name, value := range map[sdl.GLattr]int{
		sdl.GL_CONTEXT_PROFILE_MASK: sdl.GL_CONTEXT_PROFILE_CORE, sdl.GL_CONTEXT_MAJOR_VERSION: 3, sdl.GL_CONTEXT_MINOR_VERSION: 3,
	} {
		r.check(sdl.GLSetAttribute(name, value))
	}
	r.context = must(r.window.GLCreateContext())
	r.backend = must(gldraw.New())
	return r.start(must(OnContext()))
}

func sdlHost(t testing.TB, driver, renderer string) *rig {
	t.Setenv("SDL_RENDER_DRIVER", renderer)
	t.Setenv("SDL_RENDER_BATCHING", "1")
	t.Setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
	r := newWindow(t, driver, 0)
	r.host = must(sdl.CreateRenderer(r.window, -1, 0))
	t.Cleanup(func() { _ = r.host.Destroy() })
	r.backend = must(sdldraw.New(r.host))
	return r
}

func (r *rig) start(renderer *Renderer) *rig {
	r.renderer, r.view = renderer, renderer.NewView()
	r.Cleanup(renderer.Close)
	return r
}

func onEveryHost(t *testing.T, test func(r *rig)) {
	t.Run("gl", func(t *testing.T) { test(onContext(t)) })
	for _, name := range testenv.Renderers() {
		t.Run(name, func(t *testing.T) {
			r := sdlHost(t, testenv.VideoDriver(), name)
			test(r.start(must(OnRenderer(r.host))))
		})
	}
}

func (r *rig) show(texture *sprite.Texture) *image.RGBA {
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	list.Clear(backdrop)
	list.Stretch(texture, sprite.Box(0, 0, side, side), sprite.Plain())
	r.check(r.backend.Draw(&list))
	return must(r.backend.Screenshot())
}

func (r *rig) shoot(scene *model.Scene) *image.RGBA { return r.show(must(r.view.Render(scene, size))) }

func (r *rig) wantPixel(what string, shot *image.RGBA, x, y int, want color.NRGBA) {
	r.Helper()
	if got := shot.RGBAAt(x, y); gap(got, color.RGBA(want)) > 3 {
		r.Errorf("%s: pixel (%d, %d) = %v, want %v", what, x, y, got, want)
	}
}

func gap(a, b color.RGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

func countPixels(match func(x, y int) bool) (count int) {
	for i := range side * side {
		if match(i%side, i/side) {
			count++
		}
	}
	return count
}

func differing(a, b *image.RGBA) int {
	return countPixels(func(x, y int) bool { return gap(a.RGBAAt(x, y), b.RGBAAt(x, y)) > 6 })
}

func matte(c color.NRGBA) *model.Material {
	m := model.NewMaterial(c)
	m.Specular = color.NRGBA{}
	return m
}

func unlit(c color.NRGBA) *model.Material {
	m := matte(c)
	m.Unlit = true
	return m
}

func textureOf(width int, pixels ...color.NRGBA) *model.Texture {
	img := image.NewNRGBA(image.Rect(0, 0, width, len(pixels)/width))
	for i, c := range pixels {
		img.SetNRGBA(i%width, i/width, c)
	}
	return &model.Texture{Image: img, Nearest: true}
}

func figureOf(g model.Geometry, m *model.Material) model.Figure {
	return model.NewFigure(model.Of(must(model.NewMesh(g)), m))
}

// card faces the camera of sceneOf, and at z = 0 covers the middle half of its picture.
func card(m *model.Material, z float32) model.Figure {
	f := figureOf(model.Plane(2, 2), m)
	f.Place = mgl32.Translate3D(0, 0, z).Mul4(mgl32.HomogRotate3DX(math.Pi / 2))
	return f
}

func sceneOf(figures ...model.Figure) *model.Scene {
	return &model.Scene{Camera: model.Camera{Eye: vec3{0, 0, 2}, FieldOfView: math.Pi / 2}, Figures: figures}
}

// worm is a lit, bumpy capsule with so many influences on each vertex, and a clip that bends all its joints.
func worm(joints, influences, segments int) *model.Model {
	g := model.Capsule(0.5, 2, segments)
	for i, p := range g.Positions {
		first := int((p[1] + 1) / 2.01 * float32(joints-influences+1))
		for n := range influences {
			g.Weights = append(g.Weights, model.Weight{Vertex: uint32(i), Joint: uint16(first + n), Amount: 1})
		}
	}
	look := model.NewMaterial(white)
	look.NormalMap = textureOf(2, color.NRGBA{200, 128, 230, 255}, color.NRGBA{128, 50, 230, 255})
	nodes, bend := make([]model.Node, joints+1), model.ClipSource{Name: "Bend"}
	nodes[joints].Parts = []model.Part{{Mesh: must(model.NewMesh(g)), Material: look}}
	for joint := range joints {
		nodes[joint].Rest = model.At(vec3{0, 0.5 / float32(joints), 0})
		if joint+1 < joints {
			nodes[joint].Children = []int{joint + 1}
		}
		nodes[joints].Joints = append(nodes[joints].Joints, model.Joint{Node: joint, InverseBind: mgl32.Translate3D(0, -0.5*float32(joint)/float32(joints), 0)})
		turn := model.Track{Node: joint, Property: model.Rotation}
		for key := range 31 {
			q := mgl32.QuatRotate(float32(key)/20/float32(joints), vec3{0.6, 0, 0.8})
			turn.Times, turn.Values = append(turn.Times, float32(key)/30), append(turn.Values, q.V.Vec4(q.W))
		}
		bend.Tracks = append(bend.Tracks, turn)
	}
	return must(model.New(model.Source{Nodes: nodes, Clips: []model.ClipSource{bend}}))
}

func wormScene(m *model.Model) *model.Scene {
	f := model.NewFigure(m)
	f.Pose = model.NewPose(m)
	f.Pose.Sample(m.Clip("Bend"), 250)
	scene := sceneOf(f)
	scene.LightFromCamera()
	return scene
}
