// Package backends holds the tests that every back end must pass, on real SDL
// and OpenGL.
package backends
