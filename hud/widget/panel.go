package widget

import (
	"cmp"
	"image/color"

	"github.com/tickhud/tickhud/hud"
)

const panelPadding = 16

// Panel is a solid background with a column of widgets on it.
type Panel struct {
	hud.Object
	themed func(*hud.Theme) hud.Skin // nil once it has a skin of its own
	skin   hud.Skin
	tint   color.NRGBA
}

func panelSkin(t *hud.Theme) hud.Skin { return t.Panel }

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
	p.themed = skin
	p.SetSolid(true)
	p.SetLayout(hud.Column{Gap: hud.ThemeGap})
	p.SetPadding(hud.Inset(panelPadding, panelPadding))
	p.ScaleWithTheme()
}

// SetSkin gives the panel a look of its own, such as a nine-slice. It may be
// called in every frame: it allocates nothing, and causes no layout.
func (p *Panel) SetSkin(skin hud.Skin) {
	if p.themed != nil || skin != p.skin {
		p.themed = nil
		p.skin = skin
		p.Redraw()
	}
}

// SetTint multiplies the panel's skin by a colour and, unlike Color, leaves its
// children alone. The zero colour is no tint.
func (p *Panel) SetTint(c color.NRGBA) {
	if c != p.tint {
		p.tint = c
		p.Redraw()
	}
}

// Draw is part of [hud.Drawer].
func (p *Panel) Draw(painter *hud.Painter) {
	skin := p.skin
	if p.themed != nil {
		skin = p.themed(painter.Theme)
	}
	painter.Skin(skin, p.Bounds(), cmp.Or(p.tint, hud.Opacity(1)))
}
