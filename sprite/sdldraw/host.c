// Saves and restores the state of a host's renderer.
//
// In SDL 2 a logical size only sets the scale and the viewport. In sdl2-compat it
// is a further transform under them, which SDL_RenderGetScale includes and
// SDL_RenderSetScale does not, and the viewport is kept in the host's units.

#include "host.h"

// sdl2-compat numbers its patch levels from 50.
static int onCompat(void) {
	SDL_version version;
	SDL_GetVersion(&version);
	return version.minor >= 28 && version.patch >= 50;
}

static void usePixels(SDL_Renderer *r) {
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderSetViewport(r, NULL);
	SDL_RenderSetClipRect(r, NULL);
}

static void enterCompat(SDL_Renderer *r, HostState *h) {
	SDL_Rect whole;
	SDL_RenderSetViewport(r, NULL);
	SDL_RenderGetViewport(r, &whole);
	h->wholeViewport = SDL_RectEquals(&whole, &h->viewport);
	if (h->logicalWidth) SDL_RenderSetLogicalSize(r, 0, 0);
	SDL_RenderGetScale(r, &h->scaleX, &h->scaleY);
}

static void leaveCompat(SDL_Renderer *r, HostState *h) {
	if (h->logicalWidth) SDL_RenderSetLogicalSize(r, h->logicalWidth, h->logicalHeight);
	SDL_RenderSetScale(r, h->scaleX, h->scaleY);
	SDL_RenderSetViewport(r, h->wholeViewport ? NULL : &h->viewport);
	SDL_RenderSetClipRect(r, h->clipping ? &h->clip : NULL);
}

// It leaves the logical size alone, as setting that would change what mouse events are scaled by.
static void enterSDL2(SDL_Renderer *r, HostState *h) {
	SDL_RenderGetScale(r, &h->scaleX, &h->scaleY);
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &h->viewportPixels);
	SDL_RenderGetClipRect(r, &h->clipPixels);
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

static void leaveSDL2(SDL_Renderer *r, HostState *h) {
	putRect(r, h, SDL_RenderSetViewport, SDL_RenderGetViewport, &h->viewport, &h->viewportPixels);
	if (h->clipping) putRect(r, h, SDL_RenderSetClipRect, SDL_RenderGetClipRect, &h->clip, &h->clipPixels);
	else SDL_RenderSetClipRect(r, NULL);
	SDL_RenderSetScale(r, h->scaleX, h->scaleY);
}

void tickhudEnter(SDL_Renderer *r, HostState *h) {
	h->target = SDL_GetRenderTarget(r);
	SDL_RenderGetLogicalSize(r, &h->logicalWidth, &h->logicalHeight);
	SDL_GetRenderDrawColor(r, &h->r, &h->g, &h->b, &h->a);
	SDL_RenderGetViewport(r, &h->viewport);
	SDL_RenderGetClipRect(r, &h->clip);
	h->clipping = SDL_RenderIsClipEnabled(r);
	if (onCompat()) enterCompat(r, h);
	else enterSDL2(r, h);
	usePixels(r);
}

void tickhudLeave(SDL_Renderer *r, HostState *h) {
	if (onCompat()) leaveCompat(r, h);
	else leaveSDL2(r, h);
	SDL_SetRenderDrawColor(r, h->r, h->g, h->b, h->a);
}

// Leaving a texture target makes SDL forget its logical size.
int tickhudReturnToTarget(SDL_Renderer *r, HostState *h) {
	int status = SDL_SetRenderTarget(r, h->target);
	if (h->target && !onCompat()) SDL_RenderSetLogicalSize(r, h->logicalWidth, h->logicalHeight);
	usePixels(r);
	return status;
}

static SDL_FRect viewOnCompat(SDL_Renderer *r, Placement *p) {
	// The corner comes in the window's points, and so do two far ones, which give their size.
	enum { distance = 1 << 14 };
	int x, y, farX, farY;
	SDL_Rect view;
	SDL_RenderLogicalToWindow(r, 0, 0, &x, &y);
	SDL_RenderLogicalToWindow(r, distance, distance, &farX, &farY);
	SDL_RenderGetViewport(r, &view);
	float densityX = distance * p->scaleX / SDL_max(farX - x, 1);
	float densityY = distance * p->scaleY / SDL_max(farY - y, 1);
	return (SDL_FRect){SDL_roundf(x * densityX), SDL_roundf(y * densityY), view.w * p->scaleX, view.h * p->scaleY};
}

static SDL_FRect viewOnSDL2(SDL_Renderer *r, Placement *p) {
	SDL_Rect view;
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &view);
	SDL_RenderSetScale(r, p->scaleX, p->scaleY);
	return (SDL_FRect){view.x, view.y, view.w, view.h};
}

static Placement placementOnWindow(SDL_Renderer *r) {
	Placement p = {0};
	int logicalHeight;
	SDL_GetRendererOutputSize(r, &p.width, &p.height);
	SDL_RenderGetLogicalSize(r, &p.logical, &logicalHeight);
	SDL_RenderGetScale(r, &p.scaleX, &p.scaleY);
	p.view = onCompat() ? viewOnCompat(r, &p) : viewOnSDL2(r, &p);
	return p;
}

Placement tickhudPlacement(SDL_Renderer *r) {
	if (!SDL_GetRenderTarget(r)) return placementOnWindow(r);
	HostState h;
	tickhudEnter(r, &h);
	SDL_SetRenderTarget(r, NULL);
	Placement p = placementOnWindow(r);
	tickhudReturnToTarget(r, &h);
	tickhudLeave(r, &h);
	return p;
}

int tickhudRead(SDL_Renderer *r, SDL_Rect area, void *pixels, int pitch) {
	return SDL_RenderReadPixels(r, &area, SDL_PIXELFORMAT_RGBA32, pixels, pitch);
}

SDL_BlendMode tickhudSwapBlendMode(SDL_Texture *texture, SDL_BlendMode mode) {
	SDL_BlendMode before = SDL_BLENDMODE_NONE;
	SDL_GetTextureBlendMode(texture, &before);
	SDL_SetTextureBlendMode(texture, mode);
	return before;
}

// It neither blends nor flips, as SDL 3's software renderer gets the alpha of both wrong.
int tickhudCopy(SDL_Renderer *r, SDL_Texture *from, SDL_Rect fromArea, SDL_Texture *to, SDL_Rect toArea) {
	Uint8 red, green, blue, alpha;
	if (SDL_GetTextureColorMod(from, &red, &green, &blue) < 0 || SDL_SetRenderTarget(r, to) < 0) return -1;
	SDL_GetTextureAlphaMod(from, &alpha);
	SDL_BlendMode blend = tickhudSwapBlendMode(from, SDL_BLENDMODE_NONE);
	SDL_SetTextureColorMod(from, 255, 255, 255);
	SDL_SetTextureAlphaMod(from, 255);
	int status = SDL_RenderCopy(r, from, &fromArea, &toArea);
	SDL_SetTextureBlendMode(from, blend);
	SDL_SetTextureColorMod(from, red, green, blue);
	SDL_SetTextureAlphaMod(from, alpha);
	return status;
}
