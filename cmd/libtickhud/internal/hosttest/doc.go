// Package hosttest builds the C library, and tests it from C and C++ programs that lie outside the checkout.
// TICKHUD_TEST_SDL3 may name a folder that has sdl3.pc, and the SDL tests then run on SDL 3 too.
package hosttest
