package inspector

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// nameWidth is that of the column of states' and values' names.
const nameWidth = 92

// details are the lines that describe the selected thing.
type details struct {
	report  state.Report
	lines   []line
	numbers []float64 // of the lines' cells
}

func (d *details) describe(subject state.Inspectable) {
	d.report.Reset()
	subject.Inspect(&d.report)
	d.lines, d.numbers = d.lines[:0], d.numbers[:0]
	for i := range d.report.Machines {
		d.addMachine(&d.report.Machines[i])
	}
	if len(d.report.Values) > 0 {
		d.add(0, cell{text: "VALUES", ink: heading})
	}
	for _, v := range d.report.Values {
		d.add(1, cell{text: v.Name, ink: muted, width: nameWidth}, cell{text: v.Text, numbers: v.Numbers})
	}
}

func (d *details) add(depth int, parts ...cell) *line {
	l := line{depth: depth}
	copy(l.cells[:], parts)
	d.lines = append(d.lines, l)
	return &d.lines[len(d.lines)-1]
}

func (d *details) ticks(format string, t state.Ticks) cell {
	d.numbers = append(d.numbers, float64(t))
	return cell{text: format, numbers: d.numbers[len(d.numbers)-1:], ink: muted, width: 48}
}

func (d *details) addMachine(m *state.MachineReport) {
	title, inside := "GRAPH", cell{}
	if m.Stack {
		title = "STACK"
		slices.Reverse(m.States)
	}
	if m.Within != "" {
		inside = cell{text: "INSIDE", ink: heading}
	}
	var timer cell
	if i := slices.IndexFunc(m.States, func(s state.StateReport) bool { return s.Current }); i >= 0 && m.States[i].Elapsed > 0 {
		timer = d.ticks("%d ticks in this state", m.States[i].Elapsed)
	}
	d.add(0, cell{text: title, ink: heading}, inside, cell{text: m.Within}, timer)
	for i := range m.States {
		d.addState(&m.States[i])
	}
	if len(m.History) > 0 {
		d.add(0, cell{text: "LAST TRANSITIONS", ink: heading})
	}
	for _, t := range slices.Backward(m.History) {
		d.add(1, d.ticks("%d", t.Tick), cell{text: cmp.Or(t.From, "•")}, cell{text: "→", ink: muted}, cell{text: cmp.Or(t.To, "•")},
			cell{text: "by", ink: muted}, cell{text: t.By, ink: accent})
	}
}

func (d *details) addState(s *state.StateReport) {
	name := cell{text: s.Name, width: nameWidth}
	if len(s.Legs) == 0 {
		d.add(1, name).lit = s.Current
	}
	for i, leg := range s.Legs {
		to := cell{text: cmp.Or(leg.To, "not linked"), ink: muted}
		if leg.To == "" {
			to.ink = danger
		}
		d.add(1, name, cell{text: leg.Name, ink: accent}, cell{text: "→", ink: muted}, to).lit = s.Current && i == 0
		name.text = ""
	}
}
