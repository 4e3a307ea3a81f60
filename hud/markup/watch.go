package markup

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// A veil lies over a widget that can be hidden, and all under it. What cannot be seen
// is not kept up to date, but catches up as it is shown.
type veil struct {
	outer *veil
	down  bool
	// frozen is set while the widget leaves, which it does with the values that it had.
	frozen bool
}

// state takes nil for no veil.
func (v *veil) state() (down, frozen bool) {
	for ; v != nil; v = v.outer {
		down = down || v.down
		frozen = frozen || v.frozen
	}
	return down, frozen
}

// watching is what keeps a widget up to date. All of it is called at the start of an advance.
type watching struct {
	gate     []func() // of the attribute "hidden"
	watchers []func() // of what it shows
	guards   []func() // of what must go on unseen, such as a graph's conditions
	veil     *veil    // its own, or nil
	// read is what the watchers read. They are passed over while that stays the same, once they are upToDate.
	read     expr.Snapshot
	upToDate bool
	// glides is set for a widget that would be seen catching up, and so is never left behind.
	glides bool

	// below are the nearest elements under it, in its row, that have anything to call. They are listed when first wanted.
	below  []*Element
	listed bool
	// guarded says that it, or an element under it, has something to call while unseen.
	guarded         bool
	finished, bound bool
	due             bool // in the ledger
}

func (w *watching) idle() bool { return len(w.gate)+len(w.watchers)+len(w.guards) == 0 }

// drawVeil gives the element a veil, if it can be hidden. In version 1 all is always kept up to date.
func (e *Element) drawVeil() {
	if _, hides := e.find("hidden"); hides && e.builder.version > 1 {
		e.made.veil = &veil{outer: e.context.veil}
		e.context.veil = e.made.veil
	}
}

// watch has poll called at the start of each advance, while the widget is on a HUD and not veiled.
func (e *Element) watch(poll func()) { e.watchReads(expr.Reads{}, poll) }

// watchReads is [Element.watch] for a poll that does nothing unless what it reads has changed.
func (e *Element) watchReads(reads expr.Reads, poll func()) {
	m := &e.owner.made
	m.watchers = append(m.watchers, poll)
	m.read.Add(reads)
	m.upToDate = false
	e.owner.liven(m.glides)
}

// guard is [Element.watch] for what a veil does not stop.
func (e *Element) guard(poll func()) {
	e.owner.made.guards = append(e.owner.made.guards, poll)
	e.owner.liven(true)
}

func (e *Element) liven(guarded bool) {
	for next := e; next != nil; next = next.parent {
		next.made.listed = false
		next.made.guarded = next.made.guarded || guarded
	}
	if e.made.finished {
		e.startWatching()
	}
}

// startWatching leaves the widgets of a row to their repeat, which stops once the record has gone.
func (e *Element) startWatching() {
	m := &e.made
	m.finished = true
	if m.bound || m.idle() || e.context.row != nil {
		return
	}
	if e.suitsLedger() {
		e.builder.ledger.add(e)
		return
	}
	m.bound = true
	hud.Bind(m.widget, func() bool {
		e.poll()
		return true
	}, func(bool) {})
}

// poll reports whether the element is veiled.
func (e *Element) poll() (veiled bool) {
	m := &e.made
	if m.disposed {
		return true
	}
	for _, watcher := range m.gate {
		watcher()
	}
	down, frozen := e.context.veil.state()
	if !down || m.glides && !frozen {
		e.pollWatchers()
	}
	for _, guard := range m.guards {
		guard()
	}
	if m.outdated && !isHeld(e.object()) { // a new widget would drop a drag
		e.rebuild()
	}
	return down
}

func (e *Element) pollWatchers() {
	m := &e.made
	if !m.read.Changed() && m.upToDate {
		return
	}
	m.upToDate = false // and stays so, if one panics
	for _, watcher := range m.watchers {
		watcher()
	}
	m.upToDate = !m.read.Changed() // one may have set off an action
}

func isHeld(top *hud.Object) bool {
	for o := range top.All() {
		if o.Held() {
			return true
		}
	}
	return false
}

// pollAll polls e and all under it, but for the rows of repeats.
func (e *Element) pollAll() {
	veiled := e.poll()
	m := &e.made
	if m.disposed || veiled && !m.guarded {
		return
	}
	if !m.listed {
		m.below = e.appendBelow(nil)
		m.listed = true
	}
	for _, next := range m.below {
		if next.made.guarded || !veiled {
			next.pollAll()
		}
	}
}

func (e *Element) appendBelow(below []*Element) []*Element {
	for _, child := range e.made.children {
		switch {
		case child.context.row != e.context.row || child.made.disposed:
		case child.made.idle():
			below = child.appendBelow(below)
		default:
			below = append(below, child)
		}
	}
	return below
}

// pollChildren is for widgets that are about to be seen, and have not been kept up to date.
func (e *Element) pollChildren() {
	if e.builder.making {
		return
	}
	for _, child := range e.made.children {
		if !child.context.row.leaving() && !child.context.row.isSpare() {
			child.pollAll()
		}
		child.pollRows()
	}
}

func (e *Element) pollRows() {
	for _, child := range e.made.children {
		if row := child.context.row; row != e.context.row && !row.leaving() && !row.isSpare() {
			child.pollAll()
		}
		if !child.made.disposed {
			child.pollRows()
		}
	}
}
