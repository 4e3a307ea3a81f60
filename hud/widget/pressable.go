package widget

import (
	"cmp"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
)

// pressable is the behaviour of everything that is clicked:
//
//	idle     enter → hover, press → pressed
//	hover    leave → idle, press → pressed
//	pressed  click → click, cancel → idle
//	click    done → idle
type pressable struct {
	object *hud.Object
	glow   hud.Motion
	down   bool      // it is held, and a release now would be a click
	press  hud.Event // the press, and then its release
	// other sees first what comes while idle or hovered. It may be nil.
	other func(hud.Event) hud.Reply
}

// nodes returns the states. The one named click calls action and goes on to next.
func (p *pressable) nodes(o *hud.Object, action func(), next string) []node {
	p.object = o
	o.SetSolid(true)
	o.SetFocusable(true)
	return []node{
		{"idle", legs{{"enter", "hover"}, {"press", "pressed"}}, p.waiting(hud.Enter, "enter", false)},
		{"hover", legs{{"leave", "idle"}, {"press", "pressed"}}, p.waiting(hud.Leave, "leave", true)},
		{"pressed", legs{{"click", "click"}, {"cancel", "idle"}}, hud.State{
			OnEnter: stay(func() { p.down = true }),
			OnEvent: p.whileHeld,
			OnExit:  func() { p.down = false },
		}},
		{"click", legs{{"done", next}}, act(action)},
	}
}

func (p *pressable) waiting(change hud.EventKind, leg hud.Reply, hovered bool) hud.State {
	o := p.object
	return hud.State{
		OnEnter: func() hud.Reply {
			if o.Hovered() != hovered {
				return leg
			}
			p.glow.Aim(o, oneIf(hovered), o.Theme().Fade)
			return hud.Pass
		},
		OnEvent: func(e hud.Event) hud.Reply {
			var reply hud.Reply
			if p.other != nil {
				reply = p.other(e)
			}
			switch e.Kind {
			case hud.Press:
				p.press = e
				return cmp.Or(reply, "press")
			case change:
				return cmp.Or(reply, leg)
			}
			return reply
		},
	}
}

func (p *pressable) whileHeld(e hud.Event) hud.Reply {
	switch e.Kind {
	case hud.Enter, hud.Leave:
		p.down = e.Kind == hud.Enter || !p.press.Pointer
	case hud.Release:
		p.press = e
		if e.Inside {
			return "click"
		}
		return "cancel"
	case hud.Cancel:
		return "cancel"
	}
	return hud.Pass
}

// lit returns how strongly the hover look shows.
func (p *pressable) lit() float32 { return p.glow.Value(p.object) }

// drawFace draws a skin as it is when idle, hovered or pressed.
func (p *pressable) drawFace(painter *hud.Painter, skin hud.Skin, area sprite.Rect) {
	if p.down {
		painter.Skin(painter.Theme.Pressed, area, hud.Opacity(1))
		return
	}
	painter.Skin(skin, area, hud.Opacity(1))
	hover := painter.Theme.Hover
	hover.Radius = skin.Radius
	painter.Skin(hover, area, hud.Opacity(p.lit()))
}

// drawMark is drawFace for a check box, a radio button or a toggle's track. One
// that the theme has skinned keeps its shape when it is pressed.
func (p *pressable) drawMark(painter *hud.Painter, part *hud.Part, stock hud.Skin, area sprite.Rect) {
	hover := &painter.Theme.Parts.MarkHover
	if !skinned(part) && !skinned(hover) {
		p.drawFace(painter, stock, area)
		return
	}
	skin := skinOf(part, stock)
	painter.Skin(skin, area, hud.Opacity(1))
	painter.Skin(skinOf(hover, rounded(painter.Theme.Hover, skin.Radius)), area, hud.Opacity(max(p.lit(), oneIf(p.down))))
}
