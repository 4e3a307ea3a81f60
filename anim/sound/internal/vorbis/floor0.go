package vorbis

import (
	"errors"
	"math"
)

// floor0 is the response of a filter that is given as line spectral pairs
// (section 6). Only the earliest encoders wrote it.
type floor0 struct {
	order           int
	bands           int
	amplitudeBits   int
	amplitudeOffset float64
	books           []*codebook
	bandOf          [2][]uint16 // for each coefficient of a short and a long block
}

func (s *setup) readFloor0(r *bitReader, budget *budget) (_ floor, err error) {
	f := &floor0{order: r.read(8)}
	rate := r.read(16)
	f.bands = r.read(16)
	f.amplitudeBits = r.read(6)
	f.amplitudeOffset = float64(r.read(8))
	if f.order == 0 || rate == 0 || f.bands == 0 {
		return nil, errors.New("its order, rate or number of bands is 0")
	}
	f.books, err = readList(r, 4, "book", func(r *bitReader) (*codebook, error) { return s.vectorBook(r.read(8)) })
	if err != nil {
		return nil, err
	}
	highest := float64(rate) / 2
	for size, count := range s.spectrum {
		if err := budget.spend(int64(count)); err != nil {
			return nil, err
		}
		f.bandOf[size] = make([]uint16, count)
		for i := range count {
			band := bark(highest*float64(i)/float64(count)) * float64(f.bands) / bark(highest)
			f.bandOf[size][i] = uint16(min(int(band), f.bands-1))
		}
	}
	return f, nil
}

// bark converts a frequency to a scale of hearing.
func bark(hertz float64) float64 {
	return 13.1*math.Atan(0.00074*hertz) + 2.24*math.Atan(0.0000000185*hertz*hertz) + 0.0001*hertz
}

func (f *floor0) decode(r *bitReader, size int, curve []float32) bool {
	low := r.word(min(f.amplitudeBits, 32))
	high := r.word(max(f.amplitudeBits-32, 0))
	amplitude := uint64(high)<<32 | uint64(low)
	if amplitude == 0 {
		return false
	}
	number := r.read(widthOf(len(f.books)))
	if number >= len(f.books) {
		return false
	}
	var space [255]float64
	cosines := space[:0]
	var last float32
	for len(cosines) < f.order {
		vector := f.books[number].vector(r)
		if vector == nil {
			return false
		}
		for _, angle := range vector[:min(len(vector), f.order-len(cosines))] {
			cosines = append(cosines, math.Cos(float64(last+angle)))
		}
		last += vector[len(vector)-1]
	}
	decibels := float64(amplitude) * f.amplitudeOffset / float64(uint64(1)<<f.amplitudeBits-1)
	bandOf := f.bandOf[size]
	for i, band := range bandOf {
		if i > 0 && band == bandOf[i-1] {
			curve[i] = curve[i-1]
			continue
		}
		damping := dampingAt(math.Cos(math.Pi*float64(band)/float64(f.bands)), cosines)
		curve[i] = float32(math.Exp(0.11512925 * (decibels/damping - f.amplitudeOffset)))
	}
	return true
}

// dampingAt returns the inverse of the filter's gain at the frequency that has that cosine.
func dampingAt(cosine float64, cosines []float64) float64 {
	// The even and the odd coefficients each make one product.
	products := [2]float64{(1 + cosine) / 2, (1 - cosine) / 2}
	if len(cosines)%2 == 1 {
		products = [2]float64{0.25, 1 - cosine*cosine}
	}
	for i, c := range cosines {
		products[i%2] *= 4 * (c - cosine) * (c - cosine)
	}
	return math.Sqrt(products[0] + products[1])
}
