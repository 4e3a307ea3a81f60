package audit

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
)

// checkNames finds controls of which a narrator could say only what kind they are.
func (a *Auditor) checkNames() {
	s := &a.scene
	if !a.named.doubts(s, a.suspects.looks) {
		return
	}
	var before described
	for o, told := range s.hud.Semantics() {
		n := s.byObject[o]
		this := described{told, o, n != nil && n.Heading}
		if n != nil && (n.control || told.Role == "tab") && !n.Named && !this.hasName(before) && !(len(a.view.steps) > 0 && isFed(o)) {
			a.report(fault{check: Name, node: n, cause: func() string {
				if n.source == nil {
					return "it has no name to speak: call SetName, or put a label before it"
				}
				return `it has no name to speak: add name="...", or put a label before it`
			}})
			if n.judges(Name) && !a.found[n.identity(Name)] {
				clear(a.named) // so that the next look sees it again
			}
		}
		before = this
	}
}

// namedControls are those whose names have been asked for lately. Asking takes as long as all the other checks.
type namedControls map[*hud.Object]bool

// doubts reports whether there is any other control, and takes them all to be named.
func (named *namedControls) doubts(s *scene, look int) (doubts bool) {
	const lately = 8 // looks
	if *named == nil || look%lately == 0 {
		*named = namedControls{}
	}
	for _, n := range s.controls {
		doubts = doubts || !n.Named && !(*named)[n.object]
		(*named)[n.object] = true
	}
	return doubts
}

// described is an object with its semantics.
type described struct {
	semantic.Node
	object  *hud.Object
	heading bool
}

// hasName is given what comes before the control, from which it may have borrowed its name.
func (d described) hasName(before described) bool {
	switch d.Role {
	case "tablist", "radiogroup", "listbox", "grid", "table", "tree", "treegrid", "alertdialog":
		return true // what is chosen in it speaks for it
	case "button":
		if d.Value == "" && textWithin(d.object) != "" {
			return true
		}
	}
	borrowed := before.Role == "text" && before.Name == d.Name && textWithin(d.object) != d.Name
	if borrowed && !before.labels(d) {
		return spoken(d.Description) != ""
	}
	return spoken(d.Name) != ""
}

// labels reports whether a text is the label of a control, and not a heading or whatever else happens to come before it.
func (d described) labels(control described) bool {
	text := d.Bounds
	area := control.Bounds
	if text.Empty() || area.Empty() || text.Min[1] < area.Max[1] && area.Min[1] < text.Max[1] {
		return true // it is out of view, or beside it
	}
	isPlainButton := control.Role == "button" && control.Value == ""
	apart := max(area.Min[1]-text.Max[1], text.Min[1]-area.Max[1])
	return !isPlainButton && !d.heading && apart <= 3*text.Size()[1]
}

// isFed reports whether the name of o may come from values, which are often empty in a view that has been opened for the audit.
func isFed(o *hud.Object) bool {
	for next := range o.All() {
		if source := seam.TagOf(next).Source; source != nil && source.Traits().Fed {
			return true
		}
	}
	return false
}
