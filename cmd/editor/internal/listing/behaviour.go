package listing

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// behave gives the sheet its graph:
//
//	reading  edit → editing
//	editing  commit → commit, cancel → reading
//	commit   done → reading
func (s *sheet) behave() {
	g := state.NewGraph(&s.Object)
	reading := g.Add("reading", &hud.State{LegNames: []string{"edit"}, OnEvent: s.whileReading})
	editing := g.Add("editing", &hud.State{LegNames: []string{"commit", "cancel"}, OnEnter: s.field.open, OnEvent: s.whileEditing, OnExit: s.field.close})
	commit := g.Add("commit", &hud.State{LegNames: []string{"done"}, OnEnter: s.field.commit})
	reading.Link(reading.Leg("edit"), editing)
	editing.Link(editing.Leg("commit"), commit).Link(editing.Leg("cancel"), reading)
	commit.Link(commit.Leg("done"), reading)
	s.SetGraph(g)
	s.OnDoubleClick(func() { s.Signal("edit") })
}

func (s *sheet) whileReading(e hud.Event) hud.Reply {
	if len(s.page.lines) == 0 {
		return hud.Pass
	}
	switch e.Kind {
	case hud.Press:
		s.Focus()
		return hud.Keep
	case hud.Release:
		return s.release(e)
	case hud.Signal:
		if e.Name == "edit" {
			return "edit"
		}
	case hud.Navigate:
		return s.navigate(e.Direction)
	case hud.Key:
		return s.key(e.Input.Key)
	}
	return hud.Pass
}

func (s *sheet) release(e hud.Event) hud.Reply {
	switch {
	case !e.Inside:
		return hud.Pass
	case !e.Pointer:
		s.cursor = s.current()
		s.released = mgl32.Vec2{hud.Unbounded, 0}
		return "edit"
	}
	s.released = e.Pos
	line := s.lineAt(e.Pos[1])
	column := 0
	if e.Pos[0] >= s.window().Min[0]+s.gutterWidth() && e.Pos[1] < s.top(line)+rowHeight {
		// OffsetAt finds the nearest gap between characters, and this the one before the pointer.
		row := s.rows.line(s, line)
		column = row.display.origins[row.text.OffsetAt(mgl32.Vec2{e.Pos[0] - s.textStart() - s.columnWidth()/2, 0})]
	}
	s.pick(line, column)
	return hud.Keep
}

func (s *sheet) pick(line, column int) {
	s.cursor = line
	s.onPick.Call(pick{line, column})
}

// navigate lets the focus leave where there is nothing more to go to.
func (s *sheet) navigate(direction mgl32.Vec2) hud.Reply {
	if direction[1] != 0 {
		return s.goTo(s.current() + int(direction[1]))
	}
	const columns = 8
	window := s.window()
	x := mgl32.Clamp(window.Min[0]+direction[0]*columns*s.columnWidth(), 0, max(s.Size()[0]-window.Size()[0], 0))
	if mgl32.Abs(x-window.Min[0]) < 0.5 {
		return hud.Pass
	}
	s.view.ScrollTo(mgl32.Vec2{x, window.Min[1]})
	return hud.Keep
}

func (s *sheet) key(key input.Key) hud.Reply {
	page := s.window().Size()[1] - rowHeight
	switch key {
	case input.KeyPageUp:
		return s.goTo(s.lineAt(s.top(s.current()) - page))
	case input.KeyPageDown:
		return s.goTo(s.lineAt(s.top(s.current()) + page))
	case input.KeyHome:
		return s.goTo(1)
	case input.KeyEnd:
		return s.goTo(len(s.page.lines))
	}
	return hud.Pass
}

func (s *sheet) goTo(line int) hud.Reply {
	if line < 1 || line > len(s.page.lines) || line == s.cursor {
		return hud.Pass
	}
	s.pick(line, 0)
	s.Reveal()
	return hud.Keep
}

// whileEditing gets what the field leaves.
func (s *sheet) whileEditing(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Signal && (e.Name == "commit" || e.Name == "cancel"):
		return hud.Reply(e.Name)
	case e.Kind == hud.Key && (e.Input.Key == input.KeyEscape || e.Input.PadButton == input.PadB):
		return "cancel"
	case e.Kind == hud.Navigate:
		return hud.Keep
	case e.Kind == hud.Press:
		return "commit"
	}
	return hud.Pass
}
