package audit

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite/proof"
)

// An overflow is a text that reaches over the edge of a box around its own.
type overflow struct {
	text, box *node
	at        side
	by        float32 // in the box's units
	area      rect    // of the text, in the host's units
	words     string
}

// checkCuts finds text that is cut off, or that overflows its box.
func (a *Auditor) checkCuts() {
	var overflows []overflow
	for _, n := range a.scene.nodes {
		if len(n.texts) == 0 || !n.judges(Cut) || n.traits.MadeUpText {
			continue
		}
		if n.showsTyping() {
			continue
		}
		for i := range n.texts {
			if hasUnknownWidth(&n.texts[i]) {
				continue
			}
			cut := a.checkOwnBox(n, i)
			if over, found := n.overflow(&n.texts[i]); found && !cut && !n.excuses(&n.texts[i], over.by) {
				overflows = append(overflows, over)
			}
		}
	}
	counts := map[*node]int{}
	for _, over := range overflows {
		counts[over.box]++
	}
	for _, over := range overflows {
		a.reportOverflow(over, counts[over.box] > 1)
		for n := over.text; over.box.Clips && n != over.box; n = n.parent {
			n.misplaced = true // the focus does not go to what is cut off, which is no second fault
		}
	}
}

// excuses reports whether a text might fit, but for the words that stand in for unknown values.
func (n *node) excuses(t *proof.Text, excess float32) bool {
	guessed := float32(n.traits.MadeUpLetters) / float32(max(len(t.Letters), 1))
	return excess <= guessed*t.Block.Size()[0]
}

// showsTyping reports whether n is a field, whose text may be of any length, as it scrolls to
// the caret. A number is of no use unless all of it shows.
func (n *node) showsTyping() bool {
	editor, edits := n.object.Widget().(hud.Editor)
	if edits && n.role == "spinbutton" {
		_, edits = editor.Caret()
	}
	return edits
}

// inkOf returns the box around a text's letters. What they reach beyond their lines is the font's design.
func inkOf(t *proof.Text) (ink rect) {
	for i := range t.Letters {
		ink = union(ink, t.Letters[i].Area)
	}
	return intersection(ink, rect{Max: t.Block.Size()})
}

// checkOwnBox reports whether the widget that draws a text cuts it, or is too small for it.
func (a *Auditor) checkOwnBox(n *node, index int) (found bool) {
	t := &n.texts[index]
	ink := inkOf(t)
	if ink.Empty() {
		return false
	}
	verb := "is cut off"
	at, by := excess(ink, t.Clip)
	if by > slack {
		at, by = excess(ink, a.scene.ownClip(n, index))
	}
	shortened := n.endsInEllipsis(index) // which takes the place of letters that may have fitted
	if shortened {
		by = max(by, 1)
	}
	if toText, ok := t.Transform.Inverse(); ok && by <= slack {
		verb = "overflows its box"
		at, by = excess(ink, toText.Mul(n.toHost).Bounds(n.object.Bounds()))
	}
	if by <= slack || n.isFoldedAway() || n.excuses(t, by) {
		return false
	}
	a.report(fault{check: Cut, node: n, measure: by, certain: a.scene.hasNewText(n), area: union(n.area, t.Transform.Bounds(ink)), cause: func() string {
		if shortened {
			return quoted(spoken(t.Block.Text())) + " is too wide, and ends in an ellipsis"
		}
		return fmt.Sprintf("%s %s by %d px, at the %v", quoted(spoken(t.Block.Text())), verb, pixels(by, t.Transform, at.axis()), at)
	}})
	return true
}

// endsInEllipsis reports whether the widget draws "…" after one of its texts, as a table and a tree do.
func (n *node) endsInEllipsis(index int) bool {
	return index+1 < len(n.texts) && len(n.texts[index+1].Letters) == 1 && n.texts[index+1].Letters[0].Rune == '…'
}

// ownClip returns what the widget's own clips leave of one of its texts.
func (s *scene) ownClip(n *node, index int) rect {
	s.insider.PaintAlone(s.scratch.Start(s.size), n.object)
	if texts := s.scratch.Texts(); index < len(texts) {
		return texts[index].Clip
	}
	return everywhere()
}

// isFoldedAway reports whether n is in a clip with no room at all, which is a way of hiding it.
func (n *node) isFoldedAway() bool {
	for outer := n; outer != nil; outer = outer.parent {
		if outer.Clips && outer.object.Bounds().Empty() {
			return true
		}
	}
	return false
}

// overflow follows a text out through the objects around its own, to the first whose edge it is over.
func (n *node) overflow(t *proof.Text) (over overflow, found bool) {
	toLocal, ok := n.toHost.Inverse()
	ink := toLocal.Mul(t.Transform).Bounds(inkOf(t))
	if !ok || ink.Empty() {
		return over, false
	}
	placed := false // something on the way has been put where it is on purpose
	for inner := n; !inner.Floats && inner.world != inner && !inner.moves() && inner.parent != nil; inner = inner.parent {
		box := inner.parent
		if box.scrolls() || box.Reveals || !box.judges(Cut) || box.fillsScreen() {
			break
		}
		if inner.traits.Scales {
			ink = rect{Min: ink.Min.Add(inner.object.Slot().Min), Max: ink.Max.Add(inner.object.Slot().Min)}
		} else {
			ink = inner.ToParent.Bounds(ink)
		}
		o := inner.object
		placed = placed || inner.Juts || inner.Offset != mgl32.Vec2{} || !inner.traits.Scales && (o.Angle != 0 || o.Scale != mgl32.Vec2{1, 1})
		at, by := excess(ink, box.object.Bounds())
		if by > slack && (box.Clips || !placed && !n.misplaced && box.isBox(at)) {
			over = overflow{text: n, box: box, at: at, by: by, area: t.Transform.Bounds(inkOf(t)), words: t.Block.Text()}
			return over, !box.isFoldedAway()
		}
	}
	return over, false
}

// isBox reports whether a side of n is one that text should keep within.
func (n *node) isBox(at side) bool {
	return (n.draws() || n.control || n.Sized[at.axis()]) && !n.object.Bounds().Empty() && !holds(n.area, n.safe)
}

// reportOverflow blames the box if other texts overflow it too.
func (a *Auditor) reportOverflow(over overflow, withOthers bool) {
	culprit := over.text
	if withOthers {
		culprit = over.box
	}
	a.report(fault{check: Cut, node: culprit, measure: over.by, area: union(over.area, over.box.area), cause: func() string {
		verb := "overflows"
		if over.box.Clips {
			verb = "is cut off by"
		}
		box := mention(over.box.object)
		words := quoted(spoken(over.words))
		if culprit == over.box {
			box = "it"
			words = fmt.Sprintf("%s, of %s,", words, mention(over.text.object))
		}
		return fmt.Sprintf("%s %s %s by %d px, at the %v", words, verb, box, pixels(over.by, over.box.toHost, over.at.axis()), over.at)
	}})
}
