//go:build !js

package backends

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/veandco/go-sdl2/sdl"
)

// The tolerance that docs/sprites-and-actors.md states.
func TestEveryBackEndDrawsTheSamePicture(t *testing.T) {
	list := newScene(t).list()
	want := reference(t, list)
	onEvery(t, func(r *rig) {
		got := r.draw(list)
		if off := differing(want, got, 4); off > size.X*size.Y/1000 {
			r.Errorf("%d pixels differ by more than 4", off)
		}
	})
}

// masked returns a list with masks and arcs, nested and turned, and a view with another filter.
func (s *scene) masked() *sprite.List {
	list := newList()
	for i := range 3 {
		list.Push(sprite.Place(mgl32.Vec2{55 + 105*float32(i), 60}, 0.4*float32(i), mgl32.Vec2{1, 1}))
		list.Mask(s.disc, sprite.Box(-50, -50, 100, 100))
		if i == 2 {
			list.ClipArc(sprite.Arc{Start: 1, Sweep: 4})
		}
		list.Stretch(s.large, sprite.Box(-90, -70, 200, 150), sprite.Plain())
		s.label.Draw(list, mgl32.Vec2{-50, -12}, sprite.Plain())
		list.Pop()
	}
	list.Stretch(s.disc.WithFilter(sprite.Nearest), sprite.Box(5, 130, 96, 96), sprite.Plain())
	list.Stretch(s.canvas.Texture().WithFilter(sprite.Nearest), sprite.Box(105, 130, 100, 80), sprite.Plain())
	list.ClipArc(sprite.Arc{Center: mgl32.Vec2{260, 180}, Start: 0.3, Sweep: -5, Inner: 30, Outer: 45})
	list.Fill(sprite.Box(0, 0, 320, 240), sprite.Tint(red))
	return list
}

func TestEveryBackEndDrawsTheSameMasksAndViews(t *testing.T) {
	onEvery(t, func(r *rig) {
		s := newScene(r.T)
		for range 2 {
			list := s.masked()
			if off := differing(reference(r.T, list), r.draw(list), 4); off > size.X*size.Y/1000 {
				r.Errorf("%d pixels differ by more than 4", off)
			}
			r.check(s.disc.Update(paint(32, 24, func(x, y int) color.NRGBA { return color.NRGBA{255, uint8(10 * y), 0, uint8(8 * x)} })))
		}
	})
}

func TestARawRendererNeedsNothingNewForMasks(t *testing.T) {
	r := open(t, "opengl")
	_, raw := r.newEngine()
	list := newScene(t).masked()
	if off := differing(r.draw(list), r.drawRaw(raw, list), 0); off > 0 {
		t.Errorf("%d pixels differ", off)
	}
}

func TestAtlasCellsNeverBleed(t *testing.T) {
	var atlas sprite.Atlas
	sheet := atlas.Add(paint(24, 24, func(x, y int) color.NRGBA {
		if x/8 == 1 && y/8 == 1 {
			return red
		}
		return green
	}), sprite.Linear)
	cell := sprite.New(sheet.Split(3, 3)[4])
	list := newList()
	for i := range 12 {
		cell.Pos, cell.Angle = mgl32.Vec2{float32(i%4)*80 + 40.3, float32(i/4)*80 + 40.6}, float32(i)*0.31
		cell.Scale = mgl32.Vec2{0.3 + float32(i), 6.5}
		list.Add(&cell)
	}
	onEvery(t, func(r *rig) {
		shot := r.draw(list)
		for i := 1; i < len(shot.Pix); i += 4 {
			if shot.Pix[i] != 0 {
				r.Fatalf("pixel %d has green", i/4)
			}
		}
		if shot.RGBAAt(120, 120).R != 255 {
			r.Error("nothing was drawn")
		}
	})
}

func TestNearestTexelsAreWholeSquares(t *testing.T) {
	checker := sprite.New(newScene(t).checker)
	checker.Pos, checker.Scale = mgl32.Vec2{16, 16}, mgl32.Vec2{3, 3}
	list := newList()
	list.Add(&checker)
	onEvery(t, func(r *rig) {
		shot := r.draw(list)
		for i := range 32 * 32 {
			p, want := image.Pt(i%32, i/32), black
			if p.In(image.Rect(10, 10, 22, 22)) {
				want = []color.NRGBA{red, green}[((p.X-10)/3+(p.Y-10)/3)%2]
			}
			if got := shot.RGBAAt(p.X, p.Y); got.R != want.R || got.G != want.G {
				r.Fatalf("pixel %v is %v", p, got)
			}
		}
	})
}

func TestTexturesAndCanvasesSurviveAReset(t *testing.T) {
	onEvery(t, func(r *rig) {
		list := newScene(r.T).list()
		before := r.draw(list)
		r.draw(newList())
		r.check(r.backend.Reset())
		if r.context != nil {
			sdl.GLDeleteContext(r.context)
			r.newContext()
			r.check(r.backend.Reset())
		}
		if off := differing(before, r.draw(list), 0); off > 0 {
			r.Errorf("%d pixels differ", off)
		}
	})
}

func TestUpdatesReachTheDevice(t *testing.T) {
	onEvery(t, func(r *rig) {
		s := newScene(r.T)
		r.draw(s.list())
		r.check(s.disc.Update(paint(32, 24, func(int, int) color.NRGBA { return red })))
		s.label.Set("new glyphs")
		if off := differing(reference(r.T, s.list()), r.draw(s.list()), 4); off > size.X*size.Y/1000 {
			r.Errorf("%d pixels differ", off)
		}
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	onEvery(t, func(r *rig) {
		s, list := newScene(r.T), new(sprite.List)
		allocs := testing.AllocsPerRun(5, func() {
			s.canvas.Begin().Fill(sprite.Box(0, 0, 9, 9), sprite.Plain())
			s.fill(list)
			if err := r.backend.Draw(list); err != nil {
				r.Fatal(err)
			}
		})
		if allocs != 0 {
			r.Errorf("%v allocations", allocs)
		}
	})
}

func TestOddInputIsNothingOrAnError(t *testing.T) {
	onEvery(t, func(r *rig) {
		s, list := newScene(r.T), newList()
		nan, inf := float32(math.NaN()), float32(math.Inf(1))
		for _, v := range []float32{nan, inf, -1e30} {
			odd := sprite.New(s.disc)
			odd.Pos = mgl32.Vec2{v, 50}
			list.Add(&odd)
			list.Triangles(s.disc, []sprite.Vertex{{UV: mgl32.Vec2{v, 2}}, {}, {Pos: mgl32.Vec2{v, 0}}}, []uint16{0, 1, 1, 0, 1, 2, 0, 1, 9, 0}, sprite.Plain())
		}
		list.Triangles(nil, nil, []uint16{}, sprite.Plain())
		if off := differing(r.draw(list), r.draw(newList()), 0); off > 0 {
			r.Errorf("%d pixels were drawn", off)
		}
		r.check(r.backend.Draw(new(sprite.List)))

		list.Stretch(new(sprite.Atlas).Add(image.NewRGBA(image.Rect(0, 0, 70000, 1)), sprite.Linear), sprite.Box(0, 0, 9, 9), sprite.Plain())
		if err := r.backend.Draw(list); !strings.HasSuffix(r.Name(), "software") && (err == nil || !strings.Contains(err.Error(), "70000×1")) {
			r.Error("a texture that is too large:", err)
		}
		r.backend.Close()
		if _, err := r.backend.Screenshot(); err == nil || r.backend.Draw(list) == nil || r.backend.Reset() == nil {
			r.Error("no error after Close")
		}
	})
}

func TestAnOldContextIsRefused(t *testing.T) {
	r := openWindow(t, sdl.WINDOW_OPENGL)
	if _, err := gldraw.New(); err == nil {
		t.Error("no error without a context")
	}
	testenv.NeedGLES(t)
	r.check(sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 2), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 0),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_ES))
	_, err := r.window.GLCreateContext()
	r.check(err)
	if _, err := gldraw.New(); err == nil || !strings.Contains(err.Error(), "OpenGL 3.3 is needed") {
		t.Error(err)
	}
}

// lit returns a list with flashes, outlines, multiplied pictures and lights.
func (s *scene) lit() *sprite.List {
	list := newList()
	list.Stretch(s.large, sprite.Box(0, 0, 320, 240), sprite.Plain())
	disc := sprite.New(s.disc)
	for i := range 6 {
		disc.Pos = mgl32.Vec2{30 + 50*float32(i), 60 + 20*float32(i)}
		disc.Angle = float32(i)
		disc.Blend = sprite.Blend(i % 3)
		disc.Flash = color.NRGBA{R: 255, G: 255, A: uint8(50 * i)}
		disc.Outline = green
		disc.OutlineWidth = uint8(i)
		list.Add(&disc)
	}
	s.label.Draw(list, mgl32.Vec2{20, 200}, sprite.Paint{Order: sprite.DefaultOrder, Tint: red, Blend: sprite.Multiply})
	lights := sprite.Lights{Ambient: color.NRGBA{R: 40, G: 60, B: 120}, Order: 200}
	lights.Add(list, sprite.Light{Pos: mgl32.Vec2{100, 80}, Radius: 90, Color: color.NRGBA{R: 255, G: 220, B: 150, A: 255}})
	lights.Add(list, sprite.Light{Pos: mgl32.Vec2{240, 170}, Radius: 60, Color: red, Texture: s.disc, Angle: 1})
	return list
}

func TestEveryBackEndDrawsTheSameLooks(t *testing.T) {
	list := newScene(t).lit()
	want := reference(t, list)
	onEvery(t, func(r *rig) {
		if off := differing(want, r.draw(list), 5); off > size.X*size.Y/1000 {
			r.Errorf("%d pixels differ by more than 5", off)
		}
	})
	r := open(t, "opengl")
	_, raw := r.newEngine()
	if off := differing(r.draw(list), r.drawRaw(raw, list), 0); off > 0 {
		t.Errorf("%d pixels of a raw frame differ", off)
	}
}
