package hud

import (
	"slices"

	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/state"
)

// Live says whether a narrator reads an object, and all under it, when that does not have the
// focus.
type Live uint8

const (
	// NotLive leaves it to the object's parent. Where nothing is live, text is
	// read only as part of something that opens.
	NotLive Live = iota
	// Polite has whatever appears or changes in it said, after what is being said.
	Polite
	// Assertive is Polite, but interrupts.
	Assertive
	// OnOpening has its title and text read whenever it appears, as those of a trap are.
	OnOpening
	// Unspoken is never read, even if it opens or something under it is live.
	Unspoken
)

func (l Live) speaks() bool { return l == Polite || l == Assertive }

// SetLive says whether the object is spoken of without having the focus: see [HUD.SetNarrator].
func (o *Object) SetLive(live Live) {
	if live == o.status.live || live > Unspoken {
		return
	}
	o.status.live = live
	if o.tree.attached && o.tree.hud.narrator != nil {
		o.takeAsHeard()
	}
}

// liveness is Unspoken if any of o and its ancestors is. Otherwise the nearest that speaks counts.
func (o *Object) liveness() (live Live) {
	for next := o; next != nil; next = next.Parent() {
		switch own := next.status.live; {
		case own == Unspoken:
			return Unspoken
		case own.speaks() && live == NotLive:
			live = own
		}
	}
	return live
}

// speech is what narration keeps of an object that is live, or has a language.
type speech struct {
	tongue tongue
	heard  semantic.Node // the object, as it was when it was last spoken of
	pace   pace
}

func (o *Object) ensureSpeech() *speech {
	if o.speech == nil {
		o.speech = new(speech)
	}
	return o.speech
}

// takeAsHeard notes how the live objects from o down are now, so that only their changes are said.
func (o *Object) takeAsHeard() {
	for next := range o.All() {
		if next.liveness().speaks() {
			next.ensureSpeech().heard = next.spokenNode("")
		}
	}
}

// findArrivals sorts what has appeared into opened and arrived.
func (n *narrator) findArrivals() {
	if !n.begun {
		n.begun = true
		n.findOpenings(n.hud.root, false)
	}
	if len(n.toggled) == 0 {
		return
	}
	for _, o := range n.toggled {
		if n.isNew(o) && !n.liesInNew(o) && o.Visible() && o.liveness() != Unspoken {
			n.findOpenings(o, true)
		}
	}
	n.toggled = emptied(n.toggled)
	clear(n.wasShown)
}

// isNew is false for an object that has been hidden and shown again in one frame.
func (n *narrator) isNew(o *Object) bool {
	was, toggled := n.wasShown[o]
	return toggled && !was
}

func (n *narrator) liesInNew(o *Object) bool {
	for next := o.Parent(); next != nil; next = next.Parent() {
		if n.isNew(next) {
			return true
		}
	}
	return false
}

// findOpenings looks from o down. What is live in an opening is read as a part of that.
func (n *narrator) findOpenings(o *Object, withLive bool) {
	switch {
	case !o.status.shows() || o.status.live == Unspoken:
	case o.Parent() != nil && o.Parent().hint == o:
		n.hints = append(n.hints, o)
	case n.opens(o):
		if !slices.Contains(n.opened, o) {
			n.opened = append(n.opened, o)
		}
	case withLive && o.liveness().speaks():
		n.arrived = append(n.arrived, o)
	default:
		for _, child := range o.Children() {
			n.findOpenings(child, withLive)
		}
	}
}

// opens is false for what is on its way out, and for what a modal object covers.
func (n *narrator) opens(o *Object) bool {
	return (o.status.live == OnOpening || o.Trap() != NoTrap) && n.hud.reaches(o)
}

// sayOpening says a screen's or a dialog's title, and then its text. It returns the title.
func (n *narrator) sayOpening(o *Object, interrupts bool) (title string) {
	for _, l := range n.listeners { // a focus that follows by itself must not cut this off
		l.answered = n.inputs
	}
	o.takeAsHeard()
	node := o.spokenNode("")
	parts := read(o)
	switch {
	case node.Role == "dialog" || o.name != "":
		title = node.Name
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == title })
	case len(parts) > 0:
		title = parts[0]
		parts = parts[1:]
	}
	if node.Role == "dialog" {
		n.add(o, join(title, o.tongue().word("dialog")), interrupts)
	} else {
		n.add(o, title, interrupts)
	}
	n.add(o, join(parts...), interrupts)
	return title
}

func (n *narrator) sayArrival(o *Object) {
	o.takeAsHeard()
	if !o.Focused() {
		n.add(o, join(read(o)...), o.liveness() == Assertive)
	}
}

// touch puts a live object among those to look at.
func (n *narrator) touch(o *Object) {
	pace := &o.ensureSpeech().pace
	if !pace.waiting {
		n.touched = append(n.touched, o)
	}
	pace.touch(n.now())
}

// sayLiveChanges looks at the touched objects that are due. A widget that is asked may touch more.
func (n *narrator) sayLiveChanges(at state.Ticks) {
	for i := 0; i < len(n.touched); i++ {
		o := n.touched[i]
		if o.speech.pace.due() > at {
			continue
		}
		if o.tree.hud == n.hud && o.Visible() && o.liveness().speaks() {
			n.sayLiveChange(o.spokenWhole(), at)
		}
		o.speech.pace.waiting = false
		n.touched[i] = nil
	}
	n.touched = slices.DeleteFunc(n.touched, func(o *Object) bool { return o == nil })
}

// sayLiveChange waits for what is busy, such as a counter that rolls.
func (n *narrator) sayLiveChange(o *Object, at state.Ticks) {
	speech := o.ensureSpeech()
	node := o.spokenNode("")
	was := speech.heard
	same := node.Name == was.Name && node.Value == was.Value && node.Range == was.Range
	if same || node.State.Busy && node.Role != "alertdialog" {
		return
	}
	speech.heard = node
	speech.pace.noteSaid(at)
	if words := o.tongue().content(node); !o.Focused() && words != o.tongue().content(was) {
		n.add(o, words, o.liveness() == Assertive)
	}
}

// spokenWhole returns the outermost live object that speaks for o, as a toast does for its label.
func (o *Object) spokenWhole() *Object {
	whole := o
	for next := o.Parent(); next != nil && next.liveness().speaks(); next = next.Parent() {
		if speaksForChildren(next.ownSemantics().Role) {
			whole = next
		}
	}
	return whole
}
