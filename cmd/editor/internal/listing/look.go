package listing

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

// The colours of syntax need a dark ground, so a listing brings its own. The accent and the colours of marks are the theme's.
const (
	groundColor    = 0x12151cff
	fieldColor     = 0x090b10ff
	editedColor    = 0xe9eef7ff
	numberColor    = 0x75819aff
	litNumberColor = 0xc3cddfff
	guideColor     = 0xffffff12
	cursorColor    = 0xffffff10
)

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

func (t token) color() color.NRGBA {
	return rgba([...]uint32{
		plainToken:       0xd5dce8ff,
		punctuationToken: 0x7d89a1ff,
		elementToken:     0x6fb8ffff,
		attributeToken:   0xb9c4d8ff,
		valueToken:       0x9fd68fff,
		holeToken:        0xffb86bff,
		entityToken:      0xd3a0f5ff,
		commentToken:     0x77849bff,
	}[t])
}

func markColor(theme *hud.Theme, m Mark) color.NRGBA {
	if m.Severe {
		return theme.Danger
	}
	return theme.Warning
}

// A pen draws the rows of a sheet that are in its window.
type pen struct {
	*hud.Painter
	*sheet
	window sprite.Rect
	gutter float32 // where it ends
}

// Draw is part of [hud.Drawer].
func (s *sheet) Draw(painter *hud.Painter) {
	if len(s.page.lines) == 0 {
		return
	}
	painter.Visible() // asking has it drawn again whenever it is scrolled
	p := pen{Painter: painter, sheet: s, window: s.window()}
	p.gutter = p.window.Min[0] + s.gutterWidth()
	first := s.lineAt(p.window.Min[1])
	last := min(s.lineAt(p.window.Max[1]), first+cachedRows-1)
	for line := first; line <= last; line++ {
		p.drawGround(line)
		p.drawGutter(line)
		p.drawMessages(line)
	}
	if p.window.Min[0] > 0 {
		p.fill(sprite.Box(p.gutter, p.window.Min[1], 1, p.window.Size()[1]), rgba(guideColor))
	}
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(sprite.Rect{Min: mgl32.Vec2{p.gutter, p.window.Min[1]}, Max: p.window.Max})
	for line := first; line <= last; line++ {
		p.drawLine(line)
	}
}

func (p pen) fill(area sprite.Rect, c color.NRGBA) { p.Fill(area, sprite.Tint(c)) }

// band returns a row across the whole window.
func (p pen) band(top float32) sprite.Rect {
	return sprite.Box(p.window.Min[0], top, p.window.Size()[0], rowHeight)
}

func (p pen) write(block *text.Block, x, top float32, c color.NRGBA) {
	block.Draw(p.List, mgl32.Vec2{x, top + (rowHeight-block.Size()[1])/2}, sprite.Tint(c))
}

func (p pen) drawGround(line int) {
	band := p.band(p.top(line))
	if p.highlight.has(line) {
		lit := band
		lit.Max[1] = p.top(line + 1)
		p.fill(lit, hud.Faded(p.Painter.Theme.Accent, 0.1))
		lit.Max[0] = lit.Min[0] + 2
		p.fill(lit, p.Painter.Theme.Accent)
	}
	if p.Focused() && line == p.current() {
		p.fill(band, rgba(cursorColor))
	}
}

func (p pen) drawGutter(line int) {
	theme := p.Painter.Theme
	top := p.top(line)
	ink := rgba(numberColor)
	if p.highlight.has(line) || p.Focused() && line == p.current() {
		ink = rgba(litNumberColor)
	}
	if messages := p.notes.under(line); len(messages) > 0 {
		ink = markColor(theme, messages[0])
		p.Disc(mgl32.Vec2{p.window.Min[0] + signRoom/2 + 2, top + rowHeight/2}, 3.5, ink)
	}
	number := p.rows.line(p.sheet, line).number
	p.write(number, p.gutter-barRoom-number.Size()[0], top, ink)

	x := p.gutter - barRoom/2
	switch p.page.file.Change(line) {
	case source.Added:
		p.fill(sprite.Box(x, top, 3, rowHeight), theme.Good)
	case source.Modified:
		p.fill(sprite.Box(x, top, 3, rowHeight), theme.Accent)
	case source.RemovedAbove:
		p.fill(sprite.Box(x-1, top-1, 7, 2), theme.Danger)
	}
}

func (p pen) drawMessages(line int) {
	for i, m := range p.notes.under(line) {
		top := p.top(line) + float32(i+1)*rowHeight
		ink := markColor(p.Painter.Theme, m)
		band := p.band(top)
		band.Min[0] = p.gutter
		p.fill(band, anim.Mix(rgba(groundColor), ink, 0.13))
		p.fill(sprite.Box(p.gutter, top, 1, rowHeight), ink)
		p.write(p.rows.note(p.sheet, p.notes.rowOf(line)+i, m.Text), p.gutter+textInset, top, paler(ink))
	}
}

// paler makes a colour easier to read on its own tint.
func paler(c color.NRGBA) color.NRGBA { return anim.Mix(c, rgba(0xffffffff), 0.35) }

func (p pen) drawLine(line int) {
	row := p.rows.line(p.sheet, line)
	top := p.top(line)
	for column := 0; column < p.page.indents[line-1]; column += p.page.step {
		x := p.textStart() + (float32(column)+0.4)*p.columnWidth()
		p.fill(sprite.Box(float32(int(x)), top, 1, rowHeight), rgba(guideColor))
	}
	p.write(row.text, p.textStart(), top, rgba(0xffffffff))
}
