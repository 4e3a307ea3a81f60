package main

import "math"

// turn is a full circle in radians.
const turn = 2 * math.Pi

func clamp01(v float64) float64 { return min(max(v, 0), 1) }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// ease goes smoothly from 0 to 1 as v goes from start to end, which may be
// the smaller of the two.
func ease(start, end, v float64) float64 {
	t := clamp01((v - start) / (end - start))
	return t * t * (3 - 2*t)
}

// bell is 1 where v is 0 and falls to 1/e at a distance of width.
func bell(v, width float64) float64 { return math.Exp(-v * v / (width * width)) }

// falloff is 1 at the source and exactly 0 from reach onwards, so that a glow
// can end inside its frame.
func falloff(distance, reach float64) float64 {
	t := 1 - clamp01(distance/reach)
	return t * t * (0.4 + 0.6*t)
}
