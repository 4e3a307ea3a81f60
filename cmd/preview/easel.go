package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	zoomPerNotch = 1.2
	panPerKey    = 48
	easelMargin  = 20
)

// easel shows something flat, to be panned by dragging or with the arrows, and
// zoomed with the wheel. Until then it fits the whole of it in.
type easel struct {
	hud.Object
	// extent is the area of the subject, in its own units.
	extent sprite.Rect
	// paint draws the subject. hairline is one unit of the HUD in the subject's.
	paint               func(p *hud.Painter, hairline float32)
	leastZoom, mostZoom float32
	light               bool

	moved   bool
	center  mgl32.Vec2
	zoom    float32
	pointer mgl32.Vec2
}

func newEasel(paint func(p *hud.Painter, hairline float32)) *easel {
	e := &easel{paint: paint, leastZoom: 1.0 / 64, mostZoom: 32}
	e.Init(e)
	e.ID = "easel"
	e.SetSolid(true)
	e.SetFocusable(true)
	e.SetVolatile(true)
	graph := state.NewGraph(&e.Object)
	graph.Add("showing", &hud.State{OnEvent: e.handle})
	e.SetGraph(graph)
	return e
}

// controls returns the widgets that go with any easel.
func (e *easel) controls() hud.Widget {
	zoom := widget.NewHint("")
	zoom.ID = "zoom"
	hud.Bind(zoom, e.scale, func(scale float32) {
		zoom.SetNumbers("%d%%. Drag to pan, wheel to zoom.", float64(100*scale))
	})
	fit := widget.NewButton("Fit", func() { e.moved = false })
	actual := widget.NewButton("Actual size", func() { e.zoomAbout(e.Bounds().Center(), 1/e.scale()) })
	return widget.Column(option("Light background", &e.light), widget.Grid(2, fit, actual), zoom)
}

// view returns the point of the subject that is in the middle, and the zoom.
func (e *easel) view() (center mgl32.Vec2, zoom float32) {
	if e.moved {
		return e.center, e.zoom
	}
	room, size := e.Bounds().Inset(easelMargin).Size(), e.extent.Size()
	if zoom = min(room[0]/max(size[0], 1), room[1]/max(size[1], 1)); zoom > 1 {
		zoom = float32(math.Floor(float64(zoom))) // so that all pixels are equally large
	}
	return e.extent.Center(), mgl32.Clamp(zoom, e.leastZoom, e.mostZoom)
}

func (e *easel) scale() float32 {
	_, zoom := e.view()
	return zoom
}

// pan moves the subject by units of the HUD, but never out of sight.
func (e *easel) pan(by mgl32.Vec2) {
	center, zoom := e.view()
	e.center, e.zoom, e.moved = e.extent.Clamp(center.Sub(by.Mul(1/zoom))), zoom, true
}

// zoomAbout keeps what is at a point of the easel there.
func (e *easel) zoomAbout(at mgl32.Vec2, factor float32) {
	center, before := e.view()
	e.zoom, e.moved = mgl32.Clamp(before*factor, e.leastZoom, e.mostZoom), true
	e.center = e.extent.Clamp(center.Add(at.Sub(e.Bounds().Center()).Mul(1/before - 1/e.zoom)))
}

func (e *easel) handle(event hud.Event) hud.Reply {
	switch event.Kind {
	case hud.Press:
		e.pointer = event.Pos
	case hud.Drag:
		e.pan(event.Pos.Sub(e.pointer))
		e.pointer = event.Pos
	case hud.Navigate:
		e.pan(event.Direction.Mul(-panPerKey))
	case hud.Wheel:
		e.zoomAbout(event.Pos, float32(math.Pow(zoomPerNotch, float64(event.Input.Wheel[1]))))
	default:
		return hud.Pass
	}
	return hud.Keep
}

func (e *easel) Hash(h *state.Hash) {
	center, zoom := e.view()
	h.Float(center[0], center[1], zoom)
}

func (e *easel) Draw(p *hud.Painter) {
	drawChecks(p.List, e.Bounds(), e.light)
	center, zoom := e.view()
	origin := e.Bounds().Center().Sub(center.Mul(zoom))
	p.Push(sprite.Identity())
	p.Clip(e.Bounds())
	p.Push(sprite.Place(mgl32.Vec2{mgl32.Round(origin[0], 0), mgl32.Round(origin[1], 0)}, 0, mgl32.Vec2{zoom, zoom}))
	e.paint(p, 1/zoom)
	p.Pop()
	p.Pop()
}
