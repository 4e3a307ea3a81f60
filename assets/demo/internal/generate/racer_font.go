package main

import (
	"fmt"
	"image"
	"image/draw"
	"maps"
	"slices"
)

// racingStrokes are the pen's paths for numbers, ordinals and "GO!", as x, y pairs
// on a grid of 8 by 14 with y down.
var racingStrokes = map[rune][][]float64{
	'0': {{1.5, 0, 6.5, 0, 8, 1.5, 8, 12.5, 6.5, 14, 1.5, 14, 0, 12.5, 0, 1.5, 1.5, 0}},
	'1': {{1.5, 2.5, 4.5, 0, 5, 0, 5, 14}},
	'2': {{0, 2, 0, 1.5, 1.5, 0, 6.5, 0, 8, 1.5, 8, 5, 0, 11, 0, 14, 8, 14}},
	'3': {{0, 1.5, 1.5, 0, 6.5, 0, 8, 1.5, 8, 5, 6, 7, 3.5, 7}, {6, 7, 8, 9, 8, 12.5, 6.5, 14, 1.5, 14, 0, 12.5}},
	'4': {{3, 0, 0, 9, 0, 10, 8, 10}, {7, 4, 7, 14}},
	'5': {{8, 0, 0, 0, 0, 6, 6.5, 6, 8, 7.5, 8, 12.5, 6.5, 14, 1.5, 14, 0, 12.5}},
	'6': {{7, 0, 1.5, 0, 0, 1.5, 0, 12.5, 1.5, 14, 6.5, 14, 8, 12.5, 8, 7.5, 6.5, 6, 0, 6}},
	'7': {{0, 0, 8, 0, 8, 2, 3, 14}},
	'8': {{2, 7, 0, 5, 0, 1.5, 1.5, 0, 6.5, 0, 8, 1.5, 8, 5, 6, 7, 2, 7, 0, 9, 0, 12.5, 1.5, 14, 6.5, 14, 8, 12.5, 8, 9, 6, 7}},
	'9': {{1, 14, 6.5, 14, 8, 12.5, 8, 1.5, 6.5, 0, 1.5, 0, 0, 1.5, 0, 6.5, 1.5, 8, 8, 8}},
	'.': {{0, 13.5, 0, 14}},
	':': {{0, 4.5, 0, 5}, {0, 11.5, 0, 12}},
	'!': {{0, 0, 0, 9}, {0, 13.5, 0, 14}},
	'/': {{4, 0, 0, 14}},
	'+': {{0, 7, 7, 7}, {3.5, 3.5, 3.5, 10.5}},
	'-': {{0, 7, 7, 7}},
	'G': {{8, 1.5, 6.5, 0, 1.5, 0, 0, 1.5, 0, 12.5, 1.5, 14, 6.5, 14, 8, 12.5, 8, 7.5, 4.5, 7.5}},
	'O': {{2, 0, 6, 0, 8, 2, 8, 12, 6, 14, 2, 14, 0, 12, 0, 2, 2, 0}},
	'd': {{6.5, 0, 6.5, 14, 1.5, 14, 0, 12.5, 0, 6, 1.5, 4.5, 6.5, 4.5}},
	'h': {{0, 0, 0, 14}, {0, 4.5, 5, 4.5, 6.5, 6, 6.5, 14}},
	'n': {{0, 14, 0, 4.5, 5, 4.5, 6.5, 6, 6.5, 14}},
	'r': {{0, 14, 0, 6, 1.5, 4.5, 4.5, 4.5}},
	's': {{6, 4.5, 1, 4.5, 0, 5.5, 0, 8, 1, 9.2, 5.5, 9.2, 6.5, 10.4, 6.5, 13, 5.5, 14, 0, 14}},
	't': {{1.5, 1, 1.5, 12.5, 3, 14, 5, 14}, {0, 4.5, 5, 4.5}},
}

// racingFontFiles returns a slanted font in BMFont's text format, and its page.
func racingFontFiles() []hudFile {
	const (
		unit          = 3 // pixels to a step of the grid
		width, height = 48, 64
		columns       = 8
	)
	rows := (len(racingStrokes) + columns - 1) / columns
	page := image.NewNRGBA(image.Rect(0, 0, columns*width, rows*height))
	text := fmt.Appendf(nil, "info face=\"Slipstream\" size=%d unicode=1 smooth=1\n"+
		"common lineHeight=%[1]d base=57 scaleW=%d scaleH=%d pages=1 packed=0\n"+
		"page id=0 file=\"font.png\"\nchars count=%d\n", height, page.Rect.Dx(), page.Rect.Dy(), len(racingStrokes))
	for i, r := range slices.Sorted(maps.Keys(racingStrokes)) {
		var strokes []shape
		right := 0.0
		for _, xy := range racingStrokes[r] {
			strokes = append(strokes, line(3.2, xy...))
			for _, p := range points(xy) {
				right = max(right, p.x)
			}
		}
		if r >= '0' && r <= '9' {
			right = 8
		}
		glyph := painting(width, height, 1, func(c *canvas) {
			c.zoom(unit)
			c.fill(union(strokes...).moved(-4, -7).slanted(0.22), white, 1)
		})
		at := image.Pt(i%columns*width, i/columns*height)
		draw.Draw(page, glyph.Rect.Add(at), glyph, image.Point{}, draw.Src)
		text = fmt.Appendf(text, "char id=%d x=%d y=%d width=%d height=%d xoffset=-6 yoffset=0 xadvance=%.0f page=0 chnl=15\n",
			r, at.X, at.Y, width, height, unit*(right+4.4))
	}
	return []hudFile{{name: "font.fnt", text: text}, pictureFile("font.png", page)}
}
