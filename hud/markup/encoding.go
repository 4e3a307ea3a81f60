package markup

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode returns a file as UTF-8, with no byte order mark and with \n between
// its lines. Bytes that make no sense are left for the parser to point at.
func decode(source []byte) string {
	if e := encodingOf(source); e != nil {
		if decoded, err := e.NewDecoder().Bytes(source); err == nil {
			source = decoded
		}
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimLeft(string(source), "\ufeff"))
}

// encodingOf trusts the bytes over the declaration, which editors leave as it
// is when they save in another encoding. It returns nil for UTF-8.
func encodingOf(source []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(source, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case starts("\xfe\xff"), starts("\x00"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case starts("\xff\xfe"), len(source) > 1 && source[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(source):
		return nil
	}
	declaration, _, _ := bytes.Cut(source[:min(len(source), 200)], []byte("?>"))
	_, rest, _ := strings.Cut(string(declaration), "encoding")
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune("= \t\"'", r) })
	if len(words) == 0 || strings.HasPrefix(strings.ToLower(words[0]), "utf") {
		return nil
	}
	declared, _ := htmlindex.Get(words[0]) // nil if it is unknown
	return declared
}
