package main

import (
	"math"
	"slices"
)

// A shape gives the distance from a point to its edge, negative inside. It may
// underestimate, but the canvas relies on it never overestimating.
type shape func(p vec) float64

func everywhere(vec) float64 { return math.Inf(-1) }

func circle(x, y, radius float64) shape {
	return func(p vec) float64 { return p.minus(vec{x, y}).length() - radius }
}

// box is centred on (x, y) and has corners of the given radius.
func box(x, y, width, height, radius float64) shape {
	return func(p vec) float64 {
		dx := math.Abs(p.x-x) - width/2 + radius
		dy := math.Abs(p.y-y) - height/2 + radius
		return vec{max(dx, 0), max(dy, 0)}.length() + min(max(dx, dy), 0) - radius
	}
}

// line is a round-ended stroke through the given x, y pairs.
func line(width float64, xy ...float64) shape {
	path := points(xy)
	return func(p vec) float64 { return distanceToPath(p, path) - width/2 }
}

// polygon has the given x, y pairs as its corners.
func polygon(xy ...float64) shape {
	path := points(xy)
	path = append(path, path[0])
	return func(p vec) float64 {
		distance := distanceToPath(p, path)
		for i, b := range path[1:] {
			a := path[i]
			if (a.y > p.y) != (b.y > p.y) && p.x < lerp(a.x, b.x, (p.y-a.y)/(b.y-a.y)) {
				distance = -distance
			}
		}
		return distance
	}
}

// hull is a polygon symmetric about the x axis, given by one of its halves.
func hull(xy ...float64) shape {
	whole := slices.Clone(xy)
	for _, p := range slices.Backward(points(xy)) {
		whole = append(whole, p.x, -p.y)
	}
	return polygon(whole...)
}

// star has its points at a distance of outer and its notches at inner.
func star(tips int, outer, inner float64) shape {
	var xy []float64
	for i := range tips {
		angle := turn * float64(i) / float64(tips)
		tip, notch := polar(outer, angle), polar(inner, angle+turn/2/float64(tips))
		xy = append(xy, tip.x, tip.y, notch.x, notch.y)
	}
	return polygon(xy...)
}

func points(xy []float64) []vec {
	var path []vec
	for pair := range slices.Chunk(xy, 2) {
		path = append(path, vec{pair[0], pair[1]})
	}
	return path
}

func distanceToPath(p vec, path []vec) float64 {
	nearest := math.Inf(1)
	for i, end := range path[1:] {
		along, offset := end.minus(path[i]), p.minus(path[i])
		if span := along.dot(along); span > 0 {
			offset = offset.minus(along.times(clamp01(offset.dot(along) / span)))
		}
		nearest = min(nearest, offset.dot(offset))
	}
	return math.Sqrt(nearest)
}

func union(shapes ...shape) shape {
	return func(p vec) float64 {
		nearest := math.Inf(1)
		for _, s := range shapes {
			nearest = min(nearest, s(p))
		}
		return nearest
	}
}

func (s shape) within(other shape) shape {
	return func(p vec) float64 { return max(s(p), other(p)) }
}

func (s shape) without(other shape) shape {
	return func(p vec) float64 { return max(s(p), -other(p)) }
}

func (s shape) grown(by float64) shape {
	return func(p vec) float64 { return s(p) - by }
}

func (s shape) outline(width float64) shape {
	return func(p vec) float64 { return math.Abs(s(p)) - width/2 }
}

func (s shape) moved(x, y float64) shape {
	return func(p vec) float64 { return s(p.minus(vec{x, y})) }
}

func (s shape) rotated(angle float64) shape {
	return func(p vec) float64 { return s(p.rotated(-angle)) }
}

// slanted leans the top of s to the right.
func (s shape) slanted(slope float64) shape {
	return func(p vec) float64 { return s(vec{p.x + slope*p.y, p.y}) / (1 + slope/2) }
}

// paired reflects a shape that lies below the x axis to above it as well.
func (s shape) paired() shape {
	return func(p vec) float64 { return s(vec{p.x, math.Abs(p.y)}) }
}

// row repeats s to the right, step apart.
func (s shape) row(count int, step float64) shape {
	copies := make([]shape, count)
	for i := range copies {
		copies[i] = s.moved(step*float64(i), 0)
	}
	return union(copies...)
}

// around repeats, about the origin, a shape that straddles the positive x axis.
func (s shape) around(count int) shape {
	sector := turn / float64(count)
	return func(p vec) float64 { return s(polar(p.length(), math.Remainder(p.angle(), sector))) }
}
