package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// slop is how far a pointer may move, in the host's units, before a press becomes a drag.
const slop = 8

// Claimer is a widget that competes for drags with the claimers around it, as a slider in a
// scroll view does. Once the pointer has moved 8 of the host's units, the innermost claimer of
// that direction wins and gets all further drags. If another object held the press, that gets
// [Cancel].
//
// A finger on a claimer inside another is not a [Press] until the inner one wins, or the
// finger is lifted without a drag. An object that claims no direction is offered each [Drag]
// as it bubbles, and keeps the gesture by consuming it.
type Claimer interface {
	// Claims reports whether the widget wants a drag that starts with press and goes
	// in a direction of its own coordinates: (±1, 0) or (0, ±1). With (0, 0) it is
	// asked whether it takes the press at once, from all that it holds.
	Claims(press Event, direction mgl32.Vec2) bool
}

// A gesture is what has been decided about the press of a pointer.
type gesture struct {
	target    *Object    // that it went down on
	spot      mgl32.Vec2 // where, in target's coordinates
	withheld  bool       // target has not been told yet
	dragged   bool       // the pointer has left the slop
	contested bool       // there is a claimer around target
	won       bool       // the holder is a claimer that has no more rivals
	followed  bool       // the holder has consumed a drag
	hinted    bool       // a hint has appeared because the finger rests on target

	rightClicked *Object // whose callbacks the release of the right button runs
}

// owner returns the object that has the press, or has it coming.
func (p *press) owner() *Object {
	if p.gesture.withheld {
		return p.gesture.target
	}
	return p.holder
}

// pressEvent returns the [Press], with its Start in the host's units.
func (p *press) pressEvent() Event {
	return Event{Kind: Press, Input: p.event, Pointer: true, Start: p.event.Pos}
}

// begin starts the gesture on target, which may be nil.
func (p *press) begin(target *Object) {
	p.gesture.target = target
	var taker *Object
	rivals := 0
	for o := range target.bubblePath() {
		if _, ok := o.widget.(Claimer); ok {
			p.gesture.contested = true
		}
		if p.claimedBy(o, mgl32.Vec2{}) {
			taker = o
		}
		if p.competes(o) {
			rivals++
		}
	}
	for o := target; o != nil; o = o.Parent() {
		o.send(Event{Kind: Within, Input: p.event, Pointer: true, Pos: o.ToLocal(p.event.Pos)})
	}
	switch {
	case taker != nil:
		p.deliver(taker)
		p.gesture.won = p.holder == taker
	case p.kind == input.TouchPress && rivals > 1 && p.competes(target):
		p.gesture.withheld = true
		p.gesture.spot = target.ToLocal(p.event.Pos)
	default:
		p.deliver(target)
	}
}

// deliver moves the focus as a press on target does, and lets the [Press] bubble from there.
func (p *press) deliver(target *Object) {
	p.gesture.withheld = false
	if p.kind == input.MousePress {
		p.hud.attention.dismiss()
	}
	p.hud.followPress(target, &p.event)
	holder := p.hud.bubble(target, p.pressEvent())
	if dragged := target.draggable(); holder == nil && dragged != nil && !dragged.Held() {
		holder = dragged
	}
	p.give(holder)
}

// endGesture makes a tap of a press that was withheld, and has not become a drag.
func (p *press) endGesture() {
	if p.gesture.withheld && !p.gesture.dragged && !p.stranded() && !p.readHint() {
		p.deliver(p.gesture.target)
	}
}

// swiped reports whether a finger has moved too far for a tap, where it could have scrolled.
func (p *press) swiped() bool {
	return p.kind == input.TouchPress && p.gesture.dragged && p.gesture.contested
}

// stranded reports whether the target of a withheld press has moved from under it.
func (p *press) stranded() bool {
	g := &p.gesture
	return g.withheld && !(g.target.Transform().Apply(g.spot).Sub(p.event.Pos).Len() <= slop)
}

// move finds who follows the pointer to its new place.
func (p *press) move(e *input.Event) {
	if p.stranded() {
		p.cancel(input.Event{})
	}
	g := &p.gesture
	g.dragged = g.dragged || e.Pos.Sub(p.event.Pos).Len() > slop
	drag := Event{Kind: Drag, Input: *e, Pointer: true, Start: p.event.Pos, Dragged: g.dragged}
	if g.won {
		p.offerDrag(p.holder, drag)
		return
	}
	for o := range p.dragStart().bubblePath() {
		var taken bool
		if p.competes(o) {
			taken = p.contest(o, drag)
		} else {
			taken = p.offerDrag(o, drag)
		}
		if taken {
			return
		}
	}
}

// contest decides between the claimers from innermost outwards, if it can. It
// reports whether the drag is kept from the objects further out.
func (p *press) contest(innermost *Object, drag Event) (taken bool) {
	winner := p.winner(innermost, drag.Input.Pos)
	if winner == nil {
		drag.Dragged = false
		followed := innermost == p.holder && p.offerDrag(innermost, drag)
		return followed || !p.gesture.dragged
	}
	if winner != p.holder && winner.Held() { // another finger drags it, and this one only goes along
		p.cancel(input.Event{})
		return true
	}
	if p.gesture.withheld && winner == p.gesture.target {
		p.deliver(winner)
	}
	taken = p.offerDrag(winner, drag)
	p.gesture.won = taken && p.holder == winner
	return taken
}

// winner returns nil while the pointer is within the slop, or goes where no claimer follows.
func (p *press) winner(innermost *Object, at mgl32.Vec2) *Object {
	if !p.gesture.dragged {
		return nil
	}
	// Each choice is put to all claimers before the next is.
	for choice := range len(directionChoices{}) {
		for o := range innermost.bubblePath() {
			direction := o.directionsOf(p.event.Pos, at)[choice]
			if direction != (mgl32.Vec2{}) && p.claimedBy(o, direction) {
				return o
			}
		}
	}
	return nil
}

// directionChoices are the directions that a drag may count as, best first.
type directionChoices [4]mgl32.Vec2

// directionsOf takes two points of the host. After the main direction comes its
// opposite, so that a scroller at its end still owns a swipe along it, and then
// the other axis, if the pointer has left the slop on that too.
func (o *Object) directionsOf(from, to mgl32.Vec2) directionChoices {
	way := o.ToLocal(to).Sub(o.ToLocal(from))
	main := mainDirection(way)
	var side mgl32.Vec2
	aside := way.Sub(main.Mul(way.Dot(main)))
	if aside.Len()/way.Len()*to.Sub(from).Len() > slop {
		side = mainDirection(aside)
	}
	return directionChoices{main, main.Mul(-1), side, side.Mul(-1)}
}

// offerDrag gives o the press if it consumes the drag.
func (p *press) offerDrag(o *Object, drag Event) (consumed bool) {
	previous := p.holder
	if o != previous && o.Held() || !p.hud.offer(o, drag) {
		return false
	}
	if p.holder != previous { // a callback has cancelled the press
		if o != previous {
			p.hud.cancel(o, input.Event{})
		}
		return true
	}
	p.gesture.followed = true
	p.gesture.withheld = false
	if o != previous {
		p.give(o)
		p.hud.cancel(previous, input.Event{})
	}
	return true
}

// competes reports whether o claims any direction.
func (p *press) competes(o *Object) bool {
	for _, direction := range [...]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if p.claimedBy(o, direction) {
			return true
		}
	}
	return false
}

func (p *press) claimedBy(o *Object, direction mgl32.Vec2) bool {
	claimer, ok := o.widget.(Claimer)
	if !ok || !o.usable(p.hud) {
		return false
	}
	return claimer.Claims(o.localize(p.pressEvent()), direction)
}
