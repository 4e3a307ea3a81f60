package text

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// A shader gives the premultiplied colour of a point, in the font's units.
type shader func(mgl32.Vec2) mgl32.Vec4

// shaderOf returns nil for a paint that is neither a colour nor a gradient.
func (f outlineFace) shaderOf(paint tables.PaintTable) shader {
	switch p := paint.(type) {
	case tables.PaintSolid:
		return uniform(f.paletteColor(p.PaletteIndex, p.Alpha))
	case tables.PaintVarSolid:
		return uniform(f.paletteColor(p.PaletteIndex, p.Alpha))
	case tables.PaintLinearGradient:
		return f.ramp(p.ColorLine).linear(point(p.X0, p.Y0), point(p.X1, p.Y1), point(p.X2, p.Y2))
	case tables.PaintVarLinearGradient:
		return f.ramp(defaultLine(p.ColorLine)).linear(point(p.X0, p.Y0), point(p.X1, p.Y1), point(p.X2, p.Y2))
	case tables.PaintRadialGradient:
		return f.ramp(p.ColorLine).radial(point(p.X0, p.Y0), point(p.X1, p.Y1), float64(p.Radius0), float64(p.Radius1))
	case tables.PaintVarRadialGradient:
		return f.ramp(defaultLine(p.ColorLine)).radial(point(p.X0, p.Y0), point(p.X1, p.Y1), float64(p.Radius0), float64(p.Radius1))
	case tables.PaintSweepGradient:
		return f.ramp(p.ColorLine).sweep(point(p.CenterX, p.CenterY), radians(p.StartAngle), radians(p.EndAngle))
	case tables.PaintVarSweepGradient:
		return f.ramp(defaultLine(p.ColorLine)).sweep(point(p.CenterX, p.CenterY), radians(p.StartAngle), radians(p.EndAngle))
	}
	return nil
}

func uniform(c mgl32.Vec4) shader { return func(mgl32.Vec2) mgl32.Vec4 { return c } }

// paletteColor returns white for the entry that means the text's colour, as one
// picture of a glyph serves all texts.
func (f outlineFace) paletteColor(index uint16, alpha tables.Fixed214) mgl32.Vec4 {
	c := tables.ColorRecord{Red: 255, Green: 255, Blue: 255, Alpha: 255}
	if palette := f.CPAL[0]; int(index) < len(palette) {
		c = palette[index]
	}
	opaque := mgl32.Vec4{float32(c.Red), float32(c.Green), float32(c.Blue), 255}.Mul(1.0 / 255)
	return opaque.Mul(float32(c.Alpha) / 255 * mgl32.Clamp(fraction(alpha), 0, 1))
}

func defaultLine(line tables.VarColorLine) tables.ColorLine {
	plain := tables.ColorLine{Extend: line.Extend}
	for _, s := range line.ColorStops {
		plain.ColorStops = append(plain.ColorStops, tables.ColorStop{StopOffset: s.StopOffset, PaletteIndex: s.PaletteIndex, Alpha: s.Alpha})
	}
	return plain
}

// A ramp is the colours of a gradient.
type ramp struct {
	stops  []colorStop // at least one, in order
	extend tables.Extend
}

type colorStop struct {
	offset float64
	color  mgl32.Vec4
}

func (f outlineFace) ramp(line tables.ColorLine) ramp {
	const mostStops = 256
	r := ramp{extend: line.Extend}
	for _, s := range line.ColorStops[:min(len(line.ColorStops), mostStops)] {
		r.stops = append(r.stops, colorStop{float64(fraction(s.StopOffset)), f.paletteColor(s.PaletteIndex, s.Alpha)})
	}
	if len(r.stops) == 0 {
		r.stops = make([]colorStop, 1)
	}
	slices.SortStableFunc(r.stops, func(a, b colorStop) int { return cmp.Compare(a.offset, b.offset) })
	return r
}

func (r ramp) at(t float64) mgl32.Vec4 {
	first, last := r.stops[0], r.stops[len(r.stops)-1]
	if length := last.offset - first.offset; length > 0 {
		turns := (t - first.offset) / length
		switch r.extend {
		case tables.ExtendRepeat:
			t = first.offset + length*(turns-math.Floor(turns))
		case tables.ExtendReflect:
			t = first.offset + length*math.Abs(turns-2*math.Round(turns/2))
		}
	}
	i := sort.Search(len(r.stops), func(i int) bool { return r.stops[i].offset > t })
	switch i {
	case 0:
		return first.color
	case len(r.stops):
		return last.color
	}
	from, to := r.stops[i-1], r.stops[i]
	share := float32((t - from.offset) / (to.offset - from.offset))
	return from.color.Mul(1 - share).Add(to.color.Mul(share))
}

// linear runs from start to end. Its lines of one colour are parallel to that from start to side.
func (r ramp) linear(start, end, side mgl32.Vec2) shader {
	across := mgl32.Vec2{side[1] - start[1], start[0] - side[0]}
	length := end.Sub(start).Dot(across)
	if length == 0 {
		return nil
	}
	return func(p mgl32.Vec2) mgl32.Vec4 { return r.at(float64(p.Sub(start).Dot(across) / length)) }
}

// radial runs from one circle to another. A point has the colour of the last
// circle through it, among those between and beyond the two that have a radius.
func (r ramp) radial(start, end mgl32.Vec2, startRadius, endRadius float64) shader {
	travel := end.Sub(start)
	growth := endRadius - startRadius
	a := float64(travel.Dot(travel)) - growth*growth
	return func(p mgl32.Vec2) mgl32.Vec4 {
		// The circle at t goes through p where a·t² − 2b·t + c = 0.
		p = p.Sub(start)
		b := float64(p.Dot(travel)) + startRadius*growth
		c := float64(p.Dot(p)) - startRadius*startRadius
		early, late := c/(2*b), c/(2*b)
		if a != 0 {
			spread := math.Sqrt(b*b-a*c) / math.Abs(a) // NaN if there is none
			early, late = b/a-spread, b/a+spread
		}
		for _, t := range [...]float64{late, early} {
			if startRadius+t*growth >= 0 {
				return r.at(t)
			}
		}
		return mgl32.Vec4{}
	}
}

// sweep runs counter-clockwise around center. Its angles are stored less half a turn.
func (r ramp) sweep(center mgl32.Vec2, start, end float64) shader {
	return func(p mgl32.Vec2) mgl32.Vec4 {
		angle := math.Atan2(float64(center[1]-p[1]), float64(center[0]-p[0]))
		return r.at((angle - start) / (end - start))
	}
}
