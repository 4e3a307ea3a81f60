package inspector

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/inspector/internal/layered"
	"github.com/tickhud/tickhud/sprite/text"
)

// Lengths in a figure's own units, which the view scales.
const (
	nameSize, labelSize, noteSize = 13, 11, 10

	stateWidth, stateHeight = 52, 26 // the least
	statePadding            = 11
	labelHeight             = 14
	labelPadding            = 4
	badgeWidth              = 15 // of the mark of a nested graph
	dotSize                 = 8  // where the arrow into the entry state begins
)

// longestName is the most runes that are shown of a name.
const longestName = 40

// A figure is a chart with its text set and its parts placed.
type figure struct {
	chart     chart
	lettering lettering
	names     []*text.Block
	notes     []*text.Block // nil for a state that has none
	labels    []*text.Block // nil for an arrow that has none

	layouts   [2]*layered.Layout // by direction
	direction layered.Direction
}

// lettering is all that decides how a figure's text is set.
type lettering struct {
	setter       *text.Setter
	body, strong *text.Font
}

func letteringOf(o *hud.Object) lettering {
	return lettering{o.HUD().Setter(), o.Theme().Body.Font, o.Theme().Strong.Font}
}

// newFigure keeps to the places in an earlier figure, if c is an edit of that. earlier may be nil.
func newFigure(c chart, l lettering, earlier *figure) *figure {
	f := &figure{chart: c, lettering: l}
	var g layered.Graph
	for _, s := range c.states {
		g.Nodes = append(g.Nodes, layered.Node{Size: f.addState(s)})
	}
	shared := map[string]*text.Block{} // most legs have one of a few names
	for _, leg := range c.legs {
		g.Edges = append(g.Edges, f.addLeg(leg, shared))
	}
	if earlier != nil && c.isEditOf(&earlier.chart) {
		f.takeHints(&g, earlier)
	}
	plan := layered.NewPlan(g)
	for direction := range f.layouts {
		f.layouts[direction] = plan.Layout(layered.Direction(direction))
	}
	return f
}

func (f *figure) layout() *layered.Layout { return f.layouts[f.direction] }

// addState sets a state's text, and returns the size of its box.
func (f *figure) addState(s chartState) mgl32.Vec2 {
	name := f.lettering.setter.NewBlock(shortened(s.name), text.Style{Font: f.lettering.strong, Size: nameSize})
	size := mgl32.Vec2{name.Size()[0], stateHeight}
	var note *text.Block
	if s.note != "" {
		note = f.lettering.setter.NewBlock(shortened(s.note), text.Style{Font: f.lettering.body, Size: noteSize})
		size[0] = max(size[0], note.Size()[0])
		size[1] += noteSize + 1
	}
	if s.nested {
		size[0] += badgeWidth
	}
	f.names = append(f.names, name)
	f.notes = append(f.notes, note)
	size[0] = max(size[0]+2*statePadding, stateWidth)
	return size
}

func (f *figure) addLeg(leg chartLeg, shared map[string]*text.Block) layered.Edge {
	edge := layered.Edge{From: leg.from, To: leg.to}
	if leg.fixed {
		f.labels = append(f.labels, nil)
		if leg.from == none {
			edge.Label = mgl32.Vec2{dotSize, dotSize}
		}
		return edge
	}
	content := shortened(leg.name)
	if leg.to == none && leg.target != "" {
		content += " → " + shortened(leg.target) + "?"
	}
	if shared[content] == nil {
		shared[content] = f.lettering.setter.NewBlock(content, text.Style{Font: f.lettering.body, Size: labelSize})
	}
	f.labels = append(f.labels, shared[content])
	edge.Label = mgl32.Vec2{shared[content].Size()[0] + 2*labelPadding, labelHeight}
	if leg.to != none {
		edge.CutLabel = edge.Label.Add(mgl32.Vec2{f.names[leg.to].Size()[0]*labelSize/nameSize + labelPadding, 0})
	}
	return edge
}

func (f *figure) takeHints(g *layered.Graph, earlier *figure) {
	f.direction = earlier.direction
	for i, s := range f.chart.states {
		if old := earlier.chart.state(s.name); old != none {
			g.Nodes[i].Hint = earlier.layout().Nodes[old].Hint
		}
	}
	for i, leg := range f.chart.legs {
		if leg.fixed {
			continue
		}
		if old := earlier.chart.leg(f.chart.states[leg.from].name, leg.name); old != none {
			g.Edges[i].Hint = earlier.layout().Edges[old].Hint
		}
	}
}

// shortened returns the start of a name's first line.
func shortened(name string) string {
	runes := 0
	for i, r := range name {
		if runes == longestName || strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r) {
			return name[:i] + "…"
		}
		runes++
	}
	return name
}

// stateAt returns the state whose box is within reach of p, or none.
func (f *figure) stateAt(p mgl32.Vec2, reach float32) int {
	for i := range f.layout().Nodes {
		if f.layout().Nodes[i].Inset(-reach).Contains(p) {
			return i
		}
	}
	return none
}

// legAt returns the leg whose label is at p or else whose line is nearest, within reach, or none.
func (f *figure) legAt(p mgl32.Vec2, reach float32) int {
	const steps = 12
	nearest := none
	for i := range f.chart.legs {
		route := &f.layout().Edges[i]
		if f.chart.legs[i].fixed || !route.Bounds.Inset(-reach).Contains(p) {
			continue
		}
		if route.Label.Contains(p) {
			return i
		}
		for _, curve := range route.Path {
			for step := range steps {
				from, to := curve.At(float32(step)/steps), curve.At(float32(step+1)/steps)
				if distance := distanceToLine(p, from, to); distance < reach {
					nearest = i
					reach = distance
				}
			}
		}
	}
	return nearest
}

func distanceToLine(p, from, to mgl32.Vec2) float32 {
	along := to.Sub(from)
	share := mgl32.Clamp(p.Sub(from).Dot(along)/max(along.LenSqr(), 1e-6), 0, 1)
	return from.Add(along.Mul(share)).Sub(p).Len()
}

// stateTowards returns the nearest state that lies in a direction from another, or none.
func (f *figure) stateTowards(from int, direction mgl32.Vec2) int {
	nearest := none
	var least float32
	for i, box := range f.layout().Nodes {
		way := box.Center().Sub(f.layout().Nodes[from].Center())
		ahead := way.Dot(direction)
		cost := ahead + 2*way.Sub(direction.Mul(ahead)).Len()
		if ahead > 1 && (nearest == none || cost < least) {
			nearest = i
			least = cost
		}
	}
	return nearest
}
