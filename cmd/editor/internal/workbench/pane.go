package workbench

import (
	"fmt"
	"slices"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/cmd/editor/internal/source"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/semantic"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state/input"
)

// A pane is one view of the HUD, with a screen of its own.
type pane struct {
	*hud.Object
	w      *workbench
	reel   *reel.Reel
	canvas *canvas

	// revealed is the element that shows whatever the values say, or nil.
	revealed *source.Element

	summary, close *parts.Tool
	forced         *parts.Tool
	busy           *widget.Label
	setup          *setup
}

func newPane(w *workbench, script reel.Script) *pane {
	p := &pane{w: w, reel: reel.New(w.art, script), busy: widget.NewHint("CATCHING UP")}
	p.canvas = newCanvas(p)
	p.setup = newSetup(p)
	p.summary = parts.NewTool(parts.Screen, "", "Size, scale, safe area, language and device", p.setup.toggle)
	p.close = parts.NewTool(parts.Cross, "", "Close this view", func() { w.stage.removePane(p) })
	p.forced = parts.NewTool(parts.Cross, "", "Show only what the values say", func() { p.reveal(nil) })
	p.forced.SetOn(true)
	bar := parts.Bar(p.summary, p.forced, widget.Spacer(), p.busy, p.close)
	bar.SetSkin(hud.Flat(parts.RGB(parts.Surface), 0))
	bar.SetPadding(hud.Inset(4, 2))
	bar.SetClipping(true)
	column := widget.Column(bar, parts.Grown(p.canvas))
	column.SetLayout(hud.Column{})
	p.Object = hud.NewObject()
	p.Add(parts.Filling(column), hud.Fill)
	p.Add(p.setup, hud.TopLeft)
	p.Observe(func(e hud.Event) {
		if e.Kind == hud.Within {
			w.stage.active = p
		}
	})
	return p
}

// change has the view played again on another screen.
func (p *pane) change(change func(s *reel.Setup)) {
	script := p.reel.Script()
	change(&script.Setup)
	if script.Setup.Size != p.reel.Script().Setup.Size { // they would land elsewhere
		script.Cues = slices.DeleteFunc(slices.Clone(script.Cues), func(c reel.Cue) bool { return c.Input.Points() })
	}
	p.reel.SetScript(script)
}

// reveal takes nil for nothing, and also puts any finding away.
func (p *pane) reveal(e *source.Element) {
	p.revealed = e
	p.change(func(s *reel.Setup) {
		s.Finding = nil
		s.Revealed = originOf(e)
	})
}

// originOf is zero for nil.
func originOf(e *source.Element) semantic.Origin {
	if e == nil {
		return semantic.Origin{}
	}
	return semantic.Origin{File: e.File.Name, Index: e.Index}
}

func (p *pane) show() {
	p.forced.Label.Set("a finding")
	if p.revealed != nil {
		p.forced.Label.Set("showing " + edit.Title(p.revealed))
	}
	p.forced.SetHidden(p.revealed == nil && p.reel.Script().Setup.Finding == nil)
	several := len(p.w.stage.panes) > 1
	p.close.SetHidden(!several)
	p.summary.SetOn(several && p == p.w.stage.active || !p.setup.Hidden())
	p.busy.SetHidden(!p.reel.Busy())
	p.canvas.update()
	f := p.reel.Frame
	if f == nil {
		return
	}
	s := p.reel.Script().Setup
	summary := fmt.Sprintf("%.0f × %.0f", f.HUD.Size()[0], f.HUD.Size()[1])
	if scale := f.HUD.Scale(); scale != 1 {
		summary += fmt.Sprintf("  ·  scale %.3g", scale)
	}
	if s.SafeArea > 0 {
		summary += fmt.Sprintf("  ·  %.3g%% unsafe", 100*s.SafeArea)
	}
	for _, word := range [...]string{s.Language, deviceName(s.Device)} {
		if word != "" {
			summary += "  ·  " + word
		}
	}
	p.summary.Label.Set(summary)
	if !p.setup.Hidden() {
		p.setup.show(f, s)
	}
}

func deviceName(d input.Device) string {
	if d == 0 {
		return ""
	}
	return d.String()
}
