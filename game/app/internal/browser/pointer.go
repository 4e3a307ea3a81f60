//go:build js

package browser

import (
	"math/bits"
	"syscall/js"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
)

// wheelNotch is what wheelDeltaX and wheelDeltaY give for one notch. The standard deltas are in lines or pixels.
const wheelNotch = 120

// mouse follows a press beyond the canvas, until its release.
type mouse struct {
	at      mgl32.Vec2
	held    uint8 // a bit for each button that was pressed on the canvas
	outside bool

	lockWanted bool
	locked     bool
}

func (p *Page) watchMouse() {
	m := &p.mouse
	p.listeners.add(p.canvas, "mousedown", func(event js.Value) {
		event.Call("preventDefault") // or it would take the focus from the text field
		p.focusForPress()
		p.pressMouse(input.MousePress, event)
		p.gesture()
	})
	p.listeners.add(js.Global(), "mouseup", func(event js.Value) {
		if m.held&(1<<event.Get("button").Int()) != 0 {
			event.Call("preventDefault") // or the side buttons would leave the page
			p.pressMouse(input.MouseRelease, event)
			p.leaveIfOutside()
		}
	})
	p.listeners.add(js.Global(), "mousemove", func(event js.Value) {
		if m.held != 0 || event.Get("target").Equal(p.canvas) {
			p.moveMouse(event)
		}
	})
	p.listeners.add(p.canvas, "mouseenter", func(js.Value) { m.outside = false })
	p.listeners.add(p.canvas, "mouseleave", func(js.Value) {
		m.outside = true
		p.leaveIfOutside()
	})
	p.listeners.add(p.canvas, "wheel", p.turnWheel)
	p.listeners.add(p.canvas, "contextmenu", func(event js.Value) { event.Call("preventDefault") })
	p.listeners.add(document(), "pointerlockchange", func(js.Value) { p.followLock() })
	p.onGesture = append(p.onGesture, p.askForLock)
}

// pixelAt returns where on the canvas a mouse event or a touch is.
func (p *Page) pixelAt(point js.Value) mgl32.Vec2 {
	corner := p.shownAt().Min
	return p.toPixels(float(point, "clientX")-corner[0], float(point, "clientY")-corner[1])
}

func (p *Page) toPixels(x, y float32) mgl32.Vec2 {
	density := p.density()
	return mgl32.Vec2{x * density[0], y * density[1]}
}

func (p *Page) moveMouse(event js.Value) {
	m := &p.mouse
	switch {
	case m.locked:
		m.at = m.at.Add(p.toPixels(float(event, "movementX"), float(event, "movementY")))
	case m.lockWanted:
		return // the game would take the way to its canvas for a turn
	default:
		m.at = p.pixelAt(event)
	}
	p.emit(input.Event{Kind: input.MouseMove, Pos: m.at})
}

func (p *Page) pressMouse(kind input.Kind, event js.Value) {
	m := &p.mouse
	button := event.Get("button").Int() // in the same order as ours
	if kind == input.MousePress {
		m.held |= 1 << button
	} else {
		m.held &^= 1 << button
	}
	if !m.lockWanted {
		m.at = p.pixelAt(event)
	}
	p.emit(input.Event{
		Kind: kind, Pos: m.at, Button: input.MouseLeft + input.MouseButton(button),
		Clicks: event.Get("detail").Int(), Mods: modsOf(event),
	})
}

// releaseButtons is for when their releases will go elsewhere.
func (p *Page) releaseButtons() {
	m := &p.mouse
	for m.held != 0 {
		button := bits.TrailingZeros8(m.held)
		m.held &^= 1 << button
		p.emit(input.Event{Kind: input.MouseRelease, Pos: m.at, Button: input.MouseLeft + input.MouseButton(button)})
	}
}

func (p *Page) leaveIfOutside() {
	if m := p.mouse; m.outside && m.held == 0 {
		p.emit(input.Event{Kind: input.MouseLeave})
	}
}

func (p *Page) turnWheel(event js.Value) {
	event.Call("preventDefault")
	if !p.mouse.lockWanted {
		p.mouse.at = p.pixelAt(event)
	}
	left, away := event.Get("wheelDeltaX").Int(), event.Get("wheelDeltaY").Int()
	notches := mgl32.Vec2{float32(-left) / wheelNotch, float32(away) / wheelNotch}
	p.emit(input.Event{Kind: input.MouseWheel, Pos: p.mouse.at, Wheel: notches, Mods: modsOf(event)})
}

// LockPointer locks the pointer now or, if the browser refuses, at the next press.
func (p *Page) LockPointer(on bool) {
	p.mouse.lockWanted = on
	p.askForLock()
}

func (p *Page) askForLock() {
	switch m := p.mouse; {
	case m.lockWanted && !m.locked:
		request(p.canvas, "requestPointerLock")
	case m.locked && !m.lockWanted:
		request(document(), "exitPointerLock")
	}
}

// followLock gives the game the Escape that has ended a lock, which the browser keeps to itself.
func (p *Page) followLock() {
	m := &p.mouse
	wasLocked := m.locked
	m.locked = document().Get("pointerLockElement").Equal(p.canvas)
	switch {
	case m.locked:
		p.askForLock() // the wish may have changed meanwhile
	case wasLocked && m.lockWanted && document().Call("hasFocus").Bool():
		p.tap(input.KeyEscape)
	}
}

func (p *Page) watchTouch() {
	p.listeners.add(p.canvas, "touchstart", func(event js.Value) {
		p.focusForPress()
		p.touch(input.TouchPress, event)
	})
	p.listeners.add(p.canvas, "touchmove", func(event js.Value) { p.touch(input.TouchMove, event) })
	p.listeners.add(p.canvas, "touchcancel", func(event js.Value) { p.touch(input.TouchRelease, event) })
	p.listeners.add(p.canvas, "touchend", func(event js.Value) {
		p.touch(input.TouchRelease, event)
		p.gesture()
	})
}

func (p *Page) touch(kind input.Kind, event js.Value) {
	if event.Get("cancelable").Bool() {
		event.Call("preventDefault") // or mouse events would follow
	}
	touches := event.Get("changedTouches")
	for i := range touches.Length() {
		touch := touches.Index(i)
		p.emit(input.Event{Kind: kind, Pos: p.pixelAt(touch), Finger: int64(touch.Get("identifier").Float())})
	}
}
