package view3d

import (
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"unsafe"
	"weak"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/anim/model"
)

type texture struct{ name uint32 }

func (t *texture) free() { gl.DeleteTextures(1, &t.name) }

// sampling is the settings of one sampler object.
type sampling struct {
	wrapU, wrapV     model.Wrap
	nearest, mipmaps bool
	anisotropy       int
}

// bindTexture reports whether there is a texture to sample.
func (d *device) bindTexture(unit uint32, t *model.Texture, look *model.Look) (bound bool, err error) {
	pixels, err := d.pixels(t)
	if pixels == nil || pixels.Rect.Empty() {
		return false, err
	}
	// Colours are filtered and lit as amounts of light. Normals are plain numbers.
	known, format := d.colorMaps, int32(gl.SRGB8_ALPHA8)
	if unit == normalUnit {
		known, format = d.normalMaps, gl.RGBA8
	}
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	key := weak.Make(pixels)
	if known[key] == nil {
		if err := d.checkSize(pixels.Rect.Size()); err != nil {
			return false, fmt.Errorf("texture: %w", err)
		}
		known[key] = newTexture(pixels, format)
	}
	gl.BindTexture(gl.TEXTURE_2D, known[key].name)
	s := sampling{t.WrapU, t.WrapV, t.Nearest, !look.NoMipmaps, 1}
	if s.mipmaps && !s.nearest && look.Anisotropy > 1 {
		s.anisotropy = int(min(look.Anisotropy, d.mostAnisotropy))
	}
	if d.samplers[s] == 0 {
		d.samplers[s] = newSampler(s)
	}
	gl.BindSampler(unit, d.samplers[s])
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

func newTexture(img *image.NRGBA, format int32) *texture {
	t := new(texture)
	gl.GenTextures(1, &t.name)
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Stride/4))
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(img.Rect.Dx()), int32(img.Rect.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&img.Pix[0]))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return t
}

func newSampler(s sampling) (name uint32) {
	wraps := [...]int32{model.Repeat: gl.REPEAT, model.Clamp: gl.CLAMP_TO_EDGE, model.Mirror: gl.MIRRORED_REPEAT}
	var magnify int32 = gl.LINEAR
	if s.nearest {
		magnify = gl.NEAREST
	}
	minify := magnify
	if s.mipmaps {
		minify = gl.LINEAR_MIPMAP_LINEAR
	}
	gl.GenSamplers(1, &name)
	gl.SamplerParameteri(name, gl.TEXTURE_WRAP_S, wraps[min(s.wrapU, model.Mirror)])
	gl.SamplerParameteri(name, gl.TEXTURE_WRAP_T, wraps[min(s.wrapV, model.Mirror)])
	gl.SamplerParameteri(name, gl.TEXTURE_MAG_FILTER, magnify)
	gl.SamplerParameteri(name, gl.TEXTURE_MIN_FILTER, minify)
	if s.anisotropy > 1 {
		gl.SamplerParameterf(name, gl.TEXTURE_MAX_ANISOTROPY, float32(s.anisotropy))
	}
	return name
}

// mostAnisotropy asks only if the extension is there, so as to leave the host no GL error.
func mostAnisotropy() float32 {
	var count int32
	most := float32(1)
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		switch gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) {
		case "GL_EXT_texture_filter_anisotropic", "GL_ARB_texture_filter_anisotropic":
			gl.GetFloatv(gl.MAX_TEXTURE_MAX_ANISOTROPY, &most)
		}
	}
	return most
}
