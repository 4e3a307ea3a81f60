package anim_test

import (
	"fmt"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
)

func ExampleSequence() {
	var height float32
	jump := anim.Sequence(
		anim.Number(&height, 100, state.Second/2, anim.Out(anim.Quad)),
		anim.Number(&height, 0, state.Second/2, anim.Quad),
		anim.Call(func() { fmt.Println("landed") }),
	)
	for !jump.Done() {
		jump.Advance(state.Second / 4)
		fmt.Println(height)
	}
	// Output:
	// 75
	// 100
	// 75
	// landed
	// 0
}

// At 24 frames a second a frame lasts 12.5 ticks, and nothing is rounded away.
func ExamplePlayer() {
	var player anim.Player
	player.Play(anim.NewClip(4, 24, anim.Loop))
	for range 60 {
		player.Advance(5)
	}
	fmt.Println(player.Cycles(), "cycles, at frame", player.Frame())
	// Output: 6 cycles, at frame 0
}
