package hud

// status says whether an object shows, and what input it takes.
type status struct {
	hidden, invisible bool
	disabled, inert   bool
	floats, clips     bool
	lifted            bool

	solidity solidity
	// holdsSolid is set once it, or anything under it, has been solid. Most of a game's HUD never is.
	holdsSolid bool
	focusable  bool
	// focusChosen is set by SetFocusable. Until then a [Scroller] is focusable when it needs to be.
	focusChosen bool
	ringless    bool
	focusRank   int
	trap        Trap
	overModal   bool
	live        Live

	player     uint8 // 0 for that of the parent
	steerable  bool
	keepsHover bool
	hotKey     *hotKey // nil if it has never had one
}

type solidity uint8

const (
	neverSolid solidity = iota
	solidWhileClickable
	alwaysSolid
)

// SetHidden hides the object and takes it out of the layout. Its graph goes on.
func (o *Object) SetHidden(hidden bool) {
	if o.setStatus(&o.status.hidden, hidden) {
		o.changeFlow()
		o.resumeIf(!hidden)
		o.noteShown(!hidden)
	}
}

// Hidden returns what [Object.SetHidden] set. [Object.Visible] asks the ancestors too.
func (o *Object) Hidden() bool { return o.status.hidden }

// SetInvisible is [Object.SetHidden], except that the object keeps its place in the layout.
func (o *Object) SetInvisible(invisible bool) {
	if o.setStatus(&o.status.invisible, invisible) {
		o.resumeIf(!invisible)
		o.noteShown(!invisible)
	}
}

// SetDisabled dims the object and its children, and keeps input from them.
func (o *Object) SetDisabled(disabled bool) { o.setStatus(&o.status.disabled, disabled) }

// SetInert keeps input from the object and its children without dimming them,
// as for something that is on its way out.
func (o *Object) SetInert(inert bool) { o.setStatus(&o.status.inert, inert) }

// SetFloating takes the object out of its parent's layout and of all clips, and
// puts it above everything else, as for a pop-up. It still moves with its parent.
func (o *Object) SetFloating(floats bool) {
	if o.setStatus(&o.status.floats, floats) {
		o.changeFlow()
	}
}

// SetLifted draws the object above everything else and outside all clips, and lets
// the pointer through it, as for something that is dragged. It keeps its place in the layout.
func (o *Object) SetLifted(lifted bool) {
	if o.setStatus(&o.status.lifted, lifted) {
		o.enrol()
	}
}

// SetClipping cuts the object's children off at its edges.
func (o *Object) SetClipping(clips bool) { o.setStatus(&o.status.clips, clips) }

// setStatus reports whether the flag had the other value.
func (o *Object) setStatus(flag *bool, value bool) (changed bool) {
	if *flag == value {
		return false
	}
	o.Redraw() // which counts only while it is visible, and it may be about to go
	*flag = value
	// A widget may measure itself by its status, and a custom layout may ask for it.
	o.invalidate(needsInput | needsLayout | needsPaint)
	return true
}

// changeFlow follows a change of whether o is laid out among its siblings.
func (o *Object) changeFlow() {
	o.enrol()
	if parent := o.Parent(); parent != nil {
		parent.invalidate(needsFlow | needsPaint)
	}
}

// resumeIf wakes the graphs under o that pause while they cannot be seen.
func (o *Object) resumeIf(shown bool) {
	if !shown {
		return
	}
	for next := range o.All() {
		if next.behaviour.pausesHidden {
			next.noteTransition()
		}
	}
}

// SetSolid makes the pointer stop at the object. Other objects let it through
// to what is under them, and in the end to the host.
func (o *Object) SetSolid(solid bool) {
	o.status.solidity = neverSolid
	if solid {
		o.status.solidity = alwaysSolid
		o.markSolid()
	}
}

func (o *Object) setSolidWhileClickable() {
	o.status.solidity = max(o.status.solidity, solidWhileClickable)
	o.markSolid()
}

// markSolid lets hit tests into the object and its ancestors, for good.
func (o *Object) markSolid() {
	for ; o != nil && !o.status.holdsSolid; o = o.Parent() {
		o.status.holdsSolid = true
	}
}

func (o *Object) solid() bool {
	if o.status.solidity == solidWhileClickable {
		return o.Clickable() || o.takesRightClicks() || o.takesDoubleClicks()
	}
	return o.status.solidity == alwaysSolid
}

// SetFocusable lets the keyboard and the gamepad reach the object.
func (o *Object) SetFocusable(focusable bool) {
	o.status.focusChosen = true
	set(o, &o.status.focusable, focusable, needsInput|needsPaint)
}

// Focusable returns what [Object.SetFocusable] set. Without that, a [Scroller]
// is focusable while it overflows and none of its controls is in view.
func (o *Object) Focusable() bool {
	if o.status.focusChosen {
		return o.status.focusable
	}
	return o.scrollsByFocus()
}

// SetFocusRank says how much the object wants the focus when that first comes to
// a trap or a screen: it goes to the first of the highest rank. Ranks start at
// 0; a primary button has 1, and a window's title bar -1.
func (o *Object) SetFocusRank(rank int) { o.status.focusRank = rank }

// SetFocusRing with false leaves out the ring around an object that shows the focus
// by a look of its own. Its children keep theirs.
func (o *Object) SetFocusRing(drawn bool) { set(o, &o.status.ringless, !drawn, needsPaint) }

// SetTrap makes the object keep the focus, or all input, while it is visible.
func (o *Object) SetTrap(trap Trap) {
	set(o, &o.status.trap, trap, needsInput|needsPaint)
	o.enrol()
}

// Trap returns what [Object.SetTrap] set.
func (o *Object) Trap() Trap { return o.status.trap }

// SetOverModal keeps the object, and all under it, in reach of hot keys and pointers while a [Modal]
// object that lies below it shows, as suits a layer of a program's own keys. The modal keeps the focus.
func (o *Object) SetOverModal(over bool) { set(o, &o.status.overModal, over, needsInput) }

// enrolInput is the part of [Object.enrol] that input needs.
func (h *HUD) enrolInput(o *Object, present bool) {
	h.traps.all.include(o, present && o.status.trap != NoTrap)
	h.hotKeys.include(o, present && o.status.hotKey.isSet())
	h.steerables.include(o, present && o.status.steerable)
	if o.tree.attached && o.status.player != 0 && h.seatOf(int(o.status.player)) == nil {
		h.addSeat(&seat{number: int(o.status.player)})
	}
}

// Visible reports whether the object is on a HUD, and neither it nor an
// ancestor is hidden or invisible.
func (o *Object) Visible() bool {
	return o.tree.attached && o.status.shows() && (o.Parent() == nil || o.Parent().Visible())
}

// Enabled reports whether neither the object nor an ancestor is disabled or inert.
func (o *Object) Enabled() bool {
	return o.status.listens() && (o.Parent() == nil || o.Parent().Enabled())
}

func (s *status) shows() bool { return !s.hidden && !s.invisible }

func (s *status) listens() bool { return !s.disabled && !s.inert }

// usable reports whether the object, which may be nil, may take h's input.
func (o *Object) usable(h *HUD) bool {
	return o != nil && o.tree.hud == h && o.Visible() && o.Enabled()
}
