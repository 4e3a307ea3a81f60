//go:build !js

package app

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// system is the part of a [Window] that is SDL's.
type system struct {
	port     *sdlhud.Port
	window   *sdl.Window
	context  sdl.GLContext // nil with a renderer
	renderer *sdl.Renderer
	video    bool        // it has started SDL's video, and not yet stopped it
	size     mgl32.Vec2  // in points; zero when it has to be asked for
	cursor   *sdl.Cursor // nil for the system's
	mouse    lockableMouse
}

// fitDisplay shrinks a size to the room that a display has, and keeps its shape.
func fitDisplay(size image.Point, display int) image.Point {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	room, err := sdl.GetDisplayUsableBounds(display)
	if err != nil {
		return size
	}
	shrink := min(float64(room.W)/float64(size.X), float64(room.H)/float64(size.Y), 1)
	return image.Pt(max(int(float64(size.X)*shrink), 1), max(int(float64(size.Y)*shrink), 1))
}

func (w *Window) open(options WindowOptions) (err error) {
	runtime.LockOSThread()
	if err := startVideo(options.Headless); err != nil {
		return err
	}
	w.video = true
	if options.Backend != SDL {
		err = w.openGL(options)
	}
	if options.Backend == SDL || options.Backend == "" && err != nil {
		w.destroy()
		w.fallback = err
		err = w.openRenderer(options)
	}
	if err == nil {
		w.port, err = sdlhud.NewPort(w.window, w.renderer)
	}
	return err
}

func (w *Window) create(options WindowOptions, flags uint32) (err error) {
	size := options.Size
	if options.Headless {
		flags |= uint32(sdl.WINDOW_HIDDEN)
	} else {
		size = fitDisplay(size, 0)
	}
	flags |= uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	w.window, err = createCentered(sdl.CreateWindow, options.Title, size, flags)
	return err
}

// createCentered takes sdl.CreateWindow to learn the type of its flags, which depends on the version of go-sdl2.
func createCentered[F ~uint32](create func(string, int32, int32, int32, int32, F) (*sdl.Window, error), title string, size image.Point, flags uint32) (*sdl.Window, error) {
	return create(title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, int32(max(size.X, 1)), int32(max(size.Y, 1)), F(flags))
}

func (w *Window) openGL(options WindowOptions) (err error) {
	err = errors.Join(
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 3), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 3),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, sdl.GL_CONTEXT_PROFILE_CORE), sdl.GLSetAttribute(sdl.GL_DEPTH_SIZE, 0),
	)
	if err = cmp.Or(err, w.create(options, uint32(sdl.WINDOW_OPENGL))); err == nil {
		w.context, err = w.window.GLCreateContext()
	}
	if err != nil {
		return fmt.Errorf("OpenGL 3.3 cannot be had: %w", err)
	}
	w.setVSync(!options.NoVSync)
	backend, err := gldraw.New()
	if err == nil {
		w.Backend = backend
	}
	return err
}

func (w *Window) openRenderer(options WindowOptions) (err error) {
	// What openGL asked for would stay, and the renderer wants less.
	_ = errors.Join(sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 2), sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, 1),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, 0))
	if err := w.create(options, 0); err != nil {
		return err
	}
	if !options.NoVSync {
		w.renderer, _ = sdl.CreateRenderer(w.window, -1, sdl.RENDERER_PRESENTVSYNC) // tried again below without
	}
	if w.renderer == nil {
		if w.renderer, err = sdl.CreateRenderer(w.window, -1, 0); err != nil {
			return err
		}
	}
	backend, err := sdldraw.New(w.renderer)
	if err == nil {
		w.Backend = backend
	}
	return err
}

// setVSync has no error to give: where it cannot be set, the loop paces itself.
func (w *Window) setVSync(on bool) {
	switch {
	case w.renderer != nil:
		_ = w.renderer.RenderSetVSync(on)
	case on:
		_ = sdl.GLSetSwapInterval(1)
	default:
		_ = sdl.GLSetSwapInterval(0)
	}
}

// resize gives the window a size in points, in the middle of its display.
func (w *Window) resize(size image.Point) {
	display, _ := w.window.GetDisplayIndex() // negative if it fails
	display = max(display, 0)
	size = fitDisplay(size, display)
	if w.window.GetFlags()&sdl.WINDOW_MAXIMIZED != 0 {
		w.window.Restore()
	}
	w.window.SetSize(int32(size.X), int32(size.Y))
	middle := int32(sdl.WINDOWPOS_CENTERED_MASK | display)
	w.window.SetPosition(middle, middle)
	w.size = mgl32.Vec2{}
}

func (w *Window) id() uint32 {
	id, _ := w.window.GetID() // 0 if it fails
	return id
}

func (w *Window) isOpen() bool { return w.window != nil }

func (w *Window) visible() bool { return w.window.GetFlags()&sdl.WINDOW_MINIMIZED == 0 }

func (w *Window) pixels() image.Point { return w.port.Pixels() }

func (w *Window) points() mgl32.Vec2 {
	if w.size == (mgl32.Vec2{}) { // asking allocates
		width, height := w.window.GetSize()
		w.size = mgl32.Vec2{float32(max(width, 1)), float32(max(height, 1))}
	}
	return w.size
}

func (w *Window) setTitle(title string) { w.window.SetTitle(title) }

func (w *Window) setFullscreen(on bool) error {
	var mode uint32
	if on {
		mode = uint32(sdl.WINDOW_FULLSCREEN_DESKTOP)
	}
	return w.window.SetFullscreen(mode)
}

func (w *Window) setIcon(icon *image.NRGBA) error {
	surface, err := newSurface(icon)
	if err != nil {
		return err
	}
	defer surface.Free()
	w.window.SetIcon(surface)
	return nil
}

func newSurface(picture *image.NRGBA) (*sdl.Surface, error) {
	size := picture.Rect.Size()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return nil, err
	}
	pixels := &image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: picture.Rect}
	draw.Draw(pixels, pixels.Rect, picture, picture.Rect.Min, draw.Src)
	return surface, nil
}

func (w *Window) copy(text string) { w.port.Copy(text) }

func (w *Window) keycap(key input.Key) string { return w.port.Keycap(key) }

func (w *Window) editText(caret sprite.Rect, editing, _ bool) { w.port.EditText(caret, editing) }

func (w *Window) newViews() (*view3d.Renderer, error) {
	if w.renderer != nil {
		return view3d.OnRenderer(w.renderer)
	}
	return view3d.OnContext()
}

// drawError is the error of a frame, as the run is to see it.
func (*Window) drawError(err error) error { return err }

func (w *Window) swap() {
	if w.renderer != nil {
		w.renderer.Present()
	} else {
		w.window.GLSwap()
	}
}

// awaitDisplay has nothing to do, as swap has waited.
func (*Window) awaitDisplay() {}

func (w *Window) close() {
	if !w.video {
		return
	}
	w.video = false
	w.freeCursor()
	w.destroy()
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
}

// destroy has no errors to give: go-sdl2 reports whatever SDL last complained of.
func (w *Window) destroy() {
	if w.renderer != nil {
		_ = w.renderer.Destroy()
	}
	if w.context != nil {
		sdl.GLDeleteContext(w.context)
	}
	if w.window != nil {
		_ = w.window.Destroy()
	}
	w.renderer = nil
	w.context = nil
	w.window = nil
}
