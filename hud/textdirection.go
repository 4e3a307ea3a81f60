package hud

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// A leaning says what gives a rich text its direction.
type leaning uint8

const (
	unknownLeaning leaning = iota
	leansOnContent
	leansOnLayout
)

// followsLayout reports whether the text runs the way that its widget is laid out:
// it has no letter outside its isolates, and is more than numbers. Those keep their
// order, as "1920 × 1080" must, unless a name stands among them.
func (r *richText) followsLayout() bool {
	if r.leaning == unknownLeaning {
		r.leaning = r.findLeaning()
	}
	return r.leaning == leansOnLayout
}

func (r *richText) findLeaning() leaning {
	var own, isolated census
	pictures := false
	rest := r.content
	for i := range r.spans {
		span := &r.spans[i]
		part := rest[:min(max(span.Len, 0), len(rest))]
		rest = rest[len(part):]
		switch {
		case span.Picture != nil:
			pictures = true
			own.inNumber = false
		case span.Isolate:
			isolated.add(part)
			isolated.inNumber = false
			own.inNumber = false
		default:
			own.add(part)
		}
	}
	own.add(rest)
	if !own.letters && (isolated.letters || pictures && own.numbers+isolated.numbers <= 1) {
		return leansOnLayout
	}
	return leansOnContent
}

// A census counts what decides the order of a text.
type census struct {
	letters  bool // of either direction
	numbers  int
	inNumber bool
}

func (c *census) add(content []byte) {
	for len(content) > 0 {
		r, size := utf8.DecodeRune(content)
		content = content[size:]
		properties, _ := bidi.LookupRune(r)
		switch properties.Class() {
		case bidi.L, bidi.R, bidi.AL:
			c.letters = true
		case bidi.EN, bidi.AN:
			if !c.inNumber {
				c.numbers++
			}
			c.inNumber = true
		case bidi.CS: // a number goes on after a point, a comma, a colon or a slash
		default:
			c.inNumber = false
		}
	}
}
