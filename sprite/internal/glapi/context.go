//go:build !js

package glapi

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// HasPolygonMode is set where [Context.OutlinePolygons] works.
const HasPolygonMode = true

const shaderVersion = "#version 330 core\n"

// Context calls the OpenGL context that is current.
type Context struct {
	name []byte // a C string; a local one would be allocated for each call
}

// Uniform is the location of a uniform.
type Uniform struct{ location int32 }

// Current loads OpenGL's functions, and makes sure that the current context will do.
func Current() (*Context, error) {
	if err := gl.InitWithProcAddrFunc(address); err != nil {
		return nil, fmt.Errorf("OpenGL 3.3 is needed, and there is no function %w", err)
	}
	text := gl.GetString(gl.VERSION)
	if text == nil {
		return nil, errors.New("no OpenGL context is current on this thread")
	}
	// OpenGL ES puts its name before the numbers, and so fails to scan.
	var major, minor int
	if _, err := fmt.Sscanf(gl.GoStr(text), "%d.%d", &major, &minor); err != nil || major*10+minor < 33 {
		return nil, fmt.Errorf("OpenGL 3.3 is needed, and the context is %q", gl.GoStr(text))
	}
	return new(Context), nil
}

// Integer returns a parameter that is one number.
func (*Context) Integer(name Enum) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}

// HasExtension reports whether the context lists an extension.
func (c *Context) HasExtension(name string) bool {
	for i := range uint32(c.Integer(gl.NUM_EXTENSIONS)) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}

// MaxAnisotropy returns 1 without the extension, where asking would leave the host a GL error.
func (c *Context) MaxAnisotropy() float32 {
	most := float32(1)
	if c.HasExtension("GL_EXT_texture_filter_anisotropic") || c.HasExtension("GL_ARB_texture_filter_anisotropic") {
		gl.GetFloatv(MAX_TEXTURE_MAX_ANISOTROPY, &most)
	}
	return most
}

// Create makes an object.
func (*Context) Create(kind Kind) (o Object) {
	[kinds]func(int32, *uint32){
		Buffer: gl.GenBuffers, Framebuffer: gl.GenFramebuffers, Renderbuffer: gl.GenRenderbuffers,
		Sampler: gl.GenSamplers, Texture: gl.GenTextures, VertexArray: gl.GenVertexArrays,
	}[kind](1, &o.Name)
	return o
}

// Delete frees an object, if there is one.
func (*Context) Delete(kind Kind, o Object) {
	[kinds]func(int32, *uint32){
		Buffer: gl.DeleteBuffers, Framebuffer: gl.DeleteFramebuffers, Renderbuffer: gl.DeleteRenderbuffers,
		Sampler: gl.DeleteSamplers, Texture: gl.DeleteTextures, VertexArray: gl.DeleteVertexArrays,
	}[kind](1, &o.Name)
}

// Link makes a program of two shaders. They state no version, and must be valid
// both as GLSL 3.30 and as GLSL ES 3.00.
func (*Context) Link(vertexShader, fragmentShader string) (Object, error) {
	program := gl.CreateProgram()
	attachShader(program, VERTEX_SHADER, vertexShader)
	attachShader(program, FRAGMENT_SHADER, fragmentShader)
	gl.LinkProgram(program)
	var linked int32
	gl.GetProgramiv(program, LINK_STATUS, &linked)
	if linked == gl.FALSE {
		log := make([]byte, 1024)
		gl.GetProgramInfoLog(program, int32(len(log)), nil, &log[0])
		gl.DeleteProgram(program)
		return Object{}, fmt.Errorf("the driver refused a shader: %s", gl.GoStr(&log[0]))
	}
	return Object{Name: program}, nil
}

func attachShader(program uint32, kind Enum, source string) {
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(shaderVersion + source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader) // it lives on until the program goes
}

// Uniform returns the location of a uniform. Setting one that the program lacks does nothing.
func (c *Context) Uniform(program Object, name string) Uniform {
	c.name = append(append(c.name[:0], name...), 0)
	return Uniform{gl.GetUniformLocation(program.Name, &c.name[0])}
}

// HasProgram reports whether the context is still the one that program was made in. Another
// context may use the same number, so marker names a uniform that only this program has.
func (c *Context) HasProgram(program Object, marker string) bool {
	return gl.IsProgram(program.Name) && c.Uniform(program, marker).location >= 0
}

// Stream replaces the contents of the array buffer, which has room for data. It discards
// the old ones, so the driver need not wait for the last frame.
func (*Context) Stream(data []byte) {
	if mapped := gl.MapBufferRange(ARRAY_BUFFER, 0, len(data), gl.MAP_WRITE_BIT|gl.MAP_INVALIDATE_BUFFER_BIT); mapped != nil {
		copy(unsafe.Slice((*byte)(mapped), len(data)), data)
		gl.UnmapBuffer(ARRAY_BUFFER) // it fails only if the screen's mode changes, and then for one frame
	}
}

// OutlinePolygons has triangles drawn as their edges.
func (*Context) OutlinePolygons() { gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE) }
