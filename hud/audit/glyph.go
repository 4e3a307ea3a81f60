package audit

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/sprite/proof"
)

// checkGlyphs finds characters that would show as boxes, or in a smooth font among the pixels
// of a bitmap font. The verdict never rests on what is installed on this machine.
func (a *Auditor) checkGlyphs() {
	for _, n := range a.scene.nodes {
		for i := range n.texts {
			t := &n.texts[i]
			bitmap := t.Block.Style().Font.Bitmap() != nil
			for j := range t.Letters {
				if l := &t.Letters[j]; isMissing(l, bitmap) && n.judges(Glyph) && !n.traits.MadeUpText {
					a.reportGlyph(n, l.Rune, bitmap)
					break
				}
			}
		}
	}
}

func isMissing(l *proof.Letter, bitmap bool) bool {
	if bitmap {
		return l.Supply != proof.FromStyle
	}
	return l.Supply >= proof.FromSystem && !systemsHave(l.Rune)
}

// reportGlyph does not wait, as no animation would bring the glyph.
func (a *Auditor) reportGlyph(n *node, r rune, bitmap bool) {
	id := n.identity(Glyph)
	if a.found[id] {
		return
	}
	cause := fmt.Sprintf("no font has a glyph for %#U", r)
	if bitmap {
		cause = fmt.Sprintf("its bitmap font has no glyph for %#U", r)
	}
	a.add(a.finding(id, n.object, n.area, cause))
}

// systemsHave reports whether the usual desktop systems come with a font for a character:
// it is of a widely written script, or is punctuation, a common symbol or an emoji.
func systemsHave(r rune) bool {
	switch {
	case r >= 0x1f000 && r < 0x1fb00:
		return true
	case r > 0xffff:
		return false
	}
	return unicode.In(r,
		unicode.Common, unicode.Inherited, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Georgian,
		unicode.Arabic, unicode.Hebrew, unicode.Ethiopic, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo,
		unicode.Devanagari, unicode.Bengali, unicode.Gujarati, unicode.Gurmukhi, unicode.Kannada, unicode.Malayalam, unicode.Oriya,
		unicode.Tamil, unicode.Telugu, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// hasUnknownWidth reports whether a text has letters that the player's system will supply, and this one cannot.
func hasUnknownWidth(t *proof.Text) bool {
	for i := range t.Letters {
		if l := &t.Letters[i]; l.Supply == proof.FromNowhere && systemsHave(l.Rune) {
			return true
		}
	}
	return false
}

// checkTranslations finds the texts of files that the catalogs of the present language lack.
func (a *Auditor) checkTranslations() {
	var current *node
	report := func(u seam.Untranslated) { a.reportUntranslated(u, current, current.area) }
	for _, current = range a.scene.nodes {
		if source := seam.TagOf(current.object).Source; source != nil && current.judges(Translation) {
			source.Untranslated(false, report)
		}
	}
}

// checkUnseenTranslations is for the texts that nothing has brought to show, as in a list that has stayed empty.
func (a *Auditor) checkUnseenTranslations() {
	for _, n := range a.scene.nodes {
		if n.source != nil && n.parent.source == nil && n.judges(Translation) {
			n.source.Untranslated(true, func(u seam.Untranslated) { a.reportUntranslated(u, n, rect{}) })
		}
	}
}

func (a *Auditor) reportUntranslated(u seam.Untranslated, n *node, area rect) {
	id := identity{check: Translation, origin: u.Origin, text: u.Text}
	if a.found[id] {
		return
	}
	f := a.finding(id, n.object, area, "it has no translation into "+strings.Join(u.Languages(), ", "))
	f.Subject = fmt.Sprintf("<%s> %s", u.Origin.Element, quoted(u.Text))
	a.add(f)
}
