package tilemap_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

// slanted returns a filled map that is not orthogonal.
func slanted(t *rapid.T) *tilemap.Map {
	m := filled(20)
	m.Orientation = rapid.SampledFrom([]tilemap.Orientation{tilemap.Isometric, tilemap.Staggered, tilemap.Hexagonal}).Draw(t, "orientation")
	m.TileSize = mgl32.Vec2{float32(rapid.IntRange(6, 20).Draw(t, "width")), float32(rapid.IntRange(6, 20).Draw(t, "height"))}
	m.Stagger = tilemap.Stagger{Columns: rapid.Bool().Draw(t, "columns"), Even: rapid.Bool().Draw(t, "even"), Side: float32(rapid.IntRange(0, 5).Draw(t, "side"))}
	m.Rows = rapid.IntRange(0, 3).Draw(t, "rows")
	return m
}

// depthIn returns how far inside a solid's convex polygon a point lies.
func depthIn(s tilemap.Solid, p mgl32.Vec2) float32 {
	depth := float32(math.Inf(1))
	for i, corner := range s.Shape.Points {
		from := s.Transform.Apply(corner)
		way := s.Transform.Apply(s.Shape.Points[(i+1)%len(s.Shape.Points)]).Sub(from).Normalize()
		depth = min(depth, way[0]*(p[1]-from[1])-way[1]*(p[0]-from[0]))
	}
	return depth
}

func TestAPointIsInTheOutlineOfItsCellAndOfNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := slanted(t)
		layer := m.Layers[0]
		layer.Offset = anyVec(t, "offset", -5, 5)
		p := anyVec(t, "point", -20, 20)
		at, found := m.LayerCellAt(layer, p), false
		for _, s := range m.AppendSolids(nil, sprite.Centered(p, mgl32.Vec2{0.1, 0.1})) {
			if depth := depthIn(s, p); s.At == at && depth < -1e-3 || s.At != at && depth > 1e-3 {
				t.Fatalf("%v is said to be in %v, and is %v deep in %v", p, at, depth, s.At)
			}
			found = found || s.At == at
		}
		if middle := m.LayerCellArea(layer, at).Center(); !found || m.LayerCellAt(layer, middle) != at {
			t.Fatalf("cell %v is among the solids: %v; its middle is in %v", at, found, m.LayerCellAt(layer, middle))
		}
	})
}

func TestSlantedMapsDrawWhatIsInViewDownTheScreen(t *testing.T) {
	var list sprite.List
	rapid.Check(t, func(t *rapid.T) {
		m := slanted(t)
		look(&list, m, anyVec(t, "center", -200, 200), 1, 0)
		want, view := 0, list.Visible()
		for at := range m.Layers[0].Tiles.In(image.Rect(-20, -20, 20, 20)) {
			cell := m.CellArea(at)
			if x, y := cell.Min[0], cell.Max[1]-7; x < view.Max[0] && x+7 > view.Min[0] && y < view.Max[1] && y+7 > view.Min[1] {
				want++
			}
		}
		quads := batch.FrameOf(&list).Quads
		if len(quads) < want {
			t.Fatalf("%d tiles are drawn, and %d are in view", len(quads), want)
		}
		for i := 1; i < len(quads); i++ {
			if a, b := quads[i-1].Center, quads[i].Center; b[1] < a[1] || b[1] == a[1] && b[0] <= a[0] {
				t.Fatal(b, "comes after", a)
			}
		}
	})
}

func TestSlantedMapsAndDecalsAllocateNothing(t *testing.T) {
	var list sprite.List
	var solids []tilemap.Solid
	for _, orientation := range []tilemap.Orientation{tilemap.Isometric, tilemap.Hexagonal} {
		m := filled(50)
		m.Orientation, m.Stagger = orientation, tilemap.Stagger{Columns: true, Side: 2}
		layer := m.Layers[0]
		layer.Tiles.Set(image.Point{}, tilemap.Cell{Tile: layer.Tiles.At(image.Point{}).Tile, Sixths: 1})
		layer.Decals.Add(tilemap.Decal{Cell: layer.Tiles.At(image.Point{}), Area: sprite.Box(0, 0, 3, 3)})
		allocations := testing.AllocsPerRun(10, func() {
			look(&list, m, mgl32.Vec2{}, 1, 0)
			solids = m.AppendSolids(solids[:0], sprite.Box(1, 1, 10, 10))
		})
		if allocations > 0 {
			t.Error(orientation, allocations)
		}
	}
}

func TestAFarViewOfASparseIsometricMapEnds(t *testing.T) {
	m := filled(1)
	m.Orientation = tilemap.Isometric
	grid := m.Layers[0].Tiles
	grid.Set(image.Pt(1<<24, -1<<24), grid.At(image.Point{}))
	var list sprite.List
	if look(&list, m, mgl32.Vec2{}, 1e-9, 0); len(batch.FrameOf(&list).Quads) < 4 {
		t.Error(len(batch.FrameOf(&list).Quads), "quads")
	}
}

func TestDecalsAgreeWithAPlainListAndAClonePartsFromThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := filled(0)
		decals := &m.Layers[0].Decals
		var want []tilemap.Decal
		for i := range rapid.IntRange(0, 700).Draw(t, "count") {
			want = append(want, tilemap.Decal{Cell: tilemap.Cell{Tile: &tilemap.Tile{ID: i}}, Area: sprite.Box(float32(i%20*3), float32(i/20%18*3), 4, 4)})
			decals.Add(want[i])
		}
		removed, area := sprite.Centered(anyVec(t, "removed", 0, 60), mgl32.Vec2{9, 9}), sprite.Centered(anyVec(t, "center", -9, 70), anyVec(t, "size", 0, 30))
		decals.Remove(removed)
		m.Clone().Layers[0].Decals.Remove(area)
		want = slices.DeleteFunc(want, func(d tilemap.Decal) bool {
			return removed.Contains(d.Area.Center()) || d.Area.Max[0] < area.Min[0] || d.Area.Max[1] < area.Min[1] || d.Area.Min[0] > area.Max[0] || d.Area.Min[1] > area.Max[1]
		})
		if got := slices.Collect(decals.In(area)); !slices.Equal(got, want) {
			t.Fatalf("got %d decals, want %d", len(got), len(want))
		}
	})
}

// BenchmarkDraw should take about as long for both sizes of each kind.
func BenchmarkDraw(b *testing.B) {
	for _, size := range []struct {
		name  string
		reach int
	}{{"small", 20}, {"large", 200}} {
		decals := filled(size.reach)
		layer := decals.Layers[0]
		for at, cell := range layer.Tiles.In(layer.Tiles.Bounds()) {
			layer.Decals.Add(tilemap.Decal{Cell: cell, Area: decals.CellArea(at)})
		}
		layer.Tiles = nil
		isometric := filled(size.reach)
		isometric.Orientation = tilemap.Isometric
		for i, m := range []*tilemap.Map{filled(size.reach), isometric, decals} {
			b.Run([]string{"orthogonal", "isometric", "decals"}[i]+"/"+size.name, func(b *testing.B) {
				var list sprite.List
				for b.Loop() {
					look(&list, m, mgl32.Vec2{}, 0.25, 0)
				}
			})
		}
	}
}
