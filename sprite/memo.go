package sprite

import (
	"image"
	"slices"
)

// Memo keeps what some drawing added to a list, so that [List.Memoize] can copy
// it in later frames. The zero Memo is empty. For a drawing that moves, fades or
// is clipped in changing ways, use a [Recording].
type Memo struct {
	kept     bool
	state    drawState
	recorder recorderState // as the drawing left it
	retained retained
	viewport image.Rectangle
	planes   []plane
}

// Forget empties the memo. Call it when the drawing would come out differently.
func (m *Memo) Forget() { m.kept = false }

// Memoize adds what draw adds. If the memo holds that from an earlier call,
// with the same transform, tint and clips, and there is no mask, it is
// copied and draw is not called.
// draw must pop what it pushes, and must not call [List.Break].
func (l *List) Memoize(m *Memo, draw func()) {
	if !m.fits(l) {
		l.makeHome(&m.retained)
		l.fillMemo(m, draw)
	} else if !l.keepInPlace(&m.retained) {
		l.makeHome(&m.retained)
		l.addRetained(&m.retained)
	}
	l.recorder.anchored = l.recorder.anchored || m.recorder.anchored
}

func (m *Memo) fits(l *List) bool {
	return m.kept && len(l.masks) == 0 && m.state == l.drawState && m.viewport == l.frame.Viewport &&
		m.recorder.originX == l.recorder.originX && m.recorder.originY == l.recorder.originY &&
		slices.Equal(m.planes, l.planes)
}

func (l *List) fillMemo(m *Memo, draw func()) {
	m.kept = true
	m.state = l.drawState
	m.viewport = l.frame.Viewport
	m.planes = append(m.planes[:0], l.planes...)
	firstRun := len(l.queue.runs)
	firstQuad := len(l.quads)
	firstVertex := len(l.vertices)
	wasAnchored := l.recorder.anchored

	l.queue.endRun() // so that the drawing's first run is its own
	l.recorder.anchored = false
	l.nesting++
	finished := false
	defer func() {
		l.nesting--
		m.kept = m.kept && finished
	}()
	draw()
	finished = true

	m.recorder = l.recorder
	l.recorder.anchored = wasAnchored
	m.retained.takePieces(&l.queue, firstRun)
	m.retained.takeQuads(l.quads[firstQuad:])
	m.retained.vertices = append(m.retained.vertices[:0], l.vertices[firstVertex:]...)
}
