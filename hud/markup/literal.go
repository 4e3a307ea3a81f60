package markup

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// farthest keeps sums of lengths where a float32 is still exact to a unit.
const farthest = 1_000_000

func parseNumber(text string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(n) <= 1e15) {
		return 0, errors.New("want a number, such as 12 or -0.5")
	}
	return n, nil
}

// between returns a parser of numbers from low to high.
func between[N int | float32 | float64](low, high N) func(string) (N, error) {
	return func(text string) (N, error) {
		n, err := parseNumber(text)
		switch {
		case err != nil:
			return 0, err
		case n < float64(low) || n > float64(high):
			return 0, fmt.Errorf("want a number from %.0f to %.0f", float64(low), float64(high))
		case N(1)/2 == 0 && n != math.Trunc(n):
			return 0, errors.New("want a whole number")
		}
		return N(n), nil
	}
}

func parseLength(text string) (float32, error) { return between[float32](0, farthest)(text) }

// parseNumbers splits at spaces alone, so that a decimal comma is never misread.
func parseNumbers(text string) (numbers []float32, err error) {
	for field := range strings.FieldsSeq(text) {
		n, err := between[float32](-farthest, farthest)(field)
		if err != nil {
			return nil, fmt.Errorf("%w, and spaces between numbers", err)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func parsePair(text string) (mgl32.Vec2, error) {
	n, err := parseNumbers(text)
	switch {
	case err != nil:
		return mgl32.Vec2{}, err
	case len(n) == 1 || len(n) == 2:
		return mgl32.Vec2{n[0], n[len(n)-1]}, nil
	}
	return mgl32.Vec2{}, errors.New(`want "x y", or one number for both`)
}

func parseInsets(text string) (hud.Insets, error) {
	n, err := parseNumbers(text)
	switch {
	case err != nil:
		return hud.Insets{}, err
	case len(n) == 1 || len(n) == 2:
		return hud.Inset(n[0], n[len(n)-1]), nil
	case len(n) == 4:
		return hud.Insets{Left: n[0], Top: n[1], Right: n[2], Bottom: n[3]}, nil
	}
	return hud.Insets{}, errors.New(`want one number, "x y", or "left top right bottom"`)
}

func parseSpan(text string) (state.Span, error) {
	number := strings.TrimRight(text, "mst")
	n, err := parseNumber(strings.TrimSpace(number))
	if err == nil && n >= 0 && n <= farthest {
		switch text[len(number):] {
		case "s":
			return state.Seconds(n), nil
		case "ms":
			return state.Millis(n), nil
		case "t":
			return state.Span(n), nil
		}
	}
	return 0, errors.New("want a time, such as 0.5s, 120ms or 30t")
}

// oneOf returns a parser of the names in a table.
func oneOf[T any](table map[string]T) func(string) (T, error) {
	return func(name string) (T, error) {
		value, ok := table[name]
		if !ok {
			return value, fmt.Errorf("%.40q is not one of the choices%s", name, suggest(name, slices.Collect(maps.Keys(table))))
		}
		return value, nil
	}
}

func parseBool(text string) (bool, error) {
	return oneOf(map[string]bool{"true": true, "false": false})(text)
}

func parseAnchor(text string) (anchor hud.Anchor, err error) {
	parseEdge := oneOf(map[string]hud.Anchor{
		"left": hud.Left, "top": hud.Top, "right": hud.Right, "bottom": hud.Bottom,
		"center": hud.Center, "wide": hud.Wide, "tall": hud.Tall, "fill": hud.Fill,
	})
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "-", " ")) {
		edge, err := parseEdge(word)
		if err != nil {
			return 0, err
		}
		anchor |= edge
	}
	return anchor, nil
}

func parseEase(text string) (anim.Ease, error) {
	eases := map[string]anim.Ease{"linear": anim.Linear}
	for name, curve := range map[string]anim.Ease{
		"quad": anim.Quad, "cubic": anim.Cubic, "quart": anim.Quart, "quint": anim.Quint, "sine": anim.Sine,
		"expo": anim.Expo, "circ": anim.Circ, "back": anim.Back, "elastic": anim.Elastic, "bounce": anim.Bounce,
	} {
		eases["in-"+name], eases["out-"+name], eases["in-out-"+name] = curve, anim.Out(curve), anim.InOut(curve)
	}
	return oneOf(eases)(text)
}

func (b *builder) parseColor(text string) (color.NRGBA, error) {
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		named := map[string]color.NRGBA{"white": sprite.Plain().Tint, "black": {A: 255}, "red": {R: 255, A: 255}}
		for name, c := range themeColors(b.look) {
			named[name] = *c
		}
		return oneOf(named)(text)
	}
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	c, err := hex.DecodeString(digits)
	if err != nil || len(c) != 3 && len(c) != 4 {
		return color.NRGBA{}, errors.New("want #rgb, #rgba, #rrggbb or #rrggbbaa")
	}
	c = append(c, 255)
	return color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}, nil
}
