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
	// Clip's frame numbers index Frames. Without a clip the first frame stays.
	Clip *anim.Clip
}

// Strip is a sprite whose texture changes as an [Animation] plays. Make one with
// [NewStrip], and draw its Sprite. Its pivot is set whenever that of the frames changes.
type Strip struct {
	// It fills two cache lines exactly, and drawing reads only the first.

	Sprite
	animation *Animation
	anim.Player
	pivot mgl32.Vec2 // the last that an animation asked for
}

// NewStrip returns a strip at the start of an animation. A nil one shows nothing.
func NewStrip(animation *Animation) Strip {
	s := Strip{Sprite: New(nil)}
	s.pivot = s.Pivot
	s.Play(animation)
	return s
}

// Play starts an animation from its beginning.
func (s *Strip) Play(animation *Animation) {
	var clip *anim.Clip
	s.animation = animation
	if animation != nil {
		clip = animation.Clip
	}
	s.Player.Play(clip)
	s.showFrame()
}

// Show plays an animation unless the strip has it already, so it can be called in every step.
func (s *Strip) Show(animation *Animation) {
	if animation != s.animation {
		s.Play(animation)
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
	a := s.animation
	if a == nil || len(a.Frames) == 0 {
		s.Texture = nil
		return
	}
	frame := min(s.Frame(), len(a.Frames)-1) // a reload may have taken frames away
	// Writing only on a change keeps the sprite's cache line clean.
	if s.Texture != a.Frames[frame] {
		s.Texture = a.Frames[frame]
	}
	if frame < len(a.Pivots) && a.Pivots[frame] != s.pivot {
		s.Pivot, s.pivot = a.Pivots[frame], a.Pivots[frame]
	}
}
