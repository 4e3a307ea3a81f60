package workbench

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
)

// focusNextPanel goes round the tree, the attributes, the drawer, the values and the view, which has the keys when nothing else does.
func (w *workbench) focusNextPanel() {
	panels := []*hud.Object{w.outline.tree.Base(), w.form.Base(), w.drawer.Base(), w.values.Base()}
	focus := w.scene.HUD.FocusedObject()
	next := slices.IndexFunc(panels, func(panel *hud.Object) bool { return focus != nil && panel.Holds(focus) }) + 1
	w.scene.HUD.Blur()
	for i, panel := range panels[next:] {
		for o := range panel.All() {
			if o.Focusable() && o.Visible() && o.Enabled() {
				o.Focus()
				w.status.say("The keys are in " + [...]string{"Elements", "Attributes", "the drawer", "Values"}[next+i] + ". Tab goes on, and Escape back to the view.")
				return
			}
		}
	}
	w.status.say("The keys are in the view.")
}

// focusOnPress gives a list the keys when it is clicked, which outside a trap it does not take by itself.
func focusOnPress(list hud.Widget) {
	list.Base().SetFocusRing(false)
	list.Base().Observe(func(e hud.Event) {
		if e.Kind == hud.Within {
			list.Base().Focus()
		}
	})
}
