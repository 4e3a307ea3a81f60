package anim_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

func near(a, b, tolerance float32) bool { return max(a-b, b-a) <= tolerance }

func TestEveryEaseRunsFromZeroToOneWithoutAJump(t *testing.T) {
	for i, c := range []struct {
		in   anim.Ease
		half float32
	}{
		{anim.Linear, 0.5}, {anim.Quad, 0.25}, {anim.Cubic, 0.125}, {anim.Quart, 0.0625}, {anim.Quint, 0.03125},
		{anim.Sine, 0.2929}, {anim.Expo, 0.0303}, {anim.Circ, 0.134}, {anim.Back, -0.0877},
		{anim.Elastic, -0.0152}, {anim.Bounce, 0.2344},
	} {
		if got := c.in(0.5); !near(got, c.half, 1e-4) || !near(anim.Out(c.in)(0.5), 1-c.half, 1e-4) {
			t.Errorf("curve %d is %v at half way", i, got)
		}
		for _, ease := range []anim.Ease{c.in, anim.Out(c.in), anim.InOut(c.in)} {
			if !near(ease(0), 0, 1e-6) || !near(ease(1), 1, 1e-6) {
				t.Errorf("curve %d runs from %v to %v", i, ease(0), ease(1))
			}
			for x := float32(0); x < 0.9999; x += 1e-4 {
				if !near(ease(x), ease(x+1e-4), 0.02) {
					t.Fatalf("curve %d jumps at %v", i, x)
				}
			}
		}
	}
}

type puppet struct {
	X     float32
	Pos   mgl32.Vec2
	Tint  color.NRGBA
	Calls []int
}

func TestTweensEndTheSameHoweverTimeIsCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spans := rapid.SliceOfN(rapid.Float64Range(0, 60), 5, 5).Draw(t, "spans")
		times := rapid.IntRange(0, 4).Draw(t, "times")
		run := func(cut state.Ticks) (p puppet, unused state.Ticks) {
			span := func(i int) state.Span { return state.Span(spans[i]) }
			tween := anim.Repeat(times, anim.Sequence(
				anim.Number(&p.X, 10, span(0)+1, anim.Cubic),
				anim.Call(func() { p.Calls = append(p.Calls, int(p.X)) }),
				anim.Parallel(
					anim.Vector(&p.Pos, mgl32.Vec2{3, 4}, span(1), anim.Out(anim.Back)),
					anim.Sequence(anim.Delay(span(2)), anim.Color(&p.Tint, color.NRGBA{R: 200, A: 255}, span(3), nil)),
				),
				anim.Number(&p.X, -5, span(4), nil),
			))
			for range 300 / cut {
				unused += tween.Advance(cut)
			}
			return p, unused
		}
		want, wantUnused := run(300)
		for _, cut := range []state.Ticks{60, 5, 1} {
			got, unused := run(cut)
			if diff := cmp.Diff(want, got); diff != "" || unused != wantUnused {
				t.Fatalf("cuts of %d leave %d, not %d:\n%s", cut, unused, wantUnused, diff)
			}
		}
	})
}

func TestCallbacksComeInOrderOfTimeAndMayRestartTheirTween(t *testing.T) {
	for _, cut := range []state.Ticks{300, 5, 1} {
		var x float32
		var tween *anim.Tween
		log := ""
		note := func(after state.Span, name string) *anim.Tween {
			return anim.Sequence(anim.Delay(after), anim.Call(func() { log += fmt.Sprintf("%s %.0f, ", name, x) }))
		}
		tween = anim.Sequence(
			anim.Parallel(note(100, "late"), anim.Number(&x, 140, 140, anim.InOut(nil)), note(50, "early")),
			anim.Call(func() { x = 0; tween.Restart() }),
		)
		for range 300 / cut {
			tween.Advance(cut)
		}
		if want := "early 50, late 99, early 50, late 99, "; log != want || !near(x, 20, 1e-3) {
			t.Errorf("cuts of %d: %q, and x is %v", cut, log, x)
		}
	}
}

func TestFractionsAddUpInASequenceAndEndOnTheNextTickInAState(t *testing.T) {
	if unused := anim.Repeat(10, anim.Delay(state.Millis(33))).Advance(100); unused != 1 {
		t.Errorf("ten times 33 ms left %d of 100 ticks", unused)
	}
	var x float32
	g := state.NewGraph(0)
	there := g.Add("there", anim.Play[int](anim.Number(&x, 100, 12.5, nil)))
	back := g.Add("back", anim.Play[int](anim.Number(&x, 0, 10, nil)))
	there.Link(state.Done, back)
	back.Link(state.Done, there)
	if err := g.Advance(2*23 + 13 + 4); err != nil || !near(x, 60, 1e-4) {
		t.Errorf("x = %v, %v", x, err)
	}
}

func TestMixingWithTransparentKeepsTheHue(t *testing.T) {
	if got := anim.Mix(color.NRGBA{}, color.NRGBA{R: 255, A: 255}, 0.5); got != (color.NRGBA{R: 255, A: 128}) {
		t.Error(got)
	}
}

func TestClipModes(t *testing.T) {
	for mode, want := range map[anim.Mode]string{
		anim.Loop: "012|012|0", anim.Once: "012|", anim.Reverse: "210|210|2", anim.Once | anim.Reverse: "210|",
		anim.PingPong: "0121|012", anim.PingPong | anim.Reverse: "2101|210", anim.PingPong | anim.Once: "01210|",
	} {
		got := ""
		p := anim.Player{OnFrame: func(frame int) { got += fmt.Sprint(frame) }, OnEnd: func() { got += "|" }}
		p.Play(anim.NewClip(3, 30, mode))
		if p.Advance(60); got != want {
			t.Errorf("mode %d played %s, want %s", mode, got, want)
		}
	}
}

func TestAClipsFrameIsAFunctionOfTotalTicks(t *testing.T) {
	for fps := 1; fps <= 400; fps++ {
		for frames := 1; frames <= 9; frames++ {
			clip := anim.NewClip(frames, float64(fps), anim.Loop)
			for _, cut := range []int{1, 5, 60, 300} {
				var p anim.Player
				p.Play(clip)
				for ticks := cut; ticks <= 900; ticks += cut {
					p.Advance(state.Ticks(cut))
					if shown := ticks * fps / 300; p.Frame() != shown%frames || p.Cycles() != shown/frames {
						t.Fatalf("%d frames at %d fps, tick %d: frame %d of cycle %d", frames, fps, ticks, p.Frame(), p.Cycles())
					}
				}
			}
		}
	}
}

func TestAClipThatEndsHandsOnItsTicks(t *testing.T) {
	var p anim.Player
	attack := anim.NewTimedClip([]state.Span{state.Millis(33), state.Millis(100)}, anim.Once)
	p.Play(attack)
	if unused := p.Advance(50); unused != 10 || !p.Done() || p.Frame() != 1 || p.NextWake() != state.Never {
		t.Errorf("%d unused, frame %d", unused, p.Frame())
	}
	p.OnEnd = func() { p.Play(anim.NewClip(4, 60, anim.Loop)) }
	p.Play(attack)
	if p.Advance(51); p.Frame() != 2 || p.NextWake() != 4 {
		t.Errorf("the next clip is at frame %d and wakes in %d", p.Frame(), p.NextWake())
	}
}

func TestOddClipsNeitherPanicNorHang(t *testing.T) {
	for _, fps := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		for frames := -1; frames < 2; frames++ {
			var p anim.Player
			p.OnFrame = func(int) {
				if frames == 0 {
					p.Restart()
				}
			}
			p.OnEnd = func() { p.Play(nil) }
			p.Play(anim.NewClip(frames, fps, anim.PingPong))
			if p.Advance(300); p.Frame() != 0 {
				t.Errorf("%d frames at %v fps: frame %d", frames, fps, p.Frame())
			}
		}
	}
}
