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
}

func (l Limits) withDefaults() source.Limits {
	const mebibyte = 1 << 20
	return source.Limits{
		ImageSide:      cmp.Or(l.ImageSide, 32768),
		ImagePixels:    cmp.Or(l.ImagePixels, 1<<27),
		ImageFileBytes: cmp.Or(l.ImageFileBytes, 512*mebibyte),
		FontFileBytes:  cmp.Or(l.FontFileBytes, 256*mebibyte),
		SoundFileBytes: cmp.Or(l.SoundFileBytes, 256*mebibyte),
	}
}
