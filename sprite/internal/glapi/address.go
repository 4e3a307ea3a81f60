//go:build !js

package glapi

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo strict CFLAGS: -Wall -Werror
#if defined(_WIN32)
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif
*/
import "C"

import "unsafe"

// address is sdl.GLGetProcAddress, which would leak each of a thousand names.
func address(function string) unsafe.Pointer {
	name := append([]byte(function), 0)
	return C.SDL_GL_GetProcAddress((*C.char)(unsafe.Pointer(&name[0])))
}
