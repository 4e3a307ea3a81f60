package sdldraw

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// SDL keeps the viewport and the clip in pixels but reports them divided by the
// scale and rounded, so each is saved in both forms.
typedef struct {
	SDL_Texture *target;
	int logicalWidth, logicalHeight;
	float scaleX, scaleY;
	SDL_Rect viewport, viewportPixels, clip, clipPixels;
	SDL_bool clipping;
	Uint8 r, g, b, a;
} HostState;

static void usePixels(SDL_Renderer *r) {
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderSetViewport(r, NULL);
	SDL_RenderSetClipRect(r, NULL);
}

static void enter(SDL_Renderer *r, HostState *h) {
	h->target = SDL_GetRenderTarget(r);
	SDL_RenderGetLogicalSize(r, &h->logicalWidth, &h->logicalHeight);
	SDL_GetRenderDrawColor(r, &h->r, &h->g, &h->b, &h->a);
	SDL_RenderGetScale(r, &h->scaleX, &h->scaleY);
	SDL_RenderGetViewport(r, &h->viewport);
	SDL_RenderGetClipRect(r, &h->clip);
	h->clipping = SDL_RenderIsClipEnabled(r);
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &h->viewportPixels);
	SDL_RenderGetClipRect(r, &h->clipPixels);
	usePixels(r);
}

// Leaving a texture target makes SDL forget its logical size.
static int returnToTarget(SDL_Renderer *r, HostState *h) {
	int status = SDL_SetRenderTarget(r, h->target);
	if (h->target) SDL_RenderSetLogicalSize(r, h->logicalWidth, h->logicalHeight);
	usePixels(r);
	return status;
}

// The scaled form is right if the host set it; the pixels are if SDL did.
static void putRect(SDL_Renderer *r, HostState *h, int (*set)(SDL_Renderer *, const SDL_Rect *),
		void (*get)(SDL_Renderer *, SDL_Rect *), SDL_Rect *scaled, SDL_Rect *pixels) {
	SDL_Rect got;
	SDL_RenderSetScale(r, h->scaleX, h->scaleY);
	set(r, scaled);
	SDL_RenderSetScale(r, 1, 1);
	get(r, &got);
	if (!SDL_RectEquals(&got, pixels)) set(r, pixels);
}

static void leave(SDL_Renderer *r, HostState *h) {
	putRect(r, h, SDL_RenderSetViewport, SDL_RenderGetViewport, &h->viewport, &h->viewportPixels);
	if (h->clipping) putRect(r, h, SDL_RenderSetClipRect, SDL_RenderGetClipRect, &h->clip, &h->clipPixels);
	else SDL_RenderSetClipRect(r, NULL);
	SDL_RenderSetScale(r, h->scaleX, h->scaleY);
	SDL_SetRenderDrawColor(r, h->r, h->g, h->b, h->a);
}

// Blending onto a transparent target is what premultiplies straight alpha.
static int copyPremultiplied(SDL_Renderer *r, SDL_Texture *from, SDL_Texture *to, int w, int h, int straight, int upsideDown) {
	SDL_BlendMode blend;
	Uint8 red, green, blue, alpha;
	if (SDL_GetTextureBlendMode(from, &blend) < 0 || SDL_SetRenderTarget(r, to) < 0) return -1;
	SDL_GetTextureColorMod(from, &red, &green, &blue);
	SDL_GetTextureAlphaMod(from, &alpha);
	SDL_SetTextureBlendMode(from, straight ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
	SDL_SetTextureColorMod(from, 255, 255, 255);
	SDL_SetTextureAlphaMod(from, 255);
	SDL_SetRenderDrawColor(r, 0, 0, 0, 0);
	SDL_RenderClear(r);
	SDL_Rect area = {0, 0, w, h};
	int status = SDL_RenderCopyEx(r, from, NULL, &area, 0, NULL, upsideDown ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
	SDL_SetTextureBlendMode(from, blend);
	SDL_SetTextureColorMod(from, red, green, blue);
	SDL_SetTextureAlphaMod(from, alpha);
	return status;
}
*/
import "C"

import (
	"unsafe"

	"github.com/tickhud/tickhud/sprite/internal/batch"
	"github.com/veandco/go-sdl2/sdl"
)

// host saves and restores a renderer's state. It is in C because go-sdl2's
// getters allocate.
type host struct {
	renderer *C.SDL_Renderer
	state    *C.HostState
}

func newHost(renderer *sdl.Renderer) host {
	return host{(*C.SDL_Renderer)(unsafe.Pointer(renderer)), new(C.HostState)}
}

// enter saves the state, and makes the renderer draw unclipped in output pixels.
func (h host) enter() { C.enter(h.renderer, h.state) }

func (h host) leave() { C.leave(h.renderer, h.state) }

// returnToTarget goes back, in output pixels, to the target that enter found.
func (h host) returnToTarget() error { return check(C.returnToTarget(h.renderer, h.state)) }

func setNearest(texture *sdl.Texture, nearest bool) error {
	mode := C.SDL_ScaleMode(C.SDL_ScaleModeLinear)
	if nearest {
		mode = C.SDL_ScaleModeNearest
	}
	return check(C.SDL_SetTextureScaleMode((*C.SDL_Texture)(unsafe.Pointer(texture)), mode))
}

func isNearest(texture *sdl.Texture) bool {
	var mode C.SDL_ScaleMode
	return C.SDL_GetTextureScaleMode((*C.SDL_Texture)(unsafe.Pointer(texture)), &mode) == 0 && mode == C.SDL_ScaleModeNearest
}

// copyForeign makes target the render target, and copies a foreign page to its
// top left, premultiplied and upright.
func (h host) copyForeign(target *sdl.Texture, page *batch.Page) error {
	from := page.Foreign
	if from.SDL == nil {
		return from.Misplaced()
	}
	return check(C.copyPremultiplied(h.renderer, (*C.SDL_Texture)(from.SDL), (*C.SDL_Texture)(unsafe.Pointer(target)),
		C.int(page.Size.X), C.int(page.Size.Y), flag(from.Straight), flag(from.UpsideDown)))
}

func flag(on bool) C.int {
	if on {
		return 1
	}
	return 0
}

func check(status C.int) error {
	if status < 0 {
		return sdl.GetError()
	}
	return nil
}
