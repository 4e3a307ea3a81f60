package inspector

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
)

// A page is a part of the window that can be shown alone.
type page int

const (
	treePage page = iota
	graphPage
	factsPage
	costPage
	pageCount

	// noPage leaves a tabbed window only its buttons, and gives another all of its pages.
	noPage page = -1
)

// The shares of a window's height.
const treeShares, graphShares, factsShares = 4.5, 11, 4.5

// window holds the inspector's controls and pages.
type window struct {
	panel  *panel
	frame  *hud.Object
	title  *hud.Text
	shown  page
	atLeft bool // a tabbed window cannot be dragged, and changes sides in place of that

	pause, speed, pick *widget.Button
	tabs               [pageCount]*widget.Button // some are nil unless it is tabbed
	trouble            *widget.Label
	caption            *row
	pages              [pageCount]*hud.Object

	things, facts                     *widget.List
	graphs                            *graphView
	frameTime, drawCalls, allocations *widget.Label
}

func newWindow(p *panel) *window {
	w := &window{panel: p, shown: noPage, caption: newRow(p.form)}
	w.caption.SetSize(0, p.form.rowHeight)
	w.trouble = widget.NewLabel("")
	w.trouble.SetWrapping(true)
	w.trouble.SetInk(p.hud.Theme().Danger)
	w.things = newRows(p.form, func(r *row, index int) { r.show(p.tree.lineOf(index)) })
	w.things.ID = "things"
	w.things.OnClick(func() { p.tree.click(w.things.Selected()) })
	w.facts = newRows(p.form, func(r *row, index int) { r.show(p.details.lines[index]) })
	w.graphs = newGraphView(&p.details, p.form)
	w.pages = [...]*hud.Object{share(w.things, treeShares), w.graphs.Base(), share(w.facts, factsShares), w.meters()}
	if p.form.tabbed {
		w.frame = w.tabbedFrame()
	} else {
		w.frame = w.fullFrame()
	}
	w.frame.SetLayout(hud.Column{Gap: p.form.gap})
	return w
}

func (w *window) close() { w.panel.inspector.SetOpen(false) }

// toggle shows a page or, if that shows already, none in particular.
func (w *window) toggle(next page) {
	if w.shown == next {
		next = noPage
	}
	w.shown = next
}

func (w *window) fullFrame() *hud.Object {
	w.tabs[graphPage] = w.graphs.addButton("Larger", func() { w.toggle(graphPage) })
	w.tabs[factsPage] = w.graphs.addButton("Hide", func() { w.toggle(factsPage) })
	frame := widget.NewWindow("", w.pages[costPage], w.buttons(w.controls()...), w.trouble,
		w.pages[treePage], w.caption, w.pages[graphPage], w.pages[factsPage])
	frame.OnClose(w.close)
	w.title = frame.Title
	return frame.Base()
}

func (w *window) tabbedFrame() *hud.Object {
	w.shown = treePage
	for i, name := range [pageCount]string{"Tree", "Graph", "Facts", "Cost"} {
		w.tabs[i] = widget.NewButton(name, func() { w.toggle(page(i)) })
	}
	controls := w.buttons(w.controls()...)
	tabs := w.buttons(w.tabs[:]...)
	controls.Append(newIconButton("×", "Close", w.close))
	tabs.Append(newIconButton("↔", "Other side", func() { w.atLeft = !w.atLeft }))
	frame := widget.NewPanel(controls, tabs, w.trouble, w.caption)
	for _, p := range w.pages {
		frame.Append(p)
	}
	frame.SetPadding(hud.Inset(7, 7)) // the theme scales it
	return frame.Base()
}

func newIconButton(mark, name string, onClick func()) *widget.Button {
	b := widget.NewButton(mark, onClick)
	b.SetName(name)
	return b
}

func (w *window) controls() []*widget.Button {
	i, stage := w.panel.inspector, w.panel.stage
	w.pause = widget.NewButton("", i.togglePause)
	w.pause.ID = "pause"
	w.speed = widget.NewButton("", func() { i.slow = (i.slow + 1) % (slowest + 1) })
	w.speed.ID = "speed"
	w.pick = widget.NewButton("Pick", func() { stage.setPicking(!stage.picking) })
	return []*widget.Button{w.pause, widget.NewButton("Step", i.step), w.speed, w.pick}
}

// buttons shares a row out so that no button moves when its text changes.
func (w *window) buttons(buttons ...*widget.Button) *hud.Object {
	row := hud.NewObject()
	row.SetLayout(hud.Row{Gap: w.panel.form.gap})
	for _, b := range buttons {
		shares := float32(3)
		if w.panel.form.tabbed && b == w.pause {
			shares = 4.5
		}
		box := share(b, shares)
		box.SetMinSize(0, w.panel.form.controlHeight)
		row.Append(box)
	}
	return row
}

// share gives a widget shares of a line's room, whatever size it asks for.
func share(w hud.Widget, shares float32) *hud.Object {
	box := hud.NewObject()
	box.Append(w)
	box.SetLayout(filled{})
	box.SetGrow(shares)
	return box
}

func (w *window) meters() *hud.Object {
	f := w.panel.form
	meters := hud.NewObject()
	meters.SetLayout(hud.Grid{Columns: 3})
	width := (f.leastWidth - 36) / 3 // fixed, so that a changing figure moves nothing
	if f.tabbed {
		width = (f.leastWidth - 30) / 2
		meters.SetLayout(hud.Grid{Columns: 2})
		meters.SetPadding(hud.Inset(2*f.gap, f.gap))
	}
	add := func(id, caption string) *widget.Label {
		label := widget.NewTitle("")
		label.ID = id
		column := widget.Column(label, widget.NewHint(caption))
		column.SetLayout(hud.Column{})
		column.SetSize(width, 0)
		meters.Append(column)
		return label
	}
	w.frameTime = add("frame", "FRAME TIME")
	w.drawCalls = add("draw calls", "DRAW CALLS")
	if f.tabbed {
		w.allocations = add("allocations", "ALLOCS")
		w.title = add("tick", "TICK").Text
	} else {
		w.allocations = add("allocations", "ALLOCS / FRAME")
	}
	return meters
}

// anchor lets a window with no list on it be only as tall as it needs.
func (w *window) anchor() hud.Anchor {
	anchor := hud.Right
	if w.atLeft {
		anchor = hud.Left
	}
	if w.panel.form.tabbed && (w.shown == noPage || w.shown == costPage) {
		return anchor | hud.Top
	}
	return anchor | hud.Tall
}

func (w *window) refresh() {
	w.showControls()
	w.showSelection()
	w.graphs.refresh()
	w.showPages()
	w.trouble.SetHidden(w.trouble.Empty())
}

func (w *window) showPages() {
	for i, tab := range w.tabs {
		if tab != nil {
			tab.SetPrimary(page(i) == w.shown)
		}
	}
	if w.panel.form.tabbed {
		for i, p := range w.pages {
			p.SetHidden(page(i) != w.shown)
		}
		w.graphs.SetGrow(graphShares)
		w.caption.SetHidden(w.shown != factsPage)
		return
	}
	larger := w.shown == graphPage && !w.graphs.empty()
	w.pages[treePage].SetHidden(larger)
	w.pages[factsPage].SetHidden(larger)
	w.graphs.SetHidden(w.graphs.empty())
	w.graphs.body.SetHidden(w.shown == factsPage)
	// What a small graph does not need goes to the facts, so that the tree stays as it is.
	shares := min(float32(2+2*w.graphs.mostStates()), graphShares)
	if w.shown == factsPage || w.graphs.empty() {
		shares = 0
	}
	w.graphs.SetGrow(shares)
	w.pages[factsPage].SetGrow(factsShares + graphShares - shares)
}

func (w *window) showControls() {
	i := w.panel.inspector
	if w.panel.form.tabbed {
		w.title.SetNumbers("%d", float64(w.panel.lastTick))
	} else {
		w.title.SetNumbers("Inspector  ·  tick %d", float64(w.panel.lastTick))
	}
	w.frameTime.SetNumbers("%.1f ms", i.meter.millis)
	w.drawCalls.SetNumbers("%d", float64(i.meter.drawCalls))
	w.allocations.SetNumbers("%.1f", i.meter.allocations)
	if i.paused {
		w.pause.Label.Set("Resume")
	} else {
		w.pause.Label.Set("Pause")
	}
	if i.slow > 0 {
		w.speed.Label.SetNumbers("1/%d", float64(int(1)<<i.slow))
	} else {
		w.speed.Label.Set("Slow")
	}
	w.pause.SetPrimary(i.paused)
	w.speed.SetPrimary(i.slow > 0)
	w.pick.SetPrimary(w.panel.stage.picking)
}

func (w *window) showSelection() {
	t, details := &w.panel.tree, &w.panel.details
	index := t.index(t.selected.subject)
	w.things.SetCount(len(t.rows))
	// Selecting scrolls, which would fight the wheel if it were done in every frame.
	if row := slices.Index(t.rows, index); row != w.things.Selected() {
		w.things.Select(row)
	}
	w.facts.SetCount(len(details.lines))
	w.facts.Select(-1)

	caption := line{cells: cells{{text: details.report.Kind, ink: accent}, {text: details.report.Name}}}
	if index < 0 {
		caption.cells[2] = cell{text: "is gone", ink: danger}
	}
	w.caption.show(caption)
}
