package workbench

import (
	"errors"

	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

const savedMessage = "Saved."

// status is the line at the foot of the window.
type status struct {
	*widget.Panel
	w             *workbench
	message, made *widget.Label
	until         state.Ticks // the message shows
}

func newStatus(w *workbench) *status {
	s := &status{w: w, message: widget.NewLabel(""), made: parts.Muted("")}
	s.Panel = parts.Bar(parts.Grown(parts.Filling(s.message)), s.made)
	s.message.SetSize(0, 17)
	s.message.Parent().SetSize(0, 17)
	s.SetMinSize(0, 24)
	s.SetPadding(hud.Inset(10, 2))
	return s
}

func (s *status) say(message string) {
	s.message.Set(message)
	s.message.SetInk(s.Theme().Text)
	s.until = s.w.scene.Runner.Now() + 6*state.Second
}

func (s *status) complain(err error) {
	message := s.w.mistakesIn(err)[0].String()
	if syntax := new(source.SyntaxError); errors.As(err, &syntax) {
		message = "First mend this, under Source or in a text editor: " + message
	}
	s.say(message)
	s.message.SetInk(s.Theme().Danger)
	s.until += 6 * state.Second
}

func (s *status) show() {
	s.made.Set(s.w.problems.madeUp)
	if s.w.scene.Runner.Now() < s.until && !(s.message.String() == savedMessage && s.w.editor.Dirty()) {
		return
	}
	s.message.SetInk(s.Theme().Muted)
	if s.w.stage.trying {
		s.message.Set("The HUD has the mouse, the keys and the pad. What you do is kept on the timeline. F1 goes back to editing.")
	} else {
		s.message.Set("Click to pick, drag to move, arrows to nudge, Escape for the parent. The wheel zooms, Space plays, and F6 goes to the next panel.")
	}
}
