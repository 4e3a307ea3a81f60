/* A race on SDL 3, under the racer's HUD. Drive with the arrows, or hold the pedals down with the mouse.
 *
 *     cc sdl3.c -o racer $(pkg-config --cflags --libs tickhud sdl3) -lm
 *     ./racer assets/demo/huds/racer.xml
 */
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <tickhud_sdl3.h>

#include "race.h"

static void fill(void *renderer, Color color, float x, float y, float width, float height) {
	SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
	SDL_RenderFillRect(renderer, &(SDL_FRect){x, y, width, height});
}

static void SDLCALL feed_audio(void *hud, SDL_AudioStream *stream, int needed, int total) {
	float frames[256][2];
	(void)total;
	for (; needed > 0; needed -= (int)sizeof frames) {
		tickhud_mix(hud, frames[0], 256);
		SDL_PutAudioStreamData(stream, frames, sizeof frames);
	}
}

static void play(Race *race, SDL_Renderer *renderer) {
	const bool *keys = SDL_GetKeyboardState(NULL);
	Uint64 before = SDL_GetTicks();
	for (;;) {
		SDL_Event e;
		while (SDL_PollEvent(&e)) {
			if (tickhud_sdl_handle(race->hud, &e)) continue;
			if (e.type == SDL_EVENT_QUIT || (e.type == SDL_EVENT_KEY_DOWN && e.key.key == SDLK_Q)) return;
		}
		Uint64 now = SDL_GetTicks();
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
	SDL_Window *window;
	SDL_Renderer *renderer;
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	if (!SDL_CreateWindowAndRenderer("tickhud racer", WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY, &window, &renderer)) {
		fprintf(stderr, "%s\n", SDL_GetError());
		return 1;
	}
	SDL_SetRenderVSync(renderer, 1);
	SDL_SetRenderLogicalPresentation(renderer, WIDTH, HEIGHT, SDL_LOGICAL_PRESENTATION_LETTERBOX);

	static Race race;
	tickhud *hud = tickhud_sdl_open(window, renderer);
	bool started = start(&race, hud, argv[1]);
	SDL_InitSubSystem(SDL_INIT_AUDIO);
	SDL_AudioStream *audio = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &(SDL_AudioSpec){SDL_AUDIO_F32, 2, 48000}, feed_audio, hud);
	SDL_ResumeAudioStreamDevice(audio);
	if (started) play(&race, renderer);

	SDL_DestroyAudioStream(audio);
	tickhud_close(hud);
	SDL_DestroyRenderer(renderer);
	SDL_DestroyWindow(window);
	SDL_Quit();
	return !started;
}
