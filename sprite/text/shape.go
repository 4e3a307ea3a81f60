package text

import (
	"slices"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/language"
)

// A paragraph adds its cells and glyphs to a layout.
type paragraph struct {
	*layout
	layoutKey
	cutAtSoftHyphens bool // runs end at them

	runes  []rune
	cellOf []int // for each rune
}

// shape adds those runes of t, among which is no paragraph break.
func (p *paragraph) shape(s *Setter, t *source, from, to int) error {
	if from == to {
		return nil
	}
	p.runes = slices.Clone(t.runes[from:to])
	p.findCells(s, t, from)
	p.removeSoftHyphens()

	for i, r := range p.runes {
		if unicode.IsControl(r) {
			p.runes[i] = '\u200b' // or it would show as a missing glyph
		}
	}
	lookAt := func(i int) *look { return p.cells[p.cellOf[i]].look }
	for start := 0; start < len(p.runes); {
		end := partEnd(start, len(p.runes), lookAt)
		part := *p
		part.runes = p.runes[start:end]
		part.cellOf = p.cellOf[start:end]
		if err := part.shapeRuns(s); err != nil {
			return err
		}
		start = end
	}
	return nil
}

// partEnd returns the end of the runes that are shaped with the one at start in
// view: an isolate, a picture, or the text between those.
func partEnd(start, limit int, lookAt func(int) *look) int {
	end := start + 1
	for end < limit && !lookAt(end).apartFrom(lookAt(end-1)) {
		end++
	}
	return end
}

func (p *paragraph) shapeRuns(s *Setter) (err error) {
	if c := &p.cells[p.cellOf[0]]; c.look.picture != nil {
		c.width = c.look.box.Max[0]
		return nil
	}
	var glyphs []shaped
	for from := 0; from < len(p.runes); {
		r := p.runFrom(from)
		glyphs, err = p.cells[p.cellOf[from]].face.shape(glyphs[:0], &s.shaper, r)
		if err != nil {
			return err
		}
		p.addGlyphs(glyphs, r)
		from = r.end
	}
	return nil
}

// findCells is for a paragraph whose runes are those of t, beginning at from.
func (p *paragraph) findCells(s *Setter, t *source, from int) {
	parts := 0
	for start, to := from, from+len(p.runes); start < to; parts++ {
		end := partEnd(start, to, func(i int) *look { return t.looks[i] })
		s.segmenter.Init(t.runes[start:end])
		for graphemes := s.segmenter.GraphemeIterator(); graphemes.Next(); {
			g := graphemes.Grapheme()
			p.addCell(s, t, start+g.Offset, g.Text)
		}
		start = end
	}
	if parts > 1 {
		s.segmenter.Init(p.runes)
	}
	for lines := s.segmenter.LineIterator(); lines.Next(); {
		l := lines.Line()
		p.cells[p.cellOf[l.Offset+len(l.Text)-1]].breaksAfter = true
	}
}

func (p *paragraph) addCell(s *Setter, t *source, at int, grapheme []rune) {
	for range grapheme {
		p.cellOf = append(p.cellOf, len(p.cells))
	}
	look := t.looks[at]
	c := cell{
		start: t.offsets[at], stop: t.offsets[at+len(grapheme)],
		face: look.chain[0], look: look, levels: t.levels[at], isolated: look.isolate,
		blank: unicode.IsSpace(grapheme[0]) && grapheme[0] != '\u00a0', tab: grapheme[0] == '\t',
	}
	if look.picture == nil {
		c.face = s.faceFor(grapheme, look.chain, p.style.Language)
	}
	p.cells = append(p.cells, c)
}

// removeSoftHyphens takes them out of the runes, and leaves their cells, which
// go with the letter before them. One that follows no letter is a mere blank.
func (p *paragraph) removeSoftHyphens() {
	kept := 0
	for i, r := range p.runes {
		at := p.cellOf[i]
		c := &p.cells[at]
		switch {
		case r != softHyphen:
			p.runes[kept] = r
			p.cellOf[kept] = at
			kept++
		case kept == 0 || p.cells[at-1].blank || c.look.apartFrom(p.cells[at-1].look):
			c.blank = true
		default:
			c.softHyphen = true
			c.levels = p.cells[at-1].levels
		}
	}
	p.runes = p.runes[:kept]
	p.cellOf = p.cellOf[:kept]
}

// scriptOf returns Common for digits, punctuation and marks, which join any run.
func scriptOf(r rune) language.Script {
	if script := language.LookupScript(r); script.Strong() {
		return script
	}
	return language.Common
}

func (p *paragraph) runFrom(start int) run {
	first := &p.cells[p.cellOf[start]]
	r := run{paragraph: p.runes, start: start, end: start, rightToLeft: first.rightToLeft(), script: language.Common}
	r.language = language.NewLanguage(p.style.Language)
	for ; r.end < len(p.runes); r.end++ {
		c := &p.cells[p.cellOf[r.end]]
		if at := p.cellOf[r.end]; p.cutAtSoftHyphens && at > p.cellOf[start] && p.cells[at-1].softHyphen {
			break
		}
		script := scriptOf(p.runes[r.end])
		alike := c.face == first.face && c.level == first.level && c.look.size == first.look.size
		if r.script == language.Common && alike {
			r.script = script
		}
		if !alike || script != language.Common && script != r.script {
			break
		}
	}
	return r
}

// addGlyphs gives each glyph to the leftmost cell that it stands for, and
// shares a ligature's width among its cells, so that a caret can stand inside it.
func (p *paragraph) addGlyphs(glyphs []shaped, r run) {
	for i, g := range glyphs {
		first := p.cellOf[g.rune]
		last := p.cellOf[min(g.rune+max(g.runes, 1), r.end)-1]
		owner := first
		if r.rightToLeft {
			owner = last
		}
		c := &p.cells[owner]
		digit := p.numbers && first == last && p.runes[g.rune] == '0' && c.stop-c.start == 1
		p.glyphs = append(p.glyphs, glyph{g.id, owner, g.offset.Mul(c.look.size).Add(mgl32.Vec2{c.width, 0}), digit})
		c.width += g.advance * c.look.size
		if i+1 == len(glyphs) || glyphs[i+1].rune != g.rune {
			p.shareWidth(first, last, c.width)
		}
	}
}

func (p *paragraph) shareWidth(first, last int, width float32) {
	cells := p.cells[first : last+1]
	var count float32
	for i := range cells {
		if !cells[i].softHyphen {
			count++
		}
	}
	for i := range cells {
		if i > 0 {
			cells[i].joined = true
		}
		if !cells[i].softHyphen {
			cells[i].width = width / count
		}
	}
}
