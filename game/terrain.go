package game

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// terrain tells ground from walls and ceilings.
type terrain struct {
	up, right mgl32.Vec2
	steepest  float32 // a tangent
	step      float32 // the highest that is walked over
}

func newTerrain(gravity mgl32.Vec2, maxSlope float32) terrain {
	// The allowance lets a slope of just that angle count, whatever the rounding.
	const usual, most, allowance = 50 * math.Pi / 180, 89 * math.Pi / 180, 1e-3
	length := gravity.Len()
	up := mgl32.Vec2{-gravity[0] / length, -gravity[1] / length}
	return terrain{up: up, right: mgl32.Vec2{-up[1], up[0]}, steepest: float32(math.Tan(float64(mgl32.Clamp(cmp.Or(maxSlope, usual), 0, most) + allowance)))}
}

func (t terrain) isGround(normal mgl32.Vec2) bool {
	return mgl32.Abs(normal.Dot(t.right)) <= t.steepest*normal.Dot(t.up)
}

func (t terrain) rises(v mgl32.Vec2) bool { return v.Dot(t.up) > parallel*v.Len() }

func (t terrain) level(v mgl32.Vec2) mgl32.Vec2 { return t.right.Mul(v.Dot(t.right)) }

// follow turns v along the ground, and keeps its level part.
func (t terrain) follow(v, normal mgl32.Vec2) mgl32.Vec2 {
	v = t.level(v)
	return v.Sub(t.up.Mul(v.Dot(normal) / t.up.Dot(normal)))
}

// fend turns v off a wall or a ceiling. A wall that leans back changes only the
// level part, so that pushing at it neither climbs it nor stops a fall.
func (t terrain) fend(v, normal mgl32.Vec2) mgl32.Vec2 {
	if into := v.Dot(normal); into < 0 && normal.Dot(t.up) > 0 {
		turned := v.Sub(t.right.Mul(into / t.right.Dot(normal)))
		return turned.Mul(min(v.Len()/max(turned.Len(), mgl32.MinNormal), 1))
	}
	return glide(v, normal)
}
