package main

import "math"

var stones = []material{
	{newRamp(0x120e18, 0x3c3038, 0x806a5c, 0xd8c0a0), hex(0x5a6ad8), 0},
	{newRamp(0x0e0e1a, 0x30323f, 0x6c6c76, 0xc8c4c0), hex(0x7a5ad0), 0},
	{newRamp(0x160c14, 0x462a2a, 0x8e5c44, 0xe4b486), hex(0x5a6ad8), 0},
}

type crater struct {
	at     vec
	radius float64
}

// height is a bowl with a raised lip.
func (k crater) height(p vec) float64 {
	r := p.minus(k.at).length() / k.radius
	if r > 2 {
		return 0
	}
	return k.radius * (0.1*bell(r-1, 0.25) - 0.36*ease(1.05, 0.2, r))
}

func paintRock(c *canvas, variant int) {
	d := newDice(40 + variant)
	grain := vec{d.between(0, noisePeriod), d.between(0, noisePeriod)}
	outline := rockOutline(d, grain)
	craters := make([]crater, 13)
	for i := range craters {
		// Stepping by the golden angle spreads the craters evenly.
		at := polar(9.5*math.Sqrt(float64(i)+1), 2.4*float64(i)+grain.x)
		craters[i] = crater{at, 2.5 + d.between(5, 11)/(1+0.4*float64(i))}
	}
	height := func(p vec) float64 {
		depth := max(-outline(p), 0)
		h := 3.6*math.Sqrt(min(depth, 20)*(2-min(depth, 20)/20)+0.4) - p.dot(p)/130
		rough := fractal(p.times(1.0/15).plus(grain), 4)
		for _, k := range craters {
			h += k.height(p.plus(vec{rough, -rough}.times(2)))
		}
		return h + 3*rough
	}
	c.fill(outline.grown(0.7), ink, 0.9)
	c.wash(outline, func(p vec) (rgb, float64) {
		mottle := 1 + 0.3*fractal(p.times(0.14).minus(grain), 3)
		return stones[variant].lit(slope(height, p)).times(mottle), 1
	})
}

// rockOutline is an irregular polygon with chipped edges.
func rockOutline(d dice, grain vec) shape {
	const corners = 11
	var xy []float64
	for i := range corners {
		p := polar(d.between(29, 38), turn*(float64(i)+d.between(-0.25, 0.25))/corners)
		xy = append(xy, p.x, p.y)
	}
	block := polygon(xy...).grown(7)
	return func(p vec) float64 { return block(p) + 1.6*noise(p.times(0.12).plus(grain)) }
}
