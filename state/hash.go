package state

import (
	"math"
	"math/bits"
)

// Hasher is something that adds its state to the hash of a run.
type Hasher interface{ Hash(h *Hash) }

// Hash sums up the state of a run, to tell whether two runs are the same. It
// depends on the order of its values, and is the same on every platform. It is
// not cryptographic. The zero Hash is ready to use.
type Hash struct{ sum uint64 }

// Int adds a whole number.
func (h *Hash) Int(n int64) {
	// Each stage is one-to-one, so changing a single value always changes the sum.
	const golden = 0x9e3779b97f4a7c15
	h.sum = bits.RotateLeft64((h.sum^uint64(n))*golden, 29) + golden
}

// Float adds numbers, bit for bit.
func (h *Hash) Float(values ...float32) {
	for _, v := range values {
		h.Int(int64(math.Float32bits(v)))
	}
}

// Bool adds a truth value.
func (h *Hash) Bool(b bool) {
	if b {
		h.Int(1)
	} else {
		h.Int(0)
	}
}

// Text adds a string.
func (h *Hash) Text(s string) {
	h.Int(int64(len(s)))
	for i := range len(s) {
		h.Int(int64(s[i]))
	}
}

// Sum returns the hash of all that has been added.
func (h *Hash) Sum() uint64 { return h.sum }
