package inspector

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/state"
)

// The least widths of columns, in the size of the text.
const nameWidth, tickWidth = 7, 3.7

// details are the lines that describe the selected thing, but for its graphs' states.
type details struct {
	report  state.Report
	lines   []line
	numbers []float64 // of the lines' cells
}

func (d *details) describe(subject state.Inspectable) {
	d.report.Reset()
	subject.Inspect(&d.report)
	d.lines = d.lines[:0]
	d.numbers = d.numbers[:0]
	for i := range d.report.Machines {
		if m := &d.report.Machines[i]; m.Stack {
			d.addStack(m)
		}
	}
	if len(d.report.Values) > 0 {
		d.add(0, cell{text: "VALUES", ink: heading})
	}
	for _, v := range d.report.Values {
		d.add(1, cell{text: v.Name, ink: muted, width: nameWidth}, cell{text: v.Text, numbers: v.Numbers})
	}
	for i := range d.report.Machines {
		d.addHistory(&d.report.Machines[i])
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
	return cell{text: format, numbers: d.numbers[len(d.numbers)-1:], ink: muted, width: tickWidth}
}

// addHeading also names the state that a nested machine is.
func (d *details) addHeading(title string, m *state.MachineReport) {
	l := d.add(0, cell{text: title, ink: heading})
	if m.Within != "" {
		l.cells[1] = cell{text: "INSIDE", ink: heading}
		l.cells[2] = cell{text: m.Within}
	}
}

func (d *details) addStack(m *state.MachineReport) {
	d.addHeading("STACK", m)
	for _, s := range slices.Backward(m.States) {
		l := d.add(1, cell{text: s.Name})
		l.lit = s.Current
		if s.Current && s.Elapsed > 0 {
			l.cells[1] = d.ticks("%d ticks", s.Elapsed)
		}
	}
}

func (d *details) addHistory(m *state.MachineReport) {
	if len(m.History) > 0 {
		d.addHeading("LAST TRANSITIONS", m)
	}
	for _, t := range slices.Backward(m.History) {
		d.add(1, d.ticks("%d", t.Tick), cell{text: cmp.Or(t.From, "•")}, cell{text: "→", ink: muted}, cell{text: cmp.Or(t.To, "•")},
			cell{text: "by", ink: muted}, cell{text: t.By, ink: accent})
	}
}
