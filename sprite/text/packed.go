package text

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/go-text/typesetting/language"
	"github.com/tickhud/tickhud/sprite/internal/packed"
)

// packedFonts are those that cmd/dist has put beside the game. Each is read when those before it have not sufficed.
type packedFonts struct {
	faces  []face
	unread []string // paths
}

func (s *Setter) packedFonts() *packedFonts {
	if s.packed == nil {
		s.packed = &packedFonts{unread: packed.Fonts()}
	}
	return s.packed
}

// first returns nil if none suits.
func (p *packedFonts) first(suits func(face) bool) face {
	for i := 0; i < len(p.faces) || p.readNext(); i++ {
		if suits(p.faces[i]) {
			return p.faces[i]
		}
	}
	return nil
}

// readNext adds a face, unless no readable font is left.
func (p *packedFonts) readNext() bool {
	for len(p.unread) > 0 {
		path := p.unread[0]
		p.unread = p.unread[1:]
		font, err := readFont(path)
		if err == nil {
			p.faces = append(p.faces, font.own.newFace())
			return true
		}
		log.Printf("a packed font is left out: %v", err) // through Err it would end the game
	}
	return false
}

func readFont(path string) (*Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	font, err := ParseFont(data, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return font, nil
}

// packedFace returns nil if none covers the grapheme.
func (s *Setter) packedFace(grapheme []rune, languageTag string) face {
	fonts := s.packedFonts()
	if sample := hanSample(languageTag); sample != "" && scriptOf(grapheme[0]) == language.Han {
		if f := fonts.first(func(f face) bool { return covers(f, grapheme) && covers(f, []rune(sample)) }); f != nil {
			return f
		}
	}
	return fonts.first(func(f face) bool { return covers(f, grapheme) && !onlyEmoji(f) })
}

// hanSample returns characters by which a font for the language is known, as these languages
// draw the same Han characters differently. It returns "" for any other language.
func hanSample(languageTag string) string {
	tag := string(language.NewLanguage(languageTag))
	primary, _, _ := strings.Cut(tag, "-")
	has := func(subtag string) bool { return strings.Contains(tag, "-"+subtag) }
	switch {
	case primary == "ja":
		return "あ込働"
	case primary == "ko":
		return "한글"
	case primary != "zh":
		return ""
	case has("hant") || !has("hans") && (has("tw") || has("hk") || has("mo")):
		return "這們說嗎"
	}
	return "这们说吗"
}
