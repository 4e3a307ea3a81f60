package main

import (
	"slices"
	"unsafe"

	"github.com/tickhud/tickhud/cmd/bench/peers/internal/sprites"
	"github.com/veandco/go-sdl2/sdl"
)

// A batch draws all sprites with one RenderGeometryRaw. Only its positions change.
type batch struct {
	scene
	corners   *sprites.CornerTable
	positions [][4]sdl.FPoint
	uvs       [][4]sdl.FPoint
	indices   []int32
	white     *sdl.Color // for every vertex
}

func newBatch(s scene) *batch {
	n := len(s.bodies)
	return &batch{
		scene:     s,
		corners:   sprites.NewCornerTable(),
		positions: make([][4]sdl.FPoint, n),
		uvs:       slices.Repeat([][4]sdl.FPoint{{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}}, n),
		indices:   sprites.QuadIndices[int32](n),
		white:     &sdl.Color{R: 255, G: 255, B: 255, A: 255},
	}
}

func (b *batch) draw() {
	bodies := b.bodies
	positions := b.positions[:len(bodies)]
	for i := range bodies {
		body := &bodies[i]
		body.Step()
		x, y := body.X, body.Y
		dx, dy := b.corners.Corner(body.Degrees)
		quad := &positions[i]
		quad[0] = sdl.FPoint{X: x - dx, Y: y - dy}
		quad[1] = sdl.FPoint{X: x + dy, Y: y - dx}
		quad[2] = sdl.FPoint{X: x + dx, Y: y + dy}
		quad[3] = sdl.FPoint{X: x - dy, Y: y + dx}
	}
	const pointSize, indexSize = 8, 4 // bytes
	check(b.renderer.RenderGeometryRaw(b.texture, &positions[0][0].X, pointSize, b.white, 0, &b.uvs[0][0].X, pointSize,
		4*len(bodies), unsafe.Pointer(&b.indices[0]), len(b.indices), indexSize))
}
