package layered

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// turnRoom is what an edge needs beside a node to turn in, without its arrow head.
	turnRoom = 5
	// mostGrowth is what a node may gain on each flank, to meet its edges head on.
	mostGrowth = 11
)

// A port is where an edge meets a node: on the side that faces the edge's next
// layer or, if there is room beside the node to turn in, on one of its flanks.
type port struct {
	across float32
	flank  bool
	along  float32 // from the node's middle, on a flank
	// straight is the stretch before the edge may bend. On a side it is the same for
	// all ports, or their bends could cross.
	straight float32
}

// The ends of an edge, as indexes of its ports.
const (
	source = 0
	target = 1
)

// widen spares the edges that would just miss a node a kink, if there is room beside it.
func (r *router) widen(node int) {
	_, left := r.neighbour(node, -1)
	_, right := r.neighbour(node, 1)
	room := min(left-labelSpacing, right-labelSpacing, mostGrowth)
	var growth float32
	for _, links := range r.items[node].links {
		for _, index := range links {
			lacking := mgl32.Abs(r.across[index]-r.across[node]) + portInset - r.sizes[node].breadth/2
			if lacking <= room {
				growth = max(growth, lacking)
			}
		}
	}
	r.sizes[node].breadth += 2 * growth
}

// placePorts finds the ports of all edges at a node.
func (r *router) placePorts(node int) {
	links := r.items[node].links
	for _, sign := range [...]float32{-1, 1} {
		links = r.placeOnFlank(node, sign, links)
	}
	for _, facing := range links {
		r.placeOnSide(node, facing)
	}
}

// portOf returns the port of an item's edge at a node.
func (r *router) portOf(index, node int) *port {
	edge := r.items[index].edge
	if r.graph.Edges[edge].From == node {
		return &r.ports[edge][source]
	}
	return &r.ports[edge][target]
}

// headRoom returns what the edge of an item needs for an arrow head at a node.
func (r *router) headRoom(index, node int) float32 {
	if r.graph.Edges[r.items[index].edge].To == node {
		return ArrowLength
	}
	return 0
}

// placeOnFlank takes the outermost links that can reach one flank, and returns the rest.
func (r *router) placeOnFlank(node int, sign float32, links [2][]int) [2][]int {
	size := r.sizes[node]
	flank := r.across[node] + sign*size.breadth/2
	room := r.roomBeside(node, sign)
	capacity := int((size.depth-2*portInset)/portSpacing) + 1
	var taken [2][]int // outermost first
	count := 0
	for turn := range 2 * capacity {
		side := turn % 2
		rest := links[side]
		if len(rest) == 0 || count == capacity {
			continue
		}
		outermost := rest[0]
		if sign > 0 {
			outermost = rest[len(rest)-1]
			rest = rest[:len(rest)-1]
		} else {
			rest = rest[1:]
		}
		distance := sign * (r.across[outermost] - flank)
		if distance >= turnRoom+r.headRoom(outermost, node) && distance <= room && !r.isLoop(outermost) {
			taken[side] = append(taken[side], outermost)
			links[side] = rest
			count++
		}
	}
	slices.Reverse(taken[before])
	for i, index := range append(taken[before], taken[after]...) {
		along := (float32(i) - float32(count-1)/2) * portSpacing
		*r.portOf(index, node) = port{across: flank, flank: true, along: along, straight: r.headRoom(index, node)}
	}
	return links
}

// neighbour returns the item beside a node, or None, and the room between the two.
func (r *router) neighbour(node int, sign float32) (other int, room float32) {
	layer := r.layers[r.items[node].layer]
	order := r.items[node].order + int(sign)
	if order < 0 || order >= len(layer) {
		return None, math.MaxFloat32
	}
	other = layer[order]
	return other, sign*(r.across[other]-r.across[node]) - (r.sizes[other].breadth+r.sizes[node].breadth)/2
}

// roomBeside returns how far from a node's flank its edges may run: short of the
// next item and, if that is a node, of the edges that may come to its flank.
func (r *router) roomBeside(node int, sign float32) float32 {
	other, room := r.neighbour(node, sign)
	if other != None && r.isNode(other) {
		for _, links := range r.items[other].links {
			for _, index := range links {
				room = min(room, sign*(r.across[index]-r.across[node])-r.sizes[node].breadth/2)
			}
		}
	}
	return room - labelSpacing
}

// placeOnSide puts each port as nearly in line with its edge as those beside it allow.
func (r *router) placeOnSide(node int, links []int) {
	count := r.countPorts(links)
	reach := max(r.sizes[node].breadth/2-portInset, 0)
	spacing := min(portSpacing, 2*reach/float32(max(count-1, 1)))
	least := r.across[node] - reach
	most := r.across[node] + reach - float32(count-1)*spacing
	var straight float32
	for _, index := range links {
		straight = max(straight, r.headRoom(index, node))
	}
	next := func(wanted float32) port {
		across := max(min(wanted, most), least)
		if mgl32.Abs(across-wanted) < min(spacing/4, 2) { // being straight matters more
			across = wanted
		}
		least = across + spacing
		most += spacing
		return port{across: across, straight: straight}
	}
	for _, index := range links {
		if !r.isLoop(index) {
			*r.portOf(index, node) = next(r.across[index])
			continue
		}
		ports := &r.ports[r.items[index].edge]
		ports[source] = next(r.across[index] - loopRadius)
		ports[target] = next(r.across[index] + loopRadius)
	}
}
