// Package grid finds the items whose bounds touch an area, in time that does not
// grow with their number.
//
// It is a hierarchical hash grid. Each item lies in the one cell that holds its
// middle, on the finest level whose cells are larger than it, so items of very
// different sizes do not slow each other down.
package grid

import (
	"math"
	"math/bits"

	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
)

// The cells of level n are 2^(n-finest) wide.
const (
	levels = 48
	finest = 8
)

// Grid holds items of type T. The zero Grid is empty.
type Grid[T any] struct {
	byLevel [levels][]*Entry[T]
	used    uint64      // a bit for each level that has held an entry
	buckets []*Entry[T] // the heads of lists, by the hash of a cell; their number is a power of two
	count   int
}

// Entry is an item's place in a grid. The item keeps it, so that moving
// allocates nothing. The zero Entry is in no grid.
type Entry[T any] struct {
	bounds         sprite.Rect
	cell           cell
	listed         bool
	next, previous *Entry[T] // in its bucket
	item           T
	index          int // in its level
}

// Listed reports whether the entry is in a grid.
func (e *Entry[T]) Listed() bool { return e.listed }

type cell struct{ level, x, y int32 }

func cellAt(level int32, x, y float32) cell {
	const far = 1 << 30
	index := func(v float32) int32 {
		return int32(min(max(math.Floor(float64(v)*(1<<finest)/float64(int64(1)<<level)), -far), far))
	}
	return cell{level, index(x), index(y)}
}

func (c cell) hash() int {
	return int((uint32(c.x)*0x9e3779b1 ^ uint32(c.y)*0x85ebca6b ^ uint32(c.level)*0xc2b2ae35) >> 8)
}

func (g *Grid[T]) bucket(c cell) **Entry[T] { return &g.buckets[c.hash()&(len(g.buckets)-1)] }

// Len returns how many entries the grid holds.
func (g *Grid[T]) Len() int { return g.count }

// Place adds an item under its entry, or moves it. Bounds that are not finite take it out of the grid.
func (g *Grid[T]) Place(e *Entry[T], item T, bounds sprite.Rect) {
	size := bounds.Size()
	middle := bounds.Center()
	if sum := size[0] + size[1] + middle[0] + middle[1]; sum-sum != 0 {
		g.Remove(e)
		return
	}
	_, exponent := math.Frexp(float64(max(size[0], size[1])))
	at := cellAt(int32(min(max(exponent+finest, 0), levels-1)), middle[0], middle[1])
	if !e.listed || at != e.cell {
		g.Remove(e)
		g.insert(e, at)
	}
	e.item = item
	e.bounds = bounds
}

func (g *Grid[T]) insert(e *Entry[T], at cell) {
	g.count++
	if g.count > len(g.buckets)/2 {
		g.grow()
	}
	e.cell = at
	e.listed = true
	e.index = len(g.byLevel[at.level])
	g.byLevel[at.level] = append(g.byLevel[at.level], e)
	g.used |= 1 << at.level
	g.link(e)
}

func (g *Grid[T]) grow() {
	g.buckets = make([]*Entry[T], max(4*len(g.buckets), 64))
	for _, level := range g.byLevel {
		for _, e := range level {
			g.link(e)
		}
	}
}

// link puts an entry at the head of its bucket.
func (g *Grid[T]) link(e *Entry[T]) {
	head := g.bucket(e.cell)
	e.previous = nil
	e.next = *head
	if e.next != nil {
		e.next.previous = e
	}
	*head = e
}

// Remove takes an entry out of the grid, if it is in it.
func (g *Grid[T]) Remove(e *Entry[T]) {
	if !e.listed {
		return
	}
	if e.next != nil {
		e.next.previous = e.previous
	}
	if e.previous != nil {
		e.previous.next = e.next
	} else {
		*g.bucket(e.cell) = e.next
	}
	level := g.byLevel[e.cell.level]
	last := len(level) - 1
	level[last].index = e.index
	level[e.index] = level[last]
	level[last] = nil
	g.byLevel[e.cell.level] = level[:last]
	g.count--
	*e = Entry[T]{}
}

// AppendTouching appends the items whose bounds touch area, in no set order.
// The area may be endless, but must not be NaN or inside out.
func (g *Grid[T]) AppendTouching(out []T, area sprite.Rect) []T {
	for left := g.used; left != 0; left &= left - 1 {
		level := int32(bits.TrailingZeros64(left))
		// An item reaches up to half a cell out of its own.
		reach := area.Inset(-float32(int64(1)<<level) / (2 << finest))
		from := cellAt(level, reach.Min[0], reach.Min[1])
		to := cellAt(level, reach.Max[0], reach.Max[1])
		cells := (int64(to.x) - int64(from.x) + 1) * (int64(to.y) - int64(from.y) + 1)
		// Test the entries instead if they are fewer, or may be larger than their cells, as on the last level.
		if cells > int64(len(g.byLevel[level])) || level == levels-1 {
			for _, e := range g.byLevel[level] {
				if geom.Touch(&e.bounds, &area) {
					out = append(out, e.item)
				}
			}
			continue
		}
		for at := from; at.y <= to.y; at.y++ {
			for at.x = from.x; at.x <= to.x; at.x++ {
				for e := *g.bucket(at); e != nil; e = e.next {
					if e.cell == at && geom.Touch(&e.bounds, &area) {
						out = append(out, e.item)
					}
				}
			}
		}
	}
	return out
}
