package picture

import (
	"fmt"
	"image"
	"image/color"

	"github.com/tickhud/tickhud/assets/internal/source"
)

const (
	tgaFooter     = "TRUEVISION-XFILE.\x00"
	tgaHeaderSize = 18

	tgaMapped, tgaTrueColor, tgaGrey = 1, 2, 3
	tgaRunLength                     = 8 // added to the kind

	tgaAlphaBits, tgaRightToLeft, tgaTopDown = 0x0f, 0x10, 0x20
)

type tga struct {
	kind          byte
	width, height int
	pixelBytes    int
	descriptor    byte
	palette       []color.NRGBA
	firstEntry    int
}

func openTGA(data []byte, limits source.Limits) (File, error) {
	header, err := section(data, 0, tgaHeaderSize, "header")
	if err != nil {
		return File{}, err
	}
	t := tga{
		kind: header[2] &^ tgaRunLength, width: u16(header, 12), height: u16(header, 14),
		pixelBytes: (int(header[16]) + 7) / 8, descriptor: header[17], firstEntry: u16(header, 3),
	}
	if t.kind < tgaMapped || t.kind > tgaGrey || t.pixelBytes < 1 || t.pixelBytes > 4 || (t.kind == tgaTrueColor && t.pixelBytes == 1) {
		return File{}, fmt.Errorf("header: image type %d with %d bits a pixel is not supported", header[2], header[16])
	}
	if err := checkSize(t.width, t.height, limits); err != nil {
		return File{}, fmt.Errorf("header: %w", err)
	}
	at := int64(tgaHeaderSize + int(header[0]))
	if header[1] != 0 {
		entryBytes := (int(header[7]) + 7) / 8
		entries, err := section(data, at, int64(u16(header, 5)*entryBytes), "colour map")
		if err != nil {
			return File{}, err
		}
		for i := 0; i < len(entries); i += entryBytes {
			t.palette = append(t.palette, t.trueColor(entries[i:i+entryBytes]))
		}
		at += int64(len(entries))
	}
	var pixels []byte
	if size := int64(t.width) * int64(t.height) * int64(t.pixelBytes); header[2]&tgaRunLength != 0 {
		pixels, err = t.unpack(data, at, size)
	} else {
		pixels, err = section(data, at, size, "pixels")
	}
	if err != nil {
		return File{}, err
	}
	if t.kind == tgaMapped {
		return decoded(t.paint(pixels))
	}
	opaque := t.pixelBytes == 1 || t.pixelBytes == 3 && t.kind == tgaTrueColor
	return File{image.Pt(t.width, t.height), opaque, func() (image.Image, error) { return t.paint(pixels) }}, nil
}

// unpack takes memory only as packets arrive. They may run across rows.
func (t *tga) unpack(data []byte, at, size int64) (pixels []byte, err error) {
	for int64(len(pixels)) < size {
		head, err := section(data, at, 1, "packet")
		if err != nil {
			return nil, err
		}
		stored, repeats := int(head[0]&0x7f)+1, 1
		if head[0]&0x80 != 0 {
			stored, repeats = 1, stored
		}
		packet, err := section(data, at+1, int64(stored*t.pixelBytes), "packet")
		if err != nil {
			return nil, err
		}
		for range repeats {
			pixels = append(pixels, packet...)
		}
		at += 1 + int64(len(packet))
	}
	return pixels, nil
}

func (t *tga) paint(pixels []byte) (image.Image, error) {
	img := image.NewNRGBA(image.Rect(0, 0, t.width, t.height))
	for i := range t.width * t.height {
		x, y := i%t.width, t.height-1-i/t.width
		if t.descriptor&tgaRightToLeft != 0 {
			x = t.width - 1 - x
		}
		if t.descriptor&tgaTopDown != 0 {
			y = i / t.width
		}
		switch pixel := pixels[i*t.pixelBytes:][:t.pixelBytes]; t.kind {
		case tgaTrueColor:
			img.SetNRGBA(x, y, t.trueColor(pixel))
		case tgaGrey:
			img.SetNRGBA(x, y, color.NRGBA{R: pixel[0], G: pixel[0], B: pixel[0], A: uint8(number(pixel[1:]))})
		default:
			entry := int(number(pixel)) - t.firstEntry
			if entry < 0 || entry >= len(t.palette) {
				return nil, fmt.Errorf("pixel (%d, %d): colour %d is not in the colour map", x, y, number(pixel))
			}
			img.SetNRGBA(x, y, t.palette[entry])
		}
	}
	ignoreUnusedAlpha(img)
	return img, nil
}

func (t *tga) trueColor(pixel []byte) color.NRGBA {
	layout := masks8888()
	switch len(pixel) {
	case 2:
		if layout = masks555(); t.descriptor&tgaAlphaBits != 0 {
			layout.a = 0x8000
		}
	case 3:
		layout = layout.opaque()
	}
	return layout.color(number(pixel))
}
