package widget

import (
	"github.com/tickhud/tickhud/hud"
)

// Row returns an object that lays widgets out from left to right, 10 apart.
func Row(widgets ...hud.Widget) *hud.Object { return group(hud.Row{Gap: gap}, widgets) }

// Column returns an object that lays widgets out from top to bottom, 10 apart.
func Column(widgets ...hud.Widget) *hud.Object { return group(hud.Column{Gap: gap}, widgets) }

// Grid returns an object that lays widgets out in so many columns, 10 apart.
func Grid(columns int, widgets ...hud.Widget) *hud.Object {
	return group(hud.Grid{Columns: columns, Gap: gap}, widgets)
}

// Spacer returns an empty object that takes the spare room of a row or a column.
func Spacer() *hud.Object {
	o := hud.NewObject()
	o.SetGrow(1)
	return o
}

const gap, panelPadding = 10, 16

func group(layout hud.Layout, widgets []hud.Widget) *hud.Object {
	o := hud.NewObject()
	o.SetLayout(layout)
	o.Append(widgets...)
	return o
}

// Panel is a solid background with a column of widgets on it.
type Panel struct {
	hud.Object
	skin func(*hud.Theme) hud.Skin
}

func panelSkin(t *hud.Theme) hud.Skin { return t.Panel }
func popupSkin(t *hud.Theme) hud.Skin { return t.Popup }

// NewPanel returns a panel in the theme's skin.
func NewPanel(widgets ...hud.Widget) *Panel {
	p := newPanel(panelSkin)
	p.Append(widgets...)
	return p
}

func newPanel(skin func(*hud.Theme) hud.Skin) *Panel {
	p := new(Panel)
	p.init(p, skin)
	still(&p.Object)
	return p
}

func (p *Panel) init(w hud.Widget, skin func(*hud.Theme) hud.Skin) {
	p.Init(w)
	p.skin = skin
	p.SetSolid(true)
	p.SetLayout(hud.Column{Gap: gap})
	p.SetPadding(hud.Inset(panelPadding, panelPadding))
}

// SetSkin gives the panel a look of its own, such as a nine-slice.
func (p *Panel) SetSkin(skin hud.Skin) {
	p.skin = func(*hud.Theme) hud.Skin { return skin }
	p.Redraw()
}

// Draw is part of [hud.Drawer].
func (p *Panel) Draw(painter *hud.Painter) {
	painter.Skin(p.skin(painter.Theme), p.Bounds(), hud.Opacity(1))
}
