package sprite

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// List collects one frame's drawing. Back ends draw it by ascending order, ties
// in order of adding, and join neighbours that share an atlas page into one
// call. It keeps its memory from frame to frame. Call [List.Reset] first.
type List struct {
	scope
	quads    []batch.Quad
	runs     []run
	vertices []batch.Vertex
	breaks   []int // the runs at which sorting starts afresh
	sealed   int   // runs before the last break, which must not grow
	changed  bool

	screen  Screen
	outer   []scope
	planes  []plane
	polygon [2][]batch.Vertex // scratch for clipping
	white   *batch.Page
	sorter  sorter
	frame   batch.Frame
}

// A run is a range of quads or vertices with one sort key and one page.
type run struct {
	key          uint64
	page         *batch.Page
	first, count int32
	mesh         bool
}

// Reset empties the list, which then takes logical units of screen.
func (l *List) Reset(screen Screen) {
	clear(l.runs) // lets go of the pages
	l.quads, l.runs, l.vertices, l.breaks = l.quads[:0], l.runs[:0], l.vertices[:0], l.breaks[:0]
	l.outer, l.planes = l.outer[:0], l.planes[:0]
	l.screen, l.sealed, l.changed = screen, 0, true
	l.frame.Size, l.frame.Viewport, l.frame.Clears = screen.Pixels, screen.Viewport(), false
	l.scope = scope{}
	l.setTransform(screen.Transform())
}

// Screen returns what the list was reset to.
func (l *List) Screen() Screen { return l.screen }

// Clear makes the frame start by filling the whole output, bars too, with c.
// Without it the list is drawn over what is there.
func (l *List) Clear(c color.NRGBA) {
	l.frame.Clears, l.frame.Backdrop, l.changed = true, premultiply(c, Normal), true
}

// Break puts all that is added from now on above all that came before,
// whatever their orders.
func (l *List) Break() {
	if l.sealed < len(l.runs) {
		l.sealed = len(l.runs)
		l.breaks = append(l.breaks, l.sealed)
	}
}

// Add draws a sprite. The list does not keep s.
func (l *List) Add(s *Sprite) {
	t := s.Texture
	if t == nil {
		return
	}
	width, height := t.size[0]*s.Scale[0], t.size[1]*s.Scale[1]
	if s.FlipX {
		width = -width
	}
	if s.FlipY {
		height = -height
	}
	m := &l.transform
	x, y := m[0]*s.Pos[0]+m[2]*s.Pos[1]+m[4], m[1]*s.Pos[0]+m[3]*s.Pos[1]+m[5]
	key := orderKey(s.Order)
	if s.YSort {
		key |= depthKey(y)
	}
	if !l.direct || s.Pivot[0] != 0.5 || s.Pivot[1] != 0.5 {
		placed := l.transform.Mul(Place(s.Pos, s.Angle, mgl32.Vec2{width, height}))
		l.addBox(t.page, t.uv, &placed, Box(-s.Pivot[0], -s.Pivot[1], 1, 1), s.Paint, key)
		return
	}
	// The cheap path leaves sine and cosine to the back end. It sets field by
	// field because Go would build a whole Quad on the stack and copy it.
	q := l.nextQuad(t.page, key)
	q.Center[0], q.Center[1] = x, y
	q.Across[0], q.Across[1] = width*l.zoom, 0
	q.Down[0], q.Down[1] = 0, height*l.zoom
	q.UV = t.uv
	q.Angle = s.Angle + l.angle
	q.Color = premultiply(s.Tint, s.Blend)
}

// Stretch draws a texture so that it fills area. Areas that share an edge leave
// no gap, unless they are turned: see [List.Overlap].
func (l *List) Stretch(t *Texture, area Rect, paint Paint) {
	if t != nil && !area.Empty() {
		l.addBox(t.page, t.uv, &l.transform, area, paint, orderKey(paint.Order))
	}
}

// Fill draws area in the paint's tint.
func (l *List) Fill(area Rect, paint Paint) {
	if !area.Empty() {
		page, uv := l.whitePage()
		l.addBox(page, uv, &l.transform, area, paint, orderKey(paint.Order))
	}
}

// Triangles draws a triangle for each three indices or, if indices is nil, for
// each three vertices. A nil texture is plain white. Triangles with an index
// out of range are left out.
func (l *List) Triangles(t *Texture, vertices []Vertex, indices []uint16, paint Paint) {
	page, uv := l.whitePage()
	if t != nil {
		page, uv = t.page, t.uv
	}
	count := len(indices)
	if indices == nil {
		count = len(vertices)
	}
	tint := l.tinted(paint)
	for first := 0; first+3 <= count; first += 3 {
		triangle := l.polygon[0][:0]
		for i := first; i < first+3; i++ {
			index := i
			if indices != nil {
				index = int(indices[i])
			}
			if index < len(vertices) {
				v := &vertices[index]
				triangle = append(triangle, batch.Vertex{
					Pos:   l.transform.Apply(v.Pos),
					Color: modulate(premultiply(v.Color, Normal), tint),
					UV:    uvAt(uv, v.UV[0], v.UV[1]),
				})
			}
		}
		l.polygon[0] = triangle
		l.addPolygon(page, orderKey(paint.Order))
	}
}

// uvAt returns the point s across and t down in uv. It never leaves uv, since
// SDL refuses a whole batch for one coordinate outside 0 to 1.
func uvAt(uv mgl32.Vec4, s, t float32) mgl32.Vec2 {
	return mgl32.Vec2{between(uv[0], uv[2], s), between(uv[1], uv[3], t)}
}

func between(a, b, t float32) float32 {
	switch {
	case t >= 1:
		return b
	case t > 0:
		return min(max(lerp(a, b, t), min(a, b)), max(a, b))
	}
	return a
}

// whitePage prefers the page of the last run, so that the batch goes on.
func (l *List) whitePage() (*batch.Page, mgl32.Vec4) {
	page := l.white
	if n := len(l.runs); n > 0 && l.runs[n-1].page.White {
		page = l.runs[n-1].page
	} else if page == nil {
		page = pageWithWhite(whiteSide, Nearest)
		l.white = page
	}
	return page, mgl32.Vec4{page.WhiteUV, page.WhiteUV, page.WhiteUV, page.WhiteUV}
}

func (l *List) addBox(page *batch.Page, uv mgl32.Vec4, m *Affine, area Rect, paint Paint, key uint64) {
	var unclipped batch.Quad
	q := &unclipped
	if l.clips == 0 {
		q = l.nextQuad(page, key)
	}
	if m[1] == 0 && m[2] == 0 {
		left, top := onGrid(m[0]*area.Min[0]+m[4]), onGrid(m[3]*area.Min[1]+m[5])
		right, bottom := onGrid(m[0]*area.Max[0]+m[4]), onGrid(m[3]*area.Max[1]+m[5])
		q.Center[0], q.Center[1] = (left+right)/2, (top+bottom)/2
		q.Across[0], q.Across[1], q.Down[0], q.Down[1] = right-left, 0, 0, bottom-top
	} else {
		size := area.Size()
		q.Center = m.Apply(area.Center())
		q.Across[0], q.Across[1], q.Down[0], q.Down[1] = m[0]*size[0], m[1]*size[0], m[2]*size[1], m[3]*size[1]
	}
	q.UV, q.Angle, q.Color = uv, 0, l.tinted(paint)
	if l.clips > 0 {
		l.addClipped(page, q, key)
	}
}

// onGrid rounds to 1/256 of a pixel. A quad's corners then come out of its centre
// and edges exactly, so boxes that share an edge leave no crack between them.
func onGrid(v float32) float32 {
	const shift = 3 << 14 // leaves a float32 eight bits after the point
	return float32(v+shift) - shift
}

// nextQuad returns room for a quad, still holding whatever was there before.
func (l *List) nextQuad(page *batch.Page, key uint64) *batch.Quad {
	n := len(l.quads)
	l.extendRun(page, key, false, n, 1)
	if n == cap(l.quads) {
		l.quads = append(l.quads, batch.Quad{})
	}
	l.quads = l.quads[:n+1]
	return &l.quads[n]
}

func (l *List) extendRun(page *batch.Page, key uint64, mesh bool, first, count int) {
	l.changed = true
	if n := len(l.runs); n > l.sealed {
		if last := &l.runs[n-1]; last.key == key && last.page == page && last.mesh == mesh {
			last.count += int32(count)
			return
		}
	}
	l.runs = append(l.runs, run{key, page, int32(first), int32(count), mesh})
}

// A sort key has the order in its high half and the depth, or 0, in its low.
func orderKey(order int) uint64 {
	return uint64(uint32(min(max(order, math.MinInt32), math.MaxInt32))^1<<31) << 32
}

// depthKey turns y into bits that sort as the number does.
func depthKey(y float32) uint64 {
	bits := math.Float32bits(y + 0) // adding 0 turns -0 into 0
	return uint64(bits ^ (uint32(int32(bits)>>31) | 1<<31))
}
