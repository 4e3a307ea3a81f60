package game

import "slices"

// drawers holds a world's drawers in order of adding, and so of id.
type drawers struct {
	entries []drawEntry // zero where one has been removed
	ids     []uint64    // of the entries; apart from them, so that a search or a drawing reads less memory
	leaving []uint64    // ids whose entries the next flush empties
	gaps    int
}

type drawEntry struct {
	actor  *Actor
	drawer Drawer
}

func (d *drawers) add(id uint64, a *Actor, drawer Drawer) {
	d.entries = append(d.entries, drawEntry{a, drawer})
	d.ids = append(d.ids, id)
}

// remove takes effect at the next [drawers.flush].
func (d *drawers) remove(id uint64) { d.leaving = append(d.leaving, id) }

// flush finds all that are leaving in one pass. A search for each would wait for memory at most of its steps.
func (d *drawers) flush() {
	if len(d.leaving) == 0 {
		return
	}
	slices.Sort(d.leaving)
	at, _ := slices.BinarySearch(d.ids, d.leaving[0])
	for _, id := range d.leaving {
		at += slices.Index(d.ids[at:], id)
		d.entries[at] = drawEntry{}
	}
	d.gaps += len(d.leaving)
	d.leaving = d.leaving[:0]
}

// compact closes the gaps, unless there are so few that skipping them costs less.
func (d *drawers) compact() {
	if d.gaps <= len(d.entries)/16 {
		return
	}
	kept := 0
	for i, e := range d.entries {
		if e.drawer != nil {
			d.entries[kept] = e
			d.ids[kept] = d.ids[i]
			kept++
		}
	}
	clear(d.entries[kept:])
	d.entries = d.entries[:kept]
	d.ids = d.ids[:kept]
	d.gaps = 0
}
