//go:build !js

package view3d

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

const switchCount = 6

// switches are the capabilities that matter only in 3D. All but the first are turned off.
func switches() [switchCount]uint32 {
	return [...]uint32{gl.MULTISAMPLE, gl.PRIMITIVE_RESTART, gl.POLYGON_OFFSET_FILL, gl.POLYGON_OFFSET_LINE, gl.DEPTH_CLAMP, gl.LINE_SMOOTH}
}

// hostState is all of a context's state that a view changes.
type hostState struct {
	flat     glhost.State
	switches [switchCount]bool

	readFramebuffer, renderbuffer  int32
	depthFunc, cullFace, frontFace int32
	textures, samplers             [units]int32
	swapBytes                      int32

	depthMask            bool
	depthRange           [2]float64
	pointSize, lineWidth float32
}

// save also sets the state that a view starts from.
func (h *hostState) save() {
	h.flat.Save()
	for unit := range uint32(units) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &h.textures[unit])
		gl.GetIntegerv(gl.SAMPLER_BINDING, &h.samplers[unit])
	}
	gl.GetIntegerv(gl.UNPACK_SWAP_BYTES, &h.swapBytes)
	gl.GetIntegerv(gl.READ_FRAMEBUFFER_BINDING, &h.readFramebuffer)
	gl.GetIntegerv(gl.RENDERBUFFER_BINDING, &h.renderbuffer)
	gl.GetIntegerv(gl.DEPTH_FUNC, &h.depthFunc)
	gl.GetIntegerv(gl.CULL_FACE_MODE, &h.cullFace)
	gl.GetIntegerv(gl.FRONT_FACE, &h.frontFace)
	gl.GetBooleanv(gl.DEPTH_WRITEMASK, &h.depthMask)
	gl.GetDoublev(gl.DEPTH_RANGE, &h.depthRange[0])
	gl.GetFloatv(gl.POINT_SIZE, &h.pointSize)
	gl.GetFloatv(gl.LINE_WIDTH, &h.lineWidth)

	h.flat.Neutralize()
	for i, name := range switches() {
		h.switches[i] = gl.IsEnabled(name)
		enable(name, i == 0)
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.PixelStorei(gl.UNPACK_SWAP_BYTES, 0)
	gl.DepthRange(0, 1)
	gl.CullFace(gl.BACK)
	gl.LineWidth(1)
	gl.PointSize(jointSize)
}

func (h *hostState) restore() {
	for i, name := range switches() {
		enable(name, h.switches[i])
	}
	for unit := range uint32(units) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		gl.BindTexture(gl.TEXTURE_2D, uint32(h.textures[unit]))
		gl.BindSampler(unit, uint32(h.samplers[unit]))
	}
	gl.PixelStorei(gl.UNPACK_SWAP_BYTES, h.swapBytes)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(h.readFramebuffer))
	gl.BindRenderbuffer(gl.RENDERBUFFER, uint32(h.renderbuffer))
	gl.DepthFunc(uint32(h.depthFunc))
	gl.CullFace(uint32(h.cullFace))
	gl.FrontFace(uint32(h.frontFace))
	gl.DepthMask(h.depthMask)
	gl.DepthRange(h.depthRange[0], h.depthRange[1])
	gl.PointSize(h.pointSize)
	gl.LineWidth(h.lineWidth)
	gl.ActiveTexture(gl.TEXTURE0)
	h.flat.Restore()
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}
