package catalog

import (
	"cmp"
	"io"
	"strings"
)

// isPO reports whether a file is named as a .po file, or has a keyword after its first comments.
func isPO(name string, data []byte) bool {
	if hasExtension(name, ".po", ".pot") {
		return true
	}
	for line := range strings.Lines(head(data)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			keyword, _, quoted := strings.Cut(line, `"`)
			keyword = strings.TrimSpace(keyword)
			return quoted && (keyword == "msgid" || keyword == "msgctxt")
		}
	}
	return false
}

func (l *loader) readPO(data []byte) ([]*Table, error) {
	charset := declaredCharset(head(data))
	s := &poScanner{rest: decode(data, codePage(charset)), line: 1, charset: charset}
	table := newTable("", tagOfFile(l.name))
	var badRule error
	var headerLine int
	for {
		m, fuzzy, err := s.entry()
		if err == io.EOF {
			break
		}
		switch {
		case err != nil:
		case m.Context == "" && m.ID == "" && headerLine > 0:
			l.warn(m.Line, "a second header is ignored")
		case m.Context == "" && m.ID == "":
			headerLine = m.Line
			badRule = table.readHeader(m.Forms[0])
		case fuzzy:
		default:
			err = l.add(table, m)
		}
		if err != nil {
			return nil, err
		}
	}
	if badRule != nil {
		for _, m := range table.Messages {
			if len(m.Forms) > 1 {
				return nil, errorAt(headerLine, "Plural-Forms: %v", badRule)
			}
		}
		l.warn(headerLine, "Plural-Forms, which no message needs: %v", badRule)
	}
	return []*Table{table}, nil
}

// readHeader takes the language and the plural rule. Only the rule can fail.
func (t *Table) readHeader(header string) error {
	t.Label = headerField(header, "Language")
	t.Language = cmp.Or(Tag(t.Label), t.Language)
	t.Rule = usualRule(t.Language)
	text := headerField(header, "Plural-Forms")
	if text == "" || strings.Contains(text, "EXPRESSION") { // as a template leaves it
		return nil
	}
	rule, err := parseRule(text)
	if err == nil {
		t.Rule = rule
	}
	return err
}

func headerField(header, name string) string {
	for line := range strings.Lines(header) {
		field, value, _ := strings.Cut(line, ":")
		if strings.EqualFold(strings.TrimSpace(field), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// declaredCharset looks at text that is not decoded yet, and so cannot be
// parsed: in Shift-JIS and Big5, half of a character may look like a backslash.
func declaredCharset(text string) string {
	var joined strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			joined.WriteString(strings.Trim(line, "\" \t\n"))
		}
	}
	_, rest, _ := strings.Cut(strings.ToLower(joined.String()), "charset=")
	return leading(strings.TrimSpace(rest), "abcdefghijklmnopqrstuvwxyz0123456789-_", 40)
}

// codePage returns HTML's name for one of gettext's charsets.
func codePage(charset string) string {
	differing := map[string]string{"cp874": "windows-874", "cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5"}
	return cmp.Or(differing[charset], charset)
}

// entry reads the next entry, or returns io.EOF.
func (s *poScanner) entry() (m Message, fuzzy bool, err error) {
	s.skip()
	if s.rest == "" {
		return m, false, io.EOF
	}
	fuzzy = s.fuzzy
	if s.keyword() == "msgctxt" {
		m.Context = s.field("msgctxt")
	}
	m.ID = s.field("msgid")
	if s.keyword() != "msgid_plural" {
		m.Line = s.line
		m.Forms = []string{s.field("msgstr")}
		return m, fuzzy, s.err
	}
	m.PluralID = s.field("msgid_plural")
	m.Line = s.line
	for len(m.Forms) == 0 || strings.HasPrefix(s.keyword(), "msgstr[") {
		if len(m.Forms) == maxForms {
			s.fail("more than the limit of %d plural forms", maxForms)
		}
		m.Forms = append(m.Forms, s.field(formKeyword(len(m.Forms))))
	}
	return m, fuzzy, s.err
}
