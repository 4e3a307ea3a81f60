package widget

import (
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
	dots      []hud.Motion
}

// NewRadioGroup returns a group with its first option chosen. onChange may be nil.
func NewRadioGroup(options []string, onChange func(index int)) *RadioGroup {
	g := &RadioGroup{dots: make([]hud.Motion, len(options))}
	g.Init(g)
	g.object = &g.Object
	g.SetLayout(hud.Column{})
	for i, option := range options {
		g.Append(newRadioOption(g, i, option))
	}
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

// Select chooses an option. An index out of range chooses the nearest.
func (g *RadioGroup) Select(index int) {
	g.selected = min(clamp(index, 0, len(g.dots)), len(g.dots)-1)
	g.cursor = g.selected
	for i := range g.dots {
		g.dots[i].Aim(&g.Object, oneIf(i == g.selected), glide(&g.Object, g.Theme().Fade))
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
	if next == g.cursor || next < 0 || next >= len(g.dots) {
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
	side := markSize * p.Theme.ControlHeight
	for i := range g.dots {
		mark := hud.Left.Place(mgl32.Vec2{side, side}, slotOf(&g.Object, i))
		on := g.dots[i].Value(&g.Object)
		if i == g.cursor {
			g.pressable.drawFace(p, rounded(p.Theme.Field, round), mark)
		} else {
			p.Skin(rounded(p.Theme.Field, round), mark, hud.Opacity(1))
		}
		p.Skin(rounded(p.Theme.Active, round), mark.Inset(side*0.22), hud.Opacity(on))
	}
}

// radioOption is a text that leaves room for the group's mark.
type radioOption struct {
	hud.Object
	group *RadioGroup
	index int
	label *hud.Text
}

func newRadioOption(group *RadioGroup, index int, label string) *radioOption {
	o := &radioOption{group: group, index: index}
	o.Init(o)
	o.label = o.NewText(label, hud.Body)
	return o
}

func (o *radioOption) indent() float32 { return markSize*o.Theme().ControlHeight + o.Theme().Gap }

func (o *radioOption) MeasureContent(float32) mgl32.Vec2 {
	return mgl32.Vec2{o.indent() + o.label.Size()[0], max(0.85*o.Theme().ControlHeight, o.label.Size()[1])}
}

func (o *radioOption) Draw(p *hud.Painter) {
	p.Text(o.label, hud.Insets{Left: o.indent()}.Shrink(o.Bounds()), hud.Left, p.Theme.Text)
}
