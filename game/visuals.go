package game

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Sprite draws a texture on its actor. Its position, angle and scale are
// relative to the actor's.
type Sprite struct{ sprite.Sprite }

// NewSprite returns a sprite that is centred on its actor.
func NewSprite(texture *sprite.Texture) *Sprite { return &Sprite{sprite.New(texture)} }

// Update does nothing.
func (*Sprite) Update(*Actor, state.Ticks) {}

// Draw is part of [Drawer].
func (s *Sprite) Draw(a *Actor, view *View) { view.Add(a, &s.Sprite) }

// Strip plays an animation on its actor.
type Strip struct{ sprite.Strip }

// NewStrip returns a component that plays an animation, which may be nil.
func NewStrip(animation *sprite.Animation) *Strip { return &Strip{sprite.NewStrip(animation)} }

// Update advances the animation.
func (s *Strip) Update(_ *Actor, dt state.Ticks) { s.Advance(dt) }

// Draw is part of [Drawer].
func (s *Strip) Draw(a *Actor, view *View) { view.Add(a, &s.Sprite) }

// Parallax is a background layer. It covers the view wherever its actor is, and
// an actor may carry several.
type Parallax struct{ sprite.Parallax }

// NewParallax returns a layer at a draw order, that scrolls by velocity units a second.
func NewParallax(order int, velocity mgl32.Vec2, panels ...*sprite.Texture) *Parallax {
	p := &Parallax{sprite.NewParallax(panels...)}
	p.Order = order
	p.SetVelocity(velocity)
	return p
}

// Update scrolls the layer.
func (p *Parallax) Update(_ *Actor, dt state.Ticks) { p.Advance(dt) }

// Draw is part of [Drawer].
func (p *Parallax) Draw(a *Actor, view *View) {
	p.Parallax.Draw(view.List, view.Camera.Scroll(), view.Ago(a))
}

// Particles is a cloud whose stream comes from its actor. The particles
// themselves are in the world, and stay behind as the actor moves.
type Particles struct {
	sprite.Particles
	// Offset is where the stream comes from, in the actor's coordinates.
	Offset mgl32.Vec2
}

// NewParticles returns a cloud as sprite.NewParticles does.
func NewParticles(texture *sprite.Texture, seed uint64) *Particles {
	return &Particles{Particles: sprite.NewParticles(texture, seed)}
}

// Update advances the cloud.
func (p *Particles) Update(a *Actor, dt state.Ticks) {
	p.Source = a.Affine().Apply(p.Offset)
	p.Advance(dt)
}

// Draw is part of [Drawer].
func (p *Particles) Draw(a *Actor, view *View) { p.Particles.Draw(view.List, view.Ago(a)) }
