/* A window of 800×600 with a text field near its top left. It prints clicks and what is entered, as cmd/embed does. */
#include "check.h"
#include "either.h"

#ifdef SDL3
#define DENSE SDL_WINDOW_HIGH_PIXEL_DENSITY
#else
#define DENSE SDL_WINDOW_ALLOW_HIGHDPI
#endif

static void print_text(void *user, const tickhud_argument *arguments) {
	(void)user;
	printf("typed %s\n", arguments[0].text);
}

int main(void) {
	char typed[200] = "";
	setvbuf(stdout, NULL, _IONBF, 0);
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", getenv("EXTENDED_TEXT") ? "1" : "0");
	SDL_SetHint("SDL_IME_IMPLEMENTED_UI", "composition");
	SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
	SDL_Init(SDL_INIT_VIDEO);
	SDL_Window *window = open_window(800, 600, DENSE);
	SDL_Renderer *renderer = open_renderer(window, "opengl");
	tickhud *hud = tickhud_sdl_open(window, renderer);
	TICKHUD_BIND(hud, "typed", TICKHUD_CHARS, typed);
	tickhud_action(hud, "print", print_text, NULL);
	tickhud_parameter(hud, "print", TICKHUD_STRING);
	tickhud_record(hud, getenv("RECORDING"));
	if (!CHECK(load(hud, "<text-field anchor='top left' pos='0 20' width='380' value='{typed}' on-submit='print(typed)'/>"
		"<button anchor='bottom right' width='60' height='40' text='Fire'/>") > 0)) return 1;
	for (SDL_Event e = {.type = 0}; e.type != SDL_EVENT_QUIT;) {
		if (SDL_WaitEventTimeout(&e, 20)) {
			int consumed = tickhud_sdl_handle(hud, &e);
			if (e.type == SDL_EVENT_MOUSE_BUTTON_DOWN) printf("%s %d %d\n", consumed ? "hud" : "host", (int)e.button.x, (int)e.button.y);
		}
		SDL_SetRenderDrawColor(renderer, 20, 40, 60, 255);
		SDL_RenderClear(renderer);
		CHECK(tickhud_sdl_frame(hud) == 0);
		SDL_RenderPresent(renderer);
	}
	return tickhud_close(hud) < 0;
}
