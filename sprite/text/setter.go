package text

import (
	"io"
	"log"
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"github.com/tickhud/tickhud/sprite"
)

// What the caches hold before they start afresh.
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
	// no other font has, which makes layout the same on every machine.
	NoSystemFonts bool
	// MaxRunes limits the length of one block. 0 means 1,000,000.
	MaxRunes int

	regular *Font
	system  *fontscan.FontMap
	faces   map[typeface]face

	layouts      map[layoutKey]map[string]*layout
	cachedCells  int
	stamps       map[stampKey]stamp
	cachedPixels int

	shaper    shaping.HarfbuzzShaper
	segmenter segmenter.Segmenter
	bidi      bidi.Paragraph
	err       error
}

type layoutKey struct {
	style   Style
	numbers bool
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

func (s *Setter) layout(key layoutKey, text []byte) *layout {
	if found := s.layouts[key][string(text)]; found != nil && key.style.Font.consistsOf(found.typefaces) {
		return found
	}
	made, err := s.layOut(key, string(text))
	if err != nil {
		s.fail(err)
		made = &layout{lines: make([]line, 1)}
	}
	made.typefaces = slices.Collect(key.style.Font.typefaces)
	const overhead = 8 // of one layout, in cells
	if s.cachedCells += len(text) + overhead; s.layouts == nil || s.cachedCells > maxCachedCells {
		s.layouts, s.cachedCells = map[layoutKey]map[string]*layout{}, 0
	}
	if s.layouts[key] == nil {
		s.layouts[key] = map[string]*layout{}
	}
	s.layouts[key][string(text)] = made
	return made
}

// chain returns the faces of f, followed by Go Regular.
func (s *Setter) chain(f *Font) []face {
	if s.regular == nil {
		s.regular = regular()
	}
	if s.faces == nil || len(s.faces) > maxCachedFaces {
		s.faces, s.stamps, s.layouts = map[typeface]face{}, nil, nil
		s.shaper = shaping.HarfbuzzShaper{} // it keeps a plan for every face that it has met
	}
	var faces []face
	for _, next := range []*Font{f, s.regular} {
		for t := range next.typefaces {
			if s.faces[t] == nil {
				s.faces[t] = t.newFace()
			}
			faces = append(faces, s.faces[t])
		}
	}
	return faces
}

func (s *Setter) faceFor(grapheme []rune, chain []face) face {
	for _, f := range chain {
		if covers(f, grapheme) {
			return f
		}
	}
	if f := s.systemFace(grapheme[0]); f != nil && covers(f, grapheme) {
		return f
	}
	for _, f := range chain {
		if covers(f, grapheme[:1]) {
			return f
		}
	}
	return chain[0]
}

// systemFace takes a tenth of a second the first time, so it is the last resort.
func (s *Setter) systemFace(r rune) face {
	if s.NoSystemFonts {
		return nil
	}
	if s.system == nil {
		s.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = s.system.UseSystemFonts("") // a machine may have none, and then finds none below
		s.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	s.system.SetScript(scriptOf(r))
	if found := s.system.ResolveFace(r); found != nil {
		return outlineFace{Face: found}
	}
	return nil
}
