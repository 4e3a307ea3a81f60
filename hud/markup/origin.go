package markup

import (
	"iter"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/semantic"
)

// Origins yields the object of each widget, page, screen and graph with where that is written,
// parents first. An object that a template makes is yielded twice: with the use, and then with
// the template's element. The object of a graph is the one that runs it.
func (f *File) Origins() iter.Seq2[*hud.Object, semantic.Origin] {
	return func(yield func(*hud.Object, semantic.Origin) bool) {
		more := true
		f.shown.root.walk(func(e *Element) {
			o := e.made.content
			if e.made.widget != nil {
				o = e.object()
			}
			// The holder of a row has no element of its own.
			if o == nil || e.source.Node == nil && e.parent != nil || e.context.row.isSpare() {
				return
			}
			for _, n := range e.nodes() {
				more = more && yield(o, originOf(n))
			}
		})
	}
}

// nodes returns the element as its parent holds it, and then the body of each template that it has come through.
func (e *Element) nodes() []*document.Node {
	if e.source.Node == nil {
		return []*document.Node{e.node}
	}
	nodes := []*document.Node{e.source.Node}
	for last := e.source.Node; last != e.node; nodes = append(nodes, last) {
		t := e.builder.definitions.templates[last.Name]
		if t == nil {
			break
		}
		last = t.body
	}
	return nodes
}
