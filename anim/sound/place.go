package sound

import "github.com/go-gl/mathgl/mgl32"

// A place is where a voice is: at a pan, or at a position in the world.
type place struct {
	pan     float32
	at      mgl32.Vec2
	inWorld bool
}

type listener struct {
	at        mgl32.Vec2
	near, far float32
}

// heardBy returns a pan, and the share of the volume that reaches the listener.
func (p place) heardBy(l listener) (pan, nearness float32) {
	if !p.inWorld || l.far == 0 {
		return p.pan, 1
	}
	offset := p.at.Sub(l.at)
	distance := offset.Len()
	// The listener is as if at a height of near, so what passes close by does not jump from ear to ear.
	pan = within(offset.X()/mgl32.Vec2{distance, l.near}.Len(), -1, 1)
	if distance <= l.near {
		return pan, 1
	}
	left := within((l.far-distance)/max(l.far-l.near, 0), 0, 1)
	return pan, left * left
}
