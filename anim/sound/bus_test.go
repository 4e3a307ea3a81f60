package sound_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

// steady returns a sound of so many seconds at one level.
func steady(seconds float64, frame sound.Frame) *sound.Sound {
	s, _ := sound.New(100, slices.Repeat([]sound.Frame{frame}, int(100*seconds)))
	return s
}

// expectAfter mixes for so many seconds, and looks at the last frame.
func expectAfter(t *testing.T, m *sound.Mixer, seconds, left, right float64) {
	t.Helper()
	out := mix(t, m, int(seconds*sound.Rate))
	if got := out[len(out)-1]; !(math.Abs(float64(got[0])-left) < 0.002 && math.Abs(float64(got[1])-right) < 0.002) {
		t.Errorf("got %.3f, want [%.3f %.3f]", got, left, right)
	}
}

func TestVolumesMultiplyAndFadeEvenly(t *testing.T) {
	var m sound.Mixer
	music := m.Bus("music")
	music.SetVolume(0.5)
	m.SetVolume(0.8)
	voice := m.Bus("music").Play(steady(9, sound.Frame{1, 0})).SetVolume(0).Fade(2, state.Seconds(1))
	m.Play(steady(9, sound.Frame{0, 1}))
	expectAfter(t, &m, 0.25, 0.2, 0.8)
	expectAfter(t, &m, 1, 0.8, 0.8)
	music.Fade(0.25, state.Seconds(1))
	expectAfter(t, &m, 0.5, 0.6, 0.8)
	expectAfter(t, &m, 1, 0.4, 0.8)
	voice.FadeOut(state.Seconds(1))
	if voice.Playing() || music.Volume() != 0.25 {
		t.Error(voice.Playing(), music.Volume())
	}
	expectAfter(t, &m, 0.5, 0.4/math.Sqrt2, 0.8)
	voice.FadeOut(state.Seconds(60)) // which must not keep it
	expectAfter(t, &m, 0.51, 0, 0.8)
}

func TestACrossFadeKeepsThePowerAndLeavesOtherBusesAlone(t *testing.T) {
	var m sound.Mixer
	old := m.Bus("music").Play(steady(1, sound.Frame{1, 0})).Loop()
	effect := m.Play(steady(9, sound.Frame{}))
	mix(t, &m, 64)
	m.Bus("music").Play(steady(1, sound.Frame{0, 1})).Loop().CrossFade(state.Seconds(0.5))
	m.Play(steady(1, sound.Frame{})).CrossFade(state.Seconds(0.5))
	for i, frame := range mix(t, &m, sound.Rate/4) {
		if power := frame[0]*frame[0] + frame[1]*frame[1]; power < 0.99 || power > 1.01 {
			t.Fatalf("frame %d is %v", i, frame)
		}
	}
	expectAfter(t, &m, 1.0/sound.Rate, 1/math.Sqrt2, 1/math.Sqrt2)
	expectAfter(t, &m, 0.3, 0, 1)
	if old.Playing() || !effect.Playing() {
		t.Error("the wrong voice has ended")
	}
}

func TestABusDucksWhileAnotherIsHeard(t *testing.T) {
	var m sound.Mixer
	music, speech := m.Bus("music"), m.Bus("speech")
	music.DuckUnder(speech, 0.25)
	music.Play(steady(20, sound.Frame{1, 0}))
	expectAfter(t, &m, 0.2, 1, 0)
	speech.Play(steady(1, sound.Frame{0, 1}))
	expectAfter(t, &m, 0.0505, 0.5, 1)
	expectAfter(t, &m, 0.9, 0.25, 1)
	expectAfter(t, &m, 0.2, 0.5, 0)
	expectAfter(t, &m, 0.4, 1, 0)
	speech.SetVolume(0)
	speech.Play(steady(9, sound.Frame{0, 1}))
	expectAfter(t, &m, 0.2, 1, 0)
	speech.SetVolume(1)
	music.DuckUnder(speech, 1)
	expectAfter(t, &m, 0.2, 1, 1)
}

func TestAPositionIsHeardFromTheListener(t *testing.T) {
	var m sound.Mixer
	voice := m.Play(steady(9, sound.Frame{1, 1})).SetPosition(mgl32.Vec2{1100, 50})
	expectAfter(t, &m, 0.01, 1, 1)
	for _, c := range []struct {
		listener    mgl32.Vec2
		left, right float64
	}{
		{mgl32.Vec2{1100, 50}, 1, 1},
		{mgl32.Vec2{1025, 50}, 0.4, 1},
		{mgl32.Vec2{1175, 50}, 1, 0.4},
		{mgl32.Vec2{1100, 350}, 0.25, 0.25},
		{mgl32.Vec2{0, 0}, 0, 0},
		{mgl32.Vec2{float32(math.NaN()), 0}, 0, 0},
	} {
		m.SetListener(c.listener, 100, 500)
		expectAfter(t, &m, 0.01, c.left, c.right)
	}
	voice.SetPan(-1)
	expectAfter(t, &m, 0.01, 1, 0)
}

func TestHowTheOutputIsCutUpDoesNotMatter(t *testing.T) {
	file := sample(t, "loop.ogg")
	start := func(m *sound.Mixer) {
		m.Bus("music").DuckUnder(m.Bus("speech"), 0.3)
		m.Bus("music").PlayStream(open(t, file)).Loop().SetPitch(7).CrossFade(state.Millis(30))
		m.Bus("speech").Play(steady(0.04, sound.Frame{0.5, 0.2})).Fade(0.3, state.Millis(25))
		m.Bus("speech").Fade(0.5, state.Millis(70))
	}
	const frames = 5000
	var whole sound.Mixer
	start(&whole)
	want := mix(t, &whole, frames)
	rapid.Check(t, func(r *rapid.T) {
		var m sound.Mixer
		start(&m)
		var got []sound.Frame
		for len(got) < frames {
			got = append(got, mix(t, &m, rapid.IntRange(1, frames-len(got)).Draw(r, "frames"))...)
		}
		if !slices.Equal(got, want) {
			r.Fatal("the output differs")
		}
	})
}

func TestEffectsNeverTakeTheMusicsVoice(t *testing.T) {
	file := sample(t, "ima.wav")
	musics := map[string]func(*sound.Mixer) sound.Voice{
		"a stream":                func(m *sound.Mixer) sound.Voice { return m.PlayStream(open(t, file)) },
		"a long sound":            func(m *sound.Mixer) sound.Voice { return m.Play(steady(60, sound.Frame{})) },
		"a long loop":             func(m *sound.Mixer) sound.Voice { return m.Play(steady(60, sound.Frame{})).Loop() },
		"a jingle on its own bus": func(m *sound.Mixer) sound.Voice { return m.Bus("music").Play(steady(1, sound.Frame{})) },
	}
	shot, crackle, waterfall := steady(0.2, sound.Frame{}), steady(2, sound.Frame{}), steady(90, sound.Frame{})
	for name, music := range musics {
		for _, effect := range []*sound.Sound{shot, crackle, waterfall} {
			var m sound.Mixer
			voice := music(&m)
			for range 100 {
				if !m.Play(effect).Loop().Playing() {
					t.Fatalf("%s: the newest effect does not play", name)
				}
			}
			if !m.Play(shot).Playing() || !voice.Playing() {
				t.Errorf("%s: it or a shot lost its voice to loops of %v", name, effect.Length())
			}
		}
	}
	var m sound.Mixer
	first := m.PlayStream(open(t, file))
	for range 31 {
		m.PlayStream(open(t, file))
	}
	if m.Play(shot).Playing() || !first.Playing() || !m.PlayStream(open(t, file)).Playing() || first.Playing() {
		t.Error("among 32 streams, an effect finds a voice or a stream finds none")
	}
}

func TestAMissingBusPlaysNothing(t *testing.T) {
	for _, bus := range []*sound.Bus{nil, {}} {
		bus.SetVolume(1)
		bus.DuckUnder(bus, 0)
		if bus.Play(steady(1, sound.Frame{})).Playing() || bus.PlayStream(brokenStream{}).Playing() || bus.Volume() != 0 {
			t.Error("it plays")
		}
	}
}

func TestASoundCanFadeOutFromItsStart(t *testing.T) {
	var m sound.Mixer
	m.Play(steady(3, sound.Frame{1, 1})).FadeOut(2 * state.Second)
	expectAfter(t, &m, 1, math.Sqrt(0.5), math.Sqrt(0.5))
	expectAfter(t, &m, 1.1, 0, 0)
}

func TestAMixerCanBeReplacedWhileACopyIsMixed(t *testing.T) {
	var m sound.Mixer
	m.Play(steady(3, sound.Frame{1, 1}))
	playing := m
	var mixing sync.WaitGroup
	mixing.Go(func() { expectAfter(t, &playing, 1, 1, 1) })
	m = sound.Mixer{}
	expectAfter(t, &m, 1, 0, 0)
	mixing.Wait()
}
