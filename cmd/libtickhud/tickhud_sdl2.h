/* tickhud in an SDL 2 program, from 2.0.20 on, or on sdl2-compat. It is compiled into the program:
 * include it wherever it is used. Call it on the thread that has the window.
 *
 * The HUD is a guest. It never calls Init, Quit or Present, sets no hints, polls no events, and leaves
 * the renderer's state as it found it. Its units are the window's points, whatever logical size, scale
 * or viewport the renderer has, and it is drawn at the display's full resolution.
 */
#ifndef TICKHUD_SDL2_H
#define TICKHUD_SDL2_H

#ifndef SDL_h_
#include <SDL.h>
#endif
#include "tickhud.h"

/* Returns a HUD that covers a window, or NULL. Call tickhud_close before the renderer goes. With a
 * NULL renderer, give it one of your own or that of tickhud_gl3.h. */
static inline tickhud *tickhud_sdl_open(SDL_Window *window, SDL_Renderer *renderer);
/* Takes every event, and returns 1 if the HUD has consumed it. After an error it returns 0, so that the host
 * still gets its input. It frees the text of an SDL_TEXTEDITING_EXT that it consumes. */
static inline int tickhud_sdl_handle(tickhud *hud, const SDL_Event *event);
/* Catches up on the wall time, and draws over what the host has drawn. It is the next two together. */
static inline int tickhud_sdl_frame(tickhud *hud);
/* A host with its own clock calls tickhud_advance in its place. */
static inline int tickhud_sdl_update(tickhud *hud);
/* If the renderer's target is a texture, that is taken to stand for the window, or for its logical size. */
static inline int tickhud_sdl_draw(tickhud *hud);
/* Turns a point that the host draws at into the HUD's units, for a marker over it. */
static inline SDL_FPoint tickhud_sdl_from_renderer(tickhud *hud, float x, float y);

/* All below is private. -------------------------------------------------------------------------------- */

enum { THSDL_LONG_EDIT = 0x305, THSDL_PIECE = 31, THSDL_TEXTS = 8, THSDL_BUTTONS = 16, THSDL_TAG = 0x53444C32 /* "SDL2" */ };

/* What a renderer was like. In SDL 2 a logical size only sets the scale and the viewport. In
 * sdl2-compat it is a further transform, which SDL_RenderGetScale includes and SDL_RenderSetScale does not. */
typedef struct thsdl_saved {
	SDL_Texture *target;
	int logical_w, logical_h, clipping, whole_viewport;
	float scale_x, scale_y;
	SDL_Rect viewport, clip, viewport_pixels, clip_pixels;
	Uint8 r, g, b, a;
} thsdl_saved;

/* A text event as SDL 3 lays it out. */
typedef struct thsdl_text { Uint32 type, reserved; Uint64 time; Uint32 window; char *text; Sint32 start, length; } thsdl_text;
typedef void (SDLCALL *thsdl_watch_call)(SDL_EventFilter, void *);

typedef struct thsdl {
	SDL_Window *window;
	SDL_Renderer *renderer;
	int compat;
	Uint64 last_time; /* 0 until the first update */

	struct { /* in the window's pixels, but for the first two */
		int points_w, points_h, w, h, logical;
		SDL_FRect view;
		SDL_FPoint scale;
		int indirect; /* the HUD was last drawn on a texture */
	} place;
	struct {
		int software;
		thsdl_saved saved;
		SDL_Texture *copy; /* of the output, in software */
		void *pixels;
		int w, h;
	} draw;
	struct {
		int editing, started, piece_full;
		SDL_Rect caret;
		char *pasted, composition[1024];
		void *sdl3; /* sdl2-compat cuts long text off, so it is read from SDL 3's own events */
		thsdl_text whole[THSDL_TEXTS];
	} typing;
	struct {
		int mouse_looks, finger_on, background;
		int twin_due; /* a modal object has taken a pad's press, which comes again from the joystick */
		Sint64 kept[THSDL_BUTTONS]; /* the joystick buttons whose presses the host did not get */
	} input;
} thsdl;

static inline int thsdl_failed(void) { return tickhud_fail(TICKHUD_FAILED, SDL_GetError()); }

/* The host's state ---------------------------------------------------------------------------------------- */

static inline void thsdl_use_pixels(SDL_Renderer *r) {
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderSetViewport(r, NULL);
	SDL_RenderSetClipRect(r, NULL);
}

static inline void thsdl_enter(thsdl *s, thsdl_saved *h) {
	SDL_Renderer *r = s->renderer;
	h->target = SDL_GetRenderTarget(r);
	SDL_RenderGetLogicalSize(r, &h->logical_w, &h->logical_h);
	SDL_GetRenderDrawColor(r, &h->r, &h->g, &h->b, &h->a);
	SDL_RenderGetViewport(r, &h->viewport);
	SDL_RenderGetClipRect(r, &h->clip);
	h->clipping = SDL_RenderIsClipEnabled(r);
	if (s->compat) {
		SDL_RenderSetViewport(r, NULL);
		SDL_RenderGetViewport(r, &h->viewport_pixels);
		h->whole_viewport = SDL_RectEquals(&h->viewport_pixels, &h->viewport);
		if (h->logical_w) SDL_RenderSetLogicalSize(r, 0, 0);
	}
	SDL_RenderGetScale(r, &h->scale_x, &h->scale_y);
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &h->viewport_pixels);
	SDL_RenderGetClipRect(r, &h->clip_pixels);
	thsdl_use_pixels(r);
}

static inline void thsdl_leave(thsdl *s, const thsdl_saved *h) {
	SDL_Renderer *r = s->renderer;
	SDL_Rect got;
	if (s->compat && h->logical_w) SDL_RenderSetLogicalSize(r, h->logical_w, h->logical_h);
	SDL_RenderSetScale(r, h->scale_x, h->scale_y);
	SDL_RenderSetViewport(r, s->compat && h->whole_viewport ? NULL : &h->viewport);
	SDL_RenderSetClipRect(r, h->clipping ? &h->clip : NULL);
	SDL_SetRenderDrawColor(r, h->r, h->g, h->b, h->a);
	if (s->compat) return;
	/* A scaled rectangle is right if the host set it, and its pixels are if SDL did. */
	SDL_RenderSetScale(r, 1, 1);
	SDL_RenderGetViewport(r, &got);
	if (!SDL_RectEquals(&got, &h->viewport_pixels)) SDL_RenderSetViewport(r, &h->viewport_pixels);
	SDL_RenderGetClipRect(r, &got);
	if (h->clipping && !SDL_RectEquals(&got, &h->clip_pixels)) SDL_RenderSetClipRect(r, &h->clip_pixels);
	SDL_RenderSetScale(r, h->scale_x, h->scale_y);
}

/* Leaving a texture target makes SDL 2 forget its logical size. */
static inline int thsdl_return(thsdl *s, const thsdl_saved *h) {
	int status = SDL_SetRenderTarget(s->renderer, h->target);
	if (h->target && !s->compat) SDL_RenderSetLogicalSize(s->renderer, h->logical_w, h->logical_h);
	thsdl_use_pixels(s->renderer);
	return status;
}

/* Sizes and positions ----------------------------------------------------------------------------------- */

static inline void thsdl_measure_window(thsdl *s) {
	enum { distance = 1 << 14 };
	SDL_Renderer *r = s->renderer;
	SDL_FPoint *scale = &s->place.scale, unit = {1, 1};
	SDL_Rect view;
	int logical_h, far_x, far_y;
	SDL_GetRendererOutputSize(r, &s->place.w, &s->place.h);
	SDL_RenderGetLogicalSize(r, &s->place.logical, &logical_h);
	SDL_RenderGetScale(r, &scale->x, &scale->y);
	if (s->compat) { /* its corner comes in the window's points, whose size a far one gives */
		SDL_RenderGetViewport(r, &view);
		SDL_RenderLogicalToWindow(r, 0, 0, &view.x, &view.y);
		SDL_RenderLogicalToWindow(r, distance, distance, &far_x, &far_y);
		view.x = (int)SDL_roundf((float)view.x * (float)distance * scale->x / (float)SDL_max(far_x - view.x, 1));
		view.y = (int)SDL_roundf((float)view.y * (float)distance * scale->y / (float)SDL_max(far_y - view.y, 1));
		unit = *scale;
	} else {
		SDL_RenderSetScale(r, 1, 1);
		SDL_RenderGetViewport(r, &view);
		SDL_RenderSetScale(r, scale->x, scale->y);
	}
	s->place.view.x = (float)view.x;
	s->place.view.y = (float)view.y;
	s->place.view.w = (float)view.w * unit.x;
	s->place.view.h = (float)view.h * unit.y;
}

/* While the target is a texture, asking about the window takes a switch to it and back: that is done only if fresh is set. */
static inline void thsdl_measure(thsdl *s, int fresh) {
	int w, h;
	SDL_GetWindowSize(s->window, &w, &h);
	w = SDL_max(w, 1);
	h = SDL_max(h, 1);
	fresh = fresh || w != s->place.points_w || h != s->place.points_h;
	s->place.points_w = w;
	s->place.points_h = h;
	if (!s->renderer) {
		SDL_GL_GetDrawableSize(s->window, &s->place.w, &s->place.h);
		s->place.view.w = (float)s->place.w;
		s->place.view.h = (float)s->place.h;
		s->place.scale.x = s->place.scale.y = 1;
	} else if (!SDL_GetRenderTarget(s->renderer)) {
		thsdl_measure_window(s);
	} else if (fresh) {
		thsdl_saved saved;
		thsdl_enter(s, &saved);
		SDL_SetRenderTarget(s->renderer, NULL);
		thsdl_measure_window(s);
		thsdl_return(s, &saved);
		thsdl_leave(s, &saved);
	}
}

static inline int thsdl_fit(tickhud *hud, thsdl *s, int fresh) {
	thsdl_measure(s, fresh);
	return tickhud_resize(hud, (float)s->place.points_w, (float)s->place.points_h, (float)SDL_max(s->place.w, 1) / (float)s->place.points_w);
}

/* Returns the window's pixels that the HUD shows on. */
static inline SDL_FRect thsdl_shown(const thsdl *s) {
	SDL_FRect all = {0, 0, (float)SDL_max(s->place.w, 1), (float)SDL_max(s->place.h, 1)};
	return s->place.indirect && s->place.logical && s->place.view.w > 0 && s->place.view.h > 0 ? s->place.view : all;
}

static inline SDL_FPoint thsdl_from_pixel(const thsdl *s, float x, float y) {
	SDL_FRect shown = thsdl_shown(s);
	SDL_FPoint p = {(x - shown.x) * (float)s->place.points_w / shown.w, (y - shown.y) * (float)s->place.points_h / shown.h};
	return p;
}

/* Undoes what SDL has done to a mouse event's position. A logical unit may cover many pixels, of which it takes the middle. */
static inline SDL_FPoint thsdl_from_mouse(const thsdl *s, int x, int y) {
	int logical = s->place.logical, logical_h;
	SDL_FPoint scale = s->place.scale, middle = {SDL_max(scale.x - 1, 0) / 2, SDL_max(scale.y - 1, 0) / 2};
	if (s->compat && s->renderer) SDL_RenderGetLogicalSize(s->renderer, &logical, &logical_h); /* it goes by the target */
	if (!logical) return thsdl_from_pixel(s, (float)x * (float)s->place.w / (float)s->place.points_w, (float)y * (float)s->place.h / (float)s->place.points_h);
	return thsdl_from_pixel(s, s->place.view.x + (float)x * scale.x + (x < 0 ? -middle.x : middle.x),
		s->place.view.y + (float)y * scale.y + (y < 0 ? -middle.y : middle.y));
}

/* SDL 2 measures a finger across the viewport, and sdl2-compat across the window. */
static inline SDL_FPoint thsdl_from_finger(const thsdl *s, const SDL_TouchFingerEvent *e) {
	if (s->compat && e->windowID) return thsdl_from_pixel(s, e->x * (float)s->place.w, e->y * (float)s->place.h);
	return thsdl_from_pixel(s, s->place.view.x + e->x * s->place.view.w, s->place.view.y + e->y * s->place.view.h);
}

/* Drawing ----------------------------------------------------------------------------------------------- */

static inline SDL_Texture *thsdl_texture(const tickhud_texture *t) { return (SDL_Texture *)t->handle; }

static inline SDL_BlendMode thsdl_blend(int blend) {
	const SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
	if (blend == TICKHUD_BLEND_MULTIPLY) return SDL_BLENDMODE_MUL;
	if (blend != TICKHUD_BLEND_PREMULTIPLIED) return blend == TICKHUD_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
	return SDL_ComposeCustomBlendMode(one, rest, SDL_BLENDOPERATION_ADD, one, rest, SDL_BLENDOPERATION_ADD);
}

static inline int thsdl_draw_pass(SDL_Renderer *r, const tickhud_frame *f, const tickhud_pass *p) {
	const SDL_Rect scissor = {p->scissor[0], p->scissor[1], p->scissor[2], p->scissor[3]};
	const int stride = sizeof(tickhud_vertex);
	int status = 0;
	if (p->clears) {
		SDL_SetRenderDrawColor(r, p->backdrop[0], p->backdrop[1], p->backdrop[2], p->backdrop[3]);
		SDL_RenderClear(r);
	}
	SDL_RenderSetClipRect(r, &scissor);
	for (const tickhud_batch *b = p->batches; b && status >= 0; b = b->next) {
		const tickhud_vertex *v = f->vertices + b->first_vertex;
		SDL_Texture *texture = thsdl_texture(b->texture);
		SDL_BlendMode before = SDL_BLENDMODE_NONE;
		SDL_GetTextureBlendMode(texture, &before);
		SDL_SetTextureBlendMode(texture, thsdl_blend(b->blend));
		status = SDL_RenderGeometryRaw(r, texture, &v->x, stride, (const SDL_Color *)v->color, stride, &v->u, stride,
			b->vertex_count, f->indices + b->first_index, b->index_count, sizeof *f->indices);
		SDL_SetTextureBlendMode(texture, before);
	}
	return status;
}

static inline int thsdl_render(void *user, const tickhud_frame *f) {
	thsdl *s = (thsdl *)user;
	int status = 0;
	for (const tickhud_texture *t = f->drop; t; t = t->next)
		if (t->handle) SDL_DestroyTexture(thsdl_texture(t));
	for (tickhud_texture *t = f->make; t; t = t->next) {
		int access = t->flags & TICKHUD_CANVAS ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC;
		t->handle = (uintptr_t)SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, access, t->width, t->height);
		if (!t->handle) return thsdl_failed();
		SDL_SetTextureScaleMode(thsdl_texture(t), t->flags & TICKHUD_NEAREST ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
	}
	for (const tickhud_update *u = f->updates; u; u = u->next) {
		const SDL_Rect area = {u->x, u->y, u->width, u->height};
		if (SDL_UpdateTexture(thsdl_texture(u->texture), &area, u->pixels, u->pitch) < 0) return thsdl_failed();
	}
	if (!f->passes) return 0;
	thsdl_enter(s, &s->draw.saved);
	for (const tickhud_pass *p = f->passes; p && status >= 0; p = p->next) {
		if (p->target) status = SDL_SetRenderTarget(s->renderer, thsdl_texture(p->target));
		if (status >= 0) status = thsdl_draw_pass(s->renderer, f, p);
		if (p->target && thsdl_return(s, &s->draw.saved) < 0) status = -1;
	}
	status = status < 0 ? thsdl_failed() : 0;
	thsdl_leave(s, &s->draw.saved);
	return status;
}

static inline int thsdl_measure_texture(void *user, tickhud_texture *t) {
	SDL_ScaleMode filter = SDL_ScaleModeLinear;
	SDL_BlendMode blend = SDL_BLENDMODE_NONE;
	(void)user;
	if (SDL_QueryTexture(thsdl_texture(t), NULL, NULL, &t->width, &t->height) < 0) return thsdl_failed();
	SDL_GetTextureScaleMode(thsdl_texture(t), &filter);
	SDL_GetTextureBlendMode(thsdl_texture(t), &blend);
	if (filter == SDL_ScaleModeNearest) t->flags |= TICKHUD_NEAREST;
	if (blend == thsdl_blend(TICKHUD_BLEND_PREMULTIPLIED)) t->flags |= TICKHUD_PREMULTIPLIED;
	return 0;
}

/* Copies it to a target, with no blend and no mods, and reads that. */
static inline int thsdl_read_texture(void *user, const tickhud_texture *t, void *pixels) {
	thsdl *s = (thsdl *)user;
	SDL_Texture *from = thsdl_texture(t);
	SDL_Texture *to = SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, t->width, t->height);
	SDL_BlendMode blend = SDL_BLENDMODE_NONE;
	Uint8 r = 255, g = 255, b = 255, a = 255;
	int ok;
	if (!to) return thsdl_failed();
	SDL_GetTextureBlendMode(from, &blend);
	SDL_GetTextureColorMod(from, &r, &g, &b);
	SDL_GetTextureAlphaMod(from, &a);
	SDL_SetTextureBlendMode(from, SDL_BLENDMODE_NONE);
	SDL_SetTextureColorMod(from, 255, 255, 255);
	SDL_SetTextureAlphaMod(from, 255);
	ok = SDL_SetRenderTarget(s->renderer, to) == 0 && SDL_RenderCopy(s->renderer, from, NULL, NULL) == 0 &&
		SDL_RenderReadPixels(s->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, 4 * t->width) == 0;
	if (!ok) thsdl_failed();
	SDL_SetTextureBlendMode(from, blend);
	SDL_SetTextureColorMod(from, r, g, b);
	SDL_SetTextureAlphaMod(from, a);
	thsdl_return(s, &s->draw.saved);
	SDL_DestroyTexture(to);
	return ok ? 0 : TICKHUD_FAILED;
}

static inline void thsdl_free_copy(void *user) {
	thsdl *s = (thsdl *)user;
	if (s->draw.copy) SDL_DestroyTexture(s->draw.copy);
	SDL_free(s->draw.pixels);
	s->draw.copy = NULL;
	s->draw.pixels = NULL;
}

/* SDL's software renderer cannot blend premultiplied colours, so the library paints over its pixels. */
static inline int thsdl_paint(tickhud *hud, thsdl *s, int w, int h) {
	const SDL_Rect all = {0, 0, w, h};
	int status = tickhud_paint(hud, s, 0, 0, 0); /* which draws nothing, but is refused in an action */
	if (status < 0 || w < 1 || h < 1) return status;
	if (!s->draw.copy || !s->draw.pixels || w != s->draw.w || h != s->draw.h) {
		thsdl_free_copy(s);
		s->draw.copy = SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, w, h);
		s->draw.pixels = SDL_malloc((size_t)w * (size_t)h * 4);
		s->draw.w = w;
		s->draw.h = h;
		if (!s->draw.copy || !s->draw.pixels) return tickhud_fail(TICKHUD_FAILED, "there is no memory for a copy of the output");
		SDL_SetTextureBlendMode(s->draw.copy, SDL_BLENDMODE_NONE);
	}
	thsdl_enter(s, &s->draw.saved);
	if (SDL_RenderReadPixels(s->renderer, &all, SDL_PIXELFORMAT_RGBA32, s->draw.pixels, 4 * w) < 0) {
		status = thsdl_failed();
	} else {
		status = tickhud_paint(hud, s->draw.pixels, w, h, 4 * w);
		if (SDL_UpdateTexture(s->draw.copy, NULL, s->draw.pixels, 4 * w) < 0 || SDL_RenderCopy(s->renderer, s->draw.copy, NULL, &all) < 0)
			status = thsdl_failed();
	}
	thsdl_leave(s, &s->draw.saved);
	return status;
}

static inline int thsdl_in_software(SDL_Renderer *r) {
	SDL_RendererInfo info;
	SDL_Texture *probe = SDL_CreateTexture(r, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 1, 1);
	int refused = !probe || SDL_SetTextureBlendMode(probe, thsdl_blend(TICKHUD_BLEND_PREMULTIPLIED)) < 0;
	if (probe) SDL_DestroyTexture(probe);
	return refused || (SDL_GetRendererInfo(r, &info) == 0 && SDL_strcmp(info.name, "software") == 0);
}

/* Typing ------------------------------------------------------------------------------------------------ */

static inline void thsdl_copy(void *user, const char *text) {
	(void)user;
	SDL_SetClipboardText(text);
}

static inline const char *thsdl_paste(void *user) {
	thsdl *s = (thsdl *)user;
	SDL_free(s->typing.pasted);
	s->typing.pasted = SDL_GetClipboardText();
	return s->typing.pasted;
}

static inline uint32_t thsdl_keycap(void *user, int scancode) {
	(void)user;
	return scancode < SDL_NUM_SCANCODES ? (uint32_t)SDL_GetKeyFromScancode((SDL_Scancode)scancode) : 0;
}

static inline void thsdl_drop_texts(thsdl *s, int count) {
	thsdl_text *whole = s->typing.whole;
	for (int i = 0; i < THSDL_TEXTS; i++) {
		if (i < count) SDL_free(whole[i].text);
		else whole[i - count] = whole[i];
		whole[i].text = NULL;
	}
}

static inline int SDLCALL thsdl_see_text(void *user, SDL_Event *event) {
	thsdl *s = (thsdl *)user;
	thsdl_text seen;
	int i = 0;
	SDL_memcpy(&seen, event, sizeof seen);
	if ((seen.type != SDL_TEXTEDITING && seen.type != SDL_TEXTINPUT) || !seen.text || SDL_strlen(seen.text) <= THSDL_PIECE) return 1;
	if (s->typing.whole[THSDL_TEXTS - 1].text) thsdl_drop_texts(s, 1);
	while (s->typing.whole[i].text) i++;
	seen.text = SDL_strdup(seen.text);
	s->typing.whole[i] = seen;
	return 1;
}

static inline void thsdl_watch(thsdl *s, const char *function) {
	void *found = s->typing.sdl3 ? SDL_LoadFunction(s->typing.sdl3, function) : NULL;
	thsdl_watch_call call;
	SDL_memcpy(&call, &found, sizeof call);
	if (found) call(thsdl_see_text, s);
}

/* Turns text input on while a field is edited, and off again only if it had been off. */
static inline void thsdl_edit_text(void *user, const tickhud_rect *caret) {
	thsdl *s = (thsdl *)user;
	SDL_FRect shown = thsdl_shown(s);
	float w = (float)SDL_max(s->place.w, 1), h = (float)SDL_max(s->place.h, 1);
	SDL_Rect area;
	if (!caret) {
		if (s->typing.started) SDL_StopTextInput();
		thsdl_watch(s, "SDL_RemoveEventWatch");
		thsdl_drop_texts(s, THSDL_TEXTS);
		s->typing.editing = s->typing.started = 0;
		return;
	}
	if (!s->typing.editing) thsdl_watch(s, "SDL_AddEventWatch");
	if (!SDL_IsTextInputActive()) {
		SDL_StartTextInput();
		s->typing.started = 1;
	}
	area.x = (int)((shown.x * (float)s->place.points_w + caret->x * shown.w) / w);
	area.y = (int)((shown.y * (float)s->place.points_h + caret->y * shown.h) / h);
	area.w = (int)(caret->width * shown.w / w);
	area.h = (int)(caret->height * shown.h / h);
	if (!s->typing.editing || !SDL_RectEquals(&area, &s->typing.caret)) SDL_SetTextInputRect(&area);
	s->typing.caret = area;
	s->typing.editing = 1;
}

/* Makes long text whole: sdl2-compat cuts it off, and SDL 2 sends a composition in pieces.
 * It returns how many of the whole texts are then done with. */
static inline int thsdl_complete(thsdl *s, Uint32 type, tickhud_input *in) {
	size_t length = SDL_strlen(in->text);
	int full = length > THSDL_PIECE - 4;
	char *composition = s->typing.composition;
	for (int i = 0; full && i < THSDL_TEXTS && s->typing.whole[i].text; i++) {
		const thsdl_text *whole = &s->typing.whole[i];
		if (whole->type != type || SDL_strncmp(whole->text, in->text, length) != 0) continue;
		in->text = whole->text;
		in->cursor = whole->start;
		in->length = whole->length;
		return i + 1;
	}
	if (type == SDL_TEXTEDITING && s->typing.piece_full && in->length > 0 &&
		(size_t)in->cursor == SDL_utf8strlen(composition) && (size_t)in->length == SDL_utf8strlen(in->text)) {
		SDL_strlcat(composition, in->text, sizeof s->typing.composition);
		in->text = composition;
		in->cursor += in->length;
		in->length = 0;
	} else {
		SDL_utf8strlcpy(composition, in->text, sizeof s->typing.composition);
	}
	s->typing.piece_full = full && type == SDL_TEXTEDITING;
	return 0;
}

static inline void thsdl_close(void *user) {
	thsdl *s = (thsdl *)user;
	if (s->typing.sdl3) SDL_UnloadObject(s->typing.sdl3);
	SDL_free(s->typing.pasted);
	SDL_free(s);
}

/* Events ------------------------------------------------------------------------------------------------ */

static inline int thsdl_mods(int held) {
	return (held & KMOD_SHIFT ? TICKHUD_SHIFT : 0) | (held & KMOD_CTRL ? TICKHUD_CTRL : 0) |
		(held & KMOD_ALT ? TICKHUD_ALT : 0) | (held & KMOD_GUI ? TICKHUD_SUPER : 0);
}

static inline tickhud_input thsdl_input(int kind) {
	tickhud_input in;
	SDL_zero(in);
	in.size = sizeof in;
	in.kind = kind;
	return in;
}

static inline int thsdl_elapse(tickhud *hud, thsdl *s) {
	Uint64 now = SDL_GetPerformanceCounter();
	double seconds = (double)(now - s->last_time) / (double)SDL_GetPerformanceFrequency();
	int status = tickhud_elapse(hud, (int64_t)(seconds * 1e9));
	if (status != TICKHUD_BUSY) s->last_time = now;
	return status;
}

/* In relative mode the host looks around with the mouse, which is then all its own. */
static inline void thsdl_follow_mouse_mode(tickhud *hud, thsdl *s) {
	const tickhud_input leave = thsdl_input(TICKHUD_MOUSE_LEAVE);
	int looks = SDL_GetRelativeMouseMode();
	if (looks && !s->input.mouse_looks) tickhud_handle(hud, &leave);
	s->input.mouse_looks = looks;
}

static inline int thsdl_holds(tickhud *hud, int status) {
	int all = tickhud_status(hud);
	return all > 0 && (all & status) != 0;
}

static inline int thsdl_send(tickhud *hud, thsdl *s, const tickhud_input *in) {
	int modal, consumed;
	if (s->last_time) thsdl_elapse(hud, s); /* a host that has slept has time to catch up on, which came first */
	modal = in->kind == TICKHUD_PAD_PRESS && thsdl_holds(hud, TICKHUD_MODAL);
	consumed = tickhud_handle(hud, in) > 0;
	s->input.twin_due = modal && consumed;
	return consumed;
}

/* SDL also reports a finger as the mouse. The host must not get by the one what the HUD took by the other. */
static inline int thsdl_finger_as_mouse(tickhud *hud, thsdl *s, Uint32 type, SDL_FPoint at) {
	int taken = type == SDL_MOUSEBUTTONDOWN ? tickhud_covers(hud, at.x, at.y) > 0 : s->input.finger_on;
	s->input.finger_on = taken && type != SDL_MOUSEBUTTONUP;
	return taken;
}

static inline int thsdl_mouse(tickhud *hud, thsdl *s, const SDL_Event *e) {
	tickhud_input in = thsdl_input(TICKHUD_MOUSE_WHEEL);
	SDL_FPoint at = {e->wheel.preciseX, e->wheel.preciseY};
	thsdl_fit(hud, s, 1);
	if (e->type == SDL_MOUSEMOTION) {
		in.kind = TICKHUD_MOUSE_MOVE;
		at = thsdl_from_mouse(s, e->motion.x, e->motion.y);
	} else if (e->type != SDL_MOUSEWHEEL) {
		in.kind = e->type == SDL_MOUSEBUTTONDOWN ? TICKHUD_MOUSE_PRESS : TICKHUD_MOUSE_RELEASE;
		in.code = e->button.button;
		in.count = e->button.clicks;
		at = thsdl_from_mouse(s, e->button.x, e->button.y);
	} else if (!(SDL_fabsf(at.x) + SDL_fabsf(at.y) > 0)) {
		at.x = (float)e->wheel.x;
		at.y = (float)e->wheel.y;
	}
	if (e->type != SDL_MOUSEWHEEL && e->motion.which == SDL_TOUCH_MOUSEID) return thsdl_finger_as_mouse(hud, s, e->type, at);
	thsdl_follow_mouse_mode(hud, s);
	if (s->input.mouse_looks && in.kind != TICKHUD_MOUSE_RELEASE) return 0;
	in.x = s->input.mouse_looks ? -1e6f : at.x; /* a press from before still ends, but clicks nothing */
	in.y = s->input.mouse_looks ? -1e6f : at.y;
	in.mods = thsdl_mods(SDL_GetModState());
	return thsdl_send(hud, s, &in);
}

static inline int thsdl_finger(tickhud *hud, thsdl *s, const SDL_TouchFingerEvent *e) {
	tickhud_input in = thsdl_input(e->type == SDL_FINGERDOWN ? TICKHUD_TOUCH_PRESS : e->type == SDL_FINGERUP ? TICKHUD_TOUCH_RELEASE : TICKHUD_TOUCH_MOVE);
	SDL_FPoint at;
	if (e->touchId == SDL_MOUSE_TOUCHID) return thsdl_holds(hud, TICKHUD_WANTS_POINTER);
	thsdl_fit(hud, s, 1);
	at = thsdl_from_finger(s, e);
	in.x = at.x;
	in.y = at.y;
	in.device = e->fingerId;
	return thsdl_send(hud, s, &in);
}

static inline int thsdl_type(tickhud *hud, thsdl *s, const SDL_Event *e) {
	struct { Uint32 type, time, window; char *text; Sint32 start, length; } edit; /* which SDL 2.0.20 has no type for */
	tickhud_input in = thsdl_input(e->type == SDL_TEXTINPUT ? TICKHUD_TEXT_INPUT : TICKHUD_TEXT_EDIT);
	int done, consumed;
	SDL_memcpy(&edit, e, sizeof edit);
	if (e->type == THSDL_LONG_EDIT && !edit.text) return 0;
	in.text = e->type == THSDL_LONG_EDIT ? edit.text : e->edit.text;
	if (e->type != SDL_TEXTINPUT) {
		in.cursor = e->type == THSDL_LONG_EDIT ? edit.start : e->edit.start;
		in.length = e->type == THSDL_LONG_EDIT ? edit.length : e->edit.length;
	}
	if (s->last_time) thsdl_elapse(hud, s); /* first, as it may end the editing, and drop the whole texts */
	done = thsdl_complete(s, e->type == SDL_TEXTINPUT ? SDL_TEXTINPUT : SDL_TEXTEDITING, &in);
	consumed = tickhud_handle(hud, &in) > 0;
	if (done) thsdl_drop_texts(s, done);
	if (consumed && e->type == THSDL_LONG_EDIT) SDL_free(edit.text);
	return consumed;
}

/* Keeps raw joystick events from the host under a modal object. What comes to rest gets through, in case the host saw it move. */
static inline int thsdl_joystick(tickhud *hud, thsdl *s, const SDL_Event *e) {
	enum { noise = 11500 };
	int modal = (s->input.twin_due || thsdl_holds(hud, TICKHUD_MODAL)) && !s->input.background;
	Sint64 button = (Sint64)e->jbutton.which * 256 + e->jbutton.button + 1;
	Sint16 rest = 0;
	s->input.twin_due = 0;
	if (e->type == SDL_JOYHATMOTION) return modal && e->jhat.value != SDL_HAT_CENTERED;
	if (e->type == SDL_JOYAXISMOTION) {
		SDL_Joystick *joystick = SDL_JoystickFromInstanceID(e->jaxis.which);
		if (joystick) SDL_JoystickGetAxisInitialState(joystick, e->jaxis.axis, &rest);
		return modal && SDL_abs(e->jaxis.value - (rest > -32767 + noise ? 0 : rest)) > noise; /* a trigger rests at one end */
	}
	for (int i = 0; i < THSDL_BUTTONS; i++) {
		Sint64 *kept = &s->input.kept[i];
		if (e->type == SDL_JOYBUTTONDOWN ? !modal || *kept : e->type != SDL_JOYBUTTONUP || *kept != button) continue;
		*kept = e->type == SDL_JOYBUTTONDOWN ? button : 0;
		return 1;
	}
	return modal && e->type != SDL_JOYBUTTONUP;
}

/* Returns the kind of input that a window event is, or 0. */
static inline int thsdl_window(tickhud *hud, thsdl *s, int what) {
	thsdl_fit(hud, s, 1); /* it may have gone to a display of another density */
	if (what == SDL_WINDOWEVENT_EXPOSED) tickhud_redraw(hud);
	if (what == SDL_WINDOWEVENT_LEAVE) return TICKHUD_MOUSE_LEAVE;
	if (what != SDL_WINDOWEVENT_FOCUS_LOST && what != SDL_WINDOWEVENT_FOCUS_GAINED) return 0;
	s->input.background = what == SDL_WINDOWEVENT_FOCUS_LOST;
	return s->input.background ? TICKHUD_FOCUS_LOST : TICKHUD_FOCUS_GAINED;
}

/* Returns 0 for an event that is for no window in particular. */
static inline Uint32 thsdl_window_of(const SDL_Event *e) {
	if (e->type >= SDL_FINGERDOWN && e->type <= SDL_FINGERMOTION) return e->tfinger.windowID;
	return e->type >= SDL_WINDOWEVENT && e->type <= SDL_MOUSEWHEEL && e->type != SDL_KEYMAPCHANGED ? e->window.windowID : 0;
}

static inline int tickhud_sdl_handle(tickhud *hud, const SDL_Event *e) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	tickhud_input in = thsdl_input(0);
	if (s && !e) tickhud_fail(TICKHUD_BAD_ARGUMENT, "tickhud_sdl_handle: the event is NULL");
	if (!s || !e || (thsdl_window_of(e) && thsdl_window_of(e) != SDL_GetWindowID(s->window))) return 0;
	switch (e->type) {
	case SDL_MOUSEMOTION: case SDL_MOUSEBUTTONDOWN: case SDL_MOUSEBUTTONUP: case SDL_MOUSEWHEEL:
		return thsdl_mouse(hud, s, e);
	case SDL_FINGERDOWN: case SDL_FINGERUP: case SDL_FINGERMOTION:
		return thsdl_finger(hud, s, &e->tfinger);
	case SDL_TEXTINPUT: case SDL_TEXTEDITING: case THSDL_LONG_EDIT:
		return thsdl_type(hud, s, e);
	case SDL_JOYAXISMOTION: case SDL_JOYBALLMOTION: case SDL_JOYHATMOTION: case SDL_JOYBUTTONDOWN: case SDL_JOYBUTTONUP:
		return thsdl_joystick(hud, s, e);
	case SDL_KEYDOWN: case SDL_KEYUP:
		in.kind = e->type == SDL_KEYDOWN ? TICKHUD_KEY_PRESS : TICKHUD_KEY_RELEASE;
		in.code = e->key.keysym.scancode;
		in.character = (uint32_t)e->key.keysym.sym;
		in.mods = thsdl_mods(e->key.keysym.mod);
		in.count = e->key.repeat;
		break;
	case SDL_KEYMAPCHANGED:
		in.kind = TICKHUD_KEYMAP_CHANGED;
		break;
	case SDL_CONTROLLERBUTTONDOWN: case SDL_CONTROLLERBUTTONUP:
		in.kind = e->type == SDL_CONTROLLERBUTTONDOWN ? TICKHUD_PAD_PRESS : TICKHUD_PAD_RELEASE;
		in.device = e->cbutton.which;
		in.code = e->cbutton.button;
		break;
	case SDL_CONTROLLERAXISMOTION:
		in.kind = TICKHUD_PAD_MOVE;
		in.device = e->caxis.which;
		in.code = e->caxis.axis;
		in.x = (float)e->caxis.value / 32767;
		break;
	case SDL_CONTROLLERDEVICEADDED: /* it names a device, and all later events name an instance */
		in.kind = TICKHUD_PAD_ADDED;
		in.device = SDL_JoystickGetDeviceInstanceID(e->cdevice.which);
		break;
	case SDL_CONTROLLERDEVICEREMOVED:
		in.kind = TICKHUD_PAD_REMOVED;
		in.device = e->cdevice.which;
		break;
	case SDL_WINDOWEVENT:
		in.kind = thsdl_window(hud, s, e->window.event);
		break;
	case SDL_RENDER_DEVICE_RESET: case SDL_RENDER_TARGETS_RESET:
		if (s->renderer && tickhud_reset(hud) == 0) thsdl_free_copy(s);
		break;
	default:
		break;
	}
	return in.kind && thsdl_send(hud, s, &in);
}

/* The public functions ---------------------------------------------------------------------------------- */

static inline void *thsdl_find_sdl3(void) {
#if defined(_WIN32)
	return SDL_LoadObject("SDL3.dll");
#else
	return SDL_LoadObject("libSDL3.so.0");
#endif
}

static inline int thsdl_attach(tickhud *hud, thsdl *s) {
	tickhud_renderer renderer;
	SDL_zero(renderer);
	s->draw.software = thsdl_in_software(s->renderer);
	renderer.size = sizeof renderer;
	renderer.user = s;
	renderer.render = s->draw.software ? NULL : thsdl_render;
	renderer.measure = thsdl_measure_texture;
	renderer.read = thsdl_read_texture;
	renderer.close = thsdl_free_copy;
	return tickhud_set_renderer(hud, &renderer);
}

static inline tickhud *tickhud_sdl_open(SDL_Window *window, SDL_Renderer *renderer) {
	const tickhud_input lost = thsdl_input(TICKHUD_FOCUS_LOST);
	thsdl *s = window ? (thsdl *)SDL_calloc(1, sizeof *s) : NULL;
	tickhud_platform platform;
	SDL_version version;
	tickhud *hud;
	if (!s) {
		tickhud_fail(TICKHUD_BAD_ARGUMENT, "tickhud_sdl_open: the window is NULL, or there is no memory");
		return NULL;
	}
	SDL_zero(platform);
	platform.size = sizeof platform;
	platform.user = s;
	platform.tag = THSDL_TAG;
	platform.copy = thsdl_copy;
	platform.paste = thsdl_paste;
	platform.keycap = thsdl_keycap;
	platform.edit_text = thsdl_edit_text;
	platform.close = thsdl_close;
	hud = tickhud_open(TICKHUD_VERSION, &platform);
	if (!hud) {
		SDL_free(s);
		return NULL;
	}
	SDL_GetVersion(&version);
	s->window = window;
	s->renderer = renderer;
	s->compat = version.minor >= 28 && version.patch >= 50; /* no SDL 2 of its own has had so many patches */
	s->typing.sdl3 = s->compat ? thsdl_find_sdl3() : NULL;
	/* Pads speak to all windows, and only the one in front should listen. */
	s->input.background = SDL_GetKeyboardFocus() && SDL_GetKeyboardFocus() != window;
	if (s->input.background) tickhud_handle(hud, &lost);
	if (thsdl_fit(hud, s, 1) < 0 || (renderer && thsdl_attach(hud, s) < 0)) {
		tickhud_close(hud);
		return NULL;
	}
	return hud;
}

/* Returns why tickhud_platform_user has given NULL. */
static inline int thsdl_refusal(tickhud *hud) {
	int status = tickhud_status(hud);
	return status < 0 ? status : tickhud_fail(TICKHUD_BAD_HANDLE, "the HUD is not from tickhud_sdl_open");
}

static inline int tickhud_sdl_update(tickhud *hud) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	if (!s) return thsdl_refusal(hud);
	if (!s->last_time) s->last_time = SDL_GetPerformanceCounter();
	thsdl_fit(hud, s, 0);
	thsdl_follow_mouse_mode(hud, s);
	return thsdl_elapse(hud, s);
}

static inline int tickhud_sdl_draw(tickhud *hud) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	SDL_Texture *target = s && s->renderer ? SDL_GetRenderTarget(s->renderer) : NULL;
	int w, h;
	if (!s) return thsdl_refusal(hud);
	thsdl_fit(hud, s, 0);
	w = s->place.w;
	h = s->place.h;
	if (target) SDL_QueryTexture(target, NULL, NULL, &w, &h);
	s->place.indirect = target != NULL;
	return s->draw.software ? thsdl_paint(hud, s, w, h) : tickhud_draw(hud, w, h);
}

static inline int tickhud_sdl_frame(tickhud *hud) {
	int updated = tickhud_sdl_update(hud);
	int drawn = tickhud_sdl_draw(hud);
	return drawn < 0 ? drawn : updated;
}

static inline SDL_FPoint tickhud_sdl_from_renderer(tickhud *hud, float x, float y) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	SDL_FPoint same = {x, y};
	if (!s || !s->renderer) return same;
	thsdl_measure(s, 0);
	return thsdl_from_pixel(s, s->place.view.x + x * s->place.scale.x, s->place.view.y + y * s->place.scale.y);
}

#endif
