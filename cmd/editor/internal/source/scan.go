package source

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// These limits are the loader's, but for that of bytes: an edit copies the whole text.
const (
	mostBytes        = 16 << 20
	mostDepth        = 256
	mostElements     = 1 << 16
	mostAttributes   = 1024
	mostIncludeDepth = 16
)

// A scanner finds the elements of a text. It takes and refuses what the loader does.
type scanner struct {
	*text
	elements []*Element
	open     *Element
	depth    int
}

// scan returns the elements in their order, with no ID or File. The error has no File either.
func scan(t *text) ([]*Element, *SyntaxError) {
	decoder := xml.NewDecoder(strings.NewReader(t.chars))
	// The text is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, chars io.Reader) (io.Reader, error) { return chars, nil }
	decoder.Entity = xml.HTMLEntity
	s := scanner{text: t}
	for {
		start := int(decoder.InputOffset())
		if hasTooManyAttributes(t.chars[start:]) {
			return nil, s.errorAt(start, "an element has more attributes than the limit of %d", mostAttributes)
		}
		token, err := decoder.Token()
		at := span{start, int(decoder.InputOffset())}
		if err == io.EOF && len(s.elements) > 0 {
			return s.elements, nil
		}
		if err != nil {
			return nil, s.errorAt(at.end, "%s", xmlCause(err))
		}
		if err := s.take(token, at); err != nil {
			return nil, err
		}
	}
}

func (s *scanner) errorAt(offset int, format string, args ...any) *SyntaxError {
	return &SyntaxError{Line: 1 + strings.Count(s.chars[:offset], "\n"), Cause: fmt.Sprintf(format, args...)}
}

func (s *scanner) take(token xml.Token, at span) *SyntaxError {
	switch token := token.(type) {
	case xml.StartElement:
		return s.begin(token, at)
	case xml.EndElement: // of no length if the element closes itself
		s.open.content.end = at.start
		s.open.whole.end = at.end
		s.open.EndLine = s.lineAt(at.end - 1)
		s.open = s.open.Parent
		s.depth--
	case xml.CharData:
		if stray := strings.TrimSpace(string(token)); stray != "" {
			first := at.end - len(strings.TrimLeft(s.of(at), whitespace))
			return s.errorAt(first, `stray text %.40q: what is to be shown goes in an attribute, text="..."`, stray)
		}
	}
	return nil
}

func (s *scanner) begin(token xml.StartElement, tag span) *SyntaxError {
	e := &Element{Name: token.Name.Local, Index: len(s.elements), Line: s.lineAt(tag.start), Parent: s.open, whole: tag}
	e.content.start = tag.end
	switch {
	case s.depth >= mostDepth:
		return s.errorAt(tag.start, "elements are nested deeper than the limit of %d", mostDepth)
	case e.Index >= mostElements:
		return s.errorAt(tag.start, "there are more elements than the limit of %d", mostElements)
	case s.open != nil:
		s.open.Children = append(s.open.Children, e)
	case e.Index > 0:
		return s.errorAt(tag.start, "<%s> comes after the end of <%s>", e.Name, s.elements[0].Name)
	}
	s.findAttributes(e, token.Attr)
	s.elements = append(s.elements, e)
	s.open = e
	s.depth++
	return nil
}

// findAttributes goes through a tag that the decoder has taken, as that tells no places within it.
func (s *scanner) findAttributes(e *Element, attributes []xml.Attr) {
	next := func(from int, any string) int { return from + strings.IndexAny(s.chars[from:], any) }
	e.nameEnd = next(e.whole.start, whitespace+"/>")
	at := e.nameEnd
	for _, a := range attributes {
		var w attributeText
		w.whole.start = len(s.chars) - len(strings.TrimLeft(s.chars[at:], whitespace))
		w.nameEnd = next(w.whole.start, whitespace+"=")
		quote := next(w.nameEnd, `"'`)
		w.value = span{quote + 1, next(quote+1, s.chars[quote:quote+1])}
		w.whole.end = w.value.end + 1
		if a.Name.Space == "" && a.Name.Local != "xmlns" {
			w.name = a.Name.Local
			e.Attributes = append(e.Attributes, Attribute{w.name, a.Value, s.lineAt(quote)})
		}
		e.written = append(e.written, w)
		at = w.whole.end
	}
}

// hasTooManyAttributes looks at the tag that chars starts with, before the decoder takes memory for it.
func hasTooManyAttributes(chars string) bool {
	if len(chars) < 2 || chars[0] != '<' || strings.Contains("!?/", chars[1:2]) {
		return false
	}
	for range mostAttributes + 1 {
		at := strings.IndexAny(chars, `"'>`)
		if at < 0 || chars[at] == '>' {
			return false
		}
		_, chars, _ = strings.Cut(chars[at+1:], chars[at:at+1])
	}
	return true
}

func xmlCause(err error) string {
	if err == io.EOF {
		return `the file has no element: it should start with <hud version="2">`
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return syntax.Msg
	}
	return err.Error()
}
