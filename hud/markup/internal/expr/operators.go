package expr

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func (c *Checker) logic(operator string, a, b Value) Value {
	left := c.Bool(a)
	right := c.Bool(b)
	if operator == "and" {
		return Bool(func() bool { return left() && right() })
	}
	return Bool(func() bool { return left() || right() })
}

func (c *Checker) compare(operator string, a, b Value) Value {
	if a.Kind == UnknownKind && b.Kind == UnknownKind && (operator == "==" || operator == "!=") {
		c.Note(a, b)
		return Bool(func() bool { return operator == "==" })
	}
	both := c.alike(a, b)
	a, b = both[0], both[1]
	switch {
	case a.Bits.Get != nil && b.Bits.Get != nil && (operator == "==" || operator == "!="):
		equal := equalExactly(a, b)
		return Bool(func() bool { return equal() == (operator == "==") })
	case a.Kind == NumberKind && (a.Single || b.Single): // or a float32 of 0.1 would differ from 0.1
		return ordered(operator, narrow(a.Number.Get), narrow(b.Number.Get))
	case a.Kind == NumberKind:
		return ordered(operator, a.Number.Get, b.Number.Get)
	case a.Kind == TextKind:
		return ordered(operator, a.Text.Get, b.Text.Get)
	case operator != "==" && operator != "!=":
		c.Failf("%s compares numbers or texts, and {%.80s} is a %s value", operator, a.Name, a.Kind)
	}
	equal := c.Equal(a, b)
	wanted := operator == "=="
	return Bool(func() bool { return equal() == wanted })
}

func narrow(get func() float64) func() float32 { return func() float32 { return float32(get()) } }

func ordered[T cmp.Ordered](operator string, left, right func() T) Value {
	switch operator {
	case "==":
		return Bool(func() bool { return left() == right() })
	case "!=":
		return Bool(func() bool { return left() != right() })
	case "<":
		return Bool(func() bool { return left() < right() })
	case "<=":
		return Bool(func() bool { return left() <= right() })
	case ">":
		return Bool(func() bool { return left() > right() })
	}
	return Bool(func() bool { return left() >= right() })
}

func (c *Checker) arithmetic(operator string, a, b Value) Value {
	apply := operation(operator)
	if a.Kind == PointKind || b.Kind == PointKind {
		left := c.spread(a)
		right := c.spread(b)
		return Point(func() mgl32.Vec2 {
			p, q := left(), right()
			return mgl32.Vec2{float32(apply(float64(p[0]), float64(q[0]))), float32(apply(float64(p[1]), float64(q[1])))}
		})
	}
	if operator == "+" && (a.Kind == TextKind || b.Kind == TextKind) {
		c.Failf(`texts are joined by writing them side by side, as in "{first} {last}"`)
	}
	left := c.Number(a)
	right := c.Number(b)
	v := Number(func() float64 { return apply(left(), right()) })
	v.Whole = a.Whole && b.Whole && operator != "/"
	v.Single = a.Single || b.Single
	return v
}

// spread reads a point, or a number as both x and y.
func (c *Checker) spread(v Value) func() mgl32.Vec2 {
	if v.Kind == PointKind {
		return v.Point.Get
	}
	get := c.Number(v)
	return func() mgl32.Vec2 {
		n := float32(get())
		return mgl32.Vec2{n, n}
	}
}

func operation(operator string) func(a, b float64) float64 {
	switch operator {
	case "+":
		return func(a, b float64) float64 { return a + b }
	case "-":
		return func(a, b float64) float64 { return a - b }
	case "*":
		return func(a, b float64) float64 { return a * b }
	case "/":
		return divide
	}
	return modulo
}

// divide gives 0 for a division by 0, which is what a bar with no maximum should show.
func divide(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// modulo has the sign of b, so that angles wrap.
func modulo(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	rest := math.Mod(a, b)
	if rest != 0 && rest < 0 != (b < 0) {
		rest += b
	}
	return rest
}

func (c *Checker) item(list, index Value) Value {
	items := c.List(list)
	place := c.index(index)
	if index.Constant && items.fixed != nil {
		return items.fixed(place())
	}
	return items.At(place)
}

func (c *Checker) index(v Value) func() int {
	get := c.As(v, NumberSample(0)).Number.Get
	return func() int { return Whole(math.Floor(get())) }
}

// Whole rounds, and gives the same on every machine for what an int cannot hold.
func Whole(n float64) int {
	const most = min(math.MaxInt, 1<<53)
	if math.IsNaN(n) {
		return 0
	}
	return int(math.Round(min(max(n, -most), most)))
}
