package main

var pickups = []struct {
	tint   rgb
	emblem shape
}{
	{orange, polygon(-8, -7.5, -3.5, -7.5, 2.5, 0, -3.5, 7.5, -8, 7.5, -2, 0).row(2, 7.5)},
	{cyan, shieldEmblem()},
	{red, bombEmblem()},
	{green, union(box(0, 0, 17, 6, 1), box(0, 0, 6, 17, 1))},
}

func shieldEmblem() shape {
	crest := hull(-9, 0, -6.5, 7.5, 1, 7.2, 6, 4.4, 10, 0).rotated(turn / 4)
	return crest.without(crest.grown(-2.3).within(box(6, 0, 12, 24, 0)))
}

func bombEmblem() shape {
	ball := circle(-1.2, 1.8, 7).without(circle(-3.8, -0.6, 1.6))
	return union(ball, line(3.6, 2, -2, 3.8, -4), star(4, 4, 1.3).moved(6.4, -7))
}

func paintPickup(c *canvas, kind int) {
	tint, emblem := pickups[kind].tint, pickups[kind].emblem
	capsule := box(0, 0, 35, 35, 12)
	c.glow(capsule.grown(-1), tint, 7.3)
	c.dome(capsule, pearl, 2.5)
	window := capsule.grown(-3)
	c.fill(window.grown(0.6), ink, 1)
	c.wash(window, func(p vec) (rgb, float64) {
		return heated(tint, 0.1+0.4*ease(-4, 0.5, window(p))+p.y/140), 1
	})
	c.lamp(box(16.2, 0, 1.8, 8, 0.8).around(4), tint, 1)
	c.glow(emblem, tint.times(0.8), 4.5)
	c.wash(emblem, func(p vec) (rgb, float64) { return heated(tint, 0.92-p.y/60), 1 })
	c.wash(window.grown(-1).within(circle(-8, -34, 31)), func(p vec) (rgb, float64) {
		return white, 0.3 * ease(0, -15, p.y)
	})
}

// paintBombButton uses greys alone, because the game tints the button.
func paintBombButton(c *canvas) {
	silver := material{newRamp(0x505050, 0xa4a4a4, 0xe6e6e6, 0xffffff), black, 0.3}
	slate := hex(0x2a2a2a)
	c.glow(circle(0, 0, 42), white.times(0.5), 5)
	c.dome(circle(0, 0, 42), silver, 5)
	c.fill(line(2, 36, 0, 39, 0).around(12), slate, 0.85)
	c.fill(circle(0, 0, 33.5), slate, 1)
	// The fuse makes the emblem lopsided, so a spin shows.
	c.fill(line(2.6, 10, -10, 13, -15, 17, -17), white, 1)
	c.plate(box(20, 0, 9, 12, 1.2).rotated(-0.87).moved(-4, 6), silver, 1.4)
	c.dome(circle(-4, 6, 19.5), silver, 6)
	c.fill(star(8, 13, 5.6).moved(-4, 6), slate, 1)
	c.fill(circle(-4, 6, 3), white, 1)
	spark := star(6, 7.5, 2.6).moved(18, -18)
	c.glow(spark, white.times(0.35), 5)
	c.fill(spark, white, 1)
}
