package markup

import (
	"errors"
	"fmt"
	"math"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/state"
)

const (
	mostSeries = 32
	// mostSamples is for a list, which is read at each advance, and for a history.
	mostSamples = 1 << 16
)

func newPlot(e *Element) hud.Widget {
	e.readVariablesBesideEach()
	plot := widget.NewPlot()
	history := read(e, "history", 100, between(2, mostSamples))
	every := max(e.Span("every", state.Seconds(0.1)).Ceil(), 1)
	plot.SetHistory(history)
	low, high := math.NaN(), math.NaN()
	bindEnds(e, &low, &high, plot.SetRange)
	bindFormat(e, "format", "", plot.SetFormat)

	parts := e.partsNamed("series")
	if len(parts) > mostSeries {
		e.Fail("", fmt.Errorf("it can hold at most %d <series> elements", mostSeries))
		parts = nil
	}
	var samplers []func()
	if len(parts) == 0 || e.builder.schema != nil { // it is its own series
		samplers = readSeries(e, plot, samplers)
	}
	for _, part := range parts {
		samplers = readSeries(part, plot, samplers)
		part.finish()
	}
	if len(samplers) == 0 {
		readAxis(e, plot, 0, 1, "")
	} else {
		step := float64(every) / float64(state.Second)
		readAxis(e, plot, -step*float64(history-1), step, "%v s")
		plot.Append(newSampler(every, samplers))
	}
	readCursor(e, plot)
	return plot
}

// readSeries appends what takes a sample, if the series has a history and not a list.
func readSeries(e *Element, plot *widget.Plot, samplers []func()) []func() {
	series := plot.AddSeries("")
	e.made.series = series
	e.BindText("title", series.Label)
	given(e, "ink", e.colorSyntax(), series.SetInk)
	given(e, "bars", boolSyntax(), series.SetBars)
	name := literal(e, "as", "item", parseWord)
	if a, listed := e.ask("each", nil); listed {
		records := &selection{name: name}
		records.readList(e, a)
		records.cursor, records.moveTo = records.list.Cursor()
		bindSamples(e, series, records)
		return samplers
	}
	if !e.has("value") {
		e.Fail("", errors.New("it needs a list in each, or a value to sample"))
	}
	value := sourceOf(e, "value", numberSyntax()).get
	if value == nil {
		return samplers
	}
	e.onReuse(func() { series.SetSamples(0, nil) })
	return append(samplers, func() { series.Push(value()) })
}

// bindSamples shows the last numbers of a list, or the value of each of its last records.
func bindSamples(e *Element, series *widget.Series, records *selection) {
	var get func() float64
	if a, present := records.ask(e, "value"); present {
		get = numberSyntax().source(e, a).get
	} else {
		a, _ := e.find("each")
		c := e.checker(a)
		item := records.cursor
		item.Name = records.whole.Name + "[]"
		get = c.Number(item)
		if c.Err != nil {
			e.failIn(a, fmt.Errorf("%w; name a number of each record in value", c.Err))
		}
	}
	if get == nil {
		return
	}
	first := 0
	sample := func(index int) float64 {
		records.moveTo(first + index)
		return get()
	}
	type digest struct {
		count int
		hash  uint64
	}
	follow(e, func() digest {
		length := records.list.Len()
		first = max(length-mostSamples, 0)
		d := digest{count: length - first}
		for index := range d.count {
			const prime = 0x9e3779b97f4a7c15
			d.hash = (d.hash ^ d.hash>>32 ^ math.Float64bits(sample(index))) * prime
		}
		return d
	}, func(d digest) { series.SetSamples(d.count, sample) })
}

// newSampler returns a hidden object that calls the samplers after each interval.
func newSampler(every state.Ticks, samplers []func()) *hud.Object {
	o := hud.NewObject()
	o.SetHidden(true)
	g := state.NewGraph(o)
	wait := g.Add("wait", &hud.State{Length: func() state.Span { return state.Span(every) }})
	sample := g.Add("sample", state.Do(func(*hud.Object) {
		for _, take := range samplers {
			take()
		}
	}))
	wait.Link(state.Done, sample)
	sample.Link(state.Done, wait)
	o.SetGraph(g)
	return o
}

func readAxis(e *Element, plot *widget.Plot, first, step float64, usualFormat string) {
	var format text.NumberFormat
	apply := func() { plot.SetAxis(first, step, format) }
	givenField(e, "axis-start", &first, numberSyntax().sampled(0), apply)
	givenField(e, "axis-step", &step, numberSyntax().sampled(1), apply)
	bindFormat(e, "axis-format", usualFormat, func(f text.NumberFormat) {
		format = f
		apply()
	})
}

// readCursor writes to the cursor's variable only if the user can move it.
func readCursor(e *Element, plot *widget.Plot) {
	cursor := control[float64]{
		shown:    func() float64 { return float64(plot.Cursor()) },
		show:     func(index float64) { plot.SetCursor(expr.Whole(index)) },
		onChange: func(callback func(float64)) { plot.OnChange(func(index int) { callback(float64(index)) }) },
	}
	interactive := e.Bool("interactive", false)
	plot.SetInteractive(interactive)
	if _, bound := reference(e.raw("cursor")); !bound || !interactive {
		given(e, "cursor", numberSyntax().sampled(0), cursor.show)
	} else if v, _ := variableIn(e, "cursor", expr.NumberSample(0), numberOf); v.Set != nil {
		cursor.tie(e, v)
	}
	changed := e.Action("on-change")
	plot.OnChange(func(int) { changed() })
}

// keepSamples hands on a plot's cursor, and the history of each value that is still sampled.
func keepSamples(now, before *Element) {
	both(now.made.widget, before.made.widget, func(fresh, old *widget.Plot) {
		if now.unedited(before, "cursor") {
			fresh.SetCursor(old.Cursor())
		}
		histories := map[string]*widget.Series{}
		before.eachSampled(func(value string, series *widget.Series) { histories[value] = series })
		now.eachSampled(func(value string, series *widget.Series) {
			for index := 0; histories[value] != nil && index < histories[value].Len(); index++ {
				series.Push(histories[value].At(index))
			}
		})
	})
}

func (e *Element) eachSampled(visit func(value string, series *widget.Series)) {
	for _, part := range append(e.parts("series"), e) {
		value, _ := part.find("value")
		if _, listed := part.find("each"); !listed && part.made.series != nil {
			visit(value.Value, part.made.series)
		}
	}
}
