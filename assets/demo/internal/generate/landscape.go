package main

import "math"

// crest is the height of a mountain range, from about 0 to 1, at a place in the noise.
func crest(at vec) float64 {
	height := 0.25 + 0.25*noise(at.times(0.5))
	weight := 0.5
	for range 5 {
		height += weight * (0.4 - math.Abs(noise(at)))
		at = at.times(2.1).plus(vec{7, 3})
		weight *= 0.45
	}
	return height
}

// A mountainRange stands on a line across the picture, in mist.
type mountainRange struct {
	foot, height     float64
	peaks            float64 // about how many there are across the picture
	lit, shade, mist rgb
}

// mountains paints a range, which tiles sideways.
func (c *canvas) mountains(r mountainRange) {
	// Going round a circle in the noise makes the two ends meet.
	place := func(x float64) vec {
		return polar(r.peaks/turn, turn*x/float64(c.width)).plus(vec{r.height, r.peaks})
	}
	tops := make([]float64, c.width)
	for x := range tops {
		tops[x] = r.foot - r.height*crest(place(float64(x)))
	}
	c.wash(box(0, r.foot-r.height/2, 2*float64(c.width), r.height+4, 0), func(p vec) (rgb, float64) {
		x := p.x + float64(c.width)/2
		depth := p.y - tops[int(x)]
		if depth < -0.5 {
			return black, 0
		}
		// The left side of each peak is lit, and so is that of each crag below it.
		x += 0.5 * depth * noise(place(x).times(1.5).plus(vec{0, p.y / 90}))
		crag := func(x float64) float64 { return crest(place(x).times(2.2).plus(vec{p.y / 110, p.y / 80})) }
		climb := r.height * ((crest(place(x+9))-crest(place(x-9)))/18*bell(depth, r.height/3) + (crag(x+1)-crag(x-1))/5)
		return r.shade.mix(r.lit, ease(-0.5, 0.7, climb)).mix(r.mist, ease(-0.62*r.height, 0.1*r.height, p.y-r.foot)), depth + 0.5
	})
}

// cloudCover is how thick the cloud is at a place on a level sky, from 0 to 1, and how
// brightly it is lit.
func cloudCover(at vec) (thickness, light float64) {
	here := fractal(at, 5)
	return ease(0.02, 0.4, here), clamp01(0.6 + 2.6*(here-fractal(at.times(0.97), 3)))
}
