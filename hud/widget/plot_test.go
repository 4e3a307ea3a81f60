package widget_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state/input"
)

func showPlot(t *testing.T) (*hudtest.Driver, *widget.Plot, *widget.Series) {
	plot := widget.NewPlot()
	plot.SetSize(300, 150)
	series := plot.AddSeries("")
	series.SetInk(color.NRGBA{R: 255, A: 255})
	d := showing(t, plot)
	d.HUD.SetSize(mgl32.Vec2{330, 180})
	return d, plot, series
}

func isRed(c color.RGBA) bool { return c.R > 150 && c.G < 60 }

func TestAPlotLosesNoSpikeAndReadsItsSamplesOnce(t *testing.T) {
	for _, bars := range []bool{false, true} {
		d, plot, series := showPlot(t)
		const count = 100_000
		reads := 0
		plot.SetRange(0, 100)
		plot.SetInteractive(true)
		series.SetBars(bars)
		series.SetSamples(count, func(index int) float64 {
			reads++
			if index == 77_777 {
				return 100
			}
			return 1
		})
		if drawn := extent(d.Screenshot(), isRed); drawn.Dy() < 100 {
			t.Errorf("with bars %v, the samples cover only %v", bars, drawn)
		}
		d.Move(d.Middle(plot))
		framer(d)()
		if reads > count+10 {
			t.Errorf("it has read %d samples", reads)
		}
	}
}

func TestAPlotLeavesAGapForWhatIsNoNumber(t *testing.T) {
	for _, count := range []int{9, 9000} {
		d, _, series := showPlot(t)
		series.SetSamples(count, func(index int) float64 { return []float64{1, math.NaN(), 1}[3*index/count] })
		shot := d.Screenshot()
		drawn := extent(shot, isRed)
		middle := (drawn.Min.X + drawn.Max.X) / 2
		gap := shot.SubImage(image.Rect(middle-30, 0, middle+30, 180)).(*image.RGBA)
		same(t, "that a line has a gap", drawn.Dx() > 200 && extent(gap, isRed).Empty(), true)
	}
}

func TestAPlotKeepsTheLatestOfWhatIsPushedWithoutAllocating(t *testing.T) {
	d, plot, series := showPlot(t)
	plot.SetHistory(50)
	series.Push(7)
	same(t, "the last", series.At(49), 7)
	same(t, "that those before are gaps", math.IsNaN(series.At(48)), true)
	draw := framer(d)
	pushes := 0
	plot.SetCursor(49)
	_, allocations := costs(func() {
		pushes++
		series.Push(float64(pushes % 10))
		draw()
	}, new(int))
	same(t, "the allocations", allocations, 0)
	plot.SetHistory(3)
	same(t, "the latest", [3]float64{series.At(0), series.At(1), series.At(2)}, [3]float64{8, 9, 0})
}

func TestAPlotsCursorFollowsEveryDevice(t *testing.T) {
	d, plot, series := showPlot(t)
	series.Label.Set("Heat")
	series.SetSamples(5, func(index int) float64 { return float64(index) / 3 })
	same(t, "that a plain plot takes a click", d.ClickAt(d.Middle(plot)), false)
	plot.SetInteractive(true)
	var told []int
	plot.OnChange(func(index int) { told = append(told, index) })
	d.ClickAt(d.Point(plot, 0.98, 0.5))
	d.Swipe(d.Point(plot, 0.1, 0.5), d.Point(plot, 0.01, 0.5))
	plot.Focus()
	d.Key(input.KeyRight)
	d.Pad(input.PadRight)
	d.Press(d.Point(plot, 0.98, 0.5))
	d.Move(d.Point(plot, 0.95, 0.5))
	d.Key(input.KeyEscape)
	expectTold(t, &told, 4, 0, 1, 2, 4, 2)
	_, n := d.FindRole("slider", "Heat")
	same(t, "the value", n.Value, "Heat 0.667")
}

func TestAPlotDrawsAnyNumbers(t *testing.T) {
	d, plot, series := showPlot(t)
	draw := framer(d)
	odd := []float64{0, 1, -1e-320, math.MaxFloat64, -math.MaxFloat64, 1e18, math.NaN(), math.Inf(1)}
	plot.SetCursor(1)
	for _, a := range odd {
		for _, b := range odd {
			series.SetSamples(2, func(index int) float64 { return []float64{a, b}[index] })
			plot.SetRange(math.NaN(), math.NaN())
			draw()
			plot.SetRange(a, b)
			plot.SetAxis(a, b, text.NumberFormat{})
			draw()
		}
	}
	series.SetSamples(2, func(int) float64 { return 3 })
	same(t, "that a flat line shows", extent(d.Screenshot(), isRed).Dx() > 200, true)
}
