package text

// systemFonts is empty, since a browser gives a page none of the installed ones.
type systemFonts struct{}

func (s *Setter) installedFace([]rune, string) face { return nil }

func (s *Setter) installedEmoji([]rune) face { return nil }
