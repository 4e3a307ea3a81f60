//go:build !js

package glapi

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

func (*Context) ActiveTexture(unit int) { gl.ActiveTexture(TEXTURE0 + uint32(unit)) }

func (*Context) BindBuffer(target Enum, buffer Object) { gl.BindBuffer(target, buffer.Name) }

func (*Context) BindFramebuffer(target Enum, framebuffer Object) {
	gl.BindFramebuffer(target, framebuffer.Name)
}

func (*Context) BindSampler(unit int, sampler Object) { gl.BindSampler(uint32(unit), sampler.Name) }

func (*Context) BindTexture(texture Object) { gl.BindTexture(TEXTURE_2D, texture.Name) }

func (*Context) BindVertexArray(array Object) { gl.BindVertexArray(array.Name) }

func (*Context) UseProgram(program Object) { gl.UseProgram(program.Name) }

func (*Context) DeleteProgram(program Object) { gl.DeleteProgram(program.Name) }

func (*Context) SetEnabled(capability Enum, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}

func (*Context) BlendFuncSeparate(sourceRGB, destRGB, sourceAlpha, destAlpha Enum) {
	gl.BlendFuncSeparate(sourceRGB, destRGB, sourceAlpha, destAlpha)
}

func (*Context) DepthFunc(comparison Enum) { gl.DepthFunc(comparison) }

func (*Context) DepthMask(on bool) { gl.DepthMask(on) }

func (*Context) FrontFace(winding Enum) { gl.FrontFace(winding) }

func (*Context) Scissor(area image.Rectangle) {
	gl.Scissor(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
}

func (*Context) Viewport(size image.Point) { gl.Viewport(0, 0, int32(size.X), int32(size.Y)) }

// AllocateBuffer is BufferData with no data.
func (*Context) AllocateBuffer(target Enum, size int, usage Enum) {
	gl.BufferData(target, size, nil, usage)
}

// BufferData leaves the buffer as it is if data is empty.
func (*Context) BufferData(target Enum, data []byte, usage Enum) {
	if len(data) > 0 {
		gl.BufferData(target, len(data), unsafe.Pointer(&data[0]), usage)
	}
}

func (*Context) EnableVertexAttribArray(location int) { gl.EnableVertexAttribArray(uint32(location)) }

func (*Context) VertexAttribDivisor(location, divisor int) {
	gl.VertexAttribDivisor(uint32(location), uint32(divisor))
}

// VertexAttribPointer normalizes bytes, and no other kind.
func (*Context) VertexAttribPointer(location, count int, kind Enum, stride, offset uintptr) {
	gl.VertexAttribPointerWithOffset(uint32(location), int32(count), kind, kind == UNSIGNED_BYTE, int32(stride), offset)
}

// TexImage2D only makes room if the pixels have nil for data.
func (*Context) TexImage2D(format Enum, size image.Point, pixels Pixels) {
	gl.PixelStorei(UNPACK_ROW_LENGTH, int32(pixels.RowLength))
	gl.TexImage2D(TEXTURE_2D, 0, int32(format), int32(size.X), int32(size.Y), 0, RGBA, pixels.Type, unsafe.Pointer(unsafe.SliceData(pixels.Data)))
}

func (*Context) TexSubImage2D(area image.Rectangle, pixels Pixels) {
	if area.Empty() {
		return
	}
	gl.PixelStorei(UNPACK_ROW_LENGTH, int32(pixels.RowLength))
	gl.TexSubImage2D(TEXTURE_2D, 0, int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()), RGBA, pixels.Type, unsafe.Pointer(&pixels.Data[0]))
}

func (*Context) TexParameter(name, value Enum) { gl.TexParameteri(TEXTURE_2D, name, int32(value)) }

func (*Context) GenerateMipmap() { gl.GenerateMipmap(TEXTURE_2D) }

func (*Context) SamplerParameter(sampler Object, name Enum, value uint32) {
	gl.SamplerParameteri(sampler.Name, name, int32(value))
}

func (*Context) FramebufferTexture2D(target Enum, texture Object) {
	gl.FramebufferTexture2D(target, COLOR_ATTACHMENT0, TEXTURE_2D, texture.Name, 0)
}

// AttachRenderbuffer gives a renderbuffer its memory, and attaches it to the framebuffer for drawing.
func (*Context) AttachRenderbuffer(attachment Enum, renderbuffer Object, format Enum, size image.Point, samples int) {
	gl.BindRenderbuffer(RENDERBUFFER, renderbuffer.Name)
	gl.RenderbufferStorageMultisample(RENDERBUFFER, int32(samples), format, int32(size.X), int32(size.Y))
	gl.FramebufferRenderbuffer(DRAW_FRAMEBUFFER, attachment, RENDERBUFFER, renderbuffer.Name)
}

// FramebufferComplete may stall the GPU.
func (*Context) FramebufferComplete(target Enum) bool {
	return gl.CheckFramebufferStatus(target) == FRAMEBUFFER_COMPLETE
}

func (*Context) BlitFramebuffer(size image.Point) {
	width, height := int32(size.X), int32(size.Y)
	gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, COLOR_BUFFER_BIT, NEAREST)
}

func (*Context) ReadPixels(size image.Point, into []byte) {
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), RGBA, UNSIGNED_BYTE, unsafe.Pointer(&into[0]))
}

func (*Context) Clear(color mgl32.Vec4) {
	gl.ClearColor(color[0], color[1], color[2], color[3])
	gl.Clear(COLOR_BUFFER_BIT)
}

func (*Context) ClearBuffer(buffer Enum, value []float32) { gl.ClearBufferfv(buffer, 0, &value[0]) }

func (*Context) DrawArrays(mode Enum, count int) { gl.DrawArrays(mode, 0, int32(count)) }

func (*Context) DrawArraysInstanced(mode Enum, count, instances int) {
	gl.DrawArraysInstanced(mode, 0, int32(count), int32(instances))
}

func (*Context) DrawElementsInstanced(mode Enum, count, instances int) {
	gl.DrawElementsInstanced(mode, int32(count), UNSIGNED_INT, nil, int32(instances))
}

func (*Context) Uniform1i(u Uniform, x int32) { gl.Uniform1i(u.location, x) }

func (*Context) Uniform3i(u Uniform, x, y, z int32) { gl.Uniform3i(u.location, x, y, z) }

func (*Context) Uniform1f(u Uniform, x float32) { gl.Uniform1f(u.location, x) }

func (*Context) Uniform2f(u Uniform, x, y float32) { gl.Uniform2f(u.location, x, y) }

func (*Context) Uniform3f(u Uniform, v mgl32.Vec3) { gl.Uniform3f(u.location, v[0], v[1], v[2]) }

func (*Context) Uniform4f(u Uniform, v mgl32.Vec4) { gl.Uniform4f(u.location, v[0], v[1], v[2], v[3]) }

func (*Context) Uniform3fv(u Uniform, values []mgl32.Vec3) {
	gl.Uniform3fv(u.location, int32(len(values)), &values[0][0])
}

func (*Context) Uniform4fv(u Uniform, values []mgl32.Vec4) {
	gl.Uniform4fv(u.location, int32(len(values)), &values[0][0])
}

func (*Context) UniformMatrix4fv(u Uniform, m *mgl32.Mat4) {
	gl.UniformMatrix4fv(u.location, 1, false, &m[0])
}
