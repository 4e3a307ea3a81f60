/* Tests tickhud_sdl2.h or tickhud_sdl3.h on one renderer. Usage: guest RENDERER [CASE] */
#include <signal.h>

#include "check.h"
#include "either.h"

enum { W = 400, H = 300 };
typedef Uint8 Picture[H][W][4];

static const char *renderer_name;
static SDL_Window *window;
static SDL_Renderer *renderer;
static tickhud *hud;
static int clicks, modal;
static char typed[200];
static SDL_Texture *map;
static Picture want, got;

static const char widgets[] =
	"<button id='b' anchor='top left' width='60' height='30' text='Go' on-click='click; modal = false'/>"
	"<text-field id='field' anchor='top right' width='150' value='{typed}'/>"
	"<gauge value='0.4' width='200' angle='10' opacity='0.7'/>"
	"<image anchor='bottom left' src='{map}' width='40' height='40'/>"
	"<group anchor='fill' trap='modal' hidden='{!modal}'><button text='OK' on-click='modal = false'/></group>";

static void bind_and_load(tickhud *h) {
	tickhud_action(h, "click", count_call, &clicks);
	TICKHUD_BIND(h, "modal", TICKHUD_BOOL, modal);
	TICKHUD_BIND(h, "typed", TICKHUD_CHARS, typed);
	TICKHUD_BIND(h, "map", TICKHUD_TEXTURE, map);
	CHECK(load(h, widgets) > 0 && tickhud_advance(h, 300) == 0);
}

static void begin(void) {
	window = open_window(W, H, 0);
	renderer = open_renderer(window, renderer_name);
	if (!CHECK(renderer)) exit(puts(SDL_GetError()));
	clicks = modal = typed[0] = 0;
	map = NULL;
	hud = tickhud_sdl_open(window, renderer);
	bind_and_load(hud);
}

static void end(void) {
	CHECK(tickhud_close(hud) == 0);
	SDL_DestroyRenderer(renderer);
	SDL_DestroyWindow(window);
}

static void clear(void) {
	SDL_SetRenderDrawColor(renderer, 20, 90, 40, 255);
	SDL_RenderClear(renderer);
}

static void reset_view(void) {
	set_logical_size(renderer, 0, 0);
	SDL_SetRenderScale(renderer, 1, 1);
	SDL_SetRenderViewport(renderer, NULL);
	SDL_SetRenderClipRect(renderer, NULL);
}

static void shoot(Picture into) {
	reset_view();
	read_pixels(renderer, W, H, into);
}

enum { VIEWS = 4 };

static void set_view(int view) {
	if (view & 1) set_logical_size(renderer, 130, 70);
	if (view == 2) SDL_SetRenderScale(renderer, 1.5f, 2.5f);
	if (view & 2) SDL_SetRenderViewport(renderer, &(SDL_Rect){7, 9, 101, 53});
	if (view & 2) SDL_SetRenderClipRect(renderer, &(SDL_Rect){3, 5, 61, 33});
}

static void the_hud_is_the_same_under_any_view_and_after_a_reset(void) {
	begin();
	tickhud *painter = open_plain();
	bind_and_load(painter);
	clear();
	shoot(want);
	CHECK(tickhud_paint(painter, want, W, H, 4 * W) == 0);
	for (int view = 0; view < VIEWS; view++) {
		SDL_Event reset = {.type = SDL_EVENT_RENDER_DEVICE_RESET};
		clear();
		set_view(view);
		CHECK(tickhud_sdl_draw(hud) == 0);
		shoot(got);
		CHECK(differing(want, got, W * H, 6) < 20 && got[20][20][1] != 90);
		CHECK(!tickhud_sdl_handle(hud, &reset) && tickhud_status(hud) & TICKHUD_NEEDS_REDRAW);
	}
	tickhud_close(painter);
	end();
}

static void draw_later(int view, int with_hud, SDL_Texture *target, Picture into) {
	SDL_SetRenderTarget(renderer, target);
	target = SDL_GetRenderTarget(renderer); /* which is another, if SDL 2 converts the format */
	set_view(view);
	SDL_SetRenderDrawColor(renderer, 200, 10, 10, 255);
	if (with_hud) CHECK(tickhud_sdl_frame(hud) == 0 && SDL_GetRenderTarget(renderer) == target);
	SDL_RenderClear(renderer);
	SDL_SetRenderDrawColor(renderer, 0, 0, 200, 255);
	SDL_RenderFillRect(renderer, &(SDL_FRect){-5, -5, 50, 500});
	shoot(into);
	SDL_SetRenderTarget(renderer, NULL);
}

static void the_hosts_later_pixels_are_the_same(void) {
	begin();
	map = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 8, 8);
	SDL_Texture *targets[] = {NULL, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, W, H)};
	for (int i = 0; i < 2 * VIEWS; i++) {
		draw_later(i % VIEWS, 0, targets[i / VIEWS], want);
		draw_later(i % VIEWS, 1, targets[i / VIEWS], got);
		if (!CHECK(differing(want, got, W * H, 0) == 0)) printf("    in view %d\n", i);
	}
	end();
}

static void a_canvas_multiplies_the_output(void) {
	if (strcmp(renderer_name, "software") == 0) return; /* where the library paints */
	begin();
	set_view(3);
	render_lights(thsdl_render, tickhud_platform_user(hud, THSDL_TAG), W, H);
	shoot(got);
	CHECK(differing(got[10][10], (Uint8[]){200, 0, 100, 0}, 1, 2) == 0 && differing(got[H - 10][W - 10], (Uint8[]){0, 0, 100, 0}, 1, 2) == 0);
	end();
}

static void the_hosts_texture_shows_as_it_is_now(void) {
	Uint8 texels[2][4] = {{255, 0, 0, 255}, {0, 0, 255, 128}};
	SDL_BlendMode blend = SDL_BLENDMODE_NONE;
	begin();
	map = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 1, 2);
	SDL_SetTextureScaleMode(map, SDL_SCALEMODE_NEAREST);
	SDL_SetTextureBlendMode(map, SDL_BLENDMODE_MOD);
	SDL_SetTextureColorMod(map, 9, 9, 9);
	for (int flipped = 0; flipped < 2; flipped++) {
		texels[0][1] = (Uint8)(100 * flipped);
		SDL_UpdateTexture(map, NULL, texels, 4);
		tickhud_texture_flags(hud, (uintptr_t)map, flipped ? TICKHUD_UPSIDE_DOWN : 0);
		clear();
		CHECK(tickhud_sdl_frame(hud) == 0);
		shoot(got);
		const Uint8 blended[4] = {10, 45, 148, 255};
		CHECK(differing(got[flipped ? 278 : 258][32], texels[0], 1, 2) == 0 && differing(got[flipped ? 258 : 278][32], blended, 1, 2) == 0);
	}
	SDL_GetTextureBlendMode(map, &blend);
	CHECK(blend == SDL_BLENDMODE_MOD);
	tickhud_forget_texture(hud, (uintptr_t)map);
	SDL_DestroyTexture(map);
	map = NULL;
	clear();
	CHECK(tickhud_sdl_draw(hud) == 0); /* with no advance since */
	shoot(got);
	CHECK(got[258][32][1] == 90);
	end();
}

/* Takes a place in the window, and gives it as SDL would under a logical size of 100×50 if there is one. */
static int click_at(int x, int y, int logical, Uint32 mouse) {
	SDL_Event e = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN};
#ifdef SDL3
	logical = 0;
#endif
	e.button.windowID = SDL_GetWindowID(window);
	e.button.which = mouse;
	e.button.button = SDL_BUTTON_LEFT;
	e.button.x = logical ? x / 4 : x;
	e.button.y = logical ? (y - 50) / 4 : y;
	int pressed = tickhud_sdl_handle(hud, &e);
	e.type = SDL_EVENT_MOUSE_BUTTON_UP;
	CHECK(tickhud_sdl_handle(hud, &e) == pressed);
	return pressed;
}

static void clicks_and_markers_find_their_places_under_a_logical_size(void) {
	begin();
	CHECK(click_at(40, 26, 0, 0) && !click_at(100, 26, 0, 0) && clicks == 1);
	set_logical_size(renderer, 100, 50);
	CHECK(click_at(40, 26, 1, 0) && !click_at(100, 26, 1, 0) && !click_at(40, 80, 1, 0) && clicks == 2);
	SDL_FPoint marker = tickhud_sdl_from_renderer(hud, 10, 10);
	CHECK(SDL_fabs(marker.x - 40) < 0.1 && SDL_fabs(marker.y - 90) < 0.1);

	/* Drawn on a texture, the HUD shows over the logical size, which starts 50 down. */
	SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, 100, 50);
	SDL_SetRenderTarget(renderer, target);
	CHECK(tickhud_sdl_frame(hud) == 0);
	SDL_SetRenderTarget(renderer, NULL);
	CHECK(click_at(40, 68, 1, 0) && !click_at(40, 26, 1, 0) && clicks == 3);
	end();
}

static void a_finger_clicks_once_and_other_windows_not_at_all(void) {
	SDL_Event finger = {.type = SDL_EVENT_FINGER_DOWN};
	begin();
	finger.tfinger.windowID = SDL_GetWindowID(window);
	finger.tfinger.x = 0.1f;
	finger.tfinger.y = 0.09f;
	CHECK(tickhud_sdl_handle(hud, &finger) && click_at(40, 26, 0, SDL_TOUCH_MOUSEID) && !click_at(100, 26, 0, SDL_TOUCH_MOUSEID));
	finger.type = SDL_EVENT_FINGER_UP;
	CHECK(tickhud_sdl_handle(hud, &finger) && clicks == 1);
	SDL_Window *own = window;
	window = open_window(W, H, SDL_WINDOW_HIDDEN);
	CHECK(!click_at(40, 26, 0, 0) && clicks == 1);
	SDL_DestroyWindow(window);
	window = own;
	end();
}

static int press(SDL_Scancode place, char symbol, Uint16 held) {
	SDL_Event e = {.type = SDL_EVENT_KEY_DOWN};
	set_key(e, place, symbol, held);
	int consumed = tickhud_sdl_handle(hud, &e);
	e.type = SDL_EVENT_KEY_UP;
	tickhud_sdl_handle(hud, &e);
	return consumed;
}

static void a_field_works_the_input_method_and_the_clipboard(void) {
	SDL_Event edit = {.type = SDL_EVENT_TEXT_EDITING}, text = {.type = SDL_EVENT_TEXT_INPUT};
	begin();
	set_text(edit.edit.text, "\343\201\253");
	set_text(text.text.text, "\346\227\245");
	stop_text_input(window);
	CHECK(!tickhud_sdl_handle(hud, &text) && click_at(300, 26, 0, 0) && text_input_is_on(window));
	CHECK(tickhud_sdl_handle(hud, &edit) && !typed[0] && tickhud_sdl_handle(hud, &text) && strcmp(typed, "\346\227\245") == 0);
	CHECK(press(SDL_SCANCODE_A, 'a', SDL_KMOD_LCTRL) && press(SDL_SCANCODE_C, 'c', SDL_KMOD_LCTRL));
	char *copied = SDL_GetClipboardText();
	CHECK(strcmp(copied, typed) == 0);
	SDL_free(copied);
	SDL_SetClipboardText("pasted");
	CHECK(press(SDL_SCANCODE_V, 'v', SDL_KMOD_LCTRL) && strcmp(typed, "pasted") == 0);
	CHECK(press(SDL_SCANCODE_RETURN, '\r', 0) && !text_input_is_on(window) && click_at(300, 26, 0, 0));
	tickhud_close(hud);
	CHECK(!text_input_is_on(window));
	hud = open_plain();
	end();
}

static void a_modal_keeps_a_pad_and_its_joystick_from_the_host(void) {
	SDL_Event pad = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN}, down = {.type = SDL_EVENT_JOYSTICK_BUTTON_DOWN}, up = {.type = SDL_EVENT_JOYSTICK_BUTTON_UP};
	begin();
	CHECK(!tickhud_sdl_handle(hud, &down));
	modal = 1;
	CHECK(tickhud_sdl_frame(hud) == 0 && !tickhud_sdl_handle(hud, &up)); /* the host has seen its press */
	CHECK(tickhud_sdl_handle(hud, &pad) && tickhud_sdl_handle(hud, &down));
	pad.type = SDL_EVENT_GAMEPAD_BUTTON_UP;
	CHECK(tickhud_sdl_handle(hud, &pad) && !modal && tickhud_sdl_frame(hud) == 0 && tickhud_sdl_handle(hud, &up));
	end();
}

static void draw_in_action(void *calls, const tickhud_argument *arguments) {
	count_call(calls, arguments);
	CHECK(tickhud_sdl_frame(hud) == TICKHUD_BUSY && !click_at(40, 26, 0, 0));
}

static void misuse_is_an_error(void) {
	SDL_Event e = {.type = SDL_EVENT_QUIT};
	tickhud *plain = open_plain();
	begin();
	tickhud_action(hud, "draw", draw_in_action, &clicks);
	CHECK(load(hud, "<button id='again' anchor='bottom right' text='x' on-click='draw'/>") > 0 && click(hud, "again") && clicks == 1);
	CHECK(!tickhud_sdl_handle(hud, NULL) && !tickhud_sdl_open(NULL, NULL) && !tickhud_sdl_handle(NULL, &e));
	FAILS(tickhud_sdl_frame(plain), TICKHUD_BAD_HANDLE, "not from tickhud_sdl_open");
	tickhud_close(plain);
	end();
	FAILS(tickhud_sdl_frame(hud), TICKHUD_BAD_HANDLE, "closed");
}

static void sdl_still_turns_a_signal_into_a_quit(void) {
	SDL_Event e = {.type = 0};
	begin();
	raise(SIGTERM);
	while (SDL_PollEvent(&e) && e.type != SDL_EVENT_QUIT) continue;
	CHECK(e.type == SDL_EVENT_QUIT && !tickhud_sdl_handle(hud, &e));
	end();
}

int main(int argc, char **argv) {
	static const Case cases[] = {
		CASE(the_hud_is_the_same_under_any_view_and_after_a_reset), CASE(the_hosts_later_pixels_are_the_same), CASE(the_hosts_texture_shows_as_it_is_now),
		CASE(clicks_and_markers_find_their_places_under_a_logical_size), CASE(a_finger_clicks_once_and_other_windows_not_at_all),
		CASE(a_field_works_the_input_method_and_the_clipboard), CASE(a_modal_keeps_a_pad_and_its_joystick_from_the_host), CASE(misuse_is_an_error),
		CASE(a_canvas_multiplies_the_output), CASE(sdl_still_turns_a_signal_into_a_quit),
	};
	if (argc < 2) return 2;
	renderer_name = argv[1];
	SDL_Init(SDL_INIT_VIDEO);
	int status = run_cases(cases, sizeof cases / sizeof *cases, argv[2]);
	SDL_Quit();
	return status;
}
