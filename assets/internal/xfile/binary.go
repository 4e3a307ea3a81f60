package xfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
)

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
			return token{kind: word, text: source.GuessText(l.take(int(l.unsigned(4))))}
		case stringToken:
			return token{kind: quoted, text: strings.TrimRight(source.GuessText(l.take(int(l.unsigned(4)))), "\x00")}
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
