package inspector

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// flashLength is how long a leg takes to fade, once it has been taken.
const flashLength = state.Second * 4 / 5

// Diagram is a widget that draws a state graph. The current state is lit, a leg
// flashes as it is taken, loose legs are red, and states that no legs lead to,
// from the entry or the current state, are dim.
//
// It flows rightwards or downwards, whichever suits its room. A graph that would
// be too small to read is shown in part, around the current state. Dragging pans,
// and the wheel or + and − zoom; its button, or 0, fits the graph again. Arrows
// and the pad select states.
type Diagram struct {
	hud.Object

	chart    chart
	figure   *figure // of the chart or, until the next layout, of an earlier one; nil at first
	outdated bool    // the figure is of an earlier chart
	current  int
	flashes  []flash
	selected string

	view    view
	pointer pointer
	fit     *widget.Button
	stroke  stroke

	onSelect hud.Callbacks[string]
	onRelink hud.Callbacks[relink]
	editable bool
}

// A flash is a recent transition.
type flash struct {
	leg, to  int     // leg is none for a jump
	strength float32 // from 1 down to 0
}

type relink struct{ state, leg, to string }

// NewDiagram returns a diagram that shows nothing.
func NewDiagram() *Diagram {
	d := &Diagram{current: none, view: view{followed: none}}
	d.Init(d)
	d.pointer.forget()
	d.SetSolid(true)
	d.SetFocusable(true)
	d.SetLayout(diagramLayout{d})
	d.fit = widget.NewButton("Fit", d.toggleOverview)
	d.fit.SetFocusable(false)
	d.fit.SetInvisible(true)
	d.Append(d.fit)
	d.SetGraph(d.newGraph())
	return d
}

// Show draws the machine m, whose legs flash as of its Now. Call it in every frame: it keeps
// nothing of m, and costs little unless the structure has changed. States keep their order as
// one is added or removed. If m names no entry, that is its first state. A nil m shows
// nothing, and forgets the order.
func (d *Diagram) Show(m *state.MachineReport) {
	d.mustBeMade()
	if m == nil {
		m = &state.MachineReport{}
	}
	if len(m.States) == 0 { // the next graph starts afresh
		d.figure = nil
		d.pointer.forget()
	}
	if !d.chart.matches(m) {
		d.chart = newChart(m)
		d.current = none
		d.outdated = true
		d.Relayout()
	}
	current := slices.IndexFunc(m.States, isCurrent)
	if current != d.current {
		d.follow(d.current, current)
		d.current = current
		d.chart.markReachable(current)
		d.Redraw()
	}
	d.showFlashes(m.History, m.Now)
	d.aim(glideLength)
}

func (d *Diagram) showFlashes(history []state.Transition, now state.Ticks) {
	count := 0
	for _, t := range history {
		age := now - t.Tick
		if age < 0 || age >= flashLength {
			continue
		}
		done := float32(age) / float32(flashLength)
		next := flash{leg: d.chart.taken(t), to: d.chart.state(t.To), strength: 1 - done*done}
		if count == len(d.flashes) {
			d.flashes = append(d.flashes, flash{})
		}
		if d.flashes[count] != next {
			d.flashes[count] = next
			d.Redraw()
		}
		count++
	}
	if count < len(d.flashes) {
		d.flashes = d.flashes[:count]
		d.Redraw()
	}
}

// Select outlines a state, and brings it into view. "" selects none. It runs no callback.
func (d *Diagram) Select(state string) {
	if state != d.selected {
		d.selected = state
		d.follow(none, d.chart.state(state))
		d.aim(glideLength)
		d.Redraw()
	}
}

// OnSelect adds a callback for when the user picks a state, by a click on it or on
// one of its legs, or with keys. A click on the background gives "".
func (d *Diagram) OnSelect(callback func(state string)) { d.onSelect.Add(&d.Object, callback) }

// OnRelink adds a callback, and lets the user drag a leg to another state. to is ""
// if it was dropped on none. Escape cancels a drag, and so does dropping the leg
// where it leads already. The diagram changes only when it is shown the new graph.
func (d *Diagram) OnRelink(callback func(state, leg, to string)) {
	if callback != nil {
		d.editable = true
		d.onRelink.Add(&d.Object, func(r relink) { callback(r.state, r.leg, r.to) })
	}
}

// Area returns where a leg's label is or, if leg is "", a state, in the diagram's
// coordinates and as of its last layout. It is empty if there is none such.
func (d *Diagram) Area(state, leg string) sprite.Rect {
	if d.figure == nil {
		return sprite.Rect{}
	}
	layout := d.figure.layout()
	if index := d.figure.chart.state(state); index != none && leg == "" {
		return d.toLocal().Bounds(layout.Nodes[index].Rect)
	}
	if index := d.figure.chart.leg(state, leg); index != none {
		return d.toLocal().Bounds(layout.Edges[index].Label)
	}
	return sprite.Rect{}
}

// Semantics is part of [hud.Accessible]. The value is the selected state, or else the current one.
func (d *Diagram) Semantics(node semantic.Node) semantic.Node {
	node.Role = "figure"
	node.Name = "State diagram"
	switch {
	case d.chart.state(d.selected) != none:
		node.Value = d.selected
	case d.current != none:
		node.Value = d.chart.states[d.current].name
	}
	return node
}

// ready reports whether the figure is that of the chart, and has something in it.
func (d *Diagram) ready() bool { return d.figure != nil && !d.outdated && len(d.chart.states) > 0 }

// diagramLayout makes a diagram's figure, as that needs the HUD's fonts, and fits it.
type diagramLayout struct{ diagram *Diagram }

func (l diagramLayout) Measure([]*hud.Object, float32) mgl32.Vec2 {
	return mgl32.Vec2{4, 3}.Mul(l.diagram.Theme().ControlHeight)
}

func (l diagramLayout) Arrange(children []*hud.Object, room sprite.Rect) {
	d := l.diagram
	for _, child := range children {
		child.Place(room.Inset(d.Theme().Length(4)), hud.BottomRight)
	}
	if d.HUD() == nil {
		return
	}
	if d.outdated || d.figure != nil && d.figure.lettering != letteringOf(&d.Object) {
		d.refigure()
	} else if room == d.view.room && d.unit() == d.view.unit {
		return
	}
	d.view.room = room
	d.view.unit = d.unit()
	if d.ready() {
		d.chooseDirection()
		d.aim(0)
	}
	d.Redraw()
}

func (d *Diagram) refigure() {
	earlier := d.figure
	d.figure = newFigure(d.chart, letteringOf(&d.Object), earlier)
	d.outdated = false
	d.pointer.carryOver(earlier, d.figure)
	switch {
	case earlier == nil || !d.chart.isEditOf(&earlier.chart):
		d.view = view{followed: none}
	case d.view.followed != none:
		d.view.followed = d.chart.state(earlier.chart.states[d.view.followed].name)
	}
	d.fit.SetInvisible(true)
}
