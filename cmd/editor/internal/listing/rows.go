package listing

import (
	"strconv"
	"unicode/utf8"

	"github.com/tickhud/tickhud/sprite/text"
)

// cachedRows is more than any screen shows.
const cachedRows = 256

// A rowCache keeps the rows that have lately been in view laid out.
type rowCache struct {
	style text.Style
	lines [cachedRows]lineRow
	notes [cachedRows]*text.Block
}

// A lineRow is a line that is ready to be drawn.
type lineRow struct {
	line         int
	lexer        lexer
	display      display
	number, text *text.Block
}

// follow forgets all if the style is another.
func (c *rowCache) follow(style text.Style) {
	if style != c.style {
		*c = rowCache{style: style}
	}
}

func (c *rowCache) line(s *sheet, line int) *lineRow {
	c.follow(s.style())
	row := &c.lines[line%cachedRows]
	if row.text == nil {
		row.text = s.HUD().Setter().NewBlock("", c.style)
		row.number = s.HUD().Setter().NewBlock("", c.style)
	}
	written, start := s.page.lines[line-1], s.page.lexers[line-1]
	if row.line != line || row.display.line != written || row.lexer != start {
		row.set(line, written, start)
	}
	return row
}

func (r *lineRow) set(line int, written string, start lexer) {
	r.line = line
	r.lexer = start
	r.display = newDisplay(written)
	r.number.Set(strconv.Itoa(line))
	r.text.Set(r.display.shown)
	r.text.Colors = r.text.Colors[:0]
	from := 0
	showing := r.display.origins[max(len(r.display.shown)-1, 0)]
	start.scan(written[:min(showing+utf8.UTFMax, len(written))], func(end int, kind token) {
		to := r.display.shownAt(end)
		r.text.Colors = append(r.text.Colors, text.ColorRun{Start: from, End: to, Color: kind.color()})
		from = to
	})
}

// note returns the text of a message's row.
func (c *rowCache) note(s *sheet, row int, message string) *text.Block {
	block := &c.notes[row%cachedRows]
	if *block == nil {
		*block = s.HUD().Setter().NewBlock("", c.style)
	}
	(*block).Set(message)
	return *block
}
