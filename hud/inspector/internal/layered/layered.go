// Package layered lays out a directed graph in layers, after Sugiyama's method.
//
// Layers of nodes alternate with layers of labels. An edge has a place of its own
// in each layer that it crosses, and bends only in the gaps between layers. So no
// edge runs through a node or another edge's label, and no two of those overlap.
//
// The steps are in rank.go, order.go, position.go and route.go. They speak of "along"
// and "across" the flow; only the last turns those into x and y.
package layered

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// None stands for the end of an edge that is at no node.
const None = -1

// ArrowLength is the straight stretch that an edge has before its target.
const ArrowLength = 7

// Graph is what is to be laid out. The order of its nodes and edges settles all ties.
type Graph struct {
	Nodes []Node
	Edges []Edge
}

// Node is a box.
type Node struct {
	Size mgl32.Vec2
	Hint Hint
}

// Edge is an arrow with a label. One from None marks where the graph starts, and
// its label is where it begins. One to None ends just after its label.
type Edge struct {
	From, To int
	Label    mgl32.Vec2
	// CutLabel is the size of the label if the edge is cut: see [Route].
	CutLabel mgl32.Vec2
	Hint     Hint
}

// Hint is where a node or an edge lay before the graph was edited. Nodes with hints
// keep their order along the flow, and those that share a layer their order across it.
type Hint struct {
	known  bool
	rank   int
	across float32
}

// Direction is the axis along which a graph flows.
type Direction int

// The directions, which are indexes of a vector.
const (
	Rightwards Direction = iota
	Downwards
)

// Layout says where everything is. It lies between (0, 0) and Size.
type Layout struct {
	Size  mgl32.Vec2
	Nodes []Box
	Edges []Route
}

// Box is a node's place. It may be larger than was asked for, to have room for its edges.
type Box struct {
	sprite.Rect
	Hint Hint
}

// Route is an edge's place.
type Route struct {
	Label sprite.Rect
	// Path runs from the source to the target.
	Path []Curve
	// Bounds holds the path and the label.
	Bounds sprite.Rect
	// Cut is set if the path ends after the label, though the edge has a target.
	// That is done to the longest edges of a graph that is too tangled to draw.
	Cut  bool
	Hint Hint
}

// Curve is a cubic Bézier curve. A straight one has its control points at its ends.
type Curve [4]mgl32.Vec2

// Straight reports whether c is a line.
func (c *Curve) Straight() bool { return c[0] == c[1] && c[2] == c[3] }

// At returns a point of the curve, for t from 0 to 1.
func (c *Curve) At(t float32) mgl32.Vec2 {
	s := 1 - t
	return c[0].Mul(s * s * s).Add(c[1].Mul(3 * s * s * t)).Add(c[2].Mul(3 * s * t * t)).Add(c[3].Mul(t * t * t))
}

// Plan is a graph whose layers, and the order within each, have been chosen.
type Plan struct {
	graph  Graph
	items  []item  // first those of the nodes, with the same indexes
	layers [][]int // of items; the odd ones hold the nodes
	chains []chain // one for each edge
}

// An item takes room in a layer: a node, a label, or an edge that passes through.
type item struct {
	edge  int // None for a node
	layer int
	order int // within the layer
	// links holds the neighbours in the layer before, and in the one after.
	links [2][]int
}

// The sides of an item, as indexes of its links.
const (
	before = 0
	after  = 1
)

// A chain is the items of one edge, from its source's end.
type chain struct {
	first, count int // the first holds the label
	backwards    bool
	cut          bool
}

// NewPlan does the part of the work that is the same for both directions.
func NewPlan(g Graph) *Plan {
	p := &Plan{graph: g}
	ranks := rank(g)
	for _, r := range ranks {
		p.addItem(None, 2*r+1)
	}
	longest := longestSpan(g, ranks)
	for i := range g.Edges {
		p.addChain(i, longest)
	}
	p.order()
	return p
}

func (p *Plan) addItem(edge, layer int) int {
	for len(p.layers) <= layer {
		p.layers = append(p.layers, nil)
	}
	index := len(p.items)
	p.items = append(p.items, item{edge: edge, layer: layer})
	p.layers[layer] = append(p.layers[layer], index)
	return index
}

func (p *Plan) link(a, b int) {
	if p.items[a].layer > p.items[b].layer {
		a, b = b, a
	}
	p.items[a].links[after] = append(p.items[a].links[after], b)
	p.items[b].links[before] = append(p.items[b].links[before], a)
}

// addChain cuts the edge if it spans more ranks than longest.
func (p *Plan) addChain(index, longest int) {
	e := p.graph.Edges[index]
	c := chain{first: len(p.items), count: 1}
	switch {
	case e.From == None:
		p.link(p.addItem(index, p.items[e.To].layer-1), e.To)
	case !e.joins():
		p.link(e.From, p.addItem(index, p.items[e.From].layer+1))
	default:
		from := p.items[e.From].layer
		distance := p.items[e.To].layer - from
		step := 1
		if distance < 0 {
			step = -1
		}
		c.cut = distance*step > 2*longest
		if c.cut {
			p.link(e.From, p.addItem(index, from+1))
			break
		}
		c.backwards = step < 0
		c.count = distance*step - 1
		last := e.From
		for i := range c.count {
			next := p.addItem(index, from+(i+1)*step)
			p.link(last, next)
			last = next
		}
		p.link(last, e.To)
	}
	p.chains = append(p.chains, c)
}

// joins reports whether the edge leads from one node to another.
func (e Edge) joins() bool { return e.From != None && e.To != None && e.From != e.To }

func (p *Plan) isNode(index int) bool { return p.items[index].edge == None }

func (p *Plan) isLoop(index int) bool {
	edge := p.items[index].edge
	return edge != None && p.graph.Edges[edge].From == p.graph.Edges[edge].To
}

// isLong reports whether an item belongs to an edge that passes a layer of nodes.
func (p *Plan) isLong(index int) bool {
	return !p.isNode(index) && p.chains[p.items[index].edge].count > 1
}

// Layout places the graph for a direction.
func (p *Plan) Layout(direction Direction) *Layout {
	sizes := p.sizes(direction)
	r := router{Plan: p, direction: direction, sizes: sizes, across: p.position(sizes)}
	return r.layout()
}
