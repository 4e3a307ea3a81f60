package hud

import "github.com/tickhud/tickhud/state"

// behaviour is an object's graph, and what the clock knows of it.
type behaviour struct {
	graph        *state.Graph[*Object]
	pausesHidden bool

	transitionCall uint64 // the clock's calls at the graph's last transition
	late           bool   // it gets none of the ticks that the host has slept through
	cameAsleep     bool   // it came onto the HUD during those
	cameAt         state.Ticks
}

// Graph returns the graph of the object's behaviour, or nil. Its states are
// handed the object, and take an [Event] as a state.Handler. It may be relinked.
func (o *Object) Graph() *state.Graph[*Object] { return o.behaviour.graph }

// SetGraph stops the object's graph and gives it another. It runs while the
// object is on a HUD.
func (o *Object) SetGraph(graph *state.Graph[*Object]) {
	if old := o.Graph(); old != nil {
		old.Stop()
	}
	o.behaviour.graph = graph
	if graph != nil {
		graph.OnTransition(func(state.Transition) {
			o.Redraw()
			o.noteTransition()
		})
	}
	o.startGraph()
}

// State returns the name of the running state, or "".
func (o *Object) State() string {
	if o.Graph() == nil {
		return ""
	}
	return o.Graph().Current()
}

// SetPausesHidden stops the time of the object's graph while it is not visible.
// It is for something that is only to be looked at and never rests, which would
// otherwise keep waking the host.
func (o *Object) SetPausesHidden(pauses bool) {
	o.behaviour.pausesHidden = pauses
	o.wake()
}

// Ticked reports whether a tick has passed since the object came onto its HUD.
// Until then a widget jumps to the values that it is given, and does not glide.
func (o *Object) Ticked() bool {
	b := &o.behaviour
	return o.tree.attached && o.tree.hud.clock.age(b.cameAsleep) > b.cameAt
}

func (b *behaviour) arrive(c *clock) {
	b.cameAsleep = c.asleep
	b.cameAt = c.age(c.asleep)
}

// startGraph enters the first state by sending a signal with no name. An advance
// would do so too, but is refused if the object is being added again from inside
// one of its own callbacks, where a signal is queued.
func (o *Object) startGraph() {
	if o.tree.attached && o.Graph() != nil {
		o.Graph().StampWith(o.tree.hud.options.Clock)
	}
	o.Signal("")
}

// wake gives the graph ticks from now on, until it has no use for them.
func (o *Object) wake() {
	if !o.tree.attached || o.Graph() == nil {
		return
	}
	if awake := &o.tree.hud.clock.awake; !awake.has(o) {
		o.behaviour.late = false
		awake.add(o)
	}
}

// noteTransition wakes the graph, and keeps from it the time that the host has slept.
func (o *Object) noteTransition() {
	o.wake()
	if o.tree.attached {
		o.behaviour.transitionCall = o.tree.hud.clock.noteTransition()
	}
}

// nextWake returns state.Never for a graph that has no use for ticks.
func (o *Object) nextWake() state.Ticks {
	if o.Graph() == nil || o.behaviour.pausesHidden && !o.Visible() {
		return state.Never
	}
	return o.Graph().NextWake()
}

// advance hands the graph ticks. Unless mayChange is set, it has no wake among them.
func (o *Object) advance(dt state.Ticks, mayChange bool) {
	graph := o.Graph()
	if graph == nil {
		return
	}
	if mayChange && graph.NextWake() <= dt {
		o.Redraw()
	}
	o.tree.hud.fail(o, graph.Advance(dt))
}

// Signal sends the object's graph an event of the kind [Signal], and is how a
// widget's methods reach its states. It does nothing while the object is on no HUD.
func (o *Object) Signal(name string) { o.send(Event{Kind: Signal, Name: name}) }

// send is the one way by which events reach an object.
func (o *Object) send(e Event) (consumed bool) {
	observed := false
	finished := false
	defer func() {
		if finished {
			return
		}
		o.noteInterruption()
		if !observed && o.tree.attached { // an observer has panicked, and the graph must not miss the event
			o.react(e)
		}
	}()
	o.callbacks.observers.Call(e)
	observed = true
	consumed = o.tree.attached && o.react(e)
	finished = true
	if consumed {
		o.Redraw()
	}
	return consumed
}

func (o *Object) react(e Event) (consumed bool) {
	if o.Graph() == nil {
		if e.Kind == Release && e.Inside {
			o.RunClickCallbacks()
		}
		return e.Kind == Press && o.Clickable()
	}
	h := o.tree.hud
	consumed, err := state.Send(o.Graph(), e)
	h.fail(o, err)
	o.wake()
	return consumed
}

// noteInterruption follows a panic in one of the object's callbacks, from which
// the host may recover.
func (o *Object) noteInterruption() {
	if o.tree.attached {
		o.tree.hud.interrupted.add(o)
		o.invalidate(needsInput | needsPaint)
	}
}

// resume lets an interrupted graph go on. One that was being pressed or released
// would otherwise wait for a release that never comes. Observers are left out,
// as one that panics at every event would then stop the whole HUD.
func (o *Object) resume() {
	if o.Held() {
		o.react(Event{Kind: Signal})
	} else {
		o.react(Event{Kind: Cancel})
	}
}
