package catalog

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tickhud/tickhud/assets/internal/source"
)

// A poScanner reads the keywords and strings of a .po file, whose text ends in
// \n. It keeps its first error, after which it has no more text.
type poScanner struct {
	rest    string
	line    int
	charset string
	fuzzy   bool // the comments since the last string have that flag
	err     error
}

func (s *poScanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = errorAt(s.line, format, args...)
	}
	s.rest = ""
}

// skip passes space and comments. Obsolete entries are comments.
func (s *poScanner) skip() {
	for {
		s.rest = strings.TrimLeftFunc(s.rest, func(r rune) bool { return r != '\n' && unicode.IsSpace(r) || r == '\ufeff' })
		if s.rest == "" || s.rest[0] != '\n' && s.rest[0] != '#' {
			return
		}
		comment, rest, _ := strings.Cut(s.rest, "\n")
		s.rest = rest
		if rest != "" {
			s.line++
		}
		switch {
		case strings.HasPrefix(comment, "#~"):
			s.fuzzy = false // the flag was that of the obsolete entry
		case strings.HasPrefix(comment, "#,"), strings.HasPrefix(comment, "#="):
			for flag := range strings.FieldsFuncSeq(comment[2:], func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
				s.fuzzy = s.fuzzy || flag == "fuzzy"
			}
		}
	}
}

// keyword returns the word that comes next, without taking it.
func (s *poScanner) keyword() string {
	return s.rest[:max(strings.IndexAny(s.rest, " \t\n\""), 0)]
}

func formKeyword(index int) string { return "msgstr[" + strconv.Itoa(index) + "]" }

// field takes a keyword and the strings after it, and returns them joined.
func (s *poScanner) field(keyword string) string {
	if s.keyword() != keyword {
		s.unexpected(keyword)
		return ""
	}
	start := s.line
	s.rest = s.rest[len(keyword):]
	s.skip()
	if !strings.HasPrefix(s.rest, `"`) {
		s.unexpected("a string in double quotes")
	}
	var text poText
	for strings.HasPrefix(s.rest, `"`) {
		s.quoted(&text)
		s.fuzzy = false
		s.skip()
	}
	text.flush(s.charset)
	if !utf8.Valid(text.decoded) && s.err == nil {
		s.line = start
		s.fail("%s is not in UTF-8, and the header's charset is %q: save the file as UTF-8", keyword, cmp.Or(s.charset, "missing"))
	}
	return string(text.decoded)
}

func (s *poScanner) unexpected(wanted string) {
	found, _, _ := strings.Cut(s.rest, "\n")
	if found == "" {
		s.fail("the file ends where it needs %s", wanted)
		return
	}
	s.fail("found %.24q in place of %s", found, wanted)
}

// quoted takes one string.
func (s *poScanner) quoted(text *poText) {
	s.rest = s.rest[1:]
	for s.err == nil {
		end := strings.IndexAny(s.rest, "\"\\\n")
		if end < 0 || s.rest[end] == '\n' {
			s.fail("the string has no closing quote")
			return
		}
		text.add(s.rest[:end], s.charset)
		closed := s.rest[end] == '"'
		s.rest = s.rest[end+1:]
		if closed {
			return
		}
		s.escape(text)
	}
}

// escape takes what follows a backslash.
func (s *poScanner) escape(text *poText) {
	const letters, meanings = `ntrabfv\"'?`, "\n\t\r\a\b\f\v\\\"'?"
	if i := strings.IndexByte(letters, s.rest[0]); i >= 0 {
		text.add(meanings[i:i+1], s.charset)
		s.rest = s.rest[1:]
		return
	}
	if s.rest[0] == '\n' { // the string goes on
		s.rest = s.rest[1:]
		s.line++
		return
	}
	rest := s.rest
	digits := leading(rest, "01234567", 3)
	base := 8
	if rest[0] == 'x' {
		rest = rest[1:]
		digits = leading(rest, "0123456789abcdefABCDEF", 2)
		base = 16
	}
	value, err := strconv.ParseUint(digits, base, 8)
	if err != nil {
		s.fail(`\%.1s is not an escape: write a backslash as \\`, s.rest)
		return
	}
	text.escaped = append(text.escaped, byte(value))
	s.rest = rest[len(digits):]
}

// A poText is a string being put together. Escapes such as \344 stand for bytes
// in the file's charset, so each run of them is decoded when it ends.
type poText struct{ decoded, escaped []byte }

func (t *poText) add(text, charset string) {
	if text != "" {
		t.flush(charset)
		t.decoded = append(t.decoded, text...)
	}
}

func (t *poText) flush(charset string) {
	if utf8.Valid(t.escaped) {
		t.decoded = append(t.decoded, t.escaped...)
	} else {
		t.decoded = append(t.decoded, source.Decode(t.escaped, codePage(charset))...)
	}
	t.escaped = t.escaped[:0]
}
