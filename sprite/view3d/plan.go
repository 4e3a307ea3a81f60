package view3d

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// A plan is a scene as draw calls. Each figure has a block of matrices: its
// place, its tint, and then those of each node with parts. The blocks of one
// model lie side by side, so that one call draws a part of all its figures.
type plan struct {
	matrices       []mgl32.Mat3x4
	solid, blended []call
	lines          bool // a wireframe is drawn as lines, for want of a polygon mode

	figures []sortedFigure
	groups  map[*model.Model]int
	holders []int // the nodes with parts, of the model in hand
}

const blockHeader = 2 // the place and the tint

type sortedFigure struct {
	*model.Figure
	group, index int
}

type call struct {
	mesh                *meshBuffers
	material            *model.Material
	first, stride, node int32 // as the shader's "blocks"
	instances           int32
	skinned, mirrored   bool
	distance            float32 // from the eye, if it is blended
}

// clear lets go of the scene, and keeps the memory.
func (p *plan) clear() {
	clear(p.solid)
	clear(p.blended)
	clear(p.figures)
	clear(p.groups)
	p.matrices, p.solid, p.blended, p.figures = p.matrices[:0], p.solid[:0], p.blended[:0], p.figures[:0]
}

func (p *plan) fill(d *device, scene *model.Scene) error {
	p.lines = scene.Look.Wireframe && !glapi.HasPolygonMode
	for i := range scene.Figures {
		if f := &scene.Figures[i]; f.Model != nil && f.Tint.A > 0 {
			if _, ok := p.groups[f.Model]; !ok {
				p.groups[f.Model] = len(p.groups)
			}
			p.figures = append(p.figures, sortedFigure{f, p.groups[f.Model], i})
		}
	}
	slices.SortFunc(p.figures, func(a, b sortedFigure) int { return cmp.Or(a.group-b.group, a.index-b.index) })
	for rest := p.figures; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].group == rest[0].group {
			count++
		}
		if err := p.addGroup(d, rest[:count], scene.Camera.Eye); err != nil {
			return err
		}
		rest = rest[count:]
	}
	slices.SortStableFunc(p.blended, func(a, b call) int { return cmp.Compare(b.distance, a.distance) })
	return nil
}

func (p *plan) addGroup(d *device, figures []sortedFigure, eye mgl32.Vec3) error {
	nodes, first, stride := figures[0].Model.Nodes(), len(p.matrices), blockHeader
	p.holders = p.holders[:0]
	for i := range nodes {
		if len(nodes[i].Parts) > 0 {
			p.holders, stride = append(p.holders, i), stride+1+len(nodes[i].Joints)
		}
	}
	for i, f := range figures {
		m, tint, pose := &f.Place, d.linear(f.Tint), poseOf(f.Figure)
		p.matrices = append(p.matrices,
			mgl32.Mat3x4{m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]},
			mgl32.Mat3x4{tint[0], tint[1], tint[2], tint[3]})
		for _, node := range p.holders {
			p.matrices = pose.AppendMatrices(p.matrices, node)
		}
		if len(p.matrices) != first+(i+1)*stride {
			return fmt.Errorf("figure %d: its pose is of another model", f.index)
		}
	}
	offset := blockHeader
	for _, node := range p.holders {
		for _, part := range nodes[node].Parts {
			p.addPart(call{
				mesh: d.mesh(part.Mesh, p.lines), material: cmp.Or(part.Material, d.plain),
				first: int32(first), stride: int32(stride), node: int32(offset), instances: 1,
				skinned: len(nodes[node].Joints) > 0 && len(part.Mesh.Influences()) > 0,
			}, part.Mesh, figures, eye)
		}
		offset += 1 + len(nodes[node].Joints)
	}
	return nil
}

func poseOf(f *model.Figure) *model.Pose { return cmp.Or(f.Pose, f.Model.Rest()) }

func (p *plan) addPart(c call, mesh *model.Mesh, figures []sortedFigure, eye mgl32.Vec3) {
	joinable := false
	for _, f := range figures {
		place, node := &p.matrices[c.first], &p.matrices[c.first+c.node]
		c.mirrored = mirrors(place) != (!c.skinned && mirrors(node))
		switch last := len(p.solid) - 1; {
		case c.material.Alpha == model.Blended || f.Tint.A < 255:
			if c.skinned { // any of its joints is near enough
				node = &p.matrices[c.first+c.node+int32(mesh.Influences()[0].Slots[0])]
			}
			c.distance = place.Mul4x1(node.Mul4x1(c.mesh.center.Vec4(1)).Vec4(1)).Sub(eye).Len()
			p.blended, joinable = append(p.blended, c), false
		case joinable && p.solid[last].mirrored == c.mirrored:
			p.solid[last].instances++
		default:
			p.solid, joinable = append(p.solid, c), true
		}
		c.first += c.stride
	}
}

func mirrors(m *mgl32.Mat3x4) bool { return mgl32.Mat3(m[:9]).Det() < 0 }

// linear returns a colour as amounts of light.
func (d *device) linear(c color.NRGBA) mgl32.Vec4 {
	return mgl32.Vec4{d.levels[c.R], d.levels[c.G], d.levels[c.B], float32(c.A) / 255}
}
