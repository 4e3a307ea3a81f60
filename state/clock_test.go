package state_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func frameAt(i int, hertz int) time.Duration {
	return time.Duration(i) * time.Second / time.Duration(hertz)
}

func TestClockNeverDriftsByAStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clock := state.Clock{Step: state.Ticks(rapid.IntRange(1, 20).Draw(t, "step"))}
		usual := rapid.Int64Range(0, 70e6).Draw(t, "usual frame")
		if rapid.Bool().Draw(t, "near a step") {
			usual = int64(clock.Step.Duration()) + rapid.Int64Range(-1e6, 1e6).Draw(t, "bias")
		}
		noise := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "noise"), 0))
		var wall, steps int64
		for range 2000 {
			frame := max(usual+noise.Int64N(1e6)-5e5, 0)
			wall += frame
			steps += int64(clock.Advance(time.Duration(frame)))
			// In thirds of a nanosecond, a tick is a whole number.
			step := int64(clock.Step) * 1e7
			if drift := wall*3 - steps*step; drift <= -step || drift >= step {
				t.Fatalf("drift of %.2f steps", float64(drift)/float64(step))
			}
			if f := clock.Fraction(); f < 0 || f > 1 {
				t.Fatalf("fraction %v", f)
			}
		}
	})
}

func TestJittery60HzGetsOneStepEveryFrameThen144HzMovesEvenly(t *testing.T) {
	clock := state.Clock{Step: 5}
	noise := rand.New(rand.NewPCG(1, 2))
	var last time.Duration
	for i := 1; i <= 36_000; i++ {
		now := frameAt(i, 60) + time.Duration(noise.Int64N(1e6)-5e5)
		if steps := clock.Advance(now - last); steps != 1 {
			t.Fatalf("frame %d has %d steps", i, steps)
		}
		last = now
	}
	clock.Advance(frameAt(1, 144))
	for i := 1; i <= 1440; i++ {
		before := clock.Fraction()
		moved := float32(clock.Advance(frameAt(i, 144)-frameAt(i-1, 144))) + clock.Fraction() - before
		if math.Abs(float64(moved)-60.0/144) > 1e-4 {
			t.Fatalf("frame %d moved by %v steps", i, moved)
		}
	}
}

func TestOneStepASecondAt60Frames(t *testing.T) {
	clock := state.Clock{Step: state.Second, MaxFrame: 15}
	steps := 0
	for i := 1; i <= 600; i++ {
		steps += clock.Advance(frameAt(i, 60) - frameAt(i-1, 60))
	}
	if steps != 10 {
		t.Errorf("%d steps in ten seconds", steps)
	}
}

func TestClockCapsALongFrameOnlyIfAsked(t *testing.T) {
	capped, free := state.Clock{Step: 5, MaxFrame: 15}, state.Clock{}
	if steps := capped.Advance(time.Hour); steps != 3 {
		t.Errorf("capped clock took %d steps", steps)
	}
	if steps := free.Advance(time.Hour); steps != 3600*300 {
		t.Errorf("free clock took %d steps", steps)
	}
	if steps := free.Advance(-time.Hour); steps != 0 {
		t.Errorf("a negative frame took %d steps", steps)
	}
}

func TestSpansEndOnTheNextWholeTick(t *testing.T) {
	var ten state.Span
	for range 10 {
		ten += state.Millis(33)
	}
	for span, want := range map[state.Span]state.Ticks{
		state.Seconds(1.0 / 24): 13, state.Millis(33): 10, ten: 99, 5: 5, 0: 0, -3: 0,
		state.Span(math.NaN()): 0, state.Span(math.Inf(1)): state.Never,
	} {
		if got := span.Ceil(); got != want {
			t.Errorf("Span(%v).Ceil() = %d, want %d", span, got, want)
		}
	}
	if got := state.Never.Duration(); got != math.MaxInt64 {
		t.Errorf("Never lasts %v", got)
	}
}
