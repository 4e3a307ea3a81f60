package hud

import (
	"errors"
	"fmt"
	"image/color"
	"iter"
	"reflect"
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

	pausesHidden bool
	movedIn      uint64       // the HUD's calls at the graph's last transition
	age          *state.Ticks // the HUD's watched ticks or, if it came during a sleep, all
	attachedAt   state.Ticks  // of age
	focusRank    int
	fault        error // for the next HUD that it comes onto
}

// NewObject returns an object that draws nothing, as a group for others.
func NewObject() *Object {
	o := new(Object)
	o.Init(o)
	return o
}

// Init readies the object that w embeds. Call it before anything else. A widget
// that extends another calls it a second time, so that its own Draw and other
// methods are the ones that are used; all else stays as it is.
func (o *Object) Init(w Widget) {
	if o.widget == nil {
		o.Scale, o.Pivot, o.Color = mgl32.Vec2{1, 1}, mgl32.Vec2{0.5, 0.5}, sprite.Plain().Tint
	}
	if baseOf(w) == nil {
		w = o
	}
	o.widget = w
	o.drawer, _ = w.(Drawer)
	o.Relayout()
}

// baseOf returns nil for a nil widget, typed or not.
func baseOf(w Widget) *Object {
	if v := reflect.ValueOf(w); !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	return w.Base()
}

// report has the next advance return err, once the object is on a HUD.
func (o *Object) report(err error) {
	if o.attached {
		o.hud.fail(o, err)
	} else if o.fault == nil {
		o.fault = err
	}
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
	if child := baseOf(w); child != nil {
		child.SetAnchor(anchor)
	}
	o.Append(w)
}

// Append makes widgets children of o, above those that it has, taking them from
// their old parents. The next advance returns an error for a widget that is nil,
// that would hold itself, or that has had no [Object.Init], which shows nothing.
func (o *Object) Append(widgets ...Widget) {
	for _, w := range widgets {
		child := baseOf(w)
		if child == nil {
			o.report(errors.New("cannot hold a nil widget"))
			continue
		}
		if child.widget == nil {
			child.Init(child)
			if w != Widget(child) {
				child.report(fmt.Errorf("a %T must be made by its constructor, which calls Init", w))
			}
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
		o.report(fmt.Errorf("cannot be given %s: it would hold itself, or is held elsewhere", child.name()))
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
		if next.age = &h.watched; h.asleep {
			next.age = &h.now
		}
		next.hud, next.attached, next.attachedAt = h, true, *next.age
		h.fail(next, next.fault)
		next.fault = nil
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

// name is for errors.
func (o *Object) name() string {
	if o.ID != "" {
		return fmt.Sprintf("%T %q", o.widget, o.ID)
	}
	return fmt.Sprintf("%T", o.widget)
}
