package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// pixelsPerDegree is the scale of both the panorama and the compass.
const pixelsPerDegree = 6

var (
	outpostSun  = mgl64.Vec3{-0.78, -0.42, 0.4}.Normalize()
	outpostHaze = hex(0xe8b498)
	neonBlue    = rgb{0.3, 2, 3}
	neonOrange  = rgb{3, 1.1, 0.2}
)

// panoramaRay looks north, along y, from the middle of the picture.
func panoramaRay(p vec) ray {
	sin, cos := math.Sincos(p.x / pixelsPerDegree * degree)
	return ray{mgl64.Vec3{0, 0, 1.7}, mgl64.Vec3{sin, cos, -p.y / pixelsPerDegree * degree}}
}

func paintOutpost(c *canvas) {
	paintOutpostSky(c)
	scene := outpostBlocks()
	c.trace(scene, panoramaRay, func(s spot) rgb {
		color, emitted := s.block.skin(s)
		light := rgb{0.26, 0.36, 0.56}.times((0.9 + 0.25*s.normal[2] + 0.15*s.normal[0]) * scene.openness(s, 0.7))
		if facing := s.normal.Dot(outpostSun); facing > 0 {
			light = light.plus(rgb{2.1, 1.3, 0.75}.times(facing * scene.sees(s, outpostSun, 100)))
		}
		return exposed(color.filtered(light).plus(emitted)).mix(hex(0x9890a8).mix(outpostHaze, ease(20, 200, s.distance)), 1-math.Exp(-s.distance/130))
	})
}

func paintOutpostSky(c *canvas) {
	sky := newRamp(0xf8c498, 0xb898a8, 0x5878a8, 0x2c5488, 0x183860, 0x102444)
	c.wash(everywhere, func(p vec) (rgb, float64) { return sky.at(-p.y / 360), 1 })
	const radius = 105
	center := vec{150, -195}
	c.wash(circle(center.x, center.y, radius), func(p vec) (rgb, float64) {
		q := p.minus(center).times(1.0 / radius).rotated(0.35)
		bands := fractal(vec{q.x * 0.7, q.y*6 + q.x*q.x}, 4)
		return hex(0xf8e0d0).mix(hex(0xc08890), 0.4+bands), 0.06 + 0.85*onSphere(q).facing(towards(-0.9, -0.2, 0.2))
	})
	c.wash(circle(-640, -230, 26), func(p vec) (rgb, float64) {
		return hex(0xe0e8f8), 0.08 + onSphere(p.minus(vec{-640, -230}).times(1.0/26)).facing(towards(-1, 0.2, 0.2))
	})
	c.wash(box(0, -180, float64(c.width), 360, 0), func(p vec) (rgb, float64) {
		thickness, light := cloudCover(polar(420/(50-p.y), p.x/pixelsPerDegree*degree).plus(vec{3, 8}))
		return hex(0x6c6c98).mix(hex(0xffd0b0), light*ease(-420, -40, p.y)), 0.6 * thickness
	})
	sun := circle(math.Atan2(outpostSun[0], outpostSun[1])/degree*pixelsPerDegree, -150, 11)
	c.glow(sun, hex(0xffb870).times(0.8), 320)
	c.glow(sun, white, 40)
	c.mountains(mountainRange{2, 190, 15, hex(0xe0a898), hex(0x8880a8), outpostHaze})
	c.mountains(mountainRange{2, 100, 23, hex(0xb8888c), hex(0x68648c), outpostHaze.times(0.9)})
}

func outpostBlocks() blocks {
	concrete := panelled(hex(0x9ca0a8), vec{2.4, 1.6}, neonBlue, 3.4)
	dark := panelled(hex(0x485060), vec{1.6, 2.4}, neonOrange, 5.2)
	var bs blocks
	bs.add(0, 0, 2000, 2000, -1, 0, outpostDeck)
	// A gate stands to the north.
	bs.add(-5, 17, 2.4, 3, 0, 8.5, concrete)
	bs.add(5, 17, 2.4, 3, 0, 8.5, concrete)
	bs.add(0, 17, 14, 2.2, 5.8, 7.4, panelled(hex(0x485060), vec{2, 4}, neonBlue, 6.2))
	for _, b := range []struct {
		x, y, width, depth, height float64
		skin                       skin
	}{
		{-14, 13, 9, 12, 6.4, dark}, {15, 12, 8, 10, 4.6, concrete}, {19, 14, 5, 5, 11, dark}, {20, -7, 9, 11, 7, concrete},
		{-2, -20, 16, 7, 6.2, dark}, {-7, -22, 5, 5, 13, concrete}, {-24, -1, 5, 7, 4.2, concrete},
		{-4, 70, 7, 7, 19, dark}, {9, 95, 9, 9, 14, concrete}, {60, 4, 8, 8, 24, dark}, {34, -52, 9, 9, 20, concrete},
	} {
		bs.add(b.x, b.y, b.width, b.depth, 0, b.height, b.skin)
		bs.add(b.x, b.y, b.width+0.7, b.depth+0.7, b.height, b.height+0.5, dark)
		if b.height > 10 {
			bs.add(b.x, b.y, 0.25, 0.25, b.height, 1.45*b.height, dark)
		}
	}
	for _, b := range []struct {
		x, y, width, depth, height float64
		paint                      uint32
	}{
		{-3.6, 6.5, 1.5, 1.5, 1.3, 0xd87028}, {-5.2, 7.4, 1.6, 2.6, 2.2, 0x507890}, {4.6, 8.5, 2.2, 1.3, 1.1, 0x507890}, {2, 24, 2, 2, 2, 0xd87028},
		{10, 1.5, 2.5, 5, 2.6, 0xb84030}, {5.5, -6, 1.5, 1.5, 1.3, 0xd87028}, {-3, -9, 4, 1.4, 1.1, 0x507890}, {-10, 0.5, 1.6, 1.6, 1.4, 0xd87028}, {9, -13, 4, 2.4, 2.6, 0x507890},
	} {
		bs.add(b.x, b.y, b.width, b.depth, 0, b.height, cargo(hex(b.paint)))
	}
	return bs
}

// panelled is a wall of plates, with a strip of light at a height.
func panelled(color rgb, plate vec, light rgb, height float64) skin {
	return func(s spot) (rgb, rgb) {
		p := s.flat(s.at)
		inset, lot := masonry(p, plate)
		streaks := fractal(vec{p.x * 2, p.y * 0.3}, 2)
		tone := color.times((0.85 + 0.25*lot + 0.15*streaks) * (0.5 + 0.5*ease(0, 0.08, inset)) * (1 + 0.5*ease(0.12, 0.04, s.inset())))
		if s.axis == 2 {
			return tone, black
		}
		if lot > 0.86 && inset > 0.3 {
			tone = tone.times(0.35 + 0.2*math.Sin(30*p.y))
		}
		off := math.Abs(p.y - height)
		return tone.times(0.4 + 0.6*ease(0.6, 0.7, p.y)), light.times(ease(0.3, 0.4, s.inset()) * (ease(0.11, 0.05, off) + 0.07*falloff(off, 0.8)))
	}
}

// cargo is a ribbed crate in a dark frame.
func cargo(paint rgb) skin {
	return func(s spot) (rgb, rgb) {
		p := s.flat(s.at.Sub(s.block.low))
		ribbed := paint.times((0.8 + 0.2*math.Tanh(3*math.Sin(22*p.x)) + 0.2*fractal(p.times(3), 3)) * (0.5 + 0.5*ease(0.12, 0.24, s.inset())))
		frame := hex(0x38404c).times(1 + ease(0.04, 0.01, s.inset()))
		return frame.mix(ribbed, ease(0.11, 0.13, s.inset())), neonBlue.times(ease(0.01, -0.01, box(0.45, 0.32, 0.3, 0.06, 0)(p)))
	}
}

func outpostDeck(s spot) (color, emitted rgb) {
	p := s.flat(s.at)
	// Lines blur with distance, or they would break up.
	blur := 0.004 + s.distance*s.distance/900
	inset, lot := masonry(p.plus(vec{0.6, 0.8}), vec{2, 2})
	grime := fractal(p.times(1.3), 4)
	color = hex(0x5c626c).times((0.85 + 0.25*lot + 0.22*grime) * (1 - 0.014/(0.016+blur)*ease(0.02+blur, 0.01, inset)))
	lane := ease(blur/3, -blur/3, math.Abs(math.Abs(p.x)-2.3)-0.09)
	color = color.mix(hex(0xe8b030), lane*ease(-0.5, 0.1, grime))
	sand := ease(0.1, 0.75, noise(p.times(0.16))+0.4*grime+p.length()/70)
	return color.mix(hex(0xa07858).times(1+0.15*grime), sand), black
}

// paintHeldRifle paints the bottom right corner of a view of 640×720.
func paintHeldRifle(c *canvas) {
	const focalLength = 560
	aim := vec{-140, -200}
	shell := gunPaint(hex(0xb8c0c8))
	steelwork := gunPaint(hex(0x303640))
	lamp := func(spot) (rgb, rgb) { return black, neonBlue }
	var gun blocks
	part := func(width, back, front, bottom, top float64, s skin) {
		gun.add(0.17, (back+front)/2, width, front-back, bottom-0.17, top-0.17, s)
	}
	part(0.018, 0.9, 1.2, -0.012, 0.006, steelwork)
	part(0.032, 1.1, 1.2, -0.02, 0.013, steelwork)
	part(0.056, 0.3, 0.92, -0.05, 0.018, steelwork)
	part(0.068, 0.62, 0.88, -0.018, 0.012, shell)
	part(0.076, 0.34, 0.58, -0.036, 0.012, shell)
	part(0.079, 0.47, 0.51, -0.037, 0.013, gunPaint(hex(0xf07820)))
	part(0.078, 0.36, 0.45, -0.012, -0.007, lamp)
	part(0.044, 0.15, 0.34, -0.07, 0.006, steelwork)
	part(0.04, 0.46, 0.56, -0.2, 0, steelwork)
	part(0.064, 0.36, 0.56, -0.075, -0.04, steelwork)
	for i := range 5 {
		y := 0.64 + 0.048*float64(i)
		part(0.06, y, y+0.026, -0.036, -0.028, lamp)
	}
	for i := range 14 {
		y := 0.33 + 0.04*float64(i)
		part(0.028, y, y+0.02, 0.018, 0.024, steelwork)
	}
	part(0.006, 0.87, 0.89, 0.018, 0.05, steelwork)
	part(0.04, 0.42, 0.5, 0.02, 0.036, steelwork)
	part(0.046, 0.47, 0.49, 0.076, 0.081, steelwork)
	gun.add(0.149, 0.48, 0.005, 0.02, -0.14, -0.092, steelwork)
	gun.add(0.191, 0.48, 0.005, 0.02, -0.14, -0.092, steelwork)

	camera := func(p vec) ray {
		q := p.minus(aim).times(1.0 / focalLength)
		return ray{along: mgl64.Vec3{q.x, 1, -q.y}}
	}
	c.trace(gun, camera, func(s spot) rgb {
		color, emitted := s.block.skin(s)
		light := [3]rgb{{0.85, 0.68, 0.6}, {0.25, 0.3, 0.45}, {0.9, 1.05, 1.35}}[s.axis]
		return exposed(color.filtered(light).times(gun.openness(s, 0.012)).plus(emitted))
	})
	glass := box(58, -64, 44, 46, 1)
	c.wash(glass, func(p vec) (rgb, float64) { return cyan, 0.16 + 0.3*falloff(-glass(p), 8) })
	c.blaze(union(ring(9, 0.8), circle(0, 0, 1.3)).moved(58, -64), orange, 2, 3)
	paintGauntlet(c)
}

// paintGauntlet paints the left arm, whose fingers curl over the rifle's side.
func paintGauntlet(c *canvas) {
	armor := material{newRamp(0x10141c, 0x303848, 0x747c8c, 0xd8ccc8), hex(0x204070), 0.25}
	glove := material{newRamp(0x06080c, 0x141820, 0x2c3038, 0x686468), hex(0x182848), 0.1}
	part := func(s shape, m material, radius float64) {
		c.shadow(s.moved(1, 3), 0.7, 7)
		c.polished(s, m, radius)
	}
	for i := range 4 {
		put := placed(-58+7*float64(i), -42+13*float64(i), 0.82+0.09*float64(i))
		part(put(stroke(16, 12, -6, 14, 0, -4, 17, -13)), glove, 7)
		part(put(line(9, -4, 6, -1, -3)), armor, 3)
	}
	part(blob(-70, -30, -54, -14, -32, 16, -36, 44, -66, 50, -78, 10), glove, 16)
	part(polygon(-70, -14, -60, -10, -45, 16, -49, 30, -69, 30, -73, 10).grown(2), armor, 4)
	c.draped(stroke(46, 100, -58, 50, -84, 110, -118, 190), glove, 22, 7)
	part(stroke(9, 9, -82, 44, -58, 42, -36, 56), matte(0xe87020), 4)
	part(polygon(-84, 56, -62, 53, -42, 66, -46, 112, -78, 100, -110, 100).grown(2), armor, 7)
	part(polygon(-114, 108, -80, 108, -48, 121, -56, 175, -150, 175).grown(2), armor, 7)
	c.fill(polygon(-80, 64, -63, 63, -68, 91, -92, 91).grown(2), smokedGlass, 1)
	c.blaze(union(line(2, -78, 69, -68, 69), line(2, -81, 77, -72, 77), line(2, -85, 85, -71, 85)), cyan, 2, 5)
	c.groove(union(line(1.5, -84, 116, -100, 165), line(2.5, -72, 128, -60, 133), line(2.5, -74, 137, -62, 142)))
}

// gunPaint is worn bright along the edges.
func gunPaint(color rgb) skin {
	return func(s spot) (rgb, rgb) {
		wear := fractal(s.flat(s.at).times(90), 3)
		return color.times(0.9+0.12*wear).mix(hex(0xd0d8e0), 0.45*ease(0.003+0.002*wear, 0.0005, s.inset())), black
	}
}
