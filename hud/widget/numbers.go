package widget

import (
	"cmp"
	"math"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// The axes, as indexes of a vector.
const (
	horizontal = 0
	vertical   = 1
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

// mostDecimals is as many as a number that somebody has typed is taken to have.
const mostDecimals = 12

// decimalsOf returns the fewest decimals that write v, or more than mostDecimals.
func decimalsOf(v float64) (decimals int) {
	for decimals <= mostDecimals && roundTo(v, decimals) != v {
		decimals++
	}
	return decimals
}

// roundTo leaves v alone if that is more than mostDecimals, or than v can hold.
func roundTo(v float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	if decimals > mostDecimals || !(math.Abs(v*scale) < 1<<53) {
		return v
	}
	return cmp.Or(math.Round(v*scale)/scale, 0) // which is never -0
}

// inset returns r without a rim of that width, or of less if that would leave too little.
func inset(r sprite.Rect, rim float32) sprite.Rect {
	const enough = 4
	size := r.Size()
	shortest := min(size[0], size[1])
	most := max((shortest-enough)/2, shortest/4)
	return r.Inset(min(rim, float32(int(most))))
}
