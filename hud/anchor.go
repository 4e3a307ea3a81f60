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
	corner := room.Min
	for axis := range corner {
		switch spare := room.Size()[axis] - size[axis]; {
		case a&(Left<<axis) != 0:
		case a&(Right<<axis) != 0:
			corner[axis] += spare
		default:
			corner[axis] += spare / 2
		}
	}
	return sprite.Rect{Min: corner, Max: corner.Add(size)}
}

func (a Anchor) stretches(axis int) bool { return a&(Wide<<axis) == Wide<<axis }
