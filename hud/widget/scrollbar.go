package widget

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// barSide is the room on each side of a scroll bar.
const barSide = 3

// barRoom returns how much of a view a scroll bar takes.
func barRoom(t *hud.Theme) float32 {
	return sizeOf(&t.Parts.ScrollTrack, mgl32.Vec2{t.Length(6), 0})[horizontal] + 2*t.Length(barSide)
}

// A grip is where a scroll bar's thumb is held.
type grip struct {
	axis   int
	offset float32    // from the thumb's start
	from   [2]float64 // the scroller's offset before it
}

// bar returns the strip beside the view, and the thumb on it.
func (s *scroller) bar(axis int) (track, thumb sprite.Rect) {
	theme := s.object.Theme()
	shortestThumb := sizeOf(&theme.Parts.ScrollThumb, mgl32.Vec2{0, theme.Length(24)})[vertical]
	across := 1 - axis
	track = s.view
	track.Min[across] = s.view.Max[across]
	track.Max[across] = s.view.Max[across] + barRoom(theme)
	length := track.Size()[axis]
	size := min(max(length*length/float32(s.extent[axis]), shortestThumb), length*0.9)
	thumb = track
	thumb.Min[axis] += (length - size) * float32(s.offset[axis]/s.limit(axis))
	thumb.Max[axis] = thumb.Min[axis] + size
	return track, thumb
}

func (s *scroller) barAt(p mgl32.Vec2) (axis int, found bool) {
	for axis := range p {
		if track, _ := s.bar(axis); s.overflows(axis) && track.Contains(p) {
			return axis, true
		}
	}
	return 0, false
}

// grabThumb jumps there first if the press is beside the thumb.
func (s *scroller) grabThumb(axis int, p mgl32.Vec2) {
	_, thumb := s.bar(axis)
	s.grip = grip{axis: axis, offset: p[axis] - thumb.Min[axis], from: s.offset}
	if !thumb.Contains(p) {
		s.grip.offset = thumb.Size()[axis] / 2
		s.dragThumb(p)
	}
}

func (s *scroller) dragThumb(p mgl32.Vec2) {
	axis := s.grip.axis
	track, thumb := s.bar(axis)
	part := (p[axis] - s.grip.offset - track.Min[axis]) / (track.Size()[axis] - thumb.Size()[axis])
	s.by(along(axis, float64(part)*s.limit(axis)-s.offset[axis]))
}

func (s *scroller) whileThumbHeld(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		s.dragThumb(e.Pos)
		return hud.Keep
	}
	if takesBack(e) {
		s.by(along(s.grip.axis, s.grip.from[s.grip.axis]-s.offset[s.grip.axis]))
	}
	return when(endsPress(e), "release")
}

func (s *scroller) drawBars(p *hud.Painter) {
	parts := &p.Theme.Parts
	draw := func(part *hud.Part, area sprite.Rect, opacity float32) {
		area = s.object.MirrorRect(area.Inset(p.Theme.Length(barSide)))
		p.Skin(skinOf(part, hud.Flat(p.Theme.Muted, round)), area, inkOf(part, color.NRGBA{}, hud.Opacity(opacity)))
	}
	for axis := range s.offset {
		if s.overflows(axis) {
			track, thumb := s.bar(axis)
			draw(&parts.ScrollTrack, track, 0.2)
			draw(&parts.ScrollThumb, thumb, 0.9)
		}
	}
}
