package sprite

import "github.com/tickhud/tickhud/sprite/internal/batch"

// pictureStyle is what [List.Filter] and [List.Snap] have set.
type pictureStyle struct {
	on      bool // either has
	filters bool
	filter  Filter
	// The grid has lines a cell apart, through (x, y). All are in pixels, and 0 is no grid.
	cell, x, y float32
}

// Filter samples the pictures and bitmap fonts that are added until the next
// [List.Pop] with f, whatever they were made with. It does not reach into a
// [Recording]: call it on the list that makes that.
func (l *List) Filter(f Filter) {
	l.style.on = true
	l.style.filters = true
	l.style.filter = f
	l.direct = false
}

// Snap takes the current units for the pixels of pixel art, until the next
// [List.Pop]. Their origin moves to the nearest output pixel, and the edges of
// upright pictures and glyphs that are drawn with [Nearest] move to whole units.
// It does nothing unless a unit is an upright square of whole pixels, near enough.
// Like [List.Filter], it does not reach into a [Recording].
func (l *List) Snap() {
	m := &l.transform
	cell := nearestPixel(m[0])
	slack := cell / 512
	if !(m.upright() && cell >= 1 && abs(m[0]-cell) < slack && abs(m[3]-cell) < slack) {
		return
	}
	l.style.on = true
	l.style.cell = cell
	l.style.x, l.style.y = nearestPixel(m[4]), nearestPixel(m[5])
	l.setTransform(Affine{cell, 0, 0, cell, l.style.x, l.style.y})
}

func (s *pictureStyle) pageFor(page *batch.Page) *batch.Page {
	if s.filters {
		return page.Filtered(s.filter != Linear)
	}
	return page
}

// snap takes an area in pixels.
func (s *pictureStyle) snap(page *batch.Page, area edges) edges {
	if s.cell == 0 || !page.Nearest {
		return area
	}
	line := func(v, origin float32) float32 {
		const bias = 1.0 / 64 // sends both edges of what is centred the same way
		return origin + s.cell*nearestPixel((v-origin)/s.cell+bias)
	}
	return edges{line(area.left, s.x), line(area.top, s.y), line(area.right, s.x), line(area.bottom, s.y)}
}

// addPicture is addBox for a texture, in the list's style.
func (l *List) addPicture(t *Texture, m *Affine, area edges, paint *Paint, key uint64) {
	switch {
	case !l.style.on:
		l.addBox(t.page, &t.uv, m, area, paint, key)
	case m.upright():
		l.addSnapped(l.style.pageFor(t.page), t, m, area, paint, key)
	default:
		l.addBox(l.style.pageFor(t.page), &t.uv, m, area, paint, key)
	}
}

// addSnapped takes an upright transform, and the page that t is to be drawn from.
func (l *List) addSnapped(page *batch.Page, t *Texture, m *Affine, area edges, paint *Paint, key uint64) {
	c := l.tinted(*paint)
	left, top := m.apply(area.left, area.top)
	right, bottom := m.apply(area.right, area.bottom)
	box := edges{left, top, right, bottom}
	if t.derived == nil || t.derived.margin == 0 {
		box = l.style.snap(page, box.onGrid())
	} else {
		// An outline goes where its picture is snapped to, or it would come away from that.
		margin := t.derived.margin
		picture := box.grown(-margin/t.size[0], -margin/t.size[1])
		box = l.style.snap(page, picture.onGrid()).grown(margin/(t.size[0]-2*margin), margin/(t.size[1]-2*margin))
	}
	l.addUpright(blended(page, paint.Blend), &t.uv, box, &c, key)
}

func (e edges) onGrid() edges {
	return edges{onGrid(e.left), onGrid(e.top), onGrid(e.right), onGrid(e.bottom)}
}

// grown moves each edge out by a share of the width or height.
func (e edges) grown(across, down float32) edges {
	x, y := (e.right-e.left)*across, (e.bottom-e.top)*down
	return edges{e.left - x, e.top - y, e.right + x, e.bottom + y}
}
