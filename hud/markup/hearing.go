package markup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// signals are what a graph is sent when an event fires or a value changes.
type signals struct {
	rose, fell string
	legs       []string // that a state may have for them
}

// readOn reads "on", and the legs for what it names.
func (s *stockState) readOn(e *Element) {
	e.builder.schema.noteKind(e, "on", "value")
	a, present := e.ask("on", nil)
	var written []string
	for _, leg := range []string{"fired", "changed", "rose", "fell"} {
		e.builder.schema.noteKind(e, leg, "state")
		if e.has(leg) {
			written = append(written, leg)
		}
	}
	if !present {
		if len(written) > 0 {
			e.require("on")
		}
		return
	}
	heard := s.listen(e, a, written)
	if heard == nil {
		return
	}
	if len(written) == 0 {
		written = heard.legs[:1] // which is then reported as loose
	}
	for _, leg := range written {
		if !slices.Contains(heard.legs, leg) {
			e.Fail(leg, fmt.Errorf("for %s the legs are: %s", a.Value, strings.Join(heard.legs, ", ")))
		}
		s.legs = append(s.legs, leg)
		if leg != "fell" {
			s.signals[heard.rose] = leg
		}
		if leg != "rose" {
			s.signals[heard.fell] = leg
		}
	}
}

// listen has one watcher for all the states that name a value, so that a change moves the graph on once.
func (h *behaviour) listen(e *Element, a attribute, legs []string) *signals {
	if heard := h.heard[a.Value]; heard != nil {
		return heard
	}
	expression, bound := reference(a.Value)
	c := e.checker(a)
	if !bound {
		c.Fail(errors.New("want an event or a value in braces, such as {hit}"))
	}
	v := c.Expression(expression)
	if v.Kind == expr.UnknownKind && slices.Contains(legs, "fired") {
		v = c.As(v, silentEvent(v.Name))
	} else if v.Kind == expr.UnknownKind {
		v = c.As(v, expr.NumberSample(expr.SampleNumber))
	}
	number := strconv.Itoa(len(h.heard))
	heard := &signals{rose: "markup.rose." + number, fell: "markup.fell." + number}
	direction := heard.compare(c, v)
	if c.Err != nil {
		e.failIn(a, c.Err)
		return nil
	}
	e.guard(func() {
		if way := direction(); way > 0 {
			h.runner.Signal(heard.rose)
		} else if way < 0 {
			h.runner.Signal(heard.fell)
		}
	})
	if h.heard == nil {
		h.heard = map[string]*signals{}
	}
	h.heard[a.Value] = heard
	return heard
}

func silentEvent(name string) expr.Value {
	none := func() int { return 0 }
	item := func(func() int) expr.Value { return expr.Unknown(name + "[]") }
	return expr.Value{Kind: expr.ListKind, List: &expr.List{Len: none, At: item, Fired: none}}
}

// compare returns what tells how v has changed since it was last asked: by the sign of its result.
func (s *signals) compare(c *expr.Checker, v expr.Value) func() int {
	s.legs = []string{"changed", "rose", "fell"}
	switch {
	case v.Kind == expr.NumberKind:
		return directionOf(v.Number.Get)
	case v.Kind == expr.BoolKind:
		return directionOf(func() int {
			if v.Bool.Get() {
				return 1
			}
			return 0
		})
	case v.Kind == expr.ListKind && v.List.Fired != nil:
		s.legs = []string{"fired"}
		direction := directionOf(v.List.Fired)
		return func() int { return max(direction(), 0) } // it falls if the game starts afresh
	}
	s.legs = []string{"changed"}
	last := c.Copy(v)
	same := c.Equal(last.Value, v)
	return func() int {
		if same() {
			return 0
		}
		last.Reset()
		return 1
	}
}

func directionOf[N int | float64](get func() N) func() int {
	last := get()
	return func() int {
		before := last
		last = get()
		return cmp.Compare(last, before)
	}
}
