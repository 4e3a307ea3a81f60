package text_test

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/.ci/testenv"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"golang.org/x/image/font/gofont/goregular"
	"pgregory.net/rapid"
)

const (
	dejaVu   = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
	japanese = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf"
)

func installed(t *testing.T, path string) *text.Font {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (make test installs it)", err)
	}
	font, err := text.ParseFont(data, 0)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func block(s string, style text.Style) *text.Block {
	return (&text.Setter{NoSystemFonts: true}).NewBlock(s, style)
}

// seen returns each line's characters from left to right.
func seen(b *text.Block) []string {
	type char struct {
		r  rune
		at mgl32.Vec2
	}
	var chars []char
	for offset, r := range b.Text() {
		for _, area := range b.AppendAreas(nil, offset, offset+1) {
			chars = append(chars, char{r, area.Center()})
		}
	}
	slices.SortStableFunc(chars, func(a, b char) int { return cmp.Or(cmp.Compare(a.at[1], b.at[1]), cmp.Compare(a.at[0], b.at[0])) })
	var lines []string
	for i, c := range chars {
		if i == 0 || c.at[1] != chars[i-1].at[1] {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += string(c.r)
	}
	return lines
}

func picture(t *testing.T, b *text.Block, m sprite.Affine) *image.RGBA {
	t.Helper()
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(300, 80)})
	list.Push(m)
	b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		t.Fatal(err)
	}
	return backend.Image(image.Pt(300, 80))
}

func inked(img *image.RGBA, is func(color.RGBA) bool) (area image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if is(img.RGBAAt(x, y)) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func solid(c color.RGBA) bool { return c.A > 127 }

func TestWrappingBreaksAtSpacesParagraphsAndInsideLongWords(t *testing.T) {
	width := block("one two", text.Style{}).Size()[0]
	b := block("one two six\r\nten\u2029mmmmmm", text.Style{Width: width})
	if got, want := seen(b), []string{"one two ", "six", "ten", "mmmm", "mm"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
	if got, line := b.Size(), block("", text.Style{}).Size()[1]; got[0] > width+0.02 || mgl32.Abs(got[1]-5*line) > 0.01 {
		t.Errorf("size %v with lines of %v", got, line)
	}
}

func TestJapaneseWrapsWithoutStrandingPunctuation(t *testing.T) {
	font := (*text.Font)(nil).WithFallback(installed(t, japanese))
	for width := float32(50); width < 200; width += 7 {
		lines := seen(block("彼は「こんにちは。」と言った。それから「またね」と帰った。", text.Style{Font: font, Width: width}))
		for _, line := range lines {
			if first, _ := utf8.DecodeRuneInString(line); first == '。' || first == '」' || strings.HasSuffix(line, "「") || len(lines) < 2 {
				t.Fatalf("at width %v: %q", width, lines)
			}
		}
	}
}

func TestRightToLeftTextIsReordered(t *testing.T) {
	style := text.Style{Font: installed(t, dejaVu)}
	for logical, want := range map[string]string{
		"ab אב 12 גד cd": "ab דג 12 בא cd",
		"אב cd 12 גד!":   "!דג cd 12 בא",
	} {
		if got := seen(block(logical, style)); got[0] != want {
			t.Errorf("%q is shown as %q, want %q", logical, got, want)
		}
	}
	style.Width = block("אבג דהו", style).Size()[0]
	b := block("אבג דהו זח", style)
	if got := seen(b); !slices.Equal(got, []string{" והד גבא", "חז"}) || mgl32.Abs(b.Caret(len("אבג דהו ")).Min[0]-b.Size()[0]) > 0.01 {
		t.Errorf("wrapped as %q, with the second line's caret at %v", got, b.Caret(len("אבג דהו ")))
	}
}

func TestShapingKernsJoinsAndComposes(t *testing.T) {
	style := text.Style{Font: installed(t, dejaVu), Size: 40}
	width := func(s string) float32 { return block(s, style).Size()[0] }
	if width("AV") > width("A")+width("V")-1 || width("ببب") > 0.7*3*width("ب") {
		t.Error("no kerning, or Arabic letters are not joined")
	}
	plain := text.Style{Size: 40}
	if !bytes.Equal(picture(t, block("e\u0301", plain), sprite.Identity()).Pix, picture(t, block("é", plain), sprite.Identity()).Pix) {
		t.Error("a letter and its accent differ from the composed letter")
	}
}

func TestInstalledFontsAreTheLastResort(t *testing.T) {
	testenv.EmptyFolders(t)
	var setter text.Setter
	draw := func(b *text.Block) []byte { return picture(t, b, sprite.Identity()).Pix }
	if bytes.Equal(draw(setter.NewBlock("あ", text.Style{})), draw(setter.NewBlock("か", text.Style{}))) {
		t.Error("both kana are the missing glyph")
	}
	if !bytes.Equal(draw(block("あ", text.Style{})), draw(block("か", text.Style{}))) {
		t.Error("installed fonts were used although they are turned off")
	}
}

func TestAnyTextHasCaretsThatLeadBackToThemselves(t *testing.T) {
	setter := text.Setter{NoSystemFonts: true}
	font := installed(t, dejaVu)
	rapid.Check(t, func(t *rapid.T) {
		odd := rapid.RuneFrom([]rune("fi \t\n\r\x1c\u0085\u00ad\u200d\u202e\u2067אبل\u0301😀1"))
		s := rapid.StringOf(rapid.OneOf(odd, rapid.Rune())).Draw(t, "text") + rapid.SampledFrom([]string{"", "\xff"}).Draw(t, "tail")
		b := setter.NewBlock(s, text.Style{Font: font, Width: rapid.Float32Range(0, 90).Draw(t, "width")})
		for offset := range s {
			caret := b.Caret(offset)
			if again := b.Caret(b.OffsetAt(caret.Center())); again.Min.Sub(caret.Min).Len() > 0.01 {
				t.Fatalf("offset %d: %v leads to %v", offset, caret, again)
			}
		}
		if err := setter.Err(); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTextStartsOnAPixelAndIsRasterisedAtItsScale(t *testing.T) {
	scaled := picture(t, block("Sharp", text.Style{Size: 20}), sprite.Place(mgl32.Vec2{10.3, 4.8}, 0, mgl32.Vec2{1.5, 1.5}))
	large := picture(t, block("Sharp", text.Style{Size: 30}), sprite.Translate(mgl32.Vec2{10, 5}))
	if !bytes.Equal(scaled.Pix, large.Pix) || inked(large, solid).Dx() < 60 {
		t.Errorf("inked %v and %v", inked(scaled, solid), inked(large, solid))
	}
}

func TestEffectsSpansAndHiding(t *testing.T) {
	red, green, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{G: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	at := sprite.Translate(mgl32.Vec2{10, 10})
	b := block("HHH", text.Style{Font: text.Bold(), Size: 40})
	b.HiddenBytes = 1
	bare := inked(picture(t, b, at), solid)
	b.Effects = text.Effects{Outline: 3, OutlineColor: red, Shadow: mgl32.Vec2{20, 0}, ShadowColor: blue}
	b.Colors = []text.ColorRun{{Start: 1, End: 2, Color: green}}
	img := picture(t, b, at)
	outline := inked(img, func(c color.RGBA) bool { return c.R > 127 && c.G == 0 })
	span := inked(img, func(c color.RGBA) bool { return c.G > 127 && c.R == 0 })
	if outline != bare.Inset(-3) || inked(img, solid).Max.X != outline.Max.X+20 || span.Min.X < bare.Min.X+25 || bare.Dx() > 60 {
		t.Errorf("bare %v, outline %v, span %v", bare, outline, span)
	}
}

func TestNumbersLookLikeTextAndAllocateNothing(t *testing.T) {
	numbers := block("", text.Style{})
	numbers.SetNumbers("HP %d", 1)
	picture(t, numbers, sprite.Identity())
	numbers.SetNumbers("HP %d", 7)
	if !bytes.Equal(picture(t, numbers, sprite.Identity()).Pix, picture(t, block("HP 7", text.Style{}), sprite.Identity()).Pix) {
		t.Error("the number differs from the same plain text")
	}
	var list sprite.List
	score := 100000.0
	frame := func() {
		score += 1237
		list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
		numbers.SetNumbers("Score %d, %.1f%%", score, 12.5)
		numbers.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	}
	for range 20_000 { // until the runtime, at random, has made its caches for type assertions
		score = 100000
		frame()
	}
	if allocs := testing.AllocsPerRun(1, func() {
		for range 200 {
			frame()
		}
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestAppendNumbersAgreesWithFmt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, f := rapid.IntRange(-1e9, 1e9).Draw(t, "n"), rapid.Float64Range(-1e4, 1e4).Draw(t, "f")
		const format = "%d|%6d|%012d|%.2f|%08.1f|%f%%"
		got := text.AppendNumbers(nil, format, float64(n), float64(n), float64(n), f, f, f)
		if want := fmt.Sprintf(format, n, n, n, f, f, f); string(got) != want {
			t.Fatalf("%s, want %s", got, want)
		}
	})
	if got := string(text.AppendNumbers(nil, "%s %d %d 5%", -0.2)); got != "%s 0 %d 5%" {
		t.Error(got)
	}
}

func TestOtherVerbsTakeTheValuesThatAreLeftOver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, f := rapid.IntRange(-1e9, 1e9).Draw(t, "n"), rapid.Float64Range(-1e4, 1e4).Draw(t, "f")
		const format = "%04X|%x|%o|%08b|%+d|%-12d|%.2e|%G"
		whole := float64(n)
		got := text.AppendNumbers(nil, format, whole, whole, whole, whole, whole, whole, f, f)
		if want := fmt.Sprintf(format, n, n, n, n, n, n, f, f); string(got) != want {
			t.Fatalf("%s, want %s", got, want)
		}
	})
	if got := string(text.AppendNumbers(nil, "50%off for %d", 3)); got != "50%off for 3" {
		t.Error(got)
	}
}

func TestOddSizesAndLongTextsAreBlankOrAnError(t *testing.T) {
	nan := float32(math.NaN())
	for _, scale := range []float32{0, nan, 1e30, -1e-30} {
		b := block("x", text.Style{Size: nan, Width: nan})
		if area := inked(picture(t, b, sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{scale, scale})), solid); !area.Empty() {
			t.Errorf("scale %v inked %v", scale, area)
		}
	}
	var setter text.Setter
	size := setter.NewBlock(strings.Repeat("a", 1_000_001), text.Style{}).Size()
	if err := setter.Err(); err == nil || !strings.Contains(err.Error(), "more than 1000000 runes") || size[0] != 0 {
		t.Error(size, err)
	}
}

func TestADamagedFontIsAnErrorOrDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := slices.Clone(goregular.TTF)
		for range 8 {
			data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		font, err := text.ParseFont(data, 0)
		if (font == nil) == (err == nil) {
			t.Fatal(font, err)
		}
		var list sprite.List
		list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
		b := block("Ag é", text.Style{Font: font})
		b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
		b.SetNumbers("%d", 12)
		b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
	})
	huge := slices.Clone(goregular.TTF)
	huge[12+12] = 0x7f
	if _, err := text.ParseFont(huge, 0); err == nil || !strings.HasPrefix(err.Error(), "byte 12: a table reaches past") {
		t.Error(err)
	}
}
