package sprite

import (
	"image/color"
	"math"

	"github.com/tickhud/tickhud/sprite/internal/batch"
)

// Recording keeps a drawing apart from its place, tint and clips, so that
// [List.Replay] can add it again after it has moved by whole pixels, faded, or
// been cut in another way. The zero Recording is empty.
//
// A drawing that asks where it is, by [List.Transform], [List.Visible] or
// [List.Screen], or that sorts by y, is anchored: it can be replayed only there.
type Recording struct {
	status   recordingStatus
	anchored bool
	inPlace  bool // the list's copy is whole, and is what this place and shade give
	measured bool // bounds is known
	shade    uint32
	axes     axes    // of the transform that it was recorded under
	x, y     float32 // the pixel position of its origin when it was last added
	bounds   edges   // of its geometry
	retained retained

	// Its geometry is relative to the whole pixel at or before its origin.
	pixelX, pixelY       float32
	fractionX, fractionY float32
	anchor               anchor
	takes                uint64       // how often it has been recorded
	touches              uint64       // and how often changed in place
	cachedAt             int          // its entry in a maskCache, if that is still its own
	stampStyle           pictureStyle // of the stamps that may be replaced, where those have one
}

type recordingStatus uint8

const (
	empty    recordingStatus = iota
	outdated                 // only its bounds still hold
	current
)

// axes are the part of a transform that does not move things.
type axes struct{ xx, xy, yx, yy float32 }

// An anchor is where a drawing was made.
type anchor struct {
	x, y   float32
	screen Screen
}

// recorderState is what a list knows while it stands in for a [Recording].
type recorderState struct {
	originX, originY float32 // the output pixel that its own (0, 0) stands for
	anchored         bool    // the drawing has asked where it is
}

// Forget empties the recording. Call it when the drawing would come out differently.
func (r *Recording) Forget() { r.status = empty }

// Outdate is [Recording.Forget] for a drawing whose bounds stay the same. While those are
// wholly clipped away, [List.Replay] still succeeds, so nothing unseen is recorded again.
func (r *Recording) Outdate() { r.status = min(r.status, outdated) }

// A mark is a place among the quads of a recording, for changing them afterwards.
type mark = batch.Mark[Recording]

// mark returns the place of the next quad. It is no recording's unless the list stands in for one.
func (l *List) mark() mark {
	if l.filling == nil {
		return mark{}
	}
	return mark{Recording: l.filling, Take: l.filling.takes, Quad: len(l.quads)}
}

// recordingAt returns nil unless the mark's recording is as it was made.
func recordingAt(m mark) *Recording {
	if r := m.Recording; r != nil && r.takes == m.Take && r.status == current {
		return r
	}
	return nil
}

// touch follows a change to the quads.
func (r *Recording) touch() {
	r.touches++
	r.inPlace = false
	r.measured = false
}

// Record adds what draw adds to the list that it is handed, whose origin is at
// (x, y), and keeps that in r. The list is good only during the call.
func (l *List) Record(r *Recording, x, y float32, draw func(*List)) {
	m := &l.transform
	r.takes++
	r.stampStyle = pictureStyle{}
	r.status = empty // and stays so, if draw panics
	r.axes = axes{m[0], m[1], m[2], m[3]}
	r.x, r.y = m.apply(x, y)
	r.pixelX, r.fractionX = splitPixel(r.x)
	r.pixelY, r.fractionY = splitPixel(r.y)
	r.inPlace = false
	r.measured = false

	inner := l.startRecorder(r)
	draw(inner)
	r.retained.takePieces(&inner.queue, 0)
	r.retained.takeQuads(inner.quads)
	r.retained.vertices = append(r.retained.vertices[:0], inner.vertices...)
	r.status = current
	r.anchored = inner.recorder.anchored
	if r.anchored {
		r.anchor = l.anchorOf(r)
		l.recorder.anchored = true
	}
	l.addRecording(r)
}

// startRecorder returns an empty list with no tint and no clip, on r's pixel grid.
func (l *List) startRecorder(r *Recording) *List {
	if l.inner == nil {
		l.inner = new(List)
		l.inner.Reset(l.screen)
	}
	inner := l.inner
	inner.empty()
	inner.nesting = 1
	inner.filling = r
	inner.screen = l.screen
	inner.frame.Viewport = l.frame.Viewport
	inner.queue.pageBefore = l.queue.lastPage()
	inner.recorder = recorderState{originX: l.recorder.originX + r.pixelX, originY: l.recorder.originY + r.pixelY}
	inner.setTransform(Affine{r.axes.xx, r.axes.xy, r.axes.yx, r.axes.yy, r.fractionX, r.fractionY})
	return inner
}

func (l *List) anchorOf(r *Recording) anchor {
	return anchor{l.recorder.originX + r.pixelX, l.recorder.originY + r.pixelY, l.screen}
}

// splitPixel rounds v to 1/256, and returns the whole pixel at or before it and the rest.
func splitPixel(v float32) (pixel, fraction float32) {
	rounded := math.Floor(float64(v)*256+0.5) / 256
	whole := math.Floor(rounded)
	return float32(whole), float32(rounded - whole)
}

// Replay adds r with its origin at (x, y), under the current tint and clips. It
// adds nothing, and reports false, if r has to be recorded first: it is empty, or
// was made at another scale, angle or fraction of a pixel, or is anchored elsewhere.
func (l *List) Replay(r *Recording, x, y float32) bool {
	m := &l.transform
	if r.status == empty || r.axes != (axes{m[0], m[1], m[2], m[3]}) {
		return false
	}
	x, y = m.apply(x, y)
	if l.clip.on && r.measured && !r.anchored {
		const slack = 2 // for the fraction of a pixel, and for what snaps to another
		b := &r.bounds
		if l.clip.box.misses(edges{b.left + x - slack, b.top + y - slack, b.right + x + slack, b.bottom + y + slack}) {
			return true
		}
	}
	if r.status != current || (x != r.x || y != r.y) && !r.moveTo(x, y) {
		return false
	}
	if r.anchored {
		if r.anchor != l.anchorOf(r) {
			return false
		}
		l.recorder.anchored = true
	}
	if !r.inPlace || r.shade != l.shade || l.clip.on && !l.clipsHold(r) || !l.keepInPlace(&r.retained) {
		l.addRecording(r)
	}
	return true
}

// moveTo reports false, and changes nothing, unless the way is whole pixels.
func (r *Recording) moveTo(x, y float32) bool {
	pixelX, fractionX := splitPixel(x)
	pixelY, fractionY := splitPixel(y)
	if fractionX != r.fractionX || fractionY != r.fractionY {
		return false
	}
	r.x, r.y = x, y
	r.pixelX, r.pixelY = pixelX, pixelY
	r.inPlace = false
	return true
}

// clipsHold reports whether no clip cuts r where it now is.
func (l *List) clipsHold(r *Recording) bool {
	if !r.measured {
		r.bounds = r.retained.bounds()
		r.measured = true
	}
	b := &r.bounds
	return l.holds(edges{b.left + r.pixelX, b.top + r.pixelY, b.right + r.pixelX, b.bottom + r.pixelY})
}

func (l *List) addRecording(r *Recording) {
	if l.clip.on && !l.clipsHold(r) {
		r.inPlace = false
		if l.cachesMasked() {
			l.addCached(r)
		} else {
			l.addCut(r)
		}
		return
	}
	l.makeHome(&r.retained)
	quads, vertices := l.addRetained(&r.retained)
	l.placeQuads(quads, r.pixelX, r.pixelY)
	l.placeVertices(vertices, r.pixelX, r.pixelY)
	r.inPlace = true
	r.shade = l.shade
}

// addCut passes r through the clips, quad by quad and triangle by triangle.
func (l *List) addCut(r *Recording) {
	quads, vertices := r.retained.quads, r.retained.vertices
	for _, p := range r.retained.pieces {
		for left := p.count; p.mesh && left > 0; left -= 3 {
			l.polygon[0] = append(l.polygon[0][:0], vertices[:3]...)
			vertices = vertices[3:]
			l.placeVertices(l.polygon[0], r.pixelX, r.pixelY)
			l.addPolygon(p.page, p.key)
		}
		if !p.mesh {
			l.addCutQuads(quads[:p.count], p.kind, r.pixelX, r.pixelY)
			quads = quads[p.count:]
		}
	}
}

// addCutQuads places the quads all at once, as most lie wholly on one side of a clip.
func (l *List) addCutQuads(quads []batch.Quad, k kind, x, y float32) {
	l.placed = append(l.placed[:0], quads...)
	l.placeQuads(l.placed, x, y)
	for i := range l.placed {
		q := &l.placed[i]
		if l.clip.planes == 0 && q.Angle == 0 && q.Across[1] == 0 && q.Down[0] == 0 {
			reachX, reachY := abs(q.Across[0])/2, abs(q.Down[1])/2
			area := edges{q.Center[0] - reachX, q.Center[1] - reachY, q.Center[0] + reachX, q.Center[1] + reachY}
			if l.clip.box.misses(area) {
				continue
			}
			if l.clip.box.holds(area) && l.cut == nil && l.clip.masks == 0 {
				l.queue.add(k, 1)
				*l.growQuads() = *q
				continue
			}
		}
		l.addClipped(k.page, q, k.key)
	}
}

// placeQuads moves quads, and multiplies them by the tint.
func (l *List) placeQuads(quads []batch.Quad, x, y float32) {
	for i := range quads {
		quads[i].Center[0] += x
		quads[i].Center[1] += y
	}
	if l.shade == 0 {
		return
	}
	// Neighbours mostly share their colour, so each product serves several.
	tint := l.tint()
	var plain, tinted color.RGBA
	for i := range quads {
		c := &quads[i].Color
		if !batch.SameColor(c, &plain) {
			batch.CopyColor(&plain, c)
			tinted = modulate(*c, tint)
		}
		batch.CopyColor(c, &tinted)
	}
}

func (l *List) placeVertices(vertices []batch.Vertex, x, y float32) {
	for i := range vertices {
		v := &vertices[i]
		v.Pos[0] += x
		v.Pos[1] += y
		v.Color = modulate(v.Color, l.tint())
	}
}

// bounds returns a box that holds all the geometry, or a point if there is none.
func (r *retained) bounds() edges {
	if len(r.quads)+len(r.vertices) == 0 {
		return edges{}
	}
	all := edges{math.MaxFloat32, math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}
	for i := range r.quads {
		q := &r.quads[i]
		across, down := q.Edges()
		reachX := (abs(across[0]) + abs(down[0])) / 2
		reachY := (abs(across[1]) + abs(down[1])) / 2
		all = all.union(edges{q.Center[0] - reachX, q.Center[1] - reachY, q.Center[0] + reachX, q.Center[1] + reachY})
	}
	for i := range r.vertices {
		p := &r.vertices[i].Pos
		all = all.union(edges{p[0], p[1], p[0], p[1]})
	}
	return all
}
