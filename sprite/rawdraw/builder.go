package rawdraw

import (
	"image"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// builder is a batch.Device that writes down what a device would do.
type builder struct {
	cache    batch.Cache[TextureID]
	lastID   TextureID
	frame    Frame
	batches  []Batch // of all passes
	geometry geometry
}

func (b *builder) build(source *batch.Frame) error {
	b.geometry.begin(source)
	if err := b.cache.Prepare(b, source); err != nil {
		return err
	}
	err := b.Paint(0, source)
	b.geometry.handTo(&b.frame)
	return err
}

// empty keeps what is to be dropped.
func (b *builder) empty() {
	f := &b.frame
	clear(f.Update) // lets go of the pixels
	*f = Frame{Drop: f.Drop, Make: f.Make[:0], Update: f.Update[:0], Passes: f.Passes[:0]}
	b.batches = b.batches[:0]
}

func (b *builder) dropAll() {
	b.empty()
	b.cache.Clear(b)
	b.geometry = geometry{}
}

func (b *builder) Create(page *batch.Page) (TextureID, error) {
	texture := Texture{ID: b.lastID + 1, Size: page.Size, Nearest: page.Nearest, Canvas: page.Source != nil}
	if foreign := page.Foreign; foreign != nil {
		if foreign.Raw == 0 {
			return 0, foreign.Misplaced()
		}
		texture.Own = foreign.Raw
	}
	b.lastID = texture.ID
	b.frame.Make = append(b.frame.Make, texture)
	return texture.ID, nil
}

func (b *builder) Upload(id TextureID, page *batch.Page, area image.Rectangle) error {
	if page.Foreign == nil && !area.Empty() {
		pixels := page.Pixels
		part := image.RGBA{Pix: pixels.Pix[pixels.PixOffset(area.Min.X, area.Min.Y):], Stride: pixels.Stride, Rect: area}
		b.frame.Update = append(b.frame.Update, Update{ID: id, Pixels: part})
	}
	return nil
}

func (b *builder) Free(id TextureID) { b.frame.Drop = append(b.frame.Drop, id) }

func (b *builder) Paint(target TextureID, source *batch.Frame) error {
	pass := passBuilder{builder: b, firstBatch: len(b.batches), kept: target == 0}
	for _, next := range source.Batches {
		pass.add(source, next)
	}
	b.frame.Passes = append(b.frame.Passes, Pass{
		Target:   target,
		Size:     source.Size,
		Clears:   source.Clears,
		Backdrop: source.Backdrop,
		Scissor:  source.Viewport,
		Batches:  b.batches[pass.firstBatch:len(b.batches):len(b.batches)],
	})
	return nil
}

// A passBuilder adds the batches of one pass.
type passBuilder struct {
	*builder
	firstBatch int
	kept       bool // its quads are the first of the geometry
}

func (p passBuilder) add(source *batch.Frame, from batch.Batch) {
	id := p.cache.Texture(from.Page)
	foreign := from.Page.Foreign
	if p.kept && foreign == nil && !from.Mesh {
		p.addRange(id, Blend(from.Blend()), 4*from.First, 4*from.Count)
		return
	}
	for triangle := range source.Triangles(from) {
		blend := from.Blend()
		if foreign != nil {
			blend = foreign.Adapt(&triangle, blend)
		}
		p.addRange(id, Blend(blend), p.geometry.addTriangle(&triangle), 4)
	}
}

// addRange adds vertices to the last batch, if that can take them.
func (p passBuilder) addRange(id TextureID, blend Blend, first, count int) {
	last := len(p.batches) - 1
	if last < p.firstBatch || !p.batches[last].leadsTo(id, blend, first) {
		p.batches = append(p.batches, Batch{Texture: id, Blend: blend, First: first})
		last++
	}
	b := &p.batches[last]
	b.Count += count
	b.Indices = p.geometry.indicesFor(b.Count)
}

func (b *Batch) leadsTo(id TextureID, blend Blend, first int) bool {
	return b.Texture == id && b.Blend == blend && b.First+b.Count == first
}
