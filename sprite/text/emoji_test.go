package text_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"golang.org/x/image/font/gofont/goregular"
)

const colorEmoji = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"

// untinted reports whether a text is drawn, and looks the same in two inks.
func untinted(t *testing.T, b *text.Block) bool {
	t.Helper()
	red := painted(t, b, redInk)
	return !inked(red, solid).Empty() && bytes.Equal(red.Pix, painted(t, b, blueInk).Pix)
}

func TestEmojiSequencesAreOnePictureInColour(t *testing.T) {
	testenv.EmptyFolders(t)
	own := text.Style{Font: installed(t, dejaVu).WithFallback(installed(t, colorEmoji))}
	for source, b := range map[string]*text.Block{"the game's": block("", own), "installed": new(text.Setter).NewBlock("", text.Style{})} {
		b.Set("😀")
		width := b.Size()[0]
		pictures := map[string]bool{}
		for _, emoji := range []string{"😀", "⚡", "👍", "👍🏽", "☝🏽", "🇯🇵", "🇩🇪", "👨\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3", "🏳\ufe0f\u200d🌈"} {
			b.Set(emoji)
			picture := string(painted(t, b, redInk).Pix)
			if !untinted(t, b) || b.Size()[0] != width || pictures[picture] {
				t.Errorf("%s font: %+q is tinted, or like another, or %v wide and not %v", source, emoji, b.Size()[0], width)
			}
			pictures[picture] = true
		}
		for _, letter := range []string{"1", "©", "❤", "⚡\ufe0e"} {
			b.Set(letter)
			if untinted(t, b) {
				t.Errorf("%s font: %+q is not in the text's colour", source, letter)
			}
		}
	}
}

func TestAnEmojiFontLeavesDigitsAndSpacesToOthers(t *testing.T) {
	if got, want := block("1 #", text.Style{Font: installed(t, colorEmoji)}).Size()[0], block("1 #", text.Style{}).Size()[0]; got != want {
		t.Errorf("the width is %v, want %v", got, want)
	}
}

func TestEmojiAreResampledForTheScale(t *testing.T) {
	font := installed(t, colorEmoji)
	zoomed := picture(t, block("😀", text.Style{Font: font}), sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{4, 4}))
	large := picture(t, block("😀", text.Style{Font: font, Size: 64}), sprite.Identity())
	if area := inked(large, solid); !bytes.Equal(zoomed.Pix, large.Pix) || area.Dx() < 60 || area.Dx() > 76 {
		t.Errorf("at 64 it covers %v, and should be the same as at 16 with a zoom of 4", area)
	}
}

func shorts(values ...int) (data []byte) {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

// glyphOf is for ASCII in Go Regular.
func glyphOf(r rune) int { return int(r) - 29 }

// withTable returns Go Regular with one more table, and a palette of red, green and blue.
func withTable(tag string, table []byte) (*text.Font, error) {
	all := tablesOf(goregular.TTF)
	all[tag] = table
	all["CPAL"] = slices.Concat(shorts(0, 3, 1, 3, 0, 14, 0), shorts(0x0000, 0xffff, 0x00ff, 0x00ff, 0xff00, 0x00ff))
	return text.ParseFont(all.trueType(0), 0)
}

// letterH returns the letter in that font, 80 high, and its setter.
func letterH(t *testing.T, tag string, table []byte) (*text.Block, *text.Setter) {
	t.Helper()
	font, err := withTable(tag, table)
	if err != nil {
		t.Fatal(err)
	}
	setter := &text.Setter{NoSystemFonts: true}
	return setter.NewBlock("H", text.Style{Font: font, Size: 80}), setter
}

func outlineOf(t *testing.T, letter string) image.Rectangle {
	return inked(painted(t, block(letter, text.Style{Size: 80}), redInk), solid)
}

// sbix has a file for H, at 10 pixels to the em.
func sbix(file []byte) []byte {
	count := int(binary.BigEndian.Uint16(tablesOf(goregular.TTF)["maxp"][4:]))
	glyph := slices.Concat(shorts(1, 0), []byte("png "), file)
	strike := shorts(10, 72)
	for id := range count + 1 {
		offset := 4 + 4*(count+1)
		if id > glyphOf('H') {
			offset += len(glyph)
		}
		strike = append(strike, words(offset)...)
	}
	return slices.Concat(shorts(1, 1), words(1, 12), strike, glyph)
}

func TestPicturesOfAnSbixTableStandOnTheBaseline(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, filled(4, 5, color.RGBA{G: 255, A: 255})); err != nil {
		t.Fatal(err)
	}
	b, _ := letterH(t, "sbix", sbix(file.Bytes()))
	baseline := outlineOf(t, "H").Max.Y
	if got, want := inked(painted(t, b, redInk), isGreen), image.Rect(8, baseline-40, 40, baseline); got != want {
		t.Errorf("it is at %v, want %v", got, want)
	}
	b, setter := letterH(t, "sbix", sbix(file.Bytes()[:50]))
	painted(t, b, redInk)
	if err := setter.Err(); !strings.Contains(fmt.Sprint(err), "the picture of glyph 43") {
		t.Errorf("for a damaged picture, got %v", err)
	}
}

func TestLayersOfACOLRTableHaveThePalettesColours(t *testing.T) {
	b, _ := letterH(t, "COLR", slices.Concat(shorts(0, 1, 0, 14, 0, 20, 2), shorts(glyphOf('H'), 0, 2), shorts(glyphOf('H'), 1, glyphOf('_'), 2)))
	img := painted(t, b, redInk)
	if lower, upper := inked(img, isGreen), inked(img, isBlue); lower != outlineOf(t, "H") || upper != outlineOf(t, "_") {
		t.Errorf("the layers are at %v and %v", lower, upper)
	}
}

// colr1 gives H that paint.
func colr1(paint []byte) []byte {
	return slices.Concat(shorts(1, 0, 0, 0, 0, 0, 0), words(34, 0, 0, 0, 0), words(1), shorts(glyphOf('H')), words(10), paint)
}

// wrapping returns a paint of that format whose one part follows its fields.
func wrapping(format int, fields, inner []byte) []byte {
	return slices.Concat(words(format<<24|(4+len(fields))), fields, inner)
}

func composite(mode int, source, backdrop []byte) []byte {
	return slices.Concat(words(32<<24|8, mode<<24|(8+len(source))), source, backdrop)
}

const one = 1 << 14

func solidPaint(index int) []byte { return append([]byte{2}, shorts(index, one)...) }

func inside(letter rune, paint []byte) []byte { return wrapping(10, shorts(glyphOf(letter)), paint) }

func TestPaintsOfACOLRTable(t *testing.T) {
	redToBlue := append([]byte{0}, shorts(2, 0, 0, one, one, 2, one)...)
	h := outlineOf(t, "H")
	const sourceIn, screen = 5, 13
	for name, c := range map[string]struct {
		paint []byte
		// The main colours at the top of the left stem, and at the foot of the right.
		want string
	}{
		"solid":       {inside('H', solidPaint(1)), "gg"},
		"linear":      {inside('H', wrapping(4, shorts(400, 0, 1000, 0, 400, 100), redToBlue)), "rb"},
		"radial":      {inside('H', wrapping(6, shorts(1200, 0, 400, 1200, 0, 900), redToBlue)), "br"},
		"sweep":       {inside('H', wrapping(8, shorts(740, 740, 0, one/2), redToBlue)), "rb"},
		"turned":      {inside('H', wrapping(26, shorts(one, 740, 740), wrapping(4, shorts(400, 0, 1000, 0, 400, 100), redToBlue))), "br"},
		"moved":       {wrapping(14, shorts(0, 500), inside('H', solidPaint(0))), "r-"},
		"source in":   {composite(sourceIn, solidPaint(2), inside('H', solidPaint(0))), "bb"},
		"screen mode": {inside('H', composite(screen, solidPaint(0), solidPaint(1))), "yy"},
	} {
		b, setter := letterH(t, "COLR", colr1(c.paint))
		img := painted(t, b, blueInk)
		names := map[color.RGBA]string{{255, 0, 0, 255}: "r", {0, 255, 0, 255}: "g", {0, 0, 255, 255}: "b", {255, 255, 0, 255}: "y", {}: "-"}
		first, second := img.RGBAAt(h.Min.X+3, h.Min.Y+3), img.RGBAAt(h.Max.X-3, h.Max.Y-3)
		if err := setter.Err(); err != nil || names[first]+names[second] != c.want {
			t.Errorf("%s: %v and %v, want %s; error %v", name, first, second, c.want, err)
		}
	}
}

func TestPaintsWithoutEndAreRefused(t *testing.T) {
	b, setter := letterH(t, "COLR", colr1(append([]byte{11}, shorts(glyphOf('H'))...)))
	painted(t, b, redInk)
	if err := setter.Err(); !strings.Contains(fmt.Sprint(err), "glyph 43: it is made of itself") {
		t.Errorf("got %v", err)
	}
	doubling := append(bytes.Repeat(words(32<<24|8, 3<<24|8), 50), solidPaint(0)...)
	if _, err := withTable("COLR", colr1(doubling)); !strings.Contains(fmt.Sprint(err), "share too many parts") {
		t.Errorf("got %v", err)
	}
}
