//go:build !js

package view3d

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo strict CFLAGS: -Wall -Werror
#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// SDL sends SDL_QUIT when its only window is closed, and a hidden one counts.
// This sends it when the window that is closed is the only one on show.
static int SDLCALL keepQuit(void *helper, SDL_Event *event) {
	if (event->type != SDL_WINDOWEVENT || event->window.event != SDL_WINDOWEVENT_CLOSE) return 0;
	if (SDL_HasEvent(SDL_QUIT) || !SDL_GetHintBoolean("SDL_QUIT_ON_LAST_WINDOW_CLOSE", SDL_TRUE)) return 0;
	// SDL cannot list its windows, but it numbers them upwards from 1.
	for (Uint32 id = 1, last = SDL_GetWindowID(helper) + 1024; id < last; id++) {
		SDL_Window *other = SDL_GetWindowFromID(id);
		if (other && id != event->window.windowID && !(SDL_GetWindowFlags(other) & SDL_WINDOW_HIDDEN)) return 0;
	}
	SDL_Event quit = {.type = SDL_QUIT};
	return SDL_PushEvent(&quit);
}

// SDL_RenderGetWindow came only with 2.0.22.
static SDL_Window *windowOf(SDL_Renderer *renderer) {
	SDL_Window *window = NULL;
	for (Uint32 id = 1; id < 65536 && !(window && SDL_GetRenderer(window) == renderer); id++) window = SDL_GetWindowFromID(id);
	return window;
}

static SDL_Window *openHelper(void) {
	SDL_Window *helper = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
	if (helper) SDL_AddEventWatch(keepQuit, helper);
	return helper;
}

static void closeHelper(SDL_Window *helper) {
	SDL_DelEventWatch(keepQuit, helper);
	SDL_DestroyWindow(helper);
}

// The attributes are global, and the host's next context would inherit them.
static SDL_GLContext createCoreContext(SDL_Window *window) {
	SDL_GLattr names[] = {SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_MAJOR_VERSION, SDL_GL_CONTEXT_MINOR_VERSION};
	int wanted[] = {SDL_GL_CONTEXT_PROFILE_CORE, 3, 3}, saved[3];
	for (int i = 0; i < 3; i++) {
		if (SDL_GL_GetAttribute(names[i], &saved[i]) < 0) return NULL;
	}
	for (int i = 0; i < 3; i++) SDL_GL_SetAttribute(names[i], wanted[i]);
	SDL_GLContext context = SDL_GL_CreateContext(window);
	for (int i = 0; i < 3; i++) SDL_GL_SetAttribute(names[i], saved[i]);
	return context;
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// A privateContext is an OpenGL context beside a host's sdl.Renderer.
type privateContext struct {
	renderer *C.SDL_Renderer
	helper   *C.SDL_Window // a hidden window, where the host's is not for OpenGL
	own      binding
	host     binding // what was current before
	entered  bool
}

type binding struct {
	window  *C.SDL_Window
	context C.SDL_GLContext
}

func newPrivateContext(renderer *sdl.Renderer) *privateContext {
	return &privateContext{renderer: (*C.SDL_Renderer)(unsafe.Pointer(renderer))}
}

func (p *privateContext) noteHost() {
	p.host, p.entered = binding{C.SDL_GL_GetCurrentWindow(), C.SDL_GL_GetCurrentContext()}, true
}

// open makes the context, and enters it.
func (p *privateContext) open() error {
	p.noteHost()
	p.own.window = C.windowOf(p.renderer)
	if p.own.window == nil || C.SDL_GetWindowFlags(p.own.window)&C.SDL_WINDOW_OPENGL == 0 {
		p.helper = C.openHelper()
		p.own.window = p.helper
	}
	if p.own.window != nil {
		p.own.context = C.createCoreContext(p.own.window)
	}
	if p.own.context == nil {
		return fmt.Errorf("OpenGL 3.3 is needed: %s", C.GoString(C.SDL_GetError()))
	}
	return nil
}

// enter is needed for every picture, as even a software renderer takes the context back.
func (p *privateContext) enter() error {
	if p.noteHost(); C.SDL_GL_MakeCurrent(p.own.window, p.own.context) < 0 {
		return sdl.GetError()
	}
	return nil
}

func (p *privateContext) leave() {
	if p.entered {
		C.SDL_GL_MakeCurrent(p.host.window, p.host.context)
		p.entered = false
	}
}

func (p *privateContext) close() {
	if !p.entered {
		p.noteHost()
	}
	if p.own.context != nil {
		C.SDL_GL_DeleteContext(p.own.context)
	}
	if p.helper != nil {
		C.closeHelper(p.helper)
	}
	if p.entered = p.own.window != nil; p.entered {
		p.leave()
	}
	p.own, p.helper = binding{}, nil
}
