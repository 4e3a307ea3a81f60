package proof_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/proof"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
)

func TestShapesHaveTheColoursThatSoftdrawGives(t *testing.T) {
	board := image.NewRGBA(image.Rect(0, 0, 2, 2))
	copy(board.Pix, []byte{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255})
	texture := new(sprite.Atlas).Add(board, sprite.Nearest)
	size := image.Pt(64, 64)
	draw := func(list *sprite.List) {
		list.Fill(sprite.Box(0, 0, 64, 20), sprite.Tint(color.NRGBA{R: 200, G: 100, A: 255}))
		list.Triangles(nil, []sprite.Vertex{
			{Pos: mgl32.Vec2{0, 30}, Color: color.NRGBA{R: 255, A: 255}},
			{Pos: mgl32.Vec2{30.3, 30}, Color: color.NRGBA{G: 255, A: 255}},
			{Pos: mgl32.Vec2{0, 60.3}, Color: color.NRGBA{B: 255, A: 255}},
		}, nil, sprite.Plain())
		list.Push(sprite.Place(mgl32.Vec2{40, 20}, 0.4, mgl32.Vec2{1, 1}))
		list.Clip(sprite.Box(-20, -20, 30, 40))
		list.Stretch(texture, sprite.Box(-15, -15, 30, 30), sprite.Tint(color.NRGBA{R: 255, G: 128, B: 255, A: 255}))
	}
	var sheet proof.Sheet
	draw(sheet.Start(size))
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: size})
	draw(&list)
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		t.Fatal(err)
	}
	differ := 0
	for i := range size.X * size.Y {
		p := mgl32.Vec2{float32(i%size.X) + 0.5, float32(i/size.X) + 0.5}
		var got color.RGBA
		for shape := range sheet.Shapes() {
			if c, _ := sheet.ColorAt(shape, p); c.A > 0 && sheet.Bounds(shape).Contains(p) {
				got = c
			}
		}
		want := backend.Image(size).RGBAAt(i%size.X, i/size.X)
		apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 1 }
		if apart(got.R, want.R) || apart(got.G, want.G) || apart(got.B, want.B) || got.A != want.A {
			differ++
		}
	}
	if differ > 4 { // a centre may lie on an edge
		t.Errorf("%d pixels differ", differ)
	}
}

func TestLettersLieWhereTheirInkIs(t *testing.T) {
	setter := text.Setter{NoSystemFonts: true}
	block := setter.NewBlock("g É\ue000", text.Style{Size: 40})
	block.Outline = 2
	block.Colors = []text.ColorRun{{Start: 0, End: 1, Color: color.NRGBA{R: 255, A: 255}}}
	size := image.Pt(120, 70)
	var sheet proof.Sheet
	list := sheet.Start(size)
	list.Fill(sprite.Box(0, 0, 9, 9), sprite.Plain())
	list.Clip(sprite.Box(20, 0, 90, 60))
	block.Draw(list, mgl32.Vec2{10, 5}, sprite.Plain())
	drawn := sheet.Texts()[0]
	if len(drawn.Letters) != 3 || drawn.Above != 1 || sheet.Shapes() != 1 || drawn.Clip != sprite.Box(10, -5, 90, 60) {
		t.Fatalf("it is read as %+v", drawn)
	}
	first, last := drawn.Letters[0], drawn.Letters[2]
	if first.Fill != (color.RGBA{R: 255, A: 255}) || first.Outline != (color.RGBA{A: 255}) || first.Supply != proof.FromStock || last.Supply != proof.FromNowhere {
		t.Errorf("the letters are %+v", drawn.Letters)
	}

	block.Outline = 0
	list = new(sprite.List)
	list.Reset(sprite.Screen{Pixels: size})
	block.Draw(list, mgl32.Vec2{10, 5}, sprite.Plain())
	var backend softdraw.Backend
	if err := backend.Draw(list); err != nil {
		t.Fatal(err)
	}
	var red image.Rectangle
	for i := range size.X * size.Y {
		if at := image.Pt(i%size.X, i/size.X); backend.Image(size).RGBAAt(at.X, at.Y) == (color.RGBA{R: 255, A: 255}) {
			red = red.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
		}
	}
	got := drawn.Transform.Bounds(first.Area)
	want := sprite.Box(float32(red.Min.X), float32(red.Min.Y), float32(red.Dx()), float32(red.Dy()))
	if got.Min.Sub(want.Min).Len() > 2 || got.Max.Sub(want.Max).Len() > 2 {
		t.Errorf("the g is read at %v, and drawn at %v", got, want)
	}
}
