package expr

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite"
)

// A scalar is what can be done alike to the values of each kind that has no parts.
type scalar interface {
	writable(v Value) bool
	choose(options []Value, index func() int) Value
	stored(like Value, at func() *cell) Value
	assign(to, from Value) func()
	equal(a, b Value) func() bool
}

// scalar returns nil for a kind that is none.
func (k Kind) scalar() scalar {
	switch k {
	case NumberKind:
		return scalarOf[float64]{
			func(v *Value) *Var[float64] { return &v.Number },
			func(c *cell) *float64 { return &c.number },
		}
	case BoolKind:
		return scalarOf[bool]{
			func(v *Value) *Var[bool] { return &v.Bool },
			func(c *cell) *bool { return &c.truth },
		}
	case TextKind:
		return scalarOf[string]{
			func(v *Value) *Var[string] { return &v.Text },
			func(c *cell) *string { return &c.text },
		}
	case ColorKind:
		return scalarOf[color.NRGBA]{
			func(v *Value) *Var[color.NRGBA] { return &v.Color },
			func(c *cell) *color.NRGBA { return &c.color },
		}
	case PointKind:
		return scalarOf[mgl32.Vec2]{
			func(v *Value) *Var[mgl32.Vec2] { return &v.Point },
			func(c *cell) *mgl32.Vec2 { return &c.point },
		}
	case PictureKind:
		return scalarOf[*sprite.Texture]{
			func(v *Value) *Var[*sprite.Texture] { return &v.Picture },
			func(c *cell) **sprite.Texture { return &c.picture },
		}
	}
	return nil
}

// scalarOf knows where a value and a cell keep a T.
type scalarOf[T comparable] struct {
	inValue func(*Value) *Var[T]
	inCell  func(*cell) *T
}

func (s scalarOf[T]) writable(v Value) bool { return s.inValue(&v).Set != nil }

func (s scalarOf[T]) choose(options []Value, index func() int) Value {
	chosen := Value{Kind: options[0].Kind, Whole: true}
	vars := make([]Var[T], len(options))
	writable := false
	for i := range options {
		option := &options[i]
		vars[i] = *s.inValue(option)
		writable = writable || vars[i].Set != nil
		chosen.Whole = chosen.Whole && option.Whole
		chosen.Single = chosen.Single || option.Single
		chosen.Choices = append(chosen.Choices, option.Choices...)
	}
	result := s.inValue(&chosen)
	result.Get = func() (value T) {
		if get := item(vars, index()).Get; get != nil {
			value = get()
		}
		return value
	}
	if writable {
		result.Set = func(value T) {
			if set := item(vars, index()).Set; set != nil {
				set(value)
			}
		}
	}
	return chosen
}

func (s scalarOf[T]) stored(like Value, at func() *cell) Value {
	v := Value{Kind: like.Kind, Whole: like.Whole, Single: like.Single}
	*s.inValue(&v) = Var[T]{
		Get: func() (value T) {
			if c := at(); c != nil {
				value = *s.inCell(c)
			}
			return value
		},
		Set: func(value T) {
			if c := at(); c != nil {
				*s.inCell(c) = value
			}
		},
	}
	return v
}

func (s scalarOf[T]) assign(to, from Value) func() {
	set := s.inValue(&to).Set
	get := s.inValue(&from).Get
	return func() { set(get()) }
}

func (s scalarOf[T]) equal(a, b Value) func() bool {
	left := s.inValue(&a).Get
	right := s.inValue(&b).Get
	return func() bool { return left() == right() }
}
