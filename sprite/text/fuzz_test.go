package text_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"golang.org/x/image/font/gofont/goregular"
)

// tables are those of a font, by tag.
type tables map[string][]byte

func tablesOf(font []byte) tables {
	all := tables{}
	for entry := range slices.Chunk(font[12:][:16*binary.BigEndian.Uint16(font[4:])], 16) {
		all[string(entry[:4])] = slices.Clone(font[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])])
	}
	return all
}

func words(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(value))
	}
	return data
}

// trueType returns a file that is to start at that offset.
func (all tables) trueType(start int) []byte {
	directory, body := words(1<<16, len(all)<<16, 0), []byte{}
	for _, tag := range slices.Sorted(maps.Keys(all)) {
		directory = slices.Concat(directory, []byte(tag), words(0, start+12+16*len(all)+len(body), len(all[tag])))
		body = append(body, all[tag]...)
	}
	return append(directory, body...)
}

func (all tables) woff() []byte {
	directory := append([]byte("wOFF"), words(1<<16, 0, len(all)<<16, 0, 0, 0, 0, 0, 0, 0)...)
	var body bytes.Buffer
	for _, tag := range slices.Sorted(maps.Keys(all)) {
		start, packer := body.Len(), zlib.NewWriter(&body)
		_, _ = packer.Write(all[tag]) // a buffer takes all
		if _ = packer.Close(); body.Len()-start >= len(all[tag]) {
			body.Truncate(start)
			body.Write(all[tag])
		}
		directory = slices.Concat(directory, []byte(tag), words(44+20*len(all)+start, body.Len()-start, len(all[tag]), 0))
	}
	return append(directory, body.Bytes()...)
}

// files returns the font alone, packed, and in a collection.
func (all tables) files() [][]byte {
	return [][]byte{all.trueType(0), all.woff(), slices.Concat([]byte("ttcf"), words(1<<16, 1, 16), all.trueType(16))}
}

// fewGlyphs is Go Regular as far as the digit 1, small enough for changes to hit what matters.
func fewGlyphs() tables {
	const count = 21
	all := tablesOf(goregular.TTF)
	binary.BigEndian.PutUint16(all["maxp"][4:], count)
	binary.BigEndian.PutUint16(all["hhea"][34:], count)
	return tables{
		"head": all["head"], "hhea": all["hhea"], "maxp": all["maxp"], "hmtx": all["hmtx"][:4*count], "loca": all["loca"][:2*count+2],
		"glyf": all["glyf"][:2*int(binary.BigEndian.Uint16(all["loca"][2*count:]))],
		"cmap": words(1, 3<<16|10, 12, 12<<16, 28, 0, 1, ' ', '1', 3),
	}
}

// useFont lays out and draws with a file, if it is a font, and returns the first fault.
func useFont(data []byte, setter *text.Setter, sample string) error {
	font, err := text.ParseFont(data, 0)
	if err != nil {
		return err
	}
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
	b := setter.NewBlock(sample, text.Style{Font: font, Width: 60})
	b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	b.Caret(b.OffsetAt(b.Size().Mul(0.5)))
	b.AppendAreas(nil, 0, len(sample))
	b.SetNumbers("%d", 10)
	b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	return setter.Err()
}

func FuzzFontFile(f *testing.F) {
	const sample = "10% (#1), $&! 1\u0301"
	few, setter := fewGlyphs(), &text.Setter{NoSystemFonts: true}
	for _, seed := range append(few.files(), cffFont(nil, calls(2, callLocal)).trueType(0), cffFont(byRange(), calls(2, callLocal)).trueType(0)) {
		if err := useFont(seed, setter, sample); err != nil {
			f.Fatalf("the seed %.4q: %v", seed, err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(_ *testing.T, data []byte) { _ = useFont(data, setter, sample) }) // only a panic or a hang fails
}

// FuzzFontTables overwrites part of one table of a font with ligatures, kerning and joined scripts.
func FuzzFontTables(f *testing.F) {
	file, err := os.ReadFile(dejaVu)
	if err != nil {
		f.Fatalf("%v (make test installs it)", err)
	}
	whole, setter := tablesOf(file), &text.Setter{NoSystemFonts: true}
	tags := []string{"GSUB", "GPOS", "GDEF", "kern", "cmap", "head", "hhea", "maxp"}
	for i := range tags {
		f.Add(uint8(i), uint16(9), []byte{1}, "AV fi é\u0301 سلام")
	}
	f.Fuzz(func(_ *testing.T, table uint8, at uint16, patch []byte, sample string) {
		changed, tag := maps.Clone(whole), tags[int(table)%len(tags)]
		changed[tag] = slices.Clone(whole[tag])
		copy(changed[tag][int(at)%len(whole[tag]):], patch)
		_ = useFont(changed.trueType(0), setter, sample) // only a panic or a hang fails
	})
}
