package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
)

// enter starts the element at its look of entering, and takes away that of leaving.
func (e *Element) enter() {
	for _, l := range e.made.looks {
		switch l.name {
		case "enter":
			l.sound()
			l.clock.Signal("") // the graph of a new row has not started yet
			l.pose(1)
			l.aim(0, true)
		case "leave":
			l.then = nil
			l.aim(0, false)
		}
	}
}

// rest takes the looks away at once, from a row that is kept for another record.
func (e *Element) rest() {
	for _, l := range e.made.looks {
		l.aim(0, false)
	}
}

// leave starts the looks of leaving, and returns the one that takes longest, or nil.
func (e *Element) leave() (longest *look) {
	for _, l := range e.made.looks {
		if l.name != "leave" {
			continue
		}
		l.sound()
		l.aim(1, true)
		if longest == nil || l.length() > longest.length() {
			longest = l
		}
	}
	return longest
}

// readHidden has the attribute looked at before all else, as that decides whether the rest is.
func (e *Element) readHidden() {
	m := &e.made
	before := len(m.watchers)
	flag(e, "hidden", e.setHidden)
	m.gate = slices.Clone(m.watchers[before:])
	m.watchers = m.watchers[:before]
}

// setHidden hides the widget once its look of leaving is complete.
func (e *Element) setHidden(hidden bool) {
	o := e.outer()
	m := &e.made
	hidden = m.audited.overrule(hidden)
	changed := hidden != m.hidden
	m.hidden = hidden
	if m.veil != nil {
		m.veil.down = hidden
	}
	if changed && !hidden && m.finished && !e.builder.making {
		e.pollWatchers()
		e.pollChildren()
	}
	switch seen := changed && len(m.looks) > 0 && o.Ticked(); {
	case !changed && m.hiding:
	case !seen:
		e.setHiding(false)
		o.SetHidden(hidden)
	case hidden:
		e.hideAfterLeaving(o)
	default:
		e.setHiding(false)
		o.SetHidden(false)
		e.enter()
	}
}

func (e *Element) setHiding(hiding bool) {
	if hiding != e.made.hiding {
		e.outer().SetInert(hiding || e.context.row.leaving())
	}
	e.made.hiding = hiding
	if e.made.veil != nil {
		e.made.veil.frozen = hiding
	}
}

func (e *Element) hideAfterLeaving(o *hud.Object) {
	hide := func() {
		e.setHiding(false)
		o.SetHidden(true)
	}
	longest := e.leave()
	if longest == nil || longest.weight == 1 {
		hide()
		return
	}
	e.setHiding(true)
	longest.then = hide
}
