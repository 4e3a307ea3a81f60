package main

import "math"

// The shooter's shapes are white, for the HUD to tint. Their dark parts stay dark.
var smokedGlass = hex(0x0a1018)

func shooterFiles() []hudFile {
	var a atlas
	addShooterSights(&a)
	addShooterWeapons(&a)
	addShooterIcons(&a)
	addShooterFrames(&a)
	addShooterTouchControls(&a)
	a.paint("drone", 128, 80, 1.25, paintDrone)
	a.paint("flash", 96, 96, 1, paintMuzzleFlash)
	a.paint("wheel-ring", 320, 320, 1.25, paintWheelRing)
	a.paint("wheel-wedge", 320, 320, 1.25, paintWheelWedge)
	return append(a.files(1024),
		pictureFile("compass.png", painting(45*pixelsPerDegree, 16, 1, paintCompassTicks)),
		pictureFile("fade.png", scenery(32, 2, func(c *canvas) {
			c.wash(everywhere, func(p vec) (rgb, float64) { return white, clamp01((15.5 - math.Abs(p.x)) / 6) })
		})),
		pictureFile("vignette.png", scenery(128, 128, func(c *canvas) {
			c.wash(everywhere, func(p vec) (rgb, float64) { return white, math.Pow(ease(38, 96, p.length()), 1.5) })
		})),
		pictureFile("weapon.png", painting(360, 320, 1, paintHeldRifle)),
		backdropFile(360*pixelsPerDegree, 720, paintOutpost),
	)
}

// stencil paints s in white, with a faint dark edge that sets it off from a bright scene.
func stencil(s shape) func(*canvas) {
	return func(c *canvas) {
		c.haze(s, black, 0.5, 1.6)
		c.fill(s, white, 1)
	}
}

func addShooterSights(a *atlas) {
	a.paint("crosshair-tick", 6, 14, 2, stencil(box(0, 0, 2, 10, 0)))
	a.paint("crosshair-dot", 6, 6, 2, stencil(circle(0, 0, 1.4)))
	a.paint("hit-marker", 48, 48, 2, stencil(hull(10, 0, 12, 0.8, 26, 1.8, 27, 0).around(4).rotated(turn/8)))
	a.paint("damage-arc", 240, 240, 1, func(c *canvas) {
		crescent := circle(0, 0, 106).without(circle(0, 30, 126)).within(sector(90 * degree))
		c.haze(crescent, white, 0.4, 9)
		c.fill(union(crescent, polygon(-9, -105, 0, -117, 9, -105)), white, 1)
	})
	a.paint("compass-pointer", 16, 12, 2, stencil(polygon(-6, -4, 0, -2, 6, -4, 0, 4.5)))
	a.paint("objective", 28, 28, 2, stencil(union(diamond(0, 0, 11, 11).outline(1.8), diamond(0, 0, 5, 5))))
}

func paintCompassTicks(c *canvas) {
	const step = 5 * pixelsPerDegree
	c.fill(box(-4*step, 5, 2, 6, 0).row(9, step), white, 0.55)
	c.fill(box(3*step, 3, 2, 10, 0).twinned(), white, 0.7)
	c.fill(box(0, 0, 2, 16, 0), white, 1)
}

func addShooterWeapons(a *atlas) {
	add := func(name string, body, cuts shape) {
		a.paint("weapon-"+name, 128, 48, 1.5, stencil(body.without(cuts)))
	}
	// grip is a pistol grip with its trigger and guard, hanging from (x, y).
	grip := func(x, y float64) shape {
		return union(polygon(-4, -1, 5, -1, 3, 6, 0, 16, -9, 14), line(1.3, 4, 7, 11, 7, 13, 4, 13, -1), line(1.3, 7, -1, 7, 2, 8.5, 4)).moved(x, y)
	}
	vents := func(x, y float64, count int) shape {
		return box(0, 0, 2.6, 3, 0).slanted(0.6).row(count, 5).moved(x, y)
	}
	rail := func(x, y float64, count int) shape { return box(x, y, 2, 3, 0).row(count, 3.6) }

	add("pistol", union(polygon(-18, -9, -16, -12, 19, -12, 21, -10, 21, -5, 18, -1, -20, -1, -17, -4), grip(-9, -1), box(-14, -13, 3, 2, 0), box(17, -13, 2, 2, 0)).scaled(1.3),
		union(line(1, -24, -7, 28, -7), box(-18, -11.5, 1.2, 5, 0).row(4, 3), box(4, -14, 9, 2, 0)))
	add("smg", union(polygon(-20, -12, 22, -12, 28, -8, 28, -1, 24, 2, -20, 2), grip(-12, 2), polygon(5, 0, 12, 0, 14, 22, 7, 22), box(35, -6, 16, 5, 1),
		line(2.4, -20, -8, -42, -8, -42, 6, -36, -1, -20, -2), rail(-14, -13, 9), box(20, 6, 4, 10, 1), polygon(-16, -12, -14, -19, -7, -19, -5, -12)),
		union(vents(9, -6, 3), line(1, -16, -5, 2, -5), box(-10.5, -16, 4, 2.4, 0)))
	add("rifle", union(polygon(-30, -10, 34, -10, 40, -7, 40, -2, 36, 1, 10, 1, 7, 4, -28, 3), grip(-20, 3), polygon(-4, 2, 5, 2, 7, 11, 11, 19, 2, 22, -2, 12),
		polygon(-60, -9, -40, -9, -36, -7, -28, -7, -28, -1, -42, 0, -55, 11, -60, 11), box(48, -5, 20, 2.6, 0), box(57, -5, 8, 5, 0.5), rail(2, -11, 9), polygon(-22, -10, -20, -14, -22, -19, -6, -19, -4, -15, -7, -10)),
		union(vents(13, -5, 5), line(1, -26, -4, 6, -4), polygon(-55, -3, -46, -3, -55, 4), box(-13, -13, 8, 2, 0)))
	add("shotgun", union(polygon(-28, -10, 6, -10, 8, -8, 56, -8, 56, -3, 8, -3, 6, 3, -26, 3), grip(-18, 3), box(30, 0, 48, 3.4, 1), box(26, 2, 28, 9, 2.5),
		polygon(-58, -6, -38, -6, -26, -9, -26, 0, -36, 1, -55, 12, -58, 12), box(53, -9, 2, 4, 0), box(54, -2.5, 6, 11, 1)),
		union(box(17, 2.5, 1.2, 5, 0).row(6, 3.6), box(-16, -4, 2, 6, 0.5).row(4, 4), line(1, -54, -7, -54, 13)))
	add("sniper", union(polygon(-34, -5, 20, -5, 24, -2, 20, 3, -34, 4), grip(-27, 4), box(-6, 7, 10, 9, 0.5), box(40, -2, 42, 2.4, 0), box(57, -2, 10, 5.5, 1),
		polygon(-62, -5, -52, -5, -50, -7, -40, -7, -34, -3, -34, 2, -46, 3, -52, 11, -62, 11), polygon(-34, -16, -27, -15, -8, -14, -2, -17, 6, -17, 6, -8, -2, -8, -8, -10, -27, -10, -34, -9),
		box(-23, -8, 3, 6, 0).row(2, 11), line(1.5, 17, 3, 20, 6, 38, 6)),
		union(vents(2, -1, 4), polygon(-58, 0, -50, 0, -54, 7, -58, 7), box(55, -2, 1.2, 3, 0).row(2, 3.4)))
	add("launcher", union(box(-4, -4, 92, 13, 1), polygon(-58, -13, -46, -10, -46, 2, -58, 5), polygon(26, -10, 31, -13, 48, -13, 48, 5, 31, 5, 26, 2), polygon(50, -9, 56, -8, 62, -4, 56, 0, 50, 1),
		grip(-8, 3), box(19, 9, 6, 15, 1.5), polygon(-8, -10, -5, -20, 10, -20, 12, -14, 6, -10), box(-31, 4, 16, 6, 2)),
		union(vents(-34, -4, 5), box(25, -4, 1, 20, 0), box(-45, -4, 1, 20, 0), box(3, -16, 8, 3, 0), box(40, -4, 10, 1.2, 0)))
}

func addShooterIcons(a *atlas) {
	add := func(name string, s shape) { a.paint(name, 32, 32, 2, stencil(s)) }
	skull := polygon(-6, -13, 6, -13, 12, -7, 12, 3, 7, 7, 7, 13, -7, 13, -7, 7, -12, 3, -12, -7).
		without(union(polygon(2, -1, 9, -4, 8.5, 2, 3.5, 3).twinned(), polygon(0, 3, 2, 7, -2, 7), box(2.4, 12, 1.4, 5, 0).twinned()))
	add("skull", skull)
	add("headshot", union(skull.scaled(0.6), ring(12, 1.6), box(12.5, 0, 5, 2, 0).around(4)))
	add("grenade", union(box(-1, 4, 17, 20, 7).without(union(box(-1, 1, 20, 1.2, 0), box(-1, 7, 20, 1.2, 0), box(-1, 4, 1.2, 22, 0))),
		box(-1, -10, 7, 6, 0.5), line(2, 2, -12, 7, -10, 11, -2, 11, 5), ring(3, 1.2).moved(-8, -10)))
	crest := polygon(0, -14, 12, -9, 11, 5, 0, 14, -11, 5, -12, -9)
	add("shield", union(crest.without(crest.grown(-2.2)), crest.grown(-4.2)))
	add("health", union(box(0, 0, 25, 8.5, 0.5), box(0, 0, 8.5, 25, 0.5)))
	add("ammo", polygon(0, -13, 2.2, -9, 3, -4, 3, 13, -3, 13, -3, -4, -2.2, -9).row(3, 8.5).moved(-8.5, 0).without(union(box(0, -3, 30, 1.2, 0), box(0, 10, 30, 1, 0))))
}

func addShooterFrames(a *atlas) {
	a.paint("panel", 64, 64, 1, func(c *canvas) {
		edge := polygon(-31, -17, -17, -31, 31, -31, 31, 17, 17, 31, -31, 31)
		c.fill(edge, smokedGlass, 0.84)
		c.fill(edge.without(edge.grown(-1)), white, 0.4)
		c.fill(edge.without(edge.grown(-2.5)).without(union(box(0, 0, 70, 24, 0), box(0, 0, 24, 70, 0))), white, 1)
	}).sliced(22, 22)
	lean := func(width float64) shape { return box(0, 0, width, 30, 0).slanted(0.3) }
	a.paint("plate", 48, 32, 1, func(c *canvas) {
		c.fill(lean(36), smokedGlass, 0.66)
		c.fill(lean(3).moved(-16.5, 0), white, 1)
	}).sliced(16, 0)
	a.paint("row", 48, 32, 1, func(c *canvas) { c.fill(lean(36), white, 1) }).sliced(16, 0)
	a.paint("row-lit", 48, 32, 1, func(c *canvas) {
		c.fill(lean(36), white, 0.22)
		c.fill(lean(36).without(lean(36).grown(-1)), white, 0.9)
		c.fill(lean(3).moved(-16.5, 0), white, 1)
	}).sliced(16, 0)
	segments := box(0, 0, 17, 12, 0).slanted(0.3).row(10, 19.6).moved(-88.2, 0)
	a.paint("bar-fill", 200, 14, 1.5, func(c *canvas) { c.gradient(segments, -6, 6, ramp{white, white, white.times(0.78)}) })
	a.paint("bar-back", 200, 14, 1.5, func(c *canvas) {
		c.fill(segments, smokedGlass, 0.55)
		c.fill(segments.without(segments.grown(-0.8)), white, 0.3)
	})
	a.paint("rounds", 150, 14, 2, func(c *canvas) {
		c.fill(polygon(0, -6, 1.5, -3, 1.5, 6, -1.5, 6, -1.5, -3).row(30, 5).moved(-72.5, 0), white, 1)
	})
}

func addShooterTouchControls(a *atlas) {
	disc := func(c *canvas, radius float64) {
		c.fill(circle(0, 0, radius), smokedGlass, 0.5)
		c.fill(ring(radius, 1.5), white, 0.7)
	}
	a.paint("stick", 112, 112, 1, func(c *canvas) {
		disc(c, 54)
		c.fill(line(2.5, 38, -8, 45, 0, 38, 8).twinned(), white, 0.9)
	})
	a.paint("knob", 48, 48, 1, stencil(union(circle(0, 0, 15), ring(20, 2))))
	a.paint("trigger", 88, 88, 1, func(c *canvas) {
		disc(c, 42)
		c.fill(union(ring(18, 2.5), box(20, 0, 14, 2.5, 0).around(4), circle(0, 0, 3.5)), white, 1)
	})
}

func paintDrone(c *canvas) {
	eye := hex(0xff4838)
	part := func(s shape, top, bottom float64, colors ramp) {
		c.fill(s.grown(1), smokedGlass, 1)
		c.gradient(s, top, bottom, colors)
	}
	steel := newRamp(0x687080, 0x303640, 0x181c24)
	shell := newRamp(0xf8e0d0, 0xa8a8b8, 0x484c68)
	c.haze(line(4, 46, 16, 46, 26).twinned(), hex(0xff9850), 0.9, 11)
	part(union(box(0, -3, 84, 8, 2), box(12, 24, 6, 20, 1).twinned(), line(1.5, 10, -20, 15, -36)), -8, 34, steel)
	part(polygon(36, -14, 44, -24, 54, -20, 59, 4, 53, 15, 39, 15).twinned(), -24, 15, shell)
	part(polygon(-14, -24, 14, -24, 28, -10, 25, 11, 11, 23, -11, 23, -25, 11, -28, -10), -24, 23, shell)
	c.fill(box(47, -2, 17, 4, 0).twinned(), hex(0xc83028), 1)
	part(polygon(-21, -9, 21, -9, 17, 7, 7, 13, -7, 13, -17, 7), -30, 13, steel)
	c.haze(union(circle(0, 1, 6), box(0, 0, 30, 2, 0)), eye, 1, 7)
	c.fill(circle(0, 1, 3), hex(0xffe8c0), 1)
}

func paintMuzzleFlash(c *canvas) {
	c.haze(star(7, 34, 10), hex(0xff9030), 0.8, 13)
	c.haze(star(7, 22, 8), hex(0xfff4d0), 1, 6)
}

// wheelWedge is the top one of the weapon wheel's six.
var wheelWedge = ring(108, 84).within(sector(turn / 6).grown(-2))

func paintWheelRing(c *canvas) {
	wedges := wheelWedge.rotated(turn / 4).around(6).rotated(-turn / 4)
	c.wash(wedges, func(p vec) (rgb, float64) { return smokedGlass, 0.9 - p.length()/900 })
	c.fill(wedges.without(wedges.grown(-1)), white, 0.35)
	c.fill(circle(0, 0, 58), smokedGlass, 0.85)
	c.fill(ring(58, 1.2), white, 0.7)
	c.fill(line(1, 154, 0, 157, 0).around(72), white, 0.5)
}

func paintWheelWedge(c *canvas) {
	c.wash(wheelWedge, func(p vec) (rgb, float64) { return white, 0.14 + 0.4*ease(80, 160, p.length()) })
	c.fill(wheelWedge.without(wheelWedge.grown(-1.6)), white, 1)
	c.fill(union(ring(155.5, 5).within(sector(turn/6).grown(-2)), polygon(-7, -58, 0, -65, 7, -58)), white, 1)
}
