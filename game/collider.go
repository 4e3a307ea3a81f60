package game

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Layers is a set of up to 32 kinds of collider, one for each bit.
type Layers uint32

// AllLayers holds every layer.
const AllLayers Layers = math.MaxUint32

// Collider gives its actor a shape, which moves, turns and scales with it. Make
// one with [NewCircle] or [NewBox].
//
// Queries see it where its actor's last update or teleport left it; contacts
// are found after all actors have updated.
type Collider struct {
	// Radius makes it a circle, and otherwise it is a box of Size.
	Radius float32
	Size   mgl32.Vec2
	// Offset is its middle, in the actor's coordinates.
	Offset mgl32.Vec2

	// Is says what the collider is, and Sees which others it touches and slides along.
	Is, Sees Layers
	// Solid stops colliders that slide.
	Solid bool
	// OnEnter is called when it begins to overlap a collider that it sees, unless
	// an earlier callback has killed either. OnExit is called when that ends, or
	// the other has gone. Either may be nil.
	OnEnter, OnExit func(other *Collider)

	actor    *Actor
	attached bool
	id       uint64
	shape    shape
	touching []*Collider // by id
	rank     int         // in the space's list of all
	berth
}

// NewCircle returns a round collider that is layer 1, and sees all.
func NewCircle(radius float32) *Collider { return &Collider{Radius: radius, Is: 1, Sees: AllLayers} }

// NewBox returns a rectangular collider that is layer 1, and sees all.
func NewBox(width, height float32) *Collider {
	return &Collider{Size: mgl32.Vec2{width, height}, Is: 1, Sees: AllLayers}
}

// Actor returns the actor that the collider is, or was, part of.
func (c *Collider) Actor() *Actor { return c.actor }

// Touching returns what it overlapped at the end of the last step, if it has an
// OnEnter or an OnExit. Do not change or keep the slice.
func (c *Collider) Touching() []*Collider { return c.touching }

// Update does nothing.
func (c *Collider) Update(*Actor, state.Ticks) {}

// Attach is part of [Attacher].
func (c *Collider) Attach(a *Actor) {
	if c.attached {
		c.actor.Remove(c)
	}
	c.join(a)
	a.colliders = append(a.colliders, c)
	a.world.space.add(c)
}

func (c *Collider) join(a *Actor) {
	a.world.lastID++
	c.actor, c.attached, c.id, c.touching = a, true, a.world.lastID, nil
}

// Detach is part of [Attacher].
func (c *Collider) Detach(a *Actor) {
	if c.actor == a && c.attached {
		c.attached, c.touching = false, nil
		a.colliders = slices.DeleteFunc(a.colliders, func(other *Collider) bool { return other == c })
		a.world.space.remove(c)
	}
}

func (c *Collider) present() bool { return c.attached && c.actor.status != Dead }

func (c *Collider) currentShape() shape {
	a := c.actor
	if c.Radius > 0 {
		return circle(a.Affine().Apply(c.Offset), c.Radius*max(mgl32.Abs(a.Scale[0]), mgl32.Abs(a.Scale[1])))
	}
	return box(a.Affine(), sprite.Centered(c.Offset, c.Size))
}

// Slide moves the collider's actor by as much of way as the solids that it sees
// allow, gliding along them. It returns a unit vector that points away from
// those that it ran into, or zero. It never jumps over a solid, however thin,
// and so goes at most 2048 times its own width in one call.
func (c *Collider) Slide(way mgl32.Vec2) (blocked mgl32.Vec2) { return c.slide(way, new(mgl32.Vec2)) }

// slide also takes from velocity what points into the solids.
func (c *Collider) slide(way mgl32.Vec2, velocity *mgl32.Vec2) (blocked mgl32.Vec2) {
	const mostHops, pushesPerHop, slack = 4096, 4, 1e-3
	if !c.present() || !(way.Len() < mgl32.InfPos) {
		return blocked
	}
	a, s := c.actor, &c.actor.world.space
	// It moves in hops of less than half its own width, and is pushed out after each.
	stride := max(0.45*c.narrowest(), slack)
	hops := int(min(way.Len()/stride, mostHops-1)) + 1
	hop := unit(way).Mul(min(way.Len()/float32(hops), stride))
	for range hops {
		a.Pos = a.Pos.Add(hop)
		own := c.currentShape()
		solids := s.gather(own.bounds.Inset(-2*stride), c.Sees)
		for range pushesPerHop {
			// The deepest first, or it would catch on the seams between tiles.
			var out mgl32.Vec2
			var deepest float32 = slack
			for i := range solids {
				if f := &solids[i]; f.collider.Solid && f.collider.actor != a {
					if direction, depth := own.overlap(&f.shape); depth > deepest {
						out, deepest = direction, depth
					}
				}
			}
			if out == (mgl32.Vec2{}) {
				break
			}
			a.Pos, blocked = a.Pos.Add(out.Mul(deepest)), blocked.Add(out)
			hop, *velocity = glide(hop, out), glide(*velocity, out)
			own = c.currentShape()
		}
	}
	a.refreshColliders()
	return unit(blocked)
}

func (c *Collider) narrowest() float32 {
	x, y := mgl32.Abs(c.actor.Scale[0]), mgl32.Abs(c.actor.Scale[1])
	if c.Radius > 0 {
		return 2 * c.Radius * max(x, y)
	}
	return min(c.Size[0]*x, c.Size[1]*y)
}

// glide returns v without the part that goes against a surface's normal.
func glide(v, normal mgl32.Vec2) mgl32.Vec2 { return v.Sub(normal.Mul(min(v.Dot(normal), 0))) }

// Hit is where a ray meets a collider.
type Hit struct {
	Collider    *Collider
	Pos, Normal mgl32.Vec2
}

// Ray returns the first collider in those layers that a line from start to end
// enters. It passes out of any that it starts in.
func (w *World) Ray(start, end mgl32.Vec2, layers Layers) (hit Hit, found bool) {
	// Going piece by piece keeps a long slanted ray from asking about all that lies beside it.
	const pieceLength, mostPieces = 128, 256
	way := end.Sub(start)
	if length := way.Len(); !(length > 0 && length < mgl32.InfPos) {
		return hit, false
	}
	w.refreshBetweenSteps()
	pieces, nearest := int(min(way.Len()/pieceLength, mostPieces))+1, mgl32.InfPos
	for i := 0; i < pieces && nearest > float32(i)/float32(pieces); i++ {
		from, to := start.Add(way.Mul(float32(i)/float32(pieces))), start.Add(way.Mul(float32(i+1)/float32(pieces)))
		near := w.space.gather(union(sprite.Rect{Min: from, Max: from}, sprite.Rect{Min: to, Max: to}), layers)
		for j := range near {
			if t, normal, ok := near[j].shape.cast(start, way); ok && t < nearest {
				hit, found, nearest = Hit{near[j].collider, start.Add(way.Mul(t)), normal}, true, t
			}
		}
	}
	return hit, found
}

// AppendInCircle appends the colliders in those layers that overlap a circle, in order of adding.
func (w *World) AppendInCircle(out []*Collider, center mgl32.Vec2, radius float32, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := circle(center, radius)
	return w.space.appendOverlapping(out, &area, layers)
}

// AppendInBox appends the colliders in those layers that overlap a rectangle, in order of adding.
func (w *World) AppendInBox(out []*Collider, r sprite.Rect, layers Layers) []*Collider {
	w.refreshBetweenSteps()
	area := box(sprite.Identity(), r)
	return w.space.appendOverlapping(out, &area, layers)
}

// refreshBetweenSteps is for queries that follow changes made outside any update.
func (w *World) refreshBetweenSteps() {
	if !w.stepping {
		w.space.refresh()
	}
}
