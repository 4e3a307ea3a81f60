package workbench

import (
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state/input"
)

// forward hands the pointer to the HUD.
func (c *canvas) forward(e hud.Event) hud.Reply {
	forwarded := e.Input
	if e.Kind == hud.Within || e.Kind == hud.Enter || e.Kind == hud.Leave {
		return hud.Pass
	}
	forwarded.Pos = c.toHUD(c.ToLocal(forwarded.Pos))
	c.pane.reel.Add(reel.Cue{Input: forwarded})
	if e.Kind == hud.Key { // another button, whose release the canvas is not told of
		forwarded.Kind = input.MouseRelease
		c.pane.reel.Add(reel.Cue{Input: forwarded})
	}
	c.w.timeline.playing = c.w.timeline.playing || e.Kind == hud.Press
	return hud.Keep
}

// Caret is part of hud.Editor. It is that of the HUD that is being tried.
func (c *canvas) Caret() (area sprite.Rect, editing bool) {
	if f := c.pane.reel.Frame; f != nil && c.w.stage.trying {
		area, editing = f.HUD.Caret()
		area = c.view().Bounds(area)
	}
	return area, editing
}

// followCaret gives the canvas the focus while the HUD wants text, as a window gets none without that.
func (c *canvas) followCaret() {
	_, editing := c.Caret()
	if editing && c.HUD().FocusedObject() == nil {
		c.Focus()
	} else if !editing && c.Focused() {
		c.Blur()
	}
}

// forwardTyping hands on the keys and the text that come to the canvas while it has the focus.
func (c *canvas) forwardTyping(e hud.Event) hud.Reply {
	in := e.Input
	if e.Kind != hud.Typed && e.Kind != hud.Key || input.KeyF1 <= in.Key && in.Key <= input.KeyF12 {
		return hud.Pass
	}
	c.w.stage.give(in)
	if release, isPress := map[input.Kind]input.Kind{input.KeyPress: input.KeyRelease, input.PadPress: input.PadRelease}[in.Kind]; isPress {
		in.Kind = release // which the canvas is not told of
		c.w.stage.give(in)
	}
	return hud.Keep
}
