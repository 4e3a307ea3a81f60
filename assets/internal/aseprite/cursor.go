package aseprite

import (
	"encoding/binary"
	"fmt"
	"image"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// A cursor reads one part of a file. Reading never fails: the first fault in any
// part is kept, and what is not there is zero.
type cursor struct {
	data      []byte // from the start of the file to the end of the part
	start, at int
	what      string
	fault     *error
}

func newCursor(data []byte) *cursor { return &cursor{data: data, what: "the file", fault: new(error)} }

func (c *cursor) ok() bool   { return *c.fault == nil }
func (c *cursor) err() error { return *c.fault }
func (c *cursor) left() int  { return len(c.data) - c.at }

// failf notes a fault at the start of the part.
func (c *cursor) failf(format string, args ...any) {
	if c.ok() {
		*c.fault = fmt.Errorf("byte %d: %s", c.start, fmt.Sprintf(format, args...))
	}
}

// part returns a cursor for the next bytes, and passes them.
func (c *cursor) part(size int64, what string) *cursor {
	part := &cursor{start: c.at, at: c.at, what: what, fault: c.fault}
	if size > int64(c.left()) {
		part.failf("%s needs %d bytes, and %s ends after %d", what, size, c.what, c.left())
		size = 0
	}
	c.at += int(size)
	part.data = c.data[:c.at]
	return part
}

// sized is part for one that starts with its own size.
func (c *cursor) sized(least int64, what string) *cursor {
	size := least
	if c.left() >= 4 {
		size = int64(binary.LittleEndian.Uint32(c.data[c.at:]))
	}
	part := c.part(size, what)
	if size < least {
		part.failf("%s of %d bytes is shorter than its header", what, size)
	}
	part.skip(4)
	return part
}

// take returns the next bytes, or nil if there are fewer.
func (c *cursor) take(count int) []byte {
	if count > c.left() {
		c.failf("%s is cut short", c.what)
		c.at = len(c.data)
		return nil
	}
	c.at += count
	return c.data[c.at-count : c.at]
}

func (c *cursor) skip(count int) { c.take(count) }

func (c *cursor) unsigned(size int) (value uint32) {
	for i, b := range c.take(size) {
		value |= uint32(b) << (8 * i)
	}
	return value
}

func (c *cursor) byte() int     { return int(c.unsigned(1)) }
func (c *cursor) word() int     { return int(c.unsigned(2)) }
func (c *cursor) short() int    { return int(int16(c.unsigned(2))) }
func (c *cursor) dword() uint32 { return c.unsigned(4) }

// long leaves room to add a few numbers, even in 32 bits.
func (c *cursor) long() int { return int(min(max(int32(c.dword()), -1<<28), 1<<28)) }

func (c *cursor) size() image.Point { return image.Pt(c.word(), c.word()) }

func (c *cursor) box() image.Rectangle {
	corner, size := image.Pt(c.long(), c.long()), image.Pt(c.long(), c.long())
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (c *cursor) text() string { return source.GuessText(c.take(c.word())) }
