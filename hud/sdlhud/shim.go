package sdlhud

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

typedef struct {
	int pointsX, pointsY;   // the window, in the units of plain mouse events
	int pixelsX, pixelsY;   // the window's drawable
	int targetX, targetY;   // what the renderer is drawing on
	int logical;            // SDL rewrites mouse events to the renderer's logical size
	float scaleX, scaleY;   // of the renderer, on the window
	int viewX, viewY, viewW, viewH; // its viewport there, in pixels
} Metrics;

static Metrics measure(SDL_Window *window, SDL_Renderer *r, Metrics m) {
	SDL_GetWindowSize(window, &m.pointsX, &m.pointsY);
	if (!r) {
		SDL_GL_GetDrawableSize(window, &m.pixelsX, &m.pixelsY);
		m.targetX = m.viewW = m.pixelsX, m.targetY = m.viewH = m.pixelsY;
		return m;
	}
	SDL_GetRendererOutputSize(r, &m.targetX, &m.targetY);
	if (SDL_GetRenderTarget(r)) {
		// The getters now speak of the texture, so keep what was last seen of the window.
		if (!m.pixelsX) m.pixelsX = m.viewW = m.pointsX, m.pixelsY = m.viewH = m.pointsY;
		return m;
	}
	int height;
	SDL_Rect view;
	m.pixelsX = m.targetX, m.pixelsY = m.targetY;
	SDL_RenderGetLogicalSize(r, &m.logical, &height);
	SDL_RenderGetScale(r, &m.scaleX, &m.scaleY);
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &view);
	SDL_RenderSetScale(r, m.scaleX, m.scaleY);
	m.viewX = view.x, m.viewY = view.y, m.viewW = view.w, m.viewH = view.h;
	return m;
}

static int rendersToTexture(SDL_Renderer *r) { return r && SDL_GetRenderTarget(r); }

// go-sdl2 leaves this field out, but its struct's padding holds it.
static Uint32 windowOfFinger(void *event) { return ((SDL_TouchFingerEvent *)event)->windowID; }

typedef struct { Uint32 window; const char *text; int start, length; } Composition;

// go-sdl2 gives a long composition as a bare CommonEvent, which points at the whole of it.
static Composition longComposition(void *event) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
	SDL_TextEditingExtEvent *e = event;
	if (e->type == SDL_TEXTEDITING_EXT) return (Composition){e->windowID, e->text, e->start, e->length};
#endif
	return (Composition){0};
}

// SDL_RenderGetWindow came only with 2.0.22. SDL numbers its windows from 1, and never reuses a number.
static SDL_Window *windowOf(SDL_Renderer *r) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
	return SDL_RenderGetWindow(r);
#else
	for (Uint32 id = 1; id < 65536; id++) {
		SDL_Window *window = SDL_GetWindowFromID(id);
		if (window && SDL_GetRenderer(window) == r) return window;
	}
	return NULL;
#endif
}
*/
import "C"

import (
	"cmp"
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state/input"
	"github.com/veandco/go-sdl2/sdl"
)

// surface asks SDL about a window and its renderer, which may be nil. It is in
// C because go-sdl2's getters allocate.
type surface struct {
	window   *C.SDL_Window
	renderer *C.SDL_Renderer
	metrics  C.Metrics
}

func newSurface(window *sdl.Window, renderer *sdl.Renderer) surface {
	return surface{window: (*C.SDL_Window)(unsafe.Pointer(window)), renderer: (*C.SDL_Renderer)(unsafe.Pointer(renderer))}
}

func windowOf(renderer *sdl.Renderer) *sdl.Window {
	return (*sdl.Window)(unsafe.Pointer(C.windowOf((*C.SDL_Renderer)(unsafe.Pointer(renderer)))))
}

func windowOfFinger(e *sdl.TouchFingerEvent) uint32 {
	return uint32(C.windowOfFinger(unsafe.Pointer(e)))
}

func longComposition(e *sdl.CommonEvent) (window uint32, edit input.Event) {
	c := C.longComposition(unsafe.Pointer(e))
	if c.text == nil {
		return 0, edit
	}
	return uint32(c.window), input.Event{Kind: input.TextEdit, Text: C.GoString(c.text), Cursor: int(c.start), Length: int(c.length)}
}

func (s *surface) measure() { s.metrics = C.measure(s.window, s.renderer, s.metrics) }

func vec(x, y C.int) mgl32.Vec2 { return mgl32.Vec2{float32(x), float32(y)} }

func (s *surface) points() mgl32.Vec2 { return vec(s.metrics.pointsX, s.metrics.pointsY) }
func (s *surface) pixels() image.Point {
	return image.Pt(int(s.metrics.pixelsX), int(s.metrics.pixelsY))
}
func (s *surface) target() image.Point {
	return image.Pt(int(s.metrics.targetX), int(s.metrics.targetY))
}

// density is the pixels in one point.
func (s *surface) density() mgl32.Vec2 {
	m := &s.metrics
	return mgl32.Vec2{float32(max(m.pixelsX, 1)) / float32(max(m.pointsX, 1)), float32(max(m.pixelsY, 1)) / float32(max(m.pointsY, 1))}
}

// mousePixel undoes what SDL has done to a mouse event's position. A logical
// unit may cover many pixels, of which it takes the middle.
func (s *surface) mousePixel(x, y int32) mgl32.Vec2 {
	m := &s.metrics
	if m.logical == 0 || C.rendersToTexture(s.renderer) != 0 {
		return mgl32.Vec2{float32(x) * s.density()[0], float32(y) * s.density()[1]}
	}
	along := func(v int32, scale C.float, origin C.int) float32 {
		middle := max(float32(scale)-1, 0) / 2
		if v < 0 { // SDL rounds towards 0
			middle = -middle
		}
		return float32(v)*float32(scale) + middle + float32(origin)
	}
	return mgl32.Vec2{along(x, m.scaleX, m.viewX), along(y, m.scaleY, m.viewY)}
}

// rendererPixel returns where the renderer draws p on the window.
func (s *surface) rendererPixel(p mgl32.Vec2) mgl32.Vec2 {
	m := &s.metrics
	// The scale is 0 while the renderer has only been seen with a texture as its target.
	return vec(m.viewX, m.viewY).Add(mgl32.Vec2{p[0] * cmp.Or(float32(m.scaleX), 1), p[1] * cmp.Or(float32(m.scaleY), 1)})
}

// fingerPixel is mousePixel for a finger, which SDL measures across the renderer's viewport.
func (s *surface) fingerPixel(x, y float32) mgl32.Vec2 {
	m := &s.metrics
	return vec(m.viewX, m.viewY).Add(mgl32.Vec2{x * float32(m.viewW), y * float32(m.viewH)})
}
