package sprite_test

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"pgregory.net/rapid"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	none  = color.NRGBA{}
)

func filled(width, height int, c color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

// halves is red on the left and green on the right.
func halves(width, height int) *image.NRGBA {
	img := filled(width, height, red)
	draw.Draw(img, image.Rect(width/2, 0, width, height), image.NewUniform(green), image.Point{}, draw.Src)
	return img
}

func newList(width, height int) *sprite.List {
	list := new(sprite.List)
	list.Reset(sprite.Screen{Pixels: image.Pt(width, height)})
	return list
}

type fataler interface {
	Helper()
	Fatal(...any)
}

func render(t fataler, list *sprite.List) *image.RGBA {
	t.Helper()
	var backend softdraw.Backend
	if err := backend.Draw(list); err != nil {
		t.Fatal(err)
	}
	return backend.Image(list.Screen().Pixels)
}

type pixels map[[2]int]color.NRGBA

func expect(t *testing.T, list *sprite.List, want pixels) {
	t.Helper()
	img := render(t, list)
	for p, c := range want {
		if got := img.RGBAAt(p[0], p[1]); got != color.RGBA(c) {
			t.Errorf("pixel %v is %v, want %v", p, got, c)
		}
	}
}

func TestTheListSortsAsAStableSortDoes(t *testing.T) {
	var atlas sprite.Atlas
	textures := []*sprite.Texture{atlas.Add(filled(1, 1, red), sprite.Linear), atlas.Add(filled(1, 1, red), sprite.Nearest)}
	type entry struct {
		section, order, ySort int
		y, id                 float32
	}
	rapid.Check(t, func(t *rapid.T) {
		list := newList(1, 1)
		var want []entry
		section := 0
		for id := range rapid.IntRange(0, 60).Draw(t, "count") {
			if rapid.IntRange(0, 20).Draw(t, "break") == 7 {
				list.Break()
				section++
			}
			s := sprite.New(rapid.SampledFrom(textures).Draw(t, "texture"))
			s.Order = rapid.SampledFrom([]int{-70000, -1, 0, 100, 100, 256, math.MaxInt}).Draw(t, "order")
			s.Pos = mgl32.Vec2{float32(id), float32(rapid.IntRange(-3, 3).Draw(t, "y")) * 1.5}
			e := entry{section: section, order: s.Order, id: s.Pos[0]}
			if s.YSort = rapid.Bool().Draw(t, "ySort"); s.YSort {
				e.ySort, e.y = 1, s.Pos[1]
			}
			list.Add(&s)
			want = append(want, e)
		}
		slices.SortStableFunc(want, func(a, b entry) int {
			return cmp.Or(a.section-b.section, cmp.Compare(a.order, b.order), a.ySort-b.ySort, cmp.Compare(a.y, b.y))
		})
		frame, drawn := batch.FrameOf(list), 0
		for _, b := range frame.Batches {
			for _, q := range frame.Quads[b.First : b.First+b.Count] {
				if q.Center[0] != want[drawn].id {
					t.Fatalf("place %d has sprite %v, want %+v", drawn, q.Center[0], want[drawn])
				}
				drawn++
			}
		}
		if drawn != len(want) {
			t.Fatalf("%d of %d drawn", drawn, len(want))
		}
	})
}

func TestTheCheapPathMatchesTheAffineOne(t *testing.T) {
	texture := new(sprite.Atlas).Add(filled(8, 4, red), sprite.Linear)
	rapid.Check(t, func(t *rapid.T) {
		number := func() float32 { return rapid.Float32Range(-4, 4).Draw(t, "number") }
		s := sprite.New(texture)
		s.Pos, s.Scale, s.Angle = mgl32.Vec2{number(), number()}, mgl32.Vec2{number(), number()}, number()
		zoom := number()
		list := newList(9, 9)
		list.Push(sprite.Place(mgl32.Vec2{number(), number()}, number(), mgl32.Vec2{zoom, zoom}))
		list.Add(&s)
		list.Push(sprite.Place(s.Pos, s.Angle, s.Scale))
		list.Stretch(texture, sprite.Box(-4, -2, 8, 4), s.Paint)
		cheap, plain := batch.FrameOf(list).Quads[0], batch.FrameOf(list).Quads[1]
		across, down := cheap.Edges()
		if cheap.Center.Sub(plain.Center).Len()+across.Sub(plain.Across).Len()+down.Sub(plain.Down).Len() > 4.0/256 { // boxes snap to 1/256
			t.Fatalf("%+v differs from %+v", cheap, plain)
		}
	})
}

func TestAnglesFlipsAndPivots(t *testing.T) {
	texture := new(sprite.Atlas).Add(halves(8, 2), sprite.Nearest)
	draw := func(change func(*sprite.Sprite)) *sprite.List {
		list, s := newList(20, 20), sprite.New(texture)
		s.Pos = mgl32.Vec2{10, 10}
		change(&s)
		list.Add(&s)
		return list
	}
	expect(t, draw(func(*sprite.Sprite) {}), pixels{{5, 10}: none, {6, 10}: red, {13, 9}: green, {14, 10}: none})
	expect(t, draw(func(s *sprite.Sprite) { s.Angle = math.Pi / 2 }), pixels{{10, 7}: green, {10, 12}: red})
	expect(t, draw(func(s *sprite.Sprite) { s.FlipX = true }), pixels{{6, 10}: green})
	expect(t, draw(func(s *sprite.Sprite) { s.Pivot, s.FlipY = mgl32.Vec2{}, true }), pixels{{10, 8}: red, {17, 9}: green, {10, 10}: none})
	if up := sprite.Heading(math.Pi / 2); up.Sub(mgl32.Vec2{0, -1}).Len() > 1e-6 || sprite.AngleOf(mgl32.Vec2{0, -1}) != math.Pi/2 {
		t.Error("a quarter turn heads for", up)
	}
}

func TestAlphaAdditiveAndScopedTints(t *testing.T) {
	list := newList(4, 1)
	list.Clear(color.NRGBA{R: 100, B: 200, A: 255})
	list.Fill(sprite.Box(0, 0, 1, 1), sprite.Tint(color.NRGBA{G: 255, A: 51}))
	list.Fill(sprite.Box(1, 0, 1, 1), sprite.Paint{Tint: color.NRGBA{R: 100, B: 200, A: 128}, Blend: sprite.Additive})
	list.Push(sprite.Identity())
	list.Tint(color.NRGBA{R: 255, G: 51, A: 255})
	list.Fill(sprite.Box(2, 0, 1, 1), sprite.Plain())
	list.Pop()
	list.Pop()
	list.Fill(sprite.Box(3, 0, 1, 1), sprite.Tint(blue))
	expect(t, list, pixels{{0, 0}: {80, 51, 160, 255}, {1, 0}: {150, 0, 255, 255}, {2, 0}: {255, 51, 0, 255}, {3, 0}: blue})
}

func TestAClipKeepsWhatIsInsideItAndNothingElse(t *testing.T) {
	texture := new(sprite.Atlas).Add(halves(16, 16), sprite.Linear)
	rapid.Check(t, func(t *rapid.T) {
		angle := func() float32 { return rapid.SampledFrom([]float32{0, 0, math.Pi / 2, 0.4, -2}).Draw(t, "angle") }
		clip := sprite.Place(mgl32.Vec2{20.3, 19.1}, angle(), mgl32.Vec2{rapid.SampledFrom([]float32{1, -0.7}).Draw(t, "scale"), 1})
		area := sprite.Box(-12, -7, 24, rapid.Float32Range(-3, 20).Draw(t, "height"))
		s := sprite.New(texture)
		s.Pos, s.Angle, s.Scale = mgl32.Vec2{float32(rapid.IntRange(5, 35).Draw(t, "x")) + 0.2, 20.2}, angle(), mgl32.Vec2{1.5, 2}
		whole, cut := newList(40, 40), newList(40, 40)
		whole.Add(&s)
		back, _ := clip.Inverse()
		cut.Push(clip)
		cut.Clip(area)
		cut.Push(back)
		cut.Add(&s)
		want, got := render(t, whole), render(t, cut)
		differing := 0
		for i := range 40 * 40 {
			x, y := i%40, i/40
			w, g := want.RGBAAt(x, y), got.RGBAAt(x, y)
			p := back.Apply(mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5})
			switch {
			case !area.Inset(-0.02).Contains(p) && g.A != 0:
				t.Fatalf("pixel %d, %d is outside the clip", x, y)
			case area.Inset(0.02).Contains(p) && max(int(w.R)-int(g.R), int(g.R)-int(w.R), int(w.A)-int(g.A)) > 2:
				differing++
			}
		}
		if differing > 1 { // a pixel's centre may lie on the sprite's own edge
			t.Fatalf("%d pixels inside the clip differ", differing)
		}
	})
}

func TestSmallImagesFillsAndStraightClipsMakeOneBatchAndNoGarbage(t *testing.T) {
	var atlas sprite.Atlas
	var sprites []sprite.Sprite
	for i := range 500 {
		s := sprite.New(atlas.Add(filled(5+i%60, 5+i*7%50, color.NRGBA{R: uint8(i), G: uint8(i / 256), A: 255}), sprite.Linear))
		s.Order = i * 37 % 16
		sprites = append(sprites, s)
	}
	list := new(sprite.List)
	allocs := testing.AllocsPerRun(10, func() {
		list.Reset(sprite.Screen{Pixels: image.Pt(50, 50)})
		list.Push(sprite.Place(mgl32.Vec2{}, 0.3, mgl32.Vec2{1, 1}))
		list.Clip(sprite.Box(0, 0, 9, 9))
		for i := range sprites {
			list.Add(&sprites[i])
			list.Fill(sprite.Box(0, 0, 20, 20), sprite.Paint{Tint: red, Blend: sprite.Additive})
		}
		if calls := list.DrawCalls(); calls != 1 {
			t.Fatalf("%d draw calls", calls)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	for i, s := range sprites {
		list := newList(3, 3)
		list.Stretch(s.Texture, sprite.Box(0, 0, 3, 3), s.Paint)
		want := color.NRGBA{R: uint8(i), G: uint8(i / 256), A: 255}
		expect(t, list, pixels{{0, 0}: want, {2, 2}: want})
	}
}

func TestAFullAtlasOpensAnotherPage(t *testing.T) {
	var atlas sprite.Atlas
	list, want := newList(12, 1), pixels{}
	for i := range 12 {
		want[[2]int{i, 0}] = color.NRGBA{B: uint8(i), A: 255}
		list.Stretch(atlas.Add(filled(512, 512, want[[2]int{i, 0}]), sprite.Linear), sprite.Box(float32(i), 0, 1, 1), sprite.Plain())
	}
	if expect(t, list, want); list.DrawCalls() != 2 {
		t.Errorf("%d draw calls", list.DrawCalls())
	}
}

func TestTheScreenIsLetterboxed(t *testing.T) {
	list := new(sprite.List)
	list.Reset(sprite.Screen{Pixels: image.Pt(80, 60), Logical: mgl32.Vec2{32, 18}})
	list.Clear(blue)
	list.Fill(sprite.Box(-50, -50, 66, 200), sprite.Tint(red))
	expect(t, list, pixels{{0, 6}: blue, {0, 7}: red, {39, 51}: red, {40, 30}: blue, {0, 52}: blue})
}

func TestACanvasFollowsItsSourcesButCannotHoldItself(t *testing.T) {
	texture := new(sprite.Atlas).Add(filled(2, 2, red), sprite.Linear)
	canvas, err := sprite.NewCanvas(2, 2, sprite.Linear)
	if _, tooBig := sprite.NewCanvas(1, 1<<20, sprite.Linear); err != nil || tooBig == nil {
		t.Fatal(err, tooBig)
	}
	area := sprite.Box(0, 0, 2, 2)
	canvas.Begin().Stretch(texture, area, sprite.Plain())
	list := newList(2, 2)
	list.Stretch(canvas.Texture(), area, sprite.Plain())
	var backend softdraw.Backend
	for _, c := range []color.NRGBA{red, green} {
		if err := cmp.Or(texture.Update(filled(2, 2, c)), backend.Draw(list)); err != nil || backend.Image(image.Pt(2, 2)).RGBAAt(1, 1) != color.RGBA(c) {
			t.Errorf("the canvas is not %v: %v", c, err)
		}
	}
	canvas.Begin().Stretch(canvas.Texture(), area, sprite.Plain())
	if backend.Draw(list) == nil || texture.Update(filled(3, 2, red)) == nil {
		t.Error("no error for a canvas in itself, or for an update of the wrong size")
	}
}
