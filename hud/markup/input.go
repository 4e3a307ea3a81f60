package markup

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state/input"
)

// readInput reads the attributes by which any widget takes input.
func (e *Element) readInput(o *hud.Object) {
	e.followPointer(o)
	var action string
	var chords *chordList
	setHotKey := func() { o.SetHotKey(action, chords.all()...) }
	givenField(e, "hotkey", &chords, chordsSyntax(), setHotKey)
	givenField(e, "binding", &action, stringSyntax(), setHotKey)
	given(e, "focus-rank", between(-100, 100), o.SetFocusRank)
	givenOr(e, "focus-ring", true, boolSyntax(), o.SetFocusRing)
	e.readHolding(o)
	e.readFocusing(o)
	e.readDragging(o)
	e.onEvent(o, "on-hover", hud.Enter)
	e.onEvent(o, "on-leave", hud.Leave)
	e.onEvent(o, "on-drag", hud.Drag)
	if e.has("on-hover") || e.has("on-leave") {
		e.needSolid()
	}
	if e.has("on-right-click") {
		o.OnRightClick(e.Action("on-right-click"))
	}
	if e.has("on-double-click") {
		o.OnDoubleClick(e.Action("on-double-click"))
	}
	if e.has("on-drag") {
		o.OnClick(func() {}) // so that it takes presses
	}
}

// readFocusing runs statements as the focus comes to the widget or to anything in it, and as it goes.
func (e *Element) readFocusing(o *hud.Object) {
	if comes, goes := e.has("on-focus"), e.has("on-blur"); !comes && !goes {
		return
	}
	onFocus := e.Action("on-focus")
	onBlur := e.Action("on-blur")
	within := false
	check := func() {
		before := within
		within = holdsFocus(o)
		switch {
		case within && !before:
			onFocus()
		case before && !within:
			onBlur()
		}
	}
	o.Observe(func(event hud.Event) {
		if event.Kind == hud.FocusIn || event.Kind == hud.FocusOut {
			check()
		}
	})
	e.guard(check)
}

// pointerValue returns {pointer}: where the widget was last pointed at, from 0 to 1 across it.
func (e *Element) pointerValue() expr.Value {
	if e.made.pointer == nil {
		e.made.pointer = &mgl32.Vec2{0.5, 0.5}
	}
	return expr.Point(expr.At(e.made.pointer).Get)
}

// followPointer comes before the observers that run statements.
func (e *Element) followPointer(o *hud.Object) {
	if !e.builder.definitions.readsPointer {
		return
	}
	o.Observe(func(event hud.Event) {
		at, size := e.made.pointer, o.Size()
		if at != nil && (event.Pointer || event.Kind == hud.Press) && event.Kind != hud.Leave {
			for axis := range at {
				at[axis] = float32(within(float64(event.Pos[axis]/size[axis]), 0, 1))
			}
		}
	})
}

func (e *Element) onEvent(o *hud.Object, name string, kind hud.EventKind) {
	if !e.has(name) {
		return
	}
	action := e.Action(name)
	o.Observe(func(event hud.Event) {
		if event.Kind == kind {
			action()
		}
	})
}

func (e *Element) holdsPresses() bool {
	held := e.has("held")
	pressed := e.has("on-press")
	released := e.has("on-release")
	return held || pressed || released
}

// readHolding tells of a press as it comes, so that none is too short to be seen.
func (e *Element) readHolding(o *hud.Object) {
	if !e.holdsPresses() {
		return
	}
	write := output(e, "held", expr.BoolSample(false), truthOf)
	onPress := e.Action("on-press")
	onRelease := e.Action("on-release")
	held := false
	hold := func(now bool) {
		if now == held {
			return
		}
		held = now
		write(held)
		if held {
			onPress()
		} else {
			onRelease()
		}
	}
	o.OnClick(func() {}) // so that it takes presses
	o.Observe(func(event hud.Event) {
		switch event.Kind {
		case hud.Press:
			hold(true)
		case hud.Release, hud.Cancel:
			hold(false)
		}
	})
	e.guard(func() { hold(o.Held()) }) // another finger may still be on it
}

// newHotKey returns an object that is nothing but its hot key.
func newHotKey(e *Element) hud.Widget {
	o := hud.NewObject()
	o.SetFloating(true)
	o.OnClick(e.Action("on-click"))
	if !e.has("binding") {
		e.require("hotkey")
	}
	return o
}

// boundControl returns the control that the element's player would use for an action, or nil.
func (e *Element) boundControl(action string) input.Control {
	if e.owner.made.widget == nil {
		return nil
	}
	return e.owner.object().BoundControl(action)
}

// keyFunction is key(action): what that control is called.
func (e *Element) keyFunction(c *expr.Checker, arguments []expr.Value) expr.Value {
	action := c.Text(c.Count(arguments, 1, 1)[0])
	return expr.Text(func() string { return e.builder.file.hud.ShortControlName(e.boundControl(action())) })
}

func newPrompt(e *Element) hud.Widget {
	prompt := widget.NewPrompt("")
	var action string
	var chords *chordList
	show := func() { prompt.Set(action, chords.all()...) }
	givenField(e, "action", &action, stringSyntax(), show)
	givenField(e, "keys", &chords, chordsSyntax(), show)
	prompt.SetArt(e.context.artOf)
	var style text.Style
	bindStyle(e, &style, func() { prompt.Label.SetStyle(style) })
	return prompt
}

func newStick(e *Element) hud.Widget {
	stick := widget.NewStick(nil)
	if v, _ := variableIn(e, "value", expr.Value{Kind: expr.PointKind, Point: expr.At(new(mgl32.Vec2))}, pointOf); v.Set != nil {
		stick.OnChange(v.Set)
		follow(e, v.Get, stick.SetValue)
	} else if e.has("value") {
		e.Fail("value", errors.New("want a variable in braces"))
	}
	changed := e.Action("on-change")
	stick.OnChange(func(mgl32.Vec2) { changed() })
	given(e, "dead-zone", between[float32](0, 1), stick.SetDeadZone)
	const x, y = 1, 2
	given(e, "axis", oneOf[int]("both", "x", "y"), func(axis int) { stick.SetAxes(axis != y, axis != x) })
	bindArt(e, "knob", stick.SetArt)
	return stick
}

// bindArt reads "src" and one more picture.
func bindArt(e *Element, second string, apply func(first, second *sprite.Texture)) {
	var art [2]*sprite.Texture
	show := func() { apply(art[0], art[1]) }
	givenField(e, "src", &art[0], e.pictureSyntax(), show)
	givenField(e, second, &art[1], e.pictureSyntax(), show)
}

func newWheel(e *Element) hud.Widget {
	wheel := widget.NewWheel(nil)
	if e.has("each") || e.builder.schema != nil {
		wheel.SetChoices(newRows(e, inLines))
	} else {
		choices := hud.NewObject()
		choices.Append(e.Children()...)
		wheel.SetChoices(choices)
	}
	bindArt(e, "marker", wheel.SetArt)
	wheel.OnClick(e.Action("on-click"))
	return connectChoice(e, wheel)
}
