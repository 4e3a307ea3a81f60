package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// An object is a JSON object. This file only writes them, and a type for each
// of glTF's would be longer than the writing.
type object map[string]any

// A glb is a binary glTF file in the making.
type glb struct {
	lists map[string][]object
	blob  []byte
}

func (g *glb) add(list string, o object) (index int) {
	g.lists[list] = append(g.lists[list], o)
	return len(g.lists[list]) - 1
}

// The component types.
const unsignedByte, unsignedShort, float = 5121, 5123, 5126

func accessor[T any](g *glb, values []T, component int, shape string) (index int) {
	start := len(g.blob)
	g.blob, _ = binary.Append(g.blob, binary.LittleEndian, values) // all our values have a fixed size
	view := g.add("bufferViews", object{"buffer": 0, "byteOffset": start, "byteLength": len(g.blob) - start})
	g.blob = append(g.blob, make([]byte, -len(g.blob)&3)...)
	return g.add("accessors", object{"bufferView": view, "componentType": component, "type": shape, "count": len(values)})
}

// bound notes the range that the format wants of positions and times.
func (g *glb) bound(accessor int, low, high []float32) {
	g.lists["accessors"][accessor]["min"], g.lists["accessors"][accessor]["max"] = low, high
}

func (f *figure) encode() ([]byte, error) {
	g := &glb{lists: map[string][]object{}}
	var primitives []object
	for _, p := range f.pieces {
		primitives = append(primitives, g.primitive(p))
	}
	holder := object{"name": "Body", "mesh": g.add("meshes", object{"primitives": primitives})}
	var roots []int
	if len(f.bones) > 0 {
		holder["skin"], roots = g.skeleton(f), []int{hips}
	}
	g.add("scenes", object{"nodes": append(roots, g.add("nodes", holder))})
	for _, c := range f.clips {
		g.animation(f, c)
	}
	g.add("buffers", object{"byteLength": len(g.blob)})

	document := object{"asset": object{"version": "2.0"}, "scene": 0}
	for name, list := range g.lists {
		document[name] = list
	}
	text, err := json.Marshal(document)
	text = append(text, bytes.Repeat([]byte(" "), -len(text)&3)...)
	size := func(data []byte, n int) []byte { return binary.LittleEndian.AppendUint32(data, uint32(n)) }
	const version, headers = 2, 28
	file := size(size([]byte("glTF"), version), headers+len(text)+len(g.blob))
	file = append(append(size(file, len(text)), "JSON"...), text...)
	return append(append(size(file, len(g.blob)), "BIN\x00"...), g.blob...), err
}

func (g *glb) primitive(p *piece) object {
	positions, low, high := accessor(g, p.positions, float, "VEC3"), p.positions[0], p.positions[0]
	for _, pos := range p.positions {
		for axis, v := range pos {
			low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
		}
	}
	g.bound(positions, low[:], high[:])
	attributes := object{"POSITION": positions, "NORMAL": accessor(g, p.normals, float, "VEC3")}
	if p.normalMap != "" {
		attributes["TEXCOORD_0"] = accessor(g, p.uvs, float, "VEC2")
	}
	if p.joints != nil {
		attributes["JOINTS_0"], attributes["WEIGHTS_0"] = accessor(g, p.joints, unsignedByte, "VEC4"), accessor(g, p.weights, float, "VEC4")
	}
	return object{"attributes": attributes, "indices": accessor(g, p.indices, unsignedShort, "SCALAR"), "material": g.material(p.finish)}
}

func (g *glb) material(look finish) (index int) {
	linear := func(v float64) float32 { return float32(math.Pow(v, 2.2)) }
	color := vec3{linear(look.color.r), linear(look.color.g), linear(look.color.b)}
	m := object{"name": look.name}
	if look.glows {
		m["emissiveFactor"], color = color, vec3{}
	}
	m["pbrMetallicRoughness"] = object{"baseColorFactor": color.Vec4(1), "metallicFactor": 0, "roughnessFactor": look.roughness}
	if look.normalMap != "" {
		m["normalTexture"] = object{"index": g.add("textures", object{"source": g.add("images", object{"uri": look.normalMap})})}
	}
	return g.add("materials", m)
}

// skeleton must add the first nodes, so that they have the numbers of the bones.
func (g *glb) skeleton(f *figure) (skin int) {
	var joints []int
	var binds []mgl32.Mat4
	for i, b := range f.bones {
		node := object{"name": b.name, "translation": b.at}
		if b.parent >= 0 {
			node["translation"] = b.at.Sub(f.bones[b.parent].at)
		}
		var children []int
		for child := range f.bones {
			if f.bones[child].parent == i {
				children = append(children, child)
			}
		}
		if children != nil {
			node["children"] = children
		}
		joints, binds = append(joints, g.add("nodes", node)), append(binds, at(b.at.Mul(-1).Elem()))
	}
	return g.add("skins", object{"joints": joints, "inverseBindMatrices": accessor(g, binds, float, "MAT4")})
}

func (g *glb) animation(f *figure, c clip) {
	const keysPerSecond = 30
	steps := int(math.Round(c.seconds * keysPerSecond))
	var times []float32
	var places []vec3
	var rotations [boneCount][]mgl32.Vec4
	for i := range steps + 1 {
		s := c.stance(float64(i) / float64(steps))
		times, places = append(times, float32(i)/keysPerSecond), append(places, f.bones[hips].at.Add(s.shift))
		for bone, turns := range s.turns {
			q := mgl32.AnglesToQuat(turns[1], turns[0], turns[2], mgl32.YXZ)
			rotations[bone] = append(rotations[bone], q.V.Vec4(q.W))
		}
	}
	input := accessor(g, times, float, "SCALAR")
	g.bound(input, times[:1], times[steps:])
	var samplers, channels []object
	track := func(node int, path string, output int) {
		channels = append(channels, object{"sampler": len(samplers), "target": object{"node": node, "path": path}})
		samplers = append(samplers, object{"input": input, "output": output})
	}
	track(hips, "translation", accessor(g, places, float, "VEC3"))
	for bone, keys := range rotations {
		track(bone, "rotation", accessor(g, keys, float, "VEC4"))
	}
	g.add("animations", object{"name": c.name, "samplers": samplers, "channels": channels})
}
