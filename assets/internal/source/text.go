package source

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Text returns a text file as UTF-8 with no byte order mark. It converts UTF-16,
// with a mark or without, and marked UTF-32. Anything else is returned as it
// is, so the result need not be valid UTF-8.
func Text(data []byte) []byte {
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // these decoders replace what is malformed
	}
	return bytes.TrimLeft(data, "\ufeff")
}

func wideEncoding(data []byte) encoding.Encoding {
	if len(data) < 4 {
		return nil
	}
	start := string(data[:4])
	// Every format that is read here starts in ASCII, which UTF-16 pads with zeros.
	zeros := [4]bool{start[0] == 0, start[1] == 0, start[2] == 0, start[3] == 0}
	switch {
	case start == "\xff\xfe\x00\x00", start == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start[:2] == "\xff\xfe", zeros == [4]bool{false, true, false, true}:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case start[:2] == "\xfe\xff", zeros == [4]bool{true, false, true, false}:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// Line returns the number of the line on which text ends, with any line ending.
func Line(text string) int {
	return 1 + strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
