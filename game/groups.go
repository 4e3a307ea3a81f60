package game

import (
	"github.com/tickhud/tickhud/game/internal/grid"
	"github.com/tickhud/tickhud/sprite"
)

// A kind is all by which a query picks colliders, apart from their place.
type kind struct {
	layers Layers
	blocks bool // it stops what slides; in a query, only such are wanted
}

func (k kind) suits(wanted kind) bool {
	return k.layers&wanted.layers != 0 && (k.blocks || !wanted.blocks)
}

func (c *Collider) kind() kind { return kind{c.Is, c.Solid || c.OneWay} }

// obstacles returns the kinds that can stop the collider when it slides.
func (c *Collider) obstacles() kind { return kind{c.Sees, true} }

// groups keeps each kind of collider in a grid of its own, so that a query spends
// nothing on those that it ignores.
type groups []*group

type group struct {
	kind kind
	grid grid.Grid[*Collider]
}

// mostGroups bounds what a query for all layers costs. Further kinds share a group.
const mostGroups = 32

// find returns the group for a kind, which it makes or takes over if need be.
func (gs *groups) find(k kind) *group {
	var empty *group
	for _, g := range *gs {
		if g.kind == k {
			return g
		}
		if empty == nil && g.grid.Len() == 0 {
			empty = g
		}
	}
	switch {
	case empty != nil:
		empty.kind = k
		return empty
	case len(*gs) < mostGroups:
		*gs = append(*gs, &group{kind: k})
	}
	last := (*gs)[len(*gs)-1]
	last.kind = kind{last.kind.layers | k.layers, last.kind.blocks || k.blocks}
	return last
}

// place lists a collider by its shape and kind.
func (gs *groups) place(c *Collider) {
	if k := c.kind(); !c.gridEntry.Listed() || k != c.listedAs {
		gs.remove(c)
		c.group = gs.find(k)
		c.listedAs = k
	}
	c.group.grid.Place(&c.gridEntry, c, c.shape.Bounds)
}

// regroup follows a change of a collider's kind.
func (gs *groups) regroup(c *Collider) {
	if c.kind() != c.listedAs && c.gridEntry.Listed() {
		gs.place(c)
	}
}

func (*groups) remove(c *Collider) {
	if c.group != nil {
		c.group.grid.Remove(&c.gridEntry)
		c.group = nil
	}
}

// appendTouching appends the colliders whose bounds touch area, from the groups that
// may have the wanted kinds or, with everywhere, from all.
func (gs groups) appendTouching(out []*Collider, area sprite.Rect, wanted kind, everywhere bool) []*Collider {
	for _, g := range gs {
		if everywhere || g.kind.suits(wanted) {
			out = g.grid.AppendTouching(out, area)
		}
	}
	return out
}
