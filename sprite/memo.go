package sprite

import (
	"image"
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Memo keeps what some drawing added to a list, so that [List.Memoize] can copy
// it in later frames. The zero Memo is empty.
type Memo struct {
	kept     bool
	scope    scope
	viewport image.Rectangle
	// Where the quads were last put, and after how many resets of that list.
	home   *batch.Quad
	resets uint64

	first    piece // spares most memos a cache miss
	rest     []piece
	quads    []batch.Quad
	vertices []batch.Vertex
	planes   []plane
}

// A piece is a run, apart from any list.
type piece struct {
	kind
	count int32
}

// Forget empties the memo. Call it when the drawing would come out differently.
func (m *Memo) Forget() { m.kept = false }

// Memoize adds what draw adds. If the memo holds that from an earlier call,
// with the same transform, tint and clips, it is copied and draw is not called.
// draw must pop what it pushes, and must not call [List.Break].
func (l *List) Memoize(m *Memo, draw func()) {
	start := len(l.quads)
	if m.kept && m.scope.same(&l.scope) && m.viewport.Max == l.frame.Viewport.Max && m.viewport.Min == l.frame.Viewport.Min &&
		slices.Equal(m.planes, l.planes) {
		l.replay(m)
	} else {
		l.record(m, draw)
	}
	if m.home, m.resets = nil, l.resets; start < len(l.quads) {
		m.home = &l.quads[start]
	}
}

func (l *List) replay(m *Memo) {
	if m.first.count > 0 {
		l.queue.add(m.first.kind, m.first.count)
	}
	for i := range m.rest {
		l.queue.add(m.rest[i].kind, m.rest[i].count)
	}
	if len(m.vertices) > 0 {
		l.vertices = append(l.vertices, m.vertices...)
	}
	// Reset leaves the last frame's quads in memory. If the memo's are due at the
	// same place again, nothing has overwritten them yet.
	if n := len(l.quads); m.resets+1 == l.resets && n < cap(l.quads) && m.home == &l.quads[:n+1][n] {
		l.quads = l.quads[:n+len(m.quads)]
	} else {
		l.quads = append(l.quads, m.quads...)
	}
}

func (l *List) record(m *Memo, draw func()) {
	m.kept, m.scope, m.viewport, m.planes = true, l.scope, l.frame.Viewport, append(m.planes[:0], l.planes...)
	runs, quads, vertices := len(l.queue.runs), len(l.quads), len(l.vertices)
	l.queue.endRun() // so that the drawing's first run is its own
	draw()
	m.first, m.rest = piece{}, m.rest[:0]
	for i, r := range l.queue.runs[runs:] {
		if p := (piece{l.queue.groups[r.group].kind, r.count}); i == 0 {
			m.first = p
		} else {
			m.rest = append(m.rest, p)
		}
	}
	if drawn := len(l.quads) - quads; drawn > cap(m.quads) {
		const spare = 8 // so that a glow or another digit costs no allocation
		m.quads = make([]batch.Quad, 0, drawn+drawn/4+spare)
	}
	m.quads = append(m.quads[:0], l.quads[quads:]...)
	m.vertices = append(m.vertices[:0], l.vertices[vertices:]...)
}
