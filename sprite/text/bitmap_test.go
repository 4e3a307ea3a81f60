package text_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
)

// checkerFont has a glyph of two opposite pixels for each of its characters.
func checkerFont(characters string) *text.Font {
	checker := &image.Alpha{Pix: []byte{255, 0, 0, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}
	bitmap := text.Bitmap{Size: 23, LineHeight: 2, Baseline: 2, Glyphs: map[rune]text.Glyph{}}
	for _, r := range characters {
		bitmap.Glyphs[r] = text.Glyph{Image: checker, Advance: 2}
	}
	return text.NewBitmapFont(bitmap)
}

func TestBitmapFontsAreCrispAtWholeMultiples(t *testing.T) {
	// The size and the zoom multiply. The last is beyond what outlines are rasterised at.
	for _, c := range []struct{ times, zoom float32 }{{1, 1}, {3, 1}, {1, 3}, {2, 1.5}, {25, 1}} {
		var list sprite.List
		var backend softdraw.Backend
		side := int(c.times * c.zoom)
		list.Reset(sprite.Screen{Pixels: image.Pt(4*side, 2*side)})
		list.Push(sprite.Place(mgl32.Vec2{0.3, -0.2}, 0, mgl32.Vec2{c.zoom, c.zoom}))
		block("aa", text.Style{Font: checkerFont("a"), Size: 23 * c.times}).Draw(&list, mgl32.Vec2{}, sprite.Plain())
		if err := backend.Draw(&list); err != nil {
			t.Fatal(err)
		}
		img := backend.Image(list.Screen().Pixels)
		for i := range 8 * side * side {
			x, y, want := i%(4*side), i/(4*side), color.RGBA{}
			if (x/side+y/side)%2 == 0 {
				want = color.RGBA{255, 255, 255, 255}
			}
			if got := img.RGBAAt(x, y); got != want {
				t.Fatalf("%v: pixel (%d, %d) is %v", c, x, y, got)
			}
		}
	}
}

func TestBitmapFontsComposeAccentsAndFallBack(t *testing.T) {
	width := func(s string, font *text.Font) float32 { return block(s, text.Style{Font: font, Size: 23}).Size()[0] }
	font := checkerFont("é")
	if composed, apart := width("é", font), width("e\u0301", font); composed != 2 || apart != 2 {
		t.Errorf("the widths are %v and %v", composed, apart)
	}
	if got, want := width("W", font.WithFallback(text.Bold())), width("W", text.Bold()); got != want {
		t.Errorf("the fallback is %v wide, not %v", got, want)
	}
}

func TestBitmapNumbersAllocateNothing(t *testing.T) {
	b, score := block("", text.Style{Font: checkerFont("0123456789")}), 1000.0
	var list sprite.List
	frame := func() {
		list.Reset(sprite.Screen{Pixels: image.Pt(9, 9)})
		score += 37
		b.SetNumbers("%d", score)
		b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	}
	frame()
	if allocations := testing.AllocsPerRun(50, frame); allocations > 0 {
		t.Error(allocations, "allocations")
	}
}
