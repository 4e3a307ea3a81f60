package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The crypt is seen from above and without perspective. These are the directions
// of the picture's axes and of the view, and the pixels to a unit.
var (
	cryptRight = mgl64.Vec3{1, -1, 0}.Normalize()
	cryptView  = mgl64.Vec3{-1, -1, -1}.Normalize()
	cryptDown  = cryptRight.Cross(cryptView)
)

const cryptZoom = 60

type torch struct {
	at    mgl64.Vec3
	light rgb
}

var cryptTorches = []torch{
	{mgl64.Vec3{-4.2, 2.6, 1.7}, rgb{3, 1.45, 0.5}},
	{mgl64.Vec3{2.6, -4.2, 1.7}, rgb{3, 1.45, 0.5}},
	{mgl64.Vec3{-4.4, -4.4, 1.9}, rgb{0.35, 1.5, 2.3}},
	{mgl64.Vec3{6.6, 0.2, 1.7}, rgb{1.5, 0.7, 0.25}},
	{mgl64.Vec3{0.2, 6.6, 1.7}, rgb{1.5, 0.7, 0.25}},
}

func paintCrypt(c *canvas) {
	scene := cryptBlocks()
	camera := func(p vec) ray {
		return ray{cryptRight.Mul(p.x / cryptZoom).Add(cryptDown.Mul(p.y / cryptZoom)).Sub(cryptView.Mul(40)), cryptView}
	}
	c.fill(everywhere, black, 1)
	c.trace(scene, camera, func(s spot) rgb {
		color, emitted := s.block.skin(s)
		light := rgb{0.13, 0.17, 0.27}.plus(rgb{0.22, 0.24, 0.3}.times(bell(s.at.Len(), 4.5) * (0.5 + 0.5*s.normal[2])))
		for _, t := range cryptTorches {
			to := t.at.Sub(s.at)
			distance := to.Len()
			to = to.Mul(1 / distance)
			if strength := (0.25 + to.Dot(s.normal)) * ease(8, 2, distance) / (1 + 0.25*distance*distance); strength > 0 {
				light = light.plus(t.light.times(strength * scene.sees(s, to, distance)))
			}
		}
		return exposed(color.filtered(light).times(scene.openness(s, 0.5) * ease(7.5, 1.5, s.at[2])).plus(emitted))
	})
	for _, t := range cryptTorches {
		x, y := t.at.Dot(cryptRight)*cryptZoom, t.at.Dot(cryptDown)*cryptZoom
		tint := t.light.times(1 / max(t.light.r, t.light.b))
		c.glow(circle(x, y+8, 1), tint.times(0.4), 120)
		flame := flameShape.scaled(1.35).moved(x, y+8).ragged(4, 7)
		c.glow(flame, tint.times(0.5), 14)
		c.wash(flame, func(p vec) (rgb, float64) { return exposed(t.light.times(0.4 - 0.22*flame(p))), 1 })
		d := newDice(int(x))
		for range 9 {
			c.glow(circle(x+d.between(-20, 20), y-d.between(10, 70), 0.4), heated(tint, 0.7), 2.5)
		}
	}
	c.wash(everywhere, func(p vec) (rgb, float64) { return hex(0x030308), 0.8 * ease(330, 800, vec{p.x, 1.4 * p.y}.length()) })
}

func cryptBlocks() blocks {
	wall := stonework(vec{1.1, 0.5})
	dressed := stonework(vec{9, 0.8})
	var bs blocks
	bs.add(0, 0, 60, 60, -1, 0, cryptFloor)
	bs.add(-12, 0, 10, 60, 0, 9, wall)
	bs.add(0, -12, 60, 10, 0, 9, wall)
	// The crypt is the same on both sides of its diagonal.
	both := func(x, y, width, depth, bottom, top float64) {
		bs.add(x, y, width, depth, bottom, top, dressed)
		bs.add(y, x, depth, width, bottom, top, dressed)
	}
	both(-7, 0, 0.4, 40, 0, 0.5)
	for _, y := range []float64{-3, 1, 5} {
		both(-6.8, y, 0.8, 0.9, 0, 9)
		both(-6.8, y, 1.2, 1.3, 0, 0.9)
	}
	both(-5.4, -1, 2.3, 1.1, 0, 0.7)
	both(-5.4, -1, 2.5, 1.3, 0.7, 0.92)
	both(-2.4, 7.2, 1.4, 1.4, 0, 0.4)
	bs.add(-2.4, 7.2, 0.95, 0.95, 0, 1.3, dressed)
	bs.add(7.2, -2.4, 0.95, 0.95, 0, 2.1, dressed)
	bs.add(-5.5, -5.5, 4.8, 4.8, 0, 0.22, dressed)
	bs.add(-5.5, -5.5, 3.9, 3.9, 0, 0.44, dressed)
	for _, t := range cryptTorches {
		bs.add(t.at[0], t.at[1], 0.42, 0.42, 0, t.at[2]-0.8, dressed)
		bs.add(t.at[0], t.at[1], 0.7, 0.7, t.at[2]-0.8, t.at[2]-0.6, dressed)
	}
	d := newDice(52)
	for range 12 {
		at := polar(d.between(4.6, 7), d.between(0, turn))
		bs.add(at.x, at.y, d.between(0.15, 0.5), d.between(0.15, 0.5), 0, d.between(0.08, 0.24), dressed)
	}
	return bs
}

// stonework is worn masonry, whose stones have the given size.
func stonework(size vec) skin {
	return func(s spot) (rgb, rgb) {
		p := s.flat(s.at)
		inset, lot := masonry(p, size)
		if s.axis == 2 {
			inset = 1
		}
		return wornStone(p, inset, lot).times(1 + 0.5*ease(0.07, 0.02, s.inset())), black
	}
}

func wornStone(p vec, inset, lot float64) rgb {
	grain := fractal(p.times(3.5).plus(vec{40 * lot, 0}), 4)
	inset += 0.035 * grain
	crack := bell(fractal(p.times(0.8).plus(vec{0, 70 * lot}), 3), 0.014) * ease(0.55, 0.75, lot)
	color := hex(0x6c6864).mix(hex(0x7c6c58), fraction(lot*7)).mix(hex(0x384828), 0.7*ease(0.15, 0.7, noise(p.times(0.35))+0.5*grain))
	return color.times((0.75 + 0.35*lot + 0.4*grain) * (0.2 + 0.8*ease(0.005, 0.05, inset)) * (1 + 0.25*bell(inset-0.07, 0.03)) * (1 - 0.7*crack))
}

var summoningCircle = union(ring(3.2, 0.05), ring(2.65, 0.03), line(0.03, 1.32, -2.3, 1.32, 2.3).around(6), ring(1.3, 0.03),
	line(0.035, 2.8, -0.08, 3.05, -0.08, 2.93, 0.1).around(21), line(0.035, 2.8, 0, 3.05, 0).around(34))

func cryptFloor(s spot) (color, emitted rgb) {
	p := s.flat(s.at)
	inset, lot := masonry(p, vec{1.3, 0.95})
	if radius := p.length(); radius < 3.7 {
		course := math.Floor(radius / 0.925)
		stones := 4 + 6*course
		inset, lot = masonry(vec{p.angle() / turn * stones, radius}, vec{1, 0.925})
		distance := summoningCircle(p)
		fade := 0.55 + 0.6*noise(p.times(0.9))
		emitted = rgb{0.75, 0.09, 0.04}.times(max(fade, 0) * (ease(0.015, -0.01, distance) + 0.22*falloff(distance, 0.3)))
	}
	return wornStone(p, inset, lot), emitted
}

func paintDungeonMap(c *canvas) {
	floor := union(
		circle(0, 0, 34), box(-96, -8, 56, 72, 1), box(100, 6, 64, 48, 1), box(0, -100, 84, 44, 1), box(-8, 98, 52, 52, 1),
		box(-118, -122, 52, 52, 1), circle(116, -110, 30), box(112, 120, 72, 56, 1), box(-120, 116, 60, 40, 1),
		box(0, 0, 180, 14, 0), box(0, 0, 14, 190, 0), box(0, -108, 220, 12, 0), box(-108, 0, 12, 230, 0),
		box(116, 60, 12, 100, 0), box(50, 110, 100, 12, 0),
	).without(union(box(17, 17, 6, 6, 0).quartered(), box(-26, -94, 5, 5, 0).row(2, 52), box(94, 124, 6, 6, 0).row(3, 18)))
	c.fill(everywhere, hex(0x100c0c), 1)
	c.haze(floor, hex(0x40301c), 0.8, 9)
	c.wash(floor, func(p vec) (rgb, float64) {
		inset, lot := masonry(p, vec{12, 8})
		return hex(0x584830).times((0.9 + 0.2*math.Round(2*lot)/2) * (0.8 + 0.2*ease(0, 1, inset))), 1
	})
	c.fill(floor.outline(2), hex(0xd0b070), 1)
	c.fill(line(1.5, -132, -134, -132, -110).row(6, 5), hex(0xd0b070), 0.8)
	c.fill(ring(12, 2).moved(116, -110), hex(0x60c0e0), 1)
}
