package inspector

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
)

// graphView shows one of the selected thing's graphs at a time.
type graphView struct {
	hud.Object
	details    *details
	kind, name string // of the thing, which a seek replaces with its like
	graphs     []int  // the indexes of the report's machines that are no stacks
	chosen     int    // among those; it is kept while there are fewer, as a nested graph comes and goes
	elapsed    [1]float64

	header  *hud.Object
	heading *row
	next    *widget.Button
	body    *hud.Object // holds the diagram
	diagram *Diagram
}

func newGraphView(d *details, f form) *graphView {
	v := &graphView{details: d, heading: newRow(f), diagram: NewDiagram()}
	v.Init(v)
	v.next = widget.NewButton("", func() { v.chosen = (v.shown() + 1) % max(len(v.graphs), 1) })
	v.next.ID = "next graph"
	v.next.SetSize(0, f.rowHeight)
	heading := share(v.heading, 1)
	heading.SetMinSize(0, f.rowHeight)
	v.header = widget.Row(heading, v.next)
	v.header.SetLayout(hud.Row{Gap: f.gap})
	v.diagram.ID = "diagram"
	v.diagram.OnSelect(v.enter)
	v.SetLayout(hud.Column{Gap: f.gap - 1})
	v.body = share(v.diagram, 1)
	v.Append(v.header, v.body)
	return v
}

// addButton puts one at the end of the header.
func (v *graphView) addButton(text string, onClick func()) *widget.Button {
	b := widget.NewButton(text, onClick)
	b.SetSize(0, v.heading.form.rowHeight)
	v.header.Append(b)
	return b
}

func (v *graphView) empty() bool { return len(v.graphs) == 0 }

// mostStates is that of the largest graph.
func (v *graphView) mostStates() int {
	most := 0
	for _, index := range v.graphs {
		most = max(most, len(v.details.report.Machines[index].States))
	}
	return most
}

func (v *graphView) shown() int { return min(v.chosen, len(v.graphs)-1) }

// enter shows the graph that runs inside a state, if there is one.
func (v *graphView) enter(name string) {
	for i := v.shown() + 1; i < len(v.graphs) && name != ""; i++ {
		if v.details.report.Machines[v.graphs[i]].Within == name {
			v.chosen = i
			break
		}
	}
	v.diagram.Select("")
}

func (v *graphView) refresh() {
	if report := &v.details.report; report.Kind != v.kind || report.Name != v.name {
		v.kind = report.Kind
		v.name = report.Name
		v.chosen = 0
		v.diagram.Show(nil)
	}
	machines := v.details.report.Machines
	v.graphs = v.graphs[:0]
	for i := range machines {
		if !machines[i].Stack {
			v.graphs = append(v.graphs, i)
		}
	}
	v.next.SetHidden(len(v.graphs) < 2)
	v.next.Label.SetNumbers("%d of %d", float64(v.shown()+1), float64(len(v.graphs)))
	if v.empty() {
		v.heading.show(line{cells: cells{{text: v.details.report.Kind, ink: accent}, {text: "has no graph", ink: muted}}})
		v.diagram.Show(nil)
		return
	}
	m := &machines[v.graphs[v.shown()]]
	v.heading.show(v.headingOf(m))
	v.diagram.Show(m)
}

func (v *graphView) headingOf(m *state.MachineReport) line {
	l := line{cells: cells{{text: "GRAPH", ink: heading}}}
	if m.Within != "" {
		l.cells = cells{{text: "INSIDE", ink: heading}, {text: m.Within}}
	}
	if i := slices.IndexFunc(m.States, isCurrent); i >= 0 && m.States[i].Elapsed > 0 {
		v.elapsed[0] = float64(m.States[i].Elapsed)
		l.cells[2] = cell{text: "%d ticks", numbers: v.elapsed[:], ink: muted}
	}
	return l
}

func isCurrent(s state.StateReport) bool { return s.Current }
