package options

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// A lake is the world, in the pixels of its backdrop.
type lake struct {
	backdrop, streak    *game.Sprite
	fireflies, lanterns *game.Particles
	random              *rand.Rand
	starry              bool
	untilStar           state.Ticks
	// star carries the streak of a shooting star, which lasts for the time in shine.
	star  *game.Actor
	shine state.Ticks
}

func newLake(s *game.Scene, library *assets.Library) (*lake, error) {
	picture, err := library.Texture("options/backdrop.jpg")
	if err != nil {
		return nil, err
	}
	size, screen := picture.Size(), s.Runner.Config().Size
	s.World.Camera.Center = size.Mul(0.5)
	s.World.Camera.Zoom = max(screen.X()/size.X(), screen.Y()/size.Y())

	l := &lake{backdrop: game.NewSprite(picture), random: s.World.Random, untilStar: state.Second}
	glow := library.Atlas().Add(glowImage(), sprite.Linear)
	l.fireflies = l.lights(glow, color.NRGBA{220, 255, 130, 255}, 4, 0.4)
	l.fireflies.Speed = sprite.Range{Min: 6, Max: 30}
	l.lanterns = l.lights(glow, color.NRGBA{255, 170, 70, 255}, 12, 1.6)
	l.lanterns.Speed = sprite.Range{Min: 40, Max: 55}
	l.lanterns.Direction = sprite.Range{Min: 1.3, Max: 1.7}
	l.streak = game.NewSprite(glow)
	l.streak.Scale = mgl32.Vec2{5, 0.14}
	l.streak.Angle = 0.34
	s.World.Spawn(size.Mul(0.5), l.backdrop, l.fireflies, l.lanterns)
	l.star = s.World.Spawn(mgl32.Vec2{}, &game.Mover{Velocity: mgl32.Vec2{-420, 150}}, l.streak)
	return l, nil
}

// glowImage is a white spot with a soft edge.
func glowImage() image.Image {
	const side = 32
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			near := max(0, 1-math.Hypot(float64(2*x+1-side), float64(2*y+1-side))/side)
			img.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(255 * min(1, 2*near*near))})
		}
	}
	return img
}

// lights returns a cloud of lights that fade out in so many seconds.
func (l *lake) lights(glow *sprite.Texture, tint color.NRGBA, seconds, scale float32) *game.Particles {
	p := game.NewParticles(glow, l.random.Uint64())
	p.Tint = tint
	p.EndTint = color.NRGBA{tint.R, tint.G, tint.B, 0}
	p.Blend = sprite.Additive
	p.Life = sprite.Range{Min: seconds * float32(state.Second), Max: seconds * float32(state.Second)}
	p.Scale = sprite.Range{Min: scale, Max: scale}
	p.Growth = 0.4
	p.Limit = 120
	return p
}

func (l *lake) configure(s *settings) {
	level := uint8(255 * s.Brightness / 100)
	l.backdrop.Tint = color.NRGBA{level, level, level, 255}
	l.fireflies.Rate = float32(3 * s.Fireflies * s.Fireflies)
	l.starry = s.ShootingStars
}

func (l *lake) perform(action int) {
	switch action {
	case lightLantern:
		l.lanterns.Burst(mgl32.Vec2{l.between(300, 980), 600}, 1)
	case makeWish:
		l.star.Teleport(mgl32.Vec2{l.between(300, 1280), l.between(10, 90)})
		l.shine = state.Second
	case stirFireflies:
		l.fireflies.Burst(mgl32.Vec2{l.between(200, 1080), 500}, 24)
	}
}

func (l *lake) update(dt state.Ticks) {
	l.fireflies.Offset = mgl32.Vec2{l.between(-640, 640), l.between(40, 260)}
	l.untilStar -= dt
	if l.untilStar <= 0 {
		l.untilStar = 5 * state.Second
		if l.starry {
			l.perform(makeWish)
		}
	}
	l.shine = max(l.shine-dt, 0)
	l.streak.Tint.A = uint8(255 * math.Sin(math.Pi*float64(l.shine.Seconds())))
}

func (l *lake) between(low, high float32) float32 { return low + (high-low)*l.random.Float32() }

func (l *lake) hash(h *state.Hash) {
	for _, n := range []int{l.fireflies.Len(), l.lanterns.Len(), int(l.untilStar), int(l.shine)} {
		h.Int(int64(n))
	}
}
