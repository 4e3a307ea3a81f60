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

func (f *File) replace(old, fresh *tree) {
	focusID, focusIndex := old.locate(f.hud.FocusedObject())
	// Values go first, so that nothing glides and the focus finds its page shown.
	fresh.eachSuccessor(old, func(now, before entry) {
		if now.unedited(before, "value") {
			keepValue(now.widget, before.widget)
		}
		if window, ok := now.widget.(*widget.Window); ok && now.unedited(before, "pos") {
			window.Pos = before.widget.Base().Pos
		}
	})
	old.root.Remove()
	f.root.Add(fresh.root, hud.Fill)
	f.hud.FocusedObject() // lays out, which decides whether a scroll view takes the focus
	if candidates := fresh.focusable(focusID); focusIndex >= 0 && focusIndex < len(candidates) {
		candidates[focusIndex].Focus()
	}
	fresh.eachSuccessor(old, func(now, before entry) { keepPlace(now.widget, before.widget) })
}

// eachSuccessor visits the widgets that have the id and the element of an old one.
func (t *tree) eachSuccessor(old *tree, visit func(now, before entry)) {
	for _, id := range t.ids {
		if now, before := t.byID[id], old.byID[id]; before.node != nil && before.node.name == now.node.name {
			visit(now, before)
		}
	}
}

// unedited reports whether neither the designer nor a binding has a newer say in an attribute.
func (e entry) unedited(before entry, attribute string) bool {
	text := e.node.attribute(attribute).value
	_, bound := reference(text)
	return !bound && text == before.node.attribute(attribute).value
}

// locate names the focus by the nearest id above it, since it may be on a part
// of a widget, and by its place under that. The index is -1 if it is elsewhere.
func (t *tree) locate(focus *hud.Object) (id string, index int) {
	for o := focus; o != nil && id == ""; o = o.Parent() {
		if found, ok := t.byID[o.ID]; ok && found.widget.Base() == o {
			id = o.ID
		}
	}
	return id, slices.Index(t.focusable(id), focus)
}

// focusable returns what takes the focus under an id, or with "" in the whole tree.
func (t *tree) focusable(id string) []*hud.Object {
	top := t.root
	if found, ok := t.byID[id]; ok {
		top = found.widget.Base()
	} else if id != "" {
		return nil
	}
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
	both(now, before, func(n, b *widget.TextField) { n.SetText(b.Text()) })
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

// keepPlace comes after the focus, which scrolls and selects as it arrives.
func keepPlace(now, before hud.Widget) {
	both(now, before, func(n, b *widget.ScrollView) { n.ScrollTo(b.Offset()) })
	both(now, before, func(n, b *widget.List) { n.ScrollTo(b.Offset()) })
	both(now, before, func(n, b *widget.TextField) { n.SetSelection(b.Selection()) })
	if heir, ok := now.(Heir); ok {
		heir.Inherit(before)
	}
}
