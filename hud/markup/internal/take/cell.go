package take

import (
	"errors"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/state"
)

// The limits of what is recorded. More is cut off, and is refused in a recording.
const (
	mostItems     = 100_000 // of a list
	mostTextBytes = 100_000
	mostDepth     = 64   // of fields and items
	mostNames     = 4096 // of a record's fields
	// mostParts is of one value, whose lists may lead back to themselves.
	mostParts = 1 << 20
	// mostGrowth is how many items one change adds, so that a recording takes memory by its length.
	mostGrowth = 64
)

// The limits of what is played.
const (
	mostCells   = 1 << 22 // values and parts of values, at once
	mostTicks   = 24 * 60 * 60 * state.Second
	mostPads    = 64   // of a player
	mostActions = 4096 // that are bound
)

// A kind is the type of a value, as the notes name it.
type kind string

const (
	numberKind  kind = "number"
	singleKind  kind = "single" // a float32
	wholeKind   kind = "whole"
	boolKind    kind = "bool"
	textKind    kind = "text"
	colorKind   kind = "color"
	pointKind   kind = "point"
	pictureKind kind = "picture"
	recordKind  kind = "record"
	listKind    kind = "list"
	eventKind   kind = "event"
	actionKind  kind = "action"
)

func (k kind) hasItems() bool { return k == listKind || k == eventKind }

func (k kind) isKnown() bool {
	return slices.Contains([]kind{
		numberKind, singleKind, wholeKind, boolKind, textKind, colorKind, pointKind, pictureKind, recordKind, listKind, eventKind, actionKind,
	}, k)
}

func kindOf(v expr.Value) kind {
	switch {
	case v.Kind == expr.NumberKind && v.Whole:
		return wholeKind
	case v.Kind == expr.NumberKind && v.Single:
		return singleKind
	case v.Kind == expr.ListKind && v.List.Fired != nil:
		return eventKind
	}
	return kind(v.Kind)
}

// A cell holds a value of any kind. The zero cell is the zero of each.
type cell struct {
	scalar
	parts []cell // the fields of a record, or the items of a list
}

// A scalar is what a cell holds beside its parts.
type scalar struct {
	number uint64 // the bits of a float64, so that NaN is equal to itself
	// bits are a huge integer, a bool, a colour, a point, a picture's number, how often
	// an event has fired, or a record's presence.
	bits uint64
	text string
}

// The presence of a record is one of these or, if it is compared, a higher number for each address.
const (
	present = 0
	absent  = 1
)

func (c *cell) equal(other *cell) bool {
	if c.scalar != other.scalar || len(c.parts) != len(other.parts) {
		return false
	}
	for i := range c.parts {
		if !c.parts[i].equal(&other.parts[i]) {
			return false
		}
	}
	return true
}

func (c *cell) clone() cell {
	copied := cell{scalar: c.scalar, parts: slices.Clone(c.parts)}
	for i := range c.parts {
		copied.parts[i] = c.parts[i].clone()
	}
	return copied
}

// count includes the cells that it keeps for later.
func (c *cell) count() int {
	count := 1
	all := c.parts[:cap(c.parts)]
	for i := range all {
		count += all[i].count()
	}
	return count
}

// reset makes it zero, and keeps its memory.
func (c *cell) reset() {
	c.scalar = scalar{}
	c.parts = c.parts[:0]
}

// resize adds parts that are zero, or drops the last. Those that come back bring their memory.
func (c *cell) resize(length int) {
	before := len(c.parts)
	c.parts = slices.Grow(c.parts, max(length-before, 0))[:length]
	for i := before; i < length; i++ {
		c.parts[i].reset()
	}
}

// insert adds count items that are zero at an index.
func (c *cell) insert(index, count int) {
	before := len(c.parts)
	c.resize(before + count)
	rotate(c.parts[index:], before-index)
}

func (c *cell) remove(index, count int) {
	const long = 1024
	if index == 0 && len(c.parts) > long { // a log, which would otherwise be moved for each line
		clear(c.parts[:count])
		c.parts = c.parts[count:]
		return
	}
	rotate(c.parts[index:], count)
	c.resize(len(c.parts) - count)
}

// rotate moves the first count cells to the end.
func rotate(cells []cell, count int) {
	if count > 0 && count < len(cells) {
		slices.Reverse(cells[:count])
		slices.Reverse(cells[count:])
		slices.Reverse(cells)
	}
}

func ofNumber(n float64) scalar { return scalar{number: math.Float64bits(n)} }
func ofText(text string) scalar { return scalar{text: text} }

func ofBool(holds bool) scalar {
	if holds {
		return scalar{bits: 1}
	}
	return scalar{}
}

func ofColor(c color.NRGBA) scalar {
	return scalar{bits: uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A)}
}

func ofPoint(p mgl32.Vec2) scalar {
	return scalar{bits: uint64(math.Float32bits(p[0]))<<32 | uint64(math.Float32bits(p[1]))}
}

func (s scalar) asNumber() float64 { return math.Float64frombits(s.number) }
func (s scalar) asBool() bool      { return s.bits != 0 }
func (s scalar) asText() string    { return s.text }

func (s scalar) asColor() color.NRGBA {
	return color.NRGBA{R: uint8(s.bits >> 24), G: uint8(s.bits >> 16), B: uint8(s.bits >> 8), A: uint8(s.bits)}
}

func (s scalar) asPoint() mgl32.Vec2 {
	return mgl32.Vec2{math.Float32frombits(uint32(s.bits >> 32)), math.Float32frombits(uint32(s.bits))}
}

func (s scalar) asInteger() int64 {
	if s.bits != 0 {
		return int64(s.bits)
	}
	return int64(s.asNumber())
}

// append writes s as a value of that kind, with no space outside quotes.
func (s scalar) append(line []byte, k kind) []byte {
	switch {
	case k == wholeKind && s.bits != 0 && s.asNumber() > 0:
		return strconv.AppendUint(line, s.bits, 10)
	case k == wholeKind:
		return strconv.AppendInt(line, s.asInteger(), 10)
	case k == numberKind:
		return strconv.AppendFloat(line, s.asNumber(), 'g', -1, 64)
	case k == singleKind:
		return strconv.AppendFloat(line, s.asNumber(), 'g', -1, 32)
	case k == textKind:
		return strconv.AppendQuote(line, s.text)
	case k == colorKind:
		return strconv.AppendUint(line, s.bits, 16)
	case k == pointKind:
		p := s.asPoint()
		line = append(strconv.AppendFloat(line, float64(p[0]), 'g', -1, 32), ',')
		return strconv.AppendFloat(line, float64(p[1]), 'g', -1, 32)
	}
	return strconv.AppendUint(line, s.bits, 10)
}

// parseScalar reads what [scalar.append] wrote.
func parseScalar(text string, k kind) (s scalar, err error) {
	switch k {
	case wholeKind:
		return parseWhole(text)
	case numberKind:
		n, err := strconv.ParseFloat(text, 64)
		return ofNumber(n), err
	case singleKind:
		n, err := strconv.ParseFloat(text, 32)
		return ofNumber(n), err
	case textKind:
		s.text, err = strconv.Unquote(text)
	case colorKind:
		s.bits, err = strconv.ParseUint(text, 16, 32)
	case pointKind:
		first, second, _ := strings.Cut(text, ",")
		x, errX := strconv.ParseFloat(first, 32)
		y, errY := strconv.ParseFloat(second, 32)
		return ofPoint(mgl32.Vec2{float32(x), float32(y)}), errors.Join(errX, errY)
	default:
		s.bits, err = strconv.ParseUint(text, 10, 31)
	}
	return s, err
}

func parseWhole(text string) (scalar, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return scalar{number: math.Float64bits(float64(n)), bits: uint64(n)}, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	return scalar{number: math.Float64bits(float64(n)), bits: n}, err
}
