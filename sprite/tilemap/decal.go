package tilemap

import (
	"iter"
	"slices"

	"github.com/tickhud/tickhud/sprite"
)

// Decal is a tile that needs no cell of its own: it may lie over others, or between cells.
type Decal struct {
	Cell Cell
	// Area is what the tile is stretched over, in its layer.
	Area sprite.Rect
	// Fade is how transparent it is, from 0 to 1.
	Fade float32
}

// Decals holds decals from back to front. [Decals.In] is fastest if they were added along rows
// or columns, as a map editor saves them. The zero Decals is empty.
type Decals struct {
	list []Decal
	// boxes[0] holds the box around each run of decals, and each further level that around each run of boxes.
	boxes [decalLevels][]sprite.Rect
}

const (
	decalLevels = 5
	runBits     = 4
)

// Add puts a decal in front of the others, unless it has no tile.
func (d *Decals) Add(decal Decal) {
	if decal.Cell.Tile == nil {
		return
	}
	run := len(d.list)
	d.list = append(d.list, decal)
	for level, boxes := range d.boxes {
		run >>= runBits
		if run == len(boxes) {
			d.boxes[level] = append(boxes, decal.Area)
		} else {
			boxes[run] = around(boxes[run], decal.Area)
		}
	}
}

// Remove takes away the decals whose middles are in area.
func (d *Decals) Remove(area sprite.Rect) {
	d.visit(area, func(decal *Decal) bool {
		if area.Contains(decal.Area.Center()) {
			decal.Cell = Cell{}
		}
		return true
	})
}

// Bounds returns a rectangle that holds every decal that has been added.
func (d *Decals) Bounds() sprite.Rect {
	top := d.boxes[decalLevels-1]
	if len(top) == 0 {
		return sprite.Rect{}
	}
	bounds := top[0]
	for _, box := range top[1:] {
		bounds = around(bounds, box)
	}
	return bounds
}

// In yields the decals that overlap area or touch its edge, from back to front.
func (d *Decals) In(area sprite.Rect) iter.Seq[Decal] {
	return func(yield func(Decal) bool) {
		d.visit(area, func(decal *Decal) bool { return yield(*decal) })
	}
}

func (d *Decals) visit(area sprite.Rect, yield func(*Decal) bool) {
	for i := 0; i < len(d.list); {
		if skipped := d.missedFrom(i, area); skipped > 0 {
			i += skipped
			continue
		}
		for end := min(i+1<<runBits, len(d.list)); i < end; i++ {
			if decal := &d.list[i]; decal.Cell.Tile != nil && touch(decal.Area, area) && !yield(decal) {
				return
			}
		}
	}
}

// missedFrom returns the length of the longest run that starts at first and is clear of area.
func (d *Decals) missedFrom(first int, area sprite.Rect) int {
	for level := decalLevels - 1; level >= 0; level-- {
		bits := runBits * (level + 1)
		if first&(1<<bits-1) == 0 && !touch(d.boxes[level][first>>bits], area) {
			return 1 << bits
		}
	}
	return 0
}

func (d *Decals) clone() Decals {
	clone := Decals{list: slices.Clone(d.list)}
	for level, boxes := range d.boxes {
		clone.boxes[level] = slices.Clone(boxes)
	}
	return clone
}
