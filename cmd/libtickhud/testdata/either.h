/* Lets a test be written once, in SDL 3's words, for both SDLs. SDL3 is defined for the later. */
#ifndef EITHER_H
#define EITHER_H

#ifdef SDL3
#include <tickhud_sdl3.h>

#define open_window(w, h, flags) SDL_CreateWindow("test", w, h, flags)
#define set_logical_size(r, w, h) SDL_SetRenderLogicalPresentation(r, w, h, w ? SDL_LOGICAL_PRESENTATION_LETTERBOX : SDL_LOGICAL_PRESENTATION_DISABLED)
#define text_input_is_on(window) SDL_TextInputActive(window)
#define stop_text_input(window) SDL_StopTextInput(window)
#define set_text(field, words) (field) = (words)
#define set_key(e, place, symbol, held) ((e).key.scancode = (place), (e).key.key = (symbol), (e).key.mod = (held))

static inline SDL_Renderer *open_renderer(SDL_Window *window, const char *name) { return SDL_CreateRenderer(window, name); }

static inline void read_pixels(SDL_Renderer *r, int w, int h, void *pixels) {
	SDL_Surface *read = SDL_RenderReadPixels(r, NULL);
	SDL_ConvertPixels(w, h, read->format, read->pixels, read->pitch, SDL_PIXELFORMAT_RGBA32, pixels, 4 * w);
	SDL_DestroySurface(read);
}

#else
#include <tickhud_sdl2.h>

#define open_window(w, h, flags) SDL_CreateWindow("test", 0, 0, w, h, flags)
#define set_logical_size SDL_RenderSetLogicalSize
#define text_input_is_on(window) SDL_IsTextInputActive()
#define stop_text_input(window) SDL_StopTextInput()
#define set_text(field, words) SDL_utf8strlcpy(field, words, sizeof(field))
#define set_key(e, place, symbol, held) ((e).key.keysym.scancode = (place), (e).key.keysym.sym = (symbol), (e).key.keysym.mod = (held))
#define SDL_SetRenderScale SDL_RenderSetScale
#define SDL_SetRenderViewport SDL_RenderSetViewport
#define SDL_SetRenderClipRect SDL_RenderSetClipRect
#define SDL_RenderFillRect SDL_RenderFillRectF
#define SDL_RenderTexture SDL_RenderCopyF
#define SDL_GL_DestroyContext SDL_GL_DeleteContext
#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_KMOD_LCTRL KMOD_LCTRL
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_EVENT_TEXT_EDITING SDL_TEXTEDITING
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_FINGER_DOWN SDL_FINGERDOWN
#define SDL_EVENT_FINGER_UP SDL_FINGERUP
#define SDL_EVENT_JOYSTICK_BUTTON_DOWN SDL_JOYBUTTONDOWN
#define SDL_EVENT_JOYSTICK_BUTTON_UP SDL_JOYBUTTONUP
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_BUTTON_UP SDL_CONTROLLERBUTTONUP
#define SDL_EVENT_RENDER_DEVICE_RESET SDL_RENDER_DEVICE_RESET
#define gbutton cbutton

static inline SDL_Renderer *open_renderer(SDL_Window *window, const char *name) {
	SDL_RendererInfo info;
	for (int i = 0; i < SDL_GetNumRenderDrivers(); i++)
		if (SDL_GetRenderDriverInfo(i, &info) == 0 && strcmp(info.name, name) == 0) return SDL_CreateRenderer(window, i, 0);
	return NULL;
}

static inline void read_pixels(SDL_Renderer *r, int w, int h, void *pixels) {
	SDL_Rect all = {0, 0, w, h};
	SDL_RenderReadPixels(r, &all, SDL_PIXELFORMAT_RGBA32, pixels, 4 * w);
}

#endif

/* Returns how many pixels differ by more than a tolerance, in red, green or blue. */
static inline int differing(const void *a, const void *b, int pixels, int tolerance) {
	const Uint8 *p = (const Uint8 *)a, *q = (const Uint8 *)b;
	int count = 0;
	for (int i = 0; i < 4 * pixels; i += 4)
		count += SDL_abs(p[i] - q[i]) > tolerance || SDL_abs(p[i + 1] - q[i + 1]) > tolerance || SDL_abs(p[i + 2] - q[i + 2]) > tolerance;
	return count;
}

#endif
