package tilemap

import (
	"image/color"
	"math"
	"strconv"
	"strings"
)

// Properties are the values that a designer has attached to something, by name.
// The methods return their last argument for a property that is missing or
// cannot be read as that type.
type Properties map[string]Property

// Property is one value, a class of named values, or a list.
type Property struct {
	// Type is string, int, float, bool, color, file, object, class or list.
	Type string
	// Value is as it is written. A file is a name from the library's root, and an object is an ID.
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

func parsed[T any](p Property, otherwise T, parse func(string) (T, error)) T {
	if p.Value == "" {
		return otherwise // without the error that parsing would allocate
	}
	if value, err := parse(strings.TrimSpace(p.Value)); err == nil {
		return value
	}
	return otherwise
}
