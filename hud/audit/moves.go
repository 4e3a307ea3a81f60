package audit

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// A walk follows one player's focus through all its moves, by the HUD's own search for a
// neighbour. The focus itself stays where it is, so nothing hears of it.
type walk struct {
	scene  *scene
	player int
	trap   *hud.Object // nil for none
	scope  *hud.Object

	entries []*hud.Object
	order   []*hud.Object // those that it has reached
	leads   map[*hud.Object][]*hud.Object
}

func newWalk(s *scene, player int) *walk {
	trap, _ := s.trapsOf(player)
	w := &walk{scene: s, player: player, trap: trap, scope: cmp.Or(trap, s.hud.Root()), leads: map[*hud.Object][]*hud.Object{}}
	if trap != nil {
		w.enter(trap.FirstFocus())
	}
	for _, n := range s.controls {
		o := n.object
		switch {
		case n.source == nil && o.Focused() && o.PlayerNumber() == player: // the program has put it there
			w.enter(o)
		case trap != nil && len(w.entries) == 0 && o.Focusable() && w.admits(o): // everybody's trap has only players' controls
			w.enter(o)
		}
	}
	return w
}

func (s *scene) trapsOf(player int) (current, modal *hud.Object) {
	a, b := s.insider.Traps(player)
	current, _ = a.(*hud.Object)
	modal, _ = b.(*hud.Object)
	return current, modal
}

func (w *walk) admits(object seam.Object) bool {
	o := object.(*hud.Object)
	owner := o.PlayerNumber()
	trap, _ := w.scene.trapsOf(owner)
	return (owner == 0 || owner == w.player || w.player == 0) && w.scope.Holds(o) && (trap == nil || trap.Holds(o))
}

// enter starts from o, which may be nil.
func (w *walk) enter(o *hud.Object) {
	if o == nil || !w.admits(o) || slices.Contains(w.entries, o) {
		return
	}
	w.entries = append(w.entries, o)
	next := len(w.order)
	w.reach(o)
	for ; next < len(w.order); next++ {
		from := w.order[next]
		w.leads[from] = w.movesFrom(from)
		for _, to := range w.leads[from] {
			w.reach(to)
		}
	}
}

func (w *walk) reach(o *hud.Object) {
	if !w.reached(o) {
		w.leads[o] = nil
		w.order = append(w.order, o)
	}
}

func (w *walk) reached(o *hud.Object) bool {
	_, known := w.leads[o]
	return known
}

func directions() [4]mgl32.Vec2 { return [...]mgl32.Vec2{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} }

// movesFrom returns where one press, or a run of the same, takes the focus.
func (w *walk) movesFrom(from *hud.Object) (leads []*hud.Object) {
	add := func(to seam.Object) {
		if o, ok := to.(*hud.Object); ok && o != from && !slices.Contains(leads, o) && w.admits(o) {
			leads = append(leads, o)
		}
	}
	in := w.scene.insider
	n := w.scene.byObject[from]
	for _, direction := range directions() {
		if keeps(from, direction) {
			continue
		}
		scrolls := false
		for outer := from; outer != nil && w.scope.Holds(outer); outer = outer.Parent() {
			if !overflows(outer, direction) {
				continue
			}
			// The focus goes through a view to its end, and then on from there.
			scrolls = true
			add(in.ControlInView(outer, direction))
			outside := func(o seam.Object) bool { return !outer.Holds(o.(*hud.Object)) && w.admits(o) }
			add(in.Neighbour(outer, outer.Transform().Bounds(outer.Bounds()), direction, w.scope, outside))
		}
		// Those out of view are judged when they are scrolled to.
		if n != nil && touch(&n.area, &n.scrolled) || !scrolls && n != nil {
			for _, area := range exits(from, direction) {
				add(in.Neighbour(from, area, direction, w.scope, w.admits))
			}
		}
	}
	for outer := from; outer != nil; outer = outer.Parent() {
		if _, ok := outer.Widget().(*widget.Tabs); ok { // the shoulder buttons lead to its bar
			add(outer.Children()[0])
		}
	}
	return leads
}

// keeps reports whether a stock control uses a direction itself, however often it is pressed.
func keeps(o *hud.Object, direction mgl32.Vec2) bool {
	sideways := direction[0] != 0
	if o.Parent() != nil {
		if _, ok := o.Parent().Widget().(*widget.Tabs); ok {
			return sideways
		}
	}
	switch w := o.Widget().(type) {
	case *widget.Wheel, *widget.NumberField:
		return sideways
	case interface {
		hud.Claimer
		SetVertical(bool)
	}: // a slider, which claims a finger that moves along it
		return w.Claims(hud.Event{Input: input.Event{Kind: input.TouchPress}}, direction)
	}
	return false
}

func overflows(o *hud.Object, direction mgl32.Vec2) bool {
	scroller, ok := o.Widget().(hud.Scroller)
	if !ok {
		return false
	}
	view, content := scroller.Viewport()
	return mgl32.Abs(direction.Dot(content.Size())) > mgl32.Abs(direction.Dot(view.Size()))+0.5
}

// exits returns the areas from which the focus may leave an object, in the host's units. One
// with a cursor of its own, such as a list, is left from anywhere along its edge.
func exits(o *hud.Object, direction mgl32.Vec2) []rect {
	toHost := o.Transform()
	bounds := toHost.Bounds(o.Bounds())
	shaper, shaped := o.Widget().(hud.FocusShaper)
	if !shaped {
		return []rect{bounds}
	}
	cursor := toHost.Bounds(shaper.FocusArea()).Size()
	spare := bounds.Size().Sub(cursor)
	areas := []rect{bounds}
	const places = 5
	for i := range places {
		corner := bounds.Min
		for axis, way := range direction {
			part := float32(i) / (places - 1)
			if way != 0 {
				part = max(way, 0)
			}
			corner[axis] += part * spare[axis]
		}
		areas = append(areas, rect{Min: corner, Max: corner.Add(cursor)})
	}
	return areas
}

// deadEnd returns an object from which no moves lead back to where the focus came in, or nil.
func (w *walk) deadEnd() *hud.Object {
	returns := map[*hud.Object]bool{}
	for _, o := range w.entries {
		returns[o] = true
	}
	for grown := true; grown; {
		grown = false
		for _, o := range w.order {
			if !returns[o] && slices.ContainsFunc(w.leads[o], func(to *hud.Object) bool { return returns[to] }) {
				returns[o] = true
				grown = true
			}
		}
	}
	for _, o := range slices.Backward(w.order) {
		if n := w.scene.byObject[o]; !returns[o] && n != nil && touch(&n.area, &n.scrolled) {
			return o
		}
	}
	return nil
}
