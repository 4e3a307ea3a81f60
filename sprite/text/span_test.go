package text_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/softdraw"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

// A part is a span with its text.
type part struct {
	text string
	span text.Span
}

func plain(s string) part    { return part{text: s} }
func isolated(s string) part { return part{s, text.Span{Isolate: true}} }

func setParts(b *text.Block, parts ...part) *text.Block {
	var content []byte
	var spans []text.Span
	for _, p := range parts {
		p.span.Len = len(p.text)
		content = append(content, p.text...)
		spans = append(spans, p.span)
	}
	b.SetRich(content, spans)
	return b
}

func rich(style text.Style, parts ...part) *text.Block { return setParts(block("", style), parts...) }

func filled(width, height int, c color.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func icon(width, height int) *sprite.Texture {
	return new(sprite.Atlas).Add(filled(width, height, color.RGBA{G: 255, A: 255}), sprite.Nearest)
}

func painted(t *testing.T, b *text.Block, ink color.NRGBA) *image.RGBA {
	t.Helper()
	var list sprite.List
	list.Reset(sprite.Screen{Pixels: image.Pt(300, 120)})
	b.Draw(&list, mgl32.Vec2{}, sprite.Tint(ink))
	var backend softdraw.Backend
	if err := backend.Draw(&list); err != nil {
		t.Fatal(err)
	}
	return backend.Image(list.Screen().Pixels)
}

var (
	redInk  = color.NRGBA{R: 255, A: 255}
	blueInk = color.NRGBA{B: 255, A: 255}
)

func isRed(c color.RGBA) bool   { return c.R > 127 && c.G < 50 && c.B < 50 }
func isGreen(c color.RGBA) bool { return c.G > 127 && c.R < 50 && c.B < 50 }
func isBlue(c color.RGBA) bool  { return c.B > 127 && c.R < 50 && c.G < 50 }

func TestSpansHaveTheirColoursFontsAndSizes(t *testing.T) {
	bold := text.Bold()
	b := rich(text.Style{}, plain("HH"), part{"HH", text.Span{Color: blueInk, Font: bold, Size: 40}})
	large := block("HH", text.Style{Font: bold, Size: 40}).Size()
	if want := (mgl32.Vec2{block("HH", text.Style{}).Size()[0] + large[0], large[1]}); !b.Size().ApproxEqualThreshold(want, 1e-4) {
		t.Errorf("the size is %v, want %v", b.Size(), want)
	}
	img := painted(t, b, redInk)
	first, second := inked(img, isRed), inked(img, isBlue)
	if first.Empty() || first.Max.X > second.Min.X || first.Max.Y != second.Max.Y || second.Dy() < 2*first.Dy() {
		t.Errorf("the small letters are at %v and the large at %v; want them side by side on one baseline", first, second)
	}
}

func TestColoursLeaveShapingAlone(t *testing.T) {
	style := text.Style{Font: installed(t, dejaVu)}
	white := text.Span{Color: sprite.Plain().Tint}
	for _, halves := range [][2]string{{"A", "V"}, {"مر", "حبا"}} {
		split := rich(style, plain(halves[0]), part{halves[1], white})
		if !bytes.Equal(painted(t, split, white.Color).Pix, painted(t, block(halves[0]+halves[1], style), white.Color).Pix) {
			t.Errorf("%q are kerned or joined in another way", halves)
		}
	}
}

func TestPicturesFitTheLineAndWrapLikeWords(t *testing.T) {
	line := block("", text.Style{}).Size()[1]
	wide := icon(64, 32)
	for _, alternative := range []string{"", "two\nlines 10"} {
		b := rich(text.Style{}, plain("a "), part{alternative, text.Span{Picture: wide}}, plain(", b"))
		area := inked(painted(t, b, redInk), isGreen)
		if mgl32.Abs(b.Size()[1]-line) > 0.01 || area.Dy() != int(line+0.5) || area.Dx() != int(2*line+0.5) || area.Min.Y != 0 {
			t.Errorf("the picture is at %v in a text of size %v", area, b.Size())
		}
		b.SetStyle(text.Style{Width: 2*line + 12})
		if area := inked(painted(t, b, redInk), isGreen); area.Min.X != 0 || area.Min.Y != int(line+0.5) {
			t.Errorf("wrapped, with its comma, it is at %v", area)
		}
	}
	alone := rich(text.Style{}, part{"", text.Span{Picture: wide, Size: 50}})
	if area := inked(painted(t, alone, redInk), isGreen); area != image.Rect(0, 0, 100, 50) {
		t.Errorf("with a size, it is at %v", area)
	}
	if got := painted(t, alone, color.NRGBA{R: 255, A: 128}).RGBAAt(5, 5); got != (color.RGBA{G: 128, A: 128}) {
		t.Errorf("half faded, it is %v", got)
	}
}

func TestSpansFollowAReload(t *testing.T) {
	font, picture := checkerFont("a"), icon(8, 8)
	b := rich(text.Style{}, part{"a", text.Span{Font: font}}, part{"", text.Span{Picture: picture, Size: 10}})
	widths := []float32{b.Size()[0]}
	*picture = *icon(16, 8)
	widths = append(widths, b.Size()[0])
	*font = *text.Bold()
	widths = append(widths, b.Size()[0]-block("a", text.Style{Font: font}).Size()[0])
	if want := (mgl32.Vec3{12, 22, 20}); !mgl32.Vec3(widths).ApproxEqualThreshold(want, 1e-4) {
		t.Errorf("the widths are %v, want %v", widths, want)
	}
}

func TestBitmapSpansAndTheirPicturesArePixelExact(t *testing.T) {
	b := rich(text.Style{Font: checkerFont("a"), Size: 3 * 23},
		plain("a"), part{"a", text.Span{Size: 6 * 23}}, part{"a", text.Span{Font: checkerFont("a")}}, part{"", text.Span{Picture: icon(1, 2)}})
	want := []string{
		"..##.....",
		"..##.....",
		"#...###.g",
		".#..##.#g",
	}
	img := painted(t, b, redInk)
	colors := map[byte]color.RGBA{'#': {R: 255, A: 255}, 'g': {G: 255, A: 255}}
	for y := range 3 * len(want) {
		for x := range 3 * len(want[0]) {
			if got := img.RGBAAt(x, y); got != colors[want[y/3][x/3]] {
				t.Fatalf("pixel %d, %d is %v, want %c", x, y, got, want[y/3][x/3])
			}
		}
	}
}

func TestIsolatesAndDirectionsOrderALine(t *testing.T) {
	for _, c := range []struct {
		direction text.Direction
		parts     []part
		want      string
	}{
		{text.ByContent, []part{isolated("אב"), plain(": 12 kills")}, "בא: 12 kills"},
		{text.ByContent, []part{plain("x "), isolated("אב"), plain(" "), isolated("גד"), plain(" 1")}, "x בא דג 1"},
		{text.ByContent, []part{plain("x אב"), isolated("גד!"), plain(" y")}, "x בא!דג y"},
		{text.ByContent, []part{isolated("ab!"), isolated("cd"), plain(" אב")}, "בא cdab!"},
		{text.ByContent, []part{plain("אב "), isolated("c\nd"), plain(" e!")}, "c בא|!e d"},
		{text.ByContent, []part{plain("x אב 12 abc")}, "x 12 בא abc"},
		{text.RightToLeft, []part{plain("ab!")}, "!ab"},
		{text.LeftToRight, []part{plain("אב!")}, "בא!"},
	} {
		if got := strings.Join(seen(rich(text.Style{Direction: c.direction}, c.parts...)), "|"); got != c.want {
			t.Errorf("%+v is seen as %+q, want %+q", c.parts, got, c.want)
		}
	}
}

func TestNothingInAnIsolateReachesTheTextAroundIt(t *testing.T) {
	setter := &text.Setter{NoSystemFonts: true}
	font := installed(t, dejaVu)
	pieces := rapid.SampledFrom([]string{
		"a", "א", "ب", "1", "(", ")", "\t", "\u0301", "\u200d", "\u00ad", "\xd7", "\u200f",
		"\u202a", "\u202b", "\u202c", "\u202d", "\u202e", "\u2066", "\u2067", "\u2068", "\u2069",
	})
	around := rapid.SampledFrom([]string{"ab", "אב", "بب", "e 12", "(אב) 3", "4-", "c)"})
	rapid.Check(t, func(t *rapid.T) {
		before, after := around.Draw(t, "before"), around.Draw(t, "after")
		style := text.Style{Font: font, Direction: text.Direction(rapid.IntRange(0, 2).Draw(t, "direction"))}
		// It returns where each character around the name lies, as if the name had no width.
		places := func(name string) (found []mgl32.Vec2) {
			b := setParts(setter.NewBlock("", style), plain(before), isolated(name), plain(after))
			hole := sprite.Rect{Min: mgl32.Vec2{mgl32.InfPos}}
			for _, area := range b.AppendAreas(nil, len(before), len(before)+len(name)) {
				hole.Min[0], hole.Max[0] = min(hole.Min[0], area.Min[0]), max(hole.Max[0], area.Max[0])
			}
			for i := range len(before) + len(after) {
				if i >= len(before) {
					i += len(name)
				}
				area := b.AppendAreas(nil, i, i+1)[0]
				if area.Center()[0] > hole.Max[0] {
					area.Min[0] -= hole.Size()[0]
					area.Max[0] -= hole.Size()[0]
				}
				found = append(found, mgl32.Vec2{area.Min[0], area.Max[0]})
			}
			return found
		}
		name := strings.Join(rapid.SliceOfN(pieces, 1, 150).Draw(t, "name"), "")
		got, want := places(name), places("x")
		if !slices.EqualFunc(got, want, func(a, b mgl32.Vec2) bool { return a.Sub(b).Len() < 0.05 }) {
			t.Fatalf("they lie at %v, and around a plain name at %v", got, want)
		}
	})
}

func TestBitmapBracketsAreMirrored(t *testing.T) {
	font := text.NewBitmapFont(text.Bitmap{Size: 8, LineHeight: 8, Glyphs: map[rune]text.Glyph{'(': {Advance: 1}, ')': {Advance: 5}}})
	if got := block("(", text.Style{Font: font, Direction: text.RightToLeft}).Size()[0]; got != 5 {
		t.Errorf("the width is %v, want that of the other bracket", got)
	}
}

func TestRichNumbersAreRetouchedAndAllocateNothing(t *testing.T) {
	b := block("", text.Style{Width: 200})
	b.Effects = text.Effects{Outline: 1, Shadow: mgl32.Vec2{1, 1}}
	spans := []text.Span{{Len: 1, Picture: icon(4, 4)}, {Len: 3, Isolate: true}, {Font: text.Bold(), Size: 30, Color: redInk}}
	var content []byte
	set := func(value int64) {
		content = strconv.AppendInt(append(content[:0], "*Ada"...), value, 10)
		spans[2].Len = len(content) - 4
		b.SetRich(content, spans)
	}
	var recording sprite.Recording
	var list sprite.List
	frame := func() uint64 {
		list.Reset(sprite.Screen{Pixels: image.Pt(200, 100)})
		if !list.Replay(&recording, 0, 0) {
			list.Record(&recording, 0, 0, func(l *sprite.List) { b.Draw(l, mgl32.Vec2{}, sprite.Plain()) })
		}
		var h state.Hash
		list.Hash(&h)
		return h.Sum()
	}
	set(12)
	first := frame()
	set(78)
	done := b.Retouch()
	retouched := frame()
	recording.Forget()
	if !done || retouched == first || retouched != frame() {
		t.Errorf("retouching reports %v, and does not give what a new drawing does", done)
	}
	spans[2].Color = blueInk
	set(79)
	if b.Retouch() {
		t.Error("a new colour was taken for new digits")
	}
	var value int64
	if got := testing.AllocsPerRun(20, func() {
		value = (value + 1) % 10
		for _, factor := range [...]int64{1, 11, 111} {
			set(max(value, 1) * factor)
			list.Reset(sprite.Screen{Pixels: image.Pt(200, 100)})
			b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
		}
	}); got != 0 {
		t.Errorf("%v allocations", got)
	}
}

func TestDigitsInsideLargerCharactersStayThemselves(t *testing.T) {
	style := text.Style{Font: installed(t, dejaVu).WithFallback(installed(t, colorEmoji))}
	b := block("", style)
	for _, content := range []string{"1\ufe0f\u20e3 5", "2\ufe0f\u20e3 6", "7\u0301", "\u06003", "42"} {
		if !bytes.Equal(painted(t, setParts(b, plain(content)), redInk).Pix, painted(t, block(content, style), redInk).Pix) {
			t.Errorf("%+q does not look as it does in plain text", content)
		}
	}
}

func TestAnySpansCanBeLaidOutAndDrawn(t *testing.T) {
	setter := &text.Setter{NoSystemFonts: true}
	b := setter.NewBlock("", text.Style{})
	b.Effects = text.Effects{Outline: 1, Shadow: mgl32.Vec2{1, 1}}
	fonts := rapid.SampledFrom([]*text.Font{nil, text.Bold(), checkerFont("a0"), {}})
	pictures := rapid.SampledFrom([]*sprite.Texture{nil, nil, icon(3, 2), {}})
	sizes := rapid.SampledFrom([]float32{0, 0, -1, 1e-9, 9, 30, float32(math.NaN()), mgl32.InfPos})
	span := rapid.Custom(func(t *rapid.T) text.Span {
		return text.Span{
			Len: rapid.IntRange(-1, 6).Draw(t, "length"), Font: fonts.Draw(t, "font"), Size: sizes.Draw(t, "size"),
			Picture: pictures.Draw(t, "picture"), Isolate: rapid.Bool().Draw(t, "isolate"),
		}
	})
	letters := rapid.StringOfN(rapid.RuneFrom([]rune("a7 \r\n\tאé\u00ad\u0301\u202e")), 0, 16, -1)
	var list sprite.List
	rapid.Check(t, func(t *rapid.T) {
		content := letters.Draw(t, "content")
		b.SetStyle(text.Style{Font: fonts.Draw(t, "font"), Width: float32(rapid.IntRange(0, 60).Draw(t, "width"))})
		b.SetRich([]byte(content), rapid.SliceOfN(span, 0, 6).Draw(t, "spans"))
		b.HiddenBytes = rapid.IntRange(0, 3).Draw(t, "hidden")
		list.Reset(sprite.Screen{Pixels: image.Pt(100, 100)})
		b.Draw(&list, mgl32.Vec2{}, sprite.Plain())
		for offset := 0; offset < len(content); offset = b.After(offset) {
			b.OffsetAt(b.Caret(offset).Center())
		}
		if err, size := setter.Err(), b.Size(); err != nil || b.Text() != content || !(size[0] >= 0 && size[1] > 0) {
			t.Fatalf("%+q has the size %v and the error %v", b.Text(), size, err)
		}
	})
}
