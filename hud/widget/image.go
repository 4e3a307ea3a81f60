package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Image shows a texture, as large as fits without changing its shape. It may be
// the host's own: see the back ends.
type Image struct {
	hud.Object
	texture *sprite.Texture
}

// NewImage returns an image that asks for the texture's size.
func NewImage(texture *sprite.Texture) *Image {
	i := &Image{texture: texture}
	i.Init(i)
	still(&i.Object)
	return i
}

// SetTexture shows another texture.
func (i *Image) SetTexture(texture *sprite.Texture) {
	if texture.Size() != i.texture.Size() {
		i.Relayout()
	}
	i.texture = texture
	i.Redraw()
}

// MeasureContent is part of [hud.Measurer].
func (i *Image) MeasureContent(float32) mgl32.Vec2 { return i.texture.Size() }

// Draw is part of [hud.Drawer].
func (i *Image) Draw(p *hud.Painter) { p.Picture(i.texture, i.Content(), sprite.Plain().Tint) }

// Animation is an image that plays a sprite.Animation. It sleeps between frames.
type Animation struct {
	Image
	strip sprite.Strip
}

// NewAnimation returns an image that plays animation, which may be nil.
func NewAnimation(animation *sprite.Animation) *Animation {
	a := &Animation{strip: sprite.NewStrip(animation)}
	a.Init(a)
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
