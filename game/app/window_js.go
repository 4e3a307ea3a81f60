package app

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game/app/internal/browser"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/tickhud/tickhud/state/input"
)

// system is the part of a [Window] that is a web page's.
type system struct {
	page *browser.Page // nil once closed
}

func (w *Window) open(options WindowOptions) (err error) {
	if w.page, err = browser.Open(options.Title); err != nil {
		return err
	}
	backend, err := gldraw.OnWebGL(w.page.GL)
	if err == nil {
		w.Backend = backend
	}
	return err
}

func (w *Window) isOpen() bool { return w.page != nil }

func (*Window) id() uint32 { return 0 }

func (w *Window) visible() bool { return w.page.Drawable() }

func (w *Window) pixels() image.Point { return w.page.Pixels() }

func (w *Window) points() mgl32.Vec2 { return w.page.Points() }

// resize does nothing: the page decides how large its canvas is.
func (*Window) resize(image.Point) {}

// setVSync does nothing: a page always waits for the display.
func (*Window) setVSync(bool) {}

func (w *Window) setTitle(title string) { w.page.SetTitle(title) }

func (w *Window) setFullscreen(on bool) error { return w.page.SetFullscreen(on) }

func (w *Window) setIcon(icon *image.NRGBA) error {
	w.page.SetIcon(icon)
	return nil
}

func (w *Window) setCursor(picture *image.NRGBA, hotspot image.Point, hidden bool) error {
	w.page.SetCursor(picture, hotspot, hidden)
	return nil
}

func (w *Window) lockPointer(on bool) error {
	w.page.LockPointer(on)
	return nil
}

func (w *Window) copy(text string) { w.page.Copy(text) }

func (w *Window) keycap(key input.Key) string { return w.page.Keycap(key) }

func (w *Window) editText(caret sprite.Rect, editing, secret bool) {
	w.page.EditText(caret, editing, secret)
}

func (w *Window) newViews() (*view3d.Renderer, error) { return view3d.OnWebGL(w.page.GL) }

// drawError is nil for what has failed because the context is lost. All is made again once it is back.
func (w *Window) drawError(err error) error {
	if err != nil && w.page.ContextLost() {
		return nil
	}
	return err
}

// swap has nothing to do: the page shows its canvas while the program waits.
func (*Window) swap() {}

// awaitDisplay does for a program with a loop of its own what a run does as it polls.
func (w *Window) awaitDisplay() {
	w.page.AwaitFrame()
	if w.page.Poll(func(input.Event) {}).Restored {
		_ = w.reset() // the next Draw fails in the same way
	}
}

func (w *Window) close() {
	if w.page != nil {
		w.page.Close()
		w.page = nil
	}
}

// pacer runs the loop once for each of the page's frames.
type pacer struct{ page *browser.Page }

func newPacer(w *Window) pacer { return pacer{w.page} }

func (p pacer) wait() { p.page.AwaitFrame() }

func (p pacer) elapsed() time.Duration { return p.page.Elapsed() }
