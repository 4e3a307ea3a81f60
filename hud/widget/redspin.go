package widget

import (
	"image/color"
	"math"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Clicked is the only leg of [Idle].
const Clicked state.Leg = 0

// Idle is the state that shows an object in white until it is pressed, and then
// runs its click callbacks.
type Idle struct{ state.Base[*hud.Object] }

// Legs returns "clicked".
func (*Idle) Legs() []string { return []string{"clicked"} }

// Enter turns the object white.
func (*Idle) Enter(o *hud.Object) { o.Color = color.NRGBA{R: 255, G: 255, B: 255, A: o.Color.A} }

// Update stays.
func (*Idle) Update(*hud.Object, state.Ticks) state.Result { return state.Stay() }

// NextWake returns state.Never.
func (*Idle) NextWake() state.Ticks { return state.Never }

// Handle leaves on a press, without waiting for the release.
func (*Idle) Handle(o *hud.Object, e hud.Event) (state.Result, bool) {
	if e.Kind != hud.Press {
		return state.Stay(), false
	}
	o.RunClickCallbacks()
	return state.Leave(Clicked, 0), true
}

// Spin is the state that turns an object red and once around, and then leaves
// by state.Done. Meanwhile it swallows presses.
type Spin struct {
	state.Base[*hud.Object]
	For state.Span

	timer state.Timer
	from  float32
	color color.NRGBA
}

// Enter turns the object red.
func (s *Spin) Enter(o *hud.Object) {
	s.timer = state.Timer{}
	s.from = o.Angle
	s.color = o.Color
	o.Color = color.NRGBA{R: 255, A: o.Color.A}
}

// Update turns the object.
func (s *Spin) Update(o *hud.Object, dt state.Ticks) state.Result {
	step := s.timer.Run(dt, s.For, state.Done)
	o.Angle = s.from + 2*math.Pi*s.timer.Progress(s.For)
	return step
}

// Handle consumes presses.
func (s *Spin) Handle(_ *hud.Object, e hud.Event) (state.Result, bool) {
	return state.Stay(), e.Kind == hud.Press
}

// Exit gives the object back its angle and its colour.
func (s *Spin) Exit(o *hud.Object) {
	s.color.A = o.Color.A
	o.Angle = s.from
	o.Color = s.color
}

// RedSpin is the reference widget: a picture that runs its callbacks when it is
// pressed, and then turns red and spins once.
type RedSpin struct{ Image }

// NewRedSpin returns a red spin whose turn takes length. onPress may be nil.
func NewRedSpin(texture *sprite.Texture, length state.Span, onPress func()) *RedSpin {
	r := &RedSpin{Image{texture: texture}}
	r.Init(r)
	r.SetSolid(true)
	r.SetFocusable(true)
	r.OnClick(onPress)

	g := state.NewGraph(&r.Object)
	idle := g.Add("idle", &Idle{})
	spin := g.Add("spin", &Spin{For: length})
	idle.Link(Clicked, spin)
	spin.Link(state.Done, idle)
	r.SetGraph(g)
	return r
}
