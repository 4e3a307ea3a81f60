// A walk on OpenGL, under the adventure's HUD. Walk with W A S D or by clicking, pick up coins, and talk to the elder.
//
//     cmake -B build -DCMAKE_PREFIX_PATH=DIR && cmake --build build
//     build/adventure assets/demo/huds/adventure.xml
#include <SDL.h>
#include <SDL_opengl.h>
#include <tickhud_gl3.h>
#include <tickhud_sdl2.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

// The world is 320×180, as the HUD's design is.
constexpr float worldWidth = 320, worldHeight = 180;
constexpr SDL_FPoint elder = {200, 96};

struct Item { const char *name, *icon, *about; int count; float cost; int heals; };
struct Run { const char *text, *ink; };
struct Line { const char *speaker, *portrait; Run words[3]; const char *choices[2]; int choiceCount; };
struct Control { const char *title, *action; char key[24], pad[24]; };
struct Find { const char *icon, *text; };

static Line offer = {"Elder Rowan", "elder", {{"Night is coming. Will you carry my ", "text"}, {"lantern", "warning"}, {"?", "text"}}, {"Of course", "Not yet"}, 2};
static Line thanks = {"Elder Rowan", "elder", {{"It burns ", "text"}, {"magic", "muted"}, {", so go sparingly.", "text"}}, {}, 0};

struct Game {
	tickhud *hud = nullptr;
	SDL_FPoint hero = {120, 110}, goal = hero;
	std::vector<SDL_FPoint> loose = {{60, 100}, {150, 140}, {250, 120}, {280, 70}};
	float swing = 0; // the seconds that the sword is still out

	std::vector<Item> bag = {{"Bow", "bow", "Strikes from afar.", 30, 0, 0}, {"Red Potion", "potion", "Fills four hearts.", 2, 0, 16}};
	Item *items = bag.data(); // a vector is bound by way of these two
	size_t itemCount = bag.size();
	Control controls[3] = {{"Sword", "attack", "J", "PadB"}, {"Item", "use", "K", "PadX"}, {"Talk", "talk", "E", "PadA"}};
	Line *line = &offer;
	int hearts = 8, life = 14, coins = 0, keys = 1, equipped = 0;
	float magic = 1;
	bool close = false, talking = false, paused = false;
	SDL_FPoint elderOnScreen = {0, 0};

	void found(const char *icon, const std::string &text) {
		Find find = {icon, text.c_str()};
		tickhud_fire(hud, "found", &find, sizeof find);
	}

	void attack(const tickhud_argument *) { swing = 0.2f; }

	void use(const tickhud_argument *) {
		Item &item = bag.at(equipped);
		if (item.count == 0 || item.cost > magic) return;
		if (item.count > 0) item.count--;
		magic -= item.cost;
		life = std::min(life + item.heals, 4 * hearts);
	}

	void talk(const tickhud_argument *) {
		line = bag.size() == 2 ? &offer : &thanks;
		talking = close;
	}

	void answer(const tickhud_argument *choice) {
		talking = line == &offer && choice->integer == 0;
		if (!talking) return;
		line = &thanks;
		bag.push_back({"Lantern", "lantern", "The elder's own.", -1, 0.1f, 0});
		items = bag.data();
		itemCount = bag.size();
		found("item-lantern", "Lantern");
	}

	// The HUD has already written the new control's name.
	void rebind(const tickhud_argument *) {
		for (const Control &c : controls) tickhud_controls(hud, 0, c.action, (std::string(c.key) + " " + c.pad).c_str());
	}

	template <void (Game::*method)(const tickhud_argument *)> void addAction(const char *name) {
		tickhud_action(hud, name, [](void *game, const tickhud_argument *arguments) { (static_cast<Game *>(game)->*method)(arguments); }, this);
	}

	void bindLists();
	void bind();
	void update(float seconds);
};

void Game::bindLists() {
	int item = tickhud_struct(hud, sizeof(Item));
	TICKHUD_FIELD(hud, item, "name", TICKHUD_STRING, Item, name);
	TICKHUD_FIELD(hud, item, "icon", TICKHUD_STRING, Item, icon);
	TICKHUD_FIELD(hud, item, "about", TICKHUD_STRING, Item, about);
	TICKHUD_FIELD(hud, item, "count", TICKHUD_INT, Item, count);
	TICKHUD_FIELD(hud, item, "cost", TICKHUD_FLOAT, Item, cost);
	TICKHUD_BIND(hud, "bag", tickhud_pointer(hud, item, sizeof(Item), "bag-size"), items);
	TICKHUD_BIND(hud, "bag-size", TICKHUD_UINT, itemCount);

	int run = tickhud_struct(hud, sizeof(Run));
	TICKHUD_FIELD(hud, run, "text", TICKHUD_STRING, Run, text);
	TICKHUD_FIELD(hud, run, "ink", TICKHUD_STRING, Run, ink);
	int said = tickhud_struct(hud, sizeof(Line));
	TICKHUD_FIELD(hud, said, "speaker", TICKHUD_STRING, Line, speaker);
	TICKHUD_FIELD(hud, said, "portrait", TICKHUD_STRING, Line, portrait);
	TICKHUD_FIELD(hud, said, "words", tickhud_array(hud, run, sizeof(Run), nullptr), Line, words);
	TICKHUD_FIELD(hud, said, "choices", tickhud_array(hud, TICKHUD_STRING, sizeof(char *), "choice-count"), Line, choices);
	TICKHUD_FIELD(hud, said, "choice-count", TICKHUD_INT, Line, choiceCount);
	TICKHUD_BIND(hud, "line", tickhud_pointer(hud, said, sizeof(Line), nullptr), line);

	int control = tickhud_struct(hud, sizeof(Control));
	TICKHUD_FIELD(hud, control, "title", TICKHUD_STRING, Control, title);
	TICKHUD_FIELD(hud, control, "key", TICKHUD_CHARS, Control, key);
	TICKHUD_FIELD(hud, control, "pad", TICKHUD_CHARS, Control, pad);
	TICKHUD_BIND(hud, "controls", tickhud_array(hud, control, sizeof(Control), nullptr), controls);

	int find = tickhud_struct(hud, sizeof(Find));
	TICKHUD_FIELD(hud, find, "icon", TICKHUD_STRING, Find, icon);
	TICKHUD_FIELD(hud, find, "text", TICKHUD_STRING, Find, text);
	tickhud_event(hud, "found", find, sizeof(Find));
}

void Game::bind() {
	bindLists();
	TICKHUD_BIND(hud, "hearts", TICKHUD_INT, hearts);
	TICKHUD_BIND(hud, "life", TICKHUD_INT, life);
	TICKHUD_BIND(hud, "coins", TICKHUD_INT, coins);
	TICKHUD_BIND(hud, "keys", TICKHUD_INT, keys);
	TICKHUD_BIND(hud, "equipped", TICKHUD_INT, equipped);
	TICKHUD_BIND(hud, "magic", TICKHUD_FLOAT, magic);
	TICKHUD_BIND(hud, "near", TICKHUD_BOOL, close);
	TICKHUD_BIND(hud, "near-at", TICKHUD_POINT, elderOnScreen);
	TICKHUD_BIND(hud, "talking", TICKHUD_BOOL, talking);
	TICKHUD_BIND(hud, "paused", TICKHUD_BOOL, paused);

	addAction<&Game::attack>("attack");
	addAction<&Game::use>("use");
	addAction<&Game::talk>("talk");
	addAction<&Game::answer>("answer");
	tickhud_parameter(hud, "answer", TICKHUD_INT);
	addAction<&Game::rebind>("rebind");
	tickhud_parameter(hud, "rebind", TICKHUD_INT);
	tickhud_parameter(hud, "rebind", TICKHUD_STRING);
	rebind(nullptr);
}

static float distance(SDL_FPoint a, SDL_FPoint b) { return std::hypot(a.x - b.x, a.y - b.y); }

void Game::update(float seconds) {
	if (paused || talking) return;
	const Uint8 *held = SDL_GetKeyboardState(nullptr);
	int across = held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A], down = held[SDL_SCANCODE_S] - held[SDL_SCANCODE_W];
	if (across || down) goal = {hero.x + 4.0f * across, hero.y + 4.0f * down};
	float part = std::min(70 * seconds / std::max(distance(hero, goal), 0.01f), 1.0f);
	hero.x = SDL_clamp(hero.x + (goal.x - hero.x) * part, 8, worldWidth - 8);
	hero.y = SDL_clamp(hero.y + (goal.y - hero.y) * part, 50, worldHeight - 8);
	close = distance(hero, elder) < 30;
	swing = std::max(swing - seconds, 0.0f);
	magic = std::min(magic + seconds / 20, 1.0f);
	auto coin = std::find_if(loose.begin(), loose.end(), [this](SDL_FPoint at) { return distance(hero, at) < 8; });
	if (coin == loose.end()) return;
	loose.erase(coin);
	coins += 5;
	found("coin", "+" + std::to_string(5));
}

// Everything is a cleared rectangle, so that no shader is needed.
static void draw(const Game &game, int width, int height) {
	auto box = [=](Uint32 rgb, float x, float y, float w, float h) {
		glScissor(int(x * width / worldWidth), int((1 - (y + h) / worldHeight) * height), int(w * width / worldWidth), int(h * height / worldHeight));
		glClearColor((rgb >> 16) / 255.0f, (rgb >> 8 & 255) / 255.0f, (rgb & 255) / 255.0f, 1);
		glClear(GL_COLOR_BUFFER_BIT);
	};
	auto person = [&](Uint32 cloak, SDL_FPoint at) {
		box(cloak, at.x - 5, at.y - 8, 10, 12);
		box(0xf0c8a0, at.x - 3, at.y - 14, 6, 6);
	};
	glEnable(GL_SCISSOR_TEST);
	box(0x48904c, 0, 0, worldWidth, worldHeight);
	box(0xc8a868, 0, 100, worldWidth, 24);
	for (SDL_FPoint coin : game.loose) box(0xffd820, coin.x - 2, coin.y - 3, 4, 6);
	person(0x7050a0, elder);
	person(0x2860c0, game.hero);
	if (game.swing > 0) box(0xe8f0ff, game.hero.x + 5, game.hero.y - 4, 12, 2);
}

static void play(Game &game, SDL_Window *window) {
	Uint64 before = SDL_GetTicks64();
	for (;;) {
		int width, height;
		SDL_GetWindowSize(window, &width, &height);
		for (SDL_Event e; SDL_PollEvent(&e);) {
			if (tickhud_sdl_handle(game.hud, &e)) continue;
			if (e.type == SDL_QUIT || (e.type == SDL_KEYDOWN && e.key.keysym.sym == SDLK_q)) return;
			if (e.type == SDL_MOUSEBUTTONDOWN) game.goal = {e.button.x * worldWidth / width, e.button.y * worldHeight / height};
		}
		Uint64 now = SDL_GetTicks64();
		game.update(std::min((now - before) / 1000.0f, 0.25f));
		before = now;
		game.elderOnScreen = {elder.x * width / worldWidth, (elder.y - 16) * height / worldHeight};

		SDL_GL_GetDrawableSize(window, &width, &height);
		draw(game, width, height);
		if (tickhud_sdl_frame(game.hud) < 0) SDL_Log("%s", tickhud_error());
		SDL_GL_SwapWindow(window);
	}
}

int main(int argc, char **argv) {
	if (argc != 2) {
		std::fputs("Usage: adventure PATH/adventure.xml\n", stderr);
		return 2;
	}
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	SDL_Init(SDL_INIT_VIDEO);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
	SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
	SDL_Window *window = SDL_CreateWindow("tickhud adventure", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
	SDL_GLContext context = window ? SDL_GL_CreateContext(window) : nullptr;
	if (!context) {
		std::fprintf(stderr, "%s\n", SDL_GetError());
		return 1;
	}
	SDL_GL_SetSwapInterval(1);

	Game game;
	game.hud = tickhud_sdl_open(window, nullptr);
	game.bind();
	bool started = tickhud_gl3_attach(game.hud, SDL_GL_GetProcAddress) == 0 && tickhud_load(game.hud, argv[1]) > 0;
	if (started) play(game, window);
	else std::fprintf(stderr, "%s\n", tickhud_error());

	tickhud_close(game.hud);
	SDL_GL_DeleteContext(context);
	SDL_DestroyWindow(window);
	SDL_Quit();
	return !started;
}
