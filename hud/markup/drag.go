package markup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/hud/widget"
)

// drags are the sources and the targets of one file.
type drags struct {
	group widget.DragGroup[*cargo]
	// kinds has, for each drag-kind, whether its sources have numbers or texts.
	kinds map[string]expr.Kind
}

// A cargo is the value of a source: a number or a text.
type cargo struct {
	number float64
	bits   int64 // of an integer that number rounds
	text   string
}

// readDragging reads the attributes of sources and of targets.
func (e *Element) readDragging(o *hud.Object) {
	if e.hasAny("drag", "drag-kind", "drag-if") {
		e.readDragSource(o)
		e.insist("solid", o.SetSolid)
		e.insist("focusable", o.SetFocusable)
	}
	if e.hasAny("accepts", "accepts-if", "on-drop") {
		e.readDropTarget(o)
		e.insist("solid", o.SetSolid)
	}
}

// insist applies an attribute again, if it is written, so that it wins over what dragging has set.
func (e *Element) insist(name string, apply func(bool)) {
	if get := sourceOf(e, name, boolSyntax()).get; get != nil {
		apply(get())
	}
}

// hasAny makes all of the attributes valid.
func (e *Element) hasAny(names ...string) (found bool) {
	for _, name := range names {
		found = e.has(name) || found
	}
	return found
}

func (e *Element) readDragSource(o *hud.Object) {
	e.require("drag")
	e.require("drag-kind")
	kind := literal(e, "drag-kind", "", parseWord)
	source := e.builder.drags.group.AddSource(o, kind)
	given(e, "drag-if", boolSyntax(), func(allowed bool) { source.SetDisabled(!allowed) })

	get, valueKind := e.readCargo()
	e.noteDragKind(kind, valueKind)
	carried := new(cargo)
	source.Value = carried
	follow(e, get, func(now cargo) {
		if now != *carried { // the widget no longer shows what was picked up
			*carried = now
			source.Cancel()
		}
	})
}

// readCargo returns the unknown kind after a mistake.
func (e *Element) readCargo() (get func() cargo, kind expr.Kind) {
	none := func() cargo { return cargo{} }
	a, present := e.find("drag")
	if !present {
		return none, expr.UnknownKind
	}
	v := e.valueOf(a)
	if v.Kind == expr.UnknownKind && !v.IsBroken() {
		v = e.checker(a).As(v, expr.NumberSample(expr.SampleNumber))
	}
	switch {
	case v.Kind == expr.NumberKind:
		exact := expr.Exact(v)
		return func() cargo {
			number, bits := exact()
			return cargo{number: number, bits: bits}
		}, v.Kind
	case v.Kind == expr.TextKind:
		return func() cargo { return cargo{text: v.Text.Get()} }, v.Kind
	case !v.IsBroken():
		e.failIn(a, fmt.Errorf("want a number or a text, not a %s value", v.Kind))
	}
	return none, expr.UnknownKind
}

func (e *Element) noteDragKind(kind string, value expr.Kind) {
	d := &e.builder.drags
	if d.kinds == nil {
		d.kinds = map[string]expr.Kind{}
	}
	switch known := d.kinds[kind]; {
	case known == "" || known == expr.UnknownKind:
		d.kinds[kind] = value
	case value != known && value != expr.UnknownKind:
		e.Fail("drag", fmt.Errorf("it is a %s, but another source of the kind %q has a %s", value, kind, known))
	}
}

func (e *Element) readDropTarget(o *hud.Object) {
	e.require("accepts")
	kinds := literal(e, "accepts", nil, parseDragKinds)
	target := e.builder.drags.group.AddTarget(o, kinds...)
	// A widget of the program's may have kept some of these attributes for itself.
	written := e.written
	e.builder.later = append(e.builder.later, func() {
		all := e.written
		e.written = written
		e.connectDropTarget(target, kinds)
		e.written = all
	})
}

func parseDragKinds(text string) ([]string, error) {
	const mostKinds = 32
	kinds := strings.Fields(text)
	if len(kinds) == 0 || len(kinds) > mostKinds {
		return nil, fmt.Errorf("want from 1 to %d kinds", mostKinds)
	}
	for _, kind := range kinds {
		if _, err := parseWord(kind); err != nil {
			return nil, err
		}
	}
	return kinds, nil
}

// connectDropTarget waits until all sources are known, as they decide what {dragged} is.
func (e *Element) connectDropTarget(target *widget.DropTarget[*cargo], kinds []string) {
	var carried cargo
	var kind string
	offer := func(source *widget.DragSource[*cargo]) {
		carried = *source.Value
		kind = source.Kind
	}
	names := map[string]*definition{
		"dragged":      {value: e.draggedValue(kinds, &carried)},
		"dragged-kind": {value: expr.Text(func() string { return kind })},
	}
	e.defineIn("accepts-if", names)
	e.defineIn("on-drop", names)
	if allowed := sourceOf(e, "accepts-if", boolSyntax()).get; allowed != nil {
		target.Allow = func(source *widget.DragSource[*cargo]) bool {
			offer(source)
			return allowed()
		}
	}
	action := e.Action("on-drop")
	target.OnDrop(func(source *widget.DragSource[*cargo]) {
		offer(source)
		action()
	})
}

// defineIn adds names to the scope of one attribute.
func (e *Element) defineIn(name string, names map[string]*definition) {
	a, present := e.find(name)
	if !present {
		return
	}
	a.Name = name // and not that of a template's parameter
	a.scope = a.scope.inner()
	a.scope.names = names
	e.written = append([]attribute{a}, e.written...)
}

// draggedValue checks that the kinds have sources, and that their values are alike.
func (e *Element) draggedValue(kinds []string, carried *cargo) expr.Value {
	known := e.builder.drags.kinds
	var shared expr.Kind
	for _, kind := range kinds {
		switch value := known[kind]; {
		case e.builder.givenUp() || value == expr.UnknownKind:
			return expr.Broken()
		case value == "":
			e.Fail("accepts", fmt.Errorf("no widget has the drag-kind %.80q%s", kind, spelling.Suggest(kind, slices.Collect(maps.Keys(known)))))
			return expr.Broken()
		case shared != "" && value != shared:
			e.Fail("accepts", fmt.Errorf("a %q is dragged as a %s, but a %q as a %s", kinds[0], shared, kind, value))
			return expr.Broken()
		default:
			shared = value
		}
	}
	switch shared {
	case expr.NumberKind:
		v := expr.Number(func() float64 { return carried.number })
		v.Bits.Get = func() int64 { return cmp.Or(carried.bits, int64(carried.number)) }
		return v
	case expr.TextKind:
		return expr.Text(func() string { return carried.text })
	}
	return expr.Broken()
}

// dragCondition is that of a look, which goes by the source or the target that its widget is, or lies in.
func (e *Element) dragCondition() func() bool {
	o := e.owner.object()
	group := &e.builder.drags.group
	if e.node.Name == "drag" {
		e.requireAround("drag")
		return func() bool {
			source := group.SourceOf(o)
			return source != nil && source.Dragged()
		}
	}
	e.requireAround("accepts")
	holds := (*widget.DropTarget[*cargo]).Over
	if e.node.Name == "droppable" {
		holds = (*widget.DropTarget[*cargo]).Droppable
	}
	return func() bool {
		target := group.TargetOf(o)
		return target != nil && holds(target)
	}
}

func (e *Element) requireAround(name string) {
	for outer := e.owner; outer != nil; outer = outer.parent {
		if _, present := outer.find(name); present {
			return
		}
	}
	if e.builder.schema == nil {
		e.Fail("", fmt.Errorf("its widget, or one around that, needs the attribute %q", name))
	}
}

// pickUp is the statement pick-up. It takes the source that the element is in, or else the one with the focus.
func (e *Element) pickUp() {
	if e.owner.made.widget == nil {
		return
	}
	o := e.owner.object()
	group := &e.builder.drags.group
	source := group.SourceOf(o)
	if source == nil {
		source = group.SourceOf(o.PlayerFocus())
	}
	if source != nil {
		source.PickUp()
	}
}
