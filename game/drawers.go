package game

import "slices"

// drawers holds a world's drawers in order of adding, and so of id.
type drawers struct {
	entries []drawEntry // zero where one has been removed
	ids     []uint64    // of the entries; apart from them, so that a search or a drawing reads less memory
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

func (d *drawers) remove(id uint64) {
	at, _ := slices.BinarySearch(d.ids, id)
	d.entries[at] = drawEntry{}
	d.gaps++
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
