package vorbis

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

const (
	// Codewords of up to quickBits bits are found with one look into a table.
	quickBits  = 10
	maxCodeLen = 32
)

// A codebook is a Huffman code whose entries may stand for vectors (section 3 of the specification).
type codebook struct {
	dimensions int
	words      []codeword // of the entries that are used, in order of code
	quick      []int32    // by the next bits: an index into words, or -1
	vectors    []float32  // dimensions values for each of words; nil if there are none
}

type codeword struct {
	code   uint32 // with its first bit highest
	entry  int32
	length uint8
}

func readCodebook(r *bitReader, budget *budget) (c codebook, err error) {
	if r.read(24) != 0x564342 {
		return c, errors.New("its signature is missing")
	}
	c.dimensions = r.read(16)
	entries := r.read(24)
	if r.flag() {
		c.words, err = readOrderedLengths(r, entries, budget)
	} else {
		c.words, err = readLengths(r, entries, budget)
	}
	if err != nil {
		return c, err
	}
	if err := c.assignCodes(); err != nil {
		return c, err
	}
	c.buildQuickTable()
	if err := budget.spend(int64(len(c.quick))); err != nil {
		return c, err
	}
	err = c.readVectors(r, entries, budget)
	return c, err
}

func readLengths(r *bitReader, entries int, budget *budget) (words []codeword, err error) {
	sparse := r.flag()
	for entry := 0; entry < entries && !r.ended; entry++ {
		if sparse && !r.flag() {
			continue
		}
		if err := budget.spend(codewordCost); err != nil {
			return nil, err
		}
		words = append(words, codeword{entry: int32(entry), length: uint8(r.read(5) + 1)})
	}
	return words, nil
}

func readOrderedLengths(r *bitReader, entries int, budget *budget) ([]codeword, error) {
	if err := budget.spend(codewordCost * int64(entries)); err != nil {
		return nil, err
	}
	words := make([]codeword, 0, entries)
	for length := r.read(5) + 1; len(words) < entries; length++ {
		count := r.read(widthOf(entries - len(words)))
		if length > maxCodeLen || count > entries-len(words) {
			return nil, errors.New("its codewords' lengths do not match its entries")
		}
		for range count {
			words = append(words, codeword{entry: int32(len(words)), length: uint8(length)})
		}
	}
	return words, nil
}

// assignCodes gives each entry in turn the lowest free code of its length.
func (c *codebook) assignCodes() error {
	// The tree has at most one free branch at each depth, and a deeper one has a lower code.
	var branches [maxCodeLen + 1]struct {
		free bool
		code uint32
	}
	branches[0].free = true
	for i := range c.words {
		length := int(c.words[i].length)
		depth := length
		for depth >= 0 && !branches[depth].free {
			depth--
		}
		if depth < 0 {
			return errors.New("it has more codewords than their lengths allow")
		}
		code := branches[depth].code
		branches[depth].free = false
		for below := depth + 1; below <= length; below++ {
			branches[below].free = true
			branches[below].code = code | 1<<(maxCodeLen-below)
		}
		c.words[i].code = code
	}
	slices.SortFunc(c.words, func(a, b codeword) int { return cmp.Compare(a.code, b.code) })
	return nil
}

func (c *codebook) buildQuickTable() {
	if len(c.words) == 1 {
		c.quick = []int32{0} // whatever the bits are
		return
	}
	longest := uint8(0)
	for _, word := range c.words {
		longest = max(longest, word.length)
	}
	c.quick = slices.Repeat([]int32{-1}, 1<<min(longest, quickBits))
	for i, word := range c.words {
		if word.length > quickBits {
			continue
		}
		for next := int(bits.Reverse32(word.code)); next < len(c.quick); next += 1 << word.length {
			c.quick[next] = int32(i)
		}
	}
}

// The ways in which a codebook states its vectors.
const (
	noVectors = iota
	latticeVectors
	listedVectors
)

func (c *codebook) readVectors(r *bitReader, entries int, budget *budget) error {
	kind := r.read(4)
	if kind == noVectors {
		return nil
	}
	if kind > listedVectors || c.dimensions == 0 {
		return fmt.Errorf("lookup type %d with %d dimensions does not exist", kind, c.dimensions)
	}
	minimum := r.float()
	delta := r.float()
	width := r.read(4) + 1
	cumulative := r.flag()
	count := int64(entries) * int64(c.dimensions)
	if kind == latticeVectors {
		count = int64(latticeSide(entries, c.dimensions))
	}
	if count*int64(width) > r.left() {
		return errTooShort
	}
	if err := budget.spend(count + int64(len(c.words))*int64(c.dimensions)); err != nil {
		return err
	}
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(r.read(width))*delta + minimum
	}
	c.vectors = make([]float32, 0, len(c.words)*c.dimensions)
	for _, word := range c.words {
		digits := int(word.entry)
		var last float32
		for i := range c.dimensions {
			value := last
			if kind == latticeVectors {
				value += values[digits%len(values)]
				digits /= len(values)
			} else {
				value += values[int(word.entry)*c.dimensions+i]
			}
			c.vectors = append(c.vectors, value)
			if cumulative {
				last = value
			}
		}
	}
	return nil
}

// latticeSide returns the greatest number whose power of dimensions is at most entries.
func latticeSide(entries, dimensions int) int {
	side := math.Round(math.Pow(float64(entries), 1/float64(dimensions)))
	if math.Pow(side, float64(dimensions)) > float64(entries)+0.5 {
		side--
	}
	return int(side)
}

// next reads a codeword and returns its index in words, or -1 if the packet has ended.
func (c *codebook) next(r *bitReader) int {
	if r.count < maxCodeLen {
		r.refill()
	}
	index := int(c.quick[int(r.held)&(len(c.quick)-1)])
	if index < 0 {
		index = c.search(bits.Reverse32(uint32(r.held)))
	}
	if index < 0 || int(c.words[index].length) > r.count {
		r.end()
		return -1
	}
	length := c.words[index].length
	r.held >>= length
	r.count -= int(length)
	return index
}

// search returns the index of the codeword with which code starts, or -1.
func (c *codebook) search(code uint32) int {
	index, exact := slices.BinarySearchFunc(c.words, code, func(w codeword, code uint32) int { return cmp.Compare(w.code, code) })
	if !exact {
		index--
	}
	if index < 0 || (c.words[index].code^code)>>(maxCodeLen-c.words[index].length) != 0 {
		return -1
	}
	return index
}

// scalar reads an entry's number, which is 0 if the packet has ended.
func (c *codebook) scalar(r *bitReader) int {
	index := c.next(r)
	if index < 0 {
		return 0
	}
	return int(c.words[index].entry)
}

// vector reads an entry's vector, which is nil if the packet has ended.
func (c *codebook) vector(r *bitReader) []float32 {
	index := c.next(r)
	if index < 0 {
		return nil
	}
	return c.vectors[index*c.dimensions:][:c.dimensions]
}
