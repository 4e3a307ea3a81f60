// Package picture decodes image files, telling the format by content. Only TGA,
// which has no signature, is told by its extension.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"path"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/image/webp"
)

// Decode returns the image in data, after checking its size against the limits
// and against the bytes present.
func Decode(name string, data []byte, limits source.Limits) (image.Image, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case starts("\x89PNG"):
		return codec{"PNG", 8 * 1032, png.DecodeConfig, png.Decode}.read(withoutDamagedExtras(data), limits)
	case starts("\xff\xd8"):
		return codec{"JPEG", 8 * 64, jpeg.DecodeConfig, jpeg.Decode}.read(data, limits)
	case starts("GIF8"):
		return codec{"GIF", 4096, gif.DecodeConfig, gif.Decode}.read(data, limits)
	case starts("RIFF"):
		return codec{"WebP", 1 << 16, webp.DecodeConfig, decodeWebP}.read(data, limits)
	case starts("BM"):
		return named("BMP", decodeBMP, data, limits)
	case starts("DDS "):
		return named("DDS", decodeDDS, data, limits)
	case strings.EqualFold(path.Ext(name), ".tga") || bytes.HasSuffix(data, []byte(tgaFooter)):
		return named("TGA", decodeTGA, data, limits)
	}
	return nil, errors.New("byte 0: not a PNG, JPEG, GIF, BMP, WebP, DDS or TGA image")
}

func named(format string, decode func([]byte, source.Limits) (*image.NRGBA, error), data []byte, limits source.Limits) (image.Image, error) {
	img, err := decode(data, limits)
	if err != nil {
		return nil, fmt.Errorf("%s %w", format, err)
	}
	return img, nil
}

// A codec is a format that Go's own packages read.
type codec struct {
	name          string
	pixelsPerByte int64 // the best that its compression can do
	config        func(io.Reader) (image.Config, error)
	decode        func(io.Reader) (image.Image, error)
}

func (c codec) read(data []byte, limits source.Limits) (image.Image, error) {
	config, err := c.config(bytes.NewReader(data))
	if err == nil {
		err = checkPackedSize(config.Width, config.Height, len(data), c.pixelsPerByte, limits)
	}
	if err != nil {
		return nil, fmt.Errorf("%s header: %w", c.name, err)
	}
	reader := bytes.NewReader(data)
	img, err := c.decode(reader)
	if err != nil {
		return nil, fmt.Errorf("%s data, by byte %d: %w", c.name, len(data)-reader.Len(), err)
	}
	return onCanvas(img, image.Rect(0, 0, config.Width, config.Height)), nil
}

func checkSize(width, height int, limits source.Limits) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a size of %d×%d is empty", width, height)
	case max(width, height) > limits.ImageSide:
		return fmt.Errorf("%d×%d is over the limit of %d pixels a side", width, height, limits.ImageSide)
	case int64(width)*int64(height) > limits.ImagePixels:
		return fmt.Errorf("%d×%d is over the limit of %d pixels", width, height, limits.ImagePixels)
	}
	return nil
}

// checkPackedSize is for formats in which a blank area may take no bytes at
// all, so an image of an ordinary size is believed however short its file.
func checkPackedSize(width, height, present int, pixelsPerByte int64, limits source.Limits) error {
	const ordinary = 2048 * 2048
	if err := checkSize(width, height, limits); err != nil {
		return err
	}
	if int64(width)*int64(height) > max(int64(present)*pixelsPerByte, ordinary) {
		return fmt.Errorf("%d bytes cannot hold %d×%d pixels", present, width, height)
	}
	return nil
}

// section returns size bytes of data from offset, or an error that names what
// should have been there.
func section(data []byte, offset, size int64, what string) ([]byte, error) {
	if offset+size > int64(len(data)) {
		return nil, fmt.Errorf("%s, at byte %d: %d bytes are needed, and the file ends at byte %d", what, offset, size, len(data))
	}
	return data[offset : offset+size], nil
}
