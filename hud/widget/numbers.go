package widget

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// clamp also turns NaN into low.
func clamp[T float32 | float64 | int](v, low, high T) T {
	if v > low {
		return max(min(v, high), low)
	}
	return low
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

func progress(elapsed state.Ticks, length state.Span) float32 {
	return (&state.Timer{Elapsed: elapsed}).Progress(length)
}

// glide returns length, or 0 for a widget that has yet to have its first tick.
func glide(o *hud.Object, length state.Span) state.Span {
	if !o.Ticked() {
		return 0
	}
	return length
}
