// Package aseprite reads the files of the Aseprite editor, and paints their
// frames as it does.
package aseprite

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"

	"github.com/tickhud/tickhud/assets/internal/source"
)

const (
	headerSize, frameHeaderSize, chunkHeaderSize = 128, 16, 6

	fileMagic, frameMagic = 0xa5e0, 0xf1fa
)

// The flags of the header.
const (
	layersHaveOpacity = 1 << iota
	groupsAreComposed
)

// The bytes in a pixel.
const indexed, grey, rgba = 1, 2, 4

// File is a sprite whose pixels are still packed.
type File struct {
	Size   image.Point
	Frames []Frame
	Tags   []Tag
	Slices []Slice
	// Warnings say what is not shown.
	Warnings []string

	limits      source.Limits
	flags       int
	depth       int   // bytes in a pixel
	transparent uint8 // the index that shows nothing
	layers      []*layer
	tilesets    map[uint32]*tileset
	cels        map[celPlace]*cel
	unpacked    int64 // pixels
	inflater    io.Reader
}

// Frame is one step of the sprite's timeline.
type Frame struct {
	Millis int

	palette *palette
	cels    []*cel
}

// Tag is a named run of frames, which may reach past the last.
type Tag struct {
	Name     string
	From, To int
	// Direction is 0 to 3: forward, reverse, ping-pong and ping-pong in reverse.
	Direction int
	Repeat    int
}

// Slice is a named part of the sprite.
type Slice struct {
	Name string
	Keys []SliceKey
}

// SliceKey is a slice from one frame on. Center and Pivot count from the corner of Bounds, and may be nil.
type SliceKey struct {
	Frame  int
	Bounds image.Rectangle
	Center *image.Rectangle
	Pivot  *[2]float64
}

// Recognizes reports whether data starts as a sprite does. Its first four bytes
// are its size, and so may be the signature of any other format.
func Recognizes(data []byte) bool {
	has := func(at int, magic uint16) bool { return binary.LittleEndian.Uint16(data[at:]) == magic }
	if len(data) < 14 || !has(4, fileMagic) {
		return false
	}
	return has(12, 8*indexed) || has(12, 8*grey) || has(12, 8*rgba) || len(data) >= headerSize+6 && has(headerSize+4, frameMagic)
}

type parser struct {
	*File
	palette      *palette
	modernColors bool     // the old palette chunks no longer count
	groups       []*layer // the last at each level
	items        int
}

// Parse reads all but the pixels. The file keeps data.
func Parse(data []byte, limits source.Limits) (*File, error) {
	f := &File{limits: limits, tilesets: map[uint32]*tileset{}, cels: map[celPlace]*cel{}}
	p := parser{File: f, palette: &palette{}}
	file := newCursor(data)
	frames, millis := p.readHeader(file.part(headerSize, "the header"))
	for len(f.Frames) < frames && file.ok() {
		p.readFrame(file, millis)
	}
	if !file.ok() {
		return nil, file.err()
	}
	return f, nil
}

// readHeader also returns the duration of frames that state none.
func (p *parser) readHeader(c *cursor) (frames, millis int) {
	c.skip(6)
	frames = c.word()
	p.Size = c.size()
	bits := c.word()
	p.depth = bits / 8
	p.flags = int(c.dword() & 0xffff)
	millis = c.word()
	c.skip(8)
	p.transparent = uint8(c.byte())
	switch {
	case bits != 8*indexed && bits != 8*grey && bits != 8*rgba:
		c.failf("a depth of %d bits is not 8, 16 or 32", bits)
	case frames == 0 || p.Size.X == 0 || p.Size.Y == 0:
		c.failf("%d frames of %d×%d are empty", frames, p.Size.X, p.Size.Y)
	case max(p.Size.X, p.Size.Y) > p.limits.ImageSide:
		c.failf("%d×%d is over the limit of %d pixels a side", p.Size.X, p.Size.Y, p.limits.ImageSide)
	case area(p.Size) > p.limits.ImagePixels:
		c.failf("%d×%d is over the limit of %d pixels", p.Size.X, p.Size.Y, p.limits.ImagePixels)
	}
	return frames, millis
}

func (p *parser) readFrame(file *cursor, millis int) {
	what := fmt.Sprint("frame ", len(p.Frames))
	c := file.sized(frameHeaderSize, what)
	if c.word() != frameMagic {
		c.failf("%s does not start with its mark", what)
	}
	chunks := int64(c.word())
	if own := c.word(); own > 0 {
		millis = own
	}
	c.skip(2)
	if wide := c.dword(); wide > 0 {
		chunks = int64(wide)
	}
	p.count(c, "frames")
	p.Frames = append(p.Frames, Frame{Millis: millis})
	for ; chunks > 0 && c.ok() && c.left() > 0; chunks-- {
		p.readChunk(c.sized(chunkHeaderSize, "a chunk"))
	}
	p.Frames[len(p.Frames)-1].palette = p.palette
}

// readChunk skips those that say nothing of the picture, and those of later versions.
func (p *parser) readChunk(c *cursor) {
	switch c.word() {
	case 0x0004:
		p.readOldPalette(c, 8)
	case 0x0011:
		p.readOldPalette(c, 6)
	case 0x2004:
		p.readLayer(c)
	case 0x2005:
		p.readCel(c)
	case 0x2018:
		p.readTags(c)
	case 0x2019:
		p.readPalette(c)
	case 0x2022:
		p.readSlice(c)
	case 0x2023:
		p.readTileset(c)
	}
}

func (p *parser) count(c *cursor, what string) {
	p.items++
	if p.items > p.limits.DataItems {
		c.failf("the %s bring the file over the limit of %d items", what, p.limits.DataItems)
	}
}

func (p *parser) readTags(c *cursor) {
	count := c.word()
	c.skip(8)
	for ; count > 0 && c.ok(); count-- {
		tag := Tag{From: c.word(), To: c.word(), Direction: c.byte(), Repeat: c.word()}
		c.skip(10)
		tag.Name = c.text()
		p.count(c, "tags")
		p.Tags = append(p.Tags, tag)
	}
}

func (p *parser) readSlice(c *cursor) {
	const hasCenter, hasPivot = 1, 2
	count, flags := c.dword(), c.dword()
	c.skip(4)
	slice := Slice{Name: c.text()}
	for ; count > 0 && c.ok(); count-- {
		key := SliceKey{Frame: max(c.long(), 0), Bounds: c.box()}
		if flags&hasCenter != 0 {
			key.Center = new(c.box())
		}
		if flags&hasPivot != 0 {
			key.Pivot = &[2]float64{float64(c.long()), float64(c.long())}
		}
		p.count(c, "slices")
		slice.Keys = append(slice.Keys, key)
	}
	p.Slices = append(p.Slices, slice)
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }
