package main

import (
	"image"
	"testing"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// A HUD that keeps nothing from frame to frame is the oracle of one that does.
func TestKeptDrawingsAreWhatTheWidgetsWouldDraw(t *testing.T) {
	const count = 200
	scenes := [2]*widgets{newBoard(hud.Dark(), count, (*widgets).changeFew), newBoard(hud.Dark(), count, (*widgets).changeFew)}
	var lists [2]sprite.List
	for o := range scenes[1].hud.Root().All() {
		o.SetVolatile(true)
	}
	for frame := range 500 {
		for _, it := range scenes[1].items {
			it.label.Set("") // so that it is laid out and stamped afresh
			it.label.Size()
			it.label.SetNumbers("Item %d", float64(it.value))
		}
		var sums [2]state.Hash
		for i, s := range scenes {
			lists[i].Reset(sprite.Screen{Pixels: image.Pt(2000, 300)})
			if err := s.fill(&lists[i]); err != nil {
				t.Fatal(err)
			}
			lists[i].Hash(&sums[i])
		}
		if sums[0].Sum() != sums[1].Sum() {
			t.Fatalf("frame %d differs", frame)
		}
	}
}
