package state

import (
	"math"
	"time"
)

// Ticks is a whole amount of time. A frame at 60 Hz is 5 ticks.
type Ticks int64

const (
	// Second is the number of ticks in one second. It has no type, so that it
	// serves as Ticks and as a [Span], where Second/24 is exactly 12.5.
	Second = 300.0
	// Never is the wake time of something that only an event can change.
	Never Ticks = math.MaxInt64
)

// Seconds returns t in seconds, for multiplying with a speed.
func (t Ticks) Seconds() float32 { return float32(t) / Second }

// Duration returns t as wall time, rounded up so that sleeping for it is
// enough. Amounts too long for a time.Duration give the longest one.
func (t Ticks) Duration() time.Duration {
	if t > (math.MaxInt64-gritPerNanosecond)/gritPerTick {
		return math.MaxInt64
	}
	return time.Duration((int64(t)*gritPerTick + gritPerNanosecond - 1) / gritPerNanosecond)
}

// Span is a length of time in ticks that need not be whole: a frame at 24 fps
// is 12.5. Spans are added up exactly, and rounded only where something ends.
type Span float64

// Seconds returns the span of s seconds.
func Seconds(s float64) Span { return Span(s * Second) }

// Millis returns the span of ms milliseconds.
func Millis(ms float64) Span { return Span(ms * Second / 1000) }

// Ceil returns the first whole tick at which s is over: 0 if s is negative or
// not a number, and Never if it is endless.
func (s Span) Ceil() Ticks {
	// Ten spans of 9.9 add up to a hair over 99, which must not count as 100.
	const slack = 1e-6
	switch {
	case s >= Span(Never):
		return Never
	case s > 0:
		return Ticks(math.Ceil(float64(s) - slack))
	}
	return 0
}
