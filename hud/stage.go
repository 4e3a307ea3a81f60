package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Scaling says how a [Stage] scales what it holds. The zero Scaling leaves it as it is.
type Scaling struct {
	// Design is the size that the children are laid out at. They are shown as large
	// as fits, in the middle, and cut off at its edges. A side that is 0 takes what
	// room there is.
	Design mgl32.Vec2
	// Expand keeps that scale, but gives the children all the room, so that anchors
	// reach the stage's corners.
	Expand bool
	// Zoom is the scale if there is no Design. 0 stands for 1.
	Zoom float32
	// Whole is for pixel art. It rounds the scale down until a unit is a whole number
	// of the device's pixels, unless it is less than one, and puts objects, and
	// pictures and glyphs that are drawn with sprite.Nearest, on whole units.
	Whole bool
}

// Stage lays widgets out in units of its own, and scales them to its bounds. Text
// and skins are rasterised for the size at which they show.
type Stage struct {
	Object
	// Inner holds the widgets, and has the stage's units. Give it their layout and
	// padding; its own size and place are the stage's to set.
	Inner *Object

	scaling Scaling
}

// NewStage returns an empty stage. One with a design size asks for that, so anchor it with [Fill].
func NewStage(scaling Scaling) *Stage {
	s := &Stage{Inner: NewObject()}
	s.Init(s)
	s.SetLayout(stageLayout{s})
	s.Inner.ensureEffects().zoom = 1
	s.Object.Append(s.Inner)
	s.SetScaling(scaling)
	return s
}

// Add is [Object.Add] of Inner.
func (s *Stage) Add(w Widget, anchor Anchor) {
	s.mustBeMade()
	s.Inner.Add(w, anchor)
}

// Append is [Object.Append] of Inner.
func (s *Stage) Append(widgets ...Widget) { s.Inner.Append(widgets...) }

// SetScaling changes how the stage scales.
func (s *Stage) SetScaling(scaling Scaling) {
	s.mustBeMade()
	scaling.Design = saneSize(scaling.Design[0], scaling.Design[1])
	scaling.Zoom = clamp(scaling.Zoom, 0, largestZoom)
	set(&s.Object, &s.scaling, scaling, needsLayout|needsPaint)
	s.Inner.SetClipping(scaling.designed() && !scaling.Expand)
	s.Inner.paint.effects.own.snaps = scaling.Whole
	s.Inner.inheritPictureStyle()
}

func (s Scaling) designed() bool { return s.Design != mgl32.Vec2{} }

const largestZoom = 1e3

// zoomFor returns the scale for so much room.
func (s *Stage) zoomFor(room mgl32.Vec2) float32 {
	zoom := or(s.scaling.Zoom, 1)
	if s.scaling.designed() {
		zoom = largestZoom
	}
	for axis, length := range s.scaling.Design {
		if length > 0 {
			zoom = min(zoom, room[axis]/length)
		}
	}
	if s.scaling.Whole {
		const slack = 1e-4 // forgives float error
		pixels := s.pixelsPerUnit()
		if whole := float32(math.Floor(float64(zoom*pixels + slack))); whole >= 1 {
			zoom = whole / pixels
		}
	}
	return max(zoom, 1/largestZoom)
}

// pixelsPerUnit leaves out the Scale of objects, which never causes a layout.
func (o *Object) pixelsPerUnit() float32 {
	pixels := float32(1)
	if h := o.tree.hud; h != nil {
		pixels = h.Density() * h.Scale()
	}
	for next := o; next != nil; next = next.Parent() {
		pixels *= or(next.zoom(), 1)
	}
	return pixels
}

// zoom is 0 unless the object is the inside of a stage. It is kept apart from Scale,
// which is hashed, as a run that is drawn is laid out earlier than its replay.
func (o *Object) zoom() float32 {
	if e := o.paint.effects; e != nil {
		return e.zoom
	}
	return 0
}

// rezoom has the stages under o work out their scales again.
func (o *Object) rezoom() {
	for next := range o.All() {
		if next.zoom() != 0 && next != o && next.Parent() != nil {
			next.Parent().Relayout()
		}
	}
}

// stageLayout places any children but Inner by their anchors, unscaled.
type stageLayout struct{ stage *Stage }

func (l stageLayout) Measure(_ []*Object, width float32) mgl32.Vec2 {
	s := l.stage
	if s.scaling.designed() {
		return s.scaling.Design
	}
	zoom := s.zoomFor(mgl32.Vec2{})
	if bounded(width) {
		width /= zoom
	}
	return s.Inner.Measure(width).Mul(zoom)
}

func (l stageLayout) Arrange(children []*Object, room sprite.Rect) {
	for _, child := range children {
		if child == l.stage.Inner {
			l.stage.placeInner(room)
		} else {
			child.Place(room, Center)
		}
	}
}

func (s *Stage) placeInner(room sprite.Rect) {
	inner := s.Inner
	zoom := s.zoomFor(room.Size())
	size := saneSize(room.Size()[0]/zoom, room.Size()[1]/zoom)
	corner := room.Min
	for axis, length := range s.scaling.Design {
		if length > 0 && !s.scaling.Expand {
			pixels := s.pixelsPerUnit()
			corner[axis] += round((size[axis]-length)*zoom/2*pixels) / pixels
			size[axis] = length
		}
	}
	if e := inner.paint.effects; zoom != e.zoom {
		e.zoom = zoom
		inner.Redraw()
		inner.rezoom()
	}
	set(inner, &inner.place.shifted, corner, needsMove)
	inner.resize(size)
}

// SetDensity says how many of the device's pixels make one of the host's units,
// for a [Stage] that scales by whole pixels. It is recorded, as the size is. sdlhud
// and package game call it. One that is not from 1/1000 to 1000 is ignored.
func (h *HUD) SetDensity(density float32) {
	h.ensureRoot()
	if density >= 1e-3 && density <= 1e3 && density != h.display.density {
		h.display.density = density
		h.root.rezoom()
	}
}

// Density returns what [HUD.SetDensity] set. It starts at 1.
func (h *HUD) Density() float32 {
	h.ensureRoot()
	return h.display.density
}
