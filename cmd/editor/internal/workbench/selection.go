package workbench

import (
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
)

// choose selects an element or, with nil, the file's root.
func (w *workbench) choose(e *source.Element) {
	if e == nil {
		e = w.editor.Files()[0].Root // which is nil until the file is well-formed
	}
	if e != w.selected {
		w.form.commit()
		w.editor.EndRun()
		w.values.chartValueOf(w.editor.WidgetOf(e))
	}
	w.selected = e
	w.outline.Select(e)
	w.form.show()
	w.graph.describe()
}

// pick also opens the screen, the tab or the dialog that the element is in, if it does not show.
func (w *workbench) pick(e *source.Element) {
	w.choose(e)
	for _, p := range w.stage.panes {
		things := &p.canvas.things
		e := e
		for e != nil && !things.has(e) && w.editor.WidgetOf(e) != e { // a look or a state stands for its widget
			e = e.Parent
		}
		if e != nil && things.has(e) && len(things.appendOf(nil, e)) == 0 {
			p.reveal(e)
		}
	}
}

// change tells of an edit that has failed.
func (w *workbench) change(err error) {
	if err != nil {
		w.status.complain(err)
	}
}

// changeTo also selects what the edit has made.
func (w *workbench) changeTo(made *source.Element, err error) {
	w.change(err)
	if err == nil {
		w.outline.Refresh()
		w.choose(made)
	}
}

// withSelected returns what calls do, unless nothing is selected.
func (w *workbench) withSelected(do func(e *source.Element)) func() {
	return func() {
		if w.selected != nil {
			do(w.selected)
		}
	}
}
