package main

import "math"

// The coast road is seen from coastEye above it, in units of half its width.
const (
	coastHorizon = -30
	coastEye     = 0.5
	coastFocal   = 700
)

var coastHaze = hex(0xc8ecfc)

// roadBend is how far the road has curved to the right at a distance.
func roadBend(distance float64) float64 { return 0.006 * distance * distance / (1 + distance/60) }

// onCoast is where a point beside the road shows, and the pixels to a unit there.
func onCoast(side, distance float64) (at vec, scale float64) {
	scale = coastFocal / distance
	return vec{(side + roadBend(distance)) * scale, coastHorizon + coastEye*scale}, scale
}

func paintCoastRoad(c *canvas) {
	sky := newRamp(0xd8f4fc, 0x78c8fc, 0x3094f4, 0x1868e0)
	c.wash(shape(everywhere).without(below(coastHorizon+2)), func(p vec) (rgb, float64) {
		up := coastHorizon - p.y
		thickness, light := cloudCover(vec{p.x / 2.2, 520}.times(1 / (up + 70)).plus(vec{5, 2}))
		return sky.at(up/330).mix(hex(0xb0ccf0).mix(white, light), ease(0.1, 0.8, thickness)*ease(0, 70, up)), 1
	})
	c.glow(circle(-400, -270, 20), hex(0xfff4d0).times(0.8), 300)
	c.glow(circle(-400, -270, 20), white, 50)
	c.mountains(mountainRange{coastHorizon, 170, 7, hex(0xa8c8ec), hex(0x6c98d8), coastHaze})
	paintSkyline(c)
	c.wash(below(coastHorizon), func(p vec) (rgb, float64) { return coastGround(p), 1 })
	for distance := 30.0; distance > 1.5; distance /= 1.06 {
		paintBarrier(c, -1.35, distance, distance/1.06)
		paintBarrier(c, 1.35, distance, distance/1.06)
	}
	// From far to near, with the gantry among the palms.
	for i, distance := range []float64{26, 21, 17, 13.5, 10.5, 8, 6.4, 5} {
		if distance == 8 {
			paintGantry(c, 9)
		}
		paintPalm(c, 1.9+0.5*float64(i%2), distance, -1)
		if i%2 == 1 {
			paintPalm(c, -1.85, distance*0.72, 1)
		}
	}
}

func paintSkyline(c *canvas) {
	d := newDice(61)
	for i := range 44 {
		x := d.between(120, 620)
		width := d.between(14, 30)
		height := d.between(20, 125) * (0.3 + bell(x-340, 170))
		mist := 0.6 - float64(i)/110
		c.wash(box(x, coastHorizon-height/2, width, height, 0), func(p vec) (rgb, float64) {
			wall := hex(0xffffff).mix(hex(0x4878c0), ease(-0.5, 0.5, p.x-x+width/6))
			return wall.mix(hex(0x2858a8), 0.3*ease(0, 1, math.Sin(p.y*1.3))).mix(coastHaze, mist+0.3*ease(-60, coastHorizon, p.y)), 1
		})
	}
}

func coastGround(p vec) rgb {
	distance := coastEye * coastFocal / max(p.y-coastHorizon, 0.5)
	side := p.x*distance/coastFocal - roadBend(distance)
	soft := distance / coastFocal * (1 + math.Abs(side))
	past := func(edge, v float64) float64 { return ease(edge-soft, edge+soft, v) }
	// Speed draws everything out along the road.
	streaks := fractal(vec{side * 16, distance * 0.35}, 4) * ease(25, 3, distance)
	stripe := ease(-0.35, 0.35, math.Sin(distance*9)*ease(22, 6, distance))

	ripples := fractal(vec{side * 0.5, distance * 0.9}, 3) * ease(90, 10, distance)
	shore := -side + 0.25*noise(vec{3, distance * 0.4})
	sea := newRamp(0x58f0d8, 0x10b0e0, 0x0870d0).at((shore-3.2)/9).mix(white, 0.5*ease(0.3, 0.6, ripples)+bell(shore-3.2, 0.16))
	ground := hex(0xf8e4b0).times(1+0.06*streaks).mix(sea, past(3.1, shore))
	ground = ground.mix(hex(0x58b838).times(1+0.18*streaks+0.08*stripe), past(-1.7, side))
	ground = ground.mix(hex(0xf03040).mix(white, stripe), 1-past(1.16, math.Abs(side)))

	asphalt := hex(0x505870).times(1 + 0.13*streaks - 0.16*bell(math.Abs(side)-0.33, 0.05) - 0.1*ease(3, 0.8, distance))
	dashes := (1 - past(0.012, math.Abs(math.Abs(side)-0.5))) * ease(-0.2, 0.2, math.Sin(distance*4.5+1))
	edges := 1 - past(0.014, math.Abs(math.Abs(side)-0.95))
	ground = ground.mix(asphalt.mix(white, 0.9*max(dashes, edges)), 1-past(1, math.Abs(side)))
	return ground.mix(coastHaze, 0.75*(1-math.Exp(-distance/60)))
}

func paintBarrier(c *canvas, side, far, near float64) {
	a, farScale := onCoast(side, far)
	b, nearScale := onCoast(side, near)
	band := func(bottom, top float64) shape {
		return polygon(a.x, a.y-bottom*farScale, a.x, a.y-top*farScale, b.x, b.y-top*nearScale, b.x, b.y-bottom*nearScale).grown(0.4)
	}
	c.fill(box(a.x, a.y-0.06*farScale, 0.02*farScale, 0.12*farScale, 0), hex(0x485070), 1)
	c.fill(band(0.07, 0.15), hex(0xe8f0fc), 1)
	c.fill(band(0.095, 0.115), hex(0x8898c0), 1)
}

func paintGantry(c *canvas, distance float64) {
	at, scale := onCoast(0, distance)
	put := placed(at.x, at.y, scale)
	c.fill(put(box(1.5, -0.85, 0.1, 1.7, 0).twinned()), hex(0xe8f0fc), 1)
	c.fill(put(box(1.53, -0.85, 0.04, 1.7, 0).twinned()), hex(0x8898c0), 1)
	banner := put(box(0, -1.5, 3.2, 0.36, 0.02))
	c.gradient(banner, at.y-1.7*scale, at.y-1.3*scale, newRamp(0xff5088, 0xd01058))
	c.fill(put(polygon(0, -0.11, 0.1, -0.11, 0.2, 0, 0.1, 0.11, 0, 0.11, 0.1, 0).row(11, 0.26).moved(-1.4, -1.5)), white, 1)
}

// paintPalm paints a palm that leans right if lean is 1, and left if it is -1.
func paintPalm(c *canvas, side, distance, lean float64) {
	at, scale := onCoast(side, distance)
	put := placed(at.x, at.y, scale)
	d := newDice(int(10 * distance))
	crown := vec{lean * d.between(0.1, 0.3), -d.between(1.35, 1.65)}
	mist := 1 - math.Exp(-distance/60)
	c.haze(put(ellipse(0.3, 0.01, 0.45, 0.025)), hex(0x103040), 0.3, 0.03*scale)
	trunk := put(stroke(0.1, 0.05, 0, 0, 0.2*crown.x, 0.5*crown.y, crown.x, crown.y))
	c.wash(trunk, func(p vec) (rgb, float64) {
		shade := ease(-0.02*scale, 0.02*scale, trunk(p.plus(vec{0.03 * scale, 0})))
		return hex(0xc8a070).mix(hex(0x684838), shade).times(1+0.1*math.Sin(p.y/scale*110)).mix(coastHaze, mist), 1
	})
	for i := range 12 {
		reach := polar(d.between(0.48, 0.62), (170+float64(i*5%12)*18)*degree)
		middle := crown.plus(reach.times(0.55)).plus(vec{0, -0.04})
		tip := crown.plus(reach).plus(vec{0, 0.4 * math.Abs(reach.x)})
		spine := stroke(0, 0, crown.x, crown.y, middle.x, middle.y, tip.x, tip.y)
		length := tip.minus(crown).length()
		leaf := newRamp(0x0c5038, 0x289038, 0x90d840)
		c.wash(put(spine.grown(0.08)), func(p vec) (rgb, float64) {
			q := p.minus(at).times(1 / scale)
			along := q.minus(crown).length() / length
			off := spine(q)
			width := 0.08 * math.Sin(min(along, 1)*turn/2) * (0.65 + 0.35*math.Sin(80*along-130*off))
			return leaf.at(float64(i)/17+12*(spine(q.minus(vec{0, 0.015}))-off)+0.15).mix(coastHaze, mist), 0.7 + (width-off)*scale
		})
	}
}

func paintRaceCar(c *canvas) {
	paintCar(c, material{newRamp(0x500410, 0xb00c20, 0xf82838, 0xff9880), hex(0x602040), 0.6})
}

// paintRivalCar paints a silver car, to be tinted.
func paintRivalCar(c *canvas) {
	paintCar(c, material{newRamp(0x383c48, 0x9094a0, 0xe0e4ec, 0xffffff), hex(0x404860), 0.6})
}

func paintCar(c *canvas, paint material) {
	carbon := material{newRamp(0x040408, 0x0c0e18, 0x1c2030, 0x586080), hex(0x182040), 0.2}
	c.haze(box(0, 78, 280, 12, 6), hex(0x080c20), 0.85, 12)
	c.polished(box(112, 52, 50, 62, 11).twinned(), carbon, 9)
	c.fill(line(1.5, 98, 60, 98, 80).row(4, 9).twinned(), black, 0.8)
	c.polished(union(ellipse(107, -38, 14, 7), line(4, 86, -30, 100, -35)).twinned(), paint, 6)
	c.polished(vase(0, -84, 44, -82, 66, -72, 90, -32, 96, -10, 0, -10), paint, 12)
	glass := polygon(-48, -70, 48, -70, 68, -36, -68, -36).grown(4)
	c.fill(glass.grown(1.5), ink, 1)
	c.gradient(glass, -74, -32, newRamp(0x78b8f0, 0x204080, 0x0c1430))
	c.fill(union(box(-34, -50, 22, 60, 0), box(-12, -50, 7, 60, 0)).slanted(0.6).within(glass), white, 0.16)
	body := vase(0, -28, 70, -30, 112, -29, 135, -10, 143, 24, 139, 58, 122, 66, 60, 66, 0, 66)
	c.polished(body, paint, 20)
	c.wash(body.within(below(22)), func(p vec) (rgb, float64) { return hex(0x400418), 0.55 * ease(20, 70, p.y) })
	c.fill(box(11, -40, 13, 100, 0).twinned().within(union(box(0, -80, 60, 8, 0), box(0, -16, 60, 26, 0))), white, 0.92)
	c.haze(stroke(1.5, 0.5, 0, 25, 80, 25, 116, 22, 138, 12).twinned(), hex(0xffb8a8), 0.7, 2)
	c.polished(vase(0, -2, 80, -3, 124, -8, 124, -8, 122, 12, 90, 19, 0, 19), carbon, 2)
	c.blaze(union(line(4, 52, 4, 116, 0, 113, 9, 84, 12), line(1.6, 0, 5, 52, 4)).twinned(), hex(0xff2020), 2.4, 13)
	c.polished(polygon(-72, 34, 72, 34, 100, 71, -100, 71).grown(2), carbon, 3)
	c.polished(polygon(110, 32, 131, 28, 129, 52, 120, 54).twinned(), carbon, 2)
	c.polished(box(12, 67, 3, 16, 1).row(2, 22).twinned(), gunmetal, 1.5)
	c.polished(box(0, 42, 54, 17, 2), material{newRamp(0x806010, 0xe0b820, 0xffe040), black, 0.1}, 1)
	c.fill(box(-18, 42, 4.5, 9, 1).outline(1.5).row(5, 9).without(box(-9, 40, 30, 3, 0).slanted(2)), racingNavy, 0.85)
	pipes := circle(56, 56, 8).row(2, 18).twinned()
	c.polished(pipes, chrome, 2)
	c.fill(pipes.grown(-2.5), black, 1)
	c.glow(pipes.grown(-6.5), hex(0x3088ff), 6)
	c.polished(polygon(58, -40, 65, -40, 62, -14, 56, -14).twinned(), carbon, 2)
	c.polished(vase(0, -44, 80, -45, 128, -48, 128, -48, 128, -38, 128, -38, 80, -34, 0, -33), carbon, 5)
	c.polished(box(130, -43, 5, 24, 2).twinned(), paint, 2.5)
}
