//go:build !js

package backends

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/veandco/go-sdl2/sdl"
)

// guestList is one green dot, which comes from a canvas so that the back end
// has to change the render target.
func guestList(t *testing.T) (list *sprite.List, repaint func()) {
	canvas, err := sprite.NewCanvas(1, 1, sprite.Nearest)
	if err != nil {
		t.Fatal(err)
	}
	list = new(sprite.List)
	list.Reset(sprite.Screen{Pixels: size})
	list.Stretch(canvas.Texture(), sprite.Box(3, 2, 1, 1), sprite.Plain())
	return list, func() { canvas.Begin().Clear(green) }
}

// setRandomState returns to a plain renderer, clears it, and sets what a host might.
func (r *rig) setRandomState(seed uint64, target *sdl.Texture) {
	random, host := rand.New(rand.NewPCG(seed, 1)), r.renderer
	maybe := func() bool { return random.IntN(2) == 0 }
	rect := func() *sdl.Rect {
		return &sdl.Rect{X: random.Int32N(40), Y: random.Int32N(40), W: 20 + random.Int32N(150), H: 20 + random.Int32N(150)}
	}
	r.check(host.SetRenderTarget(nil), host.SetLogicalSize(0, 0), host.SetScale(1, 1), host.SetViewport(nil), host.SetClipRect(nil))
	for range 2 {
		r.check(host.SetDrawColor(0, 0, 0, 255), host.Clear())
		if maybe() {
			r.check(host.SetIntegerScale(maybe()), host.SetLogicalSize(50+random.Int32N(200), 50+random.Int32N(150)))
		}
		if maybe() {
			r.check(host.SetScale(0.5+2*random.Float32(), 0.5+2*random.Float32()))
		}
		if maybe() {
			r.check(host.SetViewport(rect()))
		}
		if maybe() {
			r.check(host.SetClipRect(rect()))
		}
		if host.GetRenderTarget() != nil || maybe() {
			break
		}
		r.check(host.SetRenderTarget(target))
	}
	r.check(host.SetDrawBlendMode(sdl.BLENDMODE_ADD), host.SetDrawColor(uint8(40+random.IntN(60)), 0, 0, 255))
}

// hostDraws draws in red on the host's target and then on its window, and
// returns what its getters say and the two pictures.
func (r *rig) hostDraws() (getters string, pictures []*image.RGBA) {
	for {
		host := r.renderer
		r.check(host.FillRect(nil), host.FillRect(&sdl.Rect{X: 11, Y: 17, W: 33, H: 29}))
		width, height := host.GetLogicalSize()
		scaleX, scaleY := host.GetScale()
		getters += fmt.Sprintln(width, height, scaleX, scaleY, host.GetViewport(), host.GetClipRect(), host.IsClipEnabled())
		shot, err := r.backend.Screenshot()
		r.check(err)
		if pictures = append(pictures, shot); host.GetRenderTarget() == nil {
			return getters, pictures
		}
		r.check(host.SetRenderTarget(nil))
	}
}

func TestARenderersLaterDrawingIsUnchanged(t *testing.T) {
	for _, name := range renderers {
		t.Run(name, func(t *testing.T) {
			r := open(t, name)
			target, err := r.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_TARGET, int32(size.X), int32(size.Y))
			r.check(err)
			list, repaint := guestList(t)
			r.check(r.backend.Draw(list))
			for seed := range uint64(300) {
				r.setRandomState(seed, target)
				wantGetters, want := r.hostDraws()
				want[0].Pix[want[0].PixOffset(3, 2)+1] = 255

				r.setRandomState(seed, target)
				repaint()
				r.check(r.backend.Draw(list))
				getters, got := r.hostDraws()
				for i := range want {
					if off := differing(want[i], got[i], 0); off > 0 || getters != wantGetters {
						t.Fatalf("seed %d: %d pixels of picture %d differ; getters\n%swant\n%s", seed, off, i, getters, wantGetters)
					}
				}
			}
		})
	}
}

// hostileGL is state that a host might leave, each with the way to set it.
func hostileGL() (set []func(), describe func() string) {
	var buffer, array, texture, sampler uint32
	gl.GenBuffers(1, &buffer)
	gl.GenVertexArrays(1, &array)
	gl.GenTextures(1, &texture)
	gl.GenSamplers(1, &sampler)
	switches := []uint32{gl.CULL_FACE, gl.DEPTH_TEST, gl.STENCIL_TEST, gl.SCISSOR_TEST, gl.BLEND, gl.RASTERIZER_DISCARD, gl.COLOR_LOGIC_OP, gl.CLIP_DISTANCE3}
	for _, name := range switches {
		set = append(set, func() { gl.Enable(name) }, func() { gl.Disable(name) })
	}
	gl.CullFace(gl.FRONT_AND_BACK)
	gl.DepthFunc(gl.NEVER)
	gl.StencilFunc(gl.NEVER, 0, 0)
	gl.LogicOp(gl.INVERT)
	set = append(set,
		func() { gl.Scissor(5, 6, 7, 8); gl.Viewport(9, 8, 70, 60) },
		func() {
			gl.BlendFuncSeparate(gl.ZERO, gl.DST_COLOR, gl.SRC_ALPHA, gl.ONE)
			gl.BlendEquationSeparate(gl.MIN, gl.MAX)
		},
		func() { gl.ColorMask(true, false, true, false); gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE) },
		func() { gl.BindVertexArray(array); gl.BindBuffer(gl.ARRAY_BUFFER, buffer) },
		func() { gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer); gl.BindBuffer(gl.PIXEL_PACK_BUFFER, buffer) },
		func() {
			gl.BindTexture(gl.TEXTURE_2D, texture)
			gl.BindSampler(0, sampler)
			gl.ActiveTexture(gl.TEXTURE3)
		},
		func() { gl.ActiveTexture(gl.TEXTURE0) },
		func() {
			gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 3)
			gl.PixelStorei(gl.UNPACK_SKIP_ROWS, 2)
			gl.PixelStorei(gl.PACK_SKIP_PIXELS, 1)
		},
		func() { gl.PixelStorei(gl.UNPACK_ALIGNMENT, 8); gl.PixelStorei(gl.PACK_ALIGNMENT, 1) },
	)
	return set, func() (text string) {
		for _, name := range append(switches, gl.SCISSOR_BOX, gl.VIEWPORT, gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA,
			gl.BLEND_DST_ALPHA, gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA, gl.COLOR_WRITEMASK, gl.COLOR_CLEAR_VALUE, gl.POLYGON_MODE, gl.CURRENT_PROGRAM,
			gl.VERTEX_ARRAY_BINDING, gl.ARRAY_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER_BINDING, gl.PIXEL_PACK_BUFFER_BINDING,
			gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING, gl.ACTIVE_TEXTURE, gl.DRAW_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER_BINDING,
			gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS, gl.UNPACK_ALIGNMENT, gl.PACK_ALIGNMENT) {
			var values [4]int32
			gl.GetIntegerv(name, &values[0])
			text += fmt.Sprintf("%#x=%v ", name, values)
		}
		return text + fmt.Sprint("error=", gl.GetError())
	}
}

func TestHostileGLStateNeitherSpoilsThePictureNorChanges(t *testing.T) {
	r := open(t, "gl")
	list := newScene(t).list()
	want := r.draw(list)
	set, describe := hostileGL()
	random := rand.New(rand.NewPCG(4, 4))
	for round := range 60 {
		for range 3 {
			set[random.IntN(len(set))]()
		}
		before := describe()
		if round%4 == 0 {
			r.check(r.backend.Reset()) // so that uploads and canvases meet the state too
		}
		if got := r.draw(list); !bytes.Equal(got.Pix, want.Pix) || describe() != before {
			t.Fatalf("round %d: %d pixels differ; state\n%s\nwas\n%s", round, differing(got, want, 0), describe(), before)
		}
	}
}
