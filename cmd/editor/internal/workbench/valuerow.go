package workbench

import (
	"math"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/cmd/editor/internal/edit"
	"github.com/tickhud/tickhud/cmd/editor/internal/parts"
	"github.com/tickhud/tickhud/cmd/editor/internal/reel"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
)

// A valueRow has the controls for a value of any kind, and shows those that suit.
type valueRow struct {
	*hud.Object
	values *values
	input  markup.Input

	name   *widget.Label
	slider *widget.Slider
	number *widget.NumberField
	toggle *widget.Toggle
	text   *parts.Field
	fire   *widget.Button
	pin    *parts.Tool
}

func newValueRow(v *values) *valueRow {
	r := &valueRow{values: v, name: widget.NewLabel("")}
	hold := func(value string) { v.hold(r.input.Name, value) }
	holdNumber := func(n float64) { hold(edit.Written(n)) }
	r.slider = widget.NewSlider(0, 1, holdNumber)
	r.number = widget.NewNumberField(holdNumber)
	r.toggle = widget.NewToggle("", func(on bool) { hold(strconv.FormatBool(on)) })
	r.text = parts.NewField("", func(typed string) {
		// The views take no notice of a value that does not suit, so it is tried here.
		if f := v.w.stage.active.reel.Frame; f == nil {
			hold(typed)
		} else if err := f.Playback.Hold(r.input.Name, typed); err != nil {
			v.w.status.complain(err)
		} else {
			hold(typed)
		}
	})
	r.fire = widget.NewButton("Fire", func() { v.fire(r.input.Name) })
	r.pin = parts.NewTool(parts.Pin, "", "It is held. Let it go.", func() {
		v.w.stage.rewrite(func(s reel.Script) reel.Script { return s.WithoutHold(r.input.Name) })
	})
	r.pin.SetOn(true)
	r.Object = parts.Tight(
		parts.Sized(r.name, 70), parts.Grown(r.slider), parts.Sized(r.number, 62),
		r.toggle, parts.Grown(r.text), r.fire, r.pin,
	)
	return r
}

func (r *valueRow) show(in markup.Input) {
	if in.Name != r.input.Name { // the row has scrolled, and what is being typed is for the value that it had
		r.text.Blur()
		r.number.Blur()
	}
	r.input = in
	held, isHeld := r.values.w.stage.active.reel.Script().Holds[in.Name]
	if isHeld {
		in.Value = held // the view may not have caught up
	}
	r.name.Set(lastPart(in))
	r.pin.SetHidden(!isHeld)
	isNumber := in.Kind == "number" || in.Kind == "whole" || in.Kind == "list"
	r.slider.SetHidden(!isNumber)
	r.number.SetHidden(!isNumber)
	r.toggle.SetHidden(in.Kind != "bool")
	r.text.SetHidden(in.Kind != "text" && in.Kind != "color" && in.Kind != "point")
	r.fire.SetHidden(in.Kind != "event")
	r.fire.SetName("Fire " + in.Name)
	for _, control := range [...]hud.Widget{r.slider, r.number, r.toggle, r.text} {
		control.Base().SetName(in.Name)
	}
	r.toggle.SetOn(in.Value == "true")
	r.text.Show(in.Value)
	if n, err := strconv.ParseFloat(in.Value, 64); err == nil && isNumber && !r.slider.Held() && !r.number.Held() {
		r.showNumber(n)
	}
}

// lastPart returns "hp" of "party[0].hp", and "[0]" of "party[0]".
func lastPart(in markup.Input) string {
	if in.Depth == 0 {
		return in.Name
	}
	return strings.TrimPrefix(in.Name[strings.LastIndexAny(in.Name, ".["):], ".")
}

// showNumber gives the slider the range that the value has over the whole timeline or, if it never changes, room beyond that.
func (r *valueRow) showNumber(n float64) {
	low, high := min(n, 0), max(n, 1)
	if c := r.values.curves[r.input.Name]; c != nil {
		low = min(low, c.Low)
		high = max(high, c.High)
		if c.Low == c.High && c.High > 1 {
			high = max(high, 2*c.High)
		}
	}
	step := math.Pow(10, math.Ceil(math.Log10(high-low))-2)
	r.number.SetRange(math.Inf(-1), math.Inf(1))
	if r.input.Kind != "number" {
		step = 1
		high = max(high, 5)
	}
	if r.input.Kind == "list" {
		high += 5
		r.number.SetRange(0, 100_000)
	}
	r.slider.SetRange(math.Floor(low/step)*step, math.Ceil(high/step)*step)
	r.slider.SetStep(step)
	r.slider.SetValue(n)
	r.number.SetStep(step)
	r.number.SetValue(math.Round(n*100) / 100)
}
