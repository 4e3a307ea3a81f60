// Package sprite holds textures, the sorted draw list, and the things that fill
// it: sprites, strips, parallax layers, nine-slices and particles.
//
// It draws nothing itself and needs no cgo. A [Backend] draws a [List]: see the
// packages gldraw, sdldraw and softdraw.
//
// The y axis points down. Angles are radians, and positive ones turn
// counter-clockwise on the screen. Colours have straight alpha. Nothing in the
// package is safe for concurrent use.
package sprite
