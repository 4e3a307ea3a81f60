package widget

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// Wheel is a radial chooser. Its children stand on a ring, clockwise from the top,
// and one of them is chosen: that towards which a stick, the mouse or a finger points.
// Arrows and the mouse's wheel step round, and a click or a confirm runs OnClick.
// Hidden and disabled children are passed over.
//
// While it shows it takes its player's input without the focus or a trap (see
// [hud.Object.SetSteerable]), so a held hot key can show it over a running game.
type Wheel struct {
	hud.Object
	ring         ring
	choices      *hud.Object // holds them: the wheel itself, unless it has been given another
	wanted       int         // the index that is chosen, as soon as there are enough children
	onChange     hud.Callbacks[int]
	reach        float32 // the furthest that the stick has been since it was at rest
	turned       float32 // what the mouse's wheel has turned towards its next step
	base, marker *sprite.Texture
}

// NewWheel returns a wheel with no children, whose first is to be chosen. onChange may be nil.
func NewWheel(onChange func(index int)) *Wheel {
	w := new(Wheel)
	w.Init(w)
	w.ring.owner = &w.Object
	w.choices = &w.Object
	w.SetLayout(&w.ring)
	w.SetSolid(true)
	w.SetFocusable(true)
	w.SetSteerable(true)
	w.OnChange(onChange)
	behave(&w.Object,
		node{"idle", legs{{"press", "pressed"}}, hud.State{OnEvent: w.whileIdle}},
		node{"pressed", legs{{"click", "click"}, {"cancel", "idle"}}, hud.State{OnEvent: w.whilePressed}},
		node{"click", legs{{"done", "idle"}}, act(w.RunClickCallbacks)},
	)
	return w
}

// SetChoices makes the children of holder, such as the rows of a [Repeat], stand on the
// ring in place of the wheel's own. The wheel takes holder as a child, and gives it its layout.
func (w *Wheel) SetChoices(holder interface {
	hud.Widget
	SetLayout(hud.Layout)
}) {
	if isNil(holder) {
		return
	}
	holder.SetLayout(&w.ring)
	w.choices = holder.Base()
	w.SetLayout(nil)
	w.Add(holder, hud.Fill)
}

// Selected returns the index of the child that is chosen, or -1 if there are none.
func (w *Wheel) Selected() int {
	mustBeMade(w.Base(), "NewWheel")
	return min(w.wanted, len(w.choices.Children())-1)
}

// Select chooses a child. An index out of range chooses the nearest, until there is such a child.
func (w *Wheel) Select(index int) {
	index = max(index, 0)
	if index != w.wanted {
		w.wanted = index
		w.Redraw()
	}
}

// OnChange adds a callback for when the user chooses something else.
func (w *Wheel) OnChange(callback func(index int)) { w.onChange.Add(&w.Object, callback) }

// SetArt draws pictures in place of the theme's skins. Either may be nil. Both cover the
// wheel, which asks for the size of base. marker shows the top child as chosen, and is turned.
func (w *Wheel) SetArt(base, marker *sprite.Texture) {
	if base != w.base || marker != w.marker {
		w.base = base
		w.marker = marker
		w.Relayout()
	}
}

func (w *Wheel) whileIdle(e hud.Event) hud.Reply {
	if e.Kind == hud.Press {
		return "press"
	}
	return w.follow(e)
}

func (w *Wheel) whilePressed(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Drag:
		w.pointAt(e.Pos)
		return hud.Keep
	case e.Kind == hud.Release && (e.Inside || e.Dragged) && w.choosable(w.Selected()):
		return "click"
	case endsPress(e):
		return "cancel"
	}
	return w.follow(e)
}

// follow moves the choice.
func (w *Wheel) follow(e hud.Event) hud.Reply {
	switch {
	case e.Kind == hud.Within: // the press may be for a child
		w.pointAt(e.Pos)
		return hud.Pass
	case e.Kind == hud.Steer && e.Pointer:
		w.pointAt(e.Pos)
	case e.Kind == hud.Steer:
		w.tilt(e.Direction)
	case e.Kind == hud.Wheel:
		w.turn(-e.Input.Wheel[vertical])
	case e.Kind == hud.Navigate && w.Focused() && e.Direction[vertical] != 0: // the way out of it, in a menu
		return hud.Pass
	case e.Kind == hud.Navigate:
		w.step(int(e.Direction[horizontal] + e.Direction[vertical]))
	default:
		return hud.Pass
	}
	return hud.Keep
}

func (w *Wheel) pointAt(p mgl32.Vec2) {
	if way := p.Sub(w.Content().Center()); way.Len() > w.ring.hub()/2 {
		w.chooseTowards(way)
	}
}

// tilt ignores a stick that is springing back: its axes come one at a time, so it seems to swerve.
func (w *Wheel) tilt(way mgl32.Vec2) {
	const pointing, sag = 0.5, 0.9
	length := min(way.Len(), 1)
	if length < pointing {
		w.reach = 0
		return
	}
	w.reach = max(w.reach, length)
	if length >= sag*w.reach {
		w.chooseTowards(way)
	}
}

// turn adds up the fractions of a notch that a touchpad sends.
func (w *Wheel) turn(notches float32) {
	const most = 100
	if mgl32.Abs(notches) <= most {
		w.turned += notches
	}
	steps := int(w.turned)
	w.turned -= float32(steps)
	w.step(steps)
}

// step goes so many children on, clockwise if it is positive.
func (w *Wheel) step(steps int) {
	count := len(w.choices.Children())
	way := clamp(steps, -1, 1)
	index := w.Selected()
	for range steps * way {
		for range count {
			index = (index + way + count) % count
			if w.choosable(index) {
				break
			}
		}
	}
	if steps != 0 {
		w.choose(index)
	}
}

func (w *Wheel) chooseTowards(way mgl32.Vec2) {
	if child := w.ring.towards(way); child != nil {
		w.choose(slices.Index(w.choices.Children(), child))
	}
}

func (w *Wheel) choose(index int) {
	if !w.choosable(index) {
		return
	}
	before := w.Selected()
	w.Select(index)
	if index != before {
		w.onChange.Call(index)
	}
}

func (w *Wheel) choosable(index int) bool {
	children := w.choices.Children()
	return index >= 0 && children[index].Visible() && children[index].Enabled() && slices.Contains(w.ring.items, children[index])
}

// Contains is part of [hud.Shaper].
func (w *Wheel) Contains(p mgl32.Vec2) bool {
	return p.Sub(w.Content().Center()).Len() <= w.disc().Size()[0]/2
}

// disc returns the square around the wheel.
func (w *Wheel) disc() sprite.Rect {
	room := w.Content().Size()
	side := min(room[0], room[1])
	return sprite.Centered(w.Content().Center(), mgl32.Vec2{side, side})
}

// FocusArea is part of [hud.FocusShaper].
func (w *Wheel) FocusArea() sprite.Rect { return slotOf(w.choices, w.Selected()) }

// Hash adds the selection.
func (w *Wheel) Hash(h *state.Hash) {
	h.Int(int64(w.wanted))
	h.Float(w.reach, w.turned)
}

// Semantics is part of [hud.Accessible]. The value is the first text in the chosen child.
func (w *Wheel) Semantics(n semantic.Node) semantic.Node {
	n.Role = "listbox"
	if w.Selected() < 0 {
		return n
	}
	n.Range = semantic.Range{Now: float64(w.Selected()), Max: float64(len(w.choices.Children()) - 1)}
	for o := range w.choices.Children()[w.Selected()].All() {
		for _, text := range o.Texts() {
			n.Value = cmp.Or(n.Value, text.String())
		}
	}
	return n
}

// MeasureContent is part of [hud.Measurer].
func (w *Wheel) MeasureContent(float32) mgl32.Vec2 { return w.base.Size() }

// Draw is part of [hud.Drawer].
func (w *Wheel) Draw(p *hud.Painter) {
	disc := w.disc()
	if w.base != nil {
		p.Picture(w.base, disc, hud.Opacity(1))
	} else {
		p.Skin(rounded(p.Theme.Panel, round), disc, hud.Opacity(1))
		w.drawSpokes(p)
	}
	if w.Selected() >= 0 {
		w.drawChoice(p, slices.Index(w.ring.items, w.choices.Children()[w.Selected()]))
	}
	if hub := 2 * w.ring.hub(); w.base == nil {
		p.Skin(rounded(p.Theme.Popup, round), sprite.Centered(disc.Center(), mgl32.Vec2{hub, hub}), hud.Opacity(1))
	}
}

func (w *Wheel) drawSpokes(p *hud.Painter) {
	if len(w.ring.items) < 2 {
		return
	}
	disc := w.disc()
	for place := range w.ring.items {
		way := sprite.Heading(w.ring.angle(float32(place) + 0.5))
		p.Line(1, hud.Faded(p.Theme.Muted, 0.3), disc.Center().Add(way.Mul(w.ring.hub())), disc.Center().Add(way.Mul(disc.Size()[0]/2-2)))
	}
}

// drawChoice marks a place on the ring, unless that is -1.
func (w *Wheel) drawChoice(p *hud.Painter, place int) {
	disc := w.disc()
	switch {
	case place < 0:
	case w.marker != nil:
		p.Push(sprite.Place(disc.Center(), w.ring.angle(float32(place))-math.Pi/2, mgl32.Vec2{1, 1}))
		p.Picture(w.marker, sprite.Centered(mgl32.Vec2{}, disc.Size()), hud.Opacity(1))
		p.Pop()
	default:
		w.drawSector(p, float32(place))
	}
}

// drawSector cuts the sector out a quarter turn at most at a time, as a clip must be convex.
func (w *Wheel) drawSector(p *hud.Painter, place float32) {
	disc := w.disc()
	edge := func(at float32) mgl32.Vec2 {
		return disc.Center().Add(sprite.Heading(w.ring.angle(at)).Mul(disc.Size()[0]))
	}
	skin := rounded(p.Theme.Selection, round)
	skin.Border = p.Theme.Accent
	skin.BorderWidth = p.Theme.ControlHeight / 12
	parts := float32((3 + len(w.ring.items)) / len(w.ring.items))
	for part := range int(parts) {
		from := place - 0.5 + float32(part)/parts
		p.Push(sprite.Identity())
		p.ClipConvex(disc.Center(), edge(from), edge(from+1/parts))
		p.Skin(skin, disc, hud.Opacity(1))
		p.Pop()
	}
}
