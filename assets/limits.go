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
	SoundFileBytes int64 // 256 MiB, for a sound that is held in memory

	ModelBytes  int64 // 1 GiB, after decompression
	ModelNodes  int   // 2^18
	ModelDepth  int   // 1024
	ModelJoints int   // 4096 in one skin

	// These hold for sheets, bitmap fonts and maps.
	DataBytes int64 // 256 MiB, after decompression
	DataCells int64 // 2^26
	DataDepth int   // 256
	DataItems int   // 2^20 frames, frames of clips, glyphs, tiles, objects and properties together
}

func (l Limits) withDefaults() source.Limits {
	const mebibyte = 1 << 20
	return source.Limits{
		ImageSide:      cmp.Or(l.ImageSide, 32768),
		ImagePixels:    cmp.Or(l.ImagePixels, 1<<27),
		ImageFileBytes: cmp.Or(l.ImageFileBytes, 512*mebibyte),
		FontFileBytes:  cmp.Or(l.FontFileBytes, 256*mebibyte),
		SoundFileBytes: cmp.Or(l.SoundFileBytes, 256*mebibyte),
		ModelBytes:     cmp.Or(l.ModelBytes, 1024*mebibyte),
		ModelNodes:     cmp.Or(l.ModelNodes, 1<<18),
		ModelDepth:     cmp.Or(l.ModelDepth, 1024),
		ModelJoints:    cmp.Or(l.ModelJoints, 4096),
		DataBytes:      cmp.Or(l.DataBytes, 256*mebibyte),
		DataCells:      cmp.Or(l.DataCells, 1<<26),
		DataDepth:      cmp.Or(l.DataDepth, 256),
		DataItems:      cmp.Or(l.DataItems, 1<<20),
	}
}
