package batch

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// What is in this file lets package proof read a list back.

// SetReader has a list's texts told to reader, and not drawn. Package text says what methods it needs.
func SetReader(list Sealed, reader any) { list.seal().reader = reader }

// ReaderOf returns what [SetReader] set, or nil.
func ReaderOf(list Sealed) any { return list.seal().reader }

// Supply says which font a letter comes from. proof.Supply describes the values.
type Supply uint8

// The supplies.
const (
	FromStyle Supply = iota
	FromStock
	FromSystem
	FromNowhere
)

// Letter is a grapheme or a picture of a text, in the units of its block.
type Letter struct {
	Rune     rune
	Offset   int // in the text
	Min, Max mgl32.Vec2
	Supply   Supply
	// Light and Dark are the extremes among the opaque pixels of its glyph, which are both
	// white for an outline. They are zero for a picture and for an emoji.
	Light, Dark color.NRGBA
}

// Shape is a quad, or a triangle whose fourth corner is not used.
type Shape struct {
	Page     *Page
	Corners  [4]Vertex
	Triangle bool
}
