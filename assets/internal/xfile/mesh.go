package xfile

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

type mesh struct {
	name string
	modelload.Vertices
	faces, normalFaces faces
	materials          []link[material]
	faceMaterials      []uint32
	bones              []bone
}

// faces are polygons: face i has the corners from ends[i-1] up to ends[i].
type faces struct{ corners, ends []uint32 }

type bone struct {
	frame    string
	vertices []uint32
	weights  []float32
	offset   mgl32.Mat4
}

func (p *parser) mesh(name string) *mesh {
	m := &mesh{name: name}
	if _, taken := p.meshes[name]; !taken && name != "" {
		p.meshes[name] = m
	}
	m.Positions = p.vectors()
	m.faces = p.faces(len(m.Positions))
	for o := range p.objects() {
		switch o.kind {
		case "meshnormals":
			p.normals(m)
		case "meshtexturecoords":
			p.textureCoords(m)
		case "meshvertexcolors":
			p.vertexColors(m)
		case "meshmateriallist":
			p.materialList(m)
		case "skinweights":
			p.skinWeights(m)
		case "decldata":
			p.declData(m)
		case "fvfdata":
			p.fvfData(m)
		default:
			p.ignore(o)
		}
	}
	return m
}

func (p *parser) vectors() []mgl32.Vec3 {
	vectors := make([]mgl32.Vec3, p.count(3))
	for i := 0; i < len(vectors) && p.err == nil; i++ {
		vectors[i] = p.vector()
	}
	return vectors
}

func (p *parser) faces(vertices int) (f faces) {
	f.ends = make([]uint32, p.count(1))
	f.corners = make([]uint32, 0, min(3*len(f.ends), p.tokens.room()))
	for i := 0; i < len(f.ends) && p.err == nil; i++ {
		for range p.count(1) {
			corner := p.dword()
			if int64(corner) >= int64(vertices) {
				p.fail("face %d: there is no vertex %d among %d", i, corner, vertices)
			}
			f.corners = append(f.corners, corner)
		}
		f.ends[i] = uint32(len(f.corners))
	}
	return f
}

func (p *parser) normals(m *mesh) {
	normals := p.vectors()
	faces := p.faces(math.MaxInt32) // bad indices here cost only the normals
	p.finish()
	switch fits := func(corners []uint32) bool { return len(corners) == 0 || int(slices.Max(corners)) < len(normals) }; {
	case slices.Equal(faces.ends, m.faces.ends) && fits(faces.corners):
		m.Normals, m.normalFaces = normals, faces
	case len(normals) == len(m.Positions):
		m.Normals, m.normalFaces = normals, m.faces
	default:
		p.load.Warn("mesh %.40q: the normals do not match the faces, and are made afresh", m.name)
	}
}

// perVertex makes a list for each vertex of m. Its size is not backed by bytes of its own.
func perVertex[T any](p *parser, m *mesh, initial T) []T {
	if !p.check(p.load.Spend(len(m.Positions), 16)) {
		return nil
	}
	return slices.Repeat([]T{initial}, len(m.Positions))
}

func (p *parser) textureCoords(m *mesh) {
	count := p.count(2)
	var uvs []mgl32.Vec2
	if m.UVs == nil && count > 0 {
		uvs = perVertex(p, m, mgl32.Vec2{})
	}
	if count != len(m.Positions) && count > 0 && p.err == nil {
		p.load.Warn("mesh %.40q: %d texture coordinates for %d vertices", m.name, count, len(m.Positions))
	}
	for i := 0; i < count && p.err == nil; i++ {
		if uv := (mgl32.Vec2{p.float(), p.float()}); i < len(uvs) {
			uvs[i] = uv
		}
	}
	if p.finish(); m.UVs != nil {
		p.warnOfSecondUVs()
	} else if count > 0 {
		m.UVs = uvs
	}
}

func (p *parser) warnOfSecondUVs() { p.load.Warn("only the first set of texture coordinates is used") }

func (p *parser) vertexColors(m *mesh) {
	if m.Colors == nil {
		m.Colors = perVertex(p, m, white())
	}
	for range p.count(5) {
		index, c := p.dword(), p.color(4)
		if int64(index) >= int64(len(m.Colors)) {
			p.fail("there is no vertex %d among %d", index, len(m.Colors))
			return
		}
		m.Colors[index] = c
	}
	p.finish()
}

func (p *parser) color(channels int) color.NRGBA {
	values := mgl32.Vec4{3: 1}
	p.floats(values[:channels])
	return colorOf(values)
}

func colorOf(v mgl32.Vec4) color.NRGBA {
	return color.NRGBA{R: modelload.Level(v[0]), G: modelload.Level(v[1]), B: modelload.Level(v[2]), A: modelload.Level(v[3])}
}

func white() color.NRGBA { return colorOf(mgl32.Vec4{1, 1, 1, 1}) }

func (p *parser) skinWeights(m *mesh) {
	b := bone{frame: p.text()}
	b.vertices = p.dwords(p.count(2))
	if len(b.vertices) > 0 && int64(slices.Max(b.vertices)) >= int64(len(m.Positions)) {
		p.fail("there is no vertex %d among %d", slices.Max(b.vertices), len(m.Positions))
	}
	b.weights = make([]float32, len(b.vertices))
	p.floats(b.weights)
	b.offset = p.matrix()
	m.bones = append(m.bones, b)
	p.check(p.load.CheckJoints(len(m.bones)))
	p.finish()
}

// triangles returns each face as a fan, counter-clockwise, with the face of each triangle.
func (m *mesh) triangles() (corners []modelload.Corner, faceOf []int) {
	count := max(len(m.faces.corners)-2*len(m.faces.ends), 0)
	corners, faceOf = make([]modelload.Corner, 0, 3*count), make([]int, 0, count)
	start := uint32(0)
	for face, end := range m.faces.ends {
		for i := start + 2; i < end; i++ {
			for _, c := range [...]uint32{start, i, i - 1} {
				corner := modelload.Corner{Vertex: m.faces.corners[c]}
				if m.Normals != nil {
					corner.Normal = m.normalFaces.corners[c]
				}
				corners = append(corners, corner)
			}
			faceOf = append(faceOf, face)
		}
		start = end
	}
	return corners, faceOf
}
