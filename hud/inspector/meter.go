package inspector

import (
	"runtime"
	"time"

	"github.com/tickhud/tickhud/sprite"
)

// meterPeriod is long enough for the figures to be read.
const meterPeriod = 400 * time.Millisecond

// meter measures frames. Draw calls and allocations leave out the inspector's drawing.
type meter struct {
	// The figures, for each frame of the last period.
	millis, allocations float64
	drawCalls           int

	last      time.Time // zero before the first frame
	frames    int
	spent     time.Duration
	allocated uint64
	mark      uint64
	memory    runtime.MemStats
}

// endFrame returns the time since it was last called.
func (m *meter) endFrame(now time.Time, list *sprite.List) (frame time.Duration) {
	if !m.last.IsZero() {
		frame = now.Sub(m.last)
		m.frames++
		m.spent += frame
		m.allocated += m.mallocs() - m.mark
	}
	if m.frames > 0 && (m.spent >= meterPeriod || m.millis == 0) {
		m.millis = m.spent.Seconds() * 1000 / float64(m.frames)
		m.allocations = float64(m.allocated) / float64(m.frames)
		m.frames = 0
		m.spent = 0
		m.allocated = 0
	}
	m.last = now
	m.drawCalls = list.DrawCalls()
	return frame
}

func (m *meter) beginFrame() { m.mark = m.mallocs() }

// mallocs stops the world for a moment; runtime/metrics would lag by whole spans.
func (m *meter) mallocs() uint64 {
	runtime.ReadMemStats(&m.memory)
	return m.memory.Mallocs
}
