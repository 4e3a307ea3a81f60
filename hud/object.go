package hud

import (
	"fmt"
	"image/color"
	"reflect"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Widget is anything built on an [Object], which it embeds and calls
// [Object.Init] on. A widget may also be a [Drawer], a [Retoucher], a [Clipper], a
// [Measurer], a [Shaper], a [FocusShaper], an [Editor], a [Claimer], a [Scroller],
// [Accessible] or a state.Hasher.
type Widget interface{ Base() *Object }

// Object is one node of a HUD: a rectangle with a transform, children, and a
// state graph for its behaviour. Its own coordinates run from (0, 0) at its top
// left to its size. The exported fields may be changed or tweened at any time,
// and apply to its children too.
type Object struct {
	// Pos moves the object from where layout puts it. One that has children and
	// no Angle is drawn at the nearest whole pixel.
	Pos mgl32.Vec2
	// Angle is in radians, counter-clockwise.
	Angle float32
	Scale mgl32.Vec2
	// Pivot is what it turns and scales about, from (0, 0) to (1, 1). It starts in the middle.
	Pivot mgl32.Vec2
	// Color multiplies all that it draws. With no alpha the pointer passes through it.
	Color color.NRGBA

	// Each frame reads these two of every object, so they lie beside the fields above.
	place place
	paint paintState

	// ID names the object for [HUD.Find].
	ID string

	widget    Widget
	tree      treeLinks
	status    status
	box       box
	layout    layoutState
	behaviour behaviour
	callbacks objectCallbacks
	themes    themes
	texts     []*Text
	name      string  // for the semantics tree
	speech    *speech // nil until narration needs it
	hint      *Object // that explains it
	dragger   *Object // that follows its drags
	fault     error   // for the next HUD that it comes onto

	tagged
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
	first := o.widget == nil
	if first {
		o.Scale = mgl32.Vec2{1, 1}
		o.Pivot = mgl32.Vec2{0.5, 0.5}
		o.Color = sprite.Plain().Tint
	}
	if baseOf(w) == nil {
		w = o
	}
	o.widget = w
	o.paint.setWidget(w, first)
	clipper, _ := w.(Clipper)
	o.setClipper(clipper)
	o.Relayout()
}

// baseOf returns nil for a nil widget, typed or not.
func baseOf(w Widget) *Object {
	if v := reflect.ValueOf(w); !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	return w.Base()
}

// Base returns o.
func (o *Object) Base() *Object { return o }

// Widget returns what was given to [Object.Init].
func (o *Object) Widget() Widget { return o.widget }

// report has the next advance return err, once the object is on a HUD.
func (o *Object) report(err error) {
	if o.tree.attached {
		o.tree.hud.fail(o, err)
	} else if o.fault == nil {
		o.fault = err
	}
}

// describe names the object in an error.
func (o *Object) describe() string {
	if o.ID != "" {
		return fmt.Sprintf("%T %q", o.widget, o.ID)
	}
	return fmt.Sprintf("%T", o.widget)
}
