package assets_test

import (
	"encoding/binary"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// The three forms of one font, with A on one page and B on another, and no space.
const textFont = `info face="Two Pages" size=-3 charset= unicode=1
common lineHeight=3 base=2 pages=2
page id=0 file="first page.png"
page id=1 file=second.png
chars count=2
char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15 letter="A"
char id=66 x=1 y=0 width=1 height=2 xoffset=0 yoffset=1 xadvance=2 page=1 chnl=15 letter="B"
kerning first=65 second=66 amount=-1
kerning first=65 second=66 amount=-1
`

const xmlFont = `<font><info face="Two Pages" size="3"/><common lineHeight="3" base="2" pages="2"/>
<pages><page id="0" file="first page.png"/><page id="1" file="second.png"/></pages><chars>
<char id="65" x="0" y="0" width="2" height="2" xoffset="0" yoffset="0" xadvance="3" page="0"/>
<char id="66" x="1" y="0" width="1" height="2" xoffset="0" yoffset="1" xadvance="2" page="1"/>
</chars><kernings><kerning first="65" second="66" amount="-1"/></kernings></font>`

func binaryFont() string {
	words := func(values ...int16) []byte { return loaded(binary.Append(nil, binary.LittleEndian, values)) }
	data := []byte("BMF\x03")
	for i, block := range [][]byte{
		words(3, 0, 100, 0, 0, 0, 0, 0),
		words(3, 2, 0, 0, 2, 0, 0, 0)[:15],
		[]byte("first page.png\x00second.png\x00"),
		words(65, 0, 0, 0, 2, 2, 0, 0, 3, 15<<8, 66, 0, 1, 0, 1, 2, 0, 1, 2, 15<<8|1),
		words(65, 0, 66, 0, -1),
	} {
		data = append(binary.LittleEndian.AppendUint32(append(data, byte(i+1)), uint32(len(block))), block...)
	}
	return string(data)
}

func fontFolder(data string) folder {
	return folder{"font": data, "first page.png": lettersPNG("ab/cd"), "second.png": lettersPNG(".e/.f")}
}

func lettersOfText(width, height int, words string, style text.Style) string {
	setter := text.Setter{NoSystemFonts: true}
	return lettersDrawn(width, height, func(list *sprite.List) { setter.NewBlock(words, style).Draw(list, vec2{}, sprite.Plain()) })
}

func TestEachFormOfBitmapFontDrawsWithKerningAndPages(t *testing.T) {
	for _, data := range []string{textFont, xmlFont, binaryFont()} {
		style := text.Style{Font: loaded(fontFolder(data).library().Font("font"))}
		wantEqual(t, "kerned, and with a space that the font lacks", lettersOfText(7, 3, "AB A", style), "ab...ab/cde..cd/..f....")
	}
}

func TestQuotedSpaceInAFontFile(t *testing.T) {
	data := textFont + `char letter=" " id=32 x=0 y=0 width=0 height=0 xadvance=2` + "\n" + `char letter=""" id=34 x=0 y=0 width=1 height=1 xadvance=1`
	style := text.Style{Font: loaded(fontFolder(data).library().Font("font"))}
	wantEqual(t, "text", lettersOfText(4, 1, `" "`, style), "a..a")
}

func TestGlyphsAreFoundInTheirChannel(t *testing.T) {
	gray, packed, black := image.NewGray(image.Rect(0, 0, 2, 1)), image.NewNRGBA(image.Rect(0, 0, 2, 1)), image.NewNRGBA(image.Rect(0, 0, 2, 1))
	gray.SetGray(1, 0, color.Gray{Y: 255})
	packed.Pix = []byte{255, 0, 255, 255, 0, 255, 0, 0}
	black.SetNRGBA(1, 0, color.NRGBA{A: 255})
	for common, page := range map[string]image.Image{"": gray, "packed=1": packed, "redChnl=3": black} {
		data := "common lineHeight=1 " + common + "\nchar id=65 x=0 y=0 width=2 height=1 xadvance=2 chnl=2"
		style := text.Style{Font: loaded(folder{"a.fnt": data, "a.png": encodePNG(page)}.library().Font("a.fnt"))}
		wantEqual(t, common, lettersOfText(2, 1, "A", style), ".#")
	}
}

func TestBadFontsNameFilePlaceAndCause(t *testing.T) {
	for data, want := range map[string]string{
		strings.Replace(textFont, "page=1", "page=7", 1):             "line 7: glyph 66 is on page 7",
		strings.Replace(textFont, "x=1", "x=9", 1):                   "line 7: glyph 66, at (9,0)-(10,2), is not on its page",
		strings.Replace(textFont, "width=2", "width=2049", 1):        "line 6: glyph 65 is over the limit of 2048 pixels",
		strings.Replace(textFont, "lineHeight=3", "lineHeight=0", 1): "line 2: a line height of 0",
		strings.Replace(xmlFont, "second.png", "third.png", 1):       `line 4: glyph 66 is on page 1: "third.png": file does not exist`,
		textFont[:strings.Index(textFont, "char id")]:                "line 1: the font has no glyphs",
		binaryFont()[:90]:            "byte 76: a block reaches past the end",
		"BMF\x02" + binaryFont()[4:]: "byte 3: only version 3",
	} {
		_, err := fontFolder(data).library().Font("font")
		wantError(t, err, "font: "+want)
	}
}
