package text

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/shaping"
	"github.com/tickhud/tickhud/sprite"
	"pgregory.net/rapid"
)

func TestCacheAgreesWithAListInOrderOfUse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c cache[int, int]
		var want []int // oldest first; a key is also its cost
		drop := func(key int) bool {
			before := len(want)
			want = slices.DeleteFunc(want, func(k int) bool { return k == key })
			return len(want) < before
		}
		total := func() (sum int) {
			for _, key := range want {
				sum += key
			}
			return sum
		}
		keys := rapid.IntRange(1, 9)
		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				c.put(key, -key, key)
				drop(key)
				want = append(want, key)
			},
			"get": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				value, found := c.get(key)
				present := drop(key)
				if found != present || found && value != -key {
					t.Fatalf("got %d, %t", value, found)
				}
				if present {
					want = append(want, key)
				}
			},
			"trim": func(t *rapid.T) {
				budget := rapid.IntRange(0, 40).Draw(t, "budget")
				c.trim(budget)
				for total() > budget {
					want = want[1:]
				}
			},
			"remove": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				c.removeFunc(func(k, _ int) bool { return k == key })
				drop(key)
			},
			"": func(t *rapid.T) {
				var got []int
				for e := c.oldest; e != nil; e = e.newer {
					got = append(got, e.key)
				}
				if !slices.Equal(got, want) || len(c.entries) != len(want) || c.cost != total() {
					t.Fatalf("%v in a map of %d at a cost of %d, want %v", got, len(c.entries), c.cost, want)
				}
			},
		})
	})
}

func TestCacheRefusesAKeyThatItCouldNotEvict(t *testing.T) {
	var c cache[float64, int]
	c.put(math.NaN(), 1, 1)
	c.trim(0)
	if len(c.entries) > 0 {
		t.Error("the entry is there for good")
	}
}

// squares returns a bitmap font in which each of the first runes is a square.
func squares(runes, side int) *Font {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	bitmap := Bitmap{Size: side, LineHeight: side, Baseline: side, Glyphs: map[rune]Glyph{}}
	for r := range rune(runes) {
		bitmap.Glyphs[r] = Glyph{Image: square, Advance: side}
	}
	return NewBitmapFont(bitmap)
}

func TestLayoutsAreEvictedOneByOneAndThoseInUseStay(t *testing.T) {
	s := Setter{NoSystemFonts: true}
	key := layoutKey{style: Style{Font: squares(128, 2)}.normal()}
	const length = 200
	inUse := s.layout(key, []byte("in use"), nil, nil)
	unused := weak.Make(s.layout(key, []byte("unused"), nil, nil))
	for i := range 2 * maxCachedCells / length {
		before := s.layouts.cost
		s.layout(key, fmt.Appendf(nil, "%0*d", length, i), nil, nil)
		if s.layouts.cost < before-length || s.layouts.cost > maxCachedCells {
			t.Fatalf("text %d took the cost from %d to %d", i, before, s.layouts.cost)
		}
		if s.layout(key, []byte("in use"), nil, nil) != inUse {
			t.Fatalf("text %d evicted the layout in use", i)
		}
	}
	s.layout(key, []byte(strings.Repeat("a", maxCachedCells)), nil, nil)
	runtime.GC()
	if unused.Value() != nil {
		t.Error("the unused layout was not collected")
	}
	if s.layout(key, []byte("in use"), nil, nil) != inUse {
		t.Error("a text beyond the budget evicted the layout in use")
	}
}

func TestStampsAreEvictedOneByOneAndLeaveTheirOldPages(t *testing.T) {
	const side = 500
	const area = (side + 2) * (side + 2) // with the rim
	const perBudget = maxCachedPixels / area
	var s Setter
	large := squares(3*perBudget, side).own.newFace()
	inUse := stampKey{face: squares(1, 2).own.newFace()}
	first := weak.Make(s.stamp(inUse).texture)
	for i := range 3 * perBudget {
		before := s.stamps.cost
		s.stamp(stampKey{face: large, id: glyphID(i)})
		if s.stamps.cost < before-area || s.stamps.cost > maxCachedPixels {
			t.Fatalf("glyph %d took the cost from %d to %d", i, before, s.stamps.cost)
		}
		if got := s.stamp(inUse); i < 3*perBudget/2 && got.texture != first.Value() {
			t.Fatalf("glyph %d evicted the stamp in use", i)
		}
	}
	runtime.GC()
	if first.Value() != nil {
		t.Error("the stamp in use still keeps the first page")
	}
	runtime.KeepAlive(&s)
}

func TestEvictedFontsAreCollectedAndThoseInUseStay(t *testing.T) {
	s := Setter{NoSystemFonts: true}
	draw := func(b *Block, scale float32) {
		var list sprite.List
		list.Reset(sprite.Screen{Pixels: image.Pt(9, 9)})
		list.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{scale, scale}))
		b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	}
	style := Style{Font: Bold()}
	inUse := s.NewBlock("in use", style).layout()
	useOtherFonts := func() {
		for i := range maxCachedFaces {
			draw(s.NewBlock("a", Style{Font: squares(128, 2)}), 1)
			if s.NewBlock("in use", style).layout() != inUse {
				t.Fatalf("font %d evicted the one in use", i)
			}
		}
	}
	dropped := s.NewBlock("dropped", Style{Font: Bold()})
	font := weak.Make(dropped.Style().Font.own.(outlines).font)
	draw(dropped, 1)
	useOtherFonts()
	draw(dropped, 2) // makes stamps of a face that has been evicted
	useOtherFonts()
	runtime.GC()
	if font.Value() != nil {
		t.Error("the dropped font was not collected")
	}
	runtime.KeepAlive(&s)
}

func TestCacheHitsAllocateNothing(t *testing.T) {
	s := Setter{NoSystemFonts: true}
	content := []byte(strings.Repeat("longer than a string on the stack ", 3))
	font := Bold()
	glyphs := s.chain(font)[0]
	use := func() {
		for i, width := range []float32{0, 100, 200} {
			s.layout(layoutKey{style: Style{Font: font, Width: width}.normal()}, content, nil, nil)
			s.stamp(stampKey{face: glyphs, id: glyphID(40 + i), pixelsPerEm: 16})
		}
	}
	if allocations := testing.AllocsPerRun(10, use); allocations > 0 {
		t.Error(allocations, "allocations")
	}
}

// countingFace counts the runs that it shapes.
type countingFace struct {
	face
	runs int
}

func (f *countingFace) newFace() face { return f }

func (f *countingFace) shape(out []shaped, shaper *shaping.HarfbuzzShaper, r run) ([]shaped, error) {
	f.runs++
	return f.face.shape(out, shaper, r)
}

func TestAnotherWidthIsNotShapedAgain(t *testing.T) {
	s := Setter{NoSystemFonts: true}
	counter := &countingFace{face: squares(128, 2).own.newFace()}
	font := &Font{own: counter}
	at := func(width float32) *layout {
		return s.NewBlock("one two th\u00adree", Style{Font: font, Width: width}).layout()
	}
	unwrapped := at(0)
	shapedRuns := counter.runs
	if at(unwrapped.size[0]) != unwrapped || at(1000) != unwrapped {
		t.Error("a text that fits was laid out again")
	}
	if two, three := len(at(22).lines), len(at(10).lines); two != 2 || three != 3 {
		t.Errorf("%d and %d lines", two, three)
	}
	if shapedRuns == 0 || counter.runs != shapedRuns {
		t.Errorf("%d runs were shaped for one width, and %d for all", shapedRuns, counter.runs)
	}
}
