package sound_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/anim/sound"
	"pgregory.net/rapid"
)

func chunk(id string, body []byte) []byte {
	head := binary.LittleEndian.AppendUint32([]byte(id), uint32(len(body)))
	return slices.Concat(head, body, make([]byte, len(body)%2))
}

func wav(tag, channels, bits uint16, rate uint32, data []byte) []byte {
	le := binary.LittleEndian
	format := le.AppendUint16(le.AppendUint16(nil, tag), channels)
	format = le.AppendUint16(append(le.AppendUint32(format, rate), 0, 0, 0, 0, 0, 0), bits)
	if tag == 0xfffe {
		format = append(format, append([]byte{22, 0, 0, 0, 0, 0, 0, 0, 1, 0}, make([]byte, 14)...)...)
	}
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("LIST", []byte("odd")), chunk("fmt ", format), chunk("data", data)))
}

func mix(t *testing.T, m *sound.Mixer, frames int) []sound.Frame {
	t.Helper()
	out := make([]sound.Frame, frames)
	if err := m.Mix(out); err != nil {
		t.Fatal(err)
	}
	return out
}

func mono(t *testing.T, rate int, samples ...float32) *sound.Sound {
	t.Helper()
	var frames []sound.Frame
	for _, sample := range samples {
		frames = append(frames, sound.Frame{sample, sample})
	}
	s, err := sound.New(rate, frames)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func expect(t *testing.T, got []sound.Frame, want ...sound.Frame) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEverySampleFormatGivesTheSameFrames(t *testing.T) {
	le := binary.LittleEndian
	for name, file := range map[string][]byte{
		"8":          wav(1, 2, 8, sound.Rate, []byte{192, 0}),
		"16":         wav(1, 2, 16, sound.Rate, []byte{0, 0x40, 0, 0x80}),
		"24":         wav(1, 2, 24, sound.Rate, []byte{0, 0, 0x40, 0, 0, 0x80}),
		"32":         wav(1, 2, 32, sound.Rate, []byte{0, 0, 0, 0x40, 0, 0, 0, 0x80}),
		"float":      wav(3, 2, 32, sound.Rate, le.AppendUint32(le.AppendUint32(nil, math.Float32bits(0.5)), math.Float32bits(-1))),
		"double":     wav(3, 2, 64, sound.Rate, le.AppendUint64(le.AppendUint64(nil, math.Float64bits(0.5)), math.Float64bits(-1))),
		"extensible": wav(0xfffe, 3, 16, sound.Rate, []byte{0, 0x40, 0, 0x80, 9, 9}),
		"cut":        bytes.TrimSuffix(wav(1, 2, 8, sound.Rate, []byte{192, 0, 7, 7}), []byte{7}),
	} {
		t.Run(name, func(t *testing.T) {
			s, err := sound.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			var m sound.Mixer
			m.Play(s)
			expect(t, mix(t, &m, 2), sound.Frame{0.5, -1}, sound.Frame{})
		})
	}
}

func TestBadWAVsNamePlaceAndCause(t *testing.T) {
	for want, file := range map[string][]byte{
		"byte 0: not a WAV file":             []byte("OggS, as it happens"),
		"byte 24: encoding 49":               wav(49, 1, 4, 8000, nil),
		"byte 24: an ADPCM block of 0 bytes": wav(2, 1, 4, 8000, nil),
		"byte 24: 0 channels":                wav(1, 0, 8, 8000, nil),
		"byte 24: a rate of 0":               wav(1, 1, 8, 0, nil),
		"byte 48: the file ends":             wav(1, 1, 8, 8000, nil)[:50],
	} {
		if _, err := sound.Decode(bytes.NewReader(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestADamagedWAVIsAnErrorOrPlaysWithinRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := wav(3, 2, 32, 22050, bytes.Repeat([]byte{0xff}, 64))
		for range 3 {
			file[rapid.IntRange(0, 60).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		stream, err := sound.OpenWAV(bytes.NewReader(file[:rapid.IntRange(0, len(file)).Draw(t, "cut")]))
		if err != nil {
			return
		}
		var m sound.Mixer
		m.PlayStream(stream).Loop()
		out := make([]sound.Frame, 64)
		if err := m.Mix(out); err != nil || slices.ContainsFunc(out, func(f sound.Frame) bool { return !(f[0] >= -1 && f[0] <= 1) }) {
			t.Fatal(err, out)
		}
	})
}

func TestVoicesAddUpWithVolumePanAndClipping(t *testing.T) {
	var m sound.Mixer
	m.SetVolume(0.5)
	once := m.Play(mono(t, sound.Rate, 0.5, 1)).SetVolume(2)
	m.Play(mono(t, sound.Rate, 0.25)).SetPan(1).Loop()
	expect(t, mix(t, &m, 3), sound.Frame{0.5, 0.625}, sound.Frame{1, 1}, sound.Frame{0, 0.125})
	if once.Playing() {
		t.Error("the sound plays past its end")
	}
}

func TestResamplingInterpolates(t *testing.T) {
	var m sound.Mixer
	m.Play(mono(t, sound.Rate/4, 0, 1)).SetPitch(2)
	expect(t, mix(t, &m, 5), sound.Frame{}, sound.Frame{0.5, 0.5}, sound.Frame{1, 1}, sound.Frame{0.5, 0.5}, sound.Frame{})
}

func TestALoopedStreamEqualsTheLoopedSoundAndAllocatesNothing(t *testing.T) {
	data := make([]byte, 2500)
	for i := range data {
		data[i] = byte(i * 7)
	}
	file := wav(1, 1, 8, 22050, data)
	whole, err := sound.Decode(bytes.NewReader(file))
	stream, streamErr := sound.OpenWAV(bytes.NewReader(file))
	if err := errors.Join(err, streamErr); err != nil {
		t.Fatal(err)
	}
	var a, b sound.Mixer
	a.Play(whole).Loop()
	b.PlayStream(stream).Loop()
	expect(t, slices.Concat(mix(t, &b, 777), mix(t, &b, 19223)), mix(t, &a, 20000)...)

	out := make([]sound.Frame, 800)
	if allocs := testing.AllocsPerRun(100, func() { b.Play(whole).SetVolume(0.5); err = b.Mix(out) }); allocs != 0 || err != nil {
		t.Errorf("%v allocations, %v", allocs, err)
	}
}

func TestStoppingGlidesAndACrowdSparesTheMusic(t *testing.T) {
	var m sound.Mixer
	music := m.Play(mono(t, sound.Rate, 1)).Loop()
	first := m.Play(mono(t, sound.Rate, 0))
	for range 100 {
		m.Play(mono(t, sound.Rate, 0))
	}
	if !music.Playing() || first.Playing() {
		t.Error("the wrong voice was dropped")
	}
	mix(t, &m, 10)
	music.Stop()
	if out := mix(t, &m, 300); out[0][0] < 0.99 || out[120][0] > 0.51 || out[299][0] != 0 {
		t.Error("no glide:", out[0], out[120], out[299])
	}
}

type brokenStream struct{ sound.Stream }

func (brokenStream) Rate() int                       { return 8000 }
func (brokenStream) Read([]sound.Frame) (int, error) { return 0, errors.New("unplugged") }

func TestABrokenStreamIsReportedOnceAndTheRestGoesOn(t *testing.T) {
	var m sound.Mixer
	m.PlayStream(brokenStream{})
	m.Play(mono(t, sound.Rate, 0.5)).Loop()
	if err := m.Mix(make([]sound.Frame, 4)); err == nil {
		t.Error("no error")
	}
	expect(t, mix(t, &m, 1), sound.Frame{0.5, 0.5})
}

// FuzzWAV plays a file from memory and as a stream, which must sound the same.
func FuzzWAV(f *testing.F) {
	for _, file := range [][]byte{
		wav(1, 1, 8, 8000, []byte("eight bits")), wav(1, 2, 24, 96000, []byte("twenty-four bits, twice.")),
		wav(3, 1, 64, 44100, []byte("sixty-four bits.")), wav(0xfffe, 3, 16, 1, []byte("extensible..")),
	} {
		if s, err := sound.Decode(bytes.NewReader(file)); err != nil || s.Length() == 0 {
			f.Fatalf("the seed %q is silent: %v", file, err)
		}
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		stream, streamErr := sound.OpenWAV(bytes.NewReader(file))
		if fmt.Sprint(streamErr) == "byte 0: not a WAV file" {
			return
		}
		whole, err := sound.Decode(bytes.NewReader(file))
		if strings.Contains(fmt.Sprint(err), "an ADPCM block") {
			return // a stream finds that only when it gets there
		}
		if err != nil || streamErr != nil {
			if fmt.Sprint(err) != fmt.Sprint(streamErr) || !strings.HasPrefix(err.Error(), "byte ") {
				t.Fatalf("the errors are %v and %v", err, streamErr)
			}
			return
		}
		var fromMemory, fromStream sound.Mixer
		fromMemory.Play(whole).Loop()
		fromStream.PlayStream(stream).Loop()
		out := mix(t, &fromMemory, 64)
		if !slices.Equal(out, mix(t, &fromStream, 64)) || slices.ContainsFunc(out, func(f sound.Frame) bool { return !(max(f[0], -f[0], f[1], -f[1]) <= 1) }) {
			t.Fatalf("the stream differs from %v, or that is out of range", out)
		}
	})
}

func TestAWAVTakesMemoryOnlyForTheSamplesThatAreThere(t *testing.T) {
	const frames = 1 << 16
	boastful := wav(1, 2, 16, 8000, make([]byte, 4*frames))
	copy(boastful[bytes.Index(boastful, []byte("data"))+4:], "\xff\xff\xff\xff")
	for _, c := range []struct {
		file []byte
		most uint64
		want string
	}{
		{boastful, 9 * frames, "<nil>"},
		{wav(1, 33, 8, 8000, make([]byte, frames)), 16 << 10, "byte 24: 33 channels are not from 1 to 32"},
		{wav(1, 1, 8, 768_001, make([]byte, frames)), 16 << 10, "byte 24: a rate of 768001 Hz is not from 1 to 768000"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := sound.Decode(bytes.NewReader(c.file))
		if runtime.ReadMemStats(&after); fmt.Sprint(err) != c.want || after.TotalAlloc-before.TotalAlloc > c.most {
			t.Errorf("got %v, for %d bytes of memory; want %s", err, after.TotalAlloc-before.TotalAlloc, c.want)
		}
	}
}
