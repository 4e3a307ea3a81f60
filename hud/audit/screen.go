package audit

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/hud/internal/seam"
)

// checkScreen finds what is off the screen, or outside the safe area.
func (a *Auditor) checkScreen() {
	for order, n := range a.scene.nodes {
		n.misplaced = n.parent != nil && n.parent.misplaced
		if n.misplaced || n.world != nil || !n.judges(Screen) {
			continue
		}
		at, by := n.outside(n.extent())
		if by <= slack || a.scene.isBackdrop(n, at) || a.scene.isSqueezedIn() && n.layer == a.scene.byObject[a.scene.scope] {
			continue
		}
		culprit := n.outermostBeyond(at)
		culprit.markMisplaced(a.scene.nodes[:order+1])
		area := culprit.area
		if culprit == n {
			area = n.toHost.Bounds(n.extent())
		}
		a.report(fault{check: Screen, node: culprit, measure: at.beyond(area, n.safe), area: area, cause: func() string {
			if over := at.beyond(area, n.screen); over > slack {
				return fmt.Sprintf("it reaches %.0f px off the screen, at the %v", over, at)
			}
			return fmt.Sprintf("it reaches %.0f px outside the safe area, at the %v", at.beyond(area, n.safe), at)
		}})
	}
}

// extent returns what shows of the node itself, in its own units.
func (n *node) extent() (extent rect) {
	if n.control || n.draws() {
		return n.object.Bounds()
	}
	if len(n.texts) == 0 {
		return extent
	}
	toLocal, _ := n.toHost.Inverse()
	for i := range n.texts {
		t := &n.texts[i]
		extent = union(extent, toLocal.Mul(t.Transform).Bounds(inkOf(t)))
	}
	return intersection(extent, n.object.Bounds()) // the rest is for the check of cuts
}

// outside returns where an area of the node is furthest outside the safe area. That is by 0 if it is
// there only because it has been moved or scaled, or has been put away.
func (n *node) outside(extent rect) (at side, by float32) {
	shown := intersection(n.toHost.Bounds(extent), n.window)
	if extent.Empty() || shown.Empty() || n.shifts && !touch(&shown, &n.screen) {
		return at, 0
	}
	at, by = excess(shown, n.safe)
	return at, min(by, at.beyond(n.home.Bounds(extent), n.safe))
}

// isBackdrop reports whether n is art that is meant to reach the edges. One that has
// something on it and is larger than the screen is a panel that does not fit.
func (s *scene) isBackdrop(n *node, at side) bool {
	covers := holds(n.area, n.safe)
	switch {
	case n.control:
		return covers
	case len(n.texts) > 0 || !n.bleeds():
		return false
	case covers || holds(n.screen, n.area):
		return true
	case n.Sized[at.axis()] && spans(n.area, n.safe, at.axis()): // it has not been stretched, but given too large a size
		return false
	}
	for _, other := range s.nodes {
		if (other.control || len(other.texts) > 0) && n.holds(other) {
			return false
		}
	}
	return spans(n.area, n.safe, at.axis()) || touch(&n.area, &n.screen)
}

// isSqueezedIn reports whether the scope has been forced in among siblings, where the game may never have room for it.
func (s *scene) isSqueezedIn() bool {
	scope := s.byObject[s.scope]
	return scope != nil && scope.parent.Lined && !scope.parent.Staged && !scope.Floats
}

// outermostBeyond returns n, or else the outermost around it that takes it over that side.
func (n *node) outermostBeyond(at side) *node {
	culprit := n
	for outer := n.parent; outer.judges(Screen) && !outer.Staged; outer = outer.parent {
		if at.beyond(outer.area, n.safe) <= slack || outer.parent == nil || outer.bleeds() && holds(outer.screen, outer.area) && (outer.Juts || holds(outer.area, n.safe)) {
			break
		}
		if n.source == nil || seam.TagOf(outer.object).Source != nil {
			culprit = outer
		}
	}
	return culprit
}

// markMisplaced marks n, and those under it that have been judged so far. The rest learn it from their parents.
func (n *node) markMisplaced(judged []*node) {
	for _, other := range slices.Backward(judged) {
		other.misplaced = other.misplaced || n.holds(other)
		if other == n {
			return
		}
	}
}
