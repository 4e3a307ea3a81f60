package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
)

const suitNormals = "suit-normal.png"

var suitFinish = finish{name: "suit", color: hex(0x3c5e9c), roughness: 0.5, normalMap: suitNormals}

// The pilot's bones. Those from upperArm on are its left ones: see [ofSide].
const (
	hips = iota
	chest
	head
	antenna
	upperArm
	forearm
	hand
	thigh
	shin
	foot
	boneCount = foot + 1 + bonesPerSide

	bonesPerSide = foot + 1 - upperArm
	left, right  = 0, 1
	legPart      = 0.27 // the length of a thigh, and of a shin
)

func ofSide(bone, side int) int { return bone + side*bonesPerSide }

// outwards is the sign of x on a side.
func outwards(side int) float32 { return float32(1 - 2*side) }

func buildPilot() *figure {
	f := &figure{clips: pilotClips(), bones: []bone{
		{"Hips", -1, vec3{0, 0.76, 0}}, {"Chest", hips, vec3{0, 0.9, 0}}, {"Head", chest, vec3{0, 1.28, 0}}, {"Antenna", head, vec3{0.36, 1.64, 0}},
	}}
	for side, suffix := range [...]string{".L", ".R"} {
		x := outwards(side)
		f.bones = append(f.bones,
			bone{"UpperArm" + suffix, chest, vec3{0.33 * x, 1.16, 0}},
			bone{"Forearm" + suffix, ofSide(upperArm, side), vec3{0.33 * x, 0.95, 0}},
			bone{"Hand" + suffix, ofSide(forearm, side), vec3{0.33 * x, 0.74, 0}},
			bone{"Thigh" + suffix, hips, vec3{0.135 * x, 0.15 + 2*legPart, 0}},
			bone{"Shin" + suffix, ofSide(thigh, side), vec3{0.135 * x, 0.15 + legPart, 0}},
			bone{"Foot" + suffix, ofSide(shin, side), vec3{0.135 * x, 0.15, 0}})
		addArm(f, side)
		addLeg(f, side)
	}
	addTrunk(f)
	addHead(f)
	return f
}

// bending hands a limb over from one bone to the next, around the height of their joint.
func bending(upper, lower int, height float64) rigging {
	return func(p vec3) (int, int, float32) {
		return upper, lower, float32(ease(-0.09, 0.09, height-float64(p[1])))
	}
}

// sleeve is a quilted tube with rings enough to bend.
func sleeve(radius, length float32) model.Geometry {
	g := model.Sphere(1, 20)
	for i, p := range g.Positions {
		outwards := vec3{p[0], 0, p[2]}.Mul(radius * float32(math.Pow(float64(max(1-p[1]*p[1], 1e-9)), -0.4)))
		g.Positions[i] = outwards.Add(vec3{0, p[1] * length / 2, 0})
		g.Normals[i] = vec3{p[0], p[1] * float32(math.Pow(float64(p[1]), 8)), p[2]}
		g.UVs[i] = mgl32.Vec2{g.UVs[i][0] * float32(math.Round(float64(radius)*32)), -p[1] * length * 2.5}
	}
	return g
}

func addArm(f *figure, side int) {
	arm := mgl32.Scale3D(outwards(side), 1, 1).Mul4(at(0.33, 0, 0))
	upper, lower, palm := ofSide(upperArm, side), ofSide(forearm, side), ofSide(hand, side)
	f.add(sleeve(0.068, 0.46), arm.Mul4(at(0, 0.96, 0)), suitFinish, bending(upper, lower, 0.95))
	f.add(pebble(vec3{0.115, 0.1, 0.115}, 0.85), arm.Mul4(at(0, 1.16, 0)), cobaltFinish, on(upper))
	f.add(pebble(vec3{0.088, 0.085, 0.088}, 0.6), arm.Mul4(at(0, 0.82, 0)), pearlFinish, on(lower))
	f.add(pebble(vec3{0.012, 0.04, 0.025}, 0.6), arm.Mul4(at(0.083, 0.82, 0)), lampFinish, on(lower))
	f.add(pebble(vec3{0.068, 0.082, 0.078}, 0.8), arm.Mul4(at(0, 0.675, 0)), darkFinish, on(palm))
	f.add(pebble(vec3{0.03, 0.045, 0.032}, 1), arm.Mul4(at(-0.035, 0.69, 0.07)), darkFinish, on(palm))
}

func addLeg(f *figure, side int) {
	leg := mgl32.Scale3D(outwards(side), 1, 1).Mul4(at(0.135, 0, 0))
	upper, lower, boot := ofSide(thigh, side), ofSide(shin, side), ofSide(foot, side)
	f.add(sleeve(0.09, 0.64), leg.Mul4(at(0, 0.44, 0)), suitFinish, bending(upper, lower, 0.15+legPart))
	f.add(pebble(vec3{0.068, 0.07, 0.045}, 0.8), leg.Mul4(at(0, 0.41, 0.075)), cobaltFinish, on(lower))
	f.add(pebble(vec3{0.108, 0.1, 0.11}, 0.6), leg.Mul4(at(0, 0.235, 0)), pearlFinish, on(lower))
	f.add(pebble(vec3{0.11, 0.075, 0.17}, 0.7), leg.Mul4(at(0, 0.09, 0.05)), pearlFinish, on(boot))
	f.add(pebble(vec3{0.116, 0.03, 0.18}, 0.5), leg.Mul4(at(0, 0.03, 0.05)), orangeFinish, on(boot))
}

func addTrunk(f *figure) {
	f.add(sleeve(0.19, 0.42), at(0, 0.88, 0).Mul4(mgl32.Scale3D(1.05, 1, 0.82)), suitFinish, bending(chest, hips, 0.88))
	f.add(pebble(vec3{0.235, 0.1, 0.17}, 0.7), at(0, 0.71, 0), pearlFinish, on(hips))
	f.add(pebble(vec3{0.235, 0.035, 0.178}, 0.65), at(0, 0.79, 0), darkFinish, on(hips))
	f.add(pebble(vec3{0.055, 0.042, 0.02}, 0.5), at(0, 0.79, 0.178), orangeFinish, on(hips))
	f.add(pebble(vec3{0.265, 0.18, 0.2}, 0.7), at(0, 1.09, 0), pearlFinish, on(chest))
	f.add(pebble(vec3{0.13, 0.085, 0.04}, 0.55), at(0, 1.09, 0.175), cobaltFinish, on(chest))
	f.add(pebble(vec3{0.045, 0.045, 0.02}, 1), at(0, 1.09, 0.21), lampFinish, on(chest))
	f.add(model.Cylinder(0.15, 0.08, 20), at(0, 1.27, 0), darkFinish, on(chest))
	f.add(pebble(vec3{0.17, 0.18, 0.09}, 0.5), at(0, 1.07, -0.24), cobaltFinish, on(chest))
	for _, x := range [...]float32{-0.1, 0.1} {
		f.add(model.Capsule(0.065, 0.34, 16), at(x, 1.05, -0.33), pearlFinish, on(chest))
		f.add(model.Cylinder(0.055, 0.07, 16), at(x, 0.88, -0.33), darkFinish, on(chest))
		f.add(pebble(vec3{0.04, 0.04, 0.04}, 1), at(x, 0.845, -0.33), lampFinish, on(chest))
	}
}

func addHead(f *figure) {
	f.add(pebble(vec3{0.35, 0.3, 0.32}, 0.82), at(0, 1.58, 0), pearlFinish, on(head))
	f.add(pebble(vec3{0.275, 0.185, 0.19}, 0.7), at(0, 1.565, 0.165), glassFinish, on(head))
	f.add(pebble(vec3{0.06, 0.27, 0.31}, 0.82), at(0, 1.63, -0.025), cobaltFinish, on(head))
	for _, x := range [...]float32{-1, 1} {
		f.add(pebble(vec3{0.036, 0.062, 0.016}, 0.8), at(0.105*x, 1.575, 0.345).Mul4(mgl32.HomogRotate3DY(0.14*x)), lampFinish, on(head))
		f.add(pebble(vec3{0.05, 0.11, 0.11}, 0.9), at(0.34*x, 1.57, 0), cobaltFinish, on(head))
		f.add(pebble(vec3{0.02, 0.05, 0.05}, 1), at(0.38*x, 1.57, 0), darkFinish, on(head))
	}
	f.add(model.Cylinder(0.01, 0.3, 8), at(0.36, 1.79, 0), darkFinish, on(antenna))
	f.add(pebble(vec3{0.036, 0.036, 0.036}, 1), at(0.36, 1.96, 0), orangeFinish, on(antenna))
}
