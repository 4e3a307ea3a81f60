package markup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/hold"
	"github.com/tickhud/tickhud/state"
)

// Input is one of the values that a file reads, or a part of one.
type Input struct {
	// Name is as in an expression: "party[0].hp".
	Name string
	// Kind is "number", "whole", "bool", "text", "color", "point", "picture", "record", "list" or "event".
	Kind string
	// Value is as an attribute would have it. That of a list is its length, and that of an event how often it has fired.
	Value string
	// Depth is how many inputs hold it.
	Depth int
}

// Inputs returns what the file reads, as it is now, each before its parts. Of a list it has the first 100 items.
func (p *Playback) Inputs() (inputs []Input) {
	p.mustBeMade()
	p.holds.Walk(&p.file.journal.trace, func(name string, depth int, v expr.Value) {
		inputs = append(inputs, Input{name, hold.KindOf(v), hold.Format(v), depth})
	})
	return inputs
}

// Hold overrides an input with a value, whatever the take or the samples say, until
// [Playback.Release]. A list that is held at a greater length repeats its items. An event's
// value is a count of extra firings, so each rise fires it.
func (p *Playback) Hold(name, value string) error {
	p.mustBeMade()
	if err := p.holds.Hold(name, value, p.file.shown.root.plainValue); err != nil {
		return fmt.Errorf("%.80s: %w", name, err)
	}
	return nil
}

// Release ends a [Playback.Hold].
func (p *Playback) Release(name string) { p.holds.Release(name) }

// Call is one of the game's actions, which a file has asked for.
type Call struct {
	Tick state.Ticks
	// Text is as in a statement: "use(3, 'potion')".
	Text string
}

// mostCalls is how many a playback keeps.
const mostCalls = 1000

// Calls returns the last thousand actions that the file has asked for since it was loaded,
// oldest first. Do not change the slice.
func (p *Playback) Calls() []Call { return p.calls[max(len(p.calls)-mostCalls, 0):] }

// log does nothing on a nil playback.
func (p *Playback) log(action string, arguments []expr.Value) {
	if p == nil {
		return
	}
	var words []string
	for _, v := range arguments {
		switch {
		case v.Kind == expr.TextKind:
			words = append(words, "'"+v.Text.Get()+"'")
		case v.Scalar() && v.Kind != expr.PictureKind:
			words = append(words, hold.Format(v))
		default:
			words = append(words, v.Name)
		}
	}
	if len(words) > 0 {
		action += "(" + strings.Join(words, ", ") + ")"
	}
	if len(p.calls) == 2*mostCalls {
		p.calls = slices.Clone(p.Calls())
	}
	p.calls = append(p.calls, Call{p.reached, action})
}
