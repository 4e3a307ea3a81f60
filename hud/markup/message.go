package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
)

// A message is text with holes and tags, ready to be written.
type message struct {
	writers []func(*page)
	changes []func() bool // of the pieces that have any
	reads   expr.Reads    // of those, if there are some
	// bare is set if it is just one bound text, which then needs no isolating.
	bare func() string
}

// A piece is plain text, a hole or a tag.
type piece struct {
	write func(*page)
	// changed reports whether it would be written otherwise than at the last call. It is nil if it never is.
	changed func() bool
	reads   expr.Reads // of changed
}

// A page is what messages are written on.
type page struct {
	content []byte
	spans   []hud.Span
	styles  []hud.Span // of the tags that are open
	spanned int        // the bytes that spans covers
	styled  bool
	blank   bool // a bound text has been empty
}

func (p *page) clear() {
	*p = page{content: p.content[:0], spans: p.spans[:0], styles: p.styles[:0]}
}

func (p *page) style() hud.Span {
	if len(p.styles) == 0 {
		return hud.Span{}
	}
	return p.styles[len(p.styles)-1]
}

// endSpan gives a style to what has been written since the last span.
func (p *page) endSpan(style hud.Span) {
	p.styled = p.styled || style != hud.Span{}
	style.Len = len(p.content) - p.spanned
	p.spanned = len(p.content)
	if style.Len > 0 || style.Picture != nil {
		p.spans = append(p.spans, style)
	}
}

func (p *page) open(style hud.Span) {
	p.endSpan(p.style())
	p.styles = append(p.styles, style)
}

// closeTo closes tags until so many are open.
func (p *page) closeTo(depth int) {
	if depth < len(p.styles) {
		p.endSpan(p.style())
		p.styles = p.styles[:depth]
	}
}

// writeBound writes text from the game, which must not reorder what is around it.
func (p *page) writeBound(text string) {
	p.blank = p.blank || text == ""
	style := p.style()
	p.endSpan(style)
	p.content = append(p.content, text...)
	style.Isolate = true
	p.endSpan(style)
}

func (p *page) writePicture(picture *sprite.Texture) {
	if picture == nil {
		return
	}
	style := p.style()
	p.endSpan(style)
	style.Picture = picture
	p.endSpan(style)
}

func (m *message) write(p *page) {
	depth := len(p.styles)
	for _, each := range m.writers {
		each(p)
	}
	p.closeTo(depth)
}

// changed asks every piece, so that each has seen its present value.
func (m *message) changed() (changed bool) {
	for _, each := range m.changes {
		if each() {
			changed = true
		}
	}
	return changed
}

func (m *message) add(p piece) {
	m.writers = append(m.writers, p.write)
	if p.changed == nil {
		return
	}
	if m.constant() {
		m.reads = expr.NoReads()
	}
	m.changes = append(m.changes, p.changed)
	m.reads = m.reads.And(p.reads)
}

func (m *message) constant() bool { return len(m.changes) == 0 }

// piece returns the message as a part of another.
func (m *message) piece() piece {
	if m.constant() {
		return piece{write: m.write}
	}
	return piece{m.write, m.changed, m.reads}
}

// changesOf returns a piece's changed for something that it reads, or nil if that is constant.
func changesOf[T comparable](get func() T, constant bool) func() bool {
	if constant {
		return nil
	}
	last := get()
	return func() bool {
		now := get()
		if now == last {
			return false
		}
		last = now
		return true
	}
}

// A sign shows one message at a time on a text.
type sign struct {
	target *hud.Text
	shown  *message
	page   page
}

func (s *sign) show(m *message) {
	s.shown = m
	s.write()
}

func (s *sign) write() {
	m := s.shown
	if m.bare != nil {
		s.target.Set(m.bare())
		return
	}
	p := &s.page
	p.clear()
	m.write(p)
	p.endSpan(hud.Span{})
	if p.styled {
		s.target.SetRich(p.content, p.spans)
	} else {
		s.target.SetRich(p.content, nil)
	}
}

// BindText fills target from an attribute, if the element has it, and keeps its
// holes filled with the game's values: "{name} has {score:%06d}". It is translated.
func (e *Element) BindText(attribute string, target *hud.Text) {
	e.builder.schema.noteText(e, attribute)
	s := &sign{target: target, shown: new(message)}
	givenOr(e, attribute, s.shown, messageSyntax(attribute), s.show)
	rewrite := func() {
		if s.shown.changed() {
			s.write()
		}
	}
	if e.mayChange(attribute) { // to another message
		e.watch(rewrite)
	} else if !s.shown.constant() {
		e.watchReads(s.shown.reads, rewrite)
	}
}

// bindTitle is BindText for an attribute that version 1 showed as it is written.
func (e *Element) bindTitle(attribute string, target *hud.Text) {
	if e.isLegacyText(attribute) {
		target.Set(e.raw(attribute))
	} else {
		e.BindText(attribute, target)
	}
}

// isLegacyText reports whether braces in an attribute are only text, as they name no value of the program's.
func (e *Element) isLegacyText(name string) bool {
	a, present := e.ask(name, nil)
	if !present || e.builder.version > 1 {
		return false
	}
	tokens, err := scanText(a.Value, false)
	known := func(t textToken) bool {
		expression, _, _ := cutFormat(t.text)
		_, _, found := resolver{e, a}.find(expression)
		return t.kind == holeToken && found
	}
	return err != nil || !slices.ContainsFunc(tokens, known)
}

// stringOf returns the translated text of an attribute, for a widget that has no hud.Text for it.
func (e *Element) stringOf(name string) source[string] {
	if e.isLegacyText(name) {
		return fixed(e.raw(name))
	}
	e.builder.schema.noteText(e, name)
	from := sourceOf(e, name, messageSyntax(name))
	if from.get == nil {
		return source[string]{}
	}
	v := from.get().asText(false)
	return sourceFrom(v, v.Text.Get)
}

func (e *Element) bindString(name string, apply func(string)) {
	switch from := e.stringOf(name); {
	case from.get == nil:
	case from.constant:
		apply(from.get())
	default:
		follow(e, from.get, apply)
	}
}

// asText returns the message without its styles. Only a text that it has not been lately allocates.
// If it is optional, all of it is empty while one of its holes is.
func (m *message) asText(optional bool) expr.Value {
	if m.bare != nil {
		return expr.Text(m.bare)
	}
	var p page
	var last string
	seen := map[string]string{}
	write := func() {
		p.clear()
		m.write(&p)
		if optional && p.blank {
			p.clear()
		}
		var known bool
		last, known = seen[string(p.content)]
		if !known {
			if len(seen) >= mostRemembered {
				clear(seen)
			}
			last = string(p.content)
			seen[last] = last
		}
	}
	write()
	if m.constant() {
		return expr.Fixed(expr.Text, last)
	}
	return expr.Text(func() string {
		if m.changed() {
			write()
		}
		return last
	})
}
