package workbench

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
)

// A control edits one attribute.
type control struct {
	widget hud.Widget
	// show takes the attribute as it is written, or "".
	show func(value string)
}

const textKind = "text"

// kindOf returns which control suits an attribute as it is written now. Text suits any.
func kindOf(a markup.AttributeSpec, value string, asText bool) string {
	number, _ := cutUnit(value)
	numbers, isNumbers := edit.Numbers(number)
	var suits bool
	switch a.Kind {
	case "number", "integer", "extent", "time":
		suits = value == "" || isNumbers && len(numbers) == 1
	case "pair", "insets":
		suits = value == "" || isNumbers && number == value && len(numbers) <= len(sidesOf(a))
	case "choice":
		suits = value == "" || slices.Contains(a.Choices, value)
	case "bool", "color", "anchor", "state":
		suits = true
	}
	if asText || edit.IsBound(value) || !suits {
		return textKind
	}
	return a.Kind
}

// cutUnit parts "0.5s" or "50%".
func cutUnit(value string) (number, unit string) {
	number = strings.TrimRight(value, "%mst")
	return number, value[len(number):]
}

// A binding is the attribute that a control writes to.
type binding struct {
	w       *workbench
	element *source.Element
	markup.AttributeSpec
}

// change is for one of a run, and set for a change on its own.
func (b binding) change(value string) { b.w.change(b.w.editor.Set(b.element, b.Name, value)) }

func (b binding) set(value string) {
	b.change(value)
	b.w.editor.EndRun()
}

func newControl(w *workbench, e *source.Element, a markup.AttributeSpec, kind string) control {
	b := binding{w, e, a}
	switch kind {
	case "number", "integer", "extent", "time":
		return b.number()
	case "pair", "insets":
		return b.sides()
	case "bool":
		toggle := widget.NewToggle("", func(on bool) { b.set(strconv.FormatBool(on)) })
		return control{toggle, func(value string) { toggle.SetOn(value == "true") }}
	case "choice":
		return b.choice(func() []string { return a.Choices })
	case "state":
		graph := e.Parent
		if a.Name == "entry" {
			graph = e
		}
		return b.choice(func() []string { return edit.StateNames(graph) })
	case "color":
		field := parts.NewColorField(b.change, w.editor.EndRun)
		return control{field, func(value string) { field.Show(value, w.shownTheme()) }}
	case "anchor":
		grid := parts.NewAnchors(func(anchor string) { w.change(w.editor.Anchor(e, a.Name, anchor)) })
		return control{grid, grid.Show}
	}
	var field *parts.Field
	field = parts.NewField("", func(typed string) {
		b.set(typed)
		field.Show(edit.Value(e, a.Name)) // which is as it was, if the edit has been refused
	})
	return control{field, field.Show}
}

// shownTheme returns that of the HUD that is being edited.
func (w *workbench) shownTheme() *hud.Theme {
	if f := w.stage.active.reel.Frame; f != nil {
		return f.HUD.Theme()
	}
	return hud.Dark()
}

func (b binding) choice(choices func() []string) control {
	var options []string
	list := widget.NewDropdown(nil, func(i int) { b.set(options[i]) })
	return control{list, func(value string) {
		options = choices()
		if !slices.Contains(options, value) {
			options = append(slices.Clone(options), value)
		}
		list.SetOptions(options)
		list.Select(slices.Index(options, value))
	}}
}

func (b binding) field(change func(n float64)) *widget.NumberField {
	field := widget.NewNumberField(change)
	field.OnCommit(func(float64) { b.w.editor.EndRun() })
	field.SetRange(b.Min, b.Max)
	if b.Name == "opacity" {
		field.SetRange(0, 1)
	}
	return parts.Grown(field)
}

// stepFor suits a number as it is written: one that has decimals, or is a share, is stepped finely.
func (b binding) stepFor(n float64, unit string) float64 {
	fine := slices.Contains([]string{"opacity", "scale", "pivot", "aspect", "zoom", "leading"}, b.Name)
	switch {
	case unit == "ms":
		return 10
	case b.Kind != "integer" && (fine || unit == "s" || b.Max <= 2 || n != math.Trunc(n) && math.Abs(n) < 10):
		return 0.01
	}
	return 1
}

func (b binding) number() control {
	unit := parts.Muted("")
	field := b.field(func(n float64) { b.change(edit.Written(n) + unit.String()) })
	return control{parts.Tight(field, unit), func(value string) {
		number, written := cutUnit(value)
		numbers, _ := edit.Numbers(cmp.Or(number, b.measured()))
		if value == "" && b.Kind == "time" {
			written = "s"
		}
		unit.Set(written)
		unit.SetHidden(written == "")
		field.Color = dimmedUnless(value != "")
		if !field.Held() {
			field.SetValue(numbers[0])
			field.SetStep(b.stepFor(numbers[0], written))
		}
	}}
}

// measured returns what an attribute that is not written comes to.
func (b binding) measured() string {
	axis := slices.Index([]string{"width", "height"}, b.Name)
	if axis < 0 {
		return "0"
	}
	return edit.Written(float64(b.w.measured()[axis]))
}

// measured returns the size of the widget that has the handles, or zero.
func (w *workbench) measured() mgl32.Vec2 {
	if target := w.stage.active.canvas.target; target != nil {
		return round(target.Size())
	}
	return mgl32.Vec2{}
}

func dimmedUnless(written bool) color.NRGBA {
	if written {
		return hud.Opacity(1)
	}
	return hud.Opacity(0.55)
}

func sidesOf(a markup.AttributeSpec) []string {
	if a.Kind == "pair" {
		return []string{"x", "y"}
	}
	return []string{"left", "top", "right", "bottom"}
}

// sides writes no more numbers than it must, but for a pos, which is always two.
func (b binding) sides() control {
	var fields []*widget.NumberField
	write := func(float64) {
		var numbers []float64
		for _, field := range fields {
			numbers = append(numbers, field.Value())
		}
		for half := len(numbers) / 2; half > 0 && b.Name != "pos" && slices.Equal(numbers[:half], numbers[half:]); half /= 2 {
			numbers = numbers[:half]
		}
		b.change(edit.Written(numbers...))
	}
	grid := widget.Column()
	grid.SetLayout(hud.Column{Gap: 3})
	for pair := range slices.Chunk(sidesOf(b.AttributeSpec), 2) {
		first := parts.Named(b.field(write), b.Name+" "+pair[0])
		second := parts.Named(b.field(write), b.Name+" "+pair[1])
		fields = append(fields, first, second)
		grid.Append(parts.Tight(first, second))
	}
	return control{grid, func(value string) {
		numbers, _ := edit.Numbers(cmp.Or(value, "0"))
		grid.Color = dimmedUnless(value != "")
		for i, field := range fields {
			if n := numbers[i%len(numbers)]; !field.Held() {
				field.SetValue(n)
				field.SetStep(b.stepFor(n, ""))
			}
		}
	}}
}
