package widget

import (
	"math"

	"github.com/tickhud/tickhud/hud"
)

const (
	// shortList is the most lines that all get rows in a scroll view.
	shortList = 24
	// longestWindow bounds a window whose rows take no room.
	longestWindow = 1024
)

// A rowWindow is the lines of a [Repeat] that have rows. Padding takes the
// place of the others, which are thought to be as long as those are on average.
type rowWindow struct {
	layout  hud.Layout
	padding hud.Insets
	perLine int     // 0 if the layout has no lines
	gap     float32 // between lines

	open       bool // unless it is, all records have rows
	first, end int  // lines
	before     float32
	pitch      float32 // from one line to the next
}

func (w *rowWindow) setLayout(layout hud.Layout) {
	w.layout = layout
	w.perLine = 1
	switch layout := layout.(type) {
	case hud.Column:
		w.gap = layout.Gap
	case hud.Grid:
		w.perLine = max(layout.Columns, 1)
		w.gap = layout.Gap
	default:
		w.perLine = 0
	}
}

func (w *rowWindow) lines(count int) int { return (count + w.perLine - 1) / w.perLine }

// span returns the indexes of the records that have rows.
func (w *rowWindow) span(count int) (first, end int) {
	if !w.open {
		return 0, count
	}
	return min(w.first*w.perLine, count), min(w.end*w.perLine, count)
}

// fit follows a change of the number of records.
func (w *rowWindow) fit(o *hud.Object, count int) {
	wasOpen := w.open
	w.open = w.perLine > 0 && w.lines(count) > shortList && scrollViewAround(o) != nil
	switch {
	case !w.open:
		w.first = 0
		w.before = 0
	case !wasOpen:
		w.end = shortList
	case w.end > w.lines(count):
		length := w.end - w.first
		w.end = w.lines(count)
		w.first = max(w.end-length, 0)
		w.before = float32(w.first) * w.pitch
	}
}

func scrollViewAround(o *hud.Object) *ScrollView {
	for o = o.Parent(); o != nil; o = o.Parent() {
		if view, ok := o.Widget().(*ScrollView); ok {
			return view
		}
	}
	return nil
}

// pad gives the lines that have no rows their room.
func (w *rowWindow) pad(o *hud.Object, count int) {
	padding := w.padding
	if w.open {
		padding.Top += w.before
		padding.Bottom += float32(w.lines(count)-w.end) * w.pitch
	}
	o.SetPadding(padding)
}

// followView has the window cover the view, and reports whether it had to move.
func (r *Repeat[K]) followView(keysChanged bool) (moved bool) {
	w := &r.window
	scroll := scrollViewAround(&r.Object)
	if !w.open || scroll == nil || len(r.rows) == 0 || !r.Visible() {
		return false
	}
	r.LayOut()
	sight := r.sight(scroll)
	if w.pitch == 0 {
		w.pitch = sight.pitch
		w.pad(&r.Object, len(r.keys))
		return true
	}
	next := w.covering(sight, w.lines(len(r.keys)))
	if next.first == w.first && next.end == w.end {
		return false
	}
	*w = next
	anchor := r.firstRowKept()
	if anchor == nil {
		r.match(keysChanged)
		return true
	}
	was := anchor.Slot().Min[vertical]
	r.match(keysChanged)
	r.LayOut()
	w.before += was - anchor.Slot().Min[vertical]
	w.settle(scroll)
	w.pad(&r.Object, len(r.keys))
	return true
}

// A sight is where the view lies among the rows that exist, counted from the start of the first.
type sight struct {
	start, size   float32 // of the view
	length, pitch float32 // of the rows
}

func (r *Repeat[K]) sight(scroll *ScrollView) sight {
	w := &r.window
	gap := w.gap
	if gap == hud.ThemeGap {
		gap = r.Theme().Gap
	}
	first, last := r.rows[0], r.rows[len(r.rows)-1]
	view, _ := scroll.Viewport()
	length := last.Slot().Max[vertical] - first.Slot().Min[vertical] + gap
	return sight{
		start:  view.Min[vertical] + scroll.Offset()[vertical] - slotWithin(&first.Object, &scroll.Object)[vertical],
		size:   view.Size()[vertical],
		length: length,
		pitch:  max(length/float32(w.end-w.first), 1),
	}
}

// covering returns a window that holds the view, and half as much again on either
// side. It is w until the view comes near one of its ends.
func (w rowWindow) covering(s sight, lines int) rowWindow {
	margin := max(s.size/2, 2*s.pitch)
	if (w.first == 0 || s.start > margin/2) && (w.end == lines || s.start+s.size+margin/2 < s.length) {
		return w
	}
	floor := func(n float32) int { return int(math.Floor(float64(n))) }
	wanted := min(floor((s.size+2*margin)/s.pitch)+2, longestWindow, lines)
	start := s.start - margin
	// The padding before the rows, the rows, and the padding after them each have their own pitch.
	pitchBefore := max(w.before/float32(max(w.first, 1)), 1)
	next := w
	switch {
	case start < 0:
		next.first += floor(start / pitchBefore)
	case start < s.length:
		next.first += floor(start / s.pitch)
	default:
		next.first = w.end + floor((start-s.length)/w.pitch)
	}
	next.first = clamp(next.first, 0, lines-wanted)
	next.end = next.first + wanted
	switch {
	case next.first < w.first:
		next.before = float32(next.first) * pitchBefore
	case next.first < w.end:
		next.before += float32(next.first-w.first) * s.pitch
	default:
		next.before += s.length + float32(next.first-w.end)*w.pitch
	}
	return next
}

// firstRowKept returns a row that is still in the window, or nil.
func (r *Repeat[K]) firstRowKept() *RepeatRow {
	first, end := r.window.span(len(r.keys))
	for _, row := range r.rows {
		if !row.leaving && row.index >= first && row.index < end {
			return row.RepeatRow
		}
	}
	return nil
}

// settle mends the padding before the rows if they have turned out not to fit it, and scrolls by as much.
func (w *rowWindow) settle(scroll *ScrollView) {
	if w.first > 0 && w.before > 0 {
		return
	}
	before := float32(w.first) * w.pitch
	if wrong := before - w.before; wrong > 0.5 || wrong < -0.5 {
		offset := scroll.Offset()
		offset[vertical] += wrong
		scroll.ScrollTo(offset)
	}
	w.before = before
}
