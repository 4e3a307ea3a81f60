package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// Heir is a widget of the program's own that keeps something across a reload.
type Heir interface {
	// Inherit is handed the widget that had the same id and element before.
	Inherit(old hud.Widget)
}

// A past is what the widgets that replace an element's take over from them.
type past struct {
	element *Element
	named   map[nthID]*Element
	screens []*screens
}

// An nthID tells apart the elements that templates and repeats give one id.
type nthID struct {
	id  string
	nth int
}

func (e *Element) past() past {
	p := past{e, map[nthID]*Element{}, screensIn(e)}
	e.eachNamed(func(id nthID, named *Element) { p.named[id] = named })
	return p
}

// eachNamed visits e, under no id, and all under it that has one.
func (e *Element) eachNamed(visit func(nthID, *Element)) {
	seen := map[string]int{}
	e.walk(func(next *Element) {
		switch id := next.made.id; {
		case next == e:
			visit(nthID{}, e)
		case id != "":
			visit(nthID{id, seen[id]}, next)
			seen[id]++
		}
	})
}

// handTo puts fresh in the place of the old element.
func (p past) handTo(fresh *Element) {
	old := p.element.object()
	focus := focusWithin(old)
	focusID, focusIndex := p.locate(focus)
	// Values go first, so that nothing glides and the focus finds its page shown.
	p.eachSuccessor(fresh, func(now, before *Element) {
		if now.unedited(before, "value") {
			keepValue(now.made.widget, before.made.widget)
		}
		if window, ok := now.made.widget.(*widget.Window); ok && now.unedited(before, "pos") {
			window.Pos = before.object().Pos
		}
	})
	keepScreens(fresh, p.screens)
	if focus != nil {
		focus.Blur() // or it would pass to a neighbour that nobody has chosen
	}
	replace(old, fresh.object())
	fresh.object().LayOut() // which decides whether a scroll view takes the focus
	if heir := fresh.past().named[focusID]; heir != nil && focusIndex >= 0 {
		if candidates := focusable(heir.object()); focusIndex < len(candidates) {
			candidates[focusIndex].Focus()
		}
	}
	p.eachSuccessor(fresh, func(now, before *Element) {
		keepPlace(now.made.widget, before.made.widget)
		keepColumns(now, before)
		keepSamples(now, before)
	})
}

func focusWithin(o *hud.Object) *hud.Object {
	for next := range o.All() {
		if next.Focused() {
			return next
		}
	}
	return nil
}

// replace keeps the order of the siblings.
func replace(old, fresh *hud.Object) {
	parent := old.Parent()
	if parent == nil {
		return
	}
	siblings := parent.Children()
	old.Remove()
	parent.Append(fresh)
	for _, later := range siblings[slices.Index(siblings, old)+1:] {
		later.Raise()
	}
}

// eachSuccessor visits the widgets that have the id and the element of an old one.
func (p past) eachSuccessor(fresh *Element, visit func(now, before *Element)) {
	fresh.eachNamed(func(id nthID, now *Element) {
		if before := p.named[id]; before != nil && before.node.Name == now.node.Name {
			visit(now, before)
		}
	})
}

// unedited reports whether neither the designer nor a binding has a newer say in an attribute.
func (e *Element) unedited(before *Element, attribute string) bool {
	now, _ := e.find(attribute)
	was, _ := before.find(attribute)
	_, bound := reference(now.Value)
	return !bound && now.Value == was.Value
}

// locate names the focus by the nearest id above it, since it may be on a part
// of a widget, and by its place under that. The index is -1 if there is none.
func (p past) locate(focus *hud.Object) (id nthID, index int) {
	ids := map[*hud.Object]nthID{}
	for id, named := range p.named {
		ids[named.object()] = id
	}
	for o := focus; o != nil; o = o.Parent() {
		if id, named := ids[o]; named {
			return id, slices.Index(focusable(o), focus)
		}
	}
	return id, -1
}

func focusable(top *hud.Object) []*hud.Object {
	return slices.DeleteFunc(slices.Collect(top.All()), func(o *hud.Object) bool { return !o.Focusable() })
}

// both calls keep if the two widgets are of its type.
func both[W hud.Widget](now, before hud.Widget, keep func(now, before W)) {
	fresh, isFresh := now.(W)
	if old, isOld := before.(W); isFresh && isOld {
		keep(fresh, old)
	}
}

func keepValue(now, before hud.Widget) {
	both(now, before, func(n, b onOff) { n.SetOn(b.On()) })
	both(now, before, func(n, b chooser) { n.Select(b.Selected()) })
	both(now, before, func(n, b *widget.Slider) { n.SetValue(b.Value()) })
	both(now, before, func(n, b *widget.NumberField) { n.SetValue(b.Value()) })
	both(now, before, func(n, b *fileTree) { n.keepSelection(b) })
	both(now, before, func(n, b *widget.TextField) {
		if n.Secret() || !b.Secret() {
			n.SetText(b.Text())
		}
	})
	both(now, before, func(n, b *widget.KeyField) { n.SetControl(b.Control()) })
	both(now, before, func(n, b *widget.Gauge) { n.SetValue(b.Value()) })
	both(now, before, func(n, b *widget.Segments) { n.SetValue(b.Value()) })
	both(now, before, func(n, b *widget.Counter) { n.SetValue(b.Value()) })
	both(now, before, func(n, b *widget.Cooldown) { n.SetRemaining(b.Remaining()) })
	both(now, before, func(n, b *widget.Inventory) {
		for slot := range n.Len() {
			n.SetItem(slot, b.Item(slot))
		}
	})
}

// parts returns the children that have been made of elements of that name.
func (e *Element) parts(name string) []*Element {
	return slices.DeleteFunc(slices.Clone(e.made.children), func(child *Element) bool { return child.owner != e || child.node.Name != name })
}

// keepPlace comes after the focus, which scrolls and selects as it arrives.
func keepPlace(now, before hud.Widget) {
	both(now, before, func(n, b *widget.ScrollView) { n.ScrollTo(b.Offset()) })
	both(now, before, func(n, b *widget.List) { n.ScrollTo(b.Offset()) })
	both(now, before, func(n, b *fileTree) { n.keepFolds(b) })
	both(now, before, func(n, b *widget.TextField) { n.SetSelection(b.Selection()) })
	if heir, ok := now.(Heir); ok {
		heir.Inherit(before)
	}
}
