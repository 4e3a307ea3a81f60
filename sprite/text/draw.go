package text

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A stamper is a draw list that takes many glyphs in one call.
type stamper interface {
	AddStamps(images []glyphImage, toPixels sprite.Affine, paint sprite.Paint)
	Mark() mark
	Restamp(at mark, image *glyphImage, x, y float32) bool
}

type mark = batch.Mark[sprite.Recording]

// Draw draws the block with its top left corner at pos. Unless it is turned or
// stretched, it is moved to the nearest pixel and drawn pixel for pixel.
func (b *Block) Draw(list *sprite.List, pos mgl32.Vec2, paint sprite.Paint) {
	to, ok := batch.Unseal(list).(stamper)
	if !ok || len(b.text) == 0 && len(b.styling.shapes) == 0 {
		return
	}
	if r, reads := batch.ReaderOf(list).(reader); reads {
		r.Read(b, pos, paint, b.letters(), (*Block).paintAt)
		return
	}
	m := list.PixelGrid()
	key := sheetKey{layout: b.layout(), scale: m[0]}
	size := b.largestEm(key.layout)
	if b.Outline > 0 {
		key.outline = b.Outline
	}
	exact := m[0] > 0 && m[0] == m[3] && m[1] == 0 && m[2] == 0 && m[0]*size <= largestEm
	if exact {
		m = sprite.Affine{1, 0, 0, 1, round(m[0]*pos[0] + m[4]), round(m[0]*pos[1] + m[5])}
	} else {
		zoom := max(m.Scale())
		key.scale = rung(zoom*size) / size
		if !(key.scale > 0) {
			return
		}
		if b.key.style.Font.Bitmap() != nil || key.layout.pixel > 0 {
			key.zoom = zoom
		}
		m = m.Mul(sprite.Affine{1 / key.scale, 0, 0, 1 / key.scale, pos[0], pos[1]})
	}
	if b.sheet == nil || b.sheet.key != key {
		b.sheet = b.findSheet(key)
	}
	s := b.sheet
	s.showDigits(b.text)

	black := color.NRGBA{A: 255}
	drawn := drawing{list: to, x: m[4], y: m[5]}
	drawn.shadowed = b.ShadowColor.A > 0 || b.Shadow != (mgl32.Vec2{})
	// The shadows of pictures come before the glyphs, and the pictures after them,
	// so that Retouch finds runs of equal length.
	if drawn.shadowed {
		drawn.shadow = mgl32.Vec2{round(b.Shadow[0] * key.scale), round(b.Shadow[1] * key.scale)}
		moved := m.Mul(sprite.Translate(drawn.shadow))
		shade := withColor(paint, cmp.Or(b.ShadowColor, black))
		b.drawPictures(to, moved, shade, false)
		drawn.start = to.Mark()
		shape := s.fills
		if len(s.outlines) > 0 {
			shape = s.outlines
		}
		b.drawGlyphs(to, shape, moved, shade, false)
	} else {
		drawn.start = to.Mark()
	}
	if len(s.outlines) > 0 {
		b.drawGlyphs(to, s.outlines, m, withColor(paint, cmp.Or(b.OutlineColor, black)), false)
	}
	b.drawGlyphs(to, s.fills, m, paint, len(b.Colors) > 0 || len(b.styling.colors) > 0 || s.hasColor)
	b.noteDrawing(drawn, exact)
	b.drawPictures(to, m, paint, true)
}

func (b *Block) largestEm(l *layout) float32 { return max(b.key.style.Size, l.largestEm) }

// shows reports whether what begins at that offset is drawn.
func (b *Block) shows(offset int) bool {
	return b.HiddenBytes <= 0 || offset < len(b.text)-b.HiddenBytes
}

// drawGlyphs draws the sheet's fills or its outlines, but for those that are hidden.
func (b *Block) drawGlyphs(to stamper, images []glyphImage, toPixels sprite.Affine, paint sprite.Paint, ownColors bool) {
	if b.HiddenBytes <= 0 && !ownColors {
		to.AddStamps(images, toPixels, paint)
		return
	}
	for i, start := range b.sheet.starts {
		switch {
		case !b.shows(start):
		case ownColors:
			to.AddStamps(images[i:i+1], toPixels, b.glyphPaint(i, paint))
		default:
			to.AddStamps(images[i:i+1], toPixels, paint)
		}
	}
}

// glyphPaint returns the paint for one of the sheet's fills.
func (b *Block) glyphPaint(i int, paint sprite.Paint) sprite.Paint {
	paint = b.paintAt(b.sheet.starts[i], paint)
	if b.sheet.inColor[i] {
		paint = withColor(paint, sprite.Plain().Tint)
	}
	return paint
}

// paintAt returns the paint for the byte at offset.
func (b *Block) paintAt(offset int, paint sprite.Paint) sprite.Paint {
	c, own := b.styling.colorAt(offset)
	for _, run := range b.Colors {
		if run.Start <= offset && offset < run.End {
			c = run.Color
			own = true
		}
	}
	if own {
		return withColor(paint, c)
	}
	return paint
}

// drawPictures draws those of the spans, of which the sheet has one each, in order.
func (b *Block) drawPictures(to stamper, toPixels sprite.Affine, paint sprite.Paint, ownColors bool) {
	pictures := b.sheet.pictures
	start := 0
	for i := 0; len(pictures) > 0 && b.shows(start); i++ {
		span := &b.styling.spans[i]
		start += span.Len
		if span.Picture == nil {
			continue
		}
		own := paint
		if ownColors {
			own = withColor(paint, cmp.Or(span.Color, sprite.Plain().Tint))
		}
		to.AddStamps(pictures[:1], toPixels, own)
		pictures = pictures[1:]
	}
}

// withColor keeps the paint's fading.
func withColor(paint sprite.Paint, c color.NRGBA) sprite.Paint {
	c.A = uint8(uint(c.A) * uint(paint.Tint.A) / 255)
	paint.Tint = c
	return paint
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
