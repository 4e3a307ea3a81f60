package hold

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// The bounds of a walk.
const (
	mostListed  = 100 // items of a list
	mostVisited = 10_000
)

// Walk visits the parts of the values that a trace has, each before its own.
func (h *Holds) Walk(trace *expr.Trace, visit func(name string, depth int, v expr.Value)) {
	w := walker{visit: visit}
	for _, top := range trace.Fields {
		w.walk(top.Name, 0, h.values[top.Name], top)
	}
}

type walker struct {
	visit   func(name string, depth int, v expr.Value)
	visited int
}

func (w *walker) walk(name string, depth int, v expr.Value, trace *expr.Trace) {
	if !v.Scalar() && v.Kind != expr.RecordKind && v.Kind != expr.ListKind || depth > 0 && w.visited >= mostVisited {
		return
	}
	w.visited++
	w.visit(name, depth, v)
	switch {
	case v.Kind == expr.RecordKind:
		for _, field := range trace.Fields {
			if slices.Contains(v.Record.Names, field.Name) {
				w.walk(name+"."+field.Name, depth+1, v.Record.Field(field.Name), field)
			}
		}
	case v.Kind == expr.ListKind && v.List.Fired == nil && trace.Item != nil:
		for i := 0; i < min(v.List.Len(), mostListed) && w.visited < mostVisited; i++ {
			w.walk(name+"["+strconv.Itoa(i)+"]", depth+1, v.List.At(func() int { return i }), trace.Item)
		}
	}
}

// KindOf tells whole numbers and events from their kin.
func KindOf(v expr.Value) string {
	switch {
	case v.Kind == expr.NumberKind && v.Whole:
		return "whole"
	case v.Kind == expr.ListKind && v.List.Fired != nil:
		return "event"
	}
	return string(v.Kind)
}

// Format returns a value as an attribute would have it, or "".
func Format(v expr.Value) string {
	switch v.Kind {
	case expr.NumberKind:
		if v.Single {
			return strconv.FormatFloat(v.Number.Get(), 'f', -1, 32)
		}
		return strconv.FormatFloat(v.Number.Get(), 'f', -1, 64)
	case expr.BoolKind:
		return strconv.FormatBool(v.Bool.Get())
	case expr.TextKind:
		return v.Text.Get()
	case expr.ColorKind:
		c := v.Color.Get()
		return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
	case expr.PointKind:
		p := v.Point.Get()
		return strconv.FormatFloat(float64(p[0]), 'f', -1, 32) + " " + strconv.FormatFloat(float64(p[1]), 'f', -1, 32)
	case expr.ListKind:
		if v.List.Fired != nil {
			return strconv.Itoa(v.List.Fired())
		}
		return strconv.Itoa(v.List.Len())
	}
	return ""
}
