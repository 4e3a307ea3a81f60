package sprite

import "math"

// A stencil is the shape of a mask: the plane, split by lines again and again into
// convex cells, in each of which the alpha is linear. What is drawn through it is
// cut into those cells, and its corners take their alpha. So a back end sees only
// triangles, and needs no second texture, blend or target.
type stencil struct {
	nodes  []stencilNode
	root   nodeIndex
	precut *precut // nil for an arc
}

type nodeIndex int32

// Every stencil starts with these two cells.
const (
	clearCell nodeIndex = iota
	solidCell
)

// A stencilNode splits the plane where its function is 0. If both its sides are
// clearCell it is a cell, and the function is its alpha.
type stencilNode struct {
	linear
	below, above nodeIndex
}

func (n *stencilNode) isCell() bool { return n.below|n.above == clearCell }

// linear is a function that changes evenly over the plane.
type linear struct{ perX, perY, origin float32 }

func (f linear) at(x, y float32) float32 { return f.perX*x + f.perY*y + f.origin }

func (f linear) plus(v float32) linear { return linear{f.perX, f.perY, f.origin + v} }

func (f linear) times(v float32) linear { return linear{f.perX * v, f.perY * v, f.origin * v} }

func (f linear) steepness() float32 {
	return float32(math.Sqrt(float64(f.perX*f.perX + f.perY*f.perY)))
}

func (s *stencil) reset() {
	s.nodes = append(s.nodes[:0], stencilNode{}, stencilNode{linear: linear{origin: 1}})
}

func (s *stencil) add(n stencilNode) nodeIndex {
	s.nodes = append(s.nodes, n)
	return nodeIndex(len(s.nodes) - 1)
}

// flat returns a cell with one alpha.
func (s *stencil) flat(alpha float32) nodeIndex {
	switch {
	case alpha <= 0:
		return clearCell
	case alpha >= 1:
		return solidCell
	}
	return s.add(stencilNode{linear: linear{origin: alpha}})
}

func (s *stencil) split(line linear, below, above nodeIndex) nodeIndex {
	if below == above {
		return below
	}
	return s.add(stencilNode{line, below, above})
}

// ramp returns a node that has that alpha where it is from low to high, and is
// below or above elsewhere.
func (s *stencil) ramp(alpha linear, low, high float32, below, above nodeIndex) nodeIndex {
	slope := s.add(stencilNode{linear: alpha})
	return s.split(alpha.plus(-low), below, s.split(alpha.plus(-high), slope, above))
}

// coverage is the kinds of cell that an area may reach into.
type coverage uint8

const (
	coversClear coverage = 1 << iota
	coversSolid
	coversMixed = coversClear | coversSolid
)

// cover looks at a box. When in doubt it returns coversMixed.
func (s *stencil) cover(at nodeIndex, box edges) coverage {
	x, y := (box.left+box.right)/2, (box.top+box.bottom)/2
	for at > solidCell {
		n := &s.nodes[at]
		depth := n.at(x, y)
		reach := abs(n.perX)*(box.right-x) + abs(n.perY)*(box.bottom-y)
		switch {
		case n.isCell():
			return coversMixed
		case depth >= reach:
			at = n.above
		case depth <= -reach:
			at = n.below
		default:
			below := s.cover(n.below, box)
			if below == coversMixed {
				return coversMixed
			}
			return below | s.cover(n.above, box)
		}
	}
	if at == solidCell {
		return coversSolid
	}
	return coversClear
}
