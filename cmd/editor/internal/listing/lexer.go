package listing

import "strings"

// A token is a kind of text that has a colour of its own.
type token uint8

const (
	plainToken token = iota
	punctuationToken
	elementToken
	attributeToken
	valueToken
	holeToken
	entityToken
	commentToken
)

// A lexer cuts lines of XML into tokens. It takes any text, and after a
// mistake finds its way again at the next tag.
type lexer struct {
	closer string // what ends the comment or the like that it is in, or ""
	inTag  bool
	quote  byte // of the value that it is in, or 0
	inHole bool
}

// scan calls emit with where each token of a line ends.
func (l *lexer) scan(line string, emit func(end int, kind token)) {
	for at := 0; at < len(line); {
		length, kind := l.next(line[at:])
		if kind == punctuationToken && line[at] == '<' {
			emit(at+length, kind)
			length += nameLength(line[at+length:])
			kind = elementToken
		}
		at += length
		emit(at, kind)
	}
}

// next returns the token that rest starts with, which is never empty.
func (l *lexer) next(rest string) (length int, kind token) {
	switch {
	case l.closer != "":
		end := strings.Index(rest, l.closer)
		if end < 0 {
			return len(rest), commentToken
		}
		end += len(l.closer)
		l.closer = ""
		return end, commentToken
	case rest[0] == '<':
		return l.open(rest)
	case l.quote != 0:
		return l.inValue(rest)
	case !l.inTag:
		return upTo(rest, "<"), plainToken
	case rest[0] == '"' || rest[0] == '\'':
		l.quote = rest[0]
		return 1, valueToken
	case nameLength(rest) > 0:
		return nameLength(rest), attributeToken
	}
	l.inTag = rest[0] != '>'
	return 1, punctuationToken
}

func (l *lexer) open(rest string) (length int, kind token) {
	for _, ends := range [...][2]string{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!", ">"}} {
		if strings.HasPrefix(rest, ends[0]) {
			*l = lexer{closer: ends[1]}
			return len(ends[0]), commentToken
		}
	}
	*l = lexer{inTag: true}
	if strings.HasPrefix(rest, "</") {
		return 2, punctuationToken
	}
	return 1, punctuationToken
}

func (l *lexer) inValue(rest string) (length int, kind token) {
	const longestEntity = 12
	switch {
	case rest[0] == l.quote:
		l.quote = 0
		l.inHole = false
		return 1, valueToken
	case l.inHole:
		l.inHole = rest[0] != '}'
		if !l.inHole {
			return 1, holeToken
		}
		return upTo(rest, `}<"'`), holeToken
	case strings.HasPrefix(rest, "{{"):
		return 2, valueToken
	case rest[0] == '{':
		l.inHole = true
		return 1, holeToken
	case rest[0] == '&':
		name := nameLength(rest[1:min(len(rest), longestEntity)])
		if strings.HasPrefix(rest[1+name:], ";") {
			return name + 2, entityToken
		}
	}
	return upTo(rest, `{&<"'`), valueToken
}

// upTo returns the length of the first byte and all that follow it before one of stops.
func upTo(rest, stops string) int {
	if end := strings.IndexAny(rest[1:], stops); end >= 0 {
		return 1 + end
	}
	return len(rest)
}

func nameLength(rest string) int {
	if end := strings.IndexAny(rest, " \t<>/=\"';"); end >= 0 {
		return end
	}
	return len(rest)
}
