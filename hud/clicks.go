package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// The second tap of a double tap goes down so soon after the first has ended, and so
// near it in the host's units. For the mouse, the host's system decides.
const (
	doubleTapTime = state.Second * 3 / 10
	doubleTapSlop = 4 * slop
)

// otherClicks are an object's callbacks for what is not a plain click.
type otherClicks struct{ right, double Callbacks[struct{}] }

// OnRightClick adds a callback for a press and a release of the right button on the
// object, and makes that solid. Of nested objects the innermost gets it, and then
// neither a hot key nor the host does. No gesture of a finger stands for it.
func (o *Object) OnRightClick(callback func()) {
	if callback != nil {
		o.ensureOtherClicks().right.Add(o, func(struct{}) { callback() })
	}
}

// OnDoubleClick adds a callback for the second of two quick clicks or taps on the object,
// and makes that solid. Each is a plain click too, and this comes after both. Clicks on a
// child that takes presses itself, such as a button, do not count.
func (o *Object) OnDoubleClick(callback func()) {
	if callback != nil {
		o.ensureOtherClicks().double.Add(o, func(struct{}) { callback() })
	}
}

func (o *Object) ensureOtherClicks() *otherClicks {
	if o.callbacks.otherClicks == nil {
		o.callbacks.otherClicks = new(otherClicks)
	}
	o.setSolidWhileClickable()
	return o.callbacks.otherClicks
}

func (o *Object) takesRightClicks() bool {
	return o.callbacks.otherClicks != nil && !o.callbacks.otherClicks.right.empty()
}

func (o *Object) takesDoubleClicks() bool {
	return o.callbacks.otherClicks != nil && !o.callbacks.otherClicks.double.empty()
}

// pressOtherButton lets any mouse button but the left bubble from target, which may be nil.
func (p *press) pressOtherButton(target *Object) (consumed bool) {
	h := p.hud
	for o := range target.bubblePath() {
		if h.offer(o, Event{Kind: Key, Input: p.event, Pointer: true}) {
			return true
		}
		if p.event.Button == input.MouseRight && o.takesRightClicks() && o.usable(h) {
			p.gesture.rightClicked = o
			h.attention.dismiss()
			return true
		}
	}
	return false
}

// endRightClick follows a release on target.
func (p *press) endRightClick(target *Object) {
	if o := p.gesture.rightClicked; o.usable(p.hud) && o.Holds(target) {
		o.callbacks.otherClicks.right.Call(struct{}{})
	}
}

// doubleClickable returns the object for whose double click a release on target counts, or nil.
func (p *press) doubleClickable(target *Object) *Object {
	if p.gesture.dragged || p.readHint() {
		return nil
	}
	for o := range p.gesture.target.bubblePath() {
		caught := p.gesture.won && p.holder != o // as by a view that was still flying
		if o.takesDoubleClicks() && o.Holds(target) && !caught {
			return o
		}
		if o == p.holder {
			break
		}
	}
	return nil
}

// A firstClick is one that a second may follow.
type firstClick struct {
	object *Object // nil if there is none
	kind   input.Kind
	pos    mgl32.Vec2
	ended  state.Ticks
}

// countClick follows the release of a pointer. o is what [press.doubleClickable] returned.
func (all *presses) countClick(p *press, o *Object) {
	first := all.firstClick
	all.firstClick = firstClick{}
	switch {
	case !o.usable(all.hud):
	case o == first.object && p.doubles(first):
		o.callbacks.otherClicks.double.Call(struct{}{})
	default:
		all.firstClick = firstClick{object: o, kind: p.kind, pos: p.event.Pos, ended: all.hud.Now()}
	}
}

// doubles reports whether the press came soon enough after first, and near enough.
func (p *press) doubles(first firstClick) bool {
	switch {
	case p.kind != first.kind:
		return false
	case p.kind == input.MousePress:
		return p.event.Clicks >= 2
	}
	return p.began-first.ended <= doubleTapTime && p.event.Pos.Sub(first.pos).Len() <= doubleTapSlop
}
