package sprite

import (
	"image"
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Memo keeps what some drawing added to a list, so that [List.Memoize] can copy
// it in later frames. The zero Memo is empty.
type Memo struct {
	kept  bool
	plain bool // it is at most one run, of quads
	scope scope
	first piece
	// Where the quads were last put, and after how many resets of that list.
	home     *batch.Quad
	resets   uint64
	quads    []batch.Quad
	viewport image.Rectangle

	rest     []piece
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
	valid := m.kept && m.scope.same(&l.scope) && (l.clips == 0 || slices.Equal(m.planes, l.planes))
	switch {
	case valid && m.plain && l.stillHolds(m):
		l.queue.add(m.first.kind, m.first.count)
		l.quads, m.resets = l.quads[:start+int(m.first.count)], l.resets
		return
	case valid && m.viewport == l.frame.Viewport:
		l.replay(m)
	default:
		l.record(m, draw)
	}
	if m.home, m.resets = nil, l.resets; start < len(l.quads) {
		m.home = &l.quads[start]
	}
}

// stillHolds reports whether the memo's quads are already where they are due.
// Reset leaves the last frame's in memory, and only adding overwrites them.
func (l *List) stillHolds(m *Memo) bool {
	n := len(l.quads)
	return m.resets+1 == l.resets && n < cap(l.quads) && m.home == &l.quads[:n+1][n]
}

func (l *List) replay(m *Memo) {
	if m.first.count > 0 {
		l.queue.add(m.first.kind, m.first.count)
	}
	l.quads = append(l.quads, m.quads...)
	if m.plain {
		return
	}
	for i := range m.rest {
		l.queue.add(m.rest[i].kind, m.rest[i].count)
	}
	l.vertices = append(l.vertices, m.vertices...)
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
	m.plain = len(m.rest) == 0 && !m.first.mesh
	if drawn := len(l.quads) - quads; drawn > cap(m.quads) {
		const spare = 8 // so that a glow or another digit costs no allocation
		m.quads = make([]batch.Quad, 0, drawn+drawn/4+spare)
	}
	m.quads = append(m.quads[:0], l.quads[quads:]...)
	m.vertices = append(m.vertices[:0], l.vertices[vertices:]...)
}
