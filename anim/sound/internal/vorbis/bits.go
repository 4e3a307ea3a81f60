package vorbis

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// bitReader reads a packet, lowest bit first. Reading past the end gives zeros
// and sets ended, which is how an audio packet may say that it has no more.
type bitReader struct {
	data  []byte
	held  uint64 // the next bits
	count int    // how many of them are valid
	ended bool
}

// refill holds at least 32 bits, if the packet has them.
func (r *bitReader) refill() {
	if r.count >= 32 {
		return
	}
	if len(r.data) >= 4 {
		r.held |= uint64(binary.LittleEndian.Uint32(r.data)) << r.count
		r.count += 32
		r.data = r.data[4:]
		return
	}
	for _, b := range r.data {
		r.held |= uint64(b) << r.count
		r.count += 8
	}
	r.data = nil
}

func (r *bitReader) end() { *r = bitReader{ended: true} }

// word reads up to 32 bits.
func (r *bitReader) word(width int) uint32 {
	r.refill()
	if width > r.count {
		r.end()
		return 0
	}
	value := r.held & (1<<width - 1)
	r.held >>= width
	r.count -= width
	return uint32(value)
}

// read reads up to 31 bits.
func (r *bitReader) read(width int) int { return int(r.word(width)) }

func (r *bitReader) flag() bool { return r.word(1) != 0 }

// float reads the format's own kind of floating-point number.
func (r *bitReader) float() float32 {
	mantissa := float64(r.read(21))
	exponent := r.read(10)
	if r.flag() {
		mantissa = -mantissa
	}
	return float32(math.Ldexp(mantissa, exponent-788))
}

// left returns the number of unread bits.
func (r *bitReader) left() int64 { return int64(r.count) + 8*int64(len(r.data)) }

// widthOf returns the bits that it takes to write n. The specification calls it ilog.
func widthOf(n int) int { return bits.Len(uint(max(n, 0))) }
