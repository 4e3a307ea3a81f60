package main

import (
	"testing"

	"github.com/tickhud/tickhud/game"
)

// The first release wrote this file. Never write it again: add a new one.
func TestASaveOfTheFirstReleaseOpensWhole(t *testing.T) {
	var got place
	err := placeFile().Load(game.SavesIn("testdata/saves-1"), &got)
	if want := (place{X: 3.5, Z: -7.1, Heading: 1.25, Yaw: -0.3}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
