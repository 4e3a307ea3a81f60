package sprite

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
)

// Animation is frames with their timing, as a sprite sheet gives them. Any
// number of strips can share one.
type Animation struct {
	Frames []*Texture
	// Pivots has one for each frame, or is empty.
	Pivots []mgl32.Vec2
	// Clip's frame numbers index Frames.
	Clip *anim.Clip
}

// Strip is a sprite whose texture changes as a clip plays. Make one with
// [NewStrip], and draw its Sprite.
type Strip struct {
	Sprite
	frames    []*Texture
	animation *Animation // nil unless it is shown in place of frames
	anim.Player
	pivot mgl32.Vec2 // the last that an animation asked for
}

// NewStrip returns a strip at the start of clip, whose frame numbers index frames.
func NewStrip(frames []*Texture, clip *anim.Clip) Strip {
	s := Strip{Sprite: New(nil)}
	s.pivot = s.Pivot
	s.Play(frames, clip)
	return s
}

// Play starts another animation from its beginning.
func (s *Strip) Play(frames []*Texture, clip *anim.Clip) {
	s.frames, s.animation = frames, nil
	s.Player.Play(clip)
	s.showFrame()
}

// Show starts an animation from its beginning, unless the strip is showing it
// already, so it can be called at every step. The strip's pivot is set whenever
// that of the frames changes.
func (s *Strip) Show(animation *Animation) {
	switch {
	case animation == nil:
		s.Play(nil, nil)
	case animation != s.animation:
		s.frames, s.animation = nil, animation
		s.Player.Play(animation.Clip)
		s.showFrame()
	}
}

// Restart starts the same animation again.
func (s *Strip) Restart() {
	s.Player.Restart()
	s.showFrame()
}

// Advance lets dt ticks pass, and returns those that were left when the clip ended.
func (s *Strip) Advance(dt state.Ticks) (unused state.Ticks) {
	unused = s.Player.Advance(dt)
	s.showFrame()
	return unused
}

func (s *Strip) showFrame() {
	if a := s.animation; a != nil && len(a.Frames) > 0 {
		frame := min(s.Frame(), len(a.Frames)-1) // a reload may have taken frames away
		if s.Texture = a.Frames[frame]; frame < len(a.Pivots) && a.Pivots[frame] != s.pivot {
			s.Pivot, s.pivot = a.Pivots[frame], a.Pivots[frame]
		}
		return
	}
	var texture *Texture
	if frame := s.Frame(); frame < len(s.frames) {
		texture = s.frames[frame]
	}
	s.Texture = texture
}
