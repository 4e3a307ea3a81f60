package main

// A placement moves and scales the shapes of a part that several pictures share.
type placement func(shape) shape

func placed(x, y, scale float64) placement {
	return func(s shape) shape { return s.scaled(scale).moved(x, y) }
}

var flesh = matte(0xd09870)

func addArpgPeople(a *atlas) {
	for _, sitter := range []struct {
		name  string
		tint  uint32
		paint func(*canvas)
	}{
		{"knight", 0xc89848, paintKnight}, {"mage", 0x6060e0, paintMage},
		{"rogue", 0x48a070, paintRogue}, {"barbarian", 0xd04828, paintBarbarian},
	} {
		a.paint("portrait-"+sitter.name, 56, 56, arpgScale, func(c *canvas) {
			c.wash(everywhere, func(p vec) (rgb, float64) {
				return hex(sitter.tint).times(0.1 + bell(p.length(), 30)*(0.75+0.4*fractal(p.times(0.08), 3))), 1
			})
			sitter.paint(c)
			c.wash(everywhere, func(p vec) (rgb, float64) { return black, 0.55 * ease(5, 48, p.y+0.5*p.x) })
		})
	}
	for _, figure := range []struct {
		name  string
		paint func(*canvas)
	}{{"hero", paintPaladin}, {"enemy-skeleton", paintSkeleton}, {"enemy-demon", paintDemon}, {"enemy-wraith", paintWraith}} {
		a.paint(figure.name, 80, 96, arpgScale, func(c *canvas) {
			c.haze(ellipse(0, 39, 16, 3.5), black, 0.7, 5)
			figure.paint(c)
		})
	}
}

func paintGreatHelm(c *canvas, put placement) {
	c.forged(put(vase(0, -20, 9, -17, 13, -7, 13, 6, 11, 12, 0, 16, 0, 16)), silver, 9)
	c.dome(put(union(polygon(0, -21, 2, -17, 2, 13, 0, 16, -2, 13, -2, -17), polygon(0, -6, 13, -8, 13, 0, 0, 2.5).grown(0.1).twinned())), gold, 1.5)
	c.fill(put(polygon(1.6, -3, 11, -5, 11, -2, 1.6, 0).twinned()), pitchDark, 1)
	c.fill(put(line(0.9, 5, 6, 5, 10).row(3, 2.2).twinned()), pitchDark, 0.9)
}

func paintKnight(c *canvas) {
	c.draped(stroke(11, 4, 0, -19, 9, -23, 18, -14, 20, 2), redCloth, 5, 2)
	c.forged(ellipse(0, 28, 20, 16), silver, 9)
	c.draped(ellipse(0, 15, 15, 7), redCloth, 4, 4)
	c.forged(ellipse(23, 25, 13, 11).twinned(), gold, 2)
	c.forged(ellipse(24, 25, 12, 9.4).twinned(), silver, 7)
	paintGreatHelm(c, placed(0, -1, 1))
}

// paintFace paints a stern face whose eyes are level with the origin.
func paintFace(c *canvas, iris, brows rgb) {
	face := vase(0, -14, 8, -11, 10, -1, 8.5, 8, 4, 14, 0, 15)
	c.carved(face, flesh, 6, func(p vec) float64 {
		nose := 2.6 * bell(p.x, 1.7) * ease(-3, 5, p.y) * ease(7, 5, p.y)
		return nose - 1.5*bell(circle(4.4, 0, 0).twinned()(p), 3.2) + bell(circle(5.5, 5, 0).twinned()(p), 3)
	})
	eye := blob(2.2, 0.6, 4.4, -0.8, 7, -0.3, 4.8, 1.2).twinned()
	c.haze(eye.moved(0, -0.4), pitchDark, 0.9, 1.6)
	c.fill(eye, hex(0xd8d0c0), 1)
	c.fill(circle(4.4, 0, 1.2).twinned().within(eye), iris, 1)
	c.fill(circle(4.4, 0, 0.5).twinned(), pitchDark, 1)
	c.fill(stroke(1.9, 0.8, 1.8, -1.6, 5, -3, 8.2, -3).twinned(), brows, 1)
}

func paintBeard(c *canvas, hair material, length float64) {
	c.draped(vase(0, 8, 5, 7, 10, 2, 10, 2, 10.5, 12, 6, length-5, 0, length).ragged(0.8, 2), hair, 4, 1.3)
	c.fill(ellipse(0, 10.6, 3, 1), hex(0x301010), 1)
	c.draped(stroke(3.2, 1, 1, 8, 5, 9.5, 8, 14).twinned(), hair, 1.5, 1.3)
}

// paintHood paints a hood around whatever wearer paints.
func paintHood(c *canvas, cloth, trim material, wearer func()) {
	c.draped(ellipse(0, 30, 30, 17), cloth, 9, 5)
	hood := vase(0, -26, 0, -26, 11, -20, 17, -5, 18, 11, 10, 20, 0, 23)
	opening := vase(0, -13, 0, -13, 8, -8, 12, 3, 9, 14, 0, 20)
	c.draped(hood, cloth, 9, 6)
	c.fill(opening, pitchDark, 1)
	wearer()
	brim := hood.without(opening).without(below(4))
	c.shadow(brim.within(opening.grown(3)).moved(0, 1.5), 0.7, 5)
	c.wash(brim, func(p vec) (rgb, float64) {
		return cloth.lit(slope(func(p vec) float64 { return rounded(-hood(p), 9) + 2*noise(vec{p.x / 5, p.y / 18}) }, p)), 1
	})
	c.polished(opening.outline(1.5).without(below(13)), trim, 0.8)
}

func paintMage(c *canvas) {
	paintHood(c, matte(0x4038a8), gold, func() {
		paintFace(c, cyan, hex(0xd8d8d8))
		paintBeard(c, matte(0xd0d0d8), 29)
	})
	c.gem(0, -15, 2.4, cyan)
	c.glow(circle(4.4, 0, 0.6).twinned(), cyan, 3.5)
}

func paintRogue(c *canvas) {
	paintHood(c, matte(0x386040), leather, func() {
		paintFace(c, hex(0x40b858), hex(0x401808))
		c.draped(stroke(6, 1, 1, -11, -6, -6, -10, 4), matte(0xb84818), 2, 1.3)
		c.draped(vase(0, 3, 0, 3, 10, 5, 10, 5, 8, 14, 0, 21, 0, 21), matte(0x403838), 5, 4)
	})
	c.forged(line(4, -24, 17, 4, 31), leather, 1.5)
	c.dome(circle(0, 23, 3), silver, 3)
}

func paintBarbarian(c *canvas) {
	c.draped(ellipse(0, 27, 31, 17).ragged(3, 2.5), matte(0x786450), 8, 1.5)
	c.draped(ellipse(0, 3, 14, 17), matte(0x883814), 5, 1.5)
	paintFace(c, hex(0x5890c8), hex(0x702808))
	c.fill(line(1.2, -7, 2, -6, 6).row(2, 2.2), hex(0x2858b0), 0.8)
	paintBeard(c, matte(0xb85420), 26)
	c.forged(stroke(8, 0.6, 9, -11, 19, -14, 22, -21, 19, -27).twinned(), ivory, 4)
	c.forged(ellipse(0, -6, 12.5, 15).without(below(-5)), silver, 8)
	c.dome(union(box(0, -6, 26, 4, 1.5), polygon(-1.6, -21, 1.6, -21, 1.5, 1, 0, 3, -1.5, 1)), gold, 1.6)
}

func paintPaladin(c *canvas) {
	c.draped(blob(-11, -19, 11, -19, 17, 8, 22, 33, 22, 33, 0, 31, -20, 34, -20, 34, -16, 6), redCloth, 4, 4)
	c.forged(stroke(9, 6, 5, 8, 7.5, 22, 8, 36).twinned(), silver, 4)
	c.forged(ellipse(9, 38, 5, 3.2).twinned(), silver, 3)
	c.dome(circle(7.5, 22, 3.4).twinned(), gold, 3)
	c.forged(stroke(7, 6, 13, -15, 18, -4, 22, 3).twinned(), silver, 3)
	c.forged(vase(0, -21, 11, -18, 11, -6, 8, 3, 11, 12, 0, 12), silver, 7)
	c.draped(polygon(-5, 3, 5, 3, 5, 23, 0, 27, -5, 23), matte(0x284c98), 2, 3)
	c.dome(box(0, 3, 18, 3.4, 1), leather, 1.5)
	c.plate(star(4, 6, 2).moved(0, -9), gold, 2)
	c.forged(ellipse(14, -17, 8, 6).twinned(), gold, 2)
	c.forged(ellipse(14, -18, 6.8, 4.6).twinned(), silver, 4)
	c.draped(stroke(5, 2, 0, -38, 4, -42, 10, -37, 11, -29), redCloth, 2.5, 2)
	paintGreatHelm(c, placed(0, -28, 0.55))
	paintSwordAt(c, func(s shape) shape { return s.scaled(0.9).rotated(-0.25).moved(-27, -12) })
	c.dome(circle(-23, 3.5, 3.2), silver, 3)
	shield := heaterShield.scaled(0.72).moved(20, 5)
	c.forged(shield, gold, 2)
	c.forged(shield.grown(-2), matte(0x284c98), 6)
	c.plate(star(4, 8, 2.5).moved(20, 4), gold, 2)
}

func paintSkeleton(c *canvas) {
	c.dome(union(line(3, 4, 8, 9, 22, 7, 37, 12, 39), circle(9, 22, 2.5), line(2.6, 11, -16, 17, -4, 22, 3), circle(17, -4, 2)).twinned(), ivory, 1.5)
	c.dome(line(3, 0, -22, 0, 6), ivory, 1.5)
	for i := range 4 {
		k := float64(i)
		c.dome(stroke(2.4, 1.6, 0, -15+3.8*k, 6-0.5*k, -14+3.8*k, 9.5-k, -17+4*k).twinned(), ivory, 1.2)
	}
	c.draped(polygon(-9, 4, 9, 4, 10, 16, 5, 13, 2, 22, -3, 15, -9, 19), matte(0x584030), 2, 3)
	c.forged(ellipse(12, -18, 7, 5), iron, 4)
	c.dome(line(2.6, -12, -18, 0, -19), ivory, 1.3)
	paintSkull(c, ivory, 0, -29, 0.78, ruby)
	paintSwordAt(c, func(s shape) shape { return s.scaled(0.72).rotated(-0.5).moved(-28, -8) })
	c.draped(circle(21, 4, 10), leather, 3, 2)
	c.forged(union(ring(10, 2), circle(0, 0, 3)).moved(21, 4), silver, 2)
}

func paintDemon(c *canvas) {
	hide := matte(0xb83020)
	c.draped(polygon(8, -14, 25, -38, 38, -20, 37, 2, 31, -8, 25, 1, 20, -6, 12, 2).twinned(), matte(0x581418), 2, 4)
	c.dome(union(stroke(3, 1, 8, -14, 25, -38), stroke(2, 0.6, 25, -38, 37, -20, 37, 2), stroke(1.6, 0.6, 25, -38, 25, 0)).twinned(), hide, 1.2)
	c.forged(stroke(12, 4, 6, 10, 13, 20, 10, 29, 12, 36).twinned(), hide, 5)
	c.forged(box(12.5, 38, 8, 5, 1.5).twinned(), iron, 2)
	c.forged(vase(0, -21, 15, -16, 13, -3, 8, 12, 0, 14), hide, 8)
	c.forged(union(ellipse(6.2, -9, 6, 5), ellipse(3.2, 0, 3, 2.6)).twinned(), hide, 4)
	c.draped(polygon(-10, 7, 10, 7, 5, 15, 0, 25, -5, 15), iron, 2, 3)
	c.forged(stroke(11, 6, 15, -14, 22, -2, 23, 10).twinned(), hide, 5)
	c.dome(stroke(2.2, 0.3, 20.5, 12, 20, 16, 18.5, 19).row(3, 2.6).twinned(), ivory, 1)
	c.forged(stroke(5, 0.4, 5, -28, 12, -32, 13, -38, 9, -44).twinned(), ivory, 2.5)
	c.forged(vase(0, -32, 7, -29, 8, -22, 4, -14, 0, -12), hide, 5)
	c.fill(ellipse(0, -17.5, 4, 1.8), pitchDark, 1)
	c.fill(polygon(1.5, -19, 3.4, -19, 2.4, -15.5).twinned(), white, 0.9)
	c.blaze(polygon(1.5, -23, 6, -25.6, 5, -22.6).twinned(), amber, 1, 3)
}

func paintWraith(c *canvas) {
	spirit := hex(0x48e8c8)
	shroud := material{newRamp(0x04080a, 0x102228, 0x24444c, 0x588890), spirit, 0}
	robe := polygon(-10, -22, 10, -22, 15, 8, 18, 30, 10, 22, 7, 36, 1, 25, -5, 37, -9, 23, -17, 31, -14, 6).ragged(1, 4)
	c.glow(robe, spirit.times(0.4), 10)
	c.draped(robe, shroud, 7, 3)
	c.draped(polygon(9, -21, 18, -13, 26, -5, 25, 13, 20, 5, 17, 10, 11, -5).ragged(1, 4).twinned(), shroud, 4, 3)
	c.dome(line(2, -28, -38, -25, 34), leather, 1)
	c.plate(blob(-29, -41, -29, -41, -14, -45, 4, -40, 4, -40, -14, -40, -28, -35), silver, 2)
	c.dome(circle(26.5, -4, 2.5).twinned(), ivory, 2)
	c.draped(vase(0, -39, 0, -39, 8, -33, 11, -21, 0, -12), shroud, 6, 4)
	c.fill(vase(0, -32, 5, -28, 6, -21, 0, -15), pitchDark, 1)
	c.blaze(ellipse(2.7, -24, 1.4, 0.9).twinned(), spirit, 0.8, 4)
	c.blaze(flameShape.scaled(0.35).moved(28, -14), spirit, 2.5, 6)
}
