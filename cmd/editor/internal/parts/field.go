package parts

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
)

// A Field is a line of text that is committed by Enter, or by leaving it. Escape takes the typing back.
type Field struct {
	*widget.TextField
	shown  string
	commit func(string)
}

// NewField returns an empty field.
func NewField(placeholder string, commit func(text string)) *Field {
	f := &Field{TextField: widget.NewTextField(placeholder), commit: commit}
	f.OnSubmit(func(string) { f.Commit() })
	OnBack(f.Base(), func() { f.SetText(f.shown) })
	f.Observe(func(e hud.Event) {
		if e.Kind == hud.FocusOut {
			f.Commit()
		}
	})
	return f
}

// Show gives the field a text, unless the user is changing that.
func (f *Field) Show(text string) {
	if text != f.shown && (f.Text() == f.shown || !f.Focused()) {
		f.SetText(text)
		f.SetSelection(0, 0)
		f.shown = f.Text()
	}
}

// Commit hands on what has been typed, if anything has.
func (f *Field) Commit() {
	if typed := f.Text(); typed != f.shown {
		f.shown = typed
		f.commit(typed)
	}
}

// Format returns a number format that is known to be right.
func Format(spec string) text.NumberFormat {
	format, _ := text.ParseNumberFormat(spec)
	return format
}
