package audit

import "fmt"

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
