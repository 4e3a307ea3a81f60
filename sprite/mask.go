package sprite

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Mask shows all that is added until the next [List.Pop] only through the alpha of
// t, stretched over area, within the clips and masks that are already set. A nil
// texture, a canvas or a wrapped one masks as its rectangle does.
//
// Masks are cut on the CPU, as clips are. The picture is traced when it is first
// used at a size: exactly if it is [Nearest], and otherwise to a fraction of a
// pixel. Outlines and gradients suit that; noise and fine patterns are blurred.
func (l *List) Mask(t *Texture, area Rect) {
	l.Clip(area)
	if t.blank() || t.atlas == nil || area.Empty() {
		return
	}
	if l.style.filters {
		t = t.WithFilter(l.style.filter)
	}
	size := area.Size()
	scaleX, scaleY := l.transform.Scale()
	traced := t.traced(size[0]*scaleX, size[1]*scaleY)
	l.addMask(traced.stencil, Place(area.Min, 0, mgl32.Vec2{size[0] / float32(traced.size.X), size[1] / float32(traced.size.Y)}))
}

// A mask is a stencil that has been put on a list.
type mask struct {
	stencil
	toPixels, fromPixels Affine

	// These are for the polygon that is being cut.
	shading shading
	points  []point // a stack of its parts, in the stencil's units
	piece   []batch.Vertex
}

type point struct{ x, y float32 }

// addMask takes the transform from the stencil's units to the current ones.
func (l *List) addMask(s stencil, placed Affine) {
	l.startClipping()
	if l.cut != nil {
		l.cut.start = mark{}
	}
	toPixels := l.transform.Mul(placed)
	fromPixels, ok := toPixels.Inverse()
	if !ok {
		s.root = clearCell
	}
	n := len(l.masks)
	l.masks = slices.Grow(l.masks, 1)[:n+1] // keeps the memory of the one that was here
	m := &l.masks[n]
	m.stencil = s
	m.toPixels = toPixels
	m.fromPixels = fromPixels
	l.clip.masks = int32(n + 1)
}

// maskCover returns what the masks together leave of an area in pixels.
func (l *List) maskCover(area edges) coverage {
	all := coversSolid
	for i := range l.masks {
		m := &l.masks[i]
		to := &m.fromPixels
		x, y := to.apply((area.left+area.right)/2, (area.top+area.bottom)/2)
		width, height := area.right-area.left, area.bottom-area.top
		reachX, reachY := (abs(to[0])*width+abs(to[2])*height)/2, (abs(to[1])*width+abs(to[3])*height)/2
		switch m.cover(m.root, edges{x - reachX, y - reachY, x + reachX, y + reachY}) {
		case coversClear:
			return coversClear
		case coversMixed:
			all = coversMixed
		}
	}
	return all
}

// addMaskedQuad takes a quad that has been clipped and has no Angle. It stays a
// quad if no mask's edge runs through it.
func (l *List) addMaskedQuad(page *batch.Page, q *batch.Quad, key uint64) {
	x, y := q.Center[0], q.Center[1]
	reachX, reachY := (abs(q.Across[0])+abs(q.Down[0]))/2, (abs(q.Across[1])+abs(q.Down[1]))/2
	if !finite(x + y + reachX + reachY) {
		return
	}
	switch l.maskCover(edges{x - reachX, y - reachY, x + reachX, y + reachY}) {
	case coversSolid:
		l.queue.add(kind{key, page, false}, 1)
		*l.growQuads() = *q
	case coversMixed:
		var corners [4]batch.Vertex
		q.Corners(&corners)
		l.addMasked(l.masks, corners[:], kind{key, page, true})
	}
}

// addMasked cuts a convex polygon by masks, the last first, and adds what is left as triangles.
func (l *List) addMasked(masks []mask, corners []batch.Vertex, k kind) {
	if len(corners) < 3 {
		return
	}
	if len(masks) == 0 {
		l.addFan(corners, k)
		return
	}
	m := &masks[len(masks)-1]
	m.points = m.points[:0]
	for i := range corners {
		x, y := m.fromPixels.apply(corners[i].Pos[0], corners[i].Pos[1])
		m.points = append(m.points, point{x, y})
	}
	switch m.cover(m.root, boundsOf(m.points)) {
	case coversSolid:
		l.addMasked(masks[:len(masks)-1], corners, k)
	case coversMixed:
		hasArea := m.shading.take(m.points, corners)
		if hasArea {
			l.addCells(masks, m.root, m.points, k)
		}
	}
}

func (l *List) addFan(corners []batch.Vertex, k kind) {
	count := 3 * (len(corners) - 2)
	l.queue.add(k, int32(count))
	first := len(l.vertices)
	l.vertices = slices.Grow(l.vertices, count)[:first+count]
	for i, out := 2, l.vertices[first:]; i < len(corners); i, out = i+1, out[3:] {
		out[0] = corners[0]
		out[1] = corners[i-1]
		out[2] = corners[i]
	}
}

func boundsOf(points []point) edges {
	box := edges{points[0].x, points[0].y, points[0].x, points[0].y}
	for _, p := range points[1:] {
		box = box.union(edges{p.x, p.y, p.x, p.y})
	}
	return box
}

// addCells passes a polygon down from a node of the last mask, and hands its part
// in each cell on to the other masks.
func (l *List) addCells(masks []mask, at nodeIndex, polygon []point, k kind) {
	m := &masks[len(masks)-1]
	if at == clearCell {
		return
	}
	n := &m.nodes[at]
	if n.isCell() {
		l.addMasked(masks[:len(masks)-1], m.shade(polygon, n.linear), k)
		return
	}
	if len(masks) == 1 && m.shading.flat {
		if corners := m.precut.filledBy(at, polygon); len(corners) > 0 {
			l.addPrecut(m, corners, k)
			return
		}
	}
	top := len(m.points)
	below, above := m.divide(polygon, n.linear)
	if len(below) >= 3 {
		l.addCells(masks, n.below, below, k)
	}
	if len(above) >= 3 {
		l.addCells(masks, n.above, above, k)
	}
	m.points = m.points[:top]
}

// divide returns the parts of a polygon on each side of a line. They lie on the stack.
func (m *mask) divide(polygon []point, line linear) (below, above []point) {
	top := len(m.points)
	room := 2 * len(polygon) // one more would do, if rounding kept it convex
	m.points = slices.Grow(m.points, 2*room)[:top+2*room]
	below = m.points[top:top]
	above = m.points[top+room : top+room]
	last := polygon[len(polygon)-1]
	lastDepth := line.at(last.x, last.y)
	for _, p := range polygon {
		depth := line.at(p.x, p.y)
		if depth*lastDepth < 0 {
			cut := crossing(last, p, lastDepth, depth)
			below = append(below, cut)
			above = append(above, cut)
		}
		if depth <= 0 {
			below = append(below, p)
		}
		if depth >= 0 {
			above = append(above, p)
		}
		last = p
		lastDepth = depth
	}
	return below, above
}

// crossing always measures from the end above, which gives neighbours the same point.
func crossing(a, b point, depthA, depthB float32) point {
	if depthA < 0 {
		a, b = b, a
		depthA, depthB = depthB, depthA
	}
	t := depthA / (depthA - depthB)
	return point{lerp(a.x, b.x, t), lerp(a.y, b.y, t)}
}

// shade returns a part of the polygon in pixels, faded by alpha. It is good until the next call.
func (m *mask) shade(part []point, alpha linear) []batch.Vertex {
	s := &m.shading
	m.piece = resized(m.piece, len(part))
	solid := alpha == linear{origin: 1}
	for i, p := range part {
		v := &m.piece[i]
		v.Pos[0], v.Pos[1] = m.toPixels.apply(p.x, p.y)
		v.UV[0], v.UV[1] = s.uvAt(p)
		c := s.color
		if !s.flat {
			x, y := p.x-s.from.x, p.y-s.from.y
			c = color.RGBA{R: channel(s.r.at(x, y)), G: channel(s.g.at(x, y)), B: channel(s.b.at(x, y)), A: channel(s.a.at(x, y))}
		}
		if !solid {
			a := channel(255 * alpha.at(p.x, p.y))
			c = modulate(c, color.RGBA{R: a, G: a, B: a, A: a})
		}
		v.Color = c
	}
	return m.piece
}

// within also turns NaN into low.
func within(v, low, high float32) float32 {
	switch {
	case v > high:
		return high
	case v > low:
		return v
	}
	return low
}

func channel(v float32) uint8 { return uint8(within(v, 0, 255) + 0.5) }

// shading is a polygon's texture coordinates and colour, as functions of the way from a corner.
type shading struct {
	from       point
	u, v       linear
	uvs        edges // that it must not leave
	flat       bool  // it has one colour
	color      color.RGBA
	r, g, b, a linear
}

func (s *shading) uvAt(p point) (u, v float32) {
	x, y := p.x-s.from.x, p.y-s.from.y
	return within(s.u.at(x, y), s.uvs.left, s.uvs.right), within(s.v.at(x, y), s.uvs.top, s.uvs.bottom)
}

// take works the functions out from the polygon's largest triangle, and reports
// whether there is one. points are the places of the corners.
func (s *shading) take(points []point, corners []batch.Vertex) bool {
	s.from = points[0]
	s.color = corners[0].Color
	s.flat = true
	s.uvs = edges{1, 1, 0, 0}
	var area float32
	var one, two point // the triangle's sides
	var third int
	for i := range corners {
		uv := corners[i].UV
		s.uvs = s.uvs.union(edges{uv[0], uv[1], uv[0], uv[1]})
		s.flat = s.flat && corners[i].Color == s.color
		if i < 2 {
			continue
		}
		a := point{points[i-1].x - s.from.x, points[i-1].y - s.from.y}
		b := point{points[i].x - s.from.x, points[i].y - s.from.y}
		if next := a.x*b.y - b.x*a.y; abs(next) > abs(area) {
			area = next
			one = a
			two = b
			third = i
		}
	}
	if area == 0 || !finite(area) {
		return false
	}
	through := func(a, b, c float32) linear {
		return linear{((b-a)*two.y - (c-a)*one.y) / area, ((c-a)*one.x - (b-a)*two.x) / area, a}
	}
	a, b, c := &corners[0], &corners[third-1], &corners[third]
	s.u = through(a.UV[0], b.UV[0], c.UV[0])
	s.v = through(a.UV[1], b.UV[1], c.UV[1])
	if !s.flat {
		s.r = through(float32(a.Color.R), float32(b.Color.R), float32(c.Color.R))
		s.g = through(float32(a.Color.G), float32(b.Color.G), float32(c.Color.G))
		s.b = through(float32(a.Color.B), float32(b.Color.B), float32(c.Color.B))
		s.a = through(float32(a.Color.A), float32(b.Color.A), float32(c.Color.A))
	}
	return true
}
