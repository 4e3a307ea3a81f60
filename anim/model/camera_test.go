package model

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"
)

func TestSteeringFollowsTheCamera(t *testing.T) {
	camera, half := Camera{Eye: vec3{-5, 9, 0}}, float32(math.Sqrt2/2)
	nearVec(t, "forward", camera.Steer(0, 1), vec3{1, 0, 0})
	nearVec(t, "diagonal", camera.Steer(-1, 1), vec3{half, 0, -half})
	nearVec(t, "half a stick", camera.Steer(0.5, 0), vec3{0, 0, 0.5})
	nearVec(t, "opposite keys", camera.Steer(0, 0), vec3{})
	nearVec(t, "from straight above", Camera{Eye: up()}.Steer(0, 1), vec3{0, 0, -1})
}

func TestCameraAgreesWithMathglAndIsAlwaysFinite(t *testing.T) {
	camera := Camera{Eye: vec3{1, 3, 5}, Target: vec3{0, 1, 0}, FieldOfView: 1, Near: 2, Far: 50}
	nearMat(t, "view", camera.View(), mgl32.LookAtV(camera.Eye, camera.Target, up()))
	nearMat(t, "projection", camera.Projection(1.5), mgl32.Perspective(1, 1.5, 2, 50))
	for _, odd := range []Camera{{}, {Eye: up()}, {Target: up()}} {
		if m := odd.Projection(1).Mul4(odd.View()); !finite(m[:]...) || m.Det() == 0 {
			t.Errorf("%+v gives %v", odd, m)
		}
	}
}

func TestAFramedBoxIsInThePictureFromAnyAngle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale, angle := rapid.Float32Range(1e-3, 1e4).Draw(t, "scale"), rapid.Float32Range(-9, 9)
		ends := [2]vec3{vec3{1, 2, -3}.Mul(scale), vec3{2, 7, 1}.Mul(scale)}
		var orbit Orbit
		orbit.Fit(Box{ends[0], ends[1]})
		orbit.Turn(angle.Draw(t, "yaw"), angle.Draw(t, "pitch"))
		toClip := orbit.Camera().Projection(rapid.Float32Range(0.2, 5).Draw(t, "aspect")).Mul4(orbit.Camera().View())
		for i := range 8 {
			for _, v := range mgl32.TransformCoordinate(vec3{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]}, toClip) {
				if !(mgl32.Abs(v) <= 1.001) {
					t.Fatalf("corner %d is at %v", i, v)
				}
			}
		}
	})
}

func TestWalkerTurnsTheShortWayWithoutOvershoot(t *testing.T) {
	w := NewWalker()
	w.Heading, w.Facing = 3, math.Pi/2
	goal := turned(vec3{0, 0, 1}, -3)
	w.Walk(goal, 5)
	near(t, "heading and distance", []float32{w.Heading, w.Pos.Len()}, []float32{3.2 - 2*math.Pi, 0.2})
	w.Walk(goal, 5)
	w.Walk(vec3{}, 5)
	nearVec(t, "forward", w.Forward(), goal)
	nearVec(t, "the model's nose", mgl32.TransformNormal(vec3{1, 0, 0}, w.Place()), goal)
}
