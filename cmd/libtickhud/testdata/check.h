/* What the C tests share: checks, and HUD files in memory. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tickhud.h>

static int failures;

#define CHECK(condition) check((condition) != 0, #condition, __FILE__, __LINE__)
/* FAILS checks the code of a call, and that its message has some words. */
#define FAILS(call, code, words) CHECK((call) == (code) && strstr(tickhud_error(), words))

static inline int check(int holds, const char *condition, const char *file, int line) {
	if (!holds) printf("%s:%d: not so: %s\n    the last error: %s\n", file, line, condition, tickhud_error());
	failures += !holds;
	return holds;
}

typedef struct { const char *name; void (*run)(void); } Case;
#define CASE(function) {#function, function}

/* Runs the cases, or the one that is named, and returns the status to exit with. */
static inline int run_cases(const Case *cases, size_t count, const char *only) {
	int ran = 0;
	setvbuf(stdout, NULL, _IONBF, 0);
	for (size_t i = 0; i < count; i++) {
		if (only && strcmp(only, cases[i].name) != 0) continue;
		printf("%s\n", cases[i].name);
		cases[i].run();
		ran++;
	}
	return failures > 0 || ran == 0;
}

/* Files are pairs of a name and a text, up to a NULL. */
static inline const void *read_text(void *files, const char *name, size_t *size) {
	for (const char **file = (const char **)files; *file; file += 2) {
		if (strcmp(file[0], name) != 0) continue;
		*size = strlen(file[1]);
		return memcpy(malloc(*size + 1), file[1], *size);
	}
	return NULL;
}

static inline void release_text(void *files, const void *bytes) {
	(void)files;
	free((void *)bytes);
}

static inline int load_files(tickhud *hud, const char **files) {
	tickhud_reader reader = {.size = sizeof reader, .user = (void *)files, .read = read_text, .release = release_text};
	return tickhud_load_with(hud, files[0], &reader);
}

/* Loads widgets as a file that is never read again. */
static inline int load(tickhud *hud, const char *widgets) {
	static char text[8192];
	static const char *files[] = {"hud.xml", text, NULL};
	snprintf(text, sizeof text, "<hud version=\"2\">\n%s</hud>", widgets);
	return load_files(hud, files);
}

static inline tickhud *open_plain(void) {
	tickhud *hud = tickhud_open(TICKHUD_VERSION, NULL);
	CHECK(tickhud_resize(hud, 400, 300, 1) == 0);
	return hud;
}

static inline int send(tickhud *hud, tickhud_input input) {
	input.size = sizeof input;
	return tickhud_handle(hud, &input);
}

static inline int shows(tickhud *hud, const char *id) {
	CHECK(tickhud_advance(hud, 5) == 0);
	return tickhud_find(hud, id, NULL) == 1;
}

/* Returns whether both the press and the release were consumed. */
static inline int click(tickhud *hud, const char *id) {
	tickhud_rect r = {0, 0, 0, 0};
	CHECK(tickhud_advance(hud, 5) == 0 && tickhud_find(hud, id, &r) == 1);
	tickhud_input input = {.kind = TICKHUD_MOUSE_PRESS, .code = 1, .count = 1, .x = r.x + r.width / 2, .y = r.y + r.height / 2};
	int pressed = send(hud, input);
	input.kind = TICKHUD_MOUSE_RELEASE;
	return send(hud, input) == 1 && pressed == 1;
}

/* Has a renderer draw what no HUD file does: a layer of light, which is a canvas that multiplies the output.
 * The canvas is half blue, with red added to its top half. */
static inline void render_lights(int (*render)(void *, const tickhud_frame *), void *user, int w, int h) {
	static const uint8_t white[4] = {255, 255, 255, 255};
	static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
	const tickhud_vertex vertices[] = {
		{0, 0, {255, 0, 0, 0}, 0, 0}, {8, 0, {255, 0, 0, 0}, 1, 0}, {8, 4, {255, 0, 0, 0}, 1, 1}, {0, 4, {255, 0, 0, 0}, 0, 1},
		{0, 0, {255, 255, 255, 255}, 0, 0}, {(float)w, 0, {255, 255, 255, 255}, 1, 0},
		{(float)w, (float)h, {255, 255, 255, 255}, 1, 1}, {0, (float)h, {255, 255, 255, 255}, 0, 1}};
	tickhud_texture canvas = {sizeof canvas, NULL, 0, 8, 8, TICKHUD_CANVAS | TICKHUD_NEAREST}, glow = {sizeof glow, &canvas, 0, 1, 1, 0};
	const tickhud_update update = {sizeof update, NULL, &glow, 0, 0, 1, 1, 4, white};
	const tickhud_batch light = {sizeof light, NULL, &glow, TICKHUD_BLEND_PREMULTIPLIED, 0, 4, 0, 6}, layer = {sizeof layer, NULL, &canvas, TICKHUD_BLEND_MULTIPLY, 4, 4, 0, 6};
	const tickhud_pass output = {sizeof output, NULL, NULL, w, h, 1, {200, 200, 200, 255}, {0, 0, w, h}, &layer};
	const tickhud_pass first = {sizeof first, &output, &canvas, 8, 8, 1, {0, 0, 128, 255}, {0, 0, 8, 8}, &light};
	const tickhud_frame frame = {sizeof frame, NULL, &glow, &update, &first, vertices, indices, 8, 6, 0};
	CHECK(render(user, &frame) == 0);
}

static inline void count_call(void *calls, const tickhud_argument *arguments) {
	(void)arguments;
	++*(int *)calls;
}

#endif
