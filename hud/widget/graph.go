// Package widget holds the ready-made widgets of a HUD. They are written with
// the public API of package hud alone, so any of them can serve as the pattern
// for a widget of your own.
//
// Each one's behaviour is a state graph that can be read, relinked or replaced
// through its Graph and SetGraph methods. The names of states and legs are part
// of the API. Setters never run callbacks: only the user's input does.
package widget

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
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

// act is a state that calls action and is done.
func act(action func()) hud.State {
	return hud.State{OnEnter: func() hud.Reply {
		action()
		return hud.Done
	}}
}

// callbacks are called in order of adding.
type callbacks[T any] []func(T)

func (c *callbacks[T]) add(callback func(T)) {
	if callback != nil {
		*c = append(*c, callback)
	}
}

func (c callbacks[T]) call(value T) {
	for _, callback := range c {
		callback(value)
	}
}

// actions are callbacks that take nothing.
type actions []func()

func (a *actions) add(action func()) {
	if action != nil {
		*a = append(*a, action)
	}
}

func (a actions) call() {
	for _, action := range a {
		action()
	}
}

// clamp also turns NaN into low.
func clamp[T float32 | float64 | int](v, low, high T) T {
	if v > low {
		return max(min(v, high), low)
	}
	return low
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}

func progress(elapsed state.Ticks, length state.Span) float32 {
	return (&state.Timer{Elapsed: elapsed}).Progress(length)
}
