package main

import "math"

// A clip gives the stance at each fraction of its length.
type clip struct {
	name    string
	seconds float64
	stance  func(t float64) stance
}

// A stance has each bone's turns about x, y and z, and how far the hips have moved.
type stance struct {
	turns [boneCount]vec3
	shift vec3
}

func pilotClips() []clip {
	return []clip{{"Idle", 2.4, idle}, {"Walk", 0.6, walk}, {"Jump", 0.8, jump}, {"Attack", 0.5, attack}, {"Stride", 0.6, stride}}
}

func wave(t float64) float64 { return math.Sin(turn * t) }

func (s *stance) set(bone int, x, y, z float64) {
	s.turns[bone] = vec3{float32(x), float32(y), float32(z)}
}

// arm swings forwards, spreads outwards, and bends at the elbow.
func (s *stance) arm(side int, swing, spread, bend float64) {
	s.set(ofSide(upperArm, side), -swing, 0, spread*float64(outwards(side)))
	s.set(ofSide(forearm, side), -bend, 0, 0)
	s.set(ofSide(hand, side), -bend/5, 0, 0)
}

// leg swings forwards and bends at the knee. With no tiptoe the sole is level.
// It returns how much shorter the leg has become.
func (s *stance) leg(side int, swing, bend, tiptoe float64) (shortening float32) {
	s.set(ofSide(thigh, side), -swing, 0, 0)
	s.set(ofSide(shin, side), bend, 0, 0)
	s.set(ofSide(foot, side), swing-bend+tiptoe, 0, 0)
	return float32(legPart * (2 - math.Cos(swing) - math.Cos(swing-bend)))
}

func idle(t float64) (s stance) {
	breath := wave(t)
	for side := range 2 {
		s.shift[1] = -s.leg(side, 0.2+0.09*breath, 0.4+0.18*breath, 0)
		s.arm(side, 0.04*wave(t-0.15), 0.2+0.04*wave(t-0.1), 0.35+0.08*wave(t-0.2))
	}
	s.set(chest, 0.03*breath, 0.05*wave(t+0.25), 0)
	s.set(head, -0.04*wave(t-0.1), 0.22*wave(t+0.2), 0.04*breath)
	s.set(antenna, 0.12*wave(2*t), 0, -0.15)
	return s
}

func walk(t float64) (s stance) {
	var shortening [2]float32
	for side := range 2 {
		phase := t + float64(side)/2
		lift := max(wave(phase+0.3), 0)
		shortening[side] = s.leg(side, 0.22+0.62*wave(phase)+0.25*lift*lift, 0.3+1.15*lift*lift, 0.5*lift*max(-wave(phase), 0))
		s.arm(side, -0.7*wave(phase), 0.22, 0.75-0.35*wave(phase))
	}
	s.shift[1] = -min(shortening[left], shortening[right])
	s.set(hips, 0, -0.1*wave(t), 0)
	s.set(chest, 0.14, 0.26*wave(t), 0.03*wave(t+0.25))
	s.set(head, -0.1+0.03*wave(2*t), -0.14*wave(t), 0)
	s.set(antenna, -0.25+0.25*wave(2*t-0.2), 0, -0.15)
	return s
}

func stride(t float64) stance {
	const twoSteps = 1.3
	s := walk(t)
	s.shift[2] = float32(twoSteps * t)
	return s
}

// jump leaves the height to the game.
func jump(t float64) (s stance) {
	crouch := 1 - ease(0, 0.14, t) + ease(0.82, 1, t)
	flight, tuck := 1-crouch, ease(0.15, 0.45, t)-ease(0.55, 0.85, t)
	s.leg(left, 0.55*crouch+1.15*tuck, 1.1*crouch+1.6*tuck, 0.6*flight)
	s.leg(right, 0.55*crouch-0.2*tuck, 1.1*crouch+1.1*tuck, 0.6*flight+0.6*tuck)
	s.shift[1] = float32(-2 * legPart * (1 - math.Cos(0.55*crouch)))
	for side := range 2 {
		s.arm(side, 0.5*flight-0.4*crouch, 0.3+0.9*flight+0.5*tuck, 0.5+0.3*tuck)
	}
	s.set(chest, 0.3*crouch-0.1*flight+0.15*tuck, 0, 0)
	s.set(head, -0.2*crouch+0.3*flight*(t-0.6), 0, 0)
	s.set(antenna, 0.6*flight*(2*t-1), 0, -0.15)
	return s
}

// attack throws with the right hand.
func attack(t float64) stance {
	s := idle(0)
	windUp, throw := ease(0, 0.2, t)-ease(0.2, 0.38, t), ease(0.2, 0.38, t)-ease(0.6, 1, t)
	s.arm(right, -0.9*windUp+1.55*throw, 0.2+0.3*windUp, 0.3+1.3*windUp-0.25*throw)
	s.arm(left, 0.6*windUp-0.7*throw, 0.2+0.1*throw, 0.3+0.8*(windUp+throw))
	s.shift[1] = -min(s.leg(left, 0.2+0.45*throw, 0.4+0.25*throw, 0), s.leg(right, 0.2-0.5*throw, 0.4-0.15*throw, 0))
	s.set(chest, 0.15*throw-0.08*windUp, 0.05-0.5*windUp+0.5*throw, 0)
	s.set(head, -0.1*throw, 0.2+0.2*windUp-0.7*throw, 0)
	s.set(antenna, 0.5*(windUp-throw), 0, -0.15)
	return s
}
