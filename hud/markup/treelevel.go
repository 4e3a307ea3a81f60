package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// deepestTree is in levels. Each is an expression of its own, which names the one before.
const deepestTree = 64

// A treeNode names a record by its key and those of its ancestors. The zero one is the root.
type treeNode struct {
	parent *treeBranch
	key    sortKey
}

// A treeBranch is a node whose children have been asked for. There is only one for each, so that nodes compare.
type treeBranch struct {
	node     treeNode
	depth    int // of its children
	branches map[sortKey]*treeBranch
	// index is where it has last been found, and asked the child that has last been read.
	// They spare a search, as a tree asks about a child just after it has read it.
	index, asked int
}

// A treeLevel reads the records at one depth of a tree.
type treeLevel struct {
	selection
	key     func() sortKey // nil to go by the index
	keyKind expr.Kind
	none    expr.Value // a record that is not there
}

func (l *treeLevel) keyAt(index int) sortKey {
	l.moveTo(index)
	if l.key == nil {
		return sortKey{number: float64(index)}
	}
	return l.key()
}

// seek moves to the record that has a key, and returns its index, or -1.
func (l *treeLevel) seek(key sortKey, likely, orElse int) int {
	length := l.list.Len()
	if l.key == nil {
		likely = int(key.number)
	}
	for _, index := range [...]int{likely, orElse} {
		if index >= 0 && index < length && l.keyAt(index) == key {
			return index
		}
	}
	for index := range length {
		if l.keyAt(index) == key {
			return index
		}
	}
	l.moveTo(-1)
	return -1
}

// treeLevels are a path through the records of a <tree>, made as deep as it is followed.
// The list of each level is the children of the record that the level before is at.
type treeLevels struct {
	element *Element
	name    string // of a record
	levels  []*treeLevel
}

// at returns a level, whose list is empty if the records cannot go so deep.
func (p *treeLevels) at(depth int) *treeLevel {
	for len(p.levels) <= depth {
		p.element.builder.make(func() { p.levels = append(p.levels, p.next()) })
	}
	return p.levels[depth]
}

func (p *treeLevels) next() *treeLevel {
	e := p.element
	depth := len(p.levels)
	l := &treeLevel{selection: selection{name: p.name, list: expr.Texts(func() []string { return nil }).List}}
	var a attribute
	var present bool
	if depth == 0 {
		a, present = e.ask("each", nil)
	} else {
		a, present = p.levels[depth-1].ask(e, "children")
	}
	if present {
		l.readList(e, a)
	}
	if depth > 0 {
		l.list = withFieldsOf(l.list, p.levels[0].none)
	}
	if madeUp := l.whole.Kind == expr.UnknownKind; depth >= deepestTree || depth > 1 && madeUp {
		l.list = &expr.List{Len: func() int { return 0 }, At: l.list.At}
	}
	l.cursor, l.moveTo = l.list.Cursor()
	l.none, _ = l.list.Cursor()
	key := l.readKey(e, "key")
	l.key = recordKeyReader(key)
	l.keyKind = key.Kind
	return l
}

// withFieldsOf gives a list's records those fields that they lack, as the deeper ones of sample data may.
func withFieldsOf(list *expr.List, like expr.Value) *expr.List {
	item, _ := list.Cursor()
	if like.Record == nil {
		return list
	}
	var own []string
	if item.Record != nil {
		own = item.Record.Names
	}
	lacking := slices.DeleteFunc(slices.Clone(like.Record.Names), func(name string) bool { return slices.Contains(own, name) })
	if len(lacking) == 0 {
		return list
	}
	return &expr.List{Len: list.Len, At: func(index func() int) expr.Value {
		record := list.At(index).Record
		filled := &expr.Record{Names: slices.Concat(own, lacking), Exists: like.Record.Exists}
		filled.Field = func(name string) expr.Value {
			if slices.Contains(lacking, name) {
				return like.Record.Field(name)
			}
			return record.Field(name)
		}
		if record != nil {
			filled.Exists = record.Exists
		}
		return expr.Value{Kind: expr.RecordKind, Record: filled}
	}}
}

// enter moves to a branch's record, and returns the level of its children.
func (p *treeLevels) enter(b *treeBranch) *treeLevel {
	if parent := b.node.parent; parent != nil {
		b.index = p.enter(parent).seek(b.node.key, b.index, parent.asked)
	}
	return p.at(b.depth)
}

// find moves to a node's record, and returns its level and its index there, or -1.
func (p *treeLevels) find(node treeNode, likely int) (*treeLevel, int) {
	level := p.enter(node.parent)
	return level, level.seek(node.key, node.parent.asked, likely)
}
