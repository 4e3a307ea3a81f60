package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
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
	// These hold what the last query found.
	solids []tilemap.Solid
	points []mgl32.Vec2
	edges  []edge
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

func (t *Tiles) appendShapes(out []found, area sprite.Rect, layers Layers) []found {
	if t.Map == nil || t.LayersOf == nil && t.Collider.Is&layers == 0 {
		return out
	}
	origin := t.Collider.actor.Pos
	t.solids = t.Map.AppendSolids(t.solids[:0], sprite.Rect{Min: area.Min.Sub(origin), Max: area.Max.Sub(origin)})
	t.points, t.edges = t.points[:0], t.edges[:0]
	for i := range t.solids {
		f := found{collider: &t.Collider, part: &t.solids[i]}
		if t.LayersOf != nil && t.LayersOf(f.part)&layers == 0 {
			continue
		}
		var whole bool
		if f.shape, whole = tileShape(f.part, sprite.Translate(origin)); whole {
			out = append(out, f)
		} else {
			out = t.appendEdges(out, f, area)
		}
	}
	return out
}

// appendEdges appends the edges of f's part that are near area, and its filling if that holds the middle of area.
func (t *Tiles) appendEdges(out []found, f found, area sprite.Rect) []found {
	first, toWorld := len(t.points), sprite.Translate(t.Collider.actor.Pos).Mul(f.part.Transform)
	t.points = appendOutline(t.points, f.part.Shape)
	o := outline{t.points[first:], f.part.Shape.Shape != tilemap.Polyline}
	for i, point := range o.points {
		o.points[i] = toWorld.Apply(point)
	}
	add := func(e edge, s shape) {
		t.edges = append(t.edges, e)
		f.edge, f.shape = &t.edges[len(t.edges)-1], s
		out = append(out, f)
	}
	for i, to := range o.points[1:] {
		from := o.points[i]
		if max(from[0], to[0]) < area.Min[0] || min(from[0], to[0]) > area.Max[0] || from == to {
			continue
		}
		e := edge{o, i}
		if s := e.shape(); touch(&s.bounds, &area) && (!f.oneWay() || e.isTop(&s)) {
			add(e, s)
		}
	}
	if o.holds(area.Center(), mgl32.Vec2{0, 1}, 0) {
		add(edge{o, filling}, circle(area.Center(), 0))
	}
	return out
}

// tileShape reports false for a solid that takes an outline.
func tileShape(solid *tilemap.Solid, toWorld sprite.Affine) (s shape, whole bool) {
	size := solid.Box.Size()
	switch o := solid.Shape; {
	case o == nil:
	case o.Shape == tilemap.Ellipse && o.Size[0] == o.Size[1] && o.Angle == 0 && size[0] == size[1]:
		return circle(toWorld.Apply(solid.Box.Center()), size[0]/2), true
	case o.Shape == tilemap.Rectangle:
		corner := mgl32.Vec2{-o.Pivot[0] * o.Size[0], -o.Pivot[1] * o.Size[1]}
		return box(toWorld.Mul(solid.Transform), sprite.Rect{Min: corner, Max: corner.Add(o.Size)}), true
	case o.Shape == tilemap.Polygon && len(o.Points) <= maxCorners && convex(o.Points):
		return polygon(toWorld.Mul(solid.Transform), o.Points), true
	case o.Shape == tilemap.Ellipse || o.Shape == tilemap.Capsule || len(o.Points) > 0:
		return s, false
	}
	return box(toWorld, solid.Box), true
}
