package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// checkOverlaps finds controls of one layer that share some of the screen.
func (a *Auditor) checkOverlaps() {
	type placed struct {
		*node
		order int
		shown rect
	}
	var all []placed
	for order, n := range a.scene.controls {
		shown := intersection(n.area, n.window)
		if n.world == nil && n.judges(Overlap) && !shown.Empty() && !holds(n.area, n.safe) {
			all = append(all, placed{n, order, shown})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.shown.Min[1], b.shown.Min[1]) })
	for i, first := range all {
		for _, second := range all[i+1:] {
			if second.shown.Min[1] >= first.shown.Max[1] {
				break
			}
			shared := intersection(first.shown, second.shown)
			if first.order < second.order {
				a.checkPair(first.node, second.node, shared)
			} else {
				a.checkPair(second.node, first.node, shared)
			}
		}
	}
}

func (a *Auditor) checkPair(lower, upper *node, shared rect) {
	const least = 1.5 // pixels; less is a shared border
	thick := func(r rect) bool { return min(r.Size()[0], r.Size()[1]) >= least }
	if !thick(shared) || lower.layer != upper.layer || lower.holds(upper) || upper.holds(lower) {
		return
	}
	atHome := intersection(lower.home.Bounds(lower.object.Bounds()), upper.home.Bounds(upper.object.Bounds()))
	if !thick(atHome) || lower.roamsApartFrom(upper) || upper.roamsApartFrom(lower) || a.scene.isCatcher(lower, upper) || !meetIn(shared, lower, upper) {
		return
	}
	culprit := upper
	other := lower
	if lower.isDisplacedFrom(upper) && !upper.isDisplacedFrom(lower) {
		culprit, other = other, culprit
	}
	lower.misplaced = true
	upper.misplaced = true
	if lower.mayBeHiddenWithout(upper) || upper.mayBeHiddenWithout(lower) {
		return
	}
	a.report(fault{check: Overlap, node: culprit, measure: shared.Size()[0] + 2*shared.Size()[1], area: union(lower.area, upper.area), cause: func() string {
		return fmt.Sprintf("it overlaps %s by %.0f×%.0f px", mention(other.object), shared.Size()[0], shared.Size()[1])
	}})
}

// isDisplacedFrom reports whether n, or something around it that does not hold other, is out of its slot.
func (n *node) isDisplacedFrom(other *node) bool {
	for ; !n.holds(other); n = n.parent {
		if n.Juts || n.Offset != (mgl32.Vec2{}) {
			return true
		}
	}
	return false
}

// roamsApartFrom is isDisplacedFrom for what the game has moved, such as the pins on a map.
func (n *node) roamsApartFrom(other *node) bool {
	for ; !n.holds(other); n = n.parent {
		if n.moves() && n.Offset != (mgl32.Vec2{}) {
			return true
		}
	}
	return false
}

// mayBeHiddenWithout reports whether it is only a guess that n shows at the same time as other.
func (n *node) mayBeHiddenWithout(other *node) bool {
	for ; !n.holds(other); n = n.parent {
		if n.traits.MadeUpHiding {
			return true
		}
	}
	return false
}

// isCatcher reports whether lower shows nothing, and only takes the presses that miss upper.
func (s *scene) isCatcher(lower, upper *node) bool {
	shows := func(n *node) bool { return (n.draws() || len(n.texts) > 0) && lower.holds(n) }
	return holds(lower.area, upper.area) && !holds(upper.area, lower.area) && !slices.ContainsFunc(s.nodes, shows)
}

// meetIn tries a grid of points, for controls that are turned or are no rectangles.
func meetIn(shared rect, a, b *node) bool {
	const steps = 8
	for i := range steps * steps {
		p := shared.Min.Add(mgl32.Vec2{shared.Size()[0] * (float32(i%steps) + 0.5) / steps, shared.Size()[1] * (float32(i/steps) + 0.5) / steps})
		if a.contains(p) && b.contains(p) {
			return true
		}
	}
	return false
}

func (n *node) contains(p mgl32.Vec2) bool {
	toLocal, _ := n.toHost.Inverse()
	p = toLocal.Apply(p)
	shaper, shaped := n.object.Widget().(hud.Shaper)
	return n.object.Bounds().Contains(p) && (!shaped || shaper.Contains(p))
}
