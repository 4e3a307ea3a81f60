package layered

import (
	"cmp"
	"math"
	"slices"
)

// The effort that goes into untangling: so many visits to items, within so many sweeps.
const (
	mostVisits   = 60_000
	fewestSweeps = 2
	mostSweeps   = 24
)

// order sorts each layer so that few edges cross. It sweeps to and fro, moving each
// item to the mean of its neighbours, and keeps the first of the best results.
func (p *Plan) order() {
	keys := make([]float32, len(p.items))
	hinted := slices.ContainsFunc(p.graph.Nodes, func(n Node) bool { return n.Hint.known })
	if hinted {
		p.keyByHints(keys)
	} else {
		p.keyByDiscovery(keys)
	}
	for _, layer := range p.layers {
		p.sortLayer(layer, keys)
	}

	best := make([]float32, len(p.items))
	fewest := math.MaxInt
	sweeps := min(max(mostVisits/(len(p.items)+1), fewestSweeps), mostSweeps)
	for sweep := 0; ; sweep++ {
		if count := p.crossings(); count < fewest {
			fewest = count
			for i := range p.items {
				best[i] = float32(p.items[i].order)
			}
		}
		if fewest == 0 || sweep == sweeps {
			break
		}
		p.sweep(sweep%2, keys)
		for _, layer := range p.layers {
			p.transpose(layer, sweep%4 >= 2)
			if hinted {
				p.restoreHinted(layer)
			}
		}
	}
	for _, layer := range p.layers {
		p.sortLayer(layer, best)
	}
	for node := range p.graph.Nodes {
		p.sortLinks(node)
		p.tuckInStubs(node)
	}
}

func (p *Plan) sortLinks(node int) {
	for _, links := range p.items[node].links {
		slices.SortFunc(links, func(a, b int) int { return cmp.Compare(p.items[a].order, p.items[b].order) })
	}
}

// tuckInStubs moves a node's loops and loose edges inside of its long edges, which
// adds no crossing and leaves those the flanks.
func (p *Plan) tuckInStubs(node int) {
	links := p.items[node].links[after]
	pass := func(stub, long int) {
		a, b := &p.items[links[stub]], &p.items[links[long]]
		if len(a.links[after]) > 0 || !p.isLong(links[long]) || a.order-b.order != stub-long {
			return
		}
		layer := p.layers[a.layer]
		layer[a.order], layer[b.order] = layer[b.order], layer[a.order]
		a.order, b.order = b.order, a.order
		links[stub], links[long] = links[long], links[stub]
	}
	for range min(len(links), mostSweeps) {
		for i := range (len(links) - 1) / 2 {
			pass(i, i+1)
		}
		for i := len(links) - 1; i > (len(links)-1)/2; i-- {
			pass(i, i-1)
		}
	}
}

// keyByDiscovery numbers the items depth first, which leaves a tree with no crossings
// and keeps unconnected parts apart. Edges that go backwards come after the others.
func (p *Plan) keyByDiscovery(keys []float32) {
	count := float32(0)
	var visit func(index int)
	visit = func(index int) {
		if keys[index] != 0 {
			return
		}
		count++
		keys[index] = count
		for _, side := range [...]int{after, before} {
			for _, late := range [...]bool{false, true} {
				for _, next := range p.items[index].links[side] {
					if p.offMainLine(next) == late {
						visit(next)
					}
				}
			}
		}
	}
	for _, e := range p.graph.Edges {
		if e.From == None {
			visit(e.To)
		}
	}
	for node := range p.graph.Nodes {
		visit(node)
	}
}

// offMainLine reports whether an item belongs to an edge that leads back.
func (p *Plan) offMainLine(index int) bool {
	return !p.isNode(index) && (p.chains[p.items[index].edge].backwards || p.isLoop(index))
}

func (p *Plan) keyByHints(keys []float32) {
	for i, node := range p.graph.Nodes {
		keys[i] = math.MaxFloat32
		if node.Hint.known {
			keys[i] = node.Hint.across
		}
	}
	for i, e := range p.graph.Edges {
		key := e.Hint.across
		if !e.Hint.known {
			key = keys[max(e.From, e.To)]
		}
		for step := range p.chains[i].count {
			keys[p.chains[i].first+step] = key
		}
	}
}

func (p *Plan) sortLayer(layer []int, keys []float32) {
	slices.SortStableFunc(layer, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	p.number(layer)
}

func (p *Plan) number(layer []int) {
	for order, index := range layer {
		p.items[index].order = order
	}
}

// sweep sorts each layer by its neighbours on one side, starting from that side.
func (p *Plan) sweep(side int, keys []float32) {
	for i := range p.layers {
		layer := p.layers[i]
		if side == after {
			layer = p.layers[len(p.layers)-1-i]
		}
		key := float32(-1) // an item with no neighbours stays beside the one before it
		for _, index := range layer {
			if links := p.items[index].links[side]; len(links) > 0 {
				sum := 0
				for _, other := range links {
					sum += p.items[other].order
				}
				key = float32(sum) / float32(len(links))
			}
			keys[index] = key
		}
		p.sortLayer(layer, keys)
	}
}

// transpose swaps neighbours that then cross less. Swapping those that tie too
// lets a long edge get past another, one layer at a time.
func (p *Plan) transpose(layer []int, ties bool) {
	const mostPairs = 256 // of links, beyond which comparing them takes too long
	for i := 1; i < len(layer); i++ {
		left, right := &p.items[layer[i-1]], &p.items[layer[i]]
		now, swapped := 0, 0
		for side := range left.links {
			if len(left.links[side])*len(right.links[side]) > mostPairs {
				continue
			}
			for _, a := range left.links[side] {
				for _, b := range right.links[side] {
					switch cmp.Compare(p.items[a].order, p.items[b].order) {
					case 1:
						now++
					case -1:
						swapped++
					}
				}
			}
		}
		if swapped < now || ties && swapped == now && now > 0 {
			layer[i-1], layer[i] = layer[i], layer[i-1]
			left.order, right.order = right.order, left.order
		}
	}
}

// restoreHinted puts the nodes that have hints back in order, among the places that they hold.
func (p *Plan) restoreHinted(layer []int) {
	var places, nodes []int
	for place, index := range layer {
		if p.isNode(index) && p.graph.Nodes[index].Hint.known {
			places = append(places, place)
			nodes = append(nodes, index)
		}
	}
	slices.SortStableFunc(nodes, func(a, b int) int {
		return cmp.Compare(p.graph.Nodes[a].Hint.across, p.graph.Nodes[b].Hint.across)
	})
	for i, place := range places {
		layer[place] = nodes[i]
	}
	p.number(layer)
}

// crossings counts the pairs of links that cross, with a Fenwick tree of the ends seen so far.
func (p *Plan) crossings() int {
	total := 0
	var tree []int
	for i := 1; i < len(p.layers); i++ {
		size := len(p.layers[i])
		tree = append(tree[:0], make([]int, size+1)...)
		for _, index := range p.layers[i-1] {
			links := p.items[index].links[after]
			for _, other := range links {
				for at := size - p.items[other].order - 1; at > 0; at -= at & -at {
					total += tree[at]
				}
			}
			for _, other := range links {
				for at := size - p.items[other].order; at <= size; at += at & -at {
					tree[at]++
				}
			}
		}
	}
	return total
}
