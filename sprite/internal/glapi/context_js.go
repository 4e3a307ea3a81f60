package glapi

import (
	"errors"
	"fmt"
	"syscall/js"
)

// HasPolygonMode is set where [Context.OutlinePolygons] works.
const HasPolygonMode = false

const shaderVersion = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
`

var errLost = errors.New("the WebGL context is lost")

// Context calls a WebGL 2 context. That may be lost at any moment; what
// would have been an object or a number is then null, and no method panics.
type Context struct {
	webGL   js.Value
	call    functions
	staging staging
	bound   bindings
}

// bindings are what has been bound, so that it is not bound again. None stands for unknown.
type bindings struct{ program, vertexArray, arrayBuffer Object }

// Uniform is the location of a uniform.
type Uniform struct{ location js.Value }

// OnWebGL returns a context that calls a WebGL2RenderingContext.
func OnWebGL(webGL js.Value) (*Context, error) {
	if webGL.Type() != js.TypeObject || webGL.Get("texStorage2D").Type() != js.TypeFunction {
		return nil, errors.New("WebGL 2 is needed, and the value is not a WebGL2RenderingContext")
	}
	return &Context{webGL: webGL, call: bindFunctions(webGL)}, nil
}

// ForgetBindings must be called whenever another Context may have used the same WebGL context.
func (c *Context) ForgetBindings() { c.bound = bindings{} }

func valueOf(o Object) js.Value {
	if !o.Valid() {
		return js.Null()
	}
	return *o.Value
}

func objectOf(value js.Value) Object {
	if value.IsNull() {
		return Object{}
	}
	return Object{Value: &value}
}

// Integer returns a parameter that is one number.
func (c *Context) Integer(name Enum) int {
	if value := c.webGL.Call("getParameter", name); value.Type() == js.TypeNumber {
		return value.Int()
	}
	return 0
}

// MaxAnisotropy turns the extension on, or else returns 1.
func (c *Context) MaxAnisotropy() float32 {
	if c.webGL.Call("getExtension", "EXT_texture_filter_anisotropic").IsNull() {
		return 1
	}
	return float32(max(c.Integer(MAX_TEXTURE_MAX_ANISOTROPY), 1))
}

// Create makes an object.
func (c *Context) Create(kind Kind) Object { return objectOf(c.call.create[kind].Invoke()) }

// Delete frees an object, if there is one.
func (c *Context) Delete(kind Kind, o Object) { c.call.delete[kind].Invoke(valueOf(o)) }

// Link makes a program of two shaders. They state no version, and must be valid
// both as GLSL 3.30 and as GLSL ES 3.00.
func (c *Context) Link(vertexShader, fragmentShader string) (Object, error) {
	c.speedUpFlatOutputs()
	program := c.webGL.Call("createProgram")
	vertex := c.compile(VERTEX_SHADER, vertexShader)
	fragment := c.compile(FRAGMENT_SHADER, fragmentShader)
	if program.IsNull() || vertex.IsNull() || fragment.IsNull() {
		return Object{}, errLost
	}
	// They live on until the program goes.
	defer c.webGL.Call("deleteShader", vertex)
	defer c.webGL.Call("deleteShader", fragment)
	c.webGL.Call("attachShader", program, vertex)
	c.webGL.Call("attachShader", program, fragment)
	c.webGL.Call("linkProgram", program)
	if c.webGL.Call("getProgramParameter", program, LINK_STATUS).Truthy() {
		return objectOf(program), nil
	}
	log := c.webGL.Call("getProgramInfoLog", program).String() +
		c.webGL.Call("getShaderInfoLog", vertex).String() + c.webGL.Call("getShaderInfoLog", fragment).String()
	c.webGL.Call("deleteProgram", program)
	if c.webGL.Call("isContextLost").Bool() {
		return Object{}, errLost
	}
	return Object{}, fmt.Errorf("the browser refused a shader: %s", log)
}

func (c *Context) compile(kind Enum, source string) js.Value {
	shader := c.webGL.Call("createShader", kind)
	if !shader.IsNull() {
		c.webGL.Call("shaderSource", shader, shaderVersion+source)
		c.webGL.Call("compileShader", shader)
	}
	return shader
}

// speedUpFlatOutputs has them taken from a triangle's first vertex, where the browser
// would have to emulate taking the last. Ours are the same at every vertex.
func (c *Context) speedUpFlatOutputs() {
	if extension := c.webGL.Call("getExtension", "WEBGL_provoking_vertex"); !extension.IsNull() {
		extension.Call("provokingVertexWEBGL", extension.Get("FIRST_VERTEX_CONVENTION_WEBGL"))
	}
}

// Uniform returns the location of a uniform. Setting one that the program lacks does nothing.
func (c *Context) Uniform(program Object, name string) Uniform {
	return Uniform{c.webGL.Call("getUniformLocation", valueOf(program), name)}
}

// HasProgram reports whether the context has not been lost since program was made. It stalls the GPU.
func (c *Context) HasProgram(program Object, _ string) bool {
	return c.webGL.Call("isProgram", valueOf(program)).Bool()
}

// Stream replaces the contents of the array buffer, which has room for data.
func (c *Context) Stream(data []byte) {
	c.call.bufferSubData.Invoke(ARRAY_BUFFER, 0, c.staging.put(data).bytes, 0, len(data))
}

// OutlinePolygons does nothing, as WebGL has no polygon mode.
func (*Context) OutlinePolygons() {}
