package main

import "math"

var paleGold = hex(0xe4cc98)

func optionsFiles() []hudFile {
	var a atlas
	addOptionsIcons(&a)
	a.paint("divider", 320, 16, 2, func(c *canvas) {
		c.wash(box(0, 0, 316, 1, 0).without(box(0, 0, 64, 4, 0)), func(p vec) (rgb, float64) { return paleGold, ease(160, 40, math.Abs(p.x)) })
		c.fill(union(diamond(0, 0, 6, 6).outline(1), diamond(0, 0, 2.5, 2.5), blob(10, 0, 10, 0, 17, -2.4, 27, 0, 27, 0, 17, 2.4).twinned()), paleGold, 1)
	})
	a.paint("emblem", 64, 64, 3, func(c *canvas) {
		petal := vase(0, -18, 0, -18, 6.5, -3, 0, 14, 0, 14).moved(0, -14)
		bloom := petal.outline(1.2)
		cover := petal
		for _, angle := range []float64{0.6, 1.2} {
			pair := petal.scaled(1 - angle/6).rotated(angle).twinned()
			bloom = union(bloom, pair.outline(1.2).without(cover))
			cover = union(cover, pair)
		}
		c.fill(union(bloom.moved(0, 13), ring(30, 1), line(1, -12, 18, 12, 18), line(1, -5, 22, 5, 22)), paleGold, 1)
	})
	a.paint("panel", 72, 72, 1, func(c *canvas) {
		edge := box(0, 0, 70, 70, 4)
		c.fill(edge, hex(0x0c1826), 0.8)
		c.fill(edge.without(edge.grown(-1)), paleGold, 0.55)
		inlay := box(0, 0, 59, 59, 0).without(circle(29.5, 29.5, 9).quartered())
		c.fill(inlay.outline(1), paleGold, 0.25)
		c.fill(diamond(28, 28, 2.6, 2.6).quartered(), paleGold, 0.9)
	}).sliced(20, 20)
	return append(a.files(672), backdropFile(1280, 720, paintLake))
}

func addOptionsIcons(a *atlas) {
	const pen = 1.7
	add := func(name string, parts ...shape) {
		a.paint("tab-"+name, 32, 32, 3, func(c *canvas) { c.fill(union(parts...), white, 1) })
	}
	add("game", ring(12.5, pen), diamond(0, 0, 3.4, 9).outline(1.3).rotated(turn/8), polygon(-3.4, 0, 0, -9, 3.4, 0).rotated(turn/8))
	add("video", box(0, -2.5, 26, 17, 2.5).outline(pen), line(pen, 0, 6.5, 0, 11.5), line(pen, -6, 11.5, 6, 11.5))
	waves := union(ring(7, pen), ring(13, pen)).within(sector(turn / 4).rotated(turn / 4))
	add("audio", polygon(-13, -4, -8, -4, -1, -10.5, -1, 10.5, -8, 4, -13, 4).outline(pen), waves)
	add("controls", vase(0, -7.5, 9, -8, 13, -2, 14, 8, 10, 9.5, 5.5, 4.5, 0, 4).outline(pen),
		line(1.5, -9.2, -1.8, -4.4, -1.8), line(1.5, -6.8, -4.2, -6.8, 0.6), circle(5.2, -0.6, 1.3), circle(8.2, -3.2, 1.3))
	add("account", ring(5.5, pen).moved(0, -6.5), ellipse(0, 12, 11, 9).without(below(12)).outline(pen))
}

// paintLake paints misty mountains under the moon, and their image in still water.
func paintLake(c *canvas) {
	const shore = 130
	sky := newRamp(0x0a1630, 0x142c4c, 0x2c5470, 0x6c8c98, 0xe0b8a0)
	c.gradient(everywhere, -360, shore-40, sky)
	d := newDice(71)
	for range 160 {
		x, y := d.between(-640, 640), d.between(-360, -60)
		c.glow(circle(x, y, 0.1), white.times(d.between(0.3, 1)*ease(0, -300, y)), 2.2)
	}
	moon := circle(470, -215, 30)
	c.glow(moon, hex(0x88a8c0).times(0.4), 220)
	c.fill(moon.without(circle(459, -222, 28)), hex(0xfcf0d8), 1)
	c.mountains(mountainRange{shore, 380, 4, hex(0x8c94a8), hex(0x4c6884), hex(0x98a4ac)})
	c.mountains(mountainRange{shore, 230, 5, hex(0x40647c), hex(0x2c4c68), hex(0x6c8c9c)})
	c.mountains(mountainRange{shore, 110, 7, hex(0x203e54), hex(0x183248), hex(0x40647c)})
	for range 150 {
		x := math.Copysign(650-math.Pow(d.between(0, 1), 1.6)*420, d.between(-1, 1))
		height := d.between(0.55, 1) * (8 + 120*ease(230, 700, math.Abs(x)))
		fir := polygon(x, shore-height, x+height/5, shore, x-height/5, shore)
		c.wash(fir, func(p vec) (rgb, float64) {
			return hex(0x0c1e2c), 0.5 - fir(p) - (p.y-shore+height)/11*fraction(-p.y*13/height)
		})
	}
	// Each pixel of water takes its colour from one above the shore.
	c.wash(below(shore), func(p vec) (rgb, float64) {
		depth := p.y - shore
		ripple := noise(vec{p.x / (50 + depth), 260 / math.Sqrt(depth+12)})
		column := min(max(int(p.x+ripple*depth/14)+c.width/2, 0), c.width-1)
		row := int(shore-1-depth*(1.25+0.07*ripple)) + c.height/2
		return c.samples[row*c.width+column].mix(hex(0x0a1a2c), 0.25+depth/420+0.04*ripple), 1
	})
	c.wash(box(0, shore, 1280, 120, 0), func(p vec) (rgb, float64) {
		return hex(0x98b0bc), bell(p.y-shore, 18) * (0.22 + 0.25*fractal(vec{p.x / 220, p.y / 18}, 3))
	})
}
