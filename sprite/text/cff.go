package text

import (
	"errors"
	"fmt"

	ps "github.com/go-text/typesetting/font/cff/interpreter"
)

// A cffReader finds the programs in a CFF table, which go-text keeps to itself.
// It must find the same ones as go-text does, or fail.
type cffReader struct {
	table []byte
	left  int // entries and bytes of dictionaries, which parts that overlap would multiply
	err   error
}

// readCFF returns nil for a font without the table.
func readCFF(table []byte) (*charstrings, error) {
	const header = 4
	const glyphsKey, privateKey, cidKey, fontsKey, selectKey = 17, 18, 1230, 1236, 1237
	if len(table) == 0 {
		return nil, nil
	}
	r := cffReader{table: table, left: 4 * len(table)}
	_, at := r.index(header) // names
	tops, at := r.index(at)
	if len(tops) != 1 {
		r.fail(header, fmt.Errorf("there are %d fonts, not 1", len(tops)))
		return nil, r.err
	}
	c, top := &charstrings{size: len(table)}, r.dictionary(tops[0])
	_, at = r.index(at) // strings
	c.global, _ = r.index(at)
	c.glyphs, _ = r.index(r.operand(top, glyphsKey, 0))
	fonts := tops
	c.localOf = make([]byte, len(c.glyphs))
	if _, ok := top[cidKey]; ok {
		fonts, _ = r.index(r.operand(top, fontsKey, 0))
		r.selectFonts(c.localOf, r.operand(top, selectKey, 0))
	}
	for _, entry := range fonts {
		font := r.dictionary(entry)
		c.local = append(c.local, r.subroutines(r.operand(font, privateKey, 0), r.operand(font, privateKey, 1)))
	}
	for id, font := range c.localOf {
		if int(font) >= len(fonts) {
			r.fail(r.operand(top, selectKey, 0), fmt.Errorf("glyph %d is in font %d of %d", id, font, len(fonts)))
			break
		}
	}
	return c, r.err
}

func (r *cffReader) fail(at int, cause error) {
	if r.err == nil {
		r.err = fmt.Errorf("byte %d of the CFF table: %w", at, cause)
	}
}

// offset returns where a part of the table starts.
func (r *cffReader) offset(part []byte) int { return cap(r.table) - cap(part) }

// bytes returns nil after any fault.
func (r *cffReader) bytes(at, size int) []byte {
	if at < 0 || size < 0 || size > len(r.table)-at {
		r.fail(at, errors.New("a part lies outside the table"))
	}
	if r.err != nil {
		return nil
	}
	return r.table[at : at+size]
}

func (r *cffReader) number(at, size int) (n int) {
	for _, b := range r.bytes(at, size) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *cffReader) spend(at, count int) bool {
	if r.left -= count; r.left < 0 {
		r.fail(at, errors.New("the same parts are used too many times over"))
	}
	return r.err == nil
}

// index reads a list of byte strings.
func (r *cffReader) index(at int) (entries [][]byte, end int) {
	count := r.number(at, 2)
	if count == 0 {
		return nil, at + 2
	}
	size := r.number(at+2, 1)
	if size < 1 || size > 4 {
		r.fail(at+2, fmt.Errorf("an offset cannot have %d bytes", size))
	}
	if !r.spend(at, count) {
		return nil, at
	}
	start := at + 3 + (count+1)*size
	entries, end = make([][]byte, count), start
	for i := range entries {
		next := start + r.number(at+3+(i+1)*size, size) - 1
		entries[i], end = r.bytes(end, next-end), next
	}
	return entries, end
}

// A cffDictionary has the last two operands of each key, last first. The key of the bytes 12 and n is 1200+n.
type cffDictionary map[int][]int

func (cffDictionary) Context() ps.Context { return ps.TopDict }

func (d cffDictionary) Apply(machine *ps.Machine, op ps.Operator) error {
	key := int(op.Operator)
	if op.IsEscaped {
		key += 1200
	}
	d[key] = []int{}
	for machine.ArgStack.Top > 0 && len(d[key]) < 2 {
		d[key] = append(d[key], int(int32(machine.ArgStack.Pop())))
	}
	machine.ArgStack.Clear()
	return nil
}

func (r *cffReader) dictionary(data []byte) cffDictionary {
	d := cffDictionary{}
	if r.spend(r.offset(data), len(data)) {
		if err := new(ps.Machine).Run(data, nil, nil, d); err != nil {
			r.fail(r.offset(data), err)
		}
	}
	return d
}

// operand counts from the last, and is 0 for a key that is left out.
func (r *cffReader) operand(d cffDictionary, key, fromLast int) int {
	operands, ok := d[key]
	if fromLast < len(operands) {
		return operands[fromLast]
	}
	if ok && r.err == nil {
		r.err = fmt.Errorf("key %d of a CFF dictionary lacks a value", key)
	}
	return 0
}

// subroutines returns those of a private dictionary.
func (r *cffReader) subroutines(at, size int) (local [][]byte) {
	const subroutinesKey = 19
	if size == 0 {
		return nil
	}
	if offset := r.operand(r.dictionary(r.bytes(at, size)), subroutinesKey, 0); offset != 0 {
		local, _ = r.index(at + offset)
	}
	return local
}

// selectFonts reads which font dictionary each glyph uses.
func (r *cffReader) selectFonts(fontOf []byte, at int) {
	const byGlyph, byRange = 0, 3
	switch format := r.number(at, 1); format {
	case byGlyph:
		copy(fontOf, r.bytes(at+1, len(fontOf)))
	case byRange:
		for i := range r.number(at+1, 2) {
			entry := at + 3 + 3*i
			first, font, end := r.number(entry, 2), r.number(entry+2, 1), r.number(entry+3, 2)
			if first > end {
				r.fail(entry, errors.New("the ranges of glyphs are out of order"))
			}
			for id := first; id < min(end, len(fontOf)); id++ {
				fontOf[id] = byte(font)
			}
		}
	default:
		r.fail(at, fmt.Errorf("there is no FDSelect format %d", format))
	}
}
