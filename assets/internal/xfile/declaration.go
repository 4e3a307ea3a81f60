package xfile

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// An element is one member of the interleaved vertex data of DeclData or FVFData.
type element struct{ kind, usage, index uint32 }

// Direct3D's numbers for the types and usages that are read.
const (
	float1, float2, float3, float4, packedColor = 0, 1, 2, 3, 4

	normalUsage, sizeUsage, uvUsage, tangentUsage, binormalUsage, colorUsage = 3, 4, 5, 6, 7, 10
)

// dwords returns the element's size, or 0 if its type is unknown.
func (e element) dwords() int {
	sizes := [...]int{1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2}
	if int64(e.kind) < int64(len(sizes)) {
		return sizes[e.kind]
	}
	return 0
}

func (e element) value(data []uint32) mgl32.Vec4 {
	if e.kind == packedColor {
		return mgl32.Vec4{float32(data[0] >> 16 & 255), float32(data[0] >> 8 & 255), float32(data[0] & 255), float32(data[0] >> 24)}.Mul(1.0 / 255)
	}
	v := mgl32.Vec4{3: 1}
	for i := range e.dwords() {
		v[i] = math.Float32frombits(data[i])
	}
	return v
}

func (p *parser) declData(m *mesh) {
	elements := make([]element, p.count(4))
	for i := range elements {
		fields := p.dwords(4) // the second is a method of tessellation
		elements[i] = element{fields[0], fields[2], fields[3]}
	}
	p.interleaved(m, elements)
}

// fvfData reads the older form, in which flags say what there is.
func (p *parser) fvfData(m *mesh) {
	const hasNormal, hasSize, hasDiffuse, hasSpecular = 0x10, 0x20, 0x40, 0x80
	flags := p.dword()
	var elements []element
	add := func(flag uint32, e element) {
		if flags&flag != 0 {
			elements = append(elements, e)
		}
	}
	add(hasNormal, element{float3, normalUsage, 0})
	add(hasSize, element{float1, sizeUsage, 0})
	add(hasDiffuse, element{packedColor, colorUsage, 0})
	add(hasSpecular, element{packedColor, colorUsage, 1})
	for set := range min(flags>>8&15, 8) {
		elements = append(elements, element{[...]uint32{float2, float3, float4, float1}[flags>>(16+2*set)&3], uvUsage, set})
	}
	p.interleaved(m, elements)
}

func (p *parser) interleaved(m *mesh, elements []element) {
	data, stride := p.dwords(p.count(1)), 0
	p.finish()
	for _, e := range elements {
		stride += e.dwords()
	}
	if int64(stride)*int64(len(m.Positions)) != int64(len(data)) {
		p.load.Warn("mesh %.40q: its extra vertex data does not fit its vertices, and is left out", m.name)
		return
	}
	var binormals []mgl32.Vec3
	direction := func(v mgl32.Vec4) mgl32.Vec3 { return rightHanded(v.Vec3()) }
	for _, e := range elements {
		switch {
		case len(data) == 0:
		case e.usage == uvUsage && m.UVs != nil:
			p.warnOfSecondUVs()
		case e.kind > packedColor || e.index > 0 && e.usage != uvUsage:
			p.load.Warn("vertex data of usage %d, index %d and type %d is not supported", e.usage, e.index, e.kind)
		case e.usage == uvUsage:
			m.UVs = column(e, data, stride, mgl32.Vec4.Vec2)
		case e.usage == normalUsage:
			m.Normals, m.normalFaces = column(e, data, stride, direction), m.faces
		case e.usage == colorUsage:
			m.Colors = column(e, data, stride, colorOf)
		case e.usage == tangentUsage:
			m.Tangents = column(e, data, stride, func(v mgl32.Vec4) mgl32.Vec4 { return direction(v).Vec4(1) })
		case e.usage == binormalUsage:
			binormals = column(e, data, stride, direction)
		default:
			p.load.Warn("vertex data of usage %d is not supported", e.usage)
		}
		data = data[min(e.dwords(), len(data)):]
	}
	if binormals != nil && m.Tangents != nil && p.err == nil && p.check(p.load.Spend(len(m.faces.corners), 8)) {
		m.orientTangents(binormals)
	}
}

func column[T any](e element, data []uint32, stride int, convert func(mgl32.Vec4) T) (values []T) {
	for at := 0; at < len(data); at += stride {
		values = append(values, convert(e.value(data[at:])))
	}
	return values
}

// orientTangents finds the handedness. Direct3D's binormals point down the image.
func (m *mesh) orientTangents(binormals []mgl32.Vec3) {
	corners, _ := m.triangles()
	for i, c := range corners {
		if tangent := &m.Tangents[c.Vertex]; m.FaceNormal(corners[i-i%3:]).Cross(tangent.Vec3()).Dot(binormals[c.Vertex]) > 0 {
			tangent[3] = -1
		}
	}
}
