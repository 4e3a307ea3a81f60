//go:build !js

package text

import (
	"io"
	"log"

	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// systemFonts are the installed ones. Finding them takes a tenth of a second, so
// they are the last resort.
type systemFonts struct {
	*fontscan.FontMap
	emoji       face // nil if there is none
	emojiSought bool
}

// systemFonts returns nil if they are not to be used.
func (s *Setter) systemFonts() *systemFonts {
	if s.NoSystemFonts {
		return nil
	}
	if s.system == nil {
		s.system = &systemFonts{FontMap: fontscan.NewFontMap(log.New(io.Discard, "", 0))}
		_ = s.system.UseSystemFonts("") // a machine may have none, and then finds none
		s.system.prefer(fontscan.SansSerif)
	}
	return s.system
}

func (f *systemFonts) prefer(families ...string) { f.SetQuery(fontscan.Query{Families: families}) }

// installedFace returns nil if none covers the grapheme.
func (s *Setter) installedFace(grapheme []rune, languageTag string) face {
	system := s.systemFonts()
	if system == nil {
		return nil
	}
	script := scriptOf(grapheme[0])
	system.SetScript(script)
	if languageTag != "" && script == language.Han {
		if f := system.faceForLanguage(languageTag); f != nil && covers(f, grapheme) {
			return f
		}
	}
	if found := system.ResolveFace(grapheme[0]); found != nil && covers(outlineFace{Face: found}, grapheme) {
		return outlineFace{Face: found}
	}
	return nil
}

func (f *systemFonts) faceForLanguage(tag string) face {
	id, known := language.NewLangID(language.NewLanguage(tag))
	if !known {
		return nil
	}
	if found := f.ResolveFaceForLang(id); found != nil {
		return outlineFace{Face: found}
	}
	return nil
}

// installedEmoji returns the system's colour emoji font, or nil if that lacks the grapheme.
func (s *Setter) installedEmoji(grapheme []rune) face {
	system := s.systemFonts()
	if system == nil {
		return nil
	}
	if !system.emojiSought {
		system.emojiSought = true
		system.prefer("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", fontscan.Emoji)
		if found := system.ResolveFace(commonEmoji); found != nil {
			system.emoji = outlineFace{Face: found}
		}
		system.prefer(fontscan.SansSerif)
	}
	if f := system.emoji; f != nil && covers(f, grapheme) && inColor(f, grapheme[0]) {
		return f
	}
	return nil
}
