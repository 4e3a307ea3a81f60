package widget

import (
	"math"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// Counter is a label whose number rolls to each new value.
type Counter struct {
	Label
	format             string
	from, shown, value float64
}

// NewCounter returns a counter at 0. The format is that of text.AppendNumbers: "%06d".
func NewCounter(format string) *Counter {
	c := &Counter{format: format}
	c.init(c, "")
	c.SetRole(hud.Title)
	c.show(0)
	length := func() state.Span { return 2 * c.Theme().Slide }
	display(&c.Object,
		node{"steady", legs{{"change", "rolling"}}, hud.State{
			OnEnter: stay(func() { c.show(c.value) }),
			OnEvent: onSignal("change"),
		}},
		node{"rolling", legs{{"change", "rolling"}, {"done", "steady"}}, hud.State{
			OnEnter: stay(func() { c.from = c.shown }),
			OnEvent: onSignal("change"),
			OnTick: func(elapsed state.Ticks) hud.Reply {
				c.show(c.value + (c.from-c.value)*float64(anim.Cubic(1-progress(elapsed, length()))))
				return hud.Pass
			},
			Length: length,
		}},
	)
	return c
}

// Value returns the number that the counter shows, or is rolling to.
func (c *Counter) Value() int { return int(c.value) }

// SetValue rolls the counter to value.
func (c *Counter) SetValue(value int) {
	mustBeMade(c.Base(), "NewCounter")
	switch {
	case float64(value) == c.value:
	case !c.Ticked():
		c.Reset(value)
	default:
		c.value = float64(value)
		c.Signal("change")
	}
}

// Reset jumps to value without rolling.
func (c *Counter) Reset(value int) {
	mustBeMade(c.Base(), "NewCounter")
	c.value = float64(value)
	c.show(c.value)
	if c.State() == "rolling" {
		goTo(&c.Object, "steady")
	}
}

// Hash adds the value.
func (c *Counter) Hash(h *state.Hash) { h.Int(int64(c.value)) }

func (c *Counter) show(value float64) {
	c.shown = value
	c.SetNumbers(c.format, math.Round(value))
}
