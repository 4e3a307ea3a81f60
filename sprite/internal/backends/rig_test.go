//go:build !js

package backends

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/veandco/go-sdl2/sdl"
)

var (
	size      = image.Pt(320, 240)
	renderers = testenv.Renderers()
	black     = color.NRGBA{A: 255}
	red       = color.NRGBA{R: 255, A: 255}
	green     = color.NRGBA{G: 255, A: 255}
)

type rig struct {
	*testing.T
	window   *sdl.Window
	context  sdl.GLContext
	renderer *sdl.Renderer
	backend  sprite.Backend
}

func (r *rig) check(errs ...error) {
	r.Helper()
	for _, err := range errs {
		if err != nil {
			r.Fatal(err)
		}
	}
}

// openWindow fails, and does not skip, where SDL or OpenGL is missing.
func openWindow(t *testing.T, flags uint32) *rig {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", testenv.VideoDriver())
	r := &rig{T: t}
	r.check(sdl.Init(sdl.INIT_VIDEO))
	t.Cleanup(sdl.Quit)
	var err error
	r.window, err = sdl.CreateWindow(t.Name(), 0, 0, int32(size.X), int32(size.Y), flags)
	r.check(err)
	return r
}

func (r *rig) newContext() {
	r.check(sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_CORE))
	var err error
	r.context, err = r.window.GLCreateContext()
	r.check(err)
}

// open takes "gl" or the name of a renderer.
func open(t *testing.T, name string) *rig {
	var r *rig
	var err error
	if name == "gl" {
		r = openWindow(t, sdl.WINDOW_OPENGL)
		r.newContext()
		r.backend, err = gldraw.New()
	} else {
		t.Setenv("SDL_RENDER_DRIVER", name)
		t.Setenv("SDL_RENDER_BATCHING", "1")
		r = openWindow(t, 0)
		r.renderer, err = sdl.CreateRenderer(r.window, -1, 0)
		r.check(err)
		t.Cleanup(func() { _ = r.renderer.Destroy() })
		if info, err := r.renderer.GetInfo(); err != nil || info.Name != name {
			t.Fatalf("got renderer %q: %v", info.Name, err)
		}
		r.backend, err = sdldraw.New(r.renderer)
	}
	r.check(err)
	t.Cleanup(r.backend.Close)
	return r
}

func onEvery(t *testing.T, test func(r *rig)) {
	for _, name := range append([]string{"gl"}, renderers...) {
		t.Run(name, func(t *testing.T) { test(open(t, name)) })
	}
}

func (r *rig) draw(list *sprite.List) *image.RGBA {
	r.Helper()
	r.check(r.backend.Draw(list))
	shot, err := r.backend.Screenshot()
	r.check(err)
	return shot
}

func reference(t *testing.T, list *sprite.List) *image.RGBA {
	return (&rig{T: t, backend: new(softdraw.Backend)}).draw(list)
}

// differing counts the pixels in which some colour differs by more than tolerance.
func differing(a, b *image.RGBA, tolerance int) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		for c := i; c < i+3; c++ {
			if d := int(a.Pix[c]) - int(b.Pix[c]); max(d, -d) > tolerance {
				count++
				break
			}
		}
	}
	return count
}

func newList() *sprite.List {
	list := new(sprite.List)
	list.Reset(sprite.Screen{Pixels: size})
	list.Clear(black)
	return list
}

func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return img
}

// scene has one of everything that a list can hold.
type scene struct {
	large, disc, checker *sprite.Texture
	canvas               *sprite.Canvas
	label                *text.Block
}

func newScene(t *testing.T) *scene {
	var atlas sprite.Atlas
	s := &scene{
		large: atlas.Add(paint(2048, 600, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x / 8), uint8(y / 3), 90, 255} }), sprite.Linear),
		disc: atlas.Add(paint(32, 24, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(8 * x), 255, uint8(10 * y), uint8(max(255-16*math.Hypot(float64(x-16), float64(y-12)), 0))}
		}), sprite.Linear),
		checker: atlas.Add(paint(4, 4, func(x, y int) color.NRGBA { return []color.NRGBA{red, green}[(x+y)%2] }), sprite.Nearest),
		label:   (&text.Setter{Atlas: &atlas}).NewBlock("Score 1234", text.Style{Size: 22}),
	}
	s.label.Effects = text.Effects{Outline: 1.5, OutlineColor: black}
	var err error
	if s.canvas, err = sprite.NewCanvas(50, 40, sprite.Linear); err != nil {
		t.Fatal(err)
	}
	list := s.canvas.Begin()
	list.Fill(sprite.Box(0, 0, 50, 10), sprite.Tint(color.NRGBA{R: 255, A: 120}))
	list.Stretch(s.disc, sprite.Box(0, 0, 50, 40), sprite.Plain())
	return s
}

func (s *scene) fill(list *sprite.List) {
	list.Reset(sprite.Screen{Pixels: size, Logical: mgl32.Vec2{300, 240}})
	list.Clear(color.NRGBA{B: 40, A: 255})
	// SDL's own software renderer crashes on this one.
	backdrop := sprite.New(s.large)
	backdrop.Pos, backdrop.Angle, backdrop.Order = mgl32.Vec2{150, 420}, 0.17, 1
	list.Add(&backdrop)
	for i := range 60 {
		one := sprite.New([]*sprite.Texture{s.disc, s.disc, s.canvas.Texture(), s.checker}[i%4])
		one.Pos, one.Angle = mgl32.Vec2{float32(i%10)*31.3 + 5.1, float32(i/10)*40.7 + 12.2}, float32(i/3)*0.7
		one.Scale, one.FlipX, one.Order = mgl32.Vec2{1 + float32(i%5)/3, 1.3}, i%7 == 0, 2+i%3
		one.Tint, one.Blend = color.NRGBA{255, uint8(255 - 3*i), 200, uint8(255 - 2*i)}, sprite.Blend(i%5/4)
		one.Pivot[0] = []float32{0.5, 0.1}[i%9/8]
		list.Add(&one)
	}
	s.label.Draw(list, mgl32.Vec2{10.3, 8.6}, sprite.Plain())
	list.Push(sprite.Place(mgl32.Vec2{150, 120}, 0.5, mgl32.Vec2{1.4, 0.9}))
	list.ClipConvex(mgl32.Vec2{-60, -40}, mgl32.Vec2{70, -10}, mgl32.Vec2{0, 50})
	list.Triangles(nil, []sprite.Vertex{{Pos: mgl32.Vec2{-80, 0}, Color: red}, {Pos: mgl32.Vec2{50, -50}, Color: green}, {Pos: mgl32.Vec2{50, 50}}}, nil, sprite.Plain())
	s.label.Draw(list, mgl32.Vec2{-50, -12}, sprite.Plain())
	list.Pop()
}

func (s *scene) list() *sprite.List {
	list := new(sprite.List)
	s.fill(list)
	return list
}
