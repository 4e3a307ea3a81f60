package sprite

import (
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
)

// Strip is a sprite whose texture changes as a clip plays. Make one with
// [NewStrip], and draw its Sprite.
type Strip struct {
	Sprite
	anim.Player
	frames []*Texture
}

// NewStrip returns a strip at the start of clip, whose frame numbers index frames.
func NewStrip(frames []*Texture, clip *anim.Clip) Strip {
	s := Strip{Sprite: New(nil)}
	s.Play(frames, clip)
	return s
}

// Play starts another animation from its beginning.
func (s *Strip) Play(frames []*Texture, clip *anim.Clip) {
	s.frames = frames
	s.Player.Play(clip)
	s.showFrame()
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
	var texture *Texture
	if frame := s.Frame(); frame < len(s.frames) {
		texture = s.frames[frame]
	}
	s.Texture = texture
}
