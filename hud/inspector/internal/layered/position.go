package layered

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Lengths, in the units of the sizes that are given.
const (
	nodeSpacing  = 18 // between a node and anything beside it
	labelSpacing = 7
	portSpacing  = 10 // between edges on a node's side
	portInset    = 7  // from a node's corner
	widestSide   = 180
	usualBreadth = 80 // up to which nodes are made as broad as each other
	lineBreadth  = 4
	loopRadius   = 6
	stubLength   = 12 // of an edge that ends after its label
)

// An extent is a size along the flow and across it.
type extent struct{ depth, breadth float32 }

func (d Direction) extent(size mgl32.Vec2) extent { return extent{size[d], size[1-d]} }

// sizes returns the room that each item takes.
func (p *Plan) sizes(direction Direction) []extent {
	sizes := make([]extent, len(p.items))
	for i := range sizes {
		sizes[i].breadth = lineBreadth
	}
	var usual float32 // nodes of one breadth let edges run straight past them all
	for _, node := range p.graph.Nodes {
		if breadth := direction.extent(node.Size).breadth; breadth <= usualBreadth {
			usual = max(usual, breadth)
		}
	}
	for i, node := range p.graph.Nodes {
		sizes[i] = direction.extent(node.Size)
		sizes[i].breadth = max(sizes[i].breadth, usual)
		for _, links := range p.items[i].links {
			ports := float32(p.countPorts(links))
			for _, index := range links {
				if p.isLong(index) { // it will most likely come to a flank
					ports -= 0.6
				}
			}
			needed := (ports-1)*portSpacing + 2*portInset
			sizes[i].breadth = max(sizes[i].breadth, min(needed, widestSide))
		}
	}
	for i, c := range p.chains {
		size := direction.extent(p.labelSize(i))
		size.breadth = max(size.breadth, lineBreadth)
		if p.isLoop(c.first) {
			size.breadth = max(size.breadth, 2*loopRadius+lineBreadth)
		}
		sizes[c.first] = size
	}
	return sizes
}

func (p *Plan) labelSize(edge int) mgl32.Vec2 {
	if p.chains[edge].cut {
		return p.graph.Edges[edge].CutLabel
	}
	return p.graph.Edges[edge].Label
}

// countPorts counts a loop twice, as it leaves and comes back on the same side.
func (p *Plan) countPorts(links []int) int {
	count := len(links)
	for _, index := range links {
		if p.isLoop(index) {
			count++
		}
	}
	return count
}

// A block is a run of items in consecutive layers that lie in a straight line.
type block struct {
	left, right []bound
	pulls       []pull
	half        float32 // of its broadest item
}

// A bound is the least distance to a block that lies beside another.
type bound struct {
	block    int
	distance float32
}

// A pull draws a block towards one that it is linked to.
type pull struct {
	block  int
	weight float32
}

// position returns the middle of each item across the flow. Blocks are packed as
// narrowly as they can be, and those with room to spare move towards their neighbours.
func (p *Plan) position(sizes []extent) []float32 {
	blockOf, count := p.align()
	blocks := p.blocks(blockOf, count, sizes)
	sequence := leftToRight(blocks)

	middles := make([]float32, count)
	var breadth float32
	for _, b := range sequence {
		middles[b] = blocks[b].leftmost(middles)
		breadth = max(breadth, middles[b]+blocks[b].half)
	}
	packedRight := make([]float32, count)
	for _, b := range slices.Backward(sequence) {
		packedRight[b] = blocks[b].rightmost(packedRight, breadth)
	}
	for b := range middles {
		middles[b] = (middles[b] + packedRight[b]) / 2
	}

	const rounds = 40
	for range rounds {
		for _, b := range sequence {
			wanted := blocks[b].wanted(middles)
			middles[b] = max(min(wanted, blocks[b].rightmost(middles, breadth)), blocks[b].leftmost(middles))
		}
		slices.Reverse(sequence)
	}

	across := make([]float32, len(p.items))
	for i := range across {
		across[i] = middles[blockOf[i]]
	}
	return across
}

func (b *block) leftmost(middles []float32) float32 {
	least := b.half
	for _, other := range b.left {
		least = max(least, middles[other.block]+other.distance)
	}
	return least
}

func (b *block) rightmost(middles []float32, breadth float32) float32 {
	most := breadth - b.half
	for _, other := range b.right {
		most = min(most, middles[other.block]-other.distance)
	}
	return most
}

// wanted is 0 for a block that is linked to no other, which so keeps to its left.
func (b *block) wanted(middles []float32) float32 {
	if len(b.pulls) == 0 {
		return 0
	}
	var sum, weight float32
	for _, other := range b.pulls {
		sum += other.weight * middles[other.block]
		weight += other.weight
	}
	return sum / weight
}

func (p *Plan) blocks(blockOf []int, count int, sizes []extent) []block {
	blocks := make([]block, count)
	for _, layer := range p.layers {
		for i, index := range layer {
			own := blockOf[index]
			b := &blocks[own]
			b.half = max(b.half, sizes[index].breadth/2)
			for _, next := range p.items[index].links[after] {
				if other := blockOf[next]; other != own {
					weight := [...]float32{64, 4, 32, 1}[p.priority(max(index, next))]
					b.pulls = append(b.pulls, pull{other, weight})
					blocks[other].pulls = append(blocks[other].pulls, pull{own, weight})
				}
			}
			if i == 0 {
				continue
			}
			previous := layer[i-1]
			distance := (sizes[previous].breadth+sizes[index].breadth)/2 + labelSpacing
			if p.isNode(previous) || p.isNode(index) {
				distance += nodeSpacing - labelSpacing
			}
			other := blockOf[previous]
			b.left = append(b.left, bound{other, distance})
			blocks[other].right = append(blocks[other].right, bound{own, distance})
		}
	}
	return blocks
}

// leftToRight sorts the blocks topologically. There is no cycle, as no two blocks cross.
func leftToRight(blocks []block) []int {
	var sequence []int
	waiting := make([]int, len(blocks))
	for b := range blocks {
		waiting[b] = len(blocks[b].left)
		if waiting[b] == 0 {
			sequence = append(sequence, b)
		}
	}
	for i := 0; i < len(sequence); i++ {
		for _, next := range blocks[sequence[i]].right {
			waiting[next.block]--
			if waiting[next.block] == 0 {
				sequence = append(sequence, next.block)
			}
		}
	}
	return sequence
}

// priority says how much the edge of an item should be straight at its nodes: 0 is most.
func (p *Plan) priority(index int) int {
	edge := p.items[index].edge
	c := p.chains[edge]
	switch e := p.graph.Edges[edge]; {
	case e.From == None, e.joins() && !c.cut && c.count == 1:
		return 0
	case c.count > 1 && !c.backwards:
		return 1
	case c.count == 1:
		return 2
	}
	return 3
}

// mainLink returns the neighbour that a node should be in line with, or None if it
// lies best between two, or has only long edges that lead back.
func (p *Plan) mainLink(node, side int) int {
	var best []int
	highest := 2
	for _, index := range p.items[node].links[side] {
		priority := p.priority(index)
		if priority < highest {
			highest = priority
			best = best[:0]
		}
		if priority == highest {
			best = append(best, index)
		}
	}
	if len(best)%2 == 0 {
		return None
	}
	return best[len(best)/2]
}

// align chooses the links that are to be straight, and numbers the blocks that they
// make. Of two that cross only one can be, and the middle of a long edge comes first.
func (p *Plan) align() (blockOf []int, count int) {
	blockOf = make([]int, len(p.items))
	var straight [][2]int // links into one layer, in order
	add := func(from, to int) {
		if from == None || to == None {
			return
		}
		at, taken := slices.BinarySearchFunc(straight, to, func(link [2]int, to int) int {
			return cmp.Compare(p.items[link[1]].order, p.items[to].order)
		})
		order := p.items[from].order
		if taken || at > 0 && p.items[straight[at-1][0]].order >= order || at < len(straight) && p.items[straight[at][0]].order <= order {
			return
		}
		straight = slices.Insert(straight, at, [2]int{from, to})
	}
	var previous []int
	for _, layer := range p.layers {
		straight = straight[:0]
		for _, index := range layer {
			if links := p.items[index].links[before]; !p.isNode(index) && len(links) == 1 && !p.isNode(links[0]) {
				add(links[0], index)
			}
		}
		for _, index := range previous {
			if p.isNode(index) {
				add(index, p.mainLink(index, after))
			}
		}
		for _, index := range layer {
			blockOf[index] = None
			if p.isNode(index) {
				add(p.mainLink(index, before), index)
			}
		}
		for _, link := range straight {
			blockOf[link[1]] = blockOf[link[0]]
		}
		for _, index := range layer {
			if blockOf[index] == None {
				blockOf[index] = count
				count++
			}
		}
		previous = layer
	}
	return blockOf, count
}
