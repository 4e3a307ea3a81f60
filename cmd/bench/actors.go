package main

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	breeds, framesPerBreed = 16, 4
	drawOrders             = 16
)

// actors is a world in which one actor in 100, picked at random, dies in each
// frame, and as many are born.
type actors struct {
	world  *game.World
	breeds [breeds]*sprite.Animation
	count  int
}

func newActors(_ *app.Window, count int) (scene, error) {
	s := &actors{world: game.NewWorld(mgl32.Vec2{fieldWidth, fieldHeight}, 1), count: count}
	atlas, clip := new(sprite.Atlas), anim.NewClip(framesPerBreed, 12, anim.Loop)
	for breed := range s.breeds {
		frames := make([]*sprite.Texture, framesPerBreed)
		for frame := range frames {
			frames[frame] = atlas.Add(diamond(breed, frame), sprite.Nearest)
		}
		s.breeds[breed] = &sprite.Animation{Frames: frames, Clip: clip}
	}
	for range count {
		s.spawn()
	}
	return s, nil
}

func (s *actors) fill(list *sprite.List) error {
	for range s.count / 100 {
		s.killOne()
		s.spawn()
	}
	err := s.world.Step(ticksPerFrame)
	s.world.Draw(list, 0.5)
	return err
}

func (s *actors) killOne() {
	for all := s.world.Actors(); ; {
		if a := all[s.world.Random.IntN(len(all))]; a.Alive() {
			a.Kill()
			return
		}
	}
}

func (s *actors) spawn() {
	random := s.world.Random
	strip := game.NewStrip(s.breeds[random.IntN(breeds)])
	strip.Order = random.IntN(drawOrders)
	strip.Advance(state.Ticks(random.IntN(100))) // so that they do not all change frames at once
	mover := &game.Mover{
		Velocity: mgl32.Vec2{random.Float32()*240 - 120, random.Float32()*240 - 120},
		Spin:     1,
		Wrap:     sprite.Box(0, 0, fieldWidth, fieldHeight),
	}
	s.world.Spawn(mgl32.Vec2{random.Float32() * fieldWidth, random.Float32() * fieldHeight}, mover, strip)
}

// diamond has its breed's colour, and grows with the frame.
func diamond(breed, frame int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, spriteSide, spriteSide))
	ink := color.NRGBA{R: uint8(60 + breed%4*60), G: uint8(60 + breed/4*60), B: uint8(255 - breed*12), A: 192}
	for i := range spriteSide * spriteSide {
		x, y := i%spriteSide-spriteSide/2, i/spriteSide-spriteSide/2
		if max(x, -x)+max(y, -y) < 4+frame {
			picture.SetNRGBA(i%spriteSide, i/spriteSide, ink)
		}
	}
	return picture
}
