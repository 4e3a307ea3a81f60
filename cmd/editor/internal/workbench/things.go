package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// A thing is an object of a frame, with the element that it is made from.
type thing struct {
	object  *hud.Object
	element *source.Element
	// inner is set for the element of a template, which comes after that of its use.
	inner bool
}

// things are all of a frame's, parents first, but for those whose elements have been deleted since.
type things struct{ all []thing }

func (t *things) survey(ed *edit.Editor, f *reel.Frame) {
	text := f.Text
	t.all = t.all[:0]
	var last *hud.Object
	for o, origin := range f.Playback.File().Origins() {
		if e := ed.ByID(text.ID(origin.File, origin.Index)); e != nil {
			t.all = append(t.all, thing{o, e, o == last})
		}
		last = o
	}
}

// around returns what holds an element's object on the screen: for the body of a template, that is its use. It may be zero.
func (t *things) around(e *source.Element, o *hud.Object) thing {
	at := slices.IndexFunc(t.all, func(each thing) bool { return each.element == e && each.object == o })
	for _, each := range slices.Backward(t.all[:max(at, 0)]) {
		if each.object.Holds(o) {
			return each
		}
	}
	return thing{}
}

// pageAt returns the page whose tab is at a point of the HUD, if the thing is tabs. It may be nil.
func (t *things) pageAt(holder thing, p mgl32.Vec2) *source.Element {
	if holder.object == nil {
		return nil
	}
	tabs, isTabs := holder.object.Widget().(*widget.Tabs)
	if !isTabs {
		return nil
	}
	var pages []*source.Element
	for _, each := range t.all {
		if !each.inner && each.object != holder.object && holder.object.Holds(each.object) && t.around(each.element, each.object).object == holder.object {
			pages = append(pages, each.element)
		}
	}
	for o := range holder.object.All() {
		for i, page := range pages {
			if slices.Contains(o.Texts(), tabs.Title(i)) && o.Bounds().Contains(o.ToLocal(p)) {
				return page
			}
		}
	}
	return nil
}

// appendOf adds the objects of an element that show.
func (t *things) appendOf(objects []*hud.Object, e *source.Element) []*hud.Object {
	for _, each := range t.all {
		if each.element == e && each.object.Visible() {
			objects = append(objects, each.object)
		}
	}
	return objects
}

// has is false for an element of which nothing has been made, as in a repeat of no records.
func (t *things) has(e *source.Element) bool {
	return slices.ContainsFunc(t.all, func(each thing) bool { return each.element == e })
}

// at returns the thing at a point of the HUD. One behind a modal counts only where that shows nothing of its own.
func (t *things) at(p mgl32.Vec2) thing {
	if found := t.smallestAt(p, false); found.object != nil && !fillsScreen(found.object) {
		return found
	}
	return t.smallestAt(p, true)
}

// smallestAt returns, of equals, the topmost.
func (t *things) smallestAt(p mgl32.Vec2, throughModals bool) (found thing) {
	var least float32
	for _, each := range t.all {
		o := each.object
		if each.inner || !showsAt(o, p) {
			continue
		}
		if obstacle := o.Obstacle(p); obstacle != nil && obstacle.Trap() == hud.Modal && !throughModals {
			continue
		}
		size := o.Transform().Bounds(o.Bounds()).Size()
		if area := size[0] * size[1]; found.object == nil || area <= least {
			found = each
			least = area
		}
	}
	return found
}

func showsAt(o *hud.Object, p mgl32.Vec2) bool {
	if !o.Visible() || !o.Bounds().Contains(o.ToLocal(p)) {
		return false
	}
	for outer := o; outer != nil; outer = outer.Parent() {
		if outer.Color.A == 0 {
			return false
		}
	}
	obstacle := o.Obstacle(p)
	return obstacle == nil || !obstacle.Holds(o)
}
