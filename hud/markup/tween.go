package markup

import (
	"errors"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// readTween moves the owner's fields from what they hold on entering.
func (s *stockState) readTween(e *Element) {
	o, ease := s.owner.Base(), read(e, "ease", anim.Ease(anim.Linear), parseEase)
	var from struct {
		pos, scale mgl32.Vec2
		angle      float32
		color      color.NRGBA
	}
	var moves []func(t float32)
	add := func(move func(t float32)) { moves = append(moves, move) }
	given(e, "pos", parsePair, func(to mgl32.Vec2) { add(func(t float32) { o.Pos = mixPair(from.pos, to, t) }) })
	given(e, "scale", parsePair, func(to mgl32.Vec2) { add(func(t float32) { o.Scale = mixPair(from.scale, to, t) }) })
	given(e, "angle", parseNumber, func(to float64) { add(func(t float32) { o.Angle = mix(from.angle, radians(to), t) }) })
	given(e, "turn", parseNumber, func(by float64) {
		// Whole turns are dropped, so that a spin ends exactly where it began.
		add(func(t float32) { o.Angle = from.angle + radians(math.Mod(by*float64(t), 360)) })
	})
	given(e, "color", e.builder.parseColor, func(to color.NRGBA) { add(func(t float32) { o.Color = anim.Mix(from.color, to, t) }) })
	given(e, "opacity", between[float32](0, 1), func(to float32) {
		add(func(t float32) { o.Color.A = hud.Opacity(mix(float32(from.color.A)/255, to, t)).A })
	})
	s.length = e.Span("for", 0)
	s.begin = func() { from.pos, from.scale, from.angle, from.color = o.Pos, o.Scale, o.Angle, o.Color }
	s.pose = func(timer *state.Timer) {
		t := timer.Progress(s.length)
		if t < 1 {
			t = ease(t)
		}
		for _, move := range moves {
			move(t)
		}
	}
}

// mix is exact at both ends.
func mix(from, to, t float32) float32 { return from*(1-t) + to*t }

func mixPair(from, to mgl32.Vec2, t float32) mgl32.Vec2 {
	return mgl32.Vec2{mix(from[0], to[0], t), mix(from[1], to[1], t)}
}

// readPlay shows one cycle of a strip, and leaves its last frame showing.
func (s *stockState) readPlay(e *Element) {
	animation := e.animation()
	picture, ok := s.owner.(interface{ SetTexture(*sprite.Texture) })
	if !ok {
		e.Fail("", errors.New("only an <image> can play a strip"))
		return
	}
	s.length = animation.Clip.Length()
	s.pose = func(timer *state.Timer) {
		frame := animation.Clip.FrameAt(min(timer.Elapsed, s.length.Ceil()-1))
		picture.SetTexture(animation.Frames[frame])
	}
}
