package markup

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/document"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// audited is what an element keeps for the audit.
type audited struct {
	shifts, scales, fades bool // a look or a tween changes that
	madeUpText            bool
	// pinned keeps a control from following its variable, while a door is open.
	pinned bool
	// While overruled is set the widget is hidden by ruling, though the file has it as wanted.
	overruled, ruling, wanted bool

	notes *auditNotes // nil for most
}

// auditNotes are the part of [audited] that takes room.
type auditNotes struct {
	traits     *seam.Traits // nil until they are asked for
	responsive bool         // it is hidden by the size of the view; known with the traits
	messages   []usedMessage
	focuses    []func() *Element
	openDialog func(bool)
	columns    []*document.Node // of a table
}

func (e *Element) notes() *auditNotes {
	if e.made.audited.notes == nil {
		e.made.audited.notes = new(auditNotes)
	}
	return e.made.audited.notes
}

// witness is an element as the audit sees it. seam.Source describes its methods.
type witness Element

func (e *Element) tag(o *hud.Object) { seam.TagOf(o).Source = (*witness)(e) }

// tagPage has the page answer for its content and for its tab.
func (e *Element) tagPage(tabs *widget.Tabs, index int) {
	bar := tabs.Children()[0]
	pages := tabs.Children()[1]
	for _, o := range [...]*hud.Object{bar.Children()[index], pages.Children()[index]} {
		e.tag(o)
		e.readWaivers(o)
	}
}

func originOf(n *document.Node) semantic.Origin {
	return semantic.Origin{File: n.File, Line: n.Line, Index: n.Index, Element: n.Name}
}

func (w *witness) Origins() (own, use semantic.Origin) {
	own = originOf(w.node)
	if w.source.Node != nil && w.source.Node != w.node {
		return own, originOf(w.source.Node)
	}
	for s := w.scope; s != nil && s.use != nil; s = s.use.scope {
		if w.builder.survey().uses[s.use.Name] > 1 {
			return own, originOf(s.use.Node)
		}
	}
	return own, use
}

func (w *witness) Column(index int) (origin semantic.Origin) {
	if notes := w.made.audited.notes; notes != nil && index >= 0 && index < len(notes.columns) {
		return originOf(notes.columns[index])
	}
	return origin
}

// noteChange is told of each attribute that a look or a tween changes.
func (e *Element) noteChange(by, attribute string) {
	a := &e.made.audited
	passing := by == "enter" || by == "leave"
	switch attribute {
	case "pos", "margin":
		_, placed := e.find(attribute)
		a.shifts = a.shifts || by == "when" || by == "tween" || !passing && !placed
	case "scale", "angle":
		a.scales = a.scales || !passing
	case "opacity", "color":
		a.fades = a.fades || !passing
	}
}

// noteGuess is told whether a hole that a tool knows nothing of is all of a text.
func (e *Element) noteGuess(whole bool) {
	e.owner.made.audited.madeUpText = e.owner.made.audited.madeUpText || whole
}

// noteFocusing is told of each focus(id) among the element's statements.
func (e *Element) noteFocusing(among *ids, id expr.Value) {
	notes := e.owner.notes()
	for _, choice := range id.Choices {
		notes.focuses = append(notes.focuses, func() *Element { return among.findAround(choice) })
	}
}

func (w *witness) Focuses() (objects []seam.Object) {
	if notes := w.made.audited.notes; notes != nil {
		for _, find := range notes.focuses {
			if target := find(); target != nil {
				objects = append(objects, target.object())
			}
		}
	}
	return objects
}

// pause stops the time of a file's samples.
type pause struct {
	on bool
	at state.Ticks
}

func (p *pause) timeAt(now state.Ticks) state.Ticks {
	if p.on {
		return p.at
	}
	return now
}

func (w *witness) StopTime() (resume func()) {
	f := w.builder.file
	if f.pause.on {
		return func() {}
	}
	f.pause = pause{on: true, at: f.hud.Now()}
	return func() {
		f.loadedAt += f.hud.Now() - f.pause.at
		f.pause = pause{}
	}
}
