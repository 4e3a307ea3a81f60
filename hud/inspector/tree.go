package inspector

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// The bounds of a survey, which a thing that holds itself would never let end.
const mostThings, mostDepth = 100_000, 64

// A thing is what a survey keeps of one report.
type thing struct {
	subject    state.Inspectable
	kind, name string
	outline    outline
	parent     int // -1 for the run
	depth      int
	hidden     bool // it is not drawn
	collapsed  bool // a thing that holds it is folded
	holds      bool
}

// tree is everything in a run, as of the last survey.
type tree struct {
	things   []thing // parents first
	rows     []int   // those that are not collapsed
	folded   []state.Inspectable
	selected thing
	lost     bool // a seek has replaced the selected thing with its like

	report  state.Report
	pending []state.Inspectable
}

func (t *tree) survey(run state.Inspectable) {
	clear(t.things)
	t.things = t.things[:0]
	t.rows = t.rows[:0]
	t.visit(thing{subject: run, parent: -1})
	t.folded = slices.DeleteFunc(t.folded, func(s state.Inspectable) bool { return t.index(s) < 0 })
	if t.selected.subject == nil {
		t.choose(0)
	}
	if old := &t.selected; t.lost && t.index(old.subject) < 0 {
		t.choose(slices.IndexFunc(t.things, func(other thing) bool {
			return other.kind == old.kind && other.name == old.name && other.depth == old.depth
		}))
	}
}

func (t *tree) visit(next thing) {
	if next.subject == nil || !reflect.TypeOf(next.subject).Comparable() || len(t.things) >= mostThings || next.depth > mostDepth {
		return
	}
	r := &t.report
	index := len(t.things)
	r.Reset()
	next.subject.Inspect(r)
	next.kind = r.Kind
	next.name = r.Name
	next.outline = r.Outline
	next.hidden = next.hidden || r.Hidden
	next.holds = len(r.Parts) > 0
	t.things = append(t.things, next)
	if !next.collapsed {
		t.rows = append(t.rows, index)
	}

	part := thing{parent: index, depth: next.depth + 1, hidden: next.hidden, collapsed: next.collapsed || t.isFolded(next.subject)}
	first := len(t.pending)
	t.pending = append(t.pending, r.Parts...) // the report is about to be used again
	for i, end := first, len(t.pending); i < end; i++ {
		part.subject = t.pending[i]
		t.visit(part)
	}
	t.pending = slices.Delete(t.pending, first, len(t.pending))
}

func (t *tree) index(subject state.Inspectable) int {
	for i := range t.things {
		if t.things[i].subject == subject {
			return i
		}
	}
	return -1
}

// choose selects a thing and unfolds those that hold it, unless index is -1.
func (t *tree) choose(index int) {
	if index < 0 {
		return
	}
	t.selected = t.things[index]
	t.lost = false
	for outer := t.selected.parent; outer >= 0; outer = t.things[outer].parent {
		t.setFolded(t.things[outer].subject, false)
	}
}

// click selects the thing in a row or, if that is selected already, folds or unfolds it.
func (t *tree) click(row int) {
	index := t.rows[row]
	if clicked := &t.things[index]; clicked.subject == t.selected.subject && clicked.holds {
		t.setFolded(clicked.subject, !t.isFolded(clicked.subject))
	}
	t.choose(index)
}

func (t *tree) lineOf(row int) line {
	shown := &t.things[t.rows[row]]
	mark := cell{ink: muted, width: 1.1}
	kind := cell{text: shown.kind, ink: accent}
	name := cell{text: shown.name}
	switch {
	case shown.holds && t.isFolded(shown.subject):
		mark.text = "+"
	case shown.holds:
		mark.text = "−"
	}
	if shown.hidden {
		kind.ink = muted
		name.ink = muted
	}
	return line{depth: min(shown.depth, 12), cells: cells{mark, kind, name}}
}

func (t *tree) isFolded(subject state.Inspectable) bool { return slices.Contains(t.folded, subject) }

func (t *tree) setFolded(subject state.Inspectable, folded bool) {
	t.folded = slices.DeleteFunc(t.folded, func(s state.Inspectable) bool { return s == subject })
	if folded {
		t.folded = append(t.folded, subject)
	}
}

// at returns the smallest thing that is drawn at p, or -1. Of equals it takes the topmost.
func (t *tree) at(p mgl32.Vec2) int {
	best := -1
	least := float32(math.MaxFloat32)
	for i := range t.things {
		if o := &t.things[i].outline; !t.things[i].hidden && o.contains(p) && o.area() <= least {
			best = i
			least = o.area()
		}
	}
	return best
}
