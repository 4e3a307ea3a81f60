package markup

import (
	"errors"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
)

// A fileTree is a widget.Tree of nested records.
type fileTree struct {
	*widget.Tree[treeNode]
	element *Element
	name    string // of a record
	root    *treeBranch
	path    *treeLevels // by which the model is read
}

func newTree(e *Element) hud.Widget {
	e.readVariablesBesideEach()
	e.require("each")
	e.require("children")
	t := &fileTree{element: e, name: literal(e, "as", "item", parseWord), root: new(treeBranch)}
	t.path = t.newPath()
	t.path.at(t.readied())
	model := widget.TreeModel[treeNode]{Count: t.count, Child: t.child, Parent: func(node treeNode) treeNode { return node.parent.node }}
	model.Unfolded = nodeReader(t, t.path, "unfolded", func(a attribute) func() bool { return boolSyntax().source(e, a).get })
	e.builder.schema.noteAttribute(e, "context", nil)
	text := nodeReader(t, t.path, "text", func(a attribute) func() string {
		if from := messageSyntax("").source(e, a); from.get != nil {
			return from.get().asText(false).Text.Get
		}
		return nil
	})
	rows := repeat{element: e}
	hasWidget := len(e.widgetNodes()) > 0
	if hasWidget == e.has("text") {
		e.Fail("", errors.New("it needs either a text or a widget for its rows"))
	} else if hasWidget {
		rows.readBody()
	}
	if rows.body.Node == nil {
		t.Tree = widget.NewTree(model, text)
	} else {
		for depth := range t.readied() {
			rows.records = &t.path.at(depth).selection
			rows.tryRow()
		}
		t.Tree = widget.NewTreeOf(model, func() *treeContent { return t.newContent(rows) }, (*treeContent).show)
	}
	given(e, "row-height", lengthSyntax(), t.SetRowHeight)
	e.watch(t.Refresh)
	e.onReuse(func() { t.ScrollTo(0) })
	t.readValue()
	t.OnChange(t.action("on-change"))
	t.OnActivate(t.action("on-activate"))
	clicked := t.action("on-click")
	t.OnClick(func() {
		if node, ok := t.Selected(); ok {
			clicked(node)
		}
	})
	return t
}

// readied returns how many levels have their expressions checked on load, so that an empty list hides no
// mistake. A recording holds only what expressions have named, so for a game that is as many as most trees have.
func (t *fileTree) readied() int {
	if t.element.builder.options.StandIns || t.element.context.row != nil && !t.element.inTrial() {
		return 1
	}
	return 12
}

func (t *fileTree) newPath() *treeLevels { return &treeLevels{element: t.element, name: t.name} }

func (t *fileTree) branchOf(node treeNode) *treeBranch {
	parent := node.parent
	if parent == nil {
		return t.root
	}
	if parent.branches == nil {
		parent.branches = map[sortKey]*treeBranch{}
	}
	if parent.branches[node.key] == nil {
		parent.branches[node.key] = &treeBranch{node: node, depth: parent.depth + 1, index: parent.asked}
	}
	return parent.branches[node.key]
}

func (t *fileTree) count(node treeNode) int {
	if node.parent == nil {
		return t.path.at(0).list.Len()
	}
	_, index := t.path.find(node, -1)
	if index < 0 {
		return 0
	}
	return t.path.at(node.parent.depth + 1).list.Len()
}

func (t *fileTree) child(node treeNode, index int) treeNode {
	b := t.branchOf(node)
	b.asked = index
	return treeNode{b, t.path.enter(b).keyAt(index)}
}

// nodeReader returns what evaluates an attribute for any node, or nil if the tree lacks it.
// compile is called for each depth, and may return nil after a mistake.
func nodeReader[T any](t *fileTree, path *treeLevels, name string, compile func(attribute) func() T) func(treeNode) T {
	e := t.element
	if !e.has(name) {
		return nil
	}
	var readers []func() T
	deepen := func() {
		a, _ := path.at(len(readers)).ask(e, name)
		readers = append(readers, compile(a))
	}
	for range t.readied() {
		deepen()
	}
	return func(node treeNode) (value T) {
		for len(readers) <= node.parent.depth {
			e.builder.make(deepen)
		}
		_, index := path.find(node, -1)
		if index >= 0 && readers[node.parent.depth] != nil {
			value = readers[node.parent.depth]()
		}
		return value
	}
}

// action returns statements in which a node's record has its name. They have a
// path of their own, which nothing that they bring about can move.
func (t *fileTree) action(name string) func(treeNode) {
	e := t.element
	run := nodeReader(t, t.newPath(), name, func(a attribute) func() struct{} {
		statements := e.statements(a, true)
		return func() struct{} {
			statements()
			return struct{}{}
		}
	})
	return func(node treeNode) {
		if run != nil {
			e.context.row.locate()
			run(node)
		}
	}
}

func (t *fileTree) readValue() {
	e := t.element
	if e.has("value") && !e.has("key") {
		e.Fail("value", errors.New("a tree's value is the key of the selected record, so it needs a key"))
		return
	}
	kind := t.path.at(0).keyKind
	shown := func() sortKey {
		if node, ok := t.Selected(); ok {
			return node.key
		}
		return noKey(kind)
	}
	show := func(key sortKey) { t.Select(t.search(kind, key)) }
	connectKey(e, kind, shown, show, func(callback func()) { t.OnChange(func(treeNode) { callback() }) })
}

// search returns the first node that has a key, or else the root.
func (t *fileTree) search(kind expr.Kind, key sortKey) (node treeNode) {
	if key == noKey(kind) {
		return node
	}
	left := 1 << 20 // records, as pointers may lead in circles
	var way []int   // the index at each depth
	var find func(depth int) bool
	find = func(depth int) bool {
		level := t.path.at(depth)
		for index := 0; index < level.list.Len() && left > 0; index++ {
			left--
			way = append(way[:depth], index)
			if level.keyAt(index) == key || find(depth+1) {
				return true
			}
		}
		return false
	}
	found := find(0)
	if found {
		for _, index := range way {
			node = t.child(node, index)
		}
	}
	return node
}

// adopt returns the node that has the keys of one of another tree.
func (t *fileTree) adopt(node treeNode) treeNode {
	if node.parent != nil {
		node.parent = t.branchOf(t.adopt(node.parent.node))
	}
	return node
}

func (t *fileTree) keepSelection(old *fileTree) {
	node, _ := old.Selected()
	t.Select(t.adopt(node))
}

func (t *fileTree) keepFolds(old *fileTree) {
	for node, unfolded := range old.Folds() {
		t.SetUnfolded(t.adopt(node), unfolded)
	}
	t.ScrollTo(old.Offset())
}

// treeContent is what one row of a tree holds. Records of different depths are read by
// different expressions, so it has a widget for each depth that it has shown.
type treeContent struct {
	hud.Object
	rows   repeat
	path   *treeLevels
	depths map[int]*viewRow[treeNode]
	shown  *viewRow[treeNode]
}

func (t *fileTree) newContent(rows repeat) *treeContent {
	c := &treeContent{rows: rows, path: t.newPath(), depths: map[int]*viewRow[treeNode]{}}
	c.Init(c)
	c.SetAnchor(hud.Fill)
	return c
}

func (c *treeContent) show(node treeNode) {
	level, index := c.path.find(node, -1)
	row := c.depths[node.parent.depth]
	if row == nil {
		row = c.newRow(level)
		c.depths[node.parent.depth] = row
		c.Append(row.object)
	}
	if c.shown != nil && c.shown != row {
		c.shown.object.SetHidden(true)
	}
	c.shown = row
	row.object.SetHidden(false)
	row.show(node, index)
}

func (c *treeContent) newRow(level *treeLevel) (row *viewRow[treeNode]) {
	rows := c.rows
	rows.records = &level.selection
	seek := func() (index int) {
		if row == nil || row != c.shown {
			return -1
		}
		_, index = c.path.find(row.shown, row.index)
		return index
	}
	place := func() int {
		if row == nil {
			return -1
		}
		return row.index
	}
	row = newViewRow[treeNode](&rows, seek, place)
	return row
}
