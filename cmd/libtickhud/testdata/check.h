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

static inline void count_call(void *calls, const tickhud_argument *arguments) {
	(void)arguments;
	++*(int *)calls;
}

#endif
