package markup

import (
	"image/color"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// field returns the property of one of an object's exported fields.
func field[T comparable](p *T, s syntax[T]) *propertyOf[T] {
	at := expr.At(p)
	return &propertyOf[T]{syntax: s, apply: at.Set, current: at.Get, base: *p, known: true}
}

func (e *Element) readTransform(o *hud.Object) {
	field(&o.Pos, pairSyntax()).read(e, "pos")
	field(&o.Angle, angleSyntax()).read(e, "angle")
	field(&o.Scale, pairSyntax().sampled(1)).read(e, "scale")
	field(&o.Pivot, pairSyntax()).read(e, "pivot")

	s := &shading{object: o, tint: o.Color, opacity: 1, shown: o.Color, shared: e.builder.version == 1}
	tint := &propertyOf[color.NRGBA]{syntax: e.colorSyntax(), apply: s.setTint, current: s.currentTint, base: s.tint, known: true}
	tint.read(e, "color")
	opacity := &propertyOf[float64]{syntax: numberSyntax(), apply: s.setOpacity, current: s.currentOpacity, base: 1, known: true}
	opacity.read(e, "opacity")
}

// shading keeps an object's colour and its opacity apart, so that each can change alone.
type shading struct {
	object  *hud.Object
	tint    color.NRGBA
	opacity float64
	shown   color.NRGBA
	// shared lets a tween of either bring back what the other has made clear, as in version 1.
	shared bool
}

// catchUp follows a colour that the program has given the object.
func (s *shading) catchUp() {
	if now := s.object.Color; now != s.shown {
		s.shown = now
		s.opacity = float64(now.A) / 255
		now.A = 255
		s.tint = now
	}
}

func (s *shading) currentTint() color.NRGBA {
	s.catchUp()
	if s.shared && s.opacity == 0 {
		s.tint.A = 0
		s.opacity = 1
	}
	return s.tint
}

func (s *shading) currentOpacity() float64 {
	s.catchUp()
	if s.shared && s.tint.A < 255 {
		s.opacity = float64(s.shown.A) / 255
		s.tint.A = 255
	}
	return within(s.opacity, 0, 1)
}

func (s *shading) setTint(tint color.NRGBA) {
	s.tint = tint
	s.show()
}

func (s *shading) setOpacity(opacity float64) {
	s.opacity = opacity
	s.show()
}

func (s *shading) show() {
	s.shown = hud.Faded(s.tint, float32(s.opacity))
	s.object.Color = s.shown
}
