package text

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// over lays one premultiplied colour over another.
func over(source, backdrop mgl32.Vec4) mgl32.Vec4 { return source.Add(backdrop.Mul(1 - source[3])) }

// combine joins two premultiplied colours in one of a COLR table's modes.
func combine(mode tables.CompositeMode, source, backdrop mgl32.Vec4) mgl32.Vec4 {
	sa, ba := source[3], backdrop[3]
	shares := [...][2]float32{
		tables.CompositeClear:    {0, 0},
		tables.CompositeSrc:      {1, 0},
		tables.CompositeDest:     {0, 1},
		tables.CompositeSrcOver:  {1, 1 - sa},
		tables.CompositeDestOver: {1 - ba, 1},
		tables.CompositeSrcIn:    {ba, 0},
		tables.CompositeDestIn:   {0, sa},
		tables.CompositeSrcOut:   {1 - ba, 0},
		tables.CompositeDestOut:  {0, 1 - sa},
		tables.CompositeSrcAtop:  {ba, 1 - sa},
		tables.CompositeDestAtop: {1 - ba, sa},
		tables.CompositeXor:      {1 - ba, 1 - sa},
		tables.CompositePlus:     {1, 1},
	}
	if int(mode) < len(shares) {
		sum := source.Mul(shares[mode][0]).Add(backdrop.Mul(shares[mode][1]))
		return mgl32.Vec4{min(sum[0], 1), min(sum[1], 1), min(sum[2], 1), min(sum[3], 1)}
	}
	result := over(source, backdrop)
	if sa > 0 && ba > 0 {
		for i := range 3 {
			result[i] = source[i]*(1-ba) + backdrop[i]*(1-sa) + sa*ba*blend(mode, source[i]/sa, backdrop[i]/ba)
		}
	}
	return result
}

// blend mixes one channel of two opaque colours. The modes for hue, saturation,
// colour and luminosity cannot be done by channel, and give the source.
func blend(mode tables.CompositeMode, s, b float32) float32 {
	const tiny = 1e-6
	switch mode {
	case tables.CompositeMultiply:
		return s * b
	case tables.CompositeScreen:
		return s + b - s*b
	case tables.CompositeOverlay:
		return blend(tables.CompositeHardLight, b, s)
	case tables.CompositeDarken:
		return min(s, b)
	case tables.CompositeLighten:
		return max(s, b)
	case tables.CompositeColorDodge:
		return min(b/max(1-s, tiny), 1)
	case tables.CompositeColorBurn:
		return 1 - min((1-b)/max(s, tiny), 1)
	case tables.CompositeHardLight:
		if s <= 0.5 {
			return 2 * s * b
		}
		return blend(tables.CompositeScreen, 2*s-1, b)
	case tables.CompositeSoftLight:
		if s <= 0.5 {
			return b - (1-2*s)*b*(1-b)
		}
		return b + (2*s-1)*(float32(math.Sqrt(float64(b)))-b)
	case tables.CompositeDifference:
		return mgl32.Abs(s - b)
	case tables.CompositeExclusion:
		return s + b - 2*s*b
	}
	return s
}
