package glapi

import (
	"cmp"
	"image"
	"syscall/js"

	"github.com/go-gl/mathgl/mgl32"
)

func (c *Context) ActiveTexture(unit int) { c.call.activeTexture.Invoke(TEXTURE0 + unit) }

func (c *Context) BindBuffer(target Enum, buffer Object) {
	if target != ARRAY_BUFFER || rebind(&c.bound.arrayBuffer, buffer) {
		c.call.bindBuffer.Invoke(target, valueOf(buffer))
	}
}

func (c *Context) BindFramebuffer(target Enum, framebuffer Object) {
	c.call.bindFramebuffer.Invoke(target, valueOf(framebuffer))
}

func (c *Context) BindSampler(unit int, sampler Object) {
	c.call.bindSampler.Invoke(unit, valueOf(sampler))
}

func (c *Context) BindTexture(texture Object) {
	c.call.bindTexture.Invoke(TEXTURE_2D, valueOf(texture))
}

func (c *Context) BindVertexArray(array Object) {
	if rebind(&c.bound.vertexArray, array) {
		c.call.bindVertexArray.Invoke(valueOf(array))
	}
}

func (c *Context) UseProgram(program Object) {
	if rebind(&c.bound.program, program) {
		c.call.useProgram.Invoke(valueOf(program))
	}
}

func (c *Context) DeleteProgram(program Object) { c.webGL.Call("deleteProgram", valueOf(program)) }

func (c *Context) SetEnabled(capability Enum, on bool) {
	if on {
		c.call.enable.Invoke(capability)
	} else {
		c.call.disable.Invoke(capability)
	}
}

func (c *Context) BlendFuncSeparate(sourceRGB, destRGB, sourceAlpha, destAlpha Enum) {
	c.call.blendFuncSeparate.Invoke(sourceRGB, destRGB, sourceAlpha, destAlpha)
}

func (c *Context) DepthFunc(comparison Enum) { c.call.depthFunc.Invoke(comparison) }

func (c *Context) DepthMask(on bool) { c.call.depthMask.Invoke(on) }

func (c *Context) FrontFace(winding Enum) { c.call.frontFace.Invoke(winding) }

func (c *Context) Scissor(area image.Rectangle) {
	c.call.scissor.Invoke(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}

func (c *Context) Viewport(size image.Point) { c.call.viewport.Invoke(0, 0, size.X, size.Y) }

// AllocateBuffer is BufferData with no data.
func (c *Context) AllocateBuffer(target Enum, size int, usage Enum) {
	c.call.bufferData.Invoke(target, size, usage)
}

// BufferData leaves the buffer as it is if data is empty.
func (c *Context) BufferData(target Enum, data []byte, usage Enum) {
	if len(data) > 0 {
		c.call.bufferData.Invoke(target, c.staging.put(data).bytes, usage, 0, len(data))
	}
}

func (c *Context) EnableVertexAttribArray(location int) {
	c.webGL.Call("enableVertexAttribArray", location)
}

func (c *Context) VertexAttribDivisor(location, divisor int) {
	c.webGL.Call("vertexAttribDivisor", location, divisor)
}

// VertexAttribPointer normalizes bytes, and no other kind.
func (c *Context) VertexAttribPointer(location, count int, kind Enum, stride, offset uintptr) {
	c.call.vertexAttribPointer.Invoke(location, count, kind, kind == UNSIGNED_BYTE, stride, offset)
}

// TexImage2D only makes room if the pixels have nil for data.
func (c *Context) TexImage2D(format Enum, size image.Point, pixels Pixels) {
	c.webGL.Call("texImage2D", TEXTURE_2D, 0, format, size.X, size.Y, 0, RGBA, pixels.Type, c.unpack(pixels, size))
}

func (c *Context) TexSubImage2D(area image.Rectangle, pixels Pixels) {
	if area.Empty() {
		return
	}
	c.call.texSubImage2D.Invoke(TEXTURE_2D, 0, area.Min.X, area.Min.Y, area.Dx(), area.Dy(), RGBA, pixels.Type, c.unpack(pixels, area.Size()))
}

func (c *Context) TexParameter(name, value Enum) {
	c.webGL.Call("texParameteri", TEXTURE_2D, name, value)
}

func (c *Context) GenerateMipmap() { c.webGL.Call("generateMipmap", TEXTURE_2D) }

func (c *Context) SamplerParameter(sampler Object, name Enum, value uint32) {
	if sampler.Valid() {
		c.webGL.Call("samplerParameteri", valueOf(sampler), name, value)
	}
}

func (c *Context) FramebufferTexture2D(target Enum, texture Object) {
	c.call.framebufferTexture2D.Invoke(target, COLOR_ATTACHMENT0, TEXTURE_2D, valueOf(texture), 0)
}

// AttachRenderbuffer gives a renderbuffer its memory, and attaches it to the framebuffer for drawing.
func (c *Context) AttachRenderbuffer(attachment Enum, renderbuffer Object, format Enum, size image.Point, samples int) {
	c.webGL.Call("bindRenderbuffer", RENDERBUFFER, valueOf(renderbuffer))
	c.webGL.Call("renderbufferStorageMultisample", RENDERBUFFER, samples, format, size.X, size.Y)
	c.webGL.Call("framebufferRenderbuffer", DRAW_FRAMEBUFFER, attachment, RENDERBUFFER, valueOf(renderbuffer))
}

// FramebufferComplete may stall the GPU.
func (c *Context) FramebufferComplete(target Enum) bool {
	return c.webGL.Call("checkFramebufferStatus", target).Int() == FRAMEBUFFER_COMPLETE
}

func (c *Context) BlitFramebuffer(size image.Point) {
	c.call.blitFramebuffer.Invoke(0, 0, size.X, size.Y, 0, 0, size.X, size.Y, COLOR_BUFFER_BIT, NEAREST)
}

func (c *Context) ReadPixels(size image.Point, into []byte) {
	memory := newStaging(len(into))
	c.webGL.Call("readPixels", 0, 0, size.X, size.Y, RGBA, UNSIGNED_BYTE, memory.bytes)
	js.CopyBytesToGo(into, memory.bytes)
}

func (c *Context) Clear(color mgl32.Vec4) {
	c.call.clearColor.Invoke(color[0], color[1], color[2], color[3])
	c.call.clear.Invoke(COLOR_BUFFER_BIT)
}

func (c *Context) ClearBuffer(buffer Enum, value []float32) {
	c.call.clearBufferfv.Invoke(buffer, 0, c.staging.put(Bytes(value)).floats)
}

func (c *Context) DrawArrays(mode Enum, count int) { c.call.drawArrays.Invoke(mode, 0, count) }

func (c *Context) DrawArraysInstanced(mode Enum, count, instances int) {
	c.call.drawArraysInstanced.Invoke(mode, 0, count, instances)
}

func (c *Context) DrawElementsInstanced(mode Enum, count, instances int) {
	c.call.drawElementsInstanced.Invoke(mode, count, UNSIGNED_INT, 0, instances)
}

func (c *Context) Uniform1i(u Uniform, x int32) { c.call.uniform1i.Invoke(u.location, x) }

func (c *Context) Uniform3i(u Uniform, x, y, z int32) { c.call.uniform3i.Invoke(u.location, x, y, z) }

func (c *Context) Uniform1f(u Uniform, x float32) { c.call.uniform1f.Invoke(u.location, x) }

func (c *Context) Uniform2f(u Uniform, x, y float32) { c.call.uniform2f.Invoke(u.location, x, y) }

func (c *Context) Uniform3f(u Uniform, v mgl32.Vec3) {
	c.call.uniform3f.Invoke(u.location, v[0], v[1], v[2])
}

func (c *Context) Uniform4f(u Uniform, v mgl32.Vec4) {
	c.call.uniform4f.Invoke(u.location, v[0], v[1], v[2], v[3])
}

func (c *Context) Uniform3fv(u Uniform, values []mgl32.Vec3) {
	c.call.uniform3fv.Invoke(u.location, c.staging.put(Bytes(values)).floats, 0, 3*len(values))
}

func (c *Context) Uniform4fv(u Uniform, values []mgl32.Vec4) {
	c.call.uniform4fv.Invoke(u.location, c.staging.put(Bytes(values)).floats, 0, 4*len(values))
}

func (c *Context) UniformMatrix4fv(u Uniform, m *mgl32.Mat4) {
	c.call.uniformMatrix4fv.Invoke(u.location, false, c.staging.put(Bytes(m[:])).floats, 0, len(m))
}

// rebind notes a binding, and reports whether WebGL has to be told.
func rebind(bound *Object, o Object) bool {
	known := *bound == o && o.Valid()
	*bound = o
	return !known
}

// unpack copies the rows that an upload of that size reads, and returns them as WebGL takes them.
func (c *Context) unpack(pixels Pixels, size image.Point) js.Value {
	c.call.pixelStorei.Invoke(UNPACK_ROW_LENGTH, pixels.RowLength)
	count := (size.Y-1)*cmp.Or(pixels.RowLength, size.X) + size.X
	switch {
	case pixels.Data == nil:
		return js.Null()
	case pixels.Type == FLOAT:
		return c.staging.put(pixels.Data[:16*count]).floats
	}
	return c.staging.put(pixels.Data[:4*count]).bytes
}
