#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// Sizes is what can be asked of a window and its renderer without disturbing that.
typedef struct {
	int pointsX, pointsY; // the window, in the units of plain mouse events
	int targetX, targetY; // what is being drawn on
	int offscreen;        // that is a texture
	int logical;          // it has a logical size
} Sizes;

Sizes tickhudSizes(SDL_Window *window, SDL_Renderer *renderer);
SDL_Window *tickhudWindowOf(SDL_Renderer *renderer);
int tickhudOnCompat(void);
int tickhudAxisRest(SDL_JoystickID id, int axis);

// Seen is a copy of an event, with a text that the taker must free, or NULL.
typedef struct {
	SDL_Event event;
	char *text;
	int start, length; // of a composition
	int logical;       // as Sizes had it then
} Seen;

// A Watch copies events as SDL queues them, on whichever thread that is.
typedef struct Watch Watch;

Watch *tickhudWatchInput(SDL_Renderer *renderer);
Watch *tickhudWatchText(void);
Seen tickhudTake(Watch *watch); // the event's type is 0 if there is none
void tickhudUnwatch(Watch *watch);
