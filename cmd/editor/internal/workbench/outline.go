package workbench

import (
	"path"
	"slices"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// outline is the tree of the elements of all the files.
type outline struct {
	*widget.Panel
	w    *workbench
	tree *widget.Tree[*source.Element]
}

func newOutline(w *workbench) *outline {
	o := &outline{w: w}
	children := func(e *source.Element) []*source.Element {
		if e != nil {
			return e.Children
		}
		return o.roots()
	}
	o.tree = widget.NewTreeOf(widget.TreeModel[*source.Element]{
		Count:    func(e *source.Element) int { return len(children(e)) },
		Child:    func(e *source.Element, i int) *source.Element { return children(e)[i] },
		Parent:   func(e *source.Element) *source.Element { return e.Parent },
		Unfolded: o.startsUnfolded,
	}, func() *widget.Label { return widget.NewLabel("") }, o.fill)
	o.tree.ID = "elements"
	o.tree.SetName("Elements")
	o.tree.SetRowHeight(parts.RowHeight)
	o.tree.OnChange(w.pick)
	focusOnPress(o.tree)

	ed := w.editor
	alt := func(k input.Key) input.Chord { return input.Chord{Control: k, Mods: input.Alt} }
	tools := []*parts.Tool{
		parts.NewTool(parts.Plus, "", "Add an element", w.withSelected(o.askToAdd), command(input.KeyN, 0)...),
		parts.NewTool(parts.Twin, "", "Duplicate", w.withSelected(func(e *source.Element) { w.changeTo(ed.Copy(e)) }), command(input.KeyD, 0)...),
		parts.NewTool(parts.Up, "", "Move up", w.withSelected(func(e *source.Element) { w.change(ed.Shift(e, -1)) }), alt(input.KeyUp)),
		parts.NewTool(parts.Down, "", "Move down", w.withSelected(func(e *source.Element) { w.change(ed.Shift(e, 1)) }), alt(input.KeyDown)),
		parts.NewTool(parts.Left, "", "Move out of its parent", w.withSelected(func(e *source.Element) { w.changeTo(e, ed.Lift(e)) }), alt(input.KeyLeft)),
		parts.NewTool(parts.Right, "", "Move into the element above", w.withSelected(func(e *source.Element) { w.changeTo(e, ed.Nest(e)) }), alt(input.KeyRight)),
		parts.NewTool(parts.Bin, "", "Delete", w.withSelected(w.delete), key(input.KeyDelete)),
	}
	bar := parts.Bar(widget.NewHint("ELEMENTS"), widget.Spacer())
	for _, tool := range tools {
		bar.Append(w.stage.unlessTrying(tool))
	}
	bar.SetLayout(hud.Row{})
	o.Panel = parts.Section(bar, o.tree)
	return o
}

func (o *outline) roots() (roots []*source.Element) {
	for _, f := range o.w.editor.Files() {
		if f.Root != nil {
			roots = append(roots, f.Root)
		}
	}
	return roots
}

// startsUnfolded shows the top of the main file, and all of a short one.
func (o *outline) startsUnfolded(e *source.Element) bool {
	const short = 60 // lines
	return e.File == o.w.editor.Files()[0] && (e.Parent == nil || e.File.Root.EndLine <= short && e.Name != "graph")
}

func (o *outline) fill(row *widget.Label, e *source.Element) {
	theme := o.w.scene.HUD.Theme()
	name := widget.Part{Text: e.Name, Color: parts.RGB(0xc9a0f0)}
	summary := widget.Part{Text: "  " + edit.Summary(e), Color: theme.Muted}
	switch {
	case e.Parent == nil:
		name = widget.Part{Text: path.Base(e.File.Name), Color: theme.Text}
	case o.w.editor.WidgetOf(e) == e:
		name.Color = parts.RGB(0x8cc2ff)
	}
	mark := widget.Part{Color: theme.Danger}
	if e.File.Err == nil && slices.ContainsFunc(o.w.problems.mistakes, func(m mistake) bool { return m.file == e.File.Name && e.File.ElementAt(m.line, 0) == e }) {
		mark.Text = "● "
	}
	row.SetParts(mark, name, summary)
}

// Refresh follows a change of the text.
func (o *outline) Refresh() { o.tree.Refresh() }

// Select takes nil for nothing.
func (o *outline) Select(e *source.Element) { o.tree.Select(e) }

func (o *outline) askToAdd(near *source.Element) {
	widgets, own := o.w.editor.Addable(near)
	o.w.askForName("Add an element at "+edit.Title(near), append(widgets, own...), o.w.editor.Hints(), func(name string) {
		o.w.changeTo(o.w.editor.Add(near, name))
		o.w.unrevealed = o.w.selected
	})
}

func (w *workbench) delete(e *source.Element) {
	title := edit.Title(e)
	err := w.editor.Delete(e)
	w.changeTo(e.Parent, err)
	if err == nil {
		w.status.say("Deleted " + title + ". Undo brings it back.")
	}
}
