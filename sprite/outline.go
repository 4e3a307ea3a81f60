package sprite

import (
	"image"
	"image/color"
)

// Flashes and outlines are drawn from white copies of a texture's shape. Those lie in its atlas,
// so they need nothing of a back end, and seldom another draw call.

const widestOutline = 16

// A shape is a texture's silhouette or, if it has a width, the line around that.
type shape struct {
	width   int
	texture *Texture
}

// addMarked draws a sprite that has a flash or an outline.
func (l *List) addMarked(s *Sprite, x, y, angle, scaleX, scaleY float32) {
	t := s.Texture
	part := *s
	part.Flash = color.NRGBA{}
	part.Outline = color.NRGBA{}
	if s.Outline.A != 0 && t.atlas != nil {
		line := part
		width := min(max(int(s.OutlineWidth), 1), widestOutline)
		line.Texture = t.shape(width)
		line.Tint = faded(s.Outline, s.Tint.A)
		for axis, size := range t.size {
			line.Pivot[axis] = (s.Pivot[axis]*size + float32(width)) / (size + 2*float32(width))
		}
		l.addSprite(&line, x, y, angle, scaleX, scaleY)
	}
	// The picture darkens by as much as the flash then adds, which leaves its alpha as it was.
	left := 255 - s.Flash.A
	if t.atlas != nil && s.Blend != Multiply {
		part.Tint = color.NRGBA{R: scale8(s.Tint.R, left), G: scale8(s.Tint.G, left), B: scale8(s.Tint.B, left), A: s.Tint.A}
	}
	l.addSprite(&part, x, y, angle, scaleX, scaleY)
	if s.Flash.A == 0 {
		return
	}
	if t.atlas != nil {
		part.Texture = t.shape(0)
	}
	part.Tint = faded(s.Flash, s.Tint.A)
	part.Blend = Additive
	l.addSprite(&part, x, y, angle, scaleX, scaleY)
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = scale8(c.A, alpha)
	return c
}

// shape takes a texture of an atlas's.
func (t *Texture) shape(width int) *Texture {
	own := t.derive()
	for _, known := range own.shapes {
		if known.width == width {
			return known.texture
		}
	}
	made := t.sibling(t.traceShape(width))
	made.derive().margin = float32(width)
	own.shapes = append(own.shapes, shape{width, made})
	return made
}

// reshape follows a change of the pixels.
func (t *Texture) reshape() {
	for _, known := range t.derived.shapes {
		known.texture.write(t.traceShape(known.width))
	}
}

// traceShape returns an alpha image, whose colour is white.
func (t *Texture) traceShape(width int) *image.Alpha {
	inside := image.NewAlpha(t.area.Inset(-width))
	for y := t.area.Min.Y; y < t.area.Max.Y; y++ {
		for x := t.area.Min.X; x < t.area.Max.X; x++ {
			inside.SetAlpha(x, y, color.Alpha{A: t.page.Pixels.RGBAAt(x, y).A})
		}
	}
	if width == 0 {
		return inside
	}
	line := dilated(inside, t.area, width)
	for y := t.area.Min.Y; y < t.area.Max.Y; y++ {
		for x := t.area.Min.X; x < t.area.Max.X; x++ {
			line.SetAlpha(x, y, lineUnder(inside, line.AlphaAt(x, y).A, x, y, t.page.Nearest))
		}
	}
	return line
}

// dilated returns the greatest alpha within a radius of each pixel. Only those in area have any.
func dilated(from *image.Alpha, area image.Rectangle, radius int) *image.Alpha {
	to := image.NewAlpha(from.Rect)
	copy(to.Pix, from.Pix)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if onEdge(from, x, y) {
				spread(to, x, y, radius, from.AlphaAt(x, y).A)
			}
		}
	}
	return to
}

// onEdge reports whether a pixel has a neighbour that is more transparent.
func onEdge(img *image.Alpha, x, y int) bool {
	return min(img.AlphaAt(x-1, y).A, img.AlphaAt(x+1, y).A, img.AlphaAt(x, y-1).A, img.AlphaAt(x, y+1).A) < img.AlphaAt(x, y).A
}

func spread(to *image.Alpha, x, y, radius int, alpha uint8) {
	for down := -radius; down <= radius; down++ {
		for across := -radius; across <= radius; across++ {
			if across*across+down*down <= radius*radius {
				at := to.PixOffset(x+across, y+down)
				to.Pix[at] = max(to.Pix[at], alpha)
			}
		}
	}
}

// lineUnder returns as much of the line as makes a pixel of the picture up to the wanted alpha, so
// that the line does not show through a picture that is translucent or fading.
func lineUnder(inside *image.Alpha, wanted uint8, x, y int, nearest bool) color.Alpha {
	own := uint(inside.AlphaAt(x, y).A)
	switch {
	case own < 255:
		return color.Alpha{A: uint8((uint(wanted) - own) * 255 / (255 - own))}
	case !nearest && onEdge(inside, x, y): // or a filter would leave a seam
		return color.Alpha{A: 255}
	}
	return color.Alpha{}
}
