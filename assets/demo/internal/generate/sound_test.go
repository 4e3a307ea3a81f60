package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"

	audio "github.com/tickhud/tickhud/anim/sound"
)

type wavHeader struct {
	RIFF                    [4]byte
	FileSize                uint32
	WAVEFormat              [8]byte
	FormatSize              uint32
	Format, Channels        uint16
	SampleRate, ByteRate    uint32
	BlockAlign, SampleWidth uint16
	Data                    [4]byte
	DataSize                uint32
}

// embeddedSamples decodes a sound, which must be 16-bit mono PCM at 22050 Hz.
func embeddedSamples(t *testing.T, path string) []int16 {
	t.Helper()
	data := embedded(t, path)
	var header wavHeader
	headerSize, err := binary.Decode(data, binary.LittleEndian, &header)
	want := wavHeader{
		RIFF: [4]byte([]byte("RIFF")), FileSize: uint32(len(data) - 8),
		WAVEFormat: [8]byte([]byte("WAVEfmt ")), FormatSize: 16, Format: 1, Channels: 1,
		SampleRate: 22050, ByteRate: 44100, BlockAlign: 2, SampleWidth: 16,
		Data: [4]byte([]byte("data")), DataSize: uint32(len(data) - headerSize),
	}
	if err != nil || header != want {
		t.Fatalf("%s: header = %+v, %v; want %+v", path, header, err, want)
	}
	samples := make([]int16, header.DataSize/2)
	if _, err := binary.Decode(data[headerSize:], binary.LittleEndian, samples); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return samples
}

// peak is the loudest sample as a share of full scale.
func peak(samples []int16) float64 {
	loudest := 0.0
	for _, s := range samples {
		loudest = max(loudest, math.Abs(float64(s)))
	}
	return loudest / math.MaxInt16
}

func TestSoundsAreUpToDate(t *testing.T) {
	for _, s := range sounds {
		t.Run(s.path, func(t *testing.T) {
			t.Parallel()
			got, want := embeddedSamples(t, s.path), s.render()
			if len(got) != len(want) {
				t.Fatalf("%d samples, want %d; run go generate", len(got), len(want))
			}
			for i := range want {
				if gap(int(got[i]), int(want[i])) > tolerance {
					t.Fatalf("sample %d = %d, want %d; run go generate", i, got[i], want[i])
				}
			}
		})
	}
}

func TestSoundsAreAudibleAndDoNotClip(t *testing.T) {
	for _, s := range sounds {
		if level := peak(embeddedSamples(t, s.path)); level < 0.1 || level > 0.9 {
			t.Errorf("%s peaks at %.2f of full scale, want 0.1 to 0.9", s.path, level)
		}
	}
}

func TestEffectsStartAndEndInSilence(t *testing.T) {
	for _, s := range sounds {
		if s.path == musicPath {
			continue
		}
		samples := embeddedSamples(t, s.path)
		start, end := peak(samples[:2]), peak(samples[len(samples)-samplesIn(0.001):])
		if max(start, end) > 0.002 {
			t.Errorf("%s starts at %.4f and ends at %.4f of full scale", s.path, start, end)
		}
	}
}

func TestMusicLoopsWithoutAClickOrAGap(t *testing.T) {
	samples := embeddedSamples(t, musicPath)
	last := len(samples) - 1
	steepest := 0
	for i := last - samplesIn(0.002); i < last; i++ {
		steepest = max(steepest, gap(int(samples[i]), int(samples[i+1])))
	}
	if step := gap(int(samples[last]), int(samples[0])); step > steepest {
		t.Errorf("the join steps by %d, the samples before it by at most %d", step, steepest)
	}
	if level := peak(samples[last-samplesIn(0.01):]); level < 0.03 {
		t.Errorf("the music fades to %.3f of full scale before the join", level)
	}
}

// Versions of the encoder differ, so this compares what is heard.
func TestTheOggIsTheMusicToTheSample(t *testing.T) {
	file, err := audio.Open(bytes.NewReader(embedded(t, musicOggPath)))
	if err != nil {
		t.Fatal(err)
	}
	want := embeddedSamples(t, musicPath)
	var got []float32
	for block := make([]float32, 1024); err == nil; {
		var n int
		n, err = file.ReadSamples(block)
		got = append(got, block[:n]...)
	}
	if len(got) != len(want) || file.Rate() != sampleRate {
		t.Fatalf("%d samples at %d Hz, and %v; want %d; run go generate", len(got), file.Rate(), err, len(want))
	}
	for start := 0; start < len(want); start += stepSamples {
		var signal, noise float64
		for i := start; i < min(start+stepSamples, len(want)); i++ {
			signal += math.Pow(float64(want[i]), 2)
			noise += math.Pow(float64(got[i])*(1<<15)-float64(want[i]), 2)
		}
		if noise > signal/20 {
			t.Fatalf("from sample %d on, the difference has %.2f of the power; run go generate", start, noise/signal)
		}
	}
}

func TestMelodyFillsEveryBar(t *testing.T) {
	for i, b := range score {
		steps := 0
		for _, h := range b.melody {
			steps += h.steps
		}
		if steps != barSteps {
			t.Errorf("bar %d has %d steps, want %d", i, steps, barSteps)
		}
	}
}
