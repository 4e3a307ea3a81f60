package text

import (
	"hash/maphash"
	"image/color"
	"math"
	"slices"
	"sort"

	"github.com/tickhud/tickhud/sprite"
)

// Span styles the next Len bytes of a text. A field that is zero leaves things
// as the block has them.
type Span struct {
	Len int
	// Color takes the place of the paint's tint, but fades with it.
	Color color.NRGBA
	// Font is tried before the style's font.
	Font *Font
	// Size is the font's em, or the height of a picture. Without it, a bitmap
	// font's pixels are as large as those of the style's font.
	Size float32
	// Picture is shown in place of the span's bytes, of which there may be none.
	// It keeps its shape, is as high as the text unless it has a Size, and is
	// multiplied by Color but not by the paint's tint.
	Picture *sprite.Texture
	// Isolate is for text that comes from elsewhere, such as a player's name. It
	// has a direction of its own, and to the text around it, it is one neutral
	// character, whatever it holds. A paragraph break in it only ends the line.
	Isolate bool
}

// normal makes a span of a text that has so many bytes left fit for comparing and laying out.
func (s Span) normal(left int) Span {
	s.Len = max(min(s.Len, left), 0)
	if !(s.Size > 0 && s.Size <= math.MaxFloat32) {
		s.Size = 0
	}
	if s.Picture.Size()[1] == 0 {
		s.Picture = nil
	}
	return s
}

// standsAlone reports whether the span is shaped apart from its neighbours.
func (s Span) standsAlone() bool { return s.Isolate || s.Picture != nil }

// SetRich replaces the text with content, in the styles of the spans, which
// follow one another from its start. Both are copied. Digits are treated as by
// [Block.SetNumbers], so changing only those, or colours, lays nothing out.
func (b *Block) SetRich(content []byte, spans []Span) {
	b.text = append(b.text[:0], content...)
	b.setSpans(spans)
	b.updateTemplate()
}

// styling is a block's spans, as layout and drawing each need them.
type styling struct {
	spans  []Span
	shapes []Span     // without their colours, and joined where nothing else differs
	colors []ColorRun // in order
}

func (b *Block) setSpans(spans []Span) {
	if !b.styling.replace(spans, len(b.text)) {
		return
	}
	b.drawn.retouchable = false
	if hash := b.setter.hashSpans(b.styling.shapes); hash != b.key.spans {
		b.key.spans = hash
		b.forgetLayouts()
	}
}

func (s *styling) replace(spans []Span, textLength int) (changed bool) {
	changed = len(spans) != len(s.spans)
	s.spans = slices.Grow(s.spans[:0], len(spans))[:len(spans)]
	for i, span := range spans {
		span = span.normal(textLength)
		textLength -= span.Len
		changed = changed || span != s.spans[i]
		s.spans[i] = span
	}
	if changed {
		s.separate()
	}
	return changed
}

// separate fills shapes and colors.
func (s *styling) separate() {
	s.shapes = s.shapes[:0]
	s.colors = s.colors[:0]
	start := 0
	for _, span := range s.spans {
		if span.Color != (color.NRGBA{}) {
			s.colors = append(s.colors, ColorRun{start, start + span.Len, span.Color})
		}
		start += span.Len
		span.Color = color.NRGBA{}
		s.addShape(span)
	}
	if last := len(s.shapes) - 1; last >= 0 && s.shapes[last] == (Span{Len: s.shapes[last].Len}) {
		s.shapes = s.shapes[:last]
	}
}

func (s *styling) addShape(span Span) {
	if span.Len == 0 && span.Picture == nil {
		return
	}
	if len(s.shapes) > 0 && !span.standsAlone() {
		last := &s.shapes[len(s.shapes)-1]
		if !last.standsAlone() && last.Font == span.Font && last.Size == span.Size {
			last.Len += span.Len
			return
		}
	}
	s.shapes = append(s.shapes, span)
}

// colorAt returns the colour of the span that has the byte at offset, if it has one.
func (s *styling) colorAt(offset int) (c color.NRGBA, ok bool) {
	i := sort.Search(len(s.colors), func(i int) bool { return s.colors[i].End > offset })
	if i == len(s.colors) || s.colors[i].Start > offset {
		return c, false
	}
	return s.colors[i].Color, true
}

// hashSpans returns what stands for the spans in the key of a layout, or 0 for
// none. A layout keeps their fonts and pictures alive, so no others can come to
// have the same addresses.
func (s *Setter) hashSpans(spans []Span) uint64 {
	if len(spans) == 0 {
		return 0
	}
	s.hash.Reset()
	for _, span := range spans {
		maphash.WriteComparable(&s.hash, span)
	}
	return s.hash.Sum64()
}
