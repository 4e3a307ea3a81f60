package text

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestThickeningByTheEdgeIsThickeningByEveryPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape, radius := image.NewAlpha(image.Rect(-2, 1, 5, 7)), rapid.Float64Range(0.25, 4).Draw(t, "radius")
		shape.Pix = rapid.SliceOfN(rapid.SampledFrom([]uint8{255, 255, 255, 255, 0, 90}), 42, 42).Draw(t, "pixels")
		grown := thicken(shape, radius)
		for i, got := range grown.Pix {
			p, want := grown.Rect.Min.Add(image.Pt(i%grown.Stride, i/grown.Stride)), 0
			for j, covered := range shape.Pix {
				if way := shape.Rect.Min.Add(image.Pt(j%shape.Stride, j/shape.Stride)).Sub(p); covered > 0 {
					want = max(want, int(covered)+int(255*(radius-math.Hypot(float64(way.X), float64(way.Y)))))
				}
			}
			if int(got) != min(want, 255) {
				t.Fatalf("%v is %d, want %d", p, got, want)
			}
		}
	})
}
