package audit

import (
	"fmt"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
)

// checkSizes finds controls that are too small to hit.
func (a *Auditor) checkSizes() {
	const least = 24
	if a.scene.size != sizeJudgedAt() {
		return
	}
	for _, n := range a.scene.controls {
		x, y := n.toHost.Scale()
		homeX, homeY := n.home.Scale()
		width := n.object.Size()[0] * max(x, homeX)
		height := n.object.Size()[1] * max(y, homeY)
		if min(width, height) < least-0.05 && !n.isFoldedAway() {
			a.report(fault{check: Size, node: n, measure: min(width, height), cause: func() string {
				return fmt.Sprintf("it is %d×%d px, which is under %d on a side", int(width+0.05), int(height+0.05), least)
			}})
		}
	}
}

// checkNames finds controls of which a narrator could say only what kind they are.
func (a *Auditor) checkNames() {
	s := &a.scene
	if !a.named.doubts(s, a.suspects.looks) {
		return
	}
	var before semantic.Node
	for o, told := range s.hud.Semantics() {
		n := s.byObject[o]
		if n != nil && (n.control || told.Role == "tab") && !hasName(n, told, before) && !(len(a.view.steps) > 0 && isFed(o)) {
			a.report(fault{check: Name, node: n, cause: func() string {
				return fmt.Sprintf("this %s has no name to speak", told.Role)
			}})
			if n.judges(Name) && !a.found[n.identity(Name)] {
				clear(a.named) // so that the next look sees it again
			}
		}
		before = told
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

// hasName is given the node that comes before the control.
func hasName(n *node, told, before semantic.Node) bool {
	switch told.Role {
	case "tablist", "radiogroup", "listbox", "grid", "table", "tree", "treegrid", "alertdialog":
		return true // what is chosen in it speaks for it
	case "button":
		if told.Value == "" && textWithin(n.object) != "" {
			return true
		}
		// A heading, or whatever else happens to come before it, does not say what a button does.
		borrowed := before.Role == "text" && before.Name == told.Name && told.Value == "" && told.Description != told.Name
		beside := before.Bounds.Min[1] < told.Bounds.Max[1] && told.Bounds.Min[1] < before.Bounds.Max[1]
		if borrowed && !beside && !told.Bounds.Empty() && !before.Bounds.Empty() {
			return n.Named
		}
	}
	return spoken(told.Name) != ""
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
