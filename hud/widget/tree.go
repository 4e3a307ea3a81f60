package widget

import (
	"iter"
	"maps"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// TreeModel is how a [Tree] reads the program's nodes. A node is known by its value, such
// as a pointer, an id or a path, which no other may have. Child is asked only of unfolded
// nodes, unless [Tree.Select] has to search.
type TreeModel[N comparable] struct {
	// Root does not show: its children are the outermost rows.
	Root N
	// Count returns how many children a node has, and Child one of them.
	Count func(parent N) int
	Child func(parent N, index int) N
	// Parent may be nil. Then [Tree.Select] searches, through at most 2^20 nodes.
	Parent func(node N) N
	// Unfolded, if it is set, says which nodes start unfolded, up to 2^16 of them and 2^21 rows.
	Unfolded func(node N) bool
}

// Tree shows nodes that fold and unfold, of which one may be selected. Only the rows
// in view exist. Up and down move the selection; left folds or goes to the parent, and right
// unfolds or goes to the first child. A click on a row, or confirming, runs the click callbacks.
//
// Call [Tree.Refresh] after changing the model, before the HUD is next used.
type Tree[N comparable] struct {
	*hud.Object
	list       *List // whose object this is
	index      treeIndex[N]
	selected   N
	selectedAt treePlace[N] // nowhere if nothing is selected
	outdated   bool         // a row has met a node that should be unfolded
	activation activation
	onChange   hud.Callbacks[N]
	onActivate hud.Callbacks[N]
}

// NewTree returns a tree whose rows are text, with none selected.
func NewTree[N comparable](model TreeModel[N], text func(node N) string) *Tree[N] {
	var cut ellipsis
	var t *Tree[N]
	t = NewTreeOf(model, func() *treeText {
		if cut.mark == nil {
			cut = newEllipsis(newTextStore(t.Object), hud.Body)
		}
		return newTreeText(cut)
	}, func(row *treeText, node N) {
		if text != nil {
			row.text.Set(firstLine(text(node)))
		}
	})
	return t
}

// NewTreeOf returns a tree whose rows hold widgets. newRow makes as many as are in
// view, and fill makes one of them show a node. If either is nil, rows are blank.
func NewTreeOf[N comparable, W hud.Widget](model TreeModel[N], newRow func() W, fill func(row W, node N)) *Tree[N] {
	t := new(Tree[N])
	t.index = treeIndex[N]{model: model, folds: map[N]bool{}, branches: map[N]*branch[N]{}}
	t.index.rebuild()
	t.list = NewListOf(t.index.root.rows, func() *treeRow[N] {
		row := newTreeRow(t)
		if newRow == nil || fill == nil {
			return row
		}
		if content := newRow(); !isNil(content) {
			row.Append(content)
			row.fill = func(node N) { fill(content, node) }
		}
		return row
	}, (*treeRow[N]).show)
	t.Object = &t.list.Object
	t.Init(t)
	t.list.scroller.other = t.onEvent
	t.list.OnChange(func(row int) {
		t.selectAt(t.index.placeAt(row))
		if t.selectedAt.parent != nil {
			t.onChange.Call(t.selected)
		}
	})
	t.activation.watch(t.list, t.activate)
	clickRow := t.list.scroller.click
	t.list.scroller.click = func(release hud.Event) {
		if at := t.arrowAt(release); at.parent != nil {
			t.activation.note(-1)
			t.fold(at, at.unfolded())
		} else {
			clickRow(release)
		}
	}
	return t
}

// Refresh follows changes of the model, and fills the rows in view again. Folds and the
// selection stay with their nodes, but a selected node that no longer shows is let go.
//
// It asks where each unfolded node is, and how many children it has. Only if any of
// that has changed does it go through the children of them all.
func (t *Tree[N]) Refresh() {
	mustBeMade(t.Object, "NewTree")
	x := &t.index
	if x.holds(x.root) && (t.selectedAt.parent == nil || x.nodeAt(t.selectedAt) == t.selected) {
		t.list.refill()
		if !t.outdated {
			return
		}
	}
	x.rebuild()
	t.outdated = false
	if was := t.selectedAt; was.parent != nil {
		at := x.among(x.branches[was.parent.node], t.selected, was.index)
		if at.parent == nil {
			at = x.shown(x.root, t.selected)
		}
		t.selectAt(at)
	}
	t.showRows()
}

// showRows follows a change of the index.
func (t *Tree[N]) showRows() {
	t.list.SetCount(t.index.root.rows)
	t.list.selected = min(t.selectedAt.row(), t.list.count-1)
	t.Relayout()
}

func (t *Tree[N]) selectAt(at treePlace[N]) {
	var none N
	t.selected = none
	t.selectedAt = at
	if at.parent != nil {
		t.selected = t.index.nodeAt(at)
	}
}

// Selected returns the selected node, if there is one.
func (t *Tree[N]) Selected() (node N, ok bool) { return t.selected, t.selectedAt.parent != nil }

// Select selects a node, unfolds its ancestors and scrolls to it, unless it is selected
// already. The model's Root, or a node that it does not have, selects none.
func (t *Tree[N]) Select(node N) {
	mustBeMade(t.Object, "NewTree")
	none := node == t.index.model.Root
	if selected, ok := t.Selected(); ok && node == selected || !ok && none {
		return
	}
	t.selectAt(treePlace[N]{})
	if !none {
		t.Refresh()
		t.selectAt(t.index.reveal(node))
	}
	t.showRows()
	t.list.Select(t.list.selected)
}

// Unfolded reports whether a node's children show, or would if its ancestors were unfolded.
func (t *Tree[N]) Unfolded(node N) bool {
	unfolded, said := t.index.folds[node]
	return unfolded || !said && t.index.model.Unfolded != nil && t.index.model.Unfolded(node)
}

// SetUnfolded unfolds or folds a node, whether or not that shows. Folding takes the selection from what it hides.
func (t *Tree[N]) SetUnfolded(node N, unfolded bool) {
	mustBeMade(t.Object, "NewTree")
	x := &t.index
	if was, said := x.folds[node]; said && was == unfolded || node == x.model.Root {
		return
	}
	x.folds[node] = unfolded
	b := x.branches[node]
	if unfolded == (b != nil) {
		return
	}
	if b != nil && t.selectedAt.under(b) {
		t.selectAt(b.treePlace)
	}
	t.outdated = true
	t.Refresh()
}

// Folds yields, in no order, each node that the user or the program has unfolded (true) or folded.
func (t *Tree[N]) Folds() iter.Seq2[N, bool] { return maps.All(t.index.folds) }

// OnChange adds a callback for when the user selects another node.
func (t *Tree[N]) OnChange(callback func(node N)) { t.onChange.Add(t.Object, callback) }

// OnActivate adds a callback for a double click on a row, and for confirming. Both also fold or unfold it.
func (t *Tree[N]) OnActivate(callback func(node N)) { t.onActivate.Add(t.Object, callback) }

// SetRowHeight sets the height of every row. 0 takes it from the theme.
func (t *Tree[N]) SetRowHeight(height float32) {
	mustBeMade(t.Object, "NewTree")
	setRowHeight(t.list, height)
}

// Offset returns how far the tree has been scrolled.
func (t *Tree[N]) Offset() float64 {
	mustBeMade(t.Object, "NewTree")
	return t.list.Offset()
}

// ScrollTo scrolls as near to offset as the next layout allows.
func (t *Tree[N]) ScrollTo(offset float64) {
	mustBeMade(t.Object, "NewTree")
	scrollList(t.list, offset)
}

func (t *Tree[N]) branches(at treePlace[N]) bool {
	return at.parent != nil && t.index.countOf(t.index.nodeAt(at)) > 0
}

// fold is the user's folding, or unfolding.
func (t *Tree[N]) fold(at treePlace[N], folded bool) {
	_, own := at.search()
	hidesSelection := folded && own != nil && t.selectedAt.under(own)
	t.index.setUnfolded(at, !folded)
	if hidesSelection {
		t.selectAt(at)
	}
	t.showRows()
	if hidesSelection {
		t.onChange.Call(t.selected)
	}
}

func (t *Tree[N]) activate() {
	at := t.selectedAt
	if t.branches(at) {
		t.fold(at, at.unfolded())
	}
	if at.parent != nil {
		t.onActivate.Call(t.selected)
	}
}

// arrowAt returns the place whose arrow, or the room before that, is clicked, or nowhere.
func (t *Tree[N]) arrowAt(release hud.Event) treePlace[N] {
	view := t.list.scroller.view
	at := t.index.placeAt(t.list.rowAt(release.Pos))
	if !release.Pointer || !t.branches(at) {
		return treePlace[N]{}
	}
	if release.Pos[horizontal]-view.Min[horizontal] > contentStart(t.Theme(), at.parent.depth, view.Size()[horizontal]) {
		return treePlace[N]{}
	}
	return at
}

func (t *Tree[N]) onEvent(e hud.Event) hud.Reply {
	at := t.selectedAt
	inwards := e.Direction[horizontal] > 0
	switch l := t.list; {
	case e.Kind != hud.Navigate || e.Direction[horizontal] == 0 || at.parent == nil:
		return l.onEvent(e)
	case t.branches(at) && at.unfolded() != inwards:
		t.fold(at, !inwards)
		l.Select(l.selected)
	case inwards && t.branches(at):
		l.choose(l.selected+1, l.Select)
	case !inwards && at.parent.parent != nil:
		l.choose(at.parent.row(), l.Select)
	default:
		return hud.Pass
	}
	t.Reveal()
	return hud.Keep
}

// Claims is part of [hud.Claimer].
func (t *Tree[N]) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return t.list.Claims(press, direction)
}

// FocusArea is part of [hud.FocusShaper].
func (t *Tree[N]) FocusArea() sprite.Rect { return t.list.FocusArea() }

// Draw is part of [hud.Drawer].
func (t *Tree[N]) Draw(p *hud.Painter) { t.list.Draw(p) }

// Hash adds the selected row, and how many rows show.
func (t *Tree[N]) Hash(h *state.Hash) {
	h.Int(int64(t.list.selected))
	h.Int(int64(t.list.count))
}

// Semantics is part of [hud.Accessible]. The range is of the selected row, and the value is
// that row's text, while it is in view. It is expanded or collapsed if that row is. Rows are nodes of their own.
func (t *Tree[N]) Semantics(n semantic.Node) semantic.Node {
	n = t.list.Semantics(n)
	n.Role = "tree"
	n.Value = t.list.selectedTexts()
	if at := t.selectedAt; at.parent != nil {
		n.State.Expanded = at.unfolded()
		n.State.Collapsed = !at.unfolded() && t.index.countOf(t.index.nodeAt(at)) > 0
	}
	return n
}
