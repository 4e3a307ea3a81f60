//go:build !js

package view3d

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/state"
	"github.com/veandco/go-sdl2/sdl"
)

func TestSeveralViewsKeepTheirOwnPictures(t *testing.T) {
	onEveryHost(t, func(r *rig) {
		other := r.renderer.NewView()
		first := must(r.view.Render(sceneOf(card(unlit(red), 0)), size))
		second := must(other.Render(&model.Scene{Background: green}, image.Pt(7, 5)))
		r.wantPixel("second", r.show(second), middle, middle, green)
		other.Close()
		r.wantPixel("first", r.show(first), middle, middle, red)
		if _, err := other.Render(sceneOf(), size); err == nil {
			r.Error("a closed view rendered")
		}
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	onEveryHost(t, func(r *rig) {
		scene := wormScene(worm(6, 5, 8))
		faded := scene.Figures[0]
		faded.Tint.A = 99
		scene.Figures, scene.Look.Skeleton = append(scene.Figures, faded, faded), true
		if allocations := testing.AllocsPerRun(rendersPerSweep, func() { must(r.view.Render(scene, size)) }); allocations > 0 {
			r.Errorf("%v allocations", allocations)
		}
	})
}

func TestALostContextIsRecoveredFrom(t *testing.T) {
	onEveryHost(t, func(r *rig) {
		scene := wormScene(worm(4, 2, 12))
		want := r.shoot(scene)
		if private := r.renderer.connection.private; private != nil {
			sdl.GLDeleteContext(sdl.GLContext(private.own.context))
			private.own.context = nil
		} else {
			sdl.GLDeleteContext(r.context)
			r.context = must(r.window.GLCreateContext())
			r.check(r.backend.Reset())
		}
		lost := differing(want, r.shoot(scene))
		r.renderer.Reset()
		if reset := differing(want, r.shoot(scene)); lost > 0 || reset > 0 {
			r.Errorf("%d pixels differ after the loss, and %d after a reset", lost, reset)
		}
	})
}

func glState() string {
	var values []int32
	get := func(names ...uint32) {
		for _, name := range names {
			var v [4]int32
			gl.GetIntegerv(name, &v[0])
			values = append(values, v[:]...)
		}
	}
	get(gl.ACTIVE_TEXTURE, gl.CULL_FACE, gl.CULL_FACE_MODE, gl.FRONT_FACE, gl.DEPTH_TEST, gl.DEPTH_FUNC, gl.DEPTH_WRITEMASK, gl.DEPTH_RANGE,
		gl.BLEND, gl.MULTISAMPLE, gl.PRIMITIVE_RESTART, gl.SCISSOR_TEST, gl.VIEWPORT, gl.POLYGON_MODE, gl.POINT_SIZE, gl.CURRENT_PROGRAM,
		gl.VERTEX_ARRAY_BINDING, gl.ELEMENT_ARRAY_BUFFER_BINDING, gl.ARRAY_BUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING,
		gl.DRAW_FRAMEBUFFER_BINDING, gl.RENDERBUFFER_BINDING, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SWAP_BYTES)
	for unit := range uint32(6) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		get(gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING)
	}
	return fmt.Sprint(values, gl.GetError())
}

func TestAGLHostsStateNeitherMattersNorChanges(t *testing.T) {
	r, scene := onContext(t), wormScene(worm(4, 2, 12))
	scene.Look.Skeleton = true
	want := r.shoot(scene)
	for _, hostile := range []bool{false, true} {
		if r.renderer.Reset(); hostile {
			for _, name := range []uint32{gl.CULL_FACE, gl.DEPTH_TEST, gl.SCISSOR_TEST, gl.PRIMITIVE_RESTART, gl.RASTERIZER_DISCARD} {
				gl.Enable(name)
			}
			gl.Disable(gl.MULTISAMPLE)
			gl.CullFace(gl.FRONT_AND_BACK)
			gl.DepthFunc(gl.NEVER)
			gl.DepthMask(false)
			gl.DepthRange(1, 0)
			gl.Scissor(0, 0, 1, 1)
			gl.PixelStorei(gl.UNPACK_SKIP_PIXELS, 1)
			gl.PixelStorei(gl.UNPACK_SWAP_BYTES, 1)
			for unit := range uint32(6) {
				var name uint32
				gl.GenTextures(1, &name)
				gl.ActiveTexture(gl.TEXTURE0 + unit)
				gl.BindTexture(gl.TEXTURE_2D, name)
				gl.GenSamplers(1, &name) // a new one wants mipmaps
				gl.BindSampler(unit, name)
			}
		}
		glState()
		before := glState()
		texture := must(r.view.Render(scene, size))
		if after := glState(); after != before {
			t.Errorf("the state was\n%s, and is\n%s", before, after)
		}
		if off := differing(want, r.show(texture)); off > 0 {
			t.Errorf("%d pixels differ", off)
		}
	}
}

func TestAnSDLHostKeepsItsAttributesAndItsQuit(t *testing.T) {
	attributes := func() (values []int) {
		for _, name := range []sdl.GLattr{sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_MAJOR_VERSION, sdl.GL_CONTEXT_MINOR_VERSION} {
			values = append(values, must(sdl.GLGetAttribute(name)))
		}
		return values
	}
	t.Run("its own window serves", func(t *testing.T) {
		testenv.NeedGLES(t)
		r := sdlHost(t, testenv.VideoDriver(), "opengles2")
		before := attributes()
		r.start(must(OnRenderer(r.host)))
		must(r.view.Render(sceneOf(), size))
		if current := gl.GoStr(gl.GetString(gl.VERSION)); !strings.Contains(current, "ES") || !slices.Equal(attributes(), before) || r.renderer.connection.private.helper != nil {
			t.Errorf("the context is %q, and the attributes went from %v to %v", current, before, attributes())
		}
	})
	t.Run("a hidden window is needed", func(t *testing.T) {
		r := sdlHost(t, testenv.VideoDriver(), "software")
		if r.window.GetFlags()&sdl.WINDOW_OPENGL != 0 {
			t.Skip("this SDL shows even the software renderer through OpenGL")
		}
		r.start(must(OnRenderer(r.host)))
		quitsOnClose := func() bool {
			// SDL copies more bytes than the event has.
			padded := new(struct {
				sdl.WindowEvent
				_ [56]byte
			})
			padded.WindowEvent = sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_CLOSE, WindowID: must(r.window.GetID())}
			must(sdl.PushEvent(&padded.WindowEvent))
			return sdl.HasEvent(sdl.QUIT)
		}
		second := must(sdl.CreateWindow("", 0, 0, 9, 9, sdl.WINDOW_SHOWN))
		early := quitsOnClose()
		_ = second.Destroy()
		if r.renderer.connection.private.helper == nil || early || !quitsOnClose() {
			t.Errorf("helper %v; quit with another window open: %v", r.renderer.connection.private.helper, early)
		}
	})
}

func TestWithoutOpenGLThereIsAnErrorAnd2DGoesOn(t *testing.T) {
	r := sdlHost(t, "dummy", "software")
	for _, open := range []func() (*Renderer, error){OnContext, func() (*Renderer, error) { return OnRenderer(r.host) }} {
		if _, err := open(); err == nil || !strings.Contains(err.Error(), "OpenGL") {
			t.Errorf("got %v", err)
		}
	}
	r.wantPixel("2D", r.show(nil), 1, 1, backdrop)
}

func TestBadScenesAreErrorsAndOddOnesDrawNothing(t *testing.T) {
	r := onContext(t)
	mismatched, huge := wormScene(worm(4, 2, 8)), unlit(red)
	mismatched.Figures[0].Model = worm(5, 2, 8)
	huge.ColorMap = &model.Texture{Image: image.NewNRGBA(image.Rect(0, 0, 1<<17, 1))}
	incomparable := unlit(red)
	incomparable.ColorMap = &model.Texture{Image: struct {
		image.Rectangle
		_ []byte
	}{}}
	for want, scene := range map[string]*model.Scene{
		"cannot be compared": sceneOf(card(incomparable, 0)),
		"is nil":             nil, "9 lights": {Lights: make([]model.Light, 9)}, "another model": mismatched, "texture: 131072×1": sceneOf(card(huge, 0)),
	} {
		if _, err := r.view.Render(scene, size); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := r.view.Render(sceneOf(), image.Pt(1<<20, 1<<20)); err == nil {
		t.Error("a huge view was accepted")
	}
	flat := card(nil, 0)
	flat.Place = mgl32.Mat4{}
	odd := sceneOf(model.Figure{}, flat, card(nil, mgl32.NaN), figureOf(model.Geometry{}, nil), model.NewFigure(model.Of(nil, nil)))
	r.wantPixel("odd", r.shoot(odd), middle, middle, backdrop)
	if code := gl.GetError(); code != gl.NO_ERROR {
		t.Errorf("GL error %#x", code)
	}
}

func TestWhatTheProgramDropsIsFreed(t *testing.T) {
	r := onContext(t)
	for range 20 {
		must(r.renderer.NewView().Render(wormScene(worm(4, 2, 8)), size))
	}
	runtime.GC()
	for range rendersPerSweep {
		must(r.view.Render(sceneOf(), image.Pt(1, 1)))
	}
	if d := r.renderer.device; len(d.meshes) > 0 || len(d.normalMaps) > 0 || len(d.targets) > 1 {
		t.Errorf("%d meshes, %d textures and %d targets are left", len(d.meshes), len(d.normalMaps), len(d.targets))
	}
}

// BenchmarkCrowd poses and draws 100 characters of 60 joints and 5,000 vertices.
// With GALLIUM_NOOP=1, Mesa leaves out the drawing.
func BenchmarkCrowd(b *testing.B) {
	r, m := onContext(b), worm(60, 4, 98)
	scene := sceneOf()
	var players []*model.Player
	for i := range 100 {
		player := model.NewPlayer(m)
		r.check(player.Show("Bend", model.Playback{}))
		player.Seek(state.Span(i) * 2.9)
		players, scene.Figures = append(players, player), append(scene.Figures, model.NewFigure(m))
	}
	b.ReportAllocs()
	for b.Loop() {
		for i, player := range players {
			player.Advance(5)
			scene.Figures[i].Pose = player.Pose()
		}
		must(r.view.Render(scene, size))
	}
}
