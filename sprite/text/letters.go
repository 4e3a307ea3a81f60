package text

import (
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A reader is told of a block in place of its being drawn. Package proof has one.
type reader interface {
	Read(b *Block, pos mgl32.Vec2, paint sprite.Paint, letters []batch.Letter, paintAt func(*Block, int, sprite.Paint) sprite.Paint)
}

// letters returns those that leave a mark, or should. It rasterises nothing.
func (b *Block) letters() []batch.Letter {
	l := b.layout()
	if l.letters == nil {
		l.letters = []batch.Letter{}
		b.setter.fail(l.findLetters(b.text))
	}
	return l.letters
}

func (l *layout) findLetters(text []byte) (err error) {
	defer catch(&err)
	inks := make([]sprite.Rect, len(l.cells))
	ids := make([]glyphID, len(l.cells))
	for _, g := range l.glyphs {
		c := &l.cells[g.cell]
		ink := inkOf(c.face, g.id)
		at := g.offset.Add(mgl32.Vec2{c.left, l.lines[c.line].baseline})
		inks[g.cell] = joined(inks[g.cell], sprite.Rect{Min: at.Add(ink.Min.Mul(c.look.size)), Max: at.Add(ink.Max.Mul(c.look.size))})
		ids[g.cell] = g.id
	}
	for i := range l.cells {
		c := &l.cells[i]
		ln := &l.lines[c.line]
		area := inks[i]
		letter := batch.Letter{Offset: c.start}
		if c.look.picture != nil {
			at := mgl32.Vec2{c.left, ln.baseline}
			area = sprite.Rect{Min: at.Add(c.look.box.Min), Max: at.Add(c.look.box.Max)}
		} else if grapheme := []rune(string(text[c.start:c.stop])); len(grapheme) > 0 && !c.blank {
			letter.Rune = grapheme[0]
			letter.Supply = c.supply(grapheme)
			letter.Light, letter.Dark = shadesOf(c.face, ids[i], grapheme[0])
		}
		if area.Empty() && letter.Supply == batch.FromNowhere {
			area = sprite.Box(c.left, ln.top, max(c.width, 1), ln.bottom-ln.top)
		}
		if !area.Empty() {
			letter.Min = area.Min
			letter.Max = area.Max
			l.letters = append(l.letters, letter)
		}
	}
	return nil
}

func joined(a, b sprite.Rect) sprite.Rect {
	switch {
	case a.Empty():
		return b
	case b.Empty():
		return a
	}
	return sprite.Rect{
		Min: mgl32.Vec2{min(a.Min[0], b.Min[0]), min(a.Min[1], b.Min[1])},
		Max: mgl32.Vec2{max(a.Max[0], b.Max[0]), max(a.Max[1], b.Max[1])},
	}
}

func (c *cell) supply(grapheme []rune) batch.Supply {
	switch place := slices.Index(c.look.chain, c.face); {
	case !covers(c.face, grapheme):
		return batch.FromNowhere
	case place < 0:
		return batch.FromSystem
	case place == len(c.look.chain)-1:
		return batch.FromStock
	}
	return batch.FromStyle
}

// inkOf returns the box around a glyph, in ems from its origin.
func inkOf(f face, id glyphID) (ink sprite.Rect) {
	switch f := f.(type) {
	case *bitmapFace:
		g := f.Glyphs[rune(id)]
		solid, _, _ := solidPart(g.Image)
		solid = solid.Add(g.Offset).Sub(image.Pt(0, f.Baseline))
		return sprite.Box(f.ems(solid.Min.X), f.ems(solid.Min.Y), f.ems(solid.Dx()), f.ems(solid.Dy()))
	case outlineFace:
		if _, err := f.outline(id); err != nil { // drawing reports it
			return ink
		}
		if e, ok := f.GlyphExtents(font.GID(id)); ok {
			return sprite.Box(e.XBearing/f.em(), -e.YBearing/f.em(), e.Width/f.em(), -e.Height/f.em())
		}
	}
	return ink
}

// shadesOf returns the Light and Dark of a batch.Letter.
func shadesOf(f face, id glyphID, r rune) (light, dark color.NRGBA) {
	if bitmap := f.bitmap(); bitmap != nil {
		_, light, dark = solidPart(bitmap.Glyphs[rune(id)].Image)
		return light, dark
	}
	if inColor(f, r) {
		return light, dark
	}
	return sprite.Plain().Tint, sprite.Plain().Tint
}

// solidPart returns where a picture, which may be nil, is mostly opaque, counted from its
// corner, and the lightest and darkest colours there.
func solidPart(picture image.Image) (area image.Rectangle, light, dark color.NRGBA) {
	if picture == nil {
		return area, light, dark
	}
	bounds := picture.Bounds()
	brightness := func(c color.NRGBA) int { return 2*int(c.R) + 7*int(c.G) + int(c.B) }
	for y := range min(bounds.Dy(), largestGlyph) {
		for x := range min(bounds.Dx(), largestGlyph) {
			c := color.NRGBAModel.Convert(picture.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA)
			if c.A < 128 {
				continue
			}
			c.A = 255
			if area.Empty() || brightness(c) > brightness(light) {
				light = c
			}
			if area.Empty() || brightness(c) < brightness(dark) {
				dark = c
			}
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area, light, dark
}
