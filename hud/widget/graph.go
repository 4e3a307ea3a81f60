package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// A node is a named state and where its legs lead.
type node struct {
	name  string
	legs  legs
	state hud.State
}

// legs pairs the name of each leg with that of the next state.
type legs [][2]string

// behave gives o a graph of the nodes, of which the first is the entry.
func behave(o *hud.Object, nodes ...node) {
	g := state.NewGraph(o)
	for _, n := range nodes {
		for _, leg := range n.legs {
			n.state.LegNames = append(n.state.LegNames, leg[0])
		}
		g.Add(n.name, &n.state)
	}
	for _, n := range nodes {
		for i, leg := range n.legs {
			g.Node(n.name).Link(state.Leg(i), g.Node(leg[1]))
		}
	}
	o.SetGraph(g)
}

// display is behave for a widget that only shows something. If it is given a
// click callback, it can be clicked in any state.
func display(o *hud.Object, nodes ...node) {
	for i := range nodes {
		own := nodes[i].state.OnEvent
		nodes[i].state.OnEvent = func(e hud.Event) hud.Reply {
			switch {
			case e.Kind == hud.Release && e.Inside:
				o.RunClickCallbacks()
			case e.Kind == hud.Press:
				return when(o.Clickable(), hud.Keep)
			case own != nil:
				return own(e)
			}
			return hud.Pass
		}
	}
	behave(o, nodes...)
}

// still is the graph of a display that never changes by itself.
func still(o *hud.Object) { display(o, node{name: "shown"}) }

// onSignal leaves by the leg that has a signal's name, for each of the names.
func onSignal(names ...string) func(hud.Event) hud.Reply {
	return func(e hud.Event) hud.Reply {
		for _, name := range names {
			if e.Kind == hud.Signal && e.Name == name {
				return hud.Reply(name)
			}
		}
		return hud.Pass
	}
}

// when returns reply if the condition holds, and otherwise passes.
func when(condition bool, reply hud.Reply) hud.Reply {
	if condition {
		return reply
	}
	return hud.Pass
}

// endsPress reports whether e is the last event of a press.
func endsPress(e hud.Event) bool { return e.Kind == hud.Release || e.Kind == hud.Cancel }

// takesBack reports whether e is the user cancelling a drag, by Escape or the pad's B.
func takesBack(e hud.Event) bool { return e.Kind == hud.Cancel && e.Input.Kind != 0 }

// fingerSideways is the claim of a control that is dragged sideways. The mouse has
// a wheel to scroll with, so under that the control keeps every drag.
func fingerSideways(press hud.Event, direction mgl32.Vec2) bool {
	return press.Input.Kind == input.TouchPress && direction[horizontal] != 0
}

// stay is an OnEnter that calls action, and stays in the state.
func stay(action func()) func() hud.Reply {
	return func() hud.Reply {
		action()
		return hud.Pass
	}
}

// act is a state that calls action and is done.
func act(action func()) hud.State {
	return hud.State{OnEnter: func() hud.Reply {
		action()
		return hud.Done
	}}
}

// gone is the state that takes its object off the HUD.
func gone(o *hud.Object) node {
	return node{name: "gone", state: hud.State{OnEnter: stay(o.Remove)}}
}

// fading is a state that calls pose with a number that eases from 0 to 1, or back.
func fading(o *hud.Object, in bool, pose func(shown float32)) hud.State {
	at := func(elapsed state.Ticks) hud.Reply {
		t := progress(elapsed, o.Theme().Slide)
		if in {
			pose(1 - anim.Cubic(1-t))
		} else {
			pose(1 - anim.Quad(t))
		}
		return hud.Pass
	}
	return hud.State{OnEnter: func() hud.Reply { return at(0) }, OnTick: at, Length: func() state.Span { return o.Theme().Slide }}
}

// goTo moves o to a state without following a leg, unless its graph has been
// replaced by one that lacks the state.
func goTo(o *hud.Object, name string) {
	if g := o.Graph(); g != nil && g.Node(name) != nil {
		_ = g.Goto(g.Node(name)) // a fault in the state comes back from the next advance
	}
}
