package source

import (
	"maps"
	"slices"
)

// The oldest steps are forgotten beyond these.
const (
	mostSteps        = 1000
	mostHistoryBytes = 256 << 20
)

// A step is what one undo takes back, or one redo brings again.
type step struct {
	label    string
	versions versions // what its files are then
}

type versions map[*File]version

// addMissing keeps the versions that v has, which are the earlier.
func (v versions) addMissing(later versions) {
	for f, version := range later {
		if _, has := v[f]; !has {
			v[f] = version
		}
	}
}

// arePresent reports whether going back to v would change nothing.
func (v versions) arePresent() bool {
	for f, version := range v {
		if f.text.raw != version.raw || !slices.Equal(idsOf(f.elements), version.ids) {
			return false
		}
	}
	return true
}

type history struct {
	undo, redo []step
	// open has the files that the innermost Do has changed, as they were. It is nil outside of one.
	open versions
	// running is set while the last step can be continued.
	running bool
}

// Do makes one step of all the edits in change. If that fails or panics, they are taken back.
// Within another Do it is a part of that step. A step that changes nothing is not kept.
func (p *Project) Do(label string, change func() error) error { return p.do(label, false, change) }

// Continue is Do for one of a run of changes, such as a slider's drag. It joins the last step if
// Continue made that with the same label. Any other step ends the run, as do undo, redo, a
// save and [Project.EndRun].
func (p *Project) Continue(label string, change func() error) error { return p.do(label, true, change) }

// EndRun has the next [Project.Continue] start a step of its own.
func (p *Project) EndRun() { p.history.running = false }

func (p *Project) do(label string, run bool, change func() error) error {
	h := &p.history
	outer := h.open
	before := versions{}
	h.open = before
	done := false
	defer func() {
		h.open = outer
		if !done {
			p.goBack(before)
		}
	}()
	if err := change(); err != nil {
		return err
	}
	done = true
	switch {
	case outer != nil:
		outer.addMissing(before)
	case !before.arePresent():
		h.add(step{label, before}, run)
	}
	return nil
}

// remember is called within a Do, before a file is changed.
func (p *Project) remember(f *File) {
	if _, has := p.history.open[f]; !has {
		p.history.open[f] = f.version()
	}
}

func (h *history) add(s step, run bool) {
	h.redo = nil
	if run && h.running && lastLabel(h.undo) == s.label {
		started := pop(&h.undo)
		maps.Copy(s.versions, started.versions)
		if s.versions.arePresent() { // the run has come back to where it began
			h.running = false
			return
		}
	}
	h.running = run
	h.undo = append(h.undo, s)
	h.forgetOldest()
}

func (h *history) forgetOldest() {
	size := 0
	for i, s := range slices.Backward(h.undo) {
		if size > mostHistoryBytes || len(h.undo)-i > mostSteps {
			h.undo = slices.Delete(h.undo, 0, i+1)
			return
		}
		for _, v := range s.versions {
			size += len(v.raw)
		}
	}
}

// goBack restores files, and returns them as they were.
func (p *Project) goBack(to versions) versions {
	from := versions{}
	for f := range to { // first, as an element may be on its way from one file to another
		from[f] = f.version()
	}
	for f, v := range to {
		p.restore(f, v)
	}
	p.followIncludes()
	return from
}

// Undo takes back the last step, and reports whether there was one. Within a Do there is none.
func (p *Project) Undo() bool { return p.travel(&p.history.undo, &p.history.redo) }

// Redo brings back the step that was last undone, and reports whether there was one.
func (p *Project) Redo() bool { return p.travel(&p.history.redo, &p.history.undo) }

func (p *Project) travel(from, to *[]step) bool {
	if len(*from) == 0 || p.history.open != nil {
		return false
	}
	p.EndRun()
	s := pop(from)
	*to = append(*to, step{s.label, p.goBack(s.versions)})
	return true
}

// UndoLabel returns the label of the step that Undo would take back, or "".
func (p *Project) UndoLabel() string { return lastLabel(p.history.undo) }

// RedoLabel returns the label of the step that Redo would bring back, or "".
func (p *Project) RedoLabel() string { return lastLabel(p.history.redo) }

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}

func pop(steps *[]step) step {
	last := len(*steps) - 1
	s := (*steps)[last]
	*steps = slices.Delete(*steps, last, last+1)
	return s
}
