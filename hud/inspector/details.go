package inspector

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/state"
)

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
		d.add(1, cell{text: v.Name, ink: muted, width: 96}, cell{text: v.Text, numbers: v.Numbers})
	}
}

func (d *details) add(depth int, cells ...cell) *line {
	l := line{depth: depth}
	copy(l.cells[:], cells)
	d.lines = append(d.lines, l)
	return &d.lines[len(d.lines)-1]
}

func (d *details) ticks(format string, t state.Ticks) cell {
	d.numbers = append(d.numbers, float64(t))
	return cell{text: format, numbers: d.numbers[len(d.numbers)-1:], ink: muted, width: 48}
}

func (d *details) addMachine(m *state.MachineReport) {
	title, within := "GRAPH", cell{}
	if m.Stack {
		title = "STACK, TOP FIRST"
		slices.Reverse(m.States)
	}
	if m.Within != "" {
		within = cell{text: "inside", ink: muted}
	}
	d.add(0, cell{text: title, ink: heading}, within, cell{text: m.Within})
	for i := range m.States {
		d.addState(&m.States[i])
	}
	if len(m.History) > 0 {
		d.add(0, cell{text: "LAST TRANSITIONS", ink: heading})
	}
	for _, t := range slices.Backward(m.History) {
		d.add(1, d.ticks("%d", t.Tick), cell{text: t.From}, cell{text: "→", ink: muted}, cell{text: t.To}, cell{text: t.By, ink: accent})
	}
}

func (d *details) addState(s *state.StateReport) {
	var timer cell
	if s.Current && s.Elapsed > 0 {
		timer = d.ticks("for %d ticks", s.Elapsed)
	}
	d.add(1, cell{text: s.Name, width: 96}, timer).lit = s.Current
	for _, leg := range s.Legs {
		to := cell{text: cmp.Or(leg.To, "not linked"), ink: muted}
		if leg.To == "" {
			to.ink = danger
		}
		d.add(2, cell{text: leg.Name, ink: accent}, cell{text: "→", ink: muted}, to)
	}
}
