package main

import "math"

const (
	panelWidth  = 1024
	panelHeight = 768
	// The two far panels are halves of one panorama that wraps around.
	panoramaWidth = 2 * panelWidth
)

var (
	starTints  = newRamp(0x8ab4ff, 0xd2e2ff, 0xffffff, 0xffd8b0)
	coolNebula = newRamp(0x04050e, 0x091232, 0x0e2c52, 0x1a5670, 0x3c8490)
	warmNebula = newRamp(0x05040e, 0x160c30, 0x341650, 0x5c2462, 0x90486e)
)

func paintPlanetPanel(c *canvas) {
	paintSky(c, panelWidth/2)
	paintRingedPlanet(c, vec{130, 130}, 138)
}

func paintGalaxyPanel(c *canvas) {
	paintSky(c, panelWidth*3/2)
	paintGalaxy(c, vec{40, 190}, 270)
	paintMoon(c, vec{-290, -220}, 84)
}

// paintSky paints the part of the panorama that is centred on centreX.
func paintSky(c *canvas, centreX float64) {
	c.wash(everywhere, func(p vec) (rgb, float64) { return nebula(vec{p.x + centreX, p.y}), 1 })
	d := newDice(int(centreX))
	for range 1100 {
		size := d.between(0, 1)
		paintStar(c, scatter(d, 4), 0.55+0.3*size*size, starTints.at(d.between(0, 1)).times(0.14+0.5*size*size*size))
	}
	for range 7 {
		c.flare(scatter(d, 16), d.between(6, 14), starTints.at(d.between(0, 1)).times(0.5))
	}
}

// nebula is the colour of the sky at a point of the panorama.
func nebula(p vec) rgb {
	around := turn * p.x / panoramaWidth
	gas, dust := clouds(p)
	// The last stretch fades into the clouds that precede the first, which closes the loop.
	if overlap := ease(panoramaWidth-260, panoramaWidth, p.x); overlap > 0 {
		nextGas, nextDust := clouds(vec{p.x - panoramaWidth, p.y})
		gas, dust = lerp(gas, nextGas, overlap), lerp(dust, nextDust, overlap)
	}
	band := bell(p.y+170*math.Sin(around+2.6)+70*math.Sin(3*around), 270)
	density := (0.14 + 0.34*band + (0.28+0.46*band)*gas) * (1 - 0.7*band*ease(0, 0.42, dust))
	warmth := ease(-1.1, 1.1, -math.Sin(around)+p.y/600+1.6*dust)
	return coolNebula.at(density).mix(warmNebula.at(density), warmth)
}

func clouds(p vec) (gas, dust float64) {
	q := p.times(1.0 / 340)
	q = q.plus(vec{fractal(q.plus(vec{31, 7}), 3), fractal(q.plus(vec{3, 59}), 3)}.times(0.26))
	return fractal(q, 7), fractal(q.times(1.5).plus(vec{80, 40}), 6)
}

func paintNearStars(c *canvas) {
	d := newDice(3)
	for range 90 {
		paintStar(c, scatter(d, 6), d.between(0.8, 1.4), starTints.at(d.between(0, 1)).times(d.between(0.55, 1)))
	}
	for range 9 {
		c.flare(scatter(d, 14), d.between(7, 13), starTints.at(d.between(0, 0.6)))
	}
}

// scatter picks a point at least margin inside a panel, so that no star
// straddles a join.
func scatter(d dice, margin float64) vec {
	return vec{d.between(-1, 1) * (panelWidth/2 - margin), d.between(-1, 1) * (panelHeight/2 - margin)}
}

func paintStar(c *canvas, at vec, size float64, tint rgb) {
	c.shine(circle(at.x, at.y, 3*size), func(p vec) rgb { return tint.times(bell(p.minus(at).length(), size)) })
}
