package sdldraw

import (
	"errors"
	"image"
	"unsafe"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// quadsPerCall keeps indices within 16 bits, and the vertices in the CPU's cache.
const quadsPerCall = 2048

// geometry draws batches with RenderGeometry, on renderers that have a GPU.
type geometry struct {
	*canvas
	cache     batch.Cache[*sdl.Texture]
	corners   [][4]batch.Vertex
	indices   []uint16
	triangles []batch.Vertex
}

func (g *geometry) draw(list *sprite.List) error {
	frame := batch.FrameOf(list)
	if err := g.cache.Prepare(g, frame); err != nil {
		return err
	}
	return g.drawFrame(frame)
}

func (g *geometry) free() { g.cache.Clear(g) }

func (g *geometry) Create(page *batch.Page) (*sdl.Texture, error) {
	access := staticAccess
	switch foreign := page.Foreign; {
	case foreign != nil && foreign.SDL == nil:
		return nil, foreign.Misplaced()
	case foreign != nil:
		return nil, nil // the host's texture is drawn as it is
	case page.Source != nil:
		access = targetAccess
	}
	texture, err := g.newTexture(page.Size, access)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(texture.SetBlendMode(premultiplied()), setNearest(texture, page.Nearest)); err != nil {
		destroy(texture)
		return nil, err
	}
	return texture, nil
}

func (g *geometry) Upload(texture *sdl.Texture, page *batch.Page, area image.Rectangle) error {
	if page.Foreign != nil {
		return nil
	}
	return g.upload(texture, page.Pixels, area)
}

func (g *geometry) Paint(texture *sdl.Texture, frame *batch.Frame) error {
	if err := g.renderer.SetRenderTarget(texture); err != nil {
		return err
	}
	return errors.Join(g.drawFrame(frame), g.returnToTarget())
}

func (g *geometry) Free(texture *sdl.Texture) {
	if texture != nil {
		destroy(texture)
	}
}

func (g *geometry) drawFrame(frame *batch.Frame) error {
	if c := frame.Backdrop; frame.Clears {
		if err := errors.Join(g.renderer.SetDrawColor(c.R, c.G, c.B, c.A), g.renderer.Clear()); err != nil {
			return err
		}
	}
	err := g.renderer.SetClipRect(g.sdlRect(frame.Viewport))
	for _, b := range frame.Batches {
		if err == nil {
			err = g.drawBatch(frame, b)
		}
	}
	return err
}

func (g *geometry) drawBatch(frame *batch.Frame, b batch.Batch) error {
	if b.Page.Foreign != nil {
		return g.drawForeign(frame, b)
	}
	texture := g.cache.Texture(b.Page)
	if b.Multiplies {
		usual := swapBlendMode(texture, blendMode(batch.Multiplying))
		defer swapBlendMode(texture, usual)
	}
	if b.Mesh {
		return g.submit(texture, &frame.Vertices[b.First], b.Count, nil)
	}
	return g.drawQuads(texture, frame.Quads[b.First:b.First+b.Count])
}

func (g *geometry) drawQuads(texture *sdl.Texture, quads []batch.Quad) error {
	if g.corners == nil {
		g.corners = make([][4]batch.Vertex, quadsPerCall)
		for v := uint16(0); v < 4*quadsPerCall; v += 4 {
			g.indices = append(g.indices, v, v+1, v+2, v, v+2, v+3)
		}
	}
	for len(quads) > 0 {
		count := min(len(quads), quadsPerCall)
		for i := range count {
			quads[i].Corners(&g.corners[i])
		}
		if err := g.submit(texture, &g.corners[0][0], 4*count, g.indices[:6*count]); err != nil {
			return err
		}
		quads = quads[count:]
	}
	return nil
}

func (g *geometry) submit(texture *sdl.Texture, first *batch.Vertex, vertices int, indices []uint16) error {
	const stride, indexBytes = int(unsafe.Sizeof(*first)), 2
	return g.renderer.RenderGeometryRaw(texture,
		&first.Pos[0], stride, (*sdl.Color)(&first.Color), stride, &first.UV[0], stride, vertices,
		unsafe.Pointer(unsafe.SliceData(indices)), len(indices), indexBytes)
}
