package vorbis

import "math"

// sidesOf returns each channel's share of the left and the right, for the
// layouts of three to eight speakers (section 4.3.9). For others it returns nil.
func sidesOf(channels int) [][2]float32 {
	const half = math.Sqrt2 / 2 // of the power
	var (
		left, right         = [2]float32{1, 0}, [2]float32{0, 1}
		rearLeft, rearRight = [2]float32{half, 0}, [2]float32{0, half}
		centre, rear, bass  = [2]float32{half, half}, [2]float32{0.5, 0.5}, [2]float32{}
	)
	switch channels {
	case 3:
		return [][2]float32{left, centre, right}
	case 4:
		return [][2]float32{left, right, rearLeft, rearRight}
	case 5:
		return [][2]float32{left, centre, right, rearLeft, rearRight}
	case 6:
		return [][2]float32{left, centre, right, rearLeft, rearRight, bass}
	case 7:
		return [][2]float32{left, centre, right, rearLeft, rearRight, rear, bass}
	case 8:
		return [][2]float32{left, centre, right, rearLeft, rearRight, rearLeft, rearRight, bass}
	}
	return nil
}
