package text_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"pgregory.net/rapid"
)

// soft turns each | into a soft hyphen.
func soft(s string) string { return strings.ReplaceAll(s, "|", "\u00ad") }

// barFont has a bar of another height for each of its characters, and kerns b with c.
func barFont(characters string) *text.Font {
	bitmap := text.Bitmap{
		Size: 16, LineHeight: 16, Baseline: 16,
		Glyphs: map[rune]text.Glyph{}, Kerning: map[[2]rune]int{{'b', 'c'}: -2},
	}
	for i, r := range []rune(characters) {
		bar := image.NewAlpha(image.Rect(0, 0, 4, i+1))
		bar.Pix = bytes.Repeat([]byte{255}, len(bar.Pix))
		bitmap.Glyphs[r] = text.Glyph{Image: bar, Advance: 6}
	}
	return text.NewBitmapFont(bitmap)
}

func looksLike(t *testing.T, got, want *text.Block) {
	t.Helper()
	if got.Size().Sub(want.Size()).Len() > 0.01 {
		t.Errorf("%q takes %v, and %q takes %v", got.Text(), got.Size(), want.Text(), want.Size())
	}
	if !bytes.Equal(picture(t, got, sprite.Identity()).Pix, picture(t, want, sprite.Identity()).Pix) {
		t.Errorf("%q does not look like %q", got.Text(), want.Text())
	}
}

func TestSoftHyphensShowOnlyWhereALineIsBrokenAtThem(t *testing.T) {
	ligatures := installed(t, dejaVu) // its U+2010 is its hyphen without the kerning
	for name, c := range map[string]struct {
		font          *text.Font
		source, shown string
	}{
		"plain":               {nil, "Raumschiff|werkstatt", "Raumschiff-\nwerkstatt"},
		"several":             {nil, "Do|nau|dampf|schiff|fahrts|linie", "Donaudampf-\nschifffahrtslinie"},
		"two lines":           {nil, "mmm|mmm|mmm", "mmm-\nmmm-\nmmm"},
		"doubled":             {nil, "mmm||mmm", "mmm-\nmmm"},
		"after a space":       {nil, "mmm |mmm", "mmm\nmmm"},
		"before a space":      {nil, "mmm| mmm", "mmm\nmmm"},
		"at both ends":        {nil, "|mmm mmm|\nmm|", "mmm\nmmm\nmm"},
		"in a ligature":       {ligatures, "mmmf|imm", "mmmf\u2010\nimm"},
		"between ligatures":   {ligatures, "mmmff|fimm", "mmmff\u2010\nfimm"},
		"in a kerned pair":    {ligatures, "HHHA|VHH", "HHHA\u2010\nVHH"},
		"Hebrew":              {ligatures, "אבגד|הוזח", "אבגד-\nהוזח"},
		"Arabic stays joined": {ligatures, "ببسل|اسب", "ببسل\u200d-\n\u200dاسب"},
		"bitmap":              {barFont("abcd-\u00ad"), "aab|cdd", "aab-\ncdd"},
		"bitmap, Hebrew":      {barFont("אבגד-"), "אאב|גדד", "אאב-\nגדד"},
		"bitmap, no hyphen":   {barFont("abcd"), "aab|cdd", "aab-\ncdd"},
	} {
		t.Run(name, func(t *testing.T) {
			style := text.Style{Font: c.font}
			looksLike(t, block(soft(c.source), style), block(strings.ReplaceAll(c.source, "|", ""), style))
			want := block(c.shown, style)
			style.Width = want.Size()[0]
			looksLike(t, block(soft(c.source), style), want)
		})
	}
}

func TestAHyphenThatDoesNotFitMovesTheBreak(t *testing.T) {
	style := text.Style{Font: barFont("ad-"), Width: 4 * 6}
	for source, shown := range map[string]string{
		"aa|dd|aa": "aa-\nddaa",
		"a dd|aa":  "a\nddaa",
		"aaad|dd":  "aaa\nddd",
	} {
		looksLike(t, block(soft(source), style), block(shown, style))
	}
	style.Width = 1
	looksLike(t, block(soft("a|d"), style), block("a-\nd", text.Style{Font: style.Font}))
}

func TestTheHyphenIsTheSoftHyphensArea(t *testing.T) {
	for _, c := range []struct {
		before, after string
		caret, left   float32 // of the hyphen
		next          float32 // the caret after it
	}{
		{"aad", "da", 18, 18, 0},
		{"אאב", "בא", 6, 0, 24},
	} {
		b := block(soft(c.before+"|"+c.after), text.Style{Font: barFont("adאב-"), Width: 25})
		start := len(c.before)
		end := start + len("\u00ad")
		if got, want := b.AppendAreas(nil, start, end), []sprite.Rect{sprite.Box(c.left, 0, 6, 16)}; !slices.Equal(got, want) {
			t.Errorf("%q: the areas are %v, want %v", b.Text(), got, want)
		}
		if before, after := b.Caret(start).Min, b.Caret(end).Min; before != (mgl32.Vec2{c.caret, 0}) || after != (mgl32.Vec2{c.next, 16}) {
			t.Errorf("%q: the carets are at %v and %v", b.Text(), before, after)
		}
		if got := b.OffsetAt(mgl32.Vec2{c.left + 3, 8}); got != start {
			t.Errorf("%q: a press on the hyphen gives offset %d, want %d", b.Text(), got, start)
		}
	}
}

func TestHyphenatedLinesFitAndOnlyTheirEndsHaveHyphens(t *testing.T) {
	setter := text.Setter{NoSystemFonts: true}
	font := installed(t, dejaVu)
	rapid.Check(t, func(t *rapid.T) {
		s := soft(rapid.StringMatching(`([fiAVmאבلا]{1,4}[| ]){0,12}m`).Draw(t, "text"))
		width := rapid.Float32Range(40, 120).Draw(t, "width")
		b := setter.NewBlock(s, text.Style{Font: font, Width: width})
		if b.Size()[0] > width+0.02 {
			t.Fatalf("it is %v wide", b.Size()[0])
		}
		for offset, r := range s {
			if r != '\u00ad' {
				continue
			}
			area := b.AppendAreas(nil, offset, offset+1)[0]
			broken := b.Caret(offset + len("\u00ad")).Min[1] > area.Min[1]
			if shown := area.Max[0] > area.Min[0]; shown != broken {
				t.Fatalf("the soft hyphen at %d takes %v; broken there: %t", offset, area, broken)
			}
		}
	})
}
