package main

const (
	capHeight   = 70
	letterSlant = 0.26
)

// A glyph has its top left corner at the origin.
type glyph struct {
	shape   shape
	advance float64
}

var glyphs = map[rune]glyph{
	'S': {polygon(13, 0, 72, 0, 64, 15, 21, 15, 17, 19, 17, 23.5, 21, 27.5, 57, 27.5, 70, 40, 70, 57,
		57, 70, -4, 70, 4, 55, 49, 55, 53, 51, 53, 46.5, 49, 42.5, 13, 42.5, 0, 30, 0, 13), 72},
	'T': {polygon(8, 0, 72, 0, 72, 15, 46, 15, 46, 70, 28, 70, 28, 15, 0, 15), 61},
	'A': {polygon(0, 70, 30, 0, 50, 0, 80, 70, 61, 70, 56, 58, 24, 58, 19, 70).
		without(polygon(40, 20, 50, 44, 30, 44)), 87},
	'R': {polygon(0, 0, 56, 0, 69, 13, 69, 34, 57, 45, 73, 70, 52, 70, 38, 47, 17, 47, 17, 70, 0, 70).
		without(polygon(17, 15, 48, 15, 52, 19, 52, 28, 48, 32, 17, 32)), 75},
	'W': {polygon(0, 0, 18, 0, 31, 44, 45, 0, 61, 0, 75, 44, 88, 0, 106, 0, 84, 70, 67, 70, 53, 27, 39, 70, 22, 70), 93},
	'K': {polygon(0, 0, 17, 0, 17, 27, 25, 27, 48, 0, 70, 0, 40, 34.5, 71, 70, 48, 70, 25, 42.5, 17, 42.5, 17, 70, 0, 70), 78},
	'E': {polygon(0, 0, 68, 0, 60, 15, 17, 15, 17, 27.5, 55, 27.5, 47, 42.5, 17, 42.5, 17, 55, 66, 55, 58, 70, 0, 70), 66},
}

// lettering sets text centred on the origin.
func lettering(text string) shape {
	var letters []shape
	width := 0.0
	for _, r := range text {
		g := glyphs[r]
		letters = append(letters, g.bounded().moved(width, 0))
		width += g.advance
	}
	return union(letters...).moved(-width/2, -capHeight/2).slanted(letterSlant)
}

// bounded spares distant points the cost of measuring every edge.
func (g glyph) bounded() shape {
	const margin = 30 // beyond the reach of any glow
	bounds := box(g.advance/2, capHeight/2, g.advance+36, capHeight, 0)
	return func(p vec) float64 {
		if distance := bounds(p); distance > margin {
			return distance
		}
		return g.shape(p)
	}
}

func paintLogo(c *canvas) {
	word := lettering("STARWAKE").moved(0, -8)
	c.glow(word, hex(0x1464ff).times(0.75), 28)
	for depth := 6.0; depth > 0; depth -= 2 {
		c.fill(word.grown(2).moved(depth/2, depth), hex(0x0a2a66).times(1.2-depth/9), 1)
	}
	c.glow(word.grown(2), cyan.times(0.7), 4)
	c.fill(word.grown(1.6), hex(0x04122e), 1)

	// Chrome mirrors a sky above its horizon and a glowing ground below.
	sky := newRamp(0x6aaaf0, 0xc4e6ff, 0xffffff)
	ground := newRamp(0x0a1e5a, 0x126ed0, 0x3ce0ff, 0xd8ffff)
	bevel := func(p vec) float64 { return min(-word(p), 2.4) }
	c.wash(word, func(p vec) (rgb, float64) {
		level := p.y + 8 + p.x/160
		face := sky.at(1+level/35).mix(ground.at(level/35), ease(-0.6, 0.6, level))
		n := slope(bevel, p)
		return face.mix(pearl.lit(n), ease(0.98, 0.85, n.z)), 1
	})

	wake := hull(-320, 0, 250, 1.7, 296, 0).moved(0, 50)
	c.glow(wake, hex(0x1490ff).times(0.7), 10)
	c.wash(wake, func(p vec) (rgb, float64) { return heated(cyan, 0.7+p.x/900), 1 })
	c.flare(vec{290, 50}, 28, cyan)
	c.flare(vec{-286, -42}, 26, heated(cyan, 0.8))
}
