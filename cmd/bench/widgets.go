package main

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

const (
	widgetWidth, widgetHeight = 88, 20
	widgetsPerRow, widgetGap  = 20, 4
	viewWidth, viewHeight     = 300, 600
	longestSlide              = 50
)

// widgets is a HUD of gauges and buttons by turns, over which the pointer moves.
type widgets struct {
	hud    *hud.HUD
	parent *hud.Object
	items  []item
	frame  int
	// change does the workload's own part of a frame.
	change func(*widgets)
}

type item struct {
	value int
	label *hud.Text
	gauge *widget.Gauge // nil for a button
}

// instant is a theme in which values and highlights jump, as the peer's do.
func instant() *hud.Theme {
	theme := hud.Dark()
	theme.Fade = 0
	return theme
}

// boardSize has room for all widgets, wherever they slide.
func boardSize(count int) image.Point {
	rows := (count + widgetsPerRow - 1) / widgetsPerRow
	return image.Pt(widgetsPerRow*(widgetWidth+widgetGap), rows*(widgetHeight+widgetGap)+longestSlide)
}

// newBoard lays the widgets out in a grid that is all in view.
func newBoard(theme *hud.Theme, count int, change func(*widgets)) *widgets {
	s := newWidgets(theme, count, hud.Grid{Columns: widgetsPerRow, Gap: widgetGap})
	s.change = change
	s.hud.Add(s.parent, hud.TopLeft)
	return s
}

// newScrolledColumn lays the widgets out in one column, whose view scrolls.
func newScrolledColumn(count int, contained bool) *widgets {
	s := newWidgets(instant(), count, hud.Column{Gap: widgetGap})
	s.parent.SetContained(contained)
	view := widget.NewScrollView(s.parent)
	view.SetSize(viewWidth, viewHeight)
	s.change = func(s *widgets) { view.ScrollTo(mgl32.Vec2{0, float32(s.frame * 3 % 1500)}) }
	s.hud.Add(view, hud.TopLeft)
	return s
}

func newWidgets(theme *hud.Theme, count int, layout hud.Layout) *widgets {
	s := &widgets{hud: hud.New(hud.Options{Theme: theme}), parent: hud.NewObject(), items: make([]item, count)}
	s.parent.SetLayout(layout)
	for i := range s.items {
		it := &s.items[i]
		var w hud.Widget
		if i%2 == 0 {
			it.gauge = widget.NewGauge()
			it.label = it.gauge.Label
			w = it.gauge
		} else {
			button := widget.NewButton("", nil)
			it.label = button.Label
			w = button
		}
		w.Base().SetSize(widgetWidth, widgetHeight)
		it.show(i % 97)
		s.parent.Append(w)
	}
	size := boardSize(count)
	s.hud.SetSize(mgl32.Vec2{float32(size.X), float32(size.Y)})
	s.hud.SetSafeArea(hud.Insets{})
	return s
}

func (it *item) show(value int) {
	it.value = value
	it.label.SetNumbers("Item %d", float64(value))
	if it.gauge != nil {
		it.gauge.SetValue(float32(value) / 100)
	}
}

// count gives one widget in every stride a new value and text.
func (s *widgets) count(stride int) {
	for i := s.frame % stride; i < len(s.items); i += stride {
		s.items[i].show((s.items[i].value + 1) % 100)
	}
}

func (s *widgets) changeFew() { s.count(100) }

func (s *widgets) changeAll() { s.count(1) }

func (s *widgets) slide() {
	s.changeFew()
	s.parent.Pos[1] = float32(s.frame % longestSlide)
}

func (s *widgets) fade() {
	s.changeFew()
	s.parent.Color.A = uint8(128 + s.frame%128)
}

func (s *widgets) fill(list *sprite.List) error {
	s.change(s)
	s.hud.Handle(input.Event{Kind: input.MouseMove, Pos: mgl32.Vec2{float32(s.frame * 7 % 1900), float32(s.frame * 3 % 1100)}})
	s.frame++
	err := s.hud.Advance(ticksPerFrame)
	s.hud.Draw(list)
	return err
}
