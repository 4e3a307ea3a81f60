package sound_test

import (
	"bytes"
	"io"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state"
)

// hum never ends. It calls onRead in each Read.
type hum struct{ onRead func() }

func (hum) Rate() int     { return sound.Rate }
func (hum) Rewind() error { return nil }
func (h hum) Read(frames []sound.Frame) (int, error) {
	h.onRead()
	for i := range frames {
		frames[i] = sound.Frame{0.25, 0.25}
	}
	return len(frames), nil
}

func prepare(t *testing.T, m *sound.Mixer) {
	t.Helper()
	if err := m.Prepare(); err != nil {
		t.Fatal(err)
	}
}

// heardFrames returns how many of the next frames are not silent.
func heardFrames(m *sound.Mixer, frames int) int {
	out := make([]sound.Frame, frames)
	m.MixPrepared(out)
	return len(slices.DeleteFunc(out, func(f sound.Frame) bool { return f == sound.Frame{} }))
}

func TestOnlyStreamsThatOptInAreReadByTheAudioThread(t *testing.T) {
	type ownReader struct{ io.ReadSeeker }
	type ownFile struct{ *sound.File }
	file := wav(1, 1, 8, sound.Rate, make([]byte, sound.Rate))
	openWAV := func(r io.ReadSeeker) sound.Stream {
		s, _ := sound.OpenWAV(r)
		return s
	}
	for name, c := range map[string]struct {
		stream  sound.Stream
		playsOn bool
	}{
		"own":                    {hum{func() {}}, false},
		"own, around a file":     {ownFile{open(t, file)}, false},
		"a WAV in an own reader": {openWAV(ownReader{bytes.NewReader(file)}), false},
		"concurrent":             {sound.Concurrent(hum{func() {}}), true},
		"a file":                 {open(t, file), true},
		"a WAV in memory":        {openWAV(bytes.NewReader(file)), true},
	} {
		var m sound.Mixer
		m.PlayStream(c.stream)
		prepare(t, &m)
		const slowFrame, prepared = sound.Rate / 2, sound.Rate * 60 / 1000
		if heard := heardFrames(&m, slowFrame); (heard == slowFrame) != c.playsOn || heard < prepared {
			t.Errorf("%s: %d frames are heard", name, heard)
		}
		prepare(t, &m)
		if heard := heardFrames(&m, prepared); heard < prepared-1 {
			t.Errorf("%s: %d frames are heard after the slow frame", name, heard)
		}
	}
}

func TestANewVoiceWaitsForItsSettingsButNotForASlowFrame(t *testing.T) {
	var m sound.Mixer
	voice := m.Play(mono(t, sound.Rate, 1))
	if heard := heardFrames(&m, 512); heard != 0 {
		t.Errorf("%d frames are heard at once", heard)
	}
	voice.Loop()
	if heard := heardFrames(&m, sound.Rate/10-512); heard != sound.Rate/20 {
		t.Errorf("%d frames are heard in 100 ms", heard)
	}
}

func TestAStreamMayCallItsMixer(t *testing.T) {
	var m sound.Mixer
	var self sound.Voice
	beep := mono(t, sound.Rate, 0)
	reads := 0
	self = m.PlayStream(hum{func() {
		reads++
		m.SetVolume(m.Volume())
		for range 40 {
			m.Play(beep)
		}
		if reads == 20 {
			self.Stop()
		}
	}})
	prepare(t, &m)
	out := mix(t, &m, sound.Rate)
	if reads != 20 || self.Playing() || out[10000][0] != 0.25 || out[sound.Rate-1][0] != 0 {
		t.Error(reads, self.Playing(), out[10000], out[sound.Rate-1])
	}
}

func TestPrepareReportsWhatFailedOnTheAudioThread(t *testing.T) {
	var m sound.Mixer
	voice := m.PlayStream(sound.Concurrent(brokenStream{}))
	prepare(t, &m)
	heardFrames(&m, 100)
	if err := m.Prepare(); err == nil || voice.Playing() {
		t.Error("it is not reported, or plays on:", err)
	}
	prepare(t, &m)
}

func TestSeekingAVoiceDropsWhatWasReadAhead(t *testing.T) {
	file := counting(50000, 0, 0)
	loaded, err := sound.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var fromMemory, fromStream sound.Mixer
	for m, voice := range map[*sound.Mixer]sound.Voice{&fromMemory: fromMemory.Play(loaded), &fromStream: fromStream.PlayStream(open(t, file))} {
		for _, frame := range []int{49000, 100, 30000} {
			voice.Seek(at(frame, sound.Rate))
			if got := mix(t, m, 301)[300][0] * (1 << 20); got != float32(frame+300) {
				t.Errorf("300 frames after %d comes %v", frame, got)
			}
		}
	}
}

func TestPlayingAFileAgainLosesNoneOfItToTheOldVoice(t *testing.T) {
	file := open(t, counting(50000, 0, 0))
	var m sound.Mixer
	old := m.PlayStream(file)
	mix(t, &m, 1020)
	if err := file.Rewind(); err != nil {
		t.Fatal(err)
	}
	m.PlayStream(file)
	if got := mix(t, &m, 3001)[3000][0] * (1 << 20); got != 3000 || old.Playing() {
		t.Errorf("frame 3000 is %v", got)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	var m sound.Mixer
	m.Bus("music").DuckUnder(m.Bus("effects"), 0.5)
	m.Bus("music").PlayStream(open(t, sample(t, "surround.ogg"))).Loop().CrossFade(state.Seconds(9))
	m.PlayStream(open(t, sample(t, "microsoft.wav"))).Loop()
	m.PlayStream(hum{func() {}})
	shot := steady(5, sound.Frame{})
	out := make([]sound.Frame, 800)
	frames := func() {
		for range 100 {
			m.SetListener(mgl32.Vec2{}, 1, 2)
			m.Bus("effects").Play(shot).SetPosition(mgl32.Vec2{1, 1}).Fade(0, 100)
			prepare(t, &m)
			m.MixPrepared(out)
		}
	}
	if allocs := testing.AllocsPerRun(1, frames); allocs != 0 {
		t.Errorf("%v allocations in 100 frames", allocs)
	}
}

// This is for the race detector. The own stream's count is not guarded, so reading it on another goroutine shows too.
func TestAnotherGoroutineCanMixWhileTheGamePlays(t *testing.T) {
	for name, mixOn := range map[string]func(*sound.Mixer, []sound.Frame){
		"Mix":         func(m *sound.Mixer, out []sound.Frame) { _ = m.Mix(out) },
		"MixPrepared": (*sound.Mixer).MixPrepared,
	} {
		var m sound.Mixer
		reads := 0
		if name == "MixPrepared" {
			m.PlayStream(hum{func() { reads++ }})
		}
		file := open(t, sample(t, "loop.ogg"))
		music := m.Bus("music").PlayStream(file).Loop()
		shot := steady(0.1, sound.Frame{0.1, 0.1})
		var audio sync.WaitGroup
		audio.Go(func() {
			out := make([]sound.Frame, 256)
			for range 400 {
				mixOn(&m, out)
			}
		})
		for i := range 400 {
			reads = 0
			*shot = *steady(0.1, sound.Frame{}) // as a library reloads it
			m.Play(shot).Loop().SetVolume(0.5).SetPitch(2)
			m.SetVolume(0.9)
			m.Bus("music").Fade(0.5, 10)
			music.Seek(state.Span(i % 100))
			prepare(t, &m)
		}
		audio.Wait()
		if !music.Playing() {
			t.Errorf("%s: the music has stopped", name)
		}
	}
}

func TestALoopTakesUpAReloadedSoundWhenItComesRound(t *testing.T) {
	var m sound.Mixer
	s := mono(t, sound.Rate, 0.1, 0.2)
	m.Play(s).Loop()
	*s = *mono(t, sound.Rate, 0.5)
	prepare(t, &m)
	expect(t, mix(t, &m, 4), sound.Frame{0.1, 0.1}, sound.Frame{0.2, 0.2}, sound.Frame{0.5, 0.5}, sound.Frame{0.5, 0.5})
}
