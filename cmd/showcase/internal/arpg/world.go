package arpg

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
)

// The world's origin is the middle of the backdrop.
const (
	worldWidth, worldHeight = 1280, 720
	figureHeight            = 104
	mapScale                = 0.16
)

// A figure is the actor of one kind of monster, which is used again each time that it rises.
type figure struct {
	*game.Actor
	sprite *game.Sprite
}

func (c *crypt) build(library *assets.Library) error {
	backdrop, err := library.Texture("arpg/backdrop.jpg")
	if err != nil {
		return err
	}
	sheet, err := library.Sheet("arpg/ui.json")
	if err != nil {
		return err
	}
	world := c.scene.World
	size := c.scene.Runner.Config().Size
	world.Camera.Center = mgl32.Vec2{}
	world.Camera.Zoom = max(size.X()/worldWidth, size.Y()/worldHeight)
	world.Cut()
	world.Spawn(mgl32.Vec2{}, game.NewSprite(backdrop))

	stand := func(frame string) (figure, error) {
		art, err := sheet.Sprite(frame)
		art.Pivot = mgl32.Vec2{0.5, 0.92}
		art.YSort = true
		body := &game.Sprite{Sprite: art}
		return figure{world.Spawn(mgl32.Vec2{0, 20}, body), body}, err
	}
	for kind, m := range monsters {
		c.figures[kind], err = stand(m.frame)
		if err != nil {
			return err
		}
		c.figures[kind].sprite.Tint.A = 0
	}
	hero, err := stand("hero")
	c.hero = hero.Actor
	return err
}

// move walks the hero towards his target and the monsters about their posts, and tells the HUD where they are.
func (c *crypt) move(seconds float32) {
	now := c.scene.World.Now().Seconds()
	for i := range c.figures {
		tint := &c.figures[i].sprite.Tint
		tint.A -= min(tint.A, 15)
	}
	for i := range c.Enemies {
		e := &c.Enemies[i]
		f := c.figures[e.kind]
		f.Pos = monsters[e.kind].post.Add(sprite.Heading(now*0.7 + 2*float32(e.kind)).Mul(22))
		pale := f.sprite.Tint.G + min(255-f.sprite.Tint.G, 12)
		f.sprite.Tint = color.NRGBA{R: 255, G: pale, B: pale, A: uint8(min(int(f.sprite.Tint.A)+30, 255))}
		e.At = c.scene.Project(f.Pos.Sub(mgl32.Vec2{0, figureHeight + 14}))
		e.Place = f.Pos.Mul(mapScale)
		if e.ID == c.Target {
			c.hero.Pos = c.hero.Pos.Add(f.Pos.Mul(0.35).Sub(c.hero.Pos).Mul(seconds))
			c.Facing = c.hero.AngleTo(f.Pos) * 180 / math.Pi
		}
	}
	c.Place = c.hero.Pos.Mul(mapScale)
}
