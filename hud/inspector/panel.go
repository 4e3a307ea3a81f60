package inspector

import (
	"slices"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

const panelWidth, margin = 320, 8

// panel is the inspector's HUD.
type panel struct {
	inspector *Inspector
	hud       *hud.HUD
	tree      tree
	details   details
	lastTick  state.Ticks

	window                        *widget.Window
	stage                         *stage
	frame, drawCalls, allocations *widget.Label
	pause, speed, pick            *widget.Button
	things, facts                 *widget.List
	caption                       *row
	trouble                       *widget.Label
	timeline                      *timeline // nil unless the run is a replay
}

func theme() *hud.Theme {
	t := hud.Dark()
	t.Body.Size, t.Strong.Size, t.Small.Size, t.Title.Size = 13, 13, 10, 17
	t.ControlHeight, t.Padding = 26, 8
	t.Panel.Top.A, t.Panel.Bottom.A, t.Active.Radius, t.Active.GlowWidth = 255, 255, 5, 0
	return t
}

func newPanel(i *Inspector) *panel {
	p := &panel{inspector: i, hud: hud.New(hud.Options{Theme: theme()})}
	p.stage = newStage(&p.tree)
	p.things = newRows(func(r *row, index int) { r.show(p.lineOf(&p.tree.things[p.tree.rows[index]])) })
	p.things.ID = "things"
	p.things.OnClick(p.clickThing)
	p.facts = newRows(func(r *row, index int) { r.show(p.details.lines[index]) })
	p.caption = newRow()
	p.caption.SetSize(0, rowHeight)
	p.trouble = widget.NewLabel("")
	p.trouble.SetWrapping(true)
	p.trouble.SetInk(p.hud.Theme().Danger)

	p.window = widget.NewWindow("", p.meters(), p.controls(), p.trouble, share(p.things, 2), p.caption, share(p.facts, 5))
	p.window.OnClose(func() { i.SetOpen(false) })
	p.window.SetLayout(hud.Column{Gap: 6})
	p.window.SetSize(panelWidth, 0)
	p.window.SetMargin(hud.Inset(margin, margin))

	p.hud.SetSafeArea(hud.Insets{})
	p.hud.Add(p.stage, hud.Fill)
	if replay, ok := i.run.(Replay); ok {
		p.timeline = newTimeline(i, replay)
		p.hud.Add(p.timeline, hud.Bottom|hud.Wide)
	}
	p.hud.Add(p.window, hud.Right|hud.Tall)
	return p
}

// share gives a list shares of a column's room, whatever its length.
func share(list *widget.List, shares float32) hud.Widget {
	box := hud.NewObject()
	box.Append(list)
	box.SetLayout(filled{})
	box.SetGrow(shares)
	return box
}

func (p *panel) meters() hud.Widget {
	figure := func(id, caption string) (*widget.Label, hud.Widget) {
		label := widget.NewTitle("")
		label.ID = id
		column := widget.Column(label, widget.NewHint(caption))
		column.SetLayout(hud.Column{})
		column.SetSize(88, 0)
		return label, column
	}
	var frame, drawCalls, allocations hud.Widget
	p.frame, frame = figure("frame", "FRAME TIME")
	p.drawCalls, drawCalls = figure("draw calls", "DRAW CALLS")
	p.allocations, allocations = figure("allocations", "ALLOCS / FRAME")
	return widget.Row(frame, drawCalls, allocations)
}

func (p *panel) controls() hud.Widget {
	i := p.inspector
	p.pause = widget.NewButton("", i.togglePause)
	p.speed = widget.NewButton("", func() { i.slow = (i.slow + 1) % (slowest + 1) })
	p.pick = widget.NewButton("Pick", func() { p.stage.setPicking(!p.stage.picking) })
	p.pause.ID, p.speed.ID = "pause", "speed"
	buttons := widget.Row(p.pause, widget.NewButton("Step", i.step), p.speed, p.pick)
	buttons.SetLayout(hud.Row{Gap: 4})
	for _, button := range buttons.Children() {
		button.SetSize(69, 0)
	}
	return buttons
}

// clickThing folds or unfolds a thing that is selected already.
func (p *panel) clickThing() {
	t, index := &p.tree, p.tree.rows[p.things.Selected()]
	if clicked := &t.things[index]; clicked.subject == t.selected.subject && clicked.holds {
		t.setFolded(clicked.subject, !t.isFolded(clicked.subject))
	}
	t.choose(index)
}

// letGo ends whatever the pointer was doing, as the inspector opens or closes.
func (p *panel) letGo() {
	p.stage.setPicking(false)
	p.window.SetHidden(false)
	for _, kind := range [...]input.Kind{input.FocusLost, input.MouseLeave, input.FocusGained} {
		p.hud.Handle(input.Event{Kind: kind})
	}
}

// refresh reads the run again, and lets dt ticks pass for the panel's own widgets.
func (p *panel) refresh(dt state.Ticks) {
	run := p.inspector.run
	p.hud.SetSize(run.Size())
	p.tree.lost, p.lastTick = p.tree.lost || run.Now() < p.lastTick, run.Now()
	p.tree.survey(run)
	p.showControls()
	p.showSelection()
	if p.timeline != nil {
		p.timeline.SetMargin(p.besideWindow())
		p.timeline.refresh()
	}
	if err := p.hud.Advance(dt); err != nil {
		p.trouble.Set(err.Error())
	}
	p.trouble.SetHidden(p.trouble.Empty())
}

// besideWindow leaves the wider of the two sides, wherever the window has been dragged.
func (p *panel) besideWindow() hud.Insets {
	right := margin - p.window.Pos[0]
	left := p.hud.Size()[0] - panelWidth - right
	if left >= right {
		return hud.Insets{Left: margin, Right: right + panelWidth + margin, Bottom: margin}
	}
	return hud.Insets{Left: left + panelWidth + margin, Right: margin, Bottom: margin}
}

func (p *panel) showControls() {
	i := p.inspector
	p.window.Title.SetNumbers("Inspector  ·  tick %d", float64(p.lastTick))
	p.frame.SetNumbers("%.1f ms", i.meter.millis)
	p.drawCalls.SetNumbers("%d", float64(i.meter.drawCalls))
	p.allocations.SetNumbers("%.1f", i.meter.allocations)
	if i.paused {
		p.pause.Label.Set("Resume")
	} else {
		p.pause.Label.Set("Pause")
	}
	if i.slow > 0 {
		p.speed.Label.SetNumbers("× 1/%d", float64(int(1)<<i.slow))
	} else {
		p.speed.Label.Set("Slow")
	}
	p.pause.SetPrimary(i.paused)
	p.speed.SetPrimary(i.slow > 0)
	p.pick.SetPrimary(p.stage.picking)
}

func (p *panel) showSelection() {
	t := &p.tree
	index := t.index(t.selected.subject)
	p.things.SetCount(len(t.rows))
	// Selecting scrolls, which would fight the wheel if it were done in every frame.
	if row := slices.Index(t.rows, index); row != p.things.Selected() {
		p.things.Select(row)
	}
	p.details.describe(t.selected.subject)
	p.facts.SetCount(len(p.details.lines))
	p.facts.Select(-1)

	report := &p.details.report
	caption := line{cells: cells{{text: report.Kind, ink: accent}, {text: report.Name}}}
	if p.stage.selected = report.Outline; index < 0 {
		p.stage.selected, caption.cells[2] = outline{}, cell{text: "is gone", ink: danger}
	}
	p.caption.show(caption)
}

func (p *panel) lineOf(t *thing) line {
	mark, kind, name := cell{ink: muted, width: 14}, cell{text: t.kind, ink: accent}, cell{text: t.name}
	switch {
	case t.holds && p.tree.isFolded(t.subject):
		mark.text = "+"
	case t.holds:
		mark.text = "−"
	}
	if t.hidden {
		kind.ink, name.ink = muted, muted
	}
	return line{depth: min(t.depth, 12), cells: cells{mark, kind, name}}
}
