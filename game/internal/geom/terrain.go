package geom

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Terrain tells ground from walls and ceilings.
type Terrain struct {
	Up, Right  mgl32.Vec2 // unit vectors
	Steepest   float32    // the tangent of the steepest ground
	StepHeight float32    // of the highest step that is walked over
}

// NewTerrain returns the terrain, with no steps, for a gravity that is not zero.
// maxSlope is in radians, and 0 means 50°.
func NewTerrain(gravity mgl32.Vec2, maxSlope float32) Terrain {
	const (
		usual     = 50 * math.Pi / 180
		most      = 89 * math.Pi / 180
		allowance = 1e-3 // lets a slope of just that angle count, whatever the rounding
	)
	length := gravity.Len()
	up := mgl32.Vec2{-gravity[0] / length, -gravity[1] / length}
	angle := mgl32.Clamp(cmp.Or(maxSlope, usual), 0, most) + allowance
	return Terrain{Up: up, Right: mgl32.Vec2{-up[1], up[0]}, Steepest: float32(math.Tan(float64(angle)))}
}

// IsGround reports whether a surface is level enough to stand on.
func (t Terrain) IsGround(normal mgl32.Vec2) bool {
	return mgl32.Abs(normal.Dot(t.Right)) <= t.Steepest*normal.Dot(t.Up)
}

// Rises reports whether v goes up by more than rounding.
func (t Terrain) Rises(v mgl32.Vec2) bool { return v.Dot(t.Up) > Parallel*v.Len() }

// Level returns the part of v that is square to gravity.
func (t Terrain) Level(v mgl32.Vec2) mgl32.Vec2 { return t.Right.Mul(v.Dot(t.Right)) }

// Follow turns v along the ground, and keeps its level part.
func (t Terrain) Follow(v, normal mgl32.Vec2) mgl32.Vec2 {
	v = t.Level(v)
	return v.Sub(t.Up.Mul(v.Dot(normal) / t.Up.Dot(normal)))
}

// Slide turns v along a wall or a ceiling. A wall that leans back changes only
// the level part, so that pushing at it neither climbs it nor stops a fall.
func (t Terrain) Slide(v, normal mgl32.Vec2) mgl32.Vec2 {
	if into := v.Dot(normal); into < 0 && normal.Dot(t.Up) > 0 {
		turned := v.Sub(t.Right.Mul(into / t.Right.Dot(normal)))
		return turned.Mul(min(v.Len()/max(turned.Len(), mgl32.MinNormal), 1))
	}
	return Slide(v, normal)
}

// Step is the highest step that can be taken from some ground. The zero Step reaches nothing.
type Step struct {
	Up, Ground mgl32.Vec2 // unit vectors: against gravity, and the ground's normal
	Height     float32
}

// Reaches reports whether p is low enough, above either the shape's feet or the slope that they are on.
func (step Step) Reaches(s *Shape, p mgl32.Vec2) bool {
	return step.Height > 0 && min(s.HeightOf(p, step.Up), s.HeightOf(p, step.Ground)) <= step.Height+s.Slack()
}
