package parts

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/state/input"
)

// An Icon is a drawing of lines on a square of 16 units.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	Play
	Pause
	ToStart
	StepBack
	StepOn
	Undo
	Redo
	Plus
	Cross
	Twin
	Bin
	Up
	Down
	Left
	Right
	Pin
	Braces
	Disk
	Pointer
	Hand
	Tick
	Screen
)

type stroke = []mgl32.Vec2

func (i Icon) strokes() []stroke {
	return [...][]stroke{
		Play:     {{{5, 3}, {13, 8}, {5, 13}, {5, 3}}, {{6.5, 5.5}, {10.5, 8}, {6.5, 10.5}, {6.5, 5.5}}, {{7.5, 8}, {9, 8}}},
		Pause:    {{{5, 3.5}, {5, 12.5}, {6, 12.5}, {6, 3.5}, {5, 3.5}}, {{10, 3.5}, {10, 12.5}, {11, 12.5}, {11, 3.5}, {10, 3.5}}},
		ToStart:  {{{4, 4}, {4, 12}}, {{12, 4}, {7, 8}, {12, 12}, {12, 4}}},
		StepBack: {{{10, 4}, {6, 8}, {10, 12}}},
		StepOn:   {{{6, 4}, {10, 8}, {6, 12}}},
		Undo:     {{{6, 3}, {3, 6}, {6, 9}}, {{3, 6}, {10, 6}, {12.2, 7}, {13, 9.5}, {12.2, 12}, {10, 13}, {7, 13}}},
		Redo:     {{{10, 3}, {13, 6}, {10, 9}}, {{13, 6}, {6, 6}, {3.8, 7}, {3, 9.5}, {3.8, 12}, {6, 13}, {9, 13}}},
		Plus:     {{{8, 3}, {8, 13}}, {{3, 8}, {13, 8}}},
		Cross:    {{{5, 5}, {11, 11}}, {{11, 5}, {5, 11}}},
		Twin:     {{{6, 6}, {13, 6}, {13, 13}, {6, 13}, {6, 6}}, {{3, 10}, {3, 3}, {10, 3}}},
		Bin:      {{{3, 5}, {13, 5}}, {{6, 3}, {10, 3}}, {{4.5, 5}, {5, 13}, {11, 13}, {11.5, 5}}},
		Up:       {{{4, 7}, {8, 3}, {12, 7}}, {{8, 3}, {8, 13}}},
		Down:     {{{4, 9}, {8, 13}, {12, 9}}, {{8, 3}, {8, 13}}},
		Left:     {{{7, 4}, {3, 8}, {7, 12}}, {{3, 8}, {13, 8}}},
		Right:    {{{9, 4}, {13, 8}, {9, 12}}, {{3, 8}, {13, 8}}},
		Pin:      {{{5, 3}, {11, 3}}, {{6, 3}, {6, 7}, {4, 10}, {12, 10}, {10, 7}, {10, 3}}, {{8, 10}, {8, 14}}},
		Braces:   {{{6, 3}, {4.5, 4}, {4.5, 7}, {3, 8}, {4.5, 9}, {4.5, 12}, {6, 13}}, {{10, 3}, {11.5, 4}, {11.5, 7}, {13, 8}, {11.5, 9}, {11.5, 12}, {10, 13}}},
		Disk:     {{{8, 2.5}, {8, 9.5}}, {{5, 7}, {8, 10}, {11, 7}}, {{3, 10}, {3, 13}, {13, 13}, {13, 10}}},
		Pointer:  {{{4, 2.5}, {12.5, 8.5}, {8, 9.2}, {5.5, 13}, {4, 2.5}}},
		Hand:     {{{3, 5}, {13, 5}, {14, 12}, {12, 12}, {10.5, 10}, {5.5, 10}, {4, 12}, {2, 12}, {3, 5}}},
		Tick:     {{{3, 8.5}, {6.5, 12}, {13, 4}}},
		Screen:   {{{2, 3.5}, {14, 3.5}, {14, 11}, {2, 11}, {2, 3.5}}, {{6, 13.5}, {10, 13.5}}},
	}[i]
}

const iconSide = 16

// A Tool is a flat button with an icon, a text, or both.
type Tool struct {
	hud.Object
	Label   *hud.Text
	icon    Icon
	on      bool
	hotKeys []input.Chord
}

// NewTool returns a tool. name is its tooltip, to which any hot keys add their first.
func NewTool(icon Icon, label, name string, onClick func(), hotKeys ...input.Chord) *Tool {
	t := &Tool{icon: icon, hotKeys: hotKeys}
	t.Init(t)
	t.Label = t.NewText(label, hud.Body)
	t.SetFocusable(true)
	t.OnClick(onClick)
	t.Observe(func(hud.Event) { t.Redraw() })
	t.SetHotKey("", hotKeys...)
	hint := name
	if len(hotKeys) > 0 {
		hint += "  (" + hotKeys[0].String() + ")"
	}
	Named(t, hint).SetName(name)
	return t
}

// SetIcon shows another.
func (t *Tool) SetIcon(icon Icon) {
	if icon != t.icon {
		t.icon = icon
		t.Redraw()
	}
}

// SetOn lights the tool.
func (t *Tool) SetOn(on bool) {
	if on != t.on {
		t.on = on
		t.Redraw()
	}
}

// MeasureContent is part of hud.Measurer.
func (t *Tool) MeasureContent(float32) mgl32.Vec2 {
	size := mgl32.Vec2{t.Theme().ControlHeight, t.Theme().ControlHeight}
	if !t.Label.Empty() {
		size[0] = t.textStart() + t.Label.Size()[0] + 8
	}
	return size
}

func (t *Tool) textStart() float32 {
	if t.icon == NoIcon {
		return 8
	}
	return t.Theme().ControlHeight + 1
}

// Draw is part of hud.Drawer.
func (t *Tool) Draw(p *hud.Painter) {
	ink := p.Theme.Text
	switch {
	case t.on || t.Held():
		ink = p.Theme.Accent
		p.Skin(hud.Flat(hud.Faded(ink, 0.18), 4), t.Bounds(), hud.Opacity(1))
	case t.Hovered():
		p.Skin(hud.Flat(hud.Opacity(0.09), 4), t.Bounds(), hud.Opacity(1))
	}
	corner := mgl32.Vec2{(p.Theme.ControlHeight - iconSide) / 2, (t.Size()[1] - iconSide) / 2}
	for _, line := range t.icon.strokes() {
		for i := range line {
			line[i] = line[i].Add(corner)
		}
		p.Line(1.5, ink, line...)
	}
	p.Text(t.Label, hud.Insets{Left: t.textStart()}.Shrink(t.Bounds()), hud.Left, ink)
}

// SetDeaf takes the tool's hot keys away, or gives them back.
func (t *Tool) SetDeaf(deaf bool) {
	if deaf {
		t.SetHotKey("")
	} else {
		t.SetHotKey("", t.hotKeys...)
	}
}
