package softdraw

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// raster fills convex polygons as a GPU does: corners snap to 1/256 of a pixel,
// and a pixel belongs to the polygon that holds its centre.
type raster struct {
	target, texture *image.RGBA
	bounds          image.Rectangle
	nearest         bool
	multiplies      bool
}

// A gradient is a value that changes evenly over the plane.
type gradient struct{ origin, perX, perY float64 }

func (g gradient) at(x, y int) float64 {
	return g.origin + g.perX*(float64(x)+0.5) + g.perY*(float64(y)+0.5)
}

// gradientOver returns the gradient with the given values at the first three corners.
func gradientOver(corners []batch.Vertex, a, b, c float32) gradient {
	x, y := float64(corners[0].Pos[0]), float64(corners[0].Pos[1])
	x1, y1 := float64(corners[1].Pos[0])-x, float64(corners[1].Pos[1])-y
	x2, y2 := float64(corners[2].Pos[0])-x, float64(corners[2].Pos[1])-y
	rise1, rise2, area := float64(b)-float64(a), float64(c)-float64(a), x1*y2-x2*y1
	perX, perY := (rise1*y2-rise2*y1)/area, (rise2*x1-rise1*x2)/area
	return gradient{float64(a) - perX*x - perY*y, perX, perY}
}

func (r *raster) fill(corners []batch.Vertex) {
	var xs, ys [4]float64
	top, bottom := math.Inf(1), math.Inf(-1)
	for i, v := range corners {
		xs[i], ys[i] = math.RoundToEven(float64(v.Pos[0])*256)/256, math.RoundToEven(float64(v.Pos[1])*256)/256
		top, bottom = min(top, ys[i]), max(bottom, ys[i])
	}
	a, b, c := &corners[0], &corners[1], &corners[2]
	width, height := float32(r.texture.Rect.Dx()), float32(r.texture.Rect.Dy())
	u := gradientOver(corners, a.UV[0]*width, b.UV[0]*width, c.UV[0]*width)
	v := gradientOver(corners, a.UV[1]*height, b.UV[1]*height, c.UV[1]*height)
	if sum := u.origin + v.origin + top + bottom; sum-sum != 0 {
		return // it has no area, or is not finite
	}
	var shades [4]gradient
	flat := a.Color == b.Color && a.Color == c.Color
	if !flat {
		for i := range shades {
			shades[i] = gradientOver(corners, channel(a.Color, i), channel(b.Color, i), channel(c.Color, i))
		}
	}
	for y, endY := pixelRange(top, bottom, r.bounds.Min.Y, r.bounds.Max.Y); y < endY; y++ {
		left, right := crossings(xs[:len(corners)], ys[:len(corners)], float64(y)+0.5)
		x, endX := pixelRange(left, right, r.bounds.Min.X, r.bounds.Max.X)
		for x < endX {
			tint, length := a.Color, endX-x
			if !flat {
				shade := func(i int) uint8 { return uint8(min(max(shades[i].at(x, y), 0), 255) + 0.5) }
				tint, length = color.RGBA{R: shade(0), G: shade(1), B: shade(2), A: shade(3)}, 1
			}
			row := r.target.Pix[r.target.PixOffset(x, y):][:4*length]
			r.span(row, fixed(u.at(x, y)), fixed(v.at(x, y)), fixed(u.perX), fixed(v.perX), tint)
			x += length
		}
	}
}

func channel(c color.RGBA, i int) float32 { return float32([4]uint8{c.R, c.G, c.B, c.A}[i]) }

// pixelRange returns the pixels from low to high whose centres lie from from up to to.
func pixelRange(from, to float64, low, high int) (first, end int) {
	if !(from < to) {
		return 0, 0
	}
	clamp := func(v float64) int { return int(min(max(math.Ceil(v-0.5), float64(low)), float64(high))) }
	return clamp(from), clamp(to)
}

func crossings(xs, ys []float64, y float64) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for i := range xs {
		// Always going down an edge gives its two polygons the same crossing.
		upper, lower := i, (i+1)%len(xs)
		if ys[upper] > ys[lower] {
			upper, lower = lower, upper
		}
		if ys[upper] <= y && y < ys[lower] {
			x := xs[upper] + (xs[lower]-xs[upper])*(y-ys[upper])/(ys[lower]-ys[upper])
			left, right = min(left, x), max(right, x)
		}
	}
	return left, right
}

// Texel coordinates are fixed-point numbers with 32 bits after the point.
const one = 1 << 32

func fixed(v float64) int64 { return int64(v * one) }

// A wide colour has its four channels in the low bytes of four 16-bit lanes, in
// the order red, blue, green, alpha, so that one multiplication scales them all.
const lanes, laneOnes = 0x00ff00ff00ff00ff, 0x0001000100010001

func widen(c uint32) uint64  { return (uint64(c) | uint64(c)<<24) & lanes }
func narrow(c uint64) uint32 { return uint32(c | c>>24) }

// mixWide goes t/256 of the way from a to b.
func mixWide(a, b, t uint64) uint64 { return (a*(256-t) + b*t + 128*laneOnes) >> 8 & lanes }

// over255 divides each lane by 255, rounded.
func over255(c uint64) uint64 {
	c += 128 * laneOnes
	return (c + c>>8&lanes) >> 8 & lanes
}

func (r *raster) span(row []byte, u, v, du, dv int64, tint color.RGBA) {
	le := binary.LittleEndian
	pixels, stride := r.texture.Pix, int64(r.texture.Stride)
	lastX, lastY := int64(r.texture.Rect.Dx()-1), int64(r.texture.Rect.Dy()-1)
	if !r.nearest {
		const halfTexel, halfWeight = one / 2, one / 512
		u, v = u-halfTexel+halfWeight, v-halfTexel+halfWeight
	}
	tinted := tint != color.RGBA{R: 255, G: 255, B: 255, A: 255}
	for ; len(row) >= 4; row, u, v = row[4:], u+du, v+dv {
		x, y := u>>32, v>>32
		left, top := 4*min(max(x, 0), lastX), stride*min(max(y, 0), lastY)
		texel := widen(le.Uint32(pixels[top+left:]))
		if tx, ty := uint64(u>>24&255), uint64(v>>24&255); !r.nearest && tx|ty != 0 {
			right := 4 * min(max(x+1, 0), lastX)
			texel = mixWide(texel, widen(le.Uint32(pixels[top+right:])), tx)
			if ty != 0 {
				bottom := stride * min(max(y+1, 0), lastY)
				below := mixWide(widen(le.Uint32(pixels[bottom+left:])), widen(le.Uint32(pixels[bottom+right:])), tx)
				texel = mixWide(texel, below, ty)
			}
		}
		if texel == 0 {
			continue
		}
		if tinted {
			texel = over255(texel&0xff*uint64(tint.R) | texel&0xff0000*uint64(tint.B) |
				texel&0xff00000000*uint64(tint.G) | texel&0xff000000000000*uint64(tint.A))
		}
		if r.multiplies {
			multiply(row, narrow(texel))
			continue
		}
		if through := 255 - texel>>48; through != 0 {
			texel += over255(widen(le.Uint32(row)) * through)
			texel = (texel | texel>>8&laneOnes*255) & lanes // additive light stops at 255
		}
		le.PutUint32(row, narrow(texel))
	}
}

// multiply changes the first pixel of row.
func multiply(row []byte, texel uint32) {
	through := 255 - texel>>24
	for i := range 3 {
		factor := texel>>(8*i)&255 + through
		row[i] = uint8(min((uint32(row[i])*factor+127)/255, 255))
	}
}
