package inspector

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	zoomPerNotch = 1.2
	panPerNotch  = 40
	// How near to a leg's line a press must be, in the diagram's units.
	mouseReach, fingerReach = 6, 14
	// A leg that is dragged within scrollRim of an edge pans by up to scrollSpeed a tick.
	scrollRim, scrollSpeed = 16, 1.5
)

// pointer is what the mouse or a finger is doing to a diagram.
type pointer struct {
	at      mgl32.Vec2 // in the diagram's coordinates
	state   int        // that is under it, or none
	leg     int        // that is under it or held, or none
	carries bool       // it is dragging that leg
}

func (p *pointer) forget() { *p = pointer{at: p.at, state: none, leg: none} }

// carryOver keeps hold of a leg while the graph changes, if it is still there.
func (p *pointer) carryOver(from, to *figure) {
	p.state = none
	if p.leg != none {
		leg := from.chart.legs[p.leg]
		p.leg = to.chart.leg(from.chart.states[leg.from].name, leg.name)
	}
	p.carries = p.carries && p.leg != none
}

func (d *Diagram) newGraph() *state.Graph[*hud.Object] {
	g := state.NewGraph(&d.Object)
	idle := g.Add("idle", &hud.State{LegNames: []string{"press"}, OnEvent: d.whileIdle})
	pressed := g.Add("pressed", &hud.State{LegNames: []string{"release", "pan", "relink"}, OnEvent: d.whilePressed})
	panning := g.Add("panning", &hud.State{LegNames: []string{"release"}, OnEvent: d.whilePanning})
	relinking := g.Add("relinking", &hud.State{
		LegNames: []string{"release"},
		OnEvent:  d.whileRelinking,
		OnTick:   d.scrollAtRim,
		OnExit:   d.pointer.forget,
	})
	idle.Link(0, pressed)
	pressed.Link(0, idle).Link(1, panning).Link(2, relinking)
	panning.Link(0, idle)
	relinking.Link(0, idle)
	return g
}

// Claims is part of [hud.Claimer]: a drag in any direction is the diagram's.
func (d *Diagram) Claims(_ hud.Event, direction mgl32.Vec2) bool { return direction != mgl32.Vec2{} }

func (d *Diagram) whileIdle(e hud.Event) hud.Reply {
	if !d.ready() {
		return hud.Pass
	}
	switch e.Kind {
	case hud.Hover:
		d.point(e)
	case hud.Leave:
		d.pointer.forget()
		d.Redraw()
	case hud.Press:
		if e.Pointer {
			d.point(e)
			return "press"
		}
	case hud.Wheel:
		d.turnWheel(e)
		return hud.Keep
	case hud.Navigate:
		return d.navigate(e.Direction)
	case hud.Key:
		return d.pressKey(e.Input)
	}
	return hud.Pass
}

// point finds what is under the pointer.
func (d *Diagram) point(e hud.Event) {
	p := d.toFigure(e.Pos)
	next := pointer{at: e.Pos, state: d.figure.stateAt(p, 0), leg: none}
	if next.state == none {
		reach := float32(mouseReach)
		if e.Input.Kind == input.TouchPress {
			reach = fingerReach
		}
		next.leg = d.figure.legAt(p, reach/d.camera().zoom)
	}
	if next.state != d.pointer.state || next.leg != d.pointer.leg {
		d.Redraw()
	}
	d.pointer = next
}

func (d *Diagram) turnWheel(e hud.Event) {
	wheel := e.Input.Wheel
	if length := wheel.Len(); !(length > 0 && length < 1e3) {
		return
	}
	d.pan(mgl32.Vec2{-wheel[0] * panPerNotch, 0})
	d.zoomAbout(e.Pos, float32(math.Pow(zoomPerNotch, float64(wheel[1]))))
}

// navigate passes if there is no state that way, so that the focus can leave.
func (d *Diagram) navigate(direction mgl32.Vec2) hud.Reply {
	next := d.subject()
	if from := d.chart.state(d.selected); from != none {
		next = d.figure.stateTowards(from, direction)
	}
	if next == none || d.chart.states[next].name == d.selected {
		return hud.Pass
	}
	d.Select(d.chart.states[next].name)
	d.onSelect.Call(d.selected)
	return hud.Keep
}

func (d *Diagram) pressKey(e input.Event) hud.Reply {
	if e.Mods&^input.Shift != 0 {
		return hud.Pass
	}
	switch e.Key {
	case input.KeyEquals, input.KeyNumPlus:
		d.zoomAbout(d.view.room.Center(), zoomPerNotch)
	case input.KeyMinus, input.KeyNumMinus:
		d.zoomAbout(d.view.room.Center(), 1/zoomPerNotch)
	case input.Key0:
		d.toggleOverview()
	default:
		return hud.Pass
	}
	return hud.Keep
}

func (d *Diagram) whilePressed(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		switch {
		case !e.Dragged:
			return hud.Keep
		case d.editable && d.pointer.leg != none:
			d.pointer.carries = true
			d.carryTo(e.Pos)
			return "relink"
		}
		d.whilePanning(e)
		return "pan"
	case hud.Release:
		if e.Inside && d.ready() {
			d.click()
		}
		return "release"
	case hud.Cancel:
		return "release"
	}
	return hud.Pass
}

// click selects without moving the view, which would take the state from under the pointer.
func (d *Diagram) click() {
	switch p := d.pointer; {
	case p.state != none:
		d.selected = d.chart.states[p.state].name
	case p.leg != none:
		d.selected = d.chart.states[d.chart.legs[p.leg].from].name
	default:
		d.selected = ""
	}
	d.onSelect.Call(d.selected)
}

func (d *Diagram) whilePanning(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		if way := e.Pos.Sub(d.pointer.at); d.ready() && way.Len() < math.MaxFloat32 {
			d.pan(way)
			d.pointer.at = e.Pos
		}
		return hud.Keep
	case hud.Release, hud.Cancel:
		return "release"
	}
	return hud.Pass
}

func (d *Diagram) whileRelinking(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Drag:
		d.carryTo(e.Pos)
		return hud.Keep
	case hud.Release:
		d.carryTo(e.Pos)
		d.drop()
		return "release"
	case hud.Cancel:
		return "release"
	}
	return hud.Pass
}

// carryTo finds the state on which the leg would be dropped. One that is out of view is not.
func (d *Diagram) carryTo(at mgl32.Vec2) {
	if at.Len() < math.MaxFloat32 {
		d.pointer.at = at
	}
	d.pointer.state = none
	if d.pointer.carries && d.Bounds().Contains(at) {
		d.pointer.state = d.figure.stateAt(d.toFigure(at), mouseReach)
	}
}

// drop goes by the figure, which is what the user sees even if the chart has just changed.
func (d *Diagram) drop() {
	if !d.pointer.carries {
		return
	}
	c := &d.figure.chart
	leg := c.legs[d.pointer.leg]
	change := relink{state: c.states[leg.from].name, leg: leg.name}
	if d.pointer.state != none {
		change.to = c.states[d.pointer.state].name
	}
	if change.to != leg.target {
		d.view.followed = leg.from
		d.onRelink.Call(change)
	}
}

// scrollAtRim brings the rest of the figure into view while a leg is held near an edge.
func (d *Diagram) scrollAtRim(state.Ticks) hud.Reply {
	if !d.ready() || !d.pointer.carries {
		return hud.Pass
	}
	at := d.pointer.at
	beyond := at.Sub(d.view.room.Inset(scrollRim).Clamp(at))
	if beyond == (mgl32.Vec2{}) {
		return hud.Pass
	}
	c := d.camera()
	from := d.within(c, 0)
	c.center = from.Add(beyond.Mul(scrollSpeed / max(beyond.Len(), scrollRim) / c.zoom))
	if step := d.within(c, 0).Sub(from); step != (mgl32.Vec2{}) {
		d.pan(step.Mul(-c.zoom))
		d.carryTo(at)
	}
	return hud.Pass
}
