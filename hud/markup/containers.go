package markup

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

func containers() map[string]func(*Element) hud.Widget {
	group := func(layout layoutKind) func(*Element) hud.Widget {
		return func(e *Element) hud.Widget { return plain(e, arrange(e, hud.NewObject(), layout)) }
	}
	return map[string]func(*Element) hud.Widget{
		"group": group(byAnchors), "row": group(inRow), "column": group(inColumn), "grid": group(inGrid), "wrap": group(inLines),
		"spacer": func(*Element) hud.Widget { return widget.Spacer() },
		"stage":  func(e *Element) hud.Widget { return newStage(e) },
		"panel":  newPanel, "box": newBox, "window": newWindow, "dialog": newDialog, "scroll": newScroll, "tabs": newTabs,
		"marker": newMarker, "repeat": newRepeat, "screens": newScreens,
	}
}

func newPanel(e *Element) hud.Widget {
	panel := widget.NewPanel()
	bindPanelSkin(e, panel, e.context.look.Panel)
	arrangeAsAsked(e, panel.Base())
	return plain(e, panel)
}

// newBox returns a panel that has nothing but what it is given.
func newBox(e *Element) hud.Widget {
	box := widget.NewPanel()
	box.SetSkin(hud.Skin{})
	box.SetSolid(false)
	box.SetPadding(hud.Insets{})
	bindPanelSkin(e, box, hud.Skin{})
	arrange(e, box.Base(), readLayout(e, byAnchors))
	return plain(e, box)
}

// bindPanelSkin leaves the panel to follow the theme until it is given something of its own.
func bindPanelSkin(e *Element, panel *widget.Panel, skin hud.Skin) {
	apply := func() { panel.SetSkin(skin) }
	if part := e.part("skin"); part != nil {
		apply()
		bindSkin(part, &skin, apply)
		part.finish()
	}
	bindSkin(e, &skin, apply)
	givenOr(e, "tint", sprite.Plain().Tint, e.colorSyntax(), panel.SetTint)
}

func newStage(e *Element) *hud.Stage {
	var scaling hud.Scaling
	stage := hud.NewStage(scaling)
	stage.SetAnchor(hud.Fill)
	apply := func() { stage.SetScaling(scaling) }
	givenField(e, "design", &scaling.Design, pairSyntax(), apply)
	givenField(e, "zoom", &scaling.Zoom, between[float32](0, 1000).sampled(1), apply)
	givenField(e, "expand", &scaling.Expand, boolSyntax(), apply)
	givenField(e, "integer", &scaling.Whole, boolSyntax(), apply)
	arrange(e, stage.Inner, readLayout(e, byAnchors))
	return stage
}

func newWindow(e *Element) hud.Widget {
	content := hud.NewObject()
	content.SetGrow(1)
	window := widget.NewWindow("", arrangeAsAsked(e, content))
	e.BindText("title", window.Title)
	if e.has("on-close") {
		window.OnClose(e.Action("on-close"))
	}
	return window
}

// newDialog returns a holder, since a dialog is only in the tree while it is open.
func newDialog(e *Element) hud.Widget {
	holder := hud.NewObject()
	holder.SetAnchor(hud.Fill)
	dialog := widget.NewDialog("", arrangeAsAsked(e, hud.NewObject()))
	e.bindTitle("title", dialog.Title)
	open := false
	show := func(wanted bool) {
		open = wanted
		if !open {
			dialog.Close()
			return
		}
		e.pollChildren()
		dialog.Grab(false) // it may still be closing
		holder.Add(dialog, hud.Fill)
	}
	onChange := func(callback func(bool)) {
		dialog.OnClose(func() {
			if open { // the user has closed it, and not the game
				callback(false)
			}
		})
	}
	e.require("value")
	e.notes().openDialog = show
	control[bool]{func() bool { return open }, show, onChange}.connect(e, expr.BoolSample(false), truthOf, boolSyntax().parse)
	dialog.OnClose(func() { open = false })
	return holder
}

func newScroll(e *Element) hud.Widget {
	e.context.scrolled = true
	view := widget.NewScrollView(arrangeAsAsked(e, hud.NewObject()))
	e.onReuse(func() { view.ScrollTo(mgl32.Vec2{}) })
	flag(e, "follow", view.SetFollowsEnd)
	return view
}

func newTabs(e *Element) hud.Widget {
	tabs := widget.NewTabs()
	for index, page := range e.partsNamed("page") {
		page.require("title")
		tabs.AddPage("", arrangeAsAsked(page, hud.NewObject()))
		page.bindTitle("title", tabs.Title(index))
		page.tagPage(tabs, index)
		page.finish()
	}
	return connectChoice(e, tabs)
}

func newMarker(e *Element) hud.Widget {
	e.require("at")
	points := pairSyntax()
	points.usual = 200
	at := sourceOf(e, "at", points)
	if at.get == nil {
		at = fixed(mgl32.Vec2{})
	}
	// It is read as it is drawn, when its record may have moved in its list, or gone.
	row := e.context.row
	last := at.get()
	if row != nil {
		e.watch(func() { last = at.get() })
	}
	return widget.NewMarker(arrangeAsAsked(e, hud.NewObject()), func() mgl32.Vec2 {
		if row.leaving() || !row.locate() {
			return last
		}
		return at.get()
	})
}
