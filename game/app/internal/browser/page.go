//go:build js

package browser

import (
	"cmp"
	"errors"
	"syscall/js"

	"github.com/tickhud/tickhud/state/input"
)

// canvasID is that of the canvas that a page may offer, with a size from its style sheet.
const canvasID = "tickhud"

var errNoWebGL = errors.New("this browser has no WebGL 2, or has it turned off")

// Page is a canvas with a WebGL 2 context, and the input that it gets. Make one with [Open].
type Page struct {
	// GL is the context.
	GL js.Value

	canvas    js.Value
	ownCanvas bool // the page had none
	listeners listeners
	events    []input.Event
	news      News
	// onGesture is called for each press, which is when a browser grants sound, full screen and the like.
	onGesture []func()

	size       canvasSize
	frames     frames
	lost       bool // the context
	fullscreen fullscreen
	mouse      mouse
	keyboard   keyboard
	typing     typing
	pads       pads
}

// News is what has happened to the page, besides input.
type News struct {
	Leaving        bool  // the page is being closed, and gets no more frames
	Hiding         bool  // it gets no more until it is shown again
	Restored       bool  // the context is back, without its objects
	LeftFullscreen bool  // by the user's wish
	Trouble        error // one that the run can go on from
}

// Open takes the page's canvas, or covers the page with a new one.
func Open(title string) (*Page, error) {
	if !document().Truthy() {
		return nil, errors.New("there is no web page to draw on")
	}
	p := &Page{canvas: document().Call("getElementById", canvasID)}
	if !p.canvas.Truthy() {
		p.canvas = newElement("canvas", "position: fixed; inset: 0; width: 100%; height: 100%")
		p.ownCanvas = true
		document().Get("body").Call("append", p.canvas)
	}
	p.GL = p.canvas.Call("getContext", "webgl2", options{"alpha": false, "antialias": false, "depth": false})
	if !p.GL.Truthy() {
		return nil, errNoWebGL
	}
	p.canvas.Set("tabIndex", 0)
	p.canvas.Call("setAttribute", "role", "application") // a screen reader then leaves the keys to the game
	p.canvas.Get("style").Set("outline", "none")
	p.canvas.Get("style").Set("touchAction", "none")
	p.SetTitle(cmp.Or(text(document().Get("title")), title))

	p.watchSize()
	p.watchFrames()
	p.watchContext()
	p.watchFullscreen()
	p.watchMouse()
	p.watchTouch()
	p.watchTyping()
	p.watchKeyboard()
	p.watchPads()
	p.watchDrops()
	p.takeFocus()
	return p, nil
}

// Close gives the page back as it was, but for the last frame on a canvas of its own.
func (p *Page) Close() {
	p.listeners.removeAll()
	p.LockPointer(false)
	_ = p.SetFullscreen(false) // only entering can fail
	p.size.close()
	p.frames.close()
	p.typing.field.Call("remove")
	if p.ownCanvas {
		p.canvas.Call("remove")
	}
}

// Poll sends the input since the last call, in the canvas's pixels, and returns what else has happened.
func (p *Page) Poll(send func(input.Event)) News {
	p.fitCanvas()
	p.pollPads()
	for i := 0; i < len(p.events); i++ { // sending may cause more
		send(p.events[i])
	}
	clear(p.events)
	p.events = p.events[:0]
	news := p.news
	p.news = News{}
	return news
}

func (p *Page) emit(e input.Event) { p.events = append(p.events, e) }

func (p *Page) gesture() {
	for _, call := range p.onGesture {
		call()
	}
}

// attach puts an element beside the canvas, so that it stays in reach in full screen.
func (p *Page) attach(element js.Value) { p.canvas.Call("after", element) }
