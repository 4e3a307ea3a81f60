package sheet

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/state"
)

// readGIF gives each frame as it is seen, over those before it, and one clip of them all.
func (r *reader) readGIF(file string, data []byte) error {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("GIF header: %w", err)
	}
	count, bounds := countGIFFrames(data), image.Rect(0, 0, config.Width, config.Height)
	if limit := r.files.Limits.ImagePixels; bounds.Empty() || int64(count)*int64(config.Width)*int64(config.Height) > limit {
		return fmt.Errorf("GIF header: %d frames of %d×%d are empty or over the limit of %d pixels", count, config.Width, config.Height, limit)
	}
	if err := r.store.Count(count, "frames"); err != nil {
		return err
	}
	unread := bytes.NewReader(data)
	decoded, err := gif.DecodeAll(unread)
	if err != nil {
		return fmt.Errorf("GIF data, by byte %d: %w", len(data)-unread.Len(), err)
	}
	clip := Clip{Name: strings.TrimSuffix(path.Base(file), path.Ext(file)), File: file}
	if decoded.LoopCount != 0 {
		clip.Repeat = 1 + max(decoded.LoopCount, 0)
	}
	var under []byte // what the next frame is drawn over
	for i, patch := range decoded.Image {
		if err := r.store.Admit(patch); err != nil {
			return err
		}
		if err := r.store.Reserve(bounds.Size()); err != nil {
			return err
		}
		seen := image.NewRGBA(bounds)
		copy(seen.Pix, under)
		draw.Draw(seen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		under = dispose(seen, under, patch.Rect, decoded.Disposal[i])
		frame := centered(file, strconv.Itoa(i), seen)
		frame.Duration = gifDelay(decoded.Delay[i])
		r.Frames, clip.Frames = append(r.Frames, frame), append(clip.Frames, i)
	}
	r.Clips = []Clip{clip}
	return nil
}

// dispose returns the pixels that a frame leaves behind.
func dispose(seen *image.RGBA, before []byte, patch image.Rectangle, disposal byte) []byte {
	switch disposal {
	case gif.DisposalPrevious:
		return before
	case gif.DisposalBackground:
		cleared := &image.RGBA{Pix: slices.Clone(seen.Pix), Stride: seen.Stride, Rect: seen.Rect}
		draw.Draw(cleared, patch, image.Transparent, image.Point{}, draw.Src)
		return cleared.Pix
	}
	return seen.Pix
}

// gifDelay follows web browsers, which is where artists see their GIFs.
func gifDelay(hundredths int) state.Span {
	if hundredths < 2 {
		hundredths = 10
	}
	return state.Millis(10 * float64(hundredths))
}

// countGIFFrames walks the blocks without decoding any. It gives 0 for other files.
func countGIFFrames(data []byte) (count int) {
	const header, descriptor, extension, picture = 13, 10, '!', ','
	if !bytes.HasPrefix(data, []byte("GIF8")) || len(data) < header {
		return 0
	}
	paletteSize := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	for at := header + paletteSize(data[10]); at < len(data); at++ {
		switch {
		case data[at] == extension:
			at += 2
		case data[at] == picture && at+descriptor <= len(data):
			count++
			at += descriptor + paletteSize(data[at+descriptor-1]) + 1
		default:
			return count
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
	}
	return count
}
