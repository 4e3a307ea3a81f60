package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/text"
)

// The stock themes' ControlHeight, and the range in which their details look right.
const stockControlHeight, leastUsualHeight, mostUsualHeight = 36, 24, 48

// The limits of a theme's detail, and of the factor that scales it.
const leastScale, mostScale = 1e-3, 1e3

func (t *Theme) detail() float32 {
	switch height := t.ControlHeight; {
	case t.Detail > 0:
		return clamp(t.Detail, leastScale, mostScale)
	case height > 0 && height < leastUsualHeight, height > mostUsualHeight:
		return clamp(height/stockControlHeight, leastScale, mostScale)
	}
	return 1
}

// Length converts a length that was chosen for the stock themes to this one, by its Detail.
// Unless Detail is 1, the result is rounded up to whole units, so that nothing vanishes and
// pixel art stays on its grid.
func (t *Theme) Length(stock float32) float32 {
	detail := t.detail()
	if detail == 1 {
		return stock
	}
	const rounding = 1e-6 // of a float32, which must not add a unit
	scaled := math.Ceil(math.Abs(float64(stock)) * float64(detail) * (1 - rounding))
	return saneLength(float32(math.Copysign(scaled, float64(stock))))
}

func (t *Theme) insets(stock Insets) Insets {
	return Insets{t.Length(stock.Left), t.Length(stock.Top), t.Length(stock.Right), t.Length(stock.Bottom)}
}

func (t *Theme) size(stock mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{t.Length(stock[0]), t.Length(stock[1])}
}

// Scaled returns a copy of the theme with all lengths multiplied by factor: text,
// controls, details, skins and parts. A factor that is not from 1/1000 to 1000 counts as 1.
func (t *Theme) Scaled(factor float32) *Theme {
	s := *t
	if !(factor >= leastScale && factor <= mostScale) || factor == 1 {
		return &s
	}
	for _, style := range []*text.Style{&s.Body, &s.Strong, &s.Small, &s.Title} {
		style.Size = new(text.Setter).NewBlock("", *style).Style().Size * factor // the block knows what 0 means
		style.Width *= factor
	}
	s.Mono.Size *= factor // 0 goes on following Body
	s.Mono.Width *= factor
	for _, skin := range []*Skin{
		&s.Panel, &s.Popup, &s.TitleBar, &s.Button, &s.Hover, &s.Pressed,
		&s.Active, &s.Selection, &s.Field, &s.Bar, &s.Knob, &s.Focus,
	} {
		skin.scale(factor)
	}
	for _, part := range s.Parts.ByName() {
		part.Skin.scale(factor)
		part.Size = part.Size.Mul(factor)
	}
	s.ControlHeight *= factor
	s.Gap *= factor
	s.Padding *= factor
	s.Detail = t.detail() * factor
	return &s
}

func (s *Skin) scale(factor float32) {
	s.Radius *= factor
	s.BorderWidth *= factor
	s.GlowWidth *= factor
	s.Slice = s.Slice.Scaled(factor)
}
