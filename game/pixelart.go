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
func (t *track) snapCorner(camera *sprite.Camera, fraction float32) mgl32.Vec2 {
	to, end := t.corners(camera, 1)
	if !t.smooth {
		return end
	}
	from, _ := t.corners(camera, 0)
	_, corner := t.corners(camera, fraction)
	for axis, start := range t.snapped {
		const rounding = 1 + tieBreak // the most that two roundings move a corner
		gap := mgl32.Abs(start - from[axis])
		still := from[axis] == to[axis]
		if !(gap <= rounding) || still && gap >= 1 {
			start = nearestUnit(from[axis])
		}
		switch {
		case still:
			corner[axis] = start
		case from[axis] < to[axis]:
			corner[axis] = max(start, min(corner[axis], end[axis]))
		default:
			corner[axis] = min(start, max(corner[axis], end[axis]))
		}
	}
	return corner
}

// tieBreak keeps float error from deciding a distance that ends in a half, as that
// to the middle of a view with an odd side does.
const tieBreak = 1.0 / 32

// corners returns the top left of a camera's view: as it is, and at a whole
// distance from where the leader is drawn.
func (t *track) corners(camera *sprite.Camera, fraction float32) (exact, whole mgl32.Vec2) {
	shown := t.between(camera, fraction)
	shown.Follow(shown.Center, 0) // into the bounds
	exact = shown.Center.Sub(halfView(&shown))
	var leader mgl32.Vec2
	if t.leader != nil && t.smooth {
		leader[0], leader[1], _, _, _ = t.leader.at(fraction)
	}
	for axis := range whole {
		whole[axis] = nearestUnit(leader[axis]) - nearestUnit(leader[axis]-exact[axis]+tieBreak)
	}
	return exact, whole
}

// onWholeUnits reports whether a camera keeps to whole units of the world: see sprite.Camera.Whole.
func onWholeUnits(camera *sprite.Camera) bool {
	return camera.Whole && camera.Angle == 0 && camera.Zoom >= 1 && camera.Zoom == nearestUnit(camera.Zoom)
}

// halfView returns half the size of what an upright camera shows of the world.
func halfView(camera *sprite.Camera) mgl32.Vec2 { return camera.Area().Size().Mul(0.5 / camera.Zoom) }

func nearestUnit(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }
