package hud

// A childList holds an object's children in order. Adding and removing take
// constant time on average. A slice that it has handed out never changes, so it
// overwrites no slot: one whose child has left is skipped, until enough have
// left to make a new slice worth while.
type childList struct {
	slots      []*Object
	first, end int // no child lies outside slots[first:end]
	count      int
	lent       bool // slots has been handed out
}

// all returns the children, in a slice that never changes.
func (l *childList) all() []*Object {
	children := l.peek()
	l.lent = true
	return children
}

// peek returns the children, in a slice that is good until the next change.
func (l *childList) peek() []*Object {
	if l.end-l.first != l.count {
		l.compact()
	}
	return l.slots[l.first:l.end:l.end]
}

func (l *childList) add(child *Object) {
	child.tree.slot = len(l.slots)
	l.slots = append(l.slots, child)
	l.end = len(l.slots)
	l.count++
}

func (l *childList) remove(child *Object) {
	switch child.tree.slot {
	case l.first:
		l.first++
	case l.end - 1:
		l.end--
	}
	child.tree.slot = -1
	l.count--
	// Those that have left are kept from the garbage collector, so they stay few.
	if left := len(l.slots) - l.count; left > l.count/8 {
		l.compact()
	}
}

// endsWith may miss a child that is the last only because later ones have left.
func (l *childList) endsWith(child *Object) bool { return child.tree.slot == l.end-1 }

func (l *childList) compact() {
	kept := l.slots[:0]
	if l.lent {
		kept = make([]*Object, 0, l.count+l.count/4)
	}
	for slot, child := range l.slots {
		if parent := child.Parent(); parent != nil && &parent.tree.children == l && child.tree.slot == slot {
			child.tree.slot = len(kept)
			kept = append(kept, child)
		}
	}
	if !l.lent {
		clear(l.slots[len(kept):])
	}
	*l = childList{slots: kept, end: len(kept), count: len(kept)}
}
