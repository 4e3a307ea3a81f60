package text

import "slices"

// The shaper never sees a soft hyphen, so an unbroken word has the ligatures
// and the kerning that it has without one. A text with soft hyphens is shaped a
// second time, cut at each of them (layout.cut). Where a line is broken at one,
// the cells on both sides take their glyphs and widths from that.
const softHyphen = '\u00ad'

// hyphen returns the first hyphen that the chain has, and its width.
func (l *look) hyphen() (f face, id glyphID, width float32) {
	for _, f := range l.chain {
		for _, r := range [...]rune{'-', '\u2010', softHyphen} {
			if id, advance, ok := f.lookup(r); ok && advance > 0 {
				return f, id, advance * l.size
			}
		}
	}
	return l.chain[0], 0, 0 // not reached: the chain ends in Go Regular
}

// joined reports whether cell i shares a glyph with the cell before it, in either shaping.
func (w *wrapper) joined(i int) bool { return w.cells[i].joined || w.cut.cells[i].joined }

// clusterBefore returns where the cells begin that change when a line, which
// begins at first, is broken at the soft hyphen in the cell at.
func (w *wrapper) clusterBefore(first, at int) int {
	for at > first && (w.cells[at].softHyphen || w.joined(at)) {
		at--
	}
	return at
}

// hyphenFits reports whether a line, of that width so far, still fits when it is broken there.
func (w *wrapper) hyphenFits(first, at int, width float32) bool {
	if w.style.Width == 0 {
		return true
	}
	for i := w.clusterBefore(first, at); i < at; i++ {
		width += w.cut.cells[i].width - w.cells[i].width
	}
	_, _, hyphen := w.cells[at].look.hyphen()
	return w.style.fits(width + hyphen)
}

// hyphenate ends a line at the soft hyphen in the cell at, and shows it.
func (w *wrapper) hyphenate(first, at int) {
	end := at + 2
	for end < len(w.cells) && w.joined(end) {
		end++
	}
	for i := w.clusterBefore(first, at); i < end; i++ {
		c := &w.cells[i]
		c.width = w.cut.cells[i].width
		c.joined = w.cut.cells[i].joined
		c.fromCut = true
	}
	c := &w.cells[at]
	var id glyphID
	c.face, id, c.width = c.look.hyphen()
	w.hyphens = append(w.hyphens, glyph{id: id, cell: at})
}

// hyphenatedGlyphs returns the layout's glyphs once all its lines are made.
func (w *wrapper) hyphenatedGlyphs() []glyph {
	if len(w.hyphens) == 0 {
		return w.glyphs
	}
	glyphs := slices.DeleteFunc(slices.Clone(w.glyphs), func(g glyph) bool { return w.cells[g.cell].fromCut })
	for _, g := range w.cut.glyphs {
		if w.cells[g.cell].fromCut {
			glyphs = append(glyphs, g)
		}
	}
	return append(glyphs, w.hyphens...)
}
