package text

import (
	"hash/maphash"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"github.com/tickhud/tickhud/sprite"
)

// The caches' budgets. Beyond them, what was used least recently is evicted.
const (
	maxCachedCells  = 1 << 17
	maxCachedPixels = 1 << 23
	maxCachedFaces  = 32
)

// Setter lays out text and caches layouts and glyphs, within bounds. The zero
// Setter is ready to use. It is not safe for concurrent use, nor are its blocks.
type Setter struct {
	// Atlas takes the glyphs. Sharing it with other textures lets them be drawn
	// in one batch. If it is nil the Setter makes its own.
	Atlas *sprite.Atlas
	// NoSystemFonts stops the search of the installed fonts for characters that
	// no other font has, which makes layout the same on every machine. Those
	// that cmd/dist has packed with the game are still searched.
	NoSystemFonts bool
	// MaxRunes limits the length of one block. 0 means 1,000,000.
	MaxRunes int

	regular *Font
	packed  *packedFonts
	system  *systemFonts

	faces        cache[typeface, face]
	layouts      cache[textKey, *layout]
	sheets       cache[sheetKey, *sheet]
	stamps       cache[stampKey, cachedStamp]
	packedPixels int64 // the cost of all the stamps made so far

	shaper    shaping.HarfbuzzShaper
	segmenter segmenter.Segmenter
	bidi      bidi.Paragraph
	hash      maphash.Hash
	err       error
}

type layoutKey struct {
	style   Style
	numbers bool
	spans   uint64 // see hashSpans
}

type textKey struct {
	layoutKey
	text string
}

// Err returns, and forgets, the first fault since the last call: a text that is
// too long, or a damaged font. What is at fault is left blank.
func (s *Setter) Err() error {
	err := s.err
	s.err = nil
	return err
}

func (s *Setter) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// layout finds a layout or makes it: from unwrapped, unless that is nil.
func (s *Setter) layout(key layoutKey, text []byte, spans []Span, unwrapped *layout) *layout {
	// The conversion allocates nothing only while it stands in the index expression.
	found := s.layouts.entries[textKey{key, string(text)}]
	if found != nil && found.value.current(key.style.Font) {
		s.layouts.touch(found)
		s.touchFaces(found.value.typefaces)
		for _, asset := range found.value.assets {
			s.touchFaces(asset.typefaces)
		}
		return found.value
	}

	content := string(text)
	var made *layout
	var err error
	if unwrapped == nil {
		made, err = s.layOut(key, content, spans)
	} else {
		made, err = s.rewrap(unwrapped, key.style)
	}
	if err != nil {
		s.fail(err)
		made = &layout{lines: make([]line, 1)}
	}
	made.remember(key.style.Font, spans)

	const overhead = 8 // of one layout, in cells
	cost := len(text) + len(spans) + overhead
	if cost <= maxCachedCells { // a longer text would evict everything, and then itself
		s.layouts.put(textKey{key, content}, made, cost)
		s.layouts.trim(maxCachedCells)
	}
	return made
}

// touchFaces counts them as used, or a font whose texts are all cached would look unused.
func (s *Setter) touchFaces(typefaces []typeface) {
	for _, t := range typefaces {
		s.faces.get(t)
	}
}

// chain returns the faces of the fonts, followed by Go Regular.
func (s *Setter) chain(fonts ...*Font) []face {
	if s.regular == nil {
		s.regular = regular()
	}
	var faces []face
	for _, next := range append(fonts, s.regular) {
		for t := range next.typefaces {
			found, ok := s.faces.get(t)
			if !ok {
				found = t.newFace()
				s.faces.put(t, found, 1)
			}
			faces = append(faces, found)
		}
	}
	s.trimFaces(max(maxCachedFaces, len(faces)))
	return faces
}

// keepFace counts f as used, and caches it again if a block has outlived its eviction.
func (s *Setter) keepFace(f face) {
	if _, ok := s.faces.get(f.typeface()); !ok {
		s.faces.put(f.typeface(), f, 1)
		s.trimFaces(maxCachedFaces)
	}
}

// trimFaces evicts faces, each with all that refers to it: a font is far larger
// than what its layouts and stamps are charged.
func (s *Setter) trimFaces(budget int) {
	for s.faces.cost > budget {
		evicted := s.faces.oldest.key
		s.faces.remove(s.faces.oldest)
		s.layouts.removeFunc(func(_ textKey, l *layout) bool { return l.uses(evicted) })
		s.sheets.removeFunc(func(key sheetKey, _ *sheet) bool { return key.layout.uses(evicted) })
		s.stamps.removeFunc(func(key stampKey, _ cachedStamp) bool { return key.face.typeface() == evicted })
		s.shaper = shaping.HarfbuzzShaper{} // it keeps a plan for every face that it has met
	}
}
