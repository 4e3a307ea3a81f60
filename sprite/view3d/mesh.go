package view3d

import (
	"slices"
	"unsafe"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

type meshBuffers struct {
	gl                                *glapi.Context
	vertexArray, vertices, influences glapi.Object
	triangles                         indexBuffer
	edges                             indexBuffer  // made only for a wireframe of lines
	attached                          glapi.Object // the indices that vertexArray uses
	version                           uint64
	center                            mgl32.Vec3 // for sorting
}

type indexBuffer struct {
	buffer  glapi.Object
	count   int
	version uint64 // of the mesh
}

// mesh returns buffers that are up to date. Their edges are so only if lines is set.
func (d *device) mesh(mesh *model.Mesh, lines bool) *meshBuffers {
	key := weak.Make(mesh)
	b, usage := d.meshes[key], glapi.Enum(glapi.DYNAMIC_DRAW)
	if b == nil {
		b, usage = newMeshBuffers(d.gl, len(mesh.Influences()) > 0), glapi.STATIC_DRAW
		d.meshes[key] = b
	}
	if b.version != mesh.Version() {
		b.upload(mesh, usage)
	}
	if lines && b.edges.version != b.version {
		b.uploadIndices(&b.edges, edgesOf(mesh.Indices()), usage)
	}
	return b
}

func newMeshBuffers(gl *glapi.Context, skinned bool) *meshBuffers {
	b := &meshBuffers{gl: gl, vertexArray: gl.Create(glapi.VertexArray), vertices: gl.Create(glapi.Buffer), influences: gl.Create(glapi.Buffer)}
	gl.BindVertexArray(b.vertexArray)

	// The locations are those of meshShader.
	var v model.Vertex
	gl.BindBuffer(glapi.ARRAY_BUFFER, b.vertices)
	attribute(gl, 0, 3, glapi.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Pos))
	attribute(gl, 1, 3, glapi.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Normal))
	attribute(gl, 2, 4, glapi.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.Tangent))
	attribute(gl, 3, 2, glapi.FLOAT, unsafe.Sizeof(v), unsafe.Offsetof(v.UV))
	attribute(gl, 4, 4, glapi.UNSIGNED_BYTE, unsafe.Sizeof(v), unsafe.Offsetof(v.Color))
	if skinned {
		var in model.Influences
		gl.BindBuffer(glapi.ARRAY_BUFFER, b.influences)
		attribute(gl, 5, 4, glapi.UNSIGNED_SHORT, unsafe.Sizeof(in), unsafe.Offsetof(in.Slots))
		attribute(gl, 6, 4, glapi.UNSIGNED_SHORT, unsafe.Sizeof(in), unsafe.Offsetof(in.Slots)+unsafe.Sizeof(in.Slots)/2)
		attribute(gl, 7, 4, glapi.FLOAT, unsafe.Sizeof(in), unsafe.Offsetof(in.Weights))
		attribute(gl, 8, 4, glapi.FLOAT, unsafe.Sizeof(in), unsafe.Offsetof(in.Weights)+unsafe.Sizeof(in.Weights)/2)
	}
	return b
}

func attribute(gl *glapi.Context, location, count int, kind glapi.Enum, stride, offset uintptr) {
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribPointer(location, count, kind, stride, offset)
}

// upload replaces whole buffers, so the driver need not wait for the last frame.
func (b *meshBuffers) upload(mesh *model.Mesh, usage glapi.Enum) {
	b.version = mesh.Version()
	b.gl.BindBuffer(glapi.ARRAY_BUFFER, b.vertices)
	b.gl.BufferData(glapi.ARRAY_BUFFER, glapi.Bytes(mesh.Vertices()), usage)
	b.gl.BindBuffer(glapi.ARRAY_BUFFER, b.influences)
	b.gl.BufferData(glapi.ARRAY_BUFFER, glapi.Bytes(mesh.Influences()), usage)
	b.uploadIndices(&b.triangles, mesh.Indices(), usage)
	b.center = mgl32.Vec3{}
	for i := range mesh.Vertices() {
		b.center = b.center.Add(mesh.Vertices()[i].Pos.Mul(1 / float32(len(mesh.Vertices()))))
	}
}

func (b *meshBuffers) uploadIndices(to *indexBuffer, indices []uint32, usage glapi.Enum) {
	if !to.buffer.Valid() {
		to.buffer = b.gl.Create(glapi.Buffer)
	}
	to.count = len(indices)
	to.version = b.version
	b.bind(to)
	b.gl.BufferData(glapi.ELEMENT_ARRAY_BUFFER, glapi.Bytes(indices), usage)
}

// edgesOf returns three lines for each triangle.
func edgesOf(triangles []uint32) []uint32 {
	edges := make([]uint32, 0, 2*len(triangles))
	for t := range slices.Chunk(triangles, 3) {
		edges = append(edges, t[0], t[1], t[1], t[2], t[2], t[0])
	}
	return edges
}

// bind binds the vertex array, and has it use those indices.
func (b *meshBuffers) bind(indices *indexBuffer) {
	b.gl.BindVertexArray(b.vertexArray)
	if b.attached != indices.buffer {
		b.attached = indices.buffer
		b.gl.BindBuffer(glapi.ELEMENT_ARRAY_BUFFER, indices.buffer)
	}
}

func (b *meshBuffers) draw(lines bool, instances int) {
	indices, mode := &b.triangles, glapi.Enum(glapi.TRIANGLES)
	if lines {
		indices, mode = &b.edges, glapi.LINES
	}
	if indices.count > 0 {
		b.bind(indices)
		b.gl.DrawElementsInstanced(mode, indices.count, instances)
	}
}

func (b *meshBuffers) free() {
	b.gl.Delete(glapi.VertexArray, b.vertexArray)
	for _, buffer := range [...]glapi.Object{b.vertices, b.influences, b.triangles.buffer, b.edges.buffer} {
		b.gl.Delete(glapi.Buffer, buffer)
	}
}
