package hud_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

// A gardener grows and prunes a tree at random.
type gardener struct {
	*rig
	random *rand.Rand
	groups []*hud.Object
	all    []*hud.Object
	texts  []*hud.Text
	gauges []*widget.Gauge
	list   sprite.List
}

func newGardener(t *testing.T, seed uint64) *gardener {
	g := &gardener{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 3))}
	g.groups = []*hud.Object{g.HUD.Root()}
	for range 25 {
		g.grow()
	}
	return g
}

func (g *gardener) layout() hud.Layout {
	return oneOf[hud.Layout](g.random, nil, hud.Column{}, hud.Column{Gap: hud.ThemeGap}, hud.Column{Justify: 0.5}, hud.Row{Gap: 3}, hud.Grid{Columns: 2},
		hud.Row{Justify: hud.Spread}, hud.Wrap{Gap: 2, LineGap: hud.ThemeGap}, hud.Wrap{Justify: 0.5, FromEnd: true, Upwards: true})
}

func (g *gardener) grow() {
	parent := oneOf(g.random, g.groups...)
	var w hud.Widget
	switch choice := g.random.IntN(7); choice {
	case 0, 1:
		group := widget.NewPanel()
		group.SetLayout(g.layout())
		g.groups = append(g.groups, group.Base())
		w = group
	case 2:
		content := widget.Column()
		g.groups = append(g.groups, content)
		w = widget.NewScrollView(content)
	case 3:
		button := widget.NewButton("Go", nil)
		g.texts = append(g.texts, button.Label)
		w = button
	case 4:
		gauge := widget.NewGauge()
		g.gauges = append(g.gauges, gauge)
		g.texts = append(g.texts, gauge.Label)
		w = gauge
	default:
		label := widget.NewLabel("some words")
		label.SetWrapping(choice == 5)
		label.SetEffects(oneOf(g.random, text.Effects{}, text.Effects{Shadow: mgl32.Vec2{1, 2}}, text.Effects{Outline: 1, Shadow: mgl32.Vec2{2, 2}}))
		g.texts = append(g.texts, label.Text)
		w = label
	}
	g.all = append(g.all, w.Base())
	parent.Append(w)
}

func (g *gardener) change() {
	r := g.random
	o := oneOf(r, g.all...)
	sometimes := r.IntN(4) == 0
	oneOf(r,
		g.grow,
		o.Raise,
		g.dropFirst, g.dropFirst,
		func() {
			if parent := oneOf(r, g.groups...); !o.Holds(parent) {
				parent.Append(o)
			}
		},
		func() { o.SetHidden(sometimes) },
		func() { o.SetInvisible(sometimes) },
		func() { o.SetFloating(sometimes) },
		func() { o.SetClipping(sometimes) },
		func() { o.SetSize(oneOf[float32](r, 0, 0, 60, 200), oneOf[float32](r, 0, 0, 90)) },
		func() { o.SetMinSize(oneOf[float32](r, 0, 120), 0) },
		func() { o.SetMaxSize(oneOf[float32](r, 0, 0, 150), oneOf[float32](r, 0, 0, 70)) },
		func() { o.SetRelativeSize(oneOf[float32](r, 0, 0, 0.5, 1), oneOf[float32](r, 0, 0, 0.25)) },
		func() { o.SetAspectRatio(oneOf[float32](r, 0, 0, 2)) },
		func() { o.SetMirrored(sometimes) },
		func() { oneOf(r, g.groups...).SetMirrored(!sometimes) },
		func() { oneOf(r, g.groups...).SetAlignment(hud.Anchor(r.IntN(16))) },
		o.ScaleWithTheme,
		func() { o.SetMargin(hud.Inset(float32(r.IntN(5)), 2)) },
		func() { o.SetPadding(hud.Inset(float32(r.IntN(9)), 1)) },
		func() { o.SetGrow(float32(r.IntN(2))) },
		func() { o.SetAnchor(hud.Anchor(r.IntN(16))) },
		func() { o.SetTheme(oneOf(r, nil, nil, spacious)) },
		func() { o.Pos = mgl32.Vec2{float32(r.IntN(80)) / 4, float32(r.IntN(9))} },
		func() { o.Color.A = oneOf[uint8](r, 255, 255, 90, 0) },
		func() { oneOf(r, g.groups...).SetLayout(g.layout()) },
		func() { oneOf(r, g.texts...).Set(strings.Repeat("word ", r.IntN(30))) },
		g.count, g.count, g.count,
	)()
}

func (g *gardener) dropFirst() {
	if children := oneOf(g.random, g.groups...).Children(); len(children) > 0 {
		parent := children[0].Parent()
		children[0].Remove()
		parent.Append(children[0])
	}
}

func (g *gardener) count() {
	for _, t := range g.texts[len(g.texts)/2:] {
		t.SetNumbers("HP %d", float64(g.random.IntN(110)))
	}
	for _, gauge := range g.gauges {
		gauge.SetValue(float32(g.random.IntN(21)) / 20)
	}
}

var spacious = func() *hud.Theme {
	theme := hud.Light()
	theme.Gap = 15
	theme.Detail = 2
	theme.Body.Size = 21
	return theme
}()

func (g *gardener) picture() uint64 {
	g.list.Reset(sprite.Screen{Pixels: image.Pt(800, 600)})
	g.HUD.Draw(&g.list)
	var h state.Hash
	g.list.Hash(&h)
	return h.Sum()
}

func (g *gardener) slots() (slots []sprite.Rect) {
	for o := range g.HUD.Root().All() {
		if o.Visible() {
			slots = append(slots, o.Slot())
		}
	}
	return slots
}

// nearlySame allows for the rounding of a column that has shifted its children.
func nearlySame(a, b sprite.Rect) bool { return a.Min.Sub(b.Min).Len()+a.Max.Sub(b.Max).Len() < 0.01 }

func TestKeptLayoutsAndDrawingsEqualFreshOnes(t *testing.T) {
	for seed := range uint64(100) {
		g := newGardener(t, seed)
		last := g.picture()
		for step := range 150 {
			for range g.random.IntN(3) {
				g.change()
			}
			g.Advance(20)
			wanted := g.HUD.NeedsRedraw()
			kept := g.picture()
			if kept != last && !wanted {
				t.Fatalf("seed %d, step %d: the picture changed, and no redraw was wanted", seed, step)
			}
			last = kept
			if g.random.IntN(4) > 0 { // so that what is kept has time to go wrong
				continue
			}
			slots := g.slots()
			g.HUD.SetTheme(nil) // which says that everything has changed
			fresh := g.picture()
			last = fresh
			if !slices.EqualFunc(slots, g.slots(), nearlySame) {
				t.Fatalf("seed %d, step %d: the layouts differ", seed, step)
			}
			if fresh != kept && slices.Equal(slots, g.slots()) {
				t.Fatalf("seed %d, step %d: the drawings differ", seed, step)
			}
		}
	}
}

type moodyButton struct {
	*widget.Button
	seen string
}

func (b *moodyButton) Draw(p *hud.Painter) {
	b.seen = b.Label.String()
	b.Button.Draw(p)
}

func TestAWidgetThatExtendsAStockOneIsDrawnForEachNumber(t *testing.T) {
	r := newRig(t)
	b := &moodyButton{Button: r.button("")}
	b.Init(b)
	r.HUD.Add(b, hud.Center)
	for _, value := range []float64{1, 2} {
		b.Label.SetNumbers("%d", value)
		r.Screenshot()
	}
	r.expect(b.seen == "2", "its Draw was passed over")
}

func TestASubtreeKeepsItsThemeAndAnInvisibleObjectItsPlace(t *testing.T) {
	r := newRig(t)
	inner, moved, last := r.button("inner"), r.button("moved"), r.button("last")
	themed := widget.Column(inner)
	themed.SetTheme(spacious)
	r.HUD.Add(widget.Column(themed, moved, last), hud.TopLeft)
	themed.Append(moved)
	r.HUD.SetTheme(hud.Dark())
	r.Advance(0)
	r.expect(moved.Theme() == spacious && last.Theme() == r.HUD.Theme(), "a theme is wrong")
	r.expect(moved.Slot().Min[1]-inner.Slot().Max[1] == spacious.Gap, "the gap is not the subtree's")

	before := last.Slot()
	themed.SetInvisible(true)
	r.expect(!r.ClickAt(r.Middle(inner)) && !inner.Visible() && last.Slot() == before, "it takes clicks, or has lost its place")
	themed.SetTheme(nil)
	r.expect(moved.Theme() == r.HUD.Theme(), "the theme was not taken back")
}

func TestHidingTheRootHidesAll(t *testing.T) {
	r := newRig(t)
	empty := r.Screenshot().Pix
	button := r.button("A")
	r.HUD.Add(button, hud.Center)
	for _, hide := range []func(bool){r.HUD.Root().SetHidden, r.HUD.Root().SetInvisible} {
		r.Screenshot()
		hide(true)
		r.expect(r.HUD.NeedsRedraw() && slices.Equal(r.Screenshot().Pix, empty) && !r.ClickAt(r.Middle(button)), "it still shows, or takes clicks")
		hide(false)
		r.expect(r.Click("A"), "it has not come back")
	}
}

func TestACappedLogStaysWhereAFreshLayoutPutsIt(t *testing.T) {
	g := &gardener{rig: newRig(t), random: rand.New(rand.NewPCG(1, 4))}
	lines := widget.Column()
	g.HUD.Add(lines, hud.TopLeft)
	for step := range 600 {
		lines.Append(g.button(strings.Repeat("m", g.random.IntN(20))))
		for len(lines.Children()) > 8+step%3 {
			lines.Children()[0].Remove()
		}
		if step%5 == 0 {
			oneOf(g.random, lines.Children()...).SetSize(0, float32(20+g.random.IntN(30)))
		}
		first := lines.Children()[0]
		g.expect(g.HUD.At(g.Middle(first)) == first && first.Slot().Min == mgl32.Vec2{}, "the first line is not at the top")
		if step%37 == 0 {
			slots, kept := g.slots(), g.picture()
			g.HUD.SetTheme(nil)
			g.expect(g.picture() == kept && slices.Equal(slots, g.slots()), "a fresh layout differs")
		}
	}
}
