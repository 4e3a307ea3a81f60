package main

var (
	pearl  = material{newRamp(0x3c4c6c, 0xa0b2cc, 0xe8f0f8, 0xffffff), cyan, 0.25}
	cobalt = enamel(0x061a48, 0x148ce0, 0x7ae6ff, cyan)
	glass  = material{newRamp(0x020a22, 0x042450, 0x0a5aa0, 0x5ae0ff), cyan.times(2), 1}
)

func paintShip(c *canvas, frame int) {
	c.flame(vec{-32, -6.5}, -22, 3.3, cyan, frame)
	c.flame(vec{-32, 6.5}, -22, 3.3, cyan, frame)
	paintShipHull(c, pulse(frame))
}

func paintLife(c *canvas) {
	c.zoom(0.5)
	paintShipHull(c, 1)
}

func paintShipHull(c *canvas, brightness float64) {
	wings := polygon(11, 4, -1, 12, -14, 20, -30, 20, -25, 12, -25, 4).paired()
	c.dome(line(2, -8, 13, 12, 13).paired(), chrome, 1)
	c.dome(box(0, 13, 10, 3.6, 1).paired(), steel, 1.8)
	c.plate(polygon(23, 2, 13, 9.5, 8, 9.5, 9, 2).paired(), cobalt, 1.2)
	c.plate(wings, pearl, 1.7)
	c.fill(line(3, -9, 10, -22, 19).paired().within(wings.grown(-1)), hex(0x1290e8), 0.95)
	c.groove(line(0.5, -3, 7, -8, 13).paired())
	c.plate(polygon(-33, 18.5, -17, 18, -7, 20, -17, 21.5, -31, 21.5).paired(), pearl, 1.5)
	c.lamp(line(1, -27, 19.9, -20, 19.9).paired(), cyan, brightness)

	c.dome(box(-31, 6.5, 8, 6.4, 1).paired(), gunmetal, 3)
	c.dome(box(-18, 6.5, 26, 8.4, 3).paired(), steel, 4.2)
	c.groove(line(0.6, -27, 3.5, -27, 9.8).row(3, 2.4).paired())
	c.lamp(line(1.1, -17, 7.4, -10, 7.4).paired(), cyan, brightness)
	c.lamp(line(1.2, -35, 4.8, -35, 8.2).paired(), cyan, 1)

	body := hull(37, 0.3, 28, 3, 14, 5.6, 0, 6.6, -10, 4.8, -24, 3.4, -29, 1)
	c.dome(body, pearl, 5.5)
	c.groove(union(line(0.5, 27, -4, 27, 4), line(0.5, -1, -7, -4, 0, -1, 7)).within(body))
	c.plate(hull(-5, 0.3, -13, 1.9, -32, 0.8), cobalt, 2)
	c.dome(hull(21, 0, 13, 1.9, 6, 2.2, 3, 0.8).grown(1.4), glass, 3.4)
	c.glow(line(0, 7, -1.4, 14, -1.2), white.times(0.8), 1.3)
}
