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
	tucked     bool // a thing that holds it is folded
	holds      bool
}

// tree is everything in a run, as of the last survey.
type tree struct {
	things   []thing // parents first
	rows     []int   // those that are not tucked away
	folded   []state.Inspectable
	selected thing
	lost     bool // a seek has replaced the selected thing with its like

	report  state.Report
	pending []state.Inspectable
}

func (t *tree) survey(run state.Inspectable) {
	clear(t.things)
	t.things, t.rows = t.things[:0], t.rows[:0]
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
	r, index := &t.report, len(t.things)
	r.Reset()
	next.subject.Inspect(r)
	next.kind, next.name, next.outline = r.Kind, r.Name, r.Outline
	next.hidden, next.holds = next.hidden || r.Hidden, len(r.Parts) > 0
	if t.things = append(t.things, next); !next.tucked {
		t.rows = append(t.rows, index)
	}

	part := thing{parent: index, depth: next.depth + 1, hidden: next.hidden, tucked: next.tucked || t.isFolded(next.subject)}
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
	t.selected, t.lost = t.things[index], false
	for outer := t.selected.parent; outer >= 0; outer = t.things[outer].parent {
		t.setFolded(t.things[outer].subject, false)
	}
}

func (t *tree) isFolded(subject state.Inspectable) bool { return slices.Contains(t.folded, subject) }

func (t *tree) setFolded(subject state.Inspectable, folded bool) {
	if t.folded = slices.DeleteFunc(t.folded, func(s state.Inspectable) bool { return s == subject }); folded {
		t.folded = append(t.folded, subject)
	}
}

// at returns the smallest thing that is drawn at p, or -1. Of equals it takes the topmost.
func (t *tree) at(p mgl32.Vec2) int {
	best, least := -1, float32(math.MaxFloat32)
	for i := range t.things {
		if o := &t.things[i].outline; !t.things[i].hidden && o.contains(p) && o.area() <= least {
			best, least = i, o.area()
		}
	}
	return best
}
