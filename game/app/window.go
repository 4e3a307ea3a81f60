package app

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/internal/field"
	"github.com/tickhud/tickhud/hud/sdlhud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/gldraw"
	"github.com/tickhud/tickhud/sprite/sdldraw"
	"github.com/tickhud/tickhud/sprite/view3d"
	"github.com/veandco/go-sdl2/sdl"
)

// Backend names a way of drawing. The zero Backend is [GL] if that can be had, and otherwise [SDL].
type Backend string

const (
	// GL draws with OpenGL 3.3.
	GL Backend = "gl"
	// SDL draws with SDL's renderer.
	SDL Backend = "sdl"
)

// longestSide is in points. An unseen window has no display to be shrunk to.
const longestSide = 8192

var errClosed = errors.New("the window is not open")

// WindowOptions are the settings of a [Window].
type WindowOptions struct {
	// Title is shown above the window.
	Title string
	// Size is in points. The window is made smaller if the display is.
	Size image.Point
	// Backend is what draws.
	Backend Backend
	// NoVSync lets [Window.Present] return without waiting for the display.
	NoVSync bool
	// Headless draws off the screen, and needs no display.
	Headless bool
}

// Window is a resizable, HiDPI window with a back end, for programs that run
// their own loop. Make one with [OpenWindow].
type Window struct {
	// Backend draws in the window, and is closed with it.
	Backend sprite.Backend

	port     *sdlhud.Port
	window   *sdl.Window
	context  sdl.GLContext // nil with a renderer
	renderer *sdl.Renderer
	views    *view3d.Renderer
	fallback error // why gl could not be had
	video    bool  // it has started SDL's video, and not yet stopped it
}

func openWindow(config game.Config, options Options, notice func(error)) (*Window, error) {
	size, err := field.Size(config.Size)
	if err != nil {
		return nil, err
	}
	w, err := OpenWindow(WindowOptions{
		Title:    cmp.Or(config.Window.Title, config.Name),
		Size:     windowSize(config.Window.Size, size, options.Scale),
		NoVSync:  config.Window.NoVSync,
		Backend:  options.Backend,
		Headless: options.Headless,
	})
	if err == nil && w.fallback != nil {
		notice(fmt.Errorf("drawing with SDL's renderer, since %w", w.fallback))
	}
	return w, err
}

// windowSize returns the size that a game wants or, if that has no area, its field's, times the run's scale.
func windowSize(wanted image.Point, fieldSize mgl32.Vec2, scale float64) image.Point {
	size := fieldSize
	if wanted.X > 0 && wanted.Y > 0 {
		size = mgl32.Vec2{float32(wanted.X), float32(wanted.Y)}
	}
	size = size.Mul(min(float32(scale), longestSide/max(size[0], size[1])))
	return image.Pt(int(size[0]), int(size[1]))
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

// OpenWindow starts SDL's video, and opens a window. It locks the goroutine to
// its thread. With no display it is an error, unless the window is to be unseen.
func OpenWindow(options WindowOptions) (*Window, error) {
	if options.Backend != "" && options.Backend != GL && options.Backend != SDL {
		return nil, fmt.Errorf("the back end %q is neither gl nor sdl", options.Backend)
	}
	if max(options.Size.X, options.Size.Y) > longestSide && options.Headless {
		return nil, fmt.Errorf("a window of %d by %d has a side of more than %d", options.Size.X, options.Size.Y, longestSide)
	}
	runtime.LockOSThread()
	if err := startVideo(options.Headless); err != nil {
		return nil, err
	}
	w := &Window{video: true}
	var err error
	if options.Backend != SDL {
		err = w.openGL(options)
	}
	if options.Backend == SDL || options.Backend == "" && err != nil {
		w.destroy()
		w.fallback, err = err, w.openRenderer(options)
	}
	if err == nil {
		w.port, err = sdlhud.NewPort(w.window, w.renderer)
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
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
}

func (w *Window) id() uint32 {
	id, _ := w.window.GetID() // 0 if it fails
	return id
}

// Pixels returns the size of the window's drawable, which is zero once it is closed.
func (w *Window) Pixels() image.Point {
	if w.window == nil {
		return image.Point{}
	}
	return w.port.Pixels()
}

// Screenshot writes what was last drawn to a PNG file. Call it before [Window.Present].
func (w *Window) Screenshot(path string) error {
	if w.window == nil {
		return errClosed
	}
	shot, err := w.Backend.Screenshot()
	if err != nil {
		return err
	}
	for i := 3; i < len(shot.Pix); i += 4 {
		shot.Pix[i] = 255 // a window's alpha means nothing
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, shot), file.Close())
}

// Present shows what has been drawn.
func (w *Window) Present() {
	if w.renderer != nil {
		w.renderer.Present()
	} else if w.window != nil {
		w.window.GLSwap()
	}
}

// reset answers SDL's word that the device has lost its textures.
func (w *Window) reset() error {
	if w.views != nil {
		w.views.Reset()
	}
	return w.Backend.Reset()
}

// Close closes the window, and stops SDL's video if nothing else uses it.
func (w *Window) Close() {
	if !w.video {
		return
	}
	w.video = false
	w.destroy()
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
}

// destroy has no errors to give: go-sdl2 reports whatever SDL last complained of.
func (w *Window) destroy() {
	if w.views != nil {
		w.views.Close()
	}
	if w.Backend != nil {
		w.Backend.Close()
	}
	if w.renderer != nil {
		_ = w.renderer.Destroy()
	}
	if w.context != nil {
		sdl.GLDeleteContext(w.context)
	}
	if w.window != nil {
		_ = w.window.Destroy()
	}
	w.views, w.renderer, w.context, w.window = nil, nil, nil, nil
}
