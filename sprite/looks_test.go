package sprite_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
)

// A board is a list of 40×40 pixels on a ground of one colour.
type board struct {
	sprite.List
	t *testing.T
}

func newBoard(t *testing.T, ground color.NRGBA) *board {
	b := &board{t: t}
	b.Reset(sprite.Screen{Pixels: image.Pt(40, 40)})
	b.Clear(ground)
	return b
}

func (b *board) expect(want map[image.Point]color.RGBA) {
	b.t.Helper()
	var backend softdraw.Backend
	if err := backend.Draw(&b.List); err != nil {
		b.t.Fatal(err)
	}
	near := func(p, q uint8) bool { return max(p, q)-min(p, q) <= 2 }
	for at, c := range want {
		if got := backend.Image(image.Pt(40, 40)).RGBAAt(at.X, at.Y); !near(got.R, c.R) || !near(got.G, c.G) || !near(got.B, c.B) {
			b.t.Errorf("the pixel at %v is %v, want %v", at, got, c)
		}
	}
}

// ghost has an opaque column, a translucent one and an empty one, and lies at (10, 10) with pixels of 2×2.
func ghost() (sprite.Sprite, *image.NRGBA) {
	picture := image.NewNRGBA(image.Rect(0, 0, 6, 3))
	for y := range 3 {
		picture.SetNRGBA(0, y, color.NRGBA{R: 200, A: 255})
		for x := 1; x < 5; x++ {
			picture.SetNRGBA(x, y, color.NRGBA{R: 200, A: 128})
		}
	}
	s := sprite.New(new(sprite.Atlas).Add(picture, sprite.Nearest))
	s.Pos = mgl32.Vec2{10, 10}
	s.Scale = mgl32.Vec2{2, 2}
	s.Pivot = mgl32.Vec2{}
	return s, picture
}

func TestAFlashMixesTowardsItsColourAndKeepsTheShape(t *testing.T) {
	s, _ := ghost()
	for amount, want := range map[uint8]color.RGBA{255: {G: 100}, 128: {R: 100, G: 50}} {
		b := newBoard(t, color.NRGBA{B: 80, A: 255})
		s.Flash = color.NRGBA{G: 100, A: amount}
		b.Add(&s)
		b.expect(map[image.Point]color.RGBA{{10, 12}: want, {16, 12}: {R: want.R / 2, G: want.G / 2, B: 40}, {21, 12}: {B: 80}})
		if b.DrawCalls() != 1 {
			t.Errorf("it takes %d draw calls", b.DrawCalls())
		}
	}
}

func TestAnOutlineLiesAroundThePictureAndFollowsIt(t *testing.T) {
	s, picture := ghost()
	s.Outline = color.NRGBA{G: 200, A: 255}
	s.OutlineWidth = 2
	b := newBoard(t, color.NRGBA{A: 255})
	b.Add(&s)
	b.expect(map[image.Point]color.RGBA{{5, 12}: {}, {6, 12}: {G: 200}, {10, 12}: {R: 200}, {10, 6}: {G: 200}, {18, 12}: {R: 100}, {22, 12}: {G: 100}})

	clear(picture.Pix)
	picture.SetNRGBA(5, 1, color.NRGBA{R: 200, A: 255})
	if err := s.Texture.Update(picture); err != nil {
		t.Fatal(err)
	}
	s.FlipX = true
	s.Pos[0] = 30
	s.Tint.A = 128
	b = newBoard(t, color.NRGBA{A: 255})
	b.Add(&s)
	b.expect(map[image.Point]color.RGBA{{18, 12}: {R: 100}, {14, 12}: {G: 100}, {13, 12}: {}, {28, 12}: {}})
}

func TestMultiplyingDarkensWhateverIsDrawnAndNothingAfterIt(t *testing.T) {
	s, _ := ghost()
	s.Blend = sprite.Multiply
	stain := sprite.Paint{Order: sprite.DefaultOrder, Tint: color.NRGBA{R: 128, G: 255, A: 255}, Blend: sprite.Multiply}
	corner := func(x, y float32) sprite.Vertex {
		return sprite.Vertex{Pos: mgl32.Vec2{x, y}, Color: sprite.Plain().Tint}
	}
	b := newBoard(t, color.NRGBA{R: 100, G: 100, B: 100, A: 255})
	b.Add(&s)
	b.Fill(sprite.Box(0, 0, 4, 4), stain)
	b.Triangles(nil, []sprite.Vertex{corner(0, 30), corner(10, 30), corner(0, 40)}, nil, stain)
	b.Fill(sprite.Box(30, 0, 4, 4), sprite.Tint(color.NRGBA{B: 255, A: 255}))
	b.expect(map[image.Point]color.RGBA{
		{10, 12}: {R: 78}, {16, 12}: {R: 89, G: 50, B: 50}, {1, 1}: {R: 50, G: 100}, {1, 31}: {R: 50, G: 100}, {31, 1}: {B: 255},
	})
}

func TestLightsShineInEachViewOfAFrame(t *testing.T) {
	lights := sprite.Lights{Ambient: color.NRGBA{B: 128}, Order: 150}
	b := newBoard(t, color.NRGBA{})
	frame := func() {
		b.Reset(sprite.Screen{Pixels: image.Pt(40, 40)})
		b.Clear(color.NRGBA{R: 200, G: 200, B: 200, A: 255})
		for half := range 2 {
			b.Push(sprite.Place(mgl32.Vec2{20 * float32(half), 0}, 0, mgl32.Vec2{2, 2}))
			b.Clip(sprite.Box(0, 0, 10, 20))
			lights.Add(&b.List, sprite.Light{Pos: mgl32.Vec2{9.25, 5.25 + 10*float32(half)}, Radius: 4, Color: color.NRGBA{R: 255, A: 255}})
			lights.Draw(&b.List)
			b.Pop()
		}
		b.Fill(sprite.Box(0, 0, 2, 2), sprite.Paint{Order: 151, Tint: color.NRGBA{G: 255, A: 255}})
	}
	frame()
	b.expect(map[image.Point]color.RGBA{{18, 10}: {R: 200, B: 100}, {21, 10}: {B: 100}, {38, 30}: {R: 200, B: 100}, {18, 30}: {B: 100}, {1, 1}: {G: 255}})
	if allocations := testing.AllocsPerRun(5, frame); allocations > 0 {
		t.Errorf("%v allocations in a frame", allocations)
	}
}

func TestOneLayerOfLightsShinesOnTwoListsOfAFrame(t *testing.T) {
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	var lights sprite.Lights
	first, second := newBoard(t, white), newBoard(t, white)
	lights.Add(&first.List, sprite.Light{Pos: mgl32.Vec2{10.5, 10.5}, Radius: 9, Color: white})
	lights.Add(&second.List, sprite.Light{Pos: mgl32.Vec2{30.5, 30.5}, Radius: 9, Color: white})
	first.expect(map[image.Point]color.RGBA{{10, 10}: color.RGBA(white), {30, 30}: {}})
	second.expect(map[image.Point]color.RGBA{{10, 10}: {}, {30, 30}: color.RGBA(white)})
}

func TestASnappedOutlineStaysOnItsPictureAtAnyScale(t *testing.T) {
	for _, scale := range []float32{1, 1.25, 1.5, 2.5} {
		s, _ := ghost()
		s.Pos = mgl32.Vec2{10.4, 10.4}
		s.Scale = mgl32.Vec2{scale, scale}
		s.Outline = color.NRGBA{G: 200, A: 255}
		b := newBoard(t, color.NRGBA{A: 255})
		b.Snap()
		b.Add(&s)
		b.expect(map[image.Point]color.RGBA{{9, 10}: {G: 200}, {10, 9}: {G: 200}, {10, 10}: {R: 200}})
	}
}
