package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// buildShip has the measures of paintShipHull, whose x is z here.
func buildShip() *figure {
	f := new(figure)
	whole := mgl32.Scale3D(0.05, 0.05, 0.05)
	f.add(spindle(37, 0, 36, 0.6, 33, 1.6, 28, 3, 21, 4.5, 14, 5.6, 7, 6.3, 0, 6.6, -5, 6, -10, 5, -24, 3.4, -28, 2.2, -29, 0),
		whole.Mul4(mgl32.Scale3D(1, 0.72, 1)), pearlFinish, nil)
	f.add(spindle(37.2, 0, 36.1, 0.7, 33, 1.72, 30, 2.56), whole.Mul4(mgl32.Scale3D(1, 0.74, 1)), cobaltFinish, nil)
	f.add(spindle(23, 0, 21.5, 1.2, 18, 2.4, 13, 3.3, 7, 3.6, 3.5, 2.8, 1, 0), whole.Mul4(at(0, 3, 0)), glassFinish, nil)
	f.add(slab(1.6, -3, 0, -22, 11, -30, 12, -26, 0), whole.Mul4(at(0, 1.5, 0)).Mul4(mgl32.HomogRotate3DZ(math.Pi/2)), cobaltFinish, nil)
	f.add(spindle(-22, 0, -23, 0.6, -30, 0.6, -31, 0), whole.Mul4(at(0, 13.2, 0)), lampFinish, nil)
	for _, side := range [...]float32{1, -1} {
		half := whole.Mul4(mgl32.Scale3D(side, 1, 1))
		addWing(f, half.Mul4(mgl32.HomogRotate3DZ(-0.07)))
		addEngine(f, half.Mul4(at(6.5, 0.8, 0)))
		f.add(slab(1.2, 23, 2, 13, 9.5, 8, 9.5, 9, 2), half, cobaltFinish, nil)
	}
	return f
}

func addWing(f *figure, place mgl32.Mat4) {
	f.add(slab(2.2, 11, 4, -1, 12, -14, 20, -30, 20, -25, 12, -25, 4), place, pearlFinish, nil)
	f.add(slab(0.6, -5, 11, -18.5, 18.4, -23.5, 18.4, -10, 11), place.Mul4(at(0, 1.1, 0)), cobaltFinish, nil)
	f.add(spindle(-6, 0, -9, 0.8, -17, 1.7, -31, 1.7, -33, 1.2, -33.2, 0), place.Mul4(at(20, 0, 0)), pearlFinish, nil)
	f.add(spindle(-19, 0, -20, 0.6, -27, 0.6, -28, 0), place.Mul4(at(20, 1.4, 0)), lampFinish, nil)
	f.add(slab(0.8, -21, 0, -30, 5.5, -33.5, 5.5, -31, 0), place.Mul4(at(20.6, 0, 0)).Mul4(mgl32.HomogRotate3DZ(1.1)), cobaltFinish, nil)
	gun := place.Mul4(at(13, -0.8, 0))
	f.add(spindle(6, 0, 5.5, 1.3, 4, 1.8, -6, 1.8, -8, 0), gun, steelFinish, nil)
	f.add(spindle(13, 0, 13, 0.9, 12.8, 1, 11, 1, 10.8, 0.7, 4, 0.7), gun, darkFinish, nil)
}

func addEngine(f *figure, place mgl32.Mat4) {
	f.add(spindle(-5.5, 0, -5.5, 2.6, -4, 3, -4.2, 3.5, -7, 4.2, -12, 4.3, -26, 4.3, -30, 3.8, -31, 3), place, steelFinish, nil)
	f.add(spindle(-4.2, 0, -5.4, 1.4, -5.45, 2.7), place, darkFinish, nil)
	f.add(spindle(-29, 3, -33, 3.4, -35.5, 3, -35.5, 2.6, -34, 2.4), place, darkFinish, nil)
	for _, z := range [...]float32{-22, -24.4} {
		f.add(spindle(z, 4.2, z-0.1, 4.5, z-0.9, 4.5, z-1, 4.2), place, darkFinish, nil)
	}
	f.add(spindle(-34, 2.5, -36, 2.2, -37.5, 1.2, -38, 0), place, lampFinish, nil)
	f.add(spindle(-9, 0, -10, 0.7, -17, 0.7, -18, 0), place.Mul4(at(1.2, 3.9, 0)), lampFinish, nil)
}
