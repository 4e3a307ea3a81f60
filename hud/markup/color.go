package markup

import (
	"encoding/hex"
	"errors"
	"image/color"
	"strings"

	"github.com/tickhud/tickhud/anim"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
	"github.com/tickhud/tickhud/sprite"
)

func (e *Element) colorSyntax() syntax[color.NRGBA] {
	return syntax[color.NRGBA]{
		parse: e.parseColor,
		kind:  expr.ColorKind,
		of:    func(v expr.Value) func() color.NRGBA { return v.Color.Get },
		mix:   anim.Mix,
	}
}

func (e *Element) parseColor(text string) (color.NRGBA, error) {
	if strings.HasPrefix(text, "#") {
		return parseHexColor(text)
	}
	named := map[string]color.NRGBA{"white": sprite.Plain().Tint, "black": {A: 255}, "red": {R: 255, A: 255}}
	for name, c := range themeColors(e.context.look) {
		named[name] = *c
	}
	return among(named)(text)
}

func parseHexColor(text string) (color.NRGBA, error) {
	digits, isHex := strings.CutPrefix(text, "#")
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	c, err := hex.DecodeString(digits)
	if !isHex || err != nil || len(c) != 3 && len(c) != 4 {
		return color.NRGBA{}, errors.New("want #rgb, #rgba, #rrggbb or #rrggbbaa")
	}
	c = append(c, 255)
	return color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}, nil
}
