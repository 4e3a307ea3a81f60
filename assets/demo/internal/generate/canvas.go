package main

import (
	"image"
	"image/color"
	"math"
)

// A sample is a colour premultiplied by its alpha.
type sample struct {
	rgb
	alpha float64
}

// cover lays paint over the sample.
func (s *sample) cover(paint rgb, opacity float64) {
	opacity = clamp01(opacity)
	s.rgb = s.mix(paint.clamped(), opacity)
	s.alpha = lerp(s.alpha, 1, opacity)
}

// brighten adds light, and just enough alpha to carry it.
func (s *sample) brighten(light rgb) {
	l := light.clamped()
	s.rgb = rgb{lerp(s.r, 1, l.r), lerp(s.g, 1, l.g), lerp(s.b, 1, l.b)}
	s.alpha = lerp(s.alpha, 1, max(l.r, l.g, l.b))
}

// A canvas is one oversampled frame with its origin at the centre.
type canvas struct {
	width, height int // in pixels
	oversample    int
	unit          float64 // samples per unit of the drawing
	samples       []sample
}

func newCanvas(width, height, oversample int) *canvas {
	return &canvas{
		width:      width,
		height:     height,
		oversample: oversample,
		unit:       float64(oversample),
		samples:    make([]sample, width*height*oversample*oversample),
	}
}

// zoom scales everything that is drawn afterwards.
func (c *canvas) zoom(factor float64) { c.unit *= factor }

// visit calls touch for each sample within reach of s, with the sample's
// position and its distance from the edge of s.
func (c *canvas) visit(s shape, reach float64, touch func(out *sample, p vec, distance float64)) {
	columns, rows := c.width*c.oversample, c.height*c.oversample
	position := func(x, y int) vec {
		return vec{float64(2*x + 1 - columns), float64(2*y + 1 - rows)}.times(0.5 / c.unit)
	}
	// One distance tells that a whole tile is out of reach, so shapes need no bounds.
	const tile = 12
	for top := 0; top < rows; top += tile {
		for left := 0; left < columns; left += tile {
			if s(position(left+tile/2, top+tile/2)) > reach+tile/c.unit {
				continue
			}
			for y := top; y < min(top+tile, rows); y++ {
				for x := left; x < min(left+tile, columns); x++ {
					p := position(x, y)
					if distance := s(p); distance < reach {
						touch(&c.samples[y*columns+x], p, distance)
					}
				}
			}
		}
	}
}

// coverage is the share of a sample that a shape covers.
func (c *canvas) coverage(distance float64) float64 { return clamp01(0.5 - distance*c.unit) }

// wash covers s with a colour and an opacity that vary from point to point.
func (c *canvas) wash(s shape, paint func(p vec) (rgb, float64)) {
	c.visit(s, 0.5/c.unit, func(out *sample, p vec, distance float64) {
		tint, opacity := paint(p)
		out.cover(tint, opacity*c.coverage(distance))
	})
}

func (c *canvas) fill(s shape, tint rgb, opacity float64) {
	c.wash(s, func(vec) (rgb, float64) { return tint, opacity })
}

// shine adds light that varies from point to point within s.
func (c *canvas) shine(s shape, light func(p vec) rgb) {
	c.visit(s, 0, func(out *sample, p vec, _ float64) { out.brighten(light(p)) })
}

// glow lights s and its surroundings as far as reach.
func (c *canvas) glow(s shape, light rgb, reach float64) {
	c.visit(s, reach, func(out *sample, _ vec, distance float64) {
		out.brighten(light.times(falloff(distance, reach)))
	})
}

// shadow darkens what is already painted under and around s.
func (c *canvas) shadow(s shape, strength, reach float64) {
	c.visit(s, reach, func(out *sample, _ vec, distance float64) {
		out.rgb = out.times(1 - strength*falloff(distance, reach))
	})
}

// image averages the samples into pixels with straight alpha.
func (c *canvas) image() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, c.width, c.height))
	for y := range c.height {
		for x := range c.width {
			img.SetNRGBA(x, y, c.pixel(x, y))
		}
	}
	return img
}

func (c *canvas) pixel(x, y int) color.NRGBA {
	n := c.oversample
	var sum sample
	for row := y * n; row < (y+1)*n; row++ {
		for _, s := range c.samples[(row*c.width+x)*n:][:n] {
			sum = sample{sum.plus(s.rgb), sum.alpha + s.alpha}
		}
	}
	level := func(v float64) uint8 { return uint8(math.Round(255 * clamp01(v))) }
	alpha := level(sum.alpha / float64(n*n))
	if alpha == 0 {
		return color.NRGBA{}
	}
	straight := sum.times(1 / sum.alpha)
	return color.NRGBA{R: level(straight.r), G: level(straight.g), B: level(straight.b), A: alpha}
}
