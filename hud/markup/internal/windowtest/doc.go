// Package windowtest tests HUD files under a real SDL window. It is apart from
// package markup so that the tests there need no cgo.
package windowtest
