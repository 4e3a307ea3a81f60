//go:build !js

package backends

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/veandco/go-sdl2/sdl"
)

const foreignSide = 16

// hostTexture returns a wrapped texture, and the host's way of filling it.
func (r *rig) hostTexture(form sprite.Foreign) (wrapped *sprite.Texture, fill func(pixels []byte)) {
	var err error
	if r.renderer == nil {
		var name uint32
		gl.GenTextures(1, &name)
		gl.BindTexture(gl.TEXTURE_2D, name)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
		wrapped, err = gldraw.Wrap(name, image.Pt(foreignSide, foreignSide), form)
		r.check(err)
		return wrapped, func(pixels []byte) {
			gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, foreignSide, foreignSide, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
		}
	}
	texture, err := r.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, foreignSide, foreignSide)
	r.check(err, texture.SetAlphaMod(7), texture.SetBlendMode(sdl.BLENDMODE_MOD))
	wrapped, err = sdldraw.Wrap(texture, form)
	r.check(err)
	return wrapped, func(pixels []byte) {
		alpha, _ := texture.GetAlphaMod()
		if blend, _ := texture.GetBlendMode(); alpha != 7 || blend != sdl.BLENDMODE_MOD {
			r.Errorf("the host's texture has alpha %d and blend mode %d", alpha, blend)
		}
		r.check(texture.Update(nil, unsafe.Pointer(&pixels[0]), 4*foreignSide))
	}
}

func inForm(img *image.NRGBA, form sprite.Foreign) []byte {
	stored := paint(foreignSide, foreignSide, func(x, y int) color.NRGBA {
		if form.UpsideDown {
			y = foreignSide - 1 - y
		}
		return img.NRGBAAt(x, y)
	})
	if !form.Premultiplied {
		return stored.Pix
	}
	premultiplied := image.NewRGBA(stored.Rect)
	draw.Draw(premultiplied, stored.Rect, stored, image.Point{}, draw.Src)
	return premultiplied.Pix
}

func showEveryWay(r *rig, texture *sprite.Texture) *sprite.List {
	canvas, err := sprite.NewCanvas(32, 32, sprite.Nearest)
	r.check(err)
	canvas.Begin().Stretch(texture, sprite.Box(0, 0, 32, 32), sprite.Plain())
	list := newList()
	list.Clear(color.NRGBA{B: 90, A: 255})
	list.Stretch(texture, sprite.Box(0, 0, 64, 64), sprite.Tint(color.NRGBA{255, 200, 255, 160}))
	list.Stretch(texture, sprite.Box(70, 0, 64, 64), sprite.Paint{Tint: green, Blend: sprite.Additive})
	list.Stretch(texture.Region(image.Rect(2, 1, 10, 5)), sprite.Box(0, 70, 64, 32), sprite.Plain())
	list.Stretch(canvas.Texture(), sprite.Box(70, 70, 64, 64), sprite.Plain())
	return list
}

func TestForeignTexturesLookLikeOurOwnAndFollowTheHost(t *testing.T) {
	onEvery(t, func(r *rig) {
		for _, form := range []sprite.Foreign{{}, {Premultiplied: true}, {UpsideDown: true}, {Premultiplied: true, UpsideDown: true}} {
			wrapped, fill := r.hostTexture(form)
			list := showEveryWay(r, wrapped)
			for _, blue := range []uint8{0, 255} {
				img := paint(foreignSide, foreignSide, func(x, y int) color.NRGBA { return color.NRGBA{uint8(16 * y), 250, blue, uint8(17 * x)} })
				fill(inForm(img, form))
				want := reference(r.T, showEveryWay(r, new(sprite.Atlas).Add(img, sprite.Nearest)))
				if off := differing(want, r.draw(list), 4); off > 0 {
					r.Errorf("%+v, blue %d: %d pixels differ", form, blue, off)
				}
			}
			if allocations := testing.AllocsPerRun(5, func() { _ = r.backend.Draw(list) }); allocations > 0 {
				r.Errorf("%+v: %v allocations a frame", form, allocations)
			}
		}
	})
}

func TestForeignTextureOnTheWrongBackEndIsAnError(t *testing.T) {
	refused := func(r *rig, backend sprite.Backend, texture *sprite.Texture, want string) {
		if err := backend.Draw(showEveryWay(r, texture)); err == nil || !strings.Contains(err.Error(), want) {
			r.Errorf("got %v, want %q", err, want)
		}
	}
	onEvery(t, func(r *rig) {
		stranger, err := gldraw.Wrap(999, image.Pt(16, 16), sprite.Foreign{})
		r.check(err)
		refused(r, new(softdraw.Backend), stranger, "only gldraw")
		if r.renderer == nil {
			refused(r, r.backend, stranger, "does not have")
			return
		}
		refused(r, r.backend, stranger, "only gldraw")
		wrapped, _ := r.hostTexture(sprite.Foreign{})
		refused(r, new(softdraw.Backend), wrapped, "only sdldraw")
	})
}
