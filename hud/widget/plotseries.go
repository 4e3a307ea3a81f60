package widget

import (
	"image/color"
	"math"
	"slices"

	"github.com/tickhud/tickhud/hud"
)

// Series is one line, or one set of bars, of a [Plot]. A sample that is NaN or infinite is a gap.
type Series struct {
	// Label names it in the legend, if it is not empty.
	Label *hud.Text

	plot    *Plot
	ink     color.NRGBA
	bars    bool
	reading *hud.Text // its sample at the cursor

	// It has the program's samples if value is set, and otherwise those that have been pushed.
	count  int
	value  func(index int) float64
	pushed []float64
	oldest int // in pushed

	buckets []bucket
}

// SetInk colours the series. The zero colour is one of the theme's.
func (s *Series) SetInk(c color.NRGBA) {
	if c != s.ink {
		s.ink = c
		s.plot.Redraw()
	}
}

// SetBars draws a bar from 0 for each sample, in place of a line.
func (s *Series) SetBars(bars bool) {
	s.mustBeAdded()
	if bars != s.bars {
		s.bars = bars
		s.plot.outdate()
	}
}

// SetSamples shows count of the program's samples, at most 2^24, in place of any that
// were pushed. They are read at the next layout and not copied: call it again when they change.
func (s *Series) SetSamples(count int, value func(index int) float64) {
	s.mustBeAdded()
	const mostSamples = 1 << 24
	s.count = clamp(count, 0, mostSamples)
	s.value = value
	s.pushed = s.pushed[:0]
	s.oldest = 0
	s.plot.outdate()
}

// Push adds a sample at the end of the plot, in place of any of the program's. Once
// there are as many as [Plot.SetHistory] allows, the oldest goes.
func (s *Series) Push(sample float64) {
	s.mustBeAdded()
	s.value = nil
	if len(s.pushed) < s.plot.history {
		s.pushed = append(slices.Grow(s.pushed, s.plot.history-len(s.pushed)), sample)
	} else {
		s.pushed[s.oldest] = sample
		s.oldest = (s.oldest + 1) % len(s.pushed)
	}
	s.plot.outdate()
}

// Len returns how many indexes the series has: the program's count, or the plot's history once a sample is pushed.
func (s *Series) Len() int {
	switch {
	case s.value != nil:
		return s.count
	case len(s.pushed) > 0:
		return s.plot.history
	}
	return 0
}

// At returns a sample, or NaN where there is none. The one that was pushed last has the last index.
func (s *Series) At(index int) float64 {
	s.mustBeAdded()
	nth := index - (s.plot.history - len(s.pushed))
	switch {
	case index < 0 || index >= s.Len():
	case s.value != nil:
		return s.value(index)
	case nth >= 0:
		return s.pushed[(s.oldest+nth)%len(s.pushed)]
	}
	return math.NaN()
}

// keepLatest follows a change of the plot's history.
func (s *Series) keepLatest(count int) {
	inOrder := slices.Concat(s.pushed[s.oldest:], s.pushed[:s.oldest])
	s.pushed = inOrder[max(len(inOrder)-count, 0):]
	s.oldest = 0
}

// A bucket is what is drawn of the samples that share a place across the plot.
type bucket struct {
	// first and last are NaN if that sample is a gap.
	first, last float64
	// low is above high if all are.
	low, high float64
}

func emptyBucket() bucket { return bucket{math.NaN(), math.NaN(), math.Inf(1), math.Inf(-1)} }

func (b bucket) empty() bool { return b.low > b.high }

// hugest keeps sums of samples finite.
const hugest = 1e300

// decimate shares the indexes up to length out among so many buckets.
func (s *Series) decimate(length, buckets int) {
	s.buckets = s.buckets[:0]
	for i := range int64(buckets) {
		from, to := int(i*int64(length)/int64(buckets)), int((i+1)*int64(length)/int64(buckets))
		b := emptyBucket()
		for index := from; index < to; index++ {
			sample := s.At(index)
			b.last = math.NaN()
			if !math.IsNaN(sample) && !math.IsInf(sample, 0) {
				b.last = clamp(sample, -hugest, hugest)
				b.low = min(b.low, b.last)
				b.high = max(b.high, b.last)
			}
			if index == from {
				b.first = b.last
			}
		}
		s.buckets = append(s.buckets, b)
	}
}
