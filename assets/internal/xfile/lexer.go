package xfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets/internal/source"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	word                // in text, it may turn out to be a number
	number
	quoted
	opening
	closing
	damaged // its text says how
)

type token struct {
	kind  tokenKind
	text  string
	value float64
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case number:
		return fmt.Sprint(t.value)
	case damaged:
		return t.text
	}
	return fmt.Sprintf("%.40q", t.text)
}

// number takes what Microsoft's printf writes for NaN and infinity as NaN.
func (t token) number() (value float64, ok bool) {
	if t.kind != word {
		return t.value, t.kind == number
	}
	value, err := strconv.ParseFloat(t.text, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return math.NaN(), strings.Contains(t.text, "1.#") || strings.Contains(t.text, "nan(") || t.text == "-nan"
	}
	return value, true
}

// A lexer drops separators, comments and GUIDs. Exporters disagree about
// separators, so only the counts tell where a list ends.
type lexer interface {
	next() token
	// quickNumber takes the next token if it is a number that is easy to read, as nearly all are.
	quickNumber() (value float64, ok bool)
	// room is the most numbers that the rest of the file could hold.
	room() int
	place() string
}

type textLexer struct {
	text string
	at   int
}

func (l *textLexer) room() int { return (len(l.text) - l.at + 1) / 2 }

func (l *textLexer) place() string {
	return fmt.Sprint("line ", source.Line(l.text[:l.at]))
}

func (l *textLexer) next() token {
	for l.at < len(l.text) {
		start := l.at
		switch c := l.text[start]; {
		case separates(c):
			l.at++
		case l.atNoBreakSpace():
			l.at += len(noBreakSpace)
		case c == '#' || l.atComment():
			l.skipPast("\r\n")
		case c == '<':
			l.skipPast(">")
		case c == '{':
			l.at++
			return token{kind: opening, text: "{"}
		case c == '}':
			l.at++
			return token{kind: closing, text: "}"}
		case c == '"':
			if !l.skipPast(`"`) {
				l.at = start
				return token{kind: damaged, text: "a string that never ends"}
			}
			return token{kind: quoted, text: l.text[start+1 : l.at-1]}
		default:
			for l.at < len(l.text) && !l.atEndOfWord() {
				l.at++
			}
			return token{kind: word, text: l.text[start:l.at]}
		}
	}
	return token{}
}

// quickNumber takes decimals whose digits and power of ten a float64 holds exactly,
// so that one division rounds as strconv would.
func (l *textLexer) quickNumber() (value float64, ok bool) {
	const exactDigits = 15
	text, at := l.text, l.at
	for at < len(text) && separates(text[at]) {
		at++
	}
	l.at = at
	divisor, whole, digits := int64(1), int64(0), 0
	if at < len(text) && text[at] == '-' {
		divisor, at = -1, at+1
	}
	for ; at < len(text) && text[at]-'0' <= 9; at++ {
		whole, digits = 10*whole+int64(text[at]-'0'), digits+1
	}
	if at < len(text) && text[at] == '.' {
		for at++; at < len(text) && text[at]-'0' <= 9; at++ {
			whole, digits, divisor = 10*whole+int64(text[at]-'0'), digits+1, 10*divisor
		}
	}
	if digits == 0 || digits > exactDigits || at == len(text) || !separates(text[at]) {
		return 0, false
	}
	l.at = at
	return float64(whole) / float64(divisor), true
}

func separates(c byte) bool { return c <= ' ' || c == ';' || c == ',' }

// noBreakSpace comes with text that is copied from a web page.
const noBreakSpace = "\u00a0"

func (l *textLexer) atNoBreakSpace() bool { return strings.HasPrefix(l.text[l.at:], noBreakSpace) }

func (l *textLexer) atComment() bool { return strings.HasPrefix(l.text[l.at:], "//") }

func (l *textLexer) atEndOfWord() bool {
	c := l.text[l.at]
	return separates(c) || c == '{' || c == '}' || c == '"' || c == '<' || c == '/' && l.atComment() || l.atNoBreakSpace()
}

func (l *textLexer) skipPast(stops string) (found bool) {
	length := strings.IndexAny(l.text[l.at+1:], stops)
	if length < 0 {
		l.at = len(l.text)
		return false
	}
	l.at += length + 2
	return true
}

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

// The tokens of the binary form that matter. The others up to lastToken are punctuation and the words of templates.
const (
	nameToken, stringToken, integerToken, guidToken = 1, 2, 3, 5
	integersToken, floatsToken                      = 6, 7
	openToken, closeToken, templateToken, lastToken = 10, 11, 31, 53
)

// binaryLexer flattens lists, which do not line up with members, into single numbers.
type binaryLexer struct {
	data             []byte
	at               int
	floatSize        int
	integers, floats uint32 // left in the current list
}

func (l *binaryLexer) room() int     { return (len(l.data) - l.at) / 4 }
func (l *binaryLexer) place() string { return fmt.Sprint("byte ", headerSize+l.at) }

// take returns nil, and goes to the end, if there are too few bytes.
func (l *binaryLexer) take(size int) []byte {
	if size < 0 || size > len(l.data)-l.at {
		l.at = len(l.data)
		return nil
	}
	l.at += size
	return l.data[l.at-size : l.at]
}

func (l *binaryLexer) unsigned(size int) uint64 {
	switch field := l.take(size); len(field) {
	case 2:
		return uint64(binary.LittleEndian.Uint16(field))
	case 4:
		return uint64(binary.LittleEndian.Uint32(field))
	case 8:
		return binary.LittleEndian.Uint64(field)
	}
	return 0
}

func (l *binaryLexer) quickNumber() (value float64, ok bool) {
	size := l.floatSize
	if l.integers > 0 {
		size = 4
	}
	if l.integers == 0 && l.floats == 0 || l.at == len(l.data) {
		return 0, false
	}
	switch bits := l.unsigned(size); {
	case l.integers > 0:
		l.integers--
		return float64(bits), true
	case size == 4:
		value = float64(math.Float32frombits(uint32(bits)))
	default:
		value = math.Float64frombits(bits)
	}
	l.floats--
	return value, true
}

func (l *binaryLexer) next() token {
	for l.at < len(l.data) {
		if value, ok := l.quickNumber(); ok {
			return token{kind: number, value: value}
		}
		switch code := l.unsigned(2); code {
		case nameToken:
			return token{kind: word, text: decodeText(l.take(int(l.unsigned(4))))}
		case stringToken:
			return token{kind: quoted, text: strings.TrimRight(decodeText(l.take(int(l.unsigned(4)))), "\x00")}
		case integerToken:
			l.integers = 1
		case guidToken:
			l.take(16)
		case integersToken:
			l.integers = uint32(l.unsigned(4))
		case floatsToken:
			l.floats = uint32(l.unsigned(4))
		case openToken:
			return token{kind: opening, text: "{"}
		case closeToken:
			return token{kind: closing, text: "}"}
		case templateToken:
			return token{kind: word, text: "template"}
		default:
			if code > lastToken {
				return token{kind: damaged, text: fmt.Sprint("the unknown token ", code)}
			}
		}
	}
	return token{}
}
