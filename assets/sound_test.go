package assets_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/state"
)

func soundFiles(t *testing.T) fstest.MapFS {
	t.Helper()
	ogg, err := fs.ReadFile(demo.Files(), "sound/music.ogg")
	if err != nil {
		t.Fatal(err)
	}
	// A frame of silence that lasts 24 ms.
	mp3 := bytes.Repeat(append([]byte("\xff\xfb\x14\xc0"), make([]byte, 92)...), 50)
	return fstest.MapFS{
		"ogg.wav": {Data: ogg}, "mp3.dat": {Data: mp3}, "excerpt.MP3": {Data: append([]byte("the end of a frame"), mp3...)},
		"cut.ogg": {Data: ogg[:len(ogg)/2]}, "headers.ogg": {Data: ogg[:100]},
	}
}

func TestSoundsAreKnownByContentAndLoadedOrStreamed(t *testing.T) {
	library := assets.New(soundFiles(t), assets.Options{})
	for _, name := range []string{"ogg.wav", "mp3.dat", "excerpt.MP3", "cut.ogg"} {
		kind, kindErr := library.KindOf(name)
		loaded, loadErr := library.Sound(name)
		stream, streamErr := library.Stream(name)
		if kind != assets.SoundKind || loadErr != nil || streamErr != nil {
			t.Fatal(name, kindErr, loadErr, streamErr)
		}
		if again, _ := library.Stream(name); again == stream || loaded.Length() < state.Seconds(1.2) || loaded.Length() != stream.Info().Length {
			t.Errorf("%s: streams are shared, or %v were loaded of %+v", name, loaded.Length(), stream.Info())
		}
	}
	if warnings := library.Warnings(); len(warnings) != 1 || !strings.HasPrefix(warnings[0].Message, "cut.ogg: byte ") {
		t.Errorf("the warnings are %q", warnings)
	}
	for _, name := range []string{"headers.ogg", "missing.ogg", "../up.ogg"} {
		if _, err := library.Stream(name); !strings.HasPrefix(fmt.Sprint(err), name+": ") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestASoundThatDecodesPastTheLimitCanOnlyBeStreamed(t *testing.T) {
	library := assets.New(soundFiles(t), assets.Options{Limits: assets.Limits{SoundFileBytes: 10_000}})
	_, err := library.Sound("mp3.dat")
	if want := "mp3.dat: byte 0: the sound decodes to 460800 bytes, which is more than the limit of 10000: stream it"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if _, err := library.Stream("mp3.dat"); err != nil {
		t.Error(err)
	}
	if _, err := library.Stream("ogg.wav"); !strings.Contains(fmt.Sprint(err), "limit of 10000 bytes") {
		t.Errorf("got %v for a file that is too large", err)
	}
}

// BenchmarkStreamedMusic reports the memory that the ship's music holds beside its file, after a minute of play.
func BenchmarkStreamedMusic(b *testing.B) {
	live := func() int64 {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const name = "sound/music.ogg"
	file, err := fs.Stat(demo.Files(), name)
	if err != nil {
		b.Fatal(err)
	}
	library := assets.New(demo.Files(), assets.Options{})
	out := make([]sound.Frame, sound.Rate/100)
	var held int64
	for b.Loop() {
		before := live()
		var mixer sound.Mixer
		stream, err := library.Stream(name)
		voice := mixer.PlayStream(stream).Loop()
		for range 60 * 100 {
			mixer.MixPrepared(out)
		}
		held = live() - before - file.Size()
		if err != nil || !voice.Playing() {
			b.Fatal("it does not play:", err)
		}
	}
	b.ReportMetric(float64(held)/1e6, "MB-held")
}
