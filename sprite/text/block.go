package text

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Effects are drawn under a block's glyphs, and take no room in its layout. A
// zero colour is black.
type Effects struct {
	// Outline is the outline's width, in logical units.
	Outline      float32
	OutlineColor color.NRGBA
	// Shadow is how far the shadow lies from the text.
	Shadow      mgl32.Vec2
	ShadowColor color.NRGBA
}

// ColorRun gives the bytes from Start up to End a colour of their own.
type ColorRun struct {
	Start, End int
	Color      color.NRGBA
}

// Block is one piece of text. It is laid out when it is first measured or drawn
// after a change. Its text is always plain: nothing in it is markup.
type Block struct {
	Effects
	// Colors colour parts of the text. Where they overlap the last one counts.
	Colors []ColorRun
	// HiddenBytes is how many bytes at the end are laid out but not drawn.
	HiddenBytes int

	setter   *Setter
	key      layoutKey
	text     []byte
	template []byte  // text, with 0 for each digit if key.numbers
	laid     *layout // nil after a change
	stamped  stamped
}

// stamped is a block's glyphs at one scale.
type stamped struct {
	made   stampedFor
	stale  bool // the digits have changed
	glyphs []placed
}

type stampedFor struct {
	layout                      *layout
	scale, pixelsPerEm, outline float32
	zoom                        float32 // pixels to a unit, which scale may only be near; 0 for an outline font
}

type placed struct {
	fill, outline stamp
	start         int  // of its cell, in bytes
	glyph         int  // in the layout
	digit         byte // that it shows; 0 unless it is one of the numbers' digits
}

// NewBlock returns a block with that text.
func (s *Setter) NewBlock(text string, style Style) *Block {
	b := &Block{setter: s, key: layoutKey{style: style.normal()}}
	b.Set(text)
	return b
}

// Set replaces the text.
func (b *Block) Set(text string) {
	if b.key.numbers || string(b.text) != text {
		b.text, b.key.numbers, b.laid = append(b.text[:0], text...), false, nil
	}
}

// SetNumbers replaces the text with what [AppendNumbers] makes. All digits get
// the same width, so a number that changes neither jitters nor allocates.
func (b *Block) SetNumbers(format string, values ...float64) {
	b.text = AppendNumbers(b.text[:0], format, values...)
	same := b.key.numbers && len(b.template) == len(b.text)
	if !same {
		b.template = slices.Grow(b.template[:0], cap(b.text))[:len(b.text)]
	}
	for i, c := range b.text {
		if '0' <= c && c <= '9' {
			c = '0'
		}
		same, b.template[i] = same && b.template[i] == c, c
	}
	if !same {
		b.key.numbers, b.laid = true, nil
	}
	b.stamped.stale = true
}

// Text returns the text.
func (b *Block) Text() string { return string(b.text) }

// SetStyle replaces the style.
func (b *Block) SetStyle(style Style) {
	if style = style.normal(); style != b.key.style {
		b.key.style, b.laid = style, nil
	}
}

// Style returns the style, with its defaults filled in.
func (b *Block) Style() Style { return b.key.style }

// Size returns the width of the longest line and the height of all. Empty text
// is one line high.
func (b *Block) Size() mgl32.Vec2 { return b.layout().size }

func (b *Block) layout() *layout {
	switch {
	case b.laid != nil && b.key.style.Font.consistsOf(b.laid.typefaces):
	case b.key.numbers:
		b.laid = b.setter.layout(b.key, b.template)
	default:
		b.laid = b.setter.layout(b.key, b.text)
	}
	return b.laid
}

// Draw draws the block with its top left corner at pos. Unless it is turned or
// stretched, it is moved to the nearest pixel and drawn pixel for pixel.
func (b *Block) Draw(list *sprite.List, pos mgl32.Vec2, paint sprite.Paint) {
	m, size := list.Transform(), b.key.style.Size
	scale := m[0]
	upright := m[0] > 0 && m[0] == m[3] && m[1] == 0 && m[2] == 0 && scale*size <= largestEm
	if !upright {
		x, y := m.Scale()
		scale = max(x, y)
	}
	var zoom float32
	if b.key.style.Font.Bitmap() != nil {
		zoom = scale
	}
	pixelsPerEm := rung(scale * size)
	if !(pixelsPerEm > 0) || len(b.text) == 0 {
		return
	}
	if upright {
		at := m.Apply(pos)
		pos = pos.Add(mgl32.Vec2{round(at[0]) - at[0], round(at[1]) - at[1]}.Mul(1 / scale))
	} else {
		scale = pixelsPerEm / size
	}
	want := stampedFor{layout: b.layout(), scale: scale, pixelsPerEm: pixelsPerEm, zoom: zoom}
	if b.Outline > 0 {
		want.outline = min(round(4*b.Outline*scale)/4, widestOutline)
	}
	if want != b.stamped.made || b.stamped.stale {
		b.setter.fail(b.restamp(want))
	}

	list.Push(sprite.Affine{1 / scale, 0, 0, 1 / scale, pos[0], pos[1]})
	black := color.NRGBA{A: 255}
	if b.ShadowColor.A > 0 || b.Shadow != (mgl32.Vec2{}) {
		list.Push(sprite.Translate(mgl32.Vec2{round(b.Shadow[0] * scale), round(b.Shadow[1] * scale)}))
		b.drawGlyphs(list, withColor(paint, cmp.Or(b.ShadowColor, black)), want.outline > 0, nil)
		list.Pop()
	}
	if want.outline > 0 {
		b.drawGlyphs(list, withColor(paint, cmp.Or(b.OutlineColor, black)), true, nil)
	}
	b.drawGlyphs(list, paint, false, b.Colors)
	list.Pop()
}

func (b *Block) drawGlyphs(list *sprite.List, paint sprite.Paint, outline bool, colors []ColorRun) {
	shown := len(b.text) - b.HiddenBytes
	for i := range b.stamped.glyphs {
		g := &b.stamped.glyphs[i]
		if g.start >= shown {
			continue
		}
		s, own := &g.fill, paint
		if outline {
			s = &g.outline
		}
		for _, span := range colors {
			if span.Start <= g.start && g.start < span.End {
				own = withColor(paint, span.Color)
			}
		}
		list.Stretch(s.texture, s.area, own)
	}
}

// withColor keeps the paint's fading.
func withColor(paint sprite.Paint, c color.NRGBA) sprite.Paint {
	c.A = uint8(uint(c.A) * uint(paint.Tint.A) / 255)
	paint.Tint = c
	return paint
}

func (b *Block) restamp(want stampedFor) (err error) {
	defer catch(&err)
	if want == b.stamped.made {
		b.restampDigits()
		return nil
	}
	b.stamped = stamped{made: want, glyphs: b.stamped.glyphs[:0]}
	for i, g := range want.layout.glyphs {
		if !g.digit {
			c, origin := want.layout.originOf(i)
			if p := b.place(c, g.id, origin); p.fill.texture != nil {
				b.stamped.glyphs = append(b.stamped.glyphs, p)
			}
			continue
		}
		for digit := byte('0'); digit <= '9'; digit++ {
			b.placeDigit(i, digit) // so that no later value has to rasterise
		}
		b.stamped.glyphs = append(b.stamped.glyphs, b.placeDigit(i, b.text[want.layout.cells[g.cell].start]))
	}
	return nil
}

func (b *Block) restampDigits() {
	b.stamped.stale = false
	for i := range b.stamped.glyphs {
		if g := &b.stamped.glyphs[i]; g.digit != 0 && g.digit != b.text[g.start] {
			*g = b.placeDigit(g.glyph, b.text[g.start])
		}
	}
}

func (l *layout) originOf(glyph int) (*cell, mgl32.Vec2) {
	g := &l.glyphs[glyph]
	c := &l.cells[g.cell]
	return c, g.offset.Add(mgl32.Vec2{c.left, l.lines[c.line].baseline})
}

func (b *Block) placeDigit(glyph int, digit byte) placed {
	c, origin := b.stamped.made.layout.originOf(glyph)
	id, advance, _ := c.face.lookup(rune(digit))
	origin[0] += (c.width - advance*b.key.style.Size) / 2
	p := b.place(c, id, origin)
	p.glyph, p.digit = glyph, digit
	return p
}

func (b *Block) place(c *cell, id glyphID, origin mgl32.Vec2) placed {
	at := &b.stamped.made
	if bitmap := c.face.bitmap(); bitmap != nil {
		return b.placeBitmap(c, id, origin, float32(bitmap.Size))
	}
	origin = origin.Mul(at.scale)
	x := round(origin[0])
	if at.pixelsPerEm < phasesBelow {
		x = round(origin[0]*phases) / phases
	}
	corner := mgl32.Vec2{float32(math.Floor(float64(x))), round(origin[1])}
	stampAt := func(outline float32) stamp {
		s := b.setter.stamp(stampKey{c.face, id, at.pixelsPerEm, x - corner[0], outline, sprite.Linear})
		return stamp{s.texture, sprite.Rect{Min: s.area.Min.Add(corner), Max: s.area.Max.Add(corner)}}
	}
	p := placed{fill: stampAt(0), start: c.start}
	if at.outline > 0 {
		p.outline = stampAt(at.outline)
	}
	return p
}

// placeBitmap scales the glyph's own pixels, in place of rasterising it anew.
func (b *Block) placeBitmap(c *cell, id glyphID, origin mgl32.Vec2, ownSize float32) placed {
	const slack = 1e-3
	at, unit := &b.stamped.made, b.key.style.Size/ownSize
	key := stampKey{face: c.face, id: id}
	if times := unit * cmp.Or(at.zoom, at.scale); times > 0.5 && mgl32.Abs(times-round(times)) < slack {
		key.filter = sprite.Nearest
		origin = mgl32.Vec2{round(origin[0] / unit), round(origin[1] / unit)}.Mul(unit)
	}
	stampAt := func(outline float32) stamp {
		key.outline = min(round(4*outline/at.scale/unit)/4, widestOutline)
		s := b.setter.stamp(key)
		corner := func(p mgl32.Vec2) mgl32.Vec2 { return p.Mul(unit).Add(origin).Mul(at.scale) }
		return stamp{s.texture, sprite.Rect{Min: corner(s.area.Min), Max: corner(s.area.Max)}}
	}
	p := placed{fill: stampAt(0), start: c.start}
	if at.outline > 0 {
		p.outline = stampAt(at.outline)
	}
	return p
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
