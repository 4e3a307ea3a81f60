package sprite

import "github.com/tickhud/tickhud/sprite/internal/batch"

// AddStamps stretches each stamp's texture over its area, under a transform to
// the list's pixel grid. It is how package text adds a run of glyphs in one call.
func (s *unsealed) AddStamps(stamps []batch.Stamp[*Texture], m Affine, paint Paint) {
	l := (*List)(s)
	key := orderKey(paint.Order)
	if l.style.on {
		for i := range stamps {
			l.addStyledStamp(&stamps[i], &m, &paint, key)
		}
		return
	}
	if l.clip.on || !m.upright() || m[0] != 1 || m[3] != 1 {
		for i := range stamps {
			if s := &stamps[i]; !s.Picture.blank() {
				l.addBox(s.Picture.page, &s.Picture.uv, &m, edges{s.Left, s.Top, s.Right, s.Bottom}, &paint, key)
			}
		}
		return
	}
	c := l.tinted(paint)
	x, y := m[4], m[5]
	for i := range stamps {
		s := &stamps[i]
		if t := s.Picture; !t.blank() {
			l.queue.add(kind{key, t.page, false}, 1)
			setUpright(l.growQuads(), &t.uv, edges{s.Left + x, s.Top + y, s.Right + x, s.Bottom + y}, &c)
		}
	}
}

// addStyledStamp styles only the glyphs of bitmap fonts. Those of outlines are
// rasterised for the output, and so are smooth and stamped at their own size.
func (l *List) addStyledStamp(s *batch.Stamp[*Texture], m *Affine, paint *Paint, key uint64) {
	t := s.Picture
	if t.blank() {
		return
	}
	area := edges{s.Left, s.Top, s.Right, s.Bottom}
	texel := (s.Right - s.Left) / t.size[0]
	page := t.page
	if page.Nearest || texel != 1 {
		page = l.style.pageFor(page)
	}
	if fine := texel*m[0] < l.style.cell-0.5; fine || !m.upright() { // snapping would spoil it
		l.addBox(page, &t.uv, m, area, paint, key)
	} else {
		l.addSnapped(page, t, m, area, paint, key)
	}
}

// Mark returns the place of the next quad, or the zero mark under a clip, in
// a style, which Restamp would not follow, or outside a recording.
func (s *unsealed) Mark() mark {
	if s.clip.on || s.style.on {
		return mark{}
	}
	return (*List)(s).mark()
}

// Restamp puts a stamp, moved by (x, y), in place of a recorded one, whose colour
// it takes. It reports false if the recording has changed, or the page would.
func (*unsealed) Restamp(at mark, stamp *batch.Stamp[*Texture], x, y float32) bool {
	r := recordingAt(at)
	t := stamp.Picture
	if r == nil || t.blank() || t.page != r.retained.pageOf(at.Quad) {
		return false
	}
	q := &r.retained.quads[at.Quad]
	setEdges(q, edges{stamp.Left + x, stamp.Top + y, stamp.Right + x, stamp.Bottom + y})
	q.UV = t.uv
	r.touch()
	return true
}
