package tilemap

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// Shape is the outline of an [Object].
type Shape uint8

// The shapes. A tile or a text is a Rectangle.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Point
	Polygon
	Polyline
)

// Object is something placed freely in a map, such as a spawn point or a
// trigger, or one of a tile's shapes.
type Object struct {
	ID          int
	Name, Class string
	// Properties include those of its template and of its tile.
	Properties Properties

	Shape     Shape
	Pos, Size mgl32.Vec2
	// Pivot is the point of its box that lies at Pos, as in [sprite.Sprite].
	Pivot mgl32.Vec2
	// Angle turns it about Pos, in radians, counter-clockwise.
	Angle float32
	// Points are the corners of a polygon or polyline, from Pos.
	Points []mgl32.Vec2

	// Cell is what the map draws for it. Hide the object when an actor takes its place.
	Cell   Cell
	Hidden bool
	// Solid makes it solid in any layer that is not [NoneSolid]. A tile's shape always is.
	Solid bool
	// OneWay makes it a platform, which holds only from above, if it is solid.
	OneWay bool
	// Text is that of a text object. The map does not draw it.
	Text string
}

// Transform takes the object's points to its layer or tile.
func (o *Object) Transform() sprite.Affine {
	if o.Angle == 0 {
		return sprite.Translate(o.Pos)
	}
	return sprite.Place(o.Pos, o.Angle, mgl32.Vec2{1, 1})
}

// Bounds returns a rectangle that holds the object.
func (o *Object) Bounds() sprite.Rect { return o.boundsUnder(o.Transform()) }

func (o *Object) boundsUnder(m sprite.Affine) sprite.Rect {
	if o.Shape == Ellipse && m[0] != 0 && m[1] != 0 {
		// The corners of its box would make a turned circle grow.
		middle := m.Apply(o.box().Center())
		reach := mgl32.Vec2{mgl32.Vec2{m[0] * o.Size[0], m[2] * o.Size[1]}.Len(), mgl32.Vec2{m[1] * o.Size[0], m[3] * o.Size[1]}.Len()}.Mul(0.5)
		return sprite.Rect{Min: middle.Sub(reach), Max: middle.Add(reach)}
	}
	points := o.Points
	if len(points) == 0 {
		box := o.box()
		points = []mgl32.Vec2{box.Min, box.Max, {box.Min[0], box.Max[1]}, {box.Max[0], box.Min[1]}}
	}
	bounds := sprite.Rect{Min: m.Apply(points[0]), Max: m.Apply(points[0])}
	for _, point := range points[1:] {
		for axis, at := range m.Apply(point) {
			bounds.Min[axis], bounds.Max[axis] = min(bounds.Min[axis], at), max(bounds.Max[axis], at)
		}
	}
	return bounds
}

func (o *Object) box() sprite.Rect {
	return sprite.Box(-o.Pivot[0]*o.Size[0], -o.Pivot[1]*o.Size[1], o.Size[0], o.Size[1])
}

// Sprite returns a sprite that looks as the object's tile first does, and lies where it does.
func (o *Object) Sprite() sprite.Sprite {
	s := sprite.New(o.Cell.Texture(0))
	s.Pos, s.Angle, s.Pivot = o.Pos, o.Angle, o.Pivot
	if size := s.Texture.Size(); s.Texture != nil {
		s.Scale = mgl32.Vec2{o.Size[0] / size[0], o.Size[1] / size[1]}
	}
	return s
}
