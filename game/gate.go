package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// gate keeps input from the scenes during a transition.
type gate struct {
	withheld []control     // presses that no scene has had, and that are still down
	kept     []input.Event // news of the window and the pads, for the scene that comes next
}

// control is a key, a button or a finger, named by the event that presses it.
type control struct {
	press input.Kind
	pad   int
	code  int64
}

// controlOf returns the zero control for an event that neither presses, moves nor releases one.
func controlOf(e input.Event) control {
	switch e.Kind {
	case input.KeyPress, input.KeyRelease:
		return control{press: input.KeyPress, code: int64(e.Key)}
	case input.MousePress, input.MouseRelease:
		return control{press: input.MousePress, code: int64(e.Button)}
	case input.TouchPress, input.TouchMove, input.TouchRelease:
		return control{press: input.TouchPress, code: e.Finger}
	case input.PadPress, input.PadRelease:
		return control{press: input.PadPress, pad: e.Pad, code: int64(e.PadButton)}
	}
	return control{}
}

// admits reports whether the running scene is to get an event. A scene that has not
// had a press never gets its repeats or its release, and one that has is not left waiting.
func (g *gate) admits(e input.Event, inTransition, covering bool) bool {
	if !inTransition && len(g.withheld) == 0 {
		return true
	}
	c := controlOf(e)
	switch e.Kind {
	case input.KeyPress, input.MousePress, input.TouchPress, input.PadPress:
		if e.Repeat {
			return !inTransition && !slices.Contains(g.withheld, c)
		}
		g.forget(c) // its release may have been lost
		if inTransition {
			g.withheld = append(g.withheld, c)
		}
		return !inTransition
	case input.KeyRelease, input.MouseRelease, input.TouchRelease, input.PadRelease:
		return !g.forget(c)
	case input.TouchMove:
		return !covering && !slices.Contains(g.withheld, c)
	case input.MouseMove, input.MouseLeave:
		return !covering
	case input.PadMove:
		const rest = 0.2 // a stick that comes back is a release
		return !inTransition || mgl32.Abs(e.Value) < rest
	case input.TextInput, input.TextEdit, input.MouseWheel:
		return !inTransition
	}
	if covering {
		g.kept = append(g.kept, e)
	}
	return !covering
}

// forget reports whether c was withheld.
func (g *gate) forget(c control) bool {
	i := slices.Index(g.withheld, c)
	if i >= 0 {
		g.withheld = slices.Delete(g.withheld, i, i+1)
	}
	return i >= 0
}

func (g *gate) takeKept() []input.Event {
	kept := g.kept
	g.kept = nil
	return kept
}
