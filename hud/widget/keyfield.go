package widget

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// listenFor is how long a key field waits. A gamepad has no spare button to
// give up with, since every one may be bound.
const listenFor = state.Span(5 * state.Second)

// KeyField shows a control, by its name on the player's layout. Once clicked, it takes the next key, mouse button,
// pad button or tilt of a stick. Escape, a touch, or five seconds give up.
type KeyField struct {
	hud.Object
	pressable     pressable
	control, next input.Control
	label         *hud.Text // the control's name or, while it listens, the prompt
	prompt        string
	onChange      hud.Callbacks[input.Control]
	listening     bool
	device        input.Device // 0 for any
	capped        bool
	cap           *Prompt // nil until it is needed
}

// NewKeyField returns a field that shows control, which may be nil, as may onChange.
func NewKeyField(control input.Control, onChange func(input.Control)) *KeyField {
	f := new(KeyField)
	f.Init(f)
	f.label = f.NewText("", hud.Strong)
	f.prompt = "Press…"
	f.SetControl(control)
	f.OnChange(onChange)
	hud.Bind(f, f.controlName, func(string) { f.show() }) // the player may change the layout
	behave(&f.Object, append(f.pressable.nodes(&f.Object, f.RunClickCallbacks, "listening"),
		node{"listening", legs{{"bind", "bind"}, {"cancel", "idle"}, {"done", "idle"}}, hud.State{
			OnEnter: stay(func() { f.listen(true) }),
			OnEvent: f.whileListening,
			Length:  func() state.Span { return listenFor },
			OnExit:  func() { f.listen(false) },
		}},
		node{"bind", legs{{"done", "idle"}}, act(func() {
			f.SetControl(f.next)
			f.onChange.Call(f.control)
		})},
	)...)
	return f
}

// Control returns the control, or nil.
func (f *KeyField) Control() input.Control { return f.control }

// SetControl shows another control.
func (f *KeyField) SetControl(control input.Control) {
	mustBeMade(f.Base(), "NewKeyField")
	f.control = control
	f.show()
}

// SetDevice limits the field to the controls that suit a device: those of the keyboard
// and the mouse, or of a pad. It ignores other presses while it listens, though Escape
// and a touch still give up. 0 takes any.
func (f *KeyField) SetDevice(device input.Device) { f.device = device }

// SetShowsCap has the field show its control as a [Prompt] does, in place of its name.
func (f *KeyField) SetShowsCap(shows bool) {
	mustBeMade(f.Base(), "NewKeyField")
	if shows != f.capped {
		f.capped = shows
		f.ensureCap().SetHidden(!shows)
		f.show()
	}
}

// SetArt gives pictures to a field that shows a cap: see [Prompt.SetArt].
func (f *KeyField) SetArt(art func(input.Control) *sprite.Texture) { f.ensureCap().SetArt(art) }

func (f *KeyField) ensureCap() *Prompt {
	if f.cap == nil {
		f.cap = NewPrompt("")
		f.cap.field = f
		f.cap.SetHidden(true)
		f.Add(f.cap, hud.Center)
	}
	return f.cap
}

// showsName is false where the cap stands for the label, which is still the field's value.
func (f *KeyField) showsName() bool { return !f.capped || f.listening || f.control == nil }

func (f *KeyField) show() {
	if f.cap != nil {
		f.cap.SetInvisible(f.listening)
		f.cap.show(f.cap.lookUp())
	}
	if f.listening {
		f.label.Set(f.prompt)
	} else {
		f.label.Set(f.controlName())
	}
}

func (f *KeyField) controlName() string {
	switch {
	case f.control == nil:
		return "—"
	case f.HUD() == nil:
		return f.control.String()
	}
	return f.HUD().ControlName(f.control)
}

// SetPrompt replaces the text that is shown while it listens.
func (f *KeyField) SetPrompt(prompt string) {
	mustBeMade(f.Base(), "NewKeyField")
	f.prompt = prompt
	f.show()
}

// OnChange adds a callback.
func (f *KeyField) OnChange(callback func(input.Control)) { f.onChange.Add(&f.Object, callback) }

func (f *KeyField) listen(listening bool) {
	f.listening = listening
	f.show()
	f.Grab(listening)
}

func (f *KeyField) whileListening(e hud.Event) hud.Reply {
	in := e.Input
	switch {
	case e.Kind == hud.Cancel, e.Kind == hud.Grabbed && (in.Key == input.KeyEscape || in.Kind == input.TouchPress):
		return "cancel"
	case e.Kind != hud.Grabbed: // such as the repeats of the key that opened it
		return when(e.Kind == hud.Key, hud.Keep)
	case in.Kind == input.KeyPress:
		f.next = in.Key
	case in.Kind == input.MousePress:
		f.next = in.Button
	case in.Kind == input.PadPress:
		f.next = in.PadButton
	case in.Kind == input.PadMove && mgl32.Abs(in.Value) > 0.7:
		negative, positive := in.Axis.Tilts()
		f.next = positive
		if in.Value < 0 {
			f.next = cmp.Or(negative, positive)
		}
	default:
		return hud.Keep
	}
	if f.device != 0 && !f.device.Suits(f.next) {
		return hud.Keep
	}
	return "bind"
}

// MeasureContent is part of [hud.Measurer].
func (f *KeyField) MeasureContent(float32) mgl32.Vec2 {
	theme := f.Theme()
	shown := f.label.Size()
	if !f.showsName() {
		shown = f.cap.Measure(hud.Unbounded)
	}
	return mgl32.Vec2{max(3.5*theme.ControlHeight, shown[horizontal]+2*theme.Padding), theme.ControlHeight}
}

// Draw is part of [hud.Drawer].
func (f *KeyField) Draw(p *hud.Painter) {
	if f.listening {
		p.Skin(p.Theme.Active, f.Bounds(), hud.Opacity(1))
		p.Text(f.label, f.Bounds(), hud.Center, p.Theme.OnAccent)
		return
	}
	f.pressable.drawFace(p, p.Theme.Field, f.Bounds())
	if f.showsName() {
		p.Text(f.label, f.Bounds(), hud.Center, p.Theme.Text)
	}
}
