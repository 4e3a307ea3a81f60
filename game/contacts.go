package game

import (
	"cmp"
	"slices"
)

// appendOverlapping takes the collider whose shape area is, or nil.
func (s *space) appendOverlapping(out []*Collider, area *shape, layers Layers, own *Collider) []*Collider {
	first, bounds := len(out), area.bounds
	var slack float32
	if own != nil && (own.slides || own.Solid || own.OneWay) {
		slack = area.slack()
		bounds = bounds.Inset(-slack)
	}
	near := s.gather(bounds, layers)
	for i := range near {
		f := &near[i]
		var gap float32
		if own != nil && f.collider.actor == own.actor {
			continue
		} else if slack > 0 && (own.leansOn(f.collider) || f.collider.leansOn(own)) {
			gap = slack
		}
		if _, depth := area.overlapWithin(&f.shape, gap); depth > -gap || f.isFilling() {
			out = append(out, f.collider)
		}
	}
	slices.SortFunc(out[first:], byID)
	return out[:first+len(slices.Compact(out[first:]))] // a map is found once for each tile
}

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
	s.was, c.touching = append(s.was[:0], c.touching...), c.touching[:0]
	for _, other := range s.was {
		if _, still := slices.BinarySearchFunc(s.now, other, byID); !still && c.OnExit != nil && c.present() {
			c.OnExit(other)
		}
	}
	for _, other := range s.now {
		_, already := slices.BinarySearchFunc(s.was, other, byID)
		if already || c.present() && other.present() {
			if c.touching = append(c.touching, other); !already && c.OnEnter != nil {
				c.OnEnter(other)
			}
		}
	}
}
