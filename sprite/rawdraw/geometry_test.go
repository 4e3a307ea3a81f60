package rawdraw_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/rawdraw"
	"pgregory.net/rapid"
)

// A viewer uploads geometry only when it has not been kept, and notes what it draws.
type viewer struct {
	*rawdraw.Backend
	vertices []rawdraw.Vertex
	indices  []uint32
	drawn    []rawdraw.Vertex
	kept     bool
}

func newViewer(t *rapid.T) *viewer {
	v := new(viewer)
	backend, err := rawdraw.New(rawdraw.Options{Render: v.render})
	if err != nil {
		t.Fatal(err)
	}
	v.Backend = backend
	return v
}

func (v *viewer) render(f *rawdraw.Frame) error {
	v.kept = f.Kept
	if !f.Kept {
		v.vertices = slices.Clone(f.Vertices)
		v.indices = slices.Clone(f.Indices)
	}
	v.drawn = nil
	for _, pass := range f.Passes {
		for _, b := range pass.Batches {
			for _, index := range v.indices[:b.Indices] {
				v.drawn = append(v.drawn, v.vertices[b.First:][:b.Count][index])
			}
		}
	}
	return nil
}

func TestKeptVerticesAreThoseOfAFreshBackEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := newViewer(t)
		var list sprite.List
		var shapes []int
		var recordings [400]sprite.Recording // by place, so that some stay where they are
		var recorded [400]int
		settled := false
		most := rapid.IntRange(7, 9).Draw(t, "most") // the higher shapes are triangles
		for range 8 {
			before := slices.Clone(shapes)
			from := rapid.IntRange(0, len(shapes)).Draw(t, "from")
			to := rapid.IntRange(from, len(shapes)).Draw(t, "to")
			shapes = slices.Replace(shapes, from, to, rapid.SliceOfN(rapid.IntRange(0, most), 0, 40).Draw(t, "shapes")...)
			list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
			for i, shape := range shapes {
				if shape != recorded[i] || !list.Replay(&recordings[i], 0, 0) {
					list.Record(&recordings[i], 0, 0, func(inner *sprite.List) { addShape(inner, shape) })
					recorded[i] = shape
				}
			}
			if rapid.IntRange(0, 4).Draw(t, "skip") == 0 {
				if rapid.Bool().Draw(t, "sorted") {
					list.DrawCalls()
				}
				settled = false
				continue
			}
			fresh := newViewer(t)
			for _, v := range []*viewer{old, fresh} {
				if err := v.Draw(&list); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.Equal(old.drawn, fresh.drawn) || len(old.drawn) < 3*len(shapes) {
				t.Fatalf("%d corners were drawn, and %d by a fresh back end, or they differ", len(old.drawn), len(fresh.drawn))
			}
			if settled && slices.Equal(before, shapes) && most == 7 && !old.kept {
				t.Fatal("the same frame was not kept")
			}
			settled = true
		}
	})
}

func addShape(list *sprite.List, shape int) {
	x := float32(shape)
	white := color.NRGBA{255, 255, 255, 255}
	tint := sprite.Tint(color.NRGBA{R: uint8(shape), A: 255})
	if shape < 8 {
		for range 1 + shape%3 {
			list.Fill(sprite.Box(x, 0, 5, 5), tint)
		}
		return
	}
	corners := []sprite.Vertex{{Pos: mgl32.Vec2{x, 0}, Color: white}, {Pos: mgl32.Vec2{20, 0}, Color: white}, {Pos: mgl32.Vec2{20, 20}, Color: white}}
	list.Triangles(nil, corners, []uint16{0, 1, 2}, tint)
}
