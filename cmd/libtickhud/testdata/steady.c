/* Plays steady frames, and then ones with new text, and says when each kind starts. Go's runtime says when it collects. */
#include "check.h"

typedef struct { const char *name; char title[16]; int value; unsigned texture; } Row;

static int render(void *user, const tickhud_frame *frame) { return user && frame; }

static int measure(void *user, tickhud_texture *texture) {
	texture->width = texture->height = 8;
	return user != NULL;
}

int main(void) {
	Row rows[3] = {{"one", "first", 0, 1}, {"two", "second", 0, 2}, {"three", "third", 0, 0}};
	tickhud_renderer renderer = {.size = sizeof renderer, .render = render, .measure = measure};
	for (int i = 0; i < 300; i++) tickhud_close(open_plain()); /* Go keeps only small integers in interfaces for free */
	tickhud *hud = open_plain();
	int row = tickhud_struct(hud, sizeof(Row));
	TICKHUD_FIELD(hud, row, "name", TICKHUD_STRING, Row, name);
	TICKHUD_FIELD(hud, row, "title", TICKHUD_CHARS, Row, title);
	TICKHUD_FIELD(hud, row, "value", TICKHUD_INT, Row, value);
	TICKHUD_FIELD(hud, row, "icon", TICKHUD_TEXTURE, Row, texture);
	TICKHUD_BIND(hud, "rows", tickhud_array(hud, row, sizeof(Row), NULL), rows);
	tickhud_event(hud, "hit", TICKHUD_INT, sizeof(int));
	tickhud_set_renderer(hud, &renderer);
	CHECK(load(hud, "<repeat id='rows' each='{rows}' as='r' key='{r.name}'><row><image src='{r.icon}'/><button text='{r.title} {r.value}'/></row></repeat>") > 0);
	for (int frame = 0; frame < 190000; frame++) {
		if (frame == 10000) fputs("steady\n", stderr);
		if (frame == 150000) fputs("changing\n", stderr);
		if (frame >= 150000) sprintf(rows[0].title, "title %d", frame);
		rows[frame % 3].value = frame % 1000;
		CHECK(tickhud_fire(hud, "hit", &frame, sizeof frame) == 0 && tickhud_resize(hud, 400, 300, 1) == 0);
		CHECK(send(hud, (tickhud_input){.kind = TICKHUD_MOUSE_MOVE, .x = 200, .y = (float)(frame % 300)}) >= 0);
		CHECK(tickhud_elapse(hud, 16666667) == 0 && tickhud_draw(hud, 400, 300) == 0);
		CHECK(tickhud_status(hud) >= 0 && tickhud_find(hud, "rows", NULL) == 1 && !tickhud_warning(hud));
	}
	return tickhud_close(hud) < 0 || failures > 0;
}
