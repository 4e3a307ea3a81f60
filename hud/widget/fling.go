package widget

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Speeds are in units a tick.
const (
	friction     = 0.988 // what a fling keeps of its speed each tick
	leastSpeed   = 0.05
	aimableSpeed = 0.15
	// flingWindow is how fresh the last motion must be for a release to be a fling.
	flingWindow = state.Second / 10
)

// A fling is the speed that a drag has had, and that the content keeps after it.
type fling struct {
	velocity [2]float64
	pos      mgl32.Vec2 // of the pointer
	at       state.Ticks
}

func (f *fling) start(pos mgl32.Vec2, now state.Ticks) { *f = fling{pos: pos, at: now} }

func (f *fling) stop() { f.velocity = [2]float64{} }

// follow returns how far to scroll for the pointer's move to pos.
func (f *fling) follow(pos mgl32.Vec2, now state.Ticks) (shift [2]float64) {
	shift = widen(f.pos.Sub(pos))
	ticks := float64(max(now-f.at, 2))
	for axis := range shift {
		f.velocity[axis] = (f.velocity[axis] + shift[axis]/ticks) / 2
	}
	f.pos = pos
	f.at = now
	return shift
}

func (f *fling) fresh(now state.Ticks) bool { return now-f.at < flingWindow }

func (f *fling) slow() { f.velocity = [2]float64{f.velocity[0] * friction, f.velocity[1] * friction} }

func (f *fling) speed() float64 { return math.Hypot(f.velocity[0], f.velocity[1]) }
