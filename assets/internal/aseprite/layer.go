package aseprite

import (
	"fmt"
	"image"
)

// The types of layer.
const imageLayer, groupLayer, tilemapLayer = 0, 1, 2

type layer struct {
	index      int
	parent     *layer // nil at the top
	kind       int
	shown      bool // as are all its groups
	background bool
	mode       blendMode
	opacity    int
	tileset    uint32
}

// A cel is what one layer holds in one frame.
type cel struct {
	layer   *layer
	corner  image.Point
	opacity int
	z       int // how many layers later it is painted
	content *content
}

type celPlace struct{ frame, layer int }

// A content is the pixels or the tiles that linked cels share.
type content struct {
	packed
	size  image.Point // in pixels or in tiles
	masks *tileMasks  // nil unless it is a tilemap
}

type tileMasks struct{ id, flipX, flipY, swap uint32 }

type tileset struct {
	packed // its tiles, one under the other
	size   image.Point
	count  uint32
}

func (p *parser) readLayer(c *cursor) {
	const visible, background, reference = 1, 8, 64
	flags := c.word()
	l := &layer{index: len(p.layers), kind: c.word(), background: flags&background != 0, opacity: 255}
	level := min(c.word(), len(p.groups))
	c.skip(4)
	mode, opacity := blendMode(c.word()), c.byte()
	c.skip(3)
	name := c.text()
	if l.kind == tilemapLayer {
		l.tileset = c.dword()
	}
	p.groups = p.groups[:level]
	if level > 0 {
		l.parent = p.groups[level-1]
	}
	if l.kind == groupLayer {
		p.groups = append(p.groups, l)
	}
	if len(p.groups) > p.limits.DataDepth {
		c.failf("the groups are nested deeper than the limit of %d", p.limits.DataDepth)
	}
	l.shown = flags&visible != 0 && flags&reference == 0 && (l.parent == nil || l.parent.shown)
	if !l.background && (l.kind != groupLayer || p.flags&groupsAreComposed != 0) {
		l.mode = mode
		if p.flags&layersHaveOpacity != 0 {
			l.opacity = opacity
		}
	}
	switch {
	case !l.shown:
	case l.kind > tilemapLayer:
		l.shown = false
		p.warnf("layer %.80q is of the unknown type %d, and is left out", name, l.kind)
	case l.mode > divide:
		l.mode = normal
		p.warnf("layer %.80q is drawn without its unknown blend mode, %d", name, mode)
	}
	p.count(c, "layers")
	p.layers = append(p.layers, l)
}

func (p *parser) readCel(c *cursor) {
	const raw, linked, compressed, tilemap = 0, 1, 2, 3
	frame, index := len(p.Frames)-1, c.word()
	if index >= len(p.layers) {
		c.failf("a cel is in layer %d, of %d", index, len(p.layers))
		return
	}
	read := &cel{layer: p.layers[index], corner: image.Pt(c.short(), c.short()), opacity: c.byte()}
	kind := c.word()
	read.z = c.short()
	c.skip(5)
	p.count(c, "cels")
	if !read.layer.shown || read.layer.kind == groupLayer {
		return
	}
	switch kind {
	case raw, compressed:
		read.content = &content{size: c.size()}
		read.content.packed = readPacked(c, area(read.content.size), p.depth, kind == compressed)
	case linked:
		if other := p.cels[celPlace{c.word(), index}]; other != nil {
			read.content = other.content
		}
	case tilemap:
		read.content = readTilemap(c)
	default:
		c.failf("a cel is of the unknown type %d", kind)
	}
	if place := (celPlace{frame, index}); read.content != nil && p.cels[place] == nil {
		p.cels[place] = read
		p.Frames[frame].cels = append(p.Frames[frame].cels, read)
	}
}

func readTilemap(c *cursor) *content {
	size, bits := c.size(), c.word()
	masks := &tileMasks{id: c.dword(), flipX: c.dword(), flipY: c.dword(), swap: c.dword()}
	c.skip(10)
	if bits != 8 && bits != 16 && bits != 32 {
		c.failf("a tile of %d bits is not one of 8, 16 or 32", bits)
	}
	return &content{readPacked(c, area(size), bits/8, true), size, masks}
}

func (p *parser) readTileset(c *cursor) {
	const external, embedded = 1, 2
	id, flags := c.dword(), c.dword()
	set := &tileset{count: c.dword(), size: c.size()}
	c.skip(16)
	name := c.text()
	if flags&external != 0 {
		c.skip(8)
	}
	p.count(c, "tilesets")
	switch {
	case flags&embedded == 0:
		p.warnf("tileset %.80q is in another file, so its tiles are left out", name)
	case set.count == 0 || area(set.size) == 0:
	case area(set.size) > p.limits.ImagePixels/int64(set.count):
		c.failf("%d tiles of %d×%d are over the limit of %d pixels", set.count, set.size.X, set.size.Y, p.limits.ImagePixels)
	default:
		c.skip(4)
		set.packed = readPacked(c, area(set.size)*int64(set.count), p.depth, true)
		p.tilesets[id] = set
	}
}

func (p *parser) warnf(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}
