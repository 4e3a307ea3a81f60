package inspector

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// outline is a convex shape of four corners.
type outline [4][2]float32

// span returns twice the signed area between edge i and p.
func (o *outline) span(i int, p mgl32.Vec2) float32 {
	edge, toPoint := mgl32.Vec2(o[(i+1)%len(o)]).Sub(o[i]), p.Sub(o[i])
	return edge[0]*toPoint[1] - edge[1]*toPoint[0]
}

func (o *outline) area() float32 { return mgl32.Abs(o.span(0, o[2])+o.span(2, o[0])) / 2 }

func (o *outline) contains(p mgl32.Vec2) bool {
	turn := o.span(0, o[2]) // a mirrored thing's corners go the other way round
	for i := range o {
		if !(o.span(i, p)*turn >= 0) {
			return false
		}
	}
	return turn != 0
}

// draw is given one of the painter's units in the outline's.
func (o *outline) draw(p *hud.Painter, unit float32, ink color.NRGBA) {
	if *o == (outline{}) {
		return
	}
	var c [4]mgl32.Vec2
	for i, corner := range o {
		c[i] = mgl32.Vec2(corner).Mul(1 / unit)
	}
	p.Push(sprite.Identity())
	p.ClipConvex(c[:]...)
	p.Fill(p.Visible(), sprite.Tint(hud.Faded(ink, 0.16)))
	p.Pop()
	p.Line(4, color.NRGBA{A: 150}, c[0], c[1], c[2], c[3], c[0])
	p.Line(2, ink, c[0], c[1], c[2], c[3], c[0])
}

// stage lies between the run and the panels. It outlines the selected thing,
// and while picking takes the pointer from the run.
type stage struct {
	hud.Object
	tree     *tree
	selected outline
	picking  bool
	pointer  mgl32.Vec2 // in the run's units
	unit     float32    // one of its own, in those
}

func newStage(t *tree) *stage {
	s := &stage{tree: t}
	s.Init(s)
	s.SetVolatile(true)
	s.Observe(func(e hud.Event) {
		if e.Pointer {
			s.pointer = e.Pos.Mul(s.unit)
		}
	})
	s.OnClick(func() {
		t.choose(t.at(s.pointer))
		s.setPicking(false)
	})
	s.setPicking(false)
	return s
}

// show outlines nothing if the selected thing is gone.
func (s *stage) show(selected outline, unit float32) {
	s.unit = unit
	s.selected = selected
	if s.tree.index(s.tree.selected.subject) < 0 {
		s.selected = outline{}
	}
}

func (s *stage) setPicking(picking bool) {
	s.picking = picking
	s.SetSolid(picking)
}

func (s *stage) Draw(p *hud.Painter) {
	s.selected.draw(p, s.unit, p.Theme.Warning)
	if s.picking && s.Hovered() {
		if under := s.tree.at(s.pointer); under >= 0 {
			s.tree.things[under].outline.draw(p, s.unit, p.Theme.Accent)
		}
	}
}
