package widget

import (
	"slices"
	"sort"
)

// The limits keep a model that has no end from hanging the tree.
const (
	mostChildren = 1 << 24
	deepestTree  = 256
	// TreeModel.Unfolded unfolds no more once so many nodes are unfolded, or would show.
	mostOpened, mostShown = 1 << 16, 1 << 21
	// mostSearched is how many nodes are looked at for one, if the model has no Parent.
	mostSearched = 1 << 20
)

// treeIndex says which node each row of a tree shows. It holds only the unfolded
// nodes, so that finding a row takes a binary search at each level.
type treeIndex[N comparable] struct {
	model    TreeModel[N]
	folds    map[N]bool // what the user or the program has said: true for unfolded
	root     *branch[N]
	branches map[N]*branch[N]
	children int64 // of all the branches
}

// A branch is an unfolded node that shows.
type branch[N comparable] struct {
	treePlace[N] // which is zero for the root
	node         N
	depth        int // of its children
	count        int // of them
	rows         int // that show under it
	start        int // its own row, among those under its parent
	open         []*branch[N]
}

// A treePlace is where a node shows. The zero one is nowhere.
type treePlace[N comparable] struct {
	parent *branch[N]
	index  int
}

func (x *treeIndex[N]) countOf(node N) int {
	if x.model.Count == nil || x.model.Child == nil {
		return 0
	}
	return clamp(x.model.Count(node), 0, mostChildren)
}

func (x *treeIndex[N]) nodeAt(p treePlace[N]) N { return x.model.Child(p.parent.node, p.index) }

// wantsBranch reports whether a child of parent should be unfolded, and is not so anywhere yet.
// A node that is its own descendant is thus unfolded only once.
func (x *treeIndex[N]) wantsBranch(parent *branch[N], node N) bool {
	unfolded, said := x.folds[node]
	if !said {
		unfolded = x.model.Unfolded != nil && len(x.branches) < mostOpened && x.model.Unfolded(node) &&
			x.children+int64(x.countOf(node)) <= mostShown
	}
	return unfolded && parent.depth < deepestTree && x.branches[node] == nil && x.countOf(node) > 0
}

// rebuild reads the model afresh.
func (x *treeIndex[N]) rebuild() {
	clear(x.branches)
	x.children = 0
	x.root = x.grow(treePlace[N]{}, x.model.Root)
}

// grow makes the branch of a node, with those under it.
func (x *treeIndex[N]) grow(at treePlace[N], node N) *branch[N] {
	b := &branch[N]{treePlace: at, node: node, count: x.countOf(node)}
	if at.parent != nil {
		b.depth = at.parent.depth + 1
	}
	x.branches[node] = b
	x.children += int64(b.count)
	if x.model.Unfolded != nil || len(x.folds) > 0 {
		for index := range b.count {
			if child := x.model.Child(node, index); x.wantsBranch(b, child) {
				b.open = append(b.open, x.grow(treePlace[N]{b, index}, child))
			}
		}
	}
	b.recount()
	return b
}

func (b *branch[N]) recount() {
	under := 0
	for _, child := range b.open {
		child.start = child.index + under
		under = min(under+child.rows, longestList)
	}
	b.rows = min(b.count+under, longestList)
}

// holds reports whether the model still has each branch where it was, with as many children.
func (x *treeIndex[N]) holds(b *branch[N]) bool {
	if x.countOf(b.node) != b.count {
		return false
	}
	for _, child := range b.open {
		if x.nodeAt(child.treePlace) != child.node || !x.holds(child) {
			return false
		}
	}
	return true
}

// search returns how many of the parent's branches come before the place, and the one that is at it, or nil.
func (p treePlace[N]) search() (before int, own *branch[N]) {
	open := p.parent.open
	before = sort.Search(len(open), func(i int) bool { return open[i].index >= p.index })
	if before < len(open) && open[before].index == p.index {
		own = open[before]
	}
	return before, own
}

func (p treePlace[N]) unfolded() bool {
	_, own := p.search()
	return own != nil
}

// setUnfolded costs nothing for the rest of the tree.
func (x *treeIndex[N]) setUnfolded(p treePlace[N], unfolded bool) {
	node := x.nodeAt(p)
	before, own := p.search()
	switch {
	case own != nil && !unfolded:
		x.folds[node] = false
		x.forget(own)
		p.parent.open = slices.Delete(p.parent.open, before, before+1)
	case own == nil && unfolded && p.parent.depth < deepestTree && x.branches[node] == nil:
		p.parent.open = slices.Insert(p.parent.open, before, x.grow(p, node))
		x.folds[node] = true
	default:
		return
	}
	for b := p.parent; b != nil; b = b.parent {
		b.recount()
	}
}

func (x *treeIndex[N]) forget(b *branch[N]) {
	delete(x.branches, b.node)
	x.children -= int64(b.count)
	for _, child := range b.open {
		x.forget(child)
	}
}

// placeAt returns nowhere for a row that there is not.
func (x *treeIndex[N]) placeAt(row int) treePlace[N] {
	if row < 0 || row >= x.root.rows {
		return treePlace[N]{}
	}
	for b := x.root; ; {
		before := sort.Search(len(b.open), func(i int) bool { return b.open[i].start >= row })
		if before == 0 {
			return treePlace[N]{b, row}
		}
		last := b.open[before-1]
		row -= last.start + 1
		if row >= last.rows {
			return treePlace[N]{b, last.index + 1 + row - last.rows}
		}
		b = last
	}
}

// row returns -1 for nowhere.
func (p treePlace[N]) row() int {
	row := -1
	for ; p.parent != nil; p = p.parent.treePlace {
		within := p.index
		if before, _ := p.search(); before > 0 {
			last := p.parent.open[before-1]
			within += last.start - last.index + min(last.rows, longestList-last.start)
		}
		row = min(row+1+min(within, longestList), longestList)
	}
	return row
}

// under reports whether the place lies below a branch, at any depth.
func (p treePlace[N]) under(b *branch[N]) bool {
	for ; p.parent != nil; p = p.parent.treePlace {
		if p.parent == b {
			return true
		}
	}
	return false
}

// among returns the place of a node among the children of b, which may be nil. It tries likely first.
func (x *treeIndex[N]) among(b *branch[N], node N, likely int) treePlace[N] {
	if b == nil {
		return treePlace[N]{}
	}
	if likely < b.count && x.model.Child(b.node, likely) == node {
		return treePlace[N]{b, likely}
	}
	for index := range b.count {
		if x.model.Child(b.node, index) == node {
			return treePlace[N]{b, index}
		}
	}
	return treePlace[N]{}
}

// shown returns where a node shows from b down, if it does.
func (x *treeIndex[N]) shown(b *branch[N], node N) treePlace[N] {
	found := x.among(b, node, 0)
	for i := 0; found.parent == nil && i < len(b.open); i++ {
		found = x.shown(b.open[i], node)
	}
	return found
}

// reveal unfolds the ancestors of a node, and returns its place, or nowhere if the model lacks it.
func (x *treeIndex[N]) reveal(node N) (p treePlace[N]) {
	if x.model.Parent == nil {
		p = x.shown(x.root, node)
	}
	if p.parent != nil {
		return p
	}
	b := x.root
	for _, step := range slices.Backward(x.ancestry(node)) {
		if p.parent != nil {
			x.setUnfolded(p, true)
			_, b = p.search()
		}
		p = x.among(b, step, 0)
		if p.parent == nil {
			break
		}
	}
	return p
}

// ancestry returns a node and its ancestors below the root, innermost first, or nil.
func (x *treeIndex[N]) ancestry(node N) (line []N) {
	parentOf := x.model.Parent
	if parentOf == nil {
		parents := x.parentsUpTo(node)
		if _, found := parents[node]; !found {
			return nil
		}
		parentOf = func(child N) N { return parents[child] }
	}
	for ; node != x.model.Root; node = parentOf(node) {
		if len(line) > deepestTree {
			return nil
		}
		line = append(line, node)
	}
	return line
}

// parentsUpTo searches the model level by level. It returns the parents of the node and of the branching ones before it.
func (x *treeIndex[N]) parentsUpTo(node N) map[N]N {
	parents := map[N]N{}
	left := mostSearched
	for queue := []N{x.model.Root}; len(queue) > 0 && left > 0; queue = queue[1:] {
		for index := range min(x.countOf(queue[0]), left) {
			left--
			child := x.model.Child(queue[0], index)
			if child == node {
				parents[child] = queue[0]
				return parents
			}
			if _, seen := parents[child]; !seen && x.countOf(child) > 0 {
				parents[child] = queue[0]
				queue = append(queue, child)
			}
		}
	}
	return nil
}
