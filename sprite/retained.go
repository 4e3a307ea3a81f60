package sprite

import "github.com/tickhud/tickhud/sprite/internal/batch"

// retained is geometry that is kept from frame to frame, by a [Memo] or a [Recording].
//
// Reset leaves a list's quads in memory, and only adding overwrites them. So
// geometry that falls where it did in the last frame need not even be copied.
type retained struct {
	// What stays in place reads only these, so they lie together.
	list   *List  // that it was last put on
	resets uint32 // of that list, at the time
	home   int32  // the index of its first quad there
	count  int32
	gap    int16 // the blank quads before home
	plain  bool  // it is one run of quads, of this kind
	kind   kind

	quads    []batch.Quad
	pieces   []piece
	vertices []batch.Vertex
}

// A piece is a run, apart from any list.
type piece struct {
	kind
	count int32
}

// Blank quads lie between retained things, so that one can grow or shrink
// without moving all that follow it.
const (
	usualGap  = 1
	widestGap = 32
)

// takePieces notes the kinds of the queue's runs, from the one numbered first.
func (r *retained) takePieces(q *queue, first int) {
	clear(r.pieces) // lets go of the pages
	r.pieces = r.pieces[:0]
	for _, run := range q.runs[first:] {
		k := q.groups[run.group].kind
		if last := len(r.pieces) - 1; last >= 0 && r.pieces[last].kind == k {
			r.pieces[last].count += run.count
		} else {
			r.pieces = append(r.pieces, piece{k, run.count})
		}
	}
	r.plain = len(r.pieces) == 1 && !r.pieces[0].mesh
	r.kind = kind{}
	if r.plain {
		r.kind = r.pieces[0].kind
		r.count = r.pieces[0].count
	}
}

// takeQuads keeps a copy of quads.
func (r *retained) takeQuads(quads []batch.Quad) {
	if n := len(quads); n > cap(r.quads) {
		const spare = 8 // so that a glow or another digit costs no allocation
		r.quads = make([]batch.Quad, 0, n+n/4+spare)
	}
	r.quads = append(r.quads[:0], quads...)
}

// pageOf returns the page of the quad with that index.
func (r *retained) pageOf(quad int) *batch.Page {
	if r.plain {
		return r.kind.page
	}
	for _, p := range r.pieces {
		if !p.mesh {
			quad -= int(p.count)
		}
		if quad < 0 {
			return p.page
		}
	}
	return nil
}

// changes notes which of a list's quads have not stayed in place, for a back end that keeps what it makes of them.
type changes struct {
	fresh   []batch.Range
	keptEnd int
	// continuous is set while the last frame was the quads from before the reset, in their order.
	continuous bool
	inOrder    bool // the last frame was the quads since the reset, in their order
}

// reset is told whether anything has been added since the last frame.
func (c *changes) reset(added bool) {
	*c = changes{fresh: c.fresh[:0], continuous: c.inOrder && !added}
}

func (c *changes) keep(first, end int) {
	if first > c.keptEnd {
		c.fresh = append(c.fresh, batch.Range{First: c.keptEnd, End: first})
	}
	c.keptEnd = end
}

func (c *changes) handTo(f *batch.Frame, inOrder bool) {
	c.keep(len(f.Quads), len(f.Quads))
	f.Fresh = c.fresh
	f.Tracked = c.continuous && inOrder
	c.continuous = false
	c.inOrder = inOrder
}

func (l *List) heldLastFrame(r *retained) bool { return r.list == l && r.resets+1 == l.resets }

// keepInPlace takes r's quads of the last frame into this one, if they are next in line.
func (l *List) keepInPlace(r *retained) bool {
	start := len(l.quads)
	ahead := int(r.home) - start
	end := int(r.home + r.count)
	if !r.plain || l.nesting > 0 || !l.heldLastFrame(r) || uint(ahead) > widestGap || end > cap(l.quads) {
		return false
	}
	l.queue.add(r.kind, int32(end-start))
	l.quads = l.quads[:end]
	if ahead > int(r.gap) {
		clear(l.quads[start:r.home])
		start = int(r.home)
	}
	l.changes.keep(start, end)
	r.gap = int16(ahead)
	r.resets = l.resets
	return true
}

// makeHome readies the end of the list for r's quads.
func (l *List) makeHome(r *retained) {
	r.gap = 0
	if l.nesting > 0 {
		r.list = nil // the outer memo or recording stays in place, or nothing does
		return
	}
	// What a neighbour has pushed along gives up its gap, so that the push ends here.
	behind := len(l.quads) - int(r.home)
	pushed := l.heldLastFrame(r) && uint(behind) <= widestGap
	if !pushed && l.queue.growsByQuads() {
		l.queue.add(l.queue.open, usualGap)
		clear(l.extendQuads(usualGap))
		r.gap = usualGap
	}
	r.list = l
	r.home = int32(len(l.quads))
	r.resets = l.resets
}

// addRetained appends a copy of r, and returns the copy.
func (l *List) addRetained(r *retained) ([]batch.Quad, []batch.Vertex) {
	quads := l.extendQuads(len(r.quads))
	copy(quads, r.quads)
	if r.plain {
		l.queue.add(r.kind, r.count)
		return quads, nil
	}
	for _, p := range r.pieces {
		l.queue.add(p.kind, p.count)
	}
	first := len(l.vertices)
	l.vertices = append(l.vertices, r.vertices...)
	return quads, l.vertices[first:]
}
