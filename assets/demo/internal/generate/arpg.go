package main

import "math"

// arpgScale is the pixels to a unit of the 1280×720 design. Nine-slices have one.
// More would make the sheet too slow to decode.
const arpgScale = 1.25

var (
	gold      = material{newRamp(0x1c0e04, 0x543210, 0xa87a30, 0xf8dc90), hex(0x803810), 0.55}
	iron      = material{newRamp(0x060508, 0x16141a, 0x302c34, 0x78707a), hex(0x58301c), 0.25}
	silver    = material{newRamp(0x0c0e14, 0x2c3240, 0x747e90, 0xdce4f0), hex(0x4a5a80), 0.6}
	ivory     = material{newRamp(0x1c140c, 0x5c4c34, 0xb0a07c, 0xf0e8cc), hex(0x483020), 0.1}
	leather   = matte(0x6a4226)
	redCloth  = matte(0x9c1c20)
	ruby      = hex(0xe81c24)
	sapphire  = hex(0x3078ff)
	ember     = hex(0xff7418)
	pitchDark = hex(0x0a080a)
)

func matte(code uint32) material {
	c := hex(code)
	return material{ramp{c.times(0.08), c.times(0.35), c.times(0.8), c.times(1.3).mix(white, 0.08)}, c.times(0.5), 0.04}
}

func arpgFiles() []hudFile {
	var a atlas
	a.paint("orb-frame", 208, 168, arpgScale, paintOrbFrame)
	a.paint("orb-glass", 128, 128, arpgScale, paintOrbGlass)
	a.paint("orb-back", 128, 128, 0.5, func(c *canvas) { c.gradient(circle(0, 0, 64), -64, 64, newRamp(0x060508, 0x1c1820)) })
	a.paint("skill-bar", 480, 80, arpgScale, paintSkillBar)
	a.paint("slot", 56, 56, arpgScale, func(c *canvas) { paintSlotFrame(c, 24) })
	a.paint("buff-frame", 36, 36, arpgScale, func(c *canvas) { c.polished(box(0, 0, 33, 33, 2).outline(2), gold, 1) })
	a.paint("portrait-frame", 68, 68, arpgScale, func(c *canvas) { paintSlotFrame(c, 28) })
	a.paint("minimap-ring", 192, 192, arpgScale, paintMinimapRing)
	a.paint("divider", 240, 12, arpgScale, paintDivider)
	addArpgFrames(&a)
	addArpgMarkers(&a)
	addArpgIcons(&a)
	addArpgItems(&a)
	addArpgPeople(&a)
	disc := func(radius float64) func(*canvas) {
		return func(c *canvas) { c.fill(circle(0, 0, radius), white, 1) }
	}
	return append(a.files(1024),
		pictureFile("orb-mask.png", painting(128, 128, arpgScale, disc(64))),
		pictureFile("round-mask.png", painting(160, 160, arpgScale, disc(80))),
		pictureFile("liquid-red.png", scenery(192, 192, liquid(newRamp(0x300208, 0x780810, 0xc4181c, 0xff7448)))),
		pictureFile("liquid-blue.png", scenery(192, 192, liquid(newRamp(0x040c3c, 0x0c2890, 0x1c5ce0, 0x78d4ff)))),
		pictureFile("map.png", scenery(384, 384, paintDungeonMap)),
		backdropFile(1280, 720, paintCrypt),
	)
}

func paintOrbFrame(c *canvas) {
	// A wing of blades cradles each side.
	for i := range 7 {
		k := float64(i)
		root := polar(66, (8+8*k)*degree)
		bend := polar(85+1.6*k, (-12+9.5*k)*degree)
		tip := polar(91+2.5*k, (-42+12*k)*degree)
		feather := stroke(17, 0.6, root.x, root.y, bend.x, bend.y, tip.x, tip.y).twinned().without(circle(0, 0, 68))
		c.forged(feather, gold, 2)
		c.forged(feather.grown(-2.2), iron, 4)
	}
	c.forged(polygon(0, 62, 60, 62, 74, 74, 90, 77, 92, 83, 0, 83).grown(0.1).twinned(), iron, 3)
	c.forged(box(0, 81.5, 186, 3, 1), gold, 1.5)
	c.forged(polygon(70, -5, 82, 0, 70, 5).around(16).within(sector(120*degree)), iron, 3)
	c.forged(ring(69, 11), iron, 4)
	c.forged(ring(74, 2.4), gold, 1.2)
	c.forged(ring(64, 3.6), gold, 1.8)
	c.dome(circle(69.3, 0, 1.5).around(24), gold, 1.5)
	c.forged(stroke(5, 1.5, 4, 76, 24, 72, 42, 73, 54, 68, 54, 61, 48, 61, 48, 65).twinned(), gold, 2.5)
	c.forged(stroke(5, 1, 0, -68, 14, -72, 26, -68, 34, -70, 33, -76).twinned(), gold, 2.5)
	c.plate(diamond(0, -71, 11, 12), gold, 3)
	c.gem(0, -71, 4.2, ember)
	c.forged(stroke(6, 0.5, 6, 65, 16, 62, 19, 53).twinned(), gold, 3)
	paintSkull(c, gold, 0, 69, 0.95, ember)
}

// paintSkull paints a skull that is 24 high at a scale of 1.
func paintSkull(c *canvas, m material, x, y, scale float64, eyes rgb) {
	put := func(s shape) shape { return s.scaled(scale).moved(x, y) }
	c.forged(put(vase(0, -12, 7.5, -9.5, 10, -2, 9, 4, 5.8, 6, 5, 11, 0, 12)), m, 6*scale)
	c.fill(put(blob(1.6, 0, 7.4, -2.4, 7, 2.4, 3.4, 3).twinned()), pitchDark, 1)
	c.fill(put(polygon(0, 2.6, 1.6, 6, -1.6, 6)), pitchDark, 1)
	c.fill(put(line(0.6, -3, 8.4, -3, 11).row(4, 2)), pitchDark, 0.9)
	c.blaze(put(circle(4.7, 0.8, 0.9).twinned()), eyes, 0.8*scale, 3*scale)
}

func paintOrbGlass(c *canvas) {
	ball := circle(0, 0, 64)
	c.wash(ball, func(p vec) (rgb, float64) { return black, 0.85 * math.Pow(p.minus(vec{0, 3}).length()/65, 4) })
	c.wash(ellipse(-4, -35, 38, 23), func(p vec) (rgb, float64) { return white, 0.36 * ease(-14, -66, p.y) })
	c.haze(stroke(5, 1, -38, -32, -28, -43, -14, -50), white, 0.8, 4)
	c.haze(circle(-45, -21, 1.2), white, 0.7, 3)
	c.wash(circle(0, 0, 58).without(circle(-4, -8, 61)), func(p vec) (rgb, float64) { return hex(0xffe0c0), 0.26 * ease(10, 60, p.y) })
}

// liquid paints swirls that tile both ways.
func liquid(colors ramp) func(*canvas) {
	return func(c *canvas) {
		swirl := tiled(float64(c.width), func(p vec) float64 {
			q := p.times(1.0 / 70)
			return fractal(q.plus(vec{fractal(q, 2), fractal(q.plus(vec{9, 4}), 2)}.times(1.5)), 3)
		})
		c.wash(everywhere, func(p vec) (rgb, float64) {
			v := swirl(p)
			return colors.at(0.52 + 0.65*v + 0.2*bell(v-0.1, 0.06)), 1
		})
		d := newDice(51)
		for range 26 {
			c.haze(circle(d.between(-88, 88), d.between(-88, 88), d.between(0.2, 1.2)), colors.at(1), 0.6, 2.5)
		}
	}
}

func paintSkillBar(c *canvas) {
	body := polygon(-239, 39, -239, 4, -222, -4, -208, -31, 208, -31, 222, -4, 239, 4, 239, 39)
	c.carved(body, iron, 5, func(p vec) float64 { return 0.3 * fractal(p.times(0.15), 3) })
	c.forged(body.grown(-2).outline(2.6), gold, 1.3)
	well := box(0, 4, 376, 59, 3)
	c.groove(well.outline(1.4))
	c.fill(well, pitchDark, 0.8)
	c.forged(stroke(4.5, 1.2, 232, 32, 210, 30, 197, 18, 200, 4, 211, 3, 214, 12, 207, 15).twinned(), gold, 2.2)
	c.forged(stroke(3.5, 0.6, 198, 6, 196, -10, 203, -23).twinned(), gold, 1.8)
	c.dome(circle(226, 18, 3).twinned(), gold, 3)
	c.forged(stroke(5, 0.8, 0, -31, 18, -35, 36, -31, 56, -34, 80, -31).twinned(), gold, 2.4)
	c.plate(diamond(0, -32, 13, 7.4), gold, 2.5)
	c.gem(0, -32, 3, ruby)
}

// paintSlotFrame frames a square hole that reaches half from the centre.
func paintSlotFrame(c *canvas, half float64) {
	hole := box(0, 0, 2*half, 2*half, 1)
	c.wash(hole, func(p vec) (rgb, float64) { return black, 0.7 * falloff(-hole(p), 6) })
	c.forged(hole.grown(1.4).outline(3.6), iron, 1.8)
	c.polished(hole.outline(1.3), gold, 0.7)
	corner := polygon(3, 3, -9, 3, -7, 0, -3, -1, -1, -3, 0, -7, 3, -9).moved(half, half).quartered()
	c.plate(corner, gold, 1.4)
}

func paintMinimapRing(c *canvas) {
	c.wash(circle(0, 0, 80), func(p vec) (rgb, float64) { return black, 0.7 * ease(62, 82, p.length()) })
	c.polished(ring(83.5, 8), iron, 3.5)
	c.fill(line(0.8, 82, 0, 85, 0).around(48), gold.tones.at(0.7), 0.8)
	c.polished(ring(87.5, 2), gold, 1)
	c.polished(ring(79.5, 2.6), gold, 1.3)
	c.plate(diamond(85, 0, 10, 6).around(4), gold, 3)
	c.dome(circle(84, 0, 3).around(4).rotated(turn/8), gold, 3)
	c.forged(circle(0, -84, 11), gold, 2)
	c.fill(circle(0, -84, 8.4), hex(0x38080c), 1)
	c.fill(line(1.6, -3.3, -79.5, -3.3, -88.5, 3.3, -79.5, 3.3, -88.5), gold.tones.at(1), 1)
}

func paintDivider(c *canvas) {
	c.wash(hull(-119, 0, 0, 1.1, 119, 0), func(p vec) (rgb, float64) { return gold.tones.at(0.95 - math.Abs(p.x)/260), 1 })
	c.polished(stroke(2, 0.6, 6, 0, 14, -3, 22, -1, 28, -3).twinned(), gold, 1)
	c.polished(diamond(0, 0, 7, 5), gold, 2)
	c.gem(0, 0, 1.8, ruby)
}

func addArpgFrames(a *atlas) {
	a.paint("panel", 72, 72, 1, func(c *canvas) {
		edge := box(0, 0, 64, 64, 1)
		c.wash(edge, func(p vec) (rgb, float64) { return hex(0x181314).mix(black, falloff(-edge(p), 18)), 0.95 })
		c.polished(edge.outline(5), iron, 2.5)
		c.polished(edge.grown(-3).outline(1.2), gold, 0.6)
		c.polished(stroke(3, 1, 32, 14, 26, 17, 25, 25, 17, 26, 14, 32).quartered(), gold, 1.4)
		c.polished(polygon(35, 35, 15, 34, 19, 30, 28, 28, 30, 19, 34, 15).quartered(), gold, 2)
		c.fill(diamond(30.5, 30.5, 2.2, 2.2).quartered(), ruby, 1)
	}).sliced(24, 24)
	a.paint("tooltip", 40, 40, 1, func(c *canvas) {
		edge := box(0, 0, 35, 35, 0)
		c.fill(edge, pitchDark, 0.94)
		c.fill(edge.grown(-3).outline(1), gold.tones.at(0.3), 0.7)
		c.fill(edge.outline(1), gold.tones.at(0.62), 1)
		c.polished(polygon(19, 19, 9, 18.5, 15, 15, 18.5, 9).quartered(), gold, 1.2)
	}).sliced(12, 12)
	for _, button := range []struct {
		name string
		face ramp
	}{
		{"button", newRamp(0x781c1c, 0x480c10, 0x24060a)},
		{"button-hover", newRamp(0xb83824, 0x7c1814, 0x480c0c)},
		{"button-pressed", newRamp(0x180406, 0x34080c, 0x480c10)},
	} {
		a.paint(button.name, 48, 32, 1, func(c *canvas) {
			edge := polygon(0, 14, 17, 14, 22, 9, 22, -9, 17, -14, -17, -14, -22, -9, -22, 9, -17, 14)
			c.gradient(edge, -14, 14, button.face)
			c.polished(edge.outline(2.4), gold, 1.2)
		}).sliced(10, 10)
	}
	a.paint("focus", 32, 32, 1, func(c *canvas) { c.blaze(box(0, 0, 23, 23, 2).outline(1.4), amber, 1.5, 4) }).sliced(10, 10)
	a.paint("bar-frame", 32, 14, 1, func(c *canvas) {
		c.fill(box(0, 0, 26, 10, 0), pitchDark, 0.9)
		c.polished(box(0, 0, 26, 10, 1).outline(2), gold, 1)
		c.polished(diamond(13.5, 0, 2, 5).twinned(), gold, 1.2)
	}).sliced(6, 3)
	for _, fill := range []struct {
		name string
		tint rgb
	}{{"bar-fill", white}, {"bar-red", hex(0xe02828)}, {"bar-blue", hex(0x3878f0)}, {"bar-gold", hex(0xf0b848)}} {
		a.paint(fill.name, 16, 8, 2, func(c *canvas) {
			c.gradient(everywhere, -4, 4, ramp{fill.tint.times(0.7), fill.tint.mix(white, 0.25), fill.tint.times(0.8), fill.tint.times(0.55), fill.tint.times(0.4)})
		})
	}
	a.paint("name-plate", 64, 20, 1, func(c *canvas) {
		fade := func(p vec) float64 { return ease(32, 10, math.Abs(p.x)) }
		c.wash(box(0, 0, 64, 18, 0), func(p vec) (rgb, float64) { return pitchDark, 0.8 * fade(p) })
		c.wash(box(0, 8.5, 64, 1, 0).paired(), func(p vec) (rgb, float64) { return gold.tones.at(0.65), fade(p) })
	}).sliced(24, 3)
	a.paint("key-plate", 20, 16, 1, func(c *canvas) {
		c.fill(box(0, 0, 17, 13, 2), pitchDark, 1)
		c.polished(box(0, 0, 17, 13, 2).outline(1.2), gold, 0.6)
	}).sliced(5, 5)
}

func addArpgMarkers(a *atlas) {
	a.paint("blip", 12, 12, 2, func(c *canvas) { c.gem(0, 0, 4, white) })
	a.paint("blip-enemy", 12, 12, 2, func(c *canvas) { c.blaze(circle(0, 0, 2.8), ruby, 7, 3) })
	a.paint("blip-ally", 12, 12, 2, func(c *canvas) { c.blaze(circle(0, 0, 2.8), green, 7, 3) })
	a.paint("blip-quest", 16, 16, 2, func(c *canvas) { c.blaze(star(4, 6.5, 2.2), amber, 2, 2) })
	a.paint("player-arrow", 20, 20, 2, func(c *canvas) { c.plate(polygon(0, -8.5, 6.5, 7, 0, 3.5, -6.5, 7), ivory, 3) })
}
