package main

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/tickhud/tickhud/cmd/bench/peers/internal/sprites"
)

// Indices have 16 bits, so one call takes at most 16,384 quads. Fewer stay in
// the processor's cache, and Ebitengine merges the calls into one draw.
const quadsPerCall = 1024

// A batch draws with DrawTriangles. Only the positions of its vertices change.
type batch struct {
	corners  *sprites.CornerTable
	vertices []ebiten.Vertex
	indices  []uint16
	options  ebiten.DrawTrianglesOptions
}

func newBatch() *batch {
	white := func(x, y float32) ebiten.Vertex {
		return ebiten.Vertex{SrcX: x, SrcY: y, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}
	}
	quad := []ebiten.Vertex{white(0, 0), white(sprites.Side, 0), white(sprites.Side, sprites.Side), white(0, sprites.Side)}
	return &batch{
		corners:  sprites.NewCornerTable(),
		vertices: slices.Repeat(quad, quadsPerCall),
		indices:  sprites.QuadIndices[uint16](quadsPerCall),
		// This mode saves three multiplications for each vertex.
		options: ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha},
	}
}

func (b *batch) draw(screen, image *ebiten.Image, bodies []sprites.Body) {
	for some := range slices.Chunk(bodies, quadsPerCall) {
		b.place(some)
		screen.DrawTriangles(b.vertices[:4*len(some)], b.indices[:6*len(some)], image, &b.options)
	}
}

func (b *batch) place(bodies []sprites.Body) {
	for i := range bodies {
		body := &bodies[i]
		body.Step()
		x, y := body.X, body.Y
		dx, dy := b.corners.Corner(body.Degrees)
		quad := (*[4]ebiten.Vertex)(b.vertices[4*i:])
		quad[0].DstX, quad[0].DstY = x-dx, y-dy
		quad[1].DstX, quad[1].DstY = x+dy, y-dx
		quad[2].DstX, quad[2].DstY = x+dx, y+dy
		quad[3].DstX, quad[3].DstY = x-dy, y+dx
	}
}
