package model

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestPrimitivesFaceOutAndHaveTheirVolume(t *testing.T) {
	for name, c := range map[string]struct {
		solid  Geometry
		volume float32
	}{
		"cube":     {Cube(vec3{1, 2, 3}), 6},
		"sphere":   {Sphere(1, 64), 4 * math.Pi / 3},
		"cylinder": {Cylinder(1, 3, 64), 3 * math.Pi},
		"capsule":  {Capsule(1, 5, 64), 4*math.Pi/3 + 3*math.Pi},
		"plane":    {Plane(2, 2), 0},
	} {
		mesh := must(NewMesh(c.solid))
		var volume float32
		for i := 0; i < len(mesh.indices); i += 3 {
			a, b, c := mesh.vertices[mesh.indices[i]], mesh.vertices[mesh.indices[i+1]], mesh.vertices[mesh.indices[i+2]]
			face := b.Pos.Sub(a.Pos).Cross(c.Pos.Sub(a.Pos))
			if volume += face.Dot(a.Pos) / 6; !(face.Normalize().Dot(a.Normal) > 0.9) || a.Tangent[3] != 1 {
				t.Fatalf("%s: triangle %d faces %v, and has the corner %+v", name, i/3, face, a)
			}
		}
		if mgl32.Abs(volume-c.volume) > c.volume/100 {
			t.Errorf("%s: volume = %v, want %v", name, volume, c.volume)
		}
	}
}

func TestMirroredUVsSplitTheSeamAndFlipTheHandedness(t *testing.T) {
	mesh := must(NewMesh(Geometry{
		Positions: []vec3{{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}},
		UVs:       []mgl32.Vec2{{0, 1}, {0, 0}, {1, 1}, {1, 1}},
		Indices:   []uint32{0, 2, 1, 0, 1, 3},
	}))
	for i, index := range mesh.Indices() {
		v, want := mesh.Vertices()[index], []vec4{{1, 0, 0, 1}, {-1, 0, 0, -1}}[i/3]
		near(t, "tangent", v.Tangent[:], want[:])
		nearVec(t, "normal", v.Normal, vec3{0, 0, 1})
	}
}

func TestTangentsWithoutUsableUVs(t *testing.T) {
	mesh := must(NewMesh(Geometry{Positions: make([]vec3, 3), Normals: []vec3{{0, 0, 2}, {0, 1, 0}, {1, 0, 0}}, UVs: make([]mgl32.Vec2, 3)}))
	for i, want := range []vec3{{-1, 0, 0}, {1, 0, 0}, {0, 0, 1}} {
		nearVec(t, "tangent", mesh.Vertices()[i].Tangent.Vec3(), want)
	}
}

func TestUpdateReusesMemoryAndAFailedOneChangesNothing(t *testing.T) {
	g := Sphere(1, 8)
	g.Normals = nil
	mesh := must(NewMesh(g))
	if allocations := testing.AllocsPerRun(3, func() { _ = mesh.Update(g) }); allocations > 0 || mesh.Version() == 1 {
		t.Errorf("%v allocations, version %d", allocations, mesh.Version())
	}
	three, version := make([]vec3, 3), mesh.Version()
	for _, bad := range []Geometry{
		{Positions: three[:2]}, {Positions: three, Indices: []uint32{0, 1, 3}}, {Positions: three, Normals: three[:1]},
		{Positions: []vec3{{float32(math.NaN())}, {}, {}}}, {Positions: three, Weights: []Weight{{3, 0, 1}}}, {Positions: three, Weights: []Weight{{0, 0, 1}}},
	} {
		if err := mesh.Update(bad); err == nil || mesh.Version() != version {
			t.Errorf("%+v: got %v, version %d", bad, err, mesh.Version())
		}
	}
}
