// Package proof reads a drawing back as shapes and letters, without making its pixels.
// It is for tools that judge what is drawn, such as package audit.
package proof

import (
	"cmp"
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/text"
)

// Sheet reads back what is drawn on the list that [Sheet.Start] returns. It holds one drawing
// at a time, and keeps its memory for the next. The zero Sheet is ready to use.
type Sheet struct {
	list    sprite.List
	texts   []Text
	letters []Letter
	shapes  []batch.Shape
}

// Text is one drawing of a block. Its areas are in the block's units.
type Text struct {
	Block *text.Block
	// Letters are all of the block's letters, even those that are not typed out yet.
	Letters []Letter
	// Transform takes the block's units to pixels.
	Transform sprite.Affine
	// Clip is what the clips leave, but for masks and for edges that are slanted to the text.
	Clip sprite.Rect
	// Above is how many shapes were drawn before the text, and so lie under it.
	Above int
}

// Letter is a character, or a picture among characters, which has no Rune.
type Letter struct {
	Rune   rune
	Area   sprite.Rect // around its ink
	Supply Supply
	// Fill is its colour, and zero for a picture or an emoji. Outline is zero if it has none.
	Fill, Outline color.RGBA
}

// Supply says which font a letter comes from.
type Supply uint8

// The supplies: a font of its style or span; Go Regular; an installed font; and none at all.
const (
	FromStyle Supply = iota
	FromStock
	FromSystem
	FromNowhere
)

// readable is a list, as only this module sees it.
type readable interface {
	CountShapes() int
	AppendShapes([]batch.Shape) []batch.Shape
	Tinted(sprite.Paint) color.RGBA
	ClipIn(sprite.Affine) sprite.Rect
}

// Start empties the sheet, and returns the list to draw on, whose units are pixels. Texts
// in a sprite.Recording are not read, and orders count for nothing.
func (s *Sheet) Start(size image.Point) *sprite.List {
	s.list.Reset(sprite.Screen{Pixels: size})
	batch.SetReader(&s.list, (*reader)(s))
	s.texts = s.texts[:0]
	s.letters = s.letters[:0]
	s.shapes = s.shapes[:0]
	return &s.list
}

// Texts returns the texts that have been drawn. They are valid until the next [Sheet.Start].
func (s *Sheet) Texts() []Text { return s.texts }

// Shapes returns how many quads and triangles have been drawn. Texts add none.
func (s *Sheet) Shapes() int {
	if list, started := batch.Unseal(&s.list).(readable); started {
		return list.CountShapes()
	}
	return 0
}

// reader is a sheet with the method that package text calls.
type reader Sheet

func (r *reader) Read(b *text.Block, pos mgl32.Vec2, paint sprite.Paint, letters []batch.Letter, paintAt func(*text.Block, int, sprite.Paint) sprite.Paint) {
	list := batch.Unseal(&r.list).(readable)
	var outline color.RGBA
	if b.Outline > 0 {
		rim := paint
		rim.Tint = cmp.Or(b.OutlineColor, color.NRGBA{A: 255})
		rim.Tint.A = product(rim.Tint.A, paint.Tint.A)
		outline = list.Tinted(rim)
	}
	first := len(r.letters)
	for i := range letters {
		l := &letters[i]
		ink := list.Tinted(paintAt(b, l.Offset, paint))
		letter := Letter{Rune: l.Rune, Area: sprite.Rect{Min: l.Min, Max: l.Max}, Supply: Supply(l.Supply), Fill: times(ink, color.RGBA(l.Light)), Outline: outline}
		if outline.A == 0 && l.Dark.G < l.Light.G/3 { // a bitmap font with its outline painted in
			letter.Outline = times(ink, color.RGBA(l.Dark))
		}
		r.letters = append(r.letters, letter)
	}
	m := r.list.PixelGrid().Mul(sprite.Translate(pos))
	r.texts = append(r.texts, Text{Block: b, Letters: r.letters[first:], Transform: m, Clip: list.ClipIn(m), Above: list.CountShapes()})
}

func product(a, b uint8) uint8 { return uint8((uint(a)*uint(b) + 127) / 255) }

func times(a, b color.RGBA) color.RGBA {
	return color.RGBA{R: product(a.R, b.R), G: product(a.G, b.G), B: product(a.B, b.B), A: product(a.A, b.A)}
}
