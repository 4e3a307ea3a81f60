/* A race on SDL 2, under the racer's HUD. Drive with the arrows, or hold the pedals down with the mouse.
 *
 *     cc sdl2.c -o racer $(pkg-config --cflags --libs tickhud sdl2) -lm
 *     ./racer assets/demo/huds/racer.xml
 */
#include <SDL.h>
#include <tickhud_sdl2.h>

#include "race.h"

static void fill(void *renderer, Color color, float x, float y, float width, float height) {
	SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
	SDL_RenderFillRectF(renderer, &(SDL_FRect){x, y, width, height});
}

static void SDLCALL feed_audio(void *hud, Uint8 *samples, int bytes) { tickhud_mix(hud, (float *)samples, bytes / (int)sizeof(float[2])); }

static void play(Race *race, SDL_Renderer *renderer) {
	const Uint8 *keys = SDL_GetKeyboardState(NULL);
	Uint64 before = SDL_GetTicks64();
	for (;;) {
		SDL_Event e;
		while (SDL_PollEvent(&e)) {
			if (tickhud_sdl_handle(race->hud, &e)) continue;
			if (e.type == SDL_QUIT || (e.type == SDL_KEYDOWN && e.key.keysym.sym == SDLK_q)) return;
		}
		Uint64 now = SDL_GetTicks64();
		update(race, keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT], fminf((float)(now - before) / 1000, 0.25f));
		before = now;

		SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
		SDL_RenderClear(renderer);
		draw(race, fill, renderer);
		if (tickhud_sdl_frame(race->hud) < 0) SDL_Log("%s", tickhud_error());
		SDL_RenderPresent(renderer);
	}
}

int main(int argc, char **argv) {
	if (argc != 2) {
		fputs("Usage: racer PATH/racer.xml\n", stderr);
		return 2;
	}
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
	SDL_Window *window = SDL_CreateWindow("tickhud racer", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
	SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
	if (!renderer) {
		fprintf(stderr, "%s\n", SDL_GetError());
		return 1;
	}
	SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);

	static Race race;
	tickhud *hud = tickhud_sdl_open(window, renderer);
	bool started = start(&race, hud, argv[1]);
	SDL_AudioSpec spec = {.freq = 48000, .format = AUDIO_F32SYS, .channels = 2, .samples = 1024, .callback = feed_audio, .userdata = hud};
	SDL_AudioDeviceID audio = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
	SDL_PauseAudioDevice(audio, 0);
	if (started) play(&race, renderer);

	SDL_CloseAudioDevice(audio);
	tickhud_close(hud);
	SDL_DestroyRenderer(renderer);
	SDL_DestroyWindow(window);
	SDL_Quit();
	return !started;
}
