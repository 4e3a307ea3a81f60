package batch

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"
)

func TestSincosMatchesTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 100 {
			angle := rapid.Float32Range(-1e5, 1e5).Draw(t, "angle")
			sin, cos := Sincos(angle)
			if s, c := math.Sincos(float64(angle)); math.Hypot(s-float64(sin), c-float64(cos)) > 1e-6 {
				t.Fatalf("Sincos(%v) = %v, %v", angle, sin, cos)
			}
		}
	})
}

type countingDevice struct {
	alive    int
	paints   int
	uploaded image.Rectangle
}

func (d *countingDevice) Create(*Page) (int, error) { d.alive++; return 0, nil }
func (d *countingDevice) Paint(int, *Frame) error   { d.paints++; return nil }
func (d *countingDevice) Free(int)                  { d.alive-- }
func (d *countingDevice) Upload(_ int, _ *Page, area image.Rectangle) error {
	d.uploaded = area
	return nil
}

func TestOnlyChangesAreUploadedAndDroppedPagesAreFreed(t *testing.T) {
	var cache Cache[int]
	device := &countingDevice{}
	draw := func(pages ...*Page) image.Rectangle {
		device.uploaded = image.Rectangle{}
		var frame Frame
		for _, page := range pages {
			frame.Batches = append(frame.Batches, Batch{Page: page})
		}
		if err := cache.Prepare(device, &frame); err != nil {
			t.Fatal(err)
		}
		return device.uploaded
	}
	kept := NewPage(image.Pt(64, 64), false)
	for x := range 40 {
		kept.Changed(image.Rect(x, 0, x+1, 1))
	}
	first := draw(kept, NewPage(image.Pt(1, 1), false))
	kept.Changed(image.Rect(5, 5, 6, 6))
	if second, third := draw(kept), draw(kept); first != image.Rect(0, 0, 40, 1) || second != image.Rect(5, 5, 6, 6) || !third.Empty() {
		t.Error("uploaded", first, second, third)
	}
	runtime.GC()
	for range framesPerSweep {
		draw()
	}
	if device.alive != 1 {
		t.Errorf("%d textures for one page", device.alive)
	}
	runtime.KeepAlive(kept)
}

func TestCornersLieAlongTheEdges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func() float32 { return rapid.Float32Range(-9, 9).Draw(t, "number") }
		vector := func() mgl32.Vec2 { return mgl32.Vec2{number(), number()} }
		q := Quad{Center: vector(), Across: vector(), Down: vector(), UV: mgl32.Vec4{0, 0, 1, 1}, Angle: number(), Color: color.RGBA{1, 2, 3, 4}}
		var corners [4]Vertex
		q.Corners(&corners)
		across, down := q.Edges()
		for i, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			want := q.Center.Add(across.Mul(uv[0] - 0.5)).Add(down.Mul(uv[1] - 0.5))
			if got := corners[i]; got.Pos.Sub(want).Len() > 1e-4 || got.UV != uv || got.Color != q.Color {
				t.Fatalf("corner %d is %+v, want it at %v", i, got, want)
			}
		}
	})
}

func TestDroppedCanvasesAreFreedBeforeTheyFillTheDevice(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var cache Cache[int]
	device := &countingDevice{}
	for range 100 {
		page := NewPage(image.Pt(4096, 4096), false)
		page.Source = func() *Frame { return new(Frame) }
		if err := cache.Prepare(device, &Frame{Batches: []Batch{{Page: page}}}); err != nil || device.alive > 8 {
			t.Fatalf("%d canvases are on the device: %v", device.alive, err)
		}
	}
}
