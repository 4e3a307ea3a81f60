package hud

import "slices"

// enlist keeps the HUD's lists, and its focus and presses, in step with o's status.
func (o *Object) enlist() {
	h := o.hud
	if h == nil {
		return
	}
	if slices.Contains(h.floating, o) {
		h.floating = without(h.floating, o)
	}
	if o.floats && o.attached && !o.hidden {
		h.floating = append(h.floating, o)
	}
	h.unsettled, h.dirty = true, true
}

// SetHidden hides the object and takes it out of the layout. Its graph goes on.
func (o *Object) SetHidden(hidden bool) {
	shows := o.hidden && !hidden
	if o.setStatus(&o.hidden, hidden); shows {
		for next := range o.All() {
			if next.pausesHidden {
				next.moveOn()
			}
		}
	}
}

// Hidden returns what [Object.SetHidden] set. [Object.Visible] asks the ancestors too.
func (o *Object) Hidden() bool { return o.hidden }

// SetDisabled dims the object and its children, and keeps input from them.
func (o *Object) SetDisabled(disabled bool) { o.setStatus(&o.disabled, disabled) }

// SetInert keeps input from the object and its children without dimming them,
// as for something that is on its way out.
func (o *Object) SetInert(inert bool) { o.setStatus(&o.inert, inert) }

// SetFloating takes the object out of its parent's layout and of all clips, and
// puts it above everything else, as for a pop-up. It still moves with its parent.
func (o *Object) SetFloating(floats bool) { o.setStatus(&o.floats, floats) }

// SetClipping cuts the object's children off at its edges.
func (o *Object) SetClipping(clips bool) { o.setStatus(&o.clips, clips) }

// SetSolid makes the pointer stop at the object. Other objects let it through
// to what is under them, and in the end to the host.
func (o *Object) SetSolid(solid bool) { o.solid = solid }

// SetFocusable lets the keyboard and the gamepad reach the object.
func (o *Object) SetFocusable(focusable bool) {
	if focusable != o.focusable {
		o.focusable = focusable
		o.enlist()
	}
}

// Focusable returns what [Object.SetFocusable] set.
func (o *Object) Focusable() bool { return o.focusable }

func (o *Object) setStatus(flag *bool, value bool) {
	if *flag != value {
		*flag = value
		o.enlist()
		o.Relayout()
	}
}

// Visible reports whether the object is on a HUD, and neither it nor an
// ancestor is hidden.
func (o *Object) Visible() bool {
	return o.attached && !o.hidden && (o.parent == nil || o.parent.Visible())
}

// Enabled reports whether neither the object nor an ancestor is disabled or inert.
func (o *Object) Enabled() bool {
	return !o.disabled && !o.inert && (o.parent == nil || o.parent.Enabled())
}

// usable reports whether the object may take h's input.
func (o *Object) usable(h *HUD) bool { return o != nil && o.hud == h && o.Visible() && o.Enabled() }
