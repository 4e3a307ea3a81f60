package main

import (
	"fmt"
	"io"
	"math"

	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/state"
)

// maxMeasured is the most samples that are decoded to find a level: 50 minutes of stereo.
const maxMeasured = 1 << 28

type soundReport struct {
	Kind     assets.Kind `json:"kind"`
	Format   string      `json:"format"`
	Rate     int         `json:"rate"`
	Channels int         `json:"channels"`
	Seconds  float64     `json:"seconds"`
	// RMS is that of all samples of all channels. It is left out if there are too many.
	RMS *float64 `json:"rms,omitempty"`
	// Loop is a start and an end in seconds, if the loop is not the whole sound.
	Loop    []float64 `json:"loop,omitempty"`
	Warning string    `json:"warning,omitempty"`
}

func describeSound(library *assets.Library, name string) (report, error) {
	file, err := library.Stream(name)
	if err != nil {
		return nil, err
	}
	seconds := func(span state.Span) float64 { return float64(span / state.Seconds(1)) }
	info := file.Info()
	r := soundReport{
		Kind: assets.SoundKind, Format: info.Format, Rate: file.Rate(), Channels: info.Channels,
		Seconds: seconds(info.Length), Warning: info.Warning,
	}
	if info.LoopStart > 0 || info.LoopEnd < info.Length {
		r.Loop = []float64{seconds(info.LoopStart), seconds(info.LoopEnd)}
	}
	if r.Seconds*float64(r.Rate*r.Channels) <= maxMeasured {
		level, err := rootMeanSquare(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		r.RMS = &level
	}
	return r, nil
}

// rootMeanSquare measures samples as they would be heard: cut off at -1 and 1.
func rootMeanSquare(file *sound.File) (float64, error) {
	samples := make([]float32, 8192)
	var sum, count float64
	for {
		n, err := file.ReadSamples(samples)
		if err == io.EOF {
			return math.Sqrt(sum / max(count, 1)), nil
		}
		if err != nil {
			return 0, err
		}
		for _, sample := range samples[:n] {
			if square := float64(sample * sample); !math.IsNaN(square) {
				sum += min(square, 1)
			}
		}
		count += float64(n)
	}
}

func (r soundReport) print(w io.Writer) {
	fmt.Fprintf(w, "a sound of %.3f s\n", r.Seconds)
	fmt.Fprintf(w, "  format    %s, %d Hz\n", r.Format, r.Rate)
	fmt.Fprintf(w, "  channels  %d\n", r.Channels)
	if r.RMS != nil {
		fmt.Fprintf(w, "  RMS       %.4f\n", *r.RMS)
	}
	if r.Loop != nil {
		fmt.Fprintf(w, "  loop      from %.3f s to %.3f s\n", r.Loop[0], r.Loop[1])
	}
	if r.Warning != "" {
		fmt.Fprintf(w, "  warning   %s\n", r.Warning)
	}
}
