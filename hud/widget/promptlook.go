package widget

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// A capShape is how a prompt draws a control that it has no picture of.
type capShape uint8

const (
	keyCap   capShape = iota // a box with a label
	roundCap                 // a disc or a pill with a label
	arrowCap                 // a key with an arrow
	stickCap                 // a pill with a label and an arrow
	crossCap                 // the direction pad, with one arm lit
	mouseCap                 // the mouse, with one button lit
	wheelCap                 // the mouse with its wheel lit, and an arrow
)

// cap returns how the control is drawn, and what is written on it.
func (c *promptContent) cap() (shape capShape, label string) {
	if c.chord.Mods != 0 {
		return keyCap, c.fullName()
	}
	switch c.chord.Control {
	case input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown:
		return arrowCap, ""
	case input.MouseLeft, input.MouseMiddle, input.MouseRight:
		return mouseCap, ""
	case input.WheelLeft, input.WheelRight, input.WheelUp, input.WheelDown:
		return wheelCap, ""
	case input.PadLeft, input.PadRight, input.PadUp, input.PadDown:
		return crossCap, ""
	case input.LeftStickLeft, input.LeftStickRight, input.LeftStickUp, input.LeftStickDown:
		return stickCap, "L"
	case input.RightStickLeft, input.RightStickRight, input.RightStickUp, input.RightStickDown:
		return stickCap, "R"
	}
	if input.Gamepad.Suits(c.chord.Control) {
		return roundCap, c.shortName
	}
	return keyCap, c.name
}

// wayOf returns where a control points, or lies on the mouse.
func wayOf(control input.Control) mgl32.Vec2 {
	switch control {
	case input.KeyLeft, input.PadLeft, input.LeftStickLeft, input.RightStickLeft, input.MouseLeft, input.WheelLeft:
		return mgl32.Vec2{-1, 0}
	case input.KeyRight, input.PadRight, input.LeftStickRight, input.RightStickRight, input.MouseRight, input.WheelRight:
		return mgl32.Vec2{1, 0}
	case input.KeyUp, input.PadUp, input.LeftStickUp, input.RightStickUp, input.WheelUp:
		return mgl32.Vec2{0, -1}
	case input.KeyDown, input.PadDown, input.LeftStickDown, input.RightStickDown, input.WheelDown:
		return mgl32.Vec2{0, 1}
	}
	return mgl32.Vec2{}
}

// wholeUnits rounds a length, so that a prompt in a bitmap font stays on its pixels.
func wholeUnits(length float32) float32 { return max(float32(math.Round(float64(length))), 1) }

// capHeight is that of a line of the label, with a rim above and below.
func (p *Prompt) capHeight() float32 {
	line := p.Label.Size()[vertical]
	return wholeUnits(line) + 2*wholeUnits(line/6)
}

// MeasureContent is part of [hud.Measurer].
func (p *Prompt) MeasureContent(float32) mgl32.Vec2 {
	if p.shown.chord.Control == nil || p.shown.picture != nil {
		return p.shown.picture.Size()
	}
	least := sizeOf(&p.Theme().Parts.PromptCap, mgl32.Vec2{})
	height := max(p.capHeight(), least[vertical])
	width := wholeUnits(p.Label.Size()[horizontal])
	switch {
	case p.shape == stickCap:
		width += height
	case p.shape == wheelCap:
		width = height + wholeUnits(height/2)
	case len(p.Label.String()) > 1 || width > height-2:
		width += 2 * wholeUnits(height/4)
	}
	return mgl32.Vec2{max(width, height, least[horizontal]), height}
}

// Draw is part of [hud.Drawer].
func (p *Prompt) Draw(painter *hud.Painter) {
	if p.shown.chord.Control == nil || p.shown.picture != nil {
		painter.Picture(p.shown.picture, p.Content(), hud.Opacity(1))
		return
	}
	area := p.Content()
	height := area.Size()[vertical]
	way := wayOf(p.shown.chord.Control)
	ink := cmp.Or(painter.Theme.Parts.PromptCap.Ink, painter.Theme.Text)
	skin := capSkin(painter.Theme, height)
	switch p.shape {
	case keyCap:
		painter.Skin(skin, area, hud.Opacity(1))
		painter.Text(p.Label, area, hud.Center, ink)
	case roundCap:
		painter.Skin(rounded(skin, round), area, hud.Opacity(1))
		painter.Text(p.Label, area, hud.Center, ink)
	case arrowCap:
		painter.Skin(skin, area, hud.Opacity(1))
		drawArrow(painter, area.Center(), way, wholeUnits(height/4), ink)
	case stickCap:
		painter.Skin(rounded(skin, round), area, hud.Opacity(1))
		painter.Text(p.Label, hud.Insets{Left: wholeUnits(height / 4)}.Shrink(area), hud.Left, ink)
		drawArrow(painter, mgl32.Vec2{area.Max[0] - wholeUnits(0.45*height), area.Center()[1]}, way, wholeUnits(height/5), ink)
	case crossCap:
		drawCross(painter, area, way)
	case mouseCap:
		drawMouse(painter, area, way)
	case wheelCap:
		drawMouse(painter, hud.Insets{Right: wholeUnits(height / 2)}.Shrink(area), mgl32.Vec2{})
		drawArrow(painter, mgl32.Vec2{area.Max[0] - wholeUnits(0.3*height), area.Center()[1]}, way, wholeUnits(height/4), painter.Theme.Text)
	}
}

// capSkin returns that of a key. The stock one is the theme's button without its
// glow, which would blur a small cap.
func capSkin(t *hud.Theme, height float32) hud.Skin {
	stock := rounded(t.Button, height/5)
	stock.GlowWidth = 0
	return skinOf(&t.Parts.PromptCap, stock)
}

// drawArrow draws a triangle that is twice as wide as it is long.
func drawArrow(p *hud.Painter, middle, way mgl32.Vec2, length float32, c color.NRGBA) {
	foot := middle.Sub(way.Mul(wholeUnits(length / 2)))
	length += 0.25 // or its edges would go through the middles of pixels, and come out uneven
	across := mgl32.Vec2{way[1], way[0]}.Mul(length)
	p.Push(sprite.Identity())
	p.ClipConvex(foot.Add(across), foot.Sub(across), foot.Add(way.Mul(length)))
	p.Fill(sprite.Centered(middle, mgl32.Vec2{4 * length, 4 * length}), sprite.Tint(c))
	p.Pop()
}

func drawCross(p *hud.Painter, area sprite.Rect, way mgl32.Vec2) {
	side := min(area.Size()[0], area.Size()[1])
	arm := wholeUnits(side / 3.3)
	width := side - 2*arm
	skin := hud.Flat(p.Theme.Muted, width/6)
	p.Skin(skin, sprite.Centered(area.Center(), mgl32.Vec2{side, width}), hud.Opacity(1))
	p.Skin(skin, sprite.Centered(area.Center(), mgl32.Vec2{width, side}), hud.Opacity(1))
	lit := sprite.Centered(area.Center().Add(way.Mul((side-width)/2)), mgl32.Vec2{width, width})
	p.Skin(hud.Flat(p.Theme.Accent, width/6), lit, hud.Opacity(1))
}

func drawMouse(p *hud.Painter, area sprite.Rect, way mgl32.Vec2) {
	height := area.Size()[vertical]
	half := wholeUnits(0.38 * height)
	body := sprite.Centered(area.Center(), mgl32.Vec2{2 * half, height})
	button := sprite.Box(body.Center()[0]+half*min(way[0], 0), body.Min[1], half, wholeUnits(height/2))
	if way[0] == 0 {
		wheel := wholeUnits(half / 3)
		button.Min[0] -= wheel
		button.Max[0] = button.Min[0] + 2*wheel
	}
	p.Skin(hud.Flat(p.Theme.Muted, 0.8*half), body, hud.Opacity(1))
	p.Push(sprite.Identity())
	p.Clip(button)
	p.Skin(hud.Flat(p.Theme.Accent, 0.8*half), body, hud.Opacity(1))
	p.Pop()
}
