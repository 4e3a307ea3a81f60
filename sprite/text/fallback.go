package text

import "slices"

// faceFor chooses the face for a grapheme: from the chain if it can, and else
// among the packed fonts, or last among the installed ones.
func (s *Setter) faceFor(grapheme []rune, chain []face, languageTag string) face {
	wish := presentationOf(grapheme)
	if wish >= usuallyEmoji {
		if f := firstToCover(grapheme, chain, func(f face) bool { return inColor(f, grapheme[0]) }); f != nil {
			return f
		}
	}
	if wish == alwaysEmoji {
		if f := s.fallbackEmoji(grapheme); f != nil {
			return f
		}
	}
	// An emoji font has digits and a space too, but only as parts of emoji.
	if f := firstToCover(grapheme, chain, func(f face) bool { return !onlyEmoji(f) }); f != nil {
		return f
	}
	emojiFace := firstToCover(grapheme, chain, onlyEmoji)
	if emojiFace == nil && wish == usuallyEmoji {
		emojiFace = s.fallbackEmoji(grapheme)
	}
	if emojiFace != nil && wish != alwaysText {
		return emojiFace
	}
	if f := s.packedFace(grapheme, languageTag); f != nil {
		return f
	}
	if f := s.installedFace(grapheme, languageTag); f != nil {
		return f
	}
	if f := firstToCover(grapheme[:1], chain, func(face) bool { return true }); f != nil {
		return f
	}
	return chain[0]
}

func firstToCover(grapheme []rune, chain []face, suits func(face) bool) face {
	if i := slices.IndexFunc(chain, func(f face) bool { return covers(f, grapheme) && suits(f) }); i >= 0 {
		return chain[i]
	}
	return nil
}

// fallbackEmoji returns nil if no font has the grapheme in colour.
func (s *Setter) fallbackEmoji(grapheme []rune) face {
	if f := s.packedFonts().first(func(f face) bool { return covers(f, grapheme) && inColor(f, grapheme[0]) }); f != nil {
		return f
	}
	return s.installedEmoji(grapheme)
}
