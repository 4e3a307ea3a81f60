package app

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/internal/field"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/view3d"
)

// Backend names a way of drawing. The zero Backend is [GL] if that can be had, and
// otherwise [SDL]. In a browser all of them are WebGL 2.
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
// their own loop. In a browser it is the page's canvas. Make one with [OpenWindow].
type Window struct {
	// Backend draws in the window, and is closed with it.
	Backend sprite.Backend

	system
	views    *view3d.Renderer
	fallback error // why gl could not be had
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

// OpenWindow starts SDL's video, and opens a window. It locks the goroutine to
// its thread. With no display it is an error, unless the window is to be unseen.
func OpenWindow(options WindowOptions) (*Window, error) {
	if options.Backend != "" && options.Backend != GL && options.Backend != SDL {
		return nil, fmt.Errorf("the back end %q is neither gl nor sdl", options.Backend)
	}
	if max(options.Size.X, options.Size.Y) > longestSide && options.Headless {
		return nil, fmt.Errorf("a window of %d by %d has a side of more than %d", options.Size.X, options.Size.Y, longestSide)
	}
	w := new(Window)
	if err := w.open(options); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Pixels returns the size of the window's drawable, which is zero once it is closed.
func (w *Window) Pixels() image.Point {
	if !w.isOpen() {
		return image.Point{}
	}
	return w.pixels()
}

// Screenshot writes what was last drawn to a PNG file. Call it before [Window.Present].
// In a browser the file is downloaded.
func (w *Window) Screenshot(path string) error {
	if !w.isOpen() {
		return errClosed
	}
	shot, err := w.Backend.Screenshot()
	if err != nil {
		return err
	}
	for i := 3; i < len(shot.Pix); i += 4 {
		shot.Pix[i] = 255 // a window's alpha means nothing
	}
	file, err := createFile(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, shot), file.Close())
}

// Present shows what has been drawn. In a browser it returns when the page wants its next frame.
func (w *Window) Present() {
	if w.isOpen() {
		w.swap()
		w.awaitDisplay()
	}
}

// reset answers the system's word that the device has lost its textures.
func (w *Window) reset() error {
	if w.views != nil {
		w.views.Reset()
	}
	return w.Backend.Reset()
}

// Close closes the window, and stops SDL's video if nothing else uses it.
func (w *Window) Close() {
	if w.views != nil {
		w.views.Close()
		w.views = nil
	}
	if w.Backend != nil && w.isOpen() {
		w.Backend.Close()
	}
	w.close()
}
