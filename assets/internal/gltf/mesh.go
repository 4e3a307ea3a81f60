package gltf

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

// The modes of a primitive that make triangles.
const triangles, triangleStrip, triangleFan = 4, 5, 6

func vec4(v []float64) mgl32.Vec4 {
	return mgl32.Vec4{float32(v[0]), float32(v[1]), float32(v[2]), float32(v[3])}
}

func vec3(v []float64) mgl32.Vec3 { return vec4(v).Vec3() }

func (r *reader) parts(primitives []primitive) (parts []model.Part, err error) {
	for i := range primitives {
		p := &primitives[i]
		if len(p.Targets) > 0 {
			r.load.Warn("morph targets are not supported")
		}
		if mode := or(p.Mode, triangles); mode < triangles || mode > triangleFan {
			r.load.Warn("points and lines are not supported")
			continue
		}
		if _, ok := p.Attributes["POSITION"]; !ok {
			r.load.Warn("a primitive has no positions, and is left out")
			continue
		}
		part, err := r.part(p)
		if err != nil {
			return nil, fmt.Errorf("primitive %d: %w", i, err)
		}
		parts = append(parts, part)
	}
	return parts, nil
}

func (r *reader) part(p *primitive) (part model.Part, err error) {
	mapping := identityMapping()
	if p.Material != nil {
		s, err := converted(r.materials, r.Materials, *p.Material, "material", r.material)
		if err != nil {
			return part, err
		}
		part.Material, mapping = s.look, s.mapping
	}
	// Primitives often share one long list of vertices.
	key := fmt.Sprint(p.Attributes, mapping)
	if r.vertices[key] == nil {
		if r.vertices[key], err = r.attributes(p.Attributes, mapping); err != nil {
			return part, err
		}
	}
	vertices := *r.vertices[key]
	corners, err := r.corners(p, len(vertices.Positions))
	if err != nil {
		return part, err
	}
	if vertices.Normals == nil { // the format then asks for flat faces
		vertices.Tangents = nil
		for i := range corners {
			if corners[i].Normal = uint32(i / 3); i%3 == 0 {
				vertices.Normals = append(vertices.Normals, vertices.FaceNormal(corners[i:]))
			}
		}
	}
	part.Mesh, err = r.load.Mesh(&vertices, corners)
	return part, err
}

// An attributeReader keeps the first error of reading one primitive's lists.
type attributeReader struct {
	*reader
	indices map[string]int
	count   int
	err     error
}

func attribute[T any](a *attributeReader, name string, done map[int][]T, convert func([]float64) T, types ...string) []T {
	index, ok := a.indices[name]
	if !ok || a.err != nil {
		return nil
	}
	values, err := read(a.reader, done, index, convert, types...)
	if name == "POSITION" {
		a.count = len(values)
	}
	if err == nil && len(values) != a.count {
		err = fmt.Errorf("%d elements for %d positions", len(values), a.count)
	}
	if err != nil {
		a.err = fmt.Errorf("%s: %w", name, err)
		return nil
	}
	return values
}

func (r *reader) attributes(indices map[string]int, mapping uvMapping) (*modelload.Vertices, error) {
	a, v := &attributeReader{reader: r, indices: indices}, new(modelload.Vertices)
	v.Positions = attribute(a, "POSITION", r.vec3s, vec3, "VEC3")
	v.Normals = attribute(a, "NORMAL", r.vec3s, vec3, "VEC3")
	v.Tangents = attribute(a, "TANGENT", r.vec4s, vec4, "VEC4")
	if r.uvs[mapping] == nil {
		r.uvs[mapping] = map[int][]mgl32.Vec2{}
	}
	v.UVs = attribute(a, fmt.Sprint("TEXCOORD_", mapping.set), r.uvs[mapping], mapping.apply, "VEC2")
	v.Colors = attribute(a, "COLOR_0", r.colors, func(c []float64) color.NRGBA { return fromLinear(vec4(c)) }, "VEC3", "VEC4")
	for set := 0; ; set++ {
		joints, weights := attribute(a, fmt.Sprint("JOINTS_", set), nil, vec4, "VEC4"), attribute(a, fmt.Sprint("WEIGHTS_", set), nil, vec4, "VEC4")
		if len(joints) == 0 || len(weights) == 0 {
			return v, a.err
		}
		if err := r.load.Spend(len(joints), 72); err != nil {
			return nil, err
		}
		if err := addWeights(v, joints, weights); err != nil {
			return nil, err
		}
	}
}

func addWeights(v *modelload.Vertices, joints, weights []mgl32.Vec4) error {
	if v.Weights == nil {
		v.Weights = make([][]model.Weight, len(joints))
		room := make([]model.Weight, 4*len(joints))
		for i := range v.Weights {
			v.Weights[i] = room[4*i : 4*i : 4*i+4]
		}
	}
	for vertex := range joints {
		for i, joint := range joints[vertex] {
			if amount := weights[vertex][i]; amount > 0 {
				if !(0 <= joint && joint < 1<<16) {
					return errors.New("JOINTS: an index is out of range")
				}
				v.Weights[vertex] = append(v.Weights[vertex], model.Weight{Joint: uint16(joint), Amount: amount})
			}
		}
	}
	return nil
}

func (r *reader) corners(p *primitive, vertices int) (list []modelload.Corner, err error) {
	corner := func(v []float64) modelload.Corner {
		return modelload.Corner{Vertex: uint32(v[0]), Normal: uint32(v[0])}
	}
	if p.Indices != nil {
		list, err = read(r, nil, *p.Indices, corner, "SCALAR")
	} else if err = r.load.Spend(vertices, 16); err == nil {
		for i := range uint32(vertices) {
			list = append(list, modelload.Corner{Vertex: i, Normal: i})
		}
	}
	mode := or(p.Mode, triangles)
	if err != nil || mode == triangles {
		return list[:len(list)/3*3], err
	}
	var corners []modelload.Corner
	for i := 2; i < len(list); i++ {
		if mode == triangleFan {
			corners = append(corners, list[0], list[i-1], list[i])
		} else {
			corners = append(corners, list[i-2+i%2], list[i-1-i%2], list[i])
		}
	}
	return corners, nil
}
