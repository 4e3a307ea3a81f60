package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"github.com/tickhud/tickhud/game/app"
	"github.com/tickhud/tickhud/sprite"
)

const spriteSide = 16

// sprites is bodies that move, bounce and turn, all drawn with one texture.
type sprites struct {
	look   sprite.Sprite
	bodies []body
}

type body struct{ x, y, vx, vy, angle float32 }

func newSprites(_ *app.Window, count int) (scene, error) {
	square := image.NewNRGBA(image.Rect(0, 0, spriteSide, spriteSide))
	draw.Draw(square, square.Rect, image.NewUniform(color.NRGBA{R: 64, G: 128, B: 255, A: 192}), image.Point{}, draw.Src)
	s := &sprites{look: sprite.New(new(sprite.Atlas).Add(square, sprite.Nearest)), bodies: make([]body, count)}
	random := rand.New(rand.NewPCG(1, 1)).Float32
	for i := range s.bodies {
		s.bodies[i] = body{random() * fieldWidth, random() * fieldHeight, random()*4 - 2, random()*4 - 2, random() * 2 * math.Pi}
	}
	return s, nil
}

func (s *sprites) fill(list *sprite.List) error {
	bodies := s.bodies
	for i := range bodies {
		b := &bodies[i]
		x, y, angle := b.x+b.vx, b.y+b.vy, b.angle+math.Pi/180
		b.x, b.y, b.angle = x, y, angle
		if x < 0 || x > fieldWidth {
			b.vx = -b.vx
		}
		if y < 0 || y > fieldHeight {
			b.vy = -b.vy
		}
		list.AddAt(&s.look, x, y, angle, 1, 1)
	}
	return nil
}
