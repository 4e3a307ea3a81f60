//go:build !js

package gldraw

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// These come with the extension that lets a host turn the decoding off.
const (
	decodeExtension = "GL_EXT_texture_sRGB_decode"
	decodeParameter = 0x8a48
	skipDecode      = 0x8a4a
)

// srgbProbe finds the host's textures that are decoded from sRGB as they are
// sampled. We blend the stored values, so the shader has to encode those again.
type srgbProbe struct {
	canSkip bool
	answer  int32 // a local one would be allocated for each call
}

func newSRGBProbe(context *glapi.Context) srgbProbe {
	return srgbProbe{canSkip: context.HasExtension(decodeExtension)}
}

// decodes asks about the texture that is bound.
func (p *srgbProbe) decodes() bool {
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_INTERNAL_FORMAT, &p.answer)
	if !isSRGB(p.answer) {
		return false
	}
	if p.canSkip {
		gl.GetTexParameteriv(gl.TEXTURE_2D, decodeParameter, &p.answer)
	}
	return p.answer != skipDecode
}

func isSRGB(format int32) bool {
	switch format {
	case 0x8e8d, 0x9275, 0x9277, 0x9279: // BPTC and ETC2
		return true
	}
	plainOrS3TC := gl.SRGB <= format && format <= 0x8c4f
	astc := 0x93d0 <= format && format <= 0x93dd
	return plainOrS3TC || astc
}
