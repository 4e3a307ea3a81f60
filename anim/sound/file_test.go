package sound_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/state"
	"pgregory.net/rapid"
)

// samples are the files that testdata/make.sh encodes from half a second of two sweeps.
var samples = map[string]struct {
	format         string
	rate, channels int
}{
	"mpeg1.mp3": {"MP3", 44100, 2}, "checksums.mp3": {"MP3", 44100, 2}, "mpeg2.mp3": {"MP3", 22050, 2}, "mpeg25.mp3": {"MP3", 11025, 1},
	"loop.ogg": {"Ogg Vorbis", 44100, 2}, "surround.ogg": {"Ogg Vorbis", 48000, 6},
	"ima.wav": {"ADPCM WAV", 16000, 2}, "microsoft.wav": {"ADPCM WAV", 16000, 2},
}

// sweeps returns what such a file should sound like at a time.
func sweeps(channels int, t float64) (left, right float64) {
	left, right = 0.4*math.Sin(2*math.Pi*(200+500*t)*t), 0.3*math.Sin(2*math.Pi*(900-400*t)*t)
	switch channels {
	case 1:
		return left, left
	case 6: // the first sweep is in the centre
		return left / math.Sqrt2, left/math.Sqrt2 + right
	}
	return left, right
}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

type failer interface {
	Helper()
	Fatal(args ...any)
}

func open(t failer, data []byte) *sound.File {
	t.Helper()
	file, err := sound.Open(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func readAll(t failer, s sound.Stream) (frames []sound.Frame) {
	t.Helper()
	block := make([]sound.Frame, 700)
	for {
		n, err := s.Read(block)
		frames = append(frames, block[:n]...)
		if err == io.EOF {
			return frames
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func at(frame, rate int) state.Span { return state.Seconds(float64(frame) / float64(rate)) }

func TestEveryFormatGivesWhatWasEncodedWithNoFrameAddedOrLost(t *testing.T) {
	for name, want := range samples {
		t.Run(name, func(t *testing.T) {
			data := sample(t, name)
			file := open(t, data)
			info := file.Info()
			if !sound.Recognize(data[:min(len(data), 4096)]) || info.Format != want.format || file.Rate() != want.rate || info.Channels != want.channels || info.Warning != "" {
				t.Errorf("got %+v at %d Hz, want %+v", info, file.Rate(), want)
			}
			frames := readAll(t, file)
			if len(frames) != (want.rate+1)/2 || info.Length != at(len(frames), want.rate) {
				t.Fatalf("got %d frames, and a length of %v", len(frames), info.Length)
			}
			noise := func(shift int) float64 {
				var signal, difference float64
				for i, frame := range frames {
					left, right := sweeps(want.channels, float64(i+shift)/float64(want.rate))
					signal += left*left + right*right
					difference += math.Pow(float64(frame[0])-left, 2) + math.Pow(float64(frame[1])-right, 2)
				}
				return difference / signal
			}
			if noise(0) > 0.004 || noise(0) > min(noise(-1), noise(1)) {
				t.Errorf("the difference has %.4f of the power, and shifted by a frame %.4f and %.4f", noise(0), noise(-1), noise(1))
			}
		})
	}
}

func TestSeekingGivesTheFramesOfPlayingThrough(t *testing.T) {
	for name := range samples {
		t.Run(name, func(t *testing.T) {
			data := sample(t, name)
			if strings.HasSuffix(name, ".mp3") {
				data = bytes.Repeat(data, 5) // long enough for a seek not to start at the start
			}
			file := open(t, data)
			whole := readAll(t, file)
			rapid.Check(t, func(t *rapid.T) {
				from := rapid.IntRange(0, len(whole)-1).Draw(t, "from")
				if rapid.Bool().Draw(t, "from the end") {
					from = len(whole) - 1 - from
				}
				got := make([]sound.Frame, 300)
				seekErr := file.Seek(at(from, file.Rate()))
				n, err := file.Read(got)
				if seekErr != nil || err != nil || n == 0 || !slices.Equal(got[:n], whole[from:from+n]) {
					t.Fatal("the frames differ", n, seekErr, err)
				}
			})
			if err := file.Seek(state.Span(math.Inf(1))); err != nil || len(readAll(t, file)) != 0 {
				t.Error("there are frames past the end", err)
			}
		})
	}
}

// counting returns a WAV file whose frames are numbered, with a loop from one frame to another.
func counting(frames int, loopFirst, loopLast uint32) []byte {
	le := binary.LittleEndian
	var data []byte
	for i := range frames {
		data = le.AppendUint32(data, math.Float32bits(float32(i)/(1<<20)))
	}
	sampler := make([]byte, 60)
	le.PutUint32(sampler[28:], 1)
	le.PutUint32(sampler[44:], loopFirst)
	le.PutUint32(sampler[48:], loopLast)
	return append(wav(3, 1, 32, sound.Rate, data), chunk("smpl", sampler)...)
}

func TestLoopsAreGaplessAtTheFilesLoopPoints(t *testing.T) {
	for name, c := range map[string]struct {
		file       []byte
		start, end int
	}{
		"Ogg":           {sample(t, "loop.ogg"), 3000, 13000},
		"MP3":           {sample(t, "mpeg1.mp3"), 0, 22050},
		"ADPCM":         {sample(t, "ima.wav"), 0, 8000},
		"WAV":           {counting(50000, 100, 40099), 100, 40100},
		"one frame":     {counting(500, 7, 7), 7, 8},
		"past the end":  {counting(500, 7, 9999), 7, 500},
		"back to front": {counting(500, 70, 7), 0, 500},
	} {
		t.Run(name, func(t *testing.T) {
			file := open(t, c.file)
			if info := file.Info(); info.LoopStart != at(c.start, file.Rate()) || info.LoopEnd != at(c.end, file.Rate()) {
				t.Errorf("got %+v", info)
			}
			whole := readAll(t, file)
			const frames = 130_000
			unrolled, _ := sound.New(file.Rate(), slices.Concat(whole[:c.start], slices.Repeat(whole[c.start:c.end], frames/(c.end-c.start)+1)))
			loaded, err := sound.Decode(bytes.NewReader(c.file))
			if err != nil {
				t.Fatal(err)
			}
			var want, fromMemory, fromStream sound.Mixer
			want.Play(unrolled)
			fromMemory.Play(loaded).Loop()
			fromStream.PlayStream(open(t, c.file)).Loop()
			out := mix(t, &want, frames)
			if !slices.Equal(mix(t, &fromMemory, frames), out) || !slices.Equal(mix(t, &fromStream, frames), out) {
				t.Error("a loop differs from its frames in a row")
			}
			once := fromMemory.Play(loaded)
			mix(t, &fromMemory, int(int64(len(whole)-2)*sound.Rate/int64(file.Rate())))
			if !once.Playing() {
				t.Error("without a loop, it does not play to the end")
			}
		})
	}
}

func TestTagsAndJunkAroundAFileDoNotChangeIt(t *testing.T) {
	song := sample(t, "mpeg2.mp3")
	cover := sample(t, "checksums.mp3")[:2000] // a picture's bytes can look like frames
	tag := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00"), []byte{2000 >> 7, 2000 & 127}, cover)
	for name, c := range map[string][2][]byte{
		"two tags":       {song, slices.Concat(tag, tag, song)},
		"zeros":          {song, slices.Concat(make([]byte, 500), song)},
		"a tag after it": {song, slices.Concat(song, []byte("TAG"), make([]byte, 125))},
		"a tagged Ogg":   {sample(t, "loop.ogg"), slices.Concat(tag, sample(t, "loop.ogg"))},
		"a tagged WAV":   {sample(t, "ima.wav"), slices.Concat(tag, sample(t, "ima.wav"))},
	} {
		if !sound.Recognize(c[1]) || !slices.Equal(readAll(t, open(t, c[0])), readAll(t, open(t, c[1]))) {
			t.Errorf("%s: it is not recognised, or sounds different", name)
		}
	}
}

func TestOtherFilesAreNotTakenForSounds(t *testing.T) {
	for _, head := range []string{"", "ID3,en,de\nhello,Hello,Hallo", "OggS,en", "\xff\xfe<\x00m\x00a\x00p\x00", "\xff\xd8\xff\xe0", "\xff\xfb\x90\x00" + strings.Repeat("x", 900)} {
		if sound.Recognize([]byte(head)) {
			t.Errorf("%.20q is taken for a sound", head)
		}
	}
}

func TestADamagedMP3PlaysOnWithAWarning(t *testing.T) {
	song := sample(t, "checksums.mp3")
	whole := readAll(t, open(t, song))
	cut := open(t, song[:len(song)/2])
	if got := readAll(t, cut); len(got) == 0 || !slices.Equal(got, whole[:len(got)]) || !strings.Contains(cut.Info().Warning, "the file ends after") {
		t.Errorf("cut off: %d frames, %+v", len(got), cut.Info())
	}
	holed := open(t, slices.Concat(song[:2000], make([]byte, 1000), song[2000:]))
	if got := readAll(t, holed); len(got) != len(whole) || !slices.Equal(got[18000:], whole[18000:]) || !strings.Contains(holed.Info().Warning, "1000 bytes") {
		t.Errorf("with a hole: %d frames, %+v", len(got), holed.Info())
	}
}

// silentMP3 returns frames that have that header and size.
func silentMP3(header string, size, frames int) []byte {
	return bytes.Repeat(append([]byte(header), make([]byte, size-4)...), frames)
}

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	badStep := sample(t, "ima.wav")
	first := bytes.Index(badStep, []byte("data")) + 8
	badStep[first+2] = 99
	for want, file := range map[string][]byte{
		"byte 0: the file is empty":                                       nil,
		`byte 0: not a WAV file, an Ogg file or an MP3: it starts "fLaC"`: []byte("fLaC"),
		"byte 0: MPEG layer 2 is not supported":                           silentMP3("\xff\xfd\x84\x00", 384, 4),
		"byte 0: an MP3 of 8000 Hz is not supported":                      silentMP3("\xff\xe3\x18\xc0", 72, 4),
		"byte 0: an MP3 with a free bit rate":                             silentMP3("\xff\xfb\x00\x00", 500, 4),
		"byte 10: there is no whole MP3 frame":                            []byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f"),
		"byte 0: the sound decodes to 276480000 bytes":                    silentMP3("\xff\xf3\x14\xc0", 24, 60000),
		fmt.Sprintf("byte %d: an ADPCM block starts at step 99", first):   badStep,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := sound.Decode(bytes.NewReader(file))
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; !strings.HasPrefix(fmt.Sprint(err), want) || taken > 1<<20 {
			t.Errorf("got %v, for %d bytes of memory; want %s", err, taken, want)
		}
	}
}

func TestAZeroFileSaysWhatToCall(t *testing.T) {
	var file sound.File
	_, readErr := file.Read(make([]sound.Frame, 1))
	_, samplesErr := file.ReadSamples(make([]float32, 1))
	_, loadErr := file.Load(1)
	for _, err := range []error{readErr, samplesErr, loadErr, file.Rewind()} {
		if !strings.Contains(fmt.Sprint(err), "sound.Open") {
			t.Errorf("got %v", err)
		}
	}
	var m sound.Mixer
	if m.PlayStream(&file).Playing() || m.PlayStream((*sound.File)(nil)).Playing() || file.Info() != (sound.Info{}) {
		t.Error("it plays")
	}
}

// FuzzOpen wants as many frames as a file was said to have, from its start and from its middle.
func FuzzOpen(f *testing.F) {
	for name := range samples {
		data := sample(f, name)
		if !strings.HasSuffix(name, ".ogg") {
			data = data[:1500]
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sound.Recognize(data)
		file, err := sound.Open(bytes.NewReader(data))
		if err == nil {
			var loaded *sound.Sound
			if loaded, err = file.Load(1 << 22); err == nil && loaded.Length() != file.Info().Length {
				t.Fatalf("%v were loaded of %+v", loaded.Length(), file.Info())
			}
		}
		if err != nil {
			if !strings.HasPrefix(err.Error(), "byte ") {
				t.Fatalf("the error %q names no place", err)
			}
			return
		}
		var m sound.Mixer
		m.PlayStream(file).Loop().Seek(file.Info().Length / 2)
		mix(t, &m, 2000)
	})
}

// BenchmarkStream plays five minutes of a file, which is a short one many times
// over. It reports the memory that the stream and its voice then hold beside the file.
func BenchmarkStream(b *testing.B) {
	for _, name := range []string{"loop.ogg", "surround.ogg", "mpeg1.mp3"} {
		b.Run(name, func(b *testing.B) {
			data := bytes.Repeat(sample(b, name), 600)
			out := make([]sound.Frame, sound.Rate/100)
			var held int64
			for b.Loop() {
				before := liveBytes()
				var m sound.Mixer
				voice := m.PlayStream(open(b, data))
				for range 299 * 100 {
					m.MixPrepared(out)
				}
				held = liveBytes() - before
				if err := m.Prepare(); err != nil || !voice.Playing() {
					b.Fatal("it has stopped:", err)
				}
			}
			b.ReportMetric(float64(held)/1e6, "MB-held")
			b.ReportMetric(299*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

func liveBytes() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
