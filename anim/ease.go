// Package anim holds easing curves, tweens and frame clips. Each is a function
// of the total ticks that have passed, so how time is cut up does not matter.
package anim

import "math"

// Ease maps progress from 0 to 1 onto a curve from 0 to 1, which may overshoot
// in between. Wherever an Ease is taken, nil means [Linear].
//
// The curves of this package start slowly ("ease in"); [Out] and [InOut] make
// the other two forms: Out(Bounce), InOut(Cubic).
type Ease func(t float32) float32

// Out returns the curve turned round, so that it starts fast and ends slowly.
func Out(ease Ease) Ease {
	ease = orLinear(ease)
	return func(t float32) float32 { return 1 - ease(1-t) }
}

// InOut returns the curve for the first half, and its [Out] for the second.
func InOut(ease Ease) Ease {
	ease = orLinear(ease)
	return func(t float32) float32 {
		if t < 0.5 {
			return ease(2*t) / 2
		}
		return 1 - ease(2-2*t)/2
	}
}

func orLinear(ease Ease) Ease {
	if ease == nil {
		return Linear
	}
	return ease
}

// Linear moves at one speed.
func Linear(t float32) float32 { return t }

// Quad is t².
func Quad(t float32) float32 { return t * t }

// Cubic is t³.
func Cubic(t float32) float32 { return t * t * t }

// Quart is t⁴.
func Quart(t float32) float32 { return Quad(Quad(t)) }

// Quint is t⁵.
func Quint(t float32) float32 { return t * Quart(t) }

// Sine is a quarter of a cosine wave.
func Sine(t float32) float32 { return float32(1 - math.Cos(float64(t)*math.Pi/2)) }

// Expo doubles ten times.
func Expo(t float32) float32 { return float32((math.Exp2(10*float64(t)) - 1) / 1023) }

// Circ is a quarter of a circle.
func Circ(t float32) float32 { return float32(1 - math.Sqrt(float64(max(1-t*t, 0)))) }

// Back draws back by a tenth before it goes.
func Back(t float32) float32 {
	const pull = 1.70158
	return t * t * (t + pull*(t-1))
}

// Elastic swings ever wider, like a spring played backwards.
func Elastic(t float32) float32 {
	const period = 0.3
	return Expo(t) * float32(math.Cos(float64(1-t)*2*math.Pi/period))
}

// Bounce makes three growing hops and then rises. Out(Bounce) is a dropped ball.
func Bounce(t float32) float32 {
	// Each hop is a parabola, twice as long and four times as high as the last.
	x, halfWidth := 2.75*t, float32(0.125)
	for x > 2*halfWidth && halfWidth < 1 {
		x -= 2 * halfWidth
		halfWidth *= 2
	}
	return x * (2*halfWidth - x)
}
