package markup

import (
	"errors"
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

func controls() map[string]func(*Element) hud.Widget {
	return map[string]func(*Element) hud.Widget{
		"button": newButton, "cooldown": newCooldown, "red-spin": newRedSpin,
		"checkbox": newCheckbox, "toggle": newToggle, "slider": newSlider,
		"radio": newRadio, "dropdown": newDropdown, "list": newList,
		"text-field": newTextField, "key-field": newKeyField, "inventory": newInventory,
	}
}

func newButton(e *Element) hud.Widget {
	button := widget.NewButton("", e.Action("on-click"))
	e.BindText("text", button.Label)
	e.BindBool("primary", button.SetPrimary)
	button.SetIcon(e.Texture("icon"))
	return button
}

func newCooldown(e *Element) hud.Widget {
	e.require("for")
	return widget.NewCooldown(e.Texture("icon"), e.Span("for", 0), e.Action("on-click"))
}

func newRedSpin(e *Element) hud.Widget {
	e.require("src")
	return widget.NewRedSpin(e.Texture("src"), e.Span("for", state.Seconds(0.5)), e.Action("on-click"))
}

// onOff is a checkbox or a toggle.
type onOff interface {
	hud.Widget
	On() bool
	SetOn(bool)
	OnChange(func(bool))
}

func newCheckbox(e *Element) hud.Widget {
	checkbox := widget.NewCheckbox("", nil)
	return connectOnOff(e, checkbox, checkbox.Label)
}

func newToggle(e *Element) hud.Widget {
	toggle := widget.NewToggle("", nil)
	return connectOnOff(e, toggle, toggle.Label)
}

func connectOnOff(e *Element, w onOff, label *hud.Text) hud.Widget {
	e.BindText("text", label)
	control[bool]{w.On, w.SetOn, w.OnChange}.connect(e, BoolVar(new(true)), truthOf, parseBool)
	return w
}

func newSlider(e *Element) hud.Widget {
	low, high := e.Number("min", 0), e.Number("max", 1)
	if low >= high {
		e.Fail("max", errors.New("max must be above min"))
	}
	slider, step := widget.NewSlider(low, high, nil), 0.0
	if name, ok := reference(e.Text("value", "")); ok && e.builder.values[name].whole {
		step = 1 // or a key's small step would be rounded away
	}
	slider.SetStep(read(e, "step", step, between[float64](0, farthest)))
	control[float64]{slider.Value, slider.SetValue, slider.OnChange}.connect(e, NumberVar(new((low+high)/2)), numberOf, between(low, high))
	return slider
}

// A chooser is a radio group, a dropdown, a list or tabs.
type chooser interface {
	hud.Widget
	Selected() int
	Select(index int)
	OnChange(func(index int))
}

func connectChoice(e *Element, w chooser) hud.Widget {
	control[float64]{
		shown:    func() float64 { return float64(w.Selected()) },
		show:     func(index float64) { w.Select(whole(index)) },
		onChange: func(callback func(float64)) { w.OnChange(func(index int) { callback(float64(index)) }) },
	}.connect(e, NumberVar(new(0)), numberOf, func(text string) (float64, error) {
		index, err := parseNumber(text)
		if _, bound := reference(e.Text("options", "")); err != nil || bound {
			return index, err
		}
		if w.Select(whole(index)); float64(w.Selected()) != index {
			err = errors.New("there is no choice of that index; the first is 0")
		}
		return index, err
	})
	return w
}

func writtenOptions(e *Element) (options []string) {
	for _, option := range e.partsNamed("option") {
		option.require("text")
		options = append(options, option.Text("text", ""))
		option.finish(nil)
	}
	return options
}

// bindOptions calls apply with the <option>s, or with the list that "options" names whenever that changes.
func bindOptions(e *Element, apply func([]string)) {
	options := writtenOptions(e)
	v, bound := e.bound("options", List(func() []string { return []string{"One", "Two", "Three"} }))
	if e.has("options") && (!bound || len(options) > 0) {
		e.Fail("options", errors.New("either name a list, as in {levels}, or write <option> elements"))
	}
	if !bound {
		apply(options)
		return
	}
	changes := 0
	follow(e, func() int {
		if now := v.list(); !slices.Equal(now, options) {
			options, changes = slices.Clone(now), changes+1
		}
		return changes
	}, func(int) { apply(options) })
}

func newRadio(e *Element) hud.Widget {
	return connectChoice(e, widget.NewRadioGroup(writtenOptions(e), nil))
}

func newDropdown(e *Element) hud.Widget {
	dropdown := widget.NewDropdown(nil, nil)
	bindOptions(e, dropdown.SetOptions)
	return connectChoice(e, dropdown)
}

func newList(e *Element) hud.Widget {
	var rows []string
	list := widget.NewList(0, func(index int) string {
		if index >= len(rows) { // the program has called SetCount
			return ""
		}
		return rows[index]
	})
	bindOptions(e, func(options []string) {
		rows = options
		list.SetCount(len(rows))
	})
	given(e, "row-height", parseLength, list.SetRowHeight)
	list.OnClick(e.Action("on-click"))
	return connectChoice(e, list)
}

func newTextField(e *Element) hud.Widget {
	field := widget.NewTextField("")
	e.BindText("placeholder", field.Placeholder)
	given(e, "max-length", between(0, farthest), field.SetMaxLength)
	asWritten := func(string) (string, error) { return e.Text("value", ""), nil }
	control[string]{field.Text, field.SetText, field.OnChange}.connect(e, TextVar(new("")), textOf, asWritten)
	submit := e.Action("on-submit")
	field.OnSubmit(func(string) { submit() })
	return field
}

// newKeyField binds its control by name, which is how settings are saved.
func newKeyField(e *Element) hud.Widget {
	field := widget.NewKeyField(nil, nil)
	if e.has("prompt") {
		field.SetPrompt(e.Text("prompt", ""))
	}
	var name string // kept, since naming a control may allocate
	field.OnChange(func(c input.Control) { name = c.String() })
	control[string]{
		shown: func() string { return name },
		show: func(wanted string) {
			c, _ := input.ParseControl(wanted) // a name that is unknown shows as none
			name = wanted
			field.SetControl(c)
		},
		onChange: func(callback func(string)) { field.OnChange(func(input.Control) { callback(name) }) },
	}.connect(e, TextVar(new("Space")), textOf, func(text string) (string, error) {
		_, err := input.ParseControl(text)
		return text, err
	})
	return field
}

const mostSlotsAcross = 64

func newInventory(e *Element) hud.Widget {
	e.require("columns")
	b, across := e.builder, between(1, mostSlotsAcross)
	columns, rows := read(e, "columns", 1, across), read(e, "rows", 1, across)
	if b.elements += columns * rows; b.elements > b.options.Limits.elements() {
		e.Fail("", errors.New(tooManyElements(b.options.Limits)))
		columns, rows = 1, 1
	}
	inventory, moved := widget.NewInventory(columns, rows), e.Action("on-move")
	inventory.OnMove(func(widget.Move) { moved() })
	return inventory
}
