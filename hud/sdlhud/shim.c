#include "shim.h"

static int hasLogicalSize(SDL_Renderer *renderer) {
	int width = 0, height = 0;
	if (renderer) SDL_RenderGetLogicalSize(renderer, &width, &height);
	return width != 0;
}

Sizes tickhudSizes(SDL_Window *window, SDL_Renderer *renderer) {
	Sizes s = {.logical = hasLogicalSize(renderer)};
	SDL_GetWindowSize(window, &s.pointsX, &s.pointsY);
	SDL_Texture *target = renderer ? SDL_GetRenderTarget(renderer) : NULL;
	s.offscreen = target != NULL;
	if (target) SDL_QueryTexture(target, NULL, NULL, &s.targetX, &s.targetY);
	else if (renderer) SDL_GetRendererOutputSize(renderer, &s.targetX, &s.targetY);
	else SDL_GL_GetDrawableSize(window, &s.targetX, &s.targetY);
	return s;
}

// SDL_RenderGetWindow came only with 2.0.22. SDL numbers its windows upwards from 1.
SDL_Window *tickhudWindowOf(SDL_Renderer *renderer) {
	for (Uint32 id = 1; id < 65536; id++) {
		SDL_Window *window = SDL_GetWindowFromID(id);
		if (window && SDL_GetRenderer(window) == renderer) return window;
	}
	return NULL;
}

int tickhudOnCompat(void) {
	SDL_version v;
	SDL_GetVersion(&v);
	return v.minor >= 28 && v.patch >= 50; // no SDL 2 of its own has had so many patches
}

// A trigger rests at one end of its axis.
int tickhudAxisRest(SDL_JoystickID id, int axis) {
	Sint16 rest = 0;
	SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
	if (joystick) SDL_JoystickGetAxisInitialState(joystick, axis, &rest);
	return rest;
}
