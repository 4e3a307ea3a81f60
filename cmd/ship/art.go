package main

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/assets/demo"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
)

// Draw orders.
const (
	orderFar     = 10
	orderStars   = 50
	orderEnemies = 80
	orderShots   = 90
	orderShip    = 100
	orderBlasts  = 110
	orderBullets = 120
)

// art never changes once it is loaded, so runs share it.
type art struct {
	library   *assets.Library
	hudSource hudSource

	ship, dart, weaver, gunship, mine, boss, explosion *sprite.Animation
	rocks, pickups                                     []*sprite.Texture

	farA, farB, stars, logo                       *sprite.Texture
	shot, bullet, beam, glow, spark, ring, bubble *sprite.Texture

	sounds struct {
		shot, enemyShot, hit, explosion, bigExplosion     *sound.Sound
		hurt, pickup, bomb, alarm, beam, choose, gameOver *sound.Sound
	}
}

// loader keeps the first error, so that a list of loads needs one check.
type loader struct {
	library *assets.Library
	err     error
}

func keep[T any](l *loader, load func(string) (T, error), name string) T {
	asset, err := load(name)
	l.err = cmp.Or(l.err, err)
	return asset
}

func (l *loader) texture(name string) *sprite.Texture {
	return keep(l, l.library.Texture, "art/"+name+".png")
}
func (l *loader) sound(name string) *sound.Sound {
	return keep(l, l.library.Sound, "sound/"+name+".wav")
}

func (l *loader) sheet(name string) *assets.Sheet {
	return cmp.Or(keep(l, l.library.Sheet, "art/"+name+".json"), &assets.Sheet{})
}

func (l *loader) animation(name string) *sprite.Animation {
	return keep(l, l.sheet(name).Animation, "default")
}

func loadArt() (*art, error) {
	l := &loader{library: assets.New(demo.ShipFiles(), assets.Options{})}
	l.library.Preload("art/far-a.png", "art/far-b.png", "art/stars.png") // on other cores, meanwhile
	a := &art{
		library: l.library,
		ship:    l.animation("ship"), dart: l.animation("dart"), weaver: l.animation("weaver"), gunship: l.animation("gunship"),
		mine: l.animation("mine"), boss: l.animation("boss"), explosion: l.animation("explosion"),
		rocks: l.sheet("rock").Textures(), pickups: l.sheet("pickups").Textures(),
		logo: l.texture("logo"), shot: l.texture("shot"), bullet: l.texture("bullet"), beam: l.texture("beam"),
		glow: l.texture("glow"), spark: l.texture("spark"), ring: l.texture("ring"), bubble: l.texture("shield"),
	}
	s := &a.sounds
	s.shot, s.enemyShot, s.hit = l.sound("shot"), l.sound("enemy-shot"), l.sound("hit")
	s.explosion, s.bigExplosion, s.hurt = l.sound("explosion"), l.sound("big-explosion"), l.sound("hurt")
	s.pickup, s.bomb, s.alarm, s.beam = l.sound("pickup"), l.sound("bomb"), l.sound("alarm"), l.sound("beam")
	s.choose, s.gameOver = l.sound("select"), l.sound("game-over")
	l.library.Await(3)
	a.farA, a.farB, a.stars = l.texture("far-a"), l.texture("far-b"), l.texture("stars")
	return a, l.err
}

// spawnBackground is one actor with two layers.
func (a *art) spawnBackground(world *game.World) {
	world.Spawn(mgl32.Vec2{},
		game.NewParallax(orderFar, mgl32.Vec2{-100, 0}, a.farA, a.farB),
		game.NewParallax(orderStars, mgl32.Vec2{-200, 0}, a.stars),
	).Name = "background"
}
