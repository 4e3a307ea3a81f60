package tilemap_test

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

// filled returns a map of white tiles, flipped every way, that reaches so many cells from the origin.
func filled(reach int) *tilemap.Map {
	white := image.NewRGBA(image.Rect(0, 0, 7, 7))
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	tile := &tilemap.Tile{Texture: new(sprite.Atlas).Add(white, sprite.Linear), Size: mgl32.Vec2{7, 7}, Solid: true}
	layer := tilemap.NewLayer("ground")
	layer.Tiles = &tilemap.Grid{}
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			layer.Tiles.Set(image.Pt(x, y), tilemap.Cell{Tile: tile, Flip: sprite.Flip(x + 3*y)})
		}
	}
	return &tilemap.Map{TileSize: tile.Size, Infinite: true, Layers: []*tilemap.Layer{layer}}
}

func look(list *sprite.List, m *tilemap.Map, center mgl32.Vec2, zoom, angle float32) {
	camera := sprite.NewCamera(mgl32.Vec2{40, 30})
	camera.Center, camera.Zoom, camera.Angle = center, zoom, angle
	list.Reset(sprite.Screen{Pixels: image.Pt(40, 30)})
	list.Clear(color.NRGBA{A: 255})
	list.Push(camera.Transform())
	m.Draw(list, 0)
}

func anyVec(t *rapid.T, name string, low, high float32) mgl32.Vec2 {
	return mgl32.Vec2{rapid.Float32Range(low, high).Draw(t, name+" x"), rapid.Float32Range(low, high).Draw(t, name+" y")}
}

func TestNoSeamsAtAnyZoom(t *testing.T) {
	m := filled(100)
	var list sprite.List
	var backend softdraw.Backend
	rapid.Check(t, func(t *rapid.T) {
		angle := rapid.SampledFrom([]float32{0, 0, 0.3, math.Pi / 4, math.Pi / 2}).Draw(t, "angle")
		look(&list, m, anyVec(t, "center", -400, 400), rapid.Float32Range(0.1, 20).Draw(t, "zoom"), angle)
		if err := backend.Draw(&list); err != nil {
			t.Fatal(err)
		}
		if i := slices.IndexFunc(backend.Image(image.Pt(40, 30)).Pix, func(v uint8) bool { return v != 255 }); i >= 0 {
			t.Fatalf("pixel %d is not covered", i/4)
		}
	})
}

func TestDrawingCostsWhatIsVisibleAndAllocatesNothing(t *testing.T) {
	m := filled(200)
	sky := tilemap.NewLayer("sky")
	sky.Image, sky.RepeatX = m.Layers[0].Tiles.At(image.Point{}).Texture(0), true
	m.Layers = append(m.Layers, sky)
	var list sprite.List
	var solids []tilemap.Solid
	frame := func() {
		look(&list, m, mgl32.Vec2{20.5, 15.5}, 1, 0)
		solids = m.AppendSolids(solids[:0], sprite.Box(1, 1, 10, 10))
	}
	frame()
	if quads := len(batch.FrameOf(&list).Quads); quads != 6*5+6 || len(solids) != 4 {
		t.Errorf("%d quads and %d solids", quads, len(solids))
	}
	if allocations := testing.AllocsPerRun(10, frame); allocations > 0 {
		t.Error(allocations, "allocations")
	}
}

func TestOddViewsOfAVastSparseMapEnd(t *testing.T) {
	m := filled(1)
	grid := m.Layers[0].Tiles
	for _, far := range []int{-1 << 20, 1 << 20} {
		grid.Set(image.Pt(far, far), grid.At(image.Point{}))
	}
	var list sprite.List
	for zoom, want := range map[float32]int{1e-9: 6, 0: 0, float32(math.NaN()): 0, float32(math.Inf(1)): 0} {
		if look(&list, m, mgl32.Vec2{}, zoom, 0); len(batch.FrameOf(&list).Quads) != want {
			t.Errorf("at zoom %v there are %d quads", zoom, len(batch.FrameOf(&list).Quads))
		}
	}
}

func TestAGridAgreesWithAPlainMapAndAClonePartsFromIt(t *testing.T) {
	tiles := []*tilemap.Tile{nil, {ID: 1}, {ID: 2}}
	point := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(-40, 40).Draw(t, "x"), rapid.IntRange(-40, 40).Draw(t, "y"))
	})
	rapid.Check(t, func(t *rapid.T) {
		m, want := filled(0), map[image.Point]tilemap.Cell{}
		grid := m.Layers[0].Tiles
		for _, at := range rapid.SliceOf(point).Draw(t, "cells") {
			cell := tilemap.Cell{Tile: rapid.SampledFrom(tiles).Draw(t, "tile"), Flip: sprite.FlipX}
			grid.Set(at, cell)
			m.Clone().Layers[0].Tiles.Set(at, tilemap.Cell{Tile: &tilemap.Tile{}})
			if want[at] = cell; grid.At(at).Tile != cell.Tile {
				t.Fatal("the cell at", at, "was not kept")
			}
		}
		area := image.Rectangle{Min: point.Draw(t, "from"), Max: point.Draw(t, "to")}.Canon()
		maps.DeleteFunc(want, func(at image.Point, cell tilemap.Cell) bool { return cell.Tile == nil || !at.In(area) })
		if got := maps.Collect(grid.In(area)); !maps.Equal(got, want) {
			t.Fatal(got, want)
		}
	})
}

func TestSolidsOfAnAreaAreThoseOfTheWholeMapThatTouchIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := filled(0)
		tile := &tilemap.Tile{Size: anyVec(t, "size", 1, 40), Offset: anyVec(t, "offset", -20, 20), Solid: true}
		if rapid.Bool().Draw(t, "shaped") {
			tile.Shapes = []tilemap.Object{{Pos: anyVec(t, "shape", -30, 30), Size: mgl32.Vec2{20, 3}, Angle: 1}}
		}
		m.Layers[0].Offset = anyVec(t, "layer", -20, 20)
		for i := range 144 {
			m.Layers[0].Tiles.Set(image.Pt(i%12-6, i/12-6), tilemap.Cell{Tile: tile, Flip: sprite.Flip(i)})
		}
		area := sprite.Centered(anyVec(t, "center", -50, 50), anyVec(t, "extent", 0, 20))
		want := slices.DeleteFunc(m.AppendSolids(nil, area.Inset(-1000)), func(s tilemap.Solid) bool {
			return s.Box.Max[0] < area.Min[0] || s.Box.Max[1] < area.Min[1] || s.Box.Min[0] > area.Max[0] || s.Box.Min[1] > area.Max[1]
		})
		if got := m.AppendSolids(nil, area); !slices.Equal(got, want) {
			t.Fatalf("got %d solids, want %d", len(got), len(want))
		}
	})
}

func TestShapesFlipWithTheirTile(t *testing.T) {
	m := filled(0)
	tile := &tilemap.Tile{Size: m.TileSize, Shapes: []tilemap.Object{{Shape: tilemap.Polygon, Points: []mgl32.Vec2{{0, 0}, {3, 0}, {0, 1}}}}}
	for flip, want := range map[sprite.Flip]sprite.Rect{
		0: sprite.Box(0, 0, 3, 1), sprite.FlipY: sprite.Box(0, 6, 3, 1), sprite.FlipDiagonal | sprite.FlipX: sprite.Box(6, 0, 1, 3),
	} {
		m.Layers[0].Tiles.Set(image.Point{}, tilemap.Cell{Tile: tile, Flip: flip})
		if got := m.AppendSolids(nil, m.Bounds()); len(got) != 1 || got[0].Box != want {
			t.Errorf("flip %d: got %v, want %v", flip, got, want)
		}
	}
}

func TestRenderOrderTurnsTheDrawingRound(t *testing.T) {
	m := filled(20)
	m.Leftward, m.Upward = true, true
	var list sprite.List
	look(&list, m, mgl32.Vec2{}, 0.5, 0)
	quads := batch.FrameOf(&list).Quads
	for i := range quads[1:] {
		if a, b := quads[i].Center, quads[i+1].Center; b[1] > a[1] || b[1] == a[1] && b[0] >= a[0] {
			t.Fatal(b, "comes after", a)
		}
	}
}

func TestPropertiesReadAsTheirTypeOrTheDefault(t *testing.T) {
	p := tilemap.Properties{"n": {Value: "7"}, "yes": {Value: "true"}, "glass": {Value: "#80ff0001"}}
	if p.Int("n", 0) != 7 || p.Float("n", 0) != 7 || p.Text("n", "") != "7" || !p.Bool("yes", false) || p.Color("glass", color.NRGBA{}) != (color.NRGBA{255, 0, 1, 128}) {
		t.Error("a value was misread")
	}
	if p.Int("yes", 3) != 3 || p.Text("none", "x") != "x" || p.Color("n", color.NRGBA{}) != (color.NRGBA{}) {
		t.Error("a default was not given")
	}
}
