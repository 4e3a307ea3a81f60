package workbench

import (
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// banner tells of a mistake, or of a conflict with a change outside.
type banner struct {
	*widget.Panel
	w    *workbench
	text *widget.Label
}

func newBanner(w *workbench) *banner {
	b := &banner{w: w, text: widget.NewLabel("")}
	b.text.SetWrapping(true)
	b.Panel = widget.NewPanel(b.text)
	b.ID = "banner"
	b.SetSkin(hud.Skin{Top: parts.RGB(0x4a1c24), Bottom: parts.RGB(0x4a1c24), Radius: 5, Border: parts.RGB(0xb8404e), BorderWidth: 1})
	b.SetMargin(hud.Inset(10, 8))
	b.SetPadding(hud.Inset(10, 6))
	b.SetHidden(true)
	b.OnClick(func() {
		if f := w.conflicted(); f != nil {
			w.askAboutConflict(f)
		} else if w.editor.Blank() {
			w.change(w.editor.Start())
		} else if mistakes := w.problems.mistakes; len(mistakes) > 0 {
			w.code.goTo(mistakes[0])
		}
	})
	return b
}

func (b *banner) show() {
	p := &b.w.problems
	conflict := b.w.conflicted() != nil
	b.SetHidden(!conflict && len(p.mistakes) == 0)
	switch {
	case conflict:
		b.text.Set("The lines that you have edited were also changed outside. Click here to choose.")
	case len(p.mistakes) == 0:
	case b.w.editor.Blank():
		b.text.Set("The file is empty. Click here to start a HUD in it.")
	case p.fatal && p.frame != nil:
		b.text.Set(p.summary() + "\nThis is the last HUD that loaded.")
	default:
		b.text.Set(p.summary())
	}
}
