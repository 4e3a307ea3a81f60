//go:build js

package browser

import (
	"syscall/js"
	"time"
)

// frames is the page's clock. A hidden page gets no frames, and its clock stands still.
type frames struct {
	onFrame js.Func
	request js.Value // the number of the frame that has been asked for, until it comes
	due     chan struct{}
	shown   bool // there has been a frame

	stamp   float64 // of the last frame, in milliseconds; 0 after a gap that does not count
	elapsed time.Duration
}

func (p *Page) watchFrames() {
	f := &p.frames
	f.due = make(chan struct{}, 1)
	f.onFrame = newCallback(func(stamp js.Value) {
		if f.stamp != 0 {
			f.elapsed += time.Duration((stamp.Float() - f.stamp) * float64(time.Millisecond))
		}
		f.stamp = stamp.Float()
		f.request = js.Undefined()
		f.wake()
	})
	p.listeners.add(document(), "visibilitychange", func(js.Value) { p.followVisibility() })
	// The game runs before this handler returns, and so has the time to save.
	p.listeners.add(js.Global(), "pagehide", func(js.Value) { p.leave() })
}

// followVisibility gives a page that is being hidden a last frame. A phone may end it later without a word.
func (p *Page) followVisibility() {
	p.frames.stamp = 0
	hidden := document().Get("hidden").Bool()
	p.setAway(hidden || !p.hasFocus())
	if hidden {
		p.news.Hiding = true
		p.frames.wake()
	}
}

func (p *Page) leave() {
	p.news.Leaving = true
	p.frames.wake()
}

func (f *frames) wake() {
	select {
	case f.due <- struct{}{}:
	default:
	}
}

// AwaitFrame lets the page show what has been drawn, and returns when it wants the next frame.
// The first time, the canvas gets the event "firstframe", for a page that shows its progress.
func (p *Page) AwaitFrame() {
	f := &p.frames
	if !f.shown {
		f.shown = true
		p.canvas.Call("dispatchEvent", js.Global().Get("Event").New("firstframe"))
	}
	if !f.request.Truthy() {
		f.request = js.Global().Call("requestAnimationFrame", f.onFrame)
	}
	<-f.due
}

// Elapsed returns the time that the page has been on show since it was last asked, by the display's clock.
func (p *Page) Elapsed() time.Duration {
	elapsed := p.frames.elapsed
	p.frames.elapsed = 0
	return elapsed
}

func (f *frames) close() {
	if f.request.Truthy() {
		js.Global().Call("cancelAnimationFrame", f.request)
	}
	f.onFrame.Release()
}
