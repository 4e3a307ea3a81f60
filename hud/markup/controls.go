package markup

import (
	"errors"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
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
		"hotkey": newHotKey, "stick": newStick, "wheel": newWheel,
		"number-field": newNumberField, "table": newTable, "tree": newTree,
	}
}

func newButton(e *Element) hud.Widget {
	button := widget.NewButton("", e.Action("on-click"))
	e.BindText("text", button.Label)
	flag(e, "primary", button.SetPrimary)
	givenOr(e, "icon", nil, e.pictureSyntax(), button.SetIcon)
	button.Append(e.Children()...)
	return button
}

func newCooldown(e *Element) hud.Widget {
	e.require("for")
	cooldown := widget.NewCooldown(e.Texture("icon"), 0, e.Action("on-click"))
	given(e, "for", spanSyntax(), cooldown.SetLength)
	e.onReuse(func() { cooldown.SetRemaining(0) })
	return cooldown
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
	control[bool]{w.On, w.SetOn, w.OnChange}.connect(e, expr.BoolSample(true), truthOf, boolSyntax().parse)
	return w
}

func newSlider(e *Element) hud.Widget {
	low, high := 0.0, 1.0
	slider := widget.NewSlider(low, high, nil)
	givenField(e, "min", &low, numberSyntax().sampled(0), func() { slider.SetRange(low, high) })
	givenField(e, "max", &high, numberSyntax().sampled(10), func() { slider.SetRange(low, high) })
	slider.SetValue(low)
	parse := between(low, high).parse
	if strings.Contains(e.raw("min")+e.raw("max"), "{") {
		parse = expr.ParseNumber
	} else if low >= high {
		e.Fail("max", errors.New("max must be above min"))
	}
	sample := expr.NumberSample((low + high) / 2)
	if v, _ := e.bound("value", sample); v.Whole && (high-low > 1 || !e.builder.options.StandIns) {
		slider.SetStep(1) // or a key's small step would be rounded away
	}
	given(e, "step", between[float64](0, farthest), slider.SetStep)
	flag(e, "vertical", slider.SetVertical)
	control[float64]{slider.Value, slider.SetValue, slider.OnChange}.connect(e, sample, numberOf, parse)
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
		show:     func(index float64) { w.Select(expr.Whole(index)) },
		onChange: func(callback func(float64)) { w.OnChange(func(index int) { callback(float64(index)) }) },
	}.connect(e, expr.NumberSample(0), numberOf, func(text string) (float64, error) {
		index, err := expr.ParseNumber(text)
		_, listed := e.find("options")
		if _, repeated := e.find("each"); err != nil || listed || repeated {
			return index, err
		}
		w.Select(expr.Whole(index))
		if float64(w.Selected()) != index {
			err = errors.New("there is no choice of that index; the first is 0")
		}
		return index, err
	})
	return w
}

// bindOptions calls apply with the <option>s, or with the list that "options" names, and again whenever they change.
func bindOptions(e *Element, apply func([]string)) {
	get, constant := writtenOptions(e)
	v, bound := e.bound("options", expr.Texts(func() []string { return []string{"One", "Two", "Three"} }))
	switch {
	case e.has("options") && (!bound || len(get()) > 0):
		e.Fail("options", errors.New("either name a list, as in {levels}, or write <option> elements"))
	case bound:
		get = textsOf(e, v)
	case constant:
		apply(get())
		return
	}
	var options []string
	changes := 0
	follow(e, func() int {
		if now := get(); !slices.Equal(now, options) {
			options = slices.Clone(now)
			changes++
		}
		return changes
	}, func(int) { apply(options) })
}

// writtenOptions returns what reads the <option>s, into one slice.
func writtenOptions(e *Element) (get func() []string, constant bool) {
	var sources []source[string]
	constant = true
	for _, option := range e.partsNamed("option") {
		option.require("text")
		if text := option.stringOf("text"); text.get != nil {
			sources = append(sources, text)
			constant = constant && text.constant
		}
		option.finish()
	}
	texts := make([]string, len(sources))
	return func() []string {
		for i, text := range sources {
			texts[i] = text.get()
		}
		return texts
	}, constant
}

// textsOf returns what reads a list of texts, into one slice.
func textsOf(e *Element, v expr.Value) func() []string {
	list := v.List
	if list.Texts != nil {
		return list.Texts
	}
	var texts []string
	item := list.At(func() int { return len(texts) })
	item.Name = v.Name + "[]"
	a, _ := e.find("options")
	c := e.checker(a)
	next := c.Text(item)
	if c.Err != nil {
		e.failIn(a, c.Err)
	}
	return func() []string {
		texts = texts[:0]
		for range list.Len() {
			texts = append(texts, next())
		}
		return texts
	}
}

func newRadio(e *Element) hud.Widget {
	radio := widget.NewRadioGroup(nil, nil)
	bindOptions(e, radio.SetOptions)
	return connectChoice(e, radio)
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
	given(e, "row-height", lengthSyntax(), list.SetRowHeight)
	list.OnClick(e.Action("on-click"))
	return connectChoice(e, list)
}

func newTextField(e *Element) hud.Widget {
	field := textFieldOfKind(e)
	e.BindText("placeholder", field.Placeholder)
	given(e, "max-length", between(0, farthest), field.SetMaxLength)
	asWritten := func(string) (string, error) {
		if e.builder.version > 1 && strings.Contains(e.raw("value"), "{") {
			return "", errors.New("want one variable in braces, or a text with none")
		}
		return e.raw("value"), nil
	}
	control[string]{field.Text, field.SetText, field.OnChange}.connect(e, expr.TextSample(""), textOf, asWritten)
	submit := e.Action("on-submit")
	field.OnSubmit(func(string) { submit() })
	return field
}

func textFieldOfKind(e *Element) *widget.TextField {
	secret := e.Bool("password", false)
	lines := read(e, "lines", 1, between(1, 1000))
	switch {
	case secret && lines > 1:
		e.Fail("lines", errors.New("a password has one line"))
	case secret:
		return widget.NewPasswordField("")
	case lines > 1:
		area := widget.NewTextArea("")
		area.SetLines(lines)
		return area
	}
	return widget.NewTextField("")
}

// newKeyField binds its control by name, which is how settings are saved.
func newKeyField(e *Element) hud.Widget {
	field := widget.NewKeyField(nil, nil)
	e.bindString("prompt", field.SetPrompt)
	given(e, "device", named(map[string]input.Device{"keyboard": input.Keyboard, "pad": input.Gamepad, "any": 0}), field.SetDevice)
	field.SetShowsCap(e.builder.version > 1)
	field.SetArt(e.context.artOf)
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
	}.connect(e, expr.TextSample("Space"), textOf, func(text string) (string, error) {
		_, err := input.ParseControl(text)
		return text, err
	})
	return field
}

const mostSlotsAcross = 64

func newInventory(e *Element) hud.Widget {
	e.require("columns")
	across := between(1, mostSlotsAcross)
	columns, rows := read(e, "columns", 1, across), read(e, "rows", 1, across)
	e.spend(columns * rows)
	if e.builder.givenUp() {
		columns, rows = 1, 1
	}
	inventory := widget.NewInventory(columns, rows)
	moved := e.Action("on-move")
	inventory.OnMove(func(widget.Move) { moved() })
	return inventory
}
