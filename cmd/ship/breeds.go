package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// entryX is where enemies appear.
const entryX = fieldWidth + 60

// A dart brakes, takes aim, and rams.
func (f *flight) spawnDart(pos mgl32.Vec2) {
	g := f.spawnEnemy(breed{"dart", f.dart, 19, 2, 100}, pos).brain
	chain(
		g.Add("enter", lasting(1.1, func(e *enemy, t float32) { e.fly(-420*(1-t)-30, 0) })),
		g.Add("aim", lasting(0.55, func(e *enemy, t float32) { e.Angle += sprite.Turn(e.Angle, e.AngleTo(f.ship.Pos)) * t })),
		g.Add("ram", &state.Func[*enemy]{OnEnter: func(e *enemy) { e.fly(e.Forward().Mul(560).Elem()) }}),
	)
}

// A weaver swings up and down as it comes. One that is armed fires once in each swing.
func (f *flight) spawnWeaver(y, swing float32, armed bool) {
	g := f.spawnEnemy(breed{"weaver", f.weaver, 22, 2, 80}, mgl32.Vec2{entryX, y}).brain
	weave := g.Add("weave", lasting(2.2, func(e *enemy, t float32) {
		e.fly(-175, swing*sprite.Heading(2 * math.Pi * t)[0])
		e.Angle = math.Pi + 0.3*sprite.Turn(math.Pi, sprite.AngleOf(e.mover.Velocity))
	}))
	chain(weave, g.Add("shoot", state.Do(func(e *enemy) {
		if armed && e.Pos[0] > f.ship.Pos[0]+150 {
			e.shootAtShip(e.Pos, 1, 0, 230)
		}
	})), weave)
}

// A gunship takes up a post, follows the ship up and down between volleys, and in the end leaves.
func (f *flight) spawnGunship(y float32) {
	g := f.spawnEnemy(breed{"gunship", f.gunship, 40, 22, 600}, mgl32.Vec2{entryX, y}).brain
	speed := f.between(260, 380)
	stalk := g.Add("stalk", lasting(1.5, func(e *enemy, _ float32) {
		e.fly(0, mgl32.Clamp((f.ship.Pos[1]+y)/2-e.Pos[1], -70, 70))
	}))
	count := g.Add("count", rounds[*enemy](6))
	approach := g.Add("approach", lasting(1.6, func(e *enemy, t float32) { e.fly(-speed*(1-t), 0) }))
	g.SetEntry(approach)
	chain(approach, stalk, g.Add("volley", state.Do(func(e *enemy) { e.shootAtShip(e.muzzle(-48, 0), 3, 0.24, 240) })), count)
	count.Link(again, stalk).Link(enough, g.Add("leave", &state.Func[*enemy]{OnEnter: func(e *enemy) {
		e.mover.Acceleration = mgl32.Vec2{-220, 0}
	}}))
}

// A mine drifts until the ship is near, swells, and bursts into a ring of bullets.
func (f *flight) spawnMine(y float32) {
	const near, bullets = 250, 10
	e := f.spawnEnemy(breed{"mine", f.mine, 21, 4, 150}, mgl32.Vec2{entryX, y})
	e.fly(-125, f.between(-14, 14))
	e.mover.Spin = 0.9
	chain(
		e.brain.Add("drift", state.Until(func(e *enemy) bool { return e.Pos.Sub(f.ship.Pos).Len() < near })),
		e.brain.Add("swell", lasting(1, func(e *enemy, t float32) {
			e.fly(-60*(1-t), 0)
			e.Scale, e.flash = mgl32.Vec2{1, 1}.Mul(1+0.35*t), max(sprite.Heading(30 * t * t)[1], 0)
		})),
		e.brain.Add("burst", &state.Func[*enemy]{OnEnter: func(e *enemy) {
			f.spawnFan(e.Pos, e.Angle, bullets, 2*math.Pi/bullets, 170)
			e.explode()
		}}),
	)
}

// A rock only tumbles. A large one breaks in two.
func (f *flight) spawnRock(pos, velocity mgl32.Vec2, size float32) {
	const smallest = 0.8 // that still breaks
	look := &sprite.Animation{Frames: []*sprite.Texture{f.rocks[f.world.Random.IntN(len(f.rocks))]}}
	e := f.spawnEnemy(breed{"rock", look, 37, int(8*size*size) + 1, 60}, pos)
	e.Scale, e.mover.Spin = mgl32.Vec2{size, size}, f.between(-1.4, 1.4)
	e.fly(velocity.Elem())
	e.brain.Add("tumble", &state.Func[*enemy]{})
	e.onDeath = func() {
		f.blast(e.Pos, min(size, 1.4))
		e.Kill()
		for side := float32(-1); size >= smallest && side <= 1; side += 2 {
			f.spawnRock(e.Pos.Add(mgl32.Vec2{0, 20 * side}), velocity.Add(mgl32.Vec2{0, side * f.between(40, 90)}), 0.55*size)
		}
	}
}
