package view3d

import (
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"weak"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

type texture struct {
	gl   *glapi.Context
	name glapi.Object
}

func (t *texture) free() { t.gl.Delete(glapi.Texture, t.name) }

// sampling is the settings of one sampler object.
type sampling struct {
	wrapU, wrapV     model.Wrap
	nearest, mipmaps bool
	anisotropy       int
}

// bindTexture reports whether there is a texture to sample.
func (d *device) bindTexture(unit int, t *model.Texture, look *model.Look) (bound bool, err error) {
	pixels, err := d.pixels(t)
	if pixels == nil || pixels.Rect.Empty() {
		return false, err
	}
	// Colours are filtered and lit as amounts of light. Normals are plain numbers.
	known, format := d.colorMaps, glapi.Enum(glapi.SRGB8_ALPHA8)
	if unit == normalUnit {
		known, format = d.normalMaps, glapi.RGBA8
	}
	d.gl.ActiveTexture(unit)
	key := weak.Make(pixels)
	if known[key] == nil {
		if err := d.checkSize(pixels.Rect.Size()); err != nil {
			return false, fmt.Errorf("texture: %w", err)
		}
		known[key] = newTexture(d.gl, pixels, format)
	}
	d.gl.BindTexture(known[key].name)
	s := sampling{t.WrapU, t.WrapV, t.Nearest, !look.NoMipmaps, 1}
	if s.mipmaps && !s.nearest && look.Anisotropy > 1 {
		s.anisotropy = int(min(look.Anisotropy, d.mostAnisotropy))
	}
	if !d.samplers[s].Valid() {
		d.samplers[s] = newSampler(d.gl, s)
	}
	d.gl.BindSampler(unit, d.samplers[s])
	return true, nil
}

// A conversion is a copy, in the layout that OpenGL takes, of a texture's image.
type conversion struct {
	source image.Image
	pixels *image.NRGBA
}

func (conversion) free() {}

// pixels returns nil if there is no image.
func (d *device) pixels(t *model.Texture) (*image.NRGBA, error) {
	if t == nil || t.Image == nil {
		return nil, nil
	}
	switch img := t.Image.(type) {
	case *image.NRGBA:
		return img, nil
	case interface{ NRGBA() *image.NRGBA }:
		return img.NRGBA(), nil
	}
	key, bounds := weak.Make(t), t.Image.Bounds()
	if d.conversions[key].source != t.Image {
		if !reflect.ValueOf(t.Image).Comparable() {
			return nil, fmt.Errorf("texture: a %T cannot be compared; use a pointer to it", t.Image)
		}
		if err := d.checkSize(bounds.Size()); err != nil {
			return nil, fmt.Errorf("texture: %w", err)
		}
		pixels := image.NewNRGBA(bounds.Canon())
		draw.Draw(pixels, bounds, t.Image, bounds.Min, draw.Src)
		d.conversions[key] = conversion{t.Image, pixels}
	}
	return d.conversions[key].pixels, nil
}

func newTexture(gl *glapi.Context, img *image.NRGBA, format glapi.Enum) *texture {
	t := &texture{gl: gl, name: gl.Create(glapi.Texture)}
	gl.BindTexture(t.name)
	gl.TexImage2D(format, img.Rect.Size(), glapi.Pixels{Data: img.Pix, RowLength: img.Stride / 4, Type: glapi.UNSIGNED_BYTE})
	gl.GenerateMipmap()
	return t
}

func newSampler(gl *glapi.Context, s sampling) glapi.Object {
	wraps := [...]glapi.Enum{model.Repeat: glapi.REPEAT, model.Clamp: glapi.CLAMP_TO_EDGE, model.Mirror: glapi.MIRRORED_REPEAT}
	var magnify glapi.Enum = glapi.LINEAR
	if s.nearest {
		magnify = glapi.NEAREST
	}
	minify := magnify
	if s.mipmaps {
		minify = glapi.LINEAR_MIPMAP_LINEAR
	}
	name := gl.Create(glapi.Sampler)
	gl.SamplerParameter(name, glapi.TEXTURE_WRAP_S, wraps[min(s.wrapU, model.Mirror)])
	gl.SamplerParameter(name, glapi.TEXTURE_WRAP_T, wraps[min(s.wrapV, model.Mirror)])
	gl.SamplerParameter(name, glapi.TEXTURE_MAG_FILTER, magnify)
	gl.SamplerParameter(name, glapi.TEXTURE_MIN_FILTER, minify)
	if s.anisotropy > 1 {
		gl.SamplerParameter(name, glapi.TEXTURE_MAX_ANISOTROPY, uint32(s.anisotropy))
	}
	return name
}
