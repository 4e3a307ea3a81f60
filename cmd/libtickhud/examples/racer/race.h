/* A small race, and what it gives to racer.xml. It knows nothing of SDL: sdl2.c and sdl3.c are its two programs. */
#ifndef RACE_H
#define RACE_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <tickhud.h>

enum { WIDTH = 1280, HEIGHT = 720, CARS = 4, LAP_METRES = 500 };

typedef struct { float x, y; } Point;
typedef struct { uint8_t r, g, b, a; } Color;

typedef struct {
	const char *name;
	Color color;
	float pace; /* the metres a second that it aims at */
	bool player;
	int place;
	float gap; /* the seconds that it is ahead of the player */
	Point at;  /* on the map */
	float metres, speed, side;
} Car;

typedef struct {
	tickhud *hud;
	Point stick; /* the HUD writes these four */
	bool gas, brake, boosting;

	Car cars[CARS]; /* the first is the player's */
	int countdown, lap, laps, gear;
	bool finished;
	float waited, clock, lap_time, best_lap, gap, speed, revs, boost;
} Race;

static float clamp(float n, float low, float high) { return n < low ? low : n > high ? high : n; }

static void restart(void *user, const tickhud_argument *arguments) {
	static const Car grid[CARS] = {
		{.name = "You", .color = {255, 40, 104, 255}, .player = true},
		{.name = "Kestrel", .color = {255, 216, 32, 255}, .pace = 62, .metres = 24, .side = -0.5f},
		{.name = "Marlow", .color = {80, 224, 255, 255}, .pace = 57, .metres = 16, .side = 0.5f},
		{.name = "Ibarra", .color = {88, 240, 144, 255}, .pace = 51, .metres = 8, .side = -0.2f},
	};
	Race *race = user;
	Race fresh = {.hud = race->hud, .countdown = 4, .lap = 1, .laps = 3, .gear = 1, .boost = 1};
	(void)arguments;
	memcpy(fresh.cars, grid, sizeof grid);
	*race = fresh;
}

/* Gives the HUD the race's variables, and loads its file. It returns false, and says why, if that fails. */
static bool start(Race *race, tickhud *hud, const char *file) {
	int car = tickhud_struct(hud, sizeof(Car));
	TICKHUD_FIELD(hud, car, "name", TICKHUD_STRING, Car, name);
	TICKHUD_FIELD(hud, car, "color", TICKHUD_COLOR, Car, color);
	TICKHUD_FIELD(hud, car, "player", TICKHUD_BOOL, Car, player);
	TICKHUD_FIELD(hud, car, "place", TICKHUD_INT, Car, place);
	TICKHUD_FIELD(hud, car, "gap", TICKHUD_FLOAT, Car, gap);
	TICKHUD_FIELD(hud, car, "at", TICKHUD_POINT, Car, at);
	TICKHUD_BIND(hud, "cars", tickhud_array(hud, car, sizeof(Car), NULL), race->cars);

	TICKHUD_BIND(hud, "stick", TICKHUD_POINT, race->stick);
	TICKHUD_BIND(hud, "gas", TICKHUD_BOOL, race->gas);
	TICKHUD_BIND(hud, "brake", TICKHUD_BOOL, race->brake);
	TICKHUD_BIND(hud, "boosting", TICKHUD_BOOL, race->boosting);
	TICKHUD_BIND(hud, "finished", TICKHUD_BOOL, race->finished);
	TICKHUD_BIND(hud, "place", TICKHUD_INT, race->cars[0].place);
	TICKHUD_BIND(hud, "countdown", TICKHUD_INT, race->countdown);
	TICKHUD_BIND(hud, "lap", TICKHUD_INT, race->lap);
	TICKHUD_BIND(hud, "laps", TICKHUD_INT, race->laps);
	TICKHUD_BIND(hud, "gear", TICKHUD_INT, race->gear);
	TICKHUD_BIND(hud, "clock", TICKHUD_FLOAT, race->clock);
	TICKHUD_BIND(hud, "lap-time", TICKHUD_FLOAT, race->lap_time);
	TICKHUD_BIND(hud, "best-lap", TICKHUD_FLOAT, race->best_lap);
	TICKHUD_BIND(hud, "gap", TICKHUD_FLOAT, race->gap);
	TICKHUD_BIND(hud, "speed", TICKHUD_FLOAT, race->speed);
	TICKHUD_BIND(hud, "revs", TICKHUD_FLOAT, race->revs);
	TICKHUD_BIND(hud, "boost", TICKHUD_FLOAT, race->boost);
	tickhud_event(hud, "lapped", TICKHUD_FLOAT, sizeof(float));
	tickhud_action(hud, "restart", restart, race);

	tickhud_controls(hud, 0, "left", "Left");
	tickhud_controls(hud, 0, "right", "Right");
	tickhud_controls(hud, 0, "gas", "Up RightTrigger");
	tickhud_controls(hud, 0, "brake", "Down LeftTrigger");
	tickhud_controls(hud, 0, "boost", "Space PadX");
	tickhud_controls(hud, 0, "restart", "R PadY");

	race->hud = hud;
	restart(race, NULL);
	if (tickhud_load(hud, file) > 0) return true;
	fprintf(stderr, "%s\n", tickhud_error());
	return false;
}

static Point on_map(float metres) {
	static const Point track[] = {
		{100, 142}, {61, 143}, {24, 134}, {19, 98}, {43, 72}, {24, 39}, {45, 14}, {76, 35},
		{97, 66}, {125, 48}, {152, 22}, {183, 38}, {171, 73}, {157, 102}, {174, 134}, {139, 142},
	};
	enum { points = sizeof track / sizeof *track };
	float along = metres / LAP_METRES * points, part = along - floorf(along);
	Point from = track[(int)along % points], to = track[((int)along + 1) % points];
	return (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static float bend(float metres) { return sinf(metres * 18.85f / LAP_METRES); }

static void drive(Race *race, float steering, float seconds) {
	Car *you = &race->cars[0];
	bool boosts = race->boosting && race->boost > 0;
	you->pace = race->brake ? 0 : boosts ? 90 : race->gas ? 68 : 40;
	you->side = clamp(you->side + (2 * (steering + race->stick.x) - bend(you->metres) * you->speed / 90) * seconds, -1.2f, 1.2f);
	if (fabsf(you->side) > 1) you->pace *= 0.6f; /* on the grass */
	race->boost = clamp(race->boost + (race->boosting ? -0.4f : 0.1f) * seconds, 0, 1);
	race->clock += seconds;
	race->lap_time += seconds;
	for (Car *car = race->cars; car < race->cars + CARS; car++) {
		car->speed += (car->pace - car->speed) * seconds;
		car->metres += car->speed * seconds;
	}
	if (you->metres < (float)race->lap * LAP_METRES) return;
	if (race->best_lap == 0 || race->lap_time < race->best_lap) race->best_lap = race->lap_time;
	race->finished = race->lap == race->laps;
	if (race->finished) return;
	tickhud_fire(race->hud, "lapped", &race->lap_time, sizeof race->lap_time);
	race->lap++;
	race->lap_time = 0;
}

static void update(Race *race, float steering, float seconds) {
	const Car *you = &race->cars[0];
	race->waited += seconds;
	race->countdown = (int)clamp(ceilf(4 - race->waited), 0, 4);
	if (race->countdown == 0 && !race->finished) drive(race, steering, seconds);
	race->speed = you->speed * 3.6f;
	race->gear = 1 + (int)(you->speed / 16);
	race->revs = race->countdown > 0 ? (race->gas ? 9000 : 1000) : 4000 + 320 * fmodf(you->speed, 16);
	race->gap = -1000;
	for (Car *car = race->cars; car < race->cars + CARS; car++) {
		car->at = on_map(car->metres);
		car->gap = (car->metres - you->metres) / 60;
		car->place = 1;
		for (int i = 0; i < CARS; i++) car->place += race->cars[i].metres > car->metres;
		if (!car->player) race->gap = fmaxf(race->gap, car->gap);
	}
}

typedef void Fill(void *canvas, Color color, float x, float y, float width, float height);

/* The road is strips, each nearer than the last. */
static void draw(const Race *race, Fill *fill, void *canvas) {
	enum { horizon = 300, strip = 4, eye = 6 /* metres behind the car */ };
	const Car *you = &race->cars[0];
	const float lean = bend(you->metres) * 300;
	fill(canvas, (Color){64, 112, 200, 255}, 0, 0, WIDTH, horizon);
	for (float y = horizon; y < HEIGHT; y += strip) {
		float near = (y - horizon + strip) / (HEIGHT - horizon);
		float middle = WIDTH / 2 + lean * (1 - near) * (1 - near) - you->side * 500 * near;
		uint8_t light = (int)(you->metres / 6 + eye / near / 6) % 2 ? 14 : 0;
		fill(canvas, (Color){40, (uint8_t)(120 + light), 70, 255}, 0, y, WIDTH, strip);
		fill(canvas, light ? (Color){230, 230, 230, 255} : (Color){200, 50, 60, 255}, middle - 560 * near, y, 1120 * near, strip);
		fill(canvas, (Color){70, 70, (uint8_t)(84 + light / 2), 255}, middle - 520 * near, y, 1040 * near, strip);
	}
	for (int place = 1; place <= CARS; place++) {
		for (const Car *car = race->cars; car < race->cars + CARS; car++) {
			float ahead = car->metres - you->metres + eye + 2;
			if (car->place != place || ahead < eye) continue;
			float near = eye / ahead;
			float x = WIDTH / 2 + lean * (1 - near) * (1 - near) + (car->side - you->side) * 500 * near, y = horizon + near * (HEIGHT - horizon);
			fill(canvas, (Color){20, 20, 30, 255}, x - 110 * near, y - 40 * near, 220 * near, 40 * near);
			fill(canvas, car->color, x - 100 * near, y - 80 * near, 200 * near, 64 * near);
			fill(canvas, (Color){20, 30, 60, 255}, x - 60 * near, y - 110 * near, 120 * near, 36 * near);
		}
	}
}

#endif
