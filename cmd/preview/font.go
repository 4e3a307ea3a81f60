package main

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

const (
	pangram       = "Sphinx of black quartz, judge my vow. 0123456789"
	specimenWidth = 780
	specimenGap   = 24
	// outlineSize is the smallest at which a font without a size of its own is shown.
	outlineSize = 20
	mostGlyphs  = 1000
)

// fontPage sets a sample at two sizes, and then the font's characters.
type fontPage struct {
	font *text.Font
	// The HUD's setter would end the run at a damaged glyph.
	setter text.Setter
	blocks []*text.Block
	sample *widget.TextField
	easel  *easel
}

func newFontPage(_ *game.Scene, font *text.Font) page {
	p := &fontPage{font: font, sample: widget.NewTextField("Type your own")}
	p.sample.SetMaxLength(500)
	p.sample.OnChange(func(string) { p.typeset() })
	p.easel = newEasel(p.paint)
	p.easel.mostZoom = 8
	return page{
		stage: p.easel, controls: []hud.Widget{heading("Sample"), p.sample, p.easel.controls(), widget.Spacer()},
		refresh: p.refresh, problem: p.setter.Err,
	}
}

func (p *fontPage) refresh() string {
	p.typeset()
	bitmap := p.font.Bitmap()
	if bitmap == nil {
		return "Outline font"
	}
	return summary("Bitmap font", fmt.Sprint("size ", bitmap.Size), counted(len(bitmap.Glyphs), "glyph"), counted(len(bitmap.Kerning), "kerning pair"))
}

func (p *fontPage) typeset() {
	size, sample := float32(outlineSize), cmp.Or(p.sample.Text(), pangram)
	if bitmap := p.font.Bitmap(); bitmap != nil {
		size = float32(bitmap.Size)
	}
	set := func(content string, size float32) *text.Block {
		return p.setter.NewBlock(content, text.Style{Font: p.font, Size: size, Width: specimenWidth})
	}
	p.blocks = []*text.Block{set(sample, 2*size), set(sample, size), set(repertoire(p.font), size)}
	p.easel.extent = sprite.Box(0, 0, specimenWidth, -specimenGap)
	for _, block := range p.blocks {
		p.easel.extent.Max[1] += block.Size()[1] + specimenGap
	}
}

// repertoire returns the characters of a bitmap font or, since an outline font
// does not list its own, printable ASCII.
func repertoire(font *text.Font) string {
	var runes []rune
	if bitmap := font.Bitmap(); bitmap != nil {
		runes = slices.Sorted(maps.Keys(bitmap.Glyphs))
	} else {
		for r := '!'; r <= '~'; r++ {
			runes = append(runes, r)
		}
	}
	runes = slices.DeleteFunc(runes, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	return string(runes[:min(len(runes), mostGlyphs)])
}

func (p *fontPage) paint(painter *hud.Painter, _ float32) {
	ink := sprite.Plain()
	if p.easel.light {
		ink.Tint = color.NRGBA{20, 24, 36, 255}
	}
	var pen mgl32.Vec2
	for _, block := range p.blocks {
		block.Draw(painter.List, pen, ink)
		pen[1] += block.Size()[1] + specimenGap
	}
}
