package main

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"
)

func TestASoundIsMeasuredOverAllItsOwnChannels(t *testing.T) {
	// The files hold a sine of amplitude 0.4 in one channel, and one of 0.3 in another.
	for name, want := range map[string]struct {
		rate, channels, loop int
	}{"surround.ogg": {48000, 6, 0}, "loop.ogg": {44100, 2, 2}, "mpeg1.mp3": {44100, 2, 0}, "ima.wav": {16000, 2, 0}} {
		var stdout, stderr bytes.Buffer
		run([]string{"-json", "../../anim/sound/testdata/" + name}, &stdout, &stderr)
		var got soundReport
		if err := json.Unmarshal(stdout.Bytes(), &got); err != nil || got.RMS == nil {
			t.Fatal(name, err, &stdout, &stderr)
		}
		level := math.Sqrt((0.4*0.4 + 0.3*0.3) / 2 / float64(want.channels))
		if got.Rate != want.rate || got.Channels != want.channels || got.Seconds != 0.5 || len(got.Loop) != want.loop || math.Abs(*got.RMS/level-1) > 0.02 {
			t.Errorf("%s: got %s, want %+v and a level of %.4f", name, &stdout, want, level)
		}
	}
}
