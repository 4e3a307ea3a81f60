package hud

import (
	"slices"

	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A source is a key, a button, a tilt or a finger: what a press and its release share.
type source struct {
	kind input.Kind // of the press; PadMove for a tilt
	pad  int
	code int64
}

var leftButton = source{kind: input.MousePress, code: int64(input.MouseLeft)}

func sourceOf(e *input.Event) source {
	switch e.Kind {
	case input.KeyPress, input.KeyRelease:
		return source{kind: input.KeyPress, code: int64(e.Key)}
	case input.MousePress, input.MouseRelease:
		return source{kind: input.MousePress, code: int64(e.Button)}
	case input.MouseMove:
		return leftButton
	case input.TouchPress, input.TouchMove, input.TouchRelease:
		return source{kind: input.TouchPress, code: e.Finger}
	}
	return source{kind: input.PadPress, pad: e.Pad, code: int64(e.PadButton)}
}

func (s source) points() bool { return s.kind == input.MousePress || s.kind == input.TouchPress }

func (s source) onPad() bool { return s.kind == input.PadPress || s.kind == input.PadMove }

// A press is one that the HUD has consumed, and whose release it will consume.
type press struct {
	source
	hud       *HUD
	event     input.Event
	began     state.Ticks
	holder    *Object // nil if no object wanted it, or it has been cancelled
	abandoned bool    // its device has gone quiet, so its release may never come
	gesture   gesture // of a pointer
	seat      *seat   // whose focus a key or a pad's button went to
	player    int     // who has pressed; 0 for a device that is nobody's
	remote    bool    // it needed neither the focus nor a place, as that of a hot key
}

// follows reports whether the press of a pointer is one that goes where that does.
func (p *press) follows() bool { return !p.abandoned && !p.remote }

// credit says whose press it is.
func (p *press) credit(player int) {
	p.player = player
	p.hud.presses.pressedBy = player
}

// giveRemotely presses o, which then holds the press whatever it makes of it.
func (p *press) giveRemotely(o *Object) {
	p.remote = true
	p.seat = nil
	if !o.Held() {
		p.hud.offer(o, Event{Kind: Press, Input: p.event})
		p.give(o)
	}
}

// give makes holder, which may be nil, the one that gets the release.
func (p *press) give(holder *Object) {
	p.holder = holder
	if holder != nil {
		holder.invalidate(needsInput) // its own callback may have hidden it
	}
}

// cancel takes the press from whoever has it. The release is still consumed.
func (p *press) cancel(cause input.Event) {
	holder := p.holder
	p.holder = nil
	p.gesture = gesture{}
	p.hud.cancel(holder, cause)
}

func (h *HUD) cancel(o *Object, cause input.Event) {
	if o != nil && o.tree.hud == h {
		o.send(Event{Kind: Cancel, Input: cause})
	}
}

// presses are those that are down.
type presses struct {
	hud   *HUD
	down  []*press
	spare []*press // for use again, so that a press allocates nothing

	firstClick firstClick
	pressedBy  int // the player of the last to begin or end
}

// Held reports whether the object holds a press: of a pointer, a key, a pad or its hot key.
func (o *Object) Held() bool {
	return o.tree.hud != nil && slices.ContainsFunc(o.tree.hud.presses.down, func(p *press) bool { return p.holder == o })
}

func (all *presses) none() bool { return len(all.down) == 0 }

// pointing reports whether a press of a pointer awaits its release.
func (all *presses) pointing() bool {
	return slices.ContainsFunc(all.down, func(p *press) bool { return p.points() && p.follows() })
}

func (all *presses) find(from source) *press {
	for _, p := range all.down {
		if p.source == from {
			return p
		}
	}
	return nil
}

func (all *presses) add(from source, e *input.Event) *press {
	if len(all.spare) == 0 {
		all.spare = append(all.spare, new(press))
	}
	last := len(all.spare) - 1
	p := all.spare[last]
	all.spare = all.spare[:last]
	*p = press{source: from, hud: all.hud, event: *e, began: all.hud.Now()}
	p.credit(all.hud.firstOwner(e))
	all.down = append(all.down, p)
	return p
}

func (all *presses) remove(p *press) {
	if i := slices.Index(all.down, p); i >= 0 {
		all.down = slices.Delete(all.down, i, i+1)
		p.holder = nil
		p.gesture = gesture{}
		all.spare = append(all.spare, p)
	}
}

// forget cancels the press of a source, if it has one, and expects no release of it.
func (all *presses) forget(from source) {
	if p := all.find(from); p != nil {
		holder := p.holder
		all.remove(p)
		all.hud.cancel(holder, input.Event{})
	}
}

// release ends the press of a source, and reports whether there was one.
func (all *presses) release(from source, e *input.Event) bool {
	listed := all.find(from)
	if listed == nil {
		return false
	}
	p := *listed
	all.remove(listed)
	all.pressedBy = p.player
	p.endGesture()
	switch {
	case p.points() && !p.remote:
		p.releasePointer(e)
	case p.holder != nil:
		p.holder.send(p.holder.localize(Event{Kind: Release, Input: *e, Start: p.holder.Bounds().Center(), Inside: true}))
	}
	return true
}

func (p *press) releasePointer(e *input.Event) {
	target, _ := p.hud.targetOf(e)
	clicked := p.doubleClickable(target)
	if p.holder != nil {
		inside := p.holder.Holds(target) && !p.swiped() && !p.readHint()
		release := Event{Kind: Release, Input: *e, Pointer: true, Start: p.event.Pos, Inside: inside, Dragged: p.gesture.dragged}
		p.holder.send(p.holder.localize(release))
	}
	p.endRightClick(target)
	p.hud.presses.countClick(p, clicked)
}

// cancel cancels the presses that match, and reports whether there were any.
func (all *presses) cancel(cause input.Event, matches func(*press) bool) (cancelled bool) {
	for i := 0; i < len(all.down); i++ { // a callback may change the list
		if p := all.down[i]; matches(p) {
			cancelled = true
			p.cancel(cause)
		}
	}
	return cancelled
}

// cancelDrags reports whether anything was being dragged.
func (all *presses) cancelDrags(cause *input.Event) bool {
	return all.cancel(*cause, func(p *press) bool { return p.gesture.followed && !all.hud.keepsFrom(p.holder, cause) })
}

// abandon cancels presses whose device has gone quiet.
func (all *presses) abandon(matches func(*press) bool) {
	for _, p := range all.down {
		p.abandoned = p.abandoned || matches(p)
	}
	all.cancel(input.Event{}, matches)
}

func (all *presses) revalidate() {
	all.cancel(input.Event{}, func(p *press) bool {
		owner := p.owner()
		return owner != nil && (!owner.usable(all.hud) || all.hud.keepsFrom(owner, &p.event))
	})
}
