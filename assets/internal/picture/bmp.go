package picture

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickhud/tickhud/assets/internal/source"
)

const (
	bmpFileHeaderSize = 14
	bmpCoreSize       = 12 // OS/2's first header, with 16-bit sizes and three bytes to a palette entry
	bmpInfoSize       = 40
	bmpOS2Size        = 64 // OS/2's second header, in which compression 3 means something else

	bmpPlain, bmpRLE8, bmpRLE4, bmpMasks, bmpAlphaMasks = 0, 1, 2, 3, 6
)

type bmp struct {
	width, height int
	topDown       bool
	depth         int // bits a pixel
	compression   uint32
	layout        masks
	palette       [256]color.NRGBA
}

// IsBMP looks past the signature, which is too short to tell, at the size of the header.
func IsBMP(data []byte) bool {
	const longestHeader = 124
	if len(data) < bmpFileHeaderSize+4 || string(data[:2]) != "BM" {
		return false
	}
	size := u32(data, bmpFileHeaderSize)
	return bmpCoreSize <= size && size <= longestHeader
}

func openBMP(data []byte, limits source.Limits) (File, error) {
	b := new(bmp)
	if err := b.readHeader(data); err != nil {
		return File{}, err
	}
	if err := checkPackedSize(b.width, b.height, len(data), 128, limits); err != nil {
		return File{}, fmt.Errorf("header: %w", err)
	}
	start := int64(u32(data, 10))
	if b.compression == bmpRLE8 || b.compression == bmpRLE4 {
		img := image.NewNRGBA(image.Rect(0, 0, b.width, b.height))
		return decoded(img, b.readRuns(img, data, start))
	}
	return b.openRows(data, start)
}

func (b *bmp) readHeader(data []byte) error {
	if _, err := section(data, 0, bmpFileHeaderSize+bmpCoreSize, "header"); err != nil {
		return err
	}
	size := int64(u32(data, bmpFileHeaderSize))
	stored, err := section(data, bmpFileHeaderSize, size, "header")
	if err != nil {
		return err
	}
	// Headers come in many lengths, and what is left off is 0.
	info := make([]byte, bmpInfoSize+16)
	copy(info, stored)
	entryBytes := 4
	if size == bmpCoreSize {
		b.width, b.height, b.depth, entryBytes = u16(info, 4), u16(info, 6), u16(info, 10), 3
	} else {
		b.width, b.height, b.depth, b.compression = int(int32(u32(info, 4))), int(int32(u32(info, 8))), u16(info, 14), u32(info, 16)
	}
	if b.topDown = b.height < 0; b.topDown {
		b.height = -b.height
	}
	rest := data[bmpFileHeaderSize+size:]
	switch hasMasks := b.compression == bmpMasks || b.compression == bmpAlphaMasks; {
	case hasMasks && size != bmpOS2Size && (b.depth == 16 || b.depth == 32):
		if size == bmpInfoSize {
			copy(info[bmpInfoSize:], rest)
		}
		if b.layout = (masks{u32(info, 40), u32(info, 44), u32(info, 48), u32(info, 52)}); size == bmpInfoSize && b.compression == bmpMasks {
			b.layout = b.layout.opaque()
		}
	case b.compression == bmpPlain && b.depth == 16:
		b.layout = masks555()
	case b.compression == bmpPlain && b.depth == 32 && size > bmpInfoSize:
		b.layout = masks8888()
	case b.compression == bmpPlain && (b.depth == 24 || b.depth == 32):
		b.layout = masks8888().opaque()
	case b.compression == bmpPlain && slices.Contains([]int{1, 2, 4, 8}, b.depth),
		b.compression == bmpRLE8 && b.depth == 8, b.compression == bmpRLE4 && b.depth == 4:
		for i := range min(1<<b.depth, len(rest)/entryBytes) {
			b.palette[i] = masks8888().opaque().color(number(rest[i*entryBytes:][:3]))
		}
	default:
		return fmt.Errorf("header: compression %d with %d bits a pixel is not supported", b.compression, b.depth)
	}
	return nil
}

// set takes the row in the file's order. Pixels outside the image are dropped.
func (b *bmp) set(img *image.NRGBA, x, row int, c color.NRGBA) {
	if !b.topDown {
		row = b.height - 1 - row
	}
	img.SetNRGBA(x, row, c)
}

// at returns the colour of the xth pixel of a run of bytes.
func (b *bmp) at(pixels []byte, x int) color.NRGBA {
	bit := x * b.depth
	if b.depth > 8 {
		return b.layout.color(number(pixels[bit/8:][:b.depth/8]))
	}
	return b.palette[int(pixels[bit/8])>>(8-b.depth-bit%8)&(1<<b.depth-1)]
}

func (b *bmp) openRows(data []byte, start int64) (File, error) {
	stride, used := (b.width*b.depth+31)/32*4, (b.width*b.depth+7)/8
	// Some programs leave the last row unpadded.
	pixels, err := section(data, start, int64(stride)*int64(b.height-1)+int64(used), "pixels")
	if err != nil {
		return File{}, err
	}
	hasGaps := b.depth <= 8 && b.palette[1<<b.depth-1].A == 0 // a short palette
	return painted(b.width, b.height, b.layout.a == 0 && !hasGaps, func(img *image.NRGBA) {
		for row := range b.height {
			for x := range b.width {
				b.set(img, x, row, b.at(pixels[row*stride:], x))
			}
		}
		ignoreUnusedAlpha(img)
	}), nil
}

// readRuns leaves the pixels that the file skips transparent.
func (b *bmp) readRuns(img *image.NRGBA, data []byte, at int64) error {
	const endOfRow, endOfImage, skip = 0, 1, 2
	take := func(size int) ([]byte, error) {
		at += int64(size)
		return section(data, at-int64(size), int64(size), "run")
	}
	for x, row := 0, 0; row < b.height; {
		run, err := take(2)
		if err != nil {
			return err
		}
		switch count := int(run[1]); {
		case run[0] > 0:
			for i := range int(run[0]) {
				b.set(img, x, row, b.at(run[1:], i%(8/b.depth)))
				x++
			}
		case count == endOfRow:
			x, row = 0, row+1
		case count == endOfImage:
			return nil
		case count == skip:
			if run, err = take(2); err != nil {
				return err
			}
			x, row = x+int(run[0]), row+int(run[1])
		default:
			if run, err = take((count*b.depth + 15) / 16 * 2); err != nil {
				return err
			}
			for i := range count {
				b.set(img, x, row, b.at(run, i))
				x++
			}
		}
	}
	return nil
}
