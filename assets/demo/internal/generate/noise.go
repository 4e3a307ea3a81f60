package main

import (
	"math"
	"math/rand/v2"
)

// dice is a seeded source of random numbers.
type dice struct{ source *rand.PCG }

func newDice(seed int) dice { return dice{rand.NewPCG(uint64(seed), 0x57a23a4e)} }

func (d dice) between(low, high float64) float64 {
	return lerp(low, high, float64(d.source.Uint64()>>11)/(1<<53))
}

// noisePeriod is the distance after which noise repeats along either axis.
const noisePeriod = 256

var gradients = func() (table [noisePeriod][noisePeriod]vec) {
	d := newDice(1)
	for y := range table {
		for x := range table[y] {
			table[y][x] = polar(1.5, d.between(0, turn))
		}
	}
	return table
}()

// noise is smooth gradient noise, roughly within [-1, 1], whose features are
// about one unit across.
func noise(p vec) float64 {
	left, top := math.Floor(p.x), math.Floor(p.y)
	x, y := p.x-left, p.y-top
	corner := func(dx, dy int) float64 {
		g := gradients[(int(top)+dy)&(noisePeriod-1)][(int(left)+dx)&(noisePeriod-1)]
		return g.dot(vec{x - float64(dx), y - float64(dy)})
	}
	across, down := x*x*(3-2*x), y*y*(3-2*y)
	return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across), down)
}

// fractal adds octaves of ever finer and fainter noise.
func fractal(p vec, octaves int) float64 {
	sum, weight := 0.0, 0.6
	for range octaves {
		sum += weight * noise(p)
		// Turning each octave hides the lattice.
		p = vec{1.6*p.x - 1.2*p.y + 17, 1.2*p.x + 1.6*p.y + 5}
		weight *= 0.54
	}
	return sum
}
