package widget

import (
	"maps"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state"
)

// Repeat shows a row for each record of a list, in any layout. At the start of
// each advance it matches rows to records by key, so a row keeps its state and the
// focus through a sort, slides to its new place, and can take its time to leave.
//
// Rows that have gone are used again for other records. In a scroll view, a long
// column or grid has only the rows that are near the view.
type Repeat[K comparable] struct {
	hud.Object
	// Transition poses a row as it enters, from place 1 to 0, and as it leaves, from 0
	// to -1. Both take the theme's Slide. With nil, rows come and go at once.
	Transition Transition
	// Slide is how long rows take to a new place. It is the theme's while it is negative, as it starts.
	Slide state.Span

	count  func() int
	key    func(index int) K
	newRow func(*RepeatRow) (update func())

	keys        []K           // of all records, at the last look
	former      []K           // those before the last change, while that is being followed
	expired     map[K]bool    // records whose rows have outlived their Life
	rows        []keyedRow[K] // in order, with those that are leaving
	spare       []*RepeatRow
	matcher     matcher[K]
	window      rowWindow
	busy        bool
	leaveScroll func() // nil outside a scroll view
}

type keyedRow[K comparable] struct {
	*RepeatRow
	key    K
	record int // its index
}

// NewRepeat returns a column of count records. Records that have one key are
// matched in order. newRow fills a row with widgets, and returns the function that
// makes those show the record at the row's index. That is called in each advance
// until the row leaves, and may be nil.
func NewRepeat[K comparable](count func() int, key func(index int) K, newRow func(*RepeatRow) (update func())) *Repeat[K] {
	r := &Repeat[K]{Slide: -1, count: count, key: key, newRow: newRow}
	r.Init(r)
	r.SetLayout(hud.Column{Gap: hud.ThemeGap})
	display(&r.Object,
		node{"arrive", legs{{"done", "shown"}}, act(r.arrive)},
		node{"shown", legs{{"clear", "clearing"}}, hud.State{OnEvent: onSignal("clear")}},
		node{"clearing", legs{{"done", "clear"}}, hud.State{Length: func() state.Span { return 1 }}},
		node{"clear", legs{{"done", "shown"}}, act(r.clearGone)},
	)
	r.Graph().OnTransition(func(t state.Transition) {
		if t.By == "stop" {
			r.depart()
		}
	})
	hud.Bind(r, func() bool {
		r.follow()
		return true
	}, func(bool) {})
	return r
}

// SetLayout says how the rows are arranged.
func (r *Repeat[K]) SetLayout(layout hud.Layout) {
	r.window.setLayout(layout)
	r.Object.SetLayout(layout)
}

// SetPadding keeps room free around the rows.
func (r *Repeat[K]) SetPadding(padding hud.Insets) {
	r.window.padding = padding
	r.window.pad(&r.Object, len(r.keys))
}

func (r *Repeat[K]) arrive() {
	if scroll := scrollViewAround(&r.Object); scroll != nil {
		r.leaveScroll = scroll.Removable(func() {
			scroll.scroller.onCoast.Add(&scroll.Object, func(struct{}) { r.followFling() })
		})
	}
	r.follow()
}

func (r *Repeat[K]) depart() {
	if r.leaveScroll != nil {
		r.leaveScroll()
	}
}

func (r *Repeat[K]) followFling() {
	if r.window.open && !r.busy && !inLeavingRow(&r.Object) {
		r.busy = true
		defer func() { r.busy = false }()
		r.followView(false)
	}
}

// follow brings the rows up to date with the records.
func (r *Repeat[K]) follow() {
	if r.busy || r.count == nil || r.key == nil || r.newRow == nil || inLeavingRow(&r.Object) {
		return
	}
	r.busy = true
	defer func() { r.busy = false }()
	changed := r.readKeys()
	if changed {
		r.window.fit(&r.Object, len(r.keys))
		r.slide(r.matchChange)
	} else {
		r.update()
	}
	const passes = 4 // each measures the rows that the last has made
	for range passes {
		if !r.followView(changed) {
			break
		}
	}
	r.former = r.former[:0]
}

// readKeys reports whether they have changed, and then keeps the old ones in former.
func (r *Repeat[K]) readKeys() (changed bool) {
	count := max(r.count(), 0)
	same := 0
	for same < min(count, len(r.keys)) && r.key(same) == r.keys[same] {
		same++
	}
	if same == count && same == len(r.keys) {
		return false
	}
	r.former, r.keys = r.keys, r.former
	r.keys = append(r.keys[:0], r.former[:same]...)
	for index := same; index < count; index++ {
		r.keys = append(r.keys, r.key(index))
	}
	return true
}

func (r *Repeat[K]) update() {
	for _, row := range r.rows {
		row.show()
	}
}

func (r *Repeat[K]) matchChange() {
	if len(r.expired) > 0 {
		r.forgetExpired()
	}
	r.match(true)
}

// forgetExpired drops the keys that are no longer in the list.
func (r *Repeat[K]) forgetExpired() {
	for key := range r.expired {
		r.expired[key] = false
	}
	for _, key := range r.keys {
		if _, was := r.expired[key]; was {
			r.expired[key] = true
		}
	}
	maps.DeleteFunc(r.expired, func(_ K, listed bool) bool { return !listed })
}

// slide makes a change, and has the rows glide from where they were.
func (r *Repeat[K]) slide(change func()) {
	length := r.Slide
	if length < 0 {
		length = r.Theme().Slide
	}
	if length == 0 || !r.Ticked() || !r.Visible() {
		change()
		return
	}
	r.LayOut()
	for _, row := range r.rows {
		row.notePlace()
	}
	change()
	r.LayOut()
	for _, row := range r.rows {
		row.slideFromNotedPlace(length)
	}
}

// The methods below are the rowHolder of its rows.

func (r *Repeat[K]) transition() Transition { return r.Transition }

func (r *Repeat[K]) expire(row *RepeatRow) {
	if r.expired == nil {
		r.expired = map[K]bool{}
	}
	r.expired[r.rows[row.position].key] = true
	row.leave()
}

// finish leaves a row that has gone to the next tick, so that many at once cost one layout.
func (r *Repeat[K]) finish(row *RepeatRow) {
	row.gone = true
	if !r.busy { // or match takes it out
		row.SetInvisible(true)
		r.Signal("clear")
	}
}

func (r *Repeat[K]) clearGone() {
	r.slide(func() {
		r.rows = slices.DeleteFunc(r.rows, func(row keyedRow[K]) bool {
			gone := row.gone
			if gone {
				r.putAway(row.RepeatRow)
			}
			return gone
		})
		r.number()
	})
}

// mostSpare is how many rows are kept for later records, beside those of a window.
const mostSpare = 64

func (r *Repeat[K]) putAway(row *RepeatRow) {
	row.Remove()
	if row.Single || !r.window.open && len(r.spare) >= mostSpare {
		row.Signal("drop")
		return
	}
	row.Signal("spare")
	r.spare = append(r.spare, row)
}

func (r *Repeat[K]) number() {
	for position, row := range r.rows {
		row.position = position
	}
}
