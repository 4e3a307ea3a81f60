package vorbis

import (
	"math"
	"math/bits"
)

// point is a complex number. Go multiplies complex64 in double precision, which is slower.
type point struct{ re, im float32 }

func (a point) times(b point) point { return point{a.re*b.re - a.im*b.im, a.re*b.im + a.im*b.re} }

func turned(radians float64) point {
	sin, cos := math.Sincos(radians)
	return point{float32(cos), float32(sin)}
}

// mdct is the inverse modified discrete cosine transform of one size. It is a
// cosine transform of type IV, unfolded, and that is a Fourier transform of
// half as many points with a rotation before and after.
type mdct struct {
	before, after []point
	roots         []point // those of the stage that joins runs of n points start at n
	work          []point
	folded        []float32
	// slope is the rising side of the window where two blocks of this size overlap.
	slope []float32
}

// newMDCT returns the transform of count coefficients.
func newMDCT(count int) *mdct {
	half := count / 2
	m := &mdct{
		before: make([]point, half), after: make([]point, half), roots: make([]point, half),
		work: make([]point, half), folded: make([]float32, count), slope: make([]float32, count),
	}
	for i := range half {
		m.before[i] = turned(-math.Pi * (float64(i) + 0.25) / float64(count))
		m.after[i] = turned(-math.Pi * float64(i) / float64(count))
	}
	for run := 1; run < half; run *= 2 {
		for i := range run {
			m.roots[run+i] = turned(-math.Pi * float64(i) / float64(run))
		}
	}
	for i := range m.slope {
		sin := math.Sin((float64(i) + 0.5) / float64(count) * math.Pi / 2)
		m.slope[i] = float32(math.Sin(math.Pi / 2 * sin * sin))
	}
	return m
}

// invert turns a spectrum into a block of twice as many samples, with no window.
func (m *mdct) invert(spectrum, block []float32) {
	count, half := len(m.folded), len(m.work)
	shift := 32 - widthOf(half-1)
	for i, rotation := range m.before {
		m.work[bits.Reverse32(uint32(i))>>shift] = point{spectrum[2*i], spectrum[count-1-2*i]}.times(rotation)
	}
	m.fourier()
	for i, rotation := range m.after {
		p := m.work[i].times(rotation)
		m.folded[2*i] = p.re
		m.folded[count-1-2*i] = -p.im
	}
	for i := range half {
		block[i] = m.folded[half+i]
		block[count-1-i] = -m.folded[half+i]
		block[count+half-1-i] = -m.folded[i]
		block[count+half+i] = -m.folded[i]
	}
}

// fourier transforms work, whose indices have their bits reversed.
func (m *mdct) fourier() {
	// The first two stages need no multiplication.
	for rest := m.work; len(rest) >= 4; rest = rest[4:] {
		a := point{rest[0].re + rest[1].re, rest[0].im + rest[1].im}
		b := point{rest[0].re - rest[1].re, rest[0].im - rest[1].im}
		c := point{rest[2].re + rest[3].re, rest[2].im + rest[3].im}
		d := point{rest[2].im - rest[3].im, rest[3].re - rest[2].re}
		rest[0] = point{a.re + c.re, a.im + c.im}
		rest[1] = point{b.re + d.re, b.im + d.im}
		rest[2] = point{a.re - c.re, a.im - c.im}
		rest[3] = point{b.re - d.re, b.im - d.im}
	}
	for run := 4; run < len(m.work); run *= 2 {
		roots := m.roots[run : 2*run]
		for rest := m.work; len(rest) > 0; rest = rest[2*run:] {
			low, high := rest[:len(roots)], rest[run:][:len(roots)]
			for i, root := range roots {
				a, b := low[i], high[i].times(root)
				low[i] = point{a.re + b.re, a.im + b.im}
				high[i] = point{a.re - b.re, a.im - b.im}
			}
		}
	}
}
