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
	planes   []plane
	runs     []run
	quads    []batch.Quad
	vertices []batch.Vertex
}

// Forget empties the memo. Call it when the drawing would come out differently.
func (m *Memo) Forget() { m.kept = false }

// Memoize adds what draw adds. If the memo holds that from an earlier call,
// with the same transform, tint and clips, it is copied and draw is not called.
// draw must pop what it pushes, and must not call [List.Break].
func (l *List) Memoize(m *Memo, draw func()) {
	if !m.kept || m.scope != l.scope || m.viewport != l.frame.Viewport || !slices.Equal(m.planes, l.planes) {
		l.record(m, draw)
		return
	}
	quads, vertices := m.quads, m.vertices
	for i := range m.runs {
		if r := &m.runs[i]; r.mesh {
			l.extendRun(r.page, r.key, true, len(l.vertices), int(r.count))
			l.vertices, vertices = append(l.vertices, vertices[:r.count]...), vertices[r.count:]
		} else {
			l.extendRun(r.page, r.key, false, len(l.quads), int(r.count))
			l.quads, quads = append(l.quads, quads[:r.count]...), quads[r.count:]
		}
	}
}

func (l *List) record(m *Memo, draw func()) {
	m.kept, m.scope, m.viewport, m.planes = true, l.scope, l.frame.Viewport, append(m.planes[:0], l.planes...)
	runs, quads, vertices, sealed := len(l.runs), len(l.quads), len(l.vertices), l.sealed
	l.sealed = runs // so that the drawing's first run is its own
	draw()
	l.sealed = sealed
	m.runs = append(m.runs[:0], l.runs[runs:]...)
	m.quads = append(m.quads[:0], l.quads[quads:]...)
	m.vertices = append(m.vertices[:0], l.vertices[vertices:]...)
}
