#include "shim.h"

// The headers of 2.0.20 lack the event for a long composition, and SDL 3's are not at hand.
enum { longComposition = 0x305 };
typedef struct { Uint32 type, timestamp, window; char *text; Sint32 start, length; } LongComposition;
typedef struct { Uint32 type, reserved; Uint64 timestamp; Uint32 window; char *text; Sint32 start, length; } TextOfSDL3;

typedef void (SDLCALL *WatchCall)(SDL_EventFilter, void *);

// A host that stops taking events loses the oldest.
enum { capacity = 4096 };

struct Watch {
	SDL_SpinLock lock;
	int first, count;
	Seen ring[capacity];
	SDL_Renderer *renderer;
	SDL_EventFilter filter;
	WatchCall remove;
	void *sdl3; // the library, if the watch is on that
};

static void put(Watch *w, const Seen *seen) {
	SDL_AtomicLock(&w->lock);
	if (w->count == capacity) {
		SDL_free(w->ring[w->first].text);
		w->first = (w->first + 1) % capacity;
		w->count--;
	}
	w->ring[(w->first + w->count) % capacity] = *seen;
	w->count++;
	SDL_AtomicUnlock(&w->lock);
}

Seen tickhudTake(Watch *w) {
	Seen seen = {0};
	SDL_AtomicLock(&w->lock);
	if (w->count > 0) {
		seen = w->ring[w->first];
		w->first = (w->first + 1) % capacity;
		w->count--;
	}
	SDL_AtomicUnlock(&w->lock);
	return seen;
}

static void putText(Watch *w, Uint32 type, Uint32 window, const char *text, int start, int length) {
	Seen seen = {.text = SDL_strdup(text ? text : ""), .start = start, .length = length};
	seen.event.type = type;
	seen.event.text.windowID = window;
	put(w, &seen);
}

static int SDLCALL seeLongComposition(void *watch, SDL_Event *event) {
	LongComposition e;
	SDL_memcpy(&e, event, sizeof e);
	if (e.type == longComposition) putText(watch, SDL_TEXTEDITING, e.window, e.text, e.start, e.length);
	return 1;
}

static int SDLCALL seeTextOfSDL3(void *watch, SDL_Event *event) {
	TextOfSDL3 e;
	SDL_memcpy(&e, event, sizeof e);
	if (e.type == SDL_TEXTEDITING || e.type == SDL_TEXTINPUT) putText(watch, e.type, e.window, e.text, e.start, e.length);
	return 1;
}

static int isInput(Uint32 type) {
	return type == SDL_WINDOWEVENT || type == SDL_RENDER_TARGETS_RESET || type == SDL_RENDER_DEVICE_RESET ||
		(type >= SDL_KEYDOWN && type <= SDL_KEYMAPCHANGED) || (type >= SDL_MOUSEMOTION && type <= SDL_MOUSEWHEEL) ||
		(type >= SDL_CONTROLLERAXISMOTION && type <= SDL_CONTROLLERDEVICEREMOVED) || (type >= SDL_FINGERDOWN && type <= SDL_FINGERMOTION);
}

static int SDLCALL seeInput(void *watch, SDL_Event *event) {
	Watch *w = watch;
	if (!isInput(event->type)) return seeLongComposition(watch, event);
	Seen seen = {.event = *event};
	if (w->renderer && event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEBUTTONUP) {
		int height;
		SDL_RenderGetLogicalSize(w->renderer, &seen.logical, &height);
	}
	put(w, &seen);
	return 1;
}

static Watch *start(Watch *w, SDL_EventFilter filter, WatchCall add, WatchCall remove) {
	w->filter = filter;
	w->remove = remove;
	add(filter, w);
	return w;
}

Watch *tickhudWatchInput(SDL_Renderer *renderer) {
	Watch *w = SDL_calloc(1, sizeof *w);
	if (!w) return NULL;
	w->renderer = renderer;
	return start(w, seeInput, SDL_AddEventWatch, SDL_DelEventWatch);
}

// It returns the library that sdl2-compat has loaded.
static void *findSDL3(void) {
#if defined(_WIN32)
	return SDL_LoadObject("SDL3.dll");
#elif defined(__APPLE__)
	void *library = SDL_LoadObject("@rpath/libSDL3.0.dylib");
	return library ? library : SDL_LoadObject("libSDL3.0.dylib");
#else
	return SDL_LoadObject("libSDL3.so.0");
#endif
}

// sdl2-compat cuts text off to fit SDL 2's events, so there it is read from SDL 3's.
Watch *tickhudWatchText(void) {
	Watch *w = SDL_calloc(1, sizeof *w);
	if (!w) return NULL;
	w->sdl3 = tickhudOnCompat() ? findSDL3() : NULL;
	if (w->sdl3) {
		WatchCall add = (WatchCall)SDL_LoadFunction(w->sdl3, "SDL_AddEventWatch");
		WatchCall remove = (WatchCall)SDL_LoadFunction(w->sdl3, "SDL_RemoveEventWatch");
		if (add && remove) return start(w, seeTextOfSDL3, add, remove);
	}
	return start(w, seeLongComposition, SDL_AddEventWatch, SDL_DelEventWatch);
}

void tickhudUnwatch(Watch *w) {
	w->remove(w->filter, w);
	while (w->count > 0) SDL_free(tickhudTake(w).text);
	if (w->sdl3) SDL_UnloadObject(w->sdl3);
	SDL_free(w);
}
