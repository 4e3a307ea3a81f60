//go:build !js

package backends

import (
	"image"
	"image/color"
	"runtime"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/internal/legacygl"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/veandco/go-sdl2/sdl"
)

func TestTheStateOfACompatibilityContextIsNeitherUsedNorChanged(t *testing.T) {
	r := openWindow(t, sdl.WINDOW_OPENGL)
	r.check(sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_COMPATIBILITY))
	_, err := r.window.GLCreateContext()
	r.check(err)
	r.backend, err = gldraw.New()
	r.check(err)
	defer r.backend.Close()
	want := r.draw(newScene(t).list())

	gl.Enable(legacygl.AlphaTest)
	legacygl.AlphaFunc(gl.GREATER, 0.9)
	legacygl.PixelTransfer(legacygl.RedScale, 0.25)
	if off := differing(want, r.draw(newScene(t).list()), 0); off > 0 {
		t.Errorf("%d pixels differ", off)
	}
	var redScale float32
	gl.GetFloatv(legacygl.RedScale, &redScale)
	if !gl.IsEnabled(legacygl.AlphaTest) || redScale != 0.25 || gl.GetError() != gl.NO_ERROR {
		t.Errorf("the alpha test is on: %v; red is scaled by %v", gl.IsEnabled(legacygl.AlphaTest), redScale)
	}
}

func TestAnSRGBTextureShowsItsStoredColours(t *testing.T) {
	r := open(t, "gl")
	img := paint(foreignSide, foreignSide, func(x, y int) color.NRGBA { return color.NRGBA{uint8(16 * y), uint8(x), 128, uint8(17 * x)} })
	want := reference(t, showEveryWay(r, new(sprite.Atlas).Add(img, sprite.Nearest)))
	const decodeParameter, decode, skipDecode = 0x8a48, 0x8a49, 0x8a4a
	for _, mode := range []int32{decode, skipDecode} {
		wrapped, _ := r.hostTexture(sprite.Foreign{})
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, foreignSide, foreignSide, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
		gl.TexParameteri(gl.TEXTURE_2D, decodeParameter, mode)
		if off := differing(want, r.draw(showEveryWay(r, wrapped)), 4); off > 0 {
			t.Errorf("mode %#x: %d pixels differ", mode, off)
		}
	}
}

func TestALargeWrappedTextureIsNotCopiedWhole(t *testing.T) {
	const side = 2048
	img := paint(side, side, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x / 8), uint8(y / 8), 0, 255} })
	for _, name := range renderers {
		t.Run(name, func(t *testing.T) {
			r := open(t, name)
			texture, err := r.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, side, side)
			r.check(err, texture.Update(nil, unsafe.Pointer(&img.Pix[0]), img.Stride))
			wrapped, err := sdldraw.Wrap(texture, sprite.Foreign{})
			r.check(err)
			for i, area := range []image.Rectangle{img.Rect, image.Rect(1024, 512, 1536, 1024), image.Rect(2000, 40, 2032, 72)} {
				show := func(texture *sprite.Texture) *sprite.List {
					list := newList()
					list.Stretch(texture.Region(area), sprite.Box(10, 10, 64, 64), sprite.Plain())
					return list
				}
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				got := r.draw(show(wrapped))
				runtime.ReadMemStats(&after)
				if bytes := after.TotalAlloc - before.TotalAlloc; i < 2 && bytes > side*side {
					t.Errorf("%v took %d bytes", area, bytes)
				}
				if off := differing(reference(t, show(new(sprite.Atlas).Add(img, sprite.Nearest))), got, 4); off > 0 {
					t.Errorf("%v: %d pixels differ", area, off)
				}
			}
		})
	}
}
