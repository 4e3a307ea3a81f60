package sprite

import (
	"image/color"
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/tickhud/tickhud/state"
)

// sorter holds the memory that sorting needs.
type sorter struct {
	ranks, spare []rank
	quads        []batch.Quad
	vertices     []batch.Vertex
}

type rank struct {
	key   uint64
	group int
}

// DrawCalls returns how many batches the list makes.
func (l *List) DrawCalls() int { return len(l.sort().Batches) }

// Hash adds the places, colours and texture coordinates of all that the list
// draws, in order, so that a test can compare frames without drawing them.
func (l *List) Hash(h *state.Hash) {
	add := func(c color.RGBA, values ...float32) {
		h.Float(values...)
		h.Int(int64(c.R) | int64(c.G)<<8 | int64(c.B)<<16 | int64(c.A)<<24)
	}
	f := l.sort()
	for _, b := range f.Batches {
		for i := b.First; i < b.First+b.Count; i++ {
			if b.Mesh {
				v := &f.Vertices[i]
				add(v.Color, v.Pos[0], v.Pos[1], v.UV[0], v.UV[1])
			} else if q := &f.Quads[i]; *q != (batch.Quad{}) {
				add(q.Color, q.Center[0], q.Center[1], q.Across[0], q.Across[1], q.Down[0], q.Down[1], q.Angle, q.UV[0], q.UV[1], q.UV[2], q.UV[3])
			}
		}
	}
}

// unsealed is a list with the methods that only this module may call.
type unsealed List

func (s *unsealed) Frame() *batch.Frame { return (*List)(s).sort() }

func (l *List) sort() *batch.Frame {
	f := &l.frame
	if !l.queue.changed {
		return f
	}
	l.queue.settle()
	f.Serial++
	moved := l.sortGroups()
	l.placeGroups()
	f.Quads = l.quads
	f.Vertices = l.vertices
	inOrder := !moved && !l.queue.interleaved
	if !inOrder {
		l.scatter()
	}
	l.changes.handTo(f, inOrder)
	return f
}

// sortGroups ranks the groups between each two breaks, and reports whether any moved.
func (l *List) sortGroups() (moved bool) {
	s, groups := &l.sorter, l.queue.groups
	s.ranks, s.spare = resized(s.ranks, len(groups)), resized(s.spare, len(groups))
	for i := range groups {
		s.ranks[i] = rank{groups[i].key, i}
	}
	start := 0
	for _, end := range l.queue.breaks {
		moved = radixSort(s.ranks[start:end], s.spare) || moved
		start = end
	}
	return radixSort(s.ranks[start:], s.spare) || moved
}

// placeGroups gives each group its place in the sorted frame, and joins neighbours into batches.
func (l *List) placeGroups() {
	clear(l.frame.Batches) // lets go of the pages
	batches := l.frame.Batches[:0]
	var quads, vertices int32
	for _, rank := range l.sorter.ranks {
		g, placed := &l.queue.groups[rank.group], &quads
		if g.mesh {
			placed = &vertices
		}
		g.next, *placed = *placed, *placed+g.count
		page, multiplies := g.page.Plain()
		if n := len(batches); n > 0 && batches[n-1].Page == page && batches[n-1].Mesh == g.mesh && batches[n-1].Multiplies == multiplies {
			batches[n-1].Count += int(g.count)
		} else {
			batches = append(batches, batch.Batch{Page: page, Mesh: g.mesh, Multiplies: multiplies, First: int(g.next), Count: int(g.count)})
		}
	}
	l.frame.Batches = batches
}

// scatter copies each run to its group's place. Reading in order of adding, and
// writing to a few places, is much kinder to the cache than the other way round.
func (l *List) scatter() {
	s := &l.sorter
	s.quads, s.vertices = resized(s.quads, len(l.quads)), resized(s.vertices, len(l.vertices))
	groups, placed := l.queue.groups, s.quads
	var quad, vertex int32
	for _, r := range l.queue.runs {
		g := &groups[r.group]
		to := g.next
		g.next += r.count
		switch {
		case g.mesh:
			copy(s.vertices[to:], l.vertices[vertex:vertex+r.count])
			vertex += r.count
		case r.count == 1: // usual where orders alternate, and a call costs more than this copy
			one := l.quads[quad]
			placed[to] = one
			quad++
		default:
			copy(placed[to:], l.quads[quad:quad+r.count])
			quad += r.count
		}
	}
	l.frame.Quads, l.frame.Vertices = s.quads, s.vertices
}

// radixSort is stable, and passes over only those bytes in which keys differ:
// one byte, for a game's usual handful of orders.
func radixSort(ranks, spare []rank) (moved bool) {
	var differing uint64
	for i := 1; i < len(ranks); i++ {
		differing |= ranks[i].key ^ ranks[0].key
		moved = moved || ranks[i].key < ranks[i-1].key
	}
	if !moved {
		return false
	}
	from, to := ranks, spare[:len(ranks)]
	for shift := 0; shift < 64; shift += 8 {
		if uint8(differing>>shift) == 0 {
			continue
		}
		var next [256]int32
		for _, r := range from {
			next[uint8(r.key>>shift)]++
		}
		var start int32
		for digit, count := range next {
			next[digit], start = start, start+count
		}
		for _, r := range from {
			digit := uint8(r.key >> shift)
			to[next[digit]] = r
			next[digit]++
		}
		from, to = to, from
	}
	copy(ranks, from)
	return true
}

// resized returns s with length n and any contents.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
