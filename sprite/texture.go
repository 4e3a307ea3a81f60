package sprite

import (
	"errors"
	"fmt"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Filter says how a texture is sampled between its pixels.
type Filter uint8

// The filters. Nearest keeps pixel art crisp.
const (
	Linear Filter = iota
	Nearest
)

// Texture is a picture that can be drawn. It comes from an [Atlas] or a
// [Canvas], works on every back end, and needs no closing. A nil or zero Texture
// has no size and draws nothing.
type Texture struct {
	page  *batch.Page
	uv    mgl32.Vec4
	size  mgl32.Vec2
	area  image.Rectangle // on the page
	atlas *Atlas          // nil if the page is a canvas

	derived *derived // nil until there is any
}

// derived is what has been made from a texture, and is kept with it.
type derived struct {
	twin     *Texture // with the other filter
	tracings []*tracing
	shapes   []shape
	margin   float32 // by which it is larger on each side than the picture that it outlines
}

func (t *Texture) derive() *derived {
	if t.derived == nil {
		t.derived = new(derived)
	}
	return t.derived
}

func newTexture(atlas *Atlas, page *batch.Page, area image.Rectangle) *Texture {
	whole, from, to := vec(page.Size), vec(area.Min), vec(area.Max)
	return &Texture{
		page: page, area: area, atlas: atlas, size: vec(area.Size()),
		uv: mgl32.Vec4{from[0] / whole[0], from[1] / whole[1], to[0] / whole[0], to[1] / whole[1]},
	}
}

func (t *Texture) blank() bool { return t == nil || t.page == nil }

// Size returns the width and height in pixels.
func (t *Texture) Size() mgl32.Vec2 {
	if t == nil {
		return mgl32.Vec2{}
	}
	return t.size
}

// Filter returns how t is sampled.
func (t *Texture) Filter() Filter {
	if !t.blank() && t.page.Nearest {
		return Nearest
	}
	return Linear
}

// WithFilter returns a view of t that is sampled with f, and is the same one each
// time. They share their pixels, but a device holds the page once for each filter
// that is drawn. A wrapped texture keeps the filter that the host gave it.
func (t *Texture) WithFilter(f Filter) *Texture {
	if t.blank() {
		return t
	}
	page := t.page.Filtered(f != Linear)
	if page == t.page {
		return t
	}
	own := t.derive()
	if own.twin == nil {
		own.twin = newTexture(t.atlas, page, t.area)
		own.twin.derive().twin = t
	}
	return own.twin
}

// AlphaAt returns the alpha of the pixel at a point from (0, 0) up to (1, 1), and 0
// elsewhere. A nil texture, a canvas or a wrapped one counts as opaque, as for [List.Mask].
func (t *Texture) AlphaAt(p mgl32.Vec2) uint8 {
	switch {
	case !Box(0, 0, 1, 1).Contains(p):
		return 0
	case t.blank() || t.atlas == nil:
		return 255
	}
	return t.page.Pixels.RGBAAt(t.area.Min.X+int(p[0]*t.size[0]), t.area.Min.Y+int(p[1]*t.size[1])).A
}

// Region returns the part of t that lies in area, or nil if none does. The
// region is a copy with a place of its own in the atlas, so that its neighbours
// never bleed into it; keep it, and do not ask for it each frame. A region of a
// canvas is a view, and is not kept apart like that.
func (t *Texture) Region(area image.Rectangle) *Texture {
	if t == nil {
		return nil
	}
	area = area.Add(t.area.Min).Intersect(t.area)
	switch {
	case area.Empty():
		return nil
	case t.atlas == nil:
		return newTexture(nil, t.page, area)
	}
	return t.sibling(t.page.Pixels.SubImage(area))
}

// sibling returns a texture of img with the atlas and the filter of t.
func (t *Texture) sibling(img image.Image) *Texture {
	return t.atlas.Add(img, t.Filter())
}

// Flip is one of the eight ways in which a picture can lie. Flips combine, and
// FlipDiagonal is applied first: FlipDiagonal|FlipX is a quarter turn clockwise.
type Flip uint8

// The flips. FlipDiagonal swaps x and y.
const (
	FlipDiagonal Flip = 1 << iota
	FlipY
	FlipX
)

// Flipped returns a flipped copy of t; keep it, as you would a region. A canvas
// has no pixels to copy, and gives nil.
func (t *Texture) Flipped(flip Flip) *Texture {
	if t == nil || t.atlas == nil {
		return nil
	}
	size := t.area.Size()
	if flip&FlipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	flipped := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			from := image.Pt(x, y)
			if flip&FlipX != 0 {
				from.X = size.X - 1 - x
			}
			if flip&FlipY != 0 {
				from.Y = size.Y - 1 - y
			}
			if flip&FlipDiagonal != 0 {
				from.X, from.Y = from.Y, from.X
			}
			flipped.SetRGBA(x, y, t.page.Pixels.RGBAAt(t.area.Min.X+from.X, t.area.Min.Y+from.Y))
		}
	}
	return t.sibling(flipped)
}

// Split cuts t into a grid of equal regions, and returns them row by row. It
// returns none if the cells would be smaller than a pixel.
func (t *Texture) Split(columns, rows int) []*Texture {
	if t == nil || columns < 1 || rows < 1 || columns > t.area.Dx() || rows > t.area.Dy() {
		return nil
	}
	cell := image.Rect(0, 0, t.area.Dx()/columns, t.area.Dy()/rows)
	regions := make([]*Texture, columns*rows)
	for i := range regions {
		regions[i] = t.Region(cell.Add(image.Pt(i%columns*cell.Dx(), i/columns*cell.Dy())))
	}
	return regions
}

// Update replaces the pixels with those of an image of the same size.
func (t *Texture) Update(img image.Image) error {
	switch {
	case t == nil || t.atlas == nil:
		return errors.New("only a texture from an atlas can be updated")
	case img == nil:
		return errors.New("cannot update a texture from a nil image")
	case img.Bounds().Size() != t.area.Size():
		return fmt.Errorf("cannot update a texture of size %v from an image of size %v", t.area.Size(), img.Bounds().Size())
	}
	t.write(img)
	if own := t.derived; own != nil {
		own.tracings = nil
		t.reshape()
		if own.twin != nil {
			own.twin.derived.tracings = nil
			own.twin.reshape()
		}
	}
	return nil
}

// write also repeats the outermost pixels in the border around the texture, if
// it has one, which is all that a filter can reach.
func (t *Texture) write(img image.Image) {
	pixels, area := t.page.Pixels, t.area
	draw.Draw(pixels, area, img, img.Bounds().Min, draw.Src)
	padded := area.Inset(-border).Intersect(pixels.Rect)
	if padded != area {
		for y := padded.Min.Y; y < padded.Max.Y; y++ {
			source := min(max(y, area.Min.Y), area.Max.Y-1)
			row := pixels.Pix[pixels.PixOffset(padded.Min.X, y):][:4*padded.Dx()]
			inner := pixels.Pix[pixels.PixOffset(area.Min.X, source):][:4*area.Dx()]
			copy(row[4*border:], inner)
			copy(row, inner[:4])
			copy(row[len(row)-4:], inner[len(inner)-4:])
		}
	}
	t.page.Changed(padded)
}
