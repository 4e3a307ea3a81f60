package markup

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

// names are those that every expression of a file can use.
type names struct {
	values  map[string]expr.Value // the program's, and what stands in for them
	odd     []string              // those of the program's that are not words
	globals *scope                // the variables at the top of the file
	// assigned are the texts that statements give to each variable.
	assigned map[variableName][]assignment

	viewed   *hud.Object // whose size is {view}
	usesView bool
}

// A variableName tells apart variables that have one name in different scopes.
type variableName struct {
	definition *definition // nil for the program's
	name       string
}

func (s *scope) variableName(name string) variableName {
	first, _, _ := strings.Cut(name, ".")
	return variableName{s.lookUp(first), name}
}

type assignment struct {
	text string
	by   attribute
}

func newNames(options Options) names {
	n := names{values: make(map[string]expr.Value, len(options.Values)), assigned: map[variableName][]assignment{}}
	for name, v := range options.Values {
		n.values[name] = v.value
	}
	n.findOdd(slices.Collect(maps.Keys(options.Values)))
	return n
}

func (n *names) findOdd(names []string) {
	n.odd = append(n.odd, slices.DeleteFunc(names, func(name string) bool { return !expr.IsOdd(name) })...)
	slices.SortFunc(n.odd, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
}

// A resolver is the expr.Scope of one attribute.
type resolver struct {
	element   *Element
	attribute attribute
}

// checker returns one for the expressions in a.
func (e *Element) checker(a attribute) *expr.Checker { return &expr.Checker{Scope: resolver{e, a}} }

func (r resolver) OddNames() []string { return r.element.builder.names.odd }

func (r resolver) Color(text string) (color.NRGBA, error) { return r.element.parseColor(text) }

// Find prefers the file's own names, then the program's, then those that are built in.
func (r resolver) Find(name string) (v expr.Value, fields []string, err error) {
	b := r.element.builder
	v, fields, found := r.find(name)
	switch {
	case found:
		return v, fields, nil
	case b.options.StandIns && expr.IsName(name):
		return expr.Unknown(name), nil, nil
	case b.givenUp():
		return v, nil, errGivenUp
	}
	if before, after, dashed := strings.Cut(name, "-"); dashed {
		if _, _, known := r.find(before); known {
			return v, nil, fmt.Errorf("the program has no value %.80q; to subtract, write %.40s - %.40s", name, before, after)
		}
	}
	return v, nil, fmt.Errorf("the program has no value %.80q%s", name, spelling.Suggest(name, r.valueNames(name)))
}

func (r resolver) find(name string) (v expr.Value, fields []string, found bool) {
	b := r.element.builder
	words := strings.Split(name, ".")
	if d := r.attribute.scope.lookUp(words[0]); d != nil {
		return d.valueFor(r.element), words[1:], true
	}
	// The program's own names may have dots.
	for count, end := len(words), len(name); count > 0; count-- {
		v, found = b.names.values[name[:end]]
		if found && (count == len(words) || b.hasField(v, words[count])) {
			r.element.guesses = r.element.guesses || b.standIns.made["text "+name] && !b.standIns.sampled[name]
			return r.element.use(name[:end], v), words[count:], true
		}
		end -= len(words[count-1]) + 1
	}
	v, found = r.element.builtIn(words[0])
	return v, words[1:], found
}

// hasField is false where a longer name may be a value of its own, for a tool to make up.
func (b *builder) hasField(v expr.Value, field string) bool {
	return !b.options.StandIns || v.Kind == expr.RecordKind || b.version > 1 && v.Kind == expr.PointKind && (field == "x" || field == "y")
}

// valueNames returns those that a misspelt name may have been meant for.
func (r resolver) valueNames(misspelt string) []string {
	all := slices.AppendSeq(r.attribute.scope.allNames(), maps.Keys(r.element.builder.names.values))
	all = slices.DeleteFunc(all, func(name string) bool { return r.element.builder.names.values[name].Kind == expr.FunctionKind })
	if _, fields, dotted := strings.Cut(misspelt, "."); dotted {
		for _, name := range all {
			all = append(all, name+"."+fields)
		}
	}
	return all
}

func (r resolver) StandIn(name string, sample expr.Value) expr.Value {
	b := r.element.builder
	r.element.guesses = true
	b.standIns.noteGuessed(name)
	if v, made := b.names.values[name]; made {
		return r.element.use(name, v)
	}
	b.standIn(string(sample.Kind), name)
	sample.Constant = false
	sample.Reads = expr.Reads{}
	b.names.values[name] = sample
	return r.element.use(name, sample)
}

func (r resolver) Assigned(to, from expr.Value) {
	b := r.element.builder
	variable := r.attribute.scope.variableName(to.Name)
	for _, text := range from.Choices {
		if !b.loaded {
			b.names.assigned[variable] = append(b.names.assigned[variable], assignment{text, r.attribute})
		}
	}
}

func (r resolver) Untyped(name string) {
	standIns := &r.element.builder.standIns
	standIns.noteGuessed(name)
	if !r.element.builder.loaded {
		standIns.untyped = append(standIns.untyped, name)
	}
}

func (r resolver) Function(name string) expr.Function {
	switch name {
	case "tr":
		return r.translate
	case "key":
		return r.element.keyFunction
	}
	return nil
}

// builtIn returns a value that the HUD supplies. A file of version 1 may have left such a name to a stand-in.
func (e *Element) builtIn(name string) (v expr.Value, found bool) {
	b := e.builder
	switch {
	case b.version == 1:
	case name == "view":
		b.names.usesView = true
		side := func(axis int) expr.Value { return expr.Number(func() float64 { return float64(b.file.view[axis]) }) }
		return expr.NewRecord([]string{"width", "height"}, []expr.Value{side(0), side(1)}), true
	case name == "pointer":
		return e.owner.pointerValue(), true
	case name == "pressed-by":
		return expr.Number(func() float64 { return float64(b.file.hud.PressedBy()) }), true
	case name == "device":
		player := e.context.player
		return expr.Text(func() string { return b.file.lastDevice(player).String() }), true
	}
	return v, false
}

// measureView runs first in each advance, so that {view} forces at most one layout.
func (b *builder) measureView() {
	if viewed := b.names.viewed; b.names.usesView && viewed.Visible() {
		viewed.LayOut()
		b.file.view = viewed.Size()
	}
}
