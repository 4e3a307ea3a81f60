package view3d

import (
	"fmt"

	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// The texture units.
const (
	colorUnit = iota
	normalUnit
	emissiveUnit
	matrixUnit
	units
)

// meshShader reads the matrices that a plan lays out, three texels to each. It takes how many a row holds.
const meshShader = `
layout(location = 0) in vec3 pos;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 texel;
layout(location = 4) in vec4 color;
layout(location = 5) in vec4 slots;
layout(location = 6) in vec4 moreSlots;
layout(location = 7) in vec4 weights;
layout(location = 8) in vec4 moreWeights;

uniform sampler2D tickhudMatrices;
uniform ivec3 blocks; // the first figure's, the size of each, and the node's offset in it
uniform bool skinned;
uniform mat4 toClip;

out vec3 place, facing;
out vec4 across, tint;
out vec2 uv;
flat out float fade;

ivec2 firstTexel(int index) { return ivec2(3 * (index & (%[1]d - 1)), uint(index) / %[1]du); }

mat4x3 matrix(int index) {
	ivec2 at = firstTexel(index);
	return mat4x3(texelFetch(tickhudMatrices, at, 0), texelFetch(tickhudMatrices, at + ivec2(1, 0), 0), texelFetch(tickhudMatrices, at + ivec2(2, 0), 0));
}

mat4x3 blend(int node, vec4 slot, vec4 weight) {
	ivec4 at = node + ivec4(slot);
	return matrix(at.x)*weight.x + matrix(at.y)*weight.y + matrix(at.z)*weight.z + matrix(at.w)*weight.w;
}

vec3 toLinear(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }

void main() {
	int figure = blocks.x + blocks.y*gl_InstanceID, node = figure + blocks.z;
	mat4x3 posed = skinned ? blend(node, slots, weights) : matrix(node);
	if (skinned && moreWeights.x > 0.0) posed += blend(node, moreSlots, moreWeights);
	mat4x3 world = matrix(figure) * mat4(posed);

	// Cofactors turn normals rightly under any scale. Dividing first keeps them within a float's range.
	mat3 turn = mat3(world) / max(length(world[0]) + length(world[1]) + length(world[2]), 1e-30);
	mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
	float mirror = dot(turn[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

	place = world * vec4(pos, 1);
	facing = normalize(cofactors * normal) * mirror;
	across = vec4(normalize(turn * tangent.xyz), tangent.w * mirror);
	tint = texelFetch(tickhudMatrices, firstTexel(figure + 1), 0);
	fade = tint.a;
	tint *= vec4(toLinear(color.rgb), color.a);
	uv = texel;
	gl_Position = toClip * vec4(place, 1);
}`

// surfaceShader takes the number of lights. All colours but the result are linear.
const surfaceShader = `
in vec3 place, facing;
in vec4 across, tint;
in vec2 uv;
flat in float fade; // the alpha of the figure's tint
out vec4 result;

uniform sampler2D colorMap, normalMap, emissiveMap;
uniform bvec3 hasMap;
uniform vec4 baseColor, specular; // specular.a is the exponent
uniform vec3 emissive;
uniform float normalScale, cutoff, mipBias;
uniform bool blended, unlit;

uniform vec3 eye, ambient;
uniform int lightCount;
uniform vec4 lightPlaces[%[1]d]; // a lamp and its range, or the way to a sun and 0
uniform vec3 lightColors[%[1]d];
uniform vec4 fogColor;
uniform vec2 fogRange;

#ifdef GL_ES
// Here a wireframe is made of lines, which have no back to cull or to light. Their normals stand in.
uniform bool lines, twoSided;
bool inFront() { return lines ? dot(facing, eye - place) >= 0.0 : gl_FrontFacing; }
bool culled() { return lines && !twoSided && !inFront(); }
#else
bool inFront() { return gl_FrontFacing; }
bool culled() { return false; }
#endif

vec3 surfaceNormal() {
	vec3 n = normalize(facing);
	if (hasMap.y) {
		vec3 bump = texture(normalMap, uv, mipBias).xyz*2.0 - 1.0;
		vec3 t = normalize(across.xyz - n*dot(n, across.xyz));
		n = normalize((t*bump.x + cross(n, t)*across.w*bump.y)*normalScale + n*bump.z);
	}
	return inFront() ? n : -n;
}

vec3 lit(vec3 albedo) {
	vec3 n = surfaceNormal(), toEye = normalize(eye - place), sum = ambient * albedo;
	for (int i = 0; i < lightCount; i++) {
		vec3 toLight = lightPlaces[i].xyz;
		float strength = 1.0;
		if (lightPlaces[i].w > 0.0) {
			toLight -= place;
			strength = max(1.0 - length(toLight)/lightPlaces[i].w, 0.0);
		}
		toLight = normalize(toLight);
		float glint = pow(max(dot(n, normalize(toLight + toEye)), 1e-4), specular.a);
		sum += lightColors[i] * strength*strength * max(dot(n, toLight), 0.0) * (albedo + specular.rgb*glint);
	}
	return sum + (hasMap.z ? emissive * texture(emissiveMap, uv, mipBias).rgb : emissive);
}

vec3 toSRGB(vec3 c) { return mix(c * 12.92, 1.055*pow(c, vec3(1.0/2.4)) - 0.055, step(0.0031308, c)); }

void main() {
	vec4 base = baseColor * tint;
	if (hasMap.x) base *= texture(colorMap, uv, mipBias);
	vec3 light = clamp(unlit ? base.rgb : lit(base.rgb), 0.0, 1.0);
	if (base.a < cutoff * fade || culled()) discard;
	light = mix(light, fogColor.rgb, fogColor.a * clamp((distance(eye, place) - fogRange.x) / fogRange.y, 0.0, 1.0));
	result = vec4(toSRGB(light), 1) * (blended ? base.a : fade);
}`

// boneShader takes the size of a joint.
const boneShader = `
layout(location = 0) in vec3 pos;
uniform mat4 toClip;
void main() {
	gl_Position = toClip * vec4(pos, 1);
	gl_PointSize = %d.0;
}`

const boneColorShader = `
out vec4 result;
void main() { result = vec4(1, 0.8, 0.1, 1); }`

// meshProgram is the program of meshShader and surfaceShader, and where its uniforms are.
type meshProgram struct {
	name glapi.Object

	blocks, skinned, toClip                            glapi.Uniform
	hasMap, baseColor, specular, emissive              glapi.Uniform
	normalScale, cutoff, mipBias, blended, unlit       glapi.Uniform
	eye, ambient, lightCount, lightPlaces, lightColors glapi.Uniform
	fogColor, fogRange, lines, twoSided                glapi.Uniform
}

// marker names a uniform that tells our program from any other with its number.
const marker = "tickhudMatrices"

func newMeshProgram(gl *glapi.Context) (p meshProgram, err error) {
	if p.name, err = gl.Link(fmt.Sprintf(meshShader, matricesPerRow), fmt.Sprintf(surfaceShader, model.MaxLights)); err != nil {
		return p, err
	}
	for name, location := range map[string]*glapi.Uniform{
		"blocks": &p.blocks, "skinned": &p.skinned, "toClip": &p.toClip,
		"hasMap": &p.hasMap, "baseColor": &p.baseColor, "specular": &p.specular, "emissive": &p.emissive,
		"normalScale": &p.normalScale, "cutoff": &p.cutoff, "mipBias": &p.mipBias, "blended": &p.blended, "unlit": &p.unlit,
		"eye": &p.eye, "ambient": &p.ambient, "lightCount": &p.lightCount, "lightPlaces": &p.lightPlaces, "lightColors": &p.lightColors,
		"fogColor": &p.fogColor, "fogRange": &p.fogRange, "lines": &p.lines, "twoSided": &p.twoSided,
	} {
		*location = gl.Uniform(p.name, name)
	}
	gl.UseProgram(p.name)
	for unit, name := range [units]string{colorUnit: "colorMap", normalUnit: "normalMap", emissiveUnit: "emissiveMap", matrixUnit: marker} {
		gl.Uniform1i(gl.Uniform(p.name, name), int32(unit))
	}
	return p, nil
}

func flag(on bool) int32 {
	if on {
		return 1
	}
	return 0
}
