package markup

import (
	"math"
	"strconv"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite/text"
)

func newNumberField(e *Element) hud.Widget {
	field := widget.NewNumberField(nil)
	low, high := math.Inf(-1), math.Inf(1)
	bindEnds(e, &low, &high, field.SetRange)
	given(e, "step", between[float64](0, farthest), field.SetStep)
	bindFormat(e, "format", "", field.SetFormat)
	control[float64]{field.Value, field.SetValue, field.OnChange}.connect(e, expr.NumberSample(expr.SampleNumber), decimalOf, expr.ParseNumber)
	commit := e.Action("on-commit")
	field.OnCommit(func(float64) { commit() })
	return field
}

// bindEnds reads "min" and "max", either of which may be left open.
func bindEnds(e *Element, low, high *float64, apply func(low, high float64)) {
	given(e, "min", numberSyntax().sampled(0), func(n float64) {
		*low = n
		apply(*low, *high)
	})
	given(e, "max", numberSyntax().sampled(10), func(n float64) {
		*high = n
		apply(*low, *high)
	})
}

// decimalOf is numberOf that reads a float32 as the decimal which it stands for: 0.3, and not 0.30000001.
func decimalOf(v expr.Value) expr.Var[float64] {
	number := v.Number
	if !v.Single {
		return number
	}
	var single, decimal float64
	number.Get = func() float64 {
		if now := v.Number.Get(); now != single {
			var digits [32]byte
			single = now
			decimal, _ = strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], now, 'g', -1, 32)), 64) // it reads all that it writes
		}
		return decimal
	}
	return number
}

// formatOf returns an attribute that is a number's format, in the file's language.
func formatOf(e *Element, name, fallback string) source[text.NumberFormat] {
	written := sourceOf(e, name, syntax[text.NumberFormat]{parse: text.ParseNumberFormat})
	if written.get == nil {
		usual, _ := text.ParseNumberFormat(fallback) // "" gives the zero format
		written = fixed(usual)
	}
	translator := &e.builder.translator
	if !translator.inUse() {
		return written
	}
	var plain, local text.NumberFormat
	var language string
	return source[text.NumberFormat]{get: func() text.NumberFormat {
		if now := written.get(); now != plain || translator.language != language {
			plain = now
			language = translator.language
			local = plain.In(language)
		}
		return local
	}}
}

func bindFormat(e *Element, name, fallback string, apply func(text.NumberFormat)) {
	if format := formatOf(e, name, fallback); format.constant {
		apply(format.get())
	} else {
		follow(e, format.get, apply)
	}
}
