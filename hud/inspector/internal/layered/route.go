package layered

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// The lengths of a gap between layers, without arrow heads, and the radius of a turn.
const (
	leastGap     = 6
	mostGap      = 90
	cornerRadius = 12
)

// roundness places the control points of a curve that is nearly a quarter of a circle.
const roundness = 0.5523

// router turns a plan, with its positions across the flow, into a layout.
type router struct {
	*Plan
	direction Direction
	sizes     []extent
	across    []float32
	ports     [][2]port // for each edge
	bands     []band    // for each layer
}

// A band is the stretch of the flow that a layer takes, with its ends by side.
type band [2]float32

func (b band) middle() float32 { return (b[before] + b[after]) / 2 }

// outwards returns the sign of a step out of an item's side.
func outwards(side int) float32 { return float32(2*side - 1) }

func (r *router) layout() *Layout {
	r.ports = make([][2]port, len(r.chains))
	for node := range r.graph.Nodes {
		r.widen(node)
	}
	r.startAtZero()
	for node := range r.graph.Nodes {
		r.placePorts(node)
	}
	r.placeBands()

	l := &Layout{Nodes: make([]Box, len(r.graph.Nodes)), Edges: make([]Route, len(r.chains))}
	var all sprite.Rect
	for node := range l.Nodes {
		area := r.area(node, r.sizes[node])
		l.Nodes[node] = Box{area, Hint{true, r.items[node].layer / 2, r.across[node]}}
		all = grown(all, area.Max)
	}
	for edge, c := range r.chains {
		route := Route{
			Label: r.area(c.first, r.direction.extent(r.labelSize(edge))),
			Path:  r.path(edge),
			Cut:   c.cut,
			Hint:  Hint{known: true, across: r.across[c.first]},
		}
		route.Bounds = route.Label
		for _, curve := range route.Path {
			route.Bounds = grown(grown(route.Bounds, curve[0]), curve[3])
		}
		l.Edges[edge] = route
		all = grown(all, route.Bounds.Max)
	}
	l.Size = all.Max
	return l
}

// startAtZero moves everything across, so that the outermost item touches the layout's edge.
func (r *router) startAtZero() {
	least := float32(math.MaxFloat32)
	for i, middle := range r.across {
		least = min(least, middle-r.sizes[i].breadth/2)
	}
	for i := range r.across {
		r.across[i] -= least
	}
}

func grown(r sprite.Rect, p mgl32.Vec2) sprite.Rect {
	for axis := range p {
		r.Min[axis] = min(r.Min[axis], p[axis])
		r.Max[axis] = max(r.Max[axis], p[axis])
	}
	return r
}

func (r *router) point(along, across float32) (p mgl32.Vec2) {
	p[r.direction] = along
	p[1-r.direction] = across
	return p
}

func (r *router) bandOf(index int) band { return r.bands[r.items[index].layer] }

func (r *router) area(index int, size extent) sprite.Rect {
	return sprite.Centered(r.point(r.bandOf(index).middle(), r.across[index]), r.point(size.depth, size.breadth))
}

// endsLoose reports whether an item is the label of an edge that goes no further.
func (r *router) endsLoose(index int) bool {
	edge := r.items[index].edge
	return edge != None && (r.graph.Edges[edge].To == None || r.chains[edge].cut)
}

// placeBands makes each layer as deep as its items, and each gap as long as its bends need.
func (r *router) placeBands() {
	r.bands = make([]band, len(r.layers))
	var along float32
	for i, layer := range r.layers {
		var depth, gap float32
		if len(layer) > 0 || i > 0 {
			gap = leastGap
		}
		for _, index := range layer {
			depth = max(depth, r.sizes[index].depth)
			for _, next := range r.items[index].links[after] {
				gap = max(gap, r.gapFor(index, next))
			}
		}
		r.bands[i] = band{along, along + depth}
		along += depth + gap
		if slices.ContainsFunc(layer, r.endsLoose) { // their ends stick out into the gap
			along += stubLength
		}
	}
}

// gapFor returns the gap that a link needs.
func (r *router) gapFor(a, b int) float32 {
	bend := func(shift float32) float32 {
		return min(max(3.4*float32(math.Sqrt(float64(mgl32.Abs(shift)))), leastGap), mostGap)
	}
	node, other := min(a, b), max(a, b)
	if !r.isNode(node) {
		return bend(r.across[a] - r.across[b])
	}
	edge := r.items[other].edge
	at := r.portOf(other, node)
	switch {
	case r.isLoop(other):
		shift := max(mgl32.Abs(at.across+loopRadius-r.across[other]), mgl32.Abs(r.ports[edge][target].across-loopRadius-r.across[other]))
		return bend(shift) + ArrowLength + loopRadius + 1
	case at.flank:
		return leastGap
	}
	return bend(at.across-r.across[other]) + at.straight
}

func (r *router) path(edge int) []Curve {
	e := r.graph.Edges[edge]
	c := r.chains[edge]
	ports := r.ports[edge]
	side := after // by which it leaves each layer
	if c.backwards {
		side = before
	}
	label := r.bandOf(c.first).middle()
	labelDepth := r.sizes[c.first].depth
	across := r.across[c.first]
	var path pen
	switch {
	case e.From == None:
		path.at = r.point(label, across)
	case e.From == e.To:
		tip := label - labelDepth/2 - 1
		turn := tip - loopRadius
		start := r.bandOf(c.first)[before] - loopRadius - 1
		path = r.leave(e.From, after, ports[source], start, across-loopRadius)
		path.lineTo(r.point(turn, across-loopRadius))
		path.turnTo(r.point(tip, across-loopRadius), r.point(tip, across))
		path.turnTo(r.point(tip, across+loopRadius), r.point(turn, across+loopRadius))
		path.retrace(r.leave(e.To, after, ports[target], start, across+loopRadius))
		return path.curves
	default:
		path = r.leave(e.From, side, ports[source], r.bandOf(c.first)[1-side], across)
	}
	if r.endsLoose(c.first) {
		path.lineTo(r.point(label+labelDepth/2+stubLength-3, across))
		return path.curves
	}
	last := c.first + c.count - 1
	for index := c.first; index < last; index++ {
		if r.across[index] != r.across[index+1] {
			path.lineTo(r.point(r.bandOf(index)[side], r.across[index]))
			path.shiftTo(r.point(r.bandOf(index + 1)[1-side], r.across[index+1]), r.direction)
		}
	}
	path.retrace(r.leave(e.To, 1-side, ports[target], r.bandOf(last)[side], r.across[last]))
	return path.curves
}

// leave returns the way from a node's port to a point beyond the gap on one side.
// It starts with a straight stretch.
func (r *router) leave(node, side int, from port, along, across float32) pen {
	layer := r.bandOf(node)
	out := outwards(side)
	if !from.flank {
		path := pen{at: r.point(layer.middle()+out*r.sizes[node].depth/2, from.across)}
		path.lineTo(r.point(layer[side]+out*from.straight, from.across))
		path.shiftTo(r.point(along, across), r.direction)
		return path
	}
	level := layer.middle() + from.along
	distance := across - from.across
	radius := min(cornerRadius, mgl32.Abs(distance)-from.straight, mgl32.Abs(along-level))
	path := pen{at: r.point(level, from.across)}
	path.lineTo(r.point(level, across-float32(math.Copysign(float64(radius), float64(distance)))))
	path.turnTo(r.point(level, across), r.point(level+out*radius, across))
	path.lineTo(r.point(along, across))
	return path
}

// pen builds a path.
type pen struct {
	curves []Curve
	at     mgl32.Vec2
}

func (p *pen) curveTo(first, second, end mgl32.Vec2) {
	p.curves = append(p.curves, Curve{p.at, first, second, end})
	p.at = end
}

// lineTo lengthens the last line if it goes on in the same direction.
func (p *pen) lineTo(end mgl32.Vec2) {
	if end == p.at {
		return
	}
	if n := len(p.curves) - 1; n >= 0 && p.curves[n].Straight() {
		if start := p.curves[n][0]; start[0] == end[0] || start[1] == end[1] {
			p.curves = p.curves[:n]
			p.at = start
		}
	}
	p.curveTo(p.at, end, end)
}

// shiftTo adds an S that starts and ends along the flow.
func (p *pen) shiftTo(end mgl32.Vec2, flow Direction) {
	if end[1-flow] == p.at[1-flow] {
		p.lineTo(end)
		return
	}
	first, second := p.at, end
	reach := 0.6 * (end[flow] - p.at[flow])
	first[flow] += reach
	second[flow] -= reach
	p.curveTo(first, second, end)
}

// turnTo rounds off a corner.
func (p *pen) turnTo(corner, end mgl32.Vec2) {
	p.curveTo(p.at.Add(corner.Sub(p.at).Mul(roundness)), end.Add(corner.Sub(end).Mul(roundness)), end)
}

// retrace goes to the end of another path, and back along it.
func (p *pen) retrace(other pen) {
	p.lineTo(other.at)
	for _, c := range slices.Backward(other.curves) {
		if c.Straight() {
			p.lineTo(c[0])
		} else {
			p.curveTo(c[2], c[1], c[0])
		}
	}
}
