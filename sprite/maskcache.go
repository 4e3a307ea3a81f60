package sprite

import (
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A maskCache has what masks left of recordings in one frame, so that the next
// frame copies what has not moved. The list owns it, and not each recording, so
// that one which meets a mask's edge for the first time allocates nothing.
type maskCache struct {
	entries  []maskedRecording
	pieces   []piece
	quads    []batch.Quad
	vertices []batch.Vertex
}

// A maskedRecording is an entry of a [maskCache].
type maskedRecording struct {
	key        maskKey
	start, end cacheSize
}

// A maskKey is all that decides what one traced mask leaves of a recording.
type maskKey struct {
	recording      *Recording
	takes, touches uint64
	x, y           float32
	shade          uint32
	box            edges
	cells          *precut // stands for the stencil
	toPixels       Affine
}

type cacheSize struct{ pieces, quads, vertices int }

func (c *maskCache) size() cacheSize { return cacheSize{len(c.pieces), len(c.quads), len(c.vertices)} }

func (c *maskCache) reset() {
	clear(c.entries) // lets go of the recordings and the pages
	clear(c.pieces)
	c.entries = c.entries[:0]
	c.pieces = c.pieces[:0]
	c.quads = c.quads[:0]
	c.vertices = c.vertices[:0]
}

func (c *maskCache) add(key maskKey, q *queue, runs []run, quads []batch.Quad, vertices []batch.Vertex) {
	start := c.size()
	c.pieces = withRoomFor(c.pieces, start.pieces+len(runs))
	for _, run := range runs {
		c.pieces = append(c.pieces, piece{q.groups[run.group].kind, run.count})
	}
	c.quads = append(withRoomFor(c.quads, start.quads+len(quads)), quads...)
	c.vertices = append(withRoomFor(c.vertices, start.vertices+len(vertices)), vertices...)
	c.entries = append(withRoomFor(c.entries, len(c.entries)+1), maskedRecording{key, start, c.size()})
}

// reserve makes room for as much as the other cache holds.
func (c *maskCache) reserve(other *maskCache) {
	c.entries = withRoomFor(c.entries, len(other.entries))
	c.pieces = withRoomFor(c.pieces, len(other.pieces))
	c.quads = withRoomFor(c.quads, len(other.quads))
	c.vertices = withRoomFor(c.vertices, len(other.vertices))
}

// withRoomFor grows by much at a time, as what a mask leaves varies from frame to frame.
func withRoomFor[T any](items []T, count int) []T {
	const spare = 64
	if cap(items) < max(count, 1) {
		return slices.Grow(items, 2*count+spare)
	}
	return items
}

// cachesMasked reports whether the clips are a box and one traced mask, on a list
// that is being filled for a frame. Arcs have no identity to be known again by.
func (l *List) cachesMasked() bool {
	return l.clip.masks == 1 && l.clip.planes == 0 && l.masks[0].precut != nil && l.nesting == 0
}

// addCached is [List.addCut] while cachesMasked holds.
func (l *List) addCached(r *Recording) {
	m := &l.masks[0]
	key := maskKey{r, r.takes, r.touches, r.pixelX, r.pixelY, l.shade, l.clip.box, m.precut, m.toPixels}
	first := cacheSize{len(l.queue.runs), len(l.quads), len(l.vertices)}
	l.queue.endRun() // so that the recording's first run is its own
	if last := &l.lastMasked; r.cachedAt < len(last.entries) && last.entries[r.cachedAt].key == key {
		l.addEntry(last, &last.entries[r.cachedAt])
	} else {
		l.addCut(r)
	}

	r.cachedAt = len(l.masked.entries)
	l.masked.add(key, &l.queue, l.queue.runs[first.pieces:], l.quads[first.quads:], l.vertices[first.vertices:])
	l.lastMasked.reserve(&l.masked) // now, and not in some later frame that is steady
}

func (l *List) addEntry(c *maskCache, e *maskedRecording) {
	for _, p := range c.pieces[e.start.pieces:e.end.pieces] {
		l.queue.add(p.kind, p.count)
	}
	quads := c.quads[e.start.quads:e.end.quads]
	copy(l.extendQuads(len(quads)), quads)
	l.vertices = append(l.vertices, c.vertices[e.start.vertices:e.end.vertices]...)
}
