package sprite

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// A plane keeps the side, in pixels, to which its normal points.
type plane struct{ point, normal mgl32.Vec2 }

func (p *plane) depth(x, y float32) float32 { return p.slope(x-p.point[0], y-p.point[1]) }

// slope returns how much deeper a step leads.
func (p *plane) slope(x, y float32) float32 { return x*p.normal[0] + y*p.normal[1] }

// clipState is all the clips of a scope: one box for the upright ones, and planes for the rest.
type clipState struct {
	on     bool
	views  bool  // the box is, or lies in, a camera's viewport
	planes int32 // how many of the list's planes apply
	masks  int32 // and how many of its masks
	box    edges // in pixels; everywhere until an upright clip is set
}

func everywhere() edges {
	return edges{-math.MaxFloat32, -math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}
}

func (l *List) startClipping() {
	if !l.clip.on {
		l.clip = clipState{on: true, box: everywhere()}
		l.direct = false
	}
}

// Clip cuts all that is added until the next [List.Pop] to area, within the
// clips that are already set.
func (l *List) Clip(area Rect) {
	if m := &l.transform; m.upright() && !area.Empty() {
		left, top := m.apply(area.Min[0], area.Min[1])
		right, bottom := m.apply(area.Max[0], area.Max[1])
		if left < right && top < bottom && finite(right-left+bottom-top) {
			l.startClipping()
			l.clip.box = l.clip.box.intersect(edges{left, top, right, bottom})
			return
		}
	}
	corners := area.corners()
	if area.Empty() {
		corners = [4]mgl32.Vec2{}
	}
	l.ClipConvex(corners[:]...)
}

// ClipConvex is [List.Clip] for a convex polygon, wound either way. Clips are
// cut on the CPU, so they work under any transform and need no state on the device.
func (l *List) ClipConvex(corners ...mgl32.Vec2) {
	l.startClipping()
	var area float32 // twice the signed area
	for i, corner := range corners {
		from, to := l.transform.Apply(corner), l.transform.Apply(corners[(i+1)%len(corners)])
		if from != to {
			edge := plane{from, mgl32.Vec2{from[1] - to[1], to[0] - from[0]}.Normalize()}
			area += edge.depth(l.transform.Apply(corners[0]).Elem()) * to.Sub(from).Len()
			l.planes = append(l.planes, edge)
		}
	}
	switch {
	case area < 0:
		for i := int(l.clip.planes); i < len(l.planes); i++ {
			l.planes[i].normal = l.planes[i].normal.Mul(-1)
		}
	case !(area > 0):
		l.planes = append(l.planes[:l.clip.planes], plane{}) // no point is inside this one
	}
	l.clip.planes = int32(len(l.planes))
}

// allPlanes returns the planes and the sides of the box. It is good until the next clip.
func (l *List) allPlanes() []plane {
	box := l.clip.box
	if !l.clip.on || box == everywhere() {
		return l.planes
	}
	low, high := mgl32.Vec2{box.left, box.top}, mgl32.Vec2{box.right, box.bottom}
	all := append(l.planes,
		plane{low, mgl32.Vec2{0, 1}}, plane{high, mgl32.Vec2{-1, 0}}, plane{high, mgl32.Vec2{0, -1}}, plane{low, mgl32.Vec2{1, 0}})
	l.planes = all[:len(l.planes)] // keeps the memory
	return all
}

// holds reports whether an area, in pixels, lies wholly inside the clips.
func (l *List) holds(area edges) bool {
	for i := range l.planes {
		p := &l.planes[i]
		least := min(p.depth(area.left, area.top), p.depth(area.right, area.top), p.depth(area.left, area.bottom), p.depth(area.right, area.bottom))
		if !(least > 0) {
			return false
		}
	}
	return l.clip.box.holds(area) && (l.clip.masks == 0 || l.maskCover(area) == coversSolid)
}

// addCropped adds the part of an upright area that lies in the clips' box.
func (l *List) addCropped(page *batch.Page, uv *mgl32.Vec4, area edges, c *color.RGBA, key uint64) {
	across, down, shown := cropUpright(area, uv, l.clip.box)
	if l.cut != nil {
		l.cut.note(uncut{area, *uv, *c, shown}, l.clip.box)
	}
	switch {
	case !shown:
	case l.clip.masks > 0:
		var q batch.Quad
		setCropped(&q, across, down, c)
		l.addMaskedQuad(page, &q, key)
	default:
		l.queue.add(kind{key, page, false}, 1)
		setCropped(l.growQuads(), across, down, c)
	}
}

// cropUpright returns what box leaves of an upright quad, and whether there is any.
func cropUpright(area edges, uv *mgl32.Vec4, box edges) (across, down span, shown bool) {
	across, showsX := span{area.left, area.right, uv[0], uv[2]}.crop(box.left, box.right)
	down, showsY := span{area.top, area.bottom, uv[1], uv[3]}.crop(box.top, box.bottom)
	return across, down, showsX && showsY
}

func setCropped(q *batch.Quad, across, down span, c *color.RGBA) {
	setEdges(q, edges{across.from, down.from, across.to, down.to})
	q.UV[0], q.UV[1] = across.uvFrom, down.uvFrom
	q.UV[2], q.UV[3] = across.uvTo, down.uvTo
	batch.CopyColor(&q.Color, c)
}

// A span is one axis of an upright quad. It runs backwards if that is mirrored.
type span struct{ from, to, uvFrom, uvTo float32 }

// crop returns the part of s from low to high, and whether there is any.
func (s span) crop(low, high float32) (span, bool) {
	if low <= s.from && s.from < s.to && s.to <= high {
		return s, true
	}
	from := min(max(s.from, low), high)
	to := min(max(s.to, low), high)
	length := s.to - s.from
	kept := span{from, to, between(s.uvFrom, s.uvTo, (from-s.from)/length), between(s.uvFrom, s.uvTo, (to-s.from)/length)}
	return kept, from < to || to < from
}

// addClipped keeps q a quad, and so its batch whole, if the planes that cut it
// run along its edges. Otherwise it becomes triangles. It may change q.
func (l *List) addClipped(page *batch.Page, q *batch.Quad, key uint64) {
	if q.Angle != 0 {
		q.Across, q.Down = q.Edges()
		q.Angle = 0
	}
	if l.clip.planes == 0 && q.Across[1] == 0 && q.Down[0] == 0 {
		x, y := q.Center[0], q.Center[1]
		reachX, reachY := q.Across[0]/2, q.Down[1]/2
		l.addCropped(page, &q.UV, edges{x - reachX, y - reachY, x + reachX, y + reachY}, &q.Color, key)
		return
	}
	const parallel = 1.0 / 512 // pixels that an edge may stray from a plane's direction
	whole := Rect{mgl32.Vec2{-0.5, -0.5}, mgl32.Vec2{0.5, 0.5}}
	kept, slanted := whole, false
	for _, p := range l.allPlanes() {
		depth := p.depth(q.Center[0], q.Center[1])
		across, down := p.slope(q.Across[0], q.Across[1]), p.slope(q.Down[0], q.Down[1])
		reach := (mgl32.Abs(across) + mgl32.Abs(down)) / 2
		axis, slope := 0, across
		switch {
		case !(depth > -reach):
			return
		case depth >= reach:
			continue
		case mgl32.Abs(down) < parallel:
		case mgl32.Abs(across) < parallel:
			axis, slope = 1, down
		default:
			slanted = true
			continue
		}
		if cut := -depth / slope; slope > 0 {
			kept.Min[axis] = max(kept.Min[axis], cut)
		} else {
			kept.Max[axis] = min(kept.Max[axis], cut)
		}
	}
	switch {
	case kept.Empty():
	case slanted:
		var corners [4]batch.Vertex
		q.Corners(&corners)
		l.polygon[0] = append(l.polygon[0][:0], corners[:]...)
		l.addPolygon(page, key)
	case l.clip.masks > 0:
		if kept != whole {
			crop(q, &kept)
		}
		l.addMaskedQuad(page, q, key)
	default:
		l.queue.add(kind{key, page, false}, 1)
		cut := l.growQuads()
		*cut = *q
		if kept != whole {
			crop(cut, &kept)
		}
	}
}

// crop keeps a part of q, in units in which q runs from -0.5 to 0.5.
func crop(q *batch.Quad, part *Rect) {
	x, y := (part.Min[0]+part.Max[0])/2, (part.Min[1]+part.Max[1])/2
	width, height := part.Max[0]-part.Min[0], part.Max[1]-part.Min[1]
	for axis := range 2 {
		q.Center[axis] = q.Center[axis] + q.Across[axis]*x + q.Down[axis]*y
		q.Across[axis], q.Down[axis] = q.Across[axis]*width, q.Down[axis]*height
		from, to := q.UV[axis], q.UV[2+axis]
		q.UV[axis], q.UV[2+axis] = between(from, to, part.Min[axis]+0.5), between(from, to, part.Max[axis]+0.5)
	}
}

// addPolygon clips and masks the convex l.polygon[0], and adds it as triangles.
func (l *List) addPolygon(page *batch.Page, key uint64) {
	for _, p := range l.allPlanes() {
		l.polygon[0], l.polygon[1] = p.cut(l.polygon[0], l.polygon[1][:0]), l.polygon[0]
	}
	corners := l.polygon[0]
	for _, v := range corners {
		if !finite(v.Pos[0] + v.Pos[1]) {
			return
		}
	}
	l.addMasked(l.masks, corners, kind{key, page, true})
}

func (p *plane) cut(polygon, out []batch.Vertex) []batch.Vertex {
	for i, v := range polygon {
		next := polygon[(i+1)%len(polygon)]
		depth, nextDepth := p.depth(v.Pos.Elem()), p.depth(next.Pos.Elem())
		// Always measuring from the inner end gives neighbours the same point.
		switch {
		case depth > 0 && nextDepth > 0:
			out = append(out, v)
		case depth > 0:
			out = append(out, v, mixVertex(v, next, depth/(depth-nextDepth)))
		case nextDepth > 0:
			out = append(out, mixVertex(next, v, nextDepth/(nextDepth-depth)))
		}
	}
	return out
}

func mixVertex(a, b batch.Vertex, t float32) batch.Vertex {
	mix := func(x, y uint8) uint8 { return uint8(lerp(float32(x), float32(y), t) + 0.5) }
	return batch.Vertex{
		Pos:   lerp2(a.Pos, b.Pos, t),
		UV:    uvAt(mgl32.Vec4{a.UV[0], a.UV[1], b.UV[0], b.UV[1]}, t, t),
		Color: color.RGBA{R: mix(a.Color.R, b.Color.R), G: mix(a.Color.G, b.Color.G), B: mix(a.Color.B, b.Color.B), A: mix(a.Color.A, b.Color.A)},
	}
}
