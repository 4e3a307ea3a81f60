package markup

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// A rowKey is the bits of a number, or the hash of a text. It is small, as a long list's are compared in each advance.
type rowKey uint64

// A repeat makes the rows of a widget.Repeat from the elements that it holds.
type repeat struct {
	element *Element
	records *selection
	name    string // of a row's record
	body    placed
	parts   []placed // for the body: the looks of entering and leaving
	life    source[state.Span]
	once    bool // its rows read their values only as they come
	lined   bool // its layout is not by anchors
	// windowed is set if only the rows near a view are made.
	windowed bool
	rowSize  int // in elements
	dropped  int // of the element's children
	warned   bool
}

func newRepeat(e *Element) hud.Widget {
	layout := readLayout(e, inColumn)
	rows := newRows(e, layout)
	bindLayout(e, layout, rows)
	return plain(e, rows)
}

// newRows leaves the layout to its caller.
func newRows(e *Element, layout layoutKind) *widget.Repeat[rowKey] {
	e.require("each")
	r := &repeat{
		element:  e,
		name:     literal(e, "as", "item", parseWord),
		once:     e.Bool("once", false),
		life:     sourceOf(e, "for", spanSyntax()),
		lined:    layout != byAnchors,
		windowed: e.context.scrolled && (layout == inColumn || layout == inGrid),
	}
	r.records = readSelection(e, r.name)
	rows := widget.NewRepeat(r.count, r.records.key, r.newRow)
	given(e, "slide", spanSyntax(), func(length state.Span) { rows.Slide = length })
	if !r.readBody() {
		return widget.NewRepeat[rowKey](nil, nil, nil)
	}
	r.tryRow()
	return rows
}

func (r *repeat) readBody() (ok bool) {
	e := r.element
	bodies := e.widgetNodes()
	if len(bodies) != 1 {
		e.Fail("", errors.New("it must hold one widget, which may be a <row> or a <group> of more"))
		return false
	}
	r.body = bodies[0]
	r.rowSize = e.builder.sizeOf(r.body.Node)
	for _, child := range e.children {
		if name := e.builder.definitions.expanded(child.Name); name == "enter" || name == "leave" || isVariable(child) {
			r.parts = append(r.parts, child)
		}
	}
	e.children = slices.DeleteFunc(e.children, func(p placed) bool { return slices.Contains(r.parts, p) })
	return true
}

// recordsPerElement sets the limit on the records of all repeats, by that on elements.
const recordsPerElement = 16

// count leaves out the records that are beyond the limits.
func (r *repeat) count() int {
	e := r.element
	s := &e.builder.spent
	wanted := r.records.count()
	s.records -= e.made.records
	mostRecords := recordsPerElement * s.limits.Elements
	e.made.records = min(wanted, mostRecords-s.records)
	if !r.windowed {
		rows := len(e.made.children) - r.dropped
		e.made.records = min(e.made.records, max(rows+(s.limits.Elements-s.elements)/r.rowSize, 0))
	}
	s.records += e.made.records
	if e.made.records < wanted && !r.warned {
		r.warned = true
		e.warn("each", fmt.Errorf("rows are left out: %s, or more records than that of %d", s.limits.TooMany(), mostRecords))
	}
	return e.made.records
}

// tryRow makes a row of no record, so that an empty list hides no mistake.
func (r *repeat) tryRow() {
	if outer := r.element.context.row; outer != nil && !outer.isTrial() { // the row around it has been tried
		return
	}
	b := r.element.builder
	holder := r.build(&row{outer: r.element.context.row, index: -1}, func() int { return -1 }, hud.NewObject())
	b.later = append(b.later, func() { b.later = append(b.later, holder.dispose) })
}

// build returns the element that holds the row's widget.
func (r *repeat) build(made *row, place func() int, into *hud.Object) *Element {
	e := r.element
	holder := &Element{builder: e.builder, parent: e, node: e.node, context: e.context, scope: r.body.scope.withOwnIDs()}
	holder.owner = holder
	holder.scope.row = made
	holder.context.row = made
	if r.once {
		made.veil = new(veil) // with no outer one, as a row that comes unseen has no second chance
		holder.context.veil = made.veil
	}
	holder.made.widget = into
	e.made.children = append(e.made.children, holder)
	made.holder = holder
	record, moveTo := r.records.list.Cursor()
	made.moveTo = moveTo
	if made.widget != nil {
		made.assign()
	}
	r.records.define(holder.scope, record, place)

	body := r.body
	body.scope = holder.scope
	var looks []placed
	for _, part := range r.parts {
		part.scope = holder.scope
		if isVariable(part) {
			holder.children = append(holder.children, part)
		} else {
			looks = append(looks, part)
		}
	}
	holder.defineVariables()
	var wrapper *hud.Object
	if r.lined {
		wrapper = into
	}
	into.Append(holder.newWidget(body, wrapper, looks...).made.widget)
	return holder
}

func (r *repeat) newRow(w *widget.RepeatRow) (update func()) {
	e := r.element
	made := &row{outer: e.context.row, widget: w, records: r.records}
	e.builder.make(func() { r.build(made, w.Index, w.Base()) })
	if r.life.get != nil {
		w.Life = r.life.get()
	}
	w.Observe(func(event hud.Event) {
		if event.Kind == hud.Signal {
			r.hear(made, event.Name)
		}
	})
	made.holder.walk(func(next *Element) { w.Single = w.Single || keepsState(next.node.Name) })
	return func() {
		made.setIndex(r.records.indexOf(w.Index()))
		made.holder.pollAll()
		if made.veil != nil {
			made.veil.down = true
		}
	}
}

// keepsState reports whether a widget may hold something of its record that nothing here can take away.
func keepsState(element string) bool {
	return isOwn(element) || slices.Contains([]string{"inventory", "window", "screens", "dialog", "toasts", "dialogue", "radar"}, element)
}

func (r *repeat) hear(row *row, signal string) {
	holder := row.holder
	switch signal {
	case "enter":
		holder.walk((*Element).enter)
	case "leave":
		row.left = true
		row.widget.Linger = 0
		holder.walk(func(e *Element) {
			if longest := e.leave(); longest != nil {
				row.widget.Linger = max(row.widget.Linger, longest.length())
			}
			for _, notice := range e.made.departures {
				notice()
			}
		})
	case "spare":
		row.spare = true
		holder.walk((*Element).rest)
	case "reuse":
		if row.veil != nil {
			row.veil.down = false
		}
		row.spare = false
		row.left = false
		row.assign()
		holder.walk((*Element).reset)
	case "drop":
		holder.dispose()
		r.forgetDropped()
	}
}

// forgetDropped waits until they are half of all, so that dropping many is not quadratic.
func (r *repeat) forgetDropped() {
	children := &r.element.made.children
	r.dropped++
	if 2*r.dropped > len(*children) {
		r.dropped = 0
		// The slice is copied, as a walk may be going over it.
		*children = slices.DeleteFunc(slices.Clone(*children), func(e *Element) bool { return e.made.disposed })
	}
}
