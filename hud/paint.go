package hud

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Drawer is a widget that draws something, under its children.
type Drawer interface {
	// Draw must change nothing but the list. What it draws is kept and used
	// again until the widget is moved or [Object.Redraw] is called. When only an
	// ancestor moves or fades it is used again too, unless Draw has asked where it
	// is, by [Object.Transform] or as a sprite.Recording describes.
	Draw(p *Painter)
}

// Retoucher is a [Drawer] whose recorded drawing can be corrected in place, which is far
// cheaper than drawing it again. It promises that Draw only draws the digits of its texts, and
// decides nothing by them, so that the HUD may change those too. A second [Object.Init]
// withdraws that promise, since the new Draw may not keep it.
type Retoucher interface {
	// Retouch is called in place of Draw when only the widget's Motions have
	// changed. It moves each sprite.Cut that follows one, and reports whether that
	// was all. If not, Draw is called.
	Retouch() bool
}

// paintState is what an object keeps of how it was last drawn.
type paintState struct {
	pose pose
	// replayOnly is set for a leaf at rest. While its pose stays the same, drawing
	// it is replaying its recording and nothing else.
	replayOnly bool
	dirty      bool // more than its motions has changed
	aimed      bool // one of those has, since it was drawn
	volatile   bool
	style      pictureStyle
	recording  sprite.Recording

	drawer      Drawer
	retoucher   Retoucher
	effects     *effects   // nil for most
	offset      mgl32.Vec2 // from its slot
	drawnAt     state.Ticks
	movingUntil state.Ticks
	drawnFlow   span
}

// A pose is the bits of an object's fields from Pos to Color. Programs write to
// those unannounced, so each frame compares them, and as words that is three
// times as fast. Bits also let a NaN equal itself.
type pose [4]uint64

// This does not compile unless those fields are as large as a pose.
var _ [unsafe.Sizeof(pose{})]byte = [unsafe.Offsetof(Object{}.Color) + unsafe.Sizeof(Object{}.Color)]byte{}

func (o *Object) pose() *pose { return (*pose)(unsafe.Pointer(o)) }

func (p *pose) equal(other *pose) bool {
	return (p[0]^other[0])|(p[1]^other[1])|(p[2]^other[2])|(p[3]^other[3]) == 0
}

func (s *paintState) setWidget(w Widget, first bool) {
	s.drawer, _ = w.(Drawer)
	s.retoucher = nil
	if first {
		s.retoucher, _ = w.(Retoucher)
	}
}

func (s *paintState) mark(reasons needs) {
	switch {
	case reasons&needsPaint != 0:
		s.dirty = true
	case reasons&needsRetouch != 0:
		s.aimed = true
	case reasons&needsMove != 0:
		s.recording.Outdate()
	default:
		return
	}
	s.replayOnly = false
}

// keepMoving has the object painted at each new tick, up to that one.
func (s *paintState) keepMoving(until state.Ticks) { s.movingUntil = max(s.movingUntil, until) }

func (s *paintState) moving(now state.Ticks) bool {
	return s.drawnAt < s.movingUntil && s.drawnAt != now
}

// SetVolatile has the widget's Draw called in every frame that is drawn, for
// one that shows something which changes without telling it.
func (o *Object) SetVolatile(volatile bool) { set(o, &o.paint.volatile, volatile, needsPaint) }

// updatePaint notices the changes that nobody announces, and forgets the recording
// if there has been any change.
func (o *Object) updatePaint(now state.Ticks) {
	s := &o.paint
	offset := o.offset()
	if s.volatile || !s.pose.equal(o.pose()) || offset != s.offset {
		s.dirty = true
	}
	if !s.dirty && !s.aimed && !s.moving(now) {
		return
	}
	retouched := !s.dirty && s.retoucher != nil && s.retoucher.Retouch()
	if !retouched {
		s.dirty = s.dirty || s.aimed // whoever aims a motion may have changed more
		s.pose = *o.pose()
		s.offset = offset
		s.recording.Forget()
	}
	s.aimed = false
	s.drawnAt = now
}

// changedUnannounced reports whether o, or anything that was drawn under it,
// would be drawn otherwise now, though nothing has been invalidated.
func (o *Object) changedUnannounced(now state.Ticks) bool {
	if o.poseChanged() || o.paint.moving(now) {
		return true
	}
	for _, child := range o.paint.drawnFlow.of(o.layout.flow.objects) {
		if child.changedUnannounced(now) {
			return true
		}
	}
	return false
}

func (o *Object) poseChanged() bool {
	return !o.paint.pose.equal(o.pose()) || o.place.tracker != nil && o.offset() != o.paint.offset
}

// ancestorPoseChanged is for a floating object, which shows even if its ancestors are clipped away.
func (o *Object) ancestorPoseChanged() bool {
	parent := o.Parent()
	return parent != nil && (parent.poseChanged() || parent.ancestorPoseChanged())
}
