package reel

import (
	"context"
	"io/fs"
	"math"
	"strconv"

	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
)

// Samples is how many a [Curve] has.
const Samples = 1200

// A Curve is the course of one value: at even steps from the start to the end, NaN where
// it does not exist. That of an event is how often it has fired since the sample before.
type Curve struct {
	Samples   [Samples]float32
	Low, High float64
}

// mostCurves bounds the memory of a survey.
const mostCurves = 2000

// Survey plays a script once, and returns the curves of its numbers, bools, lists and events.
// It is nil if the file does not load, or ctx is done.
func Survey(ctx context.Context, art fs.FS, s Script, start, end state.Ticks) map[string]*Curve {
	f, err := newKit(art).load(Script{FS: s.FS, Name: s.Name, Take: s.Take})
	if err != nil {
		return nil
	}
	curves := map[string]*Curve{}
	fired := map[string]float64{}
	for i := range Samples {
		if ctx.Err() != nil {
			return nil
		}
		_ = f.Playback.AdvanceTo(start + (end-start)*state.Ticks(i)/(Samples-1)) // the reels tell of any trouble
		for _, in := range f.Playback.Inputs() {
			n, ok := numberOf(in)
			if in.Kind == "event" {
				n, fired[in.Name] = max(n-fired[in.Name], 0), n
			}
			if ok && curves[in.Name] == nil && len(curves) < mostCurves {
				curves[in.Name] = newCurve(n)
			}
			if c := curves[in.Name]; ok && c != nil {
				c.Samples[i] = float32(n)
				c.Low = min(c.Low, n)
				c.High = max(c.High, n)
			}
		}
	}
	return curves
}

func newCurve(first float64) *Curve {
	c := &Curve{Low: first, High: first}
	for i := range c.Samples {
		c.Samples[i] = float32(math.NaN())
	}
	return c
}

func numberOf(in markup.Input) (n float64, ok bool) {
	switch in.Kind {
	case "bool":
		if in.Value == "true" {
			n = 1
		}
		return n, true
	case "number", "whole", "list", "event":
		n, err := strconv.ParseFloat(in.Value, 64)
		return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	}
	return 0, false
}
