package audit

import (
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/widget"
)

// judgeLeaving finds a trap with no way out for a pad, and a dead end within one. With no trap, B always leaves.
func (p *padSurvey) judgeLeaving(s *scene, w *walk) {
	trap := s.byObject[w.trap]
	if trap == nil || w.trap.PlayerNumber() != w.player {
		return
	}
	if o := w.deadEnd(); o != nil {
		p.verdicts = append(p.verdicts, verdict{o, Stuck, "once a pad has come to it, no move of the focus leads back to " + mention(w.entries[0])})
	}
	if cause := p.whyShutIn(s, trap); cause != "" {
		p.verdicts = append(p.verdicts, verdict{w.trap, Stuck, cause})
	}
}

// whyShutIn returns "" if a pad may be able to leave a trap, or need not.
func (p *padSurvey) whyShutIn(s *scene, trap *node) string {
	if slices.ContainsFunc(s.nodes, func(n *node) bool { return trap.holds(n) && n.takesBack(trap) }) {
		return ""
	}
	var gate []string
	byGame := false // the game may hide it by itself
	for n := trap; n != nil; n = n.parent {
		gate = append(gate, n.traits.Gate...)
		byGame = byGame || n.traits.Comes && n.traits.Gate == nil
	}
	switch {
	case gate != nil && !byGame:
		if !p.canUse(func(_ *hud.Object, t *seam.Traits) bool { return t != nil && sharesAny(t.Writes, gate) }) {
			return "a pad cannot leave it: nothing that a pad can use changes {" + strings.Join(gate, "} or {") + "}"
		}
	case trap.object.Trap() != hud.Modal: // the game gets the buttons that a menu has no use for
	case byGame && !slices.ContainsFunc(s.controls, trap.holds): // such as a loading screen
	case !p.canUse(func(o *hud.Object, t *seam.Traits) bool {
		return t == nil && o.Clickable() || t != nil && t.Statements != ""
	}):
		return "a pad cannot leave it: it is modal, B does not close it, and nothing that a pad can use does anything"
	}
	return ""
}

func sharesAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

// canUse reports whether any of the objects that a pad can use suits. One that no file has made has no traits.
func (p *padSurvey) canUse(suits func(*hud.Object, *seam.Traits) bool) bool {
	return slices.ContainsFunc(p.pressed, func(o *hud.Object) bool {
		if source := seam.TagOf(o).Source; source != nil {
			return suits(o, source.Traits())
		}
		return suits(o, nil)
	})
}

// takesBack reports whether n, which is or lies in a trap, closes something on B or on A, or may.
func (n *node) takesBack(trap *node) bool {
	o := n.object
	switch o.Widget().(type) {
	case *widget.Dialog, *widget.Screens, *widget.Dialogue:
		return true
	case *widget.Window:
		return isClosable(o)
	}
	if n != trap || seam.TagOf(o).Source != nil {
		return false
	}
	// The program may listen for B. A plain widget's graph has only the one state.
	return n.Floats || n.Observed || o.Graph() != nil && o.State() != "shown"
}

// isClosable reports whether o is a window with a button to close it, which B presses too.
func isClosable(o *hud.Object) bool {
	_, isWindow := o.Widget().(*widget.Window)
	return isWindow && slices.ContainsFunc(o.Children()[0].Children(), (*hud.Object).Clickable)
}
