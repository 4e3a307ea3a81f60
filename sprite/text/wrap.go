package text

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/bidi"
)

// A wrapper adds lines to a layout whose cells are shaped, and places the cells on them.
type wrapper struct {
	*layout
	style Style
	chain []face

	hyphens []glyph // at the ends of the lines so far
}

// wrap adds the lines of a paragraph, which is given as one long line.
func (w *wrapper) wrap(whole line) {
	ln := line{first: whole.first, start: whole.start, rightToLeft: whole.rightToLeft}
	for {
		ln.end = w.lineEnd(ln.first, whole.end)
		ln.wrapped = ln.end < whole.end
		if !ln.wrapped {
			ln.stop = whole.stop
			w.addLine(ln)
			return
		}
		if w.cells[ln.end-1].softHyphen {
			w.hyphenate(ln.first, ln.end-1)
		}
		ln.stop = w.cells[ln.end].start
		w.addLine(ln)
		ln.first = ln.end
		ln.start = ln.stop
	}
}

// lineEnd returns where the line that begins with the cell first ends, at most
// at limit: where Unicode allows, or inside a word that is longer than a line.
// It also gives the line's tabs their widths.
func (w *wrapper) lineEnd(first, limit int) int {
	lastBreak := first
	var width float32
	for i := first; i < limit; i++ {
		c := &w.cells[i]
		if c.tab {
			tabStop := 2 * w.style.Size
			c.width = tabStop*float32(int(width/tabStop)+1) - width
		}
		width += c.width
		if !w.style.fits(width) && !c.blank && !c.softHyphen && i > first {
			if lastBreak > first {
				return lastBreak
			}
			return w.breakInWord(first, i)
		}
		if c.breaksAfter && (!c.softHyphen || w.hyphenFits(first, i, width)) {
			lastBreak = i + 1
		}
	}
	return limit
}

// breakInWord returns the last place up to the cell overflow that is neither
// inside a ligature nor beside a soft hyphen, for whose hyphen there is no room.
// If there is no such place it returns overflow.
func (w *wrapper) breakInWord(first, overflow int) int {
	for end := overflow; end > first; end-- {
		if c := &w.cells[end]; !c.joined && !c.softHyphen && !w.cells[end-1].softHyphen {
			return end
		}
	}
	return overflow
}

func (w *wrapper) addLine(ln line) {
	cells := w.cells[ln.first:ln.end]
	var level bidi.Level
	if ln.rightToLeft {
		level = 1
	}
	var hanging float32
	for i := len(cells) - 1; i >= 0 && cells[i].blank; i-- {
		cells[i].levels = levels{level, level}
		cells[i].isolated = false
		if ln.wrapped {
			hanging += cells[i].width
		}
	}
	ascent, descent := w.chain[0].extents()
	var x float32
	if ln.rightToLeft {
		x = -hanging
	}
	for _, i := range visualOrder(cells) {
		c := &cells[i]
		c.left = x
		c.line = len(w.lines)
		x += c.width
		ln.width += c.width
		if c.face != w.chain[0] || c.look.size != w.style.Size || c.look.picture != nil {
			above, below := c.extents(w.style.Size)
			ascent = max(ascent, above)
			descent = max(descent, below)
		}
	}
	ln.width -= hanging
	height := (ascent + descent) * w.style.Size
	ln.top = w.size[1]
	ln.bottom = ln.top + height*w.style.Leading
	ln.baseline = (ln.top+ln.bottom-height)/2 + ascent*w.style.Size
	w.size = mgl32.Vec2{max(w.size[0], ln.width), ln.bottom}
	w.lines = append(w.lines, ln)
}

// extents returns how far the cell reaches above and below the baseline, in ems of that size.
func (c *cell) extents(em float32) (above, below float32) {
	if c.look.picture != nil {
		return -c.look.box.Min[1] / em, c.look.box.Max[1] / em
	}
	above, below = c.face.extents()
	if c.look.size == em {
		return above, below
	}
	return above * c.look.size / em, below * c.look.size / em
}
