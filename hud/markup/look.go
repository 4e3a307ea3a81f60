package markup

import (
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

func lookNames() []string {
	return []string{"hover", "press", "focus", "disabled", "when", "enter", "leave", "drag", "droppable", "drop"}
}

// A look lies over the attributes of a widget, or of its target, while something holds.
type look struct {
	name    string
	changes *changes
	length  func() state.Span
	ease    anim.Ease
	sound   func()
	clock   *hud.Object // runs its graph; nil if it takes no time

	from, to, weight float32
	then             func() // is called once it has got there; may be nil
}

func (e *Element) readLooks() {
	for _, part := range e.partsNamed(lookNames()...) {
		l := newLook(part)
		if holds := l.condition(part); holds != nil {
			l.follow(part, holds)
		}
		l.changes = readChanges(part, property.overlay)
		part.finish()
		e.builder.later = append(e.builder.later, func() { l.changes.pose(l.weight) })
		if part.has("target") {
			part.watch(l.followTarget)
		}
		e.made.looks = append(e.made.looks, l)
	}
}

func newLook(e *Element) *look {
	l := &look{name: e.node.Name, ease: readEase(e, "out-quad"), sound: e.player(sourceOf(e, "sound", e.soundSyntax()))}
	o := e.owner.object()
	length := sourceOf(e, "for", spanSyntax())
	switch {
	case length.get != nil:
		l.length = length.get
	case l.name == "when":
		return l
	case l.name == "enter" || l.name == "leave":
		l.length = func() state.Span { return o.Theme().Slide }
	default:
		l.length = func() state.Span { return o.Theme().Fade }
	}
	l.clock = e.sidecar()
	l.clock.SetGraph(l.graph())
	return l
}

func (l *look) graph() *state.Graph[*hud.Object] {
	onChange := func(e hud.Event) hud.Reply {
		if e.Kind == hud.Signal && e.Name == "change" {
			return "change"
		}
		return hud.Pass
	}
	g := state.NewGraph(l.clock)
	steady := g.Add("steady", &hud.State{LegNames: []string{"change"}, OnEvent: onChange, OnEnter: l.arrive})
	changing := g.Add("changing", &hud.State{LegNames: []string{"change", "done"}, OnEvent: onChange, OnTick: l.move, Length: l.length})
	steady.Link(steady.Leg("change"), changing)
	changing.Link(changing.Leg("change"), changing).Link(changing.Leg("done"), steady)
	return g
}

// condition returns nil for the looks of entering and leaving.
func (l *look) condition(e *Element) func() bool {
	o := e.owner.object()
	switch l.name {
	case "hover":
		e.owner.needSolid()
		o.SetKeepsHover(true) // or a look that moves it from under the mouse would flicker
		return o.Hovered
	case "press":
		return o.Held
	case "focus":
		return func() bool { return holdsFocus(o) }
	case "disabled":
		return func() bool { return !o.Enabled() && !e.context.row.leaving() }
	case "drag", "droppable", "drop":
		return e.dragCondition()
	case "when":
		e.require("test")
		return sourceOf(e, "test", boolSyntax()).get
	}
	return nil
}

func holdsFocus(o *hud.Object) bool {
	focus := o.PlayerFocus()
	return focus != nil && o.Holds(focus)
}

func (l *look) follow(e *Element, holds func() bool) {
	o := e.owner.object()
	check := func() {
		var to float32
		if holds() {
			to = 1
		}
		if to == l.to {
			return
		}
		if to == 1 && o.Ticked() {
			l.sound()
		}
		l.aim(to, o.Ticked())
	}
	_, aims := e.find("target")
	if _, hides := e.find("hidden"); aims || hides || l.name != "when" && e.context.row != nil && e.context.row.veil != nil {
		e.guard(check)
	} else {
		e.watch(check)
	}
	if l.name == "when" {
		e.builder.later = append(e.builder.later, check)
		return
	}
	// The pointer's doings show at their own tick, which may be within an advance.
	o.Observe(func(event hud.Event) {
		if event.Kind == hud.Enter || event.Kind == hud.Leave {
			check()
		}
	})
}

// aim jumps, unless the look is to be seen changing and can be.
func (l *look) aim(to float32, seen bool) {
	l.from = l.weight
	l.to = to
	if seen && l.clock != nil && l.clock.State() != "" {
		l.clock.Signal("change")
		return
	}
	l.from = to
	l.arrive()
}

func (l *look) move(elapsed state.Ticks) hud.Reply {
	timer := state.Timer{Elapsed: elapsed}
	l.pose(mix(l.from, l.to, l.ease(timer.Progress(l.length()))))
	return hud.Pass
}

func (l *look) arrive() hud.Reply {
	l.pose(l.to)
	if then := l.then; then != nil {
		l.then = nil
		then()
	}
	return hud.Pass
}

func (l *look) pose(weight float32) {
	l.weight = weight
	l.changes.pose(weight)
}

func (l *look) followTarget() {
	if l.changes.follow() {
		l.changes.pose(l.weight)
	}
}
