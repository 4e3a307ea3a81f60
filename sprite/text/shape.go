package text

import (
	"slices"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	bidiclass "golang.org/x/text/unicode/bidi"
)

// A paragraph adds its cells and glyphs to a layout.
type paragraph struct {
	*layout
	layoutKey
	chain            []face
	cutAtSoftHyphens bool // runs end at them
	rightToLeft      bool

	runes  []rune
	cellOf []int // for each rune
}

func (p *paragraph) shape(s *Setter, text string, start int) (err error) {
	if text == "" {
		return nil
	}
	var offsets []int
	for offset, r := range text {
		p.runes = append(p.runes, r)
		offsets = append(offsets, start+offset)
	}
	offsets = append(offsets, start+len(text))
	p.findCells(s, offsets)
	p.findLevels(&s.bidi)
	p.removeSoftHyphens()

	for i, r := range p.runes {
		if unicode.IsControl(r) {
			p.runes[i] = '\u200b' // or it would show as a missing glyph
		}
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

func (p *paragraph) findCells(s *Setter, offsets []int) {
	s.segmenter.Init(p.runes)
	for graphemes := s.segmenter.GraphemeIterator(); graphemes.Next(); {
		g := graphemes.Grapheme()
		for range g.Text {
			p.cellOf = append(p.cellOf, len(p.cells))
		}
		p.cells = append(p.cells, cell{
			start: offsets[g.Offset], stop: offsets[g.Offset+len(g.Text)],
			face:  s.faceFor(g.Text, p.chain),
			blank: unicode.IsSpace(g.Text[0]) && g.Text[0] != '\u00a0', tab: g.Text[0] == '\t',
		})
	}
	for lines := s.segmenter.LineIterator(); lines.Next(); {
		l := lines.Line()
		p.cells[p.cellOf[l.Offset+len(l.Text)-1]].breaksAfter = true
	}
}

func (p *paragraph) findLevels(algorithm *bidi.Paragraph) {
	const firstRightToLeft = 0x590
	if slices.Max(p.runes) < firstRightToLeft {
		return
	}
	direction := bidi.LeftToRight
	if startsRightToLeft(p.runes) {
		direction = bidi.RightToLeft
		p.rightToLeft = true
	}
	runs := algorithm.Segment(p.runes, direction)
	for i := range runs.NumRuns() {
		r := runs.Run(i)
		for _, c := range p.cellOf[r.Start:r.End] {
			p.cells[c].level = r.Level
		}
	}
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
		case kept == 0 || p.cells[at-1].blank:
			c.blank = true
		default:
			c.softHyphen = true
			c.level = p.cells[at-1].level
		}
	}
	p.runes = p.runes[:kept]
	p.cellOf = p.cellOf[:kept]
}

func startsRightToLeft(runes []rune) bool {
	for _, r := range runes {
		switch properties, _ := bidiclass.LookupRune(r); properties.Class() {
		case bidiclass.L:
			return false
		case bidiclass.R, bidiclass.AL:
			return true
		}
	}
	return false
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
	for ; r.end < len(p.runes); r.end++ {
		c := &p.cells[p.cellOf[r.end]]
		if at := p.cellOf[r.end]; p.cutAtSoftHyphens && at > p.cellOf[start] && p.cells[at-1].softHyphen {
			break
		}
		script := scriptOf(p.runes[r.end])
		if r.script == language.Common && c.face == first.face && c.level == first.level {
			r.script = script
		}
		if c.face != first.face || c.level != first.level || script != language.Common && script != r.script {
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
		digit := p.numbers && first == last && p.runes[g.rune] == '0'
		p.glyphs = append(p.glyphs, glyph{g.id, owner, g.offset.Mul(p.style.Size).Add(mgl32.Vec2{c.width, 0}), digit})
		c.width += g.advance * p.style.Size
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
