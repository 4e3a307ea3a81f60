package xfile

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

// makeNormals smooths across shared vertices, but keeps a face flat where that
// would bend it far, as at the corner of a box.
func makeNormals(v *modelload.Vertices, corners []modelload.Corner) {
	const cos45 = 0.7
	v.Normals = make([]mgl32.Vec3, len(v.Positions))
	for i, c := range corners {
		v.Normals[c.Vertex] = v.Normals[c.Vertex].Add(v.FaceNormal(corners[i-i%3:]))
	}
	for i := range corners {
		c, flat := &corners[i], v.FaceNormal(corners[i-i%3:])
		c.Normal = c.Vertex
		if smooth := v.Normals[c.Vertex]; smooth.Dot(flat) <= cos45*smooth.Len()*flat.Len() {
			c.Normal, v.Normals = uint32(len(v.Normals)), append(v.Normals, flat)
		}
	}
}

// turnStrayNormals mends the flat faces whose normals point exactly the wrong
// way, as they do where an exporter mirrored z in the positions alone. If most
// faces are like that, a mirroring frame is meant to put them right.
func turnStrayNormals(v *modelload.Vertices, corners []modelload.Corner) (turned bool) {
	var strays []int
	agreeing := 0
	for i := 0; i < len(corners); i += 3 {
		var sum mgl32.Vec3
		for _, c := range corners[i : i+3] {
			sum = sum.Add(v.Normals[c.Normal].Normalize())
		}
		if agreement := sum.Dot(v.FaceNormal(corners[i:]).Normalize()) / 3; agreement < -0.9999 {
			strays = append(strays, i)
		} else if agreement > 0 {
			agreeing++
		}
	}
	if len(strays) == 0 || len(strays) > agreeing {
		return false
	}
	v.Normals = slices.Clip(v.Normals)
	for _, i := range strays {
		normal := uint32(len(v.Normals))
		v.Normals = append(v.Normals, v.FaceNormal(corners[i:]))
		corners[i].Normal, corners[i+1].Normal, corners[i+2].Normal = normal, normal, normal
	}
	return true
}
