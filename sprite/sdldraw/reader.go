package sdldraw

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// foreignReader gives foreign pages their pixels, for drawing in software. It
// reads only the part that a frame shows, and no finer than that is shown.
type foreignReader struct {
	target   *sdl.Texture
	size     image.Point // of target, which only grows
	uses     []use
	canvases []*batch.Page // that have been searched
}

// A use is what a frame needs of a foreign page.
type use struct {
	page      *batch.Page
	low, high mgl32.Vec2 // texture coordinates
	zoom      float32    // the most pixels that one texel covers
}

func (f *foreignReader) readAll(c *canvas, frame *batch.Frame) (err error) {
	f.survey(frame)
	for i := range f.uses {
		if err == nil {
			err = f.read(c, &f.uses[i])
		}
	}
	clear(f.uses) // lets go of the pages
	clear(f.canvases)
	f.uses = f.uses[:0]
	f.canvases = f.canvases[:0]
	return err
}

func (f *foreignReader) survey(frame *batch.Frame) {
	for _, b := range frame.Batches {
		switch page := b.Page; {
		case page.Foreign != nil:
			u := f.useOf(page)
			for triangle := range frame.Triangles(b) {
				u.add(&triangle)
			}
		case page.Source != nil && !slices.Contains(f.canvases, page):
			f.canvases = append(f.canvases, page)
			f.survey(page.Source())
		}
	}
}

func (f *foreignReader) useOf(page *batch.Page) *use {
	for i := range f.uses {
		if f.uses[i].page == page {
			return &f.uses[i]
		}
	}
	f.uses = append(f.uses, use{page: page, low: mgl32.Vec2{1, 1}})
	return &f.uses[len(f.uses)-1]
}

func (u *use) add(triangle *[3]batch.Vertex) {
	size := u.page.Size
	for i, v := range triangle {
		next := triangle[(i+1)%3]
		way := next.UV.Sub(v.UV)
		texels := mgl32.Vec2{way[0] * float32(size.X), way[1] * float32(size.Y)}.Len()
		if pixels := next.Pos.Sub(v.Pos).Len(); pixels > 0 {
			u.zoom = max(u.zoom, pixels/texels)
			u.low = mgl32.Vec2{min(u.low[0], v.UV[0]), min(u.low[1], v.UV[1])}
			u.high = mgl32.Vec2{max(u.high[0], v.UV[0]), max(u.high[1], v.UV[1])}
		}
	}
}

// reduced returns the size of a copy that still has two texels for each pixel, if the page has.
func (u *use) reduced() image.Point {
	size := u.page.Size
	for zoom := u.zoom; zoom <= 0.25 && max(size.X, size.Y) > 1; zoom *= 2 {
		size = image.Pt((size.X+1)/2, (size.Y+1)/2)
	}
	return size
}

// area returns the texels that are sampled of a copy of that size.
func (u *use) area(size image.Point) image.Rectangle {
	texel := func(uv mgl32.Vec2) image.Point {
		return image.Pt(int(uv[0]*float32(size.X)), int(uv[1]*float32(size.Y)))
	}
	const filterReach = 2
	return image.Rectangle{Min: texel(u.low), Max: texel(u.high)}.Inset(-filterReach).Intersect(image.Rectangle{Max: size})
}

func (f *foreignReader) read(c *canvas, u *use) error {
	page := u.page
	foreign := page.Foreign
	if foreign.SDL == nil {
		return foreign.Misplaced()
	}
	size := u.reduced()
	if page.Pixels == nil {
		page.Pixels = new(image.RGBA)
	}
	if page.Pixels.Rect.Max != size { // the rasteriser keeps the pointer
		length := 4 * size.X * size.Y
		*page.Pixels = image.RGBA{Pix: slices.Grow(page.Pixels.Pix[:0], length)[:length], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	}
	area := u.area(size)
	if area.Empty() {
		return nil
	}
	if err := f.fit(c, area.Size()); err != nil {
		return err
	}
	source := image.Rectangle{Min: rescale(area.Min, size, page.Size), Max: rescale(area.Max, size, page.Size)}
	if foreign.UpsideDown {
		source.Min.Y, source.Max.Y = page.Size.Y-source.Max.Y, page.Size.Y-source.Min.Y
	}
	err := c.copyTexture(f.target, area.Size(), (*sdl.Texture)(foreign.SDL), source)
	if err == nil {
		err = c.read(page.Pixels, area.Min, image.Rectangle{Max: area.Size()})
	}
	if foreign.UpsideDown {
		flipRows(page.Pixels, area)
	}
	if foreign.Straight {
		premultiply(page.Pixels, area)
	}
	return errors.Join(err, c.returnToTarget())
}

func rowOf(img *image.RGBA, area image.Rectangle, y int) []byte {
	return img.Pix[img.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func flipRows(img *image.RGBA, area image.Rectangle) {
	for y := range area.Dy() / 2 {
		top := rowOf(img, area, area.Min.Y+y)
		bottom := rowOf(img, area, area.Max.Y-1-y)
		for i := range top {
			top[i], bottom[i] = bottom[i], top[i]
		}
	}
}

func premultiply(img *image.RGBA, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for pixel := range slices.Chunk(rowOf(img, area, y), 4) {
			for channel := 0; channel < 3 && pixel[3] < 255; channel++ {
				pixel[channel] = uint8((uint(pixel[channel])*uint(pixel[3]) + 127) / 255)
			}
		}
	}
}

// rescale takes a point from a picture of one size to one of another.
func rescale(p, from, to image.Point) image.Point {
	along := func(v, from, to int) int { return int(math.Round(float64(v) * float64(to) / float64(from))) }
	return image.Pt(along(p.X, from.X, to.X), along(p.Y, from.Y, to.Y))
}

func (f *foreignReader) fit(c *canvas, size image.Point) (err error) {
	size = image.Pt(max(f.size.X, size.X), max(f.size.Y, size.Y))
	if size == f.size {
		return nil
	}
	f.free()
	f.target, err = c.newTexture(size, targetAccess)
	if err == nil {
		f.size = size
	}
	return err
}

func (f *foreignReader) free() {
	if f.target != nil {
		destroy(f.target)
	}
	f.target = nil
	f.size = image.Point{}
}
