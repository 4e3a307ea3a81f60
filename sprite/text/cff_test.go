package text_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/sprite/text"
)

// Operators of CFF programs.
const callLocal, back, endGlyph, stems, hintMask, callGlobal = 10, 11, 14, 18, 19, 29

// The glyphs of fewGlyphs, of which the digit 1 is the last.
const glyphCount, lastGlyph = 21, 20

func small(n int) byte { return byte(n + 139) }

func triangle() []byte { return []byte{small(0), 22, small(99), small(99), 6} }

func call(subroutine int, op byte) []byte { return []byte{small(subroutine - 107), op} }

// calls returns nine subroutines, each of which calls the next so many times.
func calls(times int, op byte) (subroutines [][]byte) {
	for i := range 8 {
		subroutines = append(subroutines, append(bytes.Repeat(call(i+1, op), times), back))
	}
	return append(subroutines, []byte{back})
}

func cffIndex(entries ...[]byte) []byte {
	index, end := append(binary.BigEndian.AppendUint16(nil, uint16(len(entries))), 4), 1
	for _, entry := range append([][]byte{nil}, entries...) {
		end += len(entry)
		index = append(index, words(end)...)
	}
	return append(index, slices.Concat(entries...)...)
}

func cffEntry(key []byte, operands ...int) (entry []byte) {
	for _, operand := range operands {
		entry = append(append(entry, 29), words(operand)...)
	}
	return append(entry, key...)
}

// byGlyph and byRange put the last glyph in the second font dictionary.
func byGlyph() []byte { return append(make([]byte, 1+lastGlyph), 1) }
func byRange() []byte { return []byte{3, 0, 2, 0, 0, 0, 0, lastGlyph, 1, 0, glyphCount} }

// A cffDraft has the same subroutines as global and as local ones.
type cffDraft struct {
	others, last []byte // what the glyphs run before they draw a triangle
	subroutines  [][]byte
	selection    []byte // makes it a CID font, whose first dictionary has no subroutines
	spareFonts   int    // more dictionaries, with the same subroutines
}

func (d cffDraft) font() tables {
	dataStart := 80 + len(cffIndex(d.subroutines...)) // after what comes in a fixed order
	var data []byte
	add := func(part []byte) int {
		data = append(data, part...)
		return dataStart + len(data) - len(part)
	}
	glyphs := slices.Repeat([][]byte{slices.Concat(d.others, triangle(), []byte{endGlyph})}, lastGlyph)
	top := cffEntry([]byte{17}, add(cffIndex(append(glyphs, slices.Concat(d.last, triangle(), []byte{endGlyph}))...)))
	private := cffEntry([]byte{18}, 6, add(append(cffEntry([]byte{19}, 6), cffIndex(d.subroutines...)...)))
	if d.selection != nil {
		fonts := append([][]byte{nil}, slices.Repeat([][]byte{private}, 1+d.spareFonts)...)
		private = slices.Concat(cffEntry([]byte{12, 30}, 0, 0, 0), cffEntry([]byte{12, 36}, add(cffIndex(fonts...))), cffEntry([]byte{12, 37}, add(d.selection)))
	}
	start := slices.Concat([]byte{1, 0, 4, 4}, cffIndex([]byte("a")), cffIndex(append(top, private...)), []byte{0, 0}, cffIndex(d.subroutines...))
	return withOutlines("CFF ", slices.Concat(start, make([]byte, dataStart-len(start)), data))
}

func withOutlines(tag string, table []byte) tables {
	all := fewGlyphs()
	delete(all, "glyf")
	delete(all, "loca")
	all[tag] = table
	return all
}

func cffFont(selection []byte, subroutines [][]byte) tables {
	return cffDraft{last: call(0, callLocal), subroutines: subroutines, selection: selection}.font()
}

func wantFault(t *testing.T, font tables, sample, want string) {
	t.Helper()
	for _, file := range font.files() {
		if err := useFont(file, &text.Setter{NoSystemFonts: true}, sample); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.4q with %q: got %v, want %s", file, sample, err, want)
		}
	}
}

const tooManySteps = "glyph 20 takes more than 65536 steps"

func TestCFFGlyphsThatUnfoldWithoutEndAreRefused(t *testing.T) {
	// Nine stems make a mask of two bytes, which would end the glyph if they were run.
	masked := slices.Concat(bytes.Repeat([]byte{small(1)}, 16), []byte{stems, small(1), small(1), hintMask, endGlyph, endGlyph})
	for times, want := range map[int]string{2: "<nil>", 20: tooManySteps} {
		for name, font := range map[string]tables{
			"local":    cffFont(nil, calls(times, callLocal)),
			"by glyph": cffFont(byGlyph(), calls(times, callLocal)),
			"by range": cffFont(byRange(), calls(times, callLocal)),
			"global":   cffDraft{last: call(0, callGlobal), subroutines: calls(times, callGlobal), selection: make([]byte, 1+glyphCount)}.font(),
			"masked":   cffDraft{last: append(masked, call(0, callLocal)...), subroutines: calls(times, callLocal)}.font(),
		} {
			t.Run(fmt.Sprint(name, times), func(t *testing.T) { wantFault(t, font, "1", want) })
		}
	}
}

func TestCFFGlyphsAreCheckedBeforeAccentsArePlacedByThem(t *testing.T) {
	font := cffFont(nil, calls(20, callLocal))
	font["cmap"] = words(1, 3<<16|10, 12, 12<<16, 64, 0, 4, 'g', 'g', lastGlyph, 0x301, 0x301, 5, 0x5b8, 0x5b8, 5, 0x5d0, 0x5d0, lastGlyph)
	wantFault(t, font, "g\u0301", tooManySteps)
	wantFault(t, font, "ǵ", tooManySteps)
	font["GPOS"] = words(1<<16, 0, 0) // with no scripts
	wantFault(t, font, "g\u0301", tooManySteps)
	wantFault(t, font, "\u05d0\u05b8", tooManySteps)

	each := call(0, callLocal)
	wantFault(t, cffDraft{others: each, last: each, subroutines: calls(3, callLocal)}.font(), "1\u0301", "bytes of glyphs take more than")
}

// go-text takes no operator that returns from a CFF2 subroutine, and does not
// return at its end either. Once it does, this hangs, and CFF2 needs the check.
func TestCFF2GlyphsDoNotUnfold(t *testing.T) {
	index := func(entries ...[]byte) []byte { return append([]byte{0, 0}, cffIndex(entries...)...) }
	subroutines := calls(20, callGlobal)
	for i, body := range subroutines {
		subroutines[i] = body[:len(body)-1]
	}
	const header, top = 5, 13
	wide := []byte{small(0), 22, 28, 0x7f, 0, 28, 0x7f, 0, 6, 28, 0x7f, 0, 28, 0x7f, 0, 6, 28, 0x7f, 0, 28, 0x7f, 0, 6}
	global := index(subroutines...)
	glyphs := index(slices.Repeat([][]byte{slices.Concat(bytes.Repeat(wide, 4), call(0, callGlobal))}, glyphCount)...)
	at := header + top + len(global)
	table := slices.Concat([]byte{2, 0, header, 0, top}, cffEntry([]byte{17}, at), cffEntry([]byte{12, 36}, at+len(glyphs)), global, glyphs, index(nil))
	wantFault(t, withOutlines("CFF2", table), "1", "larger than 2048 pixels") // so the glyph was run
}

func TestDamagedCFFTablesNameThePlaceAndCause(t *testing.T) {
	few, many := calls(1, callLocal), make([][]byte, 900)
	for want, font := range map[string]tables{
		"byte 4 of the CFF table: a part lies outside": withOutlines("CFF ", []byte{1, 0, 4, 4}),
		"there are 0 fonts":                            withOutlines("CFF ", []byte{1, 0, 4, 4, 0, 0, 0, 0}),
		"glyph 0 is in font 2 of 2":                    cffFont([]byte{3, 0, 1, 0, 0, 2, 0, glyphCount}, few),
		"out of order":                                 cffFont([]byte{3, 0, 2, 0, 9, 1, 0, 0, 0, 0, glyphCount}, few),
		"no FDSelect format 4":                         cffFont([]byte{4}, few),
		"too many times over":                          cffDraft{subroutines: many, selection: byRange(), spareFonts: 400}.font(),
	} {
		wantFault(t, font, "1", want)
	}
}
