package main

import (
	"math"
	"slices"
)

var (
	racingNavy = hex(0x0c1438)
	racingPink = hex(0xff2868)
)

// The tachometer runs clockwise from 0 to 10, and is red from 8.
const (
	dialSweep   = 270 * degree
	dialRedline = 0.8
)

func racerFiles() []hudFile {
	var a atlas
	a.paint("tach-face", 256, 256, 1.5, paintDial)
	a.paint("tach-arc", 256, 256, 1.5, paintDialArc)
	a.paint("needle", 24, 256, 1.5, func(c *canvas) {
		needle := polygon(-1, -104, 1, -104, 3.6, 0, 3, 22, -3, 22, -3.6, 0)
		c.haze(needle, racingPink, 0.6, 8)
		c.wash(needle, func(p vec) (rgb, float64) { return heated(racingPink, 0.55+0.45*bell(p.x, 1.2)), 1 })
	})
	a.paint("hub", 40, 40, 1.5, func(c *canvas) {
		c.polished(circle(0, 0, 17), chrome, 3)
		c.polished(circle(0, 0, 13), gunmetal, 12)
	})
	a.paint("gear-plate", 64, 56, 1.5, func(c *canvas) { c.glossy(leaning(48, 48), 24, newRamp(0xffec60, 0xffc010, 0xff9010)) })
	a.paint("flag", 64, 56, 1.5, paintChequeredFlag)
	a.paint("car-dot", 16, 16, 2, func(c *canvas) {
		c.fill(circle(0, 0, 7.2), racingNavy, 1)
		c.gradient(circle(0, 0, 5.4), -5, 5, ramp{white, white, white.times(0.75)})
	})
	addRacerPlates(&a)
	addRacerLights(&a)
	addRacerControls(&a)
	return slices.Concat(a.files(1024), racerSounds(), circuitFiles(), racingFontFiles(), []hudFile{
		pictureFile("car.png", painting(320, 192, 1.25, paintRaceCar)),
		pictureFile("rival.png", painting(320, 192, 1, paintRivalCar)),
		backdropFile(1280, 720, paintCoastRoad),
	})
}

// alongDial is how far round the dial p is, from 0 to 1.
func alongDial(p vec) float64 { return 0.5 + math.Atan2(p.x, -p.y)/dialSweep }

func paintDial(c *canvas) {
	c.wash(circle(0, 0, 124), func(p vec) (rgb, float64) {
		return racingNavy.mix(hex(0x1c3890), 0.7*bell(p.length()-60, 34)), 0.9
	})
	c.fill(ring(124, 3), white, 1)
	c.fill(ring(113, 10).within(sector(dialSweep)), black, 0.5)
	redZone := sector((1 - dialRedline) * dialSweep).rotated(dialRedline / 2 * dialSweep)
	c.wash(ring(95, 22).within(redZone), func(p vec) (rgb, float64) { return racingPink, 0.8 * ease(80, 112, p.length()) })
	c.fill(ring(124, 3).within(redZone), racingPink, 1)
	for i := range 51 {
		tick := box(0, -102, 1.2, 6, 0)
		if i%5 == 0 {
			tick = box(0, -98.5, 3, 13, 0)
		}
		c.fill(tick.rotated((float64(i)/50-0.5)*dialSweep), white, 1)
	}
	c.fill(ring(58, 1).within(sector(dialSweep)), cyan, 0.5)
	c.wash(circle(0, 0, 121).within(circle(-50, -190, 200)), func(p vec) (rgb, float64) { return white, 0.12 * ease(30, -120, p.y) })
}

func paintDialArc(c *canvas) {
	colors := newRamp(0x2080ff, 0x20d8ff, 0x40ffc0, 0xffe830, 0xff7830, 0xff2868)
	arc := ring(113, 8).within(sector(dialSweep))
	c.wash(ring(108, 32).within(sector(dialSweep)), func(p vec) (rgb, float64) {
		return colors.at(alongDial(p)), 0.55 * falloff(arc(p), 14) * ease(124, 119, p.length())
	})
	c.wash(arc, func(p vec) (rgb, float64) {
		return colors.at(alongDial(p)).mix(white, 0.5*bell(p.length()-113, 1.6)), 1
	})
}

// leaning is the slanted box of every plate.
func leaning(width, height float64) shape { return box(0, 0, width, height, 3).slanted(0.22) }

// glossy paints a plate that reaches half above and below the centre, with a shine on its upper half.
func (c *canvas) glossy(s shape, half float64, colors ramp) {
	c.fill(s.grown(1.2), racingNavy, 0.9)
	c.gradient(s, -half, half, colors)
	c.wash(s.without(below(-1)), func(p vec) (rgb, float64) { return white, 0.1 - 0.14*p.y/half })
	c.wash(s.without(s.grown(-1)), func(p vec) (rgb, float64) { return white, 0.35 - 0.3*p.y/half })
}

func addRacerPlates(a *atlas) {
	plate := func(name string, height int, colors ramp) {
		a.paint(name, 64, height, 1, func(c *canvas) {
			h := float64(height)
			c.glossy(leaning(58-0.22*h, h-4), h/2, colors)
		}).sliced(24, 0)
	}
	plate("row", 32, newRamp(0x1c2c6c, 0x0c1438))
	plate("row-player", 32, newRamp(0xff4880, 0xd81050))
	plate("row-white", 32, newRamp(0xffffff, 0xc8c8c8))
	plate("position-plate", 80, newRamp(0xff5088, 0xf01860, 0xb00858))
	plate("time-plate", 56, newRamp(0x203480, 0x0c1438))

	a.paint("boost-frame", 240, 28, 1.5, func(c *canvas) {
		c.fill(leaning(230, 23), racingNavy, 0.85)
		c.fill(leaning(230, 23).outline(2), white, 1)
	})
	a.paint("boost-fill", 240, 28, 1.5, func(c *canvas) {
		cells := polygon(-11, -8, 7, -8, 13, 0, 7, 8, -11, 8, -5, 0).row(10, 21.6).moved(-98, 0)
		c.wash(cells, func(p vec) (rgb, float64) {
			return newRamp(0x2070ff, 0x20d8ff, 0xb0fff0).at(0.5+p.x/220).mix(white, 0.35*ease(0.5, -0.5, p.y)), 1
		})
	})
	a.paint("boost-icon", 32, 32, 2, func(c *canvas) {
		c.glossy(polygon(1, -14, 9, -14, 3, -3, 10, -3, -6, 14, -2, 3, -9, 3), 14, newRamp(0xfff080, 0xffb010))
	})
}

func addRacerLights(a *atlas) {
	for _, light := range []struct {
		name string
		tint rgb
		heat float64
	}{{"off", hex(0x404860), 0.2}, {"red", hex(0xff2030), 0.85}, {"green", hex(0x20f060), 0.85}} {
		a.paint("light-"+light.name, 80, 80, 1.2, func(c *canvas) {
			c.polished(box(0, 0, 70, 70, 14), gunmetal, 4)
			c.polished(circle(0, 0, 29), chrome, 2.5)
			lens := circle(0, 0, 25.5)
			c.fill(lens.grown(0.8), ink, 1)
			c.wash(lens, func(p vec) (rgb, float64) {
				diode := bell(vec{math.Remainder(p.x, 5), math.Remainder(p.y, 5)}.length(), 1.7)
				return heated(light.tint, light.heat*(0.35+0.4*bell(p.length(), 18)+0.35*diode)), 1
			})
			c.glow(lens, light.tint.times(0.6*light.heat*light.heat), 14)
			c.wash(ellipse(0, -13, 16, 9), func(p vec) (rgb, float64) { return white, 0.35 * ease(-4, -24, p.y) })
		})
	}
}

func paintChequeredFlag(c *canvas) {
	c.polished(line(3, -22, -24, -28, 25), chrome, 1.5)
	wave := func(p vec) vec { return vec{p.x + 0.12*p.y + 23, p.y + 22 - 3*math.Sin((p.x+22)/7)} }
	cloth := shape(func(p vec) float64 { return 0.8 * box(24, 16, 48, 32, 0)(wave(p)) })
	c.fill(cloth.grown(1), racingNavy, 1)
	c.wash(cloth, func(p vec) (rgb, float64) {
		q := wave(p).times(turn / 16)
		return racingNavy.mix(white, ease(-0.05, 0.05, math.Sin(q.x)*math.Sin(q.y))).times(0.88 + 0.16*math.Cos((p.x+22)/7)), 1
	})
}

func addRacerControls(a *atlas) {
	a.paint("stick-base", 160, 160, 1.25, func(c *canvas) {
		c.wash(circle(0, 0, 76), func(p vec) (rgb, float64) { return racingNavy, 0.3 + 0.35*ease(30, 76, p.length()) })
		c.fill(ring(76, 3), white, 0.9)
		c.fill(ring(44, 1), white, 0.3)
		c.fill(line(4, 56, -9, 64, 0, 56, 9).twinned(), white, 0.9)
	})
	a.paint("stick-knob", 72, 72, 1.25, func(c *canvas) {
		c.glossy(circle(0, 0, 33), 33, newRamp(0xffffff, 0xb0c0e0))
		c.gradient(circle(0, 0, 25), -25, 25, newRamp(0x1050d8, 0x30c8ff))
		c.wash(ellipse(0, -11, 18, 11), func(p vec) (rgb, float64) { return white, 0.5 * ease(2, -24, p.y) })
	})
	for _, pedal := range []struct {
		name          string
		width, height int
		tint          rgb
	}{{"gas", 72, 128, hex(0x30f090)}, {"brake", 96, 88, racingPink}} {
		paint := func(c *canvas, pressed float64) {
			w := float64(pedal.width) - 14
			h := float64(pedal.height) - 18
			face := box(0, 0, w, h, 11).scaled(1-0.05*pressed).moved(0, 5*pressed-3)
			c.haze(face, pedal.tint, pressed, 8)
			c.fill(box(0, 3, w, h, 11).grown(1-3*pressed), racingNavy, 0.9)
			c.polished(face, chrome, 3)
			c.gradient(face.grown(-3.5), -h/2, h/2, ramp{hex(0xe8f0ff).mix(pedal.tint, 0.7*pressed), hex(0x8894b8).mix(pedal.tint, 0.5*pressed)})
			for y := 20 - h/2; y < h/2-14; y += 15 {
				c.polished(line(6.5, 14-w/2, y, w/2-14, y).moved(0, 5*pressed-3), gunmetal, 3)
			}
			c.fill(line(3, 16-w/2, 9-h/2, w/2-16, 9-h/2).moved(0, 7*pressed-3), pedal.tint.mix(white, pressed), 1)
		}
		a.paint(pedal.name, pedal.width, pedal.height, 1.25, func(c *canvas) { paint(c, 0) })
		a.paint(pedal.name+"-down", pedal.width, pedal.height, 1.25, func(c *canvas) { paint(c, 1) })
	}
}
