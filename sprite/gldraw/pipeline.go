package gldraw

import (
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/sprite/internal/glapi"
)

// A pipeline is a buffer with the programs that it feeds.
type pipeline struct {
	gl                  *glapi.Context
	shape               shape
	programs            map[textureForm]*program // those for a host's textures are made when first needed
	vertexArray, buffer glapi.Object
	attributes          []attribute // by location
	first               int         // the item that they point at, or -1
	stride              uintptr
	capacity            int // in bytes
}

type attribute struct {
	offset uintptr
	count  int
	kind   glapi.Enum
}

func newQuadPipeline(gl *glapi.Context) (*pipeline, error) {
	var q batch.Quad
	return newPipeline(gl, shape{quadShader, "flat"}, unsafe.Sizeof(q), 1, []attribute{
		{unsafe.Offsetof(q.Center), 2, glapi.FLOAT},
		{unsafe.Offsetof(q.Across), 4, glapi.FLOAT},
		{unsafe.Offsetof(q.UV), 4, glapi.FLOAT},
		{unsafe.Offsetof(q.Angle), 1, glapi.FLOAT},
		{unsafe.Offsetof(q.Color), 4, glapi.UNSIGNED_BYTE},
	})
}

func newMeshPipeline(gl *glapi.Context) (*pipeline, error) {
	var v batch.Vertex
	return newPipeline(gl, shape{meshShader, "smooth"}, unsafe.Sizeof(v), 0, []attribute{
		{unsafe.Offsetof(v.Pos), 2, glapi.FLOAT},
		{unsafe.Offsetof(v.Color), 4, glapi.UNSIGNED_BYTE},
		{unsafe.Offsetof(v.UV), 2, glapi.FLOAT},
	})
}

func newPipeline(gl *glapi.Context, s shape, stride uintptr, divisor int, attributes []attribute) (*pipeline, error) {
	plain, err := newProgram(gl, s, textureForm{})
	if err != nil {
		return nil, err
	}
	p := &pipeline{
		gl: gl, shape: s, programs: map[textureForm]*program{{}: plain},
		vertexArray: gl.Create(glapi.VertexArray), buffer: gl.Create(glapi.Buffer),
		attributes: attributes, first: -1, stride: stride,
	}
	gl.BindVertexArray(p.vertexArray)
	for location := range attributes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribDivisor(location, divisor)
	}
	return p, nil
}

// exists reports whether the current context is the one that p was made in.
func (p *pipeline) exists() bool { return p.gl.HasProgram(p.programs[textureForm{}].Object, marker) }

// load keeps the buffer's size, since a new one would cost new memory in each frame.
func (p *pipeline) load(items []byte) {
	if len(items) == 0 {
		return
	}
	p.gl.BindBuffer(glapi.ARRAY_BUFFER, p.buffer)
	if len(items) > p.capacity {
		p.capacity = len(items) + len(items)/4
		p.gl.AllocateBuffer(glapi.ARRAY_BUFFER, p.capacity, glapi.STREAM_DRAW)
	}
	p.gl.Stream(items)
}

// use makes ready to draw, starting at one item.
func (p *pipeline) use(first int, form textureForm, toClip mgl32.Vec4) error {
	if p.programs[form] == nil {
		made, err := newProgram(p.gl, p.shape, form)
		if err != nil {
			return err
		}
		p.programs[form] = made
	}
	p.programs[form].use(p.gl, toClip)
	p.pointAt(first)
	return nil
}

// pointAt points the attributes at one item, as OpenGL 3.3 has no base instance.
func (p *pipeline) pointAt(first int) {
	p.gl.BindVertexArray(p.vertexArray)
	if first == p.first {
		return
	}
	p.first = first
	p.gl.BindBuffer(glapi.ARRAY_BUFFER, p.buffer)
	for location, a := range p.attributes {
		p.gl.VertexAttribPointer(location, a.count, a.kind, p.stride, uintptr(first)*p.stride+a.offset)
	}
}

func (p *pipeline) free() {
	for _, each := range p.programs {
		p.gl.DeleteProgram(each.Object)
	}
	p.gl.Delete(glapi.VertexArray, p.vertexArray)
	p.gl.Delete(glapi.Buffer, p.buffer)
}
