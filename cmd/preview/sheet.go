package main

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// sheetPage plays one of a sheet's clips, over a film of its frames.
type sheetPage struct {
	sheet      *assets.Sheet
	names      []string // of the clips; the last is "", for all the frames
	pictures   map[*sprite.Texture]assets.Picture
	showsPivot bool
	err        error

	film      *film
	easel     *easel
	clips     *widget.List
	transport *transport
}

func newSheetPage(_ *game.Scene, sheet *assets.Sheet) page {
	p := &sheetPage{sheet: sheet, film: newFilm(), showsPivot: true}
	p.easel, p.transport = grown(newEasel(p.paint)), newTransport(p.film)
	p.easel.mostZoom = 16
	p.clips = grown(widget.NewList(0, func(row int) string { return clipped(cmp.Or(p.names[row], "All frames")) }))
	p.clips.OnChange(func(row int) {
		p.film.Seek(0)
		p.play(row)
	})
	caption := widget.NewHint("")
	caption.ID = "frame"
	hud.Bind(caption, p.film.texture, func(t *sprite.Texture) {
		caption.Set(summary(clipped(p.pictures[t].Name), dimensions(t.Size())))
	})
	return page{
		stage:    widget.Column(p.easel, p.film, p.transport),
		controls: []hud.Widget{heading("Clips"), p.clips, paragraph(caption), option("Bounds and pivot", &p.showsPivot), p.easel.controls()},
		refresh:  p.refresh,
		problem: func() (err error) {
			err, p.err = p.err, nil
			return err
		},
	}
}

// refresh goes on with the clip of the same name, if there still is one.
func (p *sheetPage) refresh() string {
	names, row := append(p.sheet.ClipNames(), ""), 0
	if chosen := p.clips.Selected(); chosen >= 0 {
		row = max(slices.Index(names, p.names[chosen]), 0)
	}
	p.names, p.pictures = names, map[*sprite.Texture]assets.Picture{}
	for _, frame := range slices.Backward(p.sheet.Frames) {
		p.pictures[frame.Texture] = frame.Picture
	}
	p.clips.SetCount(len(names))
	p.clips.Select(row)
	p.play(row)
	return summary("Sheet", counted(len(p.sheet.Frames), "frame"), counted(len(names)-1, "clip"), counted(len(p.sheet.Slices), "slice"))
}

func (p *sheetPage) play(row int) {
	p.film.animation, p.err = p.sheet.Animation(p.names[row])
	p.transport.setLength(p.film.length())
	if p.err != nil {
		return
	}
	p.easel.extent = p.area(0)
	for frame, texture := range p.film.animation.Frames {
		p.easel.extent = union(p.easel.extent, p.area(frame))
		if p.pictures[texture].NineSlice != nil {
			p.easel.extent = union(p.easel.extent, stretchedBeside(p.area(frame)))
		}
	}
}

// stretchedBeside returns where a frame that is a nine-slice is shown again, twice as large.
func stretchedBeside(area sprite.Rect) sprite.Rect {
	size := area.Size()
	return sprite.Centered(area.Center().Add(mgl32.Vec2{2 * size[0], 0}), size.Mul(2))
}

// area returns where a frame lies when its pivot is at the origin.
func (p *sheetPage) area(frame int) sprite.Rect {
	size, pivot := p.film.animation.Frames[frame].Size(), p.film.animation.Pivots[frame]
	return sprite.Box(-pivot[0]*size[0], -pivot[1]*size[1], size[0], size[1])
}

func (p *sheetPage) paint(painter *hud.Painter, hairline float32) {
	if p.film.animation == nil {
		return
	}
	area := p.area(p.film.frame())
	painter.Stretch(p.film.texture(), area, sprite.Plain())
	p.pictures[p.film.texture()].NineSlice.Draw(painter.List, stretchedBeside(area), sprite.Plain())
	if p.showsPivot {
		drawOutline(painter.List, hairline, hud.Faded(painter.Theme.Accent, 0.5), area)
		drawCross(painter.List, hairline, painter.Theme.Warning, mgl32.Vec2{})
	}
}

func union(a, b sprite.Rect) sprite.Rect {
	for axis := range a.Min {
		a.Min[axis], a.Max[axis] = min(a.Min[axis], b.Min[axis]), max(a.Max[axis], b.Max[axis])
	}
	return a
}
