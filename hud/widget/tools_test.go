package widget_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Whatever the user does while the models change, nothing is read that is not there, and all comes to rest.
func TestTheToolWidgetsBearAnyInput(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		numbers := make([]float64, 30)
		at := func(index int) float64 { return numbers[index] + float64(index%7) }
		table := widget.NewTable(len(numbers), widget.TableColumn{Number: at, Width: 150}, widget.TableColumn{Number: at},
			widget.TableColumn{NewCell: func() (hud.Widget, func(int)) { return widget.NewButton("x", nil), func(row int) { at(row) } }})
		tree := widget.NewTree(widget.TreeModel[int]{
			Count: func(n int) int { return min(max(len(numbers)-4*n-1, 0), 4) },
			Child: func(n, index int) int { return 4*n + index + 1 },
		}, func(n int) string { return strconv.Itoa(int(at(n))) })
		plot := widget.NewPlot()
		plot.SetInteractive(true)
		series := plot.AddSeries("")
		open := false
		field := widget.NewNumberField(func(float64) { open = true })
		field.OnCommit(func(float64) { open = false })
		resize := func() {
			numbers = make([]float64, random.IntN(60))
			table.SetCount(len(numbers))
			tree.Refresh()
			series.SetSamples(len(numbers), at)
		}
		table.OnActivate(func(int) { resize() })
		tree.OnChange(func(int) { resize() })

		d := hudtest.New(t)
		d.HUD.SetSize(mgl32.Vec2{600, 400})
		all := []hud.Widget{table, tree, plot, field}
		for i, w := range all {
			w.Base().SetSize(280, 180)
			d.HUD.Add(w, []hud.Anchor{hud.TopLeft, hud.TopRight, hud.BottomLeft, hud.BottomRight}[i])
		}
		d.HUD.Root().SetMirrored(seed%2 == 1)
		d.HUD.Root().SetTrap([]hud.Trap{hud.NoTrap, hud.Menu}[seed/2%2])
		somewhere := func() mgl32.Vec2 {
			return mgl32.Vec2{600 * random.Float32(), 400 * random.Float32() * random.Float32()}
		}
		keys := []input.Key{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEnter, input.KeyEscape, input.KeyTab, input.KeyEnd}
		buttons := []input.PadButton{input.PadA, input.PadB, input.PadY, input.PadUp, input.PadRight, input.PadLeftShoulder}
		actions := []func(){
			func() { d.Press(somewhere()) }, func() { d.Move(somewhere()) }, func() { d.Release() }, func() { doubleClick(d, somewhere()) },
			func() { d.Swipe(somewhere(), somewhere()) }, func() { d.Wheel(float32(random.IntN(7) - 3)) }, func() { d.Type("1") },
			func() { d.Key(keys[random.IntN(len(keys))]) }, func() { d.Pad(buttons[random.IntN(len(buttons))]) },
			func() { all[random.IntN(len(all))].Base().Focus() }, func() { tree.Select(random.IntN(70)) }, resize, framer(d),
		}
		for range 600 {
			actions[random.IntN(len(actions))]()
		}
		d.Release()
		field.SetDisabled(true)
		d.Advance(5 * state.Second)
		for _, w := range all {
			same(t, "the state at the end", w.Base().State(), "idle")
		}
		same(t, "that a change is left uncommitted", open, false)
	}
}
