package source

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\ufeff"

// A codec is the encoding in which the loader reads a file.
type codec struct {
	encoding.Encoding
	// strict, unless it is nil, is what other programs take the declared name for. The loader
	// reads ISO-8859-1 as Windows-1252, for example, but to them it has no euro sign.
	strict encoding.Encoding
}

// codecOf decides as assets.DecodeText does, which does not tell what it has found.
func codecOf(raw string) codec {
	switch {
	case len(raw) < 2:
	case strings.HasPrefix(raw, "\xff\xfe\x00\x00"):
		return codec{Encoding: utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)}
	case strings.HasPrefix(raw, "\x00\x00\xfe\xff"):
		return codec{Encoding: utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)}
	case strings.HasPrefix(raw, "\xff\xfe"), raw[0] != 0 && raw[1] == 0:
		return codec{Encoding: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)}
	case strings.HasPrefix(raw, "\xfe\xff"), raw[0] == 0 && raw[1] != 0:
		return codec{Encoding: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)}
	}
	name := declaredEncoding(raw)
	declared, _ := htmlindex.Get(name) // nil if it is unknown
	// Editors leave the declaration as it is when they save as UTF-8.
	isUTF8 := utf8.ValidString(raw) && strings.ContainsFunc(raw, isNotASCII)
	if declared == nil || isUTF8 || strings.HasPrefix(strings.ToLower(name), "utf") {
		return codec{Encoding: encoding.Nop}
	}
	strict, _ := ianaindex.IANA.Encoding(name)
	return codec{declared, strict}
}

func isNotASCII(r rune) bool { return r >= utf8.RuneSelf }

// declaredEncoding returns the encoding that the XML declaration names, or "".
func declaredEncoding(raw string) string {
	declaration, _, _ := strings.Cut(raw[:min(len(raw), 200)], "?>")
	_, rest, _ := strings.Cut(declaration, "encoding")
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune("= \t\"'", r) })
	if len(words) == 0 {
		return ""
	}
	return words[0]
}

// has reports whether a character can be written, and read back as itself.
func (c codec) has(r rune) bool {
	if !isNotASCII(r) {
		return true
	}
	if c.strict != nil {
		if _, err := c.strict.NewEncoder().String(string(r)); err != nil {
			return false
		}
	}
	back, _ := c.NewDecoder().String(c.encode(string(r)))
	return back == string(r)
}

// encode stops at a character that the encoding lacks.
func (c codec) encode(chars string) string {
	raw, _ := c.NewEncoder().String(chars)
	return raw
}

// rawOffset returns where in raw the character is that has an offset in the decoded text.
func (c codec) rawOffset(raw string, decoded int) int {
	marks := 0
	for _, mark := range []string{byteOrderMark, c.encode(byteOrderMark)} {
		for mark != "" && strings.HasPrefix(raw[marks:], mark) {
			marks += len(mark)
		}
	}
	if !strings.ContainsFunc(raw[marks:], isNotASCII) && c.encode("<") == "<" {
		return marks + decoded
	}
	// A decoder stops before the first character for which there is no room.
	_, read, _ := c.NewDecoder().Transform(make([]byte, decoded), []byte(raw[marks:]), true)
	return marks + read
}

// withReferences writes the characters that keep refuses as character references.
func withReferences(chars string, keep func(rune) bool) string {
	var out strings.Builder
	for i, r := range chars {
		_, size := utf8.DecodeRuneInString(chars[i:])
		if keep(r) {
			out.WriteString(chars[i : i+size])
		} else {
			fmt.Fprintf(&out, "&#x%X;", r)
		}
	}
	return out.String()
}
