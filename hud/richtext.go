package hud

import (
	"bytes"
	"slices"

	"github.com/tickhud/tickhud/sprite/text"
)

// Span styles a part of a [Text].
type Span struct {
	text.Span
	// Role, unless it is Body, gives the span the font of that style of the theme, if the span has
	// no font of its own. Small and Title also give their size. Strong and Mono scale the
	// surrounding text's size by their own size over Body's.
	Role Role
}

// richText is what SetRich was given. Its buffers are kept while the text is plain.
type richText struct {
	used     bool
	content  []byte
	spans    []Span
	hasRoles bool
	leaning  leaning
	resolved []text.Span // with the theme's fonts and sizes for the roles
}

func (r *richText) inUse() bool { return r != nil && r.used }

func (r *richText) drop() {
	if r != nil {
		r.used = false
	}
}

func (r *richText) showsSomething() bool {
	return r.inUse() && (len(r.content) > 0 || slices.ContainsFunc(r.spans, func(s Span) bool { return s.Picture != nil }))
}

// SetRich replaces the text with content, in the styles of the spans, which
// follow one another from its start. Both are copied. It allocates nothing for a
// text that has been shown before with as many digits in each place.
func (t *Text) SetRich(content []byte, spans []Span) {
	t.mustBeMade()
	if t.rich == nil {
		t.rich = new(richText)
	}
	r := t.rich
	if r.used && bytes.Equal(content, r.content) && slices.Equal(spans, r.spans) {
		return
	}
	r.used = true
	r.leaning = unknownLeaning
	r.content = append(r.content[:0], content...)
	r.spans = append(r.spans[:0], spans...)
	r.hasRoles = slices.ContainsFunc(spans, func(s Span) bool { return s.Role != Body })
	t.content = ""
	t.numeric = false
	t.changed()
}

// resolveSpans brings the resolved spans up to date with the spans, the theme and the block's style.
func (t *Text) resolveSpans() (changed bool) {
	r := t.rich
	r.resolved = slices.Grow(r.resolved[:0], len(r.spans))[:len(r.spans)]
	for i := range r.spans {
		span := t.resolve(&r.spans[i])
		changed = changed || span != r.resolved[i]
		r.resolved[i] = span
	}
	return changed
}

func (t *Text) resolve(span *Span) text.Span {
	resolved := span.Span
	if span.Role == Body || span.Role == t.role || span.Picture != nil {
		return resolved
	}
	theme := t.owner.Theme()
	themed := theme.style(span.Role)
	if span.Role == Mono {
		themed = new(t.owner.monoStyle())
	}
	size := themed.Size
	if (span.Role == Strong || span.Role == Mono) && theme.Body.Size > 0 {
		size = size / theme.Body.Size * t.block.Style().Size
	}
	resolved.Font = or(span.Font, themed.Font)
	resolved.Size = or(span.Size, size)
	return resolved
}
