package widget

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
)

// What the widgets are to a user. Labels and panels need no method: the HUD
// knows text, and what can be clicked.

// roleUnlessClickable is for a widget that only shows something, until it is given a click callback.
func roleUnlessClickable(o *hud.Object, role semantic.Role) semantic.Role {
	if o.Clickable() {
		return "button"
	}
	return role
}

// Semantics is part of [hud.Accessible].
func (b *Button) Semantics(n semantic.Node) semantic.Node {
	n.Role = "button"
	return n
}

// Semantics is part of [hud.Accessible].
func (c *Checkbox) Semantics(n semantic.Node) semantic.Node {
	n.Role = "checkbox"
	n.State.Checked = c.on
	return n
}

// Semantics is part of [hud.Accessible].
func (t *Toggle) Semantics(n semantic.Node) semantic.Node {
	n.Role = "switch"
	n.State.Checked = t.on
	return n
}

// Semantics is part of [hud.Accessible]. The options are nodes of their own.
func (g *RadioGroup) Semantics(n semantic.Node) semantic.Node {
	n.Role = "radiogroup"
	n.Value = textOfChild(&g.Object, g.selected)
	return n
}

func (o *radioOption) Semantics(n semantic.Node) semantic.Node {
	n.Role = "radio"
	n.State.Checked = o.group.selected == o.index
	n.State.Focused = o.group.Focused() && o.group.cursor == o.index
	return n
}

// Semantics is part of [hud.Accessible].
func (s *Slider) Semantics(n semantic.Node) semantic.Node {
	n.Role = "slider"
	n.Range = semantic.Range{Now: s.value, Min: s.low, Max: s.high}
	return n
}

// Semantics is part of [hud.Accessible].
func (d *Dropdown) Semantics(n semantic.Node) semantic.Node {
	n.Role = "combobox"
	n.Value = d.label.String()
	n.State.Expanded = d.popup.Visible()
	return n
}

// Semantics is part of [hud.Accessible].
func (f *KeyField) Semantics(n semantic.Node) semantic.Node {
	n.Role = "button"
	n.Value = f.label.String()
	n.State.Busy = f.listening
	return n
}

// Semantics is part of [hud.Accessible]. The range is of the ticks that are left.
func (c *Cooldown) Semantics(n semantic.Node) semantic.Node {
	n.Role = "button"
	n.Value = c.seconds.String()
	n.Range = semantic.Range{Now: float64(c.left), Max: float64(c.length.Ceil())}
	n.State.Busy = c.left > 0
	return n
}

// Semantics is part of [hud.Accessible].
func (r *RedSpin) Semantics(n semantic.Node) semantic.Node {
	n.Role = "button"
	return n
}

// Semantics is part of [hud.Accessible].
func (f *TextField) Semantics(n semantic.Node) semantic.Node {
	n.Role = "textbox"
	n.Value = f.view.value()
	n.Description = f.Placeholder.String()
	n.State.Secret = f.Secret()
	n.State.Multiline = f.area != nil
	return n
}

// Semantics leaves out what is its field's description already.
func (*placeholder) Semantics(n semantic.Node) semantic.Node {
	n.Role = "none"
	return n
}

func (b *tabBar) Semantics(n semantic.Node) semantic.Node {
	n.Role = "tablist"
	n.Value = textOfChild(&b.Object, b.tabs.selected)
	return n
}

func (t *tabTitle) Semantics(n semantic.Node) semantic.Node {
	n.Role = "tab"
	n.State.Selected = t.selected()
	return n
}

// Semantics is part of [hud.Accessible]. The range is of the offset downwards.
func (v *ScrollView) Semantics(n semantic.Node) semantic.Node {
	n.Role = "region"
	n.Range = semantic.Range{Now: v.scroller.offset[vertical], Max: v.scroller.limit(vertical)}
	return n
}

// Semantics is part of [hud.Accessible]. The range is of the selected index, and
// the value is that row's text, while it is in view.
func (l *List) Semantics(n semantic.Node) semantic.Node {
	n.Role = "listbox"
	n.Range = semantic.Range{Now: float64(l.selected), Min: -1, Max: float64(l.count - 1)}
	i := slices.IndexFunc(l.rows, func(row listRow) bool { return row.index == l.selected })
	if i >= 0 && l.selected >= 0 {
		n.Value = textWithin(l.rows[i].object)
	}
	return n
}

// Semantics is part of [hud.Accessible]. The slots are nodes of their own.
func (v *Inventory) Semantics(n semantic.Node) semantic.Node {
	n.Role = "grid"
	return n
}

func (i *itemView) Semantics(n semantic.Node) semantic.Node {
	n.Name = i.item.Name
	n.Value = i.count.String()
	n.Role = "img"
	if v := i.inventory; v != nil {
		n.Role = "gridcell"
		n.State.Selected = i.lifted
		n.State.Focused = v.Focused() && v.cursor == i.index
	}
	return n
}

// Semantics is part of [hud.Accessible].
func (g *Gauge) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&g.Object, "meter")
	n.Range = semantic.Range{Now: float64(g.value), Max: 1}
	return n
}

// Semantics is part of [hud.Accessible].
func (s *Segments) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&s.Object, "meter")
	n.Range = semantic.Range{Now: float64(s.value), Max: float64(s.count)}
	return n
}

// Semantics is part of [hud.Accessible].
func (c *Counter) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&c.Object, "status")
	n.Value = c.String()
	n.State.Busy = c.shown != c.value
	return n
}

// Semantics is part of [hud.Accessible].
func (i *Image) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&i.Object, "img")
	return n
}

// Semantics is part of [hud.Accessible].
func (r *Radar) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&r.Object, "img")
	return n
}

// Semantics is part of [hud.Accessible].
func (v *ModelView) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&v.Object, "img")
	return n
}

// Semantics is part of [hud.Accessible].
func (w *Window) Semantics(n semantic.Node) semantic.Node {
	n.Role = "dialog"
	n.Name = w.Title.String()
	return n
}

// Semantics is part of [hud.Accessible].
func (d *Dialog) Semantics(n semantic.Node) semantic.Node {
	n.Role = "dialog"
	n.Name = d.Title.String()
	return n
}

// Semantics is part of [hud.Accessible]. The value is all of the line that is being said.
func (d *Dialogue) Semantics(n semantic.Node) semantic.Node {
	n.Role = "alertdialog"
	n.Name = d.speaker.String()
	n.Value = d.text
	n.State.Busy = d.typed < len(d.text)
	return n
}

// Semantics is part of [hud.Accessible].
func (t *Toast) Semantics(n semantic.Node) semantic.Node {
	n.Role = "alert"
	n.Name = t.Label.String()
	return n
}

// Semantics is part of [hud.Accessible].
func (t *Tooltip) Semantics(n semantic.Node) semantic.Node {
	n.Role = "tooltip"
	n.Name = textWithin(&t.bubble.Object)
	return n
}

// textOfChild returns "" if there is no such child.
func textOfChild(o *hud.Object, index int) string {
	if children := o.Children(); index >= 0 && index < len(children) {
		return textWithin(children[index])
	}
	return ""
}

// textWithin returns the first text from o down.
func textWithin(o *hud.Object) (text string) {
	for next := range o.All() {
		for _, t := range next.Texts() {
			text = cmp.Or(text, t.String())
		}
	}
	return text
}
