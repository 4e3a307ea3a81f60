package document

import (
	"bytes"
	"strings"

	"github.com/tickhud/tickhud/assets"
)

// decode returns a file as UTF-8, with no byte order mark and with \n between
// its lines. Bytes that make no sense are left for the parser to point at.
//
// The declared encoding is only the fallback, as editors leave the declaration
// as it is when they save in another.
func decode(source []byte) string {
	text := assets.DecodeText(source, declaredEncoding(source))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// declaredEncoding returns the encoding that the XML declaration names, or "".
func declaredEncoding(source []byte) string {
	declaration, _, _ := bytes.Cut(source[:min(len(source), 200)], []byte("?>"))
	_, rest, _ := strings.Cut(string(declaration), "encoding")
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune("= \t\"'", r) })
	if len(words) == 0 {
		return ""
	}
	return words[0]
}
