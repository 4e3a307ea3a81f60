package source

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Text returns a text file as UTF-8 with no byte order mark. It converts UTF-16,
// with a mark or without, and marked UTF-32. Anything else is returned as it
// is, so the result need not be valid UTF-8.
func Text(data []byte) []byte {
	if wide := wideEncoding(data); wide != nil {
		data = decode(wide, data)
	}
	return bytes.TrimLeft(data, "\ufeff")
}

// TextOr is [Text] that reads a file that is not Unicode in a code page, unless that is nil.
func TextOr(data []byte, codePage encoding.Encoding) []byte {
	text := Text(data)
	if codePage == nil || utf8.Valid(text) {
		return text
	}
	return decode(codePage, text)
}

// Decode is [TextOr] with a code page that is named as in HTML. An unknown name, or that of a UTF, is none.
func Decode(data []byte, fallback string) string {
	if strings.HasPrefix(strings.ToLower(fallback), "utf") {
		return string(Text(data))
	}
	codePage, _ := htmlindex.Get(fallback) // nil if it is unknown
	return string(TextOr(data, codePage))
}

// GuessText returns text that is UTF-8, Shift-JIS or Windows-1252 as UTF-8. It
// is for a part of a file, such as a name, so it looks for no byte order mark.
func GuessText(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	if looksJapanese(data) {
		if text := decode(japanese.ShiftJIS, data); !bytes.ContainsRune(text, utf8.RuneError) {
			return string(text)
		}
	}
	return string(decode(charmap.Windows1252, data))
}

func decode(from encoding.Encoding, data []byte) []byte {
	text, _ := from.NewDecoder().Bytes(data) // decoders replace what is malformed with U+FFFD
	return text
}

// wideEncoding returns the form of UTF-16 or UTF-32 that data is in, or nil.
// unicode.BOMOverride would not do: it knows neither UTF-32 nor UTF-16 with no mark.
func wideEncoding(data []byte) encoding.Encoding {
	if len(data) < 2 {
		return nil
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Every format that is read here starts in ASCII, which UTF-16 pads with a zero.
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// looksJapanese looks for what Western words lack: a byte that starts the common
// kana and kanji, or three high bytes in a row.
func looksJapanese(data []byte) bool {
	run := 0
	for _, b := range data {
		if b < 0x80 {
			run = 0
			continue
		}
		run++
		if b < 0xa0 || run == 3 {
			return true
		}
	}
	return false
}

// Line returns the number of the line on which text ends, with any line ending.
func Line(text string) int {
	return 1 + strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
