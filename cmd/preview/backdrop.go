package main

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// Under all of a map's layers, and over them, whatever their orders.
const (
	backdropOrder = math.MinInt32
	markOrder     = math.MaxInt32
)

// studio is the plain wall behind a model.
type studio struct{ hud.Object }

func newStudio(subject hud.Widget) *studio {
	s := new(studio)
	s.Init(s)
	s.Add(subject, hud.Fill)
	return s
}

func (s *studio) Draw(p *hud.Painter) {
	wall := p.Theme.Field
	wall.Top, wall.Bottom = color.NRGBA{34, 44, 70, 255}, color.NRGBA{86, 102, 138, 255}
	p.Skin(wall, s.Bounds(), hud.Opacity(1))
}

// drawChecks fills area with the pattern that stands for transparency.
func drawChecks(list *sprite.List, area sprite.Rect, light bool) {
	const side = 16
	even, odd := color.NRGBA{38, 46, 66, 255}, color.NRGBA{44, 53, 75, 255}
	if light {
		even, odd = color.NRGBA{214, 218, 226, 255}, color.NRGBA{228, 231, 237, 255}
	}
	list.Fill(area, sprite.Paint{Tint: even, Order: backdropOrder})
	for row := 0; float32(row*side) < area.Size()[1]; row++ {
		for column := row % 2; float32(column*side) < area.Size()[0]; column += 2 {
			corner := area.Min.Add(mgl32.Vec2{float32(column * side), float32(row * side)})
			check := sprite.Rect{Min: corner, Max: area.Clamp(corner.Add(mgl32.Vec2{side, side}))}
			list.Fill(check, sprite.Paint{Tint: odd, Order: backdropOrder})
		}
	}
}

// drawPath draws lines of a width through the points, over everything else.
func drawPath(list *sprite.List, width float32, c color.NRGBA, points ...mgl32.Vec2) {
	for i := 1; i < len(points); i++ {
		along := points[i].Sub(points[i-1])
		list.Push(sprite.Place(points[i-1], sprite.AngleOf(along), mgl32.Vec2{1, 1}))
		list.Fill(sprite.Box(-width/2, -width/2, along.Len()+width, width), sprite.Paint{Tint: c, Order: markOrder})
		list.Pop()
	}
}

func drawOutline(list *sprite.List, width float32, c color.NRGBA, r sprite.Rect) {
	drawPath(list, width, c, r.Min, mgl32.Vec2{r.Max[0], r.Min[1]}, r.Max, mgl32.Vec2{r.Min[0], r.Max[1]}, r.Min)
}

func drawCross(list *sprite.List, width float32, c color.NRGBA, at mgl32.Vec2) {
	across, down := mgl32.Vec2{5 * width, 0}, mgl32.Vec2{0, 5 * width}
	drawPath(list, width, c, at.Sub(across), at.Add(across))
	drawPath(list, width, c, at.Sub(down), at.Add(down))
}
