package hud

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
)

// longestAnswer is how soon after an input a change counts as the answer to it.
const longestAnswer = state.Second / 2

// A listener is the player of one seat, who is told of the control that has their keys.
type listener struct {
	*narrator
	seat     *seat
	subject  *Object // may be nil
	label    string  // the text that comes before it
	heard    control // the subject, as it was when it was last spoken of
	pace     pace
	answered int // the narrator's inputs when the subject was announced
	looked   int // and when it was last looked at
}

// A control is an object's node and, if it has a cursor, that of the item under it.
type control struct {
	node     semantic.Node
	item     *Object
	itemNode semantic.Node
}

// follow says what has become of the focus.
func (l *listener) follow(at state.Ticks) {
	subject := l.findSubject()
	trap := l.seat.ownTrap()
	opening := slices.IndexFunc(l.opened, func(o *Object) bool {
		if subject != nil {
			return o.Holds(subject)
		}
		return trap != nil && trap.Holds(o) // a screen that has no control
	})
	switch {
	case subject != l.subject || opening >= 0:
		l.announce(subject, opening, at)
	case subject != nil && l.isDue(at):
		l.sayChange(at)
	}
	if subject != nil && len(l.hints) > 0 {
		l.sayHint(subject)
	}
	l.looked = l.inputs
}

// sayHint reads the subject's tooltip if that has just come, but for what has been said with the subject.
func (l *listener) sayHint(subject *Object) {
	owner := subject.hinted()
	if owner == nil || !slices.Contains(l.hints, owner.hint) {
		return
	}
	said := l.heard.node
	l.add(subject, join(slices.DeleteFunc(read(owner.hint), func(part string) bool { return part == said.Name || part == said.Description })...), false)
}

// findSubject returns what has the seat's keys: its focus, or a steerable object, as in [HUD.steeredBy].
func (l *listener) findSubject() *Object {
	focus := l.seat.focus.active()
	trap := l.seat.traps.current
	steered := l.hud.steerables.topmost(func(o *Object) bool {
		if o.seat() != l.seat || !l.hud.reaches(o) || o.putAway() {
			return false
		}
		return focus == nil || trap != nil && !trap.Holds(o) && trap.liesUnder(o)
	})
	return cmp.Or(steered, focus)
}

// prompted reports whether a change is the answer to something that a user has
// done. Only those interrupt: a countdown must not cut off the text of its dialog.
func (l *listener) prompted(at state.Ticks) bool {
	return l.inputs > l.answered && at-l.inputAt <= longestAnswer
}

// isDue answers each step through a list and each letter at once, but lets a slider run.
func (l *listener) isDue(at state.Ticks) bool {
	runs := l.heard.node.Role == "slider" || l.heard.node.Role == "spinbutton" && l.typedAt <= l.looked
	return l.pace.due() <= at || l.pace.waiting && l.inputs > l.looked && !runs
}

// announce says all about a new subject, after the opening of that index unless it is -1.
func (l *listener) announce(subject *Object, opening int, at state.Ticks) {
	interrupts := l.prompted(at) || opening >= 0
	var title string
	var opened *Object
	if opening >= 0 {
		opened = l.opened[opening]
		l.opened = slices.Delete(l.opened, opening, opening+1)
		if opened != subject {
			title = l.sayOpening(opened, true)
		}
	}
	before := l.subject
	l.subject = subject
	l.pace = pace{}
	l.heard = control{}
	if subject == nil {
		return
	}
	l.answered = l.inputs
	l.label = subject.labelBefore()
	l.heard = l.look(true)
	told := l.heard
	groups := groupsEntered(before, subject, opened)
	if groups == told.node.Name {
		groups = ""
	}
	if told.node.Name == title && told.node.Role != "button" { // it has only borrowed that
		told.node.Name = ""
	}
	l.add(subject, join(groups, subject.tongue().describe(subject, told)), interrupts)
	if role := told.node.Role; opened == nil && (role == "region" || role == "group") {
		text := slices.DeleteFunc(read(subject), func(part string) bool { return part == l.heard.node.Name })
		l.add(subject, join(text...), interrupts)
	}
}

// groupsEntered names the windows and named groups that the focus has come into, below the one that has opened.
func groupsEntered(before, o, opened *Object) (names string) {
	for next := o.Parent(); next != nil && next != opened && !next.Holds(before); next = next.Parent() {
		if node := next.spokenNode(""); node.Role == "dialog" || next.name != "" {
			names = join(node.Name, names)
		}
	}
	return names
}

// look reads the subject. It searches for the item only if the last one has lost the
// cursor and, in a table, whose cursor is seldom on an item, only if it may have moved.
func (l *listener) look(mayHaveMoved bool) control {
	c := control{node: l.subject.spokenNode(l.label)}
	take := func(o *Object) bool {
		if !l.subject.Holds(o) {
			return false
		}
		node := o.spokenNode("")
		if node.State.Focused || node.Role == "tab" && node.State.Selected {
			c.item = o
			c.itemNode = node
		}
		return c.item != nil
	}
	switch role := c.node.Role; {
	case role != "tablist" && role != "radiogroup" && role != "grid", take(l.heard.item):
	case !isTable(c.node):
		_ = slices.ContainsFunc(l.subject.Children(), take)
	case mayHaveMoved:
		_ = slices.ContainsFunc(l.subject.Children(), func(part *Object) bool { return slices.ContainsFunc(part.Children(), take) })
	}
	return c
}

func (l *listener) sayChange(at state.Ticks) {
	was := l.heard
	now := l.look(l.inputs > l.looked)
	l.heard = now
	l.pace.waiting = false
	if now == was {
		return
	}
	o := l.subject
	prompted := l.prompted(at)
	before := len(l.script)
	switch {
	case prompted && isEdit(was.node, now.node):
		l.sayEdit(was.node, now.node)
	case now.node.Role == "alertdialog":
		again := now.node.State.Busy && !was.node.State.Busy // the same line is being typed once more
		if again || now.node.Name != was.node.Name || now.node.Value != was.node.Value {
			l.add(o, join(now.node.Name, now.node.Value), true)
		}
	default:
		l.add(o, o.tongue().change(o, was, now), prompted)
	}
	if len(l.script) > before {
		l.pace.noteSaid(at)
	}
}

// isEdit tells typing from the steps of a number field, which change its number at once.
func isEdit(was, now semantic.Node) bool {
	return now.Value != was.Value && (now.Role == "textbox" || now.Role == "spinbutton" && now.Range == was.Range)
}

// sayEdit echoes what has been typed or deleted. Of a password it says only which of the two.
func (l *listener) sayEdit(was, now semantic.Node) {
	o := l.subject
	t := o.tongue()
	removed, added := difference(was.Value, now.Value)
	switch {
	case now.State.Secret && added != "":
		l.add(o, t.word("hidden character"), true)
	case now.State.Secret:
		l.add(o, t.word("deleted"), true)
	case added != "":
		l.add(o, t.typed(added), true)
	case now.Value == "" && utf8.RuneCountInString(removed) > 1: // as when a line of chat has been sent
		l.add(o, t.word("blank"), true)
	default:
		l.add(o, t.typed(removed), true) // by itself, so that a comma is spelt
		l.add(o, t.word("deleted"), false)
	}
}

// difference returns what is left of two texts without the whole runes that both begin and end with.
func difference(a, b string) (inA, inB string) {
	for a != "" {
		_, size := utf8.DecodeRuneInString(a)
		if !strings.HasPrefix(b, a[:size]) {
			break
		}
		a = a[size:]
		b = b[size:]
	}
	for a != "" {
		_, size := utf8.DecodeLastRuneInString(a)
		if !strings.HasSuffix(b, a[len(a)-size:]) {
			break
		}
		a = a[:len(a)-size]
		b = b[:len(b)-size]
	}
	return a, b
}
