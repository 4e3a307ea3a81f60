package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets/demo"
)

// tolerance allows for processors that fuse multiplications and additions.
const tolerance = 2

func embedded(t *testing.T, path string) []byte {
	t.Helper()
	data, err := fs.ReadFile(demo.Files(), path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func embeddedImage(t *testing.T, path string) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(embedded(t, path)))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return img
}

// levels is a pixel's red, green, blue and alpha, premultiplied, from 0 to 255.
func levels(img image.Image, x, y int) [4]int {
	r, g, b, a := img.At(x, y).RGBA()
	return [4]int{int(r >> 8), int(g >> 8), int(b >> 8), int(a >> 8)}
}

func gap(a, b int) int { return max(a-b, b-a) }

func colorGap(a, b [4]int) int {
	return max(gap(a[0], b[0]), gap(a[1], b[1]), gap(a[2], b[2]), gap(a[3], b[3]))
}

func TestEveryEmbeddedFileIsGenerated(t *testing.T) {
	want := []string{musicOggPath}
	for _, p := range pictures {
		want = append(want, p.path)
	}
	for _, s := range sheets {
		want = append(want, s.path)
	}
	for _, m := range models {
		want = append(want, m.path)
	}
	for _, s := range sounds {
		want = append(want, s.path)
	}
	slices.Sort(want)
	got, err := fs.Glob(demo.Files(), "*/*")
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("embedded files = %v, %v; want %v", got, err, want)
	}
}

func TestPicturesAreUpToDate(t *testing.T) {
	for _, p := range pictures {
		t.Run(p.path, func(t *testing.T) {
			t.Parallel()
			got, want := embeddedImage(t, p.path), p.render()
			if got.Bounds() != want.Bounds() {
				t.Fatalf("bounds = %v, want %v; run go generate", got.Bounds(), want.Bounds())
			}
			for y := range p.height {
				for x := range p.frames * p.width {
					if g, w := levels(got, x, y), levels(want, x, y); colorGap(g, w) > tolerance {
						t.Fatalf("pixel (%d, %d) = %v, want %v; run go generate", x, y, g, w)
					}
				}
			}
		})
	}
}

func TestSheetsAreUpToDate(t *testing.T) {
	for _, s := range sheets {
		if want, err := s.encode(); err != nil || !bytes.Equal(embedded(t, s.path), want) {
			t.Errorf("%s differs (%v); run go generate", s.path, err)
		}
	}
}

func TestScrollingPicturesJoin(t *testing.T) {
	for _, join := range [][2]string{
		{"art/far-a.png", "art/far-b.png"},
		{"art/far-b.png", "art/far-a.png"},
		{"art/stars.png", "art/stars.png"},
		{"art/beam.png", "art/beam.png"},
	} {
		left, right := embeddedImage(t, join[0]), embeddedImage(t, join[1])
		size := left.Bounds().Size()
		for y := range size.Y {
			// Neighbouring pixels of a nebula differ by this much anywhere.
			const smooth = 5
			if step := colorGap(levels(left, size.X-1, y), levels(right, 0, y)); step > smooth {
				t.Errorf("%s meets %s with a step of %d in row %d", join[0], join[1], step, y)
				break
			}
		}
	}
}

func TestSpritesFitTheirFrames(t *testing.T) {
	for _, p := range pictures {
		if strings.HasPrefix(p.path, "art/far-") || strings.HasPrefix(p.path, "model/") || p.path == "art/beam.png" {
			continue // These are meant to reach their edges.
		}
		img := embeddedImage(t, p.path)
		for frame := range p.frames {
			bounds := p.frameBounds(frame)
			visible := visibleBounds(img, bounds)
			if visible.Empty() || !visible.In(bounds.Inset(1)) {
				t.Errorf("%s frame %d covers %v, want something clear of the edges of %v", p.path, frame, visible, bounds)
			}
		}
	}
}

func visibleBounds(img image.Image, area image.Rectangle) image.Rectangle {
	const faintest = 4
	var visible image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if levels(img, x, y)[3] >= faintest {
				visible = visible.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return visible
}
