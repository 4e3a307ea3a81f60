package workbench

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// corners returns an object's, in the canvas's units.
func (c *canvas) corners(o *hud.Object) [4]mgl32.Vec2 {
	to := c.view().Mul(o.Transform())
	size := o.Size()
	return [...]mgl32.Vec2{to.Apply(mgl32.Vec2{}), to.Apply(mgl32.Vec2{size[0], 0}), to.Apply(size), to.Apply(mgl32.Vec2{0, size[1]})}
}

func (c *canvas) outline(p *hud.Painter, o *hud.Object, width float32, ink color.NRGBA) {
	at := c.corners(o)
	p.Line(width, ink, at[0], at[1], at[2], at[3], at[0])
}

func (c *canvas) Draw(p *hud.Painter) {
	f := c.pane.reel.Frame
	if f == nil {
		return
	}
	p.Push(sprite.Identity())
	defer p.Pop()
	p.Clip(c.Bounds())
	setup := c.pane.reel.Script().Setup
	if setup.SafeArea > 0 {
		root := f.HUD.Root()
		frameOf(p, c.view().Mul(root.Transform()).Bounds(root.Content()), 1, hud.Faded(p.Theme.Good, 0.7))
	}
	if finding := setup.Finding; finding != nil && finding.Tick == c.w.timeline.tick && !finding.Bounds.Empty() {
		frameOf(p, c.view().Bounds(finding.Bounds).Inset(-4), 2, p.Theme.Warning)
	}
	p.Text(c.empty, c.Bounds(), hud.Center, p.Theme.Text)
	if c.w.stage.trying {
		return
	}
	if o := c.hovered.object; o != nil && o != c.target {
		c.outline(p, o, 1, hud.Faded(p.Theme.Text, 0.7))
	}
	for _, o := range c.selected {
		c.outline(p, o, 1, hud.Faded(p.Theme.Accent, 0.6))
	}
	if c.target != nil && c.pane == c.w.stage.active {
		c.drawHandles(p)
	}
}

func frameOf(p *hud.Painter, r sprite.Rect, width float32, ink color.NRGBA) {
	p.Line(width, ink, r.Min, mgl32.Vec2{r.Max[0], r.Min[1]}, r.Max, mgl32.Vec2{r.Min[0], r.Max[1]}, r.Min)
}

func (c *canvas) drawHandles(p *hud.Painter) {
	if parent := c.target.Parent(); parent != nil && c.gesture != nil {
		frameOf(p, c.view().Mul(parent.Transform()).Bounds(parent.Content()), 1, hud.Faded(p.Theme.Good, 0.6))
	}
	c.outline(p, c.target, 1.5, p.Theme.Accent)
	knob := hud.Skin{Top: p.Theme.Text, Bottom: p.Theme.Text, Radius: 1.5, Border: p.Theme.Accent, BorderWidth: 1}
	for _, at := range c.handles {
		p.Skin(knob, sprite.Centered(at, mgl32.Vec2{7, 7}), hud.Opacity(1))
	}
	area := c.view().Mul(c.target.Transform()).Bounds(c.target.Bounds())
	size := c.caption.Size().Add(mgl32.Vec2{10, 4})
	room := hud.Insets{Right: size[0], Bottom: size[1]}.Shrink(c.Bounds())
	corner := round(room.Clamp(mgl32.Vec2{area.Center()[0] - size[0]/2, area.Max[1] + 7}))
	if corner[1] < area.Max[1] && area.Min[1] > size[1]+7 {
		corner[1] = area.Min[1] - size[1] - 7
	}
	tag := sprite.Rect{Min: corner, Max: corner.Add(size)}
	p.Skin(hud.Flat(p.Theme.Accent, 3), tag, hud.Opacity(1))
	p.Text(c.caption, tag, hud.Center, p.Theme.OnAccent)
}
