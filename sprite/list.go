package sprite

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// List collects one frame's drawing. Back ends draw it by ascending order, ties
// in order of adding, and join neighbours that share an atlas page into one
// call. It keeps its memory from frame to frame. Call [List.Reset] first.
type List struct {
	scope
	seal
	quads    []batch.Quad
	vertices []batch.Vertex
	queue    queue
	resets   uint32
	changes  changes
	nesting  int32 // how many memos and recordings are being filled, one inside the other
	recorder recorderState
	filling  *Recording // that the list stands in for
	cut      *Cut       // that is being drawn

	screen  Screen
	outer   []scope
	planes  []plane
	masks   []mask
	arcs    stencil           // holds the nodes of all masks that are arcs
	polygon [2][]batch.Vertex // scratch for clipping
	placed  []batch.Quad      // the same
	inner   *List             // what recordings are drawn on
	white   *batch.Page
	sorter  sorter
	frame   batch.Frame

	masked, lastMasked maskCache // of this frame, and of the one before
}

// seal is how this module's back ends reach the frame.
type seal = batch.Seal

// Reset empties the list, which then takes logical units of screen.
func (l *List) Reset(screen Screen) {
	batch.Bind(&l.seal, (*unsealed)(l))
	l.changes.reset(l.queue.changed)
	l.empty()
	if l.inner != nil {
		l.inner.Reset(screen) // lets go of the pages
	}
	l.resets++
	if len(l.masked.entries)+len(l.lastMasked.entries) > 0 {
		l.masked, l.lastMasked = l.lastMasked, l.masked
		l.masked.reset()
	}
	l.nesting = 0
	l.screen = screen
	l.frame.Size = screen.Pixels
	l.frame.Viewport = screen.Viewport()
	l.frame.Clears = false
	l.setTransform(screen.Transform())
}

func (l *List) empty() {
	l.queue.reset()
	l.quads = l.quads[:0]
	l.vertices = l.vertices[:0]
	l.outer = l.outer[:0]
	l.planes = l.planes[:0]
	l.masks = l.masks[:0]
	l.arcs.nodes = l.arcs.nodes[:0]
	l.scope = scope{}
	l.filling = nil
	l.cut = nil
}

// Screen returns what the list was reset to.
func (l *List) Screen() Screen {
	l.recorder.anchored = true
	return l.screen
}

// Clear makes the frame start by filling the whole output, bars too, with c.
// Without it the list is drawn over what is there.
func (l *List) Clear(c color.NRGBA) {
	l.frame.Clears = true
	l.frame.Backdrop = premultiply(c, Normal)
	l.queue.changed = true
}

// Break puts all that is added from now on above all that came before,
// whatever their orders.
func (l *List) Break() { l.queue.addBarrier() }

// Add draws a sprite. The list does not keep s.
func (l *List) Add(s *Sprite) { l.AddAt(s, s.Pos[0], s.Pos[1], s.Angle, s.Scale[0], s.Scale[1]) }

// AddAt is [List.Add] with a position, angle and scale in place of the sprite's
// own. It is the fastest way to draw one sprite many times: numbers travel in
// registers, where Go would copy vectors through memory.
func (l *List) AddAt(s *Sprite, x, y, angle, scaleX, scaleY float32) {
	// This is the usual sprite's way. It calls nothing until its end, and so saves no registers.
	t, n := s.Texture, len(l.quads)
	if t.blank() || n >= cap(l.quads) || !l.direct || !s.centered() || s.FlipX || s.FlipY || s.YSort || s.Tint.A != 255 || uint8(s.Blend)|s.Flash.A|s.Outline.A != 0 {
		l.addSprite(s, x, y, angle, scaleX, scaleY)
		return
	}
	l.quads = l.quads[:n+1]
	q, m := &l.quads[n], &l.transform
	q.Center[0], q.Center[1] = m[0]*x+m[2]*y+m[4], m[1]*x+m[3]*y+m[5]
	l.shape(q, t, angle, t.size[0]*scaleX, t.size[1]*scaleY)
	batch.CopyColor(&q.Color, (*color.RGBA)(&s.Tint))
	l.queue.add(kind{orderKey(s.Order), t.page, false}, 1)
}

// shape leaves sine and cosine to the back end. It sets field by field because
// Go would build a whole Quad on the stack and copy it.
func (l *List) shape(q *batch.Quad, t *Texture, angle, width, height float32) {
	q.Across[0], q.Across[1], q.Down[0], q.Down[1] = width*l.zoom, 0, 0, height*l.zoom
	q.UV, q.Angle = t.uv, angle+l.angle
}

func (l *List) addSprite(s *Sprite, x, y, angle, scaleX, scaleY float32) {
	t := s.Texture
	if t.blank() {
		return
	}
	if s.Flash.A|s.Outline.A != 0 {
		l.addMarked(s, x, y, angle, scaleX, scaleY)
		return
	}
	width, height := t.size[0]*scaleX, t.size[1]*scaleY
	if s.FlipX {
		width = -width
	}
	if s.FlipY {
		height = -height
	}
	pixelX, pixelY := l.transform.apply(x, y)
	key := orderKey(s.Order)
	if s.YSort {
		key |= depthKey(l.recorder.originY + pixelY)
		l.recorder.anchored = true
	}
	if !l.direct || !s.centered() {
		l.addPlaced(s, x, y, angle, width, height, key)
		return
	}
	q := l.growQuads()
	q.Center[0], q.Center[1] = pixelX, pixelY
	l.shape(q, t, angle, width, height)
	q.Color = premultiply(s.Tint, s.Blend)
	l.queue.add(kind{key, blended(t.page, s.Blend), false}, 1)
}

// addPlaced is the plain path, for any pivot, transform, clip and tint.
func (l *List) addPlaced(s *Sprite, x, y, angle, width, height float32, key uint64) {
	placed := l.transform.Mul(Place(mgl32.Vec2{x, y}, angle, mgl32.Vec2{width, height}))
	l.addPicture(s.Texture, &placed, edges{-s.Pivot[0], -s.Pivot[1], 1 - s.Pivot[0], 1 - s.Pivot[1]}, &s.Paint, key)
}

// Stretch draws a texture so that it fills area. Areas that share an edge leave
// no gap, unless they are turned: see [List.Overlap].
func (l *List) Stretch(t *Texture, area Rect, paint Paint) {
	if !t.blank() && !area.Empty() {
		l.addPicture(t, &l.transform, edgesOf(area), &paint, orderKey(paint.Order))
	}
}

// Fill draws area in the paint's tint.
func (l *List) Fill(area Rect, paint Paint) {
	if !area.Empty() {
		page, uv := l.whitePage()
		l.addBox(page, &uv, &l.transform, edgesOf(area), &paint, orderKey(paint.Order))
	}
}

// Triangles draws a triangle for each three indices or, if indices is nil, for
// each three vertices. A nil texture is plain white. Triangles with an index
// out of range are left out.
func (l *List) Triangles(t *Texture, vertices []Vertex, indices []uint16, paint Paint) {
	page, uv := l.whitePage()
	if !t.blank() {
		page, uv = l.style.pageFor(t.page), t.uv
	}
	page = blended(page, paint.Blend)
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
	if last := l.queue.lastPage(); last != nil && last.White {
		page = last
	} else if page == nil {
		page = pageWithWhite(whiteSide, Nearest)
		l.white = page
	}
	return page, mgl32.Vec4{page.WhiteUV, page.WhiteUV, page.WhiteUV, page.WhiteUV}
}

func (l *List) addBox(page *batch.Page, uv *mgl32.Vec4, m *Affine, area edges, paint *Paint, key uint64) {
	page = blended(page, paint.Blend)
	c := l.tinted(*paint)
	if m.upright() {
		left, top := onGrid(m[0]*area.left+m[4]), onGrid(m[3]*area.top+m[5])
		right, bottom := onGrid(m[0]*area.right+m[4]), onGrid(m[3]*area.bottom+m[5])
		l.addUpright(page, uv, edges{left, top, right, bottom}, &c, key)
		return
	}
	width, height := area.right-area.left, area.bottom-area.top
	q := batch.Quad{Across: mgl32.Vec2{m[0] * width, m[1] * width}, Down: mgl32.Vec2{m[2] * height, m[3] * height}, UV: *uv, Color: c}
	q.Center[0], q.Center[1] = m.apply((area.left+area.right)/2, (area.top+area.bottom)/2)
	if l.clip.on {
		l.addClipped(page, &q, key)
		return
	}
	l.queue.add(kind{key, page, false}, 1)
	*l.growQuads() = q
}

// addUpright takes an area in pixels, whose edges are swapped where it is mirrored.
func (l *List) addUpright(page *batch.Page, uv *mgl32.Vec4, area edges, c *color.RGBA, key uint64) {
	switch {
	case !l.clip.on:
		l.queue.add(kind{key, page, false}, 1)
		setUpright(l.growQuads(), uv, area, c)
	case l.clip.planes == 0:
		l.addCropped(page, uv, area, c, key)
	default:
		var q batch.Quad
		setUpright(&q, uv, area, c)
		l.addClipped(page, &q, key)
	}
}

func setUpright(q *batch.Quad, uv *mgl32.Vec4, area edges, c *color.RGBA) {
	setEdges(q, area)
	q.UV = *uv
	batch.CopyColor(&q.Color, c)
}

func setEdges(q *batch.Quad, area edges) {
	q.Center[0], q.Center[1] = (area.left+area.right)*0.5, (area.top+area.bottom)*0.5
	q.Across[0], q.Across[1] = area.right-area.left, 0
	q.Down[0], q.Down[1] = 0, area.bottom-area.top
	q.Angle = 0
}

// extendQuads returns room for count quads, still holding whatever was there before.
func (l *List) extendQuads(count int) []batch.Quad {
	n := len(l.quads)
	if n+count > cap(l.quads) {
		l.quads = slices.Grow(l.quads, count)
	}
	l.quads = l.quads[:n+count]
	return l.quads[n:]
}

// growQuads returns room for a quad, still holding whatever was there before.
func (l *List) growQuads() *batch.Quad {
	n := len(l.quads)
	if n == cap(l.quads) {
		l.quads = append(l.quads, batch.Quad{})
	}
	l.quads = l.quads[:n+1]
	return &l.quads[n]
}
