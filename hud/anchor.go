package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Anchor says to which edges of its room an object holds. Holding to two
// opposite edges stretches it, and to neither centres it.
type Anchor uint8

// The edges, which combine.
const (
	Left Anchor = 1 << iota
	Top
	Right
	Bottom
)

// The usual combinations.
const (
	Center      Anchor = 0
	TopLeft            = Top | Left
	TopRight           = Top | Right
	BottomLeft         = Bottom | Left
	BottomRight        = Bottom | Right
	Wide               = Left | Right
	Tall               = Top | Bottom
	Fill               = Wide | Tall
)

// Place returns where something of that size lies in room. It is not stretched:
// held to both edges, it lies at the first.
func (a Anchor) Place(size mgl32.Vec2, room sprite.Rect) sprite.Rect {
	x := a.align(size[0], room.Min[0], room.Max[0])
	y := (a >> 1).align(size[1], room.Min[1], room.Max[1])
	return sprite.Box(x, y, size[0], size[1])
}

// align returns where a length starts between two edges, by Left and Right.
func (a Anchor) align(length, low, high float32) float32 {
	switch spare := high - low - length; {
	case a&Left != 0:
		return low
	case a&Right != 0:
		return low + spare
	default:
		return low + spare/2
	}
}

func (a Anchor) stretches(axis int) bool { return a&(Wide<<axis) == Wide<<axis }
