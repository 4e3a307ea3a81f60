package xfile

import (
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/assets/internal/source"
)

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
