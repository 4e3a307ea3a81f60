package tilemap

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// Properties are the values that a designer has attached to something, by name.
// The methods return their last argument for a property that is missing or
// cannot be read as that type.
type Properties map[string]Property

// Property is one value, a class of named values, or a list.
type Property struct {
	// Type is string, int, float, bool, color, file, object, entity, point, class or list.
	Type string
	// Value is as it is written. A file is a name from the library's root, an object is
	// an ID, an entity is a name for [Project.Object], and a point is "x,y" in the map.
	Value   string
	Members Properties
	Items   []Property
}

// Text returns a property as it is written.
func (p Properties) Text(name, otherwise string) string {
	if property, ok := p[name]; ok {
		return property.Value
	}
	return otherwise
}

// Float returns a number.
func (p Properties) Float(name string, otherwise float32) float32 {
	return parsed(p[name], otherwise, func(text string) (float32, error) {
		value, err := strconv.ParseFloat(text, 32)
		return float32(value), err
	})
}

// Int returns a whole number, which may be written as 120.0 or 1e+06.
func (p Properties) Int(name string, otherwise int) int {
	return parsed(p[name], otherwise, func(text string) (int, error) {
		if !strings.ContainsAny(text, ".eE") {
			return strconv.Atoi(text)
		}
		value, err := strconv.ParseFloat(text, 64)
		if value != math.Trunc(value) || value < math.MinInt || value >= -math.MinInt {
			return 0, strconv.ErrRange
		}
		return int(value), err
	})
}

// Bool returns true or false.
func (p Properties) Bool(name string, otherwise bool) bool {
	return parsed(p[name], otherwise, strconv.ParseBool)
}

// Color returns a colour that is written as #RRGGBB or #AARRGGBB.
func (p Properties) Color(name string, otherwise color.NRGBA) color.NRGBA {
	return parsed(p[name], otherwise, func(text string) (color.NRGBA, error) {
		text = strings.TrimPrefix(text, "#")
		bits, err := strconv.ParseUint(text, 16, 32)
		c := color.NRGBA{A: uint8(bits >> 24), R: uint8(bits >> 16), G: uint8(bits >> 8), B: uint8(bits)}
		if len(text) == len("RRGGBB") {
			c.A = math.MaxUint8
		} else if len(text) != len("AARRGGBB") {
			err = strconv.ErrSyntax
		}
		return c, err
	})
}

// Point returns a position that is written as "x,y".
func (p Properties) Point(name string, otherwise mgl32.Vec2) mgl32.Vec2 {
	return parsed(p[name], otherwise, parsePoint)
}

// Texts returns the items of a list as they are written, such as lines to say or references.
func (p Properties) Texts(name string) (texts []string) {
	for _, item := range p[name].Items {
		texts = append(texts, item.Value)
	}
	return texts
}

// Points returns the positions in a list, such as a path.
func (p Properties) Points(name string) (points []mgl32.Vec2) {
	for _, item := range p[name].Items {
		if point, err := parsePoint(item.Value); err == nil {
			points = append(points, point)
		}
	}
	return points
}

func parsePoint(text string) (mgl32.Vec2, error) {
	left, right, _ := strings.Cut(text, ",")
	x, xErr := strconv.ParseFloat(strings.TrimSpace(left), 32)
	y, yErr := strconv.ParseFloat(strings.TrimSpace(right), 32)
	return mgl32.Vec2{float32(x), float32(y)}, cmp.Or(xErr, yErr)
}

func parsed[T any](p Property, otherwise T, parse func(string) (T, error)) T {
	if p.Value == "" {
		return otherwise // without the error that parsing would allocate
	}
	if value, err := parse(strings.TrimSpace(p.Value)); err == nil {
		return value
	}
	return otherwise
}
