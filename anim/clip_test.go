package anim_test

import (
	"slices"
	"testing"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func TestFrameAtAgreesWithAPlayer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		durations := rapid.SliceOfN(rapid.Map(rapid.Float64Range(1, 90), state.Millis), 0, 5).Draw(t, "durations")
		mode := anim.Mode(rapid.IntRange(0, 7).Draw(t, "mode"))
		clip := anim.NewTimedClip(durations, mode)
		if passes := rapid.IntRange(-1, 4).Draw(t, "passes"); passes >= 0 {
			clip = clip.Repeated(passes)
		}
		var player anim.Player
		player.Play(clip)
		var elapsed state.Ticks
		for _, step := range rapid.SliceOf(rapid.Int64Range(0, 60)).Draw(t, "steps") {
			player.Advance(state.Ticks(step))
			if elapsed += state.Ticks(step); player.Frame() != clip.FrameAt(elapsed) {
				t.Fatalf("at tick %d the player shows %d, and FrameAt %d", elapsed, player.Frame(), clip.FrameAt(elapsed))
			}
		}
	})
}

func TestARepeatedClipHandsOnItsTicks(t *testing.T) {
	var player anim.Player
	player.Play(anim.NewTimedClip([]state.Span{10, 20, 30}, anim.PingPong|anim.Once).Repeated(3))
	if unused := player.Advance(200); unused != 200-(60+30+50) || !player.Done() || player.Frame() != 2 {
		t.Errorf("%d ticks are left, on frame %d", unused, player.Frame())
	}
}

func TestAPlayerGoesOnInAClipThatAReloadHasCutShorter(t *testing.T) {
	clip := anim.NewTimedClip([]state.Span{10, 10, 10, 10}, anim.Loop)
	var p anim.Player
	p.Play(clip)
	p.Advance(35)
	*clip = *anim.NewTimedClip([]state.Span{5, 5}, anim.Loop)
	var frames []int
	for range 4 {
		frames = append(frames, p.Frame())
		p.Advance(5)
	}
	if !slices.Equal(frames, []int{1, 0, 1, 0}) || p.Cycles() != 2 {
		t.Errorf("it shows %v, and has ended %d cycles", frames, p.Cycles())
	}
}
