/* Tests tickhud.h with no window. It is also built against each released header, so what a
 * later version adds must be under #if TICKHUD_VERSION >= N. Usage: core FOLDER [CASE] */
#include <math.h>
#include <stdbool.h>

#include "check.h"

static const char *folder; /* of the showcase's files */

static void scalars_are_read_and_written_at_each_size(void) {
	struct { int8_t tiny; uint16_t small; int64_t huge; float single; double wide; bool flag; int wide_flag; uint8_t color[4]; float at[2]; char name[6]; char after; } v = {
		-3, 65535, 9007199254740993, 0.5f, 0.25, false, 256, {1, 2, 3, 4}, {5, 6}, "abc", '!'};
	const char *title = "Gr\303\274n";
	tickhud *hud = open_plain();
	TICKHUD_BIND(hud, "tiny", TICKHUD_INT, v.tiny);
	TICKHUD_BIND(hud, "small", TICKHUD_UINT, v.small);
	TICKHUD_BIND(hud, "huge", TICKHUD_INT, v.huge);
	TICKHUD_BIND(hud, "single", TICKHUD_FLOAT, v.single);
	TICKHUD_BIND(hud, "wide", TICKHUD_FLOAT, v.wide);
	TICKHUD_BIND(hud, "flag", TICKHUD_BOOL, v.flag);
	TICKHUD_BIND(hud, "wide-flag", TICKHUD_BOOL, v.wide_flag);
	TICKHUD_BIND(hud, "tint", TICKHUD_COLOR, v.color);
	TICKHUD_BIND(hud, "at", TICKHUD_POINT, v.at);
	TICKHUD_BIND(hud, "name", TICKHUD_CHARS, v.name);
	TICKHUD_BIND(hud, "title", TICKHUD_STRING, title);
	CHECK(load(hud,
		"<label id='same' text='x' hidden=\"{!(tiny == -3 and small == 65535 and single == 0.5 and wide == 0.25 and !flag and wide-flag"
		" and tint == #01020304 and at.y == 6 and name == 'abc' and title == 'Gr\303\274n')}\"/>"
		"<button id='write' anchor='top' text='x' on-click=\"tiny = 1000; small = -1; single = 2; wide = 3; flag = true;"
		" wide-flag = false; tint = #ff800040; at = point(7, 8); name = 'abcd\303\274'\"/>") == 1);
	CHECK(shows(hud, "same"));
	title = NULL;
	CHECK(!shows(hud, "same"));
	CHECK(click(hud, "write"));
	CHECK(v.tiny == 127 && v.small == 0 && v.huge == 9007199254740993 && v.single == 2 && v.wide == 3 && v.flag && v.wide_flag == 0);
	CHECK(v.color[1] == 0x80 && v.color[3] == 0x40 && v.at[0] == 7 && v.at[1] == 8);
	CHECK(strcmp(v.name, "abcd") == 0 && v.after == '!'); /* not cut inside a character */
	FAILS(load(hud, "<button on-click=\"title = 'x'\"/>"), TICKHUD_BAD_FILE, "cannot be written");
	tickhud_close(hud);
}

typedef struct Unit { char name[8]; int hp; struct Unit *target; int marks[3]; uint8_t mark_count; unsigned hits; } Unit;

static int describe_unit(tickhud *hud) {
	int unit = tickhud_struct(hud, sizeof(Unit));
	TICKHUD_FIELD(hud, unit, "name", TICKHUD_CHARS, Unit, name);
	TICKHUD_FIELD(hud, unit, "hp", TICKHUD_INT, Unit, hp);
	TICKHUD_FIELD(hud, unit, "target", tickhud_pointer(hud, unit, sizeof(Unit), NULL), Unit, target);
	TICKHUD_FIELD(hud, unit, "marks", tickhud_array(hud, TICKHUD_INT, sizeof(int), "mark-count"), Unit, marks);
	TICKHUD_FIELD(hud, unit, "mark-count", TICKHUD_UINT, Unit, mark_count);
	CHECK(TICKHUD_FIELD(hud, unit, "hit", TICKHUD_COUNTER, Unit, hits) == 0);
	return unit;
}

static void lists_follow_their_pointers_and_counts(void) {
	Unit *units = calloc(2, sizeof *units);
	size_t count = 2;
	int seen[4];
	tickhud *hud = open_plain();
	int unit = describe_unit(hud);
	TICKHUD_BIND(hud, "units", tickhud_pointer(hud, unit, sizeof(Unit), "unit-count"), units);
	TICKHUD_BIND(hud, "unit-count", TICKHUD_UINT, count);
	TICKHUD_BIND(hud, "seen", tickhud_array(hud, TICKHUD_INT, sizeof(int), NULL), seen);
	CHECK(load(hud,
		"<repeat each='{units}' as='u' anchor='left'><label text='{u.name} {u.target.target.hp}'/></repeat>"
		"<button id='look' text='x' on-click='seen[0] = count(units); seen[1] = units[1].target.hp; seen[2] = count(units[0].marks);"
		" seen[3] = units[2].hp; units[0].target = units[1]; units[9].hp = 1; seen[4] = 1'/>") > 0);
	memcpy(units[0].name, "12345678", 8); /* full, with no NUL */
	units[0].hp = 7;
	units[0].mark_count = 200;
	units[1].target = &units[0];
	CHECK(click(hud, "look") && seen[0] == 2 && seen[1] == 7 && seen[2] == 3 && seen[3] == 0 && units[0].target == &units[1]);
	free(units);
	units = calloc(3, sizeof *units);
	units[2].hp = 9;
	count = 3;
	CHECK(click(hud, "look") && seen[0] == 3 && seen[1] == 0 && seen[2] == 0 && seen[3] == 9);
	free(units);
	units = NULL;
	CHECK(click(hud, "look") && seen[0] == 0);
	FAILS(load(hud, "<button on-click='unit-count = 99'/>"), TICKHUD_BAD_FILE, "cannot be written");
	TICKHUD_BIND(hud, "seen", tickhud_array(hud, TICKHUD_INT, sizeof(int), "nothing"), seen);
	FAILS(load(hud, ""), TICKHUD_BAD_ARGUMENT, "\"seen\" is counted by \"nothing\"");
	tickhud_close(hud);
}

static void note_arguments(void *text, const tickhud_argument *a) {
	sprintf((char *)text, "%d %g %d %s %d %g %d", (int)a[0].integer, a[1].number, (int)a[2].integer, a[3].text, a[4].color[2], a[5].point[1], ((Unit *)a[6].pointer)->hp++);
}

static void actions_get_their_arguments(void) {
	static const int types[] = {TICKHUD_INT, TICKHUD_FLOAT, TICKHUD_BOOL, TICKHUD_STRING, TICKHUD_COLOR, TICKHUD_POINT};
	Unit hero = {.hp = 4};
	char got[100] = "";
	int other = 0;
	tickhud *hud = open_plain();
	int unit = describe_unit(hud);
	TICKHUD_BIND(hud, "hero", unit, hero);
	TICKHUD_BIND(hud, "other", tickhud_struct(hud, sizeof other), other);
	tickhud_action(hud, "note", note_arguments, got);
	for (int i = 0; i < 6; i++) tickhud_parameter(hud, "note", types[i]);
	tickhud_parameter(hud, "note", unit);
	CHECK(load(hud,
		"<button id='hero' text='x' on-click=\"note(-2, 0.5, true, 'a%s', #000009, point(1, 2), hero)\"/>"
		"<button id='nobody' anchor='top' text='x' on-click=\"note(0, 0, false, '', #000, point(0, 0), hero.target)\"/>") > 0);
	CHECK(click(hud, "hero") && click(hud, "nobody") && strcmp(got, "-2 0.5 1 a%s 9 2 4") == 0 && hero.hp == 5);
	FAILS(load(hud, "<button on-click=\"note(0, 0, false, '', #000, point(0, 0), other)\"/>"), TICKHUD_BAD_FILE, "{other} is not of that type");
	FAILS(load(hud, "<button on-click='note(1)'/>"), TICKHUD_BAD_FILE, "hud.xml:2: ");
	tickhud_close(hud);
}

static void events_keep_copies_of_their_details(void) {
	typedef struct { int number; const char *text; } Note;
	Unit hero = {.hp = 1};
	char first[16] = "", last[16] = "";
	tickhud *hud = open_plain();
	int note = tickhud_struct(hud, sizeof(Note));
	TICKHUD_FIELD(hud, note, "text", TICKHUD_STRING, Note, text);
	tickhud_event(hud, "noted", note, sizeof(Note));
	tickhud_event(hud, "rang", 0, 0);
	TICKHUD_BIND(hud, "hero", describe_unit(hud), hero);
	TICKHUD_BIND(hud, "first", TICKHUD_CHARS, first);
	TICKHUD_BIND(hud, "last", TICKHUD_CHARS, last);
	CHECK(load(hud,
		"<button id='look' text='x' on-click='first = noted[0].text; last = noted[count(noted) - 1].text'/>"
		"<repeat each='{rang}' for='1s' anchor='top'><label id='ring' text='x'/></repeat>"
		"<repeat each='{hero.hit}' for='1s' anchor='bottom'><label id='ouch' text='x'/></repeat>") > 0);
	for (int i = 0; i < 70; i++) {
		char *text = malloc(16);
		Note details = {i, text};
		sprintf(text, "note %d", i);
		CHECK(tickhud_fire(hud, "noted", &details, sizeof details) == 0);
		free(text);
	}
	CHECK(click(hud, "look") && strcmp(first, "note 6") == 0 && strcmp(last, "note 69") == 0);
	CHECK(!shows(hud, "ring") && !shows(hud, "ouch"));
	tickhud_fire(hud, "rang", NULL, 0);
	hero.hits++;
	CHECK(shows(hud, "ring") && shows(hud, "ouch"));
	FAILS(tickhud_fire(hud, "noted", &hero, 1), TICKHUD_BAD_ARGUMENT, "not of");
	FAILS(tickhud_fire(hud, "typo", NULL, 0), TICKHUD_BAD_ARGUMENT, "no event \"typo\"");
	tickhud_close(hud);
}

static void null_and_closed_handles_are_errors(void) {
	tickhud *closed = open_plain();
	CHECK(tickhud_close(closed) == 0);
	tickhud *later = open_plain();
	tickhud *handles[] = {NULL, closed, (tickhud *)&failures};
	for (int i = 0; i < 3; i++) {
		tickhud *h = handles[i];
		const char *files[] = {"a.xml", "", NULL};
		tickhud_renderer renderer = {.size = sizeof renderer};
		float frames[2] = {1, 1};
		const int results[] = {
			tickhud_close(h), tickhud_set(h, TICKHUD_SCALE, 1), TICKHUD_BIND(h, "i", TICKHUD_INT, i), tickhud_struct(h, 4),
			tickhud_field(h, 0, "a", 0, 0, 0), tickhud_array(h, 0, 0, NULL), tickhud_pointer(h, 0, 0, NULL), tickhud_event(h, "a", 0, 0),
			tickhud_fire(h, "a", NULL, 0), tickhud_action(h, "a", count_call, NULL), tickhud_parameter(h, "a", 0), tickhud_controls(h, 0, "a", "A"),
			tickhud_reserve(h, "A", 1), tickhud_load(h, "a"), load_files(h, files), tickhud_unload(h, 1), tickhud_reload(h), tickhud_record(h, NULL),
			tickhud_resize(h, 1, 1, 1), send(h, (tickhud_input){.kind = TICKHUD_MOUSE_LEAVE}), tickhud_advance(h, 1), tickhud_elapse(h, 1),
			tickhud_status(h), tickhud_redraw(h), tickhud_timeout(h), tickhud_covers(h, 0, 0), tickhud_find(h, "a", NULL), tickhud_mix(h, frames, 1),
			tickhud_on_sound(h, NULL, NULL), tickhud_on_speech(h, NULL, NULL), tickhud_set_renderer(h, &renderer), tickhud_draw(h, 1, 1),
			tickhud_paint(h, frames, 1, 1, 4), tickhud_reset(h), tickhud_texture_flags(h, 1, 0), tickhud_forget_texture(h, 1),
		};
		for (size_t k = 0; k < sizeof results / sizeof *results; k++) CHECK(results[k] == TICKHUD_BAD_HANDLE);
		CHECK(!tickhud_warning(h) && !tickhud_platform_user(h, 0) && frames[1] == 0 && strstr(tickhud_error(), "NULL or has been closed"));
	}
	CHECK(tickhud_close(later) == 0);
}

static void bad_arguments_say_what_is_wrong(void) {
	struct { int a, b; } *nowhere = NULL;
	tickhud_input unsized = {.kind = TICKHUD_MOUSE_LEAVE};
	char three[3];
	tickhud *hud = open_plain();
	CHECK(tickhud_version() >= TICKHUD_VERSION && !tickhud_open(tickhud_version() + 1, NULL) && strstr(tickhud_error(), "built for version"));
	FAILS(TICKHUD_BIND(hud, "three", TICKHUD_FLOAT, three), TICKHUD_BAD_ARGUMENT, "tickhud_bind: \"three\": it has 3 bytes, but TICKHUD_FLOAT");
	FAILS(load(hud, "<label text='{three}'/>"), TICKHUD_BAD_FILE, "before that, tickhud_bind failed for \"three\"");
	FAILS(TICKHUD_BIND(hud, "\377", TICKHUD_CHARS, three), TICKHUD_BAD_ARGUMENT, "not UTF-8");
	FAILS(TICKHUD_BIND(hud, NULL, TICKHUD_CHARS, three), TICKHUD_BAD_ARGUMENT, "NULL");
	FAILS(tickhud_bind(hud, "b", TICKHUD_INT, (void *)sizeof nowhere->a, 4), TICKHUD_BAD_ARGUMENT, "address is NULL");
	FAILS(TICKHUD_BIND(hud, "a", 999, three), TICKHUD_BAD_ARGUMENT, "no type 999");
	FAILS(TICKHUD_BIND(hud, "a", tickhud_array(hud, TICKHUD_INT, 2, NULL), three), TICKHUD_BAD_ARGUMENT, "whole number of items");
	FAILS(tickhud_field(hud, tickhud_struct(hud, 4), "a", TICKHUD_INT, (size_t)-2, 4), TICKHUD_BAD_ARGUMENT, "outside the struct");
	FAILS(tickhud_controls(hud, 0, "jump", "Spcae"), TICKHUD_BAD_ARGUMENT, "Space");
	FAILS(tickhud_handle(hud, &unsized), TICKHUD_BAD_ARGUMENT, "size");
	FAILS(tickhud_handle(hud, NULL), TICKHUD_BAD_ARGUMENT, "NULL");
	FAILS(send(hud, (tickhud_input){.kind = 99}), TICKHUD_BAD_ARGUMENT, "kind");
	FAILS(send(hud, (tickhud_input){.kind = TICKHUD_MOUSE_MOVE, .x = NAN}), TICKHUD_BAD_ARGUMENT, "not a position");
	FAILS(tickhud_advance(hud, -1), TICKHUD_BAD_ARGUMENT, "back");
	FAILS(tickhud_advance(hud, INT64_MAX), TICKHUD_BAD_ARGUMENT, "limit of an hour");
	FAILS(tickhud_resize(hud, INFINITY, 1, 1), TICKHUD_BAD_ARGUMENT, "cannot be");
	FAILS(tickhud_set(hud, 0, 0), TICKHUD_BAD_ARGUMENT, "no setting");
	FAILS(tickhud_draw(hud, 1, 1), TICKHUD_FAILED, "no renderer");
	FAILS(tickhud_paint(hud, three, 1 << 20, 1, 4), TICKHUD_BAD_ARGUMENT, "pitch");
	FAILS(tickhud_load(hud, "no/such.xml"), TICKHUD_BAD_FILE, "no/such.xml: ");
	FAILS(load(hud, "\n<lable/>"), TICKHUD_BAD_FILE, "hud.xml:3: ");
	FAILS(tickhud_unload(hud, 1), TICKHUD_BAD_ARGUMENT, "no file 1");
	CHECK(tickhud_close(hud) == 0);
}

static void a_struct_from_a_later_header_is_taken(void) {
	struct { tickhud_input known; char later[64]; } input = {{.size = sizeof input, .kind = TICKHUD_MOUSE_LEAVE}, "anything"};
	tickhud *hud = open_plain();
	CHECK(tickhud_handle(hud, &input.known) == 0);
	tickhud_close(hud);
}

static void remember_speech(void *said, const tickhud_speech *speech) {
	CHECK(speech->size >= sizeof *speech);
	snprintf((char *)said, 100, "%s|%s", speech->text, speech->language);
}

static void text_that_is_not_utf8_is_replaced(void) {
	const char *title = "a\377b";
	char typed[16] = "", said[100] = "";
	tickhud *hud = open_plain();
	TICKHUD_BIND(hud, "title", TICKHUD_STRING, title);
	TICKHUD_BIND(hud, "typed", TICKHUD_CHARS, typed);
	CHECK(load(hud, "<text-field id='field' name='{title}' value='{typed}' width='200'/>") > 0);
	tickhud_on_speech(hud, remember_speech, said);
	CHECK(click(hud, "field") && shows(hud, "field") && strstr(said, "a\357\277\275b"));
	send(hud, (tickhud_input){.kind = TICKHUD_TEXT_INPUT, .text = "\377\346\227"}); /* and the start of a character */
	send(hud, (tickhud_input){.kind = TICKHUD_TEXT_INPUT, .text = "\245"});
	send(hud, (tickhud_input){.kind = TICKHUD_TEXT_INPUT});
	CHECK(strcmp(typed, "\357\277\275\346\227\245") == 0);
	tickhud_close(hud);
}

typedef struct { tickhud *hud; int file, calls; } Menu;

static void leave_menu(void *user, const tickhud_argument *arguments) {
	Menu *menu = user;
	char pixel[4];
	(void)arguments;
	menu->calls++;
	FAILS(tickhud_close(menu->hud), TICKHUD_BUSY, "tickhud_close: it cannot be called from this callback");
	CHECK(tickhud_advance(menu->hud, 1) == TICKHUD_BUSY && tickhud_paint(menu->hud, pixel, 1, 1, 4) == TICKHUD_BUSY && tickhud_reload(menu->hud) == TICKHUD_BUSY);
	CHECK(send(menu->hud, (tickhud_input){.kind = TICKHUD_MOUSE_LEAVE}) == TICKHUD_BUSY);
	CHECK(tickhud_set(menu->hud, TICKHUD_SCALE, 2) == 0 && tickhud_status(menu->hud) >= 0);
	CHECK(tickhud_unload(menu->hud, menu->file) == 0 && load(menu->hud, "<label id='level' text='x'/>") > 0);
	CHECK(tickhud_close(open_plain()) == 0);
}

static const void *read_and_meddle(void *hud, const char *name, size_t *size) {
	(void)name;
	(void)size;
	CHECK(tickhud_status(hud) == TICKHUD_BUSY && tickhud_close(hud) == TICKHUD_BUSY);
	return NULL;
}

static void a_call_from_a_callback_works_or_is_refused(void) {
	Menu menu = {open_plain(), 0, 0};
	tickhud_reader meddler = {.size = sizeof meddler, .user = menu.hud, .read = read_and_meddle};
	tickhud_action(menu.hud, "leave", leave_menu, &menu);
	menu.file = load(menu.hud, "<button id='start' text='x' on-click='leave'/>");
	CHECK(click(menu.hud, "start") && menu.calls == 1 && shows(menu.hud, "level") && !shows(menu.hud, "start"));
	CHECK(tickhud_load_with(menu.hud, "a.xml", &meddler) == TICKHUD_BAD_FILE);
	CHECK(tickhud_close(menu.hud) == 0);
}

typedef struct { tickhud *hud; int file, *items, count, after; } Shop;

static void move_items(void *user, const tickhud_argument *arguments) {
	Shop *shop = user;
	int *old = shop->items;
	(void)arguments;
	shop->items = memcpy(old + shop->count, old, sizeof *old * (size_t)shop->count);
}

static void unload_shop(void *shop, const tickhud_argument *arguments) {
	(void)arguments;
	CHECK(tickhud_unload(((Shop *)shop)->hud, ((Shop *)shop)->file) == 0);
}

static void a_file_reaches_nothing_that_has_moved_or_been_taken_back(void) {
	int blocks[4] = {1, 2}, calls = 0, held = 0;
	Shop shop = {open_plain(), 0, blocks, 2, 0};
	tickhud *hud = shop.hud;
	int item = tickhud_struct(hud, sizeof(int));
	tickhud_field(hud, item, "price", TICKHUD_INT, 0, sizeof(int));
	TICKHUD_BIND(hud, "items", tickhud_pointer(hud, item, sizeof(int), "item-count"), shop.items);
	TICKHUD_BIND(hud, "item-count", TICKHUD_INT, shop.count);
	TICKHUD_BIND(hud, "after", TICKHUD_INT, shop.after);
	TICKHUD_BIND(hud, "down", TICKHUD_BOOL, held);
	tickhud_action(hud, "move", move_items, &shop);
	tickhud_action(hud, "unload", unload_shop, &shop);
	tickhud_action(hud, "note", count_call, &calls);
	shop.file = load(hud, "<repeat each='{items}' as='it' limit='1'><button id='b' text='x'><graph><wait name='idle' for='0.1s' done='go'/>"
		"<call name='go' action='move; it.price = 7' done='rest'/><wait name='rest'/></graph></button></repeat>"
		"<button id='leave' anchor='top' text='x' on-click='unload; note; after = 1'/>");
	CHECK(shop.file > 0 && tickhud_advance(hud, 60) == 0 && blocks[0] == 1 && blocks[2] == 7);
	CHECK(click(hud, "leave") && calls == 0 && shop.after == 0);

	shop.file = load(hud, "<box id='pedal' width='50' height='50' held='{down}'/>");
	CHECK(shows(hud, "pedal") && send(hud, (tickhud_input){.kind = TICKHUD_MOUSE_PRESS, .code = 1, .x = 200, .y = 150}) == 1 && held);
	CHECK(tickhud_unload(hud, shop.file) == 0 && !held);

	shop.count = 2000000000;
	CHECK(load(hud, "<label text='{count(items)}'/>") > 0);
	const char *warning = tickhud_warning(hud);
	CHECK(warning && strstr(warning, "\"item-count\" is 2000000000"));
	tickhud_close(hud);
}

static void files_reload_and_translate(void) {
	const char *files[] = {
		"ui/hud.xml", "<hud version='2' language='{language}'><catalog src='de.csv'/><button id='go' text='Start'/></hud>",
		"ui/de.csv", "en,de\nStart,Los\n", NULL};
	char language[8] = "de", said[100] = "";
	tickhud *hud = open_plain();
	TICKHUD_BIND(hud, "language", TICKHUD_CHARS, language);
	CHECK(load_files(hud, files) > 0 && tickhud_reload(hud) == 0);
	send(hud, (tickhud_input){.kind = TICKHUD_KEY_PRESS, .code = 43 /* Tab */});
	tickhud_on_speech(hud, remember_speech, said);
	CHECK(shows(hud, "go") && strstr(said, "Los") && strstr(said, "|de"));
	files[3] = "en,de\nStart,Auf\n";
	CHECK(tickhud_reload(hud) == 1);
	tickhud_on_speech(hud, NULL, NULL);
	tickhud_on_speech(hud, remember_speech, said);
	CHECK(shows(hud, "go") && strstr(said, "Auf"));
	strcpy(language, "en");
	tickhud_on_speech(hud, NULL, NULL);
	tickhud_on_speech(hud, remember_speech, said);
	CHECK(shows(hud, "go") && strstr(said, "Start"));

	files[1] = "<hud version='2'>\n<buton/></hud>";
	FAILS(tickhud_reload(hud), TICKHUD_BAD_FILE, "ui/hud.xml:2: ");
	CHECK(tickhud_reload(hud) == 0 && shows(hud, "go"));
	files[1] = "<hud version='2'><image id='new' src='{language}.png' width='9' height='9'/></hud>";
	tickhud_set(hud, TICKHUD_LIVE_RELOAD, 1);
	CHECK(tickhud_advance(hud, 1) == 0);
	const char *warning = tickhud_warning(hud);
	CHECK(warning && strstr(warning, "en.png") && !tickhud_warning(hud) && tickhud_timeout(hud) <= 250);
	tickhud_close(hud);
}

static void remember_sound(void *played, const char *name) { snprintf((char *)played, 100, "%s", name); }

static float loudest(tickhud *hud) {
	static float frames[4800][2];
	float most = 0;
	CHECK(tickhud_mix(hud, frames[0], 4800) == 0);
	for (int i = 0; i < 4800; i++) most = fmaxf(most, fabsf(frames[i][1]));
	return most;
}

static void a_file_in_a_folder_plays_sounds_over_its_sample(void) {
	char path[4096], played[100] = "";
	tickhud *hud = open_plain();
	snprintf(path, sizeof path, "%s/racer.xml", folder);
	FAILS(tickhud_load(hud, path), TICKHUD_BAD_FILE, path);
	tickhud_set(hud, TICKHUD_STAND_INS, 1);
	tickhud_on_sound(hud, remember_sound, played);
	CHECK(tickhud_load(hud, path) > 0 && loudest(hud) == 0);
	for (int i = 0; i < 70; i++) tickhud_elapse(hud, 16666667);
	CHECK(strcmp(played, "racer/countdown.wav") == 0 && loudest(hud) > 0.01f);
	tickhud_close(hud);
}

static void controls_and_settings_reach_the_hud(void) {
	int jumps = 0;
	tickhud_rect area;
	tickhud *hud = open_plain();
	tickhud_action(hud, "jump", count_call, &jumps);
	tickhud_controls(hud, 0, "jump", "Space, padx");
	CHECK(load(hud, "<button id='jump' anchor='top left' width='50' height='20' binding='jump' on-click='jump'/>") > 0 && shows(hud, "jump"));
	const tickhud_input presses[] = {{.kind = TICKHUD_KEY_PRESS, .code = 44}, {.kind = TICKHUD_PAD_PRESS, .code = 2}};
	for (int reserved = 0; reserved < 2; reserved++) {
		tickhud_reserve(hud, "Space", reserved);
		for (int i = 0; i < 2; i++) {
			tickhud_input input = presses[i];
			send(hud, input);
			input.kind++;
			send(hud, input);
		}
	}
	CHECK(jumps == 3);
	tickhud_set(hud, TICKHUD_SAFE_LEFT, 30);
	tickhud_set(hud, TICKHUD_SCALE, 2);
	CHECK(shows(hud, "jump") && tickhud_find(hud, "jump", &area) == 1 && area.x == 60 && area.y == 24 && area.width == 100);
	CHECK(tickhud_covers(hud, 70, 30) == 1 && tickhud_covers(hud, 390, 150) == 0);
	CHECK(send(hud, (tickhud_input){.kind = TICKHUD_KEY_PRESS, .code = 60 /* F3 */}) == 0);
	tickhud_set(hud, TICKHUD_INSPECTOR, 0);
	CHECK(send(hud, (tickhud_input){.kind = TICKHUD_KEY_PRESS, .code = 60}) == 1 && tickhud_covers(hud, 390, 150) == 1);
	tickhud_close(hud);
}

typedef struct { int textures, made, frames, kept, borrowed, keycaps, fail; } Device;

static int render(void *user, const tickhud_frame *f) {
	Device *d = user;
	d->frames++;
	d->kept = f->kept;
	d->borrowed = 0;
	for (const tickhud_texture *t = f->drop; t; t = t->next) {
		d->textures -= t->handle != 0;
		free((void *)t->handle);
	}
	if (d->fail) return tickhud_fail(TICKHUD_FAILED, "the device is full");
	for (tickhud_texture *t = f->make; t; t = t->next) {
		t->handle = (uintptr_t)malloc((size_t)t->width * (size_t)t->height * 4);
		d->textures++;
		d->made++;
	}
	for (const tickhud_update *u = f->updates; u; u = u->next)
		for (int y = 0; y < u->height; y++)
			memcpy((char *)u->texture->handle + 4 * ((u->y + y) * u->texture->width + u->x), (const char *)u->pixels + y * u->pitch, 4 * (size_t)u->width);
	for (const tickhud_pass *p = f->passes; p; p = p->next) {
		CHECK(p->size >= sizeof *p && p->width == 800 && p->scissor[3] == 600 && !p->target && !p->clears);
		for (const tickhud_batch *b = p->batches; b; b = b->next) {
			CHECK(b->texture->handle && b->first_vertex + b->vertex_count <= f->vertex_count && b->first_index + b->index_count <= f->index_count);
			CHECK(f->indices[b->first_index + b->index_count - 1] < (uint32_t)b->vertex_count);
			if (!(b->texture->flags & TICKHUD_BORROWED)) continue;
			d->borrowed = (int)b->texture->handle;
			CHECK(b->blend == TICKHUD_BLEND_STRAIGHT && f->vertices[b->first_vertex].x == 24 && f->vertices[b->first_vertex].color[3] == 255);
		}
	}
	return 0;
}

static int measure(void *user, tickhud_texture *t) {
	(void)user;
	t->width = t->height = 16;
	return t->handle == 13 ? tickhud_fail(TICKHUD_FAILED, "unlucky") : 0;
}

static uint32_t keycap(void *device, int scancode) {
	((Device *)device)->keycaps++;
	return (uint32_t)('a' + scancode - 4);
}

static void frames_keep_vertices_and_look_after_textures(void) {
	Device d = {0};
	tickhud_platform platform = {.size = sizeof platform, .user = &d, .keycap = keycap};
	tickhud_renderer renderer = {.size = sizeof renderer, .user = &d, .render = render, .measure = measure};
	unsigned map = 7, score = 0;
	tickhud *hud = tickhud_open(TICKHUD_VERSION, &platform);
	tickhud_set_renderer(hud, &renderer);
	FAILS(tickhud_draw(hud, 800, 600), TICKHUD_FAILED, "tickhud_resize");
	tickhud_resize(hud, 400, 300, 2);
	TICKHUD_BIND(hud, "map", TICKHUD_TEXTURE, map);
	TICKHUD_BIND(hud, "score", TICKHUD_UINT, score);
	CHECK(load(hud, "<image anchor='top left' src='{map}'/><repeat each='{40}' layout='wrap' width='300'><row><prompt keys='W'/><label text='{score}'/></row></repeat>") > 0);
	for (int i = 0; i < 10; i++) CHECK(tickhud_advance(hud, 5) == 0 && tickhud_draw(hud, 800, 600) == 0);
	CHECK(d.frames == 10 && d.keycaps == 1 && d.kept && d.borrowed == 7 && d.textures > 0 && tickhud_platform_user(hud, 0) == &d && !tickhud_platform_user(hud, 1));
	CHECK(!(tickhud_status(hud) & TICKHUD_NEEDS_REDRAW) && tickhud_timeout(hud) == 60000);
	score++;
	CHECK(tickhud_advance(hud, 5) == 0 && tickhud_status(hud) & TICKHUD_NEEDS_REDRAW && tickhud_draw(hud, 800, 600) == 0 && !d.kept);

	int textures = d.textures;
	d.fail = 1;
	FAILS(tickhud_draw(hud, 800, 600), TICKHUD_FAILED, "the device is full");
	d.fail = 0;
	CHECK(tickhud_draw(hud, 800, 600) == 0 && !d.kept && tickhud_reset(hud) == 0 && tickhud_draw(hud, 800, 600) == 0);
	CHECK(d.textures == textures && d.made == 3 * textures && d.borrowed == 7);

	tickhud_forget_texture(hud, 7);
	CHECK(tickhud_draw(hud, 800, 600) == 0 && d.borrowed == 0);
	map = 13;
	CHECK(tickhud_advance(hud, 5) == 0 && tickhud_draw(hud, 800, 600) == 0 && d.borrowed == 0);
	const char *warning = tickhud_warning(hud);
	CHECK(warning && strstr(warning, "unlucky"));
	tickhud_close(hud);
	CHECK(d.textures == 0);
}

static void painting_stays_within_its_rows(void) {
	enum { width = 40, height = 30, pitch = 4 * width + 8 };
	uint8_t *pixels = calloc(1, pitch * height - 8);
	tickhud *hud = open_plain();
	CHECK(load(hud, "<box anchor='fill' margin='-50' fill='#ff000080'/>") > 0 && tickhud_paint(hud, pixels, width, height, pitch) == 0);
	CHECK(pixels[0] == 128 && pixels[3] == 128 && pixels[4 * width] == 0 && pixels[pitch * height - 9] == 128);
	free(pixels);
	tickhud_close(hud);
}

int main(int argc, char **argv) {
	static const Case cases[] = {
		CASE(scalars_are_read_and_written_at_each_size), CASE(lists_follow_their_pointers_and_counts), CASE(actions_get_their_arguments),
		CASE(events_keep_copies_of_their_details), CASE(null_and_closed_handles_are_errors), CASE(bad_arguments_say_what_is_wrong),
		CASE(a_struct_from_a_later_header_is_taken), CASE(text_that_is_not_utf8_is_replaced), CASE(a_call_from_a_callback_works_or_is_refused),
		CASE(files_reload_and_translate), CASE(a_file_in_a_folder_plays_sounds_over_its_sample), CASE(controls_and_settings_reach_the_hud),
		CASE(frames_keep_vertices_and_look_after_textures), CASE(a_file_reaches_nothing_that_has_moved_or_been_taken_back), CASE(painting_stays_within_its_rows),
	};
	if (argc < 2) return 2;
	folder = argv[1];
	return run_cases(cases, sizeof cases / sizeof *cases, argv[2]);
}
