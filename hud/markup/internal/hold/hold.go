// Package hold lets a tool override the values that a HUD file reads, part by part.
package hold

import (
	"errors"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// Holds are the overrides of one playback. The zero Holds has none.
type Holds struct {
	values map[string]expr.Value // at the top, as the file reads them
	parts  map[string]*part      // by their names, without indices: "party[].hp"
}

// A part is one field of all the items that have it.
type part struct {
	like expr.Value
	held map[string]expr.Value // by their names, with indices
}

// A place is one part of a value.
type place struct {
	holds   *Holds
	pattern string
	name    func() string
}

// Over returns v as it is with the holds.
func (h *Holds) Over(name string, v expr.Value) expr.Value {
	if h.values == nil {
		h.values = map[string]expr.Value{}
		h.parts = map[string]*part{}
	}
	h.values[name] = place{h, name, func() string { return name }}.over(v)
	return h.values[name]
}

func (p place) over(v expr.Value) expr.Value {
	if p.holds.parts[p.pattern] == nil {
		p.holds.parts[p.pattern] = &part{like: v}
	}
	part := p.holds.parts[p.pattern]
	held := func() (with expr.Value, ok bool) {
		if len(part.held) > 0 { // making the name allocates
			with, ok = part.held[p.name()]
		}
		return with, ok
	}
	switch v.Kind {
	case expr.NumberKind:
		override(&v.Number.Get, held, func(with expr.Value) float64 { return with.Number.Get() })
		override(&v.Bits.Get, held, func(with expr.Value) int64 { return int64(with.Number.Get()) })
	case expr.BoolKind:
		override(&v.Bool.Get, held, func(with expr.Value) bool { return with.Bool.Get() })
	case expr.TextKind:
		override(&v.Text.Get, held, func(with expr.Value) string { return with.Text.Get() })
	case expr.ColorKind:
		override(&v.Color.Get, held, func(with expr.Value) color.NRGBA { return with.Color.Get() })
	case expr.PointKind:
		override(&v.Point.Get, held, func(with expr.Value) mgl32.Vec2 { return with.Point.Get() })
	case expr.RecordKind:
		v.Record = p.overRecord(v.Record)
	case expr.ListKind:
		v.List = p.overList(v.List, held)
	}
	v.Constant = false
	v.Reads = expr.Reads{}
	return v
}

// override replaces a getter, unless that is nil.
func override[T any](get *func() T, held func() (expr.Value, bool), of func(expr.Value) T) {
	own := *get
	if own == nil {
		return
	}
	*get = func() T {
		if with, ok := held(); ok {
			return of(with)
		}
		return own()
	}
}

func (p place) overRecord(record *expr.Record) *expr.Record {
	over := *record
	over.Field = func(name string) expr.Value {
		return place{p.holds, p.pattern + "." + name, func() string { return p.name() + "." + name }}.over(record.Field(name))
	}
	return &over
}

func (p place) overList(list *expr.List, held func() (expr.Value, bool)) *expr.List {
	count := func(with expr.Value) int { return int(with.Number.Get()) }
	over := &expr.List{Len: list.Len, Resize: list.Resize}
	at := func(index func() int) expr.Value {
		return list.At(func() int {
			i := index()
			if with, ok := held(); ok && i < count(with) {
				return i % max(list.Len(), 1)
			}
			return i
		})
	}
	if list.Fired == nil {
		override(&over.Len, held, count)
	} else {
		extra := func() int { return 0 }
		override(&extra, held, count)
		over.Fired = func() int { return list.Fired() + extra() }
		over.Len = func() int { return min(list.Len()+extra(), max(list.Len(), expr.MostRecent)) }
		at = func(index func() int) expr.Value { return occurrence(list, index, over.Len) }
	}
	over.At = func(index func() int) expr.Value {
		name := func() string { return p.name() + "[" + strconv.Itoa(index()) + "]" }
		return place{p.holds, p.pattern + "[]", name}.over(at(index))
	}
	return over
}

// occurrence returns the details of an event that has been fired more often than it
// did itself. The latest keep theirs, and the rest are its example.
func occurrence(event *expr.List, index, length func() int) expr.Value {
	ownIndex := func() int { return index() - length() + event.Len() }
	own := event.At(ownIndex)
	if event.Example == nil || own.Kind == expr.UnknownKind {
		return own
	}
	return new(expr.Checker).Choose([]expr.Value{own, event.Example()}, func() int {
		if index() >= 0 && ownIndex() < 0 {
			return 1
		}
		return 0
	})
}

// withoutIndices compiles its pattern each time, so that only a program which holds values links package regexp.
func withoutIndices(name string) string {
	return regexp.MustCompile(`\[\d+\]`).ReplaceAllString(name, "[]")
}

// mostItems is the longest that a list can be held.
const mostItems = 100_000

// Hold overrides a part. parse turns the text into a value of the kind that it looks like.
func (h *Holds) Hold(name, text string, parse func(string) expr.Value) error {
	part := h.parts[withoutIndices(name)]
	if part == nil {
		return errors.New("the file reads no such value")
	}
	with := parse(text)
	wanted := part.like.Kind
	switch {
	case wanted == expr.TextKind:
		with = expr.Fixed(expr.Text, text)
	case wanted == expr.PointKind && with.Kind == expr.NumberKind:
		with = parse(text + " " + text)
	case wanted == expr.ListKind:
		count, err := strconv.Atoi(text)
		if err != nil || count < 0 || count > mostItems {
			return fmt.Errorf("%.40q is not a whole number from 0 to %d", text, mostItems)
		}
		with = expr.Fixed(expr.Number, float64(count))
	case !slices.Contains([]expr.Kind{expr.NumberKind, expr.BoolKind, expr.ColorKind, expr.PointKind}, wanted):
		return fmt.Errorf("a %s cannot be held", wanted)
	case with.Kind != wanted:
		return fmt.Errorf("%.40q is not a %s", text, wanted)
	}
	if part.held == nil {
		part.held = map[string]expr.Value{}
	}
	part.held[name] = with
	return nil
}

// Release ends a hold, if there is one.
func (h *Holds) Release(name string) {
	if part := h.parts[withoutIndices(name)]; part != nil {
		delete(part.held, name)
	}
}
