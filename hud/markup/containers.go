package markup

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

func containers() map[string]func(*Element) hud.Widget {
	group := func(layout string) func(*Element) hud.Widget {
		return func(e *Element) hud.Widget { return plain(e, arrange(e, hud.NewObject(), layout)) }
	}
	return map[string]func(*Element) hud.Widget{
		"group": group("anchors"), "row": group("row"), "column": group("column"), "grid": group("grid"),
		"spacer": func(*Element) hud.Widget { return widget.Spacer() },
		"panel":  newPanel, "window": newWindow, "dialog": newDialog, "scroll": newScroll, "tabs": newTabs, "marker": newMarker,
	}
}

// arrange gives o the element's children, and a layout for them.
func arrange(e *Element, o *hud.Object, layout string) *hud.Object {
	gap := func() float32 { return read(e, "gap", hud.ThemeGap, parseLength) }
	justify := func() float32 {
		return read(e, "justify", 0, oneOf(map[string]float32{"start": 0, "center": 0.5, "end": 1}))
	}
	switch layout {
	case "row":
		o.SetLayout(hud.Row{Gap: gap(), Justify: justify()})
	case "column":
		o.SetLayout(hud.Column{Gap: gap(), Justify: justify()})
	case "grid":
		e.require("columns")
		o.SetLayout(hud.Grid{Columns: read(e, "columns", 1, between(1, 64)), Gap: gap()})
	default:
		o.SetLayout(nil)
	}
	o.Append(e.Children()...)
	return o
}

// arrangeAsAsked is for containers that are columns unless they say otherwise.
func arrangeAsAsked(e *Element, o *hud.Object) *hud.Object {
	layouts := map[string]string{"anchors": "anchors", "row": "row", "column": "column", "grid": "grid"}
	return arrange(e, o, read(e, "layout", "column", oneOf(layouts)))
}

func newPanel(e *Element) hud.Widget {
	panel := widget.NewPanel()
	if skin := e.part("skin"); skin != nil {
		panel.SetSkin(readSkin(skin, e.builder.look.Panel))
	}
	arrangeAsAsked(e, panel.Base())
	return plain(e, panel)
}

func newWindow(e *Element) hud.Widget {
	window := widget.NewWindow("", arrangeAsAsked(e, growing()))
	e.BindText("title", window.Title)
	if e.has("on-close") {
		window.OnClose(e.Action("on-close"))
	}
	return window
}

func growing() *hud.Object {
	o := hud.NewObject()
	o.SetGrow(1)
	return o
}

// newDialog returns a holder, since a dialog is only in the tree while it is open.
func newDialog(e *Element) hud.Widget {
	holder, dialog := hud.NewObject(), widget.NewDialog(e.Text("title", ""), arrangeAsAsked(e, hud.NewObject()))
	holder.SetAnchor(hud.Fill)
	open := false
	opened := control[bool]{
		shown: func() bool { return open },
		show: func(wanted bool) {
			if open = wanted; open {
				dialog.Grab(false) // it may still be closing
				holder.Add(dialog, hud.Fill)
			} else {
				dialog.Close()
			}
		},
		onChange: func(callback func(bool)) {
			dialog.OnClose(func() {
				if open { // the user has closed it, and not the game
					callback(false)
				}
			})
		},
	}
	e.require("value")
	opened.connect(e, BoolVar(new(false)), truthOf, parseBool)
	dialog.OnClose(func() { open = false })
	return holder
}

func newScroll(e *Element) hud.Widget {
	return widget.NewScrollView(arrangeAsAsked(e, hud.NewObject()))
}

func newTabs(e *Element) hud.Widget {
	tabs := widget.NewTabs()
	for _, page := range e.partsNamed("page") {
		page.require("title")
		content := arrangeAsAsked(page, hud.NewObject())
		tabs.AddPage(page.Text("title", ""), content)
		page.finish(content)
	}
	return connectChoice(e, tabs)
}

func newMarker(e *Element) hud.Widget {
	e.require("at")
	sample := Point(func() mgl32.Vec2 { return mgl32.Vec2{200, 200} })
	v, bound := e.bound("at", sample)
	if !bound {
		at := read(e, "at", mgl32.Vec2{}, parsePair)
		v.point = func() mgl32.Vec2 { return at }
	}
	return widget.NewMarker(arrangeAsAsked(e, hud.NewObject()), v.point)
}
