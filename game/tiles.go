package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/internal/geom"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"github.com/tickhud/tickhud/state"
)

// Tiles draws a map with its origin at its actor's position, and makes its
// solids part of the world's collisions. It ignores the actor's Scale and Angle.
//
// A polygon counts as it is, convex or not; one that crosses itself is filled by
// the even-odd rule. A polyline is a thin wall with two sides, and hollow even
// if it is closed. Circles are exact, and other ellipses and capsules are within
// 1/500 of their longer side.
type Tiles struct {
	Map *tilemap.Map
	// Collider stands for the whole map in contacts and hits. Of its settings,
	// only Is, Solid and OneWay count.
	Collider Collider
	// LayersOf, unless it is nil, says what each tile or object is, in place of
	// Collider.Is. It must change nothing, and must ask the world nothing.
	LayersOf func(part *tilemap.Solid) Layers

	elapsed state.Ticks
	// The candidates of the last query point into these buffers.
	solids []tilemap.Solid
	points []mgl32.Vec2
	edges  []geom.Edge
}

// NewTiles returns a map that is solid, and is layer 1.
func NewTiles(m *tilemap.Map) *Tiles { return &Tiles{Map: m, Collider: Collider{Is: 1, Solid: true}} }

// Update lets animated tiles play.
func (t *Tiles) Update(_ *Actor, dt state.Ticks) { t.elapsed += dt }

// Draw is part of [Drawer].
func (t *Tiles) Draw(a *Actor, view *View) {
	if t.Map != nil {
		view.List.Push(sprite.Translate(view.Of(a).Pos))
		t.Map.Draw(view.List, t.elapsed)
		view.List.Pop()
	}
}

// Attach is part of [Attacher].
func (t *Tiles) Attach(a *Actor) {
	if t.Collider.attached {
		t.Collider.actor.Remove(t)
	}
	t.Collider.join(a)
	a.world.space.tiles = append(a.world.space.tiles, t)
}

// Detach is part of [Attacher].
func (t *Tiles) Detach(a *Actor) {
	t.Collider.attached = false
	a.world.space.tiles = slices.DeleteFunc(a.world.space.tiles, func(other *Tiles) bool { return other == t })
}

// appendShapes appends the map's solids in those layers that are near area.
func (t *Tiles) appendShapes(out []candidate, area sprite.Rect, layers Layers) []candidate {
	if t.Map == nil || t.LayersOf == nil && t.Collider.Is&layers == 0 {
		return out
	}
	origin := t.Collider.actor.Pos
	t.solids = t.Map.AppendSolids(t.solids[:0], sprite.Rect{Min: area.Min.Sub(origin), Max: area.Max.Sub(origin)})
	t.points = t.points[:0]
	t.edges = t.edges[:0]
	for i := range t.solids {
		c := candidate{collider: &t.Collider, part: &t.solids[i]}
		if t.LayersOf != nil && t.LayersOf(c.part)&layers == 0 {
			continue
		}
		var whole bool
		c.shape, whole = tileShape(c.part, sprite.Translate(origin))
		if whole {
			out = append(out, c)
		} else {
			out = t.appendEdges(out, c, area)
		}
	}
	return out
}

// appendEdges appends the edges of c's part that are near area, and its interior if that holds the middle of area.
func (t *Tiles) appendEdges(out []candidate, c candidate, area sprite.Rect) []candidate {
	first := len(t.points)
	t.points = geom.AppendOutline(t.points, c.part.Shape)
	outline := geom.Outline{Points: t.points[first:], Filled: c.part.Shape.Shape != tilemap.Polyline}
	toWorld := sprite.Translate(t.Collider.actor.Pos).Mul(c.part.Transform)
	for i, point := range outline.Points {
		outline.Points[i] = toWorld.Apply(point)
	}
	add := func(edge geom.Edge, shape geom.Shape) {
		t.edges = append(t.edges, edge)
		c.edge = &t.edges[len(t.edges)-1]
		c.shape = shape
		out = append(out, c)
	}
	for i, to := range outline.Points[1:] {
		from := outline.Points[i]
		if max(from[0], to[0]) < area.Min[0] || min(from[0], to[0]) > area.Max[0] || from == to {
			continue
		}
		edge := geom.Edge{Outline: outline, Index: i}
		if line := edge.Shape(); geom.Touch(&line.Bounds, &area) && (!c.oneWay() || edge.IsTop(&line)) {
			add(edge, line)
		}
	}
	if outline.Contains(area.Center(), mgl32.Vec2{0, 1}, 0) {
		add(geom.Edge{Outline: outline, Index: geom.Interior}, geom.Circle(area.Center(), 0))
	}
	return out
}

// tileShape returns a solid as one shape, or false if it needs an outline.
func tileShape(solid *tilemap.Solid, toWorld sprite.Affine) (shape geom.Shape, ok bool) {
	size := solid.Box.Size()
	switch o := solid.Shape; {
	case o == nil:
	case o.Shape == tilemap.Ellipse && o.Size[0] == o.Size[1] && o.Angle == 0 && size[0] == size[1]:
		return geom.Circle(toWorld.Apply(solid.Box.Center()), size[0]/2), true
	case o.Shape == tilemap.Rectangle:
		corner := mgl32.Vec2{-o.Pivot[0] * o.Size[0], -o.Pivot[1] * o.Size[1]}
		return geom.Box(toWorld.Mul(solid.Transform), sprite.Rect{Min: corner, Max: corner.Add(o.Size)}), true
	case o.Shape == tilemap.Polygon && len(o.Points) <= geom.MaxCorners && geom.Convex(o.Points):
		return geom.Polygon(toWorld.Mul(solid.Transform), o.Points), true
	case o.Shape == tilemap.Ellipse || o.Shape == tilemap.Capsule || len(o.Points) > 0:
		return shape, false
	}
	return geom.Box(toWorld, solid.Box), true
}
