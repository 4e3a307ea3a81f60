package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// snapCorner returns the whole point of the world that is shown at the top left
// of a camera's view, a fraction of the way through the last step.
//
// If the camera and the actor that it follows were each rounded alone, they would
// cross to the next unit at different moments, and the actor would tremble on
// the screen. So it is the distance between them that is rounded. That alone would
// make the scenery tremble, so the corner moves only the way that the camera does.
func (t *track) snapCorner(camera *sprite.Camera, fraction float32) (corner mgl32.Vec2) {
	from, to := t.cornerAt(camera, 0), t.cornerAt(camera, 1)
	leaderFrom, leaderNow, leaderTo := t.leaderAt(0), t.leaderAt(fraction), t.leaderAt(1)
	for axis := range corner {
		start := t.snapped[axis]
		gap := mgl32.Abs(start - from[axis])
		if !(gap <= 1+tieBreak) || gap >= 1 && from[axis] == to[axis] { // it has been moved between steps, or has come to rest
			start = nearestUnit(from[axis])
		}
		end := nearestUnit(leaderTo[axis]) - nearestUnit(leaderTo[axis]-to[axis]+tieBreak)
		switch {
		case !t.smooth:
			start = end
		case (end-start)*(to[axis]-from[axis]) <= 0:
			end = start
		}
		// Within the step it moves at the moments at which the leader does, unless it is much faster.
		progress := fraction
		first := nearestUnit(leaderFrom[axis])
		way := nearestUnit(leaderTo[axis]) - first
		if way != 0 && mgl32.Abs(end-start) <= mgl32.Abs(way)+1 {
			progress = (nearestUnit(leaderNow[axis]) - first) / way
		}
		corner[axis] = start + nearestUnit((end-start)*progress)
	}
	return corner
}

// tieBreak keeps float error from deciding a distance that ends in a half, as that
// to the middle of a view with an odd side does.
const tieBreak = 1.0 / 32

// cornerAt returns the top left of a camera's view, before any rounding.
func (t *track) cornerAt(camera *sprite.Camera, fraction float32) mgl32.Vec2 {
	shown := t.between(camera, fraction)
	shown.Follow(shown.Center, 0) // into the bounds
	return shown.Center.Sub(halfView(&shown))
}

// leaderAt returns where the actor that is followed is, or else the origin.
func (t *track) leaderAt(fraction float32) mgl32.Vec2 {
	if t.leader == nil {
		return mgl32.Vec2{}
	}
	x, y, _, _, _ := t.leader.at(fraction)
	return mgl32.Vec2{x, y}
}

// onWholeUnits reports whether a camera keeps to whole units of the world: see sprite.Camera.Whole.
func onWholeUnits(camera *sprite.Camera) bool {
	return camera.Whole && camera.Angle == 0 && camera.Zoom >= 1 && camera.Zoom == nearestUnit(camera.Zoom)
}

// halfView returns half the size of what an upright camera shows of the world.
func halfView(camera *sprite.Camera) mgl32.Vec2 { return camera.Area().Size().Mul(0.5 / camera.Zoom) }

func nearestUnit(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
