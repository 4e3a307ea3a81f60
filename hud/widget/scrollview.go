package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// ringRoom keeps the focus ring of the content from being cut off.
const ringRoom = 4

// ScrollView shows part of something larger. It scrolls by wheel, bar, drag and
// flick, and follows the focus. Arrows and pads scroll it through stretches that
// have no controls, where it takes the focus itself, unless it has been given
// SetFocusable(false). For thousands of rows, see [hud.Object.SetContained].
type ScrollView struct {
	hud.Object
	scroller scroller
	window   *hud.Object // clips the content short of the bars
	content  *hud.Object
	follows  bool
}

// NewScrollView returns a view of content, which is offered the view's width
// and scrolls sideways only if it needs more. Unless it is given a height, the
// view is at most six controls high.
func NewScrollView(content hud.Widget) *ScrollView {
	v := &ScrollView{window: hud.NewObject(), content: hud.NewObject()}
	v.Init(v)
	v.content.SetPadding(hud.Inset(ringRoom, ringRoom))
	v.content.ScaleWithTheme()
	v.content.Add(content, hud.Top|hud.Wide)
	v.window.SetClipping(true)
	v.window.SetLayout(scrollContent{v})
	v.window.Add(v.content, hud.Fill)
	v.SetLayout(scrollFrame{v})
	v.Append(v.window)
	v.scroller.moved = v.moveContent
	v.scroller.other = v.onEvent
	v.scroller.init(&v.Object, func(hud.Event) { v.RunClickCallbacks() })
	return v
}

func (v *ScrollView) moveContent() {
	v.content.Pos = v.Offset().Mul(-1)
	if v.Mirrored() {
		v.content.Pos[horizontal] = v.Offset()[horizontal]
	}
}

// SetFollowsEnd scrolls the view to its bottom, and keeps it there as the content
// grows, as for a chat log. It leaves alone a view that has been scrolled away, until
// that is at the bottom again.
func (v *ScrollView) SetFollowsEnd(follows bool) {
	mustBeMade(v.Base(), "NewScrollView")
	if follows && !v.follows {
		v.ScrollTo(mgl32.Vec2{v.Offset()[horizontal], float32(v.scroller.limit(vertical))})
		v.Relayout()
	}
	v.follows = follows
}

// Offset returns how far the content has been scrolled: from its top left or, if
// the view is mirrored, its top right.
func (v *ScrollView) Offset() mgl32.Vec2 {
	return mgl32.Vec2{float32(v.scroller.offset[0]), float32(v.scroller.offset[1])}
}

// ScrollTo scrolls as near to offset as the next layout allows.
func (v *ScrollView) ScrollTo(offset mgl32.Vec2) {
	mustBeMade(v.Base(), "NewScrollView")
	s := &v.scroller
	s.fling.stop()
	s.offset = widen(offset)
	s.moved()
	v.Redraw()
	// Layout brings an offset within the limits, whatever those are by then.
	for axis, to := range s.offset {
		if !(to >= 0 && to <= s.limit(axis)) {
			v.Relayout()
		}
	}
}

// Viewport is part of [hud.Scroller].
func (v *ScrollView) Viewport() (view, content sprite.Rect) {
	s := &v.scroller
	corner := s.view.Min.Sub(v.Offset())
	return v.MirrorRect(s.view), v.MirrorRect(sprite.Box(corner[0], corner[1], float32(s.extent[0]), float32(s.extent[1])))
}

// Claims is part of [hud.Claimer].
func (v *ScrollView) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return v.scroller.claims(press, direction)
}

// Hash adds the offset.
func (v *ScrollView) Hash(h *state.Hash) { h.Float(v.Offset()[0], v.Offset()[1]) }

// Draw is part of [hud.Drawer].
func (v *ScrollView) Draw(p *hud.Painter) { v.scroller.drawBars(p) }

func (v *ScrollView) onEvent(e hud.Event) hud.Reply {
	s := &v.scroller
	if distance, ok := pageKey(e, 0.9*float64(s.view.Size()[1]), s.extent[1]); ok {
		return s.jump(along(vertical, distance))
	}
	switch {
	case e.Kind == hud.Reveal:
		area := e.Area.Inset(-v.Theme().Length(ringRoom))
		for axis := range area.Min {
			s.reveal(axis, float64(area.Min[axis]), float64(area.Max[axis]))
		}
	case e.Kind == hud.Navigate && v.Focused():
		step := min(v.Theme().ControlHeight, mgl32.Abs(s.view.Size().Dot(e.Direction)))
		return s.jump(widen(e.Direction.Mul(step)))
	}
	return hud.Pass
}

type scrollFrame struct{ view *ScrollView }

func (f scrollFrame) Measure(_ []*hud.Object, width float32) mgl32.Vec2 {
	bar := barRoom(f.view.Theme())
	size := f.view.content.Measure(width - bar)
	return mgl32.Vec2{min(size[0]+bar, width), min(size[1], 6*f.view.Theme().ControlHeight)}
}

func (f scrollFrame) Arrange(_ []*hud.Object, room sprite.Rect) {
	v := f.view
	s := &v.scroller
	follows := v.follows && s.atEnd(vertical)
	s.view = room
	size := v.content.Measure(room.Size()[0])
	if size[1] > room.Size()[1]+0.5 {
		s.view.Max[0] -= barRoom(v.Theme())
		size = v.content.Measure(s.view.Size()[0])
	}
	if size[0] > s.view.Size()[0]+0.5 {
		s.view.Max[1] -= barRoom(v.Theme())
	}
	s.extent = [2]float64{float64(max(size[0], s.view.Size()[0])), float64(size[1])}
	if follows {
		s.offset[vertical] = s.limit(vertical)
	}
	s.by([2]float64{})
	s.moved()
	v.Redraw()
	v.window.Place(s.view, hud.Fill)
}

type scrollContent struct{ view *ScrollView }

func (scrollContent) Measure([]*hud.Object, float32) mgl32.Vec2 { return mgl32.Vec2{} }

func (c scrollContent) Arrange([]*hud.Object, sprite.Rect) {
	extent := c.view.scroller.extent
	c.view.content.Place(sprite.Box(0, 0, float32(extent[0]), float32(extent[1])), hud.Fill)
}
