package main

import (
	"math"
	"slices"
)

// degree is in radians.
const degree = turn / 360

func ellipse(x, y, radiusX, radiusY float64) shape {
	return func(p vec) float64 {
		q := vec{(p.x - x) / radiusX, (p.y - y) / radiusY}
		return (q.length() - 1) * min(radiusX, radiusY)
	}
}

func ring(radius, width float64) shape { return circle(0, 0, radius).outline(width) }

func diamond(x, y, radiusX, radiusY float64) shape {
	return polygon(x-radiusX, y, x, y-radiusY, x+radiusX, y, x, y+radiusY)
}

// below is the half of the plane under y.
func below(y float64) shape { return func(p vec) float64 { return y - p.y } }

// sector is the slice of the plane within half of sweep of straight up.
func sector(sweep float64) shape {
	return func(p vec) float64 {
		off := math.Abs(math.Atan2(p.x, -p.y)) - sweep/2
		return p.length() * math.Sin(min(max(off, -turn/4), turn/4))
	}
}

// spline is a smooth path through all of the points but the first and the last,
// with the given number of steps from each to the next.
func spline(through []vec, steps int) []vec {
	var path []vec
	for i := range len(through) - 3 {
		p := through[i:]
		for step := range steps {
			t := float64(step) / float64(steps)
			path = append(path, p[0].times(t*((2-t)*t-1)).plus(p[1].times(t*t*(3*t-5)+2)).
				plus(p[2].times(t*((4-3*t)*t+1))).plus(p[3].times((t-1)*t*t)).times(0.5))
		}
	}
	return path
}

// loop is a smooth closed path through the given x, y pairs.
func loop(steps int, xy ...float64) []vec {
	p := points(xy)
	return spline(slices.Concat(p[len(p)-1:], p, p[:2]), steps)
}

func coordinates(path []vec) []float64 {
	var xy []float64
	for _, p := range path {
		xy = append(xy, p.x, p.y)
	}
	return xy
}

// blob has a smooth edge through the given x, y pairs. A pair that is given twice is a corner.
func blob(xy ...float64) shape { return polygon(coordinates(loop(5, xy...))...) }

// vase is a blob symmetric about the y axis, given by its right half from the
// top of the axis to the bottom.
func vase(xy ...float64) shape {
	whole := slices.Clone(xy)
	for _, p := range slices.Backward(points(xy[2 : len(xy)-2])) {
		whole = append(whole, -p.x, p.y)
	}
	return blob(whole...)
}

// stroke is a smooth line through the given x, y pairs, whose width goes from start to end.
func stroke(start, end float64, xy ...float64) shape {
	through := points(xy)
	last := through[len(through)-1]
	path := append(spline(slices.Concat(through[:1], through, []vec{last}), 5), last)
	return func(p vec) float64 {
		nearest := math.Inf(1)
		for i, next := range path[1:] {
			along := next.minus(path[i])
			offset := p.minus(path[i])
			t := clamp01(offset.dot(along) / along.dot(along))
			width := lerp(start, end, (float64(i)+t)/float64(len(path)-1))
			nearest = min(nearest, offset.minus(along.times(t)).length()-width/2)
		}
		return nearest
	}
}

// twinned reflects a shape that lies right of the y axis to its left as well.
func (s shape) twinned() shape {
	return func(p vec) float64 { return s(vec{math.Abs(p.x), p.y}) }
}

// quartered reflects a shape that lies below and right of the origin into each quarter.
func (s shape) quartered() shape { return s.twinned().paired() }

func (s shape) scaled(factor float64) shape {
	return func(p vec) float64 { return factor * s(p.times(1/factor)) }
}

// ragged makes the edge of s wander by up to depth, in bumps of the given size.
func (s shape) ragged(depth, size float64) shape {
	return func(p vec) float64 { return (s(p) + depth*fractal(p.times(1/size), 3)) / (1 + depth/size) }
}

// tiled blends a field with its neighbours, so that it repeats every period along both axes.
func tiled(period float64, field func(vec) float64) func(vec) float64 {
	return func(p vec) float64 {
		x, y := fraction(p.x/period), fraction(p.y/period)
		at := func(dx, dy float64) float64 { return field(vec{x - dx, y - dy}.times(period)) }
		across := ease(0, 1, x)
		down := ease(0, 1, y)
		return lerp(lerp(at(0, 0), at(1, 0), across), lerp(at(0, 1), at(1, 1), across), down)
	}
}

func fraction(v float64) float64 { return v - math.Floor(v) }

// chance is a number from 0 to 1 that is the same all over each unit square.
func chance(p vec) float64 {
	h := uint32(int32(math.Floor(p.x)))*0x9e3779b1 + uint32(int32(math.Floor(p.y)))*0x85ebca6b + 0x5bd1e995
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)*0x297a2d39) / (1 << 32)
}
