package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Plane returns a rectangle about the origin that faces up. Its texture covers
// it once, with the top towards -z.
func Plane(width, depth float32) Geometry {
	var g Geometry
	g.addRectangle(mgl32.Vec3{}, mgl32.Vec3{width / 2, 0, 0}, mgl32.Vec3{0, 0, -depth / 2})
	return g
}

// Cube returns a box about the origin. Its texture covers each side once.
func Cube(size mgl32.Vec3) Geometry {
	var g Geometry
	x, y, z := mgl32.Vec3{size[0] / 2, 0, 0}, mgl32.Vec3{0, size[1] / 2, 0}, mgl32.Vec3{0, 0, size[2] / 2}
	for _, sign := range [...]float32{1, -1} {
		g.addRectangle(z.Mul(sign), x.Mul(sign), y)
		g.addRectangle(x.Mul(sign), z.Mul(-sign), y)
		g.addRectangle(y.Mul(sign), x, z.Mul(-sign))
	}
	return g
}

func (g *Geometry) addRectangle(center, right, upwards mgl32.Vec3) {
	first := uint32(len(g.Positions))
	for _, uv := range [...]mgl32.Vec2{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		g.Positions = append(g.Positions, center.Add(right.Mul(2*uv[0]-1)).Add(upwards.Mul(1-2*uv[1])))
		g.Normals, g.UVs = append(g.Normals, unit(right.Cross(upwards), up())), append(g.UVs, uv)
	}
	g.Indices = append(g.Indices, first, first+1, first+2, first, first+2, first+3)
}

// Sphere returns a ball about the origin, with so many segments, from 3 to 1024, around y.
func Sphere(radius float32, segments int) Geometry { return Capsule(radius, 2*radius, segments) }

// Capsule returns a cylinder with round ends, about the origin and along y. The
// height includes the ends. Segments are as for [Sphere].
func Capsule(radius, height float32, segments int) Geometry {
	steps, waist := (clampSegments(segments)+3)/4, max(height/2-radius, 0)
	var outline []ring
	for half, lift := range [...]float32{waist, -waist} {
		for step := range steps + 1 {
			sin, cos := sincos(float32(half*steps+step) / float32(steps) * math.Pi / 2)
			if step == half*steps {
				sin = 0 // exactly, at the poles
			}
			outline = append(outline, ring{mgl32.Vec2{radius * sin, lift + radius*cos}, mgl32.Vec2{sin, cos}})
		}
	}
	return revolve(outline, segments)
}

// Cylinder returns a closed cylinder about the origin and along y. Segments are as for [Sphere].
func Cylinder(radius, height float32, segments int) Geometry {
	top, bottom := mgl32.Vec2{radius, height / 2}, mgl32.Vec2{radius, -height / 2}
	upwards, outwards, downwards := mgl32.Vec2{0, 1}, mgl32.Vec2{1, 0}, mgl32.Vec2{0, -1}
	return revolve([]ring{
		{mgl32.Vec2{0, top[1]}, upwards}, {top, upwards}, {top, outwards},
		{bottom, outwards}, {bottom, downwards}, {mgl32.Vec2{0, bottom[1]}, downwards},
	}, segments)
}

func clampSegments(segments int) int { return min(max(segments, 3), 1024) }

// A ring is a point of an outline, as a distance from the axis and a height.
type ring struct{ pos, normal mgl32.Vec2 }

// revolve turns an outline that runs downwards about y. The texture goes round
// once from -z, and down the outline evenly.
func revolve(outline []ring, segments int) (g Geometry) {
	segments = clampSegments(segments)
	along := make([]float32, len(outline))
	for i := 1; i < len(outline); i++ {
		along[i] = along[i-1] + outline[i].pos.Sub(outline[i-1].pos).Len()
	}
	for i, r := range outline {
		for s := range segments + 1 {
			sin, cos := sincos(float32(s%segments)/float32(segments)*2*math.Pi - math.Pi)
			g.Positions = append(g.Positions, mgl32.Vec3{r.pos[0] * sin, r.pos[1], r.pos[0] * cos})
			g.Normals = append(g.Normals, mgl32.Vec3{r.normal[0] * sin, r.normal[1], r.normal[0] * cos})
			g.UVs = append(g.UVs, mgl32.Vec2{float32(s) / float32(segments), along[i] / along[len(along)-1]})
			if i == 0 || s == 0 || along[i]-along[i-1] < 1e-6*along[len(along)-1] {
				continue
			}
			here := uint32(len(g.Positions) - 1)
			above := here - uint32(segments+1)
			if r.pos[0] != 0 {
				g.Indices = append(g.Indices, above-1, here-1, here)
			}
			if outline[i-1].pos[0] != 0 {
				g.Indices = append(g.Indices, above-1, here, above)
			}
		}
	}
	return g
}
