package text

import (
	"image"
	"image/draw"
	"math"
)

// thicken returns the shape of picture, grown by radius on all sides.
func thicken(picture image.Image, radius float64) *image.Alpha {
	reach := int(math.Ceil(radius))
	side := 2*reach + 1
	// A pixel's coverage says how far the edge lies inside it. This is what to add to it, by distance.
	margins := make([]int, side*side)
	for i := range margins {
		margins[i] = int(255 * (radius - math.Hypot(float64(i%side-reach), float64(i/side-reach))))
	}
	bounds := picture.Bounds()
	shape, grown := image.NewAlpha(bounds), image.NewAlpha(bounds.Inset(-reach))
	draw.Draw(shape, bounds, picture, bounds.Min, draw.Src)
	at := func(x, y int) uint8 { return shape.AlphaAt(x, y).A }
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			switch covered := at(x, y); {
			case covered == 0:
			case covered&at(x-1, y)&at(x+1, y)&at(x, y-1)&at(x, y+1) == 255:
				grown.Pix[grown.PixOffset(x, y)] = 255 // a neighbour is nearer to any other pixel
			default:
				for row := range side {
					to := grown.Pix[grown.PixOffset(x-reach, y-reach+row):]
					for i, margin := range margins[row*side:][:side] {
						to[i] = max(to[i], uint8(min(max(int(covered)+margin, 0), 255)))
					}
				}
			}
		}
	}
	return grown
}
