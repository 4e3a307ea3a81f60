package sprite_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func sameFrames(a, b *sprite.List) bool {
	var x, y state.Hash
	a.Hash(&x)
	b.Hash(&y)
	return x.Sum() == y.Sum() && slices.EqualFunc(batch.FrameOf(a).Batches, batch.FrameOf(b).Batches, func(x, y batch.Batch) bool { return x.Page == y.Page })
}

func TestAListsHashFollowsWhatItDraws(t *testing.T) {
	textures := new(sprite.Atlas).Add(filled(4, 2, red), sprite.Linear).Split(2, 1)
	sums := map[uint64]string{}
	for name, change := range map[string]func(*sprite.List, *sprite.Sprite){
		"nothing": func(*sprite.List, *sprite.Sprite) {},
		"place":   func(_ *sprite.List, s *sprite.Sprite) { s.Pos[1] = 1 },
		"angle":   func(_ *sprite.List, s *sprite.Sprite) { s.Angle = 1 },
		"flip":    func(_ *sprite.List, s *sprite.Sprite) { s.FlipY = true },
		"tint":    func(_ *sprite.List, s *sprite.Sprite) { s.Tint.B = 1 },
		"texture": func(_ *sprite.List, s *sprite.Sprite) { s.Texture = textures[1] },
		"order":   func(_ *sprite.List, s *sprite.Sprite) { s.Order = 0 },
		"mesh":    func(l *sprite.List, s *sprite.Sprite) { l.Triangles(nil, make([]sprite.Vertex, 3), nil, s.Paint) },
	} {
		list, s := newList(9, 9), sprite.New(textures[0])
		list.Fill(sprite.Box(0, 0, 1, 1), sprite.Plain())
		change(list, &s)
		list.Add(&s)
		var h state.Hash
		if list.Hash(&h); sums[h.Sum()] != "" {
			t.Errorf("changing %s and %s give one hash", name, sums[h.Sum()])
		}
		sums[h.Sum()] = name
	}
}

func TestMemosThatChangeTheirSizeMoveFewOthers(t *testing.T) {
	var memos [200]sprite.Memo
	var list sprite.List
	places := func(grown int) (places []int) {
		list.Reset(sprite.Screen{Pixels: image.Pt(9, 9)})
		memos[0].Forget()
		for i := range memos {
			list.Memoize(&memos[i], func() {
				for range 1 + grown*(1-min(i, 1)) {
					list.Fill(sprite.Box(0, 0, 1, 1), sprite.Tint(color.NRGBA{R: uint8(i), A: 255}))
				}
			})
		}
		for i, q := range batch.FrameOf(&list).Quads {
			if q.Color.R > 0 {
				places = append(places, i)
			}
		}
		return places
	}
	before := places(0)
	for _, grown := range []int{9, 0, 5} {
		if after := places(grown); !slices.Equal(before[10:], after[10:]) {
			t.Errorf("with %d more quads in the first memo, the last moved from %d to %d", grown, before[198], after[198])
		}
	}
}

func TestMemosAddWhatDrawingAfreshWould(t *testing.T) {
	var atlas sprite.Atlas
	textures := []*sprite.Texture{atlas.Add(filled(1, 1, red), sprite.Linear), atlas.Add(filled(1, 1, red), sprite.Nearest)}
	type part struct {
		memo   sprite.Memo
		things []int
	}
	draw := func(list *sprite.List, id int, things []int) {
		for _, thing := range things {
			paint := sprite.Paint{Tint: color.NRGBA{R: uint8(id), G: uint8(thing), A: 255}, Order: thing % 3}
			if texture := textures[thing%2]; thing < 10 {
				list.Stretch(texture, sprite.Box(0, 0, 4, 4), paint)
			} else {
				list.Triangles(texture, []sprite.Vertex{{Color: red}, {Pos: mgl32.Vec2{4, 0}}, {Pos: mgl32.Vec2{0, 4}}}, nil, paint)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		var parts [5]part
		var lists [2]sprite.List
		// Things of one kind make the memos that stay in place.
		thing := rapid.SampledFrom([]*rapid.Generator[int]{rapid.IntRange(0, 12), rapid.SampledFrom([]int{0, 6})}).Draw(t, "kinds")
		rarely := func(what string) bool { return rapid.IntRange(0, 9).Draw(t, what) == 5 }
		for range 12 {
			memoized, plain := &lists[0], newList(9, 9)
			if rarely("other list") {
				memoized = &lists[1]
			}
			memoized.Reset(sprite.Screen{Pixels: image.Pt(9, 9)})
			for id := range parts {
				p := &parts[id]
				if p.things == nil || rarely("change") {
					p.things = rapid.SliceOfN(thing, 0, 4).Draw(t, "things")
					p.memo.Forget()
				}
				if rarely("skip") {
					continue
				}
				moved, tinted, clipped := rarely("move"), rarely("tint"), rarely("clip")
				for _, list := range []*sprite.List{memoized, plain} {
					list.Push(sprite.Identity())
					if moved {
						list.Pop()
						list.Push(sprite.Translate(mgl32.Vec2{0, 1}))
					}
					if tinted {
						list.Tint(green)
					}
					if clipped {
						list.Clip(sprite.Box(1, 1, 2, 2))
					}
				}
				memoized.Memoize(&p.memo, func() { draw(memoized, id, p.things) })
				draw(plain, id, p.things)
				memoized.Pop()
				plain.Pop()
				if rarely("sort early") {
					memoized.DrawCalls()
				}
			}
			if !sameFrames(memoized, plain) {
				t.Fatalf("got %+v, want %+v", batch.FrameOf(memoized), batch.FrameOf(plain))
			}
		}
	})
}

func TestManyOrdersKeepTheirTiesInOrder(t *testing.T) {
	const orders, rounds = 1000, 3
	list := newList(1, 1)
	for round := range rounds {
		for i := range orders {
			order := i * 37 % orders
			list.Fill(sprite.Box(float32(order*rounds+round), 0, 2, 2), sprite.Paint{Tint: red, Order: order})
		}
	}
	quads := batch.FrameOf(list).Quads
	for i := range orders * rounds {
		if quads[i].Center[0] != float32(i+1) {
			t.Fatalf("place %d has box %v", i, quads[i].Center[0]-1)
		}
	}
}

func TestAnUprightClipMatchesTheConvexOne(t *testing.T) {
	texture := new(sprite.Atlas).Add(halves(16, 16), sprite.Linear)
	rapid.Check(t, func(t *rapid.T) {
		quarters := func(low, high int) float32 { return float32(rapid.IntRange(low, high).Draw(t, "quarters")) / 4 }
		m := sprite.Place(mgl32.Vec2{quarters(0, 40), quarters(0, 40)}, 0, mgl32.Vec2{quarters(-4, 8), quarters(-4, 8)})
		area := sprite.Box(quarters(-20, 40), quarters(-20, 40), quarters(1, 60), quarters(1, 60))
		fast, plain := newList(20, 20), newList(20, 20)
		fast.Push(m)
		plain.Push(m)
		fast.Clip(area)
		plain.ClipConvex(area.Min, mgl32.Vec2{area.Max[0], area.Min[1]}, area.Max, mgl32.Vec2{area.Min[0], area.Max[1]})
		fast.Stretch(texture, sprite.Box(0, 0, 8, 8), sprite.Plain())
		plain.Stretch(texture, sprite.Box(0, 0, 8, 8), sprite.Plain())
		got, want := batch.FrameOf(fast).Quads, batch.FrameOf(plain).Quads
		if len(got) != len(want) || len(got) > 0 &&
			got[0].Center.Sub(want[0].Center).Len()+got[0].Across.Sub(want[0].Across).Len()+got[0].UV.Sub(want[0].UV).Len() > 1e-4 {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestAMemoIsDrawnAgainOnlyWhenTheScreenChanges(t *testing.T) {
	var list sprite.List
	var memo sprite.Memo
	var drawnAt []int
	for frame, width := range []int{9, 9, 20, 20} {
		list.Reset(sprite.Screen{Pixels: image.Pt(width, 9)})
		list.Memoize(&memo, func() {
			drawnAt = append(drawnAt, frame)
			list.Fill(list.Visible(), sprite.Plain())
		})
	}
	if !slices.Equal(drawnAt, []int{0, 2}) {
		t.Error("drawn in frames", drawnAt)
	}
}
