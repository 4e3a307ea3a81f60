package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
)

// Lengths of a tree's row, in the theme's ControlHeight.
const (
	treeIndent = 0.5
	treeArrow  = 0.7
)

// contentStart returns where a row's arrow ends. However deep it is, some of its width is left.
func contentStart(theme *hud.Theme, depth int, width float32) float32 {
	arrow := inControls(theme, treeArrow, 0)[horizontal]
	return arrow + clamp(float32(depth)*inControls(theme, treeIndent, 0)[horizontal], 0, 0.7*width-arrow)
}

// A treeRow draws a node's arrow and the lines of its ancestors, and holds its content.
type treeRow[N comparable] struct {
	hud.Object
	tree  *Tree[N]
	fill  func(N) // nil for a blank row
	index int
	shape rowShape
}

type rowShape struct {
	depth              int
	branches, unfolded bool
}

func newTreeRow[N comparable](t *Tree[N]) *treeRow[N] {
	r := &treeRow[N]{tree: t}
	r.Init(r)
	r.SetLayout(indenting{&r.Object, &r.shape})
	return r
}

func (r *treeRow[N]) show(index int) {
	t := r.tree
	at := t.index.placeAt(index)
	if at.parent == nil {
		return
	}
	r.index = index
	node := t.index.nodeAt(at)
	shape := rowShape{depth: at.parent.depth, branches: t.index.countOf(node) > 0, unfolded: at.unfolded()}
	if shape != r.shape {
		r.shape = shape
		r.Relayout()
	}
	t.outdated = t.outdated || t.index.wantsBranch(at.parent, node)
	if r.fill != nil {
		r.fill(node)
	}
}

func (r *treeRow[N]) Draw(p *hud.Painter) {
	size := r.Size()
	arrowAt := func(depth int) float32 {
		return contentStart(p.Theme, depth, size[horizontal]) - inControls(p.Theme, treeArrow, 0)[horizontal]/2
	}
	hairline := stroke(p.Theme, 36)
	own := arrowAt(r.shape.depth)
	for depth := 0; arrowAt(depth) < own; depth++ {
		line := sprite.Box(float32(int(arrowAt(depth))), 0, hairline, size[vertical])
		p.Fill(r.MirrorRect(line), sprite.Tint(hud.Faded(p.Theme.Muted, 0.25)))
	}
	if !r.shape.branches {
		return
	}
	direction := mgl32.Vec2{forward(&r.Object), 0}
	if r.shape.unfolded {
		direction = mgl32.Vec2{0, 1}
	}
	drawChevron(p, mirrorPoint(&r.Object, mgl32.Vec2{own, size[vertical] / 2}), direction, p.Theme.Muted)
}

func (r *treeRow[N]) Semantics(n semantic.Node) semantic.Node {
	n.Role = "treeitem"
	n.Name = textsWithin(&r.Object)
	n.State.Selected = r.index == r.tree.list.selected
	n.State.Expanded = r.shape.unfolded
	n.State.Collapsed = r.shape.branches && !r.shape.unfolded
	return n
}

// indenting places a row's content after its arrow.
type indenting struct {
	row   *hud.Object
	shape *rowShape
}

func (indenting) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (l indenting) Arrange(children []*hud.Object, room sprite.Rect) {
	theme := l.row.Theme()
	room.Min[horizontal] += contentStart(theme, l.shape.depth, room.Size()[horizontal])
	room.Max[horizontal] -= theme.Length(cellPadding)
	for _, content := range children {
		content.Place(room, hud.Wide)
	}
}

// treeText is the content of a row that is only text.
type treeText struct {
	hud.Object
	text     *hud.Text
	ellipsis ellipsis
}

func newTreeText(cut ellipsis) *treeText {
	t := &treeText{ellipsis: cut}
	t.Init(t)
	t.SetAnchor(hud.Fill)
	t.text = t.NewText("", hud.Body)
	return t
}

func (t *treeText) Draw(p *hud.Painter) {
	t.ellipsis.draw(p, t.text, t.Bounds(), leading(&t.Object), p.Theme.Text)
}

// Semantics leaves out what is its row's name already.
func (*treeText) Semantics(n semantic.Node) semantic.Node {
	n.Role = "none"
	return n
}
