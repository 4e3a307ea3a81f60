package main

var (
	crimson  = enamel(0x22040f, 0xa4142c, 0xf85a4c, pink)
	obsidian = material{newRamp(0x0a0812, 0x221c2e, 0x48405c, 0x9c90b4), pink, 0.35}
)

func paintBoss(c *canvas, frame int) {
	paintBossEngines(c, frame)
	paintBossFrame(c, pulse(frame))
	paintBossWings(c, pulse(frame))
	paintBossBody(c, pulse(frame))
	paintBossReactor(c, frame)
}

func paintBossEngines(c *canvas, frame int) {
	for i, y := range []float64{-50, -19, 19, 50} {
		nozzle := vec{126 - y*y/180, y}
		c.flame(nozzle, 33, 7.5, hex(0xff5a28), (frame+i)%loopFrames)
		c.dome(box(nozzle.x-8, y, 20, 17, 2), chrome, 8)
		c.dome(box(nozzle.x-28, y, 46, 23, 4), obsidian, 11)
		c.groove(line(1.1, nozzle.x-20, y-10, nozzle.x-20, y+10).row(3, 4.5))
	}
}

// paintBossFrame paints the machinery that shows between the armour plates.
func paintBossFrame(c *canvas, brightness float64) {
	c.plate(hull(-72, 16, -52, 46, -22, 60, -14, 92, 56, 92, 72, 62, 94, 40, 98, 0), gunmetal, 3)
	c.groove(line(1.4, -12, 50, -12, 76).row(16, 5).paired())
	c.dome(union(line(4, -36, 57, 70, 57), line(3, -20, 64, 62, 64)).paired(), chrome, 2)
	struts := polygon(-10, 40, 3, 40, 13, 82, 0, 82).row(2, 40).paired()
	c.plate(struts, obsidian, 2.5)
	c.lamp(line(2, 0.5, 57, 3.5, 69).row(2, 40).paired(), pink, brightness)
	// The beam leaves along this rail between the jaws.
	c.plate(hull(-104, 4, -96, 9, -30, 12), gunmetal, 2.5)
	c.dome(box(-90, 0, 4, 23, 1.5).row(5, 10), chrome, 2)
	c.lamp(line(3, -102, 0, -40, 0), magenta, brightness)
}

func paintBossWings(c *canvas, brightness float64) {
	c.plate(polygon(50, 76, 84, 74, 128, 92, 88, 94, 60, 104).paired(), obsidian, 4)
	c.plate(polygon(-2, 104, -44, 121, 10, 119, 34, 110).paired(), chrome, 4)
	wings := polygon(-40, 94, -20, 73, 52, 72, 78, 92, 120, 131, 58, 122, -8, 111).paired()
	c.plate(wings, obsidian, 4)
	armour := polygon(6, 97, 20, 79, 50, 78, 73, 96, 108, 125, 59, 116, 18, 108).paired()
	c.plate(armour, crimson, 3)
	c.groove(union(line(0.8, 44, 78, 38, 96, 46, 114), line(0.8, 70, 93, 62, 104, 68, 118)).paired().within(armour))
	c.fill(line(3, 76, 98, 74, 122).row(3, 7).paired().within(armour.grown(-3)), hex(0xffb43c), 0.85)
	c.groove(union(circle(23, 85, 1), circle(23, 103, 1)).row(2, 9).paired())
	c.lamp(line(2.2, 47, 90, 45, 96, 49, 105).row(2, 6).paired(), orange, brightness)

	c.barrel(vec{-98, 85}, 58, 10, pink)
	c.plate(hull(-62, 7, -52, 14, -12, 16, 4, 9).moved(0, 85).paired(), crimson, 3.5)
	c.groove(line(1.2, -50, 80, -50, 90).row(3, 4).paired())
	c.dome(circle(-20, 85, 11).paired(), obsidian, 4)
	for _, y := range []float64{-85, 85} {
		c.core(vec{-20, y}, 5, pink, 1-brightness)
	}
}

func paintBossBody(c *canvas, brightness float64) {
	c.plate(polygon(-118, 21, -116, 8, -107, 20).row(4, 15).paired(), chrome, 3)
	jaws := polygon(-149, 13, -112, 18, -60, 18, -30, 12, -20, 50, -62, 53, -110, 40).paired()
	c.plate(jaws, obsidian, 4.5)
	armour := polygon(-137, 19, -106, 25, -72, 26, -52, 36, -50, 48, -63, 48, -108, 36).paired()
	c.plate(armour, crimson, 3)
	c.groove(line(0.8, -104, 22, -98, 48).row(2, 17).paired().within(armour))
	c.lamp(polygon(-82, 32, -66, 34, -58, 42, -68, 40).paired(), amber, brightness)

	body := hull(-52, 14, -44, 34, -20, 51, 34, 51, 66, 40, 92, 22, 102, 8)
	c.plate(body, obsidian, 5)
	c.groove(line(0.8, 36, 0, 70, 0).around(10).within(body.grown(-1)))
	c.plate(polygon(30, 33, 44, 16, 80, 14, 88, 20, 63, 37, 34, 46, 20, 45).paired(), crimson, 3)
	c.lamp(box(50, 26, 3, 8, 1).slanted(0.5).moved(12, 0).row(4, 6).paired(), orange, brightness)
	c.plate(hull(36, 10, 92, 9, 114, 4, 136, 0.5), obsidian, 4)
	c.plate(hull(52, 0.5, 62, 5, 92, 4, 118, 0.5), crimson, 4)
	c.lamp(circle(48, 11.5, 0.8).row(8, 5.5).paired(), amber, 1)
}

func paintBossReactor(c *canvas, frame int) {
	c.dome(circle(0, 0, 39), gunmetal, 5)
	c.lamp(circle(0, 0, 30).outline(2), pink, pulse(frame))
	gaps := line(3, 20, 0, 50, 0).around(10)
	c.plate(circle(0, 0, 37.5).outline(8).without(gaps), crimson, 2.2)
	c.dome(circle(0, 0, 25).outline(5), chrome, 2.5)
	c.core(vec{}, 21.5, hex(0xff2a9a), pulse(frame))
	c.plate(hull(19, 0.5, 27, 4, 43, 3, 46, 0.5).around(4).rotated(turn/8), chrome, 2.5)
}
