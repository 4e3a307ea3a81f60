#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// HostState is all that drawing changes of a renderer.
typedef struct {
	SDL_Texture *target;
	int logicalWidth, logicalHeight;
	float scaleX, scaleY;
	SDL_Rect viewport, clip;             // in the host's units
	SDL_Rect viewportPixels, clipPixels; // SDL 2 keeps them so, and rounds what it reports
	SDL_bool clipping;
	SDL_bool wholeViewport; // sdl2-compat: it is unset, and so follows the window's size
	Uint8 r, g, b, a;
} HostState;

typedef struct {
	int width, height;
	SDL_FRect view;
	float scaleX, scaleY;
	int logical;
} Placement;

void tickhudEnter(SDL_Renderer *r, HostState *h);
void tickhudLeave(SDL_Renderer *r, HostState *h);
int tickhudReturnToTarget(SDL_Renderer *r, HostState *h);
Placement tickhudPlacement(SDL_Renderer *r);
int tickhudRead(SDL_Renderer *r, SDL_Rect area, void *pixels, int pitch);
SDL_BlendMode tickhudSwapBlendMode(SDL_Texture *texture, SDL_BlendMode mode);
int tickhudCopy(SDL_Renderer *r, SDL_Texture *from, SDL_Rect fromArea, SDL_Texture *to, SDL_Rect toArea);
