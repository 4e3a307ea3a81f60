package inspector

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/inspector/internal/layered"
	"github.com/tickhud/tickhud/sprite"
)

// stroke draws smooth lines, in pixels, and keeps its memory from one to the next.
// A line fades out over one pixel on each side, so it needs no help from the back end.
type stroke struct {
	points []mgl32.Vec2
}

func (s *stroke) begin() { s.points = s.points[:0] }

func (s *stroke) add(p mgl32.Vec2) {
	if n := len(s.points); n == 0 || s.points[n-1].Sub(p).LenSqr() > 0.01 {
		s.points = append(s.points, p)
	}
}

// addCurve uses fewer points for a small curve.
func (s *stroke) addCurve(c layered.Curve) {
	steps := 1
	if !c.Straight() {
		steps = int(mgl32.Clamp(c[3].Sub(c[0]).Len()/2.5, 1, 24))
	}
	for step := range steps + 1 {
		s.add(c.At(float32(step) / float32(steps)))
	}
}

// shorten takes a length off the end, and returns where that was and where it pointed.
func (s *stroke) shorten(length float32) (tip, direction mgl32.Vec2) {
	last := len(s.points) - 1
	if last < 1 {
		return mgl32.Vec2{}, mgl32.Vec2{}
	}
	tip = s.points[last]
	way := tip.Sub(s.points[last-1])
	direction = way.Normalize()
	s.points = s.points[:last]
	if way.Len() > length {
		s.add(tip.Sub(direction.Mul(length)))
	}
	return tip, direction
}

// draw leaves out the pieces that are far from view.
func (s *stroke) draw(list *sprite.List, view sprite.Rect, width float32, ink color.NRGBA) {
	indices := [...]uint16{0, 1, 4, 1, 5, 4, 2, 3, 6, 3, 7, 6, 1, 2, 5, 2, 6, 5}
	used := indices[:]
	if width <= 1 {
		used = indices[:12] // it has no solid middle
	}
	view = view.Inset(-width)
	for i := 1; i < len(s.points); i++ {
		from, to := s.points[i-1], s.points[i]
		if !overlaps(view, spanning(from, to)) {
			continue
		}
		var vertices [8]sprite.Vertex
		s.crossSection(vertices[:4], i-1, width, ink)
		s.crossSection(vertices[4:], i, width, ink)
		list.Triangles(nil, vertices[:], used, sprite.Plain())
	}
}

// crossSection sets four vertices across the line at one of its points.
func (s *stroke) crossSection(vertices []sprite.Vertex, index int, width float32, ink color.NRGBA) {
	p := s.points[index]
	var along mgl32.Vec2
	if index > 0 {
		along = p.Sub(s.points[index-1]).Normalize()
	}
	if index+1 < len(s.points) {
		along = along.Add(s.points[index+1].Sub(p).Normalize())
	}
	across := mgl32.Vec2{-along[1], along[0]}.Mul(1 / max(along.Len(), 1e-3))
	core := max(width-1, 0) / 2
	vertices[0] = sprite.Vertex{Pos: p.Sub(across.Mul(core + 1))}
	vertices[1] = sprite.Vertex{Pos: p.Sub(across.Mul(core)), Color: ink}
	vertices[2] = sprite.Vertex{Pos: p.Add(across.Mul(core)), Color: ink}
	vertices[3] = sprite.Vertex{Pos: p.Add(across.Mul(core + 1))}
}

// drawHead draws an arrow's head, with soft edges.
func drawHead(list *sprite.List, tip, direction mgl32.Vec2, length float32, ink color.NRGBA) {
	across := mgl32.Vec2{-direction[1], direction[0]}
	base := tip.Sub(direction.Mul(length))
	// Each corner, with the step that moves both of its edges out by half a pixel.
	corners := [3][2]mgl32.Vec2{
		{tip, direction.Mul(1.1)},
		{base.Add(across.Mul(length / 2)), across.Mul(0.8).Sub(direction.Mul(0.5))},
		{base.Sub(across.Mul(length / 2)), across.Mul(-0.8).Sub(direction.Mul(0.5))},
	}
	var vertices [6]sprite.Vertex
	for i, corner := range corners {
		vertices[i] = sprite.Vertex{Pos: corner[0].Sub(corner[1]), Color: ink}
		vertices[3+i] = sprite.Vertex{Pos: corner[0].Add(corner[1])}
	}
	indices := [...]uint16{0, 1, 2, 0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4, 2, 0, 5, 0, 3, 5}
	list.Triangles(nil, vertices[:], indices[:], sprite.Plain())
}

func spanning(a, b mgl32.Vec2) sprite.Rect {
	return sprite.Rect{Min: mgl32.Vec2{min(a[0], b[0]), min(a[1], b[1])}, Max: mgl32.Vec2{max(a[0], b[0]), max(a[1], b[1])}}
}

func overlaps(a, b sprite.Rect) bool {
	return a.Min[0] <= b.Max[0] && b.Min[0] <= a.Max[0] && a.Min[1] <= b.Max[1] && b.Min[1] <= a.Max[1]
}
