package sprite

import (
	"image"
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Memo keeps what some drawing added to a list, so that [List.Memoize] can copy
// it in later frames. The zero Memo is empty.
type Memo struct {
	// A memo that stays where it is reads only these, so they lie together.
	look
	kept  bool
	plain bool  // it is at most one run, of quads
	gap   int16 // the blank quads before it
	// Where its quads were last put, and after how many resets of that list.
	home   int32
	count  int32
	resets uint32
	list   *List
	kind   kind

	quads    []batch.Quad
	viewport image.Rectangle
	pieces   []piece
	vertices []batch.Vertex
	planes   []plane
}

// A piece is a run, apart from any list.
type piece struct {
	kind
	count int32
}

// Blank quads lie between memos, so that one can grow or shrink without moving
// all that follow it.
const (
	usualGap  = 1
	widestGap = 32
)

// Forget empties the memo. Call it when the drawing would come out differently.
func (m *Memo) Forget() { m.kept = false }

// Memoize adds what draw adds. If the memo holds that from an earlier call,
// with the same transform, tint and clips, it is copied and draw is not called.
// draw must pop what it pushes, and must not call [List.Break].
func (l *List) Memoize(m *Memo, draw func()) {
	valid := m.kept && m.look.same(&l.look) && (l.clips == 0 || slices.Equal(m.planes, l.planes))
	// Reset leaves the last frame's quads in memory, and only adding overwrites them.
	ahead := int(m.home) - len(l.quads)
	recent := m.list == l && m.resets+1 == l.resets && l.recording == 0
	if valid && recent && m.plain && uint(ahead) <= widestGap && int(m.home+m.count) <= cap(l.quads) {
		l.queue.add(m.kind, int32(ahead)+m.count)
		start := len(l.quads)
		if l.quads = l.quads[:m.home+m.count]; ahead > int(m.gap) {
			clear(l.quads[start:m.home])
		}
		m.gap, m.resets = int16(ahead), l.resets
		return
	}
	m.gap = 0
	if pushed := recent && ahead <= 0 && ahead >= -widestGap; !pushed && l.recording == 0 && l.queue.growsByQuads() {
		l.queue.add(l.queue.open, usualGap)
		l.quads, m.gap = append(l.quads, make([]batch.Quad, usualGap)...), usualGap
	}
	m.list, m.home, m.resets = l, int32(len(l.quads)), l.resets
	if valid && m.viewport == l.frame.Viewport {
		l.replay(m)
	} else {
		l.record(m, draw)
	}
}

func (l *List) replay(m *Memo) {
	l.quads = append(l.quads, m.quads...)
	if m.plain {
		l.queue.add(m.kind, m.count)
		return
	}
	for _, p := range m.pieces {
		l.queue.add(p.kind, p.count)
	}
	l.vertices = append(l.vertices, m.vertices...)
}

func (l *List) record(m *Memo, draw func()) {
	m.kept, m.look, m.viewport, m.planes = true, l.look, l.frame.Viewport, append(m.planes[:0], l.planes...)
	runs, quads, vertices := len(l.queue.runs), len(l.quads), len(l.vertices)
	l.queue.endRun() // so that the drawing's first run is its own
	l.recording++
	draw()
	l.recording--
	clear(m.pieces) // lets go of the pages
	m.pieces, m.kind = m.pieces[:0], kind{}
	for _, r := range l.queue.runs[runs:] {
		if k, last := l.queue.groups[r.group].kind, len(m.pieces)-1; last >= 0 && m.pieces[last].kind == k {
			m.pieces[last].count += r.count
		} else {
			m.pieces = append(m.pieces, piece{k, r.count})
		}
	}
	if m.plain = len(m.pieces) == 1 && !m.pieces[0].mesh; m.plain {
		m.kind, m.count = m.pieces[0].kind, m.pieces[0].count
	}
	if drawn := len(l.quads) - quads; drawn > cap(m.quads) {
		const spare = 8 // so that a glow or another digit costs no allocation
		m.quads = make([]batch.Quad, 0, drawn+drawn/4+spare)
	}
	m.quads = append(m.quads[:0], l.quads[quads:]...)
	m.vertices = append(m.vertices[:0], l.vertices[vertices:]...)
}
