package expr

import (
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
)

type builtInFunction struct {
	name string
	call Function
}

func builtIns() []builtInFunction {
	return []builtInFunction{
		{"if", choice}, {"pick", pick}, {"mix", mix}, {"clamp", clamp},
		{"min", fold(math.Min)}, {"max", fold(math.Max)}, {"pow", power},
		{"abs", unary(math.Abs)}, {"sign", unary(sign)}, {"sqrt", unary(root)},
		{"floor", unary(math.Floor)}, {"ceil", unary(math.Ceil)}, {"round", unary(math.Round)},
		{"sin", unary(sine)}, {"cos", unary(cosine)},
		{"point", point}, {"polar", polar}, {"angle", angle}, {"length", length},
		{"count", count}, {"last", last}, {"exists", exists}, {"contains", contains},
	}
}

// builtIn returns nil for a name that is none.
func builtIn(name string) Function {
	for _, f := range builtIns() {
		if f.name == name {
			return f.call
		}
	}
	return nil
}

func (c *Checker) function(name string) Function {
	if f := builtIn(name); f != nil {
		return f
	}
	f := c.Scope.Function(name)
	if f == nil {
		var names []string
		for _, f := range builtIns() {
			names = append(names, f.name)
		}
		c.Failf("there is no function %.80q%s", name, spelling.Suggest(name, names))
	}
	return f
}

func unary(f func(float64) float64) Function {
	return func(c *Checker, arguments []Value) Value {
		get := c.Number(c.Count(arguments, 1, 1)[0])
		return Number(func() float64 { return f(get()) })
	}
}

func fold(f func(a, b float64) float64) Function {
	return func(c *Checker, arguments []Value) Value {
		arguments = c.Count(arguments, 2, math.MaxInt)
		result := c.Number(arguments[0])
		for _, argument := range arguments[1:] {
			left := result
			right := c.Number(argument)
			result = func() float64 { return f(left(), right()) }
		}
		return Number(result)
	}
}

func power(c *Checker, arguments []Value) Value {
	return fold(math.Pow)(c, c.Count(arguments, 2, 2))
}

func sign(n float64) float64 {
	if n == 0 {
		return 0
	}
	return math.Copysign(1, n)
}

func root(n float64) float64         { return math.Sqrt(max(n, 0)) }
func sine(degrees float64) float64   { return math.Sin(degrees * math.Pi / 180) }
func cosine(degrees float64) float64 { return math.Cos(degrees * math.Pi / 180) }

func clamp(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 3, 3)
	n := c.Number(arguments[0])
	low := c.Number(arguments[1])
	high := c.Number(arguments[2])
	return Number(func() float64 { return min(max(n(), low()), high()) })
}

func choice(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 3, 3)
	holds := c.Bool(arguments[0])
	return c.Choose(arguments[1:], func() int {
		if holds() {
			return 0
		}
		return 1
	})
}

// pick takes the first or the last option for an index beyond them.
func pick(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 2, math.MaxInt)
	index := c.index(arguments[0])
	highest := len(arguments) - 2
	return c.Choose(arguments[1:], func() int { return min(max(index(), 0), highest) })
}

func mix(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 3, 3)
	share := c.Number(arguments[2])
	ends := c.alike(arguments[0], arguments[1])
	switch ends[0].Kind {
	case ColorKind, TextKind:
		sample := Fixed(Color, color.NRGBA{})
		from := c.As(ends[0], sample).Color.Get
		to := c.As(ends[1], sample).Color.Get
		return Color(func() color.NRGBA { return anim.Mix(from(), to(), float32(min(max(share(), 0), 1))) })
	case PointKind:
		from := ends[0].Point.Get
		to := ends[1].Point.Get
		return Point(func() mgl32.Vec2 {
			t := float32(share())
			return from().Mul(1 - t).Add(to().Mul(t))
		})
	}
	from := c.Number(ends[0])
	to := c.Number(ends[1])
	return Number(func() float64 {
		t := share()
		return from()*(1-t) + to()*t
	})
}

func point(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 2, 2)
	x, y := c.Number(arguments[0]), c.Number(arguments[1])
	return Point(func() mgl32.Vec2 { return mgl32.Vec2{float32(x()), float32(y())} })
}

// polar counts degrees counter-clockwise from the right, on a screen whose y points down.
func polar(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 2, 2)
	degrees := c.Number(arguments[0])
	distance := c.Number(arguments[1])
	return Point(func() mgl32.Vec2 {
		turn := degrees()
		return mgl32.Vec2{float32(cosine(turn)), float32(-sine(turn))}.Mul(float32(distance()))
	})
}

func angle(c *Checker, arguments []Value) Value {
	get := c.Point(c.Count(arguments, 1, 1)[0])
	return Number(func() float64 {
		p := get()
		return math.Atan2(0-float64(p[1]), float64(p[0])) * 180 / math.Pi
	})
}

func length(c *Checker, arguments []Value) Value {
	get := c.Point(c.Count(arguments, 1, 1)[0])
	return Number(func() float64 { return float64(get().Len()) })
}

// count gives the items of a list, or the characters of a text.
func count(c *Checker, arguments []Value) Value {
	of := c.Count(arguments, 1, 1)[0]
	var get func() int
	if text := of.Text.Get; of.Kind == TextKind {
		get = func() int { return utf8.RuneCountInString(text()) }
	} else {
		get = c.List(of).Len
	}
	v := Number(func() float64 { return float64(get()) })
	v.Whole = true
	return v
}

func last(c *Checker, arguments []Value) Value {
	of := c.Count(arguments, 1, 1)[0]
	list := c.List(of)
	v := list.At(func() int { return list.Len() - 1 })
	v.Steps += of.Steps // it is read twice
	return v
}

func exists(c *Checker, arguments []Value) Value {
	of := c.Count(arguments, 1, 1)[0]
	if of.Kind == UnknownKind {
		return Bool(always)
	}
	return Bool(c.As(of, NewRecord(nil, nil)).Record.Exists)
}

// contains ignores case, as a search field should.
func contains(c *Checker, arguments []Value) Value {
	arguments = c.Count(arguments, 2, 2)
	text := c.Text(arguments[0])
	part := c.Text(arguments[1])
	return Bool(func() bool { return containsFold(text(), part()) })
}

func containsFold(text, part string) bool {
	for start := range text {
		if end := start + len(part); end <= len(text) && strings.EqualFold(text[start:end], part) {
			return true
		}
	}
	return part == ""
}
