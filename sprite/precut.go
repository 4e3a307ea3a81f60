package sprite

import (
	"image/color"
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// precut is the cells of a stencil as triangles. What is masked mostly covers all
// of the mask, or large parts, and then takes those without being cut.
type precut struct {
	parts   []precutPart // by node; zero for cells
	corners []precutCorner
}

// A precutPart is the triangles of all cells under a node.
type precutPart struct {
	area       float32 // of those cells, the clear ones too
	first, end int32
}

type precutCorner struct {
	point
	alpha uint8
}

// newPrecut takes a stencil that reaches from (0, 0) to (width, height).
func newPrecut(s stencil, width, height float32) *precut {
	p := &precut{parts: make([]precutPart, len(s.nodes))}
	p.add(&mask{stencil: s}, s.root, []point{{0, 0}, {width, 0}, {width, height}, {0, height}})
	return p
}

func (p *precut) add(m *mask, at nodeIndex, polygon []point) {
	if at == clearCell || len(polygon) < 3 {
		return
	}
	n := &m.nodes[at]
	if n.isCell() {
		for i := 2; i < len(polygon); i++ {
			for _, corner := range [3]point{polygon[0], polygon[i-1], polygon[i]} {
				p.corners = append(p.corners, precutCorner{corner, channel(255 * n.at(corner.x, corner.y))})
			}
		}
		return
	}
	first := len(p.corners)
	top := len(m.points)
	below, above := m.divide(polygon, n.linear)
	p.add(m, n.below, below)
	p.add(m, n.above, above)
	m.points = m.points[:top]
	p.parts[at] = precutPart{areaOf(polygon), int32(first), int32(len(p.corners))}
}

func areaOf(polygon []point) float32 {
	var twice float32
	from := polygon[0]
	for i := 2; i < len(polygon); i++ {
		a, b := polygon[i-1], polygon[i]
		twice += (a.x-from.x)*(b.y-from.y) - (b.x-from.x)*(a.y-from.y)
	}
	return abs(twice) / 2
}

// filledBy returns the triangles under a node, if a polygon that lies within its
// cells fills them all. p may be nil.
func (p *precut) filledBy(at nodeIndex, polygon []point) []precutCorner {
	if p == nil || len(polygon) != 4 {
		return nil
	}
	part := p.parts[at]
	slack := 1e-3 + 2e-6*part.area // for float error
	if !(abs(areaOf(polygon)-part.area) < slack) {
		return nil
	}
	return p.corners[part.first:part.end]
}

// addPrecut is [mask.shade] and [List.addFan] in one, for a polygon of one colour.
func (l *List) addPrecut(m *mask, corners []precutCorner, k kind) {
	l.queue.add(k, int32(len(corners)))
	first := len(l.vertices)
	l.vertices = slices.Grow(l.vertices, len(corners))[:first+len(corners)]
	out := l.vertices[first:]
	// Copies stay in registers, where what m points to would be read again after each write.
	s := m.shading
	to := m.toPixels
	out = out[:len(corners)]
	for i := range corners {
		c := &corners[i]
		v := &out[i]
		v.Pos[0] = to[0]*c.x + to[2]*c.y + to[4]
		v.Pos[1] = to[1]*c.x + to[3]*c.y + to[5]
		x, y := c.x-s.from.x, c.y-s.from.y
		v.UV[0] = within(s.u.at(x, y), s.uvs.left, s.uvs.right)
		v.UV[1] = within(s.v.at(x, y), s.uvs.top, s.uvs.bottom)
		switch a := c.alpha; a {
		case 255:
			batch.CopyColor(&v.Color, &s.color)
		case 0:
			v.Color = color.RGBA{}
		default:
			v.Color = modulate(s.color, color.RGBA{R: a, G: a, B: a, A: a})
		}
	}
}
