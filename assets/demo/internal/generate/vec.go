package main

import "math"

// A vec is a point or a direction in the picture; y grows downwards.
type vec struct{ x, y float64 }

func polar(radius, angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{radius * cos, radius * sin}
}

func (v vec) plus(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float64   { return v.x*w.x + v.y*w.y }
func (v vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v vec) angle() float64      { return math.Atan2(v.y, v.x) }

func (v vec) rotated(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{v.x*cos - v.y*sin, v.x*sin + v.y*cos}
}

// A normal is a unit vector; z points at the viewer.
type normal struct{ x, y, z float64 }

func towards(x, y, z float64) normal {
	length := math.Sqrt(x*x + y*y + z*z)
	return normal{x / length, y / length, z / length}
}

// onSphere is the normal of the unit sphere above p.
func onSphere(p vec) normal {
	return towards(p.x, p.y, math.Sqrt(max(1-p.dot(p), 0)))
}

// facing is how squarely a surface meets the light, from 0 to 1.
func (n normal) facing(light normal) float64 {
	return max(n.x*light.x+n.y*light.y+n.z*light.z, 0)
}
