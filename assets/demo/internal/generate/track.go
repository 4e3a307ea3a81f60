package main

import (
	"encoding/binary"
	"math"
)

// A track is a run of samples at any level; pcm sets the final one.
type track []float64

func samplesIn(seconds float64) int { return int(math.Round(seconds * sampleRate)) }

func silence(seconds float64) track { return make(track, samplesIn(seconds)) }

// record asks voice for each sample in turn, and fades both ends so that they
// do not click.
func record(seconds float64, voice func(t float64) float64) track {
	out := silence(seconds)
	release := min(0.3*seconds, 0.25)
	for i := range out {
		t := float64(i) / sampleRate
		out[i] = voice(t) * ease(0, 0.002, t) * ease(0, release, float64(len(out)-1-i)/sampleRate)
	}
	return out
}

// add mixes in part from the given sample. What runs past the end wraps
// around to the start, which is how a loop stays seamless.
func (t track) add(part track, start int, gain float64) {
	for i, v := range part {
		t[(start+i)%len(t)] += gain * v
	}
}

// echoed is t followed by fading repeats, delay samples apart.
func (t track) echoed(delay int, feedback float64) track {
	const repeats = 3
	out := make(track, len(t)+repeats*delay)
	for i := range repeats + 1 {
		out.add(t, i*delay, math.Pow(feedback, float64(i)))
	}
	return out
}

// pcm scales t so that its loudest sample is the given share of full scale.
func (t track) pcm(peak float64) []int16 {
	loudest := 0.0
	for _, v := range t {
		loudest = max(loudest, math.Abs(v))
	}
	samples := make([]int16, len(t))
	for i, v := range t {
		samples[i] = int16(math.Round(v / loudest * peak * math.MaxInt16))
	}
	return samples
}

func encodeWAV(samples []int16) []byte {
	const formatSize, formatPCM, channels, sampleBytes = 16, 1, 1, 2
	le := binary.LittleEndian
	dataSize := uint32(len(samples) * sampleBytes)

	wav := le.AppendUint32([]byte("RIFF"), 36+dataSize)
	wav = le.AppendUint32(append(wav, "WAVEfmt "...), formatSize)
	wav = le.AppendUint16(wav, formatPCM)
	wav = le.AppendUint16(wav, channels)
	wav = le.AppendUint32(wav, sampleRate)
	wav = le.AppendUint32(wav, sampleRate*sampleBytes)
	wav = le.AppendUint16(wav, sampleBytes)
	wav = le.AppendUint16(wav, 8*sampleBytes)
	wav = le.AppendUint32(append(wav, "data"...), dataSize)
	for _, s := range samples {
		wav = le.AppendUint16(wav, uint16(s))
	}
	return wav
}
