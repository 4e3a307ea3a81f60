package hud_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func block(width, height float32) *hud.Object {
	o := hud.NewObject()
	o.SetMinSize(width, height)
	return o
}

func (r *rig) expectArea(w hud.Widget, want sprite.Rect) {
	r.t.Helper()
	if got := (sprite.Rect{Min: r.Point(w, 0, 0), Max: r.Point(w, 1, 1)}); got.Min.Sub(want.Min).Len()+got.Max.Sub(want.Max).Len() > 0.01 {
		r.t.Errorf("it lies at %v, want %v", got, want)
	}
}

func TestAnchorsMarginsSafeAreaAndScale(t *testing.T) {
	for anchor, want := range map[hud.Anchor]sprite.Rect{
		hud.TopLeft: sprite.Box(30, 4, 80, 40), hud.BottomRight: sprite.Box(710, 536, 80, 40), hud.Center: sprite.Box(370, 270, 80, 40),
		hud.Top | hud.Wide: sprite.Box(30, 4, 760, 40), hud.Right | hud.Tall: sprite.Box(710, 4, 80, 572),
	} {
		r, o := newRig(t), block(40, 20)
		r.HUD.SetScale(2)
		r.HUD.SetSafeArea(hud.Insets{Left: 10, Bottom: 10})
		o.SetMargin(hud.Inset(5, 2))
		r.HUD.Add(o, anchor)
		r.expectArea(o, want)
	}
}

func TestRowsColumnsAndGrids(t *testing.T) {
	r := newRig(t)
	r.HUD.SetSafeArea(hud.Insets{})
	a, b, c, hidden := block(100, 20), block(50, 60), block(50, 20), block(500, 500)
	hidden.SetHidden(true)
	group := widget.Row(a, hidden, b, c)
	group.SetPadding(hud.Inset(10, 10))
	r.HUD.Add(group, hud.Top|hud.Wide)
	b.SetGrow(1)
	c.SetGrow(3)
	c.SetAnchor(hud.Bottom | hud.Wide)
	r.expectArea(a, sprite.Box(10, 30, 100, 20))
	r.expectArea(b, sprite.Box(120, 10, 190, 60))
	r.expectArea(c, sprite.Box(320, 50, 470, 20))

	c.SetGrow(0)
	group.SetLayout(hud.Grid{Columns: 2, Gap: 10})
	r.expectArea(b, sprite.Box(120, 10, 670, 60))
	r.expectArea(c, sprite.Box(10, 80, 100, 20))

	b.SetGrow(0)
	group.SetLayout(hud.Column{Gap: 5, Justify: 1})
	group.SetAnchor(hud.Left | hud.Tall)
	r.expectArea(b, sprite.Box(10, 505, 100, 60))
}

func TestAWrappedLabelMakesItsPanelHigher(t *testing.T) {
	r := newRig(t)
	label, under := widget.NewLabel(strings.Repeat("word ", 30)), block(10, 10)
	label.SetWrapping(true)
	label.SetGrow(1)
	panel := widget.NewPanel(widget.Row(block(50, 5), label), under)
	panel.SetSize(300, 0)
	r.HUD.Add(panel, hud.Center)
	if top := r.Point(under, 0, 0)[1]; label.Size()[0] != 208 || label.Size()[1] < 100 || top < r.Point(label, 0, 1)[1] {
		t.Errorf("the label is %v, and what follows starts at %v", label.Size(), top)
	}
}

// meter counts how often it is measured and drawn.
type meter struct {
	hud.Object
	measured, drawn int
}

func (m *meter) MeasureContent(float32) mgl32.Vec2 { m.measured++; return mgl32.Vec2{10, 10} }
func (m *meter) Draw(*hud.Painter)                 { m.drawn++ }

func TestLayoutAndDrawingAreDoneAgainOnlyAfterAChange(t *testing.T) {
	r, m, score := newRig(t), new(meter), widget.NewLabel("")
	m.Init(m)
	score.SetNumbers("%d", 10)
	r.HUD.Add(widget.Column(m, score), hud.TopLeft)
	r.Screenshot()
	measured := m.measured
	for n := range 5 {
		r.expect(!r.HUD.NeedsRedraw(), "it wants a redraw with nothing changed")
		score.SetNumbers("%d", float64(11+n))
		r.expect(r.HUD.NeedsRedraw(), "it missed the new number")
		r.Screenshot()
	}
	if m.measured != measured || m.drawn != 1 {
		t.Errorf("measured %d more times, and drawn %d", m.measured-measured, m.drawn)
	}
	m.Angle = 1
	r.expect(r.HUD.NeedsRedraw(), "it missed the new angle")
	m.Relayout()
	r.Screenshot()
	r.expect(m.measured > measured && m.drawn == 2, "it missed Relayout")
}

func TestAnObjectCannotHoldItself(t *testing.T) {
	r, outer, inner := newRig(t), hud.NewObject(), hud.NewObject()
	outer.ID = "outer"
	outer.Append(inner)
	r.HUD.Add(outer, hud.Center)
	inner.Append(outer)
	if err := r.HUD.Advance(0); err == nil || !strings.Contains(err.Error(), `"outer"`) || outer.Parent() != r.HUD.Root() {
		t.Error(err)
	}
}

func TestAHUDKeepsItsSetterAndItsLastSaneScale(t *testing.T) {
	setter := new(text.Setter)
	h := hud.New(hud.Options{Setter: setter})
	for _, scale := range []float32{2, 0, -1, mgl32.NaN, mgl32.InfPos} {
		if h.SetScale(scale); h.Scale() != 2 || h.Setter() != setter {
			t.Errorf("after %v the scale is %v, or the setter is another", scale, h.Scale())
		}
	}
}
