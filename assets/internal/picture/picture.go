// Package picture decodes image files, telling the format by content.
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

	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"
)

type format struct {
	name, magic string
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
}

func formats() []format {
	return []format{
		{"PNG", "\x89PNG", png.DecodeConfig, png.Decode},
		{"JPEG", "\xff\xd8", jpeg.DecodeConfig, jpeg.Decode},
		{"GIF", "GIF8", gif.DecodeConfig, gif.Decode},
		{"BMP", "BM", bmp.DecodeConfig, bmp.Decode},
		{"WebP", "RIFF", webp.DecodeConfig, webp.Decode},
	}
}

// Decode returns the image in data, after checking its size against the limits.
func Decode(name string, data []byte, limits source.Limits) (image.Image, error) {
	for _, f := range formats() {
		if bytes.HasPrefix(data, []byte(f.magic)) {
			return f.read(data, limits)
		}
	}
	return nil, errors.New("byte 0: not a PNG, JPEG, GIF, BMP or WebP image")
}

func (f format) read(data []byte, limits source.Limits) (image.Image, error) {
	config, err := f.config(bytes.NewReader(data))
	if err == nil {
		err = checkSize(config.Width, config.Height, limits)
	}
	if err != nil {
		return nil, fmt.Errorf("%s header: %w", f.name, err)
	}
	reader := bytes.NewReader(data)
	img, err := f.decode(reader)
	if err != nil {
		return nil, fmt.Errorf("%s data, by byte %d: %w", f.name, len(data)-reader.Len(), err)
	}
	return img, nil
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
