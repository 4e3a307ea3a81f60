//go:build js

package browser

import (
	"fmt"
	"image"
	"syscall/js"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// canvasSize is how large the canvas is shown, and how many pixels it has been given.
type canvasSize struct {
	points        mgl32.Vec2
	before, after mgl32.Vec2 // the border and padding on each side
	wanted        image.Point
	pixels        image.Point // fewer than wanted, if the device has a limit
	observer      js.Value
	onResize      js.Func
}

func (p *Page) watchSize() {
	s := &p.size
	s.points = p.measure()
	s.onResize = newCallback(func(js.Value) { s.points = p.measure() })
	s.observer = js.Global().Get("ResizeObserver").New(s.onResize)
	s.observer.Call("observe", p.canvas)
	p.fitCanvas()
}

// measure returns the size of the canvas's picture on the page, and notes the border and padding around it.
func (p *Page) measure() mgl32.Vec2 {
	style := js.Global().Call("getComputedStyle", p.canvas)
	edge := func(side string) float32 {
		points := func(name string) float64 { return js.Global().Call("parseFloat", style.Get(name)).Float() }
		return float32(points("border"+side+"Width") + points("padding"+side))
	}
	p.size.before = mgl32.Vec2{edge("Left"), edge("Top")}
	p.size.after = mgl32.Vec2{edge("Right"), edge("Bottom")}
	size := p.shownAt().Size()
	return mgl32.Vec2{max(size[0], 1), max(size[1], 1)}
}

// shownAt returns where in the browser's window the canvas's picture is, in points.
func (p *Page) shownAt() sprite.Rect {
	box := p.canvas.Call("getBoundingClientRect")
	return sprite.Rect{
		Min: mgl32.Vec2{float(box, "left"), float(box, "top")}.Add(p.size.before),
		Max: mgl32.Vec2{float(box, "right"), float(box, "bottom")}.Sub(p.size.after),
	}
}

func (s *canvasSize) close() {
	s.observer.Call("disconnect")
	s.onResize.Release()
}

// fitCanvas gives the canvas one pixel for each of the display's. That clears it, so it comes before a frame.
func (p *Page) fitCanvas() {
	s := &p.size
	exact := s.points.Mul(float(js.Global(), "devicePixelRatio"))
	wanted := image.Pt(max(int(exact[0]+0.5), 1), max(int(exact[1]+0.5), 1))
	if wanted == s.wanted || p.lost {
		return
	}
	s.wanted = wanted
	shown := p.measure()
	p.canvas.Set("width", wanted.X)
	p.canvas.Set("height", wanted.Y)
	// A canvas that the page has given no size is as large as its pixels, and so would grow for ever.
	if p.measure().Sub(shown).Len() > 2 {
		style := p.canvas.Get("style")
		style.Set("boxSizing", "content-box")
		style.Set("width", fmt.Sprintf("%.2fpx", shown[0]))
		style.Set("height", fmt.Sprintf("%.2fpx", shown[1]))
	}
	s.pixels = image.Pt(max(p.GL.Get("drawingBufferWidth").Int(), 1), max(p.GL.Get("drawingBufferHeight").Int(), 1))
}

// Points returns the canvas's size in CSS pixels.
func (p *Page) Points() mgl32.Vec2 { return p.size.points }

// Pixels returns the size of what is drawn.
func (p *Page) Pixels() image.Point { return p.size.pixels }

// density returns the pixels in one point, across and down.
func (p *Page) density() mgl32.Vec2 {
	return mgl32.Vec2{float32(p.size.pixels.X) / p.size.points[0], float32(p.size.pixels.Y) / p.size.points[1]}
}

func (p *Page) watchContext() {
	p.listeners.add(p.canvas, "webglcontextlost", func(event js.Value) {
		event.Call("preventDefault") // or it would never be restored
		p.lost = true
	})
	p.listeners.add(p.canvas, "webglcontextrestored", func(js.Value) {
		p.lost = false
		p.news.Restored = true
		p.size.wanted = image.Point{}
	})
}

// Drawable is false from when the page is told that its context is lost, until that is restored.
func (p *Page) Drawable() bool { return !p.lost }

// ContextLost asks the browser, which knows before the page is told.
func (p *Page) ContextLost() bool { return p.GL.Call("isContextLost").Bool() }
