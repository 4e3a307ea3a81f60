package inspector

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// panel is the inspector's HUD. It has units of its own, which follow the pixels.
type panel struct {
	inspector *Inspector
	hud       *hud.HUD
	runPixels float32 // to one of the run's units, as of the last drawing
	unit      float32 // one of its own, in the run's units

	tree     tree
	details  details
	lastTick state.Ticks

	// The widgets, which are made anew for each form.
	form     form
	stage    *stage
	window   *window
	timeline *timeline // nil unless the run is a replay
}

func newPanel(i *Inspector) *panel {
	p := &panel{inspector: i, hud: hud.New(hud.Options{}), runPixels: 1, unit: 1}
	p.hud.SetSafeArea(hud.Insets{})
	p.stage = newStage(&p.tree)
	p.hud.Add(p.stage, hud.Fill)
	return p
}

func (p *panel) build(f form) {
	if p.window != nil {
		p.window.frame.Remove()
	}
	if p.timeline != nil {
		p.timeline.Remove()
	}
	p.form = f
	p.hud.SetTheme(f.theme())
	if replay, ok := p.inspector.run.(Replay); ok {
		p.timeline = newTimeline(p.inspector, replay, f)
		p.hud.Add(p.timeline, hud.Bottom|hud.Wide)
	}
	p.window = newWindow(p)
	p.hud.Add(p.window.frame, hud.Right|hud.Tall)
}

func (p *panel) fromRun(point mgl32.Vec2) mgl32.Vec2 { return point.Mul(1 / p.unit) }

func (p *panel) handle(e input.Event) (consumed bool) {
	e.Pos = p.fromRun(e.Pos)
	return p.hud.Handle(e)
}

func (p *panel) draw(list *sprite.List, dt state.Ticks) {
	if pixels := min(list.PixelGrid().Scale()); pixels > 1e-3 && pixels < 1e3 {
		p.runPixels = pixels
	}
	p.refresh(dt)
	list.Push(sprite.Place(mgl32.Vec2{}, 0, mgl32.Vec2{p.unit, p.unit}))
	defer list.Pop()
	p.hud.Draw(list)
}

// letGo ends whatever the pointer was doing, as the inspector opens or closes.
func (p *panel) letGo() {
	p.stage.setPicking(false)
	for _, kind := range [...]input.Kind{input.FocusLost, input.MouseLeave, input.FocusGained} {
		p.hud.Handle(input.Event{Kind: kind})
	}
}

// refresh reads the run again, and lets dt ticks pass for the panel's own widgets.
func (p *panel) refresh(dt state.Ticks) {
	run := p.inspector.run
	p.unit = pixelsPerUnit(run.Size(), p.runPixels) / p.runPixels
	p.hud.SetSize(p.fromRun(run.Size()))
	if f := formFor(p.hud.Size()); f != p.form {
		p.build(f)
	}

	p.tree.lost = p.tree.lost || run.Now() < p.lastTick
	p.lastTick = run.Now()
	p.tree.survey(run)
	p.details.describe(p.tree.selected.subject)
	p.stage.show(p.details.report.Outline, p.unit)
	p.window.refresh()
	if p.timeline != nil {
		p.timeline.refresh()
	}
	p.arrange()
	if err := p.hud.Advance(dt); err != nil {
		p.window.trouble.Set(err.Error())
	}
}

// arrange puts the timeline on the wider side of the window, wherever that has been
// dragged, or under it if neither side has room.
func (p *panel) arrange() {
	room, margin := p.hud.Size(), p.form.margin
	frame := p.window.frame
	width := p.form.width(room)
	around := hud.Inset(margin, margin)
	// A window that covers much of the run would be in the way of picking.
	frame.SetHidden(p.form.tabbed && p.stage.picking)
	frame.SetSize(width, 0)
	frame.SetAnchor(p.window.anchor())

	if t := p.timeline; t != nil {
		left := room[0] - width - margin + frame.Pos[0]
		if p.window.atLeft {
			left = margin
		}
		right := room[0] - width - left
		insets := around
		switch {
		case max(left, right)-2*margin < t.leastWidth():
			around.Bottom += t.Measure(room[0])[1] - margin
		case left >= right:
			insets.Right += room[0] - left
		default:
			insets.Left += room[0] - right
		}
		t.SetHidden(frame.Hidden())
		t.SetMargin(insets)
		t.fitTo(room[0] - insets.Left - insets.Right)
	}
	frame.SetMargin(around)
}
