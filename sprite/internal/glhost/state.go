//go:build !js

package glhost

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// switchesUsed counts the first switches, which a guest may leave on.
const switchesUsed = 4

// switches are the capabilities that could spoil our drawing. All but the first
// two are turned off.
var switches = [...]uint32{
	gl.BLEND, gl.SCISSOR_TEST, gl.CULL_FACE, gl.DEPTH_TEST,
	gl.STENCIL_TEST, gl.RASTERIZER_DISCARD, gl.COLOR_LOGIC_OP, gl.FRAMEBUFFER_SRGB,
	gl.POLYGON_SMOOTH, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.SAMPLE_ALPHA_TO_ONE, gl.SAMPLE_COVERAGE, gl.SAMPLE_MASK,
	gl.CLIP_DISTANCE0, gl.CLIP_DISTANCE1, gl.CLIP_DISTANCE2, gl.CLIP_DISTANCE3,
	gl.CLIP_DISTANCE4, gl.CLIP_DISTANCE5, gl.CLIP_DISTANCE6, gl.CLIP_DISTANCE7,
}

// pixelStores are the settings for moving pixels. The first two are set to 4,
// and the rest to 0.
var pixelStores = [...]uint32{
	gl.UNPACK_ALIGNMENT, gl.PACK_ALIGNMENT,
	gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS,
	gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS,
}

// State is all of a context's state that drawing in 2D changes.
type State struct {
	switches    [len(switches)]bool
	pixelStores [len(pixelStores)]int32

	program, vertexArray, framebuffer     int32
	arrayBuffer, unpackBuffer, packBuffer int32
	activeTexture, texture, sampler       int32

	sourceRGB, destRGB, sourceAlpha, destAlpha int32
	equationRGB, equationAlpha                 int32

	viewport, scissor [4]int32
	polygonMode       [2]int32
	colorMask         [4]bool
	clearColor        [4]float32

	legacy legacyState
}

// Save also makes texture unit 0 the active one.
func (h *State) Save() {
	h.legacy.save()
	for i, name := range switches {
		h.switches[i] = gl.IsEnabled(name)
	}
	for i, name := range pixelStores {
		gl.GetIntegerv(name, &h.pixelStores[i])
	}
	gl.GetIntegerv(gl.CURRENT_PROGRAM, &h.program)
	gl.GetIntegerv(gl.VERTEX_ARRAY_BINDING, &h.vertexArray)
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &h.framebuffer)
	gl.GetIntegerv(gl.ARRAY_BUFFER_BINDING, &h.arrayBuffer)
	gl.GetIntegerv(gl.PIXEL_UNPACK_BUFFER_BINDING, &h.unpackBuffer)
	gl.GetIntegerv(gl.PIXEL_PACK_BUFFER_BINDING, &h.packBuffer)
	gl.GetIntegerv(gl.ACTIVE_TEXTURE, &h.activeTexture)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &h.texture)
	gl.GetIntegerv(gl.SAMPLER_BINDING, &h.sampler)
	gl.GetIntegerv(gl.BLEND_SRC_RGB, &h.sourceRGB)
	gl.GetIntegerv(gl.BLEND_DST_RGB, &h.destRGB)
	gl.GetIntegerv(gl.BLEND_SRC_ALPHA, &h.sourceAlpha)
	gl.GetIntegerv(gl.BLEND_DST_ALPHA, &h.destAlpha)
	gl.GetIntegerv(gl.BLEND_EQUATION_RGB, &h.equationRGB)
	gl.GetIntegerv(gl.BLEND_EQUATION_ALPHA, &h.equationAlpha)
	gl.GetIntegerv(gl.VIEWPORT, &h.viewport[0])
	gl.GetIntegerv(gl.SCISSOR_BOX, &h.scissor[0])
	gl.GetIntegerv(gl.POLYGON_MODE, &h.polygonMode[0])
	gl.GetBooleanv(gl.COLOR_WRITEMASK, &h.colorMask[0])
	gl.GetFloatv(gl.COLOR_CLEAR_VALUE, &h.clearColor[0])
}

// Neutralize replaces the saved state with one that blends premultiplied colours and does no more.
func (h *State) Neutralize() {
	h.legacy.set(false)
	gl.Enable(gl.BLEND)
	for i := 2; i < len(switches); i++ {
		if h.switches[i] {
			gl.Disable(switches[i])
		}
	}
	for i, name := range pixelStores {
		if i < 2 {
			gl.PixelStorei(name, 4)
		} else {
			gl.PixelStorei(name, 0)
		}
	}
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, 0)
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	gl.BindSampler(0, 0)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.BlendEquation(gl.FUNC_ADD)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	gl.ColorMask(true, true, true, true)
}

// Framebuffer returns the framebuffer that was bound for drawing.
func (h *State) Framebuffer() glapi.Object { return glapi.Object{Name: uint32(h.framebuffer)} }

// Restore puts back what was saved.
func (h *State) Restore() {
	h.legacy.set(true)
	for i, on := range h.switches {
		if on {
			gl.Enable(switches[i])
		} else if i < switchesUsed {
			gl.Disable(switches[i])
		}
	}
	for i, name := range pixelStores {
		gl.PixelStorei(name, h.pixelStores[i])
	}
	// A program that the host deleted while it was in use is gone by now.
	if program := uint32(h.program); gl.IsProgram(program) {
		gl.UseProgram(program)
	} else {
		gl.UseProgram(0)
	}
	gl.BindVertexArray(uint32(h.vertexArray))
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(h.framebuffer))
	gl.BindBuffer(gl.ARRAY_BUFFER, uint32(h.arrayBuffer))
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, uint32(h.unpackBuffer))
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, uint32(h.packBuffer))
	gl.BindTexture(gl.TEXTURE_2D, uint32(h.texture))
	gl.BindSampler(0, uint32(h.sampler))
	gl.ActiveTexture(uint32(h.activeTexture))
	gl.BlendFuncSeparate(uint32(h.sourceRGB), uint32(h.destRGB), uint32(h.sourceAlpha), uint32(h.destAlpha))
	gl.BlendEquationSeparate(uint32(h.equationRGB), uint32(h.equationAlpha))
	gl.Viewport(h.viewport[0], h.viewport[1], h.viewport[2], h.viewport[3])
	gl.Scissor(h.scissor[0], h.scissor[1], h.scissor[2], h.scissor[3])
	// Only compatibility contexts have a mode for each face.
	if front, back := uint32(h.polygonMode[0]), uint32(h.polygonMode[1]); back == 0 || back == front {
		gl.PolygonMode(gl.FRONT_AND_BACK, front)
	} else {
		gl.PolygonMode(gl.FRONT, front)
		gl.PolygonMode(gl.BACK, back)
	}
	gl.ColorMask(h.colorMask[0], h.colorMask[1], h.colorMask[2], h.colorMask[3])
	gl.ClearColor(h.clearColor[0], h.clearColor[1], h.clearColor[2], h.clearColor[3])
}
