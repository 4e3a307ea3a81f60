package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

const (
	barRoom, barWidth = 12, 6
	shortestThumb     = 24
)

// A grip is where a scroll bar's thumb is held.
type grip struct {
	axis   int
	offset float32    // from the thumb's start
	from   [2]float64 // the scroller's offset before it
}

// bar returns the strip beside the view, and the thumb on it.
func (s *scroller) bar(axis int) (track, thumb sprite.Rect) {
	across := 1 - axis
	track = s.view
	track.Min[across] = s.view.Max[across]
	track.Max[across] = s.view.Max[across] + barRoom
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
	const side = (barRoom - barWidth) / 2
	for axis := range s.offset {
		if s.overflows(axis) {
			track, thumb := s.bar(axis)
			bar := hud.Flat(p.Theme.Muted, round)
			p.Skin(bar, track.Inset(side), hud.Opacity(0.2))
			p.Skin(bar, thumb.Inset(side), hud.Opacity(0.9))
		}
	}
}
