package markup

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// readSample gives a tool the values in <sample> that it lacks. A game ignores them.
func (b *builder) readSample(root *Element) {
	root.asked.parts = append(root.asked.parts, "sample")
	if !b.options.StandIns {
		return
	}
	timed := root.scope.inner()
	timed.names["time"] = &definition{value: expr.Number(b.file.seconds)}
	b.standIns.sampled = map[string]bool{}
	for _, child := range root.children {
		if child.Name != "sample" {
			continue
		}
		sample := root.newPart(placed{Node: child.Node, scope: timed})
		sample.context.sampled = true
		sample.readSampleBindings()
		sample.eachSampleField(func(name string, v expr.Value) {
			if _, supplied := b.names.values[name]; !supplied {
				b.names.values[name] = v
				b.standIns.sampled[name] = true
			}
		})
	}
}

// readSampleBindings takes <bindings jump="Space PadA"/> out of a sample.
func (e *Element) readSampleBindings() {
	for _, part := range e.partsNamed("bindings") {
		for _, a := range part.written {
			for _, chord := range literal(part, a.Name, nil, chordsSyntax().parse).all() {
				e.builder.standIns.bindings = append(e.builder.standIns.bindings, binding{a.Name, chord.Control})
			}
		}
	}
	e.children = slices.DeleteFunc(e.children, func(p placed) bool { return p.Name == "bindings" })
}

type binding struct {
	action  string
	control input.Control
}

// bindSamples gives every player the sample's controls, in place of those of the file before.
func (f *File) bindSamples(old, fresh []binding) {
	controls := map[string][]input.Control{}
	for _, b := range old {
		controls[b.action] = nil
	}
	for _, b := range fresh {
		controls[b.action] = append(controls[b.action], b.control)
	}
	for _, action := range slices.Sorted(maps.Keys(controls)) {
		for player := 1; player <= input.MaxPlayers; player++ {
			f.hud.Players().Actions(player).Bind(action, controls[action]...)
		}
	}
}

// seconds returns the time since the file was first loaded.
func (f *File) seconds() float64 { return float64(f.hud.Now()-f.loadedAt) / float64(state.Second) }

// eachSampleField visits the attributes that nobody has asked for, and then the children.
func (e *Element) eachSampleField(visit func(name string, v expr.Value)) {
	e.readVariables()
	for _, a := range e.written {
		if !slices.Contains(e.asked.attributes, a.Name) {
			visit(a.Name, e.sampleValue(a))
		}
	}
	for _, child := range e.children {
		if !e.builder.givenUp() {
			visit(child.Name, e.newPart(child).sample())
		}
	}
}

// sampleValue makes a variable of a constant, so that controls can write to it.
func (e *Element) sampleValue(a attribute) expr.Value {
	v := e.valueOf(a)
	c := e.checker(a)
	if v.Kind == expr.UnknownKind && !v.IsBroken() {
		e.failIn(a, fmt.Errorf("{%s} is not in the sample before this", v.Name))
	}
	if !v.Constant {
		return v
	}
	stored := c.Copy(v).Value
	stored.Choices = v.Choices
	stored.Whole = v.Kind == expr.NumberKind && !strings.Contains(a.Value, ".")
	return stored
}

// sample returns an event, a list, or else a record.
func (e *Element) sample() expr.Value {
	_, isEvent := e.find("every")
	_, isCounted := e.find("times")
	switch {
	case isEvent:
		return e.sampleEvent()
	case isCounted:
		return e.sampleTimes()
	case slices.ContainsFunc(e.children, func(p placed) bool { return p.Name == "item" }):
		list := e.sampleItems()
		e.finish()
		return list
	}
	return e.sampleRecord()
}

func (e *Element) sampleRecord() expr.Value {
	var names []string
	var fields []expr.Value
	e.eachSampleField(func(name string, v expr.Value) {
		names = append(names, name)
		fields = append(fields, v)
	})
	return expr.NewRecord(names, fields)
}

// sampleTimes returns a list of records that differ only by {index}.
func (e *Element) sampleTimes() expr.Value {
	times := sourceOf(e, "times", between(0, farthest))
	if times.get == nil {
		times = fixed(0)
	}
	at := func(index func() int) expr.Value {
		counted := e.scope.inner()
		counted.names["index"] = &definition{value: indexValue(index)}
		item := &Element{builder: e.builder, owner: e.owner, context: e.context, asked: e.asked}
		item.begin(placed{Node: e.node, scope: counted})
		defer item.dispose()
		return item.sampleRecord()
	}
	return expr.Value{Kind: expr.ListKind, List: &expr.List{Len: times.get, At: at}}
}

// sampleItems returns a list of the <item>s whose "if" holds. One that has only a "value" is that.
func (e *Element) sampleItems() expr.Value {
	var items []expr.Value
	var conditions []func() bool
	for _, part := range e.partsNamed("item") {
		conditions = append(conditions, sourceOf(part, "if", boolSyntax()).get)
		item := part.sample()
		if record := item.Record; record != nil && slices.Equal(record.Names, []string{"value"}) {
			item = record.Field("value")
		}
		items = append(items, item)
	}
	if len(items) == 0 {
		items = append(items, expr.NewRecord(nil, nil))
		conditions = append(conditions, nil)
	}
	c := e.checker(attribute{scope: e.scope})
	if c.Choose(items, func() int { return 0 }); c.Err != nil {
		e.Fail("", errors.New("its items are not all of one kind"))
		return expr.Value{}
	}
	present := presence(conditions)
	return expr.Value{Kind: expr.ListKind, List: &expr.List{
		Len: func() int { return present.count() },
		At:  func(index func() int) expr.Value { return c.Choose(items, func() int { return present.nth(index()) }) },
	}}
}

// presence has the condition of each item of a list, or nil for one that is always there.
type presence []func() bool

func (p presence) count() (count int) {
	for _, holds := range p {
		if holds == nil || holds() {
			count++
		}
	}
	return count
}

// nth returns -1 if so many are not there.
func (p presence) nth(n int) int {
	for index, holds := range p {
		if holds != nil && !holds() {
			continue
		}
		if n == 0 {
			return index
		}
		n--
	}
	return -1
}

// sampleEvent returns an event that fires at an interval, with its items in turn.
func (e *Element) sampleEvent() expr.Value {
	interval := max(float64(literal(e, "every", 0, spanSyntax().parse)/state.Span(state.Second)), 0.01)
	items := e.sampleItems().List
	e.finish()
	if items == nil {
		return expr.Value{}
	}
	fired := func() int { return expr.Whole(math.Floor(e.builder.file.seconds() / interval)) }
	length := func() int { return min(fired(), expr.MostRecent) }
	at := func(index func() int) expr.Value {
		return items.At(func() int {
			i := index()
			if i < 0 || i >= length() {
				return -1
			}
			return (fired() - length() + i) % max(items.Len(), 1)
		})
	}
	example := func() expr.Value { return items.At(func() int { return 0 }) }
	return expr.Value{Kind: expr.ListKind, List: &expr.List{Len: length, At: at, Fired: fired, Example: example}}
}
