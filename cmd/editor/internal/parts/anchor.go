package parts

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// Anchors is a grid of the sixteen anchors, each with a small picture of itself.
type Anchors struct {
	*hud.Object
	cells []*anchorCell
}

type anchorCell struct {
	hud.Object
	anchor hud.Anchor
	chosen bool
}

// NewAnchors returns a grid that hands on an anchor as a file writes it.
func NewAnchors(choose func(anchor string)) *Anchors {
	a := &Anchors{Object: widget.Grid(4)}
	a.SetLayout(hud.Grid{Columns: 4, Gap: 2})
	a.SetAnchor(hud.Left)
	for _, down := range [...]hud.Anchor{hud.Top, 0, hud.Bottom, hud.Tall} {
		for _, across := range [...]hud.Anchor{hud.Left, 0, hud.Right, hud.Wide} {
			c := &anchorCell{anchor: down | across}
			c.Init(c)
			c.SetSize(30, 20)
			c.SetFocusable(true)
			c.OnClick(func() { choose(edit.AnchorName(c.anchor)) })
			a.Append(Named(c, edit.AnchorName(c.anchor)))
			a.cells = append(a.cells, c)
		}
	}
	return a
}

// Show lights the anchor that is written, if any is.
func (a *Anchors) Show(written string) {
	anchor := edit.ParseAnchor(written)
	for _, c := range a.cells {
		c.chosen = written != "" && c.anchor == anchor
		c.Redraw()
	}
}

func (c *anchorCell) Draw(p *hud.Painter) {
	p.Skin(p.Theme.Field, c.Bounds(), hud.Opacity(1))
	ink := hud.Faded(p.Theme.Muted, 0.6)
	if c.chosen {
		ink = p.Theme.Accent
		p.Skin(p.Theme.Focus, c.Bounds(), hud.Opacity(1))
	} else if c.Hovered() {
		ink = p.Theme.Text
	}
	room := c.Bounds().Inset(4)
	size := mgl32.Vec2{8, 4}
	for axis, both := range [...]hud.Anchor{hud.Wide, hud.Tall} {
		if c.anchor&both == both {
			size[axis] = room.Size()[axis]
		}
	}
	p.Fill(c.anchor.Place(size, room), sprite.Tint(ink))
}
