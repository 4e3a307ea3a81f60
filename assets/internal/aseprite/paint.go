package aseprite

import (
	"image"
	"image/color"
)

// Paint returns a frame as it is exported: its visible layers, on a clear canvas.
// [File.CheckCost] must have allowed it.
func (f *File) Paint(frame int) (*image.NRGBA, error) {
	return painter{f, f.Frames[frame].palette}.compose(f.plan(frame))
}

type painter struct {
	*File
	palette *palette
}

// A brush gives the colour of a step at a point of the canvas.
type brush func(x, y int) color.NRGBA

func (p painter) compose(group *step) (*image.NRGBA, error) {
	canvas := image.NewNRGBA(group.area)
	for _, s := range group.steps {
		colorAt, err := p.brush(s)
		if err != nil {
			return nil, err
		}
		opacity := s.layer.opacity
		if s.cel != nil {
			opacity = product(opacity, s.cel.opacity)
		}
		for y := s.area.Min.Y; y < s.area.Max.Y; y++ {
			for x := s.area.Min.X; x < s.area.Max.X; x++ {
				if c := colorAt(x, y); c.A > 0 {
					canvas.SetNRGBA(x, y, s.layer.mode.blend(canvas.NRGBAAt(x, y), c, opacity))
				}
			}
		}
	}
	return canvas, nil
}

func (p painter) brush(s *step) (brush, error) {
	c := s.cel
	if c == nil {
		composed, err := p.compose(s)
		return composed.NRGBAAt, err
	}
	if err := p.unpack(&c.content.packed); err != nil {
		return nil, err
	}
	if c.content.masks != nil {
		return p.tileBrush(c)
	}
	return func(x, y int) color.NRGBA {
		return p.pixel(c.content.plain, (y-c.corner.Y)*c.content.size.X+x-c.corner.X, c.layer)
	}, nil
}

func (p painter) tileBrush(c *cel) (brush, error) {
	set, tiles, masks := p.tilesets[c.layer.tileset], c.content, c.content.masks
	width, height := set.size.X, set.size.Y
	return func(x, y int) color.NRGBA {
		x, y = x-c.corner.X, y-c.corner.Y
		var tile uint32
		for i, b := range tiles.plain[(y/height*tiles.size.X+x/width)*tiles.unitSize:][:tiles.unitSize] {
			tile |= uint32(b) << (8 * i)
		}
		x, y = x%width, y%height
		if tile&masks.flipX != 0 {
			x = width - 1 - x
		}
		if tile&masks.flipY != 0 {
			y = height - 1 - y
		}
		if tile&masks.swap != 0 {
			x, y = y, x
		}
		id := tile & masks.id
		if id >= set.count || x >= width || y >= height {
			return color.NRGBA{}
		}
		return p.pixel(set.plain, (int(id)*height+y)*width+x, c.layer)
	}, p.unpack(&set.packed)
}

func (p painter) pixel(pixels []byte, index int, l *layer) color.NRGBA {
	pixel := pixels[index*p.depth:]
	switch {
	case p.depth == rgba:
		return color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}
	case p.depth == grey:
		return color.NRGBA{R: pixel[0], G: pixel[0], B: pixel[0], A: pixel[1]}
	case pixel[0] == p.transparent && !l.background:
		return color.NRGBA{}
	}
	return p.palette[pixel[0]]
}
