package source

import (
	"bytes"
	"fmt"
	"strings"
)

// IsBinary reports whether a file starts with bytes that no text has. A signature
// that is a word, such as "BM" or "true", means nothing without them.
func IsBinary(data []byte) bool {
	const enough = 64
	return bytes.ContainsFunc(data[:min(len(data), enough)], func(r rune) bool { return r < '\t' })
}

// Foreign returns an error that says what a file is, if it is one that people
// mistake for an asset and that no reader takes. Otherwise it returns nil.
func Foreign(data []byte) error {
	const export = ": export it as PNG"
	for _, format := range []struct {
		at          int
		magic, what string
	}{
		{0, "version https://git-lfs", "a Git LFS pointer, not its content: run git lfs pull"},
		{0, "<!doctype html", "a web page, as a failed download leaves"},
		{0, "<html", "a web page, as a failed download leaves"},
		{0, "\x00\x05\x16\x07", "the metadata that macOS keeps beside a file"},
		{0, "PK\x03\x04", "a zip archive"},
		{0, "\x1f\x8b\x08", "compressed with gzip"},
		{0, "8BPS\x00", "a Photoshop document" + export},
		{0, "gimp xcf", "a GIMP document" + export},
		{0, "II*\x00", "a TIFF image" + export},
		{0, "MM\x00*", "a TIFF image" + export},
		{0, "qoif\x00", "a QOI image" + export},
		{1, "KTX ", "a KTX texture" + export},
		{4, "ftypavif", "an AVIF image" + export},
		{4, "ftypheic", "a HEIC image" + export},
		{0, "<svg", "an SVG drawing" + export},
		{0, "ASEF\x00", "a palette of Adobe's, not one of Aseprite's sprites"},
		{0, "Kaydara FBX", "an FBX model: export it as glTF"},
		{0, "BLENDER", "a Blender document: export it as glTF"},
	} {
		end := format.at + len(format.magic)
		if len(data) >= end && strings.EqualFold(string(data[format.at:end]), format.magic) {
			return fmt.Errorf("byte 0: the file is %s", format.what)
		}
	}
	return nil
}
