package markup

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// farthest keeps sums of lengths where a float32 is still exact to a unit.
const farthest = 1_000_000

// mix is exact at both ends.
func mix(from, to, t float32) float32 { return from*(1-t) + to*t }

// within returns n, or the nearer end of a range. What is no number counts as 0.
func within(n, low, high float64) float64 {
	if math.IsNaN(n) {
		n = 0
	}
	return min(max(n, low), high)
}

func numberSyntax() syntax[float64] {
	return syntax[float64]{
		parse:   expr.ParseNumber,
		kind:    expr.NumberKind,
		usual:   expr.SampleNumber,
		numbers: func(n []float64, _ string) float64 { return n[0] },
		mix:     func(from, to float64, t float32) float64 { return from*float64(1-t) + to*float64(t) },
	}
}

// sampled returns s with another number to stand in.
func (s syntax[T]) sampled(n float64) syntax[T] {
	s.kind = expr.NumberKind
	s.usual = n
	return s
}

// between is the syntax of numbers from low to high. A bound one is kept within those.
func between[N int | float32 | float64](low, high N) syntax[N] {
	whole := N(1)/2 == 0
	fit := func(n float64) N {
		if whole {
			n = math.Round(n)
		}
		return N(within(n, float64(low), float64(high)))
	}
	parse := func(text string) (N, error) {
		n, err := expr.ParseNumber(text)
		switch {
		case err != nil:
			return 0, err
		case n < float64(low) || n > float64(high):
			return 0, fmt.Errorf("want a number from %.0f to %.0f", float64(low), float64(high))
		case whole && n != math.Trunc(n):
			return 0, errors.New("want a whole number")
		}
		return N(n), nil
	}
	return syntax[N]{
		parse:   parse,
		kind:    expr.NumberKind,
		usual:   expr.SampleNumber,
		numbers: func(n []float64, _ string) N { return fit(n[0]) },
		mix:     func(from, to N, t float32) N { return fit(float64(from)*float64(1-t) + float64(to)*float64(t)) },
	}
}

func lengthSyntax() syntax[float32] { return between[float32](0, farthest) }

func radians(degrees float64) float32 { return float32(degrees * math.Pi / 180) }

// angleSyntax is written in degrees, and gives radians.
func angleSyntax() syntax[float32] {
	return syntax[float32]{
		parse: func(text string) (float32, error) {
			degrees, err := expr.ParseNumber(text)
			return radians(degrees), err
		},
		kind:    expr.NumberKind,
		usual:   expr.SampleNumber,
		numbers: func(n []float64, _ string) float32 { return radians(n[0]) },
		mix:     mix,
	}
}

// An extent is a width or a height: a length, or a share of the parent's.
type extent struct{ length, share float32 }

func extentSyntax() syntax[extent] {
	length := lengthSyntax()
	of := func(n float32, unit string) extent {
		if unit == "%" {
			return extent{share: n / 100}
		}
		return extent{length: n}
	}
	return syntax[extent]{
		parse: func(text string) (extent, error) {
			number := strings.TrimSuffix(text, "%")
			n, err := length.parse(strings.TrimSpace(number))
			return of(n, text[len(number):]), err
		},
		kind:    expr.NumberKind,
		usual:   100,
		numbers: func(n []float64, unit string) extent { return of(length.numbers(n, ""), unit) },
		mix: func(from, to extent, t float32) extent {
			return extent{mix(from.length, to.length, t), mix(from.share, to.share, t)}
		},
	}
}

// parseNumbers splits at spaces alone, so that a decimal comma is never misread.
func parseNumbers(text string) (numbers []float64, err error) {
	parse := between[float64](-farthest, farthest).parse
	for field := range strings.FieldsSeq(text) {
		n, err := parse(field)
		if err != nil {
			return nil, fmt.Errorf("%w, and spaces between numbers", err)
		}
		numbers = append(numbers, n)
		if len(numbers) > mostNumbers {
			break
		}
	}
	return numbers, nil
}

func pairOf(n []float64, _ string) mgl32.Vec2 { return mgl32.Vec2{float32(n[0]), float32(n[len(n)-1])} }

func parsePair(text string) (mgl32.Vec2, error) {
	n, err := parseNumbers(text)
	switch {
	case err != nil:
		return mgl32.Vec2{}, err
	case len(n) == 1 || len(n) == 2:
		return pairOf(n, ""), nil
	}
	return mgl32.Vec2{}, errors.New(`want "x y", or one number for both`)
}

// pairSyntax is for what is most often a point. One that is most often a number is sampled.
func pairSyntax() syntax[mgl32.Vec2] {
	return syntax[mgl32.Vec2]{
		parse:   parsePair,
		kind:    expr.PointKind,
		of:      func(v expr.Value) func() mgl32.Vec2 { return v.Point.Get },
		numbers: pairOf,
		mix: func(from, to mgl32.Vec2, t float32) mgl32.Vec2 {
			return mgl32.Vec2{mix(from[0], to[0], t), mix(from[1], to[1], t)}
		},
	}
}

func insetsOf(n []float64, _ string) hud.Insets {
	if len(n) == 4 {
		return hud.Insets{Left: float32(n[0]), Top: float32(n[1]), Right: float32(n[2]), Bottom: float32(n[3])}
	}
	return hud.Inset(float32(n[0]), float32(n[len(n)-1]))
}

func insetsSyntax() syntax[hud.Insets] {
	return syntax[hud.Insets]{
		parse: func(text string) (hud.Insets, error) {
			n, err := parseNumbers(text)
			switch {
			case err != nil:
				return hud.Insets{}, err
			case len(n) == 1 || len(n) == 2 || len(n) == 4:
				return insetsOf(n, ""), nil
			}
			return hud.Insets{}, errors.New(`want one number, "x y", or "left top right bottom"`)
		},
		kind:    expr.NumberKind,
		usual:   expr.SampleNumber,
		numbers: insetsOf,
		mix: func(a, b hud.Insets, t float32) hud.Insets {
			return hud.Insets{Left: mix(a.Left, b.Left, t), Top: mix(a.Top, b.Top, t), Right: mix(a.Right, b.Right, t), Bottom: mix(a.Bottom, b.Bottom, t)}
		},
	}
}

// spanOf takes a number with no unit, which only a hole can be, for seconds.
func spanOf(numbers []float64, unit string) state.Span {
	n := within(numbers[0], 0, farthest)
	switch unit {
	case "ms":
		return state.Millis(n)
	case "t":
		return state.Span(n)
	}
	return state.Seconds(n)
}

func spanSyntax() syntax[state.Span] {
	parse := func(text string) (state.Span, error) {
		number := strings.TrimRight(text, "mst")
		unit := text[len(number):]
		n, err := expr.ParseNumber(strings.TrimSpace(number))
		if err != nil || n < 0 || n > farthest || unit != "s" && unit != "ms" && unit != "t" {
			return 0, errors.New("want a time, such as 0.5s, 120ms or 30t")
		}
		return spanOf([]float64{n}, unit), nil
	}
	return syntax[state.Span]{parse: parse, kind: expr.NumberKind,
		usual: expr.SampleNumber, numbers: spanOf}
}

func errNoChoice(name string, choices []string) error {
	if len(choices) == 0 {
		return fmt.Errorf("%.40q is not defined, and nor is any other", name)
	}
	return fmt.Errorf("%.40q is not one of the choices%s", name, spelling.Suggest(name, choices))
}

// among returns a parser of the names in a table.
func among[T any](table map[string]T) func(string) (T, error) {
	return func(name string) (T, error) {
		value, ok := table[name]
		if !ok {
			return value, errNoChoice(name, slices.Collect(maps.Keys(table)))
		}
		return value, nil
	}
}

// oneOf is the syntax of an enumeration whose constants have those names, from 0 up.
func oneOf[T ~uint8 | ~int](names ...string) syntax[T] {
	return syntax[T]{choices: names, parse: func(name string) (T, error) {
		index := slices.Index(names, name)
		if index < 0 {
			return 0, errNoChoice(name, names)
		}
		return T(index), nil
	}}
}

// named is the syntax of the names in a table.
func named[T comparable](table map[string]T) syntax[T] {
	return syntax[T]{parse: among(table), choices: slices.Sorted(maps.Keys(table))}
}

func boolSyntax() syntax[bool] {
	names := oneOf[int]("false", "true")
	return syntax[bool]{
		parse: func(text string) (bool, error) {
			index, err := names.parse(text)
			return index == 1, err
		},
		choices: names.choices,
		kind:    expr.BoolKind,
		of:      func(v expr.Value) func() bool { return v.Bool.Get },
	}
}

func stringSyntax() syntax[string] {
	return syntax[string]{verbatim: true, parse: func(text string) (string, error) { return text, nil }}
}

func anchorSyntax() syntax[hud.Anchor] { return syntax[hud.Anchor]{parse: parseAnchor} }

func parseAnchor(text string) (anchor hud.Anchor, err error) {
	parseEdge := among(map[string]hud.Anchor{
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

// readEase returns the attribute "ease".
func readEase(e *Element, fallback string) anim.Ease {
	curves := []string{"quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"}
	shapes := [...]anim.Ease{anim.Quad, anim.Cubic, anim.Quart, anim.Quint, anim.Sine, anim.Expo, anim.Circ, anim.Back, anim.Elastic, anim.Bounce}
	allNames := func() []string {
		names := []string{"linear"}
		for _, curve := range curves {
			names = append(names, "in-"+curve, "out-"+curve, "in-out-"+curve)
		}
		return names
	}
	cut := func(name string) (way string, curve int) {
		dash := strings.LastIndexByte(name, '-')
		return name[:max(dash, 0)], slices.Index(curves, name[dash+1:])
	}
	s := syntax[string]{parse: func(name string) (string, error) {
		if way, curve := cut(name); name == "linear" || curve >= 0 && (way == "in" || way == "out" || way == "in-out") {
			return name, nil
		}
		return "", errNoChoice(name, allNames())
	}}
	if e.builder.schema != nil {
		s.choices = allNames()
	}
	switch way, curve := cut(read(e, "ease", fallback, s)); way {
	case "in":
		return shapes[curve]
	case "out":
		return anim.Out(shapes[curve])
	case "in-out":
		return anim.InOut(shapes[curve])
	}
	return anim.Linear
}

// A chordList is a pointer, so that it can be compared.
type chordList struct{ chords []input.Chord }

func (l *chordList) all() []input.Chord {
	if l == nil {
		return nil
	}
	return l.chords
}

func chordsSyntax() syntax[*chordList] {
	return syntax[*chordList]{parse: func(text string) (*chordList, error) {
		list := new(chordList)
		for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			chord, err := input.ParseChord(name)
			if err != nil {
				return nil, err
			}
			list.chords = append(list.chords, chord)
		}
		return list, nil
	}}
}
