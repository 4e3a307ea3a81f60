package markup

import (
	"errors"
	"math"

	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// readTween moves attributes from what they are on entering.
func (s *stockState) readTween(e *Element) {
	ease := readEase(e, "linear")
	s.frames = read(e, "frames", 0, between[float64](0, farthest))
	turn := spin{by: sourceOf(e, "turn", numberSyntax())}
	changes := readChanges(e, property.tween)
	s.begin = func() {
		changes.begin()
		turn.begin(changes.target)
	}
	s.pose = func(timer *state.Timer) {
		t := timer.Progress(s.length)
		if s.frames > 0 && t < 1 {
			t = float32(s.frame() / s.frames)
		}
		if t < 1 {
			t = ease(t)
		}
		changes.pose(t)
		turn.pose(t)
	}
}

// frame returns how many jumps a tween has made.
func (s *stockState) frame() float64 {
	return math.Floor(float64(s.timer.Elapsed) * s.frames / float64(s.length))
}

// untilNextFrame lets a tween that jumps rest between its jumps, so that its widget is not drawn again.
func (s *stockState) untilNextFrame() state.Ticks {
	if s.frames == 0 || s.length == 0 {
		return 1
	}
	next := state.Ticks((s.frame() + 1) * float64(s.length) / s.frames)
	return max(min(next-s.timer.Elapsed, s.timer.Left(s.length)), 1)
}

// A spin turns a widget by some degrees, from wherever it is.
type spin struct {
	by      source[float64]
	angle   *propertyOf[float32] // nil unless it turns
	from    float32
	degrees float64
}

func (s *spin) begin(target *Element) {
	if s.by.get == nil || target == nil {
		return
	}
	s.angle, _ = target.made.properties["angle"].(*propertyOf[float32])
	if s.angle != nil {
		s.angle.catchUp()
		s.from = s.angle.base
		s.degrees = s.by.get()
	}
}

// pose drops whole turns, so that a spin ends exactly where it began.
func (s *spin) pose(t float32) {
	if s.angle != nil {
		s.angle.set(s.from + radians(math.Mod(s.degrees*float64(t), 360)))
	}
}

// readPlay shows one cycle of a strip, and leaves its last frame showing.
func (s *stockState) readPlay(e *Element) {
	animation := e.builder.orStill(read(e, "src", nil, e.animationSyntax()))
	s.duration = fixed(animation.Clip.Length())
	picture, ok := s.owner.made.widget.(interface{ SetTexture(*sprite.Texture) })
	if !ok {
		e.Fail("", errors.New("only an <image> can play a strip"))
		return
	}
	s.pose = func(timer *state.Timer) {
		frame := animation.Clip.FrameAt(min(timer.Elapsed, s.length.Ceil()-1))
		picture.SetTexture(animation.Frames[frame])
	}
}
