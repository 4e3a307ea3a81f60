package rawdraw

import (
	"bytes"
	"slices"
	"unsafe"
	"weak"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// geometry keeps vertices from one frame to the next. They come in fours: first those
// of the output's quads, and then the triangles, each with its last corner twice.
// So one run of indices serves every batch.
type geometry struct {
	quads    []batch.Quad // that the first vertices were made from
	vertices []batch.Vertex
	used     int // of the vertices, by this frame
	indices  []uint32
	changed  bool

	source weak.Pointer[batch.Frame] // of the last frame
	serial uint64
}

// quadsPerLook is how many quads are compared at once.
const quadsPerLook = 16

// begin starts a frame, and works out the corners of the quads that are not as in the last.
func (g *geometry) begin(source *batch.Frame) {
	quads := source.Quads
	known := min(len(g.quads), len(quads))
	g.quads = lengthened(g.quads, len(quads))[:len(quads)]
	g.used = 4 * len(quads)
	g.vertices = lengthened(g.vertices, g.used)
	sameList := g.source.Value() == source
	if source.Tracked && sameList && source.Serial == g.serial+1 {
		for _, fresh := range source.Fresh {
			g.refresh(quads, fresh, known)
		}
	} else {
		g.refresh(quads, batch.Range{End: len(quads)}, known)
	}
	if !sameList {
		g.source = weak.Make(source)
	}
	g.serial = source.Serial
}

// refresh looks at some of the quads. Only the first known can be as they were.
func (g *geometry) refresh(quads []batch.Quad, some batch.Range, known int) {
	for first := some.First; first < some.End; first += quadsPerLook {
		end := min(first+quadsPerLook, some.End)
		if end <= known && bytes.Equal(bytesOf(quads[first:end]), bytesOf(g.quads[first:end])) {
			continue
		}
		g.changed = true
		copy(g.quads[first:end], quads[first:end])
		for i := first; i < end; i++ {
			quads[i].Corners((*[4]batch.Vertex)(g.vertices[4*i:]))
		}
	}
}

// addTriangle returns the first of its four vertices.
func (g *geometry) addTriangle(triangle *[3]batch.Vertex) (first int) {
	first = g.used
	g.used += 4
	corners := [4]batch.Vertex{triangle[0], triangle[1], triangle[2], triangle[2]}
	if g.used > len(g.vertices) || !bytes.Equal(bytesOf(corners[:]), bytesOf(g.vertices[first:g.used])) {
		g.changed = true
		g.vertices = lengthened(g.vertices, g.used)
		copy(g.vertices[first:], corners[:])
	}
	return first
}

// indicesFor returns how many indices a batch of so many vertices takes, and sees that there are enough.
func (g *geometry) indicesFor(vertices int) int {
	count := vertices / 4 * 6
	for len(g.indices) < count {
		v := uint32(len(g.indices) / 6 * 4)
		g.indices = append(g.indices, v, v+1, v+2, v, v+2, v+3)
		g.changed = true
	}
	return count
}

// handTo ends a frame.
func (g *geometry) handTo(f *Frame) {
	f.Kept = !g.changed && g.used == len(g.vertices)
	g.changed = false
	g.vertices = g.vertices[:g.used]
	f.Vertices = unsafe.Slice((*Vertex)(unsafe.SliceData(g.vertices)), g.used)
	f.Indices = g.indices
}

// lengthened returns s with at least that length. What is added has any contents.
func lengthened[T batch.Quad | batch.Vertex](s []T, length int) []T {
	if length <= len(s) {
		return s
	}
	return slices.Grow(s, length-len(s))[:length]
}

func bytesOf[T batch.Quad | batch.Vertex](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(s[0])))
}
