package widget

import (
	"github.com/tickhud/tickhud/hud"
)

const panelPadding = 16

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
	p.SetLayout(hud.Column{Gap: hud.ThemeGap})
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
