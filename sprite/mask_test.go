package sprite_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// shape returns a white picture with the alpha that at gives for each pixel's centre.
func shape(side int, filter sprite.Filter, at func(x, y float64) float64) *sprite.Texture {
	img := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range img.Pix {
		img.Pix[i] = uint8(255*min(max(at(float64(i%side)+0.5, float64(i/side)+0.5), 0), 1) + 0.5)
	}
	return new(sprite.Atlas).Add(img, filter)
}

func discShape(side int) *sprite.Texture {
	r := float64(side) / 2
	return shape(side, sprite.Linear, func(x, y float64) float64 { return r - 1.5 - math.Hypot(x-r, y-r) })
}

func noiseShape(side int, filter sprite.Filter) *sprite.Texture {
	random := rand.New(rand.NewPCG(1, 2))
	return shape(side, filter, func(float64, float64) float64 { return float64(random.IntN(3)) / 2 })
}

func drawn(t *testing.T, draw func(*sprite.List)) *image.RGBA {
	list := newList(200, 200)
	draw(list)
	return render(t, list)
}

// compare fails if more than so many pixels differ by more than tolerance.
func compare(t *testing.T, got, want *image.RGBA, tolerance, most int) {
	t.Helper()
	off, worst := 0, 0
	for i := 0; i < len(got.Pix); i += 4 {
		difference := 0
		for c := i; c < i+4; c++ {
			difference = max(difference, int(got.Pix[c])-int(want.Pix[c]), int(want.Pix[c])-int(got.Pix[c]))
		}
		worst = max(worst, difference)
		if difference > tolerance {
			off++
		}
	}
	if off > most {
		t.Errorf("%d pixels differ by more than %d, and the worst by %d", off, tolerance, worst)
	}
}

var (
	maskArea = sprite.Box(36, 36, 128, 128)
	allOver  = sprite.Box(-100, -100, 400, 400)
)

func turnedAboutTheMiddle(angle float32) sprite.Affine {
	return sprite.Place(mgl32.Vec2{100, 100}, angle, mgl32.Vec2{1, 1}).Mul(sprite.Translate(mgl32.Vec2{-100, -100}))
}

func TestWhiteThroughAMaskLooksLikeTheMask(t *testing.T) {
	for name, c := range map[string]struct {
		mask      *sprite.Texture
		tolerance int
	}{
		"disc":       {discShape(128), 64},
		"small disc": {discShape(32), 72},
		"vignette":   {shape(128, sprite.Linear, func(x, y float64) float64 { return 1 - math.Hypot(x-64, y-64)/62 }), 7},
		"star": {shape(128, sprite.Linear, func(x, y float64) float64 {
			return (45 + 15*math.Sin(5*math.Atan2(y-64, x-64)) - math.Hypot(x-64, y-64)) / 2
		}), 64},
		"pixel art": {noiseShape(16, sprite.Nearest), 0},
	} {
		t.Run(name, func(t *testing.T) {
			for _, angle := range []float32{0, 0.4, 2} {
				got := drawn(t, func(list *sprite.List) {
					list.Push(turnedAboutTheMiddle(angle))
					list.Mask(c.mask, maskArea)
					list.Fill(allOver, sprite.Plain())
				})
				want := drawn(t, func(list *sprite.List) {
					list.Push(turnedAboutTheMiddle(angle))
					list.Stretch(c.mask, maskArea, sprite.Plain())
				})
				compare(t, got, want, c.tolerance, int(min(angle*100, 4)))
			}
		})
	}
}

func TestAMaskLeavesWhatIsInsideAsItWas(t *testing.T) {
	colours := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	for i := range 32 * 32 {
		colours.SetNRGBA(i%32, i/32, color.NRGBA{uint8(8 * (i % 32)), uint8(8 * (i / 32)), 90, 128})
	}
	texture := new(sprite.Atlas).Add(colours, sprite.Linear)
	disc := discShape(128)
	for angle := float32(0.05); angle < 3; angle += 0.1 {
		content := func(list *sprite.List) {
			list.Push(turnedAboutTheMiddle(angle))
			list.Stretch(texture, allOver, sprite.Plain())
			list.Triangles(nil, []sprite.Vertex{
				{Pos: mgl32.Vec2{0, 3}, Color: color.NRGBA{R: 255, A: 255}},
				{Pos: mgl32.Vec2{200, 90}, Color: color.NRGBA{G: 255, A: 100}},
				{Pos: mgl32.Vec2{70, 200}},
			}, nil, sprite.Plain())
		}
		got := drawn(t, func(list *sprite.List) {
			list.Mask(disc, maskArea)
			content(list)
		})
		want := drawn(t, content)
		for i := range 200 * 200 {
			switch radius := math.Hypot(float64(i%200)-99.5, float64(i/200)-99.5); {
			case radius > 63.5:
				clear(want.Pix[4*i:][:4])
			case radius > 60.5:
				copy(want.Pix[4*i:][:4], got.Pix[4*i:])
			}
		}
		compare(t, got, want, 3, 1)
	}
}

func TestMasksMultiplyAndEndAtPop(t *testing.T) {
	half := shape(4, sprite.Nearest, func(x, _ float64) float64 { return 0.5 * math.Floor(x/2) })
	picture := drawn(t, func(list *sprite.List) {
		list.Push(sprite.Identity())
		list.Clip(sprite.Box(0, 0, 200, 150))
		list.Mask(half, sprite.Box(0, 0, 200, 200))
		list.Push(turnedAboutTheMiddle(math.Pi / 2))
		list.Mask(half, sprite.Box(0, 0, 200, 200))
		list.Fill(allOver, sprite.Plain())
		list.Pop()
		list.Fill(sprite.Box(0, 120, 200, 80), sprite.Plain())
		list.Pop()
		list.Fill(sprite.Box(0, 0, 10, 10), sprite.Plain())
	})
	for p, want := range map[image.Point]uint8{{150, 50}: 64, {50, 50}: 0, {150, 110}: 0, {150, 130}: 128, {150, 170}: 0, {5, 5}: 255} {
		if got := picture.RGBAAt(p.X, p.Y).R; got != want {
			t.Errorf("%v is %d, want %d", p, got, want)
		}
	}
}

func TestKeptDrawingsFollowTheMask(t *testing.T) {
	disc := discShape(128)
	square := func(list *sprite.List) { list.Fill(sprite.Box(0, 0, 30, 30), sprite.Plain()) }
	var recording sprite.Recording
	var memo sprite.Memo
	kept := newList(200, 200)
	for x := float32(-80); x < 80; x += 8 {
		fill := func(list *sprite.List, first, second func(*sprite.List)) *image.RGBA {
			list.Reset(sprite.Screen{Pixels: image.Pt(200, 200)})
			list.Push(sprite.Translate(mgl32.Vec2{85, 60}))
			list.Mask(disc, sprite.Box(x-50, -30, 128, 128))
			first(list)
			list.Push(sprite.Translate(mgl32.Vec2{0, 40}))
			second(list)
			return render(t, list)
		}
		got := fill(kept,
			func(list *sprite.List) { replayOrRecord(list, &recording, mgl32.Vec2{}, square) },
			func(list *sprite.List) { list.Memoize(&memo, func() { square(list) }) })
		compare(t, got, fill(new(sprite.List), square, square), 0, 0)
	}
}

func TestAMaskFollowsAnUpdate(t *testing.T) {
	mask := discShape(16)
	view := mask.WithFilter(sprite.Nearest)
	middle := func(mask *sprite.Texture) uint8 {
		return drawn(t, func(list *sprite.List) {
			list.Mask(mask, maskArea)
			list.Fill(allOver, sprite.Plain())
		}).RGBAAt(100, 100).R
	}
	before := [2]uint8{middle(mask), middle(view)}
	if err := mask.Update(image.NewAlpha(image.Rect(0, 0, 16, 16))); err != nil {
		t.Fatal(err)
	}
	if after := [2]uint8{middle(mask), middle(view)}; before != [2]uint8{255, 255} || after != [2]uint8{} {
		t.Errorf("before %v, after %v", before, after)
	}
}

func TestTheWorkOfAMaskIsBounded(t *testing.T) {
	for name, c := range map[string]struct {
		mask *sprite.Texture
		most int
	}{
		"disc":          {discShape(200), 600},
		"a large disc":  {discShape(2000), 600},
		"noise":         {noiseShape(300, sprite.Linear), 10000},
		"nearest noise": {noiseShape(200, sprite.Nearest), 10000},
	} {
		list := newList(200, 200)
		list.Mask(c.mask, sprite.Box(0, 0, 200, 200))
		list.Fill(allOver, sprite.Plain())
		triangles := len(batch.FrameOf(list).Vertices) / 3
		t.Log(name, triangles)
		if triangles == 0 || triangles > c.most {
			t.Errorf("%s: %d triangles", name, triangles)
		}
	}
}

func TestAnArcCoversWhatItContains(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 30 {
		arc := sprite.Arc{Center: mgl32.Vec2{100, 100}, Start: 20*random.Float32() - 10, Sweep: 14*random.Float32() - 7}
		arc.Inner, arc.Outer = float32(i%2*50), float32(i%3*45)
		if math.Abs(math.Abs(float64(arc.Sweep))-6) < 0.29 { // the gap would pass between the points below
			arc.Sweep /= 2
		}
		if i%5 == 0 {
			arc.Start = float32(i) * math.Pi / 2
		}
		picture := drawn(t, func(list *sprite.List) {
			list.ClipArc(arc)
			list.Fill(allOver, sprite.Tint(color.NRGBA{255, 255, 255, 128}))
		})
		wrong := 0
		for p := range 200 * 200 {
			inside := 0
			for _, near := range []mgl32.Vec2{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}, {0.5, 0.5}} {
				if arc.Contains(near.Add(mgl32.Vec2{float32(p % 200), float32(p / 200)})) {
					inside++
				}
			}
			if got := picture.Pix[4*p]; inside == 5 && got != 128 || inside == 0 && got != 0 {
				wrong++
			}
		}
		if wrong > 2 { // at the centre
			t.Errorf("%+v: %d pixels are wrong", arc, wrong)
		}
	}
}

func TestARingIsSmooth(t *testing.T) {
	ring := shape(200, sprite.Linear, func(x, y float64) float64 { return 10.5 - math.Abs(math.Hypot(x-100, y-100)-70) })
	compare(t, drawn(t, func(list *sprite.List) {
		list.ClipArc(sprite.Arc{Center: mgl32.Vec2{100, 100}, Sweep: 7, Inner: 60, Outer: 80})
		list.Fill(allOver, sprite.Plain())
	}), drawn(t, func(list *sprite.List) { list.Stretch(ring, sprite.Box(0, 0, 200, 200), sprite.Plain()) }), 32, 0)
}

func TestOddMasksAndArcsStayInRange(t *testing.T) {
	disc := discShape(32)
	odd := []float32{mgl32.NaN, mgl32.InfPos, -1e30, 1e30, 0, 1e-30, 50}
	for _, a := range odd {
		for _, b := range odd {
			list := newList(64, 64)
			for _, clip := range []func(){
				func() { list.Mask(disc, sprite.Box(a, 0, b, 50)) },
				func() { list.Mask(disc, sprite.Box(0, 0, 50, 50)) },
				func() { list.Mask(new(sprite.Texture), sprite.Box(0, 0, a, b)) },
				func() { list.ClipArc(sprite.Arc{Start: a, Sweep: b}) },
				func() { list.ClipArc(sprite.Arc{Center: mgl32.Vec2{a, 9}, Sweep: 1, Inner: a, Outer: b}) },
			} {
				list.Push(sprite.Identity())
				clip()
				list.Stretch(disc, sprite.Box(b, a, 50, 50), sprite.Plain())
				list.Stretch(disc, sprite.Box(0, 0, a, b), sprite.Plain())
				list.Pop()
			}
			for _, v := range batch.FrameOf(list).Vertices {
				if sum := v.Pos[0] + v.Pos[1]; sum-sum != 0 || !(min(v.UV[0], v.UV[1]) >= 0 && max(v.UV[0], v.UV[1]) <= 1) {
					t.Fatalf("%v and %v give %v", a, b, v)
				}
			}
		}
	}
}

func TestAViewHasAnotherFilterAndTheSamePixels(t *testing.T) {
	var atlas sprite.Atlas
	linear, nearest := atlas.Add(halves(2, 2), sprite.Linear), atlas.Add(halves(2, 2), sprite.Nearest)
	view := linear.WithFilter(sprite.Nearest)
	if view != linear.WithFilter(sprite.Nearest) || view.WithFilter(sprite.Linear) != linear || view.Filter() != sprite.Nearest {
		t.Error("the view is not kept")
	}
	want := drawn(t, func(list *sprite.List) { list.Stretch(nearest, maskArea, sprite.Plain()) })
	compare(t, drawn(t, func(list *sprite.List) { list.Stretch(view, maskArea, sprite.Plain()) }), want, 0, 0)
	compare(t, drawn(t, func(list *sprite.List) {
		list.Filter(sprite.Nearest)
		s := sprite.New(linear)
		list.AddAt(&s, 100, 100, 0, 64, 64)
	}), want, 0, 0)
}

// minimap returns a frame in which a map, with 20 blips, turns under a round mask.
func minimap() func() {
	disc, list := discShape(160), new(sprite.List)
	var angle float32
	return func() {
		angle += 0.1
		list.Reset(sprite.Screen{Pixels: image.Pt(200, 200)})
		list.Mask(disc, sprite.Box(20, 20, 160, 160))
		list.Push(turnedAboutTheMiddle(angle))
		list.Stretch(disc, allOver, sprite.Plain())
		for i := range 20 {
			list.Stretch(disc, sprite.Box(float32(i*37%200), float32(i*71%200), 8, 8), sprite.Plain())
		}
	}
}

func TestAMaskedFrameAllocatesNothing(t *testing.T) {
	frame := minimap()
	for range 70 {
		frame()
	}
	if allocs := testing.AllocsPerRun(50, frame); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func BenchmarkMaskedMinimap(b *testing.B) {
	frame := minimap()
	frame()
	for b.Loop() {
		frame()
	}
}

func BenchmarkRing(b *testing.B) {
	list := new(sprite.List)
	for b.Loop() {
		list.Reset(sprite.Screen{Pixels: image.Pt(200, 200)})
		list.ClipArc(sprite.Arc{Center: mgl32.Vec2{100, 100}, Sweep: 4, Inner: 60, Outer: 80})
		list.Fill(allOver, sprite.Plain())
	}
}

func BenchmarkTracing(b *testing.B) {
	disc := discShape(256)
	for b.Loop() {
		newList(256, 256).Mask(disc.Region(image.Rect(0, 0, 256, 256)), sprite.Box(0, 0, 256, 256))
	}
}
