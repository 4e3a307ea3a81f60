package main

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

const (
	widgetWidth, widgetHeight = 88, 20
	widgetsPerRow, widgetGap  = 20, 4
)

// widgets is a HUD of gauges and buttons by turns. In each frame the pointer
// moves, and one widget in 100 changes its value and its text.
type widgets struct {
	hud   *hud.HUD
	items []item
	frame int
}

type item struct {
	value int
	label *hud.Text
	gauge *widget.Gauge // nil for a button
}

func boardSize(count int) image.Point {
	rows := (count + widgetsPerRow - 1) / widgetsPerRow
	return image.Pt(widgetsPerRow*(widgetWidth+widgetGap), rows*(widgetHeight+widgetGap))
}

// newWidgets has values and highlights jump, as the peer's do.
func newWidgets(_ *app.Window, count int) (scene, error) {
	theme := hud.Dark()
	theme.Fade = 0
	return themedWidgets(theme, count), nil
}

// newGlidingWidgets has the stock theme, in which each change goes on for seven frames.
func newGlidingWidgets(_ *app.Window, count int) (scene, error) {
	return themedWidgets(hud.Dark(), count), nil
}

func themedWidgets(theme *hud.Theme, count int) *widgets {
	s := &widgets{hud: hud.New(hud.Options{Theme: theme}), items: make([]item, count)}
	grid := hud.NewObject()
	grid.SetLayout(hud.Grid{Columns: widgetsPerRow, Gap: widgetGap})
	for i := range s.items {
		it := &s.items[i]
		var w hud.Widget
		if i%2 == 0 {
			it.gauge = widget.NewGauge()
			w, it.label = it.gauge, it.gauge.Label
		} else {
			button := widget.NewButton("", nil)
			w, it.label = button, button.Label
		}
		w.Base().SetSize(widgetWidth, widgetHeight)
		it.show(i % 97)
		grid.Append(w)
	}
	size := boardSize(count)
	s.hud.SetSize(mgl32.Vec2{float32(size.X), float32(size.Y)})
	s.hud.SetSafeArea(hud.Insets{})
	s.hud.Add(grid, hud.TopLeft)
	return s
}

func (it *item) show(value int) {
	it.value = value
	it.label.SetNumbers("Item %d", float64(value))
	if it.gauge != nil {
		it.gauge.SetValue(float32(value) / 100)
	}
}

func (s *widgets) fill(list *sprite.List) error {
	for i := s.frame % 100; i < len(s.items); i += 100 {
		s.items[i].show((s.items[i].value + 1) % 100)
	}
	s.hud.Handle(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{float32(s.frame * 7 % 1800), float32(s.frame * 3 % 1100)}})
	s.frame++
	err := s.hud.Advance(ticksPerFrame)
	s.hud.Draw(list)
	return err
}
