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
	if l.clip.on || !m.upright() || m[0] != 1 || m[3] != 1 || paint.Blend == Multiply {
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

func (l *List) addStyledStamp(s *batch.Stamp[*Texture], m *Affine, paint *Paint, key uint64) {
	t := s.Picture
	if t.blank() {
		return
	}
	area := edges{s.Left, s.Top, s.Right, s.Bottom}
	page, snaps := l.style.ofStamp(s, m[0])
	if snaps && m.upright() {
		l.addSnapped(page, t, m, area, paint, key)
	} else {
		l.addBox(page, &t.uv, m, area, paint, key)
	}
}

// ofStamp styles only the glyphs of bitmap fonts. Those of outlines are rasterised
// for the output, and so are smooth and stamped at their own size. Snapping would
// spoil a stamp that is finer than the grid.
func (s *pictureStyle) ofStamp(stamp *batch.Stamp[*Texture], zoom float32) (page *batch.Page, snaps bool) {
	t := stamp.Picture
	texel := (stamp.Right - stamp.Left) / t.size[0]
	page = t.page
	if page.Nearest || texel != 1 {
		page = s.pageFor(page)
	}
	fine := texel*zoom < s.cell-0.5
	return page, !fine
}

// Mark returns the place of the next quad, or the zero mark under a clip or outside
// a recording. That keeps one style for Restamp, so a second gets the zero mark too.
func (s *unsealed) Mark() mark {
	at := (*List)(s).mark()
	if s.clip.on || at.Recording == nil {
		return mark{}
	}
	if kept := &at.Recording.stampStyle; s.style.on {
		if kept.on && *kept != s.style {
			return mark{}
		}
		*kept = s.style
		at.Styled = true
	}
	return at
}

// Restamp puts a stamp, moved by (x, y), in place of a recorded one, whose colour
// it takes. It reports false if the recording has changed, or the page would.
func (*unsealed) Restamp(at mark, stamp *batch.Stamp[*Texture], x, y float32) bool {
	r := recordingAt(at)
	t := stamp.Picture
	if r == nil || t.blank() {
		return false
	}
	page := t.page
	area := edges{stamp.Left + x, stamp.Top + y, stamp.Right + x, stamp.Bottom + y}
	if at.Styled {
		var snaps bool
		page, snaps = r.stampStyle.ofStamp(stamp, 1)
		area = edges{onGrid(area.left), onGrid(area.top), onGrid(area.right), onGrid(area.bottom)}
		if snaps {
			area = r.stampStyle.snap(page, area)
		}
	}
	if page != r.retained.pageOf(at.Quad) {
		return false
	}
	q := &r.retained.quads[at.Quad]
	setEdges(q, area)
	q.UV = t.uv
	r.touch()
	return true
}
