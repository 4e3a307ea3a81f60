package grid_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/game/internal/grid"
	"github.com/tickhud/tickhud/sprite"
	"pgregory.net/rapid"
)

func anyRect(t *rapid.T) sprite.Rect {
	scale := rapid.SampledFrom([]float32{1.0 / 4096, 1, 1, 64, 1 << 40}).Draw(t, "scale")
	number := func(low, high int) float32 { return scale * float32(rapid.IntRange(low, high).Draw(t, "number")) }
	return sprite.Box(number(-30, 30), number(-30, 30), number(0, 12), number(0, 12))
}

func TestQueriesAgreeWithTestingEveryItem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var g grid.Grid[int]
		var entries [100]grid.Entry[int]
		placed := map[int]sprite.Rect{}
		for i := range 300 {
			item := i % len(entries)
			if rapid.IntRange(0, 4).Draw(t, "action") == 4 {
				g.Remove(&entries[item])
				delete(placed, item)
			} else {
				placed[item] = anyRect(t)
				g.Place(&entries[item], item, placed[item])
			}
			area := anyRect(t)
			var want []int
			for other, bounds := range placed {
				if geom.Touch(&bounds, &area) {
					want = append(want, other)
				}
			}
			got := g.AppendTouching(nil, area)
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Fatalf("%v touches %v, want %v", area, got, want)
			}
		}
	})
}

func TestBoundsThatAreNotFiniteLeaveTheGrid(t *testing.T) {
	everywhere := sprite.Rect{Min: mgl32.Vec2{mgl32.InfNeg, mgl32.InfNeg}, Max: mgl32.Vec2{mgl32.InfPos, mgl32.InfPos}}
	for _, bad := range []sprite.Rect{everywhere, sprite.Box(mgl32.NaN, 0, 1, 1)} {
		var g grid.Grid[string]
		var entry grid.Entry[string]
		g.Place(&entry, "a", sprite.Box(0, 0, 1, 1))
		if got := g.AppendTouching(nil, everywhere); !entry.Listed() || len(got) != 1 {
			t.Errorf("at first the grid holds %q", got)
		}
		g.Place(&entry, "a", bad)
		if got := g.AppendTouching(nil, everywhere); entry.Listed() || len(got) != 0 {
			t.Errorf("after a move to %v the grid holds %q", bad, got)
		}
	}
}

func TestMovingAndQueryingAllocateNothing(t *testing.T) {
	var g grid.Grid[int]
	var entry grid.Entry[int]
	found := make([]int, 0, 1)
	bounds := sprite.Box(0, 0, 5, 5)
	allocations := testing.AllocsPerRun(100, func() {
		bounds = geom.Moved(bounds, mgl32.Vec2{9, 0})
		g.Place(&entry, 7, bounds)
		found = g.AppendTouching(found[:0], bounds)
	})
	if allocations > 0 || !slices.Equal(found, []int{7}) {
		t.Errorf("it found %v, with %v allocations", found, allocations)
	}
}
