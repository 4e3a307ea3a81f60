/* Compiled into an example ahead of its own code. It records the run to run.rec. Once there is a file "shoot",
 * it saves the pixels from before and after the HUD's next drawing, and has the example quit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "either.h"
#ifdef OPENGL
#include <SDL_opengl.h>
#endif

static SDL_Window *shot_window;
static SDL_Renderer *shot_renderer;

static tickhud *shot_open(SDL_Window *window, SDL_Renderer *renderer) {
	tickhud *hud = tickhud_sdl_open(window, renderer);
	shot_window = window;
	shot_renderer = renderer;
	if (tickhud_record(hud, "run.rec") < 0) puts(tickhud_error());
	return hud;
}

static void shot_save(const char *name) {
	int w, h;
	SDL_GetWindowSize(shot_window, &w, &h);
	char *pixels = (char *)malloc(4 * w * h);
#ifdef OPENGL
	for (int y = 0; y < h; y++) glReadPixels(0, h - 1 - y, w, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels + 4 * w * y);
#else
	read_pixels(shot_renderer, w, h, pixels);
#endif
	FILE *file = fopen(name, "wb");
	fwrite(pixels, 4 * w, h, file);
	fclose(file);
	free(pixels);
}

static int shot_frame(tickhud *hud) {
	SDL_Event quit;
	if (remove("shoot") != 0) return tickhud_sdl_frame(hud);
	shot_save("before.rgba");
	int status = tickhud_sdl_frame(hud);
	shot_save("after.rgba");
	SDL_zero(quit);
	quit.type = SDL_EVENT_QUIT;
	SDL_PushEvent(&quit);
	return status < 0 ? status : tickhud_record(hud, NULL);
}

#define tickhud_sdl_open shot_open
#define tickhud_sdl_frame shot_frame
