package hud

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
)

const (
	// A box up to this many pixels high is rasterised at its own height, and
	// takes three quads in place of nine.
	exactHeight = 96
	// gradientRows is the height of the part that stretches, in a higher box.
	gradientRows              = 32
	largestRadius, widestGlow = 512, 64 // pixels
)

// A boxShape is a skin in whole pixels, so that nearby scales share one picture.
type boxShape struct {
	Skin
	height float32 // 0 if it stretches
}

func newBoxShape(use *skinUse) boxShape {
	pixels := func(length, most float32) float32 {
		if !(length > 0) {
			return 0
		}
		return min(max(round(length*use.scale), 1), most)
	}
	shape := boxShape{Skin: use.skin}
	shape.Radius = min(pixels(shape.Radius, largestRadius), use.shortest/2)
	shape.BorderWidth = pixels(shape.BorderWidth, largestRadius)
	shape.GlowWidth = pixels(shape.GlowWidth, widestGlow)
	if use.height <= max(exactHeight, 2*shape.corner()) {
		shape.height = use.height
	}
	return shape
}

// rim is the room around the box: its glow, and a blank pixel that keeps its
// edges smooth when it is turned.
func (b boxShape) rim() float32 { return b.GlowWidth + 1 }

func (b boxShape) corner() float32 { return float32(math.Ceil(float64(max(b.Radius, b.BorderWidth)))) }

// picture returns the box with a middle one pixel wide.
func (b boxShape) picture() (picture *image.RGBA, middle image.Rectangle) {
	size := mgl32.Vec2{2*b.corner() + 1, b.height}
	if b.height == 0 {
		size[1] = 2*b.corner() + gradientRows
	}
	rim := b.rim()
	edge := int(rim + b.corner())
	picture = image.NewRGBA(image.Rect(0, 0, int(size[0]+2*rim), int(size[1]+2*rim)))
	for y := range picture.Rect.Dy() {
		down := float32(y) + 0.5 - rim
		along := down / size[1]
		if b.height == 0 { // only the part that stretches is graded, so that the slope has no kink
			along = (down - b.corner()) / gradientRows
		}
		b.paintRow(picture, y, size, anim.Mix(b.Top, b.Bottom, along))
	}
	middle = picture.Rect.Inset(edge)
	if b.height > 0 {
		middle = image.Rect(edge, 0, edge+1, picture.Rect.Dy())
	}
	return picture, middle
}

// paintRow works out only the pixels near the left edge: a large disc has a million.
func (b boxShape) paintRow(picture *image.RGBA, y int, size mgl32.Vec2, fill color.NRGBA) {
	width := picture.Rect.Dx()
	deep := false // so far inside that the rest of the row is the same
	var c color.RGBA
	for x := range (width + 1) / 2 {
		if !deep {
			p := mgl32.Vec2{float32(x) + 0.5 - b.rim(), float32(y) + 0.5 - b.rim()}
			outside := b.distance(p, size)
			if outside > b.rim() {
				continue
			}
			c = b.pixel(p, size, fill)
			deep = outside < -2*b.BorderWidth-2
		}
		picture.SetRGBA(x, y, c)
		picture.SetRGBA(width-1-x, y, c)
	}
}

func (b boxShape) pixel(p, size mgl32.Vec2, fill color.NRGBA) color.RGBA {
	outside := b.distance(p, size)
	covered := func(distance float32) float32 { return mgl32.Clamp(0.5-distance, 0, 1) }
	box := covered(outside)
	inner := covered(outside + b.BorderWidth)
	gleam := max(inner-covered(b.distance(p.Sub(mgl32.Vec2{0, max(b.BorderWidth, 1)}), size)+b.BorderWidth), 0)

	var sum mgl32.Vec4
	over := func(c color.NRGBA, opacity float32) {
		alpha := float32(c.A) / 255 * opacity
		sum = sum.Mul(1 - alpha).Add(mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), 255}.Mul(alpha))
	}
	if b.GlowWidth > 0 {
		over(b.Glow, (1-box)*anim.Cubic(mgl32.Clamp(1-outside/b.GlowWidth, 0, 1)))
	}
	over(fill, box)
	over(b.Gleam, gleam)
	over(b.Border, box-inner)
	return color.RGBA{R: uint8(sum[0] + 0.5), G: uint8(sum[1] + 0.5), B: uint8(sum[2] + 0.5), A: uint8(sum[3] + 0.5)}
}

// distance is from the edge of the rounded box, and negative inside it.
func (b boxShape) distance(p, size mgl32.Vec2) float32 {
	x := mgl32.Abs(p[0]-size[0]/2) - size[0]/2 + b.Radius
	y := mgl32.Abs(p[1]-size[1]/2) - size[1]/2 + b.Radius
	return mgl32.Vec2{max(x, 0), max(y, 0)}.Len() + min(max(x, y), 0) - b.Radius
}
