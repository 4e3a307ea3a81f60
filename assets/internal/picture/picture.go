// Package picture decodes image files, telling the format by content. Only TGA,
// which has no signature, is told by its extension.
package picture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"path"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/image/webp"
)

// File is an image that has passed every check short of decoding it.
type File struct {
	Size image.Point
	// Opaque is set if the header rules out alpha.
	Opaque bool
	Decode func() (image.Image, error)
}

// Recognizes reports whether a file may be an image, if a damaged one.
func Recognizes(name string, data []byte) bool {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	return starts("GIF87a") || starts("GIF89a") || (starts("BM") || starts("RIFF")) && source.IsBinary(data) ||
		strings.EqualFold(path.Ext(name), ".tga") || bytes.HasSuffix(data, []byte(tgaFooter))
}

// Decode returns the image in data, as [Open] allows.
func Decode(name string, data []byte, limits source.Limits) (image.Image, error) {
	file, err := Open(name, data, limits)
	if err != nil {
		return nil, err
	}
	return file.Decode()
}

// Open checks an image's size against the limits and against the bytes present,
// and that it is not cut off. The file keeps data.
func Open(name string, data []byte, limits source.Limits) (File, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case aseprite.Recognizes(data):
		return named("Aseprite file,", openAseprite, data, limits)
	case starts("\x89PNG"):
		data, intact, opaque := surveyPNG(data)
		return codec{"PNG", 8 * 1032, png.DecodeConfig, png.Decode, intact, opaque}.open(data, limits)
	case starts("\xff\xd8"):
		return codec{"JPEG", 8 * 64, jpeg.DecodeConfig, jpeg.Decode, intactJPEG(data), true}.open(data, limits)
	case starts("GIF8"):
		return codec{"GIF", 4096, gif.DecodeConfig, gif.Decode, false, false}.open(data, limits)
	case starts("RIFF") && len(data) >= 12 && string(data[8:12]) != "WEBP":
		return File{}, fmt.Errorf("byte 8: a RIFF file of the form %q is not an image", data[8:12])
	case starts("RIFF"):
		return codec{"WebP", 1 << 16, webp.DecodeConfig, decodeWebP, intactRIFF(data), false}.open(data, limits)
	case starts("BM"):
		return named("BMP", openBMP, data, limits)
	case starts("DDS "):
		return named("DDS", openDDS, data, limits)
	case strings.EqualFold(path.Ext(name), ".tga") && source.Foreign(data) == nil || bytes.HasSuffix(data, []byte(tgaFooter)):
		return named("TGA", openTGA, data, limits)
	}
	return File{}, cmp.Or(source.Foreign(data), errors.New("byte 0: not a PNG, JPEG, GIF, BMP, WebP, DDS or TGA image"))
}

func named(format string, open func([]byte, source.Limits) (File, error), data []byte, limits source.Limits) (File, error) {
	file, err := open(data, limits)
	if err != nil {
		return File{}, fmt.Errorf("%s %w", format, err)
	}
	return file, nil
}

// painted is a file whose decoding cannot fail.
func painted(width, height int, opaque bool, paint func(*image.NRGBA)) File {
	return File{image.Pt(width, height), opaque, func() (image.Image, error) {
		img := image.NewNRGBA(image.Rect(0, 0, width, height))
		paint(img)
		return img, nil
	}}
}

// decoded is a file that had to be decoded to be checked.
func decoded(img image.Image, err error) (File, error) {
	if err != nil {
		return File{}, err
	}
	return File{Size: img.Bounds().Size(), Decode: func() (image.Image, error) { return img, nil }}, nil
}

// A codec is a file in a format that Go's own packages read.
type codec struct {
	name          string
	pixelsPerByte int64 // the best that its compression can do
	config        func(io.Reader) (image.Config, error)
	decode        func(io.Reader) (image.Image, error)
	// A file that is not known to be intact is decoded at once, to learn what is wrong.
	intact, opaque bool
}

func (c codec) open(data []byte, limits source.Limits) (File, error) {
	config, err := c.config(bytes.NewReader(data))
	if err == nil {
		err = checkPackedSize(config.Width, config.Height, len(data), c.pixelsPerByte, limits)
	}
	if err != nil {
		return File{}, fmt.Errorf("%s header: %w", c.name, err)
	}
	size := image.Pt(config.Width, config.Height)
	decode := func() (image.Image, error) {
		reader := bytes.NewReader(data)
		img, err := c.decode(reader)
		if err != nil {
			return nil, fmt.Errorf("%s data, by byte %d: %w", c.name, len(data)-reader.Len(), err)
		}
		return onCanvas(img, image.Rectangle{Max: size}), nil
	}
	if !c.intact {
		return decoded(decode())
	}
	return File{size, c.opaque, decode}, nil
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
