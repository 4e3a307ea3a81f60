package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
)

// A thing is an object of a frame, with the element that it is made from.
type thing struct {
	object  *hud.Object
	element *source.Element
	// inner is set for the element of a template, which comes after that of its use.
	inner bool
}

// things are all of a frame's, parents first.
type things struct {
	all []thing
	// elements are as they were when the frame's text was the present one. It may be older now.
	elements map[markup.Origin]*source.Element
}

func (t *things) survey(ed *edit.Editor, r *reel.Reel) {
	if t.elements == nil {
		t.elements = map[markup.Origin]*source.Element{}
	}
	current := r.Current() && r.Mistakes == nil
	t.all = t.all[:0]
	var last *hud.Object
	for o, origin := range r.Frame.Playback.File().Origins() {
		if current {
			t.elements[origin] = ed.Element(origin.File, origin.Index)
		}
		if e := t.elements[origin]; e != nil {
			t.all = append(t.all, thing{o, e, o == last})
		}
		last = o
	}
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

// at returns the smallest thing that shows at a point of the HUD, and of equals the topmost.
func (t *things) at(p mgl32.Vec2) (found thing) {
	var least float32
	for _, each := range t.all {
		o := each.object
		if each.inner || !showsAt(o, p) {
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
	return obstacle == nil || !obstacle.Holds(o) && obstacle.Trap() != hud.Modal
}
