package gldraw

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glhost"
)

// prelude takes how the tint is interpolated: a quad has only one.
const prelude = `#version 330 core
#define INTERPOLATION %s
uniform vec3 foreign; // each is 1 if it holds: straight alpha, upside down, decoded from sRGB
`

const shaderHead = `
uniform vec4 tickhudToClip; // scale and offset from pixels
out vec2 uv;
INTERPOLATION out vec4 tint;
void emit(vec2 pixel, vec2 texel, vec4 color) {
	gl_Position = vec4(pixel * tickhudToClip.xy + tickhudToClip.zw, 0, 1);
	uv = vec2(texel.x, abs(foreign.y - texel.y));
	tint = color;
}
`

const quadShader = shaderHead + `
layout(location = 0) in vec2 center;
layout(location = 1) in vec4 edges;
layout(location = 2) in vec4 area;
layout(location = 3) in float angle;
layout(location = 4) in vec4 color;
void main() {
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
	vec2 arm = edges.xy * (corner.x - 0.5) + edges.zw * (corner.y - 0.5);
	if (angle != 0.0) {
		float turn = angle - 6.2831853 * round(angle / 6.2831853); // GPUs promise accuracy only near 0
		arm = mat2(cos(turn), -sin(turn), sin(turn), cos(turn)) * arm;
	}
	emit(center + arm, mix(area.xy, area.zw, corner), color);
}`

const meshShader = shaderHead + `
layout(location = 0) in vec2 pos;
layout(location = 1) in vec4 color;
layout(location = 2) in vec2 texel;
void main() { emit(pos, texel, color); }`

const fragmentShader = `
uniform sampler2D page;
in vec2 uv;
INTERPOLATION in vec4 tint;
out vec4 color;
void main() {
	vec4 texel = texture(page, uv);
	if (foreign.z > 0.0) {
		vec3 curve = 1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055;
		texel.rgb = mix(curve, 12.92 * texel.rgb, lessThan(texel.rgb, vec3(0.0031308)));
	}
	color = vec4(texel.rgb * mix(1.0, texel.a, foreign.x), texel.a) * tint;
}`

// A pipeline is a program with the buffer that feeds it.
type pipeline struct {
	program, vertexArray, buffer uint32
	toClip, foreign              int32
	form                         textureForm // the value of foreign
	attributes                   []attribute // by location
	stride, capacity             int         // in bytes
}

// A textureForm is how a texture differs from our own.
type textureForm struct{ straight, upsideDown, decoded bool }

func oneIf(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

type attribute struct {
	offset uintptr
	count  int32
	kind   uint32
}

func newQuadPipeline() (*pipeline, error) {
	var q batch.Quad
	return newPipeline(quadShader, "flat", unsafe.Sizeof(q), 1, []attribute{
		{unsafe.Offsetof(q.Center), 2, gl.FLOAT},
		{unsafe.Offsetof(q.Across), 4, gl.FLOAT},
		{unsafe.Offsetof(q.UV), 4, gl.FLOAT},
		{unsafe.Offsetof(q.Angle), 1, gl.FLOAT},
		{unsafe.Offsetof(q.Color), 4, gl.UNSIGNED_BYTE},
	})
}

func newMeshPipeline() (*pipeline, error) {
	var v batch.Vertex
	return newPipeline(meshShader, "smooth", unsafe.Sizeof(v), 0, []attribute{
		{unsafe.Offsetof(v.Pos), 2, gl.FLOAT},
		{unsafe.Offsetof(v.Color), 4, gl.UNSIGNED_BYTE},
		{unsafe.Offsetof(v.UV), 2, gl.FLOAT},
	})
}

func newPipeline(vertexShader, interpolation string, stride uintptr, divisor uint32, attributes []attribute) (*pipeline, error) {
	head := fmt.Sprintf(prelude, interpolation)
	program, err := glhost.Link(head+vertexShader, head+fragmentShader)
	if err != nil {
		return nil, err
	}
	p := &pipeline{program: program, attributes: attributes, stride: int(stride)}
	p.toClip, p.foreign = p.findUniform(), glhost.Uniform(program, "foreign")
	gl.GenBuffers(1, &p.buffer)
	gl.GenVertexArrays(1, &p.vertexArray)
	gl.BindVertexArray(p.vertexArray)
	for location := range uint32(len(attributes)) {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribDivisor(location, divisor)
	}
	return p, nil
}

func (p *pipeline) findUniform() int32 { return glhost.Uniform(p.program, "tickhudToClip") }

// exists reports whether the current context is the one that p was made in.
func (p *pipeline) exists() bool { return gl.IsProgram(p.program) && p.findUniform() >= 0 }

// load discards the buffer's contents, so the driver need not wait for the last
// frame. It keeps the size, since a new one would cost new memory in each frame.
func load[T batch.Quad | batch.Vertex](p *pipeline, items []T, toClip [4]float32) {
	if len(items) == 0 {
		return
	}
	size := len(items) * p.stride
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	if size > p.capacity {
		p.capacity = size + size/4
		gl.BufferData(gl.ARRAY_BUFFER, p.capacity, nil, gl.STREAM_DRAW)
	}
	if mapped := gl.MapBufferRange(gl.ARRAY_BUFFER, 0, size, gl.MAP_WRITE_BIT|gl.MAP_INVALIDATE_BUFFER_BIT); mapped != nil {
		copy(unsafe.Slice((*T)(mapped), len(items)), items)
		gl.UnmapBuffer(gl.ARRAY_BUFFER) // it fails only if the screen's mode changes, and then for one frame
	}
	gl.UseProgram(p.program)
	gl.Uniform4f(p.toClip, toClip[0], toClip[1], toClip[2], toClip[3])
}

// use points the attributes at one item, as OpenGL 3.3 has no base instance.
func (p *pipeline) use(first int, form textureForm) {
	gl.UseProgram(p.program)
	if form != p.form {
		p.form = form
		gl.Uniform3f(p.foreign, oneIf(form.straight), oneIf(form.upsideDown), oneIf(form.decoded))
	}
	gl.BindVertexArray(p.vertexArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.buffer)
	for location, a := range p.attributes {
		offset := uintptr(first*p.stride) + a.offset
		gl.VertexAttribPointerWithOffset(uint32(location), a.count, a.kind, a.kind != gl.FLOAT, int32(p.stride), offset)
	}
}

func (p *pipeline) free() {
	gl.DeleteProgram(p.program)
	gl.DeleteVertexArrays(1, &p.vertexArray)
	gl.DeleteBuffers(1, &p.buffer)
}
