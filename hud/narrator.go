package hud

import (
	"slices"

	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// SetNarrator has the HUD say what a blind player needs: the control that has the
// focus and each change of it, the screens and dialogs that open, and what comes
// into [Live] objects such as toasts. It begins with what is open. With nil it stops.
//
// say is called during an advance, and should not wait for the speech. Narration
// changes nothing in the HUD, and is in neither its hash nor its recording.
func (h *HUD) SetNarrator(say func(semantic.Utterance)) {
	h.ensureRoot()
	switch {
	case say == nil && h.narrator != nil:
		h.narrator.stop()
		h.narrator = nil
	case say == nil:
	case h.narrator != nil:
		h.narrator.say = say
	default:
		h.narrator = newNarrator(h, say)
	}
}

// A narrator is told of what changes, and speaks of that alone, so it never
// searches the tree. A HUD has none while narration is off, so some methods allow for nil.
type narrator struct {
	hud *HUD
	say func(semantic.Utterance)

	begun     bool        // it has spoken of what was open at the start
	listeners []*listener // one for each seat
	inputAt   state.Ticks // when a user last did something
	inputs    int         // how often
	typedAt   int         // that count, when it was last to type or delete

	toggled  []*Object        // have come or gone since it last spoke
	wasShown map[*Object]bool // for each of those, at that time
	touched  []*Object        // live objects that may have changed
	opened   []*Object        // screens and dialogs that have just come
	arrived  []*Object        // live objects that have just come
	hints    []*Object        // tooltips that have just come

	script []semantic.Utterance // for say
}

func newNarrator(h *HUD, say func(semantic.Utterance)) *narrator {
	n := &narrator{hud: h, say: say, wasShown: map[*Object]bool{}}
	h.root.takeAsHeard()
	return n
}

func (n *narrator) stop() {
	for _, o := range n.touched {
		o.speech.pace = pace{}
	}
}

// now leaves out the time that the host has slept through, in which nobody listened.
func (n *narrator) now() state.Ticks { return n.hud.clock.watched }

// noteEvent tells what users do from what only happens to them, such as a mouse that drifts.
func (n *narrator) noteEvent(e *input.Event, consumed bool) {
	if n != nil && (consumed || e.Kind == input.KeyPress || e.Kind == input.PadPress) {
		n.noteInput()
		if e.Kind == input.TextInput || e.Key == input.KeyBackspace || e.Key == input.KeyDelete {
			n.typedAt = n.inputs
		}
	}
}

func (n *narrator) noteInput() {
	if n != nil {
		n.inputAt = n.now()
		n.inputs++
	}
}

// noteShown is called as an object is added, removed, shown or hidden.
func (o *Object) noteShown(shown bool) {
	if !o.tree.attached || o.tree.hud.narrator == nil {
		return
	}
	n := o.tree.hud.narrator
	if _, known := n.wasShown[o]; !known {
		n.wasShown[o] = !shown
		n.toggled = append(n.toggled, o)
	}
}

// noteChange is called when an object would draw something else.
func (n *narrator) noteChange(o *Object) {
	for _, l := range n.listeners {
		if l.subject != nil && l.subject.Holds(o) {
			l.pace.touch(n.now())
		}
	}
	if o.liveness().speaks() {
		n.touch(o)
	}
}

// nextDue returns when something that has been held back is to be said, or state.Never.
func (n *narrator) nextDue() state.Ticks {
	due := state.Never
	for _, l := range n.listeners {
		due = min(due, l.pace.due())
	}
	for _, o := range n.touched {
		due = min(due, o.speech.pace.due())
	}
	return due
}

// nextWake is its part of [HUD.NextWake].
func (n *narrator) nextWake() state.Ticks {
	if n == nil {
		return state.Never
	}
	if !n.begun || len(n.toggled) > 0 {
		return 0
	}
	due := n.nextDue()
	if due == state.Never {
		return due
	}
	return max(due-n.now(), 1)
}

// narrate is called whenever the HUD has come to rest. What fell due earlier in
// the ticks that have just passed comes first, so how time is cut up does not matter.
func (h *HUD) narrate() {
	n := h.narrator
	if n == nil || h.clock.asleep {
		return
	}
	for h.narrator == n {
		at := min(n.nextDue(), n.now())
		n.compose(at)
		n.deliver()
		if at == n.now() {
			return
		}
	}
}

// compose writes the script: the openings that hold a focus, each focus, other openings, and then what is live.
func (n *narrator) compose(at state.Ticks) {
	n.findArrivals()
	for _, s := range n.hud.seats {
		n.listenerOf(s).follow(at)
	}
	for _, o := range n.opened {
		n.sayOpening(o, false)
	}
	for _, o := range n.arrived {
		n.sayArrival(o)
	}
	n.sayLiveChanges(at)
	n.opened = emptied(n.opened)
	n.arrived = emptied(n.arrived)
	n.hints = emptied(n.hints)
}

func (n *narrator) listenerOf(s *seat) *listener {
	for _, l := range n.listeners {
		if l.seat == s {
			return l
		}
	}
	l := &listener{narrator: n, seat: s}
	n.listeners = append(n.listeners, l)
	return l
}

// add puts words about o into the script. Things that are said together must not
// cut each other off, so the first of them does any interrupting.
func (n *narrator) add(o *Object, words string, interrupts bool) {
	u := semantic.Utterance{Text: speakable(words), Language: o.tongue().language, Player: o.PlayerNumber(), Interrupts: interrupts}
	if u.Text == "" {
		return
	}
	if first := slices.IndexFunc(n.script, u.Cuts); first >= 0 {
		n.script[first].Interrupts = true
		u.Interrupts = false
	}
	n.script = append(n.script, u)
}

// deliver allows for a callback that changes the HUD, advances it, turns narration off or panics.
func (n *narrator) deliver() {
	script := n.script
	n.script = nil
	for _, u := range script {
		if n.hud.narrator == n {
			n.say(u)
		}
	}
}

func emptied(objects []*Object) []*Object {
	clear(objects)
	return objects[:0]
}

const (
	// pause is how long a thing that keeps changing must rest before it is said again.
	pause = state.Second / 4
	// longestSilence is how long one that never rests goes unsaid.
	longestSilence = 2 * state.Second
)

// A pace says when to look at something that may have changed: at once, unless
// it has only just been spoken of. So a run of changes is heard as its first and its last.
type pace struct {
	waiting           bool // there is a change to look at
	running           bool // which came soon after the last that was said
	spoken            bool // saidAt is set
	saidAt, touchedAt state.Ticks
}

func (p *pace) touch(now state.Ticks) {
	if !p.waiting {
		p.running = p.spoken && now-p.saidAt < pause
	}
	p.waiting = true
	p.touchedAt = now
}

func (p *pace) due() state.Ticks {
	switch {
	case !p.waiting:
		return state.Never
	case !p.running:
		return p.touchedAt
	}
	return min(p.touchedAt+pause, p.saidAt+longestSilence)
}

func (p *pace) noteSaid(at state.Ticks) {
	p.spoken = true
	p.saidAt = at
}
