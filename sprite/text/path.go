package text

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/tickhud/tickhud/sprite"
	"golang.org/x/image/vector"
)

// A path is a glyph's outline, in the font's units.
type path []opentype.Segment

// bounds returns the pixels that a path covers, as pixelsAround does. It must not be empty.
func (p path) bounds(toPixels sprite.Affine) (_ image.Rectangle, ok bool) {
	left, top := mgl32.InfPos, mgl32.InfPos
	right, bottom := mgl32.InfNeg, mgl32.InfNeg
	for _, segment := range p {
		for _, point := range segment.ArgsSlice() {
			at := toPixels.Apply(mgl32.Vec2{point.X, point.Y})
			left, top = min(left, at[0]), min(top, at[1])
			right, bottom = max(right, at[0]), max(bottom, at[1])
		}
	}
	return pixelsAround(sprite.Rect{Min: mgl32.Vec2{left, top}, Max: mgl32.Vec2{right, bottom}})
}

// pixelsAround adds a blank rim, which keeps edges smooth when a glyph is turned.
// It reports false for an area that is too large for a glyph, or too far off.
func pixelsAround(area sprite.Rect) (_ image.Rectangle, ok bool) {
	const farthest = 1 << 24
	if size := area.Size(); !(max(size[0], size[1]) <= largestGlyph && area.Min.Len() < farthest) {
		return image.Rectangle{}, false
	}
	floor := func(v float32) int { return int(math.Floor(float64(v))) }
	return image.Rect(floor(area.Min[0]), floor(area.Min[1]), -floor(-area.Max[0]), -floor(-area.Max[1])).Inset(-1), true
}

// fill returns how much the path covers of each pixel within bounds.
func (p path) fill(toPixels sprite.Affine, bounds image.Rectangle) *image.Alpha {
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range p {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			at := toPixels.Apply(mgl32.Vec2{point.X, point.Y})
			x[i], y[i] = at[0]-float32(bounds.Min.X), at[1]-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
