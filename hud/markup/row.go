package markup

import (
	"slices"

	"github.com/tickhud/tickhud/hud/widget"
)

// A row is one of a repeat's. Its methods take nil for no row.
type row struct {
	outer   *row
	widget  *widget.RepeatRow // nil for the one that is made only to be checked
	holder  *Element
	records *selection

	key    rowKey
	index  int             // of its record in the list; -1 once that has gone
	moveTo func(index int) // what its expressions read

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
	if !r.outer.locate() || r.widget == nil {
		r.setIndex(-1)
		return false
	}
	r.setIndex(r.records.find(r.key, r.index))
	return r.index >= 0
}

// present returns what locate has last found.
func (r *row) present() bool { return r == nil || r.index >= 0 && r.outer.present() }

// leaving reports whether r, or a row around it, is on its way out.
func (r *row) leaving() bool { return r != nil && (r.left || r.outer.leaving()) }

func (r *row) isSpare() bool { return r != nil && (r.spare || r.widget == nil || r.outer.isSpare()) }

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
func (e *Element) inTrial() bool { return e.context.row != nil && e.context.row.widget == nil }
