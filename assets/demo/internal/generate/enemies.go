package main

import "math"

var (
	scarlet = enamel(0x38060f, 0xe42c22, 0xffa060, orange)
	copper  = enamel(0x4a1408, 0xff8a1e, 0xffe29a, amber)
	jade    = enamel(0x03221e, 0x22b04a, 0xc0ff80, lime)
	moss    = enamel(0x021214, 0x0e5c44, 0x48c07a, green)
	violet  = enamel(0x170a36, 0x7438cc, 0xbe88ff, magenta)
	orchid  = enamel(0x38083a, 0xd234b4, 0xffb4ee, magenta)
	brass   = enamel(0x341404, 0xd88a14, 0xffe890, orange)
)

func paintDart(c *canvas, frame int) {
	c.flame(vec{19, 0}, 16, 3.6, orange, frame)
	c.plate(polygon(-3, 2, 8, 11, 17, 11, 15, 2).paired(), chrome, 1.2)
	wings := polygon(-15, 11, 3, 7.5, 14, 9.5, 26, 19, 8, 16).paired()
	c.plate(wings, scarlet, 2.2)
	c.fill(line(1.8, 7, 8, 13, 18).row(2, 3.6).paired().within(wings.grown(-0.6)), hex(0xffc04a), 0.9)
	c.lamp(line(0.9, -5, 11.3, 2, 11.8).paired(), amber, pulse(frame))
	c.dome(box(17, 0, 8, 7.4, 1), chrome, 3.5)
	c.plate(hull(-30, 0.2, -10, 4.6, 4, 6.4, 16, 4.4), scarlet, 4.5)
	c.plate(hull(-31, 0.1, -19, 2.7, -21, 0), copper, 3)
	c.plate(hull(1, 0.3, 8, 2.2, 20, 0.4), copper, 2.2)
	c.fill(hull(-15, 0.4, -5, 3.2, -1, 1.6), ink, 0.9)
	c.lamp(hull(-12, 0.2, -5, 1.9, -3, 0.8), amber, pulse(frame))
}

func paintWeaver(c *canvas, frame int) {
	beat := math.Sin(turn * phase(frame))
	sway := math.Cos(turn * phase(frame))
	// Each wing hinges on the body's axis.
	winged := func(s shape) shape { return s.rotated(-0.09 * beat).paired() }

	c.dome(line(2, 10, 0, 18, 0.8*sway, 25, 2*beat), moss, 1)
	c.lamp(circle(25.5, 2*beat, 1.5), lime, 1)
	c.plate(winged(polygon(4, 2, 9, 15, 21, 14, 14, 8, 16, 2)), moss, 1.8)
	crescent := circle(-13, 0, 27.5).without(circle(-29, 0, 28))
	c.dome(winged(crescent), jade, 4.5)
	for _, angle := range []float64{0.42, 0.75, 1.08} {
		rib := line(0.6, 0, 0, 30, 0).rotated(angle).moved(-13, 0)
		c.groove(winged(rib.within(crescent)))
	}
	edge := circle(-29, 0, 29.6).outline(1.1).within(crescent.grown(-0.7))
	c.lamp(winged(edge), lime, pulse(frame))
	c.plate(polygon(-3, 2, -5, 8, -14, 7, -21, 2.5, -13, 3.8).paired(), chrome, 1.5)
	c.dome(hull(-10, 2, -4, 6.4, 5, 6, 15, 0.5).grown(1.2), moss, 5)
	c.groove(line(0.6, 7, -4.5, 9, 0, 7, 4.5).row(2, 3))
	c.core(vec{-1.5, 0}, 4.4, lime, pulse(frame))
}

func paintGunship(c *canvas, frame int) {
	for _, y := range []float64{-12, 12} {
		c.flame(vec{37, y}, 17, 4.2, magenta, frame)
	}
	c.dome(box(32, 12, 14, 9.5, 1.5).paired(), chrome, 4.5)
	c.plate(hull(-20, 11, -8, 28, 20, 28, 33, 17, 33, 5), gunmetal, 2)
	c.groove(line(0.9, -6, 15, -6, 24).row(9, 3.4).paired())
	c.barrel(vec{-44, 27}, 30, 4.6, magenta)
	c.barrel(vec{-48, 3.4}, 22, 3, magenta)

	pods := polygon(-27, 24, -19, 20, 14, 21, 26, 25, 36, 38, 14, 36, -17, 35, -27, 30).paired()
	c.plate(pods, violet, 3)
	c.groove(union(line(0.6, -14, 20, -10, 28, -14, 36), line(0.6, 12, 20, 16, 28, 13, 37)).paired().within(pods))
	c.plate(polygon(19, 26, 24, 26.5, 33, 36, 22, 34).paired(), orchid, 1.2)
	c.lamp(box(-4, 28, 2.4, 4.6, 0.6).row(3, 5.4).paired(), magenta, pulse(frame))

	body := hull(-39, 4, -28, 12, -6, 16.5, 16, 16.5, 28, 9, 28, 0)
	c.plate(body, violet, 4)
	c.groove(union(line(0.6, -12, 8, -8, 16), line(0.6, 14, 7, 18, 15)).paired().within(body))
	c.plate(hull(-41, 2, -29, 9.5, -16, 10.5, -12, 5, -14, 0), orchid, 2.4)
	c.fill(hull(-35, 0.5, -27, 6, -21, 6, -25, 0), ink, 0.9)
	c.lamp(line(1.7, -24.5, -4.2, -30.5, 0, -24.5, 4.2), amber, 1)
	c.plate(hull(12, 4.5, 30, 4.5, 37, 1), gunmetal, 1.5)
	c.groove(line(0.9, 18, -2.5, 18, 2.5).row(4, 3))
	c.dome(circle(2, 0, 10.5), chrome, 3)
	c.groove(line(0.7, 7, 0, 10.5, 0).around(8).moved(2, 0))
	c.core(vec{2, 0}, 6, magenta, pulse(frame))
}

// barrel paints a gun that points left, and its twin across the x axis.
func (c *canvas) barrel(muzzle vec, length, bore float64, tint rgb) {
	place := func(s shape) shape { return s.moved(muzzle.x, muzzle.y).paired() }
	c.dome(place(box(length/2, 0, length, bore, 0.5)), chrome, bore/2)
	c.dome(place(box(0.5*length, 0, 0.06*length, 1.35*bore, 0.5).row(3, 0.11*length)), gunmetal, bore/2)
	c.dome(place(box(0.7*bore, 0, 1.4*bore, 1.35*bore, 1)), gunmetal, bore/2)
	c.lamp(place(box(0, 0, 0.3*bore, 0.8*bore, 0.4)), tint, 1)
}

func paintMine(c *canvas, frame int) {
	c.plate(hull(12, 3.8, 25.5, 0.1).around(8), chrome, 4)
	c.glow(circle(21, 0, 0.5).around(8), amber.times(0.8-0.5*pulse(frame)), 4)
	c.dome(circle(0, 0, 16), gunmetal, 10)
	seams := line(1.5, 0, 0, 20, 0).around(8).rotated(turn / 16)
	c.dome(circle(0, 0, 16.3), brass, 14)
	c.lamp(seams.grown(-0.3).within(circle(0, 0, 15)), orange, pulse(frame))
	c.groove(circle(13, 0, 0.9).around(8))
	c.dome(circle(0, 0, 9.6), gunmetal, 2.5)
	c.core(vec{}, 5.4+1.6*pulse(frame), hex(0xff7a10), pulse(frame))
}
