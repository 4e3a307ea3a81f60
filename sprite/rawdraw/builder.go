package rawdraw

import (
	"image"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// builder is a batch.Device that writes down what a device would do.
type builder struct {
	cache   batch.Cache[TextureID]
	lastID  TextureID
	frame   Frame
	batches []Batch // of all passes
}

func (b *builder) build(source *batch.Frame) error {
	if err := b.cache.Prepare(b, source); err != nil {
		return err
	}
	return b.Paint(0, source)
}

// empty keeps what is to be dropped.
func (b *builder) empty() {
	f := &b.frame
	clear(f.Update) // lets go of the pixels
	*f = Frame{Drop: f.Drop, Make: f.Make[:0], Update: f.Update[:0], Passes: f.Passes[:0], Vertices: f.Vertices[:0], Indices: f.Indices[:0]}
	b.batches = b.batches[:0]
}

func (b *builder) dropAll() {
	b.empty()
	b.cache.Clear(b)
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
	pass := passBuilder{builder: b, firstBatch: len(b.batches)}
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

// A passBuilder adds the geometry of one pass.
type passBuilder struct {
	*builder
	firstBatch int
}

func (p passBuilder) add(source *batch.Frame, from batch.Batch) {
	id := p.cache.Texture(from.Page)
	foreign := from.Page.Foreign
	if foreign == nil && !from.Mesh {
		p.addQuads(id, source.Quads[from.First:from.First+from.Count])
		return
	}
	for triangle := range source.Triangles(from) {
		blend := Premultiplied
		if foreign != nil {
			blend = Blend(foreign.Adapt(&triangle))
		}
		p.addShape(id, blend, triangle[:], 0, 1, 2)
	}
}

func (p passBuilder) addQuads(id TextureID, quads []batch.Quad) {
	var corners [4]batch.Vertex
	for i := range quads {
		if quads[i] != (batch.Quad{}) {
			quads[i].Corners(&corners)
			p.addShape(id, Premultiplied, corners[:], 0, 1, 2, 0, 2, 3)
		}
	}
}

func (p passBuilder) addShape(id TextureID, blend Blend, vertices []batch.Vertex, indices ...uint32) {
	f := &p.frame
	last := len(p.batches) - 1
	if last < p.firstBatch || p.batches[last].Texture != id || p.batches[last].Blend != blend {
		p.batches = append(p.batches, Batch{Texture: id, Blend: blend, First: len(f.Indices)})
		last++
	}
	p.batches[last].Count += len(indices)
	for _, index := range indices {
		f.Indices = append(f.Indices, uint32(len(f.Vertices))+index)
	}
	for _, v := range vertices {
		f.Vertices = append(f.Vertices, Vertex(v))
	}
}
