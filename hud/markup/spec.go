package markup

import (
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/sound"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// ElementSpec is what a stock element may have and hold.
type ElementSpec struct {
	Widget, HoldsWidgets bool
	// Parts are the elements other than widgets that it may hold, sorted.
	Parts []string
	// Attributes are its own, and then those of every widget. Related ones are together.
	Attributes []AttributeSpec
	// Changes is set for looks, tweens and classes. These may also have the attributes of the
	// widget that they change, which is their parent or their target.
	Changes bool
}

// AttributeSpec is how an attribute is written when it is not an expression.
type AttributeSpec struct {
	Name string
	// Kind is "number", "integer", "extent" (a length or a share), "pair", "insets", "bool",
	// "choice", "color", "anchor", "time", "picture", "font", "sound", "text", "statements",
	// "state" (the name of one, as in a leg), "value" (a variable, a list, an event or a condition,
	// in braces) or "other". More kinds may come: take an unknown one for "other".
	Kind    string
	Choices []string
	// Min and Max bound a number or an integer. They are infinite where nothing does.
	Min, Max float64
	// Required is set if the element, with no other attribute, needs it.
	Required bool
	// Common is set if every widget has it.
	Common bool
}

// Elements describes the stock elements, by name, for editors. A name with two uses, as
// "graph" has, gets the attributes of both. Each call works it out again, so keep the result.
func Elements() map[string]ElementSpec {
	s, widgets := gatherSchema(nil)
	// Many attributes are read only if they are there, so only elements that have them all tell their kinds.
	filled, _ := gatherSchema(s)
	common := filled.commonTo(widgets)
	all := map[string]ElementSpec{}
	for name, e := range s.elements {
		spec := ElementSpec{
			Widget:       slices.Contains(widgets, name),
			HoldsWidgets: e.holdsWidgets,
			Parts:        slices.Sorted(maps.Keys(e.parts)),
			Changes:      e.changes,
		}
		var shared []AttributeSpec
		for _, attribute := range e.order {
			a := filled.of(name).spec(attribute)
			a.Required = e.required[attribute]
			a.Common = spec.Widget && common[attribute]
			if a.Common {
				shared = append(shared, a)
			} else {
				spec.Attributes = append(spec.Attributes, a)
			}
		}
		spec.Attributes = append(spec.Attributes, shared...)
		all[name] = spec
	}
	return all
}

func (s *schema) commonTo(widgets []string) map[string]bool {
	common := map[string]bool{}
	for _, attribute := range s.of(widgets[0]).order {
		common[attribute] = !slices.ContainsFunc(widgets, func(widget string) bool {
			_, has := s.of(widget).attributes[attribute]
			return !has
		})
	}
	return common
}

func (e *elementSchema) spec(attribute string) AttributeSpec {
	if spec, known := e.specs[attribute]; known {
		return spec
	}
	return newSpec(attribute, "other")
}

func newSpec(name, kind string) AttributeSpec {
	return AttributeSpec{Name: name, Kind: kind, Min: math.Inf(-1), Max: math.Inf(1)}
}

// noteKind is for an attribute that has no syntax.
func (s *schema) noteKind(e *Element, name, kind string) {
	if s != nil {
		s.noteSpec(e, newSpec(name, kind))
	}
}

// noteSpec keeps the first that tells something.
func (s *schema) noteSpec(e *Element, spec AttributeSpec) {
	if element := s.of(e.node.Name); element.spec(spec.Name).Kind == "other" {
		element.specs[spec.Name] = spec
	}
}

func (s *schema) noteRequired(e *Element, name string) {
	if s != nil {
		s.of(e.node.Name).required[name] = true
	}
}

// noteSyntax tells the kind by the type that a syntax gives, and the bounds by what it makes of huge numbers.
func noteSyntax[T comparable](e *Element, name string, s *syntax[T]) {
	if e.builder.schema == nil {
		return
	}
	spec := newSpec(name, kindOf[T]())
	switch {
	case len(s.choices) > 0 && spec.Kind != "bool":
		spec.Kind = "choice"
		spec.Choices = s.choices
	case s.numbers != nil && (spec.Kind == "number" || spec.Kind == "integer"):
		spec.Min = asNumber(s.numbers([]float64{spec.Min}, ""))
		spec.Max = asNumber(s.numbers([]float64{spec.Max}, ""))
	}
	e.builder.schema.noteSpec(e, spec)
}

func kindOf[T any]() string {
	switch any(*new(T)).(type) {
	case float32, float64:
		return "number"
	case int:
		return "integer"
	case extent:
		return "extent"
	case mgl32.Vec2:
		return "pair"
	case hud.Insets:
		return "insets"
	case bool:
		return "bool"
	case color.NRGBA:
		return "color"
	case hud.Anchor:
		return "anchor"
	case state.Span:
		return "time"
	case *sprite.Texture, *sprite.NineSlice, *sprite.Animation:
		return "picture"
	case *text.Font:
		return "font"
	case *sound.Sound:
		return "sound"
	case *message:
		return "text"
	case *vertex:
		return "state"
	}
	return "other"
}

// asNumber takes what stands for no bound for infinite.
func asNumber(v any) (n float64) {
	switch v := v.(type) {
	case int:
		n = float64(v)
	case float32:
		n = float64(v)
	case float64:
		n = v
	}
	if math.Abs(n) >= farthest {
		return math.Inf(int(math.Copysign(1, n)))
	}
	return n
}
