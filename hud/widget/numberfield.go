package widget

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/internal/keys"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const (
	// scrubStep is how far a pointer goes for one step.
	scrubStep = 4
	// bigStep is the steps of one with Shift, or of a page key.
	bigStep = 10
	// longestTyped is in graphemes.
	longestTyped = 64
)

// NumberField holds a number that is typed, stepped or dragged.
//
// A drag sideways scrubs it, and with the focus, left, right and the wheel step it. A click, Tab,
// confirming or typing opens it. Then up and down step, and on a pad left and right take
// ten steps, as Shift and the page keys do. Enter, the pad's A or losing the focus commits;
// Escape and the pad's B take the edit or the drag back.
//
// It reads what is typed as text.NumberFormat.Parse does, and rounds that to what
// the format shows and into the range. What is no number turns it red, and changes nothing.
type NumberField struct {
	*hud.Object
	field                  *TextField // whose object this is
	low, high, step, value float64
	format                 text.NumberFormat
	digits                 []byte // the value, as it shows

	before  float64 // the value as the gesture began
	changed bool    // the gesture has run the change callbacks
	pointer float32 // where the drag has last been
	partial float64 // of a step, left over from a drag or the wheel
	refused bool
	blush   hud.Motion

	onChange, onCommit hud.Callbacks[float64]
}

// NewNumberField returns a field of 0 that has no limits, and a step of 1. onChange may be nil.
func NewNumberField(onChange func(value float64)) *NumberField {
	f := &NumberField{field: newField(lineField, ""), low: math.Inf(-1), high: math.Inf(1), step: 1}
	f.Object = &f.field.Object
	f.Init(f)
	f.field.view = &textLine{field: f.field}
	f.field.SetMaxLength(longestTyped)
	f.field.OnChange(func(string) { f.setRefused(false) })
	f.OnChange(onChange)
	f.show()
	behave(f.Object, f.nodes()...)
	return f
}

func (f *NumberField) nodes() []node {
	field := f.field
	steady := func(onEvent func(hud.Event) hud.Reply) hud.State {
		return hud.State{OnEnter: stay(func() { field.showCaret(true) }), OnEvent: onEvent}
	}
	blinking := hud.State{
		OnEnter: stay(func() { field.showCaret(!field.caretOn) }),
		OnEvent: f.whileEditing,
		Length:  func() state.Span { return max(f.Theme().Blink, 1) },
	}
	return []node{
		{"idle", legs{{"press", "pressed"}, {"edit", "editing"}, {"finish", "commit"}}, hud.State{OnEnter: stay(f.rest), OnEvent: f.whileIdle}},
		{"pressed", legs{{"drag", "scrubbing"}, {"edit", "editing"}, {"cancel", "commit"}}, hud.State{OnEvent: f.whilePressed}},
		{"scrubbing", legs{{"finish", "commit"}}, hud.State{OnEvent: f.whileScrubbing}},
		{"editing", legs{{"select", "selecting"}, {"compose", "composing"}, {"finish", "commit"}, {"edit", "editing"}, {"done", "editing"}}, blinking},
		{"selecting", legs{{"edit", "editing"}, {"finish", "commit"}}, steady(f.acceptingOnBlur(field.whileSelecting))},
		{"composing", legs{{"edit", "editing"}, {"finish", "commit"}}, steady(f.acceptingOnBlur(field.whileComposing))},
		{"commit", legs{{"done", "idle"}}, act(f.commit)},
	}
}

// Value returns the number. What is being typed does not count until it is committed.
func (f *NumberField) Value() float64 { return f.value }

// SetValue changes the number, within the range, but leaves alone what the user is typing. NaN changes nothing.
func (f *NumberField) SetValue(value float64) {
	if math.IsNaN(value) {
		return
	}
	value = cmp.Or(clamp(value, max(f.low, -math.MaxFloat64), min(f.high, math.MaxFloat64)), 0) // which is never -0
	if value != f.value {
		f.value = value
		f.show()
	}
}

// SetRange limits the number. An end that is infinite or NaN is no limit.
func (f *NumberField) SetRange(low, high float64) {
	mustBeMade(f.Object, "NewNumberField")
	if math.IsNaN(low) || math.IsInf(low, 0) {
		low = math.Inf(-1)
	}
	if math.IsNaN(high) || math.IsInf(high, 0) {
		high = math.Inf(1)
	}
	if min(low, high) != f.low || max(low, high) != f.high {
		f.low = min(low, high)
		f.high = max(low, high)
		f.SetValue(f.value)
		f.Redraw()
	}
}

// SetStep sets what a key, a notch of the wheel or 4 units of a drag add. Unless it is above 0, it is 1.
func (f *NumberField) SetStep(step float64) { f.step = cmp.Or(clamp(step, 0, math.MaxFloat64), 1) }

// SetFormat sets how the number is written and read.
func (f *NumberField) SetFormat(format text.NumberFormat) {
	if format != f.format {
		f.format = format
		f.show()
	}
}

// OnChange adds a callback for each change by the user, as it happens.
func (f *NumberField) OnChange(callback func(value float64)) { f.onChange.Add(f.Object, callback) }

// OnCommit adds a callback for the end of each edit, drag or step that has run the change
// callbacks, as is needed for undo. One that is taken back ends with the value that it began with.
func (f *NumberField) OnCommit(callback func(value float64)) { f.onCommit.Add(f.Object, callback) }

func (f *NumberField) typing() bool { return f.field.editing && f.field.Text() != string(f.digits) }

// show writes the value. A closed field bypasses its editor, so that a changing number allocates nothing.
func (f *NumberField) show() {
	typing := f.typing()
	f.digits = f.format.Append(f.digits[:0], f.value)
	switch {
	case !f.field.editing:
		f.field.shown.SetRich(f.digits, nil)
		f.Redraw()
	case !typing:
		f.loadEditor()
	}
}

// loadEditor gives the editor the value, selected so that typing replaces it.
func (f *NumberField) loadEditor() {
	f.field.SetText(string(f.digits))
	f.field.SetSelection(0, len(f.digits))
}

func (f *NumberField) rest() {
	if f.field.editing {
		f.field.rest()
	}
	f.setRefused(false)
	f.show()
}

func (f *NumberField) setRefused(refused bool) {
	switch {
	case refused:
		f.blush.Aim(f.Object, 1, 0)
	case f.refused:
		f.blush.Aim(f.Object, 0, 2*f.Theme().Slide)
	}
	f.refused = refused
}

func (f *NumberField) change(value float64) {
	before := f.value
	f.SetValue(value)
	if f.value == before {
		return
	}
	if !f.changed {
		f.changed = true
		f.before = before
	}
	f.onChange.Call(f.value)
}

// stepBy keeps what is less than a step for the next time.
func (f *NumberField) stepBy(steps float64, mods input.Mods) {
	if mods&input.Shift != 0 {
		steps *= bigStep
	}
	const most = 1e9
	if !(math.Abs(steps) < most) {
		return
	}
	steps, f.partial = math.Modf(f.partial + steps)
	if steps == 0 {
		return
	}
	decimals := decimalsOf(f.step)
	if own := decimalsOf(f.value); own <= 6 { // more are a float32's noise
		decimals = max(decimals, own)
	}
	f.change(roundTo(f.value+steps*f.step, decimals))
}

func (f *NumberField) takeBack() {
	if f.changed {
		f.change(f.before)
	}
}

// accept takes what has been typed, and reports whether that is a number.
func (f *NumberField) accept() (ok bool) {
	if !f.typing() {
		return true
	}
	value, err := f.format.Parse(f.field.Text())
	f.setRefused(err != nil)
	if err != nil {
		return false
	}
	if shown, err := f.format.Parse(string(f.format.Append(nil, value))); err == nil {
		value = shown
	}
	f.change(value)
	f.loadEditor()
	return true
}

func (f *NumberField) commit() {
	f.rest()
	f.partial = 0
	if f.changed {
		f.changed = false
		f.onCommit.Call(f.value)
	}
	f.field.giveKeyboardBack()
}

func (f *NumberField) open() hud.Reply {
	f.Focus()
	f.loadEditor()
	f.field.caretOn = false // entering the state turns it on
	return "edit"
}

func (f *NumberField) whileIdle(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Press && e.Pointer:
		return "press"
	case e.Kind == hud.Press, e.Kind == hud.FocusIn && e.Input.Key == input.KeyTab,
		e.Kind == hud.Key && keys.Types(e.Input) && e.Input.Key != input.KeySpace:
		return f.open()
	case e.Kind == hud.Navigate && e.Direction[horizontal] != 0:
		f.stepBy(float64(e.Direction[horizontal]*forward(f.Object)), e.Input.Mods)
	case e.Kind == hud.Wheel && f.Focused(): // or scrolling a form would change it
		f.stepBy(float64(e.Input.Wheel[vertical]), e.Input.Mods)
	default:
		return hud.Pass
	}
	return cmp.Or(when(f.changed, "finish"), hud.Keep)
}

func (f *NumberField) whilePressed(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag && e.Dragged:
		f.pointer = e.Start[horizontal]
		f.scrubTo(e)
		return "drag"
	case e.Kind == hud.Release && e.Inside:
		return f.open()
	}
	return when(endsPress(e), "cancel")
}

func (f *NumberField) scrubTo(e hud.Event) {
	distance := (e.Pos[horizontal] - f.pointer) * forward(f.Object)
	f.pointer = e.Pos[horizontal]
	f.stepBy(float64(distance/f.Theme().Length(scrubStep)), e.Input.Mods)
}

func (f *NumberField) whileScrubbing(e hud.Event) hud.Reply {
	if e.Kind == hud.Drag {
		f.scrubTo(e)
		return hud.Keep
	}
	if takesBack(e) {
		f.takeBack()
	}
	return when(endsPress(e), "finish")
}

// editingSteps returns the steps that an event takes while the field is open, or 0.
func (f *NumberField) editingSteps(e hud.Event) float64 {
	switch {
	case e.Kind == hud.Wheel:
		return float64(e.Input.Wheel[vertical])
	case e.Kind == hud.Navigate:
		return float64(bigStep*e.Direction[horizontal]*forward(f.Object) - e.Direction[vertical])
	case e.Kind == hud.Key && e.Input.Key == input.KeyPageUp:
		return bigStep
	case e.Kind == hud.Key && e.Input.Key == input.KeyPageDown:
		return -bigStep
	}
	return 0
}

func (f *NumberField) whileEditing(e hud.Event) hud.Reply {
	if steps := f.editingSteps(e); steps != 0 {
		accepted := f.accept()
		if accepted {
			f.stepBy(steps, e.Input.Mods)
		}
		return hud.Keep
	}
	switch e.Kind {
	case hud.Back:
		f.takeBack()
		return "finish"
	case hud.FocusOut:
		f.accept()
		return "finish"
	}
	reply := f.field.whileEditing(e)
	if reply != "submit" {
		return reply
	}
	accepted := f.accept()
	if accepted {
		return "finish"
	}
	f.field.SetSelection(0, len(f.field.Text()))
	return hud.Keep
}

func (f *NumberField) acceptingOnBlur(onEvent func(hud.Event) hud.Reply) func(hud.Event) hud.Reply {
	return func(e hud.Event) hud.Reply {
		if e.Kind == hud.FocusOut {
			f.accept()
		}
		return onEvent(e)
	}
}

// Caret is part of [hud.Editor].
func (f *NumberField) Caret() (area sprite.Rect, editing bool) { return f.field.Caret() }

// UsesKey is part of [hud.KeyUser].
func (f *NumberField) UsesKey(press input.Event) bool {
	switch press.Key {
	case input.KeyUp, input.KeyDown, input.KeyPageUp, input.KeyPageDown, input.KeyEscape:
		return f.field.editing
	}
	return f.field.UsesKey(press)
}

// Claims is part of [hud.Claimer]: under a finger, a swipe across it may scroll.
func (f *NumberField) Claims(press hud.Event, direction mgl32.Vec2) bool {
	return fingerSideways(press, direction)
}

// MeasureContent is part of [hud.Measurer].
func (f *NumberField) MeasureContent(float32) mgl32.Vec2 { return inControls(f.Theme(), 3, 1) }

// Draw is part of [hud.Drawer].
func (f *NumberField) Draw(p *hud.Painter) {
	f.field.Draw(p)
	scrubbing := f.State() == "scrubbing"
	window := f.MirrorRect(f.field.view.window())
	if share := (f.value - f.low) / (f.high - f.low); !f.field.editing && share > 0.02 {
		thickness := f.field.caretWidth()
		bar := sprite.Box(window.Min[horizontal], window.Max[vertical]-2*thickness, window.Size()[horizontal]*float32(share), thickness)
		p.Skin(hud.Flat(p.Theme.Accent, round), f.MirrorRect(bar), hud.Opacity(0.6+0.4*oneIf(scrubbing)))
	}
	// Two arrows say that it can be dragged.
	room := p.Theme.ControlHeight / 2
	if !f.field.editing && f.field.shown.Size()[horizontal]+room < window.Size()[horizontal] {
		ink := hud.Faded(p.Theme.Muted, 0.5+0.5*oneIf(f.Hovered() || f.Focused()))
		if scrubbing {
			ink = p.Theme.Accent
		}
		middle := mirrorPoint(f.Object, mgl32.Vec2{window.Max[horizontal] - room/3, window.Center()[vertical]})
		for _, direction := range [...]mgl32.Vec2{{-1, 0}, {1, 0}} {
			drawChevron(p, middle.Add(direction.Mul(room/4)), direction, ink)
		}
	}
	rim := hud.Skin{Radius: p.Theme.Field.Radius, Border: p.Theme.Danger, BorderWidth: f.field.caretWidth()}
	rim.Top = hud.Faded(p.Theme.Danger, 0.15)
	rim.Bottom = rim.Top
	p.Skin(rim, f.Bounds(), hud.Opacity(f.blush.Value(f.Object)))
}

// Hash adds the value, and what is being typed.
func (f *NumberField) Hash(h *state.Hash) {
	h.Int(int64(math.Float64bits(f.value)))
	if f.field.editing {
		f.field.Hash(h)
	}
}

// Semantics is part of [hud.Accessible]. The range has only the number, unless both ends are limited.
func (f *NumberField) Semantics(n semantic.Node) semantic.Node {
	n.Role = "spinbutton"
	n.Value = f.field.view.value()
	n.Range.Now = f.value
	if !math.IsInf(f.high-f.low, 0) {
		n.Range.Min = f.low
		n.Range.Max = f.high
	}
	return n
}
