package expr

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	numberToken
	textToken
	colorToken
	symbolToken // an operator, a bracket or a keyword
)

type token struct {
	kind       tokenKind
	text       string // of a text, without its quotes
	start, end int
}

func keywords() []string { return []string{"and", "or", "not", "true", "false"} }

func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("._-", r)
}

// IsName reports whether text is made of letters, digits, dots, dashes and underscores.
func IsName(text string) bool { return text != "" && wordLength(text) == len(text) }

// IsOdd reports whether an expression would not read name as one, without being told.
func IsOdd(name string) bool {
	first, err := scan(name, 0, nil)
	return err != nil || first.kind != nameToken || first.text != name
}

// ParseNumber takes the numbers whose whole part a float64 holds exactly.
func ParseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(n) <= 1e15) {
		return 0, errors.New("want a number, such as 12 or -0.5")
	}
	return n, nil
}

func wordLength(text string) int { return len(text) - len(strings.TrimLeftFunc(text, inWord)) }

// scan returns the first token from that offset on.
func scan(source string, from int, oddNames []string) (token, error) {
	rest := strings.TrimLeftFunc(source[from:], unicode.IsSpace)
	start := len(source) - len(rest)
	take := func(kind tokenKind, length int) token { return token{kind, rest[:length], start, start + length} }
	for _, name := range oddNames {
		if name != "" && strings.HasPrefix(rest, name) && wordLength(rest[len(name):]) == 0 {
			return take(nameToken, len(name)), nil
		}
	}
	switch {
	case rest == "":
		return take(endToken, 0), nil
	case rest[0] == '\'' || rest[0] == '"':
		length := strings.IndexByte(rest[1:], rest[0])
		if length < 0 {
			return token{}, fmt.Errorf("a %c is not closed", rest[0])
		}
		return token{textToken, rest[1 : 1+length], start, start + length + 2}, nil
	case rest[0] == '#':
		return take(colorToken, 1+wordLength(rest[1:])), nil
	case rest[0] != '-' && wordLength(rest) > 0:
		return take(classify(rest)), nil
	case len(rest) > 1 && rest[1] == '=' && strings.Contains("=!<>+-", rest[:1]):
		return take(symbolToken, 2), nil
	}
	_, length := utf8.DecodeRuneInString(rest)
	return take(symbolToken, length), nil
}

// classify takes text that starts with a word.
func classify(text string) (kind tokenKind, length int) {
	length = wordLength(text)
	if after, signed := strings.CutPrefix(text[length:], "+"); signed { // as in 1e+3
		whole := length + 1 + wordLength(after)
		if _, err := ParseNumber(text[:whole]); err == nil {
			return numberToken, whole
		}
	}
	if first := text[0]; first == '.' || first >= '0' && first <= '9' {
		if _, err := ParseNumber(text[:length]); err == nil {
			return numberToken, length
		}
	}
	if slices.Contains(keywords(), text[:length]) {
		return symbolToken, length
	}
	return nameToken, length
}

// IndexUnquoted returns where the first of chars is in text, outside quotes that are closed, or -1.
func IndexUnquoted(text, chars string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case strings.IndexByte(chars, c) >= 0:
			return i
		case c == '\'' || c == '"':
			i += strings.IndexByte(text[i+1:], c) + 1
		}
	}
	return -1
}
