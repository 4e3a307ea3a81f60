package tilemap

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Project is the levels of a game, in one world or several. A nil Project has none.
type Project struct {
	Levels []*Map
}

// Place says where a level lies among the others of its [Project].
type Place struct {
	// World is the name of its world, and empty if the project does not name any.
	World string
	// Area is what it covers there. The level's own positions count from Area.Min.
	Area sprite.Rect
	// Depth is its floor: higher is above.
	Depth int
}

func (p *Project) levels(yield func(*Map) bool) {
	if p == nil {
		return
	}
	for _, m := range p.Levels {
		if m != nil && !yield(m) {
			return
		}
	}
}

// Level returns the first level with that name, or with that "world/name". It
// returns nil if there is none.
func (p *Project) Level(name string) *Map {
	for m := range p.levels {
		if m.Name == name || m.Place.World+"/"+m.Name == name {
			return m
		}
	}
	return nil
}

// Beyond returns the level that holds a point outside the level from, in the same
// world and at the same depth, and that point in its own positions. It returns nil
// if there is none, or if from holds the point. from may be a clone.
func (p *Project) Beyond(from *Map, point mgl32.Vec2) (*Map, mgl32.Vec2) {
	if from == nil {
		return nil, point
	}
	inWorld := from.Place.Area.Min.Add(point)
	if from.Place.Area.Contains(inWorld) {
		return nil, point
	}
	for m := range p.levels {
		if m.Place.World == from.Place.World && m.Place.Depth == from.Place.Depth && m.Place.Area.Contains(inWorld) {
			return m, inWorld.Sub(m.Place.Area.Min)
		}
	}
	return nil, point
}

// Object returns the first object with that name and its level, or nil twice. It
// follows a property of the type entity, whose value is such a name.
func (p *Project) Object(name string) (*Object, *Map) {
	for m := range p.levels {
		for o := range m.Objects() {
			if o.Name == name && name != "" {
				return o, m
			}
		}
	}
	return nil, nil
}
