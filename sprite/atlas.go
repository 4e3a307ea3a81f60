package sprite

import (
	"image"
	"image/draw"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

const (
	pageSide   = 2048 // every device that SDL supports can hold this
	largestFit = 512  // an image with a longer side gets a page of its own
	border     = 1
	whiteSide  = 4
)

// Atlas makes textures, and packs the small ones onto shared pages so that they
// are drawn in one batch. A page is freed when none of its textures is left.
// The zero Atlas is ready to use.
type Atlas struct {
	open [2]openPage // by filter
}

type openPage struct {
	page    *batch.Page
	shelves []shelf
	bottom  int // of the lowest shelf
}

type shelf struct{ top, height, filled int }

// Add returns a texture with a copy of img, or nil if img is nil or empty.
func (a *Atlas) Add(img image.Image, filter Filter) *Texture {
	if img == nil || img.Bounds().Empty() {
		return nil
	}
	if whole, ok := img.(batch.Whole); ok {
		return newTexture(nil, whole.Page, whole.Bounds())
	}
	var texture *Texture
	if size := img.Bounds().Size(); max(size.X, size.Y) > largestFit {
		texture = newTexture(a, blankPage(size, filter), image.Rectangle{Max: size})
	} else {
		texture = a.pack(size, min(filter, Nearest))
	}
	texture.write(img)
	return texture
}

func (a *Atlas) pack(size image.Point, filter Filter) *Texture {
	open := &a.open[filter]
	padded := size.Add(image.Pt(2*border, 2*border))
	corner, fits := open.take(padded)
	if !fits {
		*open = openPage{page: pageWithWhite(pageSide, filter)}
		open.take(image.Pt(whiteSide, whiteSide))
		corner, _ = open.take(padded)
	}
	return newTexture(a, open.page, image.Rectangle{Min: corner, Max: corner.Add(padded)}.Inset(border))
}

// take finds room on the lowest shelf that is high enough, and starts a new
// shelf rather than waste more than a third of one.
func (o *openPage) take(size image.Point) (corner image.Point, fits bool) {
	if o.page == nil {
		return corner, false
	}
	var best *shelf
	for i := range o.shelves {
		s := &o.shelves[i]
		if s.height >= size.Y && s.filled+size.X <= pageSide && (best == nil || s.height < best.height) {
			best = s
		}
	}
	if height := (size.Y + 3) &^ 3; (best == nil || 2*best.height > 3*height) && o.bottom+height <= pageSide {
		o.shelves = append(o.shelves, shelf{top: o.bottom, height: height})
		o.bottom += height
		best = &o.shelves[len(o.shelves)-1]
	}
	if best == nil {
		return corner, false
	}
	best.filled += size.X
	return image.Pt(best.filled-size.X, best.top), true
}

func blankPage(size image.Point, filter Filter) *batch.Page {
	page := batch.NewPage(size, filter != Linear)
	page.Pixels = image.NewRGBA(image.Rectangle{Max: size})
	return page
}

func pageWithWhite(side int, filter Filter) *batch.Page {
	page := blankPage(image.Pt(side, side), filter)
	white := image.Rect(0, 0, whiteSide, whiteSide)
	draw.Draw(page.Pixels, white, image.White, image.Point{}, draw.Src)
	page.Changed(white)
	page.White, page.WhiteUV = true, whiteSide/2/float32(side)
	return page
}
