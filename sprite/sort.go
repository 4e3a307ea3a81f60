package sprite

import (
	"slices"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// sorter holds the memory that sorting needs.
type sorter struct {
	ranks, spare []rank
	quads        []batch.Quad
	vertices     []batch.Vertex
}

type rank struct {
	key uint64
	run int
}

// DrawCalls returns how many batches the list makes.
func (l *List) DrawCalls() int { return len(l.Frame().Batches) }

// Frame sorts the list and returns it in the form that this module's back ends
// read. What it returns is not part of the API.
func (l *List) Frame() *batch.Frame {
	f := &l.frame
	if !l.changed {
		return f
	}
	l.changed = false
	f.Serial++
	clear(f.Batches) // lets go of the pages
	f.Batches = f.Batches[:0]
	if l.sortRuns() {
		l.gather()
		return f
	}
	f.Quads, f.Vertices = l.quads, l.vertices
	for i := range l.runs {
		addBatch(f, &l.runs[i], int(l.runs[i].first))
	}
	return f
}

// sortRuns ranks the runs between each two breaks, and reports whether any moved.
func (l *List) sortRuns() (moved bool) {
	s := &l.sorter
	s.ranks, s.spare = resized(s.ranks, len(l.runs)), resized(s.spare, len(l.runs))
	for i := range l.runs {
		s.ranks[i] = rank{l.runs[i].key, i}
	}
	start := 0
	for _, end := range l.breaks {
		moved = radixSort(s.ranks[start:end], s.spare) || moved
		start = end
	}
	return radixSort(s.ranks[start:], s.spare) || moved
}

func (l *List) gather() {
	s, f := &l.sorter, &l.frame
	s.quads, s.vertices = resized(s.quads, len(l.quads)), resized(s.vertices, len(l.vertices))
	quads, vertices := 0, 0
	for _, rank := range s.ranks {
		switch r := &l.runs[rank.run]; {
		case r.mesh:
			addBatch(f, r, vertices)
			vertices += copy(s.vertices[vertices:], l.vertices[r.first:r.first+r.count])
		default:
			addBatch(f, r, quads)
			quads += copy(s.quads[quads:], l.quads[r.first:r.first+r.count])
		}
	}
	f.Quads, f.Vertices = s.quads, s.vertices
}

func addBatch(f *batch.Frame, r *run, first int) {
	if n := len(f.Batches); n > 0 {
		if last := &f.Batches[n-1]; last.Page == r.page && last.Mesh == r.mesh {
			last.Count += int(r.count)
			return
		}
	}
	f.Batches = append(f.Batches, batch.Batch{Page: r.page, Mesh: r.mesh, First: first, Count: int(r.count)})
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
