package sprite

import (
	"math"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// queue knows where each quad and vertex of a list belongs. It puts them into
// groups as they come, so that 20,000 sprites in 16 orders leave 16 things to sort.
type queue struct {
	runs    []run // in order of adding
	groups  []group
	breaks  []int // the groups at which sorting starts afresh
	barrier int   // groups before the last break, which must not grow
	// open is the kind of the last run. It has no page if that run must not grow.
	open kind
	// latest is the newest group for each hash of a key. Entries need no
	// clearing: one that is out of date fails the comparison of kinds.
	latest      [1 << latestBits]int32
	interleaved bool // some group's runs are not side by side
	changed     bool // since the last settle
	// pageBefore is that of whatever the first run will follow, for a recording.
	pageBefore *batch.Page
}

const latestBits = 8

// Things of one kind can share a draw call, and sort alike.
type kind struct {
	key  uint64
	page *batch.Page
	mesh bool
}

// A run is quads or vertices that were added one after another.
type run struct{ group, count int32 }

// A group is runs of one kind, between which nothing else has the same key.
type group struct {
	kind
	count int32 // of quads or vertices; known once the queue is settled
	next  int32 // where its next run goes in the sorted frame
}

func (q *queue) reset() {
	clear(q.groups) // lets go of the pages
	q.runs = q.runs[:0]
	q.groups = q.groups[:0]
	q.breaks = q.breaks[:0]
	q.barrier = 0
	q.interleaved = false
	q.changed = true
	q.pageBefore = nil
	q.endRun()
}

func (q *queue) add(k kind, count int32) {
	if k == q.open {
		q.runs[len(q.runs)-1].count += count
	} else {
		q.startRun(k, count)
	}
}

func (q *queue) startRun(k kind, count int32) {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring keys evenly
	latest := &q.latest[(k.key>>32^k.key<<32)*golden>>(64-latestBits)]
	if at := int(*latest); at < q.barrier || at >= len(q.groups) || q.groups[at].kind != k {
		*latest = int32(len(q.groups))
		q.groups = append(q.groups, group{kind: k})
	} else if at != len(q.groups)-1 {
		q.interleaved = true
	}
	q.runs = append(q.runs, run{*latest, count})
	q.open.key = k.key
	q.open.mesh = k.mesh
	if q.open.page != k.page { // while the collector runs, each pointer that is written costs a barrier
		q.open.page = k.page
	}
	q.changed = true
}

// growsByQuads reports whether there is a run that more quads may join.
func (q *queue) growsByQuads() bool { return q.open.page != nil && !q.open.mesh }

func (q *queue) endRun() { q.open.page = nil }

// addBarrier sorts all that comes later after all that is there.
func (q *queue) addBarrier() {
	if q.barrier < len(q.groups) {
		q.barrier = len(q.groups)
		q.breaks = append(q.breaks, q.barrier)
		q.endRun()
	}
}

// settle counts the groups. It ends the run, so that any more adding counts as a change.
func (q *queue) settle() {
	for i := range q.groups {
		q.groups[i].count = 0
	}
	for _, r := range q.runs {
		q.groups[r.group].count += r.count
	}
	q.changed = false
	q.endRun()
}

func (q *queue) lastPage() *batch.Page {
	if len(q.runs) == 0 {
		return q.pageBefore
	}
	return q.groups[q.runs[len(q.runs)-1].group].page
}

// A sort key has the order in its high half and the depth, or 0, in its low.
func orderKey(order int) uint64 {
	if order != int(int32(order)) {
		order = min(max(order, math.MinInt32), math.MaxInt32)
	}
	return uint64(order)<<32 ^ 1<<63
}

// depthKey turns y into bits that sort as the number does.
func depthKey(y float32) uint64 {
	bits := math.Float32bits(y + 0) // adding 0 turns -0 into 0
	return uint64(bits ^ (uint32(int32(bits)>>31) | 1<<31))
}
