package gldraw

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// prelude takes how the tint is interpolated: a quad has only one.
const prelude = `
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

// marker names a uniform that tells our programs from any others with their numbers.
const marker = "tickhudToClip"

// A pipeline is a program with the buffer that feeds it.
type pipeline struct {
	gl                           *glapi.Context
	program, vertexArray, buffer glapi.Object
	toClip, foreign              glapi.Uniform
	form                         textureForm // the value of foreign
	attributes                   []attribute // by location
	first                        int         // the item that they point at, or -1
	stride                       uintptr
	capacity                     int // in bytes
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
	count  int
	kind   glapi.Enum
}

func newQuadPipeline(gl *glapi.Context) (*pipeline, error) {
	var q batch.Quad
	return newPipeline(gl, quadShader, "flat", unsafe.Sizeof(q), 1, []attribute{
		{unsafe.Offsetof(q.Center), 2, glapi.FLOAT},
		{unsafe.Offsetof(q.Across), 4, glapi.FLOAT},
		{unsafe.Offsetof(q.UV), 4, glapi.FLOAT},
		{unsafe.Offsetof(q.Angle), 1, glapi.FLOAT},
		{unsafe.Offsetof(q.Color), 4, glapi.UNSIGNED_BYTE},
	})
}

func newMeshPipeline(gl *glapi.Context) (*pipeline, error) {
	var v batch.Vertex
	return newPipeline(gl, meshShader, "smooth", unsafe.Sizeof(v), 0, []attribute{
		{unsafe.Offsetof(v.Pos), 2, glapi.FLOAT},
		{unsafe.Offsetof(v.Color), 4, glapi.UNSIGNED_BYTE},
		{unsafe.Offsetof(v.UV), 2, glapi.FLOAT},
	})
}

func newPipeline(gl *glapi.Context, vertexShader, interpolation string, stride uintptr, divisor int, attributes []attribute) (*pipeline, error) {
	head := fmt.Sprintf(prelude, interpolation)
	program, err := gl.Link(head+vertexShader, head+fragmentShader)
	if err != nil {
		return nil, err
	}
	p := &pipeline{
		gl: gl, program: program, vertexArray: gl.Create(glapi.VertexArray), buffer: gl.Create(glapi.Buffer),
		toClip: gl.Uniform(program, marker), foreign: gl.Uniform(program, "foreign"),
		attributes: attributes, first: -1, stride: stride,
	}
	gl.BindVertexArray(p.vertexArray)
	for location := range attributes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribDivisor(location, divisor)
	}
	return p, nil
}

// exists reports whether the current context is the one that p was made in.
func (p *pipeline) exists() bool { return p.gl.HasProgram(p.program, marker) }

// load keeps the buffer's size, since a new one would cost new memory in each frame.
func (p *pipeline) load(items []byte, toClip mgl32.Vec4) {
	if len(items) == 0 {
		return
	}
	p.gl.BindBuffer(glapi.ARRAY_BUFFER, p.buffer)
	if len(items) > p.capacity {
		p.capacity = len(items) + len(items)/4
		p.gl.AllocateBuffer(glapi.ARRAY_BUFFER, p.capacity, glapi.STREAM_DRAW)
	}
	p.gl.Stream(items)
	p.gl.UseProgram(p.program)
	p.gl.Uniform4f(p.toClip, toClip)
}

// use points the attributes at one item, as OpenGL 3.3 has no base instance.
func (p *pipeline) use(first int, form textureForm) {
	p.gl.UseProgram(p.program)
	if form != p.form {
		p.form = form
		p.gl.Uniform3f(p.foreign, mgl32.Vec3{oneIf(form.straight), oneIf(form.upsideDown), oneIf(form.decoded)})
	}
	p.gl.BindVertexArray(p.vertexArray)
	if first == p.first {
		return
	}
	p.first = first
	p.gl.BindBuffer(glapi.ARRAY_BUFFER, p.buffer)
	for location, a := range p.attributes {
		p.gl.VertexAttribPointer(location, a.count, a.kind, p.stride, uintptr(first)*p.stride+a.offset)
	}
}

func (p *pipeline) free() {
	p.gl.DeleteProgram(p.program)
	p.gl.Delete(glapi.VertexArray, p.vertexArray)
	p.gl.Delete(glapi.Buffer, p.buffer)
}
