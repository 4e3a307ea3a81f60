package expr

import "math"

// Ids and seeds may be integers that a float64 does not hold. They stay exact as they
// are copied, passed and compared, though not in arithmetic or in text.

func huge(n float64) bool { return math.Abs(n) >= 1<<53 }

// Exact returns a number with what tells it from others that round alike.
func Exact(v Value) func() (n float64, bits int64) {
	number := v.Number.Get
	bits := v.Bits.Get
	return func() (float64, int64) {
		n := number()
		if bits != nil && huge(n) {
			return n, bits()
		}
		return n, 0
	}
}

func assignNumber(to, from Value) func() {
	get := Exact(from)
	set := to.Number.Set
	setBits := to.Bits.Set
	return func() {
		n, bits := get()
		set(n)
		if bits != 0 && setBits != nil {
			setBits(bits)
		}
	}
}

func equalExactly(a, b Value) func() bool {
	left := Exact(a)
	right := Exact(b)
	return func() bool {
		n, bits := left()
		other, otherBits := right()
		return n == other && bits == otherBits
	}
}

// storedBits is for a number in a cell. They count for as long as the number is what they round to.
func storedBits(at func() *cell) Var[int64] {
	return Var[int64]{
		Get: func() int64 {
			switch c := at(); {
			case c == nil:
				return 0
			case float64(c.bits) == c.number || float64(uint64(c.bits)) == c.number:
				return c.bits
			default:
				return nearest[int64](c.number)
			}
		},
		Set: func(bits int64) {
			if c := at(); c != nil {
				c.bits = bits
			}
		},
	}
}
