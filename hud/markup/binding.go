package markup

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
)

// reference returns what is between the braces, if they are around all of text.
func reference(text string) (inside string, ok bool) {
	inside, opens := strings.CutPrefix(strings.TrimSpace(text), "{")
	inside, closes := strings.CutSuffix(inside, "}")
	return strings.TrimSpace(inside), opens && closes && !strings.ContainsAny(inside, "{}")
}

func isName(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("._-", r)
	})
}

// value returns the game's value of that name, which must be of the sample's
// kind. The sample is the stand-in, and is also returned after a mistake.
func (e *Element) value(attribute, name string, sample Value) Value {
	b := e.builder
	v, known := b.values[name]
	switch {
	case v.kind == sample.kind:
		return v
	case b.givenUp():
	case known:
		e.Fail(attribute, fmt.Errorf("{%s} is a %s value, but a %s value is needed", name, cmp.Or(v.kind, "nil"), sample.kind))
	case isName(name) && b.standIn(string(sample.kind), name):
		b.values[name] = sample
	default:
		e.Fail(attribute, fmt.Errorf("the program has no value %.80q%s", name, suggest(name, slices.Collect(maps.Keys(b.values)))))
	}
	return sample
}

// bound returns the value that an attribute names, if it is in braces.
func (e *Element) bound(attribute string, sample Value) (v Value, ok bool) {
	name, ok := reference(e.Text(attribute, ""))
	if !ok {
		return v, false
	}
	return e.value(attribute, name, sample), true
}

// follow calls apply now, so that the first frame is right, and again whenever source changes.
func follow[T comparable](e *Element, source func() T, apply func(T)) {
	apply(source())
	e.bindings = append(e.bindings, func(w hud.Widget) { hud.Bind(w, source, apply) })
}

// given calls apply with an attribute, if the element has it.
func given[T any](e *Element, attribute string, parse func(string) (T, error), apply func(T)) {
	read(e, attribute, false, func(text string) (bool, error) {
		value, err := parse(text)
		if err == nil {
			apply(value)
		}
		return true, err
	})
}

// BindNumber calls apply with an attribute, if the element has it. If that names
// a value, as in "{speed}", it does so again whenever the value changes.
func (e *Element) BindNumber(attribute string, apply func(float64)) {
	e.bindNumber(attribute, sampleNumber, apply)
}

func (e *Element) bindNumber(attribute string, sample float64, apply func(float64)) {
	if v, ok := e.bound(attribute, NumberVar(&sample)); ok {
		follow(e, v.number.get, apply)
	} else {
		given(e, attribute, parseNumber, apply)
	}
}

// BindBool is [Element.BindNumber] for a condition, as in "{lives > 0}".
func (e *Element) BindBool(attribute string, apply func(bool)) {
	if expression, ok := reference(e.Text(attribute, "")); ok {
		follow(e, e.condition(attribute, expression), apply)
	} else {
		given(e, attribute, parseBool, apply)
	}
}

// BindColor is [Element.BindNumber] for a colour.
func (e *Element) BindColor(attribute string, apply func(color.NRGBA)) {
	accent := e.builder.look.Accent
	if v, ok := e.bound(attribute, Color(func() color.NRGBA { return accent })); ok {
		follow(e, v.color, apply)
	} else {
		given(e, attribute, e.builder.parseColor, apply)
	}
}

func (e *Element) bindPoint(attribute string, apply func(mgl32.Vec2)) {
	if v, ok := e.bound(attribute, Point(func() mgl32.Vec2 { return mgl32.Vec2{} })); ok {
		follow(e, v.point, apply)
	} else {
		given(e, attribute, parsePair, apply)
	}
}

// A control is the part of a widget that the user changes.
type control[T comparable] struct {
	shown    func() T
	show     func(T)
	onChange func(func(T))
}

// tie keeps a control and a variable the same, whichever changes. It compares
// the two, and not the variable with its past, so that a game can undo an edit.
func (c control[T]) tie(e *Element, attribute string, v variable[T]) {
	if v.set == nil {
		e.Fail(attribute, errors.New("a control writes to its value, so the program must bind a variable"))
		return
	}
	c.onChange(v.set)
	follow(e, func() [2]T { return [2]T{v.get(), c.shown()} }, func(pair [2]T) {
		if pair[0] != pair[1] {
			c.show(pair[0])
		}
	})
}

// connect reads a control's "value" and "on-change". of picks the variable out of a value.
func (c control[T]) connect(e *Element, sample Value, of func(Value) variable[T], parse func(string) (T, error)) {
	if v, ok := e.bound("value", sample); ok {
		c.tie(e, "value", of(v))
	} else {
		given(e, "value", parse, c.show)
	}
	action := e.Action("on-change")
	c.onChange(func(T) { action() })
}

func numberOf(v Value) variable[float64] { return v.number }
func truthOf(v Value) variable[bool]     { return v.truth }
func textOf(v Value) variable[string]    { return v.text }
