package anim

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/state"
)

// Tween changes values over time. Those made by [Number], [Vector] and [Color]
// start from what their target holds when their turn comes. A tween that has
// been given to [Sequence], [Parallel] or [Repeat] belongs to the result. The
// zero Tween does nothing, and takes no time.
type Tween struct {
	length state.Span
	// show is called with times that never go back, the last of them length.
	show func(at state.Span)
	// rewind makes show start over; afresh, it also forgets the start values.
	rewind func(afresh bool)
	// next returns the first time after at when a part of it starts or ends.
	next func(at state.Span) state.Span

	elapsed             state.Ticks
	begun, done         bool
	advancing, restarts bool // a restart from a callback waits for the tick's end
}

// Custom returns a tween that calls apply with its eased progress, which is
// exactly 1 the last time.
func Custom(length state.Span, ease Ease, apply func(t float32)) *Tween {
	ease = orLinear(ease)
	if !(length > 0) {
		length = 0
	}
	return &Tween{length: length, rewind: func(bool) {}, next: func(state.Span) state.Span { return length }, show: func(at state.Span) {
		if at >= length {
			apply(1)
		} else {
			apply(ease(float32(at / length)))
		}
	}}
}

// Number returns a tween that moves *target to end.
func Number[N ~float32 | ~float64](target *N, end N, length state.Span, ease Ease) *Tween {
	return toward(target, end, length, ease, func(a, b N, t float32) N { return a + (b-a)*N(t) })
}

// Vector returns a tween that moves *target to end in a straight line.
func Vector[V mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4](target *V, end V, length state.Span, ease Ease) *Tween {
	return toward(target, end, length, ease, func(a, b V, t float32) V {
		for i := range len(a) {
			a[i] += (b[i] - a[i]) * t
		}
		return a
	})
}

// Color returns a tween that moves *target to end, as [Mix] does.
func Color(target *color.NRGBA, end color.NRGBA, length state.Span, ease Ease) *Tween {
	return toward(target, end, length, ease, Mix)
}

// Mix returns the colour that lies t of the way from a to b, with t kept from
// 0 to 1. Each counts by its alpha, so fading to transparent does not darken.
func Mix(a, b color.NRGBA, t float32) color.NRGBA {
	if !(t > 0) {
		return a
	}
	t = min(t, 1)
	alpha := float32(a.A) + (float32(b.A)-float32(a.A))*t
	if alpha > 0 {
		t = t * float32(b.A) / alpha
	}
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + (float32(y)-float32(x))*t + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: uint8(alpha + 0.5)}
}

func toward[T any](target *T, end T, length state.Span, ease Ease, mix func(a, b T, t float32) T) *Tween {
	var start T
	started := false
	tween := Custom(length, ease, func(t float32) {
		if !started {
			start, started = *target, true
		}
		if t == 1 {
			*target = end
		} else {
			*target = mix(start, end, t)
		}
	})
	tween.rewind = func(afresh bool) { started = started && !afresh }
	return tween
}

// Delay returns a tween that only takes time.
func Delay(length state.Span) *Tween { return Custom(length, nil, func(float32) {}) }

// Call returns a tween that takes no time and calls action.
func Call(action func()) *Tween { return Custom(0, nil, func(float32) { action() }) }

// Sequence returns a tween that plays its parts one after another.
func Sequence(parts ...*Tween) *Tween {
	return group(parts, func(end state.Span) state.Span { return end })
}

// Parallel returns a tween that starts its parts together and ends with the
// longest. No two of them should change the same value.
func Parallel(parts ...*Tween) *Tween {
	return group(parts, func(state.Span) state.Span { return 0 })
}

// group asks startAfter when each part begins, given the end of those before it.
func group(parts []*Tween, startAfter func(end state.Span) state.Span) *Tween {
	whole := &Tween{}
	starts := make([]state.Span, len(parts))
	for i, part := range parts {
		starts[i] = startAfter(whole.length)
		whole.length = max(whole.length, starts[i]+part.length)
	}
	whole.show = func(at state.Span) {
		for i, part := range parts {
			if reached(at, starts[i]) {
				part.seek(at - starts[i])
			}
		}
	}
	whole.next = func(at state.Span) state.Span {
		next := whole.length
		for i, part := range parts {
			if !reached(at, starts[i]) {
				next = min(next, starts[i])
			} else if !part.done {
				next = min(next, starts[i]+part.next(at-starts[i]))
			}
		}
		return next
	}
	whole.rewind = func(afresh bool) {
		for _, part := range parts {
			part.reset(afresh)
		}
	}
	return whole
}

// Repeat returns a tween that plays part so many times, or for ever if times is
// 0 or less. Every round starts from the values that the first one found. A
// part that takes no time plays once.
func Repeat(times int, part *Tween) *Tween {
	if part.length.Ceil() == 0 {
		return part
	}
	whole := &Tween{length: state.Span(state.Never)}
	if times > 0 {
		whole.length = part.length * state.Span(times)
	}
	round := 0
	whole.show = func(at state.Span) {
		for {
			part.seek(at - part.length*state.Span(round))
			if !part.done || round+1 == times {
				return
			}
			round++
			part.reset(false)
		}
	}
	whole.next = func(at state.Span) state.Span {
		start := part.length * state.Span(round)
		return start + part.next(at-start)
	}
	whole.rewind = func(afresh bool) {
		round = 0
		part.reset(afresh)
	}
	return whole
}

// reached allows for the rounding of added spans, as Span.Ceil does.
func reached(at, moment state.Span) bool { return (moment - at).Ceil() == 0 }

func (t *Tween) seek(at state.Span) {
	if t.done {
		return
	}
	if t.done = reached(at, t.length); t.done {
		at = t.length
	}
	if t.show != nil {
		t.show(max(at, 0))
	}
}

func (t *Tween) reset(afresh bool) {
	t.elapsed, t.begun, t.done = 0, false, false
	if t.rewind != nil {
		t.rewind(afresh)
	}
}

// Advance lets dt ticks pass, and returns those that were left when it ended.
func (t *Tween) Advance(dt state.Ticks) (unused state.Ticks) {
	if t.advancing {
		return 0
	}
	t.advancing = true
	// The tick on which a part starts or ends goes alone, so that callbacks come
	// in the same order, and see the same values, however time is cut up.
	for t.step(0); dt > 0 && !t.done; {
		ticks := min(max(t.next(state.Span(t.elapsed)).Ceil()-t.elapsed-1, 1), dt)
		t.step(ticks)
		dt -= ticks
	}
	t.advancing = false
	return max(dt, 0)
}

func (t *Tween) step(ticks state.Ticks) {
	if ticks == 0 && t.begun {
		return
	}
	t.begun = true
	t.elapsed += ticks
	t.seek(state.Span(t.elapsed))
	if t.restarts {
		t.restarts = false
		if t.reset(true); ticks > 0 {
			t.step(0)
		}
	}
}

// Done reports whether the tween has ended.
func (t *Tween) Done() bool { return t.done }

// Restart makes the tween play again, from the values that its targets then hold.
func (t *Tween) Restart() {
	if t.restarts = t.advancing; !t.advancing {
		t.reset(true)
	}
}

// Playable is a [Tween] or a [Player].
type Playable interface {
	Restart()
	Advance(dt state.Ticks) (unused state.Ticks)
	Done() bool
}

// Play returns a state that plays p from its start and then leaves by state.Done.
func Play[O any](p Playable) state.State[O] { return &playing[O]{playable: p} }

type playing[O any] struct {
	state.Base[O]
	playable Playable
}

func (p *playing[O]) Enter(O) { p.playable.Restart() }

func (p *playing[O]) Update(_ O, dt state.Ticks) state.Result {
	if unused := p.playable.Advance(dt); p.playable.Done() {
		return state.Leave(state.Done, unused)
	}
	return state.Stay()
}
