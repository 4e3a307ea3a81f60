package hud

import (
	"errors"
	"fmt"
	"image/color"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Widget is anything built on an [Object], which it embeds and calls
// [Object.Init] on. A widget may also be a [Drawer], a [Measurer], a [Shaper],
// a [FocusShaper], an [Editor] or a state.Hasher.
type Widget interface{ Base() *Object }

// Object is one node of a HUD: a rectangle with a transform, children, and a
// state graph for its behaviour. Its own coordinates run from (0, 0) at its top
// left to its size. The exported fields may be changed or tweened at any time,
// and apply to its children too.
type Object struct {
	// Pos moves the object from where layout puts it.
	Pos mgl32.Vec2
	// Angle is in radians, counter-clockwise.
	Angle float32
	Scale mgl32.Vec2
	// Pivot is what it turns and scales about, from (0, 0) to (1, 1). It starts in the middle.
	Pivot mgl32.Vec2
	// Color multiplies all that it draws. With no alpha the pointer passes through it.
	Color color.NRGBA

	// Each frame reads these of every object, so they lie beside the fields above.
	place
	look

	// ID names the object for [HUD.Find].
	ID string

	widget   Widget
	hud      *HUD // stays set after removal, for callbacks that are still running
	attached bool
	parent   *Object
	children []*Object
	texts    []*Text

	hidden, disabled, clips bool
	solid, focusable        bool
	inert                   bool
	floats                  bool
	trap                    Trap

	box

	graph     *state.Graph[*Object]
	awakeIn   *HUD
	onClick   []func()
	observers []func(Event)
	bindings  []func()
}

// NewObject returns an object that draws nothing, as a group for others.
func NewObject() *Object {
	o := new(Object)
	o.Init(o)
	return o
}

// Init readies the object that w embeds. Call it before anything else.
func (o *Object) Init(w Widget) {
	o.widget, o.Scale, o.Pivot, o.Color = w, mgl32.Vec2{1, 1}, mgl32.Vec2{0.5, 0.5}, sprite.Plain().Tint
	o.drawer, _ = w.(Drawer)
	o.stale = true
}

// Base returns o.
func (o *Object) Base() *Object { return o }

// Widget returns what was given to [Object.Init].
func (o *Object) Widget() Widget { return o.widget }

// HUD returns the HUD that the object is on, or was last on, or nil.
func (o *Object) HUD() *HUD { return o.hud }

// Theme returns the theme of the object's HUD, or a stand-in if it has had none.
func (o *Object) Theme() *Theme {
	if o.hud == nil {
		return dark(nil) // without the font, which takes long to parse
	}
	return o.hud.options.Theme
}

// Parent returns the object that holds o, or nil.
func (o *Object) Parent() *Object { return o.parent }

// Children returns the objects that o holds, bottom first. Do not change the
// slice; it stays as it is when children come and go.
func (o *Object) Children() []*Object { return o.children }

// All yields o and all objects under it, parents first.
func (o *Object) All() iter.Seq[*Object] {
	return func(yield func(*Object) bool) { o.walk(yield) }
}

func (o *Object) walk(yield func(*Object) bool) bool {
	if !yield(o) {
		return false
	}
	for _, child := range o.children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Holds reports whether other is o or lies under it.
func (o *Object) Holds(other *Object) bool {
	for other != nil && other != o {
		other = other.parent
	}
	return other == o
}

// Add gives w an anchor and appends it.
func (o *Object) Add(w Widget, anchor Anchor) {
	w.Base().SetAnchor(anchor)
	o.Append(w)
}

// Append makes widgets children of o, above those that it has, taking them from
// their old parents. An object cannot hold itself or one of its ancestors.
func (o *Object) Append(widgets ...Widget) {
	for _, w := range widgets {
		child := w.Base()
		if child.widget == nil {
			child.Init(w)
		}
		o.adopt(child)
	}
}

func (o *Object) adopt(child *Object) {
	if !child.Holds(o) {
		child.Remove()
	}
	// The callbacks of the removal may have rearranged things.
	if child.Holds(o) || child.parent != nil || child.attached {
		if o.hud != nil {
			o.hud.fail(child, errors.New("cannot be added: it would hold itself, or is held elsewhere"))
		}
		return
	}
	child.parent, o.children = o, append(o.children, child)
	o.Relayout()
	if o.attached {
		child.attach(o.hud)
	}
}

// Remove takes o from its parent, and stops the graphs of all that it holds.
// They start afresh if it is added again. It is safe inside any callback.
func (o *Object) Remove() {
	parent := o.parent
	if parent == nil {
		return
	}
	o.parent, parent.children = nil, without(parent.children, o)
	parent.Relayout()
	if o.attached {
		o.detach()
	}
}

// Raise puts o above its siblings.
func (o *Object) Raise() {
	if p := o.parent; p != nil && p.children[len(p.children)-1] != o {
		p.children = append(without(p.children, o), o)
		p.Relayout()
	}
}

// without returns a copy, so that loops over the old slice go on unharmed.
func without(objects []*Object, o *Object) []*Object {
	return slices.DeleteFunc(slices.Clone(objects), func(other *Object) bool { return other == o })
}

func (o *Object) attach(h *HUD) {
	for next := range o.All() {
		next.hud, next.attached = h, true
		next.Relayout()
		next.enlist()
		if len(next.bindings) > 0 {
			h.bind(next)
		}
	}
	for next := range o.All() {
		next.start()
	}
}

func (o *Object) detach() {
	for next := range o.All() {
		next.attached = false
		next.enlist()
	}
	for next := range o.All() {
		if !next.attached && next.graph != nil {
			next.graph.Stop()
		}
	}
}

func (o *Object) attachedTo(h *HUD) bool { return o.attached && o.hud == h }

// enlist keeps the HUD's lists, and its focus and presses, in step with o's status.
func (o *Object) enlist() {
	h := o.hud
	if h == nil {
		return
	}
	if slices.Contains(h.floating, o) {
		h.floating = without(h.floating, o)
	}
	if o.floats && o.attached && !o.hidden {
		h.floating = append(h.floating, o)
	}
	h.unsettled, h.dirty = true, true
}

// SetHidden hides the object and takes it out of the layout. Its graph goes on.
func (o *Object) SetHidden(hidden bool) { o.setStatus(&o.hidden, hidden) }

// SetDisabled dims the object and its children, and keeps input from them.
func (o *Object) SetDisabled(disabled bool) { o.setStatus(&o.disabled, disabled) }

// SetInert keeps input from the object and its children without dimming them,
// as for something that is on its way out.
func (o *Object) SetInert(inert bool) { o.setStatus(&o.inert, inert) }

// SetFloating takes the object out of its parent's layout and of all clips, and
// puts it above everything else, as for a pop-up. It still moves with its parent.
func (o *Object) SetFloating(floats bool) { o.setStatus(&o.floats, floats) }

// SetClipping cuts the object's children off at its edges.
func (o *Object) SetClipping(clips bool) { o.setStatus(&o.clips, clips) }

// SetSolid makes the pointer stop at the object. Other objects let it through
// to what is under them, and in the end to the host.
func (o *Object) SetSolid(solid bool) { o.solid = solid }

// SetFocusable lets the keyboard and the gamepad reach the object.
func (o *Object) SetFocusable(focusable bool) {
	if focusable != o.focusable {
		o.focusable = focusable
		o.enlist()
	}
}

// Focusable returns what [Object.SetFocusable] set.
func (o *Object) Focusable() bool { return o.focusable }

func (o *Object) setStatus(flag *bool, value bool) {
	if *flag != value {
		*flag = value
		o.enlist()
		o.Relayout()
	}
}

// Visible reports whether the object is on a HUD, and neither it nor an
// ancestor is hidden.
func (o *Object) Visible() bool {
	return o.attached && !o.hidden && (o.parent == nil || o.parent.Visible())
}

// Enabled reports whether neither the object nor an ancestor is disabled or inert.
func (o *Object) Enabled() bool {
	return !o.disabled && !o.inert && (o.parent == nil || o.parent.Enabled())
}

// usable reports whether the object may take h's input.
func (o *Object) usable(h *HUD) bool { return o != nil && o.hud == h && o.Visible() && o.Enabled() }

func (o *Object) wrap(err error) error {
	if o.ID != "" {
		return fmt.Errorf("hud: %T %q: %w", o.widget, o.ID, err)
	}
	return fmt.Errorf("hud: %T: %w", o.widget, err)
}
