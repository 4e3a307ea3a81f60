package view3d

import (
	"unsafe"
	"weak"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

type meshBuffers struct {
	vertexArray uint32
	buffers     [3]uint32 // vertices, influences, indices
	version     uint64
	corners     int32
	center      mgl32.Vec3 // for sorting
}

func (d *device) mesh(mesh *model.Mesh) *meshBuffers {
	key := weak.Make(mesh)
	b, usage := d.meshes[key], uint32(gl.DYNAMIC_DRAW)
	if b == nil {
		b, usage = newMeshBuffers(len(mesh.Influences()) > 0), gl.STATIC_DRAW
		d.meshes[key] = b
	}
	if b.version != mesh.Version() {
		b.upload(mesh, usage)
	}
	return b
}

func newMeshBuffers(skinned bool) *meshBuffers {
	b := new(meshBuffers)
	gl.GenVertexArrays(1, &b.vertexArray)
	gl.GenBuffers(int32(len(b.buffers)), &b.buffers[0])
	gl.BindVertexArray(b.vertexArray)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.buffers[2])

	// The locations are those of meshShader.
	var v model.Vertex
	gl.BindBuffer(gl.ARRAY_BUFFER, b.buffers[0])
	attribute(0, 3, gl.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Pos))
	attribute(1, 3, gl.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Normal))
	attribute(2, 4, gl.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Tangent))
	attribute(3, 2, gl.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.UV))
	attribute(4, 4, gl.UNSIGNED_BYTE, unsafe.Sizeof(v), unsafe.Offsetof(v.Color))
	if skinned {
		var in model.Influences
		gl.BindBuffer(gl.ARRAY_BUFFER, b.buffers[1])
		attribute(5, 4, gl.UNSIGNED_SHORT, unsafe.Sizeof(in), unsafe.Offsetof(in.Slots))
		attribute(6, 4, gl.UNSIGNED_SHORT, unsafe.Sizeof(in), unsafe.Offsetof(in.Slots)+unsafe.Sizeof(in.Slots)/2)
		attribute(7, 4, gl.FLOAT, unsafe.Sizeof(in), unsafe.Offsetof(in.Weights))
		attribute(8, 4, gl.FLOAT, unsafe.Sizeof(in), unsafe.Offsetof(in.Weights)+unsafe.Sizeof(in.Weights)/2)
	}
	return b
}

func attribute(location uint32, count int32, kind uint32, stride, offset uintptr) {
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribPointerWithOffset(location, count, kind, kind == gl.UNSIGNED_BYTE, int32(stride), offset)
}

func (b *meshBuffers) upload(mesh *model.Mesh, usage uint32) {
	fill(b.buffers[0], mesh.Vertices(), usage)
	fill(b.buffers[1], mesh.Influences(), usage)
	fill(b.buffers[2], mesh.Indices(), usage)
	b.version, b.corners, b.center = mesh.Version(), int32(len(mesh.Indices())), mgl32.Vec3{}
	for i := range mesh.Vertices() {
		b.center = b.center.Add(mesh.Vertices()[i].Pos.Mul(1 / float32(len(mesh.Vertices()))))
	}
}

// fill replaces a whole buffer, so the driver need not wait for the last frame.
func fill[T any](buffer uint32, items []T, usage uint32) {
	if len(items) > 0 {
		gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
		gl.BufferData(gl.ARRAY_BUFFER, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), usage)
	}
}

func (b *meshBuffers) free() {
	gl.DeleteVertexArrays(1, &b.vertexArray)
	gl.DeleteBuffers(int32(len(b.buffers)), &b.buffers[0])
}
