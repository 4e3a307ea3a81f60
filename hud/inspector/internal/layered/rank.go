package layered

import (
	"cmp"
	"math"
	"slices"
)

// mostItems bounds the places that edges take in layers, and so the time of all later steps.
const mostItems = 12_000

// rank returns the number of each node's layer, among the layers of nodes. The ends
// of an edge never share one.
func rank(g Graph) []int {
	sequence := sequence(g)
	place := make([]int, len(g.Nodes))
	for i, node := range sequence {
		place[node] = i
	}
	// An edge that goes against the sequence counts as turned round, which leaves no cycle.
	earlier := make([][]int, len(g.Nodes))
	later := make([][]int, len(g.Nodes))
	for _, e := range g.Edges {
		if !e.joins() {
			continue
		}
		from, to := e.From, e.To
		if place[from] > place[to] {
			from, to = to, from
		}
		later[from] = append(later[from], to)
		earlier[to] = append(earlier[to], from)
	}

	ranks := make([]int, len(g.Nodes))
	for _, node := range sequence {
		ranks[node] = g.Nodes[node].Hint.rank
		for _, other := range earlier[node] {
			ranks[node] = max(ranks[node], ranks[other]+1)
		}
	}
	// A node moves on as far as it can if that shortens more edges than it lengthens.
	for _, node := range slices.Backward(sequence) {
		if g.Nodes[node].Hint.known || len(later[node]) <= len(earlier[node]) {
			continue
		}
		ranks[node] = math.MaxInt
		for _, other := range later[node] {
			ranks[node] = min(ranks[node], ranks[other]-1)
		}
	}

	used := slices.Compact(slices.Sorted(slices.Values(ranks)))
	for node, r := range ranks {
		ranks[node], _ = slices.BinarySearch(used, r)
	}
	return ranks
}

// sequence orders the nodes so that only the edges that close a cycle go backwards,
// and those that lead into the part which has been reached already. Hints come before that.
func sequence(g Graph) []int {
	targets := make([][]int, len(g.Nodes))
	targeted := make([]bool, len(g.Nodes))
	var roots []int
	for _, e := range g.Edges {
		switch {
		case e.From == None:
			roots = append(roots, e.To)
		case e.joins():
			targets[e.From] = append(targets[e.From], e.To)
			targeted[e.To] = true
		}
	}
	for _, wanted := range [...]bool{false, true} {
		for node := range g.Nodes {
			if targeted[node] == wanted {
				roots = append(roots, node)
			}
		}
	}

	var sequence []int
	seen := make([]bool, len(g.Nodes))
	var visit func(node int)
	visit = func(node int) {
		if seen[node] {
			return
		}
		seen[node] = true
		for _, next := range targets[node] {
			visit(next)
		}
		sequence = append(sequence, node)
	}
	for _, root := range roots {
		start := len(sequence)
		visit(root)
		slices.Reverse(sequence[start:])
	}

	hinted := func(node int) int {
		if hint := g.Nodes[node].Hint; hint.known {
			return hint.rank
		}
		return math.MaxInt
	}
	slices.SortStableFunc(sequence, func(a, b int) int { return cmp.Compare(hinted(a), hinted(b)) })
	return sequence
}

// longestSpan returns how many ranks an edge may span, for all of those to stay within mostItems.
func longestSpan(g Graph, ranks []int) int {
	var spans []int
	for _, e := range g.Edges {
		if e.joins() {
			spans = append(spans, max(ranks[e.To]-ranks[e.From], ranks[e.From]-ranks[e.To]))
		}
	}
	slices.Sort(spans)
	items := 0
	for _, span := range spans {
		items += 2*span - 2 // it has a label in any case
		if items > mostItems {
			return span - 1
		}
	}
	return len(ranks)
}
