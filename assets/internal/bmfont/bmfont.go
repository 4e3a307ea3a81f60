// Package bmfont reads the text, XML and binary forms of AngelCode's BMFont format.
package bmfont

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"iter"

	"github.com/tickhud/tickhud/assets/internal/document"
	"github.com/tickhud/tickhud/assets/internal/picture"
	"github.com/tickhud/tickhud/assets/internal/pixels"
	"github.com/tickhud/tickhud/assets/internal/source"
	"github.com/tickhud/tickhud/sprite/text"
)

const largestGlyph = 2048 // pixels a side, as for outline fonts

// Recognizes reports whether data looks like a bitmap font.
func Recognizes(data []byte) bool {
	if isBinary(data) || document.Glance(data).Root == "font" {
		return true
	}
	const enough = 4096
	head := document.ParseTags(data[:min(len(data), enough)])
	return head.Get("info").Get("face") != nil || head.Get("common").Get("lineHeight") != nil
}

// isBinary rules out a BMP whose size, which follows "BM", starts with an F.
func isBinary(data []byte) bool {
	return bytes.HasPrefix(data, []byte(binaryMagic)) && source.IsBinary(data) && !picture.IsBMP(data)
}

// A builder takes the parts of a font, in the order of its methods.
type builder struct {
	text.Bitmap
	name     string
	files    *source.Files
	store    *pixels.Store
	channels channels
	pages    map[int]page
	known    map[image.Image]page
}

type char struct {
	id            rune
	area          image.Rectangle
	offset        image.Point
	advance       int
	page, channel int
}

// Read reads a font and its pages.
func Read(files *source.Files, name string, data []byte) (text.Bitmap, error) {
	b := &builder{name: name, files: files, store: pixels.NewStore(files), pages: map[int]page{}, known: map[image.Image]page{}}
	b.Glyphs, b.Kerning = map[rune]text.Glyph{}, map[[2]rune]int{}
	var err error
	switch {
	case isBinary(data):
		err = b.readBinary(data)
	case document.Glance(data).Root == "":
		err = b.readTree(document.ParseTags(data))
	default:
		var root *document.Node
		if root, err = document.Parse(data, files.Limits.DataDepth); err == nil {
			err = b.readTree(root)
		}
	}
	return b.Bitmap, err
}

func (b *builder) setMetrics(size, lineHeight, baseline int) error {
	if lineHeight < 1 {
		return fmt.Errorf("a line height of %d is too small", lineHeight)
	}
	// A negative size only says how the tool measured it.
	b.Size, b.LineHeight, b.Baseline = cmp.Or(max(size, -size), lineHeight), lineHeight, baseline
	return nil
}

// addPage leaves the lack of one page among several to the glyphs that are on it.
func (b *builder) addPage(id int, reference string, only bool) error {
	img, err := b.store.Referred(b.name, reference, only)
	switch {
	case err == nil:
		b.pages[id] = b.newPage(img)
	case only:
		return err
	default:
		b.pages[id] = page{err: err}
		b.files.Warn(b.name, fmt.Sprintf("page %d, which no glyph is on, is left out: %v", id, err))
	}
	return b.store.Count(1, "pages")
}

func (b *builder) addChar(c char) error {
	if err := b.store.Count(1, "glyphs"); err != nil {
		return err
	}
	glyph := text.Glyph{Offset: c.offset, Advance: c.advance}
	if width, height := c.area.Dx(), c.area.Dy(); width != 0 && height != 0 {
		p, ok := b.pages[c.page]
		switch {
		case !ok:
			return fmt.Errorf("glyph %d is on page %d, which the font lacks", c.id, c.page)
		case p.err != nil:
			return fmt.Errorf("glyph %d is on page %d: %w", c.id, c.page, p.err)
		case max(width, height) > largestGlyph:
			return fmt.Errorf("glyph %d is over the limit of %d pixels a side", c.id, largestGlyph)
		case !c.area.Overlaps(p.image.Bounds()):
			return fmt.Errorf("glyph %d, at %v, is not on its page of %v", c.id, c.area, p.image.Bounds().Size())
		}
		img, err := b.store.Cut(p.image, c.area)
		if err != nil {
			return err
		}
		glyph.Image = p.ink(img, c.channel)
	}
	b.Glyphs[c.id] = glyph
	return nil
}

func (b *builder) addKerning(first, second rune, amount int) error {
	b.Kerning[[2]rune{first, second}] = amount
	return b.store.Count(1, "kerning pairs")
}

// readTree reads the text and XML forms, which differ only in that XML groups its lists.
func (b *builder) readTree(root *document.Node) error {
	list := func(tag string) iter.Seq[*document.Node] {
		if group := root.Get(tag + "s"); group.Get(tag) != nil {
			return group.All(tag)
		}
		return root.All(tag)
	}
	common := root.Need("common")
	if common == nil {
		return root.Err()
	}
	lineHeight := common.Need("lineHeight").Rounded(0)
	common.Check(b.setMetrics(root.Get("info").Get("size").Rounded(0), lineHeight, common.Get("base").Rounded(lineHeight)))
	b.channels = channels{common.Get("packed").Bool(false), common.Get("alphaChnl").Int(0), common.Get("redChnl").Int(0)}
	only := common.Get("pages").Int(1) <= 1
	for node := range list("page") {
		node.Check(b.addPage(node.Get("id").Int(0), node.Get("file").Text(), only))
	}
	if len(b.pages) == 0 && root.Err() == nil {
		common.Check(b.addPage(0, "", only))
	}
	written := 0
	for node := range list("char") {
		needed := func(name string) int { return node.Need(name).Rounded(0) }
		node.Check(b.addChar(char{
			id: rune(node.Need("id").Int(0)), area: pixels.Box(needed("x"), needed("y"), needed("width"), needed("height")),
			offset: image.Pt(node.Get("xoffset").Rounded(0), node.Get("yoffset").Rounded(0)), advance: needed("xadvance"),
			page: node.Get("page").Int(0), channel: node.Get("chnl").Int(0),
		}))
		written++
	}
	for node := range list("kerning") {
		node.Check(b.addKerning(rune(node.Need("first").Int(0)), rune(node.Need("second").Int(0)), node.Need("amount").Rounded(0)))
	}
	if written == 0 {
		root.Failf("the font has no glyphs")
	}
	// Tools miscount, so a shortfall is only a hint that the file was cut short.
	if declared := root.Get("chars").Get("count").Int(0); written < declared {
		b.files.Warn(b.name, fmt.Sprintf("the font declares %d glyphs but has %d", declared, written))
	}
	return root.Err()
}
