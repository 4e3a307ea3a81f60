package widget

import (
	"bytes"
	"math"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite/text"
)

// mostMarks is how many labels an axis has at most.
const mostMarks = 12

// A plotAxis has labels at round numbers.
type plotAxis struct {
	store     *hud.Object // of the labels
	format    text.NumberFormat
	low, high float64
	interval  float64 // between marks
	marks     []axisMark
	labels    []*hud.Text
	digits    [2][]byte
}

type axisMark struct {
	value float64
	label *hud.Text
}

// roundUp returns the least of 1, 2 and 5 times a power of ten that is at least v.
func roundUp(v float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(v))))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= v*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// divide picks an interval of at least least, of which about so many fit the axis, and which the format can show.
func (a *plotAxis) divide(parts float32, least float64) {
	const finest = 1e-300
	a.interval = roundUp(max((a.high-a.low)/float64(clamp(parts, 1, mostMarks-2)), least, finest))
	for a.interval < a.high-a.low && a.blurs() {
		a.interval = roundUp(1.5 * a.interval)
	}
}

// blurs reports whether the format writes some neighbouring marks alike.
func (a *plotAxis) blurs() bool {
	first := math.Ceil(a.low / a.interval)
	for i := range 4 {
		a.digits[i%2] = a.format.Append(a.digits[i%2][:0], a.markAt(first+float64(i)))
		if i > 0 && bytes.Equal(a.digits[0], a.digits[1]) {
			return true
		}
	}
	return false
}

func (a *plotAxis) markAt(intervals float64) float64 {
	return roundTo(intervals*a.interval, decimalsOf(a.interval))
}

// widen moves both ends out to marks, so that they change seldom.
func (a *plotAxis) widen(low, high bool) {
	if low {
		a.low = min(a.low, a.markAt(math.Floor(a.low/a.interval+1e-9)))
	}
	if high {
		a.high = max(a.high, a.markAt(math.Ceil(a.high/a.interval-1e-9)))
	}
}

// label writes the marks, and returns the width of the widest.
func (a *plotAxis) label() (widest float32) {
	a.marks = a.marks[:0]
	first := math.Ceil(a.low/a.interval - 1e-9)
	for i := range mostMarks {
		value := a.markAt(first + float64(i))
		if !(value <= a.high+a.interval*1e-9) {
			break
		}
		if i == len(a.labels) {
			a.labels = append(a.labels, a.store.NewText("", hud.Small))
		}
		a.write(a.labels[i], value)
		a.marks = append(a.marks, axisMark{value, a.labels[i]})
		widest = max(widest, a.labels[i].Size()[horizontal])
	}
	return widest
}

func (a *plotAxis) write(t *hud.Text, value float64) {
	a.digits[0] = a.format.Append(a.digits[0][:0], value)
	t.SetRich(a.digits[0], nil)
}

// share returns how far along the axis a value lies, from 0 to 1 if it is on it.
func (a *plotAxis) share(value float64) float32 {
	const farOff = 1000
	return float32(clamp((value-a.low)/(a.high-a.low), -farOff, farOff))
}
