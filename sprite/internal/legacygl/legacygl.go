// Package legacygl has what the core bindings lack of a compatibility context.
package legacygl

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#cgo strict CFLAGS: -Wall -Werror
#if defined(_WIN32)
#include <SDL2/SDL.h>
#define CALL __stdcall
#else
#include <SDL.h>
#define CALL
#endif

typedef void (CALL *Setter)(unsigned, float);

static void pixelTransfer(unsigned name, float value) { ((Setter)SDL_GL_GetProcAddress("glPixelTransferf"))(name, value); }

static void alphaFunc(unsigned comparison, float value) { ((Setter)SDL_GL_GetProcAddress("glAlphaFunc"))(comparison, value); }
*/
import "C"

// Capabilities, and what is done to pixels as they are uploaded or read.
const (
	AlphaTest      = 0x0bc0
	PolygonStipple = 0x0b42

	MapColor              = 0x0d10
	RedScale, RedBias     = 0x0d14, 0x0d15
	GreenScale, GreenBias = 0x0d18, 0x0d19
	BlueScale, BlueBias   = 0x0d1a, 0x0d1b
	AlphaScale, AlphaBias = 0x0d1c, 0x0d1d
)

// PixelTransfer is glPixelTransferf.
func PixelTransfer(name uint32, value float32) { C.pixelTransfer(C.uint(name), C.float(value)) }

// AlphaFunc is glAlphaFunc.
func AlphaFunc(comparison uint32, value float32) { C.alphaFunc(C.uint(comparison), C.float(value)) }
