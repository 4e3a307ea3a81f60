package widget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// RadioGroup is a column of options, of which one is chosen. Up and down move a
// cursor through them, and confirming chooses.
type RadioGroup struct {
	hud.Object
	choice
	pressable pressable
	cursor    int
	options   []*radioOption
}

// NewRadioGroup returns a group with its first option chosen. onChange may be nil.
func NewRadioGroup(options []string, onChange func(index int)) *RadioGroup {
	g := new(RadioGroup)
	g.Init(g)
	g.object = &g.Object
	g.SetLayout(hud.Column{})
	g.SetOptions(options)
	g.OnChange(onChange)
	g.Select(0)
	g.pressable.other = g.moveCursor
	behave(&g.Object, g.pressable.nodes(&g.Object, func() {
		if g.pressable.press.Pointer {
			g.cursor = childAt(&g.Object, g.pressable.press.Pos)
		}
		g.choose(g.cursor, g.Select)
		g.RunClickCallbacks()
	}, "idle")...)
	return g
}

// SetOptions replaces the options, and keeps the selection within them.
func (g *RadioGroup) SetOptions(options []string) {
	before := len(g.options)
	for _, gone := range g.options[min(len(options), before):] {
		gone.Remove()
	}
	g.options = slices.Delete(g.options, min(len(options), before), before)
	for i, label := range options {
		if i == len(g.options) {
			g.options = append(g.options, newRadioOption(g, i))
			g.Append(g.options[i])
		}
		g.options[i].label.Set(label)
	}
	if len(options) != before {
		g.Select(g.selected)
	}
}

// Select chooses an option. An index out of range chooses the nearest.
func (g *RadioGroup) Select(index int) {
	g.selected = min(clamp(index, 0, len(g.options)), len(g.options)-1)
	g.cursor = g.selected
	for i, option := range g.options {
		option.dot.Aim(&g.Object, oneIf(i == g.selected), glide(&g.Object, g.Theme().Fade))
	}
}

func (g *RadioGroup) moveCursor(e hud.Event) hud.Reply {
	next := g.cursor + int(e.Direction[1])
	if e.Kind == hud.Hover || e.Kind == hud.Press && e.Pointer {
		next = childAt(&g.Object, e.Pos)
	}
	if at, moves := cursorEntry(e, g.FocusArea()); moves {
		next = childAt(&g.Object, at)
	}
	if next == g.cursor || next < 0 || next >= len(g.options) {
		return hud.Pass
	}
	g.cursor = next
	g.Redraw()
	if e.Kind == hud.Navigate {
		g.Reveal()
	}
	return when(e.Kind == hud.Navigate, hud.Keep)
}

// FocusArea is part of [hud.FocusShaper].
func (g *RadioGroup) FocusArea() sprite.Rect { return slotOf(&g.Object, g.cursor) }

// Draw is part of [hud.Drawer].
func (g *RadioGroup) Draw(p *hud.Painter) {
	parts := &p.Theme.Parts
	ring := rounded(p.Theme.Field, round)
	for i, option := range g.options {
		mark := leading(&g.Object).Place(radioSize(p.Theme), option.Slot())
		if i == g.cursor {
			g.pressable.drawMark(p, &parts.Radio, ring, mark)
		} else {
			p.Skin(skinOf(&parts.Radio, ring), mark, hud.Opacity(1))
		}
		dot := areaOf(&parts.RadioDot, mark.Inset(radioSize(p.Theme)[vertical]*0.22))
		p.Skin(skinOf(&parts.RadioDot, rounded(p.Theme.Active, round)), dot, hud.Opacity(option.dot.Value(&g.Object)))
	}
}

func radioSize(t *hud.Theme) mgl32.Vec2 {
	return sizeOf(&t.Parts.Radio, inControls(t, markSize, markSize))
}

// radioOption is a text that leaves room for the group's mark.
type radioOption struct {
	hud.Object
	group *RadioGroup
	index int
	label *hud.Text
	dot   hud.Motion // which the group draws
}

func newRadioOption(group *RadioGroup, index int) *radioOption {
	o := &radioOption{group: group, index: index}
	o.Init(o)
	o.label = o.NewText("", hud.Body)
	return o
}

func (o *radioOption) indent() float32 { return radioSize(o.Theme())[horizontal] + o.Theme().Gap }

func (o *radioOption) MeasureContent(float32) mgl32.Vec2 {
	height := max(inControls(o.Theme(), 0, 0.85)[vertical], radioSize(o.Theme())[vertical], o.label.Size()[1])
	return mgl32.Vec2{o.indent() + o.label.Size()[0], height}
}

func (o *radioOption) Draw(p *hud.Painter) {
	p.Text(o.label, indented(&o.Object, o.indent()), leading(&o.Object), p.Theme.Text)
}
