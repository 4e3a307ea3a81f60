package hud

// A roster is those of a HUD's objects that have some property, in order of
// joining. Joining and leaving take constant time, allocate nothing once it has
// grown, and are safe during a loop over it.
type roster struct {
	kind    rosterKind
	members []*Object // nil where one has left
	holes   int
	loops   int // that are under way; until they end, no member changes its slot
}

type rosterKind uint8

const (
	awakeRoster rosterKind = iota
	boundRoster
	floatingRoster
	trapRoster
	interruptedRoster
	hotKeyRoster
	steerableRoster
	rosterKinds
)

// rosterSlots are where an object is in each roster, from 1. They are 0 where it is not.
type rosterSlots [rosterKinds]int32

func (r *roster) has(o *Object) bool { return o.tree.rosters[r.kind] != 0 }

func (r *roster) count() int { return len(r.members) - r.holes }

// include adds or removes o. One that is there already keeps its place.
func (r *roster) include(o *Object, included bool) {
	if included {
		r.add(o)
	} else {
		r.remove(o)
	}
}

func (r *roster) add(o *Object) {
	if !r.has(o) {
		r.compact()
		r.members = append(r.members, o)
		o.tree.rosters[r.kind] = int32(len(r.members))
	}
}

func (r *roster) remove(o *Object) {
	if r.has(o) {
		r.members[o.tree.rosters[r.kind]-1] = nil
		o.tree.rosters[r.kind] = 0
		r.holes++
	}
}

// each yields the members, but none that joins meanwhile.
func (r *roster) each(yield func(*Object) bool) {
	if r.count() == 0 {
		return
	}
	r.compact()
	r.loops++
	defer func() { r.loops-- }()
	for i := range len(r.members) {
		if o := r.members[i]; o != nil && !yield(o) {
			return
		}
	}
}

// topmost returns the one in front of the members that match, or nil.
func (r *roster) topmost(matches func(*Object) bool) (top *Object) {
	for o := range r.each {
		if matches(o) && (top == nil || top.liesUnder(o)) {
			top = o
		}
	}
	return top
}

// compact closes the holes, once they are half of the slots.
func (r *roster) compact() {
	if r.loops > 0 || r.holes <= r.count() {
		return
	}
	kept := r.members[:0]
	for _, o := range r.members {
		if o != nil {
			kept = append(kept, o)
			o.tree.rosters[r.kind] = int32(len(kept))
		}
	}
	clear(r.members[len(kept):])
	r.members = kept
	r.holes = 0
}
