package main

import (
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

const (
	sideWidth = 280
	// mostWarnings are shown. The program inspect prints them all.
	mostWarnings = 100
)

// frame is the part of the window that is the same for every kind of file.
type frame struct {
	title, summary  *widget.Label
	stage, controls *hud.Object
	side            *widget.Panel

	warningBox                *hud.Object
	warningCount, warningText *widget.Label

	message  *message
	progress *progress
	toasts   *widget.Toasts
}

func newFrame(h *hud.HUD) *frame {
	theme := h.Theme()
	f := &frame{
		title: widget.NewTitle("No file"), summary: widget.NewHint("Models, sheets, fonts, maps and images"),
		stage: grown(hud.NewObject()), controls: grown(widget.Column()),
		message: newMessage(theme), progress: newProgress(), toasts: widget.NewToasts(),
	}
	f.side = widget.NewPanel(f.controls, f.newWarningBox(theme))
	f.side.SetSize(sideWidth, 0)
	f.side.SetAnchor(hud.Fill)
	f.side.SetHidden(true)

	scene := grown(hud.NewObject())
	scene.Add(f.stage, hud.Fill)
	scene.Add(f.toasts, hud.TopRight)
	scene.Add(f.message, hud.Top)
	scene.Add(f.progress, hud.Center)
	main := grown(widget.Column(f.newHeader(), scene))
	main.SetAnchor(hud.Fill)
	h.Add(widget.Row(main, f.side), hud.Fill)
	return f
}

func (f *frame) newHeader() hud.Widget {
	f.summary.ID = "summary"
	names := grown(hud.NewObject())
	names.SetLayout(hud.Column{})
	names.SetClipping(true)
	names.Append(f.title, f.summary)
	header := widget.Row(names, widget.NewHint("Drop a file here to open it"))
	header.SetPadding(hud.Inset(6, 0))
	return header
}

func (f *frame) newWarningBox(theme *hud.Theme) hud.Widget {
	f.warningCount, f.warningText = heading(""), paragraph(widget.NewHint(""))
	f.warningCount.SetInk(theme.Warning)
	f.warningText.ID = "warnings"
	scroll := widget.NewScrollView(f.warningText)
	scroll.SetSize(0, 130)
	f.warningBox = widget.Column(f.warningCount, scroll)
	return f.warningBox
}

func (f *frame) show(title string, p page) {
	f.title.Set(title)
	p.stage.Base().SetAnchor(hud.Fill)
	replaceChildren(f.stage, p.stage)
	replaceChildren(f.controls, p.controls...)
	f.side.SetHidden(false)
}

func (f *frame) describe(summary string, warnings []string) {
	f.summary.Set(summary)
	f.warningBox.SetHidden(len(warnings) == 0)
	f.warningCount.Set(counted(len(warnings), "warning"))
	var shown []string
	for _, warning := range warnings[:min(len(warnings), mostWarnings)] {
		shown = append(shown, clipped(warning))
	}
	f.warningText.Set(strings.Join(shown, "\n\n"))
}

func replaceChildren(parent *hud.Object, children ...hud.Widget) {
	for _, old := range parent.Children() {
		old.Remove()
	}
	parent.Append(children...)
}
