package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// SetAttribute changes an attribute between its quotes, or adds it last, in the style of those before it.
func (p *Project) SetAttribute(e *Element, name, value string) error {
	if err := p.checkEditable(e); err != nil {
		return err
	}
	if name == "" || name == "xmlns" || strings.ContainsAny(name, whitespace+"\r\"'<>/=:") {
		return e.errorf("%.40q cannot be the name of an attribute", name)
	}
	if !utf8.ValidString(value) {
		return e.errorf("the value of %s is not valid UTF-8", name)
	}
	old, present := e.Attribute(name)
	switch {
	case !present:
		at, chars := newAttribute(e, name, value)
		return p.splice("Set "+name, e, span{at, at}, chars, nil)
	case old == value:
		return nil
	}
	s, chars := changedValue(e.File.text, e.written[e.find(name)].value, old, value)
	return p.splice("Set "+name, e, s, chars, nil)
}

// RemoveAttribute takes an attribute out, if the element has it, with its line if it has one to itself.
func (p *Project) RemoveAttribute(e *Element, name string) error {
	if err := p.checkEditable(e); err != nil {
		return err
	}
	if _, present := e.Attribute(name); !present {
		return nil
	}
	t := e.File.text
	i := e.find(name)
	s := e.written[i].whole
	followed := i+1 < len(e.written) && e.written[i+1].whole.start == t.blanksAfter(s.end)
	if followed {
		s.end = t.blanksAfter(s.end)
	} else {
		s.start = len(strings.TrimRight(t.chars[:s.start], whitespace))
	}
	return p.splice("Remove "+name, e, s, "", nil)
}

// find returns the index in e.written of an attribute.
func (e *Element) find(name string) int {
	return slices.IndexFunc(e.written, func(a attributeText) bool { return a.name == name })
}

// changedValue replaces only the part that differs, so that the rest keeps its entities.
func changedValue(t *text, written span, old, value string) (span, string) {
	head, tail := commonEnds(old, value)
	s := span{start: skipCharacters(t, written.start, old[:head])}
	s.end = skipCharacters(t, s.start, old[head:len(old)-tail])
	hasLines := strings.Contains(t.of(written), "\n")
	return s, escape(value[head:len(value)-tail], t.chars[written.end], hasLines)
}

// skipCharacters returns the end of a part of a value that is written from an offset. An entity is one character.
func skipCharacters(t *text, offset int, part string) int {
	for _, r := range part {
		if t.chars[offset] == '&' {
			offset += strings.IndexByte(t.chars[offset:], ';') + 1
		} else {
			offset += utf8.RuneLen(r)
		}
	}
	return offset
}

// escape writes a value for between quotes. With hasLines it goes on over several lines.
func escape(value string, quote byte, hasLines bool) string {
	pairs := []string{"&", "&amp;", "<", "&lt;", "\r", "&#13;", `"`, "&quot;"}
	if quote == '\'' {
		pairs = append(pairs[:6], "'", "&apos;")
	}
	if !hasLines {
		pairs = append(pairs, "\n", "&#10;", "\t", "&#9;")
	}
	return strings.NewReplacer(pairs...).Replace(value)
}

// newAttribute returns where to add an attribute, and how it is written.
func newAttribute(e *Element, name, value string) (at int, chars string) {
	t := e.File.text
	at = e.nameEnd
	space := " "
	if len(e.written) > 0 {
		last := e.written[len(e.written)-1]
		at = last.whole.end
		sharesLine := func(a attributeText) bool { return !t.startsLine(a.whole.start) }
		if !sharesLine(last) && !slices.ContainsFunc(e.written[1:], sharesLine) {
			space = "\n" + t.indentAt(last.whole.start)
		}
	}
	opening := openingNear(e)
	quote := opening[len(opening)-1]
	return at, space + name + opening + escape(value, quote, false) + string(quote)
}

// openingNear returns how the last attribute of e, or else of an element before it, gets from its name to its value.
func openingNear(e *Element) string {
	for _, near := range slices.Backward(e.File.elements[:e.Index+1]) {
		if len(near.written) == 0 {
			continue
		}
		last := near.written[len(near.written)-1]
		opening := e.File.text.of(span{last.nameEnd, last.value.start})
		if strings.Contains(opening, "\n") {
			return "=" + opening[len(opening)-1:]
		}
		return opening
	}
	return `="`
}
