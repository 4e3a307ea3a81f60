package text_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func TestRetouchGivesWhatDrawingWouldOrRefuses(t *testing.T) {
	glyphs := map[rune]text.Glyph{}
	for i, r := range "HP 0123456789" {
		shape := image.NewAlpha(image.Rect(0, 0, 2+i%3, 6))
		copy(shape.Pix, bytes.Repeat([]byte{255}, len(shape.Pix)))
		glyphs[r] = text.Glyph{Image: shape, Advance: 5}
	}
	bitmap := text.NewBitmapFont(text.Bitmap{Size: 8, LineHeight: 8, Baseline: 7, Glyphs: glyphs})
	for _, c := range []struct {
		name   string
		before func(*text.Block, *sprite.List)
		value  float64
		done   bool
	}{
		{"plain", func(*text.Block, *sprite.List) {}, 78, true},
		{"effects", func(b *text.Block, _ *sprite.List) { b.Effects = text.Effects{Outline: 2, Shadow: mgl32.Vec2{1, 2}} }, 78, true},
		{"filtered", func(_ *text.Block, l *sprite.List) { l.Filter(sprite.Nearest) }, 78, true},
		{"a bitmap font, filtered", func(b *text.Block, l *sprite.List) {
			b.SetStyle(text.Style{Font: bitmap, Size: 16})
			l.Filter(sprite.Linear)
		}, 78, true},
		{"a bitmap font on a grid", func(b *text.Block, l *sprite.List) {
			b.SetStyle(text.Style{Font: bitmap})
			b.Effects = text.Effects{Shadow: mgl32.Vec2{0.4, 0.7}}
			l.Push(sprite.Affine{3, 0, 0, 3, 0.3, 1})
			l.Snap()
		}, 78, true},
		{"in a second style", func(_ *text.Block, l *sprite.List) {
			l.Filter(sprite.Linear)
			block("1", text.Style{}).Draw(l, mgl32.Vec2{}, sprite.Plain())
			l.Filter(sprite.Nearest)
		}, 78, false},
		{"another length", func(*text.Block, *sprite.List) {}, 7, false},
		{"partly hidden", func(b *text.Block, _ *sprite.List) { b.HiddenBytes = 1 }, 78, false},
		{"drawn twice", func(b *text.Block, l *sprite.List) { b.Draw(l, mgl32.Vec2{}, sprite.Plain()) }, 78, false},
		{"clipped", func(_ *text.Block, l *sprite.List) { l.Clip(sprite.Box(0, 0, 50, 15)) }, 78, false},
		{"turned", func(_ *text.Block, l *sprite.List) { l.Push(sprite.Place(mgl32.Vec2{}, 1, mgl32.Vec2{1, 1})) }, 78, false},
	} {
		b := block("", text.Style{})
		var recording sprite.Recording
		var list sprite.List
		frame := func() uint64 {
			list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
			if !list.Replay(&recording, 2, 3) {
				list.Record(&recording, 2, 3, func(l *sprite.List) {
					c.before(b, l)
					b.Draw(l, mgl32.Vec2{5, 5}, sprite.Plain())
				})
			}
			var h state.Hash
			list.Hash(&h)
			return h.Sum()
		}
		b.SetNumbers("HP %d", 12)
		frame()
		b.SetNumbers("HP %d", c.value)
		done := b.Retouch()
		retouched := frame()
		recording.Forget()
		if same := retouched == frame(); done != c.done || done && !same {
			t.Errorf("%s: done is %v, and the same as a fresh drawing %v", c.name, done, same)
		}
	}
}
