package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/tickhud/tickhud/assets/internal/source"
)

const (
	ddsHeaderSize, ddsExtensionSize = 128, 20

	ddsHasAlpha, ddsAlphaOnly, ddsFourCC, ddsPaletted, ddsLuminance = 0x1, 0x2, 0x4, 0x20, 0x20000
	ddsCubeMap, ddsVolume                                           = 0x200, 0x200000
)

// ddsFormat is a block compression, named by its four characters, or else a layout of bits.
type ddsFormat struct {
	compression string
	layout      masks
	pixelBytes  int
}

// openDDS reads the largest mipmap.
func openDDS(data []byte, limits source.Limits) (File, error) {
	header, err := section(data, 0, ddsHeaderSize, "header")
	if err != nil {
		return File{}, err
	}
	width, height := int(int32(u32(header, 16))), int(int32(u32(header, 12)))
	format, start, err := readDDSFormat(data)
	if err == nil {
		err = checkSize(width, height, limits)
	}
	if err != nil {
		return File{}, fmt.Errorf("header: %w", err)
	}
	if format.compression != "" {
		return openBlocks(data, start, width, height, format.compression)
	}
	pixels, err := section(data, start, int64(width)*int64(height)*int64(format.pixelBytes), "pixels")
	if err != nil {
		return File{}, err
	}
	return painted(width, height, format.layout.a == 0, func(img *image.NRGBA) {
		for i := range width * height {
			img.SetNRGBA(i%width, i/width, format.layout.color(number(pixels[i*format.pixelBytes:][:format.pixelBytes])))
		}
	}), nil
}

func readDDSFormat(data []byte) (format ddsFormat, start int64, err error) {
	flags, code, depth := u32(data, 80), string(data[84:88]), u32(data, 88)
	switch {
	case u32(data, 112)&ddsCubeMap != 0:
		return format, 0, errors.New("a cube map is not supported")
	case u32(data, 112)&ddsVolume != 0:
		return format, 0, errors.New("a volume texture is not supported")
	case flags&ddsFourCC != 0 && code == "DX10":
		format, err = readDXGIFormat(data)
		return format, ddsHeaderSize + ddsExtensionSize, err
	case flags&ddsFourCC != 0 && (code < "DXT1" || code > "DXT5"):
		return format, 0, fmt.Errorf("compression %q is not supported", code)
	case flags&ddsFourCC != 0:
		return ddsFormat{compression: code}, ddsHeaderSize, nil
	case flags&ddsPaletted != 0:
		return format, 0, errors.New("a palette is not supported")
	case depth%8 != 0 || depth < 8 || depth > 32:
		return format, 0, fmt.Errorf("%d bits a pixel are not supported", depth)
	}
	layout := masks{u32(data, 92), u32(data, 96), u32(data, 100), u32(data, 104)}
	if flags&ddsLuminance != 0 {
		layout.g, layout.b = layout.r, layout.r
	}
	if flags&(ddsHasAlpha|ddsAlphaOnly) == 0 {
		layout = layout.opaque()
	}
	return ddsFormat{layout: layout, pixelBytes: int(depth / 8)}, ddsHeaderSize, nil
}

// readDXGIFormat reads the header that Direct3D 10 added.
func readDXGIFormat(data []byte) (ddsFormat, error) {
	extension, err := section(data, ddsHeaderSize, ddsExtensionSize, "DX10 part")
	if err != nil {
		return ddsFormat{}, err
	}
	switch u32(extension, 0) {
	case 27, 28, 29:
		return ddsFormat{layout: masks{0xff, 0xff00, 0xff0000, 0xff000000}, pixelBytes: 4}, nil
	case 70, 71, 72:
		return ddsFormat{compression: "DXT1"}, nil
	case 73, 74, 75:
		return ddsFormat{compression: "DXT3"}, nil
	case 76, 77, 78:
		return ddsFormat{compression: "DXT5"}, nil
	case 87, 90, 91:
		return ddsFormat{layout: masks8888(), pixelBytes: 4}, nil
	case 88, 92, 93:
		return ddsFormat{layout: masks8888().opaque(), pixelBytes: 4}, nil
	}
	return ddsFormat{}, fmt.Errorf("DXGI format %d is not supported", u32(extension, 0))
}

// A block is 4×4 pixels, row by row.
type block [16]color.NRGBA

func openBlocks(data []byte, start int64, width, height int, compression string) (File, error) {
	across, down, blockBytes := (width+3)/4, (height+3)/4, 16
	if compression == "DXT1" {
		blockBytes = 8
	}
	blocks, err := section(data, start, int64(across)*int64(down)*int64(blockBytes), "pixels")
	if err != nil {
		return File{}, err
	}
	return painted(width, height, false, func(img *image.NRGBA) { paintBlocks(img, blocks, blockBytes, compression) }), nil
}

func paintBlocks(img *image.NRGBA, blocks []byte, blockBytes int, compression string) {
	across := (img.Rect.Dx() + 3) / 4
	for i := range len(blocks) / blockBytes {
		var b block
		stored := blocks[i*blockBytes:][:blockBytes]
		b.readColors(stored[blockBytes-8:], compression == "DXT1")
		switch compression {
		case "DXT2", "DXT3":
			b.readPlainAlpha(stored)
		case "DXT4", "DXT5":
			b.readRampAlpha(stored)
		}
		for p, c := range b {
			if x, y := i%across*4+p%4, i/across*4+p/4; compression == "DXT2" || compression == "DXT4" {
				img.Set(x, y, color.RGBA{R: min(c.R, c.A), G: min(c.G, c.A), B: min(c.B, c.A), A: c.A}) // these two are premultiplied
			} else {
				img.SetNRGBA(x, y, c)
			}
		}
	}
}

func (b *block) readColors(stored []byte, mayBeClear bool) {
	first, second := u16(stored, 0), u16(stored, 2)
	from, to := masks565().color(uint32(first)), masks565().color(uint32(second))
	between := func(step, steps int) color.NRGBA {
		return color.NRGBA{R: ramp(from.R, to.R, step, steps), G: ramp(from.G, to.G, step, steps), B: ramp(from.B, to.B, step, steps), A: 255}
	}
	palette := [4]color.NRGBA{from, to, between(1, 3), between(2, 3)}
	if mayBeClear && first <= second {
		palette[2], palette[3] = between(1, 2), color.NRGBA{}
	}
	for p := range b {
		b[p] = palette[u32(stored, 4)>>(2*p)&3]
	}
}

func (b *block) readPlainAlpha(stored []byte) {
	for p := range b {
		b[p].A = stored[p/2] >> (p % 2 * 4) & 15 * 17
	}
}

func (b *block) readRampAlpha(stored []byte) {
	from, to, steps := stored[0], stored[1], 7
	if from <= to {
		steps = 5
	}
	levels := [8]uint8{from, to, 6: 0, 7: 255}
	for step := 1; step < steps; step++ {
		levels[step+1] = ramp(from, to, step, steps)
	}
	for p := range b {
		b[p].A = levels[binary.LittleEndian.Uint64(stored)>>(16+3*p)&7]
	}
}

func ramp(from, to uint8, step, steps int) uint8 {
	return uint8((int(from)*(steps-step) + int(to)*step + steps/2) / steps)
}
