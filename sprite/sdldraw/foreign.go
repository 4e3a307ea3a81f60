package sdldraw

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// Wrap returns a texture that shows the host's own as it is at each Draw, with
// the scale mode that it has now. Its blend mode and its colour and alpha mods
// are neither used nor changed. Only a Backend on the same renderer can draw it.
// The host keeps the texture, and must not draw the result after destroying it.
func Wrap(texture *sdl.Texture, form sprite.Foreign) (*sprite.Texture, error) {
	if texture == nil {
		return nil, errors.New("sdldraw: the texture is nil")
	}
	_, _, width, height, err := texture.Query()
	if err != nil {
		return nil, fmt.Errorf("sdldraw: %w", err)
	}
	page := batch.NewPage(image.Pt(int(width), int(height)), isNearest(texture))
	page.Foreign = &batch.Foreign{SDL: unsafe.Pointer(texture), Straight: !form.Premultiplied, UpsideDown: form.UpsideDown}
	return new(sprite.Atlas).Add(batch.Whole{Page: page}, sprite.Linear), nil
}

// drawForeign samples the host's texture where it is, so its size costs nothing.
func (g *geometry) drawForeign(frame *batch.Frame, b batch.Batch) (err error) {
	foreign := b.Page.Foreign
	run := g.triangles[:0]
	var runBlend batch.Blend
	for triangle := range frame.Triangles(b) {
		blend := foreign.Adapt(&triangle, b.Blend())
		if blend != runBlend {
			err = cmp.Or(err, g.submitForeign(foreign, run, runBlend))
			run = run[:0]
			runBlend = blend
		}
		run = append(run, triangle[:]...)
	}
	g.triangles = run
	return cmp.Or(err, g.submitForeign(foreign, run, runBlend))
}

func (g *geometry) submitForeign(foreign *batch.Foreign, vertices []batch.Vertex, blend batch.Blend) error {
	if len(vertices) == 0 {
		return nil
	}
	texture := (*sdl.Texture)(foreign.SDL)
	hosts := swapBlendMode(texture, blendMode(blend))
	defer swapBlendMode(texture, hosts)
	return g.submit(texture, &vertices[0], len(vertices), nil)
}
