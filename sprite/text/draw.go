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
	if !ok || len(b.text) == 0 {
		return
	}
	m := list.PixelGrid()
	size := b.key.style.Size
	key := sheetKey{layout: b.layout(), scale: m[0]}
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
		if b.key.style.Font.Bitmap() != nil {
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
	drawn := drawing{list: to, start: to.Mark(), x: m[4], y: m[5]}
	drawn.shadowed = b.ShadowColor.A > 0 || b.Shadow != (mgl32.Vec2{})
	if drawn.shadowed {
		shape := s.fills
		if len(s.outlines) > 0 {
			shape = s.outlines
		}
		drawn.shadow = mgl32.Vec2{round(b.Shadow[0] * key.scale), round(b.Shadow[1] * key.scale)}
		b.drawGlyphs(to, shape, m.Mul(sprite.Translate(drawn.shadow)), withColor(paint, cmp.Or(b.ShadowColor, black)), nil)
	}
	if len(s.outlines) > 0 {
		b.drawGlyphs(to, s.outlines, m, withColor(paint, cmp.Or(b.OutlineColor, black)), nil)
	}
	b.drawGlyphs(to, s.fills, m, paint, b.Colors)
	b.noteDrawing(drawn, exact)
}

// drawGlyphs draws the sheet's fills or its outlines, but for those that are hidden.
func (b *Block) drawGlyphs(to stamper, images []glyphImage, toPixels sprite.Affine, paint sprite.Paint, colors []ColorRun) {
	if b.HiddenBytes <= 0 && len(colors) == 0 {
		to.AddStamps(images, toPixels, paint)
		return
	}
	shown := len(b.text) - b.HiddenBytes
	for i, start := range b.sheet.starts {
		if start >= shown {
			continue
		}
		own := paint
		for _, run := range colors {
			if run.Start <= start && start < run.End {
				own = withColor(paint, run.Color)
			}
		}
		to.AddStamps(images[i:i+1], toPixels, own)
	}
}

// withColor keeps the paint's fading.
func withColor(paint sprite.Paint, c color.NRGBA) sprite.Paint {
	c.A = uint8(uint(c.A) * uint(paint.Tint.A) / 255)
	paint.Tint = c
	return paint
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
