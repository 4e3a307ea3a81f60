package widget

import (
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Animation is an image that plays a sprite.Animation. It sleeps between frames,
// and pauses while it is hidden.
type Animation struct {
	Image
	strip sprite.Strip
}

// NewAnimation returns an image that plays animation, which may be nil.
func NewAnimation(animation *sprite.Animation) *Animation {
	a := &Animation{strip: sprite.NewStrip(animation)}
	a.Init(a)
	a.SetPausesHidden(true)
	a.texture = a.strip.Texture
	var wait state.Ticks
	display(&a.Object,
		node{"playing", legs{{"done", "turn"}, {"play", "playing"}, {"end", "ended"}}, hud.State{
			OnEnter: func() hud.Reply {
				a.strip.Advance(0)
				a.SetTexture(a.strip.Texture)
				wait = a.strip.NextWake()
				return when(wait == state.Never, "end")
			},
			Length:  func() state.Span { return state.Span(wait) },
			OnEvent: onSignal("play"),
		}},
		node{"turn", legs{{"done", "playing"}}, act(func() { a.strip.Advance(wait) })},
		node{"ended", legs{{"play", "playing"}}, hud.State{OnEvent: onSignal("play")}},
	)
	return a
}

// Play starts an animation from its beginning.
func (a *Animation) Play(animation *sprite.Animation) {
	a.strip.Play(animation)
	a.SetTexture(a.strip.Texture)
	a.Signal("play")
}

// Frame returns the number of the frame that shows.
func (a *Animation) Frame() int { return a.strip.Frame() }
