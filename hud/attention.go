package hud

import (
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// longestTap is how long a finger may stay down and still click, however soon a hint appears.
const longestTap = state.Second * 3 / 10

// SetHint names the widget that explains o, such as a tooltip, or none if it is
// nil. That gets [AttentionIn] when the user dwells on o, and [AttentionOut] when
// the user moves on or presses. Of nested objects, only the innermost with a hint counts.
//
// To dwell is to rest the mouse or a finger on o or its children, even if it is
// disabled, or to have brought it the focus by keys while it can be seen.
func (o *Object) SetHint(w Widget) { o.hint = baseOf(w) }

// NoteHintShown tells the HUD that o, a hint such as a tooltip, has just appeared. A finger
// that has rested on the hint's target for over 0.3 seconds is then taken to be reading it:
// its [Release] is not Inside, and so is no click.
func (o *Object) NoteHintShown() {
	if !o.tree.attached {
		return
	}
	for _, p := range o.tree.hud.presses.down {
		if p.kind != input.TouchPress {
			continue
		}
		if subject := p.restsOn().hinted(); subject != nil && subject.hint == o {
			p.gesture.hinted = true
		}
	}
}

// readHint reports whether a finger has been held down to read a hint.
func (p *press) readHint() bool { return p.gesture.hinted && p.hud.Now()-p.began > longestTap }

// attention is what the users are looking at, as far as input tells. Each seat has its own gaze.
type attention struct {
	hud       *HUD
	mouseUsed bool // since the last refresh
}

// A gaze is on what a finger rests on, or else what the mouse or the focus has come to last.
type gaze struct {
	onFocus   bool    // keys or a pad have moved the focus since the mouse was used on the HUD
	justMoved bool    // the focus has, since the mouse was used at all
	hint      *Object // of the object that has the attention
	dismissed bool    // it has had its AttentionOut already
}

func (a *attention) noteMouse() {
	a.mouseUsed = true
	for _, s := range a.hud.seats {
		s.gaze.justMoved = false
	}
}

func (g *gaze) noteFocus(byKeys bool) {
	g.onFocus = byKeys
	g.justMoved = true
}

// forget is for an object that leaves the HUD, and whose graph starts afresh if it comes back.
func (a *attention) forget(o *Object) {
	for _, s := range a.hud.seats {
		if s.gaze.hint == o {
			s.gaze.hint = nil
		}
	}
}

// dismiss follows a press of the mouse.
func (a *attention) dismiss() {
	for _, s := range a.hud.seats {
		if a.hud.hearsMouse(s) {
			s.gaze.dismiss()
		}
	}
}

// dismiss sends the hint away until the attention has been elsewhere.
func (g *gaze) dismiss() {
	if g.hint != nil && !g.dismissed {
		g.dismissed = true
		g.hint.send(Event{Kind: AttentionOut})
	}
}

func (a *attention) refresh() {
	h := a.hud
	pointed := a.mouseUsed && h.pointer.over != nil
	a.mouseUsed = false
	for _, s := range h.seats {
		if pointed && !s.gaze.justMoved && h.hearsMouse(s) {
			s.gaze.onFocus = false
		}
		subject := a.subject(s)
		if subject != nil && subject.seat() != s {
			subject = nil
		}
		s.gaze.turnTo(subject)
	}
}

// turnTo takes an object that has a hint, or nil.
func (g *gaze) turnTo(subject *Object) {
	var hint *Object
	if subject != nil {
		hint = subject.hint
	}
	if hint == g.hint {
		return
	}
	g.dismiss()
	g.hint = hint
	g.dismissed = false
	if hint != nil {
		hint.send(Event{Kind: AttentionIn, Area: subject.window()})
	}
}

// subject returns the object with a hint that has a seat's attention, or nil.
func (a *attention) subject(s *seat) *Object {
	h := a.hud
	for _, p := range h.presses.down {
		if p.kind == input.TouchPress && !p.abandoned && h.hears(s, &p.event) {
			return p.restsOn().hinted()
		}
	}
	focus := s.focus.current
	if !s.gaze.onFocus || focus == nil {
		return h.pointer.over.hinted()
	}
	if focus.hinted() == focus && focus.sightFrom(nil) == inSight {
		return focus
	}
	return nil
}

// hinted returns the nearest object that has a hint, from o, which may be nil, up to a floating one.
func (o *Object) hinted() *Object {
	for o != nil && (o.hint == nil || !o.hint.tree.attached) {
		o = o.container()
	}
	return o
}

// restsOn returns the object that a pointer has gone down on and is still on, or nil.
func (p *press) restsOn() *Object {
	if p.gesture.dragged || p.hud.At(p.event.Pos) != p.gesture.target {
		return nil
	}
	return p.gesture.target
}
