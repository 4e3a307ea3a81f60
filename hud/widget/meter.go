package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

// MeterDirection says from where a [Meter] fills.
type MeterDirection uint8

// The directions. The first two change places where the layout is mirrored.
const (
	FromLeft MeterDirection = iota
	FromRight
	FromTop
	FromBottom
	// FromCenter fills to the left and the right, and FromMiddle up and down.
	FromCenter
	FromMiddle
	// Around fills an arc: see [Meter.SetArc].
	Around
)

// Meter shows a fraction of its picture or colour, and of its children. They are
// cut off and not squeezed: on whole pixels of the art, if that is drawn with sprite.Nearest.
type Meter struct {
	hud.Object

	value   float32
	shown   hud.Motion
	glide   state.Span
	steps   int
	texture *sprite.Texture
	slice   *sprite.NineSlice
	ink     color.NRGBA

	direction               MeterDirection
	start, sweep, thickness float32
}

// NewMeter returns a full meter that fills from the left, with widgets as its children.
func NewMeter(widgets ...hud.Widget) *Meter {
	m := &Meter{start: math.Pi / 2, sweep: -2 * math.Pi}
	m.Init(m)
	m.Reset(1)
	m.Append(widgets...)
	still(&m.Object)
	return m
}

// Value returns how full the meter is, or is gliding to.
func (m *Meter) Value() float32 { return m.value }

// SetValue fills the meter to value, from 0 to 1.
func (m *Meter) SetValue(value float32) {
	value = clamp(value, 0, 1)
	if value == m.value {
		return
	}
	from := m.stepped(m.value)
	to := m.stepped(value)
	m.value = value
	length := glide(&m.Object, m.glide)
	if m.steps > 0 && mgl32.Abs(to-m.fraction())*float32(m.steps) < 1.5 { // there is nothing between to show
		length = 0
	}
	if to != from { // so a value that creeps within a step costs no drawing
		m.shown.Aim(&m.Object, to, length)
	}
}

// Reset jumps to value, with no glide.
func (m *Meter) Reset(value float32) {
	value = clamp(value, 0, 1)
	if value != m.value || value != m.shown.Value(&m.Object) {
		m.value = value
		m.shown.Aim(&m.Object, value, 0)
	}
}

// SetGlide says how long the meter takes to reach a new value. It starts at 0.
func (m *Meter) SetGlide(length state.Span) {
	m.glide = 0
	if length > 0 {
		m.glide = length
	}
}

// SetSteps shows the value in so many equal steps, rounded up, as 4 for a heart in
// quarters. With 0 there are none.
func (m *Meter) SetSteps(steps int) {
	steps = max(steps, 0)
	if steps != m.steps {
		m.steps = steps
		m.shown.Aim(&m.Object, m.value, 0)
		m.Redraw()
	}
}

// SetDirection says from where the meter fills.
func (m *Meter) SetDirection(direction MeterDirection) { setLook(&m.Object, &m.direction, direction) }

// SetArc makes the meter fill [Around] its middle, from the angle start and over sweep:
// counter-clockwise, unless that is negative. Without this call that is a whole turn,
// clockwise from the top. With a thickness it is the largest ring that fits, or a disc
// if that is thick enough; with 0 it reaches into the corners.
func (m *Meter) SetArc(start, sweep, thickness float32) {
	m.SetDirection(Around)
	setLook(&m.Object, &m.start, finiteOrZero(start))
	setLook(&m.Object, &m.sweep, clamp(finiteOrZero(sweep), -2*math.Pi, 2*math.Pi))
	setLook(&m.Object, &m.thickness, clamp(thickness, 0, math.MaxFloat32))
}

// SetTexture gives the meter a picture, which is stretched over it, or takes that away.
func (m *Meter) SetTexture(texture *sprite.Texture) {
	if texture.Size() != m.texture.Size() {
		m.Relayout()
	}
	setLook(&m.Object, &m.texture, texture)
}

// SetSlice fills the meter with a nine-slice, in place of the texture, until it is given nil.
func (m *Meter) SetSlice(slice *sprite.NineSlice) {
	if slice != m.slice {
		m.slice = slice
		m.Relayout()
	}
}

// SetInk tints the picture or, if there is none, fills the meter with a colour. The
// zero colour does neither, but a meter with no picture and no children is the theme's Accent.
func (m *Meter) SetInk(c color.NRGBA) { setLook(&m.Object, &m.ink, c) }

// Hash adds the value.
func (m *Meter) Hash(h *state.Hash) { h.Float(m.value) }

// Semantics is part of [hud.Accessible].
func (m *Meter) Semantics(n semantic.Node) semantic.Node {
	n.Role = roleUnlessClickable(&m.Object, "meter")
	n.Range = semantic.Range{Now: float64(m.value), Max: 1}
	return n
}

// MeasureContent is part of [hud.Measurer].
func (m *Meter) MeasureContent(float32) mgl32.Vec2 {
	switch height := m.Theme().ControlHeight; {
	case m.slice != nil:
		return m.slice.Size()
	case m.texture != nil || m.hasContent():
		return m.texture.Size()
	case m.direction == Around:
		return mgl32.Vec2{height, height}
	case m.axis() == vertical:
		return mgl32.Vec2{0.4, 5}.Mul(height)
	default:
		return mgl32.Vec2{5, 0.4}.Mul(height)
	}
}

// Draw is part of [hud.Drawer].
func (m *Meter) Draw(p *hud.Painter) {
	tint := sprite.Tint(cmp.Or(m.ink, sprite.Plain().Tint))
	p.Push(sprite.Identity())
	m.ClipChildren(p.List)
	switch {
	case m.slice != nil:
		m.slice.Draw(p.List, m.Content(), tint)
	case m.texture != nil:
		p.Stretch(m.texture, m.Content(), tint)
	case m.ink.A > 0 || !m.hasContent():
		p.Fill(m.inkArea(), sprite.Tint(cmp.Or(m.ink, p.Theme.Accent)))
	}
	p.Pop()
}

// hasContent reports whether there are children to reveal.
func (m *Meter) hasContent() bool {
	for _, child := range m.Children() {
		if _, isTooltip := child.Widget().(*Tooltip); !isTooltip {
			return true
		}
	}
	return false
}

// inkArea leaves room for the smooth edge of a ring.
func (m *Meter) inkArea() sprite.Rect {
	if m.direction == Around && m.thickness > 0 {
		return m.Content().Inset(-1)
	}
	return m.Content()
}

// ClipChildren is part of [hud.Clipper].
func (m *Meter) ClipChildren(list *sprite.List) {
	if m.direction == Around {
		list.ClipArc(m.arc())
	} else {
		list.Clip(m.window())
	}
}

// ShowsChildrenAt is part of [hud.Clipper].
func (m *Meter) ShowsChildrenAt(p mgl32.Vec2) bool {
	if m.direction == Around {
		return m.arc().Contains(p)
	}
	return m.window().Contains(p)
}

// fraction returns how much shows now.
func (m *Meter) fraction() float32 { return m.stepped(m.shown.Value(&m.Object)) }

func (m *Meter) stepped(shown float32) float32 {
	if m.steps == 0 || shown == 0 {
		return shown
	}
	const slack = 1e-3 // of a step; forgives float error
	steps := float64(m.steps)
	return float32(max(math.Ceil(float64(shown)*steps-slack), 1) / steps)
}

// artPixels returns how many pixels of pixel art lie along an axis, or 0 for other art.
func (m *Meter) artPixels(axis int) float32 {
	switch {
	case m.FilterFor(m.texture) != sprite.Nearest:
		return 0
	case m.texture != nil && m.slice == nil:
		return m.texture.Size()[axis]
	}
	return nearestWhole(m.Content().Size()[axis])
}

func nearestWhole(v float32) float32 { return float32(math.Round(float64(v))) }

func (m *Meter) arc() sprite.Arc {
	room := m.Content()
	arc := sprite.Arc{Center: room.Center(), Start: m.start, Sweep: m.sweep * m.fraction()}
	if m.thickness > 0 {
		arc.Outer = min(room.Size()[0], room.Size()[1]) / 2
		arc.Inner = max(arc.Outer-m.thickness, 0)
		return arc
	}
	for axis, length := range room.Size() {
		if pixels := m.artPixels(axis); pixels > 0 { // so that quarters cut no pixel in two
			arc.Center[axis] = room.Min[axis] + length*nearestWhole(pixels/2)/pixels
		}
	}
	return arc
}

func (m *Meter) axis() int {
	if m.direction == FromTop || m.direction == FromBottom || m.direction == FromMiddle {
		return vertical
	}
	return horizontal
}

// window returns what shows of a straight meter.
func (m *Meter) window() sprite.Rect {
	window := m.Content()
	axis := m.axis()
	length := window.Size()[axis]
	pixels := m.artPixels(axis)
	if m.direction == FromCenter || m.direction == FromMiddle {
		halves := float32(math.Ceil(float64(pixels / 2)))
		hidden := length / 2 * (1 - m.fraction())
		if pixels > 0 {
			hidden = length * halves * (1 - onPixels(m.fraction(), halves)) / pixels
		}
		window.Min[axis] += hidden
		window.Max[axis] -= hidden
		return window
	}
	shown := length * onPixels(m.fraction(), pixels)
	backwards := m.direction == FromRight || m.direction == FromBottom
	if axis == horizontal && m.Mirrored() {
		backwards = !backwards
	}
	if backwards {
		window.Min[axis] = window.Max[axis] - shown
	} else {
		window.Max[axis] = window.Min[axis] + shown
	}
	return window
}

// onPixels rounds a fraction to one of so many pixels, unless there are none. Only
// 0 is empty, and only 1 is full.
func onPixels(fraction, pixels float32) float32 {
	if pixels == 0 || fraction == 0 || fraction == 1 {
		return fraction
	}
	return clamp(nearestWhole(fraction*pixels), 1, pixels-1) / pixels
}
