package gldraw

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// prelude takes how the tint is interpolated, as a quad has only one, and the texture's form.
const prelude = `
#define INTERPOLATION %s
const bool straight = %t, upsideDown = %t, decoded = %t;
`

const shaderHead = `
uniform vec4 tickhudToClip; // scale and offset from pixels
out vec2 uv;
INTERPOLATION out vec4 tint;
void emit(vec2 pixel, vec2 texel, vec4 color) {
	gl_Position = vec4(pixel * tickhudToClip.xy + tickhudToClip.zw, 0, 1);
	uv = vec2(texel.x, upsideDown ? 1.0 - texel.y : texel.y);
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
	if (decoded) {
		vec3 curve = 1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055;
		texel.rgb = mix(curve, 12.92 * texel.rgb, lessThan(texel.rgb, vec3(0.0031308)));
	}
	if (straight) {
		texel.rgb *= texel.a;
	}
	color = texel * tint;
}`

// marker names a uniform that tells our programs from any others with their numbers.
const marker = "tickhudToClip"

// A shape is how a program's vertices are read.
type shape struct{ vertexShader, interpolation string }

// A textureForm is how a texture differs from our own: its alpha is not
// premultiplied, its first row is its bottom, or it is decoded from sRGB.
type textureForm struct{ straight, upsideDown, decoded bool }

// A program draws one shape from textures of one form. The form is compiled in, since
// a software driver runs both sides of a branch, and every pixel would pay for sRGB.
type program struct {
	glapi.Object
	toClipAt glapi.Uniform
	toClip   mgl32.Vec4 // its value
}

func newProgram(gl *glapi.Context, s shape, form textureForm) (*program, error) {
	head := fmt.Sprintf(prelude, s.interpolation, form.straight, form.upsideDown, form.decoded)
	linked, err := gl.Link(head+s.vertexShader, head+fragmentShader)
	if err != nil {
		return nil, err
	}
	return &program{Object: linked, toClipAt: gl.Uniform(linked, marker)}, nil
}

func (p *program) use(gl *glapi.Context, toClip mgl32.Vec4) {
	gl.UseProgram(p.Object)
	if toClip != p.toClip {
		p.toClip = toClip
		gl.Uniform4f(p.toClipAt, toClip)
	}
}
