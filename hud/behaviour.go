package hud

import (
	"github.com/tickhud/tickhud/state"
)

// Graph returns the graph of the object's behaviour, or nil. Its states are
// handed the object, and take an [Event] as a state.Handler. It may be relinked.
func (o *Object) Graph() *state.Graph[*Object] { return o.graph }

// SetGraph stops the object's graph and gives it another. It runs while the
// object is on a HUD.
func (o *Object) SetGraph(graph *state.Graph[*Object]) {
	if o.graph != nil {
		o.graph.Stop()
	}
	if o.graph = graph; graph != nil {
		graph.OnTransition(func(state.Transition) {
			o.Redraw()
			o.moveOn()
		})
	}
	o.start()
}

// moveOn wakes the graph, and keeps from it the time that the host has slept.
func (o *Object) moveOn() {
	if o.wake(); o.attached {
		o.movedIn, o.hud.moved = o.hud.calls, true
	}
}

// State returns the name of the running state, or "".
func (o *Object) State() string {
	if o.graph == nil {
		return ""
	}
	return o.graph.Current()
}

// start is a signal that nobody knows, and not an advance, since that is queued
// if the object is being added again from inside one of its own callbacks.
func (o *Object) start() {
	if o.attached && o.graph != nil {
		o.graph.StampWith(o.hud.options.Clock)
	}
	o.Signal("")
}

func (o *Object) wake() {
	if o.attached && o.graph != nil && o.awakeIn != o.hud {
		o.awakeIn, o.hud.awake = o.hud, append(o.hud.awake, o)
	}
}

func (o *Object) advance(dt state.Ticks, mayChange bool) {
	if !o.attached || o.graph == nil {
		return
	}
	if mayChange && o.graph.NextWake() <= dt {
		o.Redraw()
	}
	o.hud.fail(o, o.graph.Advance(dt))
}

// Signal sends the object's graph an event of the kind [Signal], and is how a
// widget's methods reach its states. It does nothing while the object is on no HUD.
func (o *Object) Signal(name string) { o.send(Event{Kind: Signal, Name: name}) }

// Activate presses and releases the object as the keyboard would, if it is
// visible, enabled and not kept from input by a [Modal] object: for hot keys.
func (o *Object) Activate() {
	h := o.hud
	if !o.usable(h) {
		return
	}
	h.findTrap()
	if middle := o.size.Mul(0.5); !h.barred(o) && o.send(Event{Kind: Press, Pos: middle}) {
		o.send(Event{Kind: Release, Pos: middle, Start: middle, Inside: true})
	}
}

// OnClick adds a callback, and makes the object solid. An object without a
// graph is clicked by a press and a release on it; a graph decides for itself.
func (o *Object) OnClick(callback func()) {
	if callback != nil {
		o.onClick, o.solid = append(o.onClick, callback), true
	}
}

// Clickable reports whether the object has a click callback.
func (o *Object) Clickable() bool { return len(o.onClick) > 0 }

// RunClickCallbacks runs them in order of adding, whatever the object's status. It
// is for a widget's own states: to click from outside, call [Object.Activate].
func (o *Object) RunClickCallbacks() {
	for _, callback := range o.onClick {
		callback()
	}
}

// Observe adds a function that sees each of the object's events before its graph does.
func (o *Object) Observe(observer func(Event)) {
	if observer != nil {
		o.observers = append(o.observers, observer)
	}
}

func (o *Object) send(e Event) (consumed bool) {
	for _, observe := range o.observers {
		observe(e)
	}
	switch {
	case !o.attached:
	case o.graph != nil:
		h := o.hud
		var err error
		consumed, err = state.Send(o.graph, e)
		h.fail(o, err)
		o.wake()
	case o.Clickable():
		if consumed = e.Kind == Press; e.Kind == Release && e.Inside {
			o.RunClickCallbacks()
		}
	}
	if consumed {
		o.Redraw()
	}
	return consumed
}
