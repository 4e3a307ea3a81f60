package workbench

import (
	"slices"

	"github.com/tickhud/tickhud/cmd/editor/internal/listing"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
)

// code is the page that shows the text of the selected element's file.
type code struct {
	*hud.Object
	w       *workbench
	listing *listing.Listing
	file    *source.File
	marked  int // the revision of the problems
	// mistake, unless it is zero, is shown in place of the selection until that changes.
	mistake  mistake
	selected *source.Element
}

func newCode(w *workbench) *code {
	c := &code{w: w, listing: listing.New()}
	c.Object = c.listing.Base()
	c.ID = "source"
	focusOnPress(c)
	c.listing.OnPick(func(line, column int) {
		if e := c.file.ElementAt(line, column); e != nil && c.file.Err == nil {
			w.pick(e)
		}
	})
	c.listing.OnEdit(func(line int, text string) { w.change(w.editor.ReplaceLine(c.file, line, text)) })
	return c
}

// goTo shows the line of a mistake.
func (c *code) goTo(m mistake) {
	c.mistake = m
	c.w.drawer.Select(codePage)
}

func (c *code) show() {
	w := c.w
	e := w.selected
	if e != c.selected || !slices.Contains(w.problems.mistakes, c.mistake) {
		c.selected = e
		c.mistake = mistake{}
	}
	// A text that is not well-formed has no elements to go by.
	if i := slices.IndexFunc(w.editor.Files(), func(f *source.File) bool { return f.Err != nil }); i >= 0 {
		broken := w.editor.Files()[i]
		c.light(broken, broken.Err.Line, broken.Err.Line)
	} else if f := w.editor.File(c.mistake.file); f != nil {
		c.light(f, c.mistake.line, c.mistake.line)
	} else if e != nil && e.Parent == nil {
		c.light(e.File, e.Line, e.Line)
	} else if e != nil {
		c.light(e.File, e.Line, e.EndLine)
	}
}

func (c *code) light(f *source.File, first, last int) {
	c.listing.Show(f) // before the highlight, which may be on a line that has just come
	if f != c.file || c.marked != c.w.problems.revision {
		c.file = f
		c.marked = c.w.problems.revision
		c.listing.SetMarks(c.marks())
	}
	c.listing.Highlight(first, last)
}

func (c *code) marks() (marks []listing.Mark) {
	for _, m := range c.w.problems.mistakes {
		if m.file == c.file.Name {
			marks = append(marks, listing.Mark{Line: m.line, Text: m.cause, Severe: true})
		}
	}
	for _, f := range c.w.findings.all {
		if e := c.w.editor.ByID(f.element); e != nil && e.File == c.file {
			marks = append(marks, listing.Mark{Line: e.Line, Text: f.Message()})
		}
	}
	return marks
}
