package game

import (
	"cmp"
	"slices"

	"github.com/tickhud/tickhud/game/internal/geom"
)

// appendOverlapping appends the colliders in those layers that overlap area, by
// id. If area is the shape of a collider, own is that, and otherwise nil.
func (s *space) appendOverlapping(out []*Collider, area *geom.Shape, layers Layers, own *Collider) []*Collider {
	first := len(out)
	bounds := area.Bounds
	var slack float32
	if own != nil && (own.slides || own.Solid || own.OneWay) {
		slack = area.Slack()
		bounds = bounds.Inset(-slack)
	}
	near := s.query(bounds, kind{layers: layers})
	for i := range near {
		other := &near[i]
		if own != nil && other.collider.actor == own.actor {
			continue
		}
		var gap float32
		if slack > 0 && (own.leansOn(other.collider) || other.collider.leansOn(own)) {
			gap = slack
		}
		if area.Near(&other.shape, gap) || other.isInterior() {
			out = append(out, other.collider)
		}
	}
	slices.SortFunc(out[first:], byID)
	return out[:first+len(slices.Compact(out[first:]))] // a map is found once for each tile
}

// leansOn reports whether c slides and other stops it, so that they touch without overlapping.
func (c *Collider) leansOn(other *Collider) bool { return c.slides && (other.Solid || other.OneWay) }

func byID(a, b *Collider) int { return cmp.Compare(a.id, b.id) }

func (s *space) reportContacts() {
	s.refresh()
	for _, c := range s.all {
		if c != nil && c.present() && c.actor.status == Active && (c.OnEnter != nil || c.OnExit != nil) {
			s.reportContactsOf(c)
		}
	}
}

func (s *space) reportContactsOf(c *Collider) {
	s.now = s.appendOverlapping(s.now[:0], &c.shape, c.Sees, c)
	s.was = append(s.was[:0], c.touching...)
	c.touching = c.touching[:0]
	for _, other := range s.was {
		if _, still := slices.BinarySearchFunc(s.now, other, byID); !still && c.OnExit != nil && c.present() {
			s.tell(c.OnExit, c, other)
		}
	}
	for _, other := range s.now {
		_, already := slices.BinarySearchFunc(s.was, other, byID)
		if already || c.present() && other.present() {
			c.touching = append(c.touching, other)
			if !already && c.OnEnter != nil {
				s.tell(c.OnEnter, c, other)
			}
		}
	}
}

// tell runs a callback of c. If that changes what either collider is, later contacts see it.
func (s *space) tell(callback func(*Collider), c, other *Collider) {
	callback(other)
	s.groups.regroup(c)
	s.groups.regroup(other)
}
