// Package text shapes, wraps and draws text: with kerning and ligatures, Unicode
// line breaking, right-to-left scripts, font fallback, colour emoji, and spans
// with styles and pictures.
//
// A [Setter] holds the caches, and makes a [Block] for each piece of text.
// Glyphs are rasterised at the size in pixels at which they are drawn.
package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// Font is a typeface, and those to try for the characters that it lacks. It is
// safe for concurrent use. A nil Font is Go Regular. Copying another font over
// it, as a reload does, changes all the text that uses it.
type Font struct {
	own   typeface // nil for a chain
	chain []*Font  // each with a typeface of its own
}

// A typeface makes the face that one Setter draws it with.
type typeface interface {
	newFace() face
	// bitmap is nil for outlines.
	bitmap() *Bitmap
}

// typefaces yields them in the order in which they are tried.
func (f *Font) typefaces(yield func(typeface) bool) {
	if f == nil || f.own != nil && !yield(f.own) {
		return
	}
	for _, next := range f.chain {
		if next.own != nil && !yield(next.own) {
			return
		}
	}
}

// consistsOf reports whether the font still has just these typefaces.
func (f *Font) consistsOf(typefaces []typeface) bool {
	if f != nil && f.own != nil && f.chain == nil { // the usual font, and this is asked at every drawing
		return len(typefaces) == 1 && typefaces[0] == f.own
	}
	count := 0
	for t := range f.typefaces {
		if count == len(typefaces) || typefaces[count] != t {
			return false
		}
		count++
	}
	return count == len(typefaces)
}

// ParseFont reads a TrueType, OpenType or WOFF file. index chooses among the
// fonts of a collection, and is 0 otherwise.
func ParseFont(data []byte, index int) (_ *Font, err error) {
	defer catch(&err)
	if err := checkTables(data, index); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("byte 0: not a font: %w", err)
	}
	if index < 0 || index >= len(loaders) {
		return nil, fmt.Errorf("there is no font %d in a file of %d", index, len(loaders))
	}
	var own outlines
	cff, _ := loaders[index].RawTable(opentype.MustNewTag("CFF ")) // a TrueType font has none
	own.programs, err = readCFF(cff)
	if err == nil {
		err = checkPaints(loaders[index])
	}
	if err == nil {
		own.font, err = font.NewFont(loaders[index])
	}
	if err == nil {
		err = checkComposites(loaders[index])
	}
	if err != nil {
		return nil, fmt.Errorf("damaged font: %w", err)
	}
	return &Font{own: own}, nil
}

// Bold returns Go Bold, which is embedded. Each call parses it anew, so keep the result.
func Bold() *Font { return embedded(gobold.TTF) }

// Mono returns Go Mono, which is embedded. Each call parses it anew, so keep the result.
func Mono() *Font { return embedded(gomono.TTF) }

func regular() *Font { return embedded(goregular.TTF) }

func embedded(data []byte) *Font {
	parsed, _ := ParseFont(data, 0) // the tests show that it cannot fail
	return parsed
}

// WithFallback returns a font that tries f, and then the others in order.
func (f *Font) WithFallback(others ...*Font) *Font {
	var chain []*Font
	for _, next := range slices.Concat([]*Font{f}, others) {
		if next == nil {
			next = regular()
		}
		if next.own != nil {
			chain = append(chain, next)
		}
		chain = append(chain, next.chain...)
	}
	return &Font{chain: chain}
}

// catch turns the panics that damaged fonts cause in go-text into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("damaged font: %v", cause)
	}
}

// checkTables compares the table directory with the file's length, before
// go-text allocates what the directory claims.
func checkTables(data []byte, index int) error {
	// Real fonts shrink about threefold, though a table of zeros does far better.
	const alwaysBelieved, bestRatio = 4 << 20, 20
	size := uint64(len(data))
	word := func(at uint64) uint64 {
		if at+4 > size {
			return 0
		}
		return uint64(binary.BigEndian.Uint32(data[at:]))
	}
	// The layouts of a directory: where its entries start, their size, and where each has its offset.
	first, count, entrySize, offsetAt := uint64(12), word(4)>>16, uint64(16), uint64(8)
	switch {
	case bytes.HasPrefix(data, []byte("wOF2")):
		return errors.New("byte 0: WOFF2 is not supported: convert it to TTF or OTF")
	case bytes.HasPrefix(data, []byte("wOFF")):
		first, count, entrySize, offsetAt = 44, word(12)>>16, 20, 4
	case bytes.HasPrefix(data, []byte("ttcf")):
		if fonts := word(8); fonts > size/4 || uint64(index) >= fonts {
			return fmt.Errorf("byte 8: there is no font %d in a collection that claims %d", index, fonts)
		}
		start := word(12 + 4*uint64(index))
		first, count = start+12, word(start+4)>>16
	case !slices.Contains([]string{"\x00\x01\x00\x00", "OTTO", "true"}, string(data[:min(size, 4)])):
		return errors.New("byte 0: not a TrueType, OpenType or WOFF font")
	}
	var unpacked uint64
	for entry := first; entry < first+count*entrySize; entry += entrySize {
		offset, stored, inflated := word(entry+offsetAt), word(entry+offsetAt+4), word(entry+12)
		if entry+entrySize > size || offset+stored > size {
			return fmt.Errorf("byte %d: a table reaches past the end of the file", min(entry, size))
		}
		if unpacked += inflated; unpacked > alwaysBelieved+bestRatio*size {
			return fmt.Errorf("byte %d: the tables of a file of %d bytes claim to unpack to %d", entry, size, unpacked)
		}
	}
	return nil
}
