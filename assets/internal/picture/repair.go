package picture

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"io"

	"golang.org/x/image/webp"
)

// withoutDamagedExtras drops the optional chunks of a PNG whose checksums are
// wrong, as other viewers do. Go would refuse the whole file.
func withoutDamagedExtras(data []byte) []byte {
	const signature, framing, optional = 8, 12, 0x20
	var kept []byte
	from := 0
	for at := signature; at+framing <= len(data); {
		size := int64(binary.BigEndian.Uint32(data[at:])) + framing
		if size > int64(len(data)-at) {
			break
		}
		end := at + int(size)
		if data[at+4]&optional != 0 && crc32.ChecksumIEEE(data[at+4:end-4]) != binary.BigEndian.Uint32(data[end-4:]) {
			kept, from = append(kept, data[from:at]...), end
		}
		at = end
	}
	if kept == nil {
		return data
	}
	return append(kept, data[from:]...)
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
