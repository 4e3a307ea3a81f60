package assets

import (
	"cmp"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// Limits are the largest things that a [Library] loads. A field that is 0 has
// its default.
type Limits struct {
	ImageSide      int   // 32768 pixels
	ImagePixels    int64 // 2^27
	ImageFileBytes int64 // 512 MiB
	FontFileBytes  int64 // 256 MiB
	SoundFileBytes int64 // 256 MiB, for the file and for what Sound decodes a compressed one to

	ModelBytes  int64 // 1 GiB, after decompression
	ModelNodes  int   // 2^18
	ModelDepth  int   // 1024
	ModelJoints int   // 4096 in one skin

	// These hold for sheets, bitmap fonts, maps, projects and catalogs.
	DataBytes int64 // 256 MiB, after decompression
	DataCells int64 // 2^26
	DataDepth int   // 256
	DataItems int   // 2^20 frames, frames of clips, glyphs, tiles, objects, properties and translations together
}

func (l Limits) withDefaults() source.Limits {
	const mebibyte = 1 << 20
	l.ImageSide = cmp.Or(l.ImageSide, 32768)
	l.ImagePixels = cmp.Or(l.ImagePixels, 1<<27)
	l.ImageFileBytes = cmp.Or(l.ImageFileBytes, 512*mebibyte)
	l.FontFileBytes = cmp.Or(l.FontFileBytes, 256*mebibyte)
	l.SoundFileBytes = cmp.Or(l.SoundFileBytes, 256*mebibyte)
	l.ModelBytes = cmp.Or(l.ModelBytes, 1024*mebibyte)
	l.ModelNodes = cmp.Or(l.ModelNodes, 1<<18)
	l.ModelDepth = cmp.Or(l.ModelDepth, 1024)
	l.ModelJoints = cmp.Or(l.ModelJoints, 4096)
	l.DataBytes = cmp.Or(l.DataBytes, 256*mebibyte)
	l.DataCells = cmp.Or(l.DataCells, 1<<26)
	l.DataDepth = cmp.Or(l.DataDepth, 256)
	l.DataItems = cmp.Or(l.DataItems, 1<<20)
	return source.Limits(l) // the compiler keeps the two alike
}
