package markup

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// mostHoles bounds the work of writing a text, which is done whenever one of them changes.
const mostHoles = 64

// A textToken is plain text, what is in the braces of a hole, or what is in the brackets of a tag.
type textToken struct {
	kind textTokenKind
	text string
}

type textTokenKind uint8

const (
	plainToken textTokenKind = iota
	holeToken
	tagToken
)

// scanText splits text into tokens. Brackets are plain unless there are tags.
func scanText(text string, tags bool) (tokens []textToken, err error) {
	special := "{}"
	if tags {
		special = "{}[]"
	}
	var plain strings.Builder
	flush := func() {
		if plain.Len() > 0 {
			tokens = append(tokens, textToken{plainToken, plain.String()})
			plain.Reset()
		}
	}
	for holes, tagged := 0, 0; text != ""; {
		at := strings.IndexAny(text, special)
		if at < 0 {
			plain.WriteString(text)
			break
		}
		plain.WriteString(text[:at])
		mark := text[at]
		text = text[at+1:]
		doubled := text != "" && text[0] == mark
		if doubled || mark == '}' || mark == ']' {
			plain.WriteByte(mark)
			text = strings.TrimPrefix(text, string(mark))
			continue
		}
		flush()
		token := textToken{kind: holeToken}
		end := holeEnd(text)
		if mark == '[' {
			token.kind = tagToken
			end = tagLength(text)
			tagged++
		} else {
			holes++
		}
		switch {
		case end < 0 && mark == '{':
			return nil, errUnclosedHole
		case end < 0:
			return nil, errors.New("a [ is not closed: write [[ to show one")
		case holes > mostHoles:
			return nil, fmt.Errorf("it has more than %d values", mostHoles)
		case tagged > mostTags:
			return nil, fmt.Errorf("it has more than %d tags", mostTags)
		}
		token.text = strings.TrimSpace(text[:end])
		if mark == '{' {
			token.text = text[:end] // a format keeps its spaces
		}
		tokens = append(tokens, token)
		text = text[end+1:]
	}
	flush()
	return tokens, nil
}

const mostTags = 256

// tagLength returns where the first ] outside of holes is, or -1.
func tagLength(text string) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			i += holeLength(text[i:]) - 1
		case ']':
			return i
		}
	}
	return -1
}

// cutFormat splits what is in a hole.
func cutFormat(hole string) (expression, format string, formatted bool) {
	colon := expr.IndexUnquoted(hole, ":")
	if colon < 0 {
		return strings.TrimSpace(hole), "", false
	}
	return strings.TrimSpace(hole[:colon]), hole[colon+1:], true
}

var errUnclosedHole = errors.New("a { is not closed: write {{ to show one")

// holeEnd returns where the first hole in text closes, or -1. Quotes in its format are only text.
func holeEnd(text string) int {
	end := expr.IndexUnquoted(text, ":}")
	if end < 0 {
		return -1
	}
	if rest := strings.IndexByte(text[end:], '}'); rest >= 0 {
		return end + rest
	}
	return -1
}

// holeLength returns the length of the hole that text starts with, or of all of text if that is not closed.
func holeLength(text string) int {
	if end := holeEnd(text); end >= 0 {
		return end + 1
	}
	return len(text)
}

// reference returns what is between the braces, if they are around all of text.
func reference(text string) (inside string, ok bool) {
	text = strings.TrimSpace(text)
	if len(text) < 2 || text[0] != '{' || text[1] == '{' || holeEnd(text) != len(text)-1 {
		return "", false
	}
	return strings.TrimSpace(text[1 : len(text)-1]), true
}

// words splits text at the spaces that are not in holes.
func words(text string) (all []string) {
	start := 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i < len(text) && text[i] == '{':
			i += holeLength(text[i:]) - 1
		case i == len(text) || strings.IndexByte(" \t\n", text[i]) >= 0:
			if i > start {
				all = append(all, text[start:i])
			}
			start = i + 1
		}
	}
	return all
}
