package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud/widget"
)

// A row is one of a repeat's. Its methods take nil for no row.
type row struct {
	outer   *row
	widget  *widget.RepeatRow // nil for the one that is made only to be checked, and for one that has seek
	holder  *Element
	records *selection

	key    rowKey
	index  int             // of its record in the list; -1 once that has gone
	moveTo func(index int) // what its expressions read
	// seek is set for a row of a table or a tree. It returns where its record now is, or -1.
	seek func() int

	left, spare bool
	veil        *veil // nil unless it reads its values once
	// adopted are the scopes of the slots in it, which need ids of their own.
	adopted map[*scope]*scope
}

// assign gives the row the record at the widget's place.
func (r *row) assign() {
	r.setIndex(r.records.indexOf(r.widget.Index()))
	r.key = r.records.keyAt(r.index)
}

func (r *row) setIndex(index int) {
	r.index = index
	r.moveTo(index)
}

// locate finds the records of r and of the rows around it, as the lists may have
// changed since the advance began. It reports whether they are all there.
func (r *row) locate() (found bool) {
	if r == nil {
		return true
	}
	switch outerFound := r.outer.locate(); {
	case !outerFound || r.isTrial():
		r.setIndex(-1)
	case r.seek != nil:
		r.setIndex(r.seek())
	default:
		r.setIndex(r.records.find(r.key, r.index))
	}
	return r.index >= 0
}

// isTrial reports whether r is made only to be checked.
func (r *row) isTrial() bool { return r != nil && r.widget == nil && r.seek == nil }

// present returns what locate has last found.
func (r *row) present() bool { return r == nil || r.index >= 0 && r.outer.present() }

// leaving reports whether r, or a row around it, is on its way out.
func (r *row) leaving() bool { return r != nil && (r.left || r.outer.leaving()) }

func (r *row) isSpare() bool { return r != nil && (r.spare || r.isTrial() || r.outer.isSpare()) }

// adopt returns what has been given to a slot in r.
func (r *row) adopt(given []placed) []placed {
	if r == nil {
		return given
	}
	if r.adopted == nil {
		r.adopted = map[*scope]*scope{}
	}
	given = slices.Clone(given)
	for i, p := range given {
		if p.scope.row == r {
			continue
		}
		if r.adopted[p.scope] == nil {
			r.adopted[p.scope] = p.scope.withOwnIDs()
			r.adopted[p.scope].row = r
		}
		given[i].scope = r.adopted[p.scope]
	}
	return given
}

// onReuse has reset called before the element's row is used for another record.
func (e *Element) onReuse(reset func()) {
	if e.context.row != nil {
		e.made.resets = append(e.made.resets, reset)
	}
}

func (e *Element) reset() {
	for _, reset := range e.made.resets {
		reset()
	}
}

// inTrial reports whether the element is made only to be checked.
func (e *Element) inTrial() bool { return e.context.row.isTrial() }
