package markup

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
)

// A viewRow is the widget of a table's cell or a tree's row, which shows one record after another as the view scrolls.
type viewRow[K comparable] struct {
	row
	object *hud.Object
	shown  K
}

// newViewRow makes the body of a repeat that has no widget of its own.
func newViewRow[K comparable](r *repeat, seek, place func() int) *viewRow[K] {
	v := &viewRow[K]{row: row{outer: r.element.context.row, index: -1, seek: seek}, object: hud.NewObject()}
	v.object.SetAnchor(hud.Fill)
	v.object.SetAlignment(hud.Wide)
	r.element.builder.make(func() { r.build(&v.row, place, v.object) })
	return v
}

// show brings the widget up to date with the record at an index. For another record than the last it starts afresh.
func (v *viewRow[K]) show(record K, index int) {
	v.setIndex(index)
	if record == v.shown {
		v.holder.pollAll()
		return
	}
	v.shown = record
	v.holder.walk((*Element).rest)
	v.holder.walk((*Element).reset)
	v.holder.pollAll()
	v.holder.walk(endGlide)
}

// endGlide keeps a meter from being seen on its way from another record's value.
func endGlide(e *Element) {
	switch w := e.made.widget.(type) {
	case *widget.Gauge:
		w.Graph().Stop() // as Reset allocates to move one that runs
		w.Reset(w.Value())
		w.Signal("")
	case *widget.Meter:
		w.Reset(w.Value())
	case *widget.Counter:
		w.Reset(w.Value())
	}
}

// readVariablesBesideEach reads what readOwnVariables leaves to an element with "each", for one that has no use for them in its rows.
func (e *Element) readVariablesBesideEach() {
	if _, repeats := e.find("each"); repeats {
		e.readVariables()
	}
}

// recordKeyReader returns what reads a record's key, which is never NaN, or nil if there is none.
func recordKeyReader(v expr.Value) func() sortKey {
	get := sortKeyReader(v)
	if get == nil {
		return nil
	}
	return func() sortKey {
		key := get()
		key.number = within(key.number, -1e300, 1e300)
		return key
	}
}

// noKey is what a variable has while nothing is selected.
func noKey(kind expr.Kind) sortKey {
	if kind == expr.TextKind {
		return sortKey{}
	}
	return sortKey{number: -1}
}

// connectKey reads the "value" of a table or a tree, which is the key of the selected record.
func connectKey(e *Element, kind expr.Kind, shown func() sortKey, show func(sortKey), onChange func(func())) {
	if kind == expr.TextKind {
		control[string]{
			shown:    func() string { return shown().text },
			show:     func(key string) { show(sortKey{text: key}) },
			onChange: func(callback func(string)) { onChange(func() { callback(shown().text) }) },
		}.hold(e, expr.TextSample(""), textOf, stringSyntax().parse)
		return
	}
	control[float64]{
		shown:    func() float64 { return shown().number },
		show:     func(key float64) { show(sortKey{number: key}) },
		onChange: func(callback func(float64)) { onChange(func() { callback(shown().number) }) },
	}.hold(e, expr.NumberSample(0), numberOf, expr.ParseNumber)
}
