package text_test

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

func TestRetouchGivesWhatDrawingWouldOrRefuses(t *testing.T) {
	for _, c := range []struct {
		name   string
		before func(*text.Block, *sprite.List)
		value  float64
		done   bool
	}{
		{"plain", func(*text.Block, *sprite.List) {}, 78, true},
		{"effects", func(b *text.Block, _ *sprite.List) { b.Effects = text.Effects{Outline: 2, Shadow: mgl32.Vec2{1, 2}} }, 78, true},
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
