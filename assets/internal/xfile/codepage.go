package xfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
)

// decodeText guesses the author's code page. It must come before all else, as
// the second byte of a Shift-JIS character can be a brace or a backslash.
func decodeText(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	if looksJapanese(data) {
		if text, err := japanese.ShiftJIS.NewDecoder().Bytes(data); err == nil && !bytes.Contains(text, []byte("\ufffd")) {
			return string(text)
		}
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(data) // it takes every byte
	return string(text)
}

// looksJapanese looks for what Western words lack: a byte that starts the common
// kana and kanji, or three high bytes in a row.
func looksJapanese(data []byte) bool {
	run := 0
	for _, b := range data {
		if run++; b < 0x80 {
			run = 0
		} else if b < 0xa0 || run == 3 {
			return true
		}
	}
	return false
}
