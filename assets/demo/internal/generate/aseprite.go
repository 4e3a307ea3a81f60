package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"maps"
	"slices"
)

// An aseprite is a file of that editor, in indexed colour.
type aseprite struct {
	size, pivot image.Point
	layers      []aseLayer // from the bottom up
	tags        []aseTag   // which hold all the frames
}

type aseLayer struct {
	name    string
	opacity byte
}

type aseTag struct {
	name   string
	millis int // of each frame
	once   bool
	frames []aseFrame
}

// An aseFrame has a picture of the whole canvas for each layer that it uses.
type aseFrame []pixmap

// aseData is a run of the format's little-endian fields.
type aseData []byte

func (d aseData) bytes(values ...byte) aseData { return append(d, values...) }
func (d aseData) zeros(count int) aseData      { return append(d, make([]byte, count)...) }
func (d aseData) text(s string) aseData        { return append(d.words(len(s)), s...) }

func (d aseData) words(values ...int) aseData {
	for _, v := range values {
		d = binary.LittleEndian.AppendUint16(d, uint16(v))
	}
	return d
}

func (d aseData) dwords(values ...int) aseData {
	for _, v := range values {
		d = binary.LittleEndian.AppendUint32(d, uint32(v))
	}
	return d
}

// chunk returns d with the size and the type of a chunk before it.
func (d aseData) chunk(kind int) aseData {
	return aseData{}.dwords(6 + len(d)).words(kind).bytes(d...)
}

const (
	aseFileMagic, aseFrameMagic = 0xa5e0, 0xf1fa
	aseLayerChunk, aseCelChunk  = 0x2004, 0x2005
	aseTagsChunk, aseSliceChunk = 0x2018, 0x2022
	asePaletteChunk             = 0x2019
)

func (a aseprite) encode() ([]byte, error) {
	// The first colour is the transparent one.
	letters := append([]byte{blank}, slices.Sorted(maps.Keys(pixelPalette))...)
	chunks := a.definitions(letters)
	var frames aseData
	count := 0
	for _, tag := range a.tags {
		for _, frame := range tag.frames {
			for layer, art := range frame {
				cel, err := aseCel(layer, art, letters)
				if err != nil {
					return nil, err
				}
				chunks = append(chunks, cel)
			}
			body := slices.Concat(chunks...)
			frames = frames.dwords(16+len(body)).words(aseFrameMagic, len(chunks), tag.millis, 0).dwords(len(chunks)).bytes(body...)
			chunks = nil
			count++
		}
	}
	const headerSize, depth, layersHaveOpacity, oldSpeed = 128, 8, 1, 100
	header := aseData{}.dwords(headerSize+len(frames)).words(aseFileMagic, count, a.size.X, a.size.Y, depth)
	header = header.dwords(layersHaveOpacity).words(oldSpeed).zeros(12).words(len(letters))
	header = header.bytes(1, 1).words(0, 0, 16, 16) // square pixels, and the grid
	return header.zeros(headerSize - len(header)).bytes(frames...), nil
}

// definitions returns the chunks that only the first frame has.
func (a aseprite) definitions(letters []byte) []aseData {
	palette := aseData{}.dwords(len(letters), 0, len(letters)-1).zeros(8)
	colors := pixmap{letters}.image()
	for i := range letters {
		palette = palette.words(0).bytes(colors.Pix[4*i : 4*i+4]...)
	}
	chunks := []aseData{palette.chunk(asePaletteChunk)}

	const visibleAndEditable = 3
	for _, l := range a.layers {
		chunks = append(chunks, aseData{}.words(visibleAndEditable).zeros(10).bytes(l.opacity).zeros(3).text(l.name).chunk(aseLayerChunk))
	}

	tags := aseData{}.words(len(a.tags)).zeros(8)
	first := 0
	for _, tag := range a.tags {
		repeats := 0 // for ever
		if tag.once {
			repeats = 1
		}
		tags = tags.words(first, first+len(tag.frames)-1).zeros(1).words(repeats).zeros(10).text(tag.name)
		first += len(tag.frames)
	}

	const keys, hasPivot = 1, 2
	slice := aseData{}.dwords(keys, hasPivot, 0).text("pivot").dwords(0, 0, 0, a.size.X, a.size.Y, a.pivot.X, a.pivot.Y)
	return append(chunks, tags.chunk(aseTagsChunk), slice.chunk(aseSliceChunk))
}

func aseCel(layer int, art pixmap, letters []byte) (aseData, error) {
	pixels := slices.Concat(art...)
	for i, letter := range pixels {
		pixels[i] = byte(max(bytes.IndexByte(letters, letter), 0))
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write(pixels); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	const opaque, compressed = 255, 2
	cel := aseData{}.words(layer, 0, 0).bytes(opaque).words(compressed).zeros(7).words(art.width(), len(art))
	return cel.bytes(packed.Bytes()...).chunk(aseCelChunk), nil
}
