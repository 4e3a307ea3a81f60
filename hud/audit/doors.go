package audit

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
)

// A door is a way to show more of a HUD: a tab, a dialog, a tooltip, a page of a view that scrolls.
type door struct {
	seam.Door
	key    doorKey
	object *hud.Object
}

// A doorKey finds a door again, even on another HUD with the same file.
type doorKey struct {
	of   identity
	name string
	nth  int // among those that share the rest, as the rows of a repeat do
}

const (
	mostAlike = 16 // doors that differ only in nth
	mostPages = 16 // of a view that scrolls
)

// doorsOf returns those of all objects that show, and of their hidden children. What is
// scrolled out of view has its doors on its own page.
func doorsOf(h *hud.HUD) (doors []door) {
	alike := map[doorKey]int{}
	var visit func(o *hud.Object, source seam.Source, window rect)
	visit = func(o *hud.Object, source seam.Source, window rect) {
		_, scrolls := o.Widget().(hud.Scroller)
		if o.Visible() && (scrolls || window != everywhere()) {
			area := o.Transform().Bounds(o.Bounds())
			switch {
			case area.Empty(), o.Trap() == hud.Modal: // what it holds may float
				window = everywhere()
			case !touch(&area, &window):
				return
			case scrolls:
				window = intersection(window, area)
			}
		}
		own := seam.TagOf(o).Source
		found := widgetDoors(o, own != nil)
		if own != nil {
			source = own
			found = append(found, own.Doors()...)
		}
		for _, each := range found {
			key := doorKey{of: identityOf(o, source, 0), name: each.Name}
			nth := alike[key]
			alike[key]++
			key.nth = nth
			if nth == 0 || nth < mostAlike && !each.Alike {
				doors = append(doors, door{each, key, o})
			}
		}
		if o.Visible() {
			for _, child := range o.Children() {
				visit(child, source, window)
			}
		}
	}
	visit(h.Root(), nil, everywhere())
	return doors
}

// widgetDoors returns those that the widget's own methods open. A file has better ways to open some.
func widgetDoors(o *hud.Object, ofFile bool) []seam.Door {
	if _, ok := o.Widget().(*widget.Tooltip); ok {
		return []seam.Door{{Name: "the tooltip", IsOpen: !o.Hidden(), Open: func() func() { return showTooltip(o) }}}
	}
	if o.Hidden() && !ofFile && isPutAwayPanel(o) {
		return []seam.Door{{Name: mention(o), Forces: true, Open: func() func() {
			o.SetHidden(false)
			return func() { o.SetHidden(true) }
		}}}
	}
	if !o.Visible() {
		return nil
	}
	switch w := o.Widget().(type) {
	case *widget.Tabs:
		if !ofFile {
			return tabDoors(w)
		}
	case *widget.Dropdown:
		return dropdownDoors(w)
	case *widget.KeyField:
		return []seam.Door{{Name: "the prompt", IsOpen: w.State() == "listening", Open: func() func() { return enterState(o, "listening") }}}
	case *widget.ScrollView:
		return scrollDoors(w)
	case list:
		return listDoors(w)
	}
	return nil
}

// isPutAwayPanel reports whether a hidden object looks like a menu that the program shows later.
func isPutAwayPanel(o *hud.Object) bool {
	if _, ok := o.Parent().Widget().(*widget.Dropdown); ok {
		return false
	}
	switch o.Widget().(type) {
	case *widget.Dialogue: // it has nothing to say yet
		return false
	case *widget.Panel, *widget.Window:
		return true
	}
	return o.Trap() != hud.NoTrap
}

func showTooltip(o *hud.Object) (hide func()) {
	in := seam.InsiderOf(o.HUD())
	in.Send(o, hud.Event{Kind: hud.AttentionIn, Area: rect{Max: o.HUD().Size()}})
	return func() { in.Send(o, hud.Event{Kind: hud.AttentionOut}) }
}

// enterState moves an object's graph to a state and back, unless the program has given it one that lacks that.
func enterState(o *hud.Object, name string) (leave func()) {
	g := o.Graph()
	if g == nil || g.Node(name) == nil || !o.Enabled() {
		return func() {}
	}
	before := g.Node(g.Current())
	_ = g.Goto(g.Node(name)) // a fault comes back from the next advance
	return func() { _ = g.Goto(before) }
}

func dropdownDoors(d *widget.Dropdown) []seam.Door {
	list := seam.Door{Name: "the list", IsOpen: d.State() == "open", Open: func() func() {
		d.Open()
		return d.Close
	}}
	widest := seam.Door{Name: "its widest option", Open: func() func() {
		unpin := func() {}
		if source := seam.TagOf(d.Base()).Source; source != nil {
			unpin = source.Pin()
		}
		before := d.Selected()
		selectWidest(d)
		return func() {
			d.Select(before)
			unpin()
		}
	}}
	return []seam.Door{list, widest}
}

func selectWidest(d *widget.Dropdown) {
	const mostTried = 256
	widest := d.Selected()
	width := float32(0)
	for index := range mostTried {
		d.Select(index)
		if d.Selected() != index {
			break
		}
		if own := d.Texts()[0].Size()[0]; own > width {
			widest = index
			width = own
		}
	}
	d.Select(widest)
}

func tabDoors(tabs *widget.Tabs) (doors []seam.Door) {
	for index := 0; tabs.Title(index) != nil; index++ {
		doors = append(doors, seam.Door{Name: fmt.Sprint("tab ", index+1), IsOpen: tabs.Selected() == index, Open: func() func() {
			before := tabs.Selected()
			tabs.Select(index)
			return func() { tabs.Select(before) }
		}})
	}
	return doors
}

// pageDoors divides what is out of view into pages that overlap. scrollTo takes a part of the way, from 0 to 1.
func pageDoors(views float64, scrollTo func(part float64) (back func())) (doors []seam.Door) {
	if !(views > 1.01) {
		return nil
	}
	last := int(min(math.Ceil((views-1)/0.75), mostPages-1))
	for page := range last + 1 {
		doors = append(doors, seam.Door{Name: fmt.Sprint("page ", page+1), Open: func() func() { return scrollTo(float64(page) / float64(last)) }})
	}
	return doors
}

func scrollDoors(v *widget.ScrollView) []seam.Door {
	view, content := v.Viewport()
	spare := content.Size().Sub(view.Size())
	views := max(content.Size()[0]/view.Size()[0], content.Size()[1]/view.Size()[1])
	return pageDoors(float64(views), func(part float64) func() {
		before := v.Offset()
		v.ScrollTo(mgl32.Vec2{max(spare[0], 0), max(spare[1], 0)}.Mul(float32(part)))
		return func() { v.ScrollTo(before) }
	})
}

// A list is a widget.List, a widget.Table or a widget.Tree.
type list interface {
	hud.Widget
	hud.Accessible
	Offset() float64
	ScrollTo(float64)
}

func listDoors(l list) []seam.Door {
	parts := l.Base().Children()
	if len(parts) == 0 {
		return nil
	}
	rows := parts[0].Children()
	if len(rows) == 0 {
		return nil
	}
	count := l.Semantics(semantic.Node{}).Range.Max + 1
	height := count * float64(rows[0].Size()[1])
	view := float64(parts[0].Size()[1])
	return pageDoors(height/view, func(part float64) func() {
		before := l.Offset()
		l.ScrollTo(part * (height - view))
		return func() { l.ScrollTo(before) }
	})
}
