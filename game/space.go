package game

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
)

// levels is the number of grids. The cells of level n are 2^(n-finest) wide.
const levels, finest = 48, 8

// space finds the colliders near a place, in time that does not grow with their
// number. Each lies in one cell of the finest grid whose cells are larger than
// it, so colliders of very different sizes do not slow each other down.
type space struct {
	all     []*Collider // in order of adding, with nil for removed ones until the next refresh
	byLevel [levels][]*Collider
	used    uint64      // a bit for each level that has held a collider
	buckets []*Collider // the heads of lists, by the hash of a cell
	tiles   []*Tiles

	found    []found
	now, was []*Collider
	lastMet  shape // of the last hit that advance returned
}

// A berth is a collider's place in the space.
type berth struct {
	cell           cell
	listed         bool
	index          int // in its level
	previous, next *Collider
	placedAs       placing
}

// A placing is all that a collider's shape depends on.
type placing struct {
	Transform
	radius       float32
	size, offset mgl32.Vec2
}

type cell struct{ level, x, y int32 }

type found struct {
	collider *Collider
	shape    shape
	part     *tilemap.Solid // nil unless the collider is a map's
	edge     *edge          // nil unless the shape is a piece of an outline
}

func cellAt(level int32, x, y float32) cell {
	const far = 1 << 30
	index := func(v float32) int32 {
		return int32(min(max(math.Floor(float64(v)*(1<<finest)/float64(int64(1)<<level)), -far), far))
	}
	return cell{level, index(x), index(y)}
}

func (s *space) bucket(c cell) **Collider {
	hash := (uint32(c.x)*0x9e3779b1 ^ uint32(c.y)*0x85ebca6b ^ uint32(c.level)*0xc2b2ae35) >> 8
	return &s.buckets[int(hash)&(len(s.buckets)-1)]
}

func (s *space) add(c *Collider) {
	c.rank, s.all = len(s.all), append(s.all, c)
	if len(s.all) > len(s.buckets)/2 {
		s.buckets = make([]*Collider, max(4*len(s.buckets), 64))
		for _, level := range s.byLevel {
			for _, other := range level {
				s.chain(other)
			}
		}
	}
	s.place(c)
}

func (s *space) remove(c *Collider) {
	s.unlist(c)
	s.all[c.rank] = nil
}

// place brings a collider's shape and cell up to date. One that is not finite is in no cell.
func (s *space) place(c *Collider) {
	// A step asks three times, and most colliders move once at most.
	if now := (placing{c.actor.Transform, c.Radius, c.Size, c.Offset}); !c.listed || now != c.placedAs {
		s.move(c)
		c.placedAs = now
	}
}

func (s *space) move(c *Collider) {
	c.shape = c.currentShape()
	size, middle := c.shape.bounds.Size(), c.shape.bounds.Center()
	_, exponent := math.Frexp(float64(max(size[0], size[1])))
	if sum := size[0] + size[1] + middle[0] + middle[1]; sum-sum != 0 {
		s.unlist(c)
		return
	}
	now := cellAt(int32(min(max(exponent+finest, 0), levels-1)), middle[0], middle[1])
	if c.listed && now == c.cell {
		return
	}
	s.unlist(c)
	c.cell, c.listed, c.index = now, true, len(s.byLevel[now.level])
	s.byLevel[now.level] = append(s.byLevel[now.level], c)
	s.used |= 1 << now.level
	s.chain(c)
}

func (s *space) chain(c *Collider) {
	head := s.bucket(c.cell)
	if c.previous, c.next = nil, *head; c.next != nil {
		c.next.previous = c
	}
	*head = c
}

func (s *space) unlist(c *Collider) {
	if !c.listed {
		return
	}
	if c.next != nil {
		c.next.previous = c.previous
	}
	if c.previous != nil {
		c.previous.next = c.next
	} else {
		*s.bucket(c.cell) = c.next
	}
	level := s.byLevel[c.cell.level]
	last := len(level) - 1
	level[c.index], level[last].index = level[last], c.index
	level[last] = nil
	s.byLevel[c.cell.level], c.berth = level[:last], berth{}
}

func (s *space) refresh() {
	s.all = slices.DeleteFunc(s.all, func(c *Collider) bool { return c == nil })
	for i, c := range s.all {
		c.rank = i
		s.place(c)
	}
}

// gather returns the shapes in those layers whose bounds touch area, by id. The
// slice is good until the next call.
func (s *space) gather(area sprite.Rect, layers Layers) []found {
	s.found = s.found[:0]
	if !touch(&area, &area) { // not a number
		return nil
	}
	consider := func(c *Collider) {
		if c.Is&layers != 0 && touch(&c.shape.bounds, &area) && c.present() {
			s.found = append(s.found, found{collider: c, shape: c.shape})
		}
	}
	for left := s.used; left != 0; left &= left - 1 {
		level := int32(bits.TrailingZeros64(left))
		reach := area.Inset(-float32(int64(1)<<level) / (2 << finest))
		from, to := cellAt(level, reach.Min[0], reach.Min[1]), cellAt(level, reach.Max[0], reach.Max[1])
		if cells := (int64(to.x) - int64(from.x) + 1) * (int64(to.y) - int64(from.y) + 1); cells > int64(len(s.byLevel[level])) || level == levels-1 {
			for _, c := range s.byLevel[level] {
				consider(c)
			}
			continue
		}
		for at := from; at.y <= to.y; at.y++ {
			for at.x = from.x; at.x <= to.x; at.x++ {
				for c := *s.bucket(at); c != nil; c = c.next {
					if c.cell == at {
						consider(c)
					}
				}
			}
		}
	}
	slices.SortFunc(s.found, func(a, b found) int { return cmp.Compare(a.collider.id, b.collider.id) })
	for _, t := range s.tiles {
		if t.Collider.present() {
			s.found = t.appendShapes(s.found, area, layers)
		}
	}
	return s.found
}
