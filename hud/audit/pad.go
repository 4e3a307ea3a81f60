package audit

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/widget"
)

// A padSurvey says what a pad can get to. It is made again when the controls have changed, and come to rest.
type padSurvey struct {
	signature, spare []padMark
	version          int
	outdated         bool

	walks    []*walk
	pressed  []*hud.Object // that a pad can use, by the focus or by a hot key
	verdicts []verdict
}

// mostSurveyed bounds a survey, which takes the square of the number of controls.
const mostSurveyed = 512

// A padMark is all about one object that a survey rests on.
type padMark struct {
	object                     *hud.Object
	area                       rect
	enabled, focusable, hotKey bool
	trap                       hud.Trap
}

type verdict struct {
	object *hud.Object
	check  Check
	cause  string
}

// checkPad finds controls that a pad cannot reach, and places that it cannot leave.
func (a *Auditor) checkPad() {
	p := &a.pad
	s := &a.scene
	changed := p.sign(s)
	if changed {
		p.version++
		p.outdated = true
		return
	}
	if p.outdated {
		p.outdated = false
		p.survey(s)
	}
	for _, v := range p.verdicts {
		if n := s.byObject[v.object]; n != nil && !n.misplaced {
			a.report(fault{check: v.check, node: n, measure: float32(p.version % 4096), cause: func() string { return v.cause }})
		}
	}
}

func (p *padSurvey) sign(s *scene) (changed bool) {
	marks := p.spare[:0]
	for _, n := range s.nodes {
		o := n.object
		action, chords := o.HotKey()
		hasHotKey := action != "" || len(chords) > 0
		matters := n.control && touch(&n.area, &n.scrolled) && (n.world == nil || o.Focusable())
		if !matters && !hasHotKey && o.Trap() == hud.NoTrap {
			continue
		}
		mark := padMark{object: o, enabled: o.Enabled(), focusable: o.Focusable(), hotKey: hasHotKey && s.insider.PadPresses(o), trap: o.Trap()}
		if mark.focusable && n.world == nil {
			mark.area = n.home.Bounds(o.Bounds())
		}
		marks = append(marks, mark)
	}
	p.spare, p.signature = p.signature, marks
	return !slices.Equal(p.signature, p.spare)
}

func (p *padSurvey) survey(s *scene) {
	p.walks = nil
	p.pressed = nil
	p.verdicts = nil
	if len(p.signature) > mostSurveyed {
		return
	}
	players := []int{0}
	for _, mark := range p.signature {
		if player := mark.object.PlayerNumber(); !slices.Contains(players, player) {
			players = append(players, player)
		}
		if _, modal := s.trapsOf(mark.object.PlayerNumber()); mark.hotKey && mark.enabled && (modal == nil || modal.Holds(mark.object)) {
			p.pressed = append(p.pressed, mark.object)
		}
	}
	for _, player := range players {
		p.walks = append(p.walks, newWalk(s, player))
	}
	p.followStatements(s)
	for _, w := range p.walks {
		p.pressed = append(p.pressed, w.order...)
	}
	for _, n := range s.controls {
		if cause := p.whyUnreachable(s, n); cause != "" {
			p.verdicts = append(p.verdicts, verdict{n.object, Reach, cause})
		}
	}
	for _, w := range p.walks {
		p.judgeLeaving(s, w)
	}
}

func (p *padSurvey) reached(o *hud.Object) bool {
	return slices.ContainsFunc(p.walks, func(w *walk) bool { return w.reached(o) })
}

// followStatements enters wherever a file's focus('id') leads, unless that is on a control which a pad cannot use.
func (p *padSurvey) followStatements(s *scene) {
	var waiting []*hud.Object
	for o := range s.hud.Root().All() {
		if source := seam.TagOf(o).Source; source != nil && len(source.Focuses()) > 0 {
			waiting = append(waiting, o)
		}
	}
	for count := 0; count != len(waiting); {
		count = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(o *hud.Object) bool {
			if o.Clickable() && !s.insider.PadPresses(o) && !p.reached(o) && (o.Visible() || !o.Focusable()) {
				return false
			}
			for _, target := range seam.TagOf(o).Source.Focuses() {
				p.enter(target.(*hud.Object))
			}
			return true
		})
	}
}

func (p *padSurvey) enter(target *hud.Object) {
	for _, w := range p.walks {
		if target.Visible() && target.PlayerNumber() == w.player {
			w.enter(target.FirstFocus())
		}
	}
}

// whyUnreachable returns "" for a control that a pad can use, or need not.
func (p *padSurvey) whyUnreachable(s *scene, n *node) string {
	o := n.object
	trap, modal := s.trapsOf(o.PlayerNumber())
	outside := trap != nil && !trap.Holds(o)
	_, isStick := o.Widget().(*widget.Stick) // a pad has its own
	putAway := n.shifts && !touch(&n.area, &n.screen) || n.isFoldedAway()
	switch {
	case !o.Enabled(), n.world != nil, n.notForPads, n.Steerable, isStick, putAway, !n.isScrolledTo() && o.Focusable():
	case modal != nil && !modal.Holds(o), outside && s.passes(trap):
	case p.reached(o), s.insider.PadPresses(o), p.hasTwin(n), p.isClosedByB(n):
	case !o.Focusable():
		return "a pad cannot reach it: it takes no focus, and has no hot key on a pad"
	case outside:
		return "a pad cannot reach it: " + mention(trap) + " keeps the focus, and it has no hot key on a pad"
	case !slices.ContainsFunc(p.walks, func(w *walk) bool { return len(w.entries) > 0 && w.admits(o) }):
		return "a pad cannot reach it: it is in no trap, nothing gives it the focus, and it has no hot key on a pad"
	default:
		return "a pad cannot reach it: no move of the focus leads to it, and it has no hot key on a pad"
	}
	return ""
}

// isScrolledTo reports whether the views around n show as much of it as they can.
func (n *node) isScrolledTo() bool {
	shown := intersection(n.area, n.scrolled).Size()
	for axis := range shown {
		if shown[axis] < min(n.area.Size()[axis], n.scrolled.Size()[axis])-slack {
			return false
		}
	}
	return true
}

// passes reports whether a trap is one that comes and goes, so that what is outside it has its own time.
func (s *scene) passes(trap *hud.Object) bool {
	n := s.byObject[trap]
	return n == nil || n.comer != nil || n.role == "alertdialog" || s.scope != nil || isClosable(trap)
}

// isClosedByB reports whether n is the button that closes a window which the focus can get into.
func (p *padSurvey) isClosedByB(n *node) bool {
	return n.parent != nil && n.parent.isTitleBar() && slices.ContainsFunc(p.pressed, n.parent.parent.object.Holds)
}

// hasTwin reports whether something that a pad can use runs the same statements.
func (p *padSurvey) hasTwin(n *node) bool {
	return n.traits.Statements != "" && !n.object.Focusable() && slices.ContainsFunc(p.pressed, func(o *hud.Object) bool {
		source := seam.TagOf(o).Source
		return source != nil && source != n.source && source.Traits().Statements == n.traits.Statements
	})
}
