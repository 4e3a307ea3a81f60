package sheet

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/tickhud/tickhud/assets/internal/document"
)

// A packing says how a frame lies on its page.
type packing struct {
	page   image.Image
	area   image.Rectangle // on the page, as it lies
	turns  int             // quarter turns clockwise, from 0 to 3
	offset image.Point     // of the upright area in the whole frame
	size   image.Point     // of the whole frame
}

// clockwise reads whether a frame is rotated, in the formats that turn it that way.
func clockwise(rotated *document.Node) (turns int) {
	if rotated.Bool(false) {
		return 1
	}
	return 0
}

// turned takes a size from upright to as it lies, or back.
func (p *packing) turned(size image.Point) image.Point {
	if p.turns%2 == 1 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

func (p *packing) uprightSize() image.Point { return p.turned(p.area.Size()) }

// onPage returns where a pixel of the upright area lies.
func (p *packing) onPage(x, y int) image.Point {
	first, last := p.area.Min, p.area.Max.Sub(image.Pt(1, 1))
	switch p.turns {
	case 1:
		return image.Pt(last.X-y, first.Y+x)
	case 2:
		return image.Pt(last.X-x, last.Y-y)
	case 3:
		return image.Pt(first.X+y, last.Y-x)
	}
	return first.Add(image.Pt(x, y))
}

// unpack returns the whole, upright frame, or nil after noting a fault at node.
func (r *reader) unpack(file string, node *document.Node, p packing) image.Image {
	if bounds := p.page.Bounds(); !p.area.In(bounds) {
		problem := fmt.Sprintf("the frame at %v is not inside its image of %d×%d", p.area, bounds.Dx(), bounds.Dy())
		if !p.area.Overlaps(bounds) {
			node.Failf("%s", problem)
		}
		r.files.Warn(file, problem)
	}
	if placed := (image.Rectangle{Max: p.uprightSize()}).Add(p.offset); !placed.In(image.Rectangle{Max: p.size}) {
		r.files.Warn(file, fmt.Sprintf("the frame at %v is cropped: its pixels at %v do not fit its source size of %d×%d", p.area, placed, p.size.X, p.size.Y))
	}
	if !node.Check(r.store.Count(1, "frames")) {
		return nil
	}
	if r.restored[p] == nil {
		img, err := r.restore(p)
		if !node.Check(err) {
			return nil
		}
		r.restored[p] = img
	}
	return r.restored[p]
}

func (r *reader) restore(p packing) (image.Image, error) {
	if width, height := min(p.area.Dx(), p.size.X), min(p.area.Dy(), p.size.Y); min(width, height) < 0 {
		return nil, fmt.Errorf("a size of %d×%d is negative", width, height)
	}
	if p.turns == 0 && p.offset == (image.Point{}) && p.size == p.area.Size() && !p.area.Empty() {
		return r.store.Cut(p.page, p.area)
	}
	size := image.Pt(max(p.size.X, 1), max(p.size.Y, 1)) // a blank frame may be written as 0×0
	if err := r.store.Reserve(size); err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rectangle{Max: size})
	if p.turns == 0 {
		draw.Draw(whole, p.area.Sub(p.area.Min).Add(p.offset), p.page, p.area.Min, draw.Src)
		return whole, nil
	}
	upright := image.Rectangle{Max: p.uprightSize()}.Add(p.offset).Intersect(whole.Rect)
	for y := upright.Min.Y; y < upright.Max.Y; y++ {
		for x := upright.Min.X; x < upright.Max.X; x++ {
			if from := p.onPage(x-p.offset.X, y-p.offset.Y); from.In(p.page.Bounds()) {
				whole.Set(x, y, p.page.At(from.X, from.Y))
			}
		}
	}
	return whole, nil
}
