package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// A block is an upright box in a scene whose z axis points up.
type block struct {
	low, high mgl64.Vec3
	skin      skin
}

// A skin gives a spot's colour, and the light that it makes itself.
type skin func(s spot) (color, emitted rgb)

// blocks are a scene for a ray tracer.
type blocks []block

// add stands a block centred on (x, y), from the height bottom to the height top.
func (bs *blocks) add(x, y, width, depth, bottom, top float64, s skin) {
	*bs = append(*bs, block{mgl64.Vec3{x - width/2, y - depth/2, bottom}, mgl64.Vec3{x + width/2, y + depth/2, top}, s})
}

type ray struct{ from, along mgl64.Vec3 }

func (r ray) inverse() mgl64.Vec3 { return mgl64.Vec3{1 / r.along[0], 1 / r.along[1], 1 / r.along[2]} }

// span is where a ray enters and leaves b, and the axis of the face that it enters by.
func (b *block) span(from, inverse *mgl64.Vec3) (enter, leave float64, axis int) {
	enter = math.Inf(-1)
	leave = math.Inf(1)
	for i := range 3 {
		near := (b.low[i] - from[i]) * inverse[i]
		far := (b.high[i] - from[i]) * inverse[i]
		if near > far {
			near, far = far, near
		}
		if near > enter {
			enter = near
			axis = i
		}
		if far < leave {
			leave = far
		}
	}
	return enter, leave, axis
}

// A spot is where a ray meets a block.
type spot struct {
	block      *block // nil for the sky
	axis       int    // of the face
	at, normal mgl64.Vec3
	distance   float64
}

func (bs blocks) cast(r ray) spot {
	s := spot{distance: math.Inf(1)}
	inverse := r.inverse()
	for i := range bs {
		if enter, leave, axis := bs[i].span(&r.from, &inverse); enter > 0 && enter < leave && enter < s.distance {
			s = spot{block: &bs[i], axis: axis, distance: enter}
		}
	}
	s.at = r.from.Add(r.along.Mul(s.distance))
	s.normal[s.axis] = -math.Copysign(1, r.along[s.axis])
	return s
}

// flat is the part of v that lies along the spot's face. On a wall its y is the height.
func (s spot) flat(v mgl64.Vec3) vec {
	return [3]vec{{v[1], v[2]}, {v[0], v[2]}, {v[0], v[1]}}[s.axis]
}

// inset is how far the spot is from the nearest edge of its face.
func (s spot) inset() float64 {
	low := s.flat(s.at.Sub(s.block.low))
	high := s.flat(s.block.high.Sub(s.at))
	return min(low.x, low.y, high.x, high.y)
}

// sees is how much of a light the spot sees. Rays that only clip a corner let
// some through, which softens shadows.
func (bs blocks) sees(s spot, toLight mgl64.Vec3, distance float64) float64 {
	r := ray{s.at.Add(s.normal.Mul(0.001)), toLight}
	inverse := r.inverse()
	share := 1.0
	for i := range bs {
		if enter, leave, _ := bs[i].span(&r.from, &inverse); enter > 0 && enter < leave && enter < distance {
			share *= ease(0.05+0.12*enter, 0, leave-enter)
		}
	}
	return share
}

// openness falls below 1 where other blocks within reach shut out the ambient light.
func (bs blocks) openness(s spot, reach float64) float64 {
	p := s.at.Add(s.normal.Mul(reach))
	nearest := reach * reach
	for i := range bs {
		squared := 0.0
		for axis := 0; axis < 3 && squared < nearest; axis++ {
			if gap := bs[i].low[axis] - p[axis]; gap > 0 {
				squared += gap * gap
			} else if gap := p[axis] - bs[i].high[axis]; gap > 0 {
				squared += gap * gap
			}
		}
		if squared < nearest {
			nearest = squared
		}
	}
	return 0.4 + 0.6*math.Sqrt(nearest)/reach
}

// trace covers the canvas with a view of the blocks, but for the sky. It takes
// more samples where a pixel holds an edge.
func (c *canvas) trace(bs blocks, camera func(vec) ray, shade func(spot) rgb) {
	offsets := [4]vec{{-0.38, -0.13}, {0.38, 0.13}, {0.13, -0.38}, {-0.13, 0.38}}
	c.wash(everywhere, func(p vec) (rgb, float64) {
		first := bs.cast(camera(p.minus(vec{0.3, 0.52})))
		second := bs.cast(camera(p.plus(vec{0.3, 0.52})))
		if first.block == second.block && first.block == nil {
			return black, 0
		}
		if first.block == second.block && first.axis == second.axis {
			return shade(first), 1
		}
		var sum rgb
		hits := 0.0
		for _, offset := range offsets {
			if s := bs.cast(camera(p.plus(offset))); s.block != nil {
				sum = sum.plus(shade(s))
				hits++
			}
		}
		return sum.times(1 / max(hits, 1)), hits / float64(len(offsets))
	})
}

// exposed turns an amount of light into a colour, with highlights that roll off.
func exposed(light rgb) rgb {
	curve := func(v float64) float64 { return 1 - math.Exp(-1.5*v) }
	return rgb{curve(light.r), curve(light.g), curve(light.b)}
}

// masonry lays courses of bricks of the given size. It returns how far p is from
// the mortar, and a number from 0 to 1 for its brick.
func masonry(p, size vec) (inset, lot float64) {
	course := math.Floor(p.y / size.y)
	q := vec{p.x/size.x + 0.5*course + 0.3*chance(vec{course, 7}), p.y / size.y}
	x, y := fraction(q.x), fraction(q.y)
	return min(min(x, 1-x)*size.x, min(y, 1-y)*size.y), chance(q)
}
