package main

import "image"

// spellIcon paints an emblem, drawn for a square of 48, over smoke of its colour.
func spellIcon(size int, tint rgb, emblem func(*canvas, rgb)) *image.NRGBA {
	return painting(48, 48, arpgScale*float64(size)/48, func(c *canvas) {
		c.wash(everywhere, func(p vec) (rgb, float64) {
			smoke := fractal(p.rotated(p.length()/22).times(0.09).plus(vec{9 * tint.g, 9 * tint.b}), 3)
			return tint.times(0.1 + bell(p.length(), 24)*(0.36+0.4*smoke)), 1
		})
		emblem(c, tint)
	})
}

func addArpgIcons(a *atlas) {
	a.add("skill-fireball", spellIcon(48, ember, paintFireball))
	a.add("skill-frost", spellIcon(48, hex(0x48b4ff), paintSnowflake))
	a.add("skill-lightning", spellIcon(48, hex(0x9868ff), paintLightning))
	a.add("skill-cleave", spellIcon(48, hex(0xe83028), paintCleave))
	a.add("skill-heal", spellIcon(48, hex(0x58d858), paintHealing))
	a.add("skill-ward", spellIcon(48, hex(0xf8c040), paintWard))

	glowing := func(s shape) func(*canvas, rgb) {
		return func(c *canvas, tint rgb) {
			c.haze(s.moved(1, 2), black, 0.7, 4)
			c.blaze(s, tint, 3, 6)
		}
	}
	chevron := polygon(-6, -14, 0, -14, 10, 0, 0, 14, -6, 14, 3, 0)
	heart := vase(0, -7, 0, -7, 7, -14, 16, -9, 14, 3, 0, 17, 0, 17)
	a.add("buff-might", spellIcon(32, hex(0xf04020), func(c *canvas, _ rgb) {
		paintSword(c, -turn/8, 0.92)
		paintSword(c, turn/8, 0.92)
	}))
	a.add("buff-haste", spellIcon(32, hex(0xf0d030), glowing(chevron.row(2, 14).moved(-8, 0))))
	a.add("buff-armor", spellIcon(32, hex(0x5090f0), glowing(heaterShield.scaled(0.9).without(heaterShield.scaled(0.62).outline(2)))))
	a.add("buff-regen", spellIcon(32, hex(0xf04878), glowing(heart)))
	a.add("buff-poison", spellIcon(32, hex(0x78d020), func(c *canvas, tint rgb) { paintSkull(c, ivory, 0, 0, 1.5, tint) }))
	a.add("buff-burn", spellIcon(32, ember, glowing(flameShape)))
}

var (
	heaterShield = vase(0, -20, 0, -20, 8, -17, 16, -16, 16, -16, 15, 2, 9, 14, 0, 21, 0, 21)
	flameShape   = blob(1, -20, 1, -20, 4, -10, 9, -3, 11, -9, 11, -9, 14, 6, 8, 16, -4, 17, -13, 9, -11, -6, -11, -6, -7, 0, -5, -11)
)

func paintFireball(c *canvas, tint rgb) {
	c.blaze(union(stroke(9, 0, -8, 0, 2, -13, 9, -22), stroke(9, 0, 0, 9, 13, 1, 23, -7)).ragged(2, 4), hex(0xf03810), 9, 5)
	c.blaze(stroke(23, 1, -7, 7, 6, -6, 21, -20).ragged(3, 5), tint, 9, 9)
	c.blaze(circle(-7, 7, 7.5).ragged(1.5, 4), amber, 4, 7)
}

func paintSnowflake(c *canvas, tint rgb) {
	arm := union(hull(2, 0, 12, 2.4, 22, 0), stroke(2.2, 0.4, 10, 0, 16, 6.5).paired()).around(6).rotated(0.3)
	c.glow(arm, tint.times(0.7), 7)
	ice := material{newRamp(0x1448a0, 0x3888e0, 0xa0dcff, 0xffffff), tint, 0.6}
	c.wash(arm, func(p vec) (rgb, float64) { return ice.lit(slope(func(p vec) float64 { return -arm(p) }, p)), 1 })
	c.flare(vec{}, 16, tint)
}

func paintLightning(c *canvas, tint rgb) {
	c.blaze(union(line(0.9, -3, -3, -12, -7, -14, -2, -22, -5), line(0.9, 3, 4, 12, 8, 13, 14, 21, 17), line(0.8, 5, -11, 15, -8, 21, -12)), tint, 0.6, 4)
	c.blaze(polygon(3, -24, 13, -24, 3, -6, 11, -5, -11, 23, -2, 2, -9, 1), tint, 1.6, 10)
}

func paintCleave(c *canvas, tint rgb) {
	c.blaze(circle(0, 1, 21).without(circle(4, 6, 21.5)), tint, 4, 6)
	paintSword(c, turn/8, 1.05)
}

func paintHealing(c *canvas, tint rgb) {
	c.blaze(ring(17, 1).ragged(1, 5), tint, 1.5, 4)
	c.blaze(union(box(0, 0, 23, 7.5, 2), box(0, 0, 7.5, 23, 2)), tint, 2.5, 8)
	c.flare(vec{13, -13}, 10, tint)
	c.flare(vec{-14, 12}, 8, tint)
}

func paintWard(c *canvas, tint rgb) {
	c.blaze(star(16, 27, 13), tint, 12, 5)
	paintShieldItem(c, 0.85)
}

// paintSword paints a sword that is 56 long at a scale of 1, turned clockwise from upright.
func paintSword(c *canvas, angle, scale float64) {
	paintSwordAt(c, func(s shape) shape { return s.scaled(scale).rotated(angle) })
}

func paintSwordAt(c *canvas, put placement) {
	c.plate(put(polygon(0, -28, 3.8, -21, 3.2, 12, -3.2, 12, -3.8, -21)), silver, 4)
	c.dome(put(line(3.4, 0, 14, 0, 23)), leather, 1.7)
	c.dome(put(stroke(4, 1.8, 0, 13, 6, 12.5, 10, 9.5).twinned()), gold, 2)
	c.dome(put(circle(0, 24.5, 2.8)), gold, 2.8)
	c.fill(put(diamond(0, 13, 1.5, 2)), ruby, 1)
}

func paintShieldItem(c *canvas, scale float64) {
	face := heaterShield.scaled(scale)
	c.forged(face, gold, 2)
	c.forged(face.grown(-2.4), matte(0x284c98), 8)
	c.plate(star(4, 12, 3.6).scaled(scale).moved(0, -1), gold, 3)
}

func addArpgItems(a *atlas) {
	add := func(name string, paint func(*canvas)) { a.paint("item-"+name, 48, 48, arpgScale, paint) }
	add("sword", func(c *canvas) { paintSword(c, turn/8, 1.05) })
	add("shield", func(c *canvas) { paintShieldItem(c, 1) })
	add("axe", func(c *canvas) {
		put := func(s shape) shape { return s.rotated(0.6).moved(-1, 1) }
		c.dome(put(line(3.4, 0, -19, 0, 23)), leather, 1.7)
		c.plate(put(blob(2, -13, 7, -14, 11, -19, 11, -19, 16, -9, 12, 3, 12, 3, 8, -4, 2, -5).twinned()), silver, 2.6)
		c.dome(put(union(box(0, -9, 6, 12, 1.5), box(0, 22, 5, 3, 1), diamond(0, -20, 2.4, 4))), gold, 2)
	})
	add("helm", func(c *canvas) { paintGreatHelm(c, placed(0, 3, 1.15)) })
	add("ring", func(c *canvas) {
		c.dome(ellipse(0, 6, 14, 13).without(ellipse(0, 7, 10, 9.5)), gold, 2.4)
		c.dome(star(6, 10.5, 7.5).moved(0, -9), gold, 2)
		c.gem(0, -9, 6.4, hex(0x20d878))
		c.flare(vec{-3, -12}, 10, white)
	})
	add("amulet", func(c *canvas) {
		c.dome(blob(0, 2, 11, -8, 12, -18, 0, -21, -12, -18, -11, -8).outline(1.6), gold, 0.8)
		c.plate(star(8, 13, 8.5).moved(0, 9), gold, 2)
		c.gem(0, 9, 6.2, hex(0xa848ff))
	})
	add("potion", func(c *canvas) { paintFlask(c, ruby) })
	add("mana", func(c *canvas) { paintFlask(c, sapphire) })
	add("scroll", func(c *canvas) {
		put := func(s shape) shape { return s.rotated(-0.2) }
		c.forged(put(box(0, 0, 26, 32, 0).ragged(0.8, 4)), ivory, 2)
		c.fill(put(line(1, -9, 0, -9, 18).row(4, 4.2).rotated(turn/4).moved(9, 0).ragged(0.8, 1.5)), hex(0x483020), 0.8)
		c.dome(put(box(0, 16, 32, 7, 3).paired()), ivory, 3.5)
		c.forged(circle(8, 9, 5), redCloth, 2.5)
	})
	a.paint("coin", 16, 16, 2, func(c *canvas) {
		c.dome(circle(0, 0, 7), gold, 1.6)
		c.groove(ring(5, 0.5))
		c.fill(star(4, 3.8, 1.4), gold.tones.at(1), 1)
	})
}

func paintFlask(c *canvas, tint rgb) {
	glass := union(circle(0, 7, 14), box(0, -9, 9, 14, 1))
	c.dome(box(0, -18, 7, 7, 1.5), leather, 2)
	c.fill(glass.grown(0.6), ink, 0.9)
	c.wash(glass, func(p vec) (rgb, float64) { return hex(0x242c38).mix(hex(0x90a8c0), ease(-2, 0.5, glass(p))), 1 })
	c.wash(glass.grown(-1.5).within(below(0)), func(p vec) (rgb, float64) {
		return heated(tint, 0.16+0.44*bell(p.minus(vec{2, 12}).length(), 10)+0.4*bell(p.y, 1.2)), 1
	})
	c.dome(box(0, -14, 12, 3.4, 1.5), gold, 1.6)
	c.haze(stroke(2.4, 0.6, -6, -2, -10, 4, -9.5, 11), white, 0.7, 1.2)
}
