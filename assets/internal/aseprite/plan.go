package aseprite

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// A step paints a cel, or a group that is composed on its own first.
type step struct {
	layer *layer
	area  image.Rectangle // on the canvas
	cel   *cel
	steps []*step // of a group, from back to front
}

func (s *step) z() int {
	if s.cel == nil {
		return 0
	}
	return s.cel.z
}

// plan returns the steps of a frame as those of one group.
func (f *File) plan(frame int) *step {
	canvas := image.Rectangle{Max: f.Size}
	root := &step{area: canvas}
	groups := map[*layer]*step{nil: root}
	for _, c := range f.Frames[frame].cels {
		size := c.content.size
		if c.content.masks != nil {
			set := f.tilesets[c.layer.tileset]
			if set == nil {
				continue
			}
			const farthest = 1 << 20 // no canvas reaches so far
			size = image.Pt(min(size.X, farthest/set.size.X)*set.size.X, min(size.Y, farthest/set.size.Y)*set.size.Y)
		}
		s := &step{layer: c.layer, cel: c, area: image.Rectangle{Max: size}.Add(c.corner).Intersect(canvas)}
		switch {
		case s.area.Empty():
		case f.flags&groupsAreComposed == 0:
			root.steps = append(root.steps, s)
		default:
			addToGroups(groups, s)
		}
	}
	for _, group := range groups {
		slices.SortFunc(group.steps, func(a, b *step) int {
			return cmp.Or(cmp.Compare(a.layer.index+a.z(), b.layer.index+b.z()), cmp.Compare(a.z(), b.z()))
		})
	}
	return root
}

// addToGroups adds a step to its group, and makes that and those around it as they are needed.
func addToGroups(groups map[*layer]*step, s *step) {
	for l, child := s.layer, s; l != nil; l = l.parent {
		group, known := groups[l.parent]
		if !known {
			group = &step{layer: l.parent}
			groups[l.parent] = group
		}
		group.area = group.area.Union(s.area)
		if child != nil {
			group.steps = append(group.steps, child)
		}
		child = nil
		if !known {
			child = group
		}
	}
}

// cost returns the pixels that a group's steps paint, and the most that they hold at once.
func (s *step) cost() (painted, held int64) {
	const leastStep = 64 // what even an empty one costs, as pixels
	for _, inner := range s.steps {
		innerPainted, innerHeld := inner.cost()
		painted += max(area(inner.area.Size()), leastStep) + innerPainted
		if inner.cel == nil {
			held = max(held, area(inner.area.Size())+innerHeld)
		}
	}
	return painted, held
}

// CheckCost returns an error if painting those frames would take more than the
// limits allow. Linked cels let a small file ask for any amount.
func (f *File) CheckCost(frames ...int) error {
	const mostCoats = 8
	var total int64
	for _, frame := range frames {
		painted, held := f.plan(frame).cost()
		total += painted
		if held > f.limits.ImagePixels {
			return fmt.Errorf("frame %d: the groups together are over the limit of %d pixels", frame, f.limits.ImagePixels)
		}
		if total/mostCoats > f.limits.ImagePixels {
			return fmt.Errorf("frame %d: the layers of the frames together are over %d times the limit of %d pixels", frame, mostCoats, f.limits.ImagePixels)
		}
	}
	return nil
}

// Look returns a key that is the same for frames that show the same cels in the same way.
func (f *File) Look(frame int) string {
	key := fmt.Appendf(nil, "%p", f.Frames[frame].palette)
	for _, c := range f.Frames[frame].cels {
		key = fmt.Append(key, " ", c.content.offset, c.corner, c.opacity, c.z)
	}
	return string(key)
}
