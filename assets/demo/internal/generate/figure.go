package main

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

type vec3 = mgl32.Vec3

// A figure is a 3D model in the making.
type figure struct {
	pieces []*piece
	bones  []bone // none if it is rigid
	clips  []clip
}

// A finish is a material.
type finish struct {
	name      string
	color     rgb
	roughness float64
	glows     bool
	normalMap string
}

var (
	pearlFinish  = finish{name: "pearl", color: hex(0xe8f0f8), roughness: 0.35}
	cobaltFinish = finish{name: "cobalt", color: hex(0x148ce0), roughness: 0.35}
	steelFinish  = finish{name: "steel", color: hex(0x4c6284), roughness: 0.45}
	darkFinish   = finish{name: "gunmetal", color: hex(0x262a3c), roughness: 0.5}
	glassFinish  = finish{name: "glass", color: hex(0x06224e), roughness: 0.25}
	orangeFinish = finish{name: "orange", color: orange, roughness: 0.4}
	lampFinish   = finish{name: "lamp", color: heated(cyan, 0.58), roughness: 1, glows: true}
)

// A piece is all the triangles of one finish.
type piece struct {
	finish
	positions, normals []vec3
	uvs                []mgl32.Vec2
	joints             [][4]uint8
	weights            []mgl32.Vec4
	indices            []uint16
}

type bone struct {
	name   string
	parent int  // -1 for none
	at     vec3 // in the figure, at rest
}

// A rigging gives the two bones that move a point, and the share of the second.
type rigging func(p vec3) (first, second int, share float32)

func on(bone int) rigging { return func(vec3) (int, int, float32) { return bone, 0, 0 } }

// add places a solid. Its rigging is nil in a figure with no bones.
func (f *figure) add(solid model.Geometry, place mgl32.Mat4, look finish, rig rigging) {
	index := slices.IndexFunc(f.pieces, func(p *piece) bool { return p.finish == look })
	if index < 0 {
		index, f.pieces = len(f.pieces), append(f.pieces, &piece{finish: look})
	}
	mesh, err := model.NewMesh(solid)
	if err != nil {
		panic(err) // a mistake in this program
	}
	p, turn := f.pieces[index], place.Mat3().Inv().Transpose()
	corners := slices.Clone(mesh.Indices())
	if place.Det() < 0 {
		slices.Reverse(corners)
	}
	for _, corner := range corners {
		p.indices = append(p.indices, uint16(len(p.positions))+uint16(corner))
	}
	for _, v := range mesh.Vertices() {
		pos := mgl32.TransformCoordinate(v.Pos, place)
		p.positions, p.normals, p.uvs = append(p.positions, pos), append(p.normals, turn.Mul3x1(v.Normal).Normalize()), append(p.uvs, v.UV)
		if rig != nil {
			first, second, share := rig(pos)
			if share == 0 {
				second = 0
			}
			p.joints, p.weights = append(p.joints, [4]uint8{uint8(first), uint8(second)}), append(p.weights, mgl32.Vec4{1 - share, share})
		}
	}
}

func at(x, y, z float32) mgl32.Mat4 { return mgl32.Translate3D(x, y, z) }

// pebble is an ellipsoid with a roundness of 1, and ever more a box towards 0.
func pebble(radii vec3, roundness float64) model.Geometry {
	segments := 12
	if radii.Len() > 0.14 {
		segments = 4 * int(3.5+8*radii.Len())
	}
	g := model.Sphere(1, segments)
	power := func(v float32, exponent float64) float32 {
		if mgl32.Abs(v) < 1e-6 {
			return 0
		}
		return float32(math.Copysign(math.Pow(math.Abs(float64(v)), exponent), float64(v)))
	}
	for i, p := range g.Positions {
		for axis, radius := range radii {
			g.Positions[i][axis], g.Normals[i][axis] = power(p[axis], roundness)*radius, power(p[axis], 2-roundness)/radius
		}
	}
	g.UVs = nil
	return g
}

// spindle is a body of revolution about z, from pairs of z and radius with z falling.
func spindle(outline ...float32) model.Geometry {
	const sides = 20
	var g model.Geometry
	for ring := range uint32(len(outline) / 2) {
		for side := range uint32(sides) {
			p := polar(float64(outline[2*ring+1]), turn*float64(side)/sides)
			g.Positions = append(g.Positions, vec3{float32(p.x), float32(p.y), outline[2*ring]})
			if here, next := ring*sides+side, ring*sides+(side+1)%sides; ring > 0 {
				g.Indices = append(g.Indices, here-sides, here, next, here-sides, next, next-sides)
			}
		}
	}
	return g
}

// slab is a bevelled plate about y = 0, from pairs of z and x.
func slab(thickness float32, outline ...float32) model.Geometry {
	var rim []vec3
	var center vec3
	for i := 0; i < len(outline); i += 2 {
		rim = append(rim, vec3{outline[i+1], 0, outline[i]})
		center = center.Add(rim[i/2].Mul(2 / float32(len(outline))))
	}
	if rim[0].Sub(center).Cross(rim[1].Sub(center))[1] < 0 {
		slices.Reverse(rim)
	}
	var top []vec3
	raised := func(p vec3) vec3 { return p.Mul(0.82).Add(center.Mul(0.18)).Add(vec3{0, thickness / 2, 0}) }
	for i, a := range rim {
		b := rim[(i+1)%len(rim)]
		top = append(top, raised(center), raised(a), raised(b), a, b, raised(b), a, raised(b), raised(a))
	}
	g := model.Geometry{Positions: slices.Clone(top)}
	for _, p := range slices.Backward(top) {
		g.Positions = append(g.Positions, vec3{p[0], -p[1], p[2]})
	}
	return g
}
