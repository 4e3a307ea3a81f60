/* tickhud in an SDL 3 program. It is compiled into the program: include it wherever it is used.
 * Call it on the thread that has the window.
 *
 * The HUD is a guest. It never calls Init, Quit or Present, sets no hints, polls no events, and leaves the
 * renderer's state as it found it. One of its units is as many pixels as the window's display scale says,
 * whatever logical presentation, scale or viewport the renderer has, and it is drawn at full resolution.
 */
#ifndef TICKHUD_SDL3_H
#define TICKHUD_SDL3_H

#include <SDL3/SDL.h>
#include "tickhud.h"

/* Returns a HUD that covers a window, or NULL. Call tickhud_close before the renderer goes. With a
 * NULL renderer, give it one of your own or that of tickhud_gl3.h. */
static inline tickhud *tickhud_sdl_open(SDL_Window *window, SDL_Renderer *renderer);
/* Takes every event, before any SDL_ConvertEventToRenderCoordinates, and returns 1 if the HUD has
 * consumed it. After an error it returns 0, so that the host still gets its input. */
static inline int tickhud_sdl_handle(tickhud *hud, const SDL_Event *event);
/* Catches up on the wall time, and draws over what the host has drawn. It is the next two together. */
static inline int tickhud_sdl_frame(tickhud *hud);
/* A host with its own clock calls tickhud_advance in its place. */
static inline int tickhud_sdl_update(tickhud *hud);
/* If the renderer's target is a texture, that is taken to stand for the window, or for its logical presentation. */
static inline int tickhud_sdl_draw(tickhud *hud);
/* Turns a point that the host draws at on the window into the HUD's units, for a marker over it. */
static inline SDL_FPoint tickhud_sdl_from_renderer(tickhud *hud, float x, float y);

/* All below is private. -------------------------------------------------------------------------------- */

enum { THSDL_BUTTONS = 16, THSDL_TAG = 0x53444C33 /* "SDL3" */ };

/* What a renderer was like. Each target keeps its own view, so only that of the host's is changed. */
typedef struct thsdl_saved {
	SDL_Texture *target;
	int logical_w, logical_h;
	SDL_RendererLogicalPresentation presentation;
	bool has_viewport, clipping;
	SDL_Rect viewport, clip;
	float scale_x, scale_y, color_scale;
	SDL_FColor color;
} thsdl_saved;

typedef struct thsdl {
	SDL_Window *window;
	SDL_Renderer *renderer;
	Uint64 last_time; /* 0 until the first update */

	struct {
		int w, h;          /* the window's pixels */
		float density;     /* those in one of its coordinates */
		float scale;       /* and in one of the HUD's units */
		bool indirect;     /* the HUD was last drawn on a texture */
		SDL_FRect logical; /* the pixels that such a one shows on */
	} place;
	struct {
		bool software;
		thsdl_saved saved;
		SDL_Texture *copy;  /* of the output, in software */
		SDL_FColor *colors; /* of the vertices, as SDL takes them */
		int color_capacity;
	} draw;
	struct {
		bool editing, started;
		SDL_Rect caret;
		char *pasted;
	} typing;
	struct {
		bool mouse_looks, finger_on, background;
		bool twin_due; /* a modal object has taken a pad's press, which comes again from the joystick */
		Sint64 kept[THSDL_BUTTONS]; /* the joystick buttons whose presses the host did not get */
	} input;
} thsdl;

static inline int thsdl_failed(void) { return tickhud_fail(TICKHUD_FAILED, SDL_GetError()); }

/* The host's state ---------------------------------------------------------------------------------------- */

static inline void thsdl_enter(SDL_Renderer *r, thsdl_saved *h) {
	h->target = SDL_GetRenderTarget(r);
	SDL_GetRenderLogicalPresentation(r, &h->logical_w, &h->logical_h, &h->presentation);
	h->has_viewport = SDL_RenderViewportSet(r);
	h->clipping = SDL_RenderClipEnabled(r);
	SDL_GetRenderViewport(r, &h->viewport);
	SDL_GetRenderClipRect(r, &h->clip);
	SDL_GetRenderScale(r, &h->scale_x, &h->scale_y);
	SDL_GetRenderColorScale(r, &h->color_scale);
	SDL_GetRenderDrawColorFloat(r, &h->color.r, &h->color.g, &h->color.b, &h->color.a);
	SDL_SetRenderLogicalPresentation(r, 0, 0, SDL_LOGICAL_PRESENTATION_DISABLED);
	SDL_SetRenderScale(r, 1, 1);
	SDL_SetRenderViewport(r, NULL);
	SDL_SetRenderClipRect(r, NULL);
	SDL_SetRenderColorScale(r, 1);
}

static inline void thsdl_leave(SDL_Renderer *r, const thsdl_saved *h) {
	SDL_SetRenderLogicalPresentation(r, h->logical_w, h->logical_h, h->presentation);
	SDL_SetRenderScale(r, h->scale_x, h->scale_y);
	SDL_SetRenderViewport(r, h->has_viewport ? &h->viewport : NULL);
	SDL_SetRenderClipRect(r, h->clipping ? &h->clip : NULL);
	SDL_SetRenderColorScale(r, h->color_scale);
	SDL_SetRenderDrawColorFloat(r, h->color.r, h->color.g, h->color.b, h->color.a);
}

/* Sizes and positions ----------------------------------------------------------------------------------- */

static inline int thsdl_fit(tickhud *hud, thsdl *s) {
	float density = SDL_GetWindowPixelDensity(s->window), scale = SDL_GetWindowDisplayScale(s->window);
	SDL_GetWindowSizeInPixels(s->window, &s->place.w, &s->place.h);
	s->place.w = SDL_max(s->place.w, 1);
	s->place.h = SDL_max(s->place.h, 1);
	s->place.density = density > 0 ? density : 1;
	s->place.scale = scale > 0 ? scale : 1;
	return tickhud_resize(hud, (float)s->place.w / s->place.scale, (float)s->place.h / s->place.scale, s->place.scale);
}

/* Returns the window's pixels that the HUD shows on. For a texture, fresh asks again, which takes a switch to the window and back. */
static inline SDL_FRect thsdl_shown(thsdl *s, bool fresh) {
	SDL_FRect all = {0, 0, (float)s->place.w, (float)s->place.h};
	if (s->place.indirect && fresh) {
		SDL_Texture *target = SDL_GetRenderTarget(s->renderer);
		SDL_SetRenderTarget(s->renderer, NULL);
		SDL_GetRenderLogicalPresentationRect(s->renderer, &s->place.logical);
		SDL_SetRenderTarget(s->renderer, target);
	}
	return s->place.indirect && s->place.logical.w > 0 && s->place.logical.h > 0 ? s->place.logical : all;
}

static inline SDL_FPoint thsdl_from_pixel(thsdl *s, float x, float y) {
	SDL_FRect shown = thsdl_shown(s, true);
	SDL_FPoint p = {(x - shown.x) * (float)s->place.w / (shown.w * s->place.scale), (y - shown.y) * (float)s->place.h / (shown.h * s->place.scale)};
	return p;
}

static inline SDL_FPoint thsdl_from_window(thsdl *s, float x, float y) { return thsdl_from_pixel(s, x * s->place.density, y * s->place.density); }

/* Drawing ----------------------------------------------------------------------------------------------- */

static inline SDL_Texture *thsdl_texture(const tickhud_texture *t) { return (SDL_Texture *)t->handle; }

static inline SDL_BlendMode thsdl_blend(int blend) {
	if (blend == TICKHUD_BLEND_PREMULTIPLIED) return SDL_BLENDMODE_BLEND_PREMULTIPLIED;
	if (blend == TICKHUD_BLEND_MULTIPLY) return SDL_BLENDMODE_MUL;
	return blend == TICKHUD_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

static inline bool thsdl_widen_colors(thsdl *s, const tickhud_frame *f) {
	if (f->vertex_count > s->draw.color_capacity) {
		int capacity = f->vertex_count + f->vertex_count / 4;
		SDL_FColor *colors = (SDL_FColor *)SDL_realloc(s->draw.colors, (size_t)capacity * sizeof *colors);
		if (!colors) return false;
		s->draw.colors = colors;
		s->draw.color_capacity = capacity;
	}
	for (int i = 0; i < f->vertex_count; i++) {
		const uint8_t *c = f->vertices[i].color;
		const SDL_FColor wide = {(float)c[0] / 255, (float)c[1] / 255, (float)c[2] / 255, (float)c[3] / 255};
		s->draw.colors[i] = wide;
	}
	return true;
}

static inline bool thsdl_draw_pass(thsdl *s, const tickhud_frame *f, const tickhud_pass *p) {
	const SDL_Rect scissor = {p->scissor[0], p->scissor[1], p->scissor[2], p->scissor[3]};
	const int stride = sizeof(tickhud_vertex);
	SDL_Renderer *r = s->renderer;
	bool ok = true;
	if (p->clears) {
		SDL_SetRenderDrawColor(r, p->backdrop[0], p->backdrop[1], p->backdrop[2], p->backdrop[3]);
		SDL_RenderClear(r);
	}
	SDL_SetRenderClipRect(r, &scissor);
	for (const tickhud_batch *b = p->batches; b && ok; b = b->next) {
		const tickhud_vertex *v = f->vertices + b->first_vertex;
		SDL_Texture *texture = thsdl_texture(b->texture);
		SDL_BlendMode before = SDL_BLENDMODE_NONE;
		SDL_GetTextureBlendMode(texture, &before);
		SDL_SetTextureBlendMode(texture, thsdl_blend(b->blend));
		ok = SDL_RenderGeometryRaw(r, texture, &v->x, stride, s->draw.colors + b->first_vertex, sizeof(SDL_FColor), &v->u, stride,
			b->vertex_count, f->indices + b->first_index, b->index_count, sizeof *f->indices);
		SDL_SetTextureBlendMode(texture, before);
	}
	return ok;
}

static inline int thsdl_render(void *user, const tickhud_frame *f) {
	thsdl *s = (thsdl *)user;
	bool ok = true;
	for (const tickhud_texture *t = f->drop; t; t = t->next)
		if (t->handle) SDL_DestroyTexture(thsdl_texture(t));
	for (tickhud_texture *t = f->make; t; t = t->next) {
		SDL_TextureAccess access = t->flags & TICKHUD_CANVAS ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC;
		t->handle = (uintptr_t)SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, access, t->width, t->height);
		if (!t->handle) return thsdl_failed();
		SDL_SetTextureScaleMode(thsdl_texture(t), t->flags & TICKHUD_NEAREST ? SDL_SCALEMODE_NEAREST : SDL_SCALEMODE_LINEAR);
	}
	for (const tickhud_update *u = f->updates; u; u = u->next) {
		const SDL_Rect area = {u->x, u->y, u->width, u->height};
		if (!SDL_UpdateTexture(thsdl_texture(u->texture), &area, u->pixels, u->pitch)) return thsdl_failed();
	}
	if (!f->passes) return 0;
	if (!f->kept && !thsdl_widen_colors(s, f)) return thsdl_failed();
	thsdl_enter(s->renderer, &s->draw.saved);
	for (const tickhud_pass *p = f->passes; p && ok; p = p->next) {
		ok = (!p->target || SDL_SetRenderTarget(s->renderer, thsdl_texture(p->target))) && thsdl_draw_pass(s, f, p);
		if (p->target && !SDL_SetRenderTarget(s->renderer, s->draw.saved.target)) ok = false;
	}
	if (!ok) thsdl_failed();
	thsdl_leave(s->renderer, &s->draw.saved);
	return ok ? 0 : TICKHUD_FAILED;
}

static inline int thsdl_measure_texture(void *user, tickhud_texture *t) {
	SDL_ScaleMode filter = SDL_SCALEMODE_LINEAR;
	SDL_BlendMode blend = SDL_BLENDMODE_NONE;
	(void)user;
	if (!SDL_GetTextureScaleMode(thsdl_texture(t), &filter)) return thsdl_failed();
	SDL_GetTextureBlendMode(thsdl_texture(t), &blend);
	t->width = thsdl_texture(t)->w;
	t->height = thsdl_texture(t)->h;
	if (filter != SDL_SCALEMODE_LINEAR) t->flags |= TICKHUD_NEAREST;
	if (blend == SDL_BLENDMODE_BLEND_PREMULTIPLIED) t->flags |= TICKHUD_PREMULTIPLIED;
	return 0;
}

/* Copies it to a target, with no blend and no mods, and reads that. */
static inline int thsdl_read_texture(void *user, const tickhud_texture *t, void *pixels) {
	thsdl *s = (thsdl *)user;
	SDL_Texture *from = thsdl_texture(t);
	SDL_Texture *to = SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, t->width, t->height);
	SDL_BlendMode blend = SDL_BLENDMODE_NONE;
	SDL_FColor mod = {1, 1, 1, 1};
	SDL_Surface *read = NULL;
	bool ok;
	if (!to) return thsdl_failed();
	SDL_GetTextureBlendMode(from, &blend);
	SDL_GetTextureColorModFloat(from, &mod.r, &mod.g, &mod.b);
	SDL_GetTextureAlphaModFloat(from, &mod.a);
	SDL_SetTextureBlendMode(from, SDL_BLENDMODE_NONE);
	SDL_SetTextureColorModFloat(from, 1, 1, 1);
	SDL_SetTextureAlphaModFloat(from, 1);
	if (SDL_SetRenderTarget(s->renderer, to) && SDL_RenderTexture(s->renderer, from, NULL, NULL)) read = SDL_RenderReadPixels(s->renderer, NULL);
	ok = read && SDL_ConvertPixels(t->width, t->height, read->format, read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32, pixels, 4 * t->width);
	if (!ok) thsdl_failed();
	SDL_SetTextureBlendMode(from, blend);
	SDL_SetTextureColorModFloat(from, mod.r, mod.g, mod.b);
	SDL_SetTextureAlphaModFloat(from, mod.a);
	SDL_SetRenderTarget(s->renderer, s->draw.saved.target);
	SDL_DestroySurface(read);
	SDL_DestroyTexture(to);
	return ok ? 0 : TICKHUD_FAILED;
}

static inline void thsdl_free_copy(void *user) {
	thsdl *s = (thsdl *)user;
	if (s->draw.copy) SDL_DestroyTexture(s->draw.copy);
	s->draw.copy = NULL;
}

/* SDL's software renderer neither filters nor blends triangles as a GPU does, so the library paints over its pixels. */
static inline int thsdl_paint(tickhud *hud, thsdl *s) {
	SDL_Surface *read, *output;
	int status = tickhud_paint(hud, s, 0, 0, 0); /* which draws nothing, but is refused in an action */
	if (status < 0) return status;
	thsdl_enter(s->renderer, &s->draw.saved);
	read = SDL_RenderReadPixels(s->renderer, NULL);
	output = read ? SDL_ConvertSurface(read, SDL_PIXELFORMAT_RGBA32) : NULL;
	if (output && (!s->draw.copy || s->draw.copy->w != output->w || s->draw.copy->h != output->h)) {
		thsdl_free_copy(s);
		s->draw.copy = SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, output->w, output->h);
		if (s->draw.copy) SDL_SetTextureBlendMode(s->draw.copy, SDL_BLENDMODE_NONE);
	}
	if (!output || !s->draw.copy) {
		status = thsdl_failed();
	} else {
		status = tickhud_paint(hud, output->pixels, output->w, output->h, output->pitch);
		if (!SDL_UpdateTexture(s->draw.copy, NULL, output->pixels, output->pitch) || !SDL_RenderTexture(s->renderer, s->draw.copy, NULL, NULL))
			status = thsdl_failed();
	}
	SDL_DestroySurface(read);
	SDL_DestroySurface(output);
	thsdl_leave(s->renderer, &s->draw.saved);
	return status;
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
	return scancode < SDL_SCANCODE_COUNT ? SDL_GetKeyFromScancode((SDL_Scancode)scancode, SDL_KMOD_NONE, false) : 0;
}

/* Turns text input on while a field is edited, and off again only if it had been off. */
static inline void thsdl_edit_text(void *user, const tickhud_rect *caret) {
	thsdl *s = (thsdl *)user;
	SDL_FRect shown = thsdl_shown(s, false);
	float across = s->place.scale * shown.w / (float)s->place.w, down = s->place.scale * shown.h / (float)s->place.h;
	SDL_Rect area;
	if (!caret) {
		if (s->typing.started) SDL_StopTextInput(s->window);
		s->typing.editing = s->typing.started = false;
		return;
	}
	area.x = (int)((shown.x + caret->x * across) / s->place.density);
	area.y = (int)((shown.y + caret->y * down) / s->place.density);
	area.w = (int)(caret->width * across / s->place.density);
	area.h = (int)(caret->height * down / s->place.density);
	if (!s->typing.editing || !SDL_RectsEqual(&area, &s->typing.caret)) SDL_SetTextInputArea(s->window, &area, 0);
	if (!SDL_TextInputActive(s->window) && SDL_StartTextInput(s->window)) s->typing.started = true;
	s->typing.caret = area;
	s->typing.editing = true;
}

static inline void thsdl_close(void *user) {
	thsdl *s = (thsdl *)user;
	SDL_free(s->draw.colors);
	SDL_free(s->typing.pasted);
	SDL_free(s);
}

/* Events ------------------------------------------------------------------------------------------------ */

static inline int thsdl_mods(SDL_Keymod held) {
	return (held & SDL_KMOD_SHIFT ? TICKHUD_SHIFT : 0) | (held & SDL_KMOD_CTRL ? TICKHUD_CTRL : 0) |
		(held & SDL_KMOD_ALT ? TICKHUD_ALT : 0) | (held & SDL_KMOD_GUI ? TICKHUD_SUPER : 0);
}

static inline tickhud_input thsdl_input(int kind) {
	tickhud_input in;
	SDL_zero(in);
	in.size = sizeof in;
	in.kind = kind;
	return in;
}

static inline int thsdl_elapse(tickhud *hud, thsdl *s) {
	Uint64 now = SDL_GetTicksNS() + 1; /* never 0 */
	int status = tickhud_elapse(hud, s->last_time ? (int64_t)(now - s->last_time) : 0);
	if (status != TICKHUD_BUSY) s->last_time = now;
	return status;
}

/* In relative mode the host looks around with the mouse, which is then all its own. */
static inline void thsdl_follow_mouse_mode(tickhud *hud, thsdl *s) {
	const tickhud_input leave = thsdl_input(TICKHUD_MOUSE_LEAVE);
	bool looks = SDL_GetWindowRelativeMouseMode(s->window);
	if (looks && !s->input.mouse_looks) tickhud_handle(hud, &leave);
	s->input.mouse_looks = looks;
}

static inline bool thsdl_holds(tickhud *hud, int status) {
	int all = tickhud_status(hud);
	return all > 0 && (all & status) != 0;
}

static inline bool thsdl_send(tickhud *hud, thsdl *s, const tickhud_input *in) {
	bool modal, consumed;
	if (s->last_time) thsdl_elapse(hud, s); /* a host that has slept has time to catch up on, which came first */
	modal = in->kind == TICKHUD_PAD_PRESS && thsdl_holds(hud, TICKHUD_MODAL);
	consumed = tickhud_handle(hud, in) > 0;
	s->input.twin_due = modal && consumed;
	return consumed;
}

/* SDL also reports a finger as the mouse. The host must not get by the one what the HUD took by the other. */
static inline bool thsdl_finger_as_mouse(tickhud *hud, thsdl *s, Uint32 type, SDL_FPoint at) {
	bool taken = type == SDL_EVENT_MOUSE_BUTTON_DOWN ? tickhud_covers(hud, at.x, at.y) > 0 : s->input.finger_on;
	s->input.finger_on = taken && type != SDL_EVENT_MOUSE_BUTTON_UP;
	return taken;
}

static inline bool thsdl_mouse(tickhud *hud, thsdl *s, const SDL_Event *e) {
	tickhud_input in = thsdl_input(TICKHUD_MOUSE_WHEEL);
	SDL_FPoint at = {e->wheel.x, e->wheel.y};
	thsdl_fit(hud, s);
	if (e->type == SDL_EVENT_MOUSE_MOTION) {
		in.kind = TICKHUD_MOUSE_MOVE;
		at = thsdl_from_window(s, e->motion.x, e->motion.y);
	} else if (e->type != SDL_EVENT_MOUSE_WHEEL) {
		in.kind = e->type == SDL_EVENT_MOUSE_BUTTON_DOWN ? TICKHUD_MOUSE_PRESS : TICKHUD_MOUSE_RELEASE;
		in.code = e->button.button;
		in.count = e->button.clicks;
		at = thsdl_from_window(s, e->button.x, e->button.y);
	}
	if (e->type != SDL_EVENT_MOUSE_WHEEL && e->motion.which == SDL_TOUCH_MOUSEID) return thsdl_finger_as_mouse(hud, s, e->type, at);
	thsdl_follow_mouse_mode(hud, s);
	if (s->input.mouse_looks && in.kind != TICKHUD_MOUSE_RELEASE) return false;
	in.x = s->input.mouse_looks ? -1e6f : at.x; /* a press from before still ends, but clicks nothing */
	in.y = s->input.mouse_looks ? -1e6f : at.y;
	in.mods = thsdl_mods(SDL_GetModState());
	return thsdl_send(hud, s, &in);
}

static inline bool thsdl_finger(tickhud *hud, thsdl *s, const SDL_TouchFingerEvent *e) {
	tickhud_input in = thsdl_input(e->type == SDL_EVENT_FINGER_DOWN ? TICKHUD_TOUCH_PRESS : e->type == SDL_EVENT_FINGER_MOTION ? TICKHUD_TOUCH_MOVE : TICKHUD_TOUCH_RELEASE);
	SDL_FPoint at = {-1e6f, -1e6f}; /* where one that is cancelled ends, and so clicks nothing */
	if (e->touchID == SDL_MOUSE_TOUCHID || e->touchID == SDL_PEN_TOUCHID) return thsdl_holds(hud, TICKHUD_WANTS_POINTER);
	thsdl_fit(hud, s);
	if (e->type != SDL_EVENT_FINGER_CANCELED) at = thsdl_from_pixel(s, e->x * (float)s->place.w, e->y * (float)s->place.h);
	in.x = at.x;
	in.y = at.y;
	in.device = (int64_t)e->fingerID;
	return thsdl_send(hud, s, &in);
}

/* Keeps raw joystick events from the host under a modal object. What comes to rest gets through, in case the host saw it move. */
static inline bool thsdl_joystick(tickhud *hud, thsdl *s, const SDL_Event *e) {
	enum { noise = 11500 };
	bool modal = (s->input.twin_due || thsdl_holds(hud, TICKHUD_MODAL)) && !s->input.background;
	bool down = e->type == SDL_EVENT_JOYSTICK_BUTTON_DOWN, up = e->type == SDL_EVENT_JOYSTICK_BUTTON_UP;
	Sint64 button = (Sint64)e->jbutton.which * 256 + e->jbutton.button + 1;
	Sint16 rest = 0;
	s->input.twin_due = false;
	if (e->type == SDL_EVENT_JOYSTICK_HAT_MOTION) return modal && e->jhat.value != SDL_HAT_CENTERED;
	if (e->type == SDL_EVENT_JOYSTICK_AXIS_MOTION) {
		SDL_Joystick *joystick = SDL_GetJoystickFromID(e->jaxis.which);
		if (joystick) SDL_GetJoystickAxisInitialState(joystick, e->jaxis.axis, &rest);
		return modal && SDL_abs(e->jaxis.value - (rest > -32767 + noise ? 0 : rest)) > noise; /* a trigger rests at one end */
	}
	for (int i = 0; i < THSDL_BUTTONS; i++) {
		Sint64 *kept = &s->input.kept[i];
		if (down ? !modal || *kept : !up || *kept != button) continue;
		*kept = down ? button : 0;
		return true;
	}
	return modal && !up;
}

static inline int tickhud_sdl_handle(tickhud *hud, const SDL_Event *e) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	tickhud_input in = thsdl_input(0);
	if (s && !e) tickhud_fail(TICKHUD_BAD_ARGUMENT, "tickhud_sdl_handle: the event is NULL");
	if (!s || !e || (SDL_GetWindowFromEvent(e) && SDL_GetWindowFromEvent(e) != s->window)) return 0;
	switch (e->type) {
	case SDL_EVENT_MOUSE_MOTION: case SDL_EVENT_MOUSE_BUTTON_DOWN: case SDL_EVENT_MOUSE_BUTTON_UP: case SDL_EVENT_MOUSE_WHEEL:
		return thsdl_mouse(hud, s, e);
	case SDL_EVENT_FINGER_DOWN: case SDL_EVENT_FINGER_UP: case SDL_EVENT_FINGER_MOTION: case SDL_EVENT_FINGER_CANCELED:
		return thsdl_finger(hud, s, &e->tfinger);
	case SDL_EVENT_JOYSTICK_AXIS_MOTION: case SDL_EVENT_JOYSTICK_BALL_MOTION: case SDL_EVENT_JOYSTICK_HAT_MOTION:
	case SDL_EVENT_JOYSTICK_BUTTON_DOWN: case SDL_EVENT_JOYSTICK_BUTTON_UP:
		return thsdl_joystick(hud, s, e);
	case SDL_EVENT_KEY_DOWN: case SDL_EVENT_KEY_UP:
		in.kind = e->type == SDL_EVENT_KEY_DOWN ? TICKHUD_KEY_PRESS : TICKHUD_KEY_RELEASE;
		in.code = e->key.scancode;
		in.character = e->key.key;
		in.mods = thsdl_mods(e->key.mod);
		in.count = e->key.repeat;
		break;
	case SDL_EVENT_TEXT_INPUT:
		in.kind = TICKHUD_TEXT_INPUT;
		in.text = e->text.text;
		break;
	case SDL_EVENT_TEXT_EDITING:
		in.kind = TICKHUD_TEXT_EDIT;
		in.text = e->edit.text;
		in.cursor = e->edit.start;
		in.length = e->edit.length;
		break;
	case SDL_EVENT_KEYMAP_CHANGED:
		in.kind = TICKHUD_KEYMAP_CHANGED;
		break;
	case SDL_EVENT_GAMEPAD_BUTTON_DOWN: case SDL_EVENT_GAMEPAD_BUTTON_UP:
		in.kind = e->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN ? TICKHUD_PAD_PRESS : TICKHUD_PAD_RELEASE;
		in.device = e->gbutton.which;
		in.code = e->gbutton.button;
		break;
	case SDL_EVENT_GAMEPAD_AXIS_MOTION:
		in.kind = TICKHUD_PAD_MOVE;
		in.device = e->gaxis.which;
		in.code = e->gaxis.axis;
		in.x = (float)e->gaxis.value / 32767;
		break;
	case SDL_EVENT_GAMEPAD_ADDED: case SDL_EVENT_GAMEPAD_REMOVED:
		in.kind = e->type == SDL_EVENT_GAMEPAD_ADDED ? TICKHUD_PAD_ADDED : TICKHUD_PAD_REMOVED;
		in.device = e->gdevice.which;
		break;
	case SDL_EVENT_WINDOW_MOUSE_LEAVE:
		in.kind = TICKHUD_MOUSE_LEAVE;
		break;
	case SDL_EVENT_WINDOW_FOCUS_LOST: case SDL_EVENT_WINDOW_FOCUS_GAINED:
		s->input.background = e->type == SDL_EVENT_WINDOW_FOCUS_LOST;
		in.kind = s->input.background ? TICKHUD_FOCUS_LOST : TICKHUD_FOCUS_GAINED;
		break;
	case SDL_EVENT_WINDOW_EXPOSED: case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED: case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
		thsdl_fit(hud, s);
		tickhud_redraw(hud);
		break;
	case SDL_EVENT_RENDER_DEVICE_RESET: case SDL_EVENT_RENDER_TARGETS_RESET:
		if (s->renderer && tickhud_reset(hud) == 0) thsdl_free_copy(s);
		break;
	default:
		break;
	}
	return in.kind && thsdl_send(hud, s, &in);
}

/* The public functions ---------------------------------------------------------------------------------- */

static inline int thsdl_attach(tickhud *hud, thsdl *s) {
	const char *name = SDL_GetRendererName(s->renderer);
	tickhud_renderer renderer;
	if (!name) return thsdl_failed();
	SDL_zero(renderer);
	s->draw.software = SDL_strcmp(name, SDL_SOFTWARE_RENDERER) == 0;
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
	s->window = window;
	s->renderer = renderer;
	/* Pads speak to all windows, and only the one in front should listen. */
	s->input.background = SDL_GetKeyboardFocus() && SDL_GetKeyboardFocus() != window;
	if (s->input.background) tickhud_handle(hud, &lost);
	if (thsdl_fit(hud, s) < 0 || (renderer && thsdl_attach(hud, s) < 0)) {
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
	thsdl_fit(hud, s);
	thsdl_follow_mouse_mode(hud, s);
	return thsdl_elapse(hud, s);
}

static inline int tickhud_sdl_draw(tickhud *hud) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	SDL_Texture *target = s && s->renderer ? SDL_GetRenderTarget(s->renderer) : NULL;
	if (!s) return thsdl_refusal(hud);
	thsdl_fit(hud, s);
	s->place.indirect = target != NULL;
	if (s->draw.software) return thsdl_paint(hud, s);
	return target ? tickhud_draw(hud, target->w, target->h) : tickhud_draw(hud, s->place.w, s->place.h);
}

static inline int tickhud_sdl_frame(tickhud *hud) {
	int updated = tickhud_sdl_update(hud);
	int drawn = tickhud_sdl_draw(hud);
	return drawn < 0 ? drawn : updated;
}

static inline SDL_FPoint tickhud_sdl_from_renderer(tickhud *hud, float x, float y) {
	thsdl *s = (thsdl *)tickhud_platform_user(hud, THSDL_TAG);
	SDL_FPoint at = {x, y};
	SDL_Texture *target;
	if (!s || !s->renderer) return at;
	target = SDL_GetRenderTarget(s->renderer);
	SDL_SetRenderTarget(s->renderer, NULL);
	SDL_RenderCoordinatesToWindow(s->renderer, x, y, &at.x, &at.y);
	SDL_SetRenderTarget(s->renderer, target);
	return thsdl_from_window(s, at.x, at.y);
}

#endif
