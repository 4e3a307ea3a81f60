package picture

import (
	"image"
	"image/color"
	"image/draw"
	"io"

	"golang.org/x/image/webp"
)

// Straight returns img with straight alpha, copied only if need be.
func Straight(img image.Image) *image.NRGBA {
	if pixels, ok := img.(*image.NRGBA); ok {
		return pixels
	}
	// Without alpha the two layouts are one, and Go's fast paths lead only to RGBA.
	o, ok := img.(interface{ Opaque() bool })
	opaque := ok && o.Opaque()
	if pixels, ok := img.(*image.RGBA); ok && opaque {
		return (*image.NRGBA)(pixels)
	}
	pixels := image.NewNRGBA(img.Bounds())
	var target draw.Image = pixels
	if opaque {
		target = (*image.RGBA)(pixels)
	}
	draw.Draw(target, pixels.Rect, img, pixels.Rect.Min, draw.Src)
	return pixels
}

// onCanvas puts a GIF's first frame, which may be only a part of the picture, in its place.
func onCanvas(img image.Image, canvas image.Rectangle) image.Image {
	if img.Bounds() == canvas {
		return img
	}
	whole := image.NewNRGBA(canvas)
	draw.Draw(whole, img.Bounds(), img, img.Bounds().Min, draw.Src)
	return whole
}

// decodeWebP converts lossy pictures itself. Their luma runs from 16 to 235, and
// image.YCbCr would take it for JPEG's 0 to 255.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch img := img.(type) {
	case *image.YCbCr:
		return fromVideoRange(img, func(int, int) uint8 { return 255 }), err
	case *image.NYCbCrA:
		return fromVideoRange(&img.YCbCr, func(x, y int) uint8 { return img.A[img.AOffset(x, y)] }), err
	}
	return img, err
}

func fromVideoRange(img *image.YCbCr, alpha func(x, y int) uint8) *image.NRGBA {
	level := func(v float32) uint8 { return uint8(min(max(v+0.5, 0), 255)) }
	out := image.NewNRGBA(img.Rect)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			c := img.YCbCrAt(x, y)
			// The coefficients of ITU-R BT.601.
			luma, blue, red := 1.164383*(float32(c.Y)-16), float32(c.Cb)-128, float32(c.Cr)-128
			out.SetNRGBA(x, y, color.NRGBA{
				R: level(luma + 1.596027*red), G: level(luma - 0.391762*blue - 0.812968*red), B: level(luma + 2.017232*blue),
				A: alpha(x, y),
			})
		}
	}
	return out
}
